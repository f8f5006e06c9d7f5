package odds

import (
	"math"

	"github.com/perils-referee/perils/internal/exact"
	"github.com/perils-referee/perils/internal/table"
)

// Solver finds best play by expectiminimax over the recorded steps of a process.
// It compares options in floating point, and then works out the chosen play's odds exactly.
type Solver[S comparable] struct {
	*forest
	process Process[S]
	aim     Aim
	states  map[S]*state[S]
}

// tie is how close two values must be, relative to their size, to count as equal. Then the earlier option is taken.
const tie = 1e-13

type state[S comparable] struct {
	value S
	tree  *node
	// byNeed is indexed by how much of the aim's AtLeast is still to gain. Under other goals that is always 0.
	byNeed map[int]*prospect
}

// prospect is what best play makes of a state.
type prospect struct {
	worth   worth
	settled *node
	dists   [len(Tally{})]exact.Dist
}

// worth is the mean of each measure, and the chance of reaching the aim's AtLeast.
type worth struct {
	means [len(Tally{})]float64
	reach float64
}

// ending is the leaf of a step's tree. Its next is nil after the last step.
type ending[S comparable] struct {
	next *state[S]
	gain Tally
}

func (s *Solver[S]) state(value S) *state[S] {
	known := s.states[value]
	if known == nil {
		s.meter.Spend(500, 80)
		known = &state[S]{value: value, byNeed: map[int]*prospect{}}
		s.states[value] = known
	}
	return known
}

func (s *Solver[S]) recordStep(answers []table.Answer, step func(table.Table) Step[S]) *node {
	forgetLast := func(t table.Table) Step[S] {
		result := step(t)
		if result.Last {
			return Step[S]{Gain: result.Gain, Last: true}
		}
		return result
	}
	return record(s.forest, answers, forgetLast, func(result Step[S]) any {
		s.meter.Spend(0, 8)
		if result.Last {
			return &ending[S]{gain: result.Gain}
		}
		return &ending[S]{s.state(result.Next), result.Gain}
	})
}

// needAfter is what is left of a need after a gain.
func (s *Solver[S]) needAfter(need int, gain Tally) int {
	if s.aim.Goal != Reach {
		return 0
	}
	return max(0, need-gain[0])
}

func (s *Solver[S]) prospect(of *state[S], need int) *prospect {
	if known := of.byNeed[need]; known != nil {
		return known
	}
	if of.tree == nil {
		of.tree = s.recordStep(nil, func(t table.Table) Step[S] { return s.process.Step(t, of.value) })
	}
	s.meter.Spend(300, 60)
	p := &prospect{worth: s.worth(of.tree, need)}
	of.byNeed[need] = p
	return p
}

func (s *Solver[S]) worth(n *node, need int) worth {
	var w worth
	switch {
	case n.children == nil:
		end := n.leaf.(*ending[S])
		if need = s.needAfter(need, end.gain); end.next != nil {
			w = s.prospect(end.next, need).worth
		} else if need == 0 {
			w.reach = 1
		}
		for i, gain := range end.gain {
			w.means[i] += float64(gain)
		}
	case n.weights == nil:
		_, w = s.best(n, need)
	default:
		s.meter.Spend(30*float64(len(n.children)), 0)
		for i, child := range n.children {
			part, chance := s.worth(child, need), n.weights.chances[i]
			// The conversions forbid fused multiply-adds, so that every platform gives the same digits.
			w.reach += float64(chance * part.reach)
			for j, mean := range part.means {
				w.means[j] += float64(chance * mean)
			}
		}
	}
	return w
}

func (s *Solver[S]) best(choice *node, need int) (best *node, bestWorth worth) {
	for _, option := range choice.children {
		if w := s.worth(option, need); best == nil || s.prefers(choice.side, w, bestWorth) {
			best, bestWorth = option, w
		}
	}
	return best, bestWorth
}

// prefers reports whether a side would rather have a than b.
func (s *Solver[S]) prefers(side table.Side, a, b worth) bool {
	if side != table.Anyone && side == s.process.Side.Other() {
		a, b = b, a
	}
	first, second := s.score(a), s.score(b)
	for i := range first {
		if math.Abs(first[i]-second[i]) > tie*max(math.Abs(first[i]), math.Abs(second[i])) {
			return first[i] > second[i]
		}
	}
	return false
}

// score ranks a worth for the aim: higher is better, and later places only break ties.
func (s *Solver[S]) score(w worth) [3]float64 {
	gain, risk := w.means[0], 0.0
	for i, measure := range s.process.Measures {
		if measure.Risk {
			risk += w.means[i]
		}
	}
	if s.process.Measures[0].Risk {
		// Where the first measure is itself a harm, the player wants little of it, and not to reach a number.
		gain, w.reach = -gain, -w.reach
	}
	switch s.aim.Goal {
	case Reach:
		return [3]float64{w.reach, gain, -risk}
	case Safest:
		return [3]float64{-risk, gain}
	default:
		return [3]float64{gain, -risk}
	}
}

// settle makes every choice in a tree, which leaves one chance node or one leaf.
func (s *Solver[S]) settle(n *node, need int) *node {
	switch {
	case n.children == nil:
		return n
	case n.weights == nil:
		best, _ := s.best(n, need)
		return s.settle(best, need)
	}
	settled := make([]*node, len(n.children))
	for i, child := range n.children {
		settled[i] = s.settle(child, need)
	}
	return s.chance(n.weights, settled)
}

func (s *Solver[S]) dist(of *state[S], need, measure int) exact.Dist {
	p := s.prospect(of, need)
	if p.dists[measure].Ways != nil {
		return p.dists[measure]
	}
	if p.settled == nil {
		p.settled = s.settle(of.tree, need)
	}
	nothing := exact.Certain(0)
	p.dists[measure] = s.mix(p.settled, func(leaf *node) exact.Dist {
		end := leaf.leaf.(*ending[S])
		if end.next == nil {
			return nothing.Shift(end.gain[measure])
		}
		return s.dist(end.next, s.needAfter(need, end.gain), measure).Shift(end.gain[measure])
	})
	return p.dists[measure]
}

// Results is the exact distribution of each measure under best play.
func (s *Solver[S]) Results(start S) []Result {
	results := make([]Result, len(s.process.Measures))
	for i, measure := range s.process.Measures {
		results[i] = Result{measure, s.dist(s.state(start), s.aim.AtLeast, i)}
	}
	return results
}
