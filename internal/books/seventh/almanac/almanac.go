// Package almanac holds what is known of 7th edition's named rules and psychic disciplines.
package almanac

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/words"
)

// Edition is what a file of taught rules must be for.
var Edition = effect.Edition{Number: 7, Lacks: []string{
	"halve", "double", "one-die", "perils", "contain", "casts", "denies", "smite-range", "damage", "advance",
	"ap", "weapon-damage", "least-damage", "shots", "hits", "hit-rolls", "most-attacks", "cover", "overwatch", "morale",
	"on-hit", "on-wound", "against", "unless", "bearer", "charging", "engaged", "half-range", "still", "paired",
	"any-die", "reserves", "sagacity", "grit",
}}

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
var Abilities, Powers = effect.Embedded(abilities, Edition), effect.Embedded(powers, Edition)

var primarisMark = words.Pattern(`(?i)\(primaris\)|^primaris\s*[:-]`)

// Bare is a power's name, however a list numbers it.
func Bare(name string) string { return effect.Bare(primarisMark.ReplaceAllString(name, "")) }

var powersByKey = sync.OnceValue(func() map[string]effect.Rule {
	byKey := map[string]effect.Rule{}
	for _, r := range Powers().Powers {
		for _, name := range append([]string{r.Name}, r.Also...) {
			byKey[words.Key(name)] = r
		}
	}
	return byKey
})

// Power finds a power. It is zero if it is not known.
func Power(name string) effect.Rule { return powersByKey()[words.Key(Bare(name))] }

// Table lists a discipline's powers in order, with its primaris first.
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
