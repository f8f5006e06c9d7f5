package bigfaq

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file cuts a phase that has too many orders to search down to one that a player can wait for.

// mostTries is how many tries a plan may weigh, counting each again for every state in which it can be made.
const mostTries = 9000

// shortlist gives all the tries if every order of them can be searched. Otherwise it gives each cast to the try that
// promises most, searches the orders of as many of the best as it can, and queues the rest after them.
func (p *plan) shortlist(all []candidate, casts func(*Unit) int) []candidate {
	if p.fits(all, casts) {
		return all
	}
	p.Measures = slices.Clone(p.Measures)
	p.Measures[worth].Label += ", with lesser powers in a set order"
	picked := p.allot(all, casts)
	searched := len(picked)
	for ; searched > 1 && !p.fits(picked[:searched], casts); searched-- {
		picked[searched-1].queued = true
	}
	// Another psyker may yet be the better one for a power that the player must have.
	for _, c := range all {
		rival := func(other candidate) bool { return other.power == c.power && other.by != c.by }
		busy := func(other candidate) bool { return other.by == c.by }
		with := append(slices.Clone(picked[:searched]), c)
		if best := picked[:searched]; c.wanted && !slices.Contains(picked, c) &&
			slices.ContainsFunc(best, rival) && slices.ContainsFunc(best, busy) && p.fits(with, casts) {
			picked, searched = append(with, picked[searched:]...), searched+1
		}
	}
	return picked
}

// allot fills every psyker's casts, with the most promising try first.
func (p *plan) allot(all []candidate, casts func(*Unit) int) (picked []candidate) {
	m, used, chances := moment{Smites: p.Now.Smites}, map[*Unit]int{}, map[table.Roll]float64{}
	promise := func(c candidate) float64 {
		test := p.attemptNow(m, &c.kind).test()
		if _, known := chances[test]; !known {
			chances[test] = test.Chance()
		}
		if c.isSmite() {
			return chances[test] * c.smite.Damage.Mean()
		}
		return chances[test] * float64(c.worth())
	}
	for len(all) > 0 {
		best := slices.MaxFunc(all, func(a, b candidate) int { return cmp.Compare(promise(a), promise(b)) })
		picked, m = append(picked, best), p.spending(m, &best.kind)
		used[best.by]++
		all = battle.Where(all, func(c candidate) bool {
			return c != best && used[c.by] < casts(c.by) && (c.isSmite() || c.power != best.power)
		})
	}
	return picked
}

// fits estimates whether every order of some tries can be searched.
func (p *plan) fits(tries []candidate, casts func(*Unit) int) bool {
	states, kinds, named := 1.0, 0, 1
	var lone []candidate
	for _, own := range battle.Alike(tries, func(c candidate) *Unit { return c.by }) {
		if len(own) == 1 {
			lone = append(lone, own[0])
			continue
		}
		// A psyker that may still cast is known by the tries that it has made, and by its one re-roll.
		going, ways := 0, 1
		for made := range min(casts(own[0].by), len(own)) {
			going, ways = going+ways, ways*(len(own)-made)/(made+1)
		}
		states *= float64(going*(1+odds.OneIf(own[0].attempt.Free.Limited != 0)) + 1)
		kinds, named = kinds+len(own), named+1
	}
	for _, like := range battle.Alike(lone, func(c candidate) kind { return c.kind }) {
		states, kinds = states*float64(len(like)+1), kinds+1
	}
	for _, left := range p.Now.Denies {
		states *= float64(1 + min(int(left), len(tries)/2))
	}
	for _, has := range p.Now.Rerolls {
		states *= float64(1 + odds.OneIf(has))
	}
	return named <= maxNamed && states*float64(kinds)/2*float64(max(1, len(p.deniers))) <= mostTries
}
