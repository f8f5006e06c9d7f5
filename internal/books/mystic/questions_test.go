package mystic_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/script"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func TestCastOdds(t *testing.T) {
	for question, want := range map[string][2]string{
		"cast ld=9 casting-value=12":              {"5/18", "1/18"},
		"cast ld=9 casting-value=12 extra-dice=1": {"113/216", "17/216"},
		// As published at hammerofmath.blogspot.com, March 2013.
		"cast ld=10 shadow": {"1/2", "4/27"},
	} {
		results := ruletest.Ask(t, mystic.Book, question)
		results.Mean(t, "pass", want[0])
		results.Mean(t, "perils", want[1])
	}
	// As published at 40kology.blogspot.com, April 2007, from Ld 2.
	for i, want := range strings.Fields("1/36 1/12 1/6 5/18 5/12 7/12 13/18 5/6 11/12 35/36") {
		ruletest.Ask(t, mystic.Book, fmt.Sprintf("cast ld=%d", i+2)).Mean(t, "pass", want)
	}
}

func TestVolleyOdds(t *testing.T) {
	ruletest.Ask(t, mystic.Book, "volley attacks=120 hit=3 wound=4 save=3 feel-no-pain models=30").Mean(t, "casualties",
		"397444834481509070704275414189794898161974856587074732259930095204978940998498032788712092441737400317603824818821085421669198542113366940684395178765/"+
			"59616725172231087685377157019583998498835909961059678502632944106032813122558711436539175812982777565703131408323794912303233210741449454608248209408")
	results := ruletest.Ask(t, mystic.Book,
		"volley attacks=40 hit=3 wound=4 save=3 rending reroll-hits feel-no-pain models=5 wounds=2")
	results.Mean(t, "casualties",
		"78632429966504858433924183608805508734624972458435404022985101627317347322880/21847450052839212624230656502990235142567050104912751880812823948662932355201")
	results.Chance(t, "casualties", 5,
		"5572906563536354261900463213752948176417797404147851411591649231713469464576/21847450052839212624230656502990235142567050104912751880812823948662932355201")

	// 36 × 3/4 to wound × 1/2 invulnerable × 2/3 Magic Resistance.
	ruletest.Ask(t, mystic.Book, "volley attacks=36 hit=1 reroll-wounds invulnerable=4 resistance=1").
		Mean(t, "casualties", "9")
	ruletest.Ask(t, mystic.Book, "volley attacks=36 hit=1 wound=7 save=2 rending").Mean(t, "casualties", "6")
	ruletest.Ask(t, mystic.Book, "volley attacks=0").Mean(t, "casualties", "0")
}

func ask(t testing.TB, question string) (odds.Answer, error) {
	t.Helper()
	tokens, _ := script.Split(question)
	asked, _ := mystic.Book.Question(tokens[0])
	input, err := script.Fill(tokens[1:], form.Fixed(asked.Fields), textfile.Open)
	if err != nil {
		t.Fatal(err)
	}
	return mystic.Book.Ask(t.Context(), tokens[0], input, nil)
}

func TestDuelShowsWoundsPerPoint(t *testing.T) {
	// Twelve men cost 60 points. Charging, they make 24 attacks, which kill 1 in 4 of a horde too slow to thin them.
	army := armyFile(t, "army",
		fantasy(troops("Men", 10, ""), creature("Horde", 30, "M4 WS3 BS3 S3 T3 W1 I1 A1 Ld7", "")))
	question := "duel army=" + army + " unit=men against=horde models=12 charge=unit"
	results := ruletest.Ask(t, mystic.Book, question)
	results.Mean(t, "wounds_dealt", "6")
	results.Mean(t, "enemy_casualties", "6")
	answer, _ := ask(t, question)
	if want := "Men, 12 models for 60 points: 6.00 wounds, which is 0.1000 wounds per point."; answer.Notes[0] != want {
		t.Errorf("got %q, want %q", answer.Notes[0], want)
	}
	if got := answer.Figures["wounds_dealt_per_point"]; got != 0.1 {
		t.Errorf("the figure is %v, want 0.1", got)
	}
}

