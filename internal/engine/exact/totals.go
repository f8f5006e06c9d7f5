package exact

import (
	"math/big"
	"math/bits"
)

var one = big.NewInt(1)

// totals are the ways of a distribution that is being added up, side by side in one run of words.
// No total can pass the denominator, so each has a fixed room, and is added to in place.
type totals struct {
	lowest, stride int
	Room
	den     Denominator
	scratch big.Int
}

// Room is memory for one distribution. Building another in it saves allocating, and spoils the one before.
type Room struct {
	words []big.Word
	ways  []big.Int
}

func (m *Meter) newTotals(lowest, highest int, den Denominator) totals {
	return m.totalsIn(new(Room), lowest, highest, den)
}

func (m *Meter) totalsIn(r *Room, lowest, highest int, den Denominator) totals {
	n, stride := highest-lowest+1, den.Words()
	m.Spend(300+float64(n)*float64(2*stride+20), footprint(n, den))
	r.words, r.ways = zeroed(r.words, n*stride), zeroed(r.ways, n)
	return totals{lowest: lowest, stride: stride, Room: *r, den: den}
}

// zeroed gives n zeros, in old's memory if they fit.
// What is outgrown once will be again, so then it takes some to spare.
func zeroed[T any](old []T, n int) []T {
	if n > cap(old) {
		return make([]T, n, max(n, cap(old)*3/2))
	}
	clear(old[:n])
	return old[:n]
}

// footprint is the words that n totals take up.
func footprint(n int, den Denominator) float64 { return float64(n) * float64(den.Words()+numberWords) }

// Release gives back the memory that was charged for a distribution which is no longer kept.
func (m *Meter) Release(d Dist) { m.Spend(0, -footprint(len(d.Ways), d.Den)) }

// add adds scale times each of ways to the totals of the values from first up.
func (t *totals) add(first int, ways []big.Int, scale *big.Int) {
	// Past this, math/big's assembly makes up for the cost of calling it.
	const longestScale = 2
	rest, factors := t.words[(first-t.lowest)*t.stride:], scale.Bits()
	if len(factors) > longestScale {
		for i := range ways {
			addProduct(rest[i*t.stride:], t.scratch.Mul(&ways[i], scale).Bits(), 1)
		}
		return
	}
	for shift, factor := range factors {
		for i := range ways {
			addProduct(rest[i*t.stride+shift:], ways[i].Bits(), uint(factor))
		}
	}
}

// addProduct adds factor times x to the number that begins at the start of sum.
func addProduct(sum, x []big.Word, factor uint) {
	carry, low := uint(0), sum[:len(x)]
	for i, word := range x {
		hi, lo := bits.Mul(uint(word), factor)
		lo, over := bits.Add(lo, uint(low[i]), 0)
		hi, _ = bits.Add(hi, 0, over)
		lo, over = bits.Add(lo, carry, 0)
		carry, _ = bits.Add(hi, 0, over)
		low[i] = big.Word(lo)
	}
	for i := len(x); carry != 0; i++ {
		var word uint
		word, carry = bits.Add(uint(sum[i]), carry, 0)
		sum[i] = big.Word(word)
	}
}

func (t *totals) dist() Dist {
	for i := range t.ways {
		t.ways[i].SetBits(t.words[i*t.stride : (i+1)*t.stride : (i+1)*t.stride])
	}
	return Dist{Min: t.lowest, Ways: t.ways, Den: t.den}
}
