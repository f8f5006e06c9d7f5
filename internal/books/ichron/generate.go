package ichron

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/seventh/almanac"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

var disciplineField = form.Choice("discipline", "Discipline")

const rollForIt = "roll"

func disciplineID(name string) string {
	short := map[string]string{almanac.Sanctic: "sanctic", almanac.Malefic: "malefic"}
	return cmp.Or(short[name], words.Slug(name))
}

// lacksPowers reports whether the unit has fewer powers than its Mastery Level gives.
func (u *Unit) lacksPowers() bool { return len(u.Generated()) < u.Mastery }

var generateAction = action{
	Name: "generate", Title: "Roll or pick a power", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		u := cmp.Or(s.AskUnit(f, (*Unit).isPsyker), &Unit{})
		// Its own come first. The rest are offered too, as rosters often leave some out.
		others := battle.Where(almanac.Disciplines(), func(d string) bool { return !slices.Contains(u.Disciplines, d) })
		discipline := form.Pick(disciplineField, slices.Concat(u.Disciplines, others), func(d string) form.Option {
			return form.Labelled(disciplineID(d), d)
		}).Ask(f)
		var powers []effect.Rule
		if discipline != "" {
			powers = u.Table(discipline)
		}
		id := powerField.With(form.Labelled(rollForIt, "Roll for it")).With(form.Options(powers,
			func(r effect.Rule) form.Option { return form.Labelled(words.Slug(r.Name), r.Name) })...).
			Or(rollForIt).Ask(f)
		return func(p *play) error {
			power := battle.First(powers, func(r effect.Rule) bool { return words.Slug(r.Name) == id })
			switch {
			case id != rollForIt && u.Has(power):
				return fault.New("%s already knows %s", u.Name, power.Name).Under(generating).Fix("Pick another")
			case id == rollForIt && !u.lacksPowers():
				return fault.New("%s has a power for each Mastery Level", u.Name).Under(generating).
					Fix("If a rule gives it more, pick them by name")
			case id == rollForIt && !u.canRollOn(discipline):
				return fault.New("%s has nothing to roll for in %s", u.Name, discipline).Under(generating).
					Fix("Pick a power by its name, or another discipline")
			case id == rollForIt:
				power = rollPower(p, u, powers)
			}
			u.Take(power)
			p.Title = fmt.Sprintf("%s knows %s", u.Name, power.Name)
			p.Tell(generating, "%s is Warp Charge %d. %s", power.Name, power.Cost, effect.Summary(power.Effects))
			loseFocus(p, u)
			if primaris := u.GainFocus(); primaris != "" {
				p.Tell(psychicFocus, "All its powers are from %s, so it knows %s too.", discipline, primaris)
			}
			return nil
		}
	},
}

func loseFocus(p *play, u *Unit) {
	if primaris := u.LoseFocus(); primaris != "" {
		p.Tell(psychicFocus, "Its powers are no longer of one discipline, so it loses %s.", primaris)
	}
}

// canRollOn is false of a table with a gap, or of one whose powers are all known.
func (u *Unit) canRollOn(discipline string) (anyNew bool) {
	for face := 1; face <= 6; face++ {
		power := rolled(u.Table(discipline), face)
		if anyNew = anyNew || !u.Has(power); power.Name == "" {
			return false
		}
	}
	return anyNew
}

func rolled(powers []effect.Rule, face int) effect.Rule {
	return battle.First(powers, func(r effect.Rule) bool { return r.Roll.Has(face) })
}

func rollPower(p *play, u *Unit, powers []effect.Rule) effect.Rule {
	roll := table.Roll{Key: "power", Side: u.Side, Label: "A power from " + powers[0].Discipline, Clause: generating}
	power := rolled(powers, battle.D6.Roll(p.Table, roll))
	for u.Has(power) {
		p.Tell(generating, "It already knows %s, and rolls again.", power.Name)
		power = rolled(powers, battle.D6.Roll(p.Table, roll))
	}
	primaris := rolled(powers, 0)
	swap := table.Choice{
		Key: "primaris", Side: u.Side, Label: "Swap it for the primaris?", Optional: true,
		Options: []table.Option{
			{ID: "keep", Label: "Keep " + power.Name}, {ID: "primaris", Label: "Take " + primaris.Name + " instead"},
		},
	}
	if primaris.Name != "" && !u.Has(primaris) && p.Choose(swap) == 1 {
		return primaris
	}
	return power
}

// generateButtons roll on each of a psyker's own disciplines, while it lacks powers.
func (u *Unit) generateButtons() (buttons []board.Button) {
	if u.lacksPowers() {
		for _, d := range battle.Where(u.Disciplines, u.canRollOn) {
			buttons = append(buttons,
				generateAction.Button("Roll on "+d, u.self(), disciplineField.Is(disciplineID(d))))
		}
	}
	if u.isPsyker() {
		buttons = append(buttons, generateAction.QuietButton("Roll or pick a power", u.self()))
	}
	return buttons
}
