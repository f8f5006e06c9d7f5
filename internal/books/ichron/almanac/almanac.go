// Package almanac holds what is known of 7th edition's named rules and psychic disciplines.
package almanac

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/words"
)

const edition = 7

// The disciplines and the power that the core rules speak of by name.
const (
	Sanctic = "Daemonology (Sanctic)"
	Malefic = "Daemonology (Malefic)"
	Force   = "Force"
)

var (
	//go:embed abilities.yaml
	abilities []byte
	//go:embed powers.yaml
	powers []byte
)

// Abilities holds the wargear, and Powers the powers and disciplines. Each is read when first wanted.
var Abilities, Powers = effect.Embedded(abilities, edition), effect.Embedded(powers, edition)

var primarisMark = regexp.MustCompile(`(?i)\(primaris\)|^primaris\s*[:-]`)

// Power finds a power, however a list numbers it. It is zero if it is not known.
func Power(name string) effect.Rule {
	if found := effect.Named(Powers().Powers, primarisMark.ReplaceAllString(name, "")); found != nil {
		return found[0]
	}
	return effect.Rule{}
}

// Table lists a discipline's powers by the D6 that gives each. Its primaris is at 0.
func Table(discipline string) []effect.Rule {
	return battle.Where(Powers().Powers, func(r effect.Rule) bool { return r.Discipline == discipline })
}

// Disciplines names them all.
func Disciplines() (names []string) {
	for _, d := range Powers().Disciplines {
		names = append(names, d.Name)
	}
	return names
}

// DisciplinesIn finds those that a list such as "Discipline: Telepathy" or "Sanctic, Divination" names.
func DisciplinesIn(list string) (found []string) {
	for name := range strings.SplitSeq(list, ",") {
		if words.Key(name) == "daemonology" {
			found = append(found, Sanctic, Malefic)
		}
		key := disciplineKey(name)
		found = append(found, battle.Where(Disciplines(), func(d string) bool { return disciplineKey(d) == key })...)
	}
	return found
}

func disciplineKey(name string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(words.Slug(name), "-"), func(word string) bool {
		return slices.Contains([]string{"psyker", "psychic", "discipline", "daemonology"}, word)
	}), " ")
}

// TargetsEnemy reports whether the enemy's target may help to Deny a power.
func TargetsEnemy(r effect.Rule) bool {
	return r.Target == effect.Enemy || r.Target == effect.EnemyUnits
}
