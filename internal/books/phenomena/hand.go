package phenomena

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// scene projects the character onto the rules' small state.
func (c *Character) scene() scene {
	s := scene{Switches: c.Switches, pile: c.Deck.Counts(), will: c.Will.Now, paper: c.Paper}
	for _, held := range c.Hand {
		s.hand[c.place(held).kind]++
		if held.PerilsOnly {
			s.perilsOnly++
		}
	}
	for _, id := range c.Aside {
		s.aside[c.Deck.Card(id).Kind]++
	}
	for _, id := range c.outOfDeck() {
		s.pile[c.Deck.Card(id).Kind]--
	}
	return s
}

// outOfDeck has the id of every card that is not in the deck.
func (c *Character) outOfDeck() []string {
	if c.Switches.Replaces {
		return nil
	}
	ids := slices.Clone(c.Aside)
	for _, held := range c.Hand {
		ids = append(ids, held.Card)
	}
	return ids
}

func (c *Character) setAside(held Held) {
	if !c.Switches.Replaces {
		c.Aside = append(c.Aside, held.Card)
	}
}

// putAway ends the hand, and returns its cards to the deck when the rulings say.
func (c *Character) putAway(t table.Table) {
	switch {
	case c.Switches.Discards:
		c.Aside = c.outOfDeck()
		t.TellRuling(deckClause, cardsReturn.Name, "The cards stay out until the deck is empty: %s so far.",
			words.Count(len(c.Aside), "card"))
	case !c.Switches.Replaces:
		c.Aside = nil
		t.TellRuling(deckClause, cardsReturn.Name, "Every card is shuffled back into the deck.")
	}
	c.Hand = nil
}

func (c *Character) place(held Held) place {
	return place{c.Deck.Card(held.Card).Kind, held.PerilsOnly}
}

// stacks lists the cards of a kind that are in the deck.
func (c *Character) stacks(kind deck.Kind) []table.Stack {
	out := map[string]int{}
	for _, id := range c.outOfDeck() {
		out[id]++
	}
	var stacks []table.Stack
	for _, card := range c.Deck.Cards {
		if left := card.Copies - out[card.ID]; card.Kind == kind && left > 0 {
			stacks = append(stacks, table.Stack{ID: card.ID, Label: card.Name, Count: left})
		}
	}
	return stacks
}

func (c *Character) withoutAvoided(stacks []table.Stack) []table.Stack {
	avoided := func(stack table.Stack) bool { return slices.Contains(c.Avoided, stack.ID) }
	return slices.DeleteFunc(slices.Clone(stacks), avoided)
}

// turnOver finds out which card was drawn, now that its kind is known.
func (c *Character) turnOver(t table.Table, card drawn) Held {
	if card.reshuffled {
		c.Aside = slices.DeleteFunc(c.Aside, func(id string) bool { return card.allows(c.Deck.Card(id).Kind) })
	}
	stacks := c.stacks(card.kind)
	if wanted := c.withoutAvoided(stacks); len(wanted) > 0 && !c.Paper {
		stacks = wanted
	}
	return c.pick(t, card.place, stacks)
}

func (c *Character) pick(t table.Table, p place, stacks []table.Stack) Held {
	label := fmt.Sprintf("Which %s card is it?", p.kind)
	if p.perilsOnly {
		label = "Draw from the Perils alone. Which card is it?"
	}
	card := stacks[t.Draw(table.Draw{Key: cardKey, Label: label, Pile: stacks, ByHand: c.Paper})].ID
	id := words.UniqueSlug(card, func(id string) bool { return c.handIndex(id) >= 0 })
	return Held{ID: id, Card: card, PerilsOnly: p.perilsOnly}
}

func (c *Character) handIndex(id string) int {
	return slices.IndexFunc(c.Hand, func(held Held) bool { return held.ID == id })
}

func (c *Character) inHand(id string) deck.Card { return c.Deck.Card(c.Hand[c.handIndex(id)].Card) }

// named words a held card for the log.
func (c *Character) named(held Held) string { return describe(c.Deck.Card(held.Card).Face) }

func describe(face deck.Face) string {
	kind := cmp.Or(face.Sort, face.From, face.Kind.String())
	if face.Sample {
		kind += ", sample"
	}
	return fmt.Sprintf("%s (%s)", face.Name, kind)
}

var drawAction = action{
	Name: "draw", Title: "End the scene and draw",
	Run: func(p *play) error {
		c := p.State
		if len(c.Hand) > 0 {
			return fault.New("The last scene's cards are still in your hand").
				Under(effectsClause).Fix("Keep your effects first")
		}
		p.Title = fmt.Sprintf("Scene %d ends", c.Scene)
		if c.Owed.Total() == 0 {
			p.Tell(majorClause, "No cards are owed, so none are drawn.")
		} else if c.Switches.Replaces {
			p.TellRuling(deckClause, cardsReturn.Name, "Each card is shuffled back in before the next is drawn.")
		}
		c.deal(p.Table, c.Owed.PerilsOnly, true)
		c.deal(p.Table, c.Owed.Cards, false)
		c.Owed = Owed{}
		c.Scene++
		return nil
	},
}

