package bigfaq

import (
	"cmp"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
)

// tooBigToHide is the Wounds characteristic at which a Character loses its protection.
const tooBigToHide = 10

func (u *Unit) hides() bool {
	return u.Keywords.Has("Character") && 0 < u.leader().Wounds && u.leader().Wounds < tooBigToHide
}

// sizeKnown reports whether the list says enough to tell if a unit is a protected Character.
func (u *Unit) sizeKnown() bool {
	return u.leader().Wounds >= tooBigToHide || u.hides() || u.FullWounds() > 0 && !u.mayBeCharacter()
}

func (u *Unit) mayBeCharacter() bool {
	return len(u.Keywords) == 0 || u.Doubtful && u.Headcount() == 1
}

var targetAction = action{
	Name: "target", Title: "Can I shoot that Character?", By: game.EitherSide,
	Ask: func(f *form.Form, s *State) deed {
		anyCharacter := newUnit("That Character", army.Group{})
		anyCharacter.Side = s.Active.Other()
		options := append(s.UnitOptions(s.Units), form.Labelled(battle.Unlisted, battle.UnlistedUnit.Label))
		u := cmp.Or(s.Unit(battle.UnitField.Titled("Target").With(options...).Or(battle.Unlisted).Ask(f)), anyCharacter)
		return func(p *play) error {
			if u != anyCharacter {
				p.Title = "Can I shoot " + u.Name + "?"
			}
			mayShoot(p.Naming("target", u.Name), u, s.otherCharacters(u))
			return nil
		}
	},
}

func (s *State) otherCharacters(u *Unit) []*Unit {
	return s.Of(u.Side, (*Unit).Present, (*Unit).hides, func(other *Unit) bool { return other != u })
}

// mayShoot asks what the list cannot tell, and gives a sentence to show the opponent.
// The others are Characters that are no shield.
func mayShoot(t table.Table, u *Unit, others []*Unit) bool {
	const unless = " A weapon whose own rule picks out Characters is the exception."
	ignored := "other Characters with fewer than 10 Wounds"
	if len(others) > 0 {
		ignored += " (" + battle.Named(others) + ")"
	}
	switch {
	case !u.Present():
		t.Tell(targetingCharacters, "No. {target} is not on the table.")
		return false
	case u.sizeKnown() && !u.hides(),
		!u.sizeKnown() && !t.Ask("small", table.Anyone, "Is it a Character with fewer than 10 Wounds on its profile?"):
		t.Tell(targetingCharacters, "Yes, like any other unit. "+
			"Only a Character with fewer than 10 Wounds on its profile is protected, and {target} is not one.")
		return true
	case !t.Ask("visible", table.Anyone, "Can the firing model see it?"):
		t.Tell(targetingCharacters,
			"No. {target} must be visible to the firing model, even for a weapon that needs no line of sight.")
		return false
	case t.Ask("closer", table.Anyone,
		"Is another enemy unit closer to the firing model, seen or not? Leave out "+ignored+"."):
		t.Tell(targetingCharacters,
			"No. {target} is not the closest enemy, and a closer unit shields it even when out of sight."+unless)
		return false
	}
	t.Tell(targetingCharacters, "Yes. {target} is visible, "+
		"and nothing is closer but other Characters with fewer than 10 Wounds, which are no shield.")
	return true
}
