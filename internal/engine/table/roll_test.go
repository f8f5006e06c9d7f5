package table

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/testkit/property"
)

var rolls = rapid.Custom(func(t *rapid.T) Roll {
	r := Roll{
		Key: "roll", Dice: rapid.IntRange(1, 4).Draw(t, "dice"),
		Faces: rapid.SampledFrom([]int{6, 3, 2}).Draw(t, "faces"),
	}
	if rapid.Bool().Draw(t, "counts") {
		r.Read.From = rapid.IntRange(1, r.Faces).Draw(t, "from")
		r.Read.To = rapid.IntRange(r.Read.From, 6).Draw(t, "to")
	}
	if keep := rapid.IntRange(-5, 5).Draw(t, "keep"); keep < 0 {
		r.Read.Lowest = -keep
	} else {
		r.Read.Highest = keep
	}
	r.Read.Sixes, r.Read.Extremes = rapid.Bool().Draw(t, "sixes"), rapid.Bool().Draw(t, "extremes")
	r.Read.Doubles = rapid.SampledFrom([]FaceSet{0, DoubleSix, DoubleOneOrSix, AnyDouble}).Draw(t, "doubles")
	return r
})

// everyFall lists the faces of every way that a roll can come up.
func everyFall(r Roll) [][]int {
	falls := [][]int{nil}
	for range r.Dice {
		var longer [][]int
		for _, fall := range falls {
			for face := range r.Faces {
				longer = append(longer, append(slices.Clone(fall), face+1))
			}
		}
		falls = longer
	}
	return falls
}

// readByEye reads dice as a player would: line them up, put aside those not kept, and look at the rest.
func readByEye(r Roll, faces []int) (result Result) {
	kept := slices.Sorted(slices.Values(faces))
	if r.Read.Lowest > 0 {
		kept = kept[:min(len(kept), r.Read.Lowest)]
	} else if r.Read.Highest > 0 {
		kept = kept[max(0, len(kept)-r.Read.Highest):]
	}
	for i, face := range kept {
		if r.Read.From == 0 {
			result.Value += face
		} else if r.Read.From <= face && face <= r.Read.To {
			result.Value++
		}
		if r.Read.Sixes && face == r.Faces {
			result.Sixes++
		}
		result.Double = result.Double || i > 0 && kept[i-1] == face && r.Read.Doubles&(1<<face) != 0
	}
	if r.Read.Extremes {
		result.Low, result.High = kept[0], kept[len(kept)-1]
	}
	return result
}

func TestReadingsAndTheirOddsAgreeWithEveryFall(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		r := rolls.Draw(t, "roll")
		r.Need, r.Under = rapid.IntRange(1, 12).Draw(t, "need"), rapid.Bool().Draw(t, "under")
		falls, ways, met := everyFall(r), map[Result]int64{}, 0.0
		for _, faces := range falls {
			want := readByEye(r, faces)
			if got := r.Of(faces); got != want {
				t.Fatalf("%v reads as %+v, want %+v", faces, got, want)
			}
			if ways[want]++; r.Under && want.Value <= r.Need || !r.Under && want.Value >= r.Need {
				met++
			}
		}
		odds := r.Odds(nil)
		if len(odds.Results) != len(ways) {
			t.Fatalf("the odds list %v, want %v", odds.Results, ways)
		}
		for i, result := range odds.Results {
			if got, want := new(big.Rat).SetFrac(odds.Ways[i], odds.Den.Int()),
				big.NewRat(ways[result], int64(len(falls))); got.Cmp(want) != 0 {
				t.Fatalf("%+v comes up %v, want %v", result, got, want)
			}
		}
		if got, want := r.Chance(), met/float64(len(falls)); math.Abs(got-want) > 1e-15 {
			t.Fatalf("the chance is %v, want %v", got, want)
		}
	})
}

func TestAReadingIsTakenOnlyIfSomeFallGivesIt(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		r := rolls.Draw(t, "roll")
		r.Read.Extremes = false
		possible := map[Result]bool{}
		for _, faces := range everyFall(r) {
			possible[readByEye(r, faces)] = true
		}
		for value := -1; value <= r.Dice*r.Faces+1; value++ {
			for _, result := range []Result{{Value: value}, {Value: value, Sixes: 1}, {Value: value, Double: true}} {
				if err := rollPrompt(r).Check(Answer{Key: r.Key, Reading: &result}); (err == nil) != possible[result] {
					t.Fatalf("%+v: got %v", result, err)
				}
			}
		}
	})
}

func TestOnlyATrueD3IsAHalvedD6(t *testing.T) {
	for lying, want := range map[bool]string{false: "5D3 true", true: "5 dice false"} {
		told, _ := Replay(nil, func(t Table) { t.Roll(Roll{Key: "die", Dice: 5, Faces: 3, Lying: lying}) })
		if got := fmt.Sprint(told.Prompt.Dice.Notation, " ", told.Prompt.Dice.Halved); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
