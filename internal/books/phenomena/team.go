package phenomena

import (
	"slices"

	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// This file is the actions by which a character carries out the Game Team's orders.

var minorsDrawField = form.YesNo("minors-draw", "Minor powers must draw").Or(true)

var orderAction = action{
	Name: "order", Title: "The Game Team's order",
	Ask: asking(minorsDrawField, func(p *play, draw bool) error {
		p.State.MinorsDraw = draw
		if p.State.MinorsDraw {
			p.Tell(minorClause, "The Warp is rough: each Minor power draws a card, until the order is lifted.")
		} else {
			p.Tell(minorClause, "The order that Minor powers must draw is lifted. Cards already owed are still owed.")
		}
		return nil
	}),
}

var deckAction = action{
	Name: "deck", Title: "Change the deck",
	Ask: asking(deckField, func(p *play, file textfile.File) error {
		c := p.State
		if len(c.Hand) > 0 {
			return fault.New("The deck cannot change while a hand is drawn").Under(deckClause).Fix("Choose your effects first")
		}
		cards, err := deck.Read(file)
		if err != nil {
			return err
		}
		c.Deck, c.Aside = cards, nil
		c.Avoided = slices.DeleteFunc(c.Avoided, func(id string) bool { return cards.Card(id).Copies == 0 })
		p.Tell(deckClause, "The deck is now %s: %s.", cards.Name, cards.Counts())
		return nil
	}),
}
