package ledger

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/datasheet"
	"github.com/perils-referee/perils/internal/battle/effect"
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

// RuleLines names every rule of a unit, and says what each is taken to do.
func (s *State[A, U]) RuleLines(u U) []string {
	lines := linesByUse(s.RulesOf(u))
	for _, r := range s.RulesOf(u) {
		if r.Effects != nil {
			lines = append(lines, r.Name+": "+effect.Summary(r.Effects))
		}
	}
	return lines
}

// isPsychic reports whether a rule speaks of tests, Denies or Perils.
func (r Rule) isPsychic() bool {
	return words.ContainsAny(strings.ToLower(r.Text+effect.Summary(r.Effects)),
		"psychic test", "deny", "perils", "smite", "manifest", "warp charge")
}

// PsychicLines names the rules that bear on the Psychic phase. Only a reminder is spelt out, as the players resolve it.
func (s *State[A, U]) PsychicLines(u U) []string {
	psychic := battle.Where(s.RulesOf(u), Rule.isPsychic)
	lines := linesByUse(battle.Where(psychic, func(r Rule) bool { return r.Use() != effect.Reminder && !r.Settled }))
	for _, r := range psychic {
		if r.Use() == effect.Reminder {
			lines = append(lines, fmt.Sprintf("Reminder: %s. %s", r.Name, r.Text))
		}
	}
	return lines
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
