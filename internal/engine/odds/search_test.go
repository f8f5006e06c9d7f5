package odds_test

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/property"
)

// This file makes up small games as plain trees. The solver sees each only as a rule to run, while a search in exact
// fractions walks the tree itself, with nothing merged or remembered.

type kind int

const (
	finish kind = iota
	roll
	draw
	repeat
	choose
	call
)

// tree is a rule. A finish gives a number; every other kind goes on to one of its branches.
type tree struct {
	kind     kind
	number   int
	side     table.Side
	called   *tree
	branches []*tree
}

// outcomes is how many numbers a tree can give.
const outcomes = 3

func grow(t *rapid.T, depth int) *tree {
	n := &tree{number: rapid.IntRange(0, outcomes-1).Draw(t, "number")}
	if depth == 0 {
		return n
	}
	n.kind, n.side = rapid.SampledFrom([]kind{choose, call, roll, choose, draw, repeat, finish}).
		Draw(t, "kind"), table.Side(rapid.IntRange(0, 2).Draw(t, "side"))
	if n.kind == call {
		n.called = grow(t, depth-1)
	}
	for i := 0; i < outcomes && n.kind != finish; i++ {
		n.branches = append(n.branches, grow(t, rapid.IntRange(0, depth-1).Draw(t, "depth")))
	}
	return n
}

// branchOdds are the chances of a D3, of a pile of 1, 2 and 4 cards, and of 0 to 2 successes from two tries at a 5+.
var branchOdds = map[kind][outcomes]*big.Rat{
	roll:   {big.NewRat(1, 3), big.NewRat(1, 3), big.NewRat(1, 3)},
	draw:   {big.NewRat(1, 7), big.NewRat(2, 7), big.NewRat(4, 7)},
	repeat: {big.NewRat(4, 9), big.NewRat(4, 9), big.NewRat(1, 9)},
}

func (n *tree) run(t table.Table, recorded func(table.Table, *tree) int) int {
	branch := 0
	switch n.kind {
	case finish:
		return n.number
	case roll:
		branch = t.Roll(table.Roll{Dice: 1, Faces: 3}).Value - 1
	case draw:
		branch = t.Draw(table.Draw{Pile: []table.Stack{{Count: 1}, {Count: 2}, {Count: 4}}})
	case repeat:
		branch = t.Repeat(2, func(t table.Table) int {
			return t.Roll(table.Roll{Dice: 1, Read: table.AtLeast(5)}).Value
		})
	case choose:
		branch = t.Choose(table.Choice{Side: n.side, Most: outcomes - 1})
	case call:
		branch = recorded(t, n.called)
	}
	return n.branches[branch].run(t, recorded)
}

// madeUp is a game of stages. The number that a stage's tree gives picks its step.
type madeUp struct {
	trees []*tree
	steps [][outcomes]odds.Step[int]
	aim   odds.Aim
}

var games = rapid.Custom(func(t *rapid.T) madeUp {
	g := madeUp{aim: odds.Aim{Goal: rapid.SampledFrom([]odds.Goal{odds.Most, odds.Reach, odds.Safest}).Draw(t, "goal")}}
	g.aim.AtLeast = rapid.IntRange(0, 5).Draw(t, "at least")
	const stages = 3
	for stage := range stages {
		var steps [outcomes]odds.Step[int]
		for i := range steps {
			next := rapid.IntRange(stage+1, stages).Draw(t, "next")
			steps[i] = odds.Step[int]{
				Next: next, Last: next == stages,
				Gain: odds.Tally{rapid.IntRange(0, 3).Draw(t, "gain"), rapid.IntRange(0, 1).Draw(t, "harm")},
			}
		}
		g.trees, g.steps = append(g.trees, grow(t, stages-stage)), append(g.steps, steps)
	}
	return g
})

