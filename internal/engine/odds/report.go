package odds

import (
	"iter"
	"math/big"

	"github.com/perils-referee/perils/internal/engine/exact"
)

// ErrTooLarge is in the error for a question that would take more than a few seconds or too much memory.
var ErrTooLarge = exact.ErrTooLarge

// Answer is the reply to an odds question.
type Answer struct {
	Results []Result
	// Notes say what was assumed, or lay out a plan.
	Notes []string
	// Figures are numbers that follow from the results, by name. The notes put them in words.
	Figures map[string]float64
}

// Distribution is an exact distribution, from the solver or from package dice.
type Distribution interface {
	// Len is how many values can come up.
	Len() int
	Chances() iter.Seq2[int, float64]
	Fractions() iter.Seq2[int, *big.Rat]
	Mean() *big.Rat
}

// Summary is a distribution as users and scripts get it.
type Summary struct {
	Label string `json:"label"`
	// YesNo marks a distribution over 0 and 1, whose mean is its chance.
	YesNo     bool      `json:"yes_no,omitempty"`
	Mean      float64   `json:"mean"`
	MeanExact string    `json:"mean_exact,omitempty"`
	Outcomes  []Outcome `json:"outcomes"`
}

// Outcome is one value and its chance.
type Outcome struct {
	Value  int     `json:"value"`
	P      float64 `json:"p"`
	PExact string  `json:"p_exact,omitempty"`
	// AtLeast is the chance of this value or more.
	AtLeast float64 `json:"at_least"`
}

// Summarise lists a distribution, with its fractions if they are wanted.
func Summarise(measure Measure, d Distribution, fractions bool) Summary {
	mean := d.Mean()
	s := Summary{Label: measure.Label, YesNo: measure.YesNo, Mean: exact.Ratio(mean.Num(), mean.Denom())}
	s.Outcomes = make([]Outcome, 0, d.Len())
	for value, chance := range d.Chances() {
		s.Outcomes = append(s.Outcomes, Outcome{Value: value, P: chance})
	}
	for i, above := len(s.Outcomes)-1, 0.0; i > 0; i-- {
		above += s.Outcomes[i].P
		s.Outcomes[i].AtLeast = min(1, above)
	}
	s.Outcomes[0].AtLeast = 1
	if fractions {
		s.MeanExact = mean.RatString()
		i := 0
		for _, fraction := range d.Fractions() {
			s.Outcomes[i].PExact = fraction.RatString()
			i++
		}
	}
	return s
}
