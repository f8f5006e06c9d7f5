package bigfaq

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file is a whole phase of Smites as a process, for odds and advice. Other powers deal no wounds that the app knows.

// maxKinds bounds the kinds of psyker in a plan. The solver's limits come first for any army near it.
const maxKinds = 32

// plan is what stays fixed through a phase.
type plan struct {
	side  table.Side
	kinds []kind
	// labels name one psyker of each kind.
	labels            []table.Option
	brotherhoodCounts bool
	// targetIgnores is the roll on which the enemy ignores a wound, or 0.
	targetIgnores int
	// forPower puts the chance of manifesting ahead of wounds, for advice on a power other than Smite.
	forPower bool
}

// kind is all that tells one Smite caster from another. Psykers of one kind are merged, which keeps the states few.
type kind struct {
	attempt     attempt
	brotherhood bool
	smite       Smite
}

// phase is where a plan has got to.
type phase struct {
	// Waiting counts the psykers of each kind who have yet to try Smite.
	Waiting [maxKinds]uint8
	// Casting is the kind that is about to try, counted from 1, and Striking is damage about to be rolled.
	Casting  int8
	Striking Damage
	Smites   int8
	// Denies holds each of the enemy's remaining tries, in order.
	Denies  deniers
	Rerolls rerolls
}

const (
	casterKey = "caster"
	noCaster  = "no-one"
)

var (
	woundsMeasure    = odds.Measure{Name: "wounds", Label: "Mortal wounds from Smite"}
	lostMeasure      = odds.Measure{Name: "psykers_lost", Label: "Psykers lost to Perils", Risk: true}
	manifestsMeasure = odds.Measure{Name: "manifest", Label: "Manifests", YesNo: true}
)

func (p *plan) process() odds.Process[phase] {
	measures := []odds.Measure{woundsMeasure, lostMeasure}
	if p.forPower {
		measures = []odds.Measure{manifestsMeasure, lostMeasure, woundsMeasure}
	}
	return odds.Process[phase]{Measures: measures, Side: p.side, Step: p.step, Always: map[string]int{unlistedDenyKey: 0}}
}

// kindOf registers a psyker's kind, and gives its index. It fails only past maxKinds.
func (p *plan) kindOf(u *Unit) (index int, fits bool) {
	k := kind{attemptBy(u, Power{ID: smiteID}), u.Psyker.Brotherhood != "", u.Psyker.Smite}
	k.smite.Range, k.smite.AgainstDaemons = 0, Damage{}
	if index = slices.Index(p.kinds, k); index < 0 && len(p.kinds) < maxKinds {
		index = len(p.kinds)
		p.kinds, p.labels = append(p.kinds, k), append(p.labels, table.Option{ID: u.ID, Label: u.Name})
	}
	return index, index >= 0
}

func (p *plan) step(t table.Table, s phase) odds.Step[phase] {
	switch {
	case s.Striking != Damage{}:
		b := blow{Key: "damage", Side: p.side, Victim: p.side.Other(), Damage: s.Striking, Ignore: p.targetIgnores, Rerolls: s.Rerolls}
		return p.afterDamage(s, strike(t, b))
	case s.Casting > 0:
		k := &p.kinds[s.Casting-1]
		a := k.attempt
		a.Charge, a.Deniers, a.Rerolls = smiteCharge(int(s.Smites), k.brotherhood), s.Denies.distinct(), s.Rerolls
		s.Casting = 0
		return p.afterTry(p.count(s, k), k.smite, a.Deniers, cast(t, a))
	}
	return p.chooseCaster(t, s)
}

// count adds a try at Smite to those that raise its warp charge.
func (p *plan) count(s phase, k *kind) phase {
	if !k.brotherhood || p.brotherhoodCounts {
		s.Smites = min(s.Smites+1, maxSmiteCharge-baseSmiteCharge)
	}
	return s
}

func (p *plan) chooseCaster(t table.Table, s phase) odds.Step[phase] {
	ready, options := make([]int, 0, maxKinds), make([]table.Option, 0, len(p.labels)+1)
	for i, label := range p.labels {
		if s.Waiting[i] > 0 {
			ready, options = append(ready, i), append(options, label)
		}
	}
	options = append(options, table.Option{ID: noCaster, Label: "No more Smites"})
	chosen := t.Choose(table.Choice{Key: casterKey, Side: p.side, Label: "Who tries Smite next?", Options: options})
	if chosen == len(ready) {
		return odds.Step[phase]{Last: true}
	}
	s.Waiting[ready[chosen]]--
	s.Casting = int8(ready[chosen] + 1)
	return odds.Step[phase]{Next: s}
}

// afterTry moves the phase past a try. For a power other than Smite, smite is zero.
func (p *plan) afterTry(s phase, smite Smite, offered deniers, end attempted) odds.Step[phase] {
	s.Rerolls = end.Rerolls
	if end.Denier > 0 {
		s.Denies = s.Denies.without(offered[end.Denier-1])
	}
	if s.Denies == "" && p.targetIgnores == 0 {
		// The enemy has nothing left to roll, so states that differ only in its re-roll are one.
		s.Rerolls[p.side.Other().Index()] = false
	}
	if end.Manifested {
		s.Striking = smite.damage(end.Stronger, false)
	}
	return odds.Step[phase]{Next: s, Gain: odds.Tally{1: odds.OneIf(end.Slain)}}
}

func (p *plan) afterDamage(s phase, end struck) odds.Step[phase] {
	s.Striking, s.Rerolls = Damage{}, end.Rerolls
	if p.forPower {
		return odds.Step[phase]{Next: s, Gain: odds.Tally{2: end.Lost}}
	}
	return odds.Step[phase]{Next: s, Gain: odds.Tally{end.Lost}}
}

func (d deniers) sorted() deniers {
	bonuses := []byte(d)
	slices.Sort(bonuses)
	return deniers(bonuses)
}

// distinct drops the repeats from a sorted list: tries with the same bonus are one choice.
func (d deniers) distinct() deniers {
	if len(d) == 0 || d[0] == d[len(d)-1] {
		return d[:min(1, len(d))]
	}
	return deniers(slices.Compact([]byte(d)))
}

func (d deniers) without(bonus byte) deniers {
	i := strings.IndexByte(string(d), bonus)
	return d[:i] + d[i+1:]
}
