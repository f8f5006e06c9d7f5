package exact

import (
	"math"
	"math/big"
)

// Gather is the distribution of some values, each of which comes up in so many ways out of den.
func (m *Meter) Gather(den Denominator, ways []*big.Int, value func(int) int) Dist {
	lowest, highest := value(0), value(0)
	for i := range ways {
		lowest, highest = min(lowest, value(i)), max(highest, value(i))
	}
	d := m.blank(lowest, highest, den)
	for i, count := range ways {
		sum := &d.Ways[value(i)-lowest]
		sum.Add(sum, count)
	}
	return d
}

// Walk is where a value ends up after a random number of steps. Where one step leads depends only on where it starts,
// and is asked once for each value.
func (m *Meter) Walk(start, steps Dist, step func(from int) Dist) Dist {
	c := chain{Meter: m, step: step, from: map[int]Dist{}}
	var stops []Part
	var spare spareWords
	now := m.newTotals(start.Min, start.Max(), start.Den)
	now.add(start.Min, start.Ways, one)
	for taken := 0; ; taken++ {
		if taken >= steps.Min {
			stops = append(stops, Part{&steps.Ways[taken-steps.Min], now.dist()})
		}
		if taken == steps.Max() {
			return m.Mix(steps.Den, stops).Trim()
		}
		before := now
		if now = c.advance(&spare, &before); taken < steps.Min {
			m.release(&before, &spare)
		}
	}
}

// chain holds the steps that have been met, all over one denominator, so that no step of a walk has to scale them.
type chain struct {
	*Meter
	step func(int) Dist
	from map[int]Dist
	den  Denominator
}

func (c *chain) advance(spare *spareWords, now *totals) totals {
	lowest, highest := math.MaxInt, math.MinInt
	for i := range now.len() {
		if len(now.at(i)) > 0 {
			step := c.meet(now.lowest + i)
			lowest, highest = min(lowest, step.Min), max(highest, step.Max())
		}
	}
	next, stepWords := c.totalsIn(spare, lowest, highest, now.den.Times(c.den)), c.den.Words()
	for i := range now.len() {
		var ways big.Int
		if ways.SetBits(now.at(i)).Sign() != 0 {
			step := c.from[now.lowest+i]
			c.multiply(float64(len(step.Ways)), next.stride, stepWords)
			next.add(step.Min, step.Ways, &ways)
		}
	}
	return next
}

func (c *chain) meet(value int) Dist {
	if known, met := c.from[value]; met {
		return known
	}
	step := c.step(value)
	if !step.Den.divides(c.den) {
		c.den = c.den.LCM(step.Den)
		for other, known := range c.from {
			c.from[other] = c.over(known, c.den)
		}
	}
	c.from[value] = c.over(step, c.den)
	return c.from[value]
}

// over writes a distribution over a multiple of its denominator.
func (m *Meter) over(d Dist, den Denominator) Dist {
	if den.divides(d.Den) {
		return d
	}
	scaled, by := m.blank(d.Min, d.Max(), den), den.Over(d.Den).Int()
	for i := range d.Ways {
		scaled.Ways[i].Mul(&d.Ways[i], by)
	}
	return scaled
}
