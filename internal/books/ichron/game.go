package ichron

import (
	"cmp"
	"fmt"

	examples "github.com/perils-referee/perils/examples/ichron"
	"github.com/perils-referee/perils/internal/books/ichron/army"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

var rules = &game.Rules[State]{
	Version: 1,
	Setup: []form.Field{
		armyField("army", "Your army"),
		armyField("enemy", "The enemy's army"),
		game.EitherArmy("first", "Who goes first"),
		tableField,
		codeField.Or(""),
	},
	Example: map[string]string{"army": "warband", "enemy": "outriders"},
	Start:   start,
	Title: func(s *State) string {
		return fmt.Sprintf("%s against %s", s.Players[0].Name, s.Players[1].Name)
	},
	Actions: []game.Action[State]{
		nextAction, endTurnAction, moveAction, castAction, modeAction, jinkAction, groundAction, woundAction,
		addUnitAction, typeAction, masteryAction, addPowerAction, correctUnitAction, correctModelAction, correctTurnAction,
	},
	Board:   drawBoard,
	Suggest: suggestPower,
}

var (
	tableField = form.File("table", "Weather table",
		form.Option{ID: "ichron-iii", Label: "Ichron III, Week 6", Example: examples.Weather},
		form.Option{ID: "sundering", Label: "The Sundering (sample)", Example: examples.WeekSeven},
	).Or("ichron-iii")
	codeField = form.Text("code", "Shared code").Explained("Any word or phrase. Every game with the same code gets the same weather, with no roll.")
)

func armyField(name, label string) form.Field {
	return form.File(name, label,
		form.Option{ID: "warband", Label: "Ashen Host (sample)", Example: examples.Warband},
		form.Option{ID: "outriders", Label: "Pale Outriders (sample)", Example: examples.Outriders},
	).Or("").Explained("A 7th-edition BattleScribe roster, or an army file. Leave it out to add units by hand.")
}

func start(from game.Start) (State, error) {
	s := State{Code: from.Args.Text("code"), First: table.SideNamed(from.Args.Text("first")), Phase: Movement, Units: []Unit{}, Weather: []string{}}
	s.Active = s.First
	var err error
	if s.Table, err = weather.Read(from.Args.File("table")); err != nil {
		return s, err
	}
	for i, side := range table.Sides {
		id := side.ID()
		var list army.Army
		if from.Args.Has(id) {
			if list, err = army.Read(from.Args.File(id)); err != nil {
				return s, err
			}
		}
		s.Players[i] = Player{ID: id, Name: cmp.Or(list.Name, fmt.Sprintf("Army %d", i+1))}
		if list.Sample {
			s.Players[i].Name += " (sample)"
		}
		for _, unit := range list.Units {
			s.muster(side, unit)
		}
	}
	if s.Players[0].Name == s.Players[1].Name {
		s.Players[1].Name += " 2"
	}
	return s, nil
}

func unitField(s *State, wanted func(*Unit) bool) form.Field {
	field := form.Choice("unit", "Unit")
	for _, u := range s.where(wanted) {
		field.Options = append(field.Options, form.Option{ID: u.ID, Label: u.Name})
	}
	return field
}

func justUnit(wanted func(*Unit) bool) func(*State, form.Values) []form.Field {
	return func(s *State, _ form.Values) []form.Field { return []form.Field{unitField(s, wanted)} }
}

func anyUnit(*Unit) bool { return true }

func modelsField(s *State, known form.Values, name, label string, models func(*Unit) []*army.Model) form.Field {
	field := form.Choices(name, label).Fold()
	if u := s.unit(known.Text("unit")); u != nil {
		for _, m := range models(u) {
			field.Options = append(field.Options, form.Option{ID: m.ID, Label: u.describe([]*army.Model{m})})
		}
	}
	return field
}

func sideField(s *State, name, label string) form.Field {
	return game.SideField(name, label, s.Players[0].Name, s.Players[1].Name)
}

// actor gives the unit that an action names, if it is this seat's to use.
func actor(p *play) (standing, error) {
	u := p.State.unit(p.Args.Text("unit"))
	return p.State.standing(u, p.Rulings), p.As(u.Side)
}

// actorInPlay also needs the battle to have begun.
func actorInPlay(p *play) (standing, error) {
	if p.State.turn() == 0 {
		return standing{}, fault.New("The first game turn has not begun").Under(warpWeather).Fix("Start it with \"next\"")
	}
	return actor(p)
}
