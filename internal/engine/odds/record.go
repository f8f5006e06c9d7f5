package odds

import (
	"encoding/binary"
	"math/big"

	"github.com/perils-referee/perils/internal/engine/exact"
	"github.com/perils-referee/perils/internal/engine/table"
)

// forest holds what one solve has recorded. Nothing is cached between solves.
type forest struct {
	meter *exact.Meter
	// always fixes the answer to some choices, by key.
	always map[string]int

	// forks lists every fork by its id. The maps make sure that like forks are one, so that like trees have one trace.
	forks   []*fork
	rolls   map[rollKey]*fork
	choices map[choiceKey]*fork
	draws   map[string]*fork
	repeats map[repeatKey]*fork

	rules  map[table.Call]recording[any]
	shapes map[string]*shape
	// idle recorders lend their buffers to the next recording.
	idle []*recorder
}

func newForest(m *exact.Meter, always map[string]int) *forest {
	return &forest{
		meter: m, always: always,
		rolls: map[rollKey]*fork{}, choices: map[choiceKey]*fork{}, draws: map[string]*fork{},
		repeats: map[repeatKey]*fork{}, rules: map[table.Call]recording[any]{}, shapes: map[string]*shape{},
	}
}

type (
	rollKey struct {
		dice, faces int
		read        table.Reading
	}
	choiceKey struct {
		side  table.Side
		width int
	}
	repeatKey struct {
		trial  *shape
		gives  string
		trials int
	}
)

// fork is a way in which a rule branches: by chance if it has weights, as a recorded rule ends if it has a shape,
// and otherwise by a side's choice.
type fork struct {
	id, width int
	weights   *weights
	shape     *shape
	side      table.Side
	// The branches of a roll stand for its results, and those of a draw or a repeat for numbers.
	results []table.Result
	numbers []int
}

func (f *forest) newFork(made fork) *fork {
	if made.id = len(f.forks); made.weights != nil {
		made.width = len(made.weights.ways)
	}
	f.meter.Spend(1500+150*float64(made.width), 50+10*float64(made.width))
	f.forks = append(f.forks, &made)
	return &made
}

func (f *forest) forkOver(dist exact.Dist) *fork {
	var numbers []int
	var ways []*big.Int
	for value, count := range dist.All() {
		numbers, ways = append(numbers, value), append(ways, count)
	}
	return f.newFork(fork{weights: newWeights(ways, dist.Den), numbers: numbers})
}

// recording is a rule run down every branch: the distinct results that it can give, and the shape that leads to them.
type recording[R any] struct {
	shape   *shape
	results []R
}

// recorder is the enumerated driver. It runs a rule once for each path, replaying it up to the last open fork.
type recorder struct {
	*forest
	path  []frame
	depth int
	// trace lists the tree in the order in which it was met: each fork's id, negated, and each path's result, by index.
	trace []byte
}

// frame is a fork on the current path, and the branch that is being followed.
type frame struct {
	*fork
	branch   int
	recalled []any
}

// record runs a rule down every branch after the given answers.
func record[R comparable](f *forest, answers []table.Answer, rule func(table.Table) R) recording[R] {
	r := &recorder{forest: f}
	if last := len(f.idle) - 1; last >= 0 {
		r, f.idle = f.idle[last], f.idle[:last]
	}
	var results distinct[R]
	for more := true; more; more = r.advance() {
		r.depth = 0
		result := rule(table.Enumerated(r, answers))
		f.meter.Spend(float64(runCost+forkCost*r.depth), 0.5)
		if results.list == nil && len(r.path) > 0 {
			results.list = make([]R, 0, r.path[0].width)
		}
		r.trace = binary.AppendVarint(r.trace, int64(results.indexOf(result)))
	}
	made := f.shapeOf(r.trace, len(results.list))
	r.trace, f.idle = r.trace[:0], append(f.idle, r)
	return recording[R]{made, results.list}
}

// advance moves to the next path, if there is one.
func (r *recorder) advance() bool {
	for ; len(r.path) > 0; r.path = r.path[:len(r.path)-1] {
		last := &r.path[len(r.path)-1]
		if last.branch++; last.branch < last.width {
			return true
		}
	}
	return false
}

// atNewFork reports whether this run has gone past the path that it replays.
func (r *recorder) atNewFork() bool { return r.depth == len(r.path) }

func (r *recorder) open(f *fork, recalled []any) {
	r.meter.Descend(len(r.path))
	r.path = append(r.path, frame{fork: f, recalled: recalled})
	r.trace = binary.AppendVarint(r.trace, int64(^f.id))
}

