package exact

import (
	"maps"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/testkit/property"
)

func TestAWalkIsItsStepsTakenOneByOne(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		some := func(lowest int) Dist {
			ways := rapid.SliceOfN(rapid.IntRange(0, 9), 1, 4).Draw(t, "ways")
			ways[len(ways)/2]++
			return Counted(lowest, ways...)
		}
		start, steps := some(-1), some(rapid.IntRange(0, 30).Draw(t, "fewest"))
		moves := []Dist{some(rapid.IntRange(-2, 1).Draw(t, "back")), some(0), some(-1)}
		wall := rapid.IntRange(0, 12).Draw(t, "wall")
		step := func(from int) Dist {
			if from >= wall || from <= -wall {
				return Certain(from)
			}
			return moves[(from+99)%len(moves)].Shift(from)
		}

		want, now := map[int]*big.Rat{}, maps.Collect(start.Fractions())
		add := func(to map[int]*big.Rat, value int, a, b *big.Rat) {
			if to[value] == nil {
				to[value] = new(big.Rat)
			}
			to[value].Add(to[value], new(big.Rat).Mul(a, b))
		}
		for taken, stops := 0, maps.Collect(steps.Fractions()); taken <= steps.Max(); taken++ {
			next := map[int]*big.Rat{}
			for value, chance := range now {
				if stops[taken] != nil {
					add(want, value, chance, stops[taken])
				}
				for to, share := range step(value).Fractions() {
					add(next, to, chance, share)
				}
			}
			now = next
		}
		got := maps.Collect((*Meter)(nil).Walk(start, steps, step).Fractions())
		if !maps.EqualFunc(got, want, func(a, b *big.Rat) bool { return a.Cmp(b) == 0 }) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
