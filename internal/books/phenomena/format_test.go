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
