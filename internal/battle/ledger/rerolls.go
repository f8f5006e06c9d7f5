package ledger

import (
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// Rerolls are those that a unit's own rules give to a roll. Limited is one that it may use only once.
type Rerolls struct {
	Always, Limited Ways
}

// Ways is a set of kinds of re-roll.
type Ways uint8

// The kinds of re-roll.
const (
	Ones Ways = 1 << iota
	Failed
	Whole
	AnyDice
)

var wayOf = map[effect.Which]Ways{
	effect.Ones: Ones, effect.Failed: Failed, effect.Whole: Whole, effect.AnyDice: AnyDice,
}

// Rerolls gathers those that hold. Of those that are limited, only the first is offered until it is spent.
func (all Bearings) Rerolls() (r Rerolls) {
	for _, b := range all.alwaysRerolling() {
		r.Always |= wayOf[b.Which]
	}
	r.Limited = wayOf[all.LimitedReroll().Which]
	return r
}

func (all Bearings) alwaysRerolling() Bearings {
	return all.Doing(effect.Reroll).Where(func(b Bearing) bool { return b.Once == "" })
}

// LimitedReroll is the one that Rerolls offers, or else zero.
func (all Bearings) LimitedReroll() Bearing {
	return battle.First(all.Doing(effect.Reroll), func(b Bearing) bool { return b.Once != "" })
}

// Naming gives the Table the names of the rules that re-rolls come from, as {always} and {once} after a prefix.
func (all Bearings) Naming(t table.Table, prefix string) table.Table {
	return t.Naming(prefix+"always", words.Or(all.alwaysRerolling().Rules())).
		Naming(prefix+"once", all.LimitedReroll().Rule)
}
