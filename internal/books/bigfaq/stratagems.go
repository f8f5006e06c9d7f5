package bigfaq

import (
	"slices"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file is what an army does out of the usual order: Stratagems and Soulburst actions.

const tideCost = 2

func (a *Army) barToSpending(points int) *fault.Error {
	if points > a.CommandPoints {
		return fault.New("It costs %d, with %s left", points, words.Count(a.CommandPoints, "Command Point")).Under(stratagems).Fix("Correct the turn if the army has more")
	}
	return nil
}

func (a *Army) barToTide(points int) *fault.Error {
	if a.TideUsed {
		return fault.New("Already used in this battle").Under(tideOfTraitors)
	}
	return a.barToSpending(points)
}

func spend(p *play, own *Army, points int) {
	own.CommandPoints -= points
	p.Tell(stratagems, "%s spends %s, and has %d left.", own.Name, words.Count(points, "Command Point"), own.CommandPoints)
}

var spendAction = action{
	Name: "spend", Title: "Spend Command Points",
	Fields: func(s *State, _ form.Values) []form.Field {
		return []form.Field{
			form.Number("points", "Command Points", 1, 9).Or(1),
			form.Text("on", "Stratagem").Or(""),
			sideField(s, "side", "Side").Or(s.Turn.Side.ID()),
		}
	},
	Run: func(p *play) error {
		side, points := table.SideNamed(p.Args.Text("side")), p.Args.Int("points")
		own := p.State.army(side)
		if err := p.As(side); err != nil {
			return err
		}
		if words.Slug(p.Args.Text("on")) == tideOfTraitors {
			return tide(p, side, points)
		}
		if bar := own.barToSpending(points); bar != nil {
			return bar
		}
		if p.Args.Has("on") {
			p.Title = p.Args.Text("on")
		}
		spend(p, own, points)
		return nil
	},
}

var tideAction = action{
	Name: tideOfTraitors, Title: "Tide of Traitors",
	Fields: func(s *State, _ form.Values) []form.Field {
		return []form.Field{sideField(s, "side", "Side").Or(s.Turn.Side.ID()), form.Number("points", "Command Points", 0, 9).Or(tideCost)}
	},
	Run: func(p *play) error {
		side := table.SideNamed(p.Args.Text("side"))
		if err := p.As(side); err != nil {
			return err
		}
		return tide(p, side, p.Args.Int("points"))
	},
}

func tide(p *play, side table.Side, points int) error {
	own := p.State.army(side)
	if bar := own.barToTide(points); bar != nil {
		bar.Message = "Tide of Traitors cannot be used. " + bar.Message
		return bar
	}
	p.Title, own.TideUsed = "Tide of Traitors", true
	cultists := where(own.Units, func(u *Unit) bool { return u.present() && u.isA("cultist") })
	if u, _ := chooseUnit(p.Table, table.Choice{Key: "cultists", Side: side, Label: "Which Cultists return?"}, cultists, unlistedUnit); u != nil {
		u.Lost = 0
		p.Tell(tideOfTraitors, "%s is set up again at full strength.", u.Name)
	}
	spend(p, own, points)
	p.Tell(tideOfTraitors, "It cannot be used again in this battle.")
	return nil
}

// soulbursts reports whether the unit is of a kind that makes Soulburst actions, or may be for all that its list says.
func (u *Unit) soulbursts() bool {
	return u.Keywords.Has("Ynnari") && (u.Keywords.HasAny("Infantry", "Biker") || !u.Keywords.HasType()) || u.isA("yncarne")
}

func (s *State) barToSoulburst(u *Unit) *fault.Error {
	switch {
	case !u.soulbursts():
		return fault.New("Not Ynnari Infantry, Ynnari Bikers or the Yncarne").Under(soulburstActions).Fix("Correct its keywords if it is")
	case !u.present():
		return fault.New("Not on the table")
	case slices.Contains(s.Turn.Soulbursts, u.ID):
		return fault.New("Already made one this turn").Under(soulburstActions)
	}
	return nil
}

func soulburst(p *play, u *Unit) {
	p.State.Turn.Soulbursts = append(p.State.Turn.Soulbursts, u.ID)
	if !u.Keywords.HasType() && !u.isA("yncarne") {
		p.Tell(soulburstActions, "The list does not say what kind of unit %s is. It must be Infantry or Bikers.", u.Name)
	}
}

var soulburstAction = action{
	Name: "soulburst", Title: "Make a Soulburst action",
	Fields: func(s *State, _ form.Values) []form.Field { return []form.Field{unitField("unit", "Unit", s.units())} },
	Run: func(p *play) error {
		s, u := p.State, p.State.unit(p.Args.Text("unit"))
		if bar := s.barToSoulburst(u); bar != nil {
			bar.Message = u.Name + " cannot make a Soulburst action. " + bar.Message
			return bar
		}
		p.Title = u.Name + " makes a Soulburst action"
		soulburst(p, u)
		p.Tell(wordOfThePhoenix, "Word of the Phoenix cannot give it another this turn.")
		return p.As(u.Side)
	},
}
