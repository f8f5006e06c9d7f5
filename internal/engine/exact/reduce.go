package exact

import (
	"math"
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

// raised is a power of o that fits in a word.
func (o odd) raised(power int) odd {
	result := odd{1, 1}
	for ; power > 0; power >>= 1 {
		if power&1 == 1 {
			result = odd{result.value * o.value, result.inverse * o.inverse}
		}
		o = odd{o.value * o.value, o.inverse * o.inverse}
	}
	return result
}

// divide divides in place. The residue is not the remainder, but it shares the same factors with o, and is 0 if that
// is. Otherwise the quotient has wrapped round, and multiplying undoes it.
func (o odd) divide(words []big.Word) (residue uint) {
	for i, word := range words {
		rest, borrow := bits.Sub(uint(word), residue, 0)
		digit := rest * o.inverse
		high, _ := bits.Mul(digit, o.value)
		words[i], residue = big.Word(digit), high+borrow
	}
	return residue
}

// multiply multiplies in place, and gives what does not fit.
func (o odd) multiply(words []big.Word) (carry uint) {
	for i, word := range words {
		high, low := bits.Mul(uint(word), o.value)
		low, over := bits.Add(low, carry, 0)
		words[i], carry = big.Word(low), high+over
	}
	return carry
}

// divideExactly divides a multiple of divisor, in place. Neither is negative.
func divideExactly(n, divisor *big.Int) {
	if len(divisor.Bits()) > 1 {
		n.Quo(n, divisor)
		return
	}
	twos := divisor.TrailingZeroBits()
	newOdd(uint(divisor.Bits()[0]) >> twos).divide(n.Rsh(n, twos).Bits())
	n.SetBits(n.Bits())
}

// canceller takes one factor of a denominator out of numbers.
type canceller struct {
	factor
	// An odd prime is tried in batches of as many as fit in a word.
	once, batch odd
	inBatch     int
	// A word is a multiple of the prime if dividing it gives no more than this.
	largestQuotient uint
}

func (f factor) canceller() canceller {
	c := canceller{factor: f}
	if f.prime != 2 {
		c.once, c.largestQuotient = newOdd(uint(f.prime)), math.MaxUint/uint(f.prime)
		_, c.inBatch = wordPower(f.prime, f.power)
		c.batch = c.once.raised(c.inBatch)
	}
	return c
}

// timesIn counts the prime's factors in a word, up to most.
func (c *canceller) timesIn(word uint, most int) (times int) {
	if word == 0 {
		return most
	}
	for word *= c.once.inverse; times < most && word <= c.largestQuotient; word *= c.once.inverse {
		times++
	}
	return times
}

// cancel divides numbers that are not negative, in place, by as much of the factor as they all share.
// It gives the power that is left.
func (c *canceller) cancel(numbers ...*big.Int) (left int) {
	if c.prime == 2 {
		return c.power - cancelTwos(numbers, uint(c.power))
	}
	for left = c.power; left > 0; {
		found := min(c.inBatch, left)
		for _, n := range numbers {
			found = c.timesIn(c.batch.divide(n.Bits()), found)
		}
		excess := c.once.raised(c.inBatch - found)
		for _, n := range numbers {
			if found < c.inBatch {
				excess.multiply(n.Bits())
			}
			n.SetBits(n.Bits())
		}
		if left -= found; found < c.inBatch {
			break
		}
	}
	return left
}

func cancelTwos(numbers []*big.Int, twos uint) int {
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

// Cancel divides the ways, in place, by every prime that they all share with den, and gives what is left of den.
func Cancel(ways []*big.Int, den Denominator) Denominator {
	left := make(Denominator, 0, len(den))
	for _, f := range den {
		c := f.canceller()
		if f.power = c.cancel(ways...); f.power > 0 {
			left = append(left, f)
		}
	}
	return left
}
