package psykers

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

var addUnitAction = game.Action[State]{
	Name: "add-unit", Title: "Add a unit",
	Fields: func(s *State, known form.Values) []form.Field {
		side := table.A
		if known.Has("side") {
			side = table.SideNamed(known.Text("side"))
		}
		return append([]form.Field{s.sideField("Army"), form.Text("name", "Name")}, s.profileFields(side, codex.Profile{}, known)...)
	},
	Run: func(p *game.Play[State]) error {
		s, side := p.State, table.SideNamed(p.Args.Text("side"))
		list := s.list(side)
		list.Units = append(list.Units, codex.Unit{Profile: profileOf(p.Args)})
		if err := cmp.Or(p.As(side), list.Check(s.army(side).Codex)); err != nil {
			return err
		}
		entry := list.Units[len(list.Units)-1]
		unit := s.enlist(side, entry)
		unit.Entry = &entry
		p.Title = unit.Name + " joins " + s.army(side).Name
		tellProfile(p.Table, entry.Profile)
		return nil
	},
}

var addMemberAction = game.Action[State]{
	Name: "add-member", Title: "Add crew or another model to a unit",
	Fields: func(s *State, known form.Values) []form.Field {
		fields := []form.Field{s.unitField("unit", "Unit", func(u *Unit) bool { return u.Entry != nil }), form.Text("name", "Name")}
		unit := s.unit(known.Text("unit"))
		if unit == nil {
			return fields
		}
		like := unit.Entry.Profile
		if like.HullPoints != nil {
			like = codex.Profile{Wounds: new(1)}
			fields = append(fields, form.Choice("role", "Role", form.Named(string(codex.Driver), string(codex.Gunner))...).Or(""))
		}
		return append(fields, s.profileFields(unit.Side, like, known)...)
	},
	Run: func(p *game.Play[State]) error {
		s, unit := p.State, p.State.unit(p.Args.Text("unit"))
		member := profileOf(p.Args)
		// Saying so keeps a model without disciplines from taking on its coven's.
		member.Psyker = new(len(member.Disciplines))
		unit.Entry.Members = append(unit.Entry.Members, member)
		list := s.list(unit.Side)
		if err := cmp.Or(p.As(unit.Side), list.Check(s.army(unit.Side).Codex)); err != nil {
			return err
		}
		member = unit.Entry.Profiles()[len(unit.Entry.Members)]
		s.reinforce(unit, member)
		p.Title = member.Name + " joins " + unit.Name
		tellProfile(p.Table, member)
		return nil
	},
}

var removeUnitAction = game.Action[State]{
	Name: "remove-unit", Title: "Take a unit off the list",
	Fields: func(s *State, _ form.Values) []form.Field {
		return []form.Field{s.unitField("unit", "Unit", func(*Unit) bool { return true })}
	},
	Run: func(p *game.Play[State]) error {
		s, unit := p.State, p.State.unit(p.Args.Text("unit"))
		s.setEngaged(unit, nil)
		s.Units = slices.DeleteFunc(s.Units, func(u *Unit) bool { return u == unit })
		p.Title = unit.Name + " leaves the list of " + s.army(unit.Side).Name
		return p.As(unit.Side)
	},
}

// profileFields asks for a kind of model, starting from one that it is like.
func (s *State) profileFields(side table.Side, like codex.Profile, known form.Values) []form.Field {
	book := s.army(side).Codex
	var options []form.Option
	for _, d := range book.Disciplines {
		options = append(options, form.Option{ID: d.ID(), Label: codex.Marked(d.Name, book.Sample)})
	}
	disciplines := form.Choices("disciplines", "Disciplines", options...).Explained("A model with X disciplines is Psyker X. Choose none for any other.")
	var shared []string
	for _, name := range like.Disciplines {
		shared = append(shared, words.Slug(name))
	}
	from := func(field form.Field, number *int) form.Field {
		if number == nil {
			return field
		}
		return field.Or(*number).Explained("")
	}
	fields := []form.Field{
		form.Number("models", "Models", 1, codex.MostModels).Or(1),
		from(form.Number("wounds", "Wounds or hull points", 1, codex.MostWounds).Or(sampleWounds).Explained(sampleHelp), like.Wounds),
		form.YesNo("vehicle", "It is a vehicle"),
		form.Number("leadership", "Leadership", 0, codex.MostLeadership).Or("").Explained("Only for a leader."),
		disciplines.Or(strings.Join(shared, ",")),
	}
	if known.Has("disciplines") {
		fields = append(fields, from(sagacityField, like.Sagacity), from(gritField, like.Grit))
	}
	return append(fields, from(form.Number("invulnerable", "Invulnerable save", 2, 6).Or("").Fold(), like.Invulnerable))
}

func profileOf(args form.Values) codex.Profile {
	given := func(name string) *int {
		if !args.Has(name) {
			return nil
		}
		return new(args.Int(name))
	}
	p := codex.Profile{
		Name: args.Text("name"), Role: codex.Role(args.Text("role")), Wounds: given("wounds"),
		Leadership: given("leadership"), Invulnerable: given("invulnerable"), Disciplines: args.List("disciplines"),
	}
	if args.Int("models") > 1 {
		p.Models = given("models")
	}
	if args.Bool("vehicle") {
		p.Wounds, p.HullPoints = nil, p.Wounds
	}
	if len(p.Disciplines) > 0 {
		p.Psyker, p.Sagacity, p.Grit = new(len(p.Disciplines)), given("sagacity"), given("grit")
	}
	return p
}

func tellProfile(t table.Table, p codex.Profile) {
	if p.IsPsyker() {
		t.Tell("disciplines", "%s is Psyker %d, and knows Smite and %s.", p.Name, *p.Psyker, words.And(p.Disciplines))
	}
}

func (s *State) sideField(label string) form.Field {
	return game.SideField("side", label, s.Armies[0].Name, s.Armies[1].Name)
}

func (s *State) unitField(name, label string, keep func(*Unit) bool) form.Field {
	field := form.Choice(name, label)
	for _, unit := range s.Units {
		if keep(unit) {
			field.Options = append(field.Options, form.Option{ID: unit.ID, Label: unit.Name})
		}
	}
	return field
}
