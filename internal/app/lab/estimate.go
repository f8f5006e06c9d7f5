package lab

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"maps"
	"math"
	"math/big"
	"slices"

	"github.com/perils-referee/perils/dice"
)

// An estimate stops at the first of these limits. It counts dice, not seconds, so that every machine gets the same.
const (
	maxRolls      = 100_000
	maxDiceThrown = 10_000_000
	// fewestRolls keeps the errors meaningful when one roll is a great many dice.
	fewestRolls = 30
	// z95 is how many standard errors cover 19 cases in 20.
	z95 = 1.96
)

// Estimate says how far figures that came from rolled dice may be out, 19 times in 20.
type Estimate struct {
	Rolls int `json:"rolls"`
	// MeanError is the margin on the mean, and ChanceError the margin on any one chance, from 0 to 1.
	MeanError   float64 `json:"mean_error"`
	ChanceError float64 `json:"chance_error"`
}

func (e *Estimate) String() string {
	return fmt.Sprintf("Estimate, not exact: too large to solve, so it was rolled %d times. "+
		"19 times in 20, a chance is right to within %s percentage points, and the average to within %s.",
		e.Rolls, decimal(100*e.ChanceError), decimal(e.MeanError))
}

// widerEstimate is the estimate with the wider margins. Either may be nil.
func widerEstimate(a, b *Estimate) *Estimate {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	return &Estimate{min(a.Rolls, b.Rolls), max(a.MeanError, b.MeanError), max(a.ChanceError, b.ChanceError)}
}

// estimate rolls an expression many times. The seed is fixed, so that a link or an export shows what the page did.
func estimate(ctx context.Context, expression *dice.Expression) (sample, *Estimate, error) {
	source, s := Seeded(1), sample{counts: map[int]int{}}
	for thrown := 0; s.rolls < fewestRolls || s.rolls < maxRolls && thrown < maxDiceThrown; s.rolls++ {
		if err := ctx.Err(); err != nil {
			return s, nil, err
		}
		roll := expression.Roll(source)
		s.counts[roll.Value]++
		thrown += len(roll.Dice)
	}
	n := float64(s.rolls)
	mean, _ := s.Mean().Float64()
	variance := 0.0
	for value, chance := range s.Chances() {
		variance += chance * (float64(value) - mean) * (float64(value) - mean)
	}
	// A chance is least certain at one half.
	e := &Estimate{Rolls: s.rolls, MeanError: z95 * math.Sqrt(variance/(n-1)), ChanceError: z95 / 2 / math.Sqrt(n)}
	if expression.IsComparison() {
		// The mean is itself a chance, and a yes that never came up is not thereby impossible.
		e.MeanError = e.ChanceError
	}
	return s, e, nil
}

// sample is how often each value came up, as an odds.Distribution.
type sample struct {
	counts map[int]int
	rolls  int
}

// Fractions is never called, as asking for fractions rules out an estimate.
func (sample) Fractions() iter.Seq2[int, *big.Rat] { return nil }

func (s sample) Len() int { return len(s.counts) }

func (s sample) Chances() iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for _, value := range slices.Sorted(maps.Keys(s.counts)) {
			if !yield(value, float64(s.counts[value])/float64(s.rolls)) {
				return
			}
		}
	}
}

func (s sample) Mean() *big.Rat {
	var total int64
	for value, count := range s.counts {
		total += int64(value) * int64(count)
	}
	return big.NewRat(total, int64(s.rolls))
}
