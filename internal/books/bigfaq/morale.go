package bigfaq

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// slain is how many models the unit has lost since its last test, in this turn.
func (u *Unit) slain() int { return max(0, u.Headcount()-u.Standing()-u.Mourned) }

func (u *Unit) mourn() { u.Mourned = u.Headcount() - u.Standing() }

func (u *Unit) owesMorale() bool { return u.Present() && u.slain() > 0 }

var moraleTraits = []string{almanac.Fearless, almanac.PassesOnSix, almanac.LosesOneAtMost, almanac.TwoDiceForMorale}

func (s *State) onMorale(u *Unit) ledger.Bearings {
	return s.bodily(u).Where(func(b ledger.Bearing) bool {
		return b.To == effect.Leadership || b.To == effect.Morale || slices.Contains(moraleTraits, b.Text)
	})
}

// nerve is all that a Morale test depends on.
type nerve struct {
	side table.Side
	// spare is the highest roll that loses nobody, and most how many can flee.
	spare, most          int
	reroll, sixPasses    bool
	fearless, worseOfTwo bool
	left                 rerolls
}

// leadership is the unit's best, as its rules leave it, or 0 if that is not known.
func (s *State) leadership(u *Unit) (best int) {
	for _, b := range u.bands() {
		best = max(best, b.Ld)
	}
	on := times(s.onMorale(u).Where(ledger.Bearing.Holds))
	for i, e := range on {
		if e.PerModel {
			on[i].Need *= u.Standing()
		}
	}
	if best == 0 {
		return 0
	}
	return effect.Leadership.Changed(best, on)
}

func (s *State) nerve(u *Unit, leadership, slain int) nerve {
	on := times(s.onMorale(u).Where(ledger.Bearing.Holds))
	n := nerve{
		side: u.Side, spare: leadership - slain - on.bonus(effect.Morale), most: u.Standing(), left: s.rerolls(),
		reroll: on.where(effect.Reroll, effect.Morale) != nil, sixPasses: on.grant(almanac.PassesOnSix),
		fearless: on.grant(almanac.Fearless), worseOfTwo: on.grant(almanac.TwoDiceForMorale),
	}
	if on.grant(almanac.LosesOneAtMost) {
		n.most = 1
	}
	return n
}

func (n nerve) isSafe() bool { return n.fearless || n.spare >= 6 }

// shaken is how a test ended.
type shaken struct {
	fled int
	left rerolls
}

func (n nerve) test(t table.Table) shaken {
	roll := table.Roll{
		Key: "morale", Side: n.side, Label: "Morale", Clause: moraleClause, Dice: 1, Need: max(0, n.spare), Under: true,
	}
	if n.worseOfTwo {
		roll.Dice, roll.Read.Highest = 2, 1
	}
	flee := func(face int) int {
		if face == 6 && n.sixPasses {
			return 0
		}
		return min(n.most, max(0, face-n.spare))
	}
	end, again := shaken{flee(t.Roll(roll).Value), n.left}, roll
	again.Key, again.Label = "morale-again", "Morale, re-rolled"
	offer := table.Choice{Key: "morale-reroll", Side: n.side, Label: "Re-roll", Optional: true}
	offer.Options = []table.Option{keepDice, {ID: "reroll", Label: "Re-roll the test"}}
	switch {
	case end.fled == 0:
	case n.reroll && t.Choose(offer) == 1:
		end.fled = flee(t.Roll(again).Value)
	case !n.reroll && !n.worseOfTwo:
		if again, taken := end.left.Retries(t, roll); taken {
			end.fled = flee(t.Roll(again).Value)
		}
	}
	return end
}

var modelsFled = []odds.Measure{{Name: "fled", Label: "Models that flee", Risk: true}}

var moraleAction = action{
	Name: "morale", Title: "Take a Morale test", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		u := s.AskUnit(f, (*Unit).Present)
		if u == nil {
			return nil
		}
		slain := form.Number("slain", "Models slain this turn", 0, 99).Or(u.slain()).Ask(f)
		return func(p *play) error {
			if slain == 0 {
				return fault.New("%s has lost no models since its last test", u.Name).Under(moraleClause).
					Fix("Give the number slain")
			}
			p.Title = u.Name + " takes a Morale test"
			s.enter(p.Table, battle.Morale)
			s.testMorale(p.Table, u, slain)
			u.mourn()
			return nil
		}
	},
}

func (s *State) testMorale(t table.Table, u *Unit, slain int) {
	s.Raise(t, moraleClause, func() ledger.Bearings { return s.onMorale(u) })
	s.Act(u)
	leadership := s.leadership(u)
	if leadership == 0 {
		leadership = t.Choose(table.Choice{
			Key: "stat", Side: u.Side, Label: "What is the Leadership of " + u.Name + "?", Least: 1, Most: 12,
			Fact: true,
		})
	}
	n, with := s.nerve(u, leadership, slain), ""
	if rules := s.onMorale(u).Where(ledger.Bearing.Holds).Rules(); rules != nil {
		with = ", with " + words.And(rules)
	}
	if t.Tell(moraleClause, "%d slain, against Leadership %d%s.", slain, leadership, with); n.isSafe() {
		t.Tell(moraleClause, "It cannot fail.")
		return
	}
	end := odds.PlayOnce(t, u.Side, modelsFled, n.test, func(end shaken) odds.Tally { return odds.Tally{end.fled} })
	s.payForRerolls(end.left)
	for range end.fled {
		u.Hurt(u.NextToFall())
	}
	switch {
	case end.fled == 0:
		t.Tell(moraleClause, "Nobody flees.")
	case u.Alive():
		t.Tell(moraleClause, "%s, which leaves %d.", words.Plural(end.fled, "model flees", "models flee"), u.Standing())
	default:
		t.Tell(moraleClause, "The rest flee, and %s is destroyed.", u.Name)
	}
}
