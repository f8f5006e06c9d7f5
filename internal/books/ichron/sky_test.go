package ichron

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

const longNight = "../../../examples/ichron/long-night.yaml"

// night has the Pale Outriders go first, with the weather of some rolls.
func night(t *testing.T, rolls ...string) *testGame {
	t.Helper()
	g := ruletest.Play[State](t, Book, "army=outriders enemy=warband table="+longNight)
	g.Do("next")
	g.Do(rolls...)
	return g
}

func TestWeatherChangesBallisticSkillForAllButDaemonsAndLasts(t *testing.T) {
	g := night(t, "1")
	g.Do("end-turn", "end-turn", "2", "correct-turn phase=shooting", "shoot skiff shrikes")
	g.Shows("Following Wind and Dusk")
	g.Throw("3D6 4+", "=0")
	g.Do("shoot ash-choir skiff again")
	g.Throw("8D6 4+", "=0")
	g.Do("end-turn", "end-turn", "1", "correct-turn phase=shooting", "shoot skiff shrikes")
	g.Throw("3D6 3+", "=0")
}

func TestReservesAreDelayedByTheWeatherUntilTheyNeedNoRoll(t *testing.T) {
	g := night(t, "1")
	g.Do("correct skiff reserve", "correct line-wardens reserve")
	g.Refused("arrive skiff", "from game turn 2")
	g.Do("end-turn", "end-turn", "2", "arrive skiff")
	g.Throw("D6 4+", "3")
	g.Refused("arrive skiff", "had its roll")
	g.Do("arrive line-wardens")
	g.Throw("D6 4+", "4")
	g.Refused("arrive line-wardens", "not in reserve")
	g.Do("end-turn", "end-turn", "1", "arrive skiff")
	g.Throw("D6 3+", "2")
	g.Do("end-turn", "end-turn", "1", "arrive skiff")
	equal(t, "whether it is still away in turn 4", g.State().Unit("skiff").Reserve, false)
	ruletest.Ask(t, Book, "reserves").Mean(t, "arrives", "2/3")
	ruletest.Ask(t, Book, "reserves weather=dusk table="+longNight).Mean(t, "arrives", "1/2")
}

// withEffects writes a table of one weather, and gives the end of a question about it.
func withEffects(t *testing.T, effects string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "odd.yaml")
	text := "name: T\nweather:\n- roll: 1-6\n  name: Odd\n  effects: [" + effects + "]\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return " weather=odd table=" + path
}

func TestWeatherRerollsReservesAndNeverMakesThemCertain(t *testing.T) {
	for effects, want := range map[string]string{
		"{do: reroll, to: reserves, which: failed}": "8/9",
		"{do: reroll, to: reserves, which: ones}":   "7/9",
		"{do: set, to: reserves, need: 5}":          "1/3",
		"{do: modify, to: reserves, by: 3}":         "5/6",
		"{do: modify, to: reserves, by: -5}":        "1/6",
	} {
		ruletest.Ask(t, Book, "reserves"+withEffects(t, effects)).Mean(t, "arrives", want)
	}
}

func TestWeatherEffectsAreInTheOddsOfAPhase(t *testing.T) {
	// One die harnesses in 1 of 2, and the enemy's one die then misses in 5 of 6, or with +1 in 4 of 6.
	const phase = "phase pool=1 deny-pool=1 ones=1 twos=0"
	ruletest.Ask(t, Book, phase+withEffects(t, "{do: modify, to: deny, by: 1, keywords: [Second army]}")).
		Mean(t, "charge", "1/3")
	results := ruletest.Ask(t, Book,
		phase+withEffects(t, "{do: modify, to: deny, by: 1, keywords: [First army]}, {do: backfire}"))
	results.Mean(t, "charge", "5/12")
	results.Mean(t, "perils", "1/2")
}

func TestWeatherSpeedsOneSideAndSlowsTheOtherByADie(t *testing.T) {
	g := night(t, "3")
	g.Do("move line-wardens")
	g.Told(`may go 8"`)
	g.Do("end-turn", "move soot-hounds")
	g.Throw("D3", "2")
	g.Told(`may go 10"`)
	ruletest.Ask(t, Book, "move type=infantry how=move weather=following table="+longNight).Mean(t, "inches", "8")
}

func TestWeatherChangesWarpChargeDenyAndPerils(t *testing.T) {
	g := night(t, "4")
	g.Do("next", "3")
	equal(t, "the pools", [2]int{g.State().Army(table.A).Pool, g.State().Army(table.B).Pool}, [2]int{3 + 1, 3 + 1 + 0})
	g.Do("cast storm-seer forked-sky target=shrikes", "1", "4", "1")
	g.Throw("D6 1 die on 5+", "5")
	g.Do("cast storm-seer still-air", "2", "1 2")
	equal(t, "what is rolled next", g.Prompt().Key, "perils")
	g.Do("undo")
}

