// Package exact is the arithmetic of exact chances: whole numbers of ways over one shared denominator.
//
// Denominators come from dice and decks, so they have only small prime factors. Keeping them factored makes
// common multiples cheap, and lets a fraction be reduced without a greatest common divisor.
package exact

import (
	"math"
	"math/big"
	"math/bits"
)

// Denominator is a positive whole number as its prime factors, in rising order. The zero value is 1.
type Denominator []factor

type factor struct{ prime, power int }

// Factor factors a small positive number.
func Factor(n int) Denominator {
	var d Denominator
	for prime := 2; n > 1; prime++ {
		if prime*prime > n {
			prime = n
		}
		power := 0
		for ; n%prime == 0; n /= prime {
			power++
		}
		if power > 0 {
			d = append(d, factor{prime, power})
		}
	}
	return d
}

// combine pairs up the powers of each prime.
func (d Denominator) combine(e Denominator, power func(a, b int) int) Denominator {
	result := make(Denominator, 0, max(len(d), len(e)))
	for len(d) > 0 || len(e) > 0 {
		var f factor
		switch {
		case len(e) == 0 || len(d) > 0 && d[0].prime < e[0].prime:
			f, d = factor{d[0].prime, power(d[0].power, 0)}, d[1:]
		case len(d) == 0 || e[0].prime < d[0].prime:
			f, e = factor{e[0].prime, power(0, e[0].power)}, e[1:]
		default:
			f, d, e = factor{d[0].prime, power(d[0].power, e[0].power)}, d[1:], e[1:]
		}
		if f.power > 0 {
			result = append(result, f)
		}
	}
	return result
}

// Times is the product.
func (d Denominator) Times(e Denominator) Denominator {
	if len(e) == 0 {
		return d
	}
	return d.combine(e, func(a, b int) int { return a + b })
}

// Over is the quotient by a divisor of d.
func (d Denominator) Over(e Denominator) Denominator {
	return d.combine(e, func(a, b int) int { return a - b })
}

// LCM is the least common multiple.
func (d Denominator) LCM(e Denominator) Denominator {
	switch {
	case e.divides(d):
		return d
	case d.divides(e):
		return e
	}
	return d.combine(e, func(a, b int) int { return max(a, b) })
}

func (d Denominator) divides(e Denominator) bool {
	for _, f := range d {
		if f.power > e.powerOf(f.prime) {
			return false
		}
	}
	return true
}

func (d Denominator) powerOf(prime int) int {
	for _, f := range d {
		if f.prime == prime {
			return f.power
		}
	}
	return 0
}

// Pow is d to the power n.
func (d Denominator) Pow(n int) Denominator {
	return d.combine(nil, func(a, _ int) int { return a * n })
}

// Int multiplies the factors out.
func (d Denominator) Int() *big.Int {
	return d.quotient(new(big.Int).SetBits(make([]big.Word, 0, d.Words()+1)), nil)
}

// quotient sets z to d over one of its divisors.
func (d Denominator) quotient(z *big.Int, divisor Denominator) *big.Int {
	words, twos := z.SetInt64(1).Bits(), 0
	for _, f := range d {
		power := f.power - divisor.powerOf(f.prime)
		if f.prime == 2 {
			twos, power = power, 0
		}
		for power > 0 {
			batch, taken := wordPower(f.prime, power)
			words, power = significant(append(words, big.Word(odd{value: batch}.multiply(words)))), power-taken
		}
	}
	return z.Lsh(z.SetBits(words), uint(twos))
}

// Words is enough machine words to hold any number up to d.
func (d Denominator) Words() int {
	size := 0.0
	for _, f := range d {
		size += float64(f.power) * bitsIn(f.prime)
	}
	// The bit to spare covers any rounding.
	return int(size+1)/bits.UintSize + 1
}

// bitsIn is a prime's logarithm. Nearly every denominator is made of twos and threes.
func bitsIn(prime int) float64 {
	switch prime {
	case 2:
		return 1
	case 3:
		return 1.584962500721157
	}
	return math.Log2(float64(prime))
}

// raised sets z to base to the n. Unlike big.Int's Exp, it allocates nothing if z and scratch have room.
func raised(z, scratch, base *big.Int, n int) *big.Int {
	z.SetInt64(1)
	for bit := bits.Len(uint(n)) - 1; bit >= 0; bit-- {
		if scratch.Mul(z, z); n>>bit&1 == 1 {
			z.Mul(scratch, base)
		} else {
			z.Set(scratch)
		}
	}
	return z
}

// wordPower is the highest power of prime, up to most, that fits in a word.
func wordPower(prime, most int) (value uint, power int) {
	for value = 1; power < most; power++ {
		over, next := bits.Mul(value, uint(prime))
		if over != 0 {
			break
		}
		value = next
	}
	return value, power
}

// Ratio is top/bottom as a float, however large they are.
func Ratio(top, bottom *big.Int) float64 {
	t, tShift := leading(top)
	b, bShift := leading(bottom)
	return float64(top.Sign()) * math.Ldexp(t/b, tShift-bShift)
}

// leading gives |n| as a float times a power of two.
func leading(n *big.Int) (value float64, shift int) {
	words := n.Bits()
	kept := min(len(words), 128/bits.UintSize)
	for i := range kept {
		value = value*(1<<bits.UintSize) + float64(words[len(words)-1-i])
	}
	return value, (len(words) - kept) * bits.UintSize
}
