package bigfaq

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/words"
)

// This file gives a unit's rules their effects. A rule that has the name of one of its weapons is that weapon's.

func (s *State) enterRules(u *Unit, entry *army.Unit, lore effect.Lore) {
	owner := almanac.Owner{Names: []string{entry.Name}, Codex: entry.Codex(), Leadership: u.Profile[effect.Leadership]}
	for _, kit := range u.Kits {
		owner.Names = append(owner.Names, kit.Name)
	}
	for _, listed := range entry.Rules {
		r := ledger.Rule{Rule: lore.Ability(listed.Name, listed.Text)}
		switch {
		case r.Taught:
		case u.isWeapon(listed.Name) && r.Effects == nil:
			r.Effects = owner.ReadWeapon(listed.Name, listed.Text)
			r.Settled = r.Effects == nil && almanac.SaysNothing(listed.Text)
		case effect.Named(almanac.Weapons().Abilities, listed.Name) != nil:
			// It only explains what some weapons name.
			r.Settled = true
		case listed.Settled && r.Effects == nil:
			r.Settled = true
		case r.Effects == nil:
			r.Effects = owner.ReadAbility(listed.Name, listed.Text)
		}
		if !r.Taught && !u.isWeapon(listed.Name) {
			r.Effects = limitToBearers(r.Effects, listed, entry.Models)
		}
		if !listed.Perhaps || r.Effects != nil {
			s.Enter(u, r)
		}
	}
}

// limitToBearers asks about a rule that only some models of a unit have. A way to ignore wounds is left to the players.
func limitToBearers(effects []effect.Effect, listed army.Rule, models int) []effect.Effect {
	effects = slices.Clone(effects)
	for i, e := range effects {
		inAttacks := slices.Contains([]effect.Number{effect.Hit, effect.Wound, effect.Attacks, effect.Strength}, e.To)
		switch {
		case e.IsAura() || e.If != "":
		case e.Do == effect.Ignore && listed.Attendant:
			return nil
		case e.Do == effect.Set && e.To == effect.Invulnerable && listed.Bearers < models:
			effects[i].If = "the wounds fall on models that have it"
		case listed.Attendant && inAttacks:
			effects[i].If = "the models that attack have it"
		}
	}
	return effects
}

func (u *Unit) isWeapon(name string) bool {
	return slices.ContainsFunc(u.Weapons, func(w army.Weapon) bool { return words.Same(w.Name, name) })
}

// ability is a weapon's own rule, which has no name if there is none.
func (s *State) ability(u *Unit, w army.Weapon) ledger.Rule {
	for _, key := range u.RuleKeys {
		if words.Same(s.Rules[key].Name, w.Name) {
			return s.Rules[key]
		}
	}
	return ledger.Rule{}
}

// useOf is a reminder unless the weapon's profile and the whole of its ability are read.
func (s *State) useOf(u *Unit, w army.Weapon) effect.Use {
	r := s.ability(u, w)
	wounds := w.HasStrength() || slices.ContainsFunc(r.Effects, func(e effect.Effect) bool {
		return e.Do == effect.Set && e.To == effect.Wound
	})
	switch {
	case w.Kind == "" || !wounds || slices.ContainsFunc(r.Effects, isReminder):
		return effect.Reminder
	case r.Name == "":
		return effect.Applied
	}
	return r.Use()
}

func isReminder(e effect.Effect) bool { return e.Do == effect.Remind }
