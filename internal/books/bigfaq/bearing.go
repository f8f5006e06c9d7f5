package bigfaq

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/words"
)

// This file picks out the effects that bear on each of 8th edition's rolls.

// onTest keeps what bears on a psyker's next test, for Smite or for another power.
func (s *State) onTest(u *Unit, smite bool) ledger.Bearings {
	first := !slices.ContainsFunc(s.Used.Tries, func(try Try) bool { return try.Unit == u.ID })
	return battle.Where(s.On(u), func(b ledger.Bearing) bool {
		return (b.To == effect.Cast || b.Do == effect.Imperil) &&
			(b.Only != effect.Smite || smite) && (b.Only != effect.FirstTest || first)
	})
}

// stat is a characteristic as it now stands, or 0 if the list does not give it.
func (s *State) stat(u *Unit, n effect.Number) int {
	if u.Profile[n] == 0 && n != effect.Invulnerable {
		return 0
	}
	return n.Changed(u.Profile[n], s.bodily(u).Where(func(b ledger.Bearing) bool { return !b.IsSituational() }).Held())
}

// bodily leaves out the rules of the unit's weapons.
func (s *State) bodily(u *Unit) ledger.Bearings {
	return s.On(u).Where(func(b ledger.Bearing) bool { return b.Passing || !u.isWeapon(b.Rule) })
}

func (s *State) immune(u *Unit) bool { return s.On(u).Doing(effect.Immune) != nil }

// harms are the kinds of wound, each of which is also of the kinds before it.
var harms = []effect.Only{anyWound, effect.Mortal, effect.Psychic, effect.Perils}

const anyWound effect.Only = ""

// ignores lists the unit's ways to ignore a lost wound.
func (s *State) ignores(u *Unit) []Ignore {
	all := slices.Clone(u.Ignore)
	for _, b := range s.On(u).Doing(effect.Ignore) {
		all = append(all, Ignore{b.Rule, b.Need, b.Only})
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

// Askable implements ledger.Asker.
func (s *State) Askable(u *Unit) ledger.Bearings {
	return s.On(u).Where(func(b ledger.Bearing) bool {
		switch b.To {
		case effect.Cast, effect.Casts, effect.SmiteRange:
			return u.isPsyker() && u.Side == s.Active
		case effect.Deny:
			return b.IsAura() && u.Side != s.Active && s.denies(u) > 0
		case effect.Denies:
			return u.Side != s.Active
		}
		if b.Do == effect.Contain {
			return false
		}
		// What bears on attacks and Morale is offered with the roll, and needs a button only to be taken back.
		if b.To != "" || b.Do == effect.Grant || b.IsTriggered() {
			return !b.Open || b.Passing
		}
		return u.Side != s.Active || b.Do == effect.Ignore || b.If != ""
	}).Facts()
}

// unsettled names what a chance for this psyker leaves out, and that might change it.
func (s *State) unsettled(u *Unit) []string { return s.Unsettled(u, s.onTest(u, true)) }

// changedStats are the numbers that a power or a confirmed aura changes.
func (s *State) changedStats(u *Unit) (stats []board.Stat) {
	passing := s.On(u).Where(func(b ledger.Bearing) bool { return b.Holds() && (b.Fact != "" || b.Passing) })
	for _, term := range effect.BodilyTerms {
		changes := passing.To(term.Number)
		if changes == nil {
			continue
		}
		stat := board.Stat{Label: term.Short, Note: "from " + words.And(changes.Rules()), Tone: board.Warp}
		switch now := s.stat(u, term.Number); {
		case term.Skill && now > 0:
			stat.Value = battle.OrMore(now)
		case term.Stat && now > 0:
			stat.Value = strconv.Itoa(now)
		case term.Number == effect.Invulnerable:
			stat.Value = "none"
		case changes.Doing(effect.Modify) != nil:
			stat.Value = fmt.Sprintf("%+d", changes.Bonus())
		default:
			stat.Value = changeWords[changes[0].Do]
		}
		stats = append(stats, stat)
	}
	return stats
}

var changeWords = map[effect.Verb]string{effect.Reroll: "re-roll", effect.Halve: "halved", effect.Set: "set"}
