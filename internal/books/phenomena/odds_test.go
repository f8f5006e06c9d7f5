package phenomena

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func rounded(x float64) float64 { return math.Round(x * 1e9) }

func TestSceneOdds(t *testing.T) {
	for question, want := range map[string]string{
		"majors=3 redraws=2 deck-size=40": "816/9139",
		"majors=0":                        "0",
		"majors=1":                        "1/4",
		"majors=9 redraws=3 deck-size=4":  "1",
		"majors=3 redraws=9 deck-size=4":  "0",
	} {
		ruletest.Ask(t, Book, "scene "+question).Mean(t, "perils", want)
	}
	_, err := Book.Ask(t.Context(), "scene", form.Input{Values: map[string]string{"deck-size": "30"}}, nil)
	if err == nil || !strings.Contains(err.Error(), "28 or 32") {
		t.Errorf("30 cards: %v", err)
	}
}

// Perils remain just when the top majors+redraws cards hold more of them than there are redraws.
func TestSceneOddsAreHypergeometric(t *testing.T) {
	choose := func(n, k int64) *big.Int { return new(big.Int).Binomial(n, k) }
	for _, c := range [][3]int64{{1, 1, 4}, {2, 0, 40}, {4, 1, 8}, {5, 3, 12}, {6, 4, 52}, {12, 6, 400}} {
		majors, redraws, size := c[0], c[1], c[2]
		ways := new(big.Int)
		for perils := redraws + 1; perils <= majors+redraws; perils++ {
			ways.Add(ways, new(big.Int).Mul(choose(size/4, perils), choose(size-size/4, majors+redraws-perils)))
		}
		want := new(big.Rat).SetFrac(ways, choose(size, majors+redraws))
		ruletest.Ask(t, Book, fmt.Sprintf("scene %d %d %d", majors, redraws, size)).Mean(t, "perils", want.RatString())
	}
}

func TestPlayAgreesWithTheOdds(t *testing.T) {
	ruletest.Conforms(t, wholeScene, dealScene{scene{pile: deck.Mix(8), will: 2}, 6}, odds.Aim{})
	held := scene{pile: deck.Counts{1, 1, 2}, hand: deck.Counts{1, 3, 2}, perilsOnly: 1, will: 5}
	ruletest.Conforms(t, redrawing, redrawScene{scene: held}, odds.Aim{})
}

// fewestPerils searches every way of redrawing real cards, written as letters: c, f and P.
func fewestPerils(hand, pile, aside string, will int) float64 {
	best := float64(min(2, strings.Count(hand, "P")))
	for i := 0; will > 0 && pile+aside != "" && i < len(hand); i++ {
		best = min(best, afterRedrawing(i, hand, pile, aside, will))
	}
	return best
}

func afterRedrawing(i int, hand, pile, aside string, will int) (mean float64) {
	if pile == "" {
		pile, aside = aside, ""
	}
	for j := range pile {
		mean += fewestPerils(hand[:i]+pile[j:j+1]+hand[i+1:], pile[:j]+pile[j+1:], aside+hand[i:i+1],
			will-1) / float64(len(pile))
	}
	return mean
}

func TestAdviceEqualsABruteForceSearch(t *testing.T) {
	count := func(cards string) deck.Counts {
		return deck.Counts{strings.Count(cards, "c"), strings.Count(cards, "f"), strings.Count(cards, "P")}
	}
	letters := map[string]string{"perils": "P", "phenomenon": "f", "clear": "c"}
	for _, c := range [][2]string{
		{"Pf", "ccfffP"}, {"PPc", "cfffPf"}, {"PPPf", "cPP"}, {"Pfc", "P"}, {"PPf", "Pf"}, {"fc", "PPf"},
	} {
		for will := 1; will <= 4; will++ {
			var advice *odds.Advice
			start := redrawScene{scene: scene{hand: count(c[0]), pile: count(c[1]), will: will}}
			if err := redrawing.With(t.Context(), odds.Aim{}, func(s *odds.Solver[redrawScene]) {
				advice = s.Opening(start)
			}); err != nil {
				t.Fatal(err)
			}
			what := fmt.Sprint(c, will)
			equal(t, what, rounded(advice.Pick().Means[0].Mean), rounded(fewestPerils(c[0], c[1], "", will)))
			for _, option := range advice.Options[1:] {
				want := afterRedrawing(strings.Index(c[0], letters[option.ID]), c[0], c[1], "", will)
				equal(t, what+option.ID, rounded(option.Means[0].Mean), rounded(want))
			}
		}
	}
}

func TestAdviceFollowsTheAim(t *testing.T) {
	g := paper(t, "will=1")
	equal(t, "advice with no hand", len(g.Advice(odds.Aim{})), 0)
	g.Do("major", "draw", "perils", "burn")
	equal(t, "for the fewest Perils", g.Advice(odds.Aim{})[0].Pick().ID, "perils")
	equal(t, "for the least risk", g.Advice(odds.Aim{Goal: odds.Safest})[0].Pick().ID, "keep")
	g.Do("undo", "draw", "phenomenon", "hum")
	advice := g.Advice(odds.Aim{})[0]
	equal(t, "with no Perils", slices.IndexFunc(advice.Options[1:], func(c odds.Consequence) bool { return c.Best }),
		-1)
}

func BenchmarkAdvice(b *testing.B) {
	start := redrawScene{scene: scene{pile: deck.Counts{8, 17, 7}, hand: deck.Counts{2, 3, 3}, will: 10}}
	for b.Loop() {
		if err := redrawing.With(b.Context(), odds.Aim{}, func(s *odds.Solver[redrawScene]) {
			s.Opening(start)
		}); err != nil {
			b.Fatal(err)
		}
	}
}
