package ledger

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/datasheet"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/words"
)

// This file words a unit's rules, each by its use.

var useTitles = map[effect.Use]string{effect.Applied: "Applied", effect.Asked: "Asked", effect.Reminder: "Reminder"}

func linesByUse(rules []Rule) (lines []string) {
	for _, use := range []effect.Use{effect.Applied, effect.Asked, effect.Reminder} {
		var names []string
		for _, r := range battle.Where(rules, func(r Rule) bool { return r.Use() == use }) {
			names = append(names, r.Name)
		}
		if names != nil {
			lines = append(lines, useTitles[use]+": "+strings.Join(names, ", ")+".")
		}
	}
	return lines
}

// Listed gives every rule of a unit, with its use and what it is taken to do.
func (s *State[A, U]) Listed(u U) (rules []board.Rule) {
	for _, r := range s.RulesOf(u) {
		rules = append(rules, board.Rule{Name: r.Name, Use: string(r.Use()), Does: effect.Summary(r.Effects),
			Text: r.Text})
	}
	return rules
}

// Reminders lists what the rules of the units that are left leave to the players, in whole or in part.
func (s *State[A, U]) Reminders() (all []battle.Reminder) {
	for _, u := range s.Where(U.Alive) {
		for _, r := range s.RulesOf(u) {
			left := battle.Where(r.Effects, func(e effect.Effect) bool { return e.Do == effect.Remind })
			if text := cmp.Or(effect.Summary(left), r.Text); text != "" && (left != nil || r.Use() == effect.Reminder) {
				all = append(all, battle.Reminder{Identity: u.Self(), Rule: r.Name, Text: text})
			}
		}
	}
	return all
}

// isPsychic reports whether a rule speaks of tests, Denies or Perils.
func (r Rule) isPsychic() bool {
	return words.ContainsAny(strings.ToLower(r.Text+effect.Summary(r.Effects)),
		"psychic test", "deny", "perils", "smite", "manifest", "warp charge")
}

// PsychicLines names the rules that bear on the Psychic phase.
func (s *State[A, U]) PsychicLines(u U) []string {
	psychic := battle.Where(s.RulesOf(u), Rule.isPsychic)
	return linesByUse(battle.Where(psychic, func(r Rule) bool { return !r.Settled }))
}

// Unsettled names what a chance for a psyker leaves out and that might change it: reminders, and the facts among some
// bearings that are still open.
func (s *State[A, U]) Unsettled(u U, on Bearings) (names []string) {
	for _, other := range s.Where(U.Present) {
		for _, r := range s.RulesOf(other) {
			reaches := other == u || strings.Contains(r.Text, "within") && strings.Contains(r.Text, "sychic test")
			if reaches && r.Use() == effect.Reminder && r.isPsychic() && !slices.Contains(names, r.Name) {
				names = append(names, r.Name)
			}
		}
	}
	return append(names, on.Unanswered().Rules()...)
}

// AddRules adds a unit's rules to its datasheet.
func (s *State[A, U]) AddRules(sheet *datasheet.Datasheet, u U) {
	for _, r := range s.RulesOf(u) {
		sheet.AddRule(datasheet.SheetRule{Name: r.Name, Use: r.Use(), Does: effect.Summary(r.Effects)})
	}
}
