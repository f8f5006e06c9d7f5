package exact

import (
	"context"
	"errors"
	"maps"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/testkit/property"
)

// unlimited is the Meter that allows anything.
var unlimited *Meter

// chances is a distribution the slow and obvious way, which the tests hold the quick ways to.
type chances map[int]*big.Rat

func (c chances) add(value int, factors ...*big.Rat) {
	product := big.NewRat(1, 1)
	for _, factor := range factors {
		product.Mul(product, factor)
	}
	if c[value] != nil {
		product.Add(product, c[value])
	}
	c[value] = product
}

func (c chances) plus(other chances) chances {
	sum := chances{}
	for a, p := range c {
		for b, q := range other {
			sum.add(a+b, p, q)
		}
	}
	return sum
}

func plain(d Dist) chances {
	c := chances{}
	for value, ways := range d.All() {
		c.add(value, new(big.Rat).SetFrac(ways, d.Den.Int()))
	}
	return c
}

// same compares as text, so a fraction that is not in its lowest terms fails.
func same(t *rapid.T, got Dist, want chances) {
	fractions, rounded, mean := maps.Collect(got.Fractions()), maps.Collect(got.Chances()), new(big.Rat)
	values := slices.Sorted(maps.Keys(want))
	if len(fractions) != len(want) || got.Min != values[0] || got.Max() != values[len(values)-1] {
		t.Fatalf("got %v, want %v", fractions, want)
	}
	for value, chance := range want {
		near, _ := chance.Float64()
		if fractions[value].String() != chance.String() || math.Abs(rounded[value]-near) > 1e-15*near {
			t.Fatalf("%d comes up %v, or %g; want %v", value, fractions[value], rounded[value], chance)
		}
		mean.Add(mean, new(big.Rat).Mul(chance, big.NewRat(int64(value), 1)))
	}
	if got.Mean().String() != mean.String() {
		t.Fatalf("the mean is %v, want %v", got.Mean(), mean)
	}
}

// dists have gaps, runs of like faces and, one time in three, ways that are many words long.
var dists = rapid.Custom(func(t *rapid.T) Dist {
	ways := rapid.SliceOfN(rapid.SampledFrom([]int{0, 1, 1, 1, 1, 2, 3, 12, 625}), 0, 8).Draw(t, "ways")
	d := Counted(rapid.IntRange(-4, 4).Draw(t, "lowest"), append(ways, 1)...)
	if rapid.IntRange(0, 2).Draw(t, "long") > 0 {
		return d
	}
	long := Dist{Min: d.Min, Ways: make([]big.Int, len(d.Ways))}
	extra := Factor(rapid.IntRange(2, 30).Draw(t, "base")).Pow(rapid.IntRange(1, 90).Draw(t, "power"))
	for i := range d.Ways {
		long.Ways[i].Mul(&d.Ways[i], extra.Int())
	}
	if long.Den = d.Den.Times(extra); len(d.Ways) > 1 && rapid.Bool().Draw(t, "uneven") {
		long.Ways[0].Sub(&long.Ways[0], one)
		long.Ways[1].Add(&long.Ways[1], one)
	}
	return long
})

func TestDenominatorsAgreeWithWholeNumbers(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		a := rapid.IntRange(1, 20_000).Draw(t, "a")
		b := rapid.IntRange(1, 20_000).Draw(t, "b")
		n := rapid.IntRange(0, 70).Draw(t, "n")
		x, y := new(big.Int).Exp(big.NewInt(int64(a)), big.NewInt(int64(n)), nil), big.NewInt(int64(b))
		d, e, product := Factor(a).Pow(n), Factor(b), new(big.Int).Mul(x, y)
		for name, pair := range map[string][2]*big.Int{
			"power":    {d.Int(), x},
			"product":  {d.Times(e).Int(), product},
			"quotient": {d.Times(e).Over(e).Int(), x},
			"multiple": {d.LCM(e).Int(), new(big.Int).Quo(product, new(big.Int).GCD(nil, nil, x, y))},
		} {
			if pair[0].Cmp(pair[1]) != 0 {
				t.Fatalf("the %s is %v, want %v", name, pair[0], pair[1])
			}
		}
		if d.Words() < len(x.Bits()) {
			t.Fatalf("%v does not fit in %d words", x, d.Words())
		}
	})
}

func TestLowestLeavesNoCommonFactor(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		d := dists.Draw(t, "d")
		lowest := unlimited.Lowest(d)
		same(t, lowest, plain(d))
		common := lowest.Den.Int()
		for _, ways := range lowest.All() {
			common.GCD(nil, nil, common, ways)
		}
		if common.Cmp(one) != 0 {
			t.Fatalf("%v is still common to all", common)
		}
	})
}

func TestSumIsRepeatedAddition(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		d, n := dists.Draw(t, "d"), rapid.IntRange(0, 6).Draw(t, "n")
		want := plain(Certain(0))
		for range n {
			want = want.plus(plain(d))
		}
		same(t, unlimited.Sum(d, n), want)
	})
}

