package exact

import (
	"math"
	"math/big"
	"math/bits"
)

// KeepLowest is the distribution of the total of the lowest keep of n independent values.
func (m *Meter) KeepLowest(d Dist, n, keep int) Dist {
	negate := func(value int) int { return -value }
	return m.Map(m.KeepHighest(m.Map(d, negate), n, keep), negate)
}

// KeepHighest is the distribution of the total of the highest keep of n independent values.
//
// It goes by order statistics. For each value that the lowest kept die can show, some j < keep dice show more.
// Their excess is a polynomial to the power j, and Horner's rule sums those powers.
func (m *Meter) KeepHighest(d Dist, n, keep int) Dist {
	if keep >= n || keep == 0 {
		return m.Sum(d, min(n, keep))
	}
	den, span, changes := d.Den.Pow(n), float64(len(d.Ways)), m.steps(d)
	m.multiply(float64(keep)*float64(keep-1)*span*span*float64(len(changes)+2)/4+8*span*float64(keep),
		den.Words(), d.Den.Words())
	kept := m.newTotals(keep*d.Min, keep*d.Max(), den)
	poly, next := m.newTotals(0, keep*(len(d.Ways)-1), den), m.newTotals(0, keep*(len(d.Ways)-1), den)

	t, higher := newThreshold(m, n, keep, den.Words()), d.Den.Int()
	for value, ways := range d.All() {
		above := d.Ways[value-d.Min+1:]
		for len(changes) > 0 && changes[0].at <= value+1 {
			changes = changes[1:]
		}
		coefficients := t.raise(ways)
		poly.stride = min(kept.stride, roomFor(coefficients, higher.Sub(higher, ways)))
		next.stride = poly.stride
		poly.reset(1)
		for i, coefficient := range coefficients {
			if i > 0 && len(above) > 0 {
				if next.reset(poly.len() + len(above)); above[0].Cmp(one) == 0 {
					copy(next.from(1), poly.words)
				} else {
					next.addWrapping(&poly, 1, &above[0])
				}
				for _, change := range changes {
					next.addWrapping(&poly, change.at-value, change.by)
				}
				next.runOn()
				poly, next = next, poly
			}
			clear(poly.words[copy(poly.words, coefficient.Bits()):poly.stride])
		}
		kept.addTotals(&poly, keep*value, one)
	}
	return kept.dist()
}

// roomFor is enough words for a polynomial's value at x. Its coefficients start with that of the highest power.
// A low threshold has the most terms and the shortest numbers, so this saves most of the work.
func roomFor(coefficients []big.Int, x *big.Int) int {
	leads, shift := leading(x)
	perPower, size := math.Log2(max(1, leads))+float64(shift), 0.0
	for i := range coefficients {
		size = max(size+perPower, float64(coefficients[i].BitLen()))
	}
	return (int(size)+bits.Len(uint(len(coefficients)))+1)/bits.UintSize + 1
}

// step is a value at which the ways change, and by how much. A fair die has one, just past its last face, so a running
// total of the steps' products costs far less than a product for every face.
type step struct {
	at int
	by *big.Int
}

func (m *Meter) steps(d Dist) (list []step) {
	m.multiply(float64(len(d.Ways)), d.Den.Words(), 1)
	for i := 1; i < len(d.Ways); i++ {
		if d.Ways[i].Cmp(&d.Ways[i-1]) != 0 {
			list = append(list, step{d.Min + i, new(big.Int).Sub(&d.Ways[i], &d.Ways[i-1])})
		}
	}
	return append(list, step{d.Max() + 1, new(big.Int).Neg(&d.Ways[len(d.Ways)-1])})
}

// threshold is the value that the lowest kept die shows, as it goes up through the faces.
type threshold struct {
	dropped int
	// below is the ways in which one die is lower, and allBelow those in which all the dropped dice are.
	below, allBelow *big.Int
	// places has n choose j, and ways the answer of raise, for j from keep−1 down to 0.
	places, ways []big.Int
	scratch      []big.Int
}

func newThreshold(m *Meter, n, keep, words int) *threshold {
	numbers := m.Numbers(2*keep+7, words+1)
	t := &threshold{n - keep, &numbers[0], &numbers[1], numbers[7 : 7+keep], numbers[7+keep:], numbers[2:7]}
	t.places[keep-1].SetInt64(1)
	for j, small := 1, &t.scratch[0]; j < keep; j++ {
		next := t.places[keep-1-j].Mul(&t.places[keep-j], small.SetInt64(int64(n-j+1)))
		divideExactly(next, small.SetInt64(int64(j)))
	}
	return t
}

// raise moves to the next value, which comes up in so many ways. For each j it lists the ways to place j higher dice,
// and to roll the others no higher than the value, with few enough below it for it to be the lowest kept.
func (t *threshold) raise(at *big.Int) []big.Int {
	upTo, allowed, edge, term, small := &t.scratch[0], &t.scratch[1], &t.scratch[2], &t.scratch[3], &t.scratch[4]
	// Of `dice` dice up to the threshold, `allowed` have at most `dropped` below it, and `edge` exactly that many.
	edge.Set(t.allBelow)
	allowed.Set(raised(t.allBelow, term, upTo.Add(at, t.below), t.dropped))
	for i := range t.ways {
		dice := t.dropped + 1 + i
		term.Mul(allowed, upTo)
		allowed.Sub(term, allowed.Mul(edge, t.below))
		edge.Mul(term.Mul(edge, at), small.SetInt64(int64(dice)))
		divideExactly(edge, small.SetInt64(int64(dice-t.dropped)))
		t.ways[i].Mul(allowed, &t.places[i])
	}
	t.below.Set(upTo)
	return t.ways
}
