package bigfaq

import (
	"context"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file projects a game onto a plan for the rest of its Psychic phase.

// worthTrying lists what a plan weighs of the powers that a psyker may still try: Smite, and those that are wanted.
func (s *State) worthTrying(u *Unit) []Power {
	if !u.isPsyker() {
		return nil
	}
	return battle.Where(s.powers(u), func(power Power) bool {
		return (power.ID == smiteID || slices.Contains(s.Army(u.Side).Wanted, power.ID)) &&
			s.barToCasting(u, power) == nil
	})
}

// plan has every try that is worth weighing, but for those of the psyker who is casting, and all the enemy's Denies.
func (s *State) plan(casting *Unit) *plan {
	p := newPlan(s.Active)
	p.Now = moment{Smites: int8(min(s.countedSmites(), maxSmiteCharge-baseSmiteCharge)), Rerolls: s.rerolls()}
	for _, u := range s.Of(s.Active) {
		powers := s.worthTrying(u)
		if slices.ContainsFunc(powers, func(power Power) bool { return power.ID != smiteID }) {
			p.Report = []int{worth, wantedPowers, smiteWounds, psykersLost}
			p.name(u, s.castsLeft(u))
		}
		if u != casting {
			for _, k := range s.enter(p, u, powers) {
				p.Now.Waiting[k]++
			}
		}
	}
	for _, enemy := range s.deniers(s.Active.Other()) {
		// A re-roll that it has only once is reckoned with its first Deny.
		first := s.asDenier(enemy, casting)
		later := first
		later.free.Limited = 0
		p.addDenies(first, 1)
		p.addDenies(later, s.deniesLeft(enemy)-1)
	}
	return p
}

// name has the plan follow one psyker's casts.
func (p *plan) name(u *Unit, casts int) {
	if n := len(p.named); n < maxNamed && !slices.Contains(p.named, u.ID) {
		p.named, p.casts[n], p.Now.Casts[n] = append(p.named, u.ID), uint8(casts), uint8(casts)
	}
}

// enter registers a psyker's tries at some powers, and gives their kinds.
func (s *State) enter(p *plan, u *Unit, powers []Power) (kinds []int) {
	named := uint8(slices.Index(p.named, u.ID) + 1)
	for _, power := range powers {
		k, label := s.kindOf(u, power), table.Option{ID: u.ID, Label: u.Name}
		if k.named = named; named > 0 {
			label = table.Option{ID: u.ID + "-" + power.ID, Label: u.Name + ": " + power.Name}
			k.fading = bearings(battle.Where(s.onTest(u, power.ID == smiteID), bearing.fades)).bonus()
		}
		if named > 0 || power.ID == smiteID {
			kinds = append(kinds, p.register(k, label))
		}
	}
	return battle.Where(kinds, func(k int) bool { return k >= 0 })
}

func (b bearing) fades() bool { return b.Only == effect.FirstTest || b.Once != "" }

// afterTrying says where each result of a try leaves a plan. The try must have been entered in the turn.
func (s *State) afterTrying(p *plan, u *Unit, power Power, a attempt) func(moment, attempted) odds.Step[moment] {
	by := s.kindOf(u, power)
	if a.Free.Limited != 0 && s.worthTrying(u) != nil {
		p.name(u, s.castsLeft(u)+1)
	}
	by.named = uint8(slices.Index(p.named, u.ID) + 1)
	if power.ID != smiteID && p.Report[0] != worth {
		p.Report = []int{manifests, psykersLost, smiteWounds}
	}
	// The psyker may go on, as a different kind if Perils has hurt it.
	var kindsAfter [beyondPerils][]int
	for hurt := range kindsAfter {
		wounded := u.clone()
		wounded.sufferPerils(hurt)
		kindsAfter[hurt] = s.withUnit(wounded).enter(p, wounded, s.worthTrying(wounded))
	}
	return func(m moment, end attempted) odds.Step[moment] {
		step := p.afterTry(m, &by, &a, end)
		step.Gain[manifests] = odds.OneIf(end.Manifested)
		for _, k := range kindsAfter[end.Hurt] {
			step.Next.Waiting[k]++
		}
		return step
	}
}

// withUnit is the battle with a unit in the place of the one that it is a clone of.
func (s State) withUnit(u *Unit) *State {
	s.Units = slices.Clone(s.Units)
	s.Units[slices.Index(s.Units, s.Unit(u.ID))] = u
	return &s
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
