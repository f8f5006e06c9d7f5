package ichron

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/words"
)

// This file names the special rules that bear on attacks. Any other is a reminder.

// Those of psychic attacks.
const (
	automatic = "Automatic"
	beam      = "Beam"
	focussed  = "Focussed"
	noSaves   = "No saves"
	nova      = "Nova"
)

// Those of units, which the almanac grants.
const (
	counterAttack = "Counter-attack"
	fearless      = "Fearless"
	forceful      = "Force weapons have Instant Death"
	furious       = "Furious Charge"
	hammerOfWrath = "Hammer of Wrath"
	hotGuns       = "Its guns have Gets Hot"
	knowsNoFear   = "And They Shall Know No Fear"
	rage          = "Rage"
	relentless    = "Relentless"
	smash         = "Smash"
	steadyWatch   = "Overwatch at full Ballistic Skill"
	stubborn      = "Stubborn"
	tankHunters   = "Tank Hunters"
	twoGuns       = "Fires two weapons"
	unwary        = "No Counter-attack or Overwatch"
)

var (
	markers = []string{army.Blast, army.LargeBlast, army.HugeBlast, army.Template, beam}
	applied = append([]string{automatic, beam, focussed, noSaves, nova, smash, "Force"}, army.WeaponRules...)
)

// shot is an attack, and its special rules.
type shot struct {
	effect.Effect
	psychic bool
}

func (a shot) has(rules ...string) bool {
	return slices.ContainsFunc(a.With, func(own string) bool { return isAmong(own, rules) })
}

func isAmong(rule string, rules []string) bool {
	return slices.ContainsFunc(rules, func(other string) bool { return rule == other || words.Same(rule, other) })
}

// poison is the roll that wounds whatever the Toughness, or 0.
func (a shot) poison() int {
	return battle.BestSave(army.Poison(a.With...), 2*odds.OneIf(a.has(army.Fleshbane)),
		4*odds.OneIf(a.has(army.Sniper)))
}

// leftToPlayers are those of an attack's rules that the referee does not act on.
func leftToPlayers(rules []string) []string {
	return battle.Where(rules, func(rule string) bool { return !isAmong(rule, applied) && army.Poison(rule) == 0 })
}

func useOf(w army.Weapon) effect.Use {
	if w.Kind == "" || w.Text != "" || leftToPlayers(w.With) != nil {
		return effect.Reminder
	}
	return effect.Applied
}
