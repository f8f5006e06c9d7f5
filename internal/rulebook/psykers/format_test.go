package psykers

import (
	"encoding/json"
	"errors"
	"reflect"
	"testing"

	"github.com/perils-referee/perils/internal/game"
	"github.com/perils-referee/perils/internal/rulebook/psykers/codex"
	"github.com/perils-referee/perils/internal/ruletest"
	"github.com/perils-referee/perils/internal/table"
	"github.com/perils-referee/perils/internal/textfile"
)

// The game was saved with the Tank's boosted Smite waiting on the Adept's Deny.
func TestAVersion1GamePlaysOnFromMidCast(t *testing.T) {
	file, opening := textfile.Open("testdata/v1/game.json")
	export, reading := game.ReadExport(file)
	record, folding := export.Record()
	g, resuming := game.Resume(record, game.InMemory(export.Entries), Book.Game, ruletest.World(2))
	if err := errors.Join(opening, reading, folding, resuming); err != nil {
		t.Fatal(err)
	}
	var s State
	denying := g.Play(game.Host, game.Move{Kind: game.Answer, Answer: &table.Answer{Key: "deny", Option: "no"}})
	rolling := g.Play(game.Host, game.Move{Kind: game.Answer, Answer: &table.Answer{Key: "value", Faces: []int{1, 1}}})
	if err := errors.Join(denying, rolling, json.Unmarshal(g.Snapshot.State, &s)); err != nil {
		t.Fatal(err)
	}
	tank := Model{
		ID: "tank", Kind: "Tank", Name: "Tank", Vehicle: true, Psyker: true, Leader: true,
		Wounds: 5, FullWounds: 5, Leadership: 1, Sagacity: 7, Grit: 7, Invulnerable: 5,
		Effects: []Effect{{ID: "snuff-the-mind", Name: "Snuff the Mind", Stat: codex.Sagacity, By: -2, Ends: 2}},
	}
	got := []any{*s.figure("tank").Model, s.figure("adept").Wounds, s.figure("circle-1").Forgotten, s.figure("pilot").Role, s.unit("adept").Engaged, s.unit("chaos-spawn").ActsFrom}
	if want := []any{tank, 1, []string{"smite"}, codex.Driver, []string{"tank"}, 1}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
