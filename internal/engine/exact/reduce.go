package exact

import (
	"math/big"
	"math/bits"
)

// This file cancels small primes, which is all that a fraction over a Denominator can share with it.

// odd divides by an odd word with multiplications only, working up from the lowest word (Hensel's division).
type odd struct{ value, inverse uint }

func newOdd(value uint) odd {
	// Each round of Newton's method doubles the right bits, of which an odd number starts with three.
	inverse := value
	for range 5 {
		inverse *= 2 - value*inverse
	}
	return odd{value, inverse}
}

// residue is not n's remainder, but it has the same factors in common with the divisor, and it is 0 if that is.
func (o odd) residue(n *big.Int) uint {
	carry := uint(0)
	for _, word := range n.Bits() {
		_, carry = o.step(uint(word), carry)
	}
	return carry
}

// divide divides a multiple of o, in place.
func (o odd) divide(n *big.Int) {
	words, negative, carry := n.Bits(), n.Sign() < 0, uint(0)
	for i, word := range words {
		var digit uint
		digit, carry = o.step(uint(word), carry)
		words[i] = big.Word(digit)
	}
	if n.SetBits(words); negative {
		n.Neg(n)
	}
}

func (o odd) step(word, carry uint) (digit, next uint) {
	rest, borrow := bits.Sub(word, carry, 0)
	digit = rest * o.inverse
	high, _ := bits.Mul(digit, o.value)
	return digit, high + borrow
}

// divideExactly divides a multiple of divisor, in place.
func divideExactly(n, divisor *big.Int) {
	if len(divisor.Bits()) > 1 {
		n.Quo(n, divisor)
		return
	}
	twos := divisor.TrailingZeroBits()
	newOdd(uint(divisor.Bits()[0]) >> twos).divide(n.Rsh(n, twos))
}

// cancel divides some numbers, in place, by as much of a factor as they all share, and gives that power of its prime.
func (f factor) cancel(numbers ...*big.Int) (power int) {
	if f.prime == 2 {
		twos := uint(f.power)
		for _, n := range numbers {
			if n.Sign() != 0 {
				twos = min(twos, n.TrailingZeroBits())
			}
		}
		for i := 0; i < len(numbers) && twos > 0; i++ {
			numbers[i].Rsh(numbers[i], twos)
		}
		return int(twos)
	}
	// Each pass tries as many of the prime at once as fit in a word.
	for power < f.power {
		most, tried := wordPower(f.prime, f.power-power)
		chunk, shared, found := newOdd(most), most, tried
		for i := 0; i < len(numbers) && found > 0; i++ {
			if rest := chunk.residue(numbers[i]); rest%shared != 0 {
				for shared, found = 1, 0; rest%uint(f.prime) == 0; rest /= uint(f.prime) {
					shared, found = shared*uint(f.prime), found+1
				}
			}
		}
		for i, by := 0, newOdd(shared); i < len(numbers) && found > 0; i++ {
			by.divide(numbers[i])
		}
		if power += found; found < tried {
			break
		}
	}
	return power
}

// Cancel divides the ways, in place, by every prime that they all share with den, and gives what is left of den.
func Cancel(ways []*big.Int, den Denominator) Denominator {
	left := make(Denominator, 0, len(den))
	for _, f := range den {
		if f.power -= f.cancel(ways...); f.power > 0 {
			left = append(left, f)
		}
	}
	return left
}

// reducer puts fractions over one denominator into their lowest terms.
type reducer struct {
	den Denominator
	// powers holds the powers of the primes that have been left in a fraction so far.
	powers  map[factor]*big.Int
	scratch big.Int
}

func newReducer(d Denominator) *reducer { return &reducer{den: d, powers: map[factor]*big.Int{}} }

func (r *reducer) reduce(ways *big.Int) *big.Rat {
	fraction := new(big.Rat).SetInt(ways)
	// Writing through Num and Denom spares the GCD that SetFrac would take.
	top, bottom, twos := fraction.Num(), one, 0
	for _, f := range r.den {
		if f.power -= f.cancel(top); f.prime == 2 {
			twos = f.power
			continue
		}
		if r.powers[f] == nil {
			r.powers[f] = Denominator{f}.Int()
		}
		if bottom == one {
			bottom = r.powers[f]
		} else {
			bottom = r.scratch.Mul(bottom, r.powers[f])
		}
	}
	fraction.Denom().Lsh(bottom, uint(twos))
	return fraction
}
