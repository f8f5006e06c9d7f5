package bigfaq

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/odds"
)

// wholePhase is a search of every order, die and Deny, written from the rules alone. Nobody is near to death.
type wholePhase struct {
	tries []plannedTry
	known map[phasePosition]float64
}

// A try with no charge is a Smite.
type plannedTry struct{ psyker, bonus, charge, power, worth int }

type phasePosition struct {
	made           int
	casts          [3]int
	smites, denies int
	reroll         bool
}

func (w *wholePhase) from(at phasePosition) (best float64) {
	if value, ok := w.known[at]; ok {
		return value
	}
	for i, try := range w.tries {
		if at.made>>i&1 == 0 && at.casts[try.psyker] > 0 {
			best = max(best, w.trying(at, i))
		}
	}
	w.known[at] = best
	return best
}

func overD6(value func(face int) float64) (mean float64) {
	for face := 1; face <= 6; face++ {
		mean += value(face) / 6
	}
	return mean
}

func (w *wholePhase) trying(at phasePosition, i int) float64 {
	try := w.tries[i]
	at.casts[try.psyker]--
	for j, other := range w.tries {
		if j == i || try.power > 0 && other.power == try.power {
			at.made |= 1 << j
		}
	}
	if try.power == 0 {
		try.charge, at.smites = 5+at.smites, at.smites+1
	}
	spent := at
	spent.reroll = false
	return overD6(func(a int) float64 {
		return overD6(func(b int) float64 {
			best := w.tested(at, try, a+b+try.bonus)
			for _, kept := range []int{a, b} {
				if at.reroll {
					best = max(best, overD6(func(c int) float64 { return w.tested(spent, try, kept+c+try.bonus) }))
				}
			}
			return best
		})
	})
}

func (w *wholePhase) tested(at phasePosition, try plannedTry, total int) float64 {
	if total < try.charge {
		return w.from(at)
	}
	allowed := w.working(at, try, total)
	if at.denies == 0 {
		return allowed
	}
	at.denies--
	beaten := overD6(func(a int) float64 {
		return overD6(func(b int) float64 { return float64(odds.OneIf(a+b > total)) })
	})
	return min(allowed, beaten*w.from(at)+(1-beaten)*w.working(at, try, total))
}

func (w *wholePhase) working(at phasePosition, try plannedTry, total int) float64 {
	if try.power > 0 {
		return float64(try.worth) + w.from(at)
	}
	damage := func(face int) float64 { return float64((face + 1) / 2) }
	if total > 10 {
		damage = func(face int) float64 { return float64(face) }
	}
	spent := at
	spent.reroll = false
	return overD6(func(face int) float64 {
		if at.reroll {
			return max(damage(face)+w.from(at), overD6(damage)+w.from(spent))
		}
		return damage(face) + w.from(at)
	})
}

func TestThePlanForEveryPowerEqualsBruteForce(t *testing.T) {
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 0))
		w, start := wholePhase{known: map[phasePosition]float64{}}, phasePosition{denies: random.IntN(3)}
		start.reroll = seed%2 == 0
		psykers, powers := []string{fmt.Sprintf("foe side=enemy denies=%d", start.denies)}, []string(nil)
		for i := range 2 + int(seed%4/3) {
			bonus := random.IntN(3)
			start.casts[i] = 1 + random.IntN(2)
			psykers = append(psykers, fmt.Sprintf("p%d wounds=9 casts=%d cast-bonus=%d", i, start.casts[i], bonus))
			w.tries = append(w.tries, plannedTry{psyker: i, bonus: bonus})
			for power := 1; power <= 2; power++ {
				if i == 0 || random.IntN(2) == 0 {
					w.tries = append(w.tries, plannedTry{i, bonus, 5 + power, power, []int{0, 10, 2}[power]})
					powers = append(powers, fmt.Sprintf("add-power p%d power%d %d", i, power, 5+power))
				}
			}
		}
		g := withPsykers(t, psykers...)
		g.Do(append(powers, "want power1", fmt.Sprintf("correct-turn cp-a=%d cp-b=0", odds.OneIf(start.reroll)))...)
		options := g.Advice(odds.Aim{})[0].Options
		for i, try := range w.tries {
			id := strings.Replace(fmt.Sprintf("p%d-power%d", try.psyker, try.power), "power0", "smite", 1)
			got, want := options[i].Means[3].Mean, w.trying(start, i)
			if options[i].ID != id || math.Abs(got-want) > 1e-9 || options[i].Best != (w.from(start)-want < 1e-12) {
				t.Errorf("seed %d, %s: got %+v, want a worth of %v", seed, id, options[i], want)
			}
		}
	}
}

func TestAPhaseTooLargeToSearchStillPlaysForTheMustHavesAndSaysSo(t *testing.T) {
	psykers, powers := []string{"foe side=enemy denies=3"}, []string(nil)
	for i := range 8 {
		psykers = append(psykers, fmt.Sprintf("p%d casts=2 cast-bonus=%d", i, i%4))
		powers = append(powers, fmt.Sprintf("add-power p%d own%d 6", i, i), fmt.Sprintf("add-power p%d shared 8", i))
	}
	g := withPsykers(t, psykers...)
	g.Do(append(powers, "want shared")...)
	advice := g.Advice(odds.Aim{})[0]
	if advice.Options[0].ID != "p3-shared" || !strings.Contains(advice.Pick().Means[3].Label, "set order") {
		t.Errorf("the first psyker with +3 should be weighed for it, and the shortcut named: %+v", advice)
	}
}
