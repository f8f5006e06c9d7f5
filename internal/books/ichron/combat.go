package ichron

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file fights a round of close combat.

// combatOf lists the units that are locked in one with a unit, of either side.
func (s *State) combatOf(u *Unit) []*Unit {
	return s.Where((*Unit).Present, func(other *Unit) bool { return u.Combat != 0 && other.Combat == u.Combat })
}

func (s *State) foesOf(u *Unit) []*Unit { return battle.On(u.Side.Other(), s.combatOf(u)) }

// within lists the enemies that a unit could fight, which are those on the ground.
func (s *State) within(u *Unit) []*Unit {
	return s.Of(u.Side.Other(), (*Unit).Present, func(foe *Unit) bool { return !foe.airborne() })
}

var fightAction = action{
	Name: "fight", Title: "Fight a round", By: game.ActiveSide,
	Ask: func(f *form.Form, s *State) deed {
		u := s.UnitIn(battle.UnitField, s.fielded(s.Active)).Ask(f)
		if u == nil {
			return nil
		}
		at := s.UnitIn(victimField, s.within(u)).OrNone().
			Explained("Left out, those that it is fighting, or you are shown the odds against each.").Ask(f)
		others := s.Where((*Unit).Present, func(other *Unit) bool { return other != u })
		with := form.Choices("with", "Other units in the combat").With(s.UnitOptions(others)...).Fold().Ask(f)
		lead := fighter{standing: s.standing(u), weapon: u.askWeapon(f, false)}
		lead.reach = form.Number("models", "Its models in reach", 1, army.MostModels).Fold().AskOr(f, 0)
		reach := form.Number("enemy-models", "The target's models in reach", 1, army.MostModels).Fold().AskOr(f, 0)
		return func(p *play) error {
			if bar := s.barToFighting(u); bar != nil {
				return bar.Prefaced("%s cannot fight", u.Name)
			}
			if lead.charged, p.Title = s.foesOf(u) == nil, u.Name+" fights"; at == nil && lead.charged {
				at = s.aim(p.Table, u, s.within(u), func(at standing) []volley { return lead.blows(at, anyStep) })
			}
			c := s.lineUp(lead, battle.Where(others, func(other *Unit) bool {
				return other == at || slices.Contains(with, other.ID)
			}))
			c.on(u.Side.Other())[0].reach = reach
			p.Title = battle.Named(c.units(u.Side)) + " against " + battle.Named(c.units(u.Side.Other()))
			s.fight(p.Table, c)
			return nil
		}
	},
}

func (s *State) barToFighting(u *Unit) *fault.Error {
	switch {
	case s.Phase != battle.Assault || s.Round == 0:
		return fault.New("It is not the Assault phase").Under(closeCombat)
	case u.isParked() || u.airborne():
		return fault.New("It cannot be in close combat").Under(closeCombat)
	case u.Fought == s.now():
		return fault.New("Already fought this turn").Under(closeCombat)
	case s.within(u) == nil:
		return fault.New("No enemy is on the ground").Fix("Add its units")
	}
	return nil
}

// combat is all who fight in a round. It starts with the unit that was named.
type combat []*fighter

// lineUp brings in all that are locked with any of the units. Those of the side in play that were not have charged.
func (s *State) lineUp(lead fighter, named []*Unit) combat {
	c, units := combat{&lead}, slices.Clone(named)
	for _, u := range append(named, lead.Unit) {
		units = append(units, s.combatOf(u)...)
	}
	for _, u := range units {
		if !slices.ContainsFunc(c, func(f *fighter) bool { return f.Unit == u }) {
			fresh := s.foesOf(u) == nil
			c = append(c, &fighter{
				standing: s.standing(u), charged: fresh && u.Side == s.Active, met: fresh && u.Side != s.Active,
			})
		}
	}
	return c
}

// on lists a side's fighters that still stand.
func (c combat) on(side table.Side) combat {
	return battle.Where(c, func(f *fighter) bool { return f.Side == side && f.Alive() })
}

func (c combat) units(side table.Side) (units []*Unit) {
	for _, f := range c.on(side) {
		units = append(units, f.Unit)
	}
	return units
}

// wounds is all that a side has left.
func (c combat) wounds(side table.Side) (left int) {
	for _, f := range c.on(side) {
		left += f.WoundsLeft()
	}
	return left
}

func (s *State) fight(t table.Table, c combat) {
	var disordered, slowed, byHand bool
	doubts := []ledger.Circumstance{ledger.SkipDice(&byHand)}
	if slices.ContainsFunc(c, func(f *fighter) bool { return f.charged }) {
		doubts = append(doubts,
			ledger.Circumstance{
				Option: table.Option{ID: "disordered", Label: "The charge was disordered"}, So: &disordered,
			},
			ledger.Circumstance{
				Option: table.Option{ID: "terrain", Label: "It charged through terrain, without grenades"}, So: &slowed,
			})
	}
	s.Raise(t, closeCombat, func() ledger.Bearings { return nil }, doubts...)
	for _, f := range c {
		f.disordered, f.slowed, f.Fought = disordered, slowed, s.now()
		if !f.isParked() && !slices.ContainsFunc(f.Living(), func(m *army.Model) bool { return m.WeaponSkill > 0 }) {
			byHand = true
			t.Tell(closeCombat, "%s has no Weapon Skill listed. Correct its models to have the dice worked out.",
				f.Name)
		}
	}
	before := [2]int{c.wounds(table.A), c.wounds(table.B)}
	if byHand {
		for _, f := range c {
			enterWounds(t, f.Side.Other(), f.standing)
		}
	} else {
		s.exchangeBlows(t, c)
	}
	s.judge(t, c, before[1]-c.wounds(table.B), before[0]-c.wounds(table.A))
}

// exchangeBlows goes down the Initiatives. At each, all strike who stood at its start.
func (s *State) exchangeBlows(t table.Table, c combat) {
	aims := map[*fighter]*fighter{}
	for _, f := range battle.Where(c, func(f *fighter) bool { return !f.isParked() }) {
		question := table.Choice{Key: "aim", Side: f.Side, Label: "Whom does " + f.Name + " strike?"}
		aims[f] = table.Pick(t, question, c.on(f.Side.Other()), func(foe *fighter) table.Option {
			return table.Option{ID: foe.ID, Label: foe.Name}
		})
	}
	for step := firstStep; step > 0; step-- {
		var volleys []volley
		for _, f := range battle.Where(c, func(f *fighter) bool { return aims[f] != nil }) {
			if foes := c.on(f.Side.Other()); len(foes) > 0 {
				if !aims[f].Alive() {
					aims[f] = foes[0]
				}
				volleys = append(volleys, f.blows(aims[f].standing, step)...)
			}
		}
		for _, like := range battle.Alike(volleys, func(v volley) *Unit { return v.by.Unit }) {
			t.Tell(closeCombat, "Initiative %d: %s strikes, with %s.", step, like[0].by.Name,
				words.And(weaponsOf(like)))
			for _, v := range like {
				s.resolveVolley(t, v)
			}
		}
	}
}

// weaponsOf names the weapons of some volleys, with their numbers.
func weaponsOf(volleys []volley) (names []string) {
	for _, like := range battle.Alike(volleys, func(v volley) string { return v.weapon.Name }) {
		copies := 0
		for _, v := range like {
			copies += len(v.bearers)
		}
		names = append(names, words.Times(copies, like[0].weapon.Name))
	}
	return names
}
