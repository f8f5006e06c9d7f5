// Package mystic plays Warhammer Fantasy armies in 5th-edition 40k under the Mystic Worlds rules.
//
// Package convert makes the datasheets, force fields them, and fight and magic hold the rules of the table.
// This package keeps the turn, and offers it all as a game and as odds questions.
package mystic

import (
	"slices"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/rulebook"
)

// Book is the Mystic Worlds rulebook.
var Book = &rulebook.Book{
	ID: "mystic", Title: convert.Source, Name: "Mystic Worlds",
	Blurb:     "Convert a Warhammer Fantasy army to 40k, print it, and play its magic, shooting and close combat.",
	Clauses:   slices.Concat(convert.Clauses, clauses, coreClauses),
	Rulings:   convert.Rulings,
	Questions: []rulebook.Question{castQuestion, volleyQuestion, duelQuestion, shootQuestion},
	Game: &game.Rules[State]{
		Version: 1,
		Setup:   setup,
		Example: map[string]string{"army": "warband", "enemy": "strike-force"},
		Start:   start,
		Title:   func(s *State) string { return s.Armies[0] + " against " + s.Armies[1] },
		Actions: []action{
			nextAction, castAction, endMagicAction, shootAction, chargeAction, fightAction,
			regroupAction, arriveAction, joinAction, wieldAction, moraleAction,
			enchantAction, correctAction, profileAction, turnAction, addAction, typeInAction,
		},
		Board: drawBoard,
	},
}

type (
	action = game.Action[State]
	play   = game.Play[State]
)
