package cli

import (
	"bytes"
	"encoding/json"
	"maps"
	"math"
	"math/big"
	"os"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/testkit/corpus"
)

// The fractions in exact_odds.json were worked out apart from this program.
func TestOddsMatchIndependentFractions(t *testing.T) {
	var cases []struct {
		Odds    []string
		Results map[string]struct {
			Mean    string
			Chances map[int]string
		}
	}
	data, err := os.ReadFile("testdata/exact_odds.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatalf("got %d cases, %v", len(cases), err)
	}
	for _, c := range cases {
		t.Run(strings.Join(c.Odds, " "), func(t *testing.T) {
			for i, arg := range c.Odds {
				if strings.HasPrefix(arg, "40k/") {
					c.Odds[i] = corpus.Path(t, arg)
				}
			}
			var stdout, stderr bytes.Buffer
			var answer struct{ Results map[string]odds.Summary }
			status := Run(t.Context(), append(append([]string{"odds"}, c.Odds...), "--json", "--exact"), nil, &stdout,
				&stderr)
			if err := json.Unmarshal(stdout.Bytes(), &answer); status != 0 || err != nil {
				t.Fatalf("exit status %d, %v: %s", status, err, &stderr)
			}
			for name, want := range c.Results {
				got, chances := answer.Results[name], map[int]string{}
				for _, outcome := range got.Outcomes {
					chances[outcome.Value] = outcome.PExact
					roundsTo(t, outcome.PExact, outcome.P)
				}
				if got.MeanExact != want.Mean || want.Chances != nil && !maps.Equal(chances, want.Chances) {
					t.Errorf("%s: got a mean of %s from %v, want %v", name, got.MeanExact, chances, want)
				}
				roundsTo(t, want.Mean, got.Mean)
			}
		})
	}
}

func roundsTo(t *testing.T, fraction string, got float64) {
	t.Helper()
	exact, ok := new(big.Rat).SetString(fraction)
	if !ok {
		t.Fatalf("%q is not a fraction", fraction)
	}
	if want, _ := exact.Float64(); math.Abs(got-want) > 1e-12 {
		t.Errorf("%s is given as %g", fraction, got)
	}
}
