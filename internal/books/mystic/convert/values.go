package convert

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/words"
)

// Category is a unit's place in a Fantasy list.
type Category string

const (
	Lord    Category = "Lord"
	Hero    Category = "Hero"
	Core    Category = "Core"
	Special Category = "Special"
	Rare    Category = "Rare"
)

// Categories lists them in the order of an army book.
var Categories = []Category{Lord, Hero, Core, Special, Rare}

// ReadCategory reads a category as files and people write it. It is "" for anything else.
func ReadCategory(text string) Category {
	key := strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(words.Key(text), "s"), "unit"), "choice")
	for _, category := range Categories {
		if name := words.Key(string(category)); key == name || key == name+"e" {
			return category
		}
	}
	return spanishCategories[strings.TrimPrefix(strings.TrimPrefix(key, "unidades"), "unidad")]
}

// spanishCategories are keyed as ReadCategory leaves them, with no last "s".
var spanishCategories = map[string]Category{
	"comandante": Lord, "basica": Core, "especial": Special, "especiale": Special, "singular": Rare, "singulare": Rare,
}

// IsCharacter is true of Lords and Heroes.
func (c Category) IsCharacter() bool { return c == Lord || c == Hero }

// TroopType is a Fantasy troop type.
type TroopType string

const (
	TroopInfantry          TroopType = "Infantry"
	TroopMonstrousInfantry TroopType = "Monstrous Infantry"
	TroopCavalry           TroopType = "Cavalry"
	TroopMonstrousCavalry  TroopType = "Monstrous Cavalry"
	TroopWarBeast          TroopType = "War Beast"
	TroopMonstrousBeast    TroopType = "Monstrous Beast"
	TroopMonster           TroopType = "Monster"
	TroopChariot           TroopType = "Chariot"
	TroopSwarm             TroopType = "Swarm"
	TroopWarMachine        TroopType = "War Machine"
	TroopUnique            TroopType = "Unique"
)

var TroopTypes = []TroopType{
	TroopInfantry, TroopMonstrousInfantry, TroopCavalry, TroopMonstrousCavalry, TroopWarBeast, TroopMonstrousBeast,
	TroopMonster, TroopChariot, TroopSwarm, TroopWarMachine, TroopUnique,
}

var troopSpellings = strings.NewReplacer("monsterous", "monstrous", "infrantry", "infantry",
	"cavarly", "cavalry", "calvary", "cavalry", "artillery", "warmachine", "monstrouscreature", "monster",
	"behemoth", "monster", "regular", "", "heavy", "", "light", "")

// ReadTroopType reads a troop type, whatever follows it. It is "" for anything else.
func ReadTroopType(text string) TroopType {
	key := troopSpellings.Replace(words.Key(text))
	for _, troop := range TroopTypes {
		if strings.HasPrefix(key, words.Key(string(troop))) {
			return troop
		}
	}
	if strings.HasPrefix(key, "beast") {
		return TroopWarBeast
	}
	return ""
}

var roleNames = map[string]Role{
	"model": Trooper, "trooper": Trooper, "rider": Trooper, "character": Trooper,
	"champion": Champion, "leader": Champion, "mount": Mount, "steed": Mount, "crew": Crew, "handler": Crew,
	"chariot": Chariot, "warmachine": Machine, "machine": Machine, "gun": Machine, "attached": Attached,
}

// ReadRole reads a role. It is "" for anything else.
func ReadRole(text string) Role { return roleNames[strings.TrimSuffix(words.Key(text), "s")] }

var (
	digits      = words.Pattern(`\d+`)
	diceCell    = words.Pattern(`(?i)\b(\d{0,2})d([36])(?:\s*\+\s*(\d{1,2}))?`)
	leadingStat = words.Pattern(`^\s*(\d+)`)
	sizeCell    = words.Pattern(`^(\d+) ?(?:(\+|or more)|(?:-|to|\.\.) ?(\d+))?(?: models?)?$`)
)

func firstNumber(text string) int {
	n, _ := strconv.Atoi(digits.FindString(text))
	return min(n, 1000)
}

// StatValue is the number that a cell starts with, so "4(5)" is 4. It is 0 for a dash, for dice and for words.
func StatValue(cell string) int {
	if readDice(cell) != "" {
		return 0
	}
	return firstNumber(leadingStat.FindString(cell))
}

// readDice finds the dice in a cell, and writes them in the usual way.
func readDice(cell string) string {
	if strings.Contains(strings.ToLower(cell), "artillery d") {
		return artilleryDice
	}
	found := strings.ToUpper(strings.ReplaceAll(diceCell.FindString(cell), " ", ""))
	if strings.HasPrefix(found, "1D") {
		return found[1:]
	}
	return found
}

// readAmount reads dice or a plain number.
func readAmount(cell string) string {
	if dice := readDice(cell); dice != "" {
		return dice
	}
	if n := firstNumber(cell); n > 0 {
		return strconv.Itoa(n)
	}
	return ""
}

// meanOf is the mean of dice, rounded down.
func meanOf(dice string) int {
	match := diceCell.FindStringSubmatch(dice)
	if match == nil {
		return 0
	}
	return max(1, firstNumber(match[1]))*(firstNumber(match[2])+1)/2 + firstNumber(match[3])
}

// readSize reads "10+", "5-20" or "3". Most is 0 where there is no maximum.
func readSize(text string) (least, most int, ok bool) {
	match := sizeCell.FindStringSubmatch(words.Fold(text))
	if match == nil {
		return 0, 0, false
	}
	least, most = firstNumber(match[1]), firstNumber(match[3])
	if match[2] == "" && match[3] == "" {
		most = least
	}
	return least, most, least > 0 && (most >= least || match[2] != "")
}

// ReadSave reads a save such as "4+". It is 0 for none, and ok is false for text that is no save.
func ReadSave(text string) (save int, ok bool) {
	folded := words.Fold(text)
	if slices.Contains([]string{"", "-", "none", "no", "n/a", "7", "7+", "0"}, folded) {
		return 0, true
	}
	save = firstNumber(leadingStat.FindString(folded))
	if folded == "0+" {
		save = 1
	}
	if save < 1 || save > 6 {
		return 0, false
	}
	return save, true
}

// SaveText words a save, where 0 is none.
func SaveText(save int) string {
	if save == 0 {
		return "–"
	}
	return battle.OrMore(save)
}

// numberText words a stat or an AP, where 0 is none.
func numberText(n int) string {
	if n == 0 {
		return "–"
	}
	return strconv.Itoa(n)
}

// ResistanceText words what Magic Resistance gives.
func ResistanceText(resistance int) string {
	save, immune := ResistanceSave(resistance)
	if immune {
		return "immune to magic"
	}
	return SaveText(save) + " extra save against magic"
}

// PointsText words Fantasy points, which may be fractions.
func PointsText(points float64) string { return strconv.FormatFloat(tidy(points), 'f', -1, 64) }

// tidy drops what binary fractions add, so that the order of a sum cannot change it.
func tidy(points float64) float64 { return math.Round(points*100) / 100 }

func orNil(n int) *int {
	if n == 0 {
		return nil
	}
	return &n
}

func sortedSet(items []string) []string {
	set := append([]string{}, items...)
	slices.Sort(set)
	return slices.Compact(set)
}

// notes collects the phrases that apply.
type notes []string

func (n *notes) add(applies bool, format string, args ...any) {
	if applies {
		*n = append(*n, fmt.Sprintf(format, args...))
	}
}
