// Package phenomena referees the Warp Phenomena deck of the Death unto Darkness LARP. One game is one character.
//
// The hand lives in the state, so an undo can come at any moment. So can a Null call, which interrupts a paper draw.
package phenomena

import (
	_ "embed"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/rulebook"
)

const title = "Death unto Darkness LARP: the Warp Phenomena deck"

var Book = &rulebook.Book{
	ID: "phenomena", Title: title, Name: "Warp Phenomena",
	Blurb:     "Play a LARP psyker in the field: tally powers, draw from the deck, and keep track of Will.",
	Clauses:   rulebook.ReadClauses(clauses),
	Rulings:   rulings,
	Questions: []rulebook.Question{sceneQuestion},
	Tools:     []rulebook.Tool{checkTool, templateTool, printTool},
	Event:     event,
	Game: &game.Rules[Character]{
		Setup: askSetup,
		Example: []form.Value{
			nameField.Is("Sample psyker"), willField.Is(3), enduranceField.Is(3), disciplineField.Is("Biomancy"),
		},
		Title: func(c *Character) string { return c.Name }, TitleKey: "name",
		InForce: func(c *Character) game.Rulings { return c.Switches.rulings() },
		Actions: []game.Action[Character]{
			majorAction, minorAction, healAction, usedAction,
			drawAction, redrawAction, comfortAction, keepAction, clearAction,
			spendAction, regainAction, toldAction, nullAction, hurtAction, recoverAction, bloodiedAction,
			orderAction, deckAction, restoreAction, correctAction, rulingsAction,
			roteAction, drawFromAction, takeAction, swapAction, countAction, addCounterAction, removeCounterAction,
		},
		Board:     show,
		Suggest:   suggest,
		Revisions: revisions,
	},
}

type (
	action = game.Action[Character]
	deed   = game.Deed[Character]
	play   = game.Play[Character]
)

var (
	rulings = []rulebook.Ruling{clearIsAnEffect, cardsReturn}

	clearIsAnEffect = rulebook.Ruling{
		Name: "clear-card-is-an-effect", Clause: effectsClause, Values: []string{"no", "yes"},
		Question: "May a clear card be kept in place of a Phenomenon?",
		Why:      "The psyker picks effects, and a clear card has none.",
	}
	cardsReturn = rulebook.Ruling{
		Name: "cards-return", Clause: deckClause, Values: []string{"after-scene", "at-once", "when-empty"},
		Question: "When does a drawn card go back into the deck?",
		Why:      "A hand of paper cards is out of the deck, and a shuffle afterwards gives every scene the same mix.",
	}
)

const (
	deckClause        = "deck"
	minorClause       = "minor-powers"
	majorClause       = "major-powers"
	redrawClause      = "redraw"
	effectsClause     = "two-effects"
	healingClause     = "biomantic-healing"
	outOfWillClause   = "out-of-will"
	witchbaneClause   = "witchbane"
	disciplinesClause = "disciplines"
)

//go:embed clauses.yaml
var clauses string

// asking makes an action that has one field, whatever the state.
func asking[S, T any](name, title string, field form.Typed[T], run func(*game.Play[S], T) error) game.Action[S] {
	return game.Action[S]{Name: name, Title: title, Ask: func(f *form.Form, _ *S) game.Deed[S] {
		answer := field.Ask(f)
		return func(p *game.Play[S]) error { return run(p, answer) }
	}}
}
