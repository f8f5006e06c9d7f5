package bigfaq

import (
	"math"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file is the rest of a Psychic phase, for play, odds and advice. Only Smite deals wounds that the app knows.

// These bound the kinds of caster and of denier in a plan. The solver's limits come first for any army near them.
const (
	maxKinds   = 32
	maxDeniers = 16
)

// plan is a phase, with all that stays fixed through it.
type plan struct {
	battle.Plan[moment]
	kinds []kind
	// labels name one psyker of each kind.
	labels  []table.Option
	deniers []denier
	// target is a Smite on its way, with all but its damage.
	target blow
}

// kind is all that tells one Smite caster from another. Psykers of one kind are merged, which keeps the states few.
type kind struct {
	attempt                   attempt
	smite                     Smite
	brotherhood, raisesCharge bool
}

// moment is where a plan has got to.
type moment struct {
	// Waiting counts the psykers of each kind who have yet to try Smite, and Denies the tries left to each denier.
	Waiting [maxKinds]uint8
	Denies  [maxDeniers]uint8
	// Striking is damage about to be rolled, and Casting is the kind that is about to try, counted from 1.
	Striking battle.Amount
	Casting  int8
	// Smites are those that have raised the warp charge.
	Smites  int8
	Rerolls rerolls
}

const (
	casterKey = "caster"
	noCaster  = "no-one"
)

// The measures of a plan.
const (
	smiteWounds = iota
	psykersLost
	manifests
)

var measures = []odds.Measure{
	smiteWounds: {Name: "wounds", Label: "Mortal wounds from Smite"},
	psykersLost: {Name: "psykers_lost", Label: "Psykers lost to Perils", Risk: true},
	manifests:   {Name: "manifest", Label: "Manifests", YesNo: true},
}

func newPlan(side table.Side) *plan {
	p := &plan{target: blow{Key: "damage", Side: side, Victim: side.Other(), Room: unlimited}}
	p.Process = odds.Process[moment]{
		Side: side, Measures: measures, Report: []int{smiteWounds, psykersLost}, Step: p.step, Merge: p.merge,
		Always: map[string]int{unlistedDenyKey: 0},
	}
	return p
}

func kindOf(u *Unit, rulings game.Rulings) kind {
	brotherhood := u.Psyker.Brotherhood != ""
	k := kind{attemptBy(u, Power{ID: smiteID}), u.Psyker.Smite, brotherhood, raisesCharge(brotherhood, rulings)}
	k.smite.Range, k.smite.AgainstDaemons = 0, battle.Amount{}
	return k
}

// register gives the index of a psyker's kind, adding it if it is new. Past maxKinds it gives -1.
func (p *plan) register(u *Unit, rulings game.Rulings) int {
	k := kindOf(u, rulings)
	if !slices.Contains(p.kinds, k) && len(p.kinds) < maxKinds {
		p.kinds, p.labels = append(p.kinds, k), append(p.labels, table.Option{ID: u.ID, Label: u.Name})
	}
	return slices.Index(p.kinds, k)
}

func (p *plan) addDenies(by denier, tries int) {
	if !slices.Contains(p.deniers, by) && len(p.deniers) < maxDeniers {
		p.deniers = append(p.deniers, by)
	}
	if i := slices.Index(p.deniers, by); i >= 0 {
		p.Now.Denies[i] = uint8(min(int(p.Now.Denies[i])+tries, math.MaxUint8))
	}
}

func (p *plan) step(t table.Table, m moment) odds.Step[moment] {
	switch {
	case !m.Striking.IsZero():
		return p.afterDamage(m, p.target.land(t, m))
	case m.Casting > 0:
		k := &p.kinds[m.Casting-1]
		a := k.attempt
		a.Charge, a.Enemy.deniers = smiteCharge(int(m.Smites), k.brotherhood), &p.deniers
		for i := range p.deniers {
			a.Enemy.spent |= uint32(odds.OneIf(m.Denies[i] == 0)) << i
		}
		return p.afterSmite(m, k, &a, a.make(t, m))
	}
	return p.chooseCaster(t, m)
}

// merge forgets the enemy's re-roll once it has nothing left to roll.
func (p *plan) merge(m moment) moment {
	if m.Denies == [maxDeniers]uint8{} && p.target.Ignore == 0 {
		m.Rerolls[p.Side.Other().Index()] = false
	}
	return m
}

func (p *plan) chooseCaster(t table.Table, m moment) odds.Step[moment] {
	ready, options := make([]int, 0, maxKinds), make([]table.Option, 0, len(p.labels)+1)
	for i, label := range p.labels {
		if m.Waiting[i] > 0 {
			ready, options = append(ready, i), append(options, label)
		}
	}
	options = append(options, table.Option{ID: noCaster, Label: "No more Smites"})
	chosen := t.Choose(table.Choice{Key: casterKey, Side: p.Side, Label: "Who tries Smite next?", Options: options})
	if chosen == len(ready) {
		return odds.Step[moment]{Next: m, Last: true}
	}
	m.Waiting[ready[chosen]]--
	m.Casting = int8(ready[chosen] + 1)
	return odds.Step[moment]{Next: m}
}

// make is the try, with whatever re-rolls are left.
func (a attempt) make(t table.Table, m moment) attempted {
	a.Rerolls = m.Rerolls
	return cast(t, a)
}

// afterTry spends what a try at any power used up.
func (p *plan) afterTry(m moment, a *attempt, end attempted) odds.Step[moment] {
	m.Casting, m.Rerolls = 0, end.Rerolls
	if end.Denier > 0 {
		if i := slices.Index(p.deniers, (*a.Enemy.deniers)[end.Denier-1]); i >= 0 {
			m.Denies[i]--
		}
	}
	return odds.Step[moment]{Next: m, Gain: odds.Tally{psykersLost: odds.OneIf(end.Slain)}}
}

func (p *plan) afterSmite(m moment, by *kind, a *attempt, end attempted) odds.Step[moment] {
	if m = m.counting(by); end.Manifested {
		m.Striking = by.smite.damage(end.Stronger, false)
	}
	return p.afterTry(m, a, end)
}

// counting adds a try at Smite to those that raise its warp charge.
func (m moment) counting(by *kind) moment {
	m.Smites = min(m.Smites+int8(odds.OneIf(by.raisesCharge)), maxSmiteCharge-baseSmiteCharge)
	return m
}

// land rolls the damage that is on its way.
func (b blow) land(t table.Table, m moment) struck {
	b.Damage, b.Rerolls = m.Striking, m.Rerolls
	return strike(t, b)
}

func (p *plan) afterDamage(m moment, end struck) odds.Step[moment] {
	m.Striking, m.Rerolls = battle.Amount{}, end.Rerolls
	return odds.Step[moment]{Next: m, Gain: odds.Tally{smiteWounds: end.Lost}}
}
