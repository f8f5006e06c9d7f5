package exact

import (
	"math"
	"math/big"
)

// Stage is a place on a Course. It leads to Next[i], by its index, Ways[i] times in Den. With no Ways it has one way
// on, and with no Next it is the end.
type Stage struct {
	Next []int
	Ways []*big.Int
	Den  Denominator
}

// Course is some stages that lead from the first to one end, gaining something on the way.
//
// It is worked out forwards. A stage tells much of how it was reached, so what was gained before it has fewer values
// than what can be gained after it.
type Course struct {
	meter  *Meter
	stages []Stage
	// order has each stage before all that it leads to, and the earliest first, so that few are in hand at once.
	order []int
	// reaching is the denominator of the chances at each stage, and leaving that of the chances of its ways on.
	reaching, leaving []Denominator
}

// NewCourse puts stages in order. One that leads back to itself has no end, and so is too large.
func (m *Meter) NewCourse(stages []Stage) *Course {
	n := len(stages)
	m.Spend(300*float64(n), 16*float64(n))
	c := &Course{m, stages, make([]int, 1, n), make([]Denominator, n), make([]Denominator, n)}
	waiting := make([]int, n)
	for _, stage := range stages {
		for _, next := range stage.Next {
			waiting[next]++
		}
	}
	for i := 0; i < len(c.order) && waiting[c.order[i]] == 0; i++ {
		at := c.order[i]
		c.leaving[at] = c.reaching[at].Times(stages[at].Den)
		for _, next := range stages[at].Next {
			c.reaching[next] = c.reaching[next].LCM(c.leaving[at])
			if waiting[next]--; waiting[next] == 0 {
				c.order = append(c.order, next)
			}
		}
	}
	if len(c.order) < n {
		m.Spend(math.Inf(1), 0)
	}
	return c
}

type span struct{ lowest, highest int }

// spans bounds what has been gained at each stage.
func (c *Course) spans(gain func(stage, way int) int) []span {
	spans := make([]span, len(c.stages))
	for i := 1; i < len(spans); i++ {
		spans[i] = span{math.MaxInt, math.MinInt}
	}
	for _, at := range c.order {
		for way, next := range c.stages[at].Next {
			by, to := gain(at, way), &spans[next]
			to.lowest, to.highest = min(to.lowest, spans[at].lowest+by), max(to.highest, spans[at].highest+by)
		}
	}
	return spans
}

// Dist is the distribution of what has been gained by the end.
func (c *Course) Dist(gain func(stage, way int) int) Dist {
	spans, gained := c.spans(gain), make([]totals, len(c.stages))
	gained[0] = c.meter.newTotals(0, 0, nil)
	gained[0].words[0] = 1
	var spare spareWords
	var scale, lacking big.Int
	for _, at := range c.order[:len(c.order)-1] {
		stage, from := &c.stages[at], gained[at]
		gained[at] = totals{}
		if next := stage.Next[0]; stage.Ways == nil && gained[next].words == nil &&
			spans[next].highest-spans[next].lowest < from.len() && c.reaching[next].divides(from.den) {
			gained[next], gained[next].lowest = from, spans[next].lowest
			continue
		}
		for way, next := range stage.Next {
			to := &gained[next]
			if to.words == nil {
				*to = c.meter.totalsIn(&spare, spans[next].lowest, spans[next].highest, c.reaching[next])
			}
			if way == 0 || next != stage.Next[way-1] {
				to.den.quotient(&lacking, c.leaving[at])
			}
			by := &lacking
			if stage.Ways != nil {
				by = scale.Mul(by, stage.Ways[way])
			}
			c.meter.multiply(float64(from.len()+2), len(by.Bits()), from.stride)
			to.addTotals(&from, gain(at, way), by)
		}
		c.meter.release(&from, &spare)
	}
	return gained[c.order[len(c.order)-1]].dist()
}
