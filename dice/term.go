package dice

import (
	"fmt"
	"math/big"
	"strconv"

	"github.com/perils-referee/perils/internal/engine/exact"
)

// term is a part of an expression. Each kind keeps its roll and its odds side by side.
type term interface {
	fmt.Stringer
	describe() string
	size() size
	roll(*roller) int
	odds(*solver) exact.Dist
}

// solver and roller work a term out. Each holds the values of the named rolls so far.
type solver struct {
	*exact.Meter
	named []int
}

type roller struct {
	source Source
	dice   []Die
	named  []int
}

// size bounds a term's value and the dice that it throws, before explosions.
type size struct{ lowest, highest, dice int64 }

type constant int

func (c constant) String() string          { return strconv.Itoa(int(c)) }
func (c constant) describe() string        { return c.String() }
func (c constant) size() size              { return size{int64(c), int64(c), 0} }
func (c constant) roll(*roller) int        { return int(c) }
func (c constant) odds(*solver) exact.Dist { return exact.Certain(int(c)) }

type bracket struct{ term }

func (b bracket) String() string   { return "(" + b.term.String() + ")" }
func (b bracket) describe() string { return "(" + b.term.describe() + ")" }

type negation struct{ of term }

func (n negation) String() string     { return "-" + n.of.String() }
func (n negation) describe() string   { return "minus " + n.of.describe() }
func (n negation) roll(r *roller) int { return -n.of.roll(r) }

func (n negation) size() size {
	s := n.of.size()
	return size{-s.highest, -s.lowest, s.dice}
}

func (n negation) odds(m *solver) exact.Dist {
	return m.Map(n.of.odds(m), func(value int) int { return -value })
}

// sum is an addition, or a subtraction if its right side is a negation.
type sum struct{ left, right term }

func (s sum) String() string {
	if _, minus := s.right.(negation); minus {
		return s.left.String() + s.right.String()
	}
	return s.left.String() + "+" + s.right.String()
}

func (s sum) describe() string {
	if _, minus := s.right.(negation); minus {
		return s.left.describe() + ", " + s.right.describe()
	}
	return s.left.describe() + ", plus " + s.right.describe()
}

func (s sum) size() size {
	a, b := s.left.size(), s.right.size()
	return size{a.lowest + b.lowest, a.highest + b.highest, a.dice + b.dice}
}

func (s sum) roll(r *roller) int        { return s.left.roll(r) + s.right.roll(r) }
func (s sum) odds(m *solver) exact.Dist { return m.Add(s.left.odds(m), s.right.odds(m)) }

type product struct{ left, right term }

func (p product) String() string     { return p.left.String() + "*" + p.right.String() }
func (p product) describe() string   { return p.left.describe() + " times " + p.right.describe() }
func (p product) roll(r *roller) int { return p.left.roll(r) * p.right.roll(r) }

func (p product) size() size {
	a, b := p.left.size(), p.right.size()
	w, x, y, z := a.lowest*b.lowest, a.lowest*b.highest, a.highest*b.lowest, a.highest*b.highest
	return size{min(w, x, y, z), max(w, x, y, z), a.dice + b.dice}
}

func (p product) odds(m *solver) exact.Dist {
	return m.Multiply(p.left.odds(m), p.right.odds(m))
}

// relation is one of the ways to compare two numbers.
type relation struct {
	symbol, words string
	holds         func(a, b int) bool
}

var (
	equal = relation{"=", "exactly", func(a, b int) bool { return a == b }}

	// relations has the longer symbols first, as the parser tries them in order.
	relations = []relation{
		{">=", "at least", func(a, b int) bool { return a >= b }},
		{"<=", "at most", func(a, b int) bool { return a <= b }},
		{"!=", "anything but", func(a, b int) bool { return a != b }},
		{">", "more than", func(a, b int) bool { return a > b }},
		{"<", "less than", func(a, b int) bool { return a < b }},
		equal,
	}
)

type comparison struct {
	left, right term
	relation    relation
}

func (c comparison) String() string { return c.left.String() + c.relation.symbol + c.right.String() }

func (c comparison) describe() string {
	return "whether " + c.left.describe() + " is " + c.relation.words + " " + c.right.describe()
}

func (c comparison) size() size { return size{0, 1, c.left.size().dice + c.right.size().dice} }

func (c comparison) roll(r *roller) int {
	return oneIf(c.relation.holds(c.left.roll(r), c.right.roll(r)))
}

// odds sweeps both sides once, keeping the ways in which the right side is below the left's value.
func (c comparison) odds(m *solver) exact.Dist {
	left, right := c.left.odds(m), c.right.odds(m)
	whole, below, next := right.Den.Int(), new(big.Int), right.Min
	return m.Then(left, func(value int) exact.Dist {
		for ; next < value && next <= right.Max(); next++ {
			below.Add(below, &right.Ways[next-right.Min])
		}
		byOrder := exact.Dist{Min: -1, Ways: make([]big.Int, 3), Den: right.Den}
		byOrder.Ways[0].Set(below)
		if next == value && value <= right.Max() {
			byOrder.Ways[1].Set(&right.Ways[value-right.Min])
		}
		byOrder.Ways[2].Sub(whole, below).Sub(&byOrder.Ways[2], &byOrder.Ways[1])
		return m.Map(byOrder.Trim(), func(order int) int { return oneIf(c.relation.holds(0, order)) })
	})
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
