package phenomena

import (
	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
)

// A card is drawn in two steps: its kind, and then which card of that kind it is.
//
// After an undo the game gives the same answers again, in order, to draws with the same key. These two keys are the
// same for every scene, deck, deal and redraw, so an undone card goes back on top of the deck, unshuffled.
// Draws that are limited to one kind skip the first step, so they can neither use up an undone kind nor plant one.
const (
	kindKey = "kind"
	cardKey = "card"
)

// mostEffects is how many effects a psyker keeps from one scene.
const mostEffects = 2

// Switches are a game's rulings, as the rules read them and the Character stores them. The zero value is the defaults.
type Switches struct {
	// ClearCounts lets a clear card take one of the two places.
	ClearCounts bool `json:"clear_counts,omitempty"`
	// Replaces puts each card back as soon as it is read. Discards keeps it out until the deck is empty.
	Replaces bool `json:"replaces,omitempty"`
	Discards bool `json:"discards,omitempty"`
}

func newSwitches(set rulebook.Rulings) Switches {
	returns := cardsReturn.In(set)
	return Switches{
		ClearCounts: clearIsAnEffect.In(set) == "yes",
		Replaces:    returns == "at-once",
		Discards:    returns == "when-empty",
	}
}

// rulings is the reverse of newSwitches.
func (s Switches) rulings() rulebook.Rulings {
	set := rulebook.Rulings{clearIsAnEffect.Name: "no", cardsReturn.Name: "after-scene"}
	if s.ClearCounts {
		set[clearIsAnEffect.Name] = "yes"
	}
	if s.Replaces {
		set[cardsReturn.Name] = "at-once"
	} else if s.Discards {
		set[cardsReturn.Name] = "when-empty"
	}
	return set
}

// scene is the end of a scene as the rules see it: how many cards of each kind lie where.
type scene struct {
	Switches
	pile, hand, aside deck.Counts
	// perilsOnly is how many of the Perils in the hand came from the Perils alone.
	perilsOnly int
	will       int
	// paper is true if the player draws from a printed deck.
	paper bool
}

// place is a card in the hand, as far as the rules can tell one from another.
type place struct {
	kind       deck.Kind
	perilsOnly bool
}

// drawn is what came of drawing one card.
type drawn struct {
	place
	reshuffled bool
}

// drawable counts the cards that a draw could take from a pile.
func drawable(pile deck.Counts, perilsOnly bool) int {
	if perilsOnly {
		return pile[deck.Perils]
	}
	return pile.Total()
}

// canDraw is false once every card that the draw could take is in the hand.
func (s scene) canDraw(perilsOnly bool) bool {
	return drawable(s.pile, perilsOnly)+drawable(s.aside, perilsOnly) > 0
}

// draw adds one card to the hand.
func draw(t table.Table, s scene, perilsOnly bool) (scene, drawn) {
	card := drawn{place: place{deck.Perils, perilsOnly}, reshuffled: drawable(s.pile, perilsOnly) == 0}
	if card.reshuffled {
		t.Tell(deckClause, "There is nothing left to draw, so the cards that were set aside are shuffled back in.")
		for _, kind := range deck.Kinds {
			if card.allows(kind) {
				s.pile[kind], s.aside[kind] = s.aside[kind], 0
			}
		}
	}
	if perilsOnly {
		s.perilsOnly++
	} else {
		stacks := make([]table.Stack, len(deck.Kinds))
		for _, kind := range deck.Kinds {
			stacks[kind] = table.Stack{ID: kind.ID(), Label: kind.String(), Count: s.pile[kind]}
		}
		const label = "Draw a card. What kind is it?"
		card.kind = deck.Kind(t.Draw(table.Draw{Key: kindKey, Label: label, Pile: stacks, ByHand: s.paper}))
	}
	if !s.Replaces {
		s.pile[card.kind]--
	}
	s.hand[card.kind]++
	return s, card
}

// allows reports whether a card of a kind could be drawn for the place.
func (p place) allows(kind deck.Kind) bool { return !p.perilsOnly || kind == deck.Perils }

// redraw pays 1 Will to replace a card, which is then set aside.
func redraw(t table.Table, s scene, old place) (scene, drawn) {
	s, card := draw(t, s, old.perilsOnly)
	s.hand[old.kind]--
	if !s.Replaces {
		s.aside[old.kind]++
	}
	if old.perilsOnly {
		s.perilsOnly--
	}
	s.will--
	return s, card
}

// holds counts the cards in the hand that are like a place.
func (s scene) holds(p place) int {
	switch {
	case p.perilsOnly:
		return s.perilsOnly
	case p.kind == deck.Perils:
		return s.hand[deck.Perils] - s.perilsOnly
	}
	return s.hand[p.kind]
}

func (s scene) canRedraw(p place) bool {
	return s.will > 0 && s.holds(p) > 0 && s.canDraw(p.perilsOnly)
}

// kept is the fewest effects of each kind that the hand can leave. Perils fill the two places first.
func (s scene) kept() deck.Counts {
	perils := min(mostEffects, s.hand[deck.Perils])
	places := mostEffects - perils
	if s.ClearCounts {
		places = max(0, places-s.hand[deck.Clear])
	}
	return deck.Counts{deck.Perils: perils, deck.Phenomenon: min(places, s.hand[deck.Phenomenon])}
}
