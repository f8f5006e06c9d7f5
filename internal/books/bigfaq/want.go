package bigfaq

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

var wantAction = action{
	Name: "want", Title: "Mark the powers that you must have", By: battle.NamedSide,
	Ask: func(f *form.Form, s *State) deed {
		sides := s.SideIn(battle.SideField).Or(s.Active)
		own, options := s.Team(cmp.Or(sides.Peek(f), s.Active))[0], []form.Option(nil)
		for _, u := range s.Of(table.SideNamed(own.ID), (*Unit).isPsyker) {
			for _, power := range u.Psyker.Powers {
				if !slices.Contains(form.IDs(options), power.ID) {
					options = append(options, form.Labelled(power.ID, power.Name))
				}
			}
		}
		marked := battle.Where(own.Wanted, func(id string) bool { return slices.Contains(form.IDs(options), id) })
		wanted := form.Choices("powers", "Powers that you must have", options...).Or(marked).Ask(f)
		sides.Ask(f)
		return func(p *play) error {
			own.Wanted = wanted
			p.Tell("", "The plan now plays first for %s.", words.Count(len(wanted), "power"))
			return nil
		}
	},
}
