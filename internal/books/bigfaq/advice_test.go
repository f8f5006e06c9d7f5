package bigfaq

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

// search is a phase of Smites written out again from the rules, die by die, and sharing no code with the game. It tries
// every option at every choice, which finds the best of all policies, and it merges no psykers.
type search struct {
	aim     odds.Aim
	casters []searchedCaster
	// deniers holds the bonus of each enemy psyker, who can each try once.
	deniers []int
	known   map[position]prospects
}

type searchedCaster struct {
	bonus, wounds int
	brotherhood   bool
}

// position has a bit for each caster and denier who has had a go. Its need is the wounds still to deal for the aim.
type position struct {
	cast, denied, smites, need int
	myReroll, theirReroll      bool
}

// prospects are the mean wounds dealt, the mean psykers lost, and the chance of reaching the aim.
type prospects [3]float64

func (s *search) better(a, b prospects) bool {
	wounds, safety, reach := a[0]-b[0], b[1]-a[1], a[2]-b[2]
	leads := [3]float64{wounds, safety}
	switch s.aim.Goal {
	case odds.Safest:
		leads = [3]float64{safety, wounds}
	case odds.Reach:
		leads = [3]float64{reach, wounds, safety}
	}
	i := slices.IndexFunc(leads[:], func(lead float64) bool { return math.Abs(lead) > 1e-12 })
	return i >= 0 && leads[i] > 0
}

func (s *search) best(mine bool, options []prospects) prospects {
	best := options[0]
	for _, option := range options {
		if s.better(option, best) == mine {
			best = option
		}
	}
	return best
}

func overADie(faces int, then func(face int) prospects) (mean prospects) {
	for face := 1; face <= faces; face++ {
		for i, part := range then(face) {
			mean[i] += part / float64(faces)
		}
	}
	return mean
}

// afterDice goes on from two dice. A single die is given as the first, with a second of 0.
type afterDice func(at position, a, b int) prospects

// rerollOptions are to keep the dice, to re-roll the first, and to re-roll the second.
func rerollOptions(at position, mine bool, faces, a, b int, then afterDice) []prospects {
	options, left := []prospects{then(at, a, b)}, &at.theirReroll
	if mine {
		left = &at.myReroll
	}
	if *left {
		*left = false
		options = append(options, overADie(faces, func(again int) prospects { return then(at, again, b) }))
		if b > 0 {
			options = append(options, overADie(faces, func(again int) prospects { return then(at, a, again) }))
		}
	}
	return options
}

func (s *search) throw(at position, mine bool, dice, faces int, then afterDice) prospects {
	type fall struct {
		rerolled  bool
		low, high int
	}
	seen := map[fall]prospects{}
	once := func(after position, a, b int) prospects {
		f := fall{after != at, min(a, b), max(a, b)}
		if _, known := seen[f]; !known {
			seen[f] = then(after, a, b)
		}
		return seen[f]
	}
	return overADie(faces, func(a int) prospects {
		if dice == 1 {
			return s.best(mine, rerollOptions(at, mine, faces, a, 0, once))
		}
		return overADie(faces, func(b int) prospects {
			return s.best(mine, rerollOptions(at, mine, faces, a, b, once))
		})
	})
}

// casterOptions are each caster who is left, in order, and then nobody.
func (s *search) casterOptions(at position) (options []prospects) {
	for i := range s.casters {
		if at.cast>>i&1 == 0 {
			options = append(options, s.throw(at, true, 2, 6, s.test(i)))
		}
	}
	return append(options, prospects{2: float64(odds.OneIf(at.need == 0))})
}

func (s *search) from(at position) prospects {
	if _, known := s.known[at]; !known {
		s.known[at] = s.best(true, s.casterOptions(at))
	}
	return s.known[at]
}

func (s *search) test(i int) afterDice {
	return func(at position, a, b int) prospects {
		caster, charge := s.casters[i], 5+at.smites
		if caster.brotherhood {
			charge = 5
		}
		at.cast, at.smites = at.cast|1<<i, at.smites+1
		survive := func(at position) prospects {
			if a+b+caster.bonus < charge {
				return s.from(at)
			}
			return s.best(false, s.denyOptions(at, a+b+caster.bonus))
		}
		if a != b || a != 1 && a != 6 {
			return survive(at)
		}
		return s.throw(at, true, 1, 3, func(at position, harm, _ int) prospects {
			if harm < caster.wounds {
				return survive(at)
			}
			rest := s.from(at)
			rest[1]++
			return rest
		})
	}
}

// denyOptions are to let a passed test through, and then each denier who is left, in order.
func (s *search) denyOptions(at position, total int) []prospects {
	options := []prospects{s.damage(at, total)}
	for i, bonus := range s.deniers {
		if tried := at; at.denied>>i&1 == 0 {
			tried.denied |= 1 << i
			denied, stands := map[position]prospects{}, map[position]prospects{}
			for _, tried.theirReroll = range []bool{false, at.theirReroll} {
				denied[tried], stands[tried] = s.from(tried), s.damage(tried, total)
			}
			options = append(options, s.throw(tried, false, 2, 6, func(at position, a, b int) prospects {
				if a+b+bonus > total {
					return denied[at]
				}
				return stands[at]
			}))
		}
	}
	return options
}