// follow gives the next fork on the path.
func (r *recorder) follow() *frame {
	r.depth++
	return &r.path[r.depth-1]
}

func (r *recorder) Roll(roll table.Roll) table.Result {
	if r.atNewFork() {
		r.open(cached(r.rolls, rollKey{roll.Dice, roll.Faces, roll.Read}, func() *fork {
			odds := roll.Odds(r.meter)
			return r.newFork(fork{weights: newWeights(odds.Ways, odds.Den), results: odds.Results})
		}), nil)
	}
	at := r.follow()
	return at.results[at.branch]
}

func (r *recorder) Choose(choice table.Choice) int {
	if fixed, ok := r.always[choice.Key]; ok {
		return min(fixed, choice.Count()-1)
	}
	// Nobody picks a fact, so one that is not fixed is taken to be its first answer.
	if choice.Fact {
		return 0
	}
	if r.atNewFork() {
		r.open(cached(r.choices, choiceKey{choice.Side, choice.Count()}, func() *fork {
			return r.newFork(fork{side: choice.Side, width: choice.Count()})
		}), nil)
	}
	return r.follow().branch
}

func (r *recorder) Draw(draw table.Draw) int {
	if r.atNewFork() {
		counts := make([]int, len(draw.Pile))
		for i, stack := range draw.Pile {
			counts[i] = stack.Count
		}
		r.open(cached(r.draws, keyOf(counts), func() *fork { return r.forkOver(exact.Counted(0, counts...)) }), nil)
	}
	at := r.follow()
	return at.numbers[at.branch]
}

func (r *recorder) Repeat(n int, trial func(table.Table) int) int {
	if r.atNewFork() {
		once := record(r.forest, nil, trial)
		r.open(cached(r.repeats, repeatKey{once.shape, keyOf(once.results), n}, func() *fork {
			return r.forkOver(r.meter.Sum(r.distOf(once), n))
		}), nil)
	}
	at := r.follow()
	return at.numbers[at.branch]
}

func (r *recorder) Accumulate(total int, runs []table.Run) int {
	if r.atNewFork() {
		now := exact.Certain(total)
		for _, run := range runs {
			now = r.meter.Walk(now, r.distOf(record(r.forest, nil, run.Count)), func(from int) exact.Dist {
				return r.distOf(record(r.forest, nil, func(t table.Table) int { return run.Trials(t, from, 1) }))
			})
		}
		r.open(r.forkOver(now), nil)
	}
	at := r.follow()
	return at.numbers[at.branch]
}

// distOf is the distribution of a rule that has no choices.
func (f *forest) distOf(rule recording[int]) exact.Dist {
	settled := rule.shape.settled
	if settled.weights == nil {
		return exact.Certain(rule.results[0])
	}
	return f.meter.Gather(settled.den, settled.ways, func(i int) int { return rule.results[settled.places[i]] })
}

// Recall forks once for each distinct result, since what follows can depend on nothing else that the rule did.
func (r *recorder) Recall(call table.Call) any {
	if r.atNewFork() {
		known := cached(r.rules, call, func() recording[any] {
			made := record(r.forest, nil, call.Run)
			r.meter.Spend(0, 30+12*float64(len(made.results)))
			return made
		})
		r.open(known.shape.fork, known.results)
	}
	result, _ := r.Recalled()
	return result
}

func (r *recorder) Recalled() (result any, known bool) {
	if r.atNewFork() {
		return nil, false
	}
	at := r.follow()
	return at.recalled[at.branch], true
}

func cached[K comparable, V any](known map[K]V, key K, create func() V) V {
	value, found := known[key]
	if !found {
		value = create()
		known[key] = value
	}
	return value
}

// keyOf packs numbers into something that a map can hold.
func keyOf(numbers []int) string {
	key := make([]byte, 0, 64)
	for _, number := range numbers {
		key = binary.AppendVarint(key, int64(number))
	}
	return string(key)
}

// distinct numbers values in the order in which they are first met.
type distinct[T comparable] struct {
	list []T
	// places is only made once the list is too long to search.
	places map[T]int
}

func (d *distinct[T]) indexOf(value T) int {
	const fewEnoughToSearch = 64
	if d.places != nil {
		if i, found := d.places[value]; found {
			return i
		}
		d.places[value] = len(d.list)
	} else {
		for i := range d.list {
			if d.list[i] == value {
				return i
			}
		}
	}
	if d.list = append(d.list, value); len(d.list) == fewEnoughToSearch {
		d.places = map[T]int{}
		for i, known := range d.list {
			d.places[known] = i
		}
	}
	return len(d.list) - 1
}