func TestDuelNamesTheRulesThatItLeavesOut(t *testing.T) {
	answer, err := ask(t, "duel unit=ogres army="+armyFile(t, "army", fantasy(troops("Ogres", 3, "rules: [Stomp]"))))
	if err != nil || !strings.Contains(strings.Join(answer.Notes, " "), "Stomp") {
		t.Errorf("got %q, %v", answer.Notes, err)
	}
}

func TestDuelOfLikeUnitsIsEven(t *testing.T) {
	results := ruletest.Ask(t, mystic.Book, "duel unit=halberdiers against=halberdiers models=30 enemy-models=30")
	results.Mean(t, "win", results["lose"].MeanExact)
	results.Mean(t, "casualties", results["enemy_casualties"].MeanExact)
}

func TestDuelTakesEverySample(t *testing.T) {
	duel, _ := mystic.Book.Question("duel")
	for _, ours := range duel.Fields[1].Options {
		for _, theirs := range append(duel.Fields[3].Options,
			form.Named("Troop Carrier", "Bronze Cannon", "Scythed Chariot")...) {
			if results := ruletest.Ask(t, mystic.Book,
				fmt.Sprintf("duel unit=%q against=%q charge=unit", ours.ID, theirs.ID)); len(results) != 6 {
				t.Errorf("%s against %s gives %v", ours.ID, theirs.ID, results)
			}
		}
	}
}

func TestDuelRollsMorale(t *testing.T) {
	// The statue never strikes, and loses by 1 once in 4. It then fails on Ld 6, which is 21 times in 36.
	army := armyFile(t, "army",
		fantasy(troops("Man", 1, ""), creature("Statue", 1, "M4 WS3 BS3 S3 T3 W2 I1 A0 Ld7", "")))
	results := ruletest.Ask(t, mystic.Book, "duel army="+army+" unit=man against=statue morale")
	results.Mean(t, "win", "1/4")
	results.Mean(t, "enemy_breaks", "7/48")
	results.Mean(t, "breaks", "0")
}

func TestShootingOdds(t *testing.T) {
	// 15 × 1/2 to hit × 1/2 to wound × 1/2 cover, and 4 × 1/2 poison × the armour failed: 1 up to AP 3, and then 1/3.
	ruletest.Ask(t, mystic.Book, "shoot unit=bowmen against=conscripts cover=4").Mean(t, "casualties", "15/8")
	ruletest.Ask(t, mystic.Book, "shoot unit=cannon weapon=grapeshot under-marker=4").Mean(t, "casualties", "4/3")
}

func TestMatchUpRefusals(t *testing.T) {
	for question, want := range map[string]string{
		"duel unit=halbardiers":                "halberdiers",
		"shoot unit=trolls":                    "no ranged weapon",
		"shoot unit=bowmen weapon=gun":         "longbow",
		"duel unit=ember":                      "more than one",
		"duel unit=chariot models=3":           "cannot be changed",
		"duel against=armoured enemy-models=2": "fewer than 3",
	} {
		if _, err := ask(t, question); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", question, err, want)
		}
	}
}

func BenchmarkQuestions(b *testing.B) {
	for _, bench := range [][2]string{
		{"volley of 120", "volley attacks=120 hit=3 wound=4 save=3 feel-no-pain models=30"},
		{"volley of 900", "volley attacks=900 hit=3 wound=4 save=3 feel-no-pain models=100"},
		{"duel of 30 infantry", "duel unit=halberdiers against=conscripts models=30 enemy-models=30 charge=unit"},
		{"duel of 30 cavalry", "duel unit=knights against=armoured models=30 enemy-models=30 charge=unit"},
	} {
		b.Run(bench[0], func(b *testing.B) {
			for b.Loop() {
				answer, err := ask(b, bench[1])
				if err != nil {
					b.Fatal(err)
				}
				for _, result := range answer.Results {
					odds.Summarise(result.Measure, result.Dist, true)
				}
			}
		})
	}
}
