package bigfaq

import (
	"context"
	"slices"

	"github.com/perils-referee/perils/internal/engine/odds"
)

// This file projects a game onto a plan for the rest of its Psychic phase.

// mayStillSmite reports whether a psyker has Smite left to try this turn.
func (s *State) mayStillSmite(u *Unit) bool {
	return u.isPsyker() && s.barToCasting(u, Power{ID: smiteID, Charge: baseSmiteCharge}) == nil
}

// plan has every psyker that may still Smite, but for the one who is casting, and all the enemy's Denies in range.
func (s *State) plan(casting *Unit) *plan {
	p := newPlan(s.Active)
	p.Now = moment{Smites: int8(min(s.countedSmites(), maxSmiteCharge-baseSmiteCharge)), Rerolls: s.rerolls()}
	for _, u := range s.Of(s.Active, s.mayStillSmite, func(u *Unit) bool { return u != casting }) {
		if k := p.register(u, s.Rulings); k >= 0 {
			p.Now.Waiting[k]++
		}
	}
	for _, enemy := range s.deniers(s.Active.Other()) {
		p.addDenies(enemy.asDenier(), s.deniesLeft(enemy))
	}
	return p
}

// afterTrying says where each result of a try leaves a plan. The try must have been entered in the turn.
func (s *State) afterTrying(p *plan, u *Unit, power Power, a attempt) func(moment, attempted) odds.Step[moment] {
	if power.ID == smiteID {
		by := kindOf(u, s.Rulings)
		return func(m moment, end attempted) odds.Step[moment] { return p.afterSmite(m, &by, &a, end) }
	}
	p.Report = []int{manifests, psykersLost, smiteWounds}
	// The psyker may go on to Smite, as a different kind if Perils has hurt it.
	var kindAfter [beyondPerils]int
	for hurt := range kindAfter {
		wounded := u.clone()
		wounded.sufferPerils(hurt)
		if kindAfter[hurt] = -1; s.mayStillSmite(wounded) {
			kindAfter[hurt] = p.register(wounded, s.Rulings)
		}
	}
	return func(m moment, end attempted) odds.Step[moment] {
		step := p.afterTry(m, &a, end)
		step.Gain[manifests] = odds.OneIf(end.Manifested)
		if k := kindAfter[end.Hurt]; k >= 0 {
			step.Next.Waiting[k]++
		}
		return step
	}
}

// clone is a psyker that can be hurt without touching this one.
func (u Unit) clone() *Unit {
	u.Psyker, u.Models = new(*u.Psyker), slices.Clone(u.Models)
	for i, m := range u.Models {
		u.Models[i] = new(*m)
	}
	return &u
}

func suggestCaster(ctx context.Context, s *State, aim odds.Aim) (*odds.Advice, error) {
	return s.plan(nil).Suggest(ctx, aim)
}
