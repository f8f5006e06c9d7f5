package psykers

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// This file builds an army during a game.

var (
	nameField      = form.Text("name", "Name")
	attacksField   = form.Number("attacks", "Attacks", 0, codex.MostStat).Fold()
	toughnessField = form.Number("toughness", "Toughness", 1, codex.MostStat).Fold()
	saveField      = form.Number("save", "Armour save", 2, 6).Fold()
)

var addUnitAction = action{
	Name: "add-unit", Title: "Add a unit", By: battle.NamedSide,
	Ask: func(f *form.Form, s *State) deed {
		side := cmp.Or(s.SideIn(battle.SideField.Titled("Army")).Ask(f), table.A)
		profile := s.askProfile(f, side, codex.Profile{Name: nameField.Ask(f)})
		return func(p *play) error {
			list := s.list(side)
			list.Units = append(list.Units, codex.Unit{Profile: profile})
			if err := list.Check(s.Army(side).Codex); err != nil {
				return err
			}
			entry := list.Units[len(list.Units)-1]
			unit := s.enlist(side, entry)
			unit.Entry, p.Title = &entry, unit.Name+" joins "+s.NameOf(side)
			tellProfile(p.Table, entry.Profile)
			return nil
		}
	},
}

var addMemberAction = action{
	Name: "add-member", Title: "Add crew or another model to a unit", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		unit, name := s.AskUnit(f, func(u *Unit) bool { return u.Entry != nil }), nameField.Ask(f)
		if unit == nil {
			return nil
		}
		like := unit.Entry.Profile
		if like.HullPoints != nil {
			role := form.As[codex.Role](form.Choice("role", "Role", form.Named(codex.Driver, codex.Gunner)...))
			like = codex.Profile{Wounds: new(1), Role: role.OrNone().Ask(f)}
		}
		like.Name = name
		member := s.askProfile(f, unit.Side, like)
		return func(p *play) error {
			// Saying so keeps a model without disciplines from taking on its coven's.
			member.Psyker = new(len(member.Disciplines))
			unit.Entry.Members = append(unit.Entry.Members, member)
			list := s.list(unit.Side)
			if err := list.Check(s.Army(unit.Side).Codex); err != nil {
				return err
			}
			member = unit.Entry.Profiles()[len(unit.Entry.Members)]
			s.reinforce(unit, member)
			p.Title = member.Name + " joins " + unit.Name
			tellProfile(p.Table, member)
			return nil
		}
	},
}

var removeUnitAction = battle.UnitAction("remove-unit", "Take a unit off the list", func(p *play, unit *Unit) error {
	s := p.State
	s.setEngaged(unit, nil)
	s.Units = slices.DeleteFunc(s.Units, func(u *Unit) bool { return u == unit })
	p.Title = unit.Name + " leaves the list of " + s.NameOf(unit.Side)
	return nil
})

// askProfile asks for a kind of model, starting from one that it is like and that has its name and role.
func (s *State) askProfile(f *form.Form, side table.Side, like codex.Profile) codex.Profile {
	or := func(field form.Typed[int], number *int) form.Typed[int] {
		if number == nil {
			return field
		}
		return field.Or(*number).Explained("")
	}
	p := codex.Profile{Name: like.Name, Role: like.Role}
	if models := form.Number("models", "Models", 1, codex.MostModels).Or(1).Ask(f); models > 1 {
		p.Models = &models
	}
	p.Wounds = new(or(woundsField.Titled("Wounds or hull points"), like.Wounds).Ask(f))
	if form.YesNo("vehicle", "It is a vehicle").Ask(f) {
		p.Wounds, p.HullPoints = nil, p.Wounds
	}
	p.Leadership = leadershipField.Explained("Only for a leader.").Maybe(f)

	book := s.Army(side).Codex
	var shared []string
	for _, name := range like.Disciplines {
		shared = append(shared, words.Slug(name))
	}
	p.Disciplines = form.Choices("disciplines", "Disciplines",
		form.Options(book.Disciplines, func(d codex.Discipline) form.Option {
			return form.Labelled(d.ID(), words.Marked(d.Name, book.Sample))
		})...).Explained("A model with X disciplines is Psyker X. Choose none for any other.").Or(shared).Ask(f)
	if len(p.Disciplines) > 0 {
		p.Psyker = new(len(p.Disciplines))
		p.Sagacity, p.Grit = new(or(sagacityField, like.Sagacity).Ask(f)), new(or(gritField, like.Grit).Ask(f))
	}
	p.Invulnerable = or(form.Number("invulnerable", "Invulnerable save", 2, 6), like.Invulnerable).Fold().Maybe(f)
	if len(p.Disciplines) == 0 {
		p.Grit = or(form.Number("grit", "Grit", 0, codex.MostStat), like.Grit).Fold().Maybe(f)
	}
	p.Attacks = or(attacksField, like.Attacks).Maybe(f)
	p.Toughness, p.Save = or(toughnessField, like.Toughness).Maybe(f), or(saveField, like.Save).Maybe(f)
	return p
}

func tellProfile(t table.Table, p codex.Profile) {
	if p.IsPsyker() {
		t.Tell("disciplines", "%s is Psyker %d, and knows Smite and %s.", p.Name, *p.Psyker, words.And(p.Disciplines))
	}
}
