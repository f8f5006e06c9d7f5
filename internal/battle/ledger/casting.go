package ledger

import (
	"cmp"
	"fmt"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/table"
)

// Casting is a power that has been manifested, on its way to its targets. It speaks of "{power}".
type Casting[U Bearer] struct {
	effect.Rule
	Caster U
	// Total is its Psychic test, in an edition that adds one up.
	Total  int
	Clause string
	// Stat gives a unit's characteristic as it now stands, or 0 if that is not known.
	Stat func(U, effect.Number) int
	// Do carries out an effect that IsInstant, given the result of the power's trial.
	Do func(t table.Table, u U, e effect.Effect, result int)

	// onCaster is what lasts on the caster so far. Its own effects come once, however many targets there are.
	onCaster []effect.Effect
	served   bool
}

// mostTrials ends a trial that a file makes sure to pass against a unit whose Wounds are not known.
const mostTrials = 200

// Affect resolves a power against one unit. What lasts on it also lasts on any Characters that have joined it.
func (s *State[A, U]) Affect(t table.Table, c *Casting[U], u U, joined ...U) {
	if c.Trial == nil {
		s.apply(t, c, 0, u, joined)
		return
	}
	parties := effect.Parties{Theirs: c.askStat(t, u), Models: u.Standing(), Total: c.Total}
	if c.Trial.Contest {
		parties.Own = c.askStat(t, c.Caster)
	}
	roll := table.Roll{
		Key: "trial", Side: c.Caster.Self().Side, Label: "{power}, against " + u.Self().Name, Clause: c.Clause,
	}
	for range mostTrials {
		before, result := u.WoundsLost(), c.Trial.Result(t, roll, parties)
		if c.Trial.Against != "" && c.Trial.Count == "" {
			t.Tell(c.Clause, "Against %s %d, the margin is %d.", c.Trial.Against.Term().Long, parties.Theirs, result)
		}
		if s.apply(t, c, result, u, joined); !c.Trial.Again || !u.Alive() || u.WoundsLost() == before {
			return
		}
		parties.Theirs += c.Trial.Harder
	}
}

// askStat gives the characteristic that the trial is against, and asks for it if the list has none.
func (c *Casting[U]) askStat(t table.Table, u U) int {
	against := c.Trial.Against
	if against == "" {
		return 0
	}
	if known := c.Stat(u, against); known > 0 {
		return known
	}
	label := fmt.Sprintf("What is the %s of %s?", against.Term().Long, u.Self().Name)
	return t.Choose(table.Choice{Key: "stat", Side: u.Self().Side, Label: label, Least: 1, Most: 20, Fact: true})
}

// apply does whichever effects the test, the trial's result and the unit call for.
func (s *State[A, U]) apply(t table.Table, c *Casting[U], result int, u U, joined []U) {
	models, lost, acted := u.Standing(), u.WoundsLost(), c.Effects == nil
	var lasting, own []effect.Effect
	if acted {
		lasting = []effect.Effect{{Do: effect.Remind, Text: cmp.Or(c.Text, "left to the players")}}
	}
	for _, e := range c.Effects {
		on, keep := u, &lasting
		if e.Who == effect.Caster {
			on, keep = c.Caster, &own
		}
		follows := (e.Only != effect.Slain || u.Standing() < models) &&
			(e.Only != effect.Harmed || u.WoundsLost() > lost)
		if !effect.Allows(e.On, result) || !effect.Allows(e.Total, c.Total) || !follows || e.Do == effect.Backfire ||
			!e.IsAura() && !e.Fits(u.Is, models) || e.Who == effect.Caster && !e.IsInstant() && c.served {
			continue
		}
		switch acted = true; {
		case e.IsInstant() && on.Alive():
			c.Do(t, on, e, result)
		case e.IsInstant():
		case c.Until == "":
			t.Tell(c.Clause, "For the players: %v.", e.Deed())
		default:
			*keep = append(*keep, c.settled(t, e))
		}
	}
	if c.served = true; !acted {
		t.Tell(c.Clause, "{power} does nothing to %s.", u.Self().Name)
	}
	for _, on := range append([]U{u}, joined...) {
		if on == c.Caster {
			own = append(lasting, own...)
		} else {
			s.Linger(t, c.Clause, on, c.Rule, lasting)
		}
	}
	if c.onCaster = append(c.onCaster, own...); own != nil {
		s.Linger(t, c.Clause, c.Caster, c.Rule, c.onCaster)
	}
}

// settled is an effect as it lasts: its dice rolled, and without the conditions that it has met.
func (c *Casting[U]) settled(t table.Table, e effect.Effect) effect.Effect {
	if e.Do == effect.Modify && !e.Dice.IsZero() {
		e.By *= e.Dice.Roll(t, table.Roll{
			Key: "modifier", Side: c.Caster.Self().Side, Label: "{power}: how much", Clause: c.Clause,
		})
	}
	if e.Dice, e.On, e.Total = (battle.Amount{}), (table.Span{}), (table.Span{}); !e.IsAura() {
		e.Keywords, e.Except, e.Models = nil, nil, table.Span{}
	}
	return e
}
