package psykers

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	examples "github.com/perils-referee/perils/examples/psykers"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

// The Caller has Sagacity 6, +1 for a passive, and nobody can Deny it.
const tempest = "codex=tempest army=testdata/storm.yaml enemy=testdata/guard.yaml"

// manifests casts with no boost and a roll of 11.
func (g testGame) manifests(line string) {
	g.t.Helper()
	g.Do("cast caller "+line, "0", "5 6")
}

func (g testGame) stat(card, label, want string) {
	g.t.Helper()
	for _, stat := range g.Card(card).Stats {
		if strings.HasPrefix(stat.Label, label) && strings.Contains(stat.Value+" "+stat.Note, want) {
			return
		}
	}
	g.t.Errorf("%s has %v, want %s %q", card, g.Card(card).Stats, label, want)
}

// At Sagacity 7, Difficulties 13, 14, 15 and 18 are reached in 26, 21, 15 and 3 rolls of 36.
func oddsOf(t *testing.T, line string) ruletest.Results {
	t.Helper()
	return ruletest.Ask(t, Book, "smite codex=tempest power="+line)
}

func TestAPowerGivesAUnitAttacksWithinItsRange(t *testing.T) {
	g := begin(t, tempest)
	g.Do("cast caller red-haste")
	if label := g.Prompt().Label; label != `Which unit in sight and within 12" is the target?` {
		t.Errorf("it asks %q", label)
	}
	g.offers("caller", "thralls", "unlisted")
	g.Do("thralls", "2", "3 4")
	g.Told("Thralls has +3 Attacks")
	g.stat("thralls", "Thralls ×3", "Attacks\u00a05")
	g.Do("end-turn")
	g.stat("thralls", "Thralls ×3", "Attacks\u00a02")
	oddsOf(t, "red-haste spend=2").Mean(t, "value", "13/6")
}

func TestAPowerImprovesASaveAndGivesAnother(t *testing.T) {
	g := begin(t, tempest)
	g.manifests("anvil-skin thralls-1")
	g.Do("wound thralls-1 2")
	g.Throw("2D6 4+", "4 4")
	g.Do("wound thralls-1 armour=no")
	g.Throw("D6 5+", "5")
	g.Do("wound thralls-2")
	g.Throw("D6 5+", "4")
	g.has("thralls-1", 1, 0)
	g.has("thralls-2", 0, 0)
	oddsOf(t, "anvil-skin").Mean(t, "value", "7/12")
}

func TestAPowerLowersToughnessAndTakesARuleAway(t *testing.T) {
	g := begin(t, tempest)
	g.manifests("rust captain")
	g.Told("Captain has -1 Toughness and no Fearless")
	g.stat("captain", "Toughness", "3 4 - 1")
	g.nextRound()
	g.stat("captain", "Toughness", "4")
	oddsOf(t, "rust spend=1").Mean(t, "value", "7/6")
}

func TestAPowerDrainsLeadershipUnlessAGritTestIsPassed(t *testing.T) {
	g := begin(t, tempest)
	g.manifests("sap-the-will captain")
	g.Do("4 4")
	g.has("captain", 2, 2)
	g.nextRound()
	g.manifests("sap-the-will captain")
	g.Do("4 5", "3")
	g.has("captain", 2, 0)
	// Grit 7 fails in 15 rolls of 36, and a D3 is 2 on average.
	results := oddsOf(t, "sap-the-will")
	results.Mean(t, "value", "35/72")
	results.Mean(t, "resisted", "49/144")
}

func TestAPowerHealsItsCasterOnlyTheWoundsThatItTakes(t *testing.T) {
	g := begin(t, tempest)
	g.Do("wound caller 3")
	g.manifests("borrowed-years captain")
	g.Do("3")
	g.has("captain", 0, 2)
	g.has("caller", 3, 2)
	results := oddsOf(t, "borrowed-years target-wounds=2 disciplines=leech")
	// With the passive it needs a 7, and a D3 that stops at 2 is 5/3 on average.
	results.Mean(t, "wounds", "35/36")
	results.Mean(t, "healed", "35/36")
}