func TestWeatherEffectsAreInTheOddsOfACastAndADeny(t *testing.T) {
	const thinAir = " weather=thin-air table=" + longNight
	// Two dice both miss in 9 rolls of 36, and are both sixes in 1.
	ruletest.Ask(t, Book, "cast dice=2 charge=1"+thinAir).Mean(t, "perils", "5/18")
	ruletest.Ask(t, Book, "deny dice=1 harnessed=1"+thinAir).Mean(t, "denied", "1/3")
}

func TestWeatherReachesOneGodsUnitsAndTakesARuleAway(t *testing.T) {
	g := night(t, "5")
	s := g.State()
	equal(t, "whether the hood works", s.standing(s.Unit("storm-seer")).has("Psychic Hood"), false)
	hounds := s.Unit("soot-hounds")
	s.Enter(hounds, ledger.Rule{Rule: effect.Rule{Name: "Daemon of Khorne"}})
	for unit, want := range map[*Unit]int{hounds: 3, s.Unit("shrikes"): 1} {
		m := unit.Models[0]
		equal(t, unit.Name, s.standing(unit).characteristic(m, effect.Attacks, m.Attacks), want)
	}
}

func TestWeatherHitsWithAStrength(t *testing.T) {
	g := night(t, "6")
	g.Throw("D3", "3")
	g.Throw("3D6 4+", "=3")
	g.Throw("3D6 5+", "=0")
	equal(t, "the Hounds", left(g, "soot-hounds"), "2 2 2 1 0")
}

func TestWeatherThatRollsAgainPassesOverItself(t *testing.T) {
	g := night(t, "3")
	g.Do("correct-turn turn=2", "end-turn", "end-turn", "6", "6", "1", "2")
	g.Told("Midnight and Following Wind and Thin Air")
}

func TestWeatherOnAD66(t *testing.T) {
	path := filepath.Join(t.TempDir(), "d66.yaml")
	text := "name: Tens\ndice: D66\nweather:\n- {roll: 11-26, name: Low}\n" +
		"- {roll: 31-66, name: High, text: All is ash.}\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	g := ruletest.Play[State](t, Book, "table="+path)
	g.Do("next", "3", "1")
	g.Told("High")
	g.Shows("Any rule in its text is for the players")
	holds(t, ruletest.Use(t, Book, "check table="+path), "33.3%", "66.7%")
}

func TestAnEffectThatTheWeatherCannotHaveIsRefused(t *testing.T) {
	for written, want := range map[string]string{
		"{do: heal, dice: D3}":                             "cannot do that",
		"{do: modify, to: hit, by: -1}":                    "cannot do that",
		"{do: modify, to: save, by: 1, keywords: [Khorn]}": `"Khorne"?`,
		"{do: modify, to: save, by: 1, dice: D3}":          "Only a move",
		"{do: modify, to: save, by: 1, within: 6}":         `no use for "within"`,
		"{do: modify, to: save}":                           `needs "by"`,
	} {
		text := "name: T\nweather:\n- roll: 1-6\n  name: Odd\n  effects: [" + written + "]\n"
		_, err := weather.Read(textfile.File{Name: "t.yaml", Data: []byte(text)})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "line 5") {
			t.Errorf("%s gives %v, want %q", written, err, want)
		}
	}
}

func TestAHandoutsCodeKnowsItsTable(t *testing.T) {
	out := ruletest.Use(t, Book, "handout code=moon table=sundering")
	code := out.Invite.Values["code"]
	if !strings.HasPrefix(code, "moon #t") || !strings.Contains(string(out.File.Data), code) {
		t.Fatalf("the code is %q, in:\n%s", code, out.File.Data)
	}
	_, err := Book.NewGame(form.Input{Values: map[string]string{"code": code}}, nil, nil, ruletest.World(1))
	if err == nil || !strings.Contains(err.Error(), "another weather table") {
		t.Errorf("with the usual table it gives %v", err)
	}
	sealed, plain := ruletest.Play[State](t, Book, "table=sundering code='"+code+"'"),
		ruletest.Play[State](t, Book, "table=sundering code=moon")
	for range 5 {
		sealed.Do("end-turn")
		plain.Do("end-turn")
	}
	equal(t, "its weather", strings.Join(sealed.State().Weather, " "), strings.Join(plain.State().Weather, " "))
}

func TestWeatherHelpsToDenyAPowerThatTargetsNoEnemy(t *testing.T) {
	g := night(t, "4")
	g.Do("next", "3", "cast storm-seer still-air", "2", "4 4", "2")
	g.Throw("2D6 2 dice on 5+", "5 5")
	g.Told("deny Still Air")
}

func TestAPreviewCountsTheWeathersThatAreRolledAgain(t *testing.T) {
	text := "name: T\nweather:\n- {roll: 1-3, name: Calm}\n- {roll: 4, name: Fog}\n" +
		"- {roll: 5-6, name: Two, roll-again: 2}\n"
	// Fog comes first in 1 of 6, or in 1 of 3 is among two more rolls that are each Fog in 1 of 4: 1/6 + 7/48.
	holds(t, ruletest.Use(t, Book, "check", textfile.File{Name: "t.yaml", Data: []byte(text)}), "31.2%", "89.4%")
}
