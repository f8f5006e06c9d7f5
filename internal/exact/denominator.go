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
	return d.combine(e, func(a, b int) int { return a + b })
}

// Over is the quotient by a divisor of d.
func (d Denominator) Over(e Denominator) Denominator {
	return d.combine(e, func(a, b int) int { return a - b })
}

// LCM is the least common multiple.
func (d Denominator) LCM(e Denominator) Denominator {
	return d.combine(e, func(a, b int) int { return max(a, b) })
}

// Pow is d to the power n.
func (d Denominator) Pow(n int) Denominator {
	return d.combine(nil, func(a, _ int) int { return a * n })
}

// Int multiplies the factors out.
func (d Denominator) Int() *big.Int {
	product := big.NewInt(1)
	for _, f := range d {
		switch small, fitted := wordPower(f.prime, f.power); {
		case f.prime == 2:
			product.Lsh(product, uint(f.power))
		case fitted == f.power:
			product.Mul(product, new(big.Int).SetUint64(uint64(small)))
		default:
			product.Mul(product, pow(big.NewInt(int64(f.prime)), f.power))
		}
	}
	return product
}

// Words is enough machine words to hold any number up to d.
func (d Denominator) Words() int {
	size := 0.0
	for _, f := range d {
		size += float64(f.power) * math.Log2(float64(f.prime))
	}
	return int(size)/bits.UintSize + 1
}

func pow(base *big.Int, n int) *big.Int {
	return new(big.Int).Exp(base, big.NewInt(int64(n)), nil)
}

// wordPower is the highest power of prime, up to most, that fits in a word.
func wordPower(prime, most int) (value uint, power int) {
	value = 1
	for limit := math.MaxUint / uint(prime); power < most && value <= limit; power++ {
		value *= uint(prime)
	}
	return value, power
}

// reducer puts fractions over one denominator into their lowest terms.
type reducer struct {
	factors Denominator
	whole   *big.Int
	// chunks holds the highest power of each prime that fits in a word, to divide by many at a time.
	chunks             []chunk
	divisor, remainder big.Int
}

type chunk struct {
	value uint
	power int
}

func newReducer(d Denominator) *reducer {
	r := &reducer{factors: d, whole: d.Int(), chunks: make([]chunk, len(d))}
	for i, f := range d {
		r.chunks[i].value, r.chunks[i].power = wordPower(f.prime, f.power)
	}
	return r
}

func (r *reducer) reduce(ways *big.Int) *big.Rat {
	fraction := new(big.Rat).SetInt(ways)
	if ways.Sign() == 0 {
		return fraction
	}
	// Writing through Num and Denom spares the GCD that SetFrac would take.
	top, bottom := fraction.Num(), fraction.Denom().Set(r.whole)
	for i, f := range r.factors {
		if f.prime == 2 {
			twos := min(top.TrailingZeroBits(), uint(f.power))
			top.Rsh(top, twos)
			bottom.Rsh(bottom, twos)
			continue
		}
		for left := f.power; left > 0; left -= r.chunks[i].power {
			shared := sharedPower(top, uint(f.prime), r.chunks[i], left)
			if shared > 1 {
				r.divisor.SetUint64(uint64(shared))
				top.QuoRem(top, &r.divisor, &r.remainder)
				bottom.QuoRem(bottom, &r.divisor, &r.remainder)
			}
			if shared != r.chunks[i].value {
				break
			}
		}
	}
	return fraction
}

// sharedPower is the highest power of prime that divides n, within one chunk and within most factors.
func sharedPower(n *big.Int, prime uint, c chunk, most int) uint {
	rest := uint(0)
	for words, i := n.Bits(), len(n.Bits())-1; i >= 0; i-- {
		_, rest = bits.Div(rest, uint(words[i]), c.value)
	}
	shared := uint(1)
	for range min(most, c.power) {
		if rest%prime != 0 {
			break
		}
		shared, rest = shared*prime, rest/prime
	}
	return shared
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

// Cancel divides the ways, in place, by every prime that they all share with den, and gives what is left of den.
func Cancel(ways []*big.Int, den Denominator) Denominator {
	var cancelled Denominator
	var divisor, remainder big.Int
	for _, f := range den {
		var c chunk
		c.value, c.power = wordPower(f.prime, f.power)
		for left := f.power; left > 0; left -= c.power {
			shared := c.value
			for i := 0; i < len(ways) && shared > 1; i++ {
				shared = min(shared, sharedPower(ways[i], uint(f.prime), c, left))
			}
			if shared > 1 {
				divisor.SetUint64(uint64(shared))
				for _, count := range ways {
					count.QuoRem(count, &divisor, &remainder)
				}
				power := 0
				for rest := shared; rest > 1; rest /= uint(f.prime) {
					power++
				}
				cancelled = cancelled.Times(Denominator{{f.prime, power}})
			}
			if shared != c.value {
				break
			}
		}
	}
	return den.Over(cancelled)
}
