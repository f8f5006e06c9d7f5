package exact

import (
	"math"
	"math/big"
	"slices"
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
//
// Most steps go nowhere, as most attacks do. So the ways to stay put that every value shares are taken out and counted
// by the binomial theorem, and only the moves that are left are walked. Those have short numbers, and soon run out.
func (m *Meter) Walk(start, steps Dist, step func(from int) Dist) Dist {
	c := m.explore(start, steps.Max(), step)
	idle := c.takeIdle()
	if idle == nil {
		return start
	}
	// These are no chances, as a move's own ways are still to come.
	either := Dist{Ways: []big.Int{*idle, *one}, Den: c.den}.Trim()
	moves := m.Then(steps, func(n int) Dist { return m.Sum(either, n) })

	end := m.newTotals(c.lowest, c.lowest+len(c.from)-1, start.Den.Times(moves.Den))
	now := m.newTotals(start.Min, start.Max(), start.Den)
	now.add(start.Min, start.Ways, one)
	var spare spareWords
	for made := 0; ; made++ {
		if made >= moves.Min {
			ways := &moves.Ways[made-moves.Min]
			m.multiply(float64(now.len()), now.stride, len(ways.Bits()))
			end.addTotals(&now, 0, ways)
		}
		if made == moves.Max() {
			return end.dist().Trim()
		}
		before := now
		now = c.advance(&spare, &before)
		m.release(&before, &spare)
	}
}

// chain holds the steps of a walk, all over one denominator, so that no step has to scale them.
type chain struct {
	*Meter
	// from has the step from each value that can be reached, from lowest up. One that is never left has no ways.
	from   []Dist
	lowest int
	den    Denominator
	// terms counts the ways of all the steps.
	terms int
}

// explore asks for the step from each value that some number of steps can leave.
func (m *Meter) explore(start Dist, steps int, step func(int) Dist) *chain {
	c := &chain{Meter: m, lowest: start.Min}
	reached := []Dist{start}
	for ; len(reached) > 0; steps-- {
		var next []Dist
		for _, d := range reached {
			c.cover(d)
			for value := range d.All() {
				if from := &c.from[value-c.lowest]; from.Ways == nil && steps > 0 {
					*from = step(value)
					c.den, c.terms, next = c.den.LCM(from.Den), c.terms+len(from.Ways), append(next, *from)
				}
			}
		}
		reached = next
	}
	return c
}

// cover makes room for the steps from some values.
func (c *chain) cover(values Dist) {
	below, above := max(0, c.lowest-values.Min), max(0, values.Max()+1-c.lowest-len(c.from))
	c.Spend(float64(len(values.Ways)), float64(below+above)*partWords)
	c.from, c.lowest = append(slices.Insert(c.from, 0, make([]Dist, below)...), make([]Dist, above)...), c.lowest-below
}

// takeIdle puts the steps over one denominator, and takes from each the ways to stay put that all of them have.
// It gives those, or nil if no step goes anywhere.
func (c *chain) takeIdle() *big.Int {
	whole := c.den.Int()
	idle, numbers := new(big.Int).Set(whole), c.Numbers(c.terms, c.den.Words())
	var by big.Int
	for i, step := range c.from {
		if step.Ways == nil {
			continue
		}
		c.multiply(float64(len(step.Ways)), c.den.Words(), step.Den.Words())
		scaled := Dist{step.Min, numbers[:len(step.Ways)], c.den}
		numbers = numbers[len(step.Ways):]
		c.den.quotient(&by, step.Den)
		for j := range step.Ways {
			scaled.Ways[j].Mul(&step.Ways[j], &by)
		}
		if c.from[i] = scaled; c.lowest+i < step.Min || c.lowest+i > step.Max() {
			idle.SetInt64(0)
		} else if stays := &scaled.Ways[c.lowest+i-step.Min]; stays.Cmp(idle) < 0 {
			idle.Set(stays)
		}
	}
	if idle.Cmp(whole) == 0 {
		return nil
	}
	for i, step := range c.from {
		if step.Ways != nil && idle.Sign() > 0 {
			stays := &step.Ways[c.lowest+i-step.Min]
			stays.Sub(stays, idle)
			c.from[i] = step.Trim()
		}
	}
	return idle
}

func (c *chain) advance(spare *spareWords, now *totals) totals {
	steps, lowest, highest, terms := c.from[now.lowest-c.lowest:][:now.len()], math.MaxInt, math.MinInt, 0
	for i, step := range steps {
		if len(now.at(i)) > 0 {
			lowest, highest, terms = min(lowest, step.Min), max(highest, step.Max()), terms+len(step.Ways)
		}
	}
	next := c.totalsIn(spare, lowest, highest, now.den.Times(c.den))
	c.multiply(float64(terms), next.stride, c.den.Words())
	for i, step := range steps {
		var ways big.Int
		if ways.SetBits(now.at(i)).Sign() != 0 {
			next.add(step.Min, step.Ways, &ways)
		}
	}
	return next
}
