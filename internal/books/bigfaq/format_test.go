package bigfaq

import (
	"slices"
	"testing"

	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

// The game was saved with Yvraine's Smite, a total of 7, waiting on the Seer's Deny.
func TestAVersion1GamePlaysOnFromMidCast(t *testing.T) {
	g := ruletest.Resume[State](t, Book, "testdata/v1/game.json")
	g.Do("allow", "seer", "3")
	s := g.State()
	riders, enemy := s.Unit("wind-riders"), s.Army(table.B)
	if s.Unit("seer").WoundsLeft() != 1 || !s.waiting(riders) || riders.Power != 4 || !riders.Gained.Has("Ynnari") ||
		!enemy.TideUsed || enemy.CommandPoints != 1 || !slices.Equal(s.Used.Soulbursts, []string{"citizen-levy"}) {
		t.Errorf("the game is now %s", g.Snapshot.State)
	}
}
