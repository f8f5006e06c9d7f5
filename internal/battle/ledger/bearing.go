package ledger

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/words"
)

// Bearing is an effect that reaches a unit, or may.
type Bearing struct {
	effect.Effect
	Rule string
	// Passing marks one from a power or a Stratagem.
	Passing bool
	// Fact is the key of what the players must confirm, if anything. It is Open until they have answered.
	Fact string
	Open bool
	// Times is how many times over it holds.
	Times int
}

// Holds is false of a fact that nobody has confirmed.
func (b Bearing) Holds() bool { return b.Times > 0 }

// given visits a unit's own effects, auras included.
func (s *State[A, U]) given(u *Holder, visit func(rule string, e *effect.Effect, passing bool)) {
	for _, key := range u.RuleKeys {
		r := s.Rules[key]
		for i := range r.Effects {
			if e := &r.Effects[i]; !slices.Contains(u.Overruled, e.Do) || e.Do == effect.Ignore && e.Only != "" {
				visit(r.Name, e, false)
			}
		}
	}
	for _, lasting := range u.Lasting {
		for i := range lasting.Effects {
			visit(lasting.Name, &lasting.Effects[i], true)
		}
	}
}

// On lists what reaches a unit: from its own rules, from powers on it, and from auras.
func (s *State[A, U]) On(u U) Bearings { return s.Against(u, "") }

// Against is On for a unit that would Deny one caster, as a fact about a Deny is about that caster.
func (s *State[A, U]) Against(u U, caster string) (all Bearings) {
	self := u.Self()
	add := func(b Bearing, own bool) {
		spent := b.Once != "" && (slices.Contains(u.Held().Spent, b.Rule) || s.UsedUp[self.ID+"/"+b.Rule] != "")
		// The same aura from several units counts once.
		again := func(other Bearing) bool { return other.Rule == b.Rule && other.Do == b.Do && other.To == b.To }
		if spent || !b.Fits(u.Is, u.Standing()) || !own && slices.ContainsFunc(all, again) {
			return
		}
		if b.Times = 1; b.If != "" || !own {
			b.Fact = words.Slug(b.Rule) + "-" + self.ID
			if b.To == effect.Deny && !b.IsAura() && caster != "" {
				b.Fact += "-" + caster
			}
			times, answered := s.Facts[b.Fact]
			b.Times, b.Open = times, !answered
		}
		all = append(all, b)
	}
	s.given(u.Held(), func(rule string, e *effect.Effect, passing bool) {
		if e.Who != effect.Enemies {
			add(Bearing{Effect: *e, Rule: rule, Passing: passing}, true)
		}
	})
	for _, other := range s.Units {
		who := effect.Enemies
		if other.Self().Side == self.Side {
			who = effect.Friends
		}
		s.given(other.Held(), func(rule string, e *effect.Effect, passing bool) {
			if e.Who == who && other != u && other.Present() {
				add(Bearing{Effect: *e, Rule: rule, Passing: passing}, false)
			}
		})
	}
	return all
}

// Spend uses up a rule that a unit may use only once.
func (s *State[A, U]) Spend(u U, b Bearing) {
	if held := u.Held(); b.Once == effect.Battle {
		held.Spent = append(held.Spent, b.Rule)
	} else if b.Once != "" {
		put(&s.UsedUp, u.Self().ID+"/"+b.Rule, b.Once)
	}
}

// Bearings is all that may bear on one unit.
type Bearings []Bearing

// Where keeps those that pass a test.
func (all Bearings) Where(passes func(Bearing) bool) Bearings { return battle.Where(all, passes) }

// To keeps what bears on one number.
func (all Bearings) To(n effect.Number) Bearings {
	return all.Where(func(b Bearing) bool { return b.To == n })
}

// During keeps what holds always, or on one of some occasions.
func (all Bearings) During(occasions ...effect.Only) Bearings {
	return all.Where(func(b Bearing) bool { return b.Only == "" || slices.Contains(occasions, b.Only) })
}

// Doing keeps what holds, and does one thing.
func (all Bearings) Doing(verb effect.Verb) Bearings {
	return all.Where(func(b Bearing) bool { return b.Do == verb && b.Holds() })
}

// Unanswered keeps what turns on a fact that the players have yet to settle.
func (all Bearings) Unanswered() Bearings { return all.Where(func(b Bearing) bool { return b.Open }) }

// Bonus adds up the modifiers that hold.
func (all Bearings) Bonus() (total int) {
	for _, b := range all.Doing(effect.Modify) {
		total += b.By * b.Times
	}
	return total
}

// Best is the best save, or other need, among one that is given and those that are set.
func (all Bearings) Best(need int) int {
	for _, b := range all.Doing(effect.Set) {
		need = battle.BestSave(need, b.Need)
	}
	return need
}

// Held lists the effects that hold.
func (all Bearings) Held() (effects []effect.Effect) {
	for _, b := range all.Where(Bearing.Holds) {
		effects = append(effects, b.Effect)
	}
	return effects
}

// Rules names the rules, each once.
func (all Bearings) Rules() (names []string) {
	for _, b := range all {
		if !slices.Contains(names, b.Rule) {
			names = append(names, b.Rule)
		}
	}
	return names
}