func TestAUnitSharesOutWoundsThatAGritTestHalves(t *testing.T) {
	g := begin(t, tempest)
	g.manifests("hailstones ogres")
	g.Do("3 3", "5")
	g.has("ogres-1", 0, 0)
	g.has("ogres-2", 1, 0)
	g.has("ogres-3", 2, 0)
	// Half a D6 is 2 on average: 5/12 * (7/12 * 2 + 5/12 * 7/2).
	oddsOf(t, "hailstones").Mean(t, "wounds", "35/32")
}

func TestAnAreaWoundsEachModelCaughtAndNotByItsInches(t *testing.T) {
	g := begin(t, tempest)
	g.Refused("cast caller thunderclap captain", "takes an area")
	g.Do("cast caller thunderclap", "2", "5 6")
	g.Told(`within 5"`)
	g.offers("done", "captain", "ogres-1", "rats-1")
	g.Do("ogres-1", "2", "captain", "done")
	g.has("captain", 1, 2)
	g.has("ogres-2", 1, 0)
	g.has("ogres-3", 2, 0)
	oddsOf(t, "thunderclap models=4 spend=2").Chance(t, "wounds", 4, "7/12")
}

func TestEachModelTestsForItselfOnAGritThatIsAskedOnce(t *testing.T) {
	g := begin(t, tempest)
	g.manifests("swept-away rats")
	g.Do("5", "3 3", "2 3", "6 1")
	g.has("rats-1", 0, 0)
	g.has("rats-2", 1, 0)
	g.has("rats-3", 0, 0)
	// Both models fail on Grit 7: 1/12 * 5/12 * 5/12.
	oddsOf(t, "swept-away models=2 target-wounds=3").Chance(t, "wounds", 6, "25/1728")
}

func TestATargetThatIsNotListedIsLeftToThePlayers(t *testing.T) {
	g := begin(t, tempest)
	g.manifests("rust unlisted")
	g.Told("Apply this to the target yourselves: no Fearless")
}

func TestPowersOfManyEffectsSurviveAnyPlay(t *testing.T) {
	ruletest.Monkey(t, Book, tempest, func(t testing.TB, s *State) {
		for _, f := range s.figures(everyone) {
			if f.Lost < 0 || f.Lost > f.Wounds || f.Leadership < 0 || f.Leadership > codex.MostLeadership {
				t.Errorf("%+v is out of range", *f.Model)
			}
		}
	})
}

func TestTheOddsOfEveryPowerAreThoseOfItsDice(t *testing.T) {
	book, err := codex.Read(textfile.File{Data: examples.Tempest})
	if err != nil {
		t.Fatal(err)
	}
	for _, power := range book.Powers() {
		c := cast{caster: caster{table.A, 9, 7, 3, 1, false}, spell: spellOf(power), victims: 2, self: unknownVictim}
		c.victim = victim{table.B, 2, 1, 7, 2}
		p := &plan{houseRules: standardHouse(t), casts: []cast{c}, measures: c.spell.yields()}
		ruletest.Conforms(t, p.ready().Process, p.Now.choose(0), odds.Aim{})
	}
}

