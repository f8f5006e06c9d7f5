package attack

import (
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file holds the tests that follow losses, up to 7th edition. Its labels speak of {unit}.

// Nerve is what a unit tests its morale on.
type Nerve struct {
	Side               table.Side
	Ld                 int
	Fearless, Stubborn bool
}

// Leadership is a plain Leadership test, which no rule passes automatically. Its label says what it is for.
func Leadership(t table.Table, side table.Side, ld int, label, clause string) bool {
	return t.Roll(battle.Under(ld, table.Roll{Key: "leadership", Side: side, Label: label, Clause: clause})).Value <= ld
}

// Holds takes a Morale test with a penalty. A double 1 always passes.
func (n Nerve) Holds(t table.Table, penalty int, label, clause string) bool {
	switch {
	case n.Fearless:
		t.Tell("morale", "{unit}: Fearless, so no test is needed.")
		return true
	case n.Stubborn && penalty > 0:
		t.Tell("morale", "{unit}: Stubborn, so Ld %d is not lowered.", n.Ld)
		penalty = 0
	case penalty > 0:
		t.Tell("morale", "{unit}: Ld %d, less %d.", n.Ld, penalty)
	}
	return Leadership(t, n.Side, max(2, n.Ld-penalty), label, clause)
}

// Caught rolls a sweeping advance by the winning side. The winner takes a tie.
func Caught(t table.Table, winner table.Side, pursuing, fleeing int) bool {
	fleeing += t.Roll(table.Roll{
		Key: "flee", Side: winner.Other(), Label: "{unit}: fleeing, D6 + Initiative", Dice: 1,
	}).Value
	pursuing += t.Roll(table.Roll{
		Key: "pursue", Side: winner, Label: "Sweeping advance, D6 + Initiative", Dice: 1,
		Need: max(1, fleeing-pursuing),
	}).Value
	t.Tell("morale", "The pursuers score %d against %d.", pursuing, fleeing)
	return pursuing >= fleeing
}
