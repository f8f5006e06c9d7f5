package phenomena

import (
	"slices"

	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file draws from the Game Team's further decks. A card is drawn at once, and stays out until it is taken.

// Shown is a card from a further deck that the player has yet to take. Its ID is the Card's, numbered if need be.
type Shown struct {
	ID   string `json:"id"`
	Deck string `json:"deck"`
	Card string `json:"card"`
}

func (c *Character) shownCard(shown Shown) deck.Card {
	return c.Deck.FurtherDeck(shown.Deck).Card(shown.Card)
}

// left lists the cards that are in a further deck, of those that are wanted.
func (c *Character) left(further deck.Deck, wanted func(deck.Card) bool) (stacks []table.Stack) {
	for _, card := range further.Cards {
		for _, shown := range c.Shown {
			if shown.Deck == further.ID && shown.Card == card.ID {
				card.Copies--
			}
		}
		if card.Copies > 0 && wanted(card) {
			stacks = append(stacks, table.Stack{ID: card.ID, Label: card.Name, Count: card.Copies})
		}
	}
	return stacks
}

// turnUp draws one card. Each deck has keys of its own, so an undone card goes back on top of that deck alone.
func (c *Character) turnUp(t table.Table, key string, further deck.Deck, stacks []table.Stack) Shown {
	label := "Draw from " + further.Name + ". Which card is it?"
	card := stacks[t.Draw(table.Draw{Key: key + "-" + further.ID, Label: label, Pile: stacks, ByHand: c.Paper})].ID
	return Shown{words.UniqueSlug(card, func(id string) bool { return c.shownIndex(id) >= 0 }), further.ID, card}
}

func (c *Character) shownIndex(id string) int {
	return slices.IndexFunc(c.Shown, func(shown Shown) bool { return shown.ID == id })
}

func (c *Character) drawFurther(t table.Table, clause string, further deck.Deck, count int) {
	for ; count > 0; count-- {
		stacks := c.left(further, func(deck.Card) bool { return true })
		if len(stacks) == 0 {
			t.Tell(clause, "%s has run out. Take your cards, which puts them back, and then draw %d more from it.",
				further.Name, count)
			return
		}
		shown := c.turnUp(t, "from", further, stacks)
		c.Shown = append(c.Shown, shown)
		t.Tell(clause, "Drew %s.", describe(c.shownCard(shown).Face))
	}
}

var furtherField = form.Choice("from", "Deck")

var drawFromAction = action{
	Name: "draw-from", Title: "Draw from a further deck",
	Ask: func(f *form.Form, c *Character) deed {
		options := form.Options(c.Deck.Further, func(d deck.Deck) form.Option { return form.Labelled(d.ID, d.Name) })
		further := c.Deck.FurtherDeck(askAmong(f, furtherField, options))
		count := countField.Ask(f)
		return func(p *play) error {
			if further.ID == "" {
				return fault.New("The Game Team's file has no further decks").Fix("Ask them for one that has")
			}
			p.Title = "Draw from " + further.Name
			c.drawFurther(p.Table, "", further, count)
			return nil
		}
	},
}

// onShown makes an action on one card from a further deck.
func onShown(name, title string, run func(p *play, at int)) action {
	return action{Name: name, Title: title, Ask: func(f *form.Form, c *Character) deed {
		at := c.shownIndex(askAmong(f, cardField, form.Options(c.Shown, func(shown Shown) form.Option {
			return form.Labelled(shown.ID, describe(c.shownCard(shown).Face))
		})))
		return func(p *play) error {
			if at < 0 {
				return fault.New("You have drawn no card from a further deck").Fix("Draw one first")
			}
			run(p, at)
			return nil
		}
	}}
}

var takeAction = onShown("take", "Take a further deck's card", func(p *play, at int) {
	c := p.State
	card := c.shownCard(c.Shown[at])
	c.Shown, p.Title = slices.Delete(c.Shown, at, at+1), "Took "+card.Name
	p.Tell("", "%s goes back into its deck.", describe(card.Face))
	c.apply(p.Table, "", card.Name, card.Applies)
	if card.Lasts != "" {
		c.addEffect(card, c.Scene)
	}
})

var swapAction = onShown("swap", "Swap a further deck's card for comfort", func(p *play, at int) {
	c := p.State
	old, further := c.shownCard(c.Shown[at]), c.Deck.FurtherDeck(c.Shown[at].Deck)
	stacks := c.left(further, func(card deck.Card) bool { return card.ID != old.ID && words.Same(card.Sort, old.Sort) })
	if len(stacks) > 0 {
		c.Shown[at] = c.turnUp(p.Table, "swap", further, stacks)
		p.Tell(redrawClause, "Swapped a card for %s, at no cost.", describe(c.shownCard(c.Shown[at]).Face))
		return
	}
	p.Tell(redrawClause, "%s has no other card of that kind to give, so this one just goes back.", further.Name)
	c.flag("Needs another card from %s.", further.Name)
	c.Shown = slices.Delete(c.Shown, at, at+1)
})

func (c *Character) shownGroup() board.Group {
	group := board.Group{Title: "You drew"}
	for _, shown := range c.Shown {
		card, this := deckCard(shown.ID, c.shownCard(shown)), cardField.Is(shown.ID)
		card.Buttons = []board.Button{
			takeAction.Button("Take it", this).In(board.Primary),
			swapAction.Button("Not comfortable: swap it free", this).In(board.Quiet),
		}
		group.Cards = append(group.Cards, card)
	}
	return group
}

func (c *Character) furtherGroup() board.Group {
	group := board.Group{Title: "Further decks"}
	for _, further := range c.Deck.Further {
		group.Buttons = append(group.Buttons,
			drawFromAction.Button("Draw from "+further.Name, furtherField.Is(further.ID)))
	}
	return group
}
