package odds

import (
	"math/big"

	"github.com/perils-referee/perils/internal/engine/exact"
)

// weights are the odds of some branches: branch i comes up ways[i] times in den.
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

// spread is the exact chance of each of some distinct places in a shape. With no weights, its one place is certain.
type spread struct {
	places []int
	*weights
}

func surely(place int) spread { return spread{places: []int{place}} }

// blend is the spread that a fall leads to, given the spread of each of its branches.
func (f *forest) blend(w *weights, branch func(int) spread) spread {
	parts := make([]spread, len(w.ways))
	var places distinct[int]
	var common exact.Denominator
	plain := true
	for i := range parts {
		if parts[i] = branch(i); parts[i].weights != nil {
			common, plain = common.LCM(parts[i].den), false
		}
		for _, place := range parts[i].places {
			places.indexOf(place)
		}
	}
	switch {
	case len(places.list) == 1:
		return spread{places: places.list}
	case plain && len(places.list) == len(parts):
		return spread{places.list, w}
	}

	den, whole := common.Times(w.den), common.Int()
	size := float64(den.Words())
	f.meter.Spend(500+100*float64(len(places.list)), 3*float64(len(places.list)))
	sums, ways := f.meter.Numbers(len(places.list), int(size)), make([]*big.Int, len(places.list))
	for i := range ways {
		ways[i] = &sums[i]
	}
	var scale, term big.Int
	for i, part := range parts {
		f.meter.Spend(float64(len(part.places))*(80+size*size/4), 0)
		if part.weights == nil {
			sum := ways[places.indexOf(part.places[0])]
			sum.Add(sum, term.Mul(w.ways[i], whole))
			continue
		}
		scale.Mul(w.ways[i], common.Over(part.den).Int())
		for j, place := range part.places {
			sum := ways[places.indexOf(place)]
			sum.Add(sum, term.Mul(&scale, part.ways[j]))
		}
	}
	return spread{places.list, newWeights(ways, exact.Cancel(ways, den))}
}
