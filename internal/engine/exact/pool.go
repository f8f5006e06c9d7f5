package exact

import (
	"math/big"
	"math/bits"
	"slices"
)

// Sum is the distribution of the total of n independent values.
//
// It raises the polynomial of ways to the nth power by J. C. P. Miller's recurrence, which gives each coefficient
// from a few before it.
func (m *Meter) Sum(d Dist, n int) Dist {
	if n == 0 {
		return Certain(0)
	}
	if n == 1 {
		return d
	}
	d = m.Lowest(d)
	p, den, terms := d.Ways, d.Den.Pow(n), m.recurrence(d, n)
	length := n*(len(p)-1) + 1
	known := length
	if isPalindrome(p) {
		known = (length + 1) / 2
	}
	m.multiply(float64(known)*float64(2*len(terms)+8), den.Words(), d.Den.Words())
	q := m.someNumbers(known, length, den.Words())
	// Terms that add and terms that take away are summed apart, as plain runs of words.
	room := den.Words() + d.Den.Words() + 3
	sums := make([]big.Word, 2*room)
	var total, taken, divisor big.Int
	raised(&q[0], new(big.Int), &p[0], n)
	for k := 1; k < known; k++ {
		clear(sums)
		for i := 0; i < len(terms) && terms[i].back <= k; i++ {
			terms[i].take(sums[:room], sums[room:], q[k-terms[i].back].Bits())
		}
		total.Sub(total.SetBits(sums[:room]), taken.SetBits(sums[room:]))
		divideExactly(&total, divisor.Add(&divisor, &p[0]))
		q[k].Set(&total)
	}
	// The two halves of a palindrome share their words.
	q = append(q, q[:length-known]...)
	slices.Reverse(q[known:])
	return Dist{Min: n * d.Min, Ways: q, Den: den}
}

// term is a part of k·p[0]·q[k]: weight times q[k−back]. Its weight is that at k = back, and falls as k rises.
type term struct {
	back         int
	weight, fall *big.Int
	// A weight that will always fit in a word is kept there, as nearly all do.
	short                  bool
	shortWeight, shortFall int
}

func newTerm(back int, weight, fall *big.Int, uses int) term {
	if max(weight.BitLen(), fall.BitLen()+bits.Len(uint(uses))) < bits.UintSize-2 {
		return term{back: back, short: true, shortWeight: int(weight.Int64()), shortFall: int(fall.Int64())}
	}
	return term{back: back, weight: new(big.Int).Set(weight), fall: new(big.Int).Set(fall)}
}

// take adds the weight times q to what is added or to what is taken away, and lowers the weight.
func (t *term) take(added, taken, q []big.Word) {
	switch {
	case t.short && t.shortWeight >= 0:
		addMultiple(added, q, uint(t.shortWeight))
	case t.short:
		addMultiple(taken, q, uint(-t.shortWeight))
	case t.weight.Sign() >= 0:
		addProduct(added, q, t.weight.Bits())
	default:
		addProduct(taken, q, t.weight.Bits())
	}
	if t.shortWeight -= t.shortFall; !t.short {
		t.weight.Sub(t.weight, t.fall)
	}
}

// recurrence lists the terms that give the coefficients of Q = Pⁿ.
//
// They come from A·Q′ = B·Q, which holds for A = P and B = n·P′, and so for both multiplied by anything.
// Multiplying by (1−x)² turns each run of like faces into a few terms, so a D100 costs no more than a D6.
func (m *Meter) recurrence(d Dist, n int) []term {
	p, words, small := d.Ways, d.Den.Words(), new(big.Int)
	a, b := m.Numbers(len(p)+2, words+1), m.Numbers(len(p)+2, words+1)
	for j := range p {
		a[j].Set(&p[j])
		b[j].Mul(&p[j], small.SetInt64(int64(n)*int64(j))) // b is x·B, which lines it up with a
	}
	list := func() []term {
		terms := make([]term, 0, len(a))
		for j := 1; j < len(a); j++ {
			if a[j].Sign() != 0 || b[j].Sign() != 0 {
				terms = append(terms, newTerm(j, &b[j], &a[j], n*len(p)))
			}
		}
		return terms
	}
	plain := list()
	for range 2 {
		for j := len(a) - 1; j > 0; j-- {
			a[j].Sub(&a[j], &a[j-1])
			b[j].Sub(&b[j], &b[j-1])
		}
	}
	if stepped := list(); len(stepped) < len(plain) {
		return stepped
	}
	return plain
}

func isPalindrome(ways []big.Int) bool {
	for i := range len(ways) / 2 {
		if ways[i].Cmp(&ways[len(ways)-1-i]) != 0 {
			return false
		}
	}
	return true
}
