package psykers

import (
	"context"
	"fmt"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file projects a game onto a plan, as far ahead as advice can look in about a second.

// emptyPlan is the active army's phase with no cast in it yet.
func (s *State) emptyPlan(measures ...measure) *plan {
	p := &plan{houseRules: s.houseRules(), measures: measures, casualties: s.casualties()}
	for _, f := range s.enemyLeaders(s.Active) {
		aid := bonus(s.bearing(f), effect.Deny)
		p.deniers = append(p.deniers, denier{f.ID, f.Name, s.caster(f).sagacity, aid, f.Leadership})
	}
	return p
}

func (s *State) castBy(f figure, power *spell) cast {
	c := cast{
		unit: table.Option{ID: f.unit.ID, Label: f.unit.Name}, caster: s.caster(f), spell: power,
		victim: unknownVictim, victims: 1,
	}
	for i, leader := range s.enemyLeaders(s.Active) {
		c.hidden[i] = !leader.sees(f)
	}
	return c
}

// addSmites adds a Smite for each unit that has yet to make its attempt, and reports whether they all fit.
// The work is multiplied by the number of first casts that are to be compared.
func (s *State) addSmites(p *plan, compared int) (all bool) {
	all = true
	smite := spellOf(s.smite())
	for _, unit := range s.Units {
		if !all || s.bar(unit, s.smite()) != nil {
			continue
		}
		p.casts = append(p.casts, s.castBy(s.ablest(unit, s.smite()), smite))
		if all = len(p.casts) == 1 || len(p.casts) <= mostCasts && p.work()*compared <= battle.MostWork; !all {
			p.casts = p.casts[:len(p.casts)-1]
		}
	}
	if len(p.casts) > 1 {
		p.anyOrder = p.work()<<(len(p.casts)-1) <= battle.MostWork
		p.measures[0].Label = fmt.Sprintf("Wounds over %d casts", len(p.casts))
	}
	return all
}

// mostCasts is as many as a moment has bits for.
const mostCasts = 16

// branchesPerAttempt is roughly how many ways the dice of one attempt can fall.
const branchesPerAttempt = 10

// work estimates the branches of the casts in one order. Each is weighed for every way in which the Denies and
// Power Drains before it can have fallen, with every boost and against every denier.
func (p *plan) work() (work int) {
	held := 0
	for _, d := range p.deniers {
		held = max(held, d.leadership)
	}
	for _, c := range p.casts {
		held = max(held, c.caster.leadership)
	}
	for earlier, c := range p.casts {
		shares, spent := 1, 1
		for i, d := range p.deniers {
			shares, spent = shares*(earlier+i+1)/(i+1), spent*(1+min(earlier, d.leadership))
			shares, spent = min(shares, battle.MostWork), min(spent, battle.MostWork)
		}
		work += min(shares, spent) * (1 + min(held, 3*earlier)) * (1 + c.caster.leadership) * (1 + len(p.deniers))
	}
	return work * branchesPerAttempt
}

// plan begins with this cast. If it deals wounds, the other units' Smites follow, so that advice can weigh this
// Deny against the next.
func (c *casting) plan() *plan {
	first := c.castBy(c.psyker, spellOf(c.power))
	first.victim, first.victims = c.foreseen()
	first.self = c.victim(c.psyker)
	p := c.emptyPlan(first.spell.yields()[0], takesEffect, boosts, denials)
	for i, d := range p.deniers {
		first.hidden[i] = first.hidden[i] || c.watcher != "" && c.watcher != onlyPrefix+d.id
	}
	if p.casts = []cast{first}; first.spell.wounds() {
		c.addSmites(p, 1)
	}
	p.Now = p.ready().Now.choose(0)
	return p
}

// suggestCaster weighs who Smites next. It has nothing to say of a phase that is too large to weigh whole.
func suggestCaster(ctx context.Context, s *State, aim odds.Aim) (*odds.Advice, error) {
	waiting := s.Where(func(u *Unit) bool { return s.bar(u, s.smite()) == nil })
	p := s.emptyPlan(spellOf(s.smite()).yields()[0], boosts, denials)
	if len(waiting) < 2 || !s.addSmites(p, (len(waiting)+1)/2) {
		return nil, nil
	}
	return p.ready().Suggest(ctx, aim)
}

// keepDeniers takes on the leadership that a plan has left the enemy's leaders with.
func (s *State) keepDeniers(now moment) {
	for i, leader := range s.enemyLeaders(s.Active) {
		leader.Leadership = now.leadership[i]
	}
}