func (g madeUp) process() odds.Process[int] {
	var recorded func(table.Table, *tree) int
	recorded = table.Recorded(func(t table.Table, n *tree) int { return n.run(t, recorded) })
	return odds.Process[int]{Measures: []odds.Measure{{}, {Risk: true}}, Side: table.A,
		Step: func(t table.Table, stage int) odds.Step[int] {
			return g.steps[stage][g.trees[stage].run(t, recorded)]
		}}
}

// value is the mean gain, the mean harm, and the chance of reaching the aim.
type value [3]*big.Rat

func (g madeUp) compare(a, b value) int {
	gain, safety, reach := a[0].Cmp(b[0]), b[1].Cmp(a[1]), a[2].Cmp(b[2])
	return map[odds.Goal]int{
		odds.Most: cmp.Or(gain, safety), odds.Safest: cmp.Or(safety, gain), odds.Reach: cmp.Or(reach, gain, safety),
	}[g.aim.Goal]
}

// after is the value of each number that a stage can give, with so much gained and suffered before it.
func (g madeUp) after(stage, gained, harmed int) func(int) value {
	return func(number int) value {
		step := g.steps[stage][number]
		gained, harmed := gained+step.Gain[0], harmed+step.Gain[1]
		if step.Last {
			return value{
				big.NewRat(int64(gained), 1), big.NewRat(int64(harmed), 1),
				big.NewRat(int64(odds.OneIf(gained >= g.aim.AtLeast)), 1),
			}
		}
		return g.search(g.trees[step.Next], g.after(step.Next, gained, harmed))
	}
}

func (g madeUp) search(n *tree, then func(int) value) value {
	switch n.kind {
	case finish:
		return then(n.number)
	case call:
		return g.search(n.called, func(number int) value { return g.search(n.branches[number], then) })
	case choose:
		best := g.search(n.branches[0], then)
		for _, branch := range n.branches[1:] {
			if v := g.search(branch, then); g.compare(v, best) > 0 != (n.side == table.B) {
				best = v
			}
		}
		return best
	}
	mean := value{new(big.Rat), new(big.Rat), new(big.Rat)}
	for i, branch := range n.branches {
		for j, part := range g.search(branch, then) {
			mean[j].Add(mean[j], new(big.Rat).Mul(part, branchOdds[n.kind][i]))
		}
	}
	return mean
}

func TestOddsEqualAFullSearchOfMadeUpGames(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		g := games.Draw(t, "game")
		results, err := g.process().Solve(context.Background(), 0, g.aim)
		if err != nil {
			t.Fatal(err)
		}
		got := value{results[0].Dist.Mean(), results[1].Dist.Mean(), new(big.Rat)}
		for gained, chance := range results[0].Dist.Fractions() {
			if gained >= g.aim.AtLeast {
				got[2].Add(got[2], chance)
			}
		}
		if want := g.search(g.trees[0], g.after(0, 0, 0)); g.compare(got, want) != 0 {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestAdviceEqualsAFullSearchOfMadeUpGames(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		g := games.Draw(t, "game")
		opening := &tree{
			kind: choose, side: table.Side(rapid.IntRange(0, 2).Draw(t, "side")),
			branches: []*tree{g.trees[0], grow(t, 2), grow(t, 2)},
		}
		g.trees[0] = opening
		var advice *odds.Advice
		if err := g.process().With(context.Background(), g.aim, func(s *odds.Solver[int]) {
			advice = s.Opening(0)
		}); err != nil {
			t.Fatal(err)
		}
		best := g.search(opening, g.after(0, 0, 0))
		for i, option := range advice.Options {
			want := g.search(opening.branches[i], g.after(0, 0, 0))
			if option.ID != strconv.Itoa(i) || option.Best != (g.compare(want, best) == 0) ||
				!near(option.Means[0].Mean, want[0]) ||
				!near(option.Means[1].Mean, want[1]) || g.aim.Goal == odds.Reach && !near(*option.Reach, want[2]) {
				t.Fatalf("got %+v, want %v where the best is %v", option, want, best)
			}
		}
	})
}

func near(got float64, want *big.Rat) bool {
	rounded, _ := want.Float64()
	return math.Abs(got-rounded) < 1e-12
}
