// Package arms reads what every edition prints alike of a weapon: its type, range and Strength.
package arms

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Kind is a weapon's type, without its number of shots.
type Kind string

// The kinds.
const (
	Assault   Kind = "Assault"
	Heavy     Kind = "Heavy"
	RapidFire Kind = "Rapid Fire"
	Pistol    Kind = "Pistol"
	Grenade   Kind = "Grenade"
	Ordnance  Kind = "Ordnance"
	Primary   Kind = "Primary Weapon"
	Salvo     Kind = "Salvo"
	Melee     Kind = "Melee"
)

// Profile is the start of a weapon's. Its JSON keys are a stored format.
type Profile struct {
	Name string `json:"name"`
	// Kind is empty if the profile could not be read.
	Kind  Kind          `json:"kind,omitempty"`
	Shots battle.Amount `json:"shots,omitzero"`
	Range int           `json:"range,omitempty"`
	// Its Strength is so many Times the bearer's, and then Strength more.
	Times    int           `json:"times,omitempty"`
	Strength battle.Amount `json:"strength,omitzero"`
}

var (
	typeLine = words.Pattern(
		`^(assault|heavy|rapid[ -]?fire|pistol|grenade|macro|melee|ordi?nance|primary weapon|salvo) ?(.*)$`)
	lastNumber = words.Pattern(`(\d+)\D*$`)
	plusDice   = words.Pattern(`^(\d+)\+(\d?d[36])$`)
	kinds      = map[string]Kind{
		"assault": Assault, "heavy": Heavy, "macro": Heavy, "rapidfire": RapidFire, "pistol": Pistol,
		"grenade": Grenade, "melee": Melee, "ordnance": Ordnance, "ordinance": Ordnance, "primaryweapon": Primary,
		"salvo": Salvo,
	}
)

// Cell reads a number, or dice that a person could throw.
func Cell(text string) (battle.Amount, bool) {
	var amount battle.Amount
	err := amount.UnmarshalText([]byte(plusDice.ReplaceAllString(words.Fold(text), "$2+$1")))
	return amount, err == nil
}

// ReadType splits a type such as "Heavy D6" into its kind, which is empty if it is none, and what follows that.
func ReadType(text string) (kind Kind, rest string) {
	if typed := typeLine.FindStringSubmatch(words.Fold(text)); typed != nil {
		return kinds[words.Key(typed[1])], typed[2]
	}
	return "", ""
}

// ReadRange takes the far end of a range, for a weapon whose Kind is known.
func (p *Profile) ReadRange(text string) {
	if reach := lastNumber.FindStringSubmatch(text); reach != nil && p.Kind != Melee {
		p.Range, _ = strconv.Atoi(reach[1])
	}
}

// ReadStrength leaves none for a weapon whose rules say how it wounds.
func (p *Profile) ReadStrength(printed string) error {
	text, ok := strings.NewReplacer(" ", "", "×", "x").Replace(words.Fold(printed)), true
	times, multiplied := strings.CutPrefix(text, "x")
	switch more, added := strings.CutPrefix(text, "+"); {
	case slices.Contains([]string{"*", "-", "x"}, text):
	case text == "user":
		p.Times = 1
	case multiplied:
		p.Times, _ = strconv.Atoi(times)
		ok = 0 < p.Times && p.Times < 10
	case added:
		p.Times = 1
		p.Strength, ok = Cell(more)
	default:
		p.Strength, ok = Cell(text)
	}
	if !ok {
		return p.Wrong("Strength", printed, "4, User, +1 or x2")
	}
	return nil
}

// Wrong refuses one of the profile's cells.
func (p Profile) Wrong(what, text, example string) error {
	return fault.New("The %s of %s cannot be %q", what, words.Shorten(p.Name), words.Shorten(text)).
		Fix("Write it like %s", example)
}

// HasStrength is false of a weapon whose rules must say how it wounds.
func (p Profile) HasStrength() bool { return p.Times > 0 || !p.Strength.IsZero() }

// String is the profile in a line.
func (p Profile) String() string {
	strength := p.Strength.String()
	switch {
	case !p.HasStrength():
		strength = "*"
	case p.Times > 1:
		strength = "×" + strconv.Itoa(p.Times)
	case p.Times == 1 && p.Strength.IsZero():
		strength = " User"
	case p.Times == 1:
		strength = "+" + strength
	}
	switch {
	case p.Kind == Melee:
		return "S" + strength
	case p.Range == 0:
		return fmt.Sprintf("%s %v, S%s", p.Kind, p.Shots, strength)
	}
	return fmt.Sprintf(`%d" %s %v, S%s`, p.Range, p.Kind, p.Shots, strength)
}

var (
	several  = words.Pattern(`^(?:(\d) ?x?|(two|three|four)) `)
	modeMark = words.Pattern(` ?(?:\(|,| - ).*`)
)

// Copies is how many of a weapon one option gives, as "2x Bright Lance" gives two.
func Copies(option, weapon string) int {
	count := several.FindStringSubmatch(words.Fold(option))
	if count == nil || several.MatchString(words.Fold(weapon)) {
		return 1
	}
	digit, _ := strconv.Atoi(count[1])
	return cmp.Or(digit, 2+slices.Index([]string{"two", "three", "four"}, count[2]))
}

// Stem is a weapon's name without that of its mode.
func Stem(name string) string { return strings.ToLower(modeMark.ReplaceAllString(name, "")) }

// NamesSeveral reports whether an option is some weapons, and not one weapon with several profiles.
func NamesSeveral(option string) bool { return words.ContainsAny(option, " and ", "&", "+", "/") }

// AskDistance settles how far a target is, given the distances at which an attack on it changes. It is 0 if that makes
// no difference.
func AskDistance(t table.Table, side table.Side, target string, reaches []int) int {
	slices.Sort(reaches)
	reaches = slices.Compact(battle.Where(reaches, func(inches int) bool { return inches > 0 }))
	if len(reaches) < 2 {
		return 0
	}
	question := table.Choice{Key: "distance", Side: side, Label: "How far away is " + target + "?", Fact: true}
	return table.Pick(t, question, reaches, func(inches int) table.Option {
		return table.Option{ID: strconv.Itoa(inches), Label: fmt.Sprintf(`Within %d"`, inches)}
	})
}
