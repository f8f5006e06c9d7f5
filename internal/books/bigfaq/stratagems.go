package bigfaq

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file is what an army does out of the usual order: Stratagems and Soulburst actions.

const tideCost = 2

func (a *Army) barToSpending(points int) *fault.Error {
	if points > a.CommandPoints {
		return fault.New("It costs %d, with %s left", points, words.Count(a.CommandPoints, "Command Point")).
			Under(stratagems).Fix("Correct the turn if the army has more")
	}
	return nil
}

func (a *Army) barToTide(points int) *fault.Error {
	if a.TideUsed {
		return fault.New("Already used in this battle").Under(tideOfTraitors)
	}
	return a.barToSpending(points)
}

func (a *Army) spend(t table.Table, points int) {
	a.CommandPoints -= points
	t.Tell(stratagems, "%s spends %s, and has %d left.", a.Name, words.Count(points, "Command Point"), a.CommandPoints)
}

var spendAction = action{
	Name: "spend", Title: "Spend Command Points", By: battle.NamedSide,
	Ask: func(f *form.Form, s *State) deed {
		points, stratagem, side := pointsField.Ask(f), stratagemField.Ask(f), s.askSide(f)
		known, psyker := effect.Named(almanac.Powers().Stratagems, stratagem), (*Unit)(nil)
		if known != nil {
			psyker = s.UnitIn(psykerField, s.Of(side, (*Unit).canChannel)).OrNone().Ask(f)
		}
		return func(p *play) error {
			if words.Slug(stratagem) == tideOfTraitors {
				return tide(p, side, points)
			}
			if bar := s.Army(side).barToSpending(points); bar != nil {
				return bar
			}
			p.Title = cmp.Or(stratagem, p.Title)
			s.Army(side).spend(p.Table, points)
			if psyker != nil {
				return s.empower(p.Table, psyker, known[0])
			}
			return nil
		}
	},
}

var (
	pointsField    = form.Number("points", "Command Points", 1, 9).Or(1)
	stratagemField = form.Text("on", "Stratagem").OrNone()
)

// empower uses a Stratagem of the Psychic phase on a psyker.
func (s *State) empower(t table.Table, u *Unit, stratagem effect.Rule) error {
	if slices.Contains(s.Used.Stratagems, stratagem.Name) {
		return fault.New("%s has been used in this phase", stratagem.Name).Under(stratagems)
	}
	s.Used.Stratagems = append(s.Used.Stratagems, stratagem.Name)
	s.Linger(t, powerEffects, u, stratagem, stratagem.Effects)
	return nil
}

// stratagemButtons offer a psyker those of its faction that have not been used.
func (s *State) stratagemButtons(u *Unit) (buttons []board.Button) {
	for _, r := range almanac.Powers().Stratagems {
		if effect.HasAll(u.Keywords.Has, r.Keywords) && !u.Keywords.HasAny(r.Except...) &&
			!slices.Contains(s.Used.Stratagems, r.Name) &&
			s.ArmyOf(u).CommandPoints >= r.Cost {
			button := spendAction.Button(fmt.Sprintf("%s (%d CP)", r.Name, r.Cost),
				pointsField.Is(r.Cost), stratagemField.Is(r.Name), battle.SideField.Is(s.ArmyOf(u).ID),
				psykerField.Is(u.ID))
			button.Confirm = effect.Summary(r.Effects) + " Use " + r.Name + "?"
			buttons = append(buttons, button.In(board.Quiet))
		}
	}
	return buttons
}

var tideAction = action{
	Name: tideOfTraitors, Title: "Tide of Traitors", By: battle.NamedSide,
	Ask: func(f *form.Form, s *State) deed {
		side, points := s.askSide(f), form.Number("points", "Command Points", 0, 9).Or(tideCost).Ask(f)
		return func(p *play) error { return tide(p, side, points) }
	},
}

func tide(p *play, side table.Side, points int) error {
	s, own := p.State, p.State.Army(side)
	if bar := own.barToTide(points); bar != nil {
		return bar.Prefaced("Tide of Traitors cannot be used")
	}
	p.Title, own.TideUsed = "Tide of Traitors", true
	cultists := s.Of(side, func(u *Unit) bool { return u.Present() && u.isA("cultist") })
	question := table.Choice{Key: "cultists", Side: side, Label: "Which Cultists return?"}
	if u, _ := s.Choose(p.Table, question, cultists, battle.UnlistedUnit); u != nil {
		u.Heal()
		p.Tell(tideOfTraitors, "%s is set up again at full strength.", u.Name)
	}
	own.spend(p.Table, points)
	p.Tell(tideOfTraitors, "It cannot be used again in this battle.")
	return nil
}

// soulbursts reports whether the unit is of a kind that makes Soulburst actions, or may be for all that its list says.
func (u *Unit) soulbursts() bool {
	return u.Keywords.Has("Ynnari") && (u.Keywords.HasAny("Infantry", "Biker") || !u.Keywords.HasType()) ||
		u.isA("yncarne")
}

func (s *State) barToSoulburst(u *Unit) *fault.Error {
	switch {
	case !u.soulbursts():
		return fault.New("Not Ynnari Infantry, Ynnari Bikers or the Yncarne").Under(soulburstActions).
			Fix("Correct its keywords if it is")
	case !u.Present():
		return fault.New("Not on the table")
	case slices.Contains(s.Used.Soulbursts, u.ID):
		return fault.New("Already made one this turn").Under(soulburstActions)
	}
	return nil
}

func (s *State) soulburst(t table.Table, u *Unit) {
	s.Used.Soulbursts = append(s.Used.Soulbursts, u.ID)
	if !u.Keywords.HasType() && !u.isA("yncarne") {
		t.Tell(soulburstActions, "The list does not say what kind of unit %s is. It must be Infantry or Bikers.",
			u.Name)
	}
}

var soulburstAction = battle.UnitAction("soulburst", "Make a Soulburst action", func(p *play, u *Unit) error {
	if bar := p.State.barToSoulburst(u); bar != nil {
		return bar.Prefaced("%s cannot make a Soulburst action", u.Name)
	}
	p.Title = u.Name + " makes a Soulburst action"
	p.State.soulburst(p.Table, u)
	p.Tell(wordOfThePhoenix, "Word of the Phoenix cannot give it another this turn.")
	return nil
})