func (c *Character) deal(t table.Table, owed int, perilsOnly bool) {
	for ; owed > 0 && c.scene().canDraw(perilsOnly); owed-- {
		_, card := draw(t, c.scene(), perilsOnly)
		held := c.turnOver(t, card)
		c.Hand = append(c.Hand, held)
		if perilsOnly {
			t.Tell(outOfWillClause, "Drew %s from the Perils alone.", c.named(held))
		} else {
			t.Tell(majorClause, "Drew %s.", c.named(held))
		}
	}
	if owed > 0 {
		t.Tell(deckClause, "The deck has run out, so drawing stops %s short.", words.Count(owed, "card"))
	}
}

// handOptions lets a card be named by its id, its name or its kind.
func (c *Character) handOptions() []form.Option {
	return form.Options(c.Hand, func(held Held) form.Option { return form.Labelled(held.ID, c.named(held)) })
}

// askAmong asks for one of some options. With none, it takes any answer, so that the action can say what is wrong.
func askAmong(f *form.Form, field form.Typed[string], options []form.Option) string {
	if len(options) == 0 {
		return form.Text(field.Name, field.Label).OrNone().Ask(f)
	}
	return field.With(options...).Ask(f)
}

var cardField = form.Choice("card", "Card")

// onCard makes an action on one card of the hand.
func onCard(name, title string, run func(p *play, at int) error) action {
	return action{Name: name, Title: title, Ask: func(f *form.Form, c *Character) deed {
		at := c.handIndex(askAmong(f, cardField, c.handOptions()))
		return func(p *play) error {
			if len(c.Hand) == 0 {
				return errNoHand
			}
			// A new card may change what can be kept, so choosing starts again.
			for i := range c.Hand {
				c.Hand[i].Chosen = false
			}
			return run(p, at)
		}
	}}
}

var errNoHand = fault.New("You have no cards in your hand").Under(majorClause).
	Fix("End the scene to draw those that you owe")

// redrawBar is why a card cannot be redrawn for Will, if it cannot.
func (s scene) redrawBar(p place) string {
	switch {
	case s.canRedraw(p):
		return ""
	case s.will == 0:
		return "You have no Will to spend"
	}
	return "No card is left to draw in its place"
}

var redrawAction = onCard("redraw", "Redraw a card for 1 Will", func(p *play, at int) error {
	c, old := p.State, p.State.Hand[at]
	if why := c.scene().redrawBar(c.place(old)); why != "" {
		return fault.New("%s", why).Under(redrawClause).Fix("Keep your effects")
	}
	after, card := redraw(p.Table, c.scene(), c.place(old))
	held := c.turnOver(p.Table, card)
	c.Hand[at], c.Will.Now = held, after.will
	c.setAside(old)
	p.Tell(redrawClause, "Gave up %s and drew %s. Will is now %s.", c.named(old), c.named(held), c.Will)
	c.noteWill(p.Table, false)
	return nil
})

// The card goes back into the deck rather than aside, or free swaps could strip the deck of its Perils.
var comfortAction = onCard("comfort", "Swap a card for comfort", func(p *play, at int) error {
	c, old := p.State, p.State.Hand[at]
	was := c.place(old)
	if !slices.Contains(c.Avoided, old.Card) {
		c.Avoided = append(c.Avoided, old.Card)
	}
	if stacks := c.withoutAvoided(c.stacks(was.kind)); len(stacks) > 0 {
		c.Hand[at] = c.pick(p.Table, was, stacks)
		p.Tell(redrawClause, "Swapped a card for %s, at no cost.", c.named(c.Hand[at]))
		return nil
	}
	p.Tell(redrawClause, "The deck has no other %s card to give, so this one is just set aside.", was.kind)
	if was.kind != deck.Clear {
		c.flag("Needs another effect in place of a %s card.", was.kind)
	}
	c.setAside(old)
	if c.Hand = slices.Delete(c.Hand, at, at+1); len(c.Hand) == 0 {
		c.putAway(p.Table)
	}
	return nil
})

var restoreAction = action{
	Name: "restore", Title: "Allow swapped cards again",
	Run: func(p *play) error {
		p.Tell(redrawClause, "%s swapped for comfort can be dealt again.", words.Count(len(p.State.Avoided), "card"))
		p.State.Avoided = nil
		return nil
	},
}
