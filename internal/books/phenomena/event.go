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
	"github.com/perils-referee/perils/internal/fault"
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
			orders := &Orders{Name: form.Text("name", "The event's name").Or("The event").Ask(f)}
			file := deckField.OrFirst().Ask(f)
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
		ranOut := func(p game.Patch) bool { return slices.Equal(p.Path, []string{"ran_out"}) }
		if slices.ContainsFunc(closing.Patches, ranOut) {
			return "has run out of Will"
		}
		return ""
	},
	Welcome: func(orders json.RawMessage) (form.Input, error) {
		var o Orders
		err := json.Unmarshal(orders, &o)
		return *deckInput(o.DeckFile), err
	},
	Follow: follow,
}

func (o *Orders) setDeck(file textfile.File) (err error) {
	o.DeckFile = file
	o.Deck, err = deck.Read(file)
	return err
}

func deckInput(file textfile.File) *form.Input {
	return &form.Input{Files: map[string]textfile.File{deckField.Name: file}}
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
		moves = append(moves, game.Move{Kind: game.Begin, Action: deckAction.Name, Input: deckInput(o.DeckFile)})
	}
	return moves, err
}

var teamOrderAction = asking(orderAction.Name, "Order Minor powers to draw", minorsDrawField,
	func(p *game.Play[Orders], draw bool) error {
		if p.State.MinorsDraw = draw; !draw {
			p.Title = "Lift the order"
		}
		p.Tell(minorClause, "Each phone takes this up when it next reaches the server.")
		return nil
	})

var teamDeckAction = asking(deckAction.Name, "Change the event's deck", deckField,
	func(p *game.Play[Orders], file textfile.File) error {
		if err := p.State.setDeck(file); err != nil {
			return err
		}
		p.Tell(deckClause, "The deck is now %s: %s. A player who holds a hand gets it after choosing.",
			p.State.Deck.Name, p.State.Deck.Counts())
		return nil
	})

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

var minorsDrawField = form.YesNo("minors-draw", "Minor powers must draw").Or(true)

// A character carries out the Game Team's orders by orderAction and deckAction.
var orderAction = asking("order", "The Game Team's order", minorsDrawField, func(p *play, draw bool) error {
	if p.State.MinorsDraw = draw; draw {
		p.Tell(minorClause, "The Warp is rough: each Minor power draws a card, until the order is lifted.")
	} else {
		p.Tell(minorClause, "The order that Minor powers must draw is lifted. Cards already owed are still owed.")
	}
	return nil
})

var deckAction = asking("deck", "Change the deck", deckField, func(p *play, file textfile.File) error {
	c := p.State
	if len(c.Hand) > 0 {
		return fault.New("The deck cannot change while a hand is drawn").Under(deckClause).
			Fix("Choose your effects first")
	}
	cards, err := deck.Read(file)
	if err != nil {
		return err
	}
	c.Deck, c.Aside = cards, nil
	c.Avoided = slices.DeleteFunc(c.Avoided, func(id string) bool { return cards.Card(id).Copies == 0 })
	p.Tell(deckClause, "The deck is now %s: %s.", cards.Name, cards.Counts())
	return nil
})
