package ichron

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// stride is a move whose length is to be settled.
type stride struct {
	gait
	side   table.Side
	quakes weather.Quakes
	drift  drift
	// slowed is by difficult terrain.
	slowed, throughCover, fleet bool
}

// chargePenalty is what difficult terrain takes from a charge.
const chargePenalty = 2

// inches is how far the unit may go.
func (s stride) inches(t table.Table) int {
	inches := s.most
	switch {
	case s.dice > 0:
		inches = s.rolled(t)
		if s.slowed && s.charges() && !s.throughCover {
			inches -= chargePenalty
			t.Tell(terrainClause, `Difficult terrain takes %d" from the charge, leaving %d".`, chargePenalty, inches)
		}
	case s.slowed && s.id == walk:
		roll := table.Roll{
			Key: "difficult", Side: s.side, Label: "Difficult terrain", Clause: terrainClause,
			Dice: 2 + odds.OneIf(s.throughCover), Read: table.Reading{Highest: 1},
		}
		inches = t.Roll(roll).Value * s.most / 6
	}
	if s.drift != (drift{}) {
		before := inches
		inches = max(0, inches+s.drift.roll(t, s.side))
		t.Tell(warpWeather, `The weather turns %d" into %d".`, before, inches)
	}
	cut := s.quakes.Shorten(inches)
	if cut < inches {
		t.Tell(warpQuakes, `The quakes cut %d" to %d".`, inches, cut)
	} else if s.quakes.SlowsBy > 0 {
		t.Tell(warpQuakes, `The quakes do not cut a move of %d" or less.`, s.quakes.DownTo)
	}
	return cut
}

// rolled throws for the distance. Fleet re-rolls any of the dice of a Run or a charge, and a jump charge re-rolls both.
func (s stride) rolled(t table.Table) int {
	fleet := s.fleet && (s.id == run || s.charges())
	roll := table.Roll{
		Key: "distance", Side: s.side, Label: s.name, Clause: movement, Dice: s.dice,
		Read: table.Reading{Extremes: fleet && s.dice == 2},
	}
	first := t.Roll(roll)
	options := []table.Option{{ID: "keep", Label: "Keep the distance"}}
	if fleet || s.id == jumpCharge {
		options = append(options, table.Option{ID: "reroll", Label: "Re-roll the distance"})
	}
	if roll.Read.Extremes {
		options = append(options, table.Option{ID: "reroll-lower", Label: "Re-roll the lower die"})
	}
	roll.Key, roll.Label, roll.Read = "distance-again", s.name+", re-rolled", table.Reading{}
	offer := table.Choice{
		Key: "reroll-distance", Side: s.side, Label: "Re-roll the distance?", Options: options, Optional: true,
	}
	switch t.Choose(offer) {
	case 1:
		return t.Roll(roll).Value
	case 2:
		roll.Dice = 1
		return first.High + t.Roll(roll).Value
	}
	return first.Value
}

var distance = []odds.Measure{{Name: "inches", Label: "Inches"}}

func (s stride) process() odds.Process[struct{}] {
	return odds.Once(s.side, distance, func(t table.Table) odds.Tally { return odds.Tally{s.inches(t)} })
}

func (u standing) stride(g gait, f footing) stride {
	return stride{
		gait: g, side: u.Side, quakes: u.quakes(g.pack), drift: u.drift(g), slowed: f.slowed,
		throughCover: u.has(army.MoveThroughCover),
		fleet:        u.has(army.Fleet),
	}
}

var (
	gaitField    = form.Choice("how", "Kind of move")
	terrainField = form.As[ground](form.Choice("terrain", "Terrain",
		form.Labelled(open, "Open ground"), form.Labelled(difficult, "Difficult"),
		form.Labelled(dangerous, "Dangerous"),
	)).OrFirst().Explained("For jumpers, Jetbikes and Skimmers, only where they start or end.")
)

