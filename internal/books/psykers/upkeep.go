package psykers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

var endTurnAction = game.Action[State]{
	Name: "end-turn", Title: "End the turn",
	Run: func(p *game.Play[State]) error {
		s := p.State
		if err := p.As(s.active()); err != nil {
			return err
		}
		p.Title = s.army(s.active()).Name + ": turn over"
		s.beginTurn(p.Table, s.Turn+1)
		return nil
	},
}

func (s *State) beginTurn(t table.Table, turn int) {
	s.Turn = turn
	for _, f := range s.figures(everyone) {
		f.unit.Attempted = false
		f.Effects = slices.DeleteFunc(f.Effects, func(e Effect) bool {
			over := e.Ends != 0 && e.Ends <= turn
			if over && f.alive() {
				t.Tell("disciplines", "%s ends on %s.", e.Name, f.Name)
			}
			return over
		})
	}
}

var engageAction = game.Action[State]{
	Name: "engage", Title: "Say what a unit is fighting",
	Fields: func(s *State, known form.Values) []form.Field {
		with := form.Choices("with", "Engaged with").Explained("Choose none if it is free.")
		if unit := s.unit(known.Text("unit")); unit != nil {
			foes := s.unitField("", "", func(u *Unit) bool { return u.Side != unit.Side && u.alive() })
			with.Options = append(with.Options, foes.Options...)
			with.Options = append(with.Options, form.Option{ID: unlisted, Label: "An enemy that is not listed"})
			with = with.Or(strings.Join(unit.Engaged, ","))
		}
		return []form.Field{s.unitField("unit", "Unit", (*Unit).alive), with}
	},
	Run: func(p *game.Play[State]) error {
		s, unit := p.State, p.State.unit(p.Args.Text("unit"))
		s.setEngaged(unit, p.Args.List("with"))
		if p.Title = unit.Name + " is not engaged"; len(unit.Engaged) > 0 {
			p.Title = unit.Name + " is engaged with " + s.foes(unit)
			p.Tell("tunnel-vision", "The psykers in this fight see only the enemies that they are engaged with.")
		}
		return p.As(unit.Side)
	},
}

// modelFields asks for a model. A button on a unit's card narrows the choice to that unit.
func (s *State) modelFields(known form.Values, keep func(figure) bool, rest func(figure) []form.Field) []form.Field {
	model := form.Choice("model", "Model", s.anyModel(keep)...)
	if unit := s.unit(known.Text("unit")); unit != nil {
		model.Options = modelOptions(unit.figures(keep))
		if first := unit.figures(func(f figure) bool { return keep(f) && f.alive() }); first != nil {
			model = model.Or(first[0].ID)
		} else if len(model.Options) > 0 {
			model = model.Or(model.Options[0].ID)
		}
	}
	fields := []form.Field{model}
	if f := s.figure(known.Text("model")); f.Model != nil {
		fields = append(fields, rest(f)...)
	}
	return append(fields, s.unitField("unit", "Unit", func(*Unit) bool { return true }).Or("").Fold())
}

var woundAction = game.Action[State]{
	Name: "wound", Title: "Take wounds from shooting or a fight",
	Fields: func(s *State, known form.Values) []form.Field {
		return s.modelFields(known, everyone, func(f figure) []form.Field {
			fields := []form.Field{form.Number("wounds", "Wounds or hull points", 1, codex.MostWounds).Or(1)}
			if f.Invulnerable > 0 {
				fields = append(fields, form.YesNo("save", fmt.Sprintf("Roll its %d+ invulnerable save", f.Invulnerable)).Or(true))
			}
			return fields
		})
	},
	Run: func(p *game.Play[State]) error {
		f, amount := p.State.figure(p.Args.Text("model")), p.Args.Int("wounds")
		if err := cmp.Or(p.As(f.unit.Side), f.gone()); err != nil {
			return err
		}
		p.Title = f.Name + " is hit"
		if p.Args.Bool("save") {
			amount -= p.Roll(table.Roll{Key: "save", Side: f.unit.Side, Label: "Invulnerable saves", Clause: "perils", Dice: amount, Read: table.AtLeast(f.Invulnerable)}).Value
		}
		if amount == 0 {
			p.Tell("", "Every wound is saved.")
		} else {
			p.State.harm(p.Table, "", f, amount)
		}
		return nil
	},
}

var leadershipAction = game.Action[State]{
	Name: "leadership", Title: "Gain or spend leadership",
	Fields: func(s *State, known form.Values) []form.Field {
		return s.modelFields(known, func(f figure) bool { return f.Leader }, func(figure) []form.Field {
			return []form.Field{form.Number("change", "Change", -codex.MostLeadership, codex.MostLeadership).Or(1).Explained("Use a minus sign for what it spends.")}
		})
	},
	Run: func(p *game.Play[State]) error {
		f, change := p.State.figure(p.Args.Text("model")), p.Args.Int("change")
		if next := f.Leadership + change; next < 0 || next > codex.MostLeadership {
			return fault.New("%s has %d leadership, and cannot have %d", f.Name, f.Leadership, next).Fix("Keep it from 0 to %d", codex.MostLeadership)
		}
		f.Leadership += change
		p.Title = fmt.Sprintf("%s has %d leadership (%+d)", f.Name, f.Leadership, change)
		return cmp.Or(p.As(f.unit.Side), f.gone())
	},
}

