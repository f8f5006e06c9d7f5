package bigfaq

import (
	"testing"

	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func TestSmiteOddsMatchIndependentFractions(t *testing.T) {
	for question, mean := range map[string]string{
		"psykers=3":               "335/72",
		"psykers=12":              "17/2",
		"brotherhood=2 psykers=1": "39/8",
		"psykers=6 denies=3 deny=always ignore=5":      "322211615/90699264",
		"psykers=12 denies=3 deny=always ignore=5":     "141832105394783/30091839012864",
		"psykers=6 denies=3 deny=best ignore=5":        "23143998769/6530347008",
		"psykers=6 denies=3 deny=best ignore=5 reroll": "80219583945118019/18509302102818816",
	} {
		ruletest.Ask(t, Book, "smite "+question).Mean(t, "wounds", mean)
	}
}
