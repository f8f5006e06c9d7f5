package psykers

import (
	"reflect"
	"testing"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

// The game was saved with the Tank's boosted Smite waiting on the Adept's Deny.
func TestAVersion1GamePlaysOnFromMidCast(t *testing.T) {
	g := ruletest.Resume[State](t, Book, "testdata/v1/game.json")
	g.Do("no", "1 1")
	s := g.State()
	tank := Model{
		Model: battle.Model{ID: "tank", Name: "Tank", Count: 1, Wounds: 5}, Kind: "Tank", Vehicle: true, Psyker: true,
		Leader:     true,
		Leadership: 1, Sagacity: 7, Grit: 7, Invulnerable: 5,
		Effects: []Lasting{{
			ID: "snuff-the-mind", Name: "Snuff the Mind", Ends: 2,
			Does: []effect.Effect{{Do: effect.Modify, To: effect.Sagacity, By: -2}},
		}},
	}
	got := []any{
		*s.figure("tank").Model, s.figure("adept").Left(), s.figure("circle-1").Forgotten, s.figure("pilot").Role,
		s.Unit("adept").Engaged, s.Unit("chaos-spawn").ActsFrom,
	}
	if want := []any{tank, 1, []string{"smite"}, codex.Driver, []string{"tank"}, 1}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// The game was saved with Anvil Skin on a Thrall, which was about to roll its save.
func TestAVersion3GamePlaysOnFromMidAction(t *testing.T) {
	g := testGame{ruletest.Resume[State](t, Book, "testdata/v3/game.json"), t}
	g.Throw("D6 4+", "4")
	g.has("thralls-1", 1, 0)
	g.Do("end-turn", "wound thralls-1")
	g.Throw("D6 5+", "4")
	g.has("thralls-1", 0, 0)
}
