package fight

import (
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/engine/table"
)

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

// NoRetreat wounds a Fearless loser once for each point of the margin.
func (s *Squad) NoRetreat(t table.Table, h Health, margin int) Health {
	among := s.exposed(h, s.Kind == Artillery)
	first := s.first(h, among)
	if margin == 0 || first < 0 {
		return h
	}
	t = t.Naming("target", s.Name)
	t.Tell("morale", "{target}: Fearless, so No Retreat turns the margin of %d into wounds.", margin)
	d := s.Bodies[first].Defence
	saves := attack.Saves{Save: battle.BestSave(d.Armour, d.Invulnerable)}
	if d.FeelNoPain {
		saves.FeelNoPain = feelNoPain
	}
	return s.Settled(s.wound(t, h, Attack{}, saves.Failed(t, s.Side, margin, false), among))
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

// CanHurt reports whether any foe that still stands could wound any model of a squad.
func (c *Combat) CanHurt(squad int) bool {
	own := c.Squads[squad]
	for i, foe := range c.Squads {
		for _, striker := range foe.Strikers {
			if foe.Side == own.Side || foe.striking(c.Start[i], &striker) == 0 {
				continue
			}
			for j, body := range own.Bodies {
				if own.Standing(c.Start[squad], j) > 0 && striker.Blow.Against(body.Defence).CanWound() {
					return true
				}
			}
		}
	}
	return false
}
