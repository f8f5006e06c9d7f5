package phenomena

import (
	"slices"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/form"
	"github.com/perils-referee/perils/internal/rulebook/phenomena/deck"
)

// The actions that carry out the Game Team's orders, and the one field of each.
const (
	// OrderAction sets or lifts the order that Minor powers must draw. OrderField is yes or no.
	OrderAction = "order"
	OrderField  = "minors-draw"
	// DeckAction swaps the deck, and is refused while a hand is drawn. DeckField is a file.
	DeckAction = "deck"
	DeckField  = "deck"
)

var orderAction = action{
	Name: OrderAction, Title: "The Game Team's order",
	Fields: fixed(form.YesNo(OrderField, "Minor powers must draw").Or(true)),
	Run: func(p *play) error {
		p.State.MinorsDraw = p.Args.Bool(OrderField)
		if p.State.MinorsDraw {
			p.Tell(minorClause, "The Warp is rough: each Minor power draws a card, until the order is lifted.")
		} else {
			p.Tell(minorClause, "The order that Minor powers must draw is lifted. Cards already owed are still owed.")
		}
		return nil
	},
}

var deckAction = action{
	Name: DeckAction, Title: "Change the deck", Fields: fixed(deckField),
	Run: func(p *play) error {
		c := p.State
		if len(c.Hand) > 0 {
			return fault.New("The deck cannot change while a hand is drawn").Under(deckClause).Fix("Choose your effects first")
		}
		cards, err := deck.Read(p.Args.File(DeckField))
		if err != nil {
			return err
		}
		c.Deck = cards
		c.Avoided = slices.DeleteFunc(c.Avoided, func(id string) bool { return cards.Card(id).Copies == 0 })
		p.Tell(deckClause, "The deck is now %s: %s.", cards.Name, cards.Counts())
		return nil
	},
}
