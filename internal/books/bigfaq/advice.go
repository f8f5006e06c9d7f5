package bigfaq

import (
	"context"

	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
)

// This file projects a game onto a plan for the rest of its Psychic phase.

// mayStillSmite reports whether a psyker has Smite left to try this turn.
func (s *State) mayStillSmite(u *Unit) bool {
	return u.isPsyker() && s.barToCasting(u, Power{ID: smiteID, Charge: baseSmiteCharge}) == nil
}

// plan is the rest of the phase, with every psyker but one that may still Smite, and all the enemy's Denies in range.
func (s *State) plan(rulings game.Rulings, except *Unit) (*plan, phase) {
	p := &plan{side: s.Turn.Side, brotherhoodCounts: brotherhoodSmitesCount.In(rulings) == "yes"}
	start := phase{Smites: int8(min(s.countedSmites(rulings), maxSmiteCharge-baseSmiteCharge)), Rerolls: s.rerolls()}
	for _, u := range s.army(p.side).Units {
		if u != except && s.mayStillSmite(u) {
			if k, fits := p.kindOf(u); fits {
				start.Waiting[k]++
			}
		}
	}
	for _, enemy := range s.deniers(p.side.Other()) {
		for range s.deniesLeft(enemy) {
			start.Denies = start.Denies.with(enemy.asDenier())
		}
	}
	start.Denies = start.Denies.sorted()
	return p, start
}

// planAfter is the phase that follows a try which has been entered in the turn, and where each result leaves it.
func (s *State) planAfter(u *Unit, power Power, offered deniers, rulings game.Rulings) (odds.Process[phase], func(attempted) odds.Step[phase]) {
	p, start := s.plan(rulings, u)
	if power.ID == smiteID {
		own := u.Psyker.Smite
		return p.process(), func(end attempted) odds.Step[phase] { return p.afterTry(start, own, offered, end) }
	}
	// The psyker may go on to Smite, as a different kind if Perils has hurt it.
	p.forPower = true
	kindAfter := map[int]int{}
	for hurt := range beyondPerils {
		wounded := *u
		wounded.Psyker = new(*u.Psyker)
		if wounded.sufferPerils(hurt); s.mayStillSmite(&wounded) {
			if k, fits := p.kindOf(&wounded); fits {
				kindAfter[hurt] = k
			}
		}
	}
	return p.process(), func(end attempted) odds.Step[phase] {
		step := p.afterTry(start, Smite{}, offered, end)
		step.Gain[0] = odds.OneIf(end.Manifested)
		if k, smites := kindAfter[end.Hurt]; smites {
			step.Next.Waiting[k]++
		}
		return step
	}
}

// planAfterDamage is the phase that follows a Smite's damage.
func (s *State) planAfterDamage(rulings game.Rulings) (odds.Process[phase], func(struck) odds.Step[phase]) {
	p, start := s.plan(rulings, nil)
	return p.process(), func(end struck) odds.Step[phase] { return p.afterDamage(start, end) }
}

func suggestCaster(ctx context.Context, s *State, rulings game.Rulings, aim odds.Aim) (advice *odds.Advice, err error) {
	p, start := s.plan(rulings, nil)
	err = p.process().With(ctx, aim, func(solver *odds.Solver[phase]) { advice = solver.Opening(start) })
	return advice, err
}
