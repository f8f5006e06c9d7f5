package bigfaq

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/words"
)

// This file gathers the effects that bear on a unit: from its own rules, from powers on it, and from auras.

// Rule is a unit's named rule.
type Rule struct {
	effect.Rule
	// Settled is set if the psyker's own numbers hold all that it says.
	Settled bool `json:"settled,omitempty"`
}

// Use says whether it is applied, asked or a reminder.
func (r Rule) Use() effect.Use {
	if r.Settled && !r.Taught {
		return effect.Applied
	}
	return r.Rule.Use()
}

// bearing is an effect that reaches a unit, or may.
type bearing struct {
	effect.Effect
	rule string
	// from has the rule, or has the power on it.
	from *Unit
	// fact is the key of what the players must confirm, if anything. It is open until they have answered.
	fact string
	open bool
	// times is how many times over it holds.
	times int
}

// bearings is all that may bear on one unit.
type bearings []bearing

// given lists a unit's own effects, auras included.
func (s *State) given(u *Unit, visit func(rule string, e *effect.Effect)) {
	for _, key := range u.Rules {
		r := s.Rules[key]
		for i := range r.Effects {
			if e := &r.Effects[i]; !slices.Contains(u.Overruled, e.Do) || e.Do == effect.Ignore && e.Only != "" {
				visit(r.Name, e)
			}
		}
	}
	for _, lasting := range u.Lasting {
		for i := range lasting.Effects {
			visit(lasting.Name, &lasting.Effects[i])
		}
	}
}

// bearingOn lists what reaches a unit. A fact about a Deny is about one caster, who may be nil.
func (s *State) bearingOn(u, caster *Unit) (all bearings) {
	add := func(b bearing) {
		spent := b.Once != "" && (slices.Contains(u.Spent, b.rule) || slices.Contains(s.Used.Spent, u.ID+"/"+b.rule))
		// The same aura from several units counts once.
		again := func(other bearing) bool { return other.rule == b.rule && other.Do == b.Do && other.To == b.To }
		if spent || !b.Fits(u.Keywords.Has, u.standing()) || b.from != u && slices.ContainsFunc(all, again) {
			return
		}
		if b.times = 1; b.If != "" || b.from != u {
			b.fact = words.Slug(b.rule) + "-" + u.ID
			if b.To == effect.Deny && !b.IsAura() && caster != nil {
				b.fact += "-" + caster.ID
			}
			times, answered := s.Used.Facts[b.fact]
			b.times, b.open = times, !answered
		}
		all = append(all, b)
	}
	s.given(u, func(rule string, e *effect.Effect) {
		if e.Who != effect.Enemies {
			add(bearing{Effect: *e, rule: rule, from: u})
		}
	})
	for _, other := range s.Units {
		who := effect.Enemies
		if other.Side == u.Side {
			who = effect.Friends
		}
		s.given(other, func(rule string, e *effect.Effect) {
			if e.Who == who && other != u && other.present() {
				add(bearing{Effect: *e, rule: rule, from: other})
			}
		})
	}
	return all
}

// on keeps what bears on one number.
func (all bearings) on(n effect.Number) bearings {
	return battle.Where(all, func(b bearing) bool { return b.To == n })
}

// doing keeps what holds, and does one thing.
func (all bearings) doing(verb effect.Verb) bearings {
	return battle.Where(all, func(b bearing) bool { return b.Do == verb && b.times > 0 })
}

// bonus adds up the modifiers that hold.
func (all bearings) bonus() (total int) {
	for _, b := range all.doing(effect.Modify) {
		total += b.By * b.times
	}
	return total
}

// held lists the effects that hold.
func (all bearings) held() (effects []effect.Effect) {
	for _, b := range all {
		if b.times > 0 {
			effects = append(effects, b.Effect)
		}
	}
	return effects
}

// rules names the rules, each once.
func (all bearings) rules() (names []string) {
	for _, b := range all {
		if !slices.Contains(names, b.rule) {
			names = append(names, b.rule)
		}
	}
	return names
}

// onTest keeps what bears on a psyker's next test, for Smite or for another power.
func (s *State) onTest(u *Unit, smite bool) bearings {
	first := !slices.ContainsFunc(s.Used.Tries, func(try Try) bool { return try.Unit == u.ID })
	return battle.Where(s.bearingOn(u, nil), func(b bearing) bool {
		return (b.To == effect.Cast || b.Do == effect.Imperil) &&
			(b.Only != effect.Smite || smite) && (b.Only != effect.FirstTest || first)
	})
}

// spend uses up a rule that a unit may use only once.
func (s *State) spend(u *Unit, b bearing) {
	if b.Once == effect.Battle {
		u.Spent = append(u.Spent, b.rule)
	} else if b.Once != "" {
		s.Used.Spent = append(s.Used.Spent, u.ID+"/"+b.rule)
	}
}

// stat is a characteristic as it now stands, or 0 if the list does not give it.
func (s *State) stat(u *Unit, n effect.Number) int {
	if u.Profile[n] == 0 && n != effect.Invulnerable {
		return 0
	}
	return n.Changed(u.Profile[n], s.bearingOn(u, nil).held())
}

func (s *State) immune(u *Unit) bool { return s.bearingOn(u, nil).doing(effect.Immune) != nil }

// harms are the kinds of wound, each of which is also of the kinds before it.
var harms = []effect.Only{anyWound, effect.Mortal, effect.Psychic, effect.Perils}

const anyWound effect.Only = ""

// ignores lists the unit's ways to ignore a lost wound.
func (s *State) ignores(u *Unit) []Ignore {
	all := slices.Clone(u.Ignore)
	for _, b := range s.bearingOn(u, nil).doing(effect.Ignore) {
		all = append(all, Ignore{b.rule, b.Need, b.Only})
	}
	return all
}

// bestIgnore is the one ability that is used against a kind of wound, and how many there were to choose from.
func bestIgnore(abilities []Ignore, harm effect.Only) (best Ignore, among int) {
	for _, ability := range abilities {
		if kind := slices.Index(harms, ability.Only); kind >= 0 && kind <= slices.Index(harms, harm) {
			if among++; among == 1 || ability.Roll < best.Roll {
				best = ability
			}
		}
	}
	return best, among
}
