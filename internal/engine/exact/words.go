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
	carry, low := uint(0), sum[:len(x)]
	for i, word := range x {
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
	borrow, low := uint(0), sum[:len(x)]
	for i, word := range x {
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
