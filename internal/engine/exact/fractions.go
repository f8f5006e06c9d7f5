package exact

import "math/big"

// reducer puts a run of fractions over one denominator into their lowest terms.
type reducer struct {
	factors []canceller
	// oddPart is that of the last fraction's denominator, and has the powers that were left in it. Neighbours differ
	// little, so it is adjusted and not made anew.
	oddPart []big.Word
	left    []int

	// The fractions still due are carved from a few large allocations, as making each would cost more than reducing it.
	due       int
	fractions []big.Rat
	words     []big.Word
	scratch   big.Int
}

func newReducer(d Denominator, due int) *reducer {
	r := &reducer{factors: make([]canceller, len(d)), left: make([]int, len(d)), due: due}
	for i, f := range d {
		r.factors[i] = f.canceller()
	}
	r.oddPart = append(make([]big.Word, 0, d.Words()), 1)
	return r
}

// whole is a fraction whose denominator can be written through, which that of a zero Rat cannot.
var whole = new(big.Rat).SetInt64(1)

// reduce gives the fraction of some ways, which are not negative.
func (r *reducer) reduce(ways *big.Int) *big.Rat {
	top, twos := r.scratch.Set(ways), 0
	for i := range r.factors {
		if c := &r.factors[i]; c.prime == 2 {
			twos = c.cancel(top)
		} else {
			r.adjust(i, c.cancel(top))
		}
	}
	if len(r.fractions) == 0 {
		const mostAtOnce = 512
		r.fractions = make([]big.Rat, min(r.due, mostAtOnce))
	}
	fraction := &r.fractions[0]
	// Writing through Num and Denom spares the GCD that SetFrac would take. Both get words of their own.
	*fraction = *whole
	fraction.Num().SetBits(r.keep(top))
	var oddPart big.Int
	fraction.Denom().SetBits(r.keep(r.scratch.Lsh(oddPart.SetBits(r.oddPart), uint(twos))))
	r.fractions, r.due = r.fractions[1:], r.due-1
	return fraction
}

// adjust brings the power of one prime in the odd part to what is wanted.
func (r *reducer) adjust(prime, wanted int) {
	for c, left := &r.factors[prime], &r.left[prime]; *left != wanted; {
		change := max(-c.inBatch, min(c.inBatch, wanted-*left))
		if *left += change; change > 0 {
			r.oddPart = append(r.oddPart, big.Word(c.once.raised(change).multiply(r.oddPart)))
		} else {
			c.once.raised(-change).divide(r.oddPart)
		}
		r.oddPart = significant(r.oddPart)
	}
}

// keep copies a number to words that nothing else will write to.
func (r *reducer) keep(n *big.Int) []big.Word {
	const mostAtOnce = 4096
	length := len(n.Bits())
	if length > len(r.words) {
		r.words = make([]big.Word, max(length, min(2*r.due*length, mostAtOnce)))
	}
	kept := r.words[:length:length]
	r.words = r.words[copy(kept, n.Bits()):]
	return kept
}
