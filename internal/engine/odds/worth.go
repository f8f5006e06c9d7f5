package odds

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/perils-referee/perils/internal/engine/table"
)

// worth is the mean of each measure, then the mean of all the risks, and then the chance of reaching the aim's AtLeast.
type worth [reachAt + 1]float64

const (
	riskAt  = len(Tally{})
	reachAt = riskAt + 1
)

// tie is how close two values must be, relative to their size, to count as equal. Then the earlier option is taken.
const tie = 1e-13

// judge works out what a shape is worth from what its ends are, when both sides choose their best.
type judge struct {
	side table.Side
	// criteria rank worths for the aim. Later ones only break ties.
	criteria []criterion
	// worths is a stack, with a worth for each place of the shapes that are being judged.
	worths []worth
	// policy notes the option taken at each choice, while noting is set.
	policy []byte
	noting bool
}

type criterion struct {
	at       int
	wantMore bool
}

func newJudge(side table.Side, measures []Measure, aimed int, goal Goal) judge {
	// Where the first measure is itself a harm, the player wants little of it, and not to reach a number.
	gain, reach := criterion{aimed, !measures[aimed].Risk}, criterion{reachAt, !measures[0].Risk}
	risk := criterion{riskAt, false}
	switch goal {
	case Reach:
		return judge{side: side, criteria: []criterion{reach, gain, risk}}
	case Safest:
		return judge{side: side, criteria: []criterion{risk, gain}}
	default:
		return judge{side: side, criteria: []criterion{gain, risk}}
	}
}

// prefers reports whether a side would rather have a than b.
func (j *judge) prefers(side table.Side, a, b *worth) bool {
	if side != table.Anyone && side == j.side.Other() {
		a, b = b, a
	}
	for _, c := range j.criteria {
		if x, y := a[c.at], b[c.at]; math.Abs(x-y) > tie*math.Abs(x) {
			return x > y == c.wantMore
		}
	}
	return false
}

// best is the index of the option that a choice's side takes.
func (j *judge) best(choice *node, worths []worth) int {
	best := 0
	for i, option := range choice.children[1:] {
		if j.prefers(choice.side, &worths[option], &worths[choice.children[best]]) {
			best = i + 1
		}
	}
	return best
}

// evaluate takes the worths of a shape's ends from the top of the stack, and gives the worth of every place in it.
// They last until the stack is next used.
func (j *judge) evaluate(s *shape) []worth {
	base := len(j.worths) - s.ends
	j.worths = slices.Grow(j.worths, len(s.nodes))[:base+s.root()+1]
	for i := range s.nodes {
		n, worths := &s.nodes[i], j.worths[base:]
		switch {
		case n.weights != nil:
			average(&worths[s.ends+i], n, worths)
		case n.shape != nil:
			for _, child := range n.children {
				j.worths = append(j.worths, worths[child])
			}
			root := &j.evaluate(n.shape)[n.shape.root()]
			j.worths[base+s.ends+i] = *root
		default:
			best := j.best(n, worths)
			if worths[s.ends+i] = worths[n.children[best]]; j.noting {
				j.policy = binary.AppendUvarint(j.policy, uint64(best))
			}
		}
	}
	worths := j.worths[base:]
	j.worths = j.worths[:base]
	return worths
}

// average is written out so that the sums stay in registers: advice spends more time here than anywhere else.
func average(mean *worth, fall *node, worths []worth) {
	var a, b, c, d, e, f, g, h float64
	for i, child := range fall.children {
		// The conversions forbid fused multiply-adds, so that every platform gives the same digits.
		w, p := &worths[child], fall.weights.chances[i]
		a, b, c, d = a+float64(p*w[0]), b+float64(p*w[1]), c+float64(p*w[2]), d+float64(p*w[3])
		e, f, g, h = e+float64(p*w[4]), f+float64(p*w[5]), g+float64(p*w[6]), h+float64(p*w[7])
	}
	*mean = worth{a, b, c, d, e, f, g, h}
}

// settle takes the worths of a shape's ends from the top of the stack, and gives each end's chance under best play.
func (j *judge) settle(f *forest, s *shape) spread {
	f.meter.Spend(2*branchCost*float64(s.size), 0)
	j.policy, j.noting = j.policy[:0], true
	worths := j.evaluate(s)
	j.noting = false
	return cached(s.byPolicy, string(j.policy), func() spread {
		f.meter.Spend(0, float64(12+len(j.policy)/8))
		worths, known := slices.Clone(worths), make([]spread, len(worths))
		var from func(place int) spread
		from = func(place int) spread {
			if place < s.ends {
				return surely(place)
			}
			switch n := &s.nodes[place-s.ends]; {
			case known[place].places != nil:
			case n.weights != nil:
				known[place] = f.blend(n.weights, func(i int) spread { return from(n.children[i]) })
			case n.shape != nil:
				for _, child := range n.children {
					j.worths = append(j.worths, worths[child])
				}
				if inner := j.settle(f, n.shape); inner.weights == nil {
					known[place] = from(n.children[inner.places[0]])
				} else {
					known[place] = f.blend(inner.weights, func(i int) spread {
						return from(n.children[inner.places[i]])
					})
				}
			default:
				known[place] = from(n.children[j.best(n, worths)])
			}
			return known[place]
		}
		return from(s.root())
	})
}
