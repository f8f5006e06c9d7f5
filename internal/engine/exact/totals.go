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
	words          []big.Word
	den            Denominator
}

func (m *Meter) newTotals(lowest, highest int, den Denominator) totals {
	return m.totalsIn(nil, lowest, highest, den)
}

// spareWords are those of totals that are done with, by the power of two that each can hold.
type spareWords [bits.UintSize][][]big.Word

// take gives n zeros. With no spareWords, they are new, and there is no room after them.
func (s *spareWords) take(n int) []big.Word {
	if s == nil {
		return make([]big.Word, n)
	}
	size := bits.Len(uint(n - 1))
	last := len(s[size]) - 1
	if last < 0 {
		return make([]big.Word, n, 1<<size)
	}
	words := s[size][last][:n]
	s[size] = s[size][:last]
	clear(words)
	return words
}

func (m *Meter) totalsIn(spare *spareWords, lowest, highest int, den Denominator) totals {
	n, stride := highest-lowest+1, den.Words()
	m.Spend(300+float64(n)*float64(2*stride+20), footprint(n, stride))
	return totals{lowest, stride, spare.take(n * stride), den}
}

// footprint is the words that n totals take up, as a distribution.
func footprint(n, stride int) float64 { return float64(n) * float64(stride+numberWords) }

// release gives back the memory of totals which are no longer kept.
func (m *Meter) release(t *totals, spare *spareWords) {
	m.Spend(0, -footprint(t.len(), t.stride))
	size := bits.Len(uint(cap(t.words))) - 1
	spare[size] = append(spare[size], t.words)
}

func (t *totals) len() int { return len(t.words) / t.stride }

// at is the total of the ith value.
func (t *totals) at(i int) []big.Word { return significant(t.words[i*t.stride : (i+1)*t.stride]) }

// from is the words of a value's total, and of all that follow.
func (t *totals) from(value int) []big.Word { return t.words[(value-t.lowest)*t.stride:] }

func significant(words []big.Word) []big.Word {
	for len(words) > 0 && words[len(words)-1] == 0 {
		words = words[:len(words)-1]
	}
	return words
}

// add adds scale times each of ways to the totals of the values from first up.
func (t *totals) add(first int, ways []big.Int, scale *big.Int) {
	rest := t.from(first)
	for i := range ways {
		addProduct(rest[i*t.stride:], ways[i].Bits(), scale.Bits())
	}
}

// addTotals adds scale times other totals, whose values are shifted.
func (t *totals) addTotals(other *totals, shift int, scale *big.Int) {
	rest, factors := t.from(other.lowest+shift), scale.Bits()
	if other.stride == t.stride && len(factors) == 1 {
		// No total carries into the next, so they can be taken as one long number.
		addMultiple(rest, other.words, uint(factors[0]))
		return
	}
	for i := range other.len() {
		addProduct(rest[i*t.stride:], other.at(i), factors)
	}
}

// reset makes n totals of nothing, in words that are known to be enough.
func (t *totals) reset(n int) {
	t.words = t.words[:n*t.stride]
	clear(t.words)
}

// addWrapping adds scale times other totals of the same stride, from the ith on. The scale may be negative: all the
// totals are taken as one long number that wraps round, which comes right again once no total is below 0.
func (t *totals) addWrapping(other *totals, i int, scale *big.Int) {
	for shift, factor := range scale.Bits() {
		sum := t.words[min(len(t.words), i*t.stride+shift):]
		if x := other.words[:min(len(sum), len(other.words))]; scale.Sign() > 0 {
			addMultiple(sum, x, uint(factor))
		} else {
			subtractMultiple(sum, x, uint(factor))
		}
	}
}

// runOn adds to each total all those before it.
func (t *totals) runOn() {
	carry := uint(0)
	for at := t.stride; at < len(t.words); at += t.stride {
		carry = addWords(t.words[at:], t.words[at-t.stride:at], 0, carry)
	}
}

func (t *totals) dist() Dist {
	ways := make([]big.Int, t.len())
	for i := range ways {
		ways[i].SetBits(t.words[i*t.stride : (i+1)*t.stride : (i+1)*t.stride])
	}
	return Dist{Min: t.lowest, Ways: ways, Den: t.den}
}
