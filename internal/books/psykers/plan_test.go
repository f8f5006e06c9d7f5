package psykers

import (
	"cmp"
	"testing"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func TestEachCastLandsWhereThePlanPredicted(t *testing.T) {
	ruletest.Casts(t, Book, samples, func(played ruletest.Cast[State]) bool {
		s, unit := played.Before, played.Before.Unit(played.Input.Values["psyker"])
		leaders := s.enemyLeaders(s.Active)
		// A plan does not follow deaths, and a caster who cannot see the crew has made no attempt.
		if len(played.After.enemyLeaders(s.Active)) != len(leaders) || played.Answer("manifest") == "" {
			return false
		}
		c := &casting{State: s, houseRules: s.houseRules()}
		c.power = battle.Where(s.powers(unit), func(p codex.Power) bool {
			return p.ID() == played.Input.Values["power"]
		})[0]
		c.psyker = cmp.Or(s.figure(played.Answer("model")), unit.able(c.power)[0])
		p := c.plan()
		predicted := ruletest.Foresee(t, p.Process, p.Now, played.Answers, func(m moment) bool {
			return m.stage == choosing || m.stage == landing
		})
		for i, leader := range leaders {
			if got := played.After.figure(leader.ID).Leadership; got != predicted.leadership[i] {
				t.Errorf("after %v %s has %d leadership, and the plan %d",
					played.Answers, leader.ID, got, predicted.leadership[i])
			}
		}
		for _, friend := range s.enemyLeaders(s.Active.Other()) {
			if got := played.After.figure(friend.ID).Leadership; friend != c.psyker &&
				got != predicted.undrained(friend.Leadership) {
				t.Errorf("after %v %s has %d leadership, and the plan is at %+v",
					played.Answers, friend.ID, got, predicted)
			}
		}
		return true
	})
}

func TestACovensWrongTargetIsRefusedBeforeItIsAskedWhoCasts(t *testing.T) {
	g := begin(t, "")
	g.Do("add-unit army Circle models=2 disciplines=ember", "wound circle-1")
	g.Refused("cast circle cinder-lance circle-2", "must be aimed at an enemy")
}
