package datasheet

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/battlescribe"
)

// Lacks reports whether an army surely has none of an entry or a category, by its id. Catalogues hide some rules and
// options from an army that lacks something, such as a Ynnari leader. Other reasons to hide one are not followed.
type Lacks func(id string) bool

// Shown is a copy of a resolved option without its hidden profiles and rules.
func (l Lacks) Shown(option *battlescribe.Entry) *battlescribe.Entry {
	shown := *option
	shown.Profiles = slices.DeleteFunc(slices.Clone(shown.Profiles), func(p battlescribe.Profile) bool {
		return p.Hidden || l.hides(p.Modifiers)
	})
	shown.Rules = slices.DeleteFunc(slices.Clone(shown.Rules), func(r battlescribe.Rule) bool {
		return r.Hidden || l.hides(r.Modifiers)
	})
	return &shown
}

// Withholds reports whether an option is hidden.
func (l Lacks) Withholds(option *battlescribe.Entry) bool {
	return option.Hidden || l.hides(option.Modifiers)
}

func (l Lacks) hides(modifiers []battlescribe.Modifier) bool {
	return slices.ContainsFunc(modifiers, func(m battlescribe.Modifier) bool {
		return m.Field == "hidden" && m.Value == "true" && l.holds(m.Conditions)
	})
}

func (l Lacks) holds(group battlescribe.ConditionGroup) bool {
	var parts []bool
	for _, c := range group.Conditions {
		none := c.Type == "equalTo" && c.Value == 0 || c.Type == "lessThan" && c.Value == 1
		parts = append(parts, none && (c.Scope == "force" || c.Scope == "roster") && l(c.ChildID))
	}
	for _, inner := range group.Groups {
		parts = append(parts, l.holds(inner))
	}
	if group.Any {
		return slices.Contains(parts, true)
	}
	return !slices.Contains(parts, false)
}

// IsCompulsory reports whether an option has a plain minimum.
func IsCompulsory(option *battlescribe.Entry) bool {
	return slices.ContainsFunc(option.Constraints, func(c battlescribe.Constraint) bool {
		return c.Type == "min" && c.Field == "selections" && cmp.Or(c.Scope, "parent") == "parent" && c.Value >= 1
	})
}
