// Package ledger is effects in play: which rules each unit has, what lasts on it, what the players have confirmed or
// taught, and so what bears on a roll. Package effect is the vocabulary.
package ledger

import (
	"maps"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// State is a battle whose units have rules. Its JSON keys are a stored format.
type State[A battle.Sided, U Bearer] struct {
	battle.State[A, U]
	// Rules are those that any unit has, by the keys in its Holder.
	Rules map[string]Rule `json:"rules,omitempty"`
	// Taught is what the players have taught, in this game or an earlier one.
	Taught map[string]effect.Rule `json:"taught,omitempty"`
	// Facts are what they have confirmed in this phase.
	Facts map[string]int `json:"facts,omitempty"`
	// UsedUp are the rules that may not be used again in this phase or turn, as "unit/rule".
	UsedUp map[string]effect.Period `json:"used_up,omitempty"`
}

// Over makes a battle one whose units have rules.
func Over[A battle.Sided, U Bearer](opened battle.State[A, U]) State[A, U] {
	return State[A, U]{State: opened}
}

// Bearer is a pointer to a unit that embeds a Holder.
type Bearer interface {
	battle.Member
	Held() *Holder
	// Present is false of a unit that is destroyed or off the table.
	Present() bool
	Is(keyword string) bool
	Standing() int
	WoundsLost() int
}

// Holder is what one unit has.
type Holder struct {
	RuleKeys []string  `json:"rule_keys,omitempty"`
	Lasting  []Lasting `json:"lasting,omitempty"`
	// Spent are its rules that are used up for the battle. Overruled is what its rules no longer do, by a correction.
	Spent     []string      `json:"spent,omitempty"`
	Overruled []effect.Verb `json:"overruled,omitempty"`
}

// Held implements Bearer.
func (h *Holder) Held() *Holder { return h }

// Overrule stops the unit's own rules from doing something, as the players have given its number by hand.
func (h *Holder) Overrule(verb effect.Verb) {
	if h.RuleKeys != nil && !slices.Contains(h.Overruled, verb) {
		h.Overruled = append(h.Overruled, verb)
	}
}

// Rule is a unit's named rule.
type Rule struct {
	effect.Rule
	// Settled is set if the unit's own numbers hold all that it says.
	Settled bool `json:"settled,omitempty"`
}

// Use says whether it is applied, asked or a reminder.
func (r Rule) Use() effect.Use {
	if r.Settled && !r.Taught {
		return effect.Applied
	}
	return r.Rule.Use()
}

// Enter gives a unit a rule. Units share one that they have alike.
func (s *State[A, U]) Enter(u U, r Rule) {
	key := words.UniqueSlug(r.Name, func(key string) bool {
		known, taken := s.Rules[key]
		return taken && (known.Text != r.Text || known.Use() != r.Use())
	})
	if put(&s.Rules, key, r); !slices.Contains(u.Held().RuleKeys, key) {
		u.Held().RuleKeys = append(u.Held().RuleKeys, key)
	}
}

// RulesOf lists a unit's rules.
func (s *State[A, U]) RulesOf(u U) (rules []Rule) {
	for _, key := range u.Held().RuleKeys {
		rules = append(rules, s.Rules[key])
	}
	return rules
}

// Lapse forgets the facts and uses of a phase or a turn that play has moved on from, and ends what has run out.
func (s *State[A, U]) Lapse(t table.Table, clause string, from battle.Turn) {
	if s.Active != from.Active {
		s.Refresh()
	} else if s.Phase != from.Phase {
		s.Facts = nil
		maps.DeleteFunc(s.UsedUp, func(_ string, once effect.Period) bool { return once == effect.Phase })
	}
	s.expire(t, clause)
}

// Refresh takes back all that was confirmed or used up in this turn.
func (s *State[A, U]) Refresh() { s.Facts, s.UsedUp = nil, nil }

func put[V any](into *map[string]V, key string, value V) {
	if *into == nil {
		*into = map[string]V{}
	}
	(*into)[key] = value
}
