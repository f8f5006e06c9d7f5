package ichron

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file fills in what a file leaves out, and lets the players overrule any number.

var (
	typeField = form.Pick(form.Choice("type", "Unit type"), army.Types, func(known army.Type) form.Option {
		return form.Labelled(known, known.Title())
	})
	masteryField = form.Number("mastery", "Mastery Level", 0, army.MostMastery)
	rulesField   = form.Choices("rules", "Special rules", form.Named(army.Rules...)...)
	nameField    = form.Text("name", "Name")
	savesField   = form.Parsed(
		form.Text("save", "Saves", form.Named("2+", "3+", "4+", "5+", "6+", "3+/4++", "5++", "none")...), readSaves,
		func(saves [2]int) string { return army.WriteSave(saves[0], saves[1]) },
	).Explained("Leave out the 5++ that comes with the Daemon rule.")
	woundsField     = form.Number("wounds", "Wounds or Hull Points", 1, army.MostWounds)
	leadershipField = form.Number("leadership", "Leadership", 0, 10).
			Explained("With 0, it is asked for when a test needs it.")
	toughnessField = form.Number("toughness", "Toughness", 0, 10).
			Explained("With 0, it is asked for when a hit needs it.").Fold()
)

// readSaves gives an armour save and an invulnerable one.
func readSaves(text string) ([2]int, error) {
	armour, invulnerable, ok := army.ReadSave(text)
	if !ok {
		return [2]int{}, fault.New("%q is not a save", words.Shorten(text)).Fix("Write it as 3+, 5++, 3+/5++ or none")
	}
	return [2]int{armour, invulnerable}, nil
}

var addUnitAction = action{
	Name: "add-unit", Title: "Add a unit", By: battle.NamedSide,
	Ask: func(f *form.Form, s *State) deed {
		side, unit := s.PlayerIn(battle.SideField).Ask(f), army.NewUnit(nameField.Ask(f), typeField.Ask(f))
		count, m := form.Number("models", "Models", 1, army.MostModels).Or(1).Ask(f), army.NewModel(unit.Name)
		m.Wounds = woundsField.Or(1).Ask(f)
		saves := savesField.Or([2]int{}).Ask(f)
		m.Armour, m.Invulnerable = saves[0], saves[1]
		m.Leadership, m.Toughness = leadershipField.Or(0).Ask(f), toughnessField.Or(0).Ask(f)
		unit.Mastery, unit.Rules = masteryField.Or(0).Ask(f), rulesField.Ask(f)
		unit.Enlist(m, count)
		return func(p *play) error {
			p.Title = fmt.Sprintf("%s joins %s", s.muster(side, unit).Name, s.NameOf(side))
			p.Tell("", "%s, %s.", unit.Type.Title(), words.Count(count, "model"))
			return nil
		}
	},
}

var typeAction = action{
	Name: "type", Title: "Give a unit's type", By: battle.CorrectsUnit,
	Ask: func(f *form.Form, s *State) deed {
		u, kind := s.AskUnit(f), typeField.Ask(f)
		return func(p *play) error {
			p.Tell("", "Type: %s, given by hand in place of %s.", kind.Title(), u.Type.Title())
			u.retype(kind)
			p.Title = fmt.Sprintf("%s: %s", u.Name, kind.Title())
			return nil
		}
	},
}

var masteryAction = action{
	Name: "mastery", Title: "Give a unit's Mastery Level", By: battle.CorrectsUnit,
	Ask: func(f *form.Form, s *State) deed {
		u, level := s.AskUnit(f), masteryField.Explained("0 if it is no psyker.").Ask(f)
		return func(p *play) error {
			p.Tell("", "Mastery Level: %d, given by hand in place of %d.", level, u.Mastery)
			u.Mastery, u.AskMastery, p.Title = level, false, fmt.Sprintf("%s: Mastery Level %d", u.Name, level)
			s.givePowers(u)
			return nil
		}
	},
}

func (u *Unit) retype(to army.Type) {
	if u.Type != to {
		u.Type, u.Low = to, to.Winged()
	}
}

var correctUnitAction = action{
	Name: "correct", Title: "Correct a unit", By: battle.CorrectsUnit,
	Ask: func(f *form.Form, s *State) deed {
		u := s.AskUnit(f)
		if u == nil {
			return nil
		}
		form.YesNo("reserve", "In reserve").Explained("Its Mastery Levels do not count until it moves on.").
			Edit(f, &u.Reserve)
		typeField.Logged("Type").EditBy(f, u.Type, u.retype)
		masteryField.Edit(f, &u.Mastery)
		form.Number("models", "Models at full strength", 1, army.MostModels).Logged("Models").
			EditBy(f, len(u.Models), func(count int) {
				u.Enlist(u.Models[len(u.Models)-1].Profile(), count-len(u.Models))
				u.Models = u.Models[:count]
			})
		// Rules that have no effect here are not offered, and stay as they are.
		applied := battle.Where(army.Rules, func(rule string) bool { return slices.Contains(u.Rules, rule) })
		rulesField.EditBy(f, applied, func(rules []string) {
			u.Rules = append(slices.DeleteFunc(u.Rules, func(rule string) bool {
				return slices.Contains(applied, rule)
			}), rules...)
		})
		title := "Correct " + u.Name
		nameField.Fold().Edit(f, &u.Name)
		s.editUntil(f, form.YesNo("jinking", "Jinking"), &u.JinksUntil, s.following(u.Side, battle.Movement))
		s.editUntil(f, form.YesNo("snap-shots", "Firing Snap Shots").Logged("Snap Shots"), &u.SnapsUntil,
			s.snapsUntil(u.Side))
		s.editUntil(f, form.YesNo("empowered", "Empowered by Perils").Logged("Empowered"), &u.EmpoweredUntil,
			s.following(u.Side, battle.Psychic))
		checked := form.YesNo("checked", "Clear the notes from its file").Fold().Ask(f)
		if u.Powers != nil {
			u.editLostPowers(f)
		}
		u.EditLasting(f)
		if s.foesOf(u) != nil {
			form.YesNo("locked", "In close combat").Fold().EditBy(f, true, func(bool) { u.Combat = 0 })
		}
		if u.Kits != nil {
			form.Choices("spent", "Weapons destroyed or used up",
				form.Options(u.Armoury(), func(w army.Weapon) form.Option {
					return form.Labelled(w.Name, w.Name)
				})...).Fold().Edit(f, &u.Spent)
		}
		return func(p *play) error {
			if p.Title, u.Low = title, u.Low && u.modes() != nil; checked {
				u.Notes = nil
			}
			return nil
		}
	},
}

