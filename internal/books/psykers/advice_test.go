package psykers

import (
	"fmt"
	"math"
	"testing"

	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

// search is a brute-force search of a phase of Smites against one denier, written from the chapter alone.
// The casting side plays for the most wounds, or with a need, for the best chance of that many.
type search struct {
	sagacity, leadership []int
	room, denier         int
	reach                bool
	known                map[position]float64
}

// position is the caster in hand, a bit for each that has had its attempt, what Power Drain has taken, the denier's
// leadership, and the wounds still needed.
type position struct{ caster, done, drained, denies, need int }

func chanceOf2D6(total int) float64 { return float64(6-max(total-7, 7-total)) / 36 }

func (s search) best(at position) float64 {
	if at.done |= 1 << at.caster; at.done == 1<<len(s.sagacity)-1 {
		return float64(odds.OneIf(s.reach && at.need <= 0))
	}
	at.caster = 0
	if _, known := s.known[at]; !known {
		for caster := range s.sagacity {
			if at.done&(1<<caster) == 0 {
				s.known[at] = max(s.known[at], s.casting(position{caster, at.done, at.drained, at.denies, at.need}))
			}
		}
	}
	return s.known[at]
}

func (s search) casting(at position) float64 {
	best := 0.0
	for spend := range max(0, s.leadership[at.caster]-at.drained) + 1 {
		best = max(best, s.spending(at, spend))
	}
	return best
}

func (s search) spending(at position, spend int) (worth float64) {
	for roll := 2; roll <= 12; roll++ {
		// Of the six results of Perils only Power Drain touches anyone else, and a dead caster's power stands.
		drains := []float64{1}
		if roll == 2 || roll == 12 {
			drains = []float64{5.0 / 6, 1.0 / 18, 1.0 / 18, 1.0 / 18}
		}
		for drain, chance := range drains {
			now := position{at.caster, at.done, at.drained + drain, max(0, at.denies-drain), at.need}
			total, then := roll+s.sagacity[at.caster], 0.0
			switch {
			case total < 14:
				then = s.best(now)
			case now.denies > 0:
				then = min(s.landing(now, 1+spend, 0), s.denying(now, spend, total))
			default:
				then = s.landing(now, 1+spend, 0)
			}
			worth += chanceOf2D6(roll) * chance * then
		}
	}
	return worth
}

func (s search) denying(at position, spend, total int) float64 {
	stopped := 0.0
	for roll := max(2, total-s.denier); roll <= 12; roll++ {
		stopped += chanceOf2D6(roll)
	}
	at.denies--
	landed := s.landing(at, 1+spend, 0)
	return stopped*s.best(at) + (1-stopped)*landed
}

func (s search) landing(at position, dice, rolled int) float64 {
	if dice > 0 {
		return (s.landing(at, dice-1, rolled+1) + s.landing(at, dice-1, rolled+2) + s.landing(at, dice-1, rolled+3)) / 3
	}
	if at.done == 0 {
		rolled = min(rolled, s.room)
	}
	at.need -= rolled
	if s.reach {
		return s.best(at)
	}
	return float64(rolled) + s.best(at)
}

func duel(t *testing.T) testGame {
	g := begin(t, "")
	g.Do("add-unit army Novice leadership=2 disciplines=ember sagacity=6",
		"add-unit army Master leadership=2 disciplines=ember sagacity=9",
		"add-unit enemy Warden wounds=4 leadership=1 disciplines=ember sagacity=8", "cast novice smite warden")
	return g
}

// advises checks the worth of each option, and that just the best for the chooser are marked.
func (g testGame) advises(aim odds.Aim, key string, better func(a, b float64) float64, want ...float64) {
	g.t.Helper()
	best := want[0]
	for _, worth := range want {
		best = better(best, worth)
	}
	for _, advice := range g.Advice(aim) {
		if advice.Key != key {
			continue
		}
		for i, option := range advice.Options {
			got := option.Means[0].Mean
			if option.Reach != nil {
				got = *option.Reach
			}
			if math.Abs(got-want[i]) > 1e-9 || option.Best && math.Abs(got-best) > 1e-9 {
				g.t.Errorf("%s %s is worth %v (best: %v), want %v of %v",
					key, option.ID, got, option.Best, want[i], want)
			}
		}
		return
	}
	g.t.Errorf("no advice on %s", key)
}

func TestAdviceEqualsABruteForceSearch(t *testing.T) {
	for _, aim := range []odds.Aim{{}, {Goal: odds.Reach, AtLeast: 2}, {Goal: odds.Reach, AtLeast: 7}} {
		s := search{
			sagacity: []int{6, 9}, leadership: []int{2, 2}, room: 4, denier: 8, reach: aim.Goal == odds.Reach,
			known: map[position]float64{},
		}
		at := position{denies: 1, need: aim.AtLeast}
		g := duel(t)
		g.advises(aim, spendKey, math.Max, s.spending(at, 0), s.spending(at, 1), s.spending(at, 2))
		g.Do("1", "4 5")
		g.advises(aim, denyKey, math.Min, s.landing(at, 2, 0), s.denying(at, 1, 15))
		g.Do("undo")
	}
}

func TestAdviceOnWhoSmitesNextEqualsABruteForceSearch(t *testing.T) {
	g := begin(t, "")
	g.Do("add-unit army Novice disciplines=ember sagacity=6",
		"add-unit army Master leadership=2 disciplines=ember sagacity=9",
		"add-unit army Adept leadership=1 disciplines=ember sagacity=7",
		"add-unit enemy Warden leadership=1 disciplines=ember sagacity=8")
	for _, aim := range []odds.Aim{{}, {Goal: odds.Reach, AtLeast: 6}} {
		s := search{
			sagacity: []int{6, 9, 7}, leadership: []int{0, 2, 1}, room: unlimited, denier: 8,
			reach: aim.Goal == odds.Reach, known: map[position]float64{},
		}
		first := func(caster int) float64 { return s.casting(position{caster: caster, denies: 1, need: aim.AtLeast}) }
		g.advises(aim, "caster", math.Max, first(0), first(1), first(2))
	}
	g.Do("end-turn")
	if advice := g.Advice(odds.Aim{}); len(advice) > 0 {
		t.Errorf("a lone psyker is advised %+v", advice)
	}
}

func TestAdviceKeepsLeadershipForWhenItCounts(t *testing.T) {
	picks := func(g testGame, aim odds.Aim, want string) {
		t.Helper()
		if got := g.Advice(aim)[0].Pick().ID; got != want {
			t.Errorf("%q: advised %s, want %s", g.Prompt().Label, got, want)
		}
	}
	g := duel(t)
	picks(g, odds.Aim{}, "2")
	picks(g, odds.Aim{Goal: odds.Safest}, "0")
	// The Warden's one point is better kept for the Master than thrown at a total of 17.
	g.Do("0", "5 6")
	picks(g, odds.Aim{}, "no")
	g.Do("undo", "wound warden 3", "cast master smite warden")
	picks(g, odds.Aim{}, "0")
	g.Do("undo")
}

func TestPhaseConforms(t *testing.T) {
	smite := spellOf(codex.Smite(codex.SmiteDifficulty))
	p := &plan{
		houseRules: standardHouse(t),
		casts: []cast{
			{
				unit: table.Option{ID: "first"}, caster: caster{table.A, 7, 6, 1, 2, false}, spell: smite,
				victim: victim{left: 4},
			},
			{
				unit: table.Option{ID: "second"}, caster: caster{table.A, 9, 8, 3, 1, true}, spell: smite,
				victim: unknownVictim, hidden: [codex.MostLeaders]bool{true},
			},
		},
		deniers:  []denier{{"one", "One", 8, 0, 1}, {"two", "Two", 6, 1, 2}},
		measures: []measure{smite.yields()[0], takesEffect, boosts, denials},
		anyOrder: true,
	}
	ruletest.Conforms(t, p.ready().Process, p.Now, odds.Aim{})
}

func BenchmarkAdvice(b *testing.B) {
	for _, size := range [][3]int{
		{3, 1, 4}, {5, 2, 3}, {5, 3, 5}, {8, 2, 2}, {12, 0, 20}, {12, 1, 20}, {12, 2, 20}, {12, 4, 20}, {12, 12, 20},
		{12, 12, 1},
	} {
		b.Run(fmt.Sprintf("%d psykers, %d deniers, %d leadership", size[0], size[1], size[2]), func(b *testing.B) {
			g := ruletest.Play[State](b, Book, "")
			for side, count := range size[:2] {
				for i := range count {
					g.Do(fmt.Sprintf("add-unit %[1]s %[1]s-%d leadership=%d disciplines=ember sagacity=%d",
						table.Sides[side].ID(), i, size[2], 4+i))
				}
			}
			for b.Loop() {
				g.Advice(odds.Aim{})
				g.Do("cast army-0 smite unlisted")
				g.Advice(odds.Aim{})
				g.Do("undo")
			}
		})
	}
}
