package psykers

import (
	"fmt"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/testkit/property"

	examples "github.com/perils-referee/perils/examples/psykers"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func standardHouse(t testing.TB) *houseRules {
	perils, err := codex.ReadPerils(textfile.File{Data: examples.Perils})
	if err != nil {
		t.Fatal(err)
	}
	return newHouseRules(perils, nil)
}

func TestSmiteOdds(t *testing.T) {
	plain := ruletest.Ask(t, Book, "smite sagacity=7")
	plain.Mean(t, "wounds", "7/6")
	for wounds, chance := range []string{"5/12", "7/36", "7/36", "7/36"} {
		plain.Chance(t, "wounds", wounds, chance)
	}
	// Perils is 2 in 36. Three results always wound, and three turn on Grit 7, which fails 15 times in 36.
	plain.Mean(t, "perils", "1/18")
	plain.Mean(t, "wounded", "23/648")
	plain.Mean(t, "dead", "5/1296")

	boosted := ruletest.Ask(t, Book, "smite sagacity=7 spend=2 denier=7")
	boosted.Mean(t, "wounds", "245/108")
	for wounds, chance := range []string{
		"403/648", "0", "0", "245/17496", "245/5832", "245/2916", "1715/17496", "245/2916", "245/5832", "245/17496",
	} {
		boosted.Chance(t, "wounds", wounds, chance)
	}
	// Ties go to the denier, so even a certain cast beats an equal only 575 times in 1296.
	ruletest.Ask(t, Book, "smite sagacity=12 denier=12").Mean(t, "takes_effect", "575/1296")
}

func TestSmiteOddsAgreeWithCountingTheDice(t *testing.T) {
	property.Check(t, func(r *rapid.T) {
		sagacity, denier := rapid.IntRange(0, 14).Draw(r, "sagacity"), rapid.IntRange(0, 14).Draw(r, "denier")
		difficulty, spend := rapid.IntRange(2, 26).Draw(r, "difficulty"), rapid.IntRange(0, 4).Draw(r, "spend")
		var manifests, stands int64
		for dice := range 1296 {
			total, answer := sagacity+2+dice%6+dice/6%6, denier+2+dice/36%6+dice/216
			if total >= difficulty {
				manifests++
				stands += int64(odds.OneIf(answer < total))
			}
		}
		got := ruletest.Ask(t, Book,
			fmt.Sprintf("smite sagacity=%d difficulty=%d spend=%d denier=%d", sagacity, difficulty, spend, denier))
		got.Mean(t, "manifests", big.NewRat(manifests, 1296).RatString())
		got.Mean(t, "takes_effect", big.NewRat(stands, 1296).RatString())
		got.Mean(t, "wounds", big.NewRat(stands*2*int64(1+spend), 1296).RatString())
	})
}

func TestSmiteOddsOptions(t *testing.T) {
	// Cinder Lance needs 9+, which is 10 in 36, and 2D6 averages 7.
	ruletest.Ask(t, Book, "smite power=cinder-lance spend=1").Mean(t, "wounds", "35/18")
	ruletest.Ask(t, Book, "smite power=steady-flame spend=1").Mean(t, "value", "5/2")
	ruletest.Ask(t, Book, "smite target-wounds=1").Mean(t, "wounds", "7/12")
	ruletest.Ask(t, Book, "smite denier=7 denier-leadership=0").Mean(t, "takes_effect", "7/12")
	// A double 6 loses a 3-wound caster 1/6 of 15/36 of the time: 21/36 - 15/7776.
	ruletest.Ask(t, Book, "smite", "dead-caster-resolves=no").Mean(t, "takes_effect", "1507/2592")
}

func TestSurvivalOdds(t *testing.T) {
	got := ruletest.Ask(t, Book, "survival wounds=2 grit=8 turns=5")
	got.Mean(t, "dead", "6785806903141/342764853755904")
	got.Mean(t, "spawn", "14564262929/2008387814976")

	ruletest.Ask(t, Book, "survival wounds=1 turns=1 vehicle").Mean(t, "spawn", "0")
	ruletest.Ask(t, Book, "survival wounds=1 turns=1 vehicle", "vehicles-become-spawn=yes").Mean(t, "spawn", "23/648")
	ruletest.Conforms(t, survival(standardHouse(t)), career{caster{side: table.A, grit: 6, wounds: 2}, 8}, odds.Aim{})
}

func TestOddsFollowAnEditedTable(t *testing.T) {
	// One roll in 6 is a double. Then 1 in 4 removes the psyker, and 2 in 4 take D3 of its 3 wounds.
	got := ruletest.Ask(t, Book, "survival turns=1 table=testdata/harsh.yaml")
	got.Mean(t, "spawn", "1/36")
	got.Mean(t, "dead", "5/72")
	ruletest.Ask(t, Book, "smite table=testdata/harsh.yaml").Mean(t, "perils", "1/6")
}
