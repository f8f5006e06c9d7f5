package phenomena

import (
	"encoding/json"

	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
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
	Summarise: summarise,
	Alarm:     "has run out of Will", AlarmKey: "ran_out",
	Alarming: func(player json.RawMessage) bool {
		var c Character
		return json.Unmarshal(player, &c) == nil && c.isOutOfWill()
	},
	Welcome: func(orders json.RawMessage) (form.Input, error) {
		var o Orders
		err := json.Unmarshal(orders, &o)
		return *deckInput(o.DeckFile), err
	},
	Lacks: lacks,
}

func (o *Orders) setDeck(file textfile.File) (err error) {
	if o.Deck, err = deck.Read(file); err == nil && !o.Deck.IsPlain() {
		// Written afresh it states its version, so an older phone asks for an update and does not misread it.
		file.Data, err = o.Deck.YAML()
		file.Name = words.FileName(o.Deck.Name, "yaml")
	}
	o.DeckFile = file
	return err
}

func deckInput(file textfile.File) *form.Input {
	return &form.Input{Files: map[string]textfile.File{deckField.Name: file}}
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
