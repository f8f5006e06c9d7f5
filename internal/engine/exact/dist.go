package exact

import (
	"iter"
	"math/big"
	"slices"
)

// Dist is a distribution of whole numbers: the value Min+i comes up Ways[i] times in Den.
// It is never changed once made. Its first and last ways are not zero.
type Dist struct {
	Min  int
	Ways []big.Int
	Den  Denominator
}

// Numbers makes n zeros with room for the given words each, in two allocations.
func (m *Meter) Numbers(n, words int) []big.Int { return m.someNumbers(n, n, words) }

// someNumbers is Numbers, in a slice that can grow to hold some more that will share their words.
func (m *Meter) someNumbers(n, upTo, words int) []big.Int {
	words++ // math/big wants a word to spare for a carry
	m.Spend(float64(n)*float64(words), float64(n)*float64(words+numberWords))
	slab, made := make([]big.Word, n*words), make([]big.Int, n, upTo)
	for i := range made {
		made[i].SetBits(slab[i*words : i*words : (i+1)*words])
	}
	return made
}

// blank is a distribution to be filled in, with no ways yet.
func (m *Meter) blank(lowest, highest int, den Denominator) Dist {
	return Dist{Min: lowest, Ways: m.Numbers(highest-lowest+1, den.Words()), Den: den}
}

// Certain is the distribution of a constant.
func Certain(value int) Dist { return Dist{Min: value, Ways: surely} }

var surely = []big.Int{*one}

func (d Dist) isCertain() bool { return len(d.Ways) == 1 }

// Die is one fair die.
func Die(faces int) Dist {
	ways := make([]int, faces)
	for i := range ways {
		ways[i] = 1
	}
	return Counted(1, ways...)
}

// Counted is the distribution in which the value lowest+i comes up ways[i] times.
func Counted(lowest int, ways ...int) Dist {
	total := 0
	for _, count := range ways {
		total += count
	}
	d := (*Meter)(nil).blank(lowest, lowest+len(ways)-1, Factor(total))
	for i, count := range ways {
		d.Ways[i].SetInt64(int64(count))
	}
	return d.Trim()
}

// Trim drops the impossible values from both ends of a distribution that was filled in by hand.
func (d Dist) Trim() Dist {
	for d.Ways[0].Sign() == 0 {
		d.Min, d.Ways = d.Min+1, d.Ways[1:]
	}
	for d.Ways[len(d.Ways)-1].Sign() == 0 {
		d.Ways = d.Ways[:len(d.Ways)-1]
	}
	return d
}

// Max is the highest value that can come up.
func (d Dist) Max() int { return d.Min + len(d.Ways) - 1 }

// All visits each value that can come up, in rising order, with its ways.
func (d Dist) All() iter.Seq2[int, *big.Int] {
	return func(yield func(int, *big.Int) bool) {
		for i := range d.Ways {
			if d.Ways[i].Sign() != 0 && !yield(d.Min+i, &d.Ways[i]) {
				return
			}
		}
	}
}

// Len is how many values can come up.
func (d Dist) Len() (values int) {
	for range d.All() {
		values++
	}
	return values
}

// Chances visits each value that can come up with its chance.
func (d Dist) Chances() iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		whole := d.Den.Int()
		for value, ways := range d.All() {
			if !yield(value, Ratio(ways, whole)) {
				return
			}
		}
	}
}

// Fractions visits each value that can come up with its chance in lowest terms.
func (d Dist) Fractions() iter.Seq2[int, *big.Rat] {
	return func(yield func(int, *big.Rat) bool) {
		r := newReducer(d.Den, d.Len())
		for value, ways := range d.All() {
			if !yield(value, r.reduce(ways)) {
				return
			}
		}
	}
}

// Mean is the average value, in lowest terms.
func (d Dist) Mean() *big.Rat {
	var total, term, factor big.Int
	for value, ways := range d.All() {
		total.Add(&total, term.Mul(ways, factor.SetInt64(int64(value))))
	}
	mean := newReducer(d.Den, 1).reduce(term.Abs(&total))
	if total.Sign() < 0 {
		mean.Neg(mean)
	}
	return mean
}