func TestSumOfManyFairDice(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		faces, n := rapid.IntRange(1, 20).Draw(t, "faces"), rapid.IntRange(1, 40).Draw(t, "n")
		above := rapid.IntRange(0, n*(faces-1)).Draw(t, "above the least")
		// De Moivre's count, by inclusion and exclusion.
		want := new(big.Int)
		for k := 0; k*faces <= above; k++ {
			term := new(big.Int).Binomial(int64(above-k*faces+n-1), int64(n-1))
			term.Mul(term, new(big.Int).Binomial(int64(n), int64(k)))
			want.Add(want, term.Mul(term, big.NewInt(int64(1-k%2*2))))
		}
		if got := &unlimited.Sum(Die(faces), n).Ways[above]; got.Cmp(want) != 0 {
			t.Fatalf("got %v ways, want %v", got, want)
		}
	})
}

func TestAddMultiplyMapAndThen(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		a, b, c := dists.Draw(t, "a"), dists.Draw(t, "b"), dists.Draw(t, "c")
		same(t, unlimited.Add(a, b), plain(a).plus(plain(b)))

		second := func(value int) Dist { return [2]Dist{b, c}[value&1].Shift(value) }
		squares, products, then := chances{}, chances{}, chances{}
		for value, p := range plain(a) {
			squares.add(value*value, p)
			for other, q := range plain(b) {
				products.add(value*other, p, q)
			}
			for next, q := range plain(second(value)) {
				then.add(next, p, q)
			}
		}
		same(t, unlimited.Map(a, func(value int) int { return value * value }), squares)
		same(t, unlimited.Multiply(a, b), products)
		same(t, unlimited.Then(a, second), then)
	})
}

func TestKeepingAgreesWithSortingEveryFall(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		d, n := dists.Draw(t, "d"), rapid.IntRange(1, 3).Draw(t, "n")
		if len(d.Ways) < 5 {
			n += rapid.IntRange(0, 2).Draw(t, "more")
		}
		keep, die, highest, lowest := rapid.IntRange(0, n).Draw(t, "keep"), plain(d), chances{}, chances{}
		var fall func(faces []int, odds []*big.Rat)
		fall = func(faces []int, odds []*big.Rat) {
			if len(faces) < n {
				for face, p := range die {
					fall(append(faces, face), append(odds, p))
				}
				return
			}
			sorted, low, high := slices.Sorted(slices.Values(faces)), 0, 0
			for i := range keep {
				low, high = low+sorted[i], high+sorted[n-1-i]
			}
			lowest.add(low, odds...)
			highest.add(high, odds...)
		}
		fall(nil, nil)
		same(t, unlimited.KeepHighest(d, n, keep), highest)
		same(t, unlimited.KeepLowest(d, n, keep), lowest)
	})
}

func TestRatioOfNumbersPastAnyFloat(t *testing.T) {
	huge := new(big.Int).Exp(big.NewInt(6), big.NewInt(5000), nil)
	if got := Ratio(new(big.Int).Neg(huge), new(big.Int).Mul(huge, big.NewInt(3))); math.Abs(got+1.0/3) > 1e-15 {
		t.Errorf("got %g, want minus a third", got)
	}
	if got := Ratio(one, huge); got != 0 {
		t.Errorf("got %g, want 0", got)
	}
}

func TestTheMeterStopsWhatIsTooLarge(t *testing.T) {
	for name, compute := range map[string]func(*Meter){
		"a long sum":    func(m *Meter) { m.Sum(Die(10_000), 10_000) },
		"a wide map":    func(m *Meter) { m.Map(Die(2), func(value int) int { return value * 1e9 }) },
		"a large keep":  func(m *Meter) { m.KeepHighest(Die(1000), 5000, 2500) },
		"endless work":  func(m *Meter) { m.Spend(maxWork+1, 0) },
		"endless words": func(m *Meter) { m.Spend(0, maxWords+1) },
	} {
		if err := Metered(t.Context(), compute); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestTheMeterNoticesCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	err := Metered(ctx, func(m *Meter) {
		for round := 0; ; round++ {
			if m.Spend(1000, 0); round == 5 {
				cancel()
			}
		}
	})
	if cancel(); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestTheMeterLetsOtherPanicsThrough(t *testing.T) {
	defer func() {
		if got := recover(); got != "a bug" {
			t.Errorf("recovered %v", got)
		}
	}()
	_ = Metered(t.Context(), func(*Meter) { panic("a bug") })
}

func TestASumOfSumsIsOneLongSum(t *testing.T) {
	var m *Meter
	// The ways of thirty dice are too many for a word.
	die := Counted(1, 1, 2, 3)
	got, want := maps.Collect(m.Sum(m.Sum(die, 30), 3).Fractions()), Certain(0)
	for range 90 {
		want = m.Add(want, die)
	}
	if !maps.EqualFunc(got, maps.Collect(want.Fractions()), func(a, b *big.Rat) bool { return a.Cmp(b) == 0 }) {
		t.Errorf("got %v", got)
	}
}
