package ichron

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file fills in what a unit needs to attack, where its file leaves that out.

func (u *Unit) editSkills(f *form.Form, m *army.Model) {
	form.Number("ws", "Weapon Skill", 0, 10).Fold().Edit(f, &m.WeaponSkill)
	form.Number("bs", "Ballistic Skill", 0, 10).Fold().Edit(f, &m.BallisticSkill)
	form.Number("strength", "Strength", 0, 10).Fold().Edit(f, &m.Strength)
	form.Number("initiative", "Initiative", 0, 10).Fold().Edit(f, &m.Initiative)
	form.Number("attacks", "Attacks", 0, 20).Fold().Edit(f, &m.Attacks)
	for i, facing := range []string{"Front", "Side", "Rear"} {
		if u.Type.HasHull() {
			form.Number(words.Slug(facing)+"-armour", facing+" armour", 0, army.MostArmour).Fold().
				Edit(f, &m.Facings[i])
		}
	}
}

var addWeaponAction = action{
	Name: "add-weapon", Title: "Add a weapon", By: battle.CorrectsUnit,
	Ask: func(f *form.Form, s *State) deed {
		u, name := s.AskUnit(f), nameField.Ask(f)
		cells := army.Cells{
			Type:     form.Text("type", "Type").Or("Rapid Fire").Explained("Such as Heavy 1, Blast. Or Melee.").Ask(f),
			Range:    form.Text("range", "Range").Or("24").Explained("Inches, or Template.").Ask(f),
			Strength: form.Text("strength", "Strength").Or("4").Explained("Such as 4, User, +1 or x2.").Ask(f),
			AP:       form.Text("ap", "AP").Or("-").Ask(f),
		}
		models := form.Number("models", "Models that carry it", 1, army.MostModels).Explained("Left out, all.").
			AskOr(f, army.MostModels)
		return func(p *play) error {
			w, err := army.ReadWeapon(name, cells)
			if slices.ContainsFunc(u.Armoury(), func(own army.Weapon) bool { return words.Same(own.Name, name) }) {
				err = fault.New("%s has a %s already", u.Name, name).Fix("Give this one another name")
			}
			if err != nil {
				return err
			}
			u.Issue(army.Arm{Modes: []army.Weapon{w}, Copies: 1}, u.Models[:min(models, len(u.Models))])
			p.Title = fmt.Sprintf("%s has %s", u.Name, words.Times(u.Copies(name), name))
			p.Tell("", "%v.", w)
			return nil
		}
	},
}