var moveAction = action{
	Name: "move", Title: "Move a unit", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		u := s.standing(cmp.Or(s.AskUnit(f, (*Unit).Alive), specimen("", 0, climate{}).Unit))
		gaits := u.gaits()
		how := form.Pick(gaitField, gaits, func(g gait) form.Option {
			return form.Labelled(g.id, g.name+" "+u.reach(g))
		})
		if i := slices.IndexFunc(gaits, func(g gait) bool { return g.phase != "" && s.mayMove(u, g) == nil }); i >= 0 {
			how = how.Or(gaits[i])
		} else {
			how = how.OrNone()
		}
		g, terrain := how.Ask(f), terrainField.Ask(f)
		moving := u.askModels(f, u.mobile(), form.Choices("only", "Only these models move"))
		crossing := u.askModels(f, u.mobile(), form.Choices("crossing", "Only these models meet the terrain"))
		return func(p *play) error {
			switch {
			case s.Round == 0:
				return notBegun()
			case u.Type == "":
				return fault.New("The unit type of %s is not known", u.Name).
					Fix("Give it first, with \"type %s\" and the type", u.ID)
			case gaits == nil:
				return fault.New("%s does not move", u.Name).Under(movement)
			}
			return move(p, u, cmp.Or(g, gaits[0]), terrain, moving, crossing)
		}
	},
}

func (s *State) mayMove(u standing, g gait) *fault.Error {
	switch {
	case len(u.mobile()) == 0:
		return fault.New("%s is Immobilised", u.Name).Under(terrainClause)
	case g.phase != "" && (g.phase != s.Phase || u.Side != s.Active):
		return fault.New("%s is for its own %s phase", g.name, g.phase.Title()).Under(movement)
	case g.charges() && u.ChangedMode == s.moment(s.Round, u.Side, battle.Movement):
		return fault.New("It has changed flight mode this turn").Under(movement)
	case g.charges() && u.isBraced():
		return fault.New("It has fired more than Assault weapons and pistols").Under(shooting)
	case g.id == jumpCharge && u.Jumped == s.moment(s.Round, u.Side, battle.Movement):
		return fault.New("It has already jumped this turn").Under(movement)
	}
	return nil
}

func move(p *play, u standing, g gait, terrain ground, moving, crossing []*army.Model) error {
	if refusal := p.State.mayMove(u, g); refusal != nil {
		return refusal
	}
	p.Title = fmt.Sprintf("%s: %s", u.Name, g.name)
	u.Moved, u.Reserve = u.now, false
	if g.id == jump {
		u.Jumped = u.now
	}

	switch {
	case !u.quakesTurnOnRuling():
	case u.quakes(g.pack).Acts():
		p.TellRuling(warpQuakes, quakesShakeFlyers.Name, "As a vehicle that is no Skimmer, a Zooming Flyer is shaken.")
	default:
		p.TellRuling(warpQuakes, quakesShakeFlyers.Name, "A Zooming Flyer is above the quakes.")
	}
	f, storms := u.footing(g, terrain), u.storms(g.pack)
	inches := odds.PlayOnce(p.Table, u.Side, distance, u.stride(g, f).inches, func(inches int) odds.Tally {
		return odds.Tally{inches}
	})
	p.Tell(movement, "%s may go %s.", u.Name, gait{least: g.least, most: inches}.reach(weather.Quakes{}))
	if g.charges() && (storms.Acts() || f.tests()) &&
		!p.Ask("reaches", u.Side, fmt.Sprintf(`Does %d" reach the enemy?`, inches)) {
		p.Tell(movement, "The charge fails, so no model moves.")
		return nil
	}
	if storms.Acts() {
		weatherStorm(p, u, storms, moving)
	}
	testTerrain(p, u, f, battle.Where(moving, func(m *army.Model) bool {
		return m.Left() > 0 && slices.Contains(crossing, m)
	}))
	return nil
}

func testTerrain(p *play, u standing, f footing, crossing []*army.Model) {
	if f.failsOn.From == 0 || len(crossing) == 0 {
		return
	}
	clause := terrainClause
	if f.shaken {
		clause = warpQuakes
	}
	if f.sure {
		p.Tell(clause, "It passes its Dangerous Terrain test without a roll.")
		return
	}
	for _, group := range alike(crossing) {
		roll := table.Roll{
			Key: "dangerous", Side: u.Side, Label: "Dangerous Terrain test for " + u.describe(group), Clause: clause,
			Dice: len(group),
		}
		failed := mishaps(p.Table, roll, f.failsOn)
		if !u.Type.HasHull() {
			failed = unsaved(p.Table, u.Side, terrainClause, failed,
				battle.BestSave(u.armour(group[0]), u.invulnerable(group[0])))
		}
		for _, m := range u.hurtEach(p.Table, clause, group, failed) {
			if u.Type.HasHull() && m.Left() > 0 {
				m.Immobilised = true
				p.Tell(terrainClause, "%s is Immobilised.", u.called(m))
			}
		}
	}
}