// Shift adds a constant.
func (d Dist) Shift(by int) Dist {
	d.Min += by
	return d
}

// Map is the distribution of f of the value.
func (m *Meter) Map(d Dist, f func(int) int) Dist {
	if d.isCertain() {
		return Certain(f(d.Min))
	}
	m.multiply(2*float64(len(d.Ways)), d.Den.Words(), 1)
	lowest, highest := f(d.Min), f(d.Min)
	for value := range d.All() {
		lowest, highest = min(lowest, f(value)), max(highest, f(value))
	}
	mapped := m.newTotals(lowest, highest, d.Den)
	for i := range d.Ways {
		if d.Ways[i].Sign() != 0 {
			mapped.add(f(d.Min+i), d.Ways[i:i+1], one)
		}
	}
	return mapped.dist()
}

// Then is the distribution of a second roll that depends on the first.
func (m *Meter) Then(first Dist, second func(int) Dist) Dist {
	if first.isCertain() {
		return second(first.Min)
	}
	m.Spend(0, float64(first.Len())*partWords)
	parts := make([]Part, 0, first.Len())
	for value, ways := range first.All() {
		parts = append(parts, Part{ways, second(value)})
	}
	return m.Mix(first.Den, parts)
}

// Part is one case of a mixture, with the ways in which it comes up.
type Part struct {
	Ways *big.Int
	Dist Dist
}

// Mix is the distribution over several cases, whose ways are out of den.
func (m *Meter) Mix(den Denominator, parts []Part) Dist {
	var common Denominator
	lowest, highest := parts[0].Dist.Min, parts[0].Dist.Max()
	for _, part := range parts {
		common = common.LCM(part.Dist.Den)
		lowest, highest = min(lowest, part.Dist.Min), max(highest, part.Dist.Max())
	}
	mixed := m.newTotals(lowest, highest, common.Times(den))
	var scale, lacking big.Int
	for _, part := range parts {
		scale.Mul(part.Ways, common.quotient(&lacking, part.Dist.Den))
		m.multiply(float64(len(part.Dist.Ways)+2), len(scale.Bits()), mixed.stride-len(scale.Bits())+1)
		mixed.add(part.Dist.Min, part.Dist.Ways, &scale)
	}
	return mixed.dist()
}

// Add is the distribution of the sum of two independent values.
func (m *Meter) Add(a, b Dist) Dist {
	if len(a.Ways) < len(b.Ways) {
		a, b = b, a
	}
	if b.isCertain() {
		return a.Shift(b.Min)
	}
	m.multiply(float64(len(a.Ways))*float64(len(b.Ways)), a.Den.Words(), b.Den.Words())
	sum := m.newTotals(a.Min+b.Min, a.Max()+b.Max(), a.Den.Times(b.Den))
	for value, ways := range b.All() {
		sum.add(a.Min+value, a.Ways, ways)
	}
	return sum.dist()
}

// Multiply is the distribution of the product of two independent values.
func (m *Meter) Multiply(a, b Dist) Dist {
	if b.isCertain() {
		return m.Map(a, func(value int) int { return value * b.Min })
	}
	m.multiply(float64(len(a.Ways))*float64(len(b.Ways)), a.Den.Words(), b.Den.Words())
	corners := []int{a.Min * b.Min, a.Min * b.Max(), a.Max() * b.Min, a.Max() * b.Max()}
	product := m.newTotals(slices.Min(corners), slices.Max(corners), a.Den.Times(b.Den))
	for factor, ways := range b.All() {
		for i := range a.Ways {
			product.add((a.Min+i)*factor, a.Ways[i:i+1], ways)
		}
	}
	return product.dist()
}

// Lowest is the same distribution over the smallest denominator, which keeps every later number short.
func (m *Meter) Lowest(d Dist) Dist {
	lowest := m.blank(d.Min, d.Max(), d.Den)
	ways := make([]*big.Int, len(d.Ways))
	for i := range ways {
		ways[i] = lowest.Ways[i].Set(&d.Ways[i])
	}
	lowest.Den = Cancel(ways, d.Den)
	return lowest
}
