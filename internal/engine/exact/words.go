package exact

import (
	"math/big"
	"math/bits"
)

// This file is arithmetic on runs of words in place, which math/big does not offer.

// addProduct adds x times y to the number that begins at the start of sum.
func addProduct(sum, x, y []big.Word) {
	if len(x) < len(y) {
		x, y = y, x
	}
	// Past this, math/big's assembly makes up for the cost of calling it.
	const longestByHand = 6
	if len(y) > longestByHand {
		var a, b, product big.Int
		addMultiple(sum, product.Mul(a.SetBits(x), b.SetBits(y)).Bits(), 1)
		return
	}
	for shift, factor := range y {
		addMultiple(sum[shift:], x, uint(factor))
	}
}

func addMultiple(sum, x []big.Word, factor uint) {
	carry, low, multiplied := uint(0), sum[:len(x)], x
	if factor == 1 {
		carry, multiplied = addWords(sum, x, 0, 0), nil
	}
	for i, word := range multiplied {
		hi, lo := bits.Mul(uint(word), factor)
		lo, over := bits.Add(lo, uint(low[i]), 0)
		hi, _ = bits.Add(hi, 0, over)
		lo, over = bits.Add(lo, carry, 0)
		carry, _ = bits.Add(hi, 0, over)
		low[i] = big.Word(lo)
	}
	for i := len(x); carry != 0 && i < len(sum); i++ {
		var word uint
		word, carry = bits.Add(uint(sum[i]), carry, 0)
		sum[i] = big.Word(word)
	}
}

func subtractMultiple(sum, x []big.Word, factor uint) {
	borrow, low, multiplied := uint(0), sum[:len(x)], x
	if factor == 1 {
		borrow, multiplied = 1-addWords(sum, x, ^big.Word(0), 1), nil
	}
	for i, word := range multiplied {
		hi, lo := bits.Mul(uint(word), factor)
		lo, over := bits.Add(lo, borrow, 0)
		hi, _ = bits.Add(hi, 0, over)
		lo, under := bits.Sub(uint(low[i]), lo, 0)
		low[i], borrow = big.Word(lo), hi+under
	}
	for i := len(x); borrow != 0 && i < len(sum); i++ {
		var word uint
		word, borrow = bits.Sub(uint(sum[i]), borrow, 0)
		sum[i] = big.Word(word)
	}
}

// addWords adds x and a carry to as many words of sum, and gives the carry out. With flip at all ones it adds x's
// complement. Taken four at a time, the carry stays in the processor's flag.
func addWords(sum, x []big.Word, flip big.Word, carry uint) uint {
	sum = sum[:len(x)]
	i := 0
	for ; i < len(x)-3; i += 4 {
		a, b, c, d := uint(x[i]^flip), uint(x[i+1]^flip), uint(x[i+2]^flip), uint(x[i+3]^flip)
		a, carry = bits.Add(uint(sum[i]), a, carry)
		b, carry = bits.Add(uint(sum[i+1]), b, carry)
		c, carry = bits.Add(uint(sum[i+2]), c, carry)
		d, carry = bits.Add(uint(sum[i+3]), d, carry)
		sum[i], sum[i+1], sum[i+2], sum[i+3] = big.Word(a), big.Word(b), big.Word(c), big.Word(d)
	}
	for ; i < len(x); i++ {
		var total uint
		total, carry = bits.Add(uint(sum[i]), uint(x[i]^flip), carry)
		sum[i] = big.Word(total)
	}
	return carry
}
