package odds_test

import (
	"context"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/perils-referee/perils/internal/engine/exact"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

var (
	points   = []odds.Measure{{Name: "points"}}
	d6       = table.Roll{Key: "die", Dice: 1}
	keepOrGo = []table.Option{{ID: "keep"}, {ID: "again"}}
)

// throws is a die that a side may have thrown again, as many times as the state says.
func throws(chooser table.Side) odds.Process[int] {
	return odds.Process[int]{Measures: points, Side: table.A, Step: func(t table.Table, left int) odds.Step[int] {
		face := t.Roll(d6).Value
		if left > 0 && t.Choose(table.Choice{Key: "again", Side: chooser, Options: keepOrGo}) == 1 {
			return odds.Step[int]{Next: left - 1}
		}
		return odds.Step[int]{Gain: odds.Tally{face}, Last: true}
	}}
}

func TestBestPlayOfThreeThrows(t *testing.T) {
	fixed, harmful := throws(table.A), throws(table.A)
	fixed.Always = map[string]int{"again": 7}
	harmful.Measures = []odds.Measure{{Risk: true}}
	for name, c := range map[string]struct {
		process odds.Process[int]
		aim     odds.Aim
		mean    string
	}{
		"for the most":        {throws(table.A), odds.Aim{}, "14/3"},
		"chosen by anyone":    {throws(table.Anyone), odds.Aim{}, "14/3"},
		"chosen by the enemy": {throws(table.B), odds.Aim{}, "7/3"},
		"when points harm":    {harmful, odds.Aim{}, "7/3"},
		"always again":        {fixed, odds.Aim{}, "7/2"},
		// Only a 6 is kept: 11/36 × 6 + 25/36 × 7/2.
		"for a 6":         {throws(table.A), odds.Aim{Goal: odds.Reach, AtLeast: 6}, "307/72"},
		"for too much":    {throws(table.A), odds.Aim{Goal: odds.Reach, AtLeast: 1 << 30}, "14/3"},
		"for less than 0": {throws(table.A), odds.Aim{Goal: odds.Reach, AtLeast: -3}, "14/3"},
	} {
		results, err := c.process.Solve(t.Context(), 2, c.aim)
		if err != nil || results[0].Dist.Mean().RatString() != c.mean {
			t.Errorf("%s: got %v, %v; want a mean of %s", name, results, err, c.mean)
		}
	}
}

func TestAdviceInPlayStartsFromTheDiceThrown(t *testing.T) {
	process := throws(table.A)
	for face, best := range map[int]string{4: "again", 5: "keep"} {
		run, err := table.Replay([]table.Answer{
			{Key: "die", Faces: []int{1}}, {Key: "die", Faces: []int{face}},
		}, func(at table.Table) {
			at.Roll(d6)
			odds.Play(at, process, func(at table.Table) odds.Step[int] { return process.Step(at, 2) },
				func(s odds.Step[int]) odds.Step[int] { return s })
		})
		if err != nil {
			t.Fatal(err)
		}
		advise := func(aim odds.Aim) (odds.Advice, error) {
			all, err := odds.AdviseAll(t.Context(), []table.Prompt{*run.Prompt}, aim)
			return append(all, odds.Advice{})[0], err
		}
		advice, err := advise(odds.Aim{})
		if err != nil || advice.Pick().ID != best || advice.Options[0].Means[0].Mean != float64(face) ||
			math.Abs(advice.Options[1].Means[0].Mean-4.25) > 1e-12 {
			t.Errorf("on a %d: got %+v, %v", face, advice, err)
		}
		advice, err = advise(odds.Aim{Goal: odds.Reach, AtLeast: 6})
		if err != nil || advice.Pick().ID != "again" || math.Abs(*advice.Pick().Reach-11.0/36) > 1e-12 {
			t.Errorf("on a %d, for a 6: got %+v, %v", face, advice, err)
		}
	}
}

func TestPlayingOutReachesThePromise(t *testing.T) {
	const games = 4000
	total, source := 0, rand.New(rand.NewPCG(1, 2))
	err := throws(table.A).With(t.Context(), odds.Aim{}, func(s *odds.Solver[int]) {
		if s.Opening(2) != nil {
			t.Error("a step that opens with a roll has opening advice")
		}
		for range games {
			if err := s.PlayOut(2, source, func(_ int, _ table.Transcript, step odds.Step[int]) {
				total += step.Gain[0]
			}); err != nil {
				t.Fatal(err)
			}
		}
	})
	if mean := float64(total) / games; err != nil || math.Abs(mean-14.0/3) > 0.1 {
		t.Errorf("got a mean of %v, %v", mean, err)
	}
}

func TestARecordedRuleRunsOnceAndIsFollowedOnceForEachResult(t *testing.T) {
	inside, after := 0, 0
	best := table.Recorded(func(t table.Table, _ struct{}) bool {
		inside++
		return t.Roll(d6).Value == 6 || t.Choose(table.Choice{Options: keepOrGo}) == 1 && t.Roll(d6).Value == 6
	})
	results, err := odds.Once(table.A, points, func(t table.Table) odds.Tally {
		first, second := best(t, struct{}{}), best(t, struct{}{})
		after++
		return odds.Tally{odds.OneIf(first) + odds.OneIf(second)}
	}).Solve(t.Context(), struct{}{}, odds.Aim{})
	if err != nil || results[0].Dist.Mean().RatString() != "11/18" || inside != 1+5*7 || after != 4 {
		t.Errorf("got %v, %v, after %d runs inside and %d after", results, err, inside, after)
	}
}

// endless never comes back to a state, and never ends.
var endless = odds.Process[int]{Measures: points, Step: func(t table.Table, n int) odds.Step[int] {
	return odds.Step[int]{Next: n + t.Roll(table.Roll{Dice: 1, Faces: 2}).Value}
}}

func TestAProcessWithNoEndIsRefused(t *testing.T) {
	if _, err := endless.Solve(t.Context(), 0, odds.Aim{}); !errors.Is(err, odds.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestARuleWithNoEndIsRefused(t *testing.T) {
	_, err := odds.Once(table.A, points, func(t table.Table) (ones odds.Tally) {
		for t.Roll(d6).Value == 1 {
			ones[0]++
		}
		return ones
	}).Solve(t.Context(), struct{}{}, odds.Aim{})
	if !errors.Is(err, odds.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestASolveCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := endless.Solve(ctx, 0, odds.Aim{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestSummariseListsOnlyWhatCanComeUp(t *testing.T) {
	d := exact.Counted(2, 1, 0, 2, 1)
	want := odds.Summary{Label: "Hits", Mean: 3.75, MeanExact: "15/4", Outcomes: []odds.Outcome{
		{Value: 2, P: 0.25, PExact: "1/4", AtLeast: 1}, {Value: 4, P: 0.5, PExact: "1/2", AtLeast: 0.75},
		{Value: 5, P: 0.25, PExact: "1/4", AtLeast: 0.25},
	}}
	if got := odds.Summarise(odds.Measure{Label: "Hits"}, d, true); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v from %v", got, maps.Collect(d.Chances()))
	}
}
