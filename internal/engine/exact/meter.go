package exact

import (
	"context"
	"errors"
	"math"

	"github.com/perils-referee/perils/internal/fault"
)

// Limits on one question. Work is counted in steps of about a nanosecond, and memory in words that are kept.
const (
	maxWork  = 4e9
	maxWords = 30e6
	// maxDepth keeps recursion within the stack that a browser allows.
	maxDepth = 2000

	// callCost is the fixed cost of one big-number operation, and numberWords the fixed size of one big number.
	callCost    = 20
	numberWords = 4
	// partWords is the size of one Part.
	partWords = 8
)

// ErrTooLarge is in the error for a question past the limits.
var ErrTooLarge = errors.New("too large to solve exactly")

// Meter stops a computation that is too large or has been cancelled. A nil Meter allows anything.
type Meter struct {
	ctx         context.Context
	work, words float64
	nextCheck   float64
}

// halt unwinds a computation, which lets rules stay straight-line code with no errors to pass up.
type halt struct{ err error }

// Metered runs a computation under a new Meter.
func Metered(ctx context.Context, compute func(*Meter)) (err error) {
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case halt:
			err = stop.err
		default:
			panic(stop)
		}
	}()
	compute(&Meter{ctx: ctx})
	return nil
}

// Spend accounts for work that is about to be done, and stops the computation if it may not be.
func (m *Meter) Spend(work, words float64) {
	if m == nil {
		return
	}
	m.work += work
	m.words += words
	if m.work > maxWork || m.words > maxWords {
		panic(halt{
			fault.TooLarge.New("This question is too large to solve exactly").Fix("Try smaller numbers").
				Because(ErrTooLarge),
		})
	}
	if m.work >= m.nextCheck {
		m.nextCheck = m.work + 1e6
		if err := m.ctx.Err(); err != nil {
			panic(halt{err})
		}
	}
}

// Descend stops a computation that has gone too many levels deep.
func (m *Meter) Descend(depth int) {
	if depth > maxDepth {
		m.Spend(math.Inf(1), 0)
	}
}

// multiply accounts for count products of an a-word number and a b-word number.
func (m *Meter) multiply(count float64, a, b int) {
	m.Spend(count*(callCost+float64(a)*float64(b)+float64(a+b)), 0)
}
