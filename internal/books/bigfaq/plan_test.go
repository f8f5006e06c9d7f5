package bigfaq

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

// standing is a plan's state, free of the order in which it happened to meet its kinds.
func (p *plan) standing(m moment) string {
	waiting, denies := map[string]int{}, map[denier]int{}
	for _, i := range p.ready(m) {
		a := p.attemptNow(m, &p.kinds[i])
		waiting[fmt.Sprint(p.kinds[i].power, a.test().Need, a.Free, p.kinds[i].smite)] += int(m.Waiting[i])
	}
	for i, d := range p.deniers {
		if m.Denies[i] > 0 {
			denies[d] = int(m.Denies[i])
		}
	}
	return fmt.Sprint(m.Smites, m.Rerolls, waiting, denies)
}

func TestEachCastLandsWhereThePlanPredicted(t *testing.T) {
	ruletest.Casts(t, Book, "army=sorcerers enemy=wardens", func(c ruletest.Cast[State]) bool {
		s, p := c.Before, c.Before.plan(nil)
		target := cmp.Or(c.After.Unit(c.Answer("target")), &Unit{})
		kind := slices.IndexFunc(p.labels, func(label table.Option) bool {
			id, power := c.Input.Values["psyker"], c.Input.Values["power"]
			return label.ID == id+"-"+power || label.ID == id
		})
		// A plan knows nothing of the target, of a blast, or of the dice that another power rolls.
		if kind < 0 || p.Measures[worth] != measures[worth] || c.Answer("blast") != "" || target.isPsyker() ||
			c.After.ignores(target) != nil || target.Keywords.Has("Daemon") ||
			!p.kinds[kind].isSmite() && c.Answer("target") != "" {
			return false
		}
		answers := []table.Answer{{Key: casterKey, Option: p.labels[kind].ID}}
		for _, answer := range c.Answers {
			// Play offers each denier by name, and a plan each kind.
			if answer.Key == denyKey && answer.Option != "allow" {
				by := s.asDenier(s.Unit(c.After.Used.Denies[len(s.Used.Denies)]), nil)
				answer.Option = strings.TrimSuffix(fmt.Sprintf("deny-%d", slices.Index(p.deniers, by)+1), "-1")
			}
			answers = append(answers, answer)
		}
		predicted := ruletest.Foresee(t, p.Process, p.Now, answers, func(m moment) bool {
			return m.Casting == 0 && m.Striking.IsZero()
		})
		if after := c.After.plan(nil); p.standing(predicted) != after.standing(after.Now) {
			t.Errorf("after %v the plan has\n%s\nand the game\n%s",
				c.Answers, p.standing(predicted), after.standing(after.Now))
		}
		return true
	})
}

func TestAdviceNeverPaysToRerollDamageThatTheTargetCannotTake(t *testing.T) {
	g := withPsykers(t, "solo", "foe side=enemy denies=0 wounds=1")
	g.Do("cast solo smite", "3 4", "foe", "1")
	options := g.Advice(odds.Aim{})[0].Options
	for i, option := range options {
		if option.Means[smiteWounds].Mean != 1 || option.Best != (i == 0) {
			t.Errorf("the foe has 1 wound to lose, yet: %+v", options)
		}
	}
}
