package psykers

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/words"
)

// This file says what a plan counts.

// yields measures what a power does: first its wounds, or whatever else its value stands for.
func (s *spell) yields() []measure {
	count := func(name, label string, of func(event) int) measure {
		return measure{odds.Measure{Name: name, Label: label}, of}
	}
	all := []measure{count("value", words.Capital(valueName[s.resolve]), func(e event) int { return e.value })}
	if s.wounds() {
		all[0] = count("wounds", "Wounds", func(e event) int { return e.wounds })
	}
	// What the value already counts is not counted again.
	further := s.does
	if s.resolve != codex.Shown && !s.wounds() {
		further = further[1:]
	}
	if slices.ContainsFunc(further, func(e effect.Effect) bool { return e.Do == effect.Heal }) {
		all = append(all, count("healed", "Wounds healed", func(e event) int { return e.healed }))
	}
	if slices.ContainsFunc(further, func(e effect.Effect) bool { return draining(e) && codex.OnTarget(e) }) {
		all = append(all, count("drained", "Leadership drained", func(e event) int { return e.drained }))
	}
	if s.has(func(e effect.Effect) bool { return e.Wounds() && !codex.OnTarget(e) }) {
		all = append(all, count("suffered", "Wounds that it costs the psyker", func(e event) int { return e.suffered }))
	}
	if s.test == codex.Negates {
		all = append(all, count("resisted", "Grit tests passed", func(e event) int { return odds.OneIf(e.negated) }))
	}
	return all
}

func (s *spell) wounds() bool {
	return s.has(func(e effect.Effect) bool { return e.Wounds() && codex.OnTarget(e) })
}

func whether(name, label string, happened func(event) bool) measure {
	return measure{
		odds.Measure{Name: name, Label: label, YesNo: true},
		func(e event) int { return odds.OneIf(e.first && happened(e)) },
	}
}

var (
	takesEffect = whether("takes_effect", "Takes effect", func(e event) bool { return e.takesEffect })
	boosts      = measure{
		odds.Measure{Name: "leadership", Label: "Spent on boosts", Risk: true}, func(e event) int { return e.spent },
	}
	denials = measure{
		odds.Measure{Name: "denies", Label: "Spent on Denies"}, func(e event) int { return odds.OneIf(e.denier > 0) },
	}
)
