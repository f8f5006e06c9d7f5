package ichron

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func TestKnownOdds(t *testing.T) {
	for _, c := range [][3]string{
		{"cast dice=4 charge=2", "manifest", "11/16"}, {"cast dice=4 charge=2", "perils", "19/144"},
		{"cast dice=2 charge=2 weather=surge", "manifest", "7/16"},
		{"cast dice=2 charge=2 weather=surge", "perils", "5/24"},
		// A double is re-rolled into another one time in 6 × 6.
		{"cast dice=2 weather=4 reroll=perils", "perils", "1/36"},
		{"deny dice=2", "denied", "11/36"}, {"deny dice=1 bonus=1 weather=surge", "denied", "5/9"},
		{"deny dice=1 harnessed=2", "denied", "0"},
		{"storms models=6 save=3", "lost", "2/3"}, {"storms models=6 save=7 jink", "lost", "1"},
		{"storms weather=calm", "lost", "0"},
		// A Run of 1 to 6 becomes 1, 2, 3, 3, 3, 3.
		{"move how=run weather=quakes", "inches", "5/2"}, {"move how=move terrain=difficult", "inches", "161/36"},
		// One roll in 6 is a 1, and Leadership 8 is failed 10 times in 36.
		{"perils weather=miasma", "removed", "5/108"},
	} {
		t.Run(c[0], func(t *testing.T) { ruletest.Ask(t, Book, c[0]).Mean(t, c[1], c[2]) })
	}
}

// The tables are from sanguinesons.blogspot.com (May 2014), rpg.stackexchange.com question 191976, and
// 40kology.blogspot.com (April 2007).
func TestPublishedOdds(t *testing.T) {
	for charge, row := range []string{
		"1/2 3/4 7/8 15/16", "0 1/4 1/2 11/16 13/16 57/64", "0 0 1/8 5/16 1/2 21/32 99/128 219/256",
	} {
		for dice, want := range strings.Fields(row) {
			ruletest.Ask(t, Book, fmt.Sprintf("cast dice=%d charge=%d", dice+1, charge+1)).Mean(t, "manifest", want)
		}
	}
	for i, want := range strings.Fields("1/6 4/9 13/18 49/54 319/324 1") {
		ruletest.Ask(t, Book, fmt.Sprintf("cast dice=%d weather=surge reroll=never", i+2)).Mean(t, "perils", want)
	}
	// A Leadership test passes 1, 3, 6... times in 36, and empowers the psyker on one row of the six.
	for i, want := range strings.Fields("1/216 1/72 1/36 5/108 5/72 7/72 13/108 5/36 11/72") {
		ruletest.Ask(t, Book, fmt.Sprintf("perils leadership=%d", i+2)).Mean(t, "empowered", want)
	}
	// No model has Leadership 11, but the table goes that far.
	ruletest.Conforms(t, perilsProcess(11), struct{}{}, odds.Aim{}).Mean(t, "empowered", "35/216")
}

var surging = climate{Weather: weather.Weather{Surge: weather.Surge{
	PerilsOn: weather.AnyDouble, Reroll: []weather.Reroll{weather.Manifest, weather.Deny},
}}}

func TestProcessesConform(t *testing.T) {
	start := moment{pools: pools{4, 2}}
	start.untried[1], start.untried[2] = 1, 1
	ruletest.Conforms(t, newPlan(surging, table.A, start).Process, start, odds.Aim{})
	for _, process := range []odds.Process[struct{}]{
		castProcess(attempt{currents: currentsUnder(surging.Surge), side: table.A, dice: 3, charge: 2}, "failed"),
		perilsProcess(8),
		flight{
			side: table.A, hitsOn: table.Span{From: 1, To: 2}, jink: 4, wings: []wing{{"a", 3, 5}, {"b", 1, 2}},
		}.process(),
		stride{
			gait: gait{id: charge, dice: 2}, side: table.A, fleet: true, slowed: true,
			quakes: weather.Quakes{SlowsBy: 3, DownTo: 3},
		}.process(),
	} {
		ruletest.Conforms(t, process, struct{}{}, odds.Aim{})
	}
}

// search is a brute-force Psychic phase that shares nothing with the referee. It gives the mean Warp Charge that works.
type search struct{ rerolls bool }

// mean averages over every way that some dice can each succeed or fail.
func mean(dice int, success float64, worth func(successes int) float64) float64 {
	if dice == 0 {
		return worth(0)
	}
	return success*mean(dice-1, success, func(n int) float64 { return worth(n + 1) }) +
		(1-success)*mean(dice-1, success, worth)
}

func (s search) phase(pool, enemy int, powers []int) (most float64) {
	for i, cost := range powers {
		for dice := 1; dice <= pool; dice++ {
			most = max(most, s.cast(dice, cost, pool-dice, enemy, slices.Delete(slices.Clone(powers), i, i+1)))
		}
	}
	return most
}

func (s search) cast(dice, cost, pool, enemy int, rest []int) float64 {
	kept := func(harnessed int) float64 { return s.kept(harnessed, cost, pool, enemy, rest) }
	fresh := mean(dice, 0.5, kept)
	if !s.rerolls {
		return fresh
	}
	return mean(dice, 0.5, func(harnessed int) float64 { return max(fresh, kept(harnessed)) })
}

