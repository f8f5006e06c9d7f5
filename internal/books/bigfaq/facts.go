package bigfaq

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file asks what only the players can see, such as whether a psyker is within an aura.
// An answer holds for the turn.

// facts keeps one bearing for each fact.
func (all bearings) facts() (facts bearings) {
	for _, b := range all {
		if b.fact != "" && !slices.ContainsFunc(facts, func(other bearing) bool { return other.fact == b.fact }) {
			facts = append(facts, b)
		}
	}
	return facts
}

// claim words the fact as something to confirm, so many times over.
func (b bearing) claim(times int) string {
	var parts []string
	if b.IsAura() {
		parts = append(parts, fmt.Sprintf(`within %d"`, b.Within))
	}
	if b.Most > 0 {
		parts = append(parts, fmt.Sprintf("%d × %s", times, b.If))
	} else if b.If != "" {
		parts = append(parts, b.If)
	}
	b.By *= times
	return fmt.Sprintf("%s, %s: %s", b.rule, strings.Join(parts, ", "), b.Deed())
}

func (s *State) answer(fact string, times int) {
	if s.Used.Facts == nil {
		s.Used.Facts = map[string]int{}
	}
	s.Used.Facts[fact] = times
}

// raiseFacts keeps each open fact about a test on offer until the dice are thrown, so that a plain cast costs no tap.
func (s *State) raiseFacts(t table.Table, u *Unit, smite bool) {
	for {
		open := battle.Where(s.onTest(u, smite).facts(), func(b bearing) bool { return b.open })
		offer := table.Choice{Key: "fact", Label: "Is any of these so?", Optional: true, Fact: true}
		offer.Options = []table.Option{{ID: battle.None, Label: "None of these"}}
		claims := bearings{{}}
		for _, b := range open {
			for b.times = 1; b.times <= max(1, b.Most); b.times++ {
				id := strings.TrimSuffix(fmt.Sprintf("%s-%d", words.Slug(b.rule), b.times), "-1")
				offer.Options, claims = append(offer.Options, table.Option{ID: id, Label: b.claim(b.times)}),
					append(claims, b)
			}
		}
		chosen := claims[t.Choose(offer)]
		if chosen.fact == "" {
			if open != nil {
				t.Tell(psychicTests, "Not counted, as nobody has said that it applies: %s.",
					words.And(bearings(open).rules()))
			}
			return
		}
		s.answer(chosen.fact, chosen.times)
	}
}

// askable lists the facts about a unit that the game's own rolls turn on.
func (s *State) askable(u *Unit) bearings {
	return bearings(battle.Where(s.bearingOn(u, nil), func(b bearing) bool {
		switch b.To {
		case effect.Cast, effect.Casts:
			return u.isPsyker() && u.Side == s.Active
		case effect.Deny:
			return b.IsAura() && u.Side != s.Active && s.denies(u) > 0
		case effect.Denies:
			return u.Side != s.Active
		}
		return u.Side != s.Active || b.Do == effect.Ignore || b.If != ""
	})).facts()
}

var (
	factField  = form.Choice("rule", "Rule")
	timesField = form.Number("times", "How many times it applies", 0, 9).Or(1).Explained("0 if it does not.")
)

var confirmAction = action{
	Name: "confirm", Title: "Say whether a rule applies", By: game.EitherSide,
	Ask: func(f *form.Form, s *State) deed {
		u, facts := s.AskUnit(f, func(u *Unit) bool { return u.present() && s.askable(u) != nil }), bearings(nil)
		if u != nil {
			facts = s.askable(u)
		}
		id := factField.With(form.Options(facts, func(b bearing) form.Option {
			return form.Labelled(words.Slug(b.rule), b.rule)
		})...).Ask(f)
		b, times := battle.First(facts, func(b bearing) bool { return words.Slug(b.rule) == id }), timesField.Ask(f)
		return func(p *play) error {
			if times > max(1, b.Most) {
				return fault.New("%s cannot apply %d times", b.rule, times).Fix("Give 0 to %d", max(1, b.Most))
			}
			s.answer(b.fact, times)
			if p.Title = u.Name + ": " + b.rule; times == 0 {
				p.Tell("", "It does not apply in this turn.")
			} else {
				p.Tell("", "For this turn: %s.", b.claim(times))
			}
			return nil
		}
	},
}

// factButtons turn each fact about a unit on or off.
func (s *State) factButtons(u *Unit) (buttons []board.Button) {
	for _, b := range s.askable(u) {
		given := []form.Value{battle.UnitField.Is(u.ID), factField.Is(words.Slug(b.rule))}
		button := confirmAction.Button(b.claim(max(1, b.times)),
			append(given, timesField.Is(odds.OneIf(b.times == 0)))...)
		if b.Most > 0 {
			button = confirmAction.FormButton(button.Label, given...)
		}
		if button.Detail = "No"; b.open {
			button.Detail = "Is it so?"
		} else if b.times > 0 {
			button.Detail, button.Tone = "Yes", board.Good
		}
		buttons = append(buttons, button.In(board.Row))
	}
	return buttons
}
