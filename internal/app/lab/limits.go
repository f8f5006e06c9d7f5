package lab

import (
	"context"
	"iter"
	"math/big"

	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/fault"
)

// Limits on writing one result out, which no solver's limit covers.
const (
	// maxListed is the most values that are listed one by one, and maxCharted the most that are grouped for a chart.
	maxListed  = 100_000
	maxCharted = 1_000_000
	// maxFractionBits is about 30 MB of digits.
	maxFractionBits = 100e6
)

// bounded is a distribution that stops at a limit, or when ctx ends.
type bounded struct {
	odds.Distribution
	ctx        context.Context
	mostValues int
	fractions  bool
	err        error
}

func (b bounded) summarise(measure odds.Measure, d odds.Distribution) (odds.Summary, error) {
	if values := d.Len(); values > b.mostValues {
		return odds.Summary{}, tooManyValues(measure.Label, values)
	}
	b.Distribution = d
	summary := odds.Summarise(measure, &b, b.fractions)
	return summary, b.err
}

func tooManyValues(label string, values int) error {
	if values > maxCharted {
		return fault.TooLarge.New("%s has %d values, and at most %d can be charted", label, values, maxCharted).
			Fix("Use smaller numbers, or compare it with a number")
	}
	return fault.TooLarge.New("%s has %d values, and at most %d can be listed", label, values, maxListed).
		Fix("Use the chart or Markdown, which group them")
}

func (b *bounded) Fractions() iter.Seq2[int, *big.Rat] {
	return func(yield func(int, *big.Rat) bool) {
		bits := 0
		for value, fraction := range b.Distribution.Fractions() {
			if bits += fraction.Num().BitLen() + fraction.Denom().BitLen(); bits > maxFractionBits {
				b.err = fault.TooLarge.New("The fractions are too long to write out").
					Fix("Do without them, or use smaller numbers").Because(odds.ErrTooLarge)
				return
			}
			if b.err = b.ctx.Err(); b.err != nil || !yield(value, fraction) {
				return
			}
		}
	}
}
