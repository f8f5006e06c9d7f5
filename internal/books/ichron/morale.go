package ichron

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file settles who has won a combat, and who runs.

// holds takes a Morale test on the unit's best Leadership, as the weather and any powers leave it.
func (s *State) holds(t table.Table, u standing, penalty int, label string) bool {
	t = t.Naming("unit", u.Name)
	nerve := attack.Nerve{Side: u.Side, Fearless: u.isFearless(), Stubborn: u.has(stubborn)}
	printed := 0
	for _, m := range u.Living() {
		printed = max(printed, m.Leadership)
	}
	if printed == 0 && !nerve.Fearless {
		printed = t.Choose(table.Choice{
			Key: "leadership-is", Side: u.Side, Label: "The Leadership of {unit}, as printed?", Least: 2, Most: 10,
			Fact: true,
		})
	}
	if nerve.Ld = u.leadership(printed); nerve.Stubborn {
		nerve.Ld = max(nerve.Ld, printed)
	}
	if nerve.Ld != printed && !nerve.Fearless {
		t.Tell(morale, "{unit} has Leadership %d, and not %d.", nerve.Ld, printed)
	}
	return nerve.Holds(t, penalty, label, morale)
}

func (u standing) isFearless() bool { return u.has(fearless) || u.Type.HasHull() || u.isVast() }

// owesMorale reports whether the unit has been shot for a quarter of its models in this turn.
func (u standing) owesMorale() bool {
	return u.Alive() && u.Shot > 0 && 4*u.Shot >= u.Standing()+u.Shot && !u.isFearless()
}

var moraleAction = battle.UnitAction("morale", "Test Morale", func(p *play, u *Unit) error {
	p.Title, u.Shot = u.Name+" tests Morale", 0
	if now := p.State.standing(u); p.State.holds(p.Table, now, 0, "{unit}: Morale test") {
		p.Tell(morale, "%s holds.", u.Name)
	} else {
		fallBack(p.Table, now)
	}
	return nil
}, (*Unit).Present)

// fallBack rolls the distance, which the weather may cut.
func fallBack(t table.Table, u standing) {
	u.Combat = 0
	g := battle.First(u.gaits(), func(g gait) bool { return g.id == retreat })
	if g.id == "" {
		t.Tell(morale, "%s falls back.", u.Name)
		return
	}
	t.Tell(morale, `%s falls back %d".`, u.Name, u.stride(g, footing{}).inches(t))
}

// judge ends a round in which each side has taken so many wounds from the other.
func (s *State) judge(t table.Table, c combat, byA, byB int) {
	number := 1
	for _, u := range s.Units {
		number = max(number, u.Combat+1)
	}
	for _, f := range c {
		f.Combat = 0
	}
	c = battle.Where(c, func(f *fighter) bool { return !f.isParked() })
	if c.on(table.A) == nil || c.on(table.B) == nil {
		t.Tell(closeCombat, `The combat is over. Whoever has destroyed all their foes consolidates D6".`)
		return
	}
	for _, f := range c {
		f.Combat = number
	}
	winner, margin := table.A, byA-byB
	if margin == 0 {
		t.Tell(closeCombat, "The combat is a draw, and goes on.")
		return
	} else if margin < 0 {
		winner, margin = table.B, -margin
	}
	t.Tell(closeCombat, "Won by %s, by %d.", battle.Named(c.units(winner)), margin)
	s.rout(t, c.on(winner), c.on(winner.Other()), margin)
}

// rout tests each loser. The winners pursue only if none stays to hold them.
func (s *State) rout(t table.Table, winners, losers combat, margin int) {
	broken := battle.Where(losers, func(f *fighter) bool {
		return !s.holds(t, f.standing, margin, "{unit}: Morale test")
	})
	pursuers := battle.Where(winners, func(f *fighter) bool {
		return len(broken) == len(losers) && !f.has(army.SlowAndPurposeful) && len(f.mobile()) > 0
	})
	for _, f := range broken {
		t := t.Naming("unit", f.Name)
		switch {
		case pursuers == nil || !attack.Caught(t, f.Side.Other(), fastest(pursuers...), fastest(f)):
			fallBack(t, f.standing)
		case f.has(knowsNoFear):
			t.Tell(morale, "{unit} is caught, but knows no fear, and fights on.")
		default:
			for _, m := range f.Living() {
				m.SetLeft(0)
			}
			t.Tell(morale, "{unit} is caught, and destroyed.")
		}
	}
	if !slices.ContainsFunc(losers, func(f *fighter) bool { return f.Alive() && f.Combat != 0 }) {
		for _, f := range winners {
			f.Combat = 0
		}
		t.Tell(closeCombat, `The winners consolidate D6".`)
	} else if broken == nil {
		t.Tell(closeCombat, "The combat goes on.")
	}
}

// fastest is the best Initiative as printed.
func fastest(fighters ...*fighter) (initiative int) {
	for _, f := range fighters {
		for _, m := range f.Living() {
			initiative = max(initiative, m.Initiative)
		}
	}
	return initiative
}
