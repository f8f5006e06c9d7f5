package bigfaq

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// disciplines names those that a psyker may pick from: the ones that its profile names, or else its faction's.
func (u *Unit) disciplines() (names []string) {
	all, knows := almanac.Powers().Disciplines, words.Key(u.Psyker.Knows)
	has := func(keyword string) bool { return u.Keywords.Has(keyword) || u.isA(words.Key(keyword)) }
	open := battle.Where(all, func(d effect.Discipline) bool { return strings.Contains(knows, words.Key(d.Name)) })
	if open == nil {
		open = battle.Where(all, func(d effect.Discipline) bool { return effect.HasAll(has, d.Keywords) })
	}
	for _, d := range open {
		names = append(names, d.Name)
	}
	return slices.Compact(names)
}

// pickable lists the powers of a psyker's disciplines.
func (s *State) pickable(u *Unit) []effect.Rule {
	if u == nil {
		return nil
	}
	own := u.disciplines()
	return battle.Where(almanac.Powers().Powers, func(r effect.Rule) bool { return slices.Contains(own, r.Discipline) })
}

// unpicked lists those that it does not know yet.
func (s *State) unpicked(u *Unit) []effect.Rule {
	return battle.Where(s.pickable(u), func(r effect.Rule) bool {
		return !slices.ContainsFunc(u.Psyker.Powers, func(known Power) bool { return known.ID == words.Slug(r.Name) })
	})
}

var pickPowersAction = action{
	Name: "pick-powers", Title: "Pick powers from its disciplines", By: game.OwnerOf(psykerField),
	Ask: func(f *form.Form, s *State) deed {
		u := s.askPsyker(f)
		if u == nil {
			return nil
		}
		open := s.unpicked(u)
		picked := form.Choices("powers", "Powers", form.Options(open, func(r effect.Rule) form.Option {
			return form.Labelled(words.Slug(r.Name), fmt.Sprintf("%s (%d)", r.Name, r.Cost))
		})...).Explained(u.Psyker.Knows).Ask(f)
		return func(p *play) error {
			if len(picked) == 0 {
				return fault.New("No power is picked").Fix("Pick one, or add a power by its name")
			}
			for _, id := range picked {
				r := battle.First(open, func(r effect.Rule) bool { return words.Slug(r.Name) == id })
				s.give(u, Power{ID: id, Name: r.Name, Charge: r.Cost})
				p.Tell(powerEffects, "%s, warp charge %d. %s", r.Name, r.Cost, effect.Summary(r.Effects))
			}
			p.Title = u.Name + " picks " + words.Count(len(picked), "power")
			return nil
		}
	},
}
