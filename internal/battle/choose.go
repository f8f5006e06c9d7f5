package battle

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/script"
	"github.com/perils-referee/perils/internal/engine/table"
)

// The fields that most actions start with. A form gives them their options with SideIn and UnitIn.
var (
	SideField  = form.Choice("side", "Side")
	UnitField  = form.Choice("unit", "Unit")
	FirstField = form.Choice("first", "Who goes first")
)

// UnitsOwner and NamedSide own the actions that ask for a UnitField or a SideField.
var UnitsOwner, NamedSide = game.OwnerOf(UnitField), game.OwnerOf(SideField)

// CorrectsUnit owns a correction to the unit in a UnitField.
var CorrectsUnit = UnitsOwner.OrByConsent()

// The ids of the answers that are offered beside units.
const (
	// Unlisted is a unit that the game does not know.
	Unlisted = "unlisted"
	Done     = "done"
	None     = "none"
	No       = "no"
	Nobody   = "nobody"
)

// reserved are the ids that no unit is given, so that any name is safe. "reroll" may be on offer during any prompt.
var reserved = append([]string{Unlisted, Done, None, No, Nobody, "reroll"}, script.Commands...)

// UnlistedUnit is the answer for a unit that the players have not entered.
var UnlistedUnit = table.Option{ID: Unlisted, Label: "A unit that is not listed"}

func sideIn(field form.Typed[string], names []string) form.Typed[table.Side] {
	return form.Pick(field, table.Sides[:], func(side table.Side) form.Option {
		return form.Option{ID: side.ID(), Label: names[side.Index()], Side: side}
	})
}

// EitherArmy offers the two sides in a set-up, in which they have no names yet.
func EitherArmy(field form.Typed[string]) form.Typed[table.Side] {
	return sideIn(field, unnamed).Or(table.A)
}

// SideIn offers the two sides in a field.
func (s *State[A, U]) SideIn(field form.Typed[string]) form.Typed[table.Side] {
	return sideIn(field, s.Names())
}

// UnitIn offers some units in a field.
func (s *State[A, U]) UnitIn(field form.Typed[string], among []U) form.Typed[U] {
	return form.Pick(field, among, optionFor).With(s.ruledOut(among)...)
}

// AskUnit asks for the UnitField, among the units that pass every test. It gives nil until that is answered.
func (s *State[A, U]) AskUnit(f *form.Form, tests ...func(U) bool) U {
	return s.UnitIn(UnitField, s.Where(tests...)).Ask(f)
}

// UnitOptions offers some units in a field of several choices.
func (s *State[A, U]) UnitOptions(among []U) []form.Option {
	return append(form.Options(among, optionFor), s.ruledOut(among)...)
}

func optionFor[U Member](u U) form.Option {
	return form.Option{ID: u.Self().ID, Label: u.Self().Name, Side: u.Self().Side, Player: u.Self().Ally + 1}
}

// ruledOut lists the units that are not among those offered, but that a player could well mean by their names.
func (s *State[A, U]) ruledOut(among []U) (options []form.Option) {
	offered := map[table.Side]bool{}
	for _, u := range among {
		offered[u.Self().Side] = true
	}
	for _, u := range s.Units {
		option := optionFor(u)
		switch {
		case slices.Contains(among, u):
			continue
		case !u.Alive():
			option.Barred = "is destroyed"
		case offered[option.Side]:
			option.Barred = "cannot be chosen for this"
		default:
			continue
		}
		options = append(options, option)
	}
	return options
}

// Choose asks for one of some units. They come after the choice's own options, and before any others.
// It gives the unit, or else nil and the id of the answer.
func (s *State[A, U]) Choose(
	t table.Table, choice table.Choice, among []U, others ...table.Option,
) (unit U, id string) {
	return s.choose(choice, among, others, func(choice table.Choice, _ []U) int { return t.Choose(choice) })
}

// Aim asks what a unit attacks. Advice on each comes from a rule that only foresees what an attack on it would do.
func (s *State[A, U]) Aim(
	t table.Table, by U, among []U, measures []odds.Measure, foresee func(table.Table, U) odds.Tally,
) U {
	choice := table.Choice{Key: "target", Side: by.Self().Side, Label: "Which unit does " + by.Self().Name + " attack?"}
	target, _ := s.choose(choice, among, nil, func(choice table.Choice, listed []U) int {
		return odds.Weighed(t, choice, measures, func(t table.Table, i int) odds.Tally { return foresee(t, listed[i]) })
	})
	return target
}

func (s *State[A, U]) choose(
	choice table.Choice, among []U, others []table.Option, ask func(table.Choice, []U) int,
) (unit U, id string) {
	before := len(choice.Options)
	choice.Options = slices.Clip(choice.Options)
	among = s.likeliestFirst(among)
	for i, u := range among {
		option := table.Option{ID: u.Self().ID, Label: u.Self().Name, Spare: i >= likely && len(among) > likely+1}
		if u.FullWounds() > 0 {
			option.Detail = fmt.Sprintf("%d/%d", u.WoundsLeft(), u.FullWounds())
		}
		// A game from before these ids were reserved may have a unit with one.
		if slices.Contains(reserved, option.ID) {
			option.ID += "-unit"
		}
		choice.Options = append(choice.Options, option)
	}
	choice.Options, choice.RuledOut = append(choice.Options, others...), s.RuledOut(among)
	i := ask(choice, among)
	if before <= i && i < before+len(among) {
		unit = among[i-before]
		s.Aimed = slices.Insert(Where(s.Aimed, func(id string) bool { return id != unit.Self().ID }), 0, unit.Self().ID)
		s.Aimed = s.Aimed[:min(len(s.Aimed), 2*likely)]
	}
	return unit, choice.Options[i].ID
}

// likely is how many units a prompt shows at first.
const likely = 6

// likeliestFirst starts with those that were picked lately, and then the wounded, as they are in the thick of it.
func (s *State[A, U]) likeliestFirst(units []U) []U {
	rank := func(u U) int {
		if i := slices.Index(s.Aimed, u.Self().ID); i >= 0 {
			return i
		}
		return len(s.Aimed) + odds.OneIf(u.WoundsLeft() == u.FullWounds())
	}
	return slices.SortedStableFunc(slices.Values(units), func(a, b U) int { return rank(a) - rank(b) })
}

// RuledOut is a choice's, given the units that it offers.
func (s *State[A, U]) RuledOut(among []U) (ids []string) {
	for _, option := range s.ruledOut(among) {
		ids = append(ids, option.ID)
	}
	return ids
}

// UnitAction is an action that asks only for a unit, and is for its owner to take.
func UnitAction[S any, U Member, P interface {
	*S
	AskUnit(*form.Form, ...func(U) bool) U
}](name, title string, run func(*game.Play[S], U) error, among ...func(U) bool) game.Action[S] {
	return game.Action[S]{
		Name: name, Title: title, By: UnitsOwner,
		Ask: func(f *form.Form, state *S) game.Deed[S] {
			u := P(state).AskUnit(f, among...)
			return func(p *game.Play[S]) error { return run(p, u) }
		},
	}
}
