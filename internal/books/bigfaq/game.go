package bigfaq

import (
	"cmp"
	"fmt"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
)

var rules = &game.Rules[State]{
	Version: 1,
	Setup: []form.Field{
		listField("army", "Your army list").Or("").Explained("Leave it out to add psykers by hand."),
		listField("enemy", "The enemy's list").Or("").Explained("Only needed to track their Denies and wounds."),
	},
	Example: map[string]string{"army": "sorcerers", "enemy": "wardens"},
	Start:   start,
	Title: func(s *State) string {
		if len(s.army(table.B).Units) == 0 {
			return s.army(table.A).Name
		}
		return s.army(table.A).Name + " against " + s.army(table.B).Name
	},
	Actions: []action{
		castAction, denyAction, endTurnAction, addPowerAction, forgetPowerAction,
		deployAction, arriveAction, disembarkAction, targetAction, damageAction, spendAction, tideAction, soulburstAction,
		addPsykerAction, loadAction, correctAction, correctTurnAction,
	},
	Board:    drawBoard,
	Remember: remember,
	Suggest:  suggestCaster,
}

// battleForgedPoints are the Command Points of a side until its list says more.
const battleForgedPoints = 3

func newState() *State {
	return &State{
		Armies: []*Army{
			{ID: table.A.ID(), Name: "Your army", CommandPoints: battleForgedPoints, Units: []*Unit{}},
			{ID: table.B.ID(), Name: "The enemy", CommandPoints: battleForgedPoints, Units: []*Unit{}},
		},
		First: table.A, Turn: Turn{Round: 1, Side: table.A}, Memory: map[string]Memory{},
	}
}

func start(from game.Start) (State, error) {
	s := newState()
	s.recall(from.Notes)
	for _, side := range table.Sides {
		if from.Args.Has(side.ID()) {
			if err := s.load(side, from.Args.File(side.ID()), from.Rulings); err != nil {
				return State{}, err
			}
		}
	}
	return *s, nil
}

func sideField(s *State, name, label string) form.Field {
	return game.SideField(name, label, s.Armies[0].Name, s.Armies[1].Name)
}

var endTurnAction = action{
	Name: "end-turn", Title: "End the turn",
	Run: func(p *play) error {
		s := p.State
		if err := p.As(s.Turn.Side); err != nil {
			return err
		}
		s.Turn = Turn{Round: s.Turn.Round, Side: s.Turn.Side.Other()}
		if s.Turn.Side == s.First {
			s.Turn.Round++
		}
		p.Title = s.headline()
		s.forfeitReserves(p.Table)
		return nil
	},
}

func (s *State) headline() string {
	return fmt.Sprintf("Round %d: %s", s.Turn.Round, cmp.Or(s.army(s.Turn.Side).Name, "Unnamed army"))
}
