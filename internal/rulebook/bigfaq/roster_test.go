package bigfaq

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/perils-referee/perils/internal/ruletest"
)

const pastedSons = `++ Battalion Detachment +3CP (Chaos - Thousand Sons) [27 PL, 500pts] ++
+ HQ +
AHRIMAN [7 PL, 131pts]: Doombolt, 2) warptime, Warlord
Hedge Witch [6 PL, 100pts]
+ Troops +
Rubric Marines [7 PL, 107pts]
. Aspiring Sorcerer: Force stave
++ Patrol Detachment (Chaos - Daemons) [7 PL, 162pts] ++
+ HQ +
Changecaster [4 PL, 62pts]: Gaze of Fate
Daemon Prince of Chaos [3 PL, 100pts]: Khorne
`

func withPastedSons(t *testing.T) *ruletest.Game[State] {
	path := filepath.Join(t.TempDir(), "list.txt")
	if err := os.WriteFile(path, []byte(pastedSons), 0o600); err != nil {
		t.Fatal(err)
	}
	return ruletest.Play[State](t, Book, "army="+path)
}

func TestAPastedListHasItsPsykersAndPowers(t *testing.T) {
	g := withPastedSons(t)
	wantNeed(t, g, "ahriman", "doombolt", "8+")
	wantNeed(t, g, "ahriman", "warptime", "5+")
	g.Do("cast ahriman smite", "1 2", "cast rubric-marines smite", "1 2")
	wantNeed(t, g, "changecaster", "smite", "7+")
	wantNeed(t, g, "changecaster", "gaze-of-fate", "6+")
	if s := g.State(); s.unit("daemon-prince-of-chaos").isPsyker() || !s.unit("ahriman").hides() {
		t.Error("Khorne has no psykers, and Ahriman is a Character with 5 Wounds")
	}
}

func TestAListedUnitBecomesAPsykerWithoutBeingCountedTwice(t *testing.T) {
	g := withPastedSons(t)
	g.Do(`add-psyker "hedge witch"`)
	wantNeed(t, g, "hedge-witch", "smite", "5+")
	if s := g.State(); len(s.units()) != 5 {
		t.Errorf("there are %d units, want 5", len(s.units()))
	}
}

func TestAStandingBonusNamesItsSource(t *testing.T) {
	g := ruletest.Play[State](t, Book, "army=wardens")
	g.Do("correct vigil-squad cast-bonus=2")
	if got := g.Card("vigil-squad").Stats[2]; got.Value != "+2" || got.Note != "from Brotherhood and your correction" {
		t.Errorf("got %+v", got)
	}
}

func TestFirstTurnArrivalHoldsTheSideThatGoesSecond(t *testing.T) {
	g := withPastedSons(t)
	g.Do("deploy changecaster reserve", "correct-turn side=enemy first=enemy", "end-turn")
	if s := g.State(); s.barToArriving(s.unit("changecaster"), anywhere, nil) == nil {
		t.Errorf("it may arrive anywhere in round %d", s.Turn.Round)
	}
}
