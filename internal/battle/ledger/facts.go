package ledger

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file asks what only the players can see, such as whether a psyker is within an aura.
// An answer holds for the phase.

// Facts keeps one bearing for each fact.
func (all Bearings) Facts() (facts Bearings) {
	for _, b := range all {
		if b.Fact != "" && !slices.ContainsFunc(facts, func(other Bearing) bool { return other.Fact == b.Fact }) {
			facts = append(facts, b)
		}
	}
	return facts
}

// Claim words the fact as something to confirm, so many times over.
func (b Bearing) Claim(times int) string {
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
	return fmt.Sprintf("%s, %s: %s", b.Rule, strings.Join(parts, ", "), b.Deed())
}

// Answer says how many times over a fact holds.
func (s *State[A, U]) Answer(fact string, times int) { put(&s.Facts, fact, times) }

// Circumstance is something else that a roll may turn on, such as cover.
type Circumstance struct {
	table.Option
	// So is set if a player says that it is so.
	So *bool
}

// SkipDice lets the players resolve an attack themselves.
func SkipDice(so *bool) Circumstance {
	return Circumstance{table.Option{ID: "wounds", Label: "Skip the dice, and enter the wounds"}, so}
}

// Raise keeps each open fact about a roll on offer until the dice are thrown, so that a plain roll costs no tap.
func (s *State[A, U]) Raise(t table.Table, clause string, on func() Bearings, others ...Circumstance) {
	for {
		open, claims := on().Facts().Unanswered(), []func(){nil}
		offer := table.Choice{Key: "fact", Label: "Is any of these so?", Optional: true, Fact: true}
		offer.Options = []table.Option{{ID: battle.None, Label: "None of these"}}
		for _, other := range battle.Where(others, func(c Circumstance) bool { return !*c.So }) {
			offer.Options, claims = append(offer.Options, other.Option), append(claims, func() { *other.So = true })
		}
		for _, b := range open {
			for times := 1; times <= max(1, b.Most); times++ {
				id := strings.TrimSuffix(fmt.Sprintf("%s-%d", words.Slug(b.Rule), times), "-1")
				offer.Options = append(offer.Options, table.Option{ID: id, Label: b.Claim(times)})
				claims = append(claims, func() { s.Answer(b.Fact, times) })
			}
		}
		confirm := claims[t.Choose(offer)]
		if confirm == nil {
			if open != nil {
				t.Tell(clause, "Not counted, as nobody has said that it applies: %s.", words.And(open.Rules()))
			}
			return
		}
		confirm()
	}
}

// Asker is a wargame's state, which knows the facts about a unit that its own rolls turn on.
type Asker[U Bearer] interface {
	AskUnit(*form.Form, ...func(U) bool) U
	Answer(fact string, times int)
	Askable(U) Bearings
}

var (
	ruleField  = form.Choice("rule", "Rule")
	timesField = form.Number("times", "How many times it applies", 0, 9).Or(1).Explained("0 if it does not.")
)

func confirming[S any]() game.Action[S] {
	return game.Action[S]{Name: "confirm", Title: "Say whether a rule applies", By: game.EitherSide}
}

// ConfirmAction settles a fact, outside any roll.
func ConfirmAction[S any, U Bearer, P interface {
	*S
	Asker[U]
}]() game.Action[S] {
	action := confirming[S]()
	action.Ask = func(f *form.Form, state *S) game.Deed[S] {
		s, facts := P(state), Bearings(nil)
		u := s.AskUnit(f, func(u U) bool { return u.Present() && s.Askable(u) != nil })
		if u != *new(U) {
			facts = s.Askable(u)
		}
		id := ruleField.With(form.Options(facts, func(b Bearing) form.Option {
			return form.Labelled(words.Slug(b.Rule), b.Rule)
		})...).Ask(f)
		b, times := battle.First(facts, func(b Bearing) bool { return words.Slug(b.Rule) == id }), timesField.Ask(f)
		return func(p *game.Play[S]) error {
			if times > max(1, b.Most) {
				return fault.New("%s cannot apply %d times", b.Rule, times).Fix("Give 0 to %d", max(1, b.Most))
			}
			s.Answer(b.Fact, times)
			if p.Title = u.Self().Name + ": " + b.Rule; times == 0 {
				p.Tell("", "It does not apply in this phase.")
			} else {
				p.Tell("", "For this phase: %s.", b.Claim(times))
			}
			return nil
		}
	}
	return action
}

// Buttons turn each of some facts about a unit on or off.
func (all Bearings) Buttons(unit string) (buttons []board.Button) {
	action := confirming[struct{}]()
	for _, b := range all {
		given := []form.Value{battle.UnitField.Is(unit), ruleField.Is(words.Slug(b.Rule))}
		button := action.Button(b.Claim(max(1, b.Times)), append(given, timesField.Is(odds.OneIf(!b.Holds())))...)
		if b.Most > 0 {
			button = action.FormButton(button.Label, given...)
		}
		if button.Detail = "No"; b.Open {
			button.Detail = "Is it so?"
		} else if b.Holds() {
			button.Detail, button.Tone = "Yes", board.Good
		}
		buttons = append(buttons, button.In(board.Row))
	}
	return buttons
}
