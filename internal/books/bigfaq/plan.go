package bigfaq

import (
	"math"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file is the rest of a Psychic phase, for play, odds and advice.

// These bound the kinds of caster and of denier in a plan. The solver's limits come first for any army near them.
const (
	maxKinds   = 32
	maxDeniers = 16
	// maxNamed bounds the psykers whose casts are followed one by one.
	maxNamed = 8
)

// plan is a phase, with all that stays fixed through it.
type plan struct {
	battle.Plan[moment]
	tries []candidate
	kinds []kind
	// labels name one try of each kind.
	labels  []table.Option
	deniers []denier
	// target is a Smite on its way, with all but its damage.
	target blow
	// casts are those that each named psyker began with. The first is the one who is casting at the table, if any is.
	casts [maxNamed]uint8
	// hurting is what each number of wounds from Perils would do to that first psyker.
	hurting [beyondPerils]frailty
}

// frailty is how much nearer to death a psyker is, and how much of its bonus it has lost.
type frailty struct{ wounds, bonus int }

// kind is all that tells one try from another. Psykers who have only a Smite to try are merged by kind, which keeps
// the states few.
type kind struct {
	attempt                   attempt
	smite                     Smite
	brotherhood, raisesCharge bool
	// power is the id of any power but Smite, and wanted marks one that the player must have.
	power  string
	wanted bool
	// named counts from 1 among the psykers whose casts are followed one by one. It is 0 for any other.
	named uint8
	// fading is the part of its bonus that only the psyker's next test gets.
	fading int
	// queued tries are made after the rest, in the order of their kinds.
	queued bool
}

// moment is where a plan has got to.
type moment struct {
	// Striking is damage about to be rolled.
	Striking battle.Amount
	// Waiting counts the tries of each kind that may still be made, and Denies the tries left to each denier.
	Waiting [maxKinds]uint8
	Denies  [maxDeniers]uint8
	// Casts are those left to each named psyker, and Spent has a bit for each that has used its one re-roll.
	Casts [maxNamed]uint8
	Spent uint8
	// Hurt is the wounds that the cast at the table has cost its psyker.
	Hurt uint8
	// Casting is the kind that is about to try, counted from 1.
	Casting int8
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
	powersWorking
	wantedWorking
	worth
)

// What a plan takes a power to be worth, in wounds from Smite. Any power is as good as an average Smite.
const powerWorth, wantedWorth = 2, 10

var measures = []odds.Measure{
	smiteWounds:   {Name: "wounds", Label: "Mortal wounds from Smite"},
	psykersLost:   {Name: "psykers_lost", Label: "Psykers lost to Perils", Risk: true},
	manifests:     {Name: "manifest", Label: "Manifests", YesNo: true},
	powersWorking: {Name: "powers", Label: "Other powers that work"},
	wantedWorking: {Name: "must_have", Label: "Must-have powers that work"},
	worth:         {Name: "worth", Label: "Worth in all"},
}

func newPlan(side table.Side) *plan {
	p := &plan{target: blow{Key: "damage", Side: side, Victim: side.Other(), Room: unlimited}}
	p.Process = odds.Process[moment]{
		Side: side, Measures: measures, Report: []int{smiteWounds, psykersLost}, Step: p.step, Merge: p.merge,
		Always: map[string]int{unlistedDenyKey: 0, denyBonusKey: -leastDenyBonus},
	}
	return p
}

// kindOf projects a psyker's try at a power. A Smite's warp charge is left to the plan.
func (s *State) kindOf(u *Unit, power Power) kind {
	if power.ID != smiteID {
		wanted := slices.Contains(s.Team(u.Side)[0].Wanted, power.ID)
		return kind{attempt: s.attemptBy(u, power), power: power.ID, wanted: wanted}
	}
	k := kind{
		attempt: s.attemptBy(u, Power{ID: smiteID}), smite: u.Psyker.Smite, brotherhood: u.Psyker.Brotherhood != "",
	}
	k.raisesCharge, k.smite.Range, k.smite.AgainstDaemons = raisesCharge(k.brotherhood, s.Rulings), 0, battle.Amount{}
	return k
}

func (k *kind) isSmite() bool { return k.power == "" }

// worth is that of a power other than Smite.
func (k *kind) worth() int {
	if k.wanted {
		return wantedWorth
	}
	return powerWorth
}

// attemptNow is a try as the plan has left its psyker.
func (p *plan) attemptNow(m moment, k *kind) attempt {
	a := k.attempt
	if k.isSmite() {
		a.Charge = smiteCharge(int(m.Smites), k.brotherhood)
	}
	if k.named > 0 && m.Spent>>(k.named-1)&1 == 1 {
		a.Free.Limited = 0
	}
	if k.named > 0 && m.Casts[k.named-1] < p.casts[k.named-1] {
		a.Bonus -= k.fading
	}
	if k.named == 1 {
		a.Wounds, a.Bonus = a.Wounds-p.hurting[m.Hurt].wounds, a.Bonus-p.hurting[m.Hurt].bonus
	}
	return a
}

// register gives the index of a kind, adding it if it is new. Past maxKinds it gives -1.
func (p *plan) register(k kind, label table.Option) int {
	if !slices.Contains(p.kinds, k) && len(p.kinds) < maxKinds {
		p.kinds, p.labels = append(p.kinds, k), append(p.labels, label)
	}
	return slices.Index(p.kinds, k)
}

func (p *plan) addDenies(by denier, tries int) {
	if tries > 0 && !slices.Contains(p.deniers, by) && len(p.deniers) < maxDeniers {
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
		a := p.attemptNow(m, k)
		a.Enemy.deniers = &p.deniers
		for i := range p.deniers {
			a.Enemy.spent |= uint32(odds.OneIf(m.Denies[i] == 0)) << i
		}
		return p.afterTry(p.spending(m, k), k, &a, a.make(t, m))
	}
	return p.chooseCaster(t, m)
}

// merge forgets the enemy's re-roll once it has nothing left to roll, and the tries that can no longer be made.
func (p *plan) merge(m moment) moment {
	if m.Denies == [maxDeniers]uint8{} && p.target.Ignore == 0 {
		m.Rerolls[p.Side.Other().Index()] = false
	}
	if p.casts == [maxNamed]uint8{} || m.Casting > 0 {
		return m
	}
	var tries [maxNamed]uint8
	for i := range p.kinds {
		if k := &p.kinds[i]; k.named > 0 && m.Casts[k.named-1] == 0 {
			m.Waiting[i] = 0
		} else if k.named > 0 {
			tries[k.named-1] += m.Waiting[i]
		}
	}
	for i, left := range tries {
		if left == 0 {
			m.Casts[i], m.Spent = 0, m.Spent&^(1<<i)
		}
	}
	if tries[0] == 0 || p.hurting[m.Hurt] == (frailty{}) {
		m.Hurt = 0
	}
	return m
}

// ready lists the kinds that may be tried next.
func (p *plan) ready(m moment) []int {
	ready := make([]int, 0, len(p.kinds))
	for i := range p.kinds {
		k := &p.kinds[i]
		if m.Waiting[i] > 0 && (k.named == 0 || m.Casts[k.named-1] > 0) && (!k.queued || len(ready) == 0) {
			ready = append(ready, i)
		}
	}
	return ready
}

func (p *plan) chooseCaster(t table.Table, m moment) odds.Step[moment] {
	ready, options := p.ready(m), make([]table.Option, 0, len(p.labels)+1)
	for _, k := range ready {
		options = append(options, p.labels[k])
	}
	question, stop := "Who tries Smite next?", "No more Smites"
	if p.For == worth {
		question, stop = "What is tried next?", "No more powers"
	}
	options = append(options, table.Option{ID: noCaster, Label: stop})
	chosen := t.Choose(table.Choice{Key: casterKey, Side: p.Side, Label: question, Options: options})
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

// spending takes a cast from a try's psyker, and its power from every other. A Smite raises the warp charge instead.
func (p *plan) spending(m moment, by *kind) moment {
	m.Smites = min(m.Smites+int8(odds.OneIf(by.raisesCharge)), maxSmiteCharge-baseSmiteCharge)
	if by.named > 0 {
		m.Casts[by.named-1]--
	}
	for i := 0; !by.isSmite() && i < len(p.kinds); i++ {
		if p.kinds[i].power == by.power {
			m.Waiting[i] = 0
		}
	}
	return m
}

// afterTry spends what a try's dice used up, and counts what came of it.
func (p *plan) afterTry(m moment, by *kind, a *attempt, end attempted) odds.Step[moment] {
	m.Casting, m.Rerolls = 0, end.Rerolls
	if end.Denier > 0 {
		if i := slices.Index(p.deniers, (*a.Enemy.deniers)[end.Denier-1]); i >= 0 {
			m.Denies[i]--
		}
	}
	if n := by.named - 1; by.named > 0 {
		m.Casts[n] *= uint8(odds.OneIf(!end.Slain))
		m.Spent |= uint8(odds.OneIf(end.UsedLimited)) << n
	}
	gain := odds.Tally{psykersLost: odds.OneIf(end.Slain)}
	if end.Manifested && by.isSmite() {
		m.Striking = by.smite.damage(end.Stronger, false)
	} else if end.Manifested {
		gain[powersWorking], gain[wantedWorking], gain[worth] = 1, odds.OneIf(by.wanted), by.worth()
	}
	return odds.Step[moment]{Next: m, Gain: gain}
}

// land rolls the damage that is on its way.
func (b blow) land(t table.Table, m moment) struck {
	b.Damage, b.Rerolls = m.Striking, m.Rerolls
	return strike(t, b)
}

func (p *plan) afterDamage(m moment, end struck) odds.Step[moment] {
	m.Striking, m.Rerolls = battle.Amount{}, end.Rerolls
	return odds.Step[moment]{Next: m, Gain: odds.Tally{smiteWounds: end.Lost, worth: end.Lost}}
}
