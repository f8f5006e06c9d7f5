package battle_test

import (
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// This file is the least that a new wargame needs. In each turn a side has two dice. A unit throws any of them at an
// enemy, and if one shows a 4 or more, deals it D3 wounds.

const dicePerTurn = 2

type skirmish struct {
	battle.State[*battle.Army, *squad]
	Dice int `json:"dice"`
}

func (s *skirmish) TurnChanged(_ table.Table, from battle.Turn) {
	if s.Elapsed() != from.Elapsed() {
		s.Dice = dicePerTurn
	}
}

type bolt struct{ dice, wounds int }

// hurl is the rule, which play, odds and advice all run.
func hurl(t table.Table, pool int) (b bolt) {
	b.dice = t.Choose(table.Choice{Key: "dice", Label: "How many dice?", Least: 1, Most: pool})
	if t.Roll(table.Roll{Key: "test", Label: "Test", Dice: b.dice, Read: table.AtLeast(4)}).Value > 0 {
		b.wounds = battle.D3.Roll(t, table.Roll{Key: "wounds", Label: "Wounds"})
	}
	return b
}

func afterBolt(pool int, b bolt) odds.Step[int] {
	return odds.Step[int]{Next: pool - b.dice, Gain: odds.Tally{b.wounds}, Last: pool == b.dice}
}

func (s *skirmish) cast(t table.Table, by *squad) error {
	if bar := s.barTo(by); bar != nil {
		return bar
	}
	plan := battle.Plan[int]{Now: s.Dice}
	plan.Measures = []odds.Measure{{Name: "wounds", Label: "Wounds"}}
	plan.Step = func(t table.Table, pool int) odds.Step[int] { return afterBolt(pool, hurl(t, pool)) }
	foes := s.Of(by.Side.Other(), (*squad).Alive)
	target, _ := s.Choose(t, table.Choice{Key: "target", Side: by.Side, Label: "At whom?"}, foes)
	target.Hurt(battle.Advance(t, &plan, hurl, afterBolt).wounds)
	s.Dice = plan.Now
	return nil
}

func (s *skirmish) barTo(by *squad) *fault.Error {
	if by.Side != s.Active || !by.Alive() || s.Dice == 0 || s.Of(by.Side.Other(), (*squad).Alive) == nil {
		return fault.New("%s cannot cast now", by.Name)
	}
	return nil
}

var (
	castAction = battle.UnitAction("cast", "Cast", func(p *game.Play[skirmish], by *squad) error {
		return p.State.cast(p.Table, by)
	})
	addAction = game.Action[skirmish]{
		Name: "add-unit", Title: "Add a unit", By: battle.NamedSide,
		Ask: func(f *form.Form, s *skirmish) game.Deed[skirmish] {
			side, name := s.SideIn(battle.SideField).Ask(f), form.Text("name", "Name").Ask(f)
			models := &battle.Model{ID: "models", Count: form.Number("models", "Models", 1, 20).Ask(f), Wounds: 1}
			return func(*game.Play[skirmish]) error {
				s.Enlist(side, newSquad(name, models))
				return nil
			}
		},
	}
	endTurnAction = game.Action[skirmish]{
		Name: "end-turn", Title: "End the turn", By: game.ActiveSide, Run: func(p *game.Play[skirmish]) error {
			battle.PassTo(p.Table, p.State, p.State.Next(battle.Psychic))
			return nil
		},
	}
	correctTurnAction = battle.CorrectTurn(func(f *form.Form, s *skirmish) game.Deed[skirmish] {
		s.EditActive(f, battle.SideField)
		s.EditNames(f)
		return nil
	})
)

func drawSkirmish(s *skirmish) board.Board {
	units := board.Tab{ID: "units", Title: "Units"}
	for _, side := range table.Sides {
		group := board.Group{Title: s.NameOf(side), Side: side}
		group.Buttons = []board.Button{addAction.FormButton("Add a unit", battle.SideField.Is(side.ID()))}
		for _, u := range s.Of(side) {
			cast := castAction.Button("Cast", battle.UnitField.Is(u.ID)).Unless(s.barTo(u))
			card := board.Card{ID: u.ID, Title: u.Name, Buttons: []board.Button{cast}}
			group.Cards = append(group.Cards, battle.AsRow(card, u, "Wounds", board.Button{}))
		}
		units.Groups = append(units.Groups, group)
	}
	return board.Board{
		Headline: s.Versus(), Sides: s.Names(), Tabs: []board.Tab{units},
		Status:  s.Status("Round "+strconv.Itoa(s.Round), []battle.Phase{battle.Psychic}, nil),
		Buttons: []board.Button{s.NextStep(endTurnAction.Button("End the turn"), s.Dice > 0)},
	}
}

var skirmishBook = &rulebook.Book{
	ID: "skirmish", Title: "Skirmish", Clauses: rulebook.ReadClauses(),
	Game: battle.Refereed(&game.Rules[skirmish]{
		Setup: func(f *form.Form) game.Begins[skirmish] {
			turn := battle.FirstTurn(battle.EitherArmy(battle.FirstField).Ask(f), battle.Psychic)
			return func(from game.Start) (*skirmish, error) {
				opened := battle.Open[*battle.Army, *squad](from.Rulings, turn, &battle.Army{}, &battle.Army{})
				return &skirmish{opened, dicePerTurn}, nil
			}
		},
		Title:   (*skirmish).Versus,
		Actions: []game.Action[skirmish]{castAction, addAction, endTurnAction, correctTurnAction},
		Board:   drawSkirmish,
	}),
}
