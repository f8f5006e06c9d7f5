package odds

import (
	"math/big"

	"github.com/perils-referee/perils/internal/exact"
	"github.com/perils-referee/perils/internal/table"
)

// forest holds what one solve has recorded. Nothing is cached between solves.
type forest struct {
	meter *exact.Meter
	// always fixes the answer to some choices, by key.
	always map[string]int
	rolls  map[rollShape]*fork
	rules  map[any]*node
	marks  marks
}

// rollShape is all of a roll that its odds depend on.
type rollShape struct {
	dice, faces int
	read        table.Reading
}

// fork is a place where a rule branches: by chance if it has weights, and otherwise by a side's choice.
type fork struct {
	weights *weights
	side    table.Side
	width   int
	// Each branch stands for a roll's result, a number, or a child of a recorded rule's node.
	results []table.Result
	numbers []int
	within  *node
}

// frame is a fork on the current path, with the subtrees of the branches already followed.
type frame struct {
	fork
	done []*node
}

// recorder is the enumerated driver. It runs a rule once for each leaf, replaying the path up to the last open fork.
type recorder struct {
	*forest
	path  []frame
	depth int
}

// record runs a rule down every branch after the given answers. Branches that end in equal results share a leaf.
func record[R comparable](f *forest, answers []table.Answer, rule func(table.Table) R, leafOf func(R) any) *node {
	r := &recorder{forest: f}
	leaves := map[R]*node{}
	for {
		r.depth = 0
		result := rule(table.Enumerated(r, answers))
		f.meter.Spend(float64(300+30*r.depth), 0)
		end := leaves[result]
		if end == nil {
			end = f.newNode(node{leaf: leafOf(result)})
			leaves[result] = end
		}
		if root := r.backtrack(end); root != nil {
			return root
		}
	}
}

func itself[R any](result R) any { return result }

// backtrack hangs a finished subtree on the path, closing every fork that it completes. It gives the root once all are.
func (r *recorder) backtrack(finished *node) *node {
	for len(r.path) > 0 {
		last := &r.path[len(r.path)-1]
		if last.done = append(last.done, finished); len(last.done) < last.width {
			return nil
		}
		if last.weights != nil {
			finished = r.chance(last.weights, last.done)
		} else {
			finished = r.choice(last.side, last.done)
		}
		r.path = r.path[:len(r.path)-1]
	}
	return finished
}

// atNewFork reports whether this run has gone past the path that it replays.
func (r *recorder) atNewFork() bool { return r.depth == len(r.path) }

func (r *recorder) open(f fork) {
	if f.weights != nil {
		f.width = len(f.weights.ways)
	}
	r.meter.Spend(0, float64(f.width))
	r.path = append(r.path, frame{fork: f, done: make([]*node, 0, f.width)})
}

// follow takes the current branch of the next fork on the path.
func (r *recorder) follow() (*frame, int) {
	at := &r.path[r.depth]
	r.depth++
	return at, len(at.done)
}

func (r *recorder) Roll(roll table.Roll) table.Result {
	if r.atNewFork() {
		shape := rollShape{roll.Dice, roll.Faces, roll.Read}
		if r.rolls[shape] == nil {
			odds := roll.Odds(r.meter)
			r.rolls[shape] = &fork{weights: newWeights(odds.Ways, odds.Den), results: odds.Results}
		}
		r.open(*r.rolls[shape])
	}
	at, branch := r.follow()
	return at.results[branch]
}

func (r *recorder) Choose(choice table.Choice) int {
	if fixed, ok := r.always[choice.Key]; ok {
		return min(fixed, choice.Count()-1)
	}
	if r.atNewFork() {
		r.open(fork{side: choice.Side, width: choice.Count()})
	}
	_, branch := r.follow()
	return branch
}

func (r *recorder) Draw(draw table.Draw) int {
	if r.atNewFork() {
		counts := make([]int, len(draw.Pile))
		for i, stack := range draw.Pile {
			counts[i] = stack.Count
		}
		r.open(forkOver(exact.Counted(0, counts...)))
	}
	at, branch := r.follow()
	return at.numbers[branch]
}

func (r *recorder) Repeat(n int, trial func(table.Table) int) int {
	if r.atNewFork() {
		once := record(r.forest, nil, trial, itself)
		dist := r.mix(once, func(end *node) exact.Dist { return exact.Certain(end.leaf.(int)) })
		r.open(forkOver(r.meter.Sum(dist, n)))
	}
	at, branch := r.follow()
	return at.numbers[branch]
}

func forkOver(dist exact.Dist) fork {
	var numbers []int
	var ways []*big.Int
	for value, count := range dist.All() {
		numbers, ways = append(numbers, value), append(ways, count)
	}
	return fork{weights: newWeights(ways, dist.Den), numbers: numbers}
}

func (r *recorder) Recall(key any, rule func(table.Table) any) any {
	if r.atNewFork() {
		root := r.rules[key]
		if root == nil {
			root = record(r.forest, nil, rule, itself)
			r.rules[key] = root
		}
		r.enter(root)
	}
	for {
		at, branch := r.follow()
		if at.within.children == nil {
			return at.within.leaf
		}
		next := at.within.children[branch]
		if next.children == nil {
			return next.leaf
		}
		if r.atNewFork() {
			r.enter(next)
		}
	}
}

// enter opens a recorded node as a fork. A rule that never branches is a fork of one, so that replays need no lookup.
func (r *recorder) enter(n *node) {
	r.open(fork{weights: n.weights, side: n.side, width: max(1, len(n.children)), within: n})
}

// mix is the distribution over a chance node's children, or that of the node itself if it is not one.
func (f *forest) mix(n *node, of func(*node) exact.Dist) exact.Dist {
	if n.weights == nil {
		return of(n)
	}
	parts := make([]exact.Part, len(n.children))
	for i, child := range n.children {
		parts[i] = exact.Part{Ways: n.weights.ways[i], Dist: of(child)}
	}
	return f.meter.Mix(n.weights.den, parts)
}
