package ichron

import (
	"fmt"
	"testing"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/table"
)

// casting reaches the Psychic phase. The Coven has 3 Mastery Levels, and so do the Foes.
func casting(t *testing.T, weatherRoll, poolRoll string) *testGame {
	t.Helper()
	g := under(t, weatherRoll)
	g.Do("next", poolRoll)
	return g
}

func poolsOf(g *testGame) string {
	s := g.State()
	return fmt.Sprint(s.Armies[0].Pool, s.Armies[1].Pool)
}

func TestWarpCharge(t *testing.T) {
	g := casting(t, "1", "4")
	equal(t, "the pools", poolsOf(g), "7 7")
	g.Do("next")
	equal(t, "the pools after the phase", poolsOf(g), "0 0")
	g.Do("correct seer reserve", "wound choir models=1", "end-turn", "next", "2")
	equal(t, "the pools with one psyker in reserve and one dead", poolsOf(g), "2 5")
	g.Do("end-turn", "1", "next")
	equal(t, "the phase after Movement, with no psykers", g.State().Phase, battle.Shooting)
}

func TestPsychicTest(t *testing.T) {
	g := casting(t, "1", "4")
	g.Refused("cast sage other", "own Psychic phase")
	g.Do("cast seer ward", "3", "3 3 4")
	g.Told("Failed: 1")
	g.Refused("cast seer ward", "Already tried")
	g.Do("cast choir hymn", "3", "4 5 5", "no")
	g.Told("Choir manifests Hymn")
	equal(t, "the pools", poolsOf(g), "1 7")
	g.Refused("cast seer other charge=2", "the pool has 1")
	g.Do("end-turn", "end-turn", "1", "next", "1", "cast seer ward", "2", "1 1")
}

func TestDenyTheWitch(t *testing.T) {
	g := casting(t, "1", "4")
	g.Do("cast choir hymn", "2", "4 4", "3", "6 5 5")
	g.Told("manifests")
	g.Do("cast seer ward", "2", "4 4", "2", "6 6")
	g.Told("Foes deny Ward")
	equal(t, "the pools, with no Perils for the denier", poolsOf(g)+" "+left(g, "sage"), "3 2 1")
	g.Do("cast seer bolt", "sage", "1", "4", "1", "3")
	g.Told("+3 to Deny")
	g.Told("Foes deny Bolt")
	g.Do("cast seer other", "none", "2", "4 4")
	g.Told("cannot be denied")
}

func TestDenyTheWitchAlwaysFailsOnAOne(t *testing.T) {
	g := casting(t, "1", "4")
	g.Do("cast seer bolt deny-modifier=3", "sage", "1", "4", "1", "1")
	g.Told("manifests")
}

func TestPerilsOfTheWarp(t *testing.T) {
	for name, c := range map[string]struct {
		dice        []string
		left, pools string
		told        string
	}{
		"1 passed": {[]string{"1", "4 5"}, "1", "5 7", "Dragged into the Warp"},
		"1 failed": {[]string{"1", "5 5", "no"}, "0", "5 7", "removed as a casualty"},
		"2":        {[]string{"2", "1"}, "1", "5 7", "loses Bolt"},
		"3":        {[]string{"3", "2"}, "1", "3 5", "Power Drain"},
		"4":        {[]string{"4"}, "1", "5 7", "Psychic Backlash"},
		"5 passed": {[]string{"5", "4 5"}, "2", "5 7", "Empyric Feedback"},
		"5 failed": {[]string{"5", "5 5"}, "1", "5 7", "Failed"},
		"6 passed": {[]string{"6", "4 5"}, "2", "5 7", "Fleshbane"},
		"6 failed": {[]string{"6", "5 5"}, "1", "5 7", "Failed"},
	} {
		t.Run(name, func(t *testing.T) {
			g := casting(t, "1", "4")
			g.Do("cast seer ward", "2", "6 6")
			g.Do(c.dice...)
			g.Do("no")
			g.Told(c.told)
			g.Told("Seer manifests Ward")
			equal(t, "the Seer's Wounds", left(g, "seer"), c.left)
			equal(t, "the pools", poolsOf(g), c.pools)
		})
	}
}

func TestPerilsOfTheWarpLastingResults(t *testing.T) {
	g := casting(t, "1", "6")
	g.Do("cast seer ward", "2", "6 6", "2", "1", "no")
	g.Refused("cast seer bolt", "Mental Purge")
	g.Do("cast seer other charge=3", "none", "3", "6 6 1", "6", "1 1", "end-turn", "end-turn", "1")
	equal(t, "the empowered save", stat(g, "seer", "Save"), "3+/3++")
	g.Do("next", "1")
	equal(t, "the save in the next Psychic phase", stat(g, "seer", "Save"), "3+/5++")
}

func TestPerilsOfTheWarpDragsTheUnit(t *testing.T) {
	g := casting(t, "1", "4")
	// Three hits wound Toughness 3 on 2+, and the Daemon save stops one of the two wounds.
	g.Do("cast choir hymn", "2", "6 6", "1", "4 5", "3", "1 2 6", "5 4", "no")
	equal(t, "the Choir", left(g, "choir"), "0 1 1 0")
	g.Refused("cast choir other", "no psyker")
	g.Do("cast seer ward", "2", "6 6", "1", "6 6", "yes", "1", "hounds", "4", "2", "no")
	equal(t, "the Hounds that the Seer had joined", left(g, "hounds"), "1 0")
}

func TestWarpSurge(t *testing.T) {
	g := casting(t, "4", "5 4")
	equal(t, "the pools", poolsOf(g), "12 12")
	g.Do("cast seer ward", "3", "2 2 5", "keep", "4")
	equal(t, "the Seer after a failed test with a double 2", left(g, "seer"), "1")
	g.Do("undo", "cast seer ward", "4", "4 4 5 5", "reroll", "1 2 3 4")
	g.Told("Failed")
	equal(t, "the Seer after re-rolling away two doubles", left(g, "seer"), "2")
	equal(t, "the pools after a free re-roll", poolsOf(g), "8 12")
	g.Do("cast choir hymn", "2", "1 4", "reroll", "4 5", "2", "1 1", "6 6")
	g.Told("Foes deny Hymn")
	g.Do("cast seer bolt", "none", "1", "4", "1", "2", "keep")
	g.Told("manifests")
	equal(t, "the pools", poolsOf(g), "5 9")
}

func TestEachSideAnswersForItself(t *testing.T) {
	g := casting(t, "1", "4")
	g.Do("cast seer ward", "2")
	equal(t, "who throws the test", g.Prompt().Side, table.A)
	g.Do("4 4")
	equal(t, "who denies", g.Prompt().Side, table.B)
	g.Do("no")
}