func (s search) kept(harnessed, cost, pool, enemy int, rest []int) float64 {
	if harnessed < cost {
		return s.phase(pool, enemy, rest)
	}
	least := math.Inf(1)
	for dice := range enemy + 1 {
		least = min(least, s.denied(dice, harnessed, cost, pool, enemy, rest))
	}
	return least
}

func (s search) denied(dice, harnessed, cost, pool, enemy int, rest []int) float64 {
	through := mean(dice, 1.0/6, func(sixes int) float64 { return float64(odds.OneIf(sixes < harnessed)) })
	if s.rerolls {
		through *= through
	}
	return through*float64(cost) + s.phase(pool, enemy-dice, rest)
}

// advised checks the advice on the waiting choice: each option's mean, and which are best.
func advised(t *testing.T, g *testGame, pick func([]float64) float64, want ...float64) {
	t.Helper()
	all := g.Advice(odds.Aim{})
	advice := all[slices.IndexFunc(all, func(a odds.Advice) bool { return a.Key == g.Prompt().Key })]
	equal(t, "the number of options", len(advice.Options), len(want))
	for i, option := range advice.Options {
		if got := option.Means[0].Mean; math.Abs(got-want[i]) > 1e-9 || option.Best && math.Abs(got-pick(want)) > 1e-9 {
			t.Errorf("%s, option %s: worth %v (best: %v), want %v", advice.Key, option.ID, got, option.Best, want)
		}
	}
}

func TestAdviceEqualsBruteForce(t *testing.T) {
	for _, s := range []search{{false}, {true}} {
		g := under(t, "1")
		if s.rerolls {
			g = under(t, "4")
		}
		g.Do("correct choir lost=stream-of-corruption")
		g.Do("correct-turn phase=psychic army-pool=5 enemy-pool=3")
		next := g.Advice(odds.Aim{})[0].Pick()
		equal(t, "the worth of the best next power, "+next.Label,
			math.Abs(next.Means[0].Mean-s.phase(5, 3, []int{1, 1, 2})) < 1e-9, true)
		g.Do("cast seer ward")
		rest := []int{1, 1}
		advised(t, g, slices.Max, s.cast(2, 2, 3, 3, rest), s.cast(3, 2, 2, 3, rest), s.cast(4, 2, 1, 3, rest),
			s.cast(5, 2, 0, 3, rest))
		g.Do("3")
		if s.rerolls {
			g.Do("4 4 5")
			advised(t, g, slices.Max, s.kept(3, 2, 2, 3, rest),
				mean(3, 0.5, func(n int) float64 { return s.kept(n, 2, 2, 3, rest) }))
			g.Do("reroll")
		}
		g.Do("1 4 5")
		advised(t, g, slices.Min, s.denied(0, 2, 2, 2, 3, rest), s.denied(2, 2, 2, 2, 3, rest),
			s.denied(3, 2, 2, 2, 3, rest))
		g.Do("no")
	}
}

func TestMishapsCountAnyFaces(t *testing.T) {
	for bad, want := range map[table.Span]int{
		{From: 1, To: 2}: 2, {From: 4, To: 6}: 3, {From: 3, To: 3}: 1, {From: 1, To: 6}: 6,
	} {
		got := ruletest.Script(t, func(at table.Table) int { return mishaps(at, table.Roll{Dice: 6}, bad) },
			"1 2 3 4 5 6")
		equal(t, "mishaps on "+bad.String(), got, want)
	}
}

func TestAdviceOnJink(t *testing.T) {
	g := under(t, "5")
	g.Do("move riders")
	// Two models are each hit one time in 3, and fail a 5+ save, or a Shrouded Jink of 2+.
	advised(t, g, slices.Min, 2.0/3*4/6, 2.0/3*1/6)
	g.Do("no", "3 3")
}

func TestAdviceOnAHugePhaseWeighsOnePower(t *testing.T) {
	g := under(t, "4")
	g.Do("correct-turn phase=psychic army-pool=40 enemy-pool=20", "cast seer ward")
	equal(t, "the measure", strings.Contains(g.Advice(odds.Aim{})[0].Options[0].Means[0].Label, "alone"), true)
	g.Do("undo")
}

func BenchmarkPhase(b *testing.B) {
	for _, start := range []moment{
		{pools: pools{7, 5}, untried: [6]int8{1: 2, 2: 1}},
		{pools: pools{12, 9}, untried: [6]int8{1: 3, 2: 2}},
		{pools: pools{15, 9}, untried: [6]int8{1: 4, 2: 2, 3: 1}},
		{pools: pools{20, 12}, untried: [6]int8{1: 3, 2: 1}},
	} {
		b.Run(fmt.Sprintf("work=%d", start.work()), func(b *testing.B) {
			for b.Loop() {
				err := newPlan(surging, table.A, start).
					With(b.Context(), odds.Aim{}, func(s *odds.Solver[moment]) { s.Opening(start) })
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
