package ichron

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file gives the odds of an attack, by refereeing it against copies of its target.

// The odds take a marker to cover so many models, where the unit has them.
const (
	underBlast  = 2
	underLarger = 4
)

var tolls = []odds.Measure{
	{Name: "wounds", Label: "Wounds"}, {Name: "casualties", Label: "Models slain"},
	{Name: "destroyed", Label: "Destroyed", YesNo: true},
}

// aim asks for a target among some enemies, with the odds against each.
func (s *State) aim(t table.Table, by *Unit, among []*Unit, attack func(at standing) []volley) *Unit {
	return s.Aim(t, by, among, tolls, func(t table.Table, at *Unit) odds.Tally {
		return s.foresee(t, s.standing(at), attack)
	})
}

// foresee rolls an attack on a unit in the open, with nothing asked and nothing changed.
func (s *State) foresee(t table.Table, at standing, attack func(at standing) []volley) odds.Tally {
	if !at.canBeRolledFor() {
		return odds.Tally{}
	}
	var runs []table.Run
	for _, v := range battle.Where(attack(at), volley.isKnown) {
		v.foreseen, v.toughness = true, at.toughness()
		if v.settle(t); v.heedsCover() {
			v.cover = at.ownCover()
		}
		runs = append(runs, table.Run{Count: v.count, Trials: func(t table.Table, h, attacks int) int {
			if v.at = harmed(h).of(at); v.at.Alive() {
				s.land(t, v, attacks)
			}
			return int(harmTo(at, v.at))
		}})
	}
	after := harmed(t.Accumulate(0, runs...)).of(at)
	return odds.Tally{
		at.WoundsLeft() - after.WoundsLeft(), at.Standing() - after.Standing(), odds.OneIf(!after.Alive()),
	}
}

// canBeRolledFor is false of a unit whose Toughness or armour is not known.
func (u standing) canBeRolledFor() bool {
	if u.Type.HasHull() {
		return !slices.ContainsFunc(u.Living(), func(m *army.Model) bool { return slices.Contains(m.Facings[:], 0) })
	}
	return u.toughness() > 0
}

// isKnown is false if the firer's Ballistic Skill would have to be asked for.
func (v volley) isKnown() bool {
	return v.melee || v.snap || v.has(automatic) || v.has(markers...) || v.bearers[0].BallisticSkill > 0
}

// harmed is all that a foreseen attack has done so far: twice the wounds lost, and 1 if the next to fall has been
// Immobilised.
type harmed int

func harmTo(before, after standing) harmed {
	h := harmed(2 * (before.WoundsLeft() - after.WoundsLeft()))
	if order := after.fallingOrder(); len(order) > 0 && order[len(order)-1].Immobilised {
		h++
	}
	return h
}

// of gives a copy of a unit that has been so harmed.
func (h harmed) of(u standing) standing {
	copied, lost := *u.Unit, int(h/2)
	copied.Models = u.fallingOrder()
	for i, m := range slices.Backward(copied.Models) {
		own := *m
		if lost -= own.Hurt(lost); own.Left() > 0 && h%2 == 1 {
			own.Immobilised, h = true, 0
		}
		copied.Models[i] = &own
	}
	u.Unit = &copied
	return u
}

// promise is roughly the wounds or Hull Points that a volley takes. It only ranks a model's weapons.
func (v volley) promise() float64 {
	v.strength, v.ap = int(v.Strength.Mean()), int(v.AP.Mean())
	worth, victims := v.Dice.Mean(), v.at.Living()
	switch {
	case v.snap:
		worth /= 4
	case v.has(markers...):
		worth *= float64(min(underBlast, len(victims)))
	}
	if len(victims) == 0 || !v.at.canBeRolledFor() || v.has(army.Destroyer) {
		return worth * float64(1+v.strength+crushing*odds.OneIf(v.has(army.Destroyer)))
	}
	m := victims[len(victims)-1]
	if !v.at.Type.HasHull() {
		if save := v.saves(m, false).Save; save > 0 {
			worth *= 1 - battle.ChanceOf(save)
		}
		return worth * battle.ChanceOf(v.woundNeed(v.at.toughness()))
	}
	if v.has(army.Haywire) {
		return worth * battle.ChanceOf(2)
	}
	v.sight = &sight{foreseen: true}
	twoDice := odds.OneIf(v.has(army.Armourbane, army.Melta))
	return worth * battle.ChanceOf(v.armourHit(table.Table{}, m)-v.strength-3*twoDice)
}
