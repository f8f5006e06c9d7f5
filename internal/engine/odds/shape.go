package odds

import (
	"encoding/binary"
	"slices"

	"github.com/perils-referee/perils/internal/engine/table"
)

// shape is a rule's tree without its results. Most states of a process differ only in where their steps lead, so
// thousands share a few shapes, and the arithmetic of merging branches is done once for each.
//
// A place in a shape is a number: first come its ends, one for each distinct result, and then its nodes.
type shape struct {
	ends int
	// nodes come after their children, so the last place is the root.
	nodes []node
	// fork is how a rule branches when it calls one of this shape.
	fork *fork
	// settled is the chance of each end if there is nothing to choose.
	settled spread
	// byPolicy holds the chance of each end for the ways of choosing that have been met.
	byPolicy map[string]spread
	// size counts the branches that an evaluation visits.
	size int
}

// node is a fall of dice or cards if it has weights, a recorded rule with a child for each end if it has a shape,
// and otherwise a side's choice. A fall's children are distinct, and none of them is another fall.
type node struct {
	children []int
	weights  *weights
	shape    *shape
	side     table.Side
}

func (s *shape) root() int { return s.ends + len(s.nodes) - 1 }

// hasChoices is false if the shape is one end, or one fall.
func (s *shape) hasChoices() bool { return s.settled.places == nil }

// shapeOf gives the shape that a recorder's trace describes.
func (f *forest) shapeOf(trace []byte, ends int) *shape {
	if known := f.shapes[string(trace)]; known != nil {
		return known
	}
	f.meter.Spend(3000+20*float64(len(trace)), 40)
	b := builder{forest: f, trace: trace, ends: ends, known: map[string]int{}}
	s := &shape{ends: ends}
	b.copyTo(s, b.read(), map[int]int{})
	switch {
	case len(s.nodes) == 0:
		s.settled, s.fork = surely(0), f.newFork(fork{width: 1})
	case len(s.nodes) == 1 && s.nodes[0].weights != nil:
		s.settled = spread{s.nodes[0].children, s.nodes[0].weights}
		s.fork = f.newFork(fork{weights: s.nodes[0].weights})
	default:
		s.byPolicy, s.fork = map[string]spread{}, f.newFork(fork{shape: s, width: ends})
	}
	f.shapes[string(trace)] = s
	return s
}

// builder turns a trace into nodes, making equal subtrees one.
type builder struct {
	*forest
	trace []byte
	ends  int
	nodes []node
	known map[string]int
	// pending holds the id of each fork that is being read, followed by the places of its branches so far.
	pending []int
}

// read takes one subtree from the trace, and gives its place.
func (b *builder) read() int {
	entry, length := binary.Varint(b.trace)
	if b.trace = b.trace[length:]; entry >= 0 {
		return int(entry)
	}
	at, start := b.forks[^entry], len(b.pending)
	b.pending = append(b.pending, at.id)
	for range at.width {
		branch := b.read()
		b.pending = append(b.pending, branch)
	}
	subtree := b.pending[start:]
	b.pending = b.pending[:start]
	branches := subtree[1:]
	if !slices.ContainsFunc(branches, func(place int) bool { return place != branches[0] }) {
		return branches[0]
	}
	return cached(b.known, keyOf(subtree), func() int {
		b.meter.Spend(800, float64(16+len(branches)))
		b.nodes = append(b.nodes, b.join(at, branches))
		return b.ends + len(b.nodes) - 1
	})
}

func (b *builder) join(at *fork, branches []int) node {
	if at.weights == nil {
		return node{children: slices.Clone(branches), shape: at.shape, side: at.side}
	}
	fall := b.blend(at.weights, func(i int) spread {
		if n := branches[i] - b.ends; n >= 0 && b.nodes[n].weights != nil {
			return spread{b.nodes[n].children, b.nodes[n].weights}
		}
		return spread{places: branches[i : i+1]}
	})
	return node{children: fall.places, weights: fall.weights}
}

// copyTo adds a subtree to a shape, which leaves behind the falls that were blended into others.
// It gives the new place.
func (b *builder) copyTo(s *shape, place int, moved map[int]int) int {
	if place < b.ends {
		return place
	}
	return cached(moved, place, func() int {
		n := b.nodes[place-b.ends]
		for i, child := range n.children {
			n.children[i] = b.copyTo(s, child, moved)
		}
		if s.size += len(n.children); n.shape != nil {
			s.size += n.shape.size
		}
		s.nodes = append(s.nodes, n)
		return s.root()
	})
}