// editUntil asks whether something that lasts until a moment is in force. If it is turned on, it lasts until end.
func (s *State) editUntil(f *form.Form, field form.Typed[bool], until *int, end int) {
	field.Fold().EditBy(f, s.now() < *until, func(on bool) { *until = end * odds.OneIf(on) })
}

func (u *Unit) editLostPowers(f *form.Form) {
	var lost []string
	for _, power := range battle.Where(u.Powers, func(power army.Power) bool { return power.Lost }) {
		lost = append(lost, power.ID)
	}
	form.Choices("lost", "Powers lost", form.Options(u.Powers, powerOption)...).Fold().
		EditBy(f, lost, func(ids []string) {
			for i, power := range u.Powers {
				u.Powers[i].Lost = slices.Contains(ids, power.ID)
			}
		})
}

var correctModelAction = action{
	Name: "correct-model", Title: "Correct a model", By: battle.CorrectsUnit,
	Ask: func(f *form.Form, s *State) deed {
		u := s.AskUnit(f)
		if u == nil {
			return nil
		}
		m := cmp.Or(form.Pick(form.Choice("model", "Model"), u.Models, u.modelOption).OrFirst().Ask(f), u.Models[0])
		was, to := m.Profile(), m.Profile()
		wounds := woundsField.Or(m.Wounds).Peek(f)
		lost := form.Parsed(form.Number("lost", "Wounds or Hull Points lost", 0, army.MostWounds),
			func(lost int) (int, error) { return min(lost, wounds), nil }, func(lost int) int { return lost },
		).Logged(u.life()+"s lost").EditBy(f, m.Lost, func(int) {})
		woundsField.Logged(u.life()+"s").Edit(f, &to.Wounds)
		savesField.EditBy(f, [2]int{m.Armour, m.Invulnerable}, func(saves [2]int) {
			to.Armour, to.Invulnerable = saves[0], saves[1]
		})
		leadershipField.Edit(f, &to.Leadership)
		toughnessField.Edit(f, &to.Toughness)
		alone := form.YesNo("alone", "Change the profile of this model alone").Fold().
			Explained("Otherwise it changes for all like it in the unit.").Ask(f)
		form.YesNo("psyker", "It is the unit's psyker").Logged("Psyker").Fold().Edit(f, &m.Psyker)
		form.YesNo("immobilised", "Immobilised").Fold().Edit(f, &m.Immobilised)
		u.editSkills(f, &to)
		return func(p *play) error {
			p.Title = "Correct " + u.called(m)
			for _, other := range u.Models {
				if other == m || other.Profile() == was && !alone {
					reprofile(other, to)
				}
			}
			m.Lost = lost
			return nil
		}
	},
}

// reprofile gives a model new numbers. The slain stay slain.
func reprofile(m *army.Model, to army.Model) {
	if m.Left() == 0 || m.Lost > to.Wounds {
		m.Lost = to.Wounds
	}
	m.Wounds, m.Toughness, m.Leadership = to.Wounds, to.Toughness, to.Leadership
	m.Armour, m.Invulnerable, m.Facings = to.Armour, to.Invulnerable, to.Facings
	m.WeaponSkill, m.BallisticSkill, m.Strength = to.WeaponSkill, to.BallisticSkill, to.Strength
	m.Initiative, m.Attacks = to.Initiative, to.Attacks
}

const mostTurns = 99

var correctTurnAction = battle.CorrectTurn(func(f *form.Form, s *State) deed {
	// The weather is set last, as it is that of whichever turn play has been moved to.
	var sky string
	if s.Round > 0 {
		form.Choice("weather", "Weather", s.Table.Options()...).EditBy(f, s.sky().ID, func(id string) { sky = id })
		for _, own := range s.Players() {
			form.Number(own.ID+"-pool", "Warp Charge of "+own.Name, 0, mostPool).For(table.SideNamed(own.ID)).
				Edit(f, &own.Pool)
		}
		battle.PhaseField(phases...).Edit(f, &s.Phase)
		s.SideIn(form.Choice("active", "Whose turn")).Logged("The turn of").Edit(f, &s.Active)
		form.Number("turn", "Game turn", 1, mostTurns).Edit(f, &s.Round)
	}
	s.SideIn(battle.FirstField).Logged("First to go").Edit(f, &s.First)
	s.EditNames(f)
	codeField.OrNone().Fold().Edit(f, &s.Code)
	return func(*play) error {
		if sky != "" {
			s.Weather[s.Round-1] = sky
		}
		return s.Table.Takes(s.Code)
	}
})
