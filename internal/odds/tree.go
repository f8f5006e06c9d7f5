package odds

import (
	"math/big"

	"github.com/perils-referee/perils/internal/exact"
	"github.com/perils-referee/perils/internal/table"
)

// node is a place in a rule's tree: a leaf with its result, a fall of dice or cards, or a choice.
// A chance node's children are distinct, and none of them is another chance node.
type node struct {
	id       int
	leaf     any
	children []*node
	// weights is nil for a choice, which side makes.
	weights *weights
	side    table.Side
}

// weights are a chance node's odds: child i comes up ways[i] times in den.
type weights struct {
	ways    []*big.Int
	den     exact.Denominator
	chances []float64
}

func newWeights(ways []*big.Int, den exact.Denominator) *weights {
	w, whole := &weights{ways: ways, den: den, chances: make([]float64, len(ways))}, den.Int()
	for i, count := range ways {
		w.chances[i] = exact.Ratio(count, whole)
	}
	return w
}

// chance joins branches into one chance node, flattening those that are chance nodes and merging equal ones.
func (f *forest) chance(w *weights, branches []*node) *node {
	if allSame(branches) {
		return branches[0]
	}
	if f.areDistinctEnds(branches) {
		return f.newNode(node{children: branches, weights: w})
	}
	var common exact.Denominator
	for _, branch := range branches {
		if branch.weights != nil {
			common = common.LCM(branch.weights.den)
		}
	}
	den, whole := common.Times(w.den), common.Int()
	size := float64(den.Words())

	var children []*node
	var ways []*big.Int
	var scale, term big.Int
	f.marks.reset()
	add := func(child *node, count *big.Int) {
		if at, seen := f.marks.place(child.id, len(children)); seen {
			ways[at].Add(ways[at], count)
		} else {
			children, ways = append(children, child), append(ways, new(big.Int).Set(count))
		}
	}
	for i, branch := range branches {
		if branch.weights == nil {
			add(branch, term.Mul(w.ways[i], whole))
			continue
		}
		f.meter.Spend(float64(len(branch.children))*(50+size*size/4), 0)
		scale.Mul(w.ways[i], common.Over(branch.weights.den).Int())
		for j, child := range branch.children {
			add(child, term.Mul(&scale, branch.weights.ways[j]))
		}
	}
	f.meter.Spend(0, float64(len(children))*(size+6))
	return f.newNode(node{children: children, weights: newWeights(ways, exact.Cancel(ways, den))})
}

func allSame(branches []*node) bool {
	for _, branch := range branches {
		if branch != branches[0] {
			return false
		}
	}
	return true
}

// areDistinctEnds reports whether there is nothing to flatten or merge, so that the weights can be shared.
func (f *forest) areDistinctEnds(branches []*node) bool {
	f.marks.reset()
	for _, branch := range branches {
		if _, seen := f.marks.place(branch.id, 0); seen || branch.weights != nil {
			return false
		}
	}
	return true
}

func (f *forest) choice(side table.Side, branches []*node) *node {
	if allSame(branches) {
		return branches[0]
	}
	return f.newNode(node{children: branches, side: side})
}

func (f *forest) newNode(n node) *node {
	f.meter.Spend(100, float64(12+len(n.children)))
	n.id = len(f.marks.round)
	f.marks.round, f.marks.at = append(f.marks.round, 0), append(f.marks.at, 0)
	return &n
}

// marks is a map from node to place that empties in constant time.
type marks struct {
	current   int32
	round, at []int32
}

func (m *marks) reset() { m.current++ }

// place gives the place at which a node was first marked, marking it at next if it was not.
func (m *marks) place(id, next int) (at int, seen bool) {
	if m.round[id] == m.current {
		return int(m.at[id]), true
	}
	m.round[id], m.at[id] = m.current, int32(next)
	return next, false
}
