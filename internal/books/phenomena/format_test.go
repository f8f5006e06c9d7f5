package phenomena

import (
	"testing"

	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func TestAVersionOneGamePlaysOnFromMidHand(t *testing.T) {
	g := ruletest.Resume[Character](t, Book, "testdata/v1/game.json")
	c := *g.State()
	equal(t, "the character", c, Character{
		Base: c.Base, Name: "Ysolde", Psyker: true, Discipline: "Biomancy", Astropath: true, Will: Pool{0, 2},
		Endurance: Pool{0, 3}, Bloodied: true,
		RanOut: 2, Flags: []string{"Ran out of Will."}, MinorsDraw: true, Scene: 3, Owed: Owed{PerilsOnly: 1},
		Hand: []Held{
			{ID: "burn", Card: "burn", PerilsOnly: true}, {ID: "gloom", Card: "gloom"}, {ID: "echo", Card: "echo"},
			{ID: "frost", Card: "frost"},
		},
		Effects: []Effect{
			{"frost", deck.Face{Name: "Frost", Kind: deck.Phenomenon, Text: "Shiver.", Lasts: "5 minutes"}, 1},
		},
		Aside: []string{"calm"}, Avoided: []string{"hum"}, Deck: c.Deck, Paper: true,
	})
	equal(t, "the deck", c.Deck.Counts(), deck.Mix(8))
	g.Do("keep echo")
}

// The fixture has a Rote used, a card taken from a further deck, and a Null call that interrupted a draw.
func TestAGameFromAVersionTwoFilePlaysOn(t *testing.T) {
	g := ruletest.Resume[Character](t, Book, "testdata/v2/game.json")
	c := g.State()
	equal(t, "Will, Endurance and counters", []any{c.Will, c.Endurance, c.Counters},
		[]any{Pool{1, 3}, Pool{0, 3}, []Counter{{"taint", "Taint", 0, 10}}})
	g.Do("rote close-the-wound", "clean-knit", "take", "rote iron-sinews")
	equal(t, "owed", g.State().Owed, Owed{Cards: 1})
}
