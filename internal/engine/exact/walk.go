package exact

import "math/big"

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
	var rooms [2]Room
	for taken, now := 0, start; ; taken++ {
		room := &rooms[taken%2]
		if taken >= steps.Min {
			stops, room = append(stops, Part{&steps.Ways[taken-steps.Min], now}), new(Room)
		}
		if taken == steps.Max() {
			return m.Mix(steps.Den, stops).Trim()
		}
		before := now
		if now = c.advance(room, now); 0 < taken && taken < steps.Min {
			m.Release(before)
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

func (c *chain) advance(room *Room, now Dist) Dist {
	lowest, highest := c.meet(now.Min).Min, c.meet(now.Min).Max()
	for value := range now.All() {
		step := c.meet(value)
		lowest, highest = min(lowest, step.Min), max(highest, step.Max())
	}
	next := c.totalsIn(room, lowest, highest, now.Den.Times(c.den))
	for i := range now.Ways {
		if now.Ways[i].Sign() == 0 {
			continue
		}
		step := c.from[now.Min+i]
		c.multiply(float64(len(step.Ways)), next.stride, c.den.Words())
		for j := range step.Ways {
			next.add(step.Min+j, now.Ways[i:i+1], &step.Ways[j])
		}
	}
	return next.dist()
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
