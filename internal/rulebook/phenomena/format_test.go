package phenomena

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/perils-referee/perils/internal/form"
	"github.com/perils-referee/perils/internal/game"
	"github.com/perils-referee/perils/internal/rulebook/phenomena/deck"
	"github.com/perils-referee/perils/internal/ruletest"
	"github.com/perils-referee/perils/internal/textfile"
)

func TestAVersionOneGamePlaysOnFromMidHand(t *testing.T) {
	file, opening := textfile.Open("testdata/v1/game.json")
	export, reading := game.ReadExport(file)
	record, folding := export.Record()
	g, resuming := game.Resume(record, game.InMemory(export.Entries), Book.Game, ruletest.World(2))
	var c Character
	if err := errors.Join(opening, reading, folding, resuming, json.Unmarshal(record.Snapshot.State, &c)); err != nil {
		t.Fatal(err)
	}
	equal(t, "the character", c, Character{
		Name: "Ysolde", Psyker: true, Discipline: "Biomancy", Astropath: true, Will: Pool{0, 2}, Endurance: Pool{0, 3}, Bloodied: true,
		RanOut: 2, Flags: []string{"Ran out of Will."}, MinorsDraw: true, Scene: 3, Owed: Owed{PerilsOnly: 1},
		Hand:    []Held{{ID: "burn", Card: "burn", PerilsOnly: true}, {ID: "gloom", Card: "gloom"}, {ID: "echo", Card: "echo"}, {ID: "frost", Card: "frost"}},
		Effects: []Effect{{"frost", deck.Face{Name: "Frost", Kind: deck.Phenomenon, Text: "Shiver.", Lasts: "5 minutes"}, 1}},
		Aside:   []string{"calm"}, Avoided: []string{"hum"}, Deck: c.Deck, Paper: true,
	})
	equal(t, "the deck", c.Deck.Counts(), deck.Mix(8))
	if err := g.Play(game.Host, game.Move{Kind: game.Begin, Action: "keep", Input: &form.Input{Values: map[string]string{"card": "echo"}}}); err != nil {
		t.Error(err)
	}
}
