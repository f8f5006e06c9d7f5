package psykers

import (
	"reflect"
	"testing"

	"github.com/perils-referee/perils/internal/battle"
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
		Effects: []Effect{{ID: "snuff-the-mind", Name: "Snuff the Mind", Stat: codex.Sagacity, By: -2, Ends: 2}},
	}
	got := []any{
		*s.figure("tank").Model, s.figure("adept").Left(), s.figure("circle-1").Forgotten, s.figure("pilot").Role,
		s.Unit("adept").Engaged, s.Unit("chaos-spawn").ActsFrom,
	}
	if want := []any{tank, 1, []string{"smite"}, codex.Driver, []string{"tank"}, 1}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