func (s *search) damage(at position, total int) prospects {
	return s.throw(at, true, 1, 3+3*odds.OneIf(total > 10), func(at position, wounds, _ int) prospects {
		at.need = max(0, at.need-wounds)
		rest := s.from(at)
		rest[0] += float64(wounds)
		return rest
	})
}

var everyAim = []odds.Aim{{Goal: odds.Most}, {Goal: odds.Reach, AtLeast: 4}, {Goal: odds.Safest}}

// skirmish sets up the same psykers in a game and in a search. Both sides have a Command Re-roll.
func skirmish(t *testing.T, aim odds.Aim, casters []searchedCaster, deniers ...int) (*ruletest.Game[State], *search) {
	g := ruletest.Play[State](t, Book, "")
	for i, c := range casters {
		g.Do(fmt.Sprintf("add-psyker caster%d cast-bonus=%d wounds=%d brotherhood=%v",
			i, c.bonus, c.wounds, c.brotherhood))
	}
	for i, bonus := range deniers {
		g.Do(fmt.Sprintf("add-psyker denier%d side=enemy deny-bonus=%d", i, bonus))
	}
	return g, &search{aim, casters, deniers, map[position]prospects{}}
}

// agrees fails unless the game's advice on a choice gives each option the prospects that the search does.
func (s *search) agrees(t *testing.T, g *ruletest.Game[State], key string, mine bool, want []prospects) {
	t.Helper()
	all, err := g.Advise(t.Context(), game.Host, s.aim)
	i := slices.IndexFunc(all, func(advice odds.Advice) bool { return advice.Key == key })
	if err != nil || i < 0 || len(all[i].Options) != len(want) {
		t.Fatalf("%s: got %+v, %v; want %v", key, all, err, want)
	}
	best := s.best(mine, want)
	for j, option := range all[i].Options {
		got := prospects{option.Means[0].Mean, option.Means[1].Mean, want[j][2]}
		if s.aim.Goal == odds.Reach {
			got[2] = *option.Reach
		}
		same := func(a, b prospects) bool { return !s.better(a, b) && !s.better(b, a) }
		if !same(got, want[j]) || option.Best != same(want[j], best) {
			t.Errorf("%s, %s: got %v (best: %v), want %v where the best is %v",
				key, option.ID, got, option.Best, want[j], best)
		}
	}
}

func TestAdviceEqualsASearchOfEveryPolicy(t *testing.T) {
	for _, aim := range everyAim {
		t.Run(string(aim.Goal), func(t *testing.T) {
			g, s := skirmish(t, aim, []searchedCaster{
				{bonus: 1, wounds: 4}, {wounds: 2}, {wounds: 1, brotherhood: true},
			}, 0, 1)
			start := position{need: aim.AtLeast, myReroll: true, theirReroll: true}
			s.agrees(t, g, casterKey, true, s.casterOptions(start))

			g.Do("cast caster0 smite", "2 5")
			s.agrees(t, g, "test-reroll", true, rerollOptions(start, true, 6, 2, 5, s.test(0)))
			passed := position{cast: 1, smites: 1, need: aim.AtLeast, myReroll: true, theirReroll: true}
			s.agrees(t, g, denyKey, false, s.denyOptions(passed, 8))

			g.Do("deny-2", "1 6", "reroll", "3")
			passed.denied, passed.theirReroll = 2, false
			s.agrees(t, g, casterKey, true, s.casterOptions(passed))
		})
	}
}

func TestFollowingTheAdviceReachesWhatItPromised(t *testing.T) {
	for _, aim := range everyAim {
		t.Run(string(aim.Goal), func(t *testing.T) {
			g, s := skirmish(t, aim, []searchedCaster{{wounds: 1, brotherhood: true}, {bonus: 1, wounds: 4}}, 0)
			p := g.State().plan(nil)
			// Conforms holds rolled play to the exact odds, which are here held to the search.
			played := ruletest.Conforms(t, p.Process, p.Now, aim)
			got := prospects{played["wounds"].Mean, played["psykers_lost"].Mean}
			for _, outcome := range played["wounds"].Outcomes {
				got[2] += outcome.P * float64(odds.OneIf(outcome.Value >= aim.AtLeast))
			}
			if want := s.from(position{need: aim.AtLeast, myReroll: true, theirReroll: true}); s.better(got, want) ||
				s.better(want, got) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}

func TestTheExampleGameIsAdvisedOnForEveryAim(t *testing.T) {
	g := ruletest.Play[State](t, Book, "army=sorcerers enemy=wardens")
	for _, aim := range everyAim {
		if advice, err := g.Advise(t.Context(), game.Host, aim); err != nil || len(advice) != 1 ||
			advice[0].Pick().ID == noCaster {
			t.Errorf("for %v: got %+v, %v", aim, advice, err)
		}
	}
}
