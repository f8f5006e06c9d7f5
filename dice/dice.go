// Package dice reads dice notation, rolls it, and gives its exact distribution.
//
// Letter case and spacing do not matter.
//
//	2D6+1, D3, (d6)d6   dice, sums, products and brackets; a bracket may give the number of dice
//	4d6kh3, 3d6kl2      keep the highest or lowest; dh and dl drop them
//	d6ro1, d6ro<3       re-roll once; a bare r means the same
//	3d6!, 3d6!>=5       explode: roll again and add, on the top face unless told otherwise
//	10d6cs>=4           count successes in place of adding
//	2d6>=7, 2d6>2d6     compare, giving 1 or 0
//	d6rr1               re-roll until it shows something else
//	D66, dF, d{1,1,2}   tens and units; Fudge dice; any faces, where {1..66} is a range
//	max(d6,d8), min(…)  the highest or lowest of several rolls
//	ceil(d6/2), floor(…) divide, and round up or down
//	if(d6>=5,2d6,d3)    one roll or another
//	match(5d6)          the size of the largest set of like dice
//	a=d6; a*a           a named roll, which is the same each time that it is read
//
// Re-rolls come first, wherever they are written. Keeping and exploding go in the order written.
package dice

import (
	"context"
	"iter"
	"math/big"

	"github.com/perils-referee/perils/internal/engine/exact"
)

// Limits on an expression.
const (
	MaxDice         = 10_000
	MaxFaces        = 10_000
	MaxExplodeDepth = 100

	// DefaultExplodeDepth is how many extra dice one exploding die may add.
	DefaultExplodeDepth = 10
)

// ErrTooLarge is in the error from Odds for an expression that would take more than a few seconds or too much memory.
// It can still be rolled.
var ErrTooLarge = exact.ErrTooLarge

// Expression is parsed dice notation. It is safe for concurrent use.
type Expression struct {
	root term
}

// Option changes how notation is understood.
type Option func(*parser)

// ExplodeDepth sets how many extra dice one exploding die may add, in rolls and odds alike.
func ExplodeDepth(depth int) Option {
	return func(p *parser) { p.explodeDepth = depth }
}

// String is the expression in standard notation.
func (e *Expression) String() string { return e.root.String() }

// Describe says in words how the expression was understood.
func (e *Expression) Describe() string { return e.root.describe() }

// IsComparison reports whether the expression is a yes or no, given as 1 or 0.
func (e *Expression) IsComparison() bool {
	last := e.root
	for let, ok := last.(naming); ok; let, ok = last.(naming) {
		last = let.then
	}
	_, ok := last.(comparison)
	return ok
}

// Source gives random numbers from 0 to n-1. A *rand.Rand from math/rand/v2 is one.
type Source interface {
	IntN(n int) int
}

// Roll is one roll of an expression.
type Roll struct {
	Value int `json:"value"`
	// Dice are all the dice thrown, in order.
	Dice []Die `json:"dice"`
}

// Die is one die as it fell.
type Die struct {
	Sides int `json:"sides"`
	Face  int `json:"face"`
	// Kind names a die whose faces are not 1 to its Sides, as "D66" does.
	Kind string `json:"kind,omitempty"`
	// Rerolled marks a die that the next one replaced, and Exploded one that the next one was added to.
	Rerolled bool `json:"rerolled,omitempty"`
	Exploded bool `json:"exploded,omitempty"`
	Dropped  bool `json:"dropped,omitempty"`
}

// Roll rolls the expression once.
func (e *Expression) Roll(source Source) Roll {
	r := &roller{source: source, dice: []Die{}}
	return Roll{Value: e.root.roll(r), Dice: r.dice}
}

// Odds is the exact distribution of the expression. It stops early if ctx is cancelled.
func (e *Expression) Odds(ctx context.Context) (Distribution, error) {
	var d Distribution
	err := exact.Metered(ctx, func(m *exact.Meter) { d.dist = e.root.odds(&solver{Meter: m}) })
	return d, err
}

// Distribution gives the exact chance of every value. Get one from Expression.Odds.
type Distribution struct {
	dist exact.Dist
}

// Len is how many values can come up.
func (d Distribution) Len() int { return d.dist.Len() }

// Chances visits each value that can come up, in rising order, with its chance.
func (d Distribution) Chances() iter.Seq2[int, float64] { return d.dist.Chances() }

// Fractions visits each value that can come up, in rising order, with its exact chance in lowest terms.
func (d Distribution) Fractions() iter.Seq2[int, *big.Rat] { return d.dist.Fractions() }

// Mean is the exact average. For a comparison it is the chance of a yes.
func (d Distribution) Mean() *big.Rat { return d.dist.Mean() }
