package ichron

import (
	"slices"
	"strconv"
	"testing"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func TestEachCastLandsWhereThePlanPredicted(t *testing.T) {
	ruletest.Casts(t, Book, "army=warband enemy=outriders", func(c ruletest.Cast[State]) bool {
		s := c.Before
		powers := s.Unit(c.Input.Values["unit"]).Powers
		i := slices.IndexFunc(powers, func(power army.Power) bool { return power.ID == c.Input.Values["power"] })
		// A plan knows only the powers on the cards, and does not follow Perils or a target's bonus to Deny.
		if target := c.Answer("target"); i < 0 || c.Answer("perils") != "" || target != "" && target != battle.None {
			return false
		}
		p := newPlan(s.climate(), s.Active, s.between())
		answers := append([]table.Answer{{Key: "next", Option: strconv.Itoa(powers[i].Charge)}}, c.Answers...)
		predicted := ruletest.Foresee(t, p.Process, p.Now, answers, func(m moment) bool { return m.stage == choosing })
		if got := c.After.between(); predicted.pools != got.pools || predicted.merge() != got.merge() {
			t.Errorf("after %v the plan has %+v, and the game %+v", c.Answers, predicted, got)
		}
		return true
	})
}
