package bigfaq

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/words"
)

// This file shows a unit's rules, and what lasts on it.

var useTitles = map[effect.Use]string{effect.Applied: "Applied", effect.Asked: "Asked", effect.Reminder: "Reminder"}

// ruleLines names some of a unit's rules, by their use.
func (s *State) ruleLines(u *Unit, wanted func(Rule) bool) (lines []string) {
	for _, use := range []effect.Use{effect.Applied, effect.Asked, effect.Reminder} {
		var names []string
		for _, key := range u.Rules {
			if r := s.Rules[key]; r.Use() == use && wanted(r) {
				names = append(names, r.Name)
			}
		}
		if names != nil {
			lines = append(lines, useTitles[use]+": "+strings.Join(names, ", ")+".")
		}
	}
	return lines
}

// allRuleLines names every rule, and says what each is taken to do.
func (s *State) allRuleLines(u *Unit) []string {
	lines := s.ruleLines(u, func(Rule) bool { return true })
	for _, key := range u.Rules {
		if r := s.Rules[key]; r.Effects != nil {
			lines = append(lines, r.Name+": "+effect.Summary(r.Effects))
		}
	}
	return lines
}

// isPsychic reports whether a rule speaks of tests, Denies or Perils.
func (r Rule) isPsychic() bool {
	const psychic = "psychic test,deny,perils,smite,manifest"
	return words.ContainsAny(strings.ToLower(r.Text+effect.Summary(r.Effects)), strings.Split(psychic, ",")...)
}

// psychicLines names the rules that bear on the Psychic phase. Only a reminder is spelt out, as the players resolve it.
func (s *State) psychicLines(u *Unit) []string {
	lines := s.ruleLines(u, func(r Rule) bool { return r.Use() != effect.Reminder && !r.Settled && r.isPsychic() })
	for _, key := range u.Rules {
		if r := s.Rules[key]; r.Use() == effect.Reminder && r.isPsychic() {
			lines = append(lines, fmt.Sprintf("Reminder: %s. %s", r.Name, r.Text))
		}
	}
	return lines
}

// unsettled names what a chance for this psyker leaves out, and that might change it.
func (s *State) unsettled(u *Unit) (names []string) {
	for _, other := range s.Where((*Unit).present) {
		for _, key := range other.Rules {
			r := s.Rules[key]
			reaches := other == u || strings.Contains(r.Text, "within") && strings.Contains(r.Text, "sychic test")
			if r.Use() == effect.Reminder && reaches && r.isPsychic() && !slices.Contains(names, r.Name) {
				names = append(names, r.Name)
			}
		}
	}
	return append(names, bearings(battle.Where(s.onTest(u, true), func(b bearing) bool { return b.open })).rules()...)
}

// showLasting puts what lasts on a unit on its card, and in its numbers.
func (s *State) showLasting(card *board.Card, u *Unit) {
	for _, lasting := range u.Lasting {
		card.Tags.If(true, board.Warp, lasting.Name)
		card.Text = append(card.Text, s.describe(lasting))
	}
	all := s.bearingOn(u, nil)
	passing := func(b bearing) bool {
		return b.times > 0 && (b.fact != "" || u.isUnder(b.rule))
	}
	for _, term := range effect.Terms[len(psychicNumbers):] {
		changes := bearings(battle.Where(all.on(term.Number), passing))
		if changes == nil {
			continue
		}
		stat := board.Stat{Label: term.Short, Note: "from " + words.And(changes.rules()), Tone: board.Warp}
		switch now := s.stat(u, term.Number); {
		case term.Skill && now > 0:
			stat.Value = battle.OrMore(now)
		case term.Stat && now > 0:
			stat.Value = strconv.Itoa(now)
		case term.Number == effect.Invulnerable:
			stat.Value = "none"
		case changes.doing(effect.Modify) != nil:
			stat.Value = fmt.Sprintf("%+d", changes.bonus())
		default:
			stat.Value = changeWords[changes[0].Do]
		}
		card.Stats = append(card.Stats, stat)
	}
}

var changeWords = map[effect.Verb]string{effect.Reroll: "re-roll", effect.Halve: "halved", effect.Set: "set"}

// psychicNumbers come first among the terms, and a psyker's card has stats of its own for them.
var psychicNumbers = []effect.Number{effect.Cast, effect.Deny, effect.Casts, effect.Denies}
