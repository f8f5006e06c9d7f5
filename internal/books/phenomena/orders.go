package phenomena

import (
	"encoding/json"
	"slices"

	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// This file is how a character carries out the Game Team's orders.

func lacks(stored game.Stored) (func(json.RawMessage) ([]rulebook.Order, error), error) {
	var o Orders
	err := json.Unmarshal(stored.State, &o)
	return func(player json.RawMessage) ([]rulebook.Order, error) {
		var c Character
		err := json.Unmarshal(player, &c)
		return c.lacks(o, newSwitches(stored.Rulings)), err
	}, err
}

func (c *Character) lacks(o Orders, switches Switches) (orders []rulebook.Order) {
	order := func(applies bool, name string, a action, input form.Input) {
		if applies {
			move := game.Move{Kind: game.Begin, Action: a.Name, Input: &input}
			orders = append(orders, rulebook.Order{Name: name, Move: move})
		}
	}
	minors := form.Given(minorsDrawField.Is(o.MinorsDraw))
	order(o.MinorsDraw && !c.MinorsDraw, "the order that Minor powers draw", orderAction, minors)
	order(!o.MinorsDraw && c.MinorsDraw, "the lifting of the Minor order", orderAction, minors)
	order(!c.Deck.PlaysAs(o.Deck), "the event's deck", deckAction, *deckInput(o.DeckFile))
	order(c.Switches != switches, "the event's rulings", rulingsAction, form.Input{Values: switches.rulings()})
	return orders
}

var minorsDrawField = form.YesNo("minors-draw", "Minor powers must draw").Or(true)

var orderAction = asking("order", "The Game Team's order", minorsDrawField, func(p *play, draw bool) error {
	if p.State.MinorsDraw = draw; draw {
		p.Tell(minorClause, "The Warp is rough: each Minor power draws a card, until the order is lifted.")
	} else {
		p.Tell(minorClause, "The order that Minor powers must draw is lifted. Cards already owed are still owed.")
	}
	return nil
})

func (c *Character) holdsCards() bool { return len(c.Hand)+len(c.Shown) > 0 }

var deckAction = asking("deck", "Change the deck", deckField, func(p *play, file textfile.File) error {
	c := p.State
	if c.holdsCards() {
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
	for _, counter := range cards.Counters {
		c.setCounter(p.Table, counter.Name, counter.Start, counter.Most)
	}
	return nil
})

var rulingsAction = action{
	Name: "rulings", Title: "The Game Team's rulings",
	Ask: func(f *form.Form, c *Character) deed {
		was, set := c.Switches.rulings(), rulebook.Rulings{}
		for _, ruling := range rulings {
			field := form.Choice(ruling.Name, ruling.Question, form.Named(ruling.Values...)...)
			set[ruling.Name] = field.Or(was[ruling.Name]).Ask(f)
		}
		return func(p *play) error {
			if len(c.Hand) > 0 {
				return fault.New("The rulings cannot change while a hand is drawn").Under(deckClause).
					Fix("Choose your effects first")
			}
			for _, ruling := range rulings {
				if now := set[ruling.Name]; now != was[ruling.Name] {
					p.TellRuling(ruling.Clause, ruling.Name, "From now on: %s", rulingWords[now])
				}
			}
			if c.Switches = newSwitches(set); !c.Switches.Discards {
				c.Aside = nil
			}
			return nil
		}
	},
}

// rulingWords says what each value of a ruling means.
var rulingWords = map[string]string{
	"no":          "A clear card cannot be kept in place of a Phenomenon.",
	"yes":         "A clear card may be kept in place of a Phenomenon.",
	"after-scene": "Cards go back into the deck after each scene.",
	"at-once":     "Each card goes back into the deck at once.",
	"when-empty":  "Cards stay out until the deck is empty.",
}
