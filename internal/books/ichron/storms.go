package ichron

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// flight is a unit moving through a storm.
type flight struct {
	side   table.Side
	hitsOn table.Span
	wings  []wing
	// jink is the save that Jinking would give, or 0.
	jink    int
	jinking bool
	// saveless is true if armour and invulnerable saves do not help.
	saveless bool
}

func newFlight(side table.Side, storms weather.Storms, rulings game.Rulings) flight {
	return flight{side: side, hitsOn: storms.HitsOn, saveless: stormSaves.In(rulings) == "no"}
}

// wing is some like models, each of which rolls its own die.
type wing struct {
	name         string
	models, save int
}

// buffeted is what a storm did. Each wound that a wing lost falls on a different model.
type buffeted struct {
	jinked, hit bool
	lost        []int
}

// The measures of a storm.
const (
	stormLosses = iota
	snapShots
)

var stormMeasures = []odds.Measure{
	stormLosses: {Name: "lost", Label: "Wounds or Hull Points lost", Risk: true},
	snapShots:   {Name: "snap_shots", Label: "Snap Shots", YesNo: true},
}

func (b buffeted) tally() odds.Tally {
	total := 0
	for _, lost := range b.lost {
		total += lost
	}
	return odds.Tally{stormLosses: total, snapShots: odds.OneIf(b.jinked)}
}

func (f flight) process() odds.Process[struct{}] {
	return odds.Once(f.side, stormMeasures, func(t table.Table) odds.Tally { return f.brave(t).tally() })
}

func (f flight) brave(t table.Table) buffeted {
	var result buffeted
	if f.jink > 0 && !f.jinking {
		helps := slices.ContainsFunc(f.wings, func(w wing) bool {
			return f.saveless || battle.BestSave(w.save, f.jink) != w.save
		})
		result.jinked = t.Choose(table.Choice{
			Key: "jink", Side: f.side, Label: "Jink before rolling for the storm?", Optional: !helps,
			Options: []table.Option{
				{ID: "no", Label: "Do not Jink"},
				{ID: "jink", Label: "Jink: " + battle.OrMore(f.jink) + " save, then Snap Shots"},
			},
		}) == 1
	}
	if result.jinked {
		tellJink(t, f.jink)
	}
	for _, w := range f.wings {
		hits := mishaps(t, table.Roll{
			Key: "storm", Side: f.side, Label: "Storm test for " + w.name, Clause: warpStorms, Dice: w.models,
		}, f.hitsOn)
		if hits > 0 {
			t.Tell(warpStorms, "The storm hits %s.", words.Count(hits, "model"))
		}
		switch {
		case hits == 0 || w.save == 0:
		case f.saveless:
			w.save = 0
			t.TellRuling(warpStorms, stormSaves.Name, "Armour and invulnerable saves do not help against it.")
		default:
			t.TellRuling(warpStorms, stormSaves.Name, "Armour and invulnerable saves help against it.")
		}
		if result.jinked || f.jinking {
			if hits > 0 && battle.BestSave(w.save, f.jink) != w.save {
				t.Tell(warpStorms, "Its Jink save of %d+ is the best that it has.", f.jink)
			}
			w.save = battle.BestSave(w.save, f.jink)
		}
		result.hit = result.hit || hits > 0
		result.lost = append(result.lost, unsaved(t, f.side, warpStorms, hits, w.save))
	}
	return result
}

// unstormed keeps the models that have not rolled for this game turn's storm.
func (s *State) unstormed(models []*army.Model) []*army.Model {
	return slices.DeleteFunc(slices.Clone(models), func(m *army.Model) bool { return m.Stormed == s.Round })
}

func weatherStorm(p *play, u standing, storms weather.Storms, moving []*army.Model) {
	groups := alike(p.State.unstormed(moving))
	if groups == nil {
		p.Tell(warpStorms, "It has already rolled for the storm in this game turn.")
		return
	}
	f := newFlight(u.Side, storms, p.State.Rulings)
	f.jink, f.jinking = u.jinkSave(), u.jinking()
	for _, group := range groups {
		f.wings = append(f.wings, wing{
			u.describe(group), len(group), battle.BestSave(u.armour(group[0]), u.invulnerable(group[0])),
		})
	}
	result := odds.PlayOnce(p.Table, f.side, stormMeasures, f.brave, buffeted.tally)
	if result.jinked {
		p.State.jink(u.Unit)
	}
	for i, group := range groups {
		for _, m := range group {
			m.Stormed = p.State.Round
		}
		u.hurtEach(p.Table, warpStorms, group, result.lost[i])
	}
	if result.tally()[stormLosses] == 0 {
		p.Tell(warpStorms, "The storm does it no harm.")
	}
	if result.hit && u.swooping() && u.Alive() {
		testGrounding(p, u)
	}
}

func (s *State) jink(u *Unit) {
	u.JinksUntil = s.following(u.Side, battle.Movement)
	u.SnapsUntil = s.snapsUntil(u.Side)
}

func tellJink(t table.Table, save int) {
	t.Tell(jinkClause, "It Jinks: a %s cover save until its next Movement phase, "+
		"and only Snap Shots until its next turn ends.", battle.OrMore(save))
}

func testGrounding(p *play, u standing) {
	const staysUpOn, strength = 3, 9
	test := table.Roll{Key: "grounding", Side: u.Side, Label: "Grounding test", Clause: grounding, Need: staysUpOn}
	if battle.D6.Roll(p.Table, test) >= staysUpOn {
		p.Tell(grounding, "%s stays in the air.", u.Name)
		return
	}
	u.Low = true
	p.Tell(grounding, "%s is grounded: it takes a Strength %d hit, and is now Gliding.", u.Name, strength)
	p.State.strike(p.Table, u, grounding, 1, strength)
}

var jinkAction = battle.UnitAction("jink", "Jink", func(p *play, unit *Unit) error {
	u := p.State.standing(unit)
	switch {
	case p.State.Round == 0:
		return notBegun()
	case u.jinkSave() == 0:
		return fault.New("%s cannot Jink", u.Name).Under(jinkClause)
	}
	p.Title = u.Name + " Jinks"
	p.State.jink(unit)
	tellJink(p.Table, u.jinkSave())
	return nil
}, (*Unit).Present)

var groundAction = battle.UnitAction("ground", "Test for grounding", func(p *play, u *Unit) error {
	switch {
	case p.State.Round == 0:
		return notBegun()
	case !u.swooping():
		return fault.New("%s is not Swooping", u.Name).Under(grounding)
	}
	p.Title = u.Name + " tests for grounding"
	testGrounding(p, p.State.standing(u))
	return nil
}, (*Unit).Present)

var modeField = form.Choice("mode", "Mode")

var modeAction = action{
	Name: "mode", Title: "Change flight mode", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		u := cmp.Or(s.AskUnit(f, func(u *Unit) bool { return u.modes() != nil }), &Unit{})
		mode := modeField.With(form.Named(u.modes()...)...).Ask(f)
		return func(p *play) error {
			if u.Type.Winged() && mode != u.mode() && s.Round > 0 && u.Side == s.Active {
				// Changing back in the same turn takes the change back.
				turn := s.moment(s.Round, u.Side, battle.Movement)
				u.ChangedMode = turn * odds.OneIf(u.ChangedMode != turn)
			}
			u.Low, p.Title = mode == u.modes()[1], fmt.Sprintf("%s is %s", u.Name, mode)
			if effects := s.standing(u).effects(); effects != nil {
				p.Tell(warpWeather, "In this mode it has: %s.", tagTexts(effects))
			}
			return nil
		}
	},
}
