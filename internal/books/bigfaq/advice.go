package bigfaq

import (
	"cmp"
	"context"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file projects a game onto a plan for the rest of its Psychic phase.

// candidate is a try that a psyker may still make.
type candidate struct {
	kind
	by   *Unit
	name string
}

// candidates lists the tries that are left to the side in play, at the powers that are weighed.
func (s *State) candidates(weighed func(Power) bool) (all []candidate) {
	for _, u := range s.Of(s.Active, (*Unit).isPsyker) {
		for _, power := range s.powers(u) {
			if weighed(power) && s.barToCasting(u, power) == nil {
				k := s.kindOf(u, power)
				k.fading = s.onTest(u, k.isSmite()).Where(fades).Bonus()
				all = append(all, candidate{k, u, power.Name})
			}
		}
	}
	return all
}

func anyPower(Power) bool        { return true }
func smiteOnly(power Power) bool { return power.ID == smiteID }

func fades(b ledger.Bearing) bool { return b.Only == effect.FirstTest || b.Once != "" }

// plan has every try that is left, and all the enemy's Denies. A psyker who is casting has had that try entered.
func (s *State) plan(casting *Unit) *plan { return s.fill(s.opposed(casting), casting, anyPower) }

// opposed is a plan with no tries yet.
func (s *State) opposed(casting *Unit) *plan {
	p := newPlan(s.Active)
	p.Now = moment{Smites: int8(min(s.countedSmites(), maxSmiteCharge-baseSmiteCharge)), Rerolls: s.rerolls()}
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

// fill enters the tries in a plan that has its Denies and re-rolls, which decide how many it can put in order.
func (s *State) fill(p *plan, casting *Unit, weighed func(Power) bool) *plan {
	all := s.candidates(weighed)
	if slices.ContainsFunc(all, func(c candidate) bool { return !c.isSmite() }) {
		p.Report, p.For = []int{smiteWounds, psykersLost, powersWorking, worth}, worth
		all = p.shortlist(all, s.castsLeft)
	}
	if slices.ContainsFunc(all, func(c candidate) bool { return c.wanted }) {
		p.Report[2] = wantedWorking
	}
	named := []*Unit{casting}
	for _, c := range all {
		own := battle.Where(all, func(other candidate) bool { return other.by == c.by })
		if !c.queued && len(own) > 1 && !slices.Contains(named, c.by) {
			named = append(named, c.by)
		}
		if n := slices.Index(named, c.by); n >= 0 && !c.queued {
			queued := battle.Where(own, func(other candidate) bool { return other.queued })
			c.named, p.casts[n] = uint8(n+1), uint8(s.castsLeft(c.by)-len(queued))
		} else {
			c.fading = 0
		}
		if k := p.register(c.kind, p.label(c)); k >= 0 {
			p.Now.Waiting[k]++
			p.tries = append(p.tries, c)
		}
	}
	if p.Now.Casts = p.casts; casting != nil {
		p.hurting = casting.hurting()
	}
	return p
}

func (p *plan) label(c candidate) table.Option {
	if p.For != worth {
		return table.Option{ID: c.by.ID, Label: c.by.Name}
	}
	return table.Option{ID: c.by.ID + "-" + cmp.Or(c.power, smiteID), Label: c.by.Name + ": " + c.name}
}

func (u *Unit) hurting() (by [beyondPerils]frailty) {
	for wounds := range by {
		hurt := u.clone()
		hurt.sufferPerils(wounds)
		by[wounds] = frailty{
			min(beyondPerils, u.perilsWounds()) - min(beyondPerils, hurt.perilsWounds()),
			u.degradingBonus() - hurt.degradingBonus(),
		}
	}
	return by
}

// clone is a psyker that can be hurt without touching this one.
func (u Unit) clone() *Unit {
	u.Psyker, u.Models = new(*u.Psyker), slices.Clone(u.Models)
	for i, m := range u.Models {
		u.Models[i] = new(*m)
	}
	return &u
}

// afterTrying says where each result of the try at the table leaves a plan.
func (p *plan) afterTrying(by kind, a attempt) func(moment, attempted) odds.Step[moment] {
	if by.named = 1; !by.isSmite() {
		p.Report, p.For = []int{manifests, psykersLost, smiteWounds, worth}, worth
	}
	return func(m moment, end attempted) odds.Step[moment] {
		step := p.afterTry(m, &by, &a, end)
		step.Next.Hurt, step.Gain[manifests] = uint8(end.Hurt), odds.OneIf(end.Manifested)
		return step
	}
}

func suggestCaster(ctx context.Context, s *State, aim odds.Aim) (*odds.Advice, error) {
	if s.pastPsychic() {
		return nil, nil
	}
	weighed := anyPower
	if aim.Goal == odds.Reach {
		weighed = smiteOnly
	}
	return s.fill(s.opposed(nil), nil, weighed).Suggest(ctx, aim)
}