func TestAPowerThatWouldBeMisreadIsRefused(t *testing.T) {
	for keys, want := range map[string]string{
		`effect: (1), effects: [{do: deal}]`:                                   "does not say how many",
		`effect: (1), effects: [{do: modify, to: attacks, by: 1}]`:             "how long it lasts",
		`effect: (1), effects: [{do: reroll, to: hit, which: ones}]`:           "cannot do that",
		`effect: (1), effects: [{do: deal, dice: 1, keywords: [Orks]}]`:        `no use for "keywords"`,
		`effect: (1), effects: [{do: deal, dice: 1, who: bearer}]`:             "for the target or the caster",
		`effect: (1), effects: [{do: slay}], takes: unit`:                      "cannot slay a whole unit",
		`effect: (1), effects: [{do: deal, dice: 1}], target: none`:            "needs a target",
		`effect: a (5)+ save, resolve: raise, stat: invulnerable, lasts: game`: "is a roll to make",
		`effect: 2x(1)D3, resolve: wounds, takes: unit`:                        "part of a sum",
		`effect: (1), effects: [{do: slay}], grit-test: halves`:                "cannot half slay",
		`effect: (3) inches, resolve: wounds, takes: area`:                     "is in inches",
		`effect: (1), resolve: lower, stat: leadership, lasts: game`:           "cannot last",
		`effect: (1), resolve: heal, target: self, takes: area`:                "cannot be both",
		`effect: (1), resolve: lower, stat: tuffness, lasts: game`:             "toughness",
		`effect: (1), resolve: wounds, grit-test: doubles, takes: models`:      "grit-test",
	} {
		text := "name: C\ndisciplines:\n- name: D\n  powers:\n  - {name: P, difficulty: 9, " + keys + "}\n"
		_, err := codex.Read(textfile.File{Name: "c.yaml", Data: []byte(text)})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "c.yaml, line 5") {
			t.Errorf("%s gives %v, want %q", keys, err, want)
		}
	}
}

func TestAPowersOddsFollowItsSentence(t *testing.T) {
	// At Difficulty 2 it always works.
	for _, c := range []struct{ keys, result, want string }{
		{`effect: Deals D3+(1) wounds, resolve: wounds`, "wounds", "5"},
		{`effect: Deals 2D6 + (0) wounds, resolve: wounds`, "wounds", "9"},
		{`effect: Moves (1)D6" less, resolve: lower, stat: move, lasts: turn`, "value", "21/2"},
		{`effect: (6)", effects: [{do: deal, dice: D3}, {do: heal, who: caster}]`, "healed", "2"},
		{`effect: (1), resolve: wounds, effects: [{do: deal, dice: D6, who: caster}]`, "suffered", "7/2"},
		// What cannot be read is only shown, and so deals no wounds.
		{`effect: Deals D(3) wounds, resolve: wounds`, "value", "5"},
	} {
		path := filepath.Join(t.TempDir(), "c.yaml")
		text := "name: C\ndisciplines:\n- name: D\n  powers:\n  - {name: P, difficulty: 2, " + c.keys + "}\n"
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		ruletest.Ask(t, Book, "smite power=p spend=2 codex="+path).Mean(t, c.result, c.want)
	}
}

func TestTheBalanceSheetCountsPassivesBoostsAndTheDenier(t *testing.T) {
	out := ruletest.Use(t, Book, "balance codex=tempest denied=no from=7 to=8")
	rows := out.Board.Tabs[0].Groups[0].Cards[0].Tables[0].Rows
	// Borrowed Years needs an 8, or a 7 with its passive, as Smite does. A boost is one more D3.
	for i, want := range []string{"Smite 58.3% 58.3% 1.17 +1.17", "Borrowed Years 58.3% 58.3% 1.17 +1.17"} {
		if got := strings.Join(rows[i], " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if boost := rows[3][4]; boost != "?" {
		t.Errorf("a boost to the inches of Thunderclap is worth %s", boost)
	}
	if lines := strings.Count(string(out.File.Data), "\n"); lines != 1+9*2 {
		t.Errorf("the CSV has %d lines:\n%s", lines, out.File.Data)
	}
	// Against equal Sagacity a roll of 7 to 12 stands if the denier rolls less: in 6*15+5*21+4*26+3*30+2*33+35 of 1296.
	denied := ruletest.Use(t, Book, "balance").Board.Tabs[0].Groups[0].Cards[0].Tables[0].Rows[0]
	if got := strings.Join(denied, " "); got != "Smite 58.3% 37.8% 0.76 +0.76" {
		t.Errorf("against a denier, got %q", got)
	}
}
