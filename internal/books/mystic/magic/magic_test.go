package magic_test

import (
	"math"
	"slices"
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic/magic"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func TestDispellingByShadowInTheWarpMatchesThePublishedTable(t *testing.T) {
	// From hammerofmath.blogspot.com, March 2013: Ld 10 passes with Perils 16 times in 216.
	ruletest.Conforms(t, odds.Once(table.A, []odds.Measure{{Name: "both"}}, func(t table.Table) odds.Tally {
		total, perils := magic.Test{Ld: 10, Shadow: true}.Take(t)
		return odds.Tally{odds.OneIf(total <= 10 && perils)}
	}), struct{}{}, odds.Aim{}).Mean(t, "both", "2/27")
}

// spell is the only one of its Ld 8 caster, with the most that each level may roll and the wounds that it then does.
type spell struct{ needs, wounds []int }

// search tries every choice on both sides against every fall of the dice, and gives the mean wounds under best play.
func search(spells []spell, spare, scrolls, hoodLd int) float64 {
	if len(spells) == 0 {
		return 0
	}
	hoodWins := 0.0
	for fall := range 36 {
		if hoodLd+fall%6 > 8+fall/6 {
			hoodWins += 1.0 / 36
		}
	}
	best := 0.0
	for thrown := 0; thrown <= spare; thrown++ {
		stopped, scrolled := search(spells[1:], spare-thrown, scrolls, hoodLd), math.Inf(1)
		if scrolls > 0 {
			scrolled = search(spells[1:], spare-thrown, scrolls-1, hoodLd)
		}
		mean, falls := 0.0, int(math.Pow(6, float64(2+thrown)))
		for fall := range falls {
			var faces []int
			for rest := fall; len(faces) < 2+thrown; rest /= 6 {
				faces = append(faces, rest%6+1)
			}
			slices.Sort(faces)
			value := stopped
			for level, need := range spells[0].needs {
				if faces[0]+faces[1] <= need {
					unhooded := min(scrolled, stopped+float64(spells[0].wounds[level]))
					value = max(value, min(unhooded, hoodWins*stopped+(1-hoodWins)*unhooded))
				}
			}
			mean += value / float64(falls)
		}
		best = max(best, mean)
	}
	return best
}

func TestPowerDiceAdviceEqualsASearchOfEveryChoice(t *testing.T) {
	spells := []spell{{[]int{8, 5}, []int{1, 3}}, {[]int{4}, []int{6}}, {[]int{7}, []int{2}}}
	for _, defence := range []struct{ scrolls, hoodLd int }{{0, 0}, {1, 0}, {0, 9}, {1, 8}} {
		var powers []magic.Power
		var hoods []magic.Hood
		if defence.hoodLd > 0 {
			hoods = []magic.Hood{{ID: "priest", Name: "Priest", Ld: defence.hoodLd}}
		}
		for _, s := range spells {
			power := magic.Power{Caster: &magic.Caster{Ld: 8, Invulnerable: 4, Fresh: true}}
			for i, need := range s.needs {
				power.Levels = append(power.Levels, magic.Level{
					CastingValue: 4 + 2*(8-need), Harm: func(table.Table) int { return s.wounds[i] },
				})
			}
			powers = append(powers, power)
		}
		plan := magic.NewPlan(table.A, powers, hoods, magic.Moment{Spare: 2, Scrolls: defence.scrolls})
		results, err := plan.Solve(t.Context(), plan.Now, odds.Aim{})
		if err != nil {
			t.Fatal(err)
		}
		got, _ := results[0].Dist.Mean().Float64()
		if want := search(spells, 2, defence.scrolls, defence.hoodLd); math.Abs(got-want) > 1e-9 {
			t.Errorf("against %+v the advice gives %v wounds, and the search %v", defence, got, want)
		}
		if defence.scrolls > 0 && defence.hoodLd > 0 {
			plan = magic.NewPlan(table.A, powers[:1], hoods, magic.Moment{Spare: 1, Scrolls: defence.scrolls})
			ruletest.Conforms(t, plan.Process, plan.Now, odds.Aim{})
		}
	}
}
