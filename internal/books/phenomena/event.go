package phenomena

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// Orders is the Game Team's state for an event. Its JSON keys are permanent.
type Orders struct {
	game.Base
	Name       string `json:"name"`
	MinorsDraw bool   `json:"minors_draw"`
	// DeckFile is the deck as the Team gave it, which is how it reaches the players.
	DeckFile textfile.File `json:"deck_file"`
	Deck     deck.Deck     `json:"deck"`
}

var event = &rulebook.Event{
	Title: "The Game Team's board", Player: "character",
	Orders: &game.Rules[Orders]{
		Setup: func(f *form.Form) game.Begins[Orders] {
			orders, file := &Orders{Name: form.Text("name", "The event's name").Or("The event").Ask(f)}, deckField.OrFirst().Ask(f)
			return func(game.Start) (*Orders, error) { return orders, orders.setDeck(file) }
		},
		Title:   func(o *Orders) string { return o.Name },
		Actions: []game.Action[Orders]{teamOrderAction, teamDeckAction},
		Board:   showOrders,
	},
	Summarise: func(player json.RawMessage) (board.Card, error) {
		var c Character
		err := json.Unmarshal(player, &c)
		return c.Summary(), err
	},
	Alarm: func(closing *game.Closing) string {
		if slices.ContainsFunc(closing.Patches, func(p game.Patch) bool { return slices.Equal(p.Path, []string{"ran_out"}) }) {
			return "has run out of Will"
		}
		return ""
	},
	Welcome: func(orders json.RawMessage) (form.Input, error) {
		var o Orders
		err := json.Unmarshal(orders, &o)
		return o.deckInput(), err
	},
	Follow: follow,
}

func (o *Orders) setDeck(file textfile.File) (err error) {
	o.DeckFile = file
	o.Deck, err = deck.Read(file)
	return err
}

func (o *Orders) deckInput() form.Input {
	return form.Input{Files: map[string]textfile.File{deckField.Name: o.DeckFile}}
}

func follow(orders, player json.RawMessage) (moves []game.Move, err error) {
	var o Orders
	var c Character
	err = errors.Join(json.Unmarshal(orders, &o), json.Unmarshal(player, &c))
	if c.MinorsDraw != o.MinorsDraw {
		input := form.Given(minorsDrawField.Is(o.MinorsDraw))
		moves = append(moves, game.Move{Kind: game.Begin, Action: orderAction.Name, Input: &input})
	}
	if !game.Same(c.Deck, o.Deck) {
		moves = append(moves, game.Move{Kind: game.Begin, Action: deckAction.Name, Input: new(o.deckInput())})
	}
	return moves, err
}

var teamOrderAction = game.Action[Orders]{
	Name: orderAction.Name, Title: "Order Minor powers to draw",
	Ask: asking(minorsDrawField, func(p *game.Play[Orders], draw bool) error {
		if p.State.MinorsDraw = draw; !draw {
			p.Title = "Lift the order"
		}
		p.Tell(minorClause, "Each phone takes this up when it next reaches the server.")
		return nil
	}),
}

var teamDeckAction = game.Action[Orders]{
	Name: deckAction.Name, Title: "Change the event's deck",
	Ask: asking(deckField, func(p *game.Play[Orders], file textfile.File) error {
		if err := p.State.setDeck(file); err != nil {
			return err
		}
		p.Tell(deckClause, "The deck is now %s: %s. A player who holds a hand gets it after choosing.", p.State.Deck.Name, p.State.Deck.Counts())
		return nil
	}),
}

func showOrders(o *Orders) board.Board {
	minors, order := board.Stat{Label: "Minor powers", Value: "No draw"}, "Order Minor draws"
	if o.MinorsDraw {
		minors.Value, minors.Tone, order = "Must draw", board.Warp, "Lift the order"
	}
	return board.Board{
		Headline: o.Name,
		Stats:    []board.Stat{minors, {Label: "Deck", Value: o.Deck.Name, Note: o.Deck.Counts().String()}},
		Buttons: []board.Button{
			teamOrderAction.Button(order, minorsDrawField.Is(!o.MinorsDraw)),
			teamDeckAction.QuietButton("Change the deck"),
		},
	}
}
