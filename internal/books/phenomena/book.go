// Package phenomena referees the Warp Phenomena deck of the Death unto Darkness LARP. One game is one character.
//
// The hand lives in the state and every action closes at once, so a Null call or an undo can come at any moment.
package phenomena

import (
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/rulebook"
)

const title = "Death unto Darkness LARP: the Warp Phenomena deck"

// Book is the rulebook.
var Book = &rulebook.Book{
	ID: "phenomena", Title: title, Name: "Warp Phenomena",
	Blurb:     "Play a LARP psyker in the field: tally powers, draw from the deck, and keep track of Will.",
	Clauses:   clauses,
	Rulings:   []rulebook.Ruling{clearIsAnEffect, cardsReturn},
	Questions: []rulebook.Question{sceneQuestion},
	Tools:     []rulebook.Tool{checkTool, templateTool, printTool},
	Event:     event,
	Game: &game.Rules[Character]{
		Setup:   askSetup,
		Example: []form.Value{nameField.Is("Sample psyker"), willField.Is(3), enduranceField.Is(3), disciplineField.Is("Biomancy")},
		Title:   func(c *Character) string { return c.Name },
		Actions: []game.Action[Character]{
			majorAction, minorAction, healAction, usedAction,
			drawAction, redrawAction, comfortAction, keepAction, clearAction,
			spendAction, regainAction, toldAction, nullAction, hurtAction, recoverAction, bloodiedAction,
			orderAction, deckAction, restoreAction, correctAction,
		},
		Board:   show,
		Suggest: suggest,
	},
}

type (
	action = game.Action[Character]
	deed   = game.Deed[Character]
	play   = game.Play[Character]
)

var (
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

var clauses = []rulebook.Clause{
	{
		ID: deckClause, Title: "The deck", Source: title,
		Summary: "A quarter of the cards are clear, half are Phenomena with odd side effects, and a quarter are Perils of the Warp.",
		Readings: []string{
			"A deck may be any multiple of 4 cards. The text lists none, so the built-in cards are samples.",
			"An empty deck is refilled with the cards that were set aside. If there are none, drawing stops.",
			"Cards that are taken back by an undo are the next to be drawn.",
		},
	},
	{
		ID: minorClause, Title: "Minor powers", Source: title,
		Summary:  "A Minor power needs no card, unless its player wants one or the Game Team orders it.",
		Readings: []string{"Such a card joins the same hand at the end of the scene.", "An order covers the powers used while it stands."},
	},
	{
		ID: majorClause, Title: "Major powers", Source: title,
		Summary:  "When a scene ends, draw one card for each Major power used in it.",
		Readings: []string{"The player or the Game Team says when a scene ends.", "No card undoes the power that it was drawn for."},
	},
	{
		ID: redrawClause, Title: "Redrawing", Source: title,
		Summary: "Will buys a new card in place of one drawn, as often as the psyker can pay.",
		Readings: []string{
			"Each redraw costs 1 Will. Any card may be redrawn, Perils too, and is set aside once its replacement is drawn.",
			"Low Will is a matter for roleplay until it reaches 0.",
			"A card that makes its player uncomfortable is swapped for another of its kind, free and with no questions. " +
				"The odds do not change, and that card is not dealt again while another of its kind can be.",
		},
	},
	{
		ID: effectsClause, Title: "Two effects", Source: title,
		Summary: "After any redraws, the psyker keeps two of the effects in the hand, taking Perils before anything else.",
		Readings: []string{
			"With fewer than two effects, keep what there is. With three or more Perils, the player picks two.",
		},
	},
	{
		ID: healingClause, Title: "Biomantic Healing", Source: title,
		Summary:  "A Biomancer's Major power that uses the Biomantic Healing deck takes its risk there, and draws nothing from this one.",
		Readings: []string{"That holds with no Will too, and is then flagged for the Game Team.", "A Biomancer's other Major powers draw as usual."},
	},
	{
		ID: outOfWillClause, Title: "Out of Will", Source: title,
		Summary: "A psyker with no Will must tell the Game Team. Minor powers then draw, and Major powers draw from the Perils alone.",
		Readings: []string{
			"Each power is judged by the Will that the psyker had on using it. A Perils-only card stays so if it is redrawn.",
			"A Minor power draws one card from the whole deck. Cards are still drawn when the scene ends, Perils-only ones first, and two are kept.",
			"A redraw paid for with the last point uses the whole deck, and then the hand stands.",
			"Regaining any Will ends these penalties. The player or the Game Team says when Will comes back.",
		},
	},
	{
		ID: witchbaneClause, Title: "Witchbane", Source: title,
		Summary:  "No psychic defence stops a Null call. It leaves a psyker Bloodied with no Endurance, and is an ordinary shot to anyone else.",
		Readings: []string{"Will and the cards owed are unchanged.", "An ordinary shot costs 1 Endurance."},
	},
	{
		ID: disciplinesClause, Title: "Disciplines", Source: title,
		Summary:  "A psyker knows a single major Discipline. The Astropath trait adds Astropathy to it.",
		Readings: []string{"The text names only Biomancy and Astropathy, so any name is taken for a Discipline, and the others suggested are samples."},
	},
}

// asking makes the form of an action that has one field, whatever the state.
func asking[S, T any](field form.Typed[T], run func(*game.Play[S], T) error) func(*form.Form, *S) game.Deed[S] {
	return func(f *form.Form, _ *S) game.Deed[S] {
		answer := field.Ask(f)
		return func(p *game.Play[S]) error { return run(p, answer) }
	}
}
