package bigfaq

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/perils-referee/perils/internal/game"
	"github.com/perils-referee/perils/internal/ruletest"
	"github.com/perils-referee/perils/internal/table"
	"github.com/perils-referee/perils/internal/textfile"
)

// The game was saved with Yvraine's Smite, a total of 7, waiting on the Seer's Deny.
func TestAVersion1GamePlaysOnFromMidCast(t *testing.T) {
	file, opening := textfile.Open("testdata/v1/game.json")
	export, reading := game.ReadExport(file)
	record, folding := export.Record()
	g, resuming := game.Resume(record, game.InMemory(export.Entries), Book.Game, ruletest.World(2))
	if err := errors.Join(opening, reading, folding, resuming); err != nil {
		t.Fatal(err)
	}
	for _, answer := range []table.Answer{{Key: "deny", Option: "allow"}, {Key: "target", Option: "seer"}, {Key: "damage", Faces: []int{3}}} {
		if err := g.Play(game.Host, game.Move{Kind: game.Answer, Answer: &answer}); err != nil {
			t.Fatal(err)
		}
	}
	var s State
	if err := json.Unmarshal(g.Snapshot.State, &s); err != nil {
		t.Fatal(err)
	}
	riders, enemy := s.unit("wind-riders"), s.army(table.B)
	if s.unit("seer").woundsLeft() != 1 || !s.waiting(riders) || riders.Power != 4 || !riders.Gained.Has("Ynnari") ||
		!enemy.TideUsed || enemy.CommandPoints != 1 || !slices.Equal(s.Turn.Soulbursts, []string{"citizen-levy"}) {
		t.Errorf("the game is now %s", g.Snapshot.State)
	}
}