var correctAction = game.Action[State]{
	Name: "correct", Title: "Correct a model",
	Fields: func(s *State, known form.Values) []form.Field {
		return s.modelFields(known, everyone, s.correctionFields)
	},
	Run: func(p *game.Play[State]) error {
		f, args := p.State.figure(p.Args.Text("model")), p.Args
		p.Title = "Correct " + f.Name
		number := func(name, label string, value *int) {
			if args.Has(name) {
				game.Correct(p.Table, label, value, args.Int(name))
			}
		}
		if args.Int("invulnerable") == 1 {
			return fault.New("An invulnerable save cannot be 1+").Fix("Give 2 to 6, or 0 for none")
		}
		number("wounds", "Wounds left", &f.Wounds)
		number("full-wounds", "Full wounds", &f.FullWounds)
		if f.Wounds > f.FullWounds {
			return fault.New("%s cannot have %d left of %d", f.Name, f.Wounds, f.FullWounds).Fix("Raise its full wounds too")
		}
		number("leadership", "Leadership", &f.Leadership)
		number("sagacity", "Sagacity", &f.Sagacity)
		number("grit", "Grit", &f.Grit)
		number("invulnerable", "Invulnerable save", &f.Invulnerable)
		if f.Psyker {
			game.Correct(p.Table, "Has made its attempt", &f.unit.Attempted, args.Bool("attempted"))
			game.Correct(p.Table, "Forgotten powers", new(strings.Join(f.Forgotten, ", ")), strings.Join(args.List("forgotten"), ", "))
			f.Forgotten = args.List("forgotten")
		}
		f.Effects = slices.DeleteFunc(f.Effects, func(e Effect) bool {
			lasts := true
			game.Correct(p.Table, e.Name+" still lasts", &lasts, slices.Contains(args.List("effects"), e.ID))
			return !lasts
		})
		p.State.settle(f.unit)
		return p.As(f.unit.Side)
	},
}

func (s *State) correctionFields(f figure) []form.Field {
	fields := []form.Field{form.Number("wounds", "Wounds or hull points left", 0, codex.MostWounds).Or(f.Wounds)}
	if f.Leader {
		fields = append(fields, form.Number("leadership", "Leadership", 0, codex.MostLeadership).Or(f.Leadership))
	}
	if f.Psyker {
		forgotten := form.Choices("forgotten", "Forgotten powers").Or(strings.Join(f.Forgotten, ",")).Fold()
		for _, power := range s.powers(f.unit) {
			forgotten.Options = append(forgotten.Options, form.Option{ID: power.ID(), Label: power.Name})
		}
		fields = append(fields,
			form.Number("sagacity", "Sagacity, before bonuses", 0, codex.MostStat).Or(f.Sagacity),
			form.Number("grit", "Grit, before bonuses", 0, codex.MostStat).Or(f.Grit),
			form.YesNo("attempted", "It has made its attempt this turn").Or(f.unit.Attempted), forgotten)
	}
	if len(f.Effects) > 0 {
		effects, ids := form.Choices("effects", "Effects that still last"), []string{}
		for _, e := range f.Effects {
			effects.Options, ids = append(effects.Options, form.Option{ID: e.ID, Label: e.Name}), append(ids, e.ID)
		}
		fields = append(fields, effects.Or(strings.Join(ids, ",")))
	}
	return append(fields,
		form.Number("full-wounds", "Full wounds or hull points", 1, codex.MostWounds).Or(f.FullWounds).Fold(),
		form.Number("invulnerable", "Invulnerable save", 0, 6).Or(f.Invulnerable).Explained("0 for none.").Fold())
}

var correctTurnAction = game.Action[State]{
	Name: "correct-turn", Title: "Correct the turn",
	Fields: func(s *State, _ form.Values) []form.Field {
		return []form.Field{form.Number("round", "Round", 1, 999).Or(s.round()), s.sideField("Whose turn").Or(s.active().ID())}
	},
	Run: func(p *game.Play[State]) error {
		s := p.State
		turn := 2 * (p.Args.Int("round") - 1)
		if table.SideNamed(p.Args.Text("side")) != s.First {
			turn++
		}
		if turn != s.Turn {
			game.Correct(p.Table, "The turn", new(s.turnName(s.Turn)), s.turnName(turn))
			s.beginTurn(p.Table, turn)
		}
		return nil
	},
}
