package bigfaq

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// mostAttacks bounds the failed saves of one action.
const mostAttacks = 200

var damageAction = action{
	Name: "damage", Title: "Take damage", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		u := s.AskUnit(f)
		each := form.Text("damage", "Damage of each attack").Or("1").
			Explained("A number, or dice such as D3. For attacks that differ, list them: 1, 3.").Ask(f)
		times := form.Number("times", "Failed saves", 1, 99).Or(1).Ask(f)
		mortal := form.YesNo("mortal", "These are mortal wounds").Ask(f)
		aura := form.Number("aura", "Another ability in range ignores a wound on", 0, 6).Or(0).
			Explained("5 for a 5+. Only the best ability is used.").Fold().Ask(f)
		return func(p *play) error {
			attacks, err := parseAttacks(each, times)
			switch {
			case err != nil:
				return err
			case !u.Present():
				return fault.New("%s is not on the table", u.Name)
			case aura == 1:
				return fault.New("No ability ignores wounds on a 1").Fix("Give 2 to 6, or 0 for none")
			}
			p.Title = u.Name + " takes damage"
			harm, clause := anyWound, inflictingDamage
			if mortal {
				harm, clause = effect.Mortal, mortalWounds
			}
			t, ignore := s.shield(p.Table, u, harm, aura)
			tellLoss(t, clause, u, s.sufferAttacks(t, u, attacks, ignore, mortal))
			return nil
		}
	},
}

func parseAttacks(text string, times int) ([]battle.Amount, error) {
	var attacks []battle.Amount
	for part := range strings.SplitSeq(text, ",") {
		damage, err := parseDamage(strings.TrimSpace(part))
		if err != nil {
			return nil, err
		}
		if damage.IsZero() {
			return nil, fault.New("%q has an attack that deals no damage", words.Shorten(text)).
				Fix("Write a number, or dice such as D3, for each")
		}
		attacks = append(attacks, damage)
	}
	if len(attacks)*times > mostAttacks {
		return nil, fault.New("That is more than %d attacks at once", mostAttacks).Fix("Take them in several goes")
	}
	return slices.Repeat(attacks, times), nil
}

// shield picks the one ability that a unit uses, from its own and an aura's, and gives its roll.
func (s *State) shield(t table.Table, u *Unit, harm effect.Only, aura int) (table.Table, int) {
	abilities := s.ignores(u)
	if aura > 0 {
		abilities = append(abilities, Ignore{Name: "the ability in range", Roll: aura})
	}
	ability, among := bestIgnore(abilities, harm)
	if among > 1 {
		t.Tell(ignoringWounds, "%s may use only one ability against each wound, and %s is its best.",
			u.Name, ability.Name)
	}
	return t.Naming("ability", ability.Name), ability.Roll
}

// sufferAttacks takes each attack's damage off one model, and gives the wounds lost.
// Only mortal wounds pass to the next model.
func (s *State) sufferAttacks(t table.Table, u *Unit, attacks []battle.Amount, ignore int, mortal bool) (lost int) {
	// A Command Re-roll in another phase is paid for by hand.
	var none rerolls
	// Single wounds cannot be wasted, so their dice are thrown together.
	if !slices.ContainsFunc(attacks, func(d battle.Amount) bool { return d != battle.Amount{Plus: 1} }) {
		attacks, mortal = []battle.Amount{{Plus: len(attacks)}}, true
	}
	for _, attack := range attacks {
		if !u.Alive() {
			break
		}
		wounds := attack.Roll(t, table.Roll{Key: "damage", Label: "Damage", Clause: inflictingDamage})
		if on := s.On(u).To(effect.Damage); !mortal && max(1, wounds+on.Bonus()) != wounds {
			wounds = max(1, wounds+on.Bonus())
			t.Tell(inflictingDamage, "%s makes the damage %d.", words.And(on.Rules()), wounds)
		}
		wounds -= ignoreWounds(t, u.Side, wounds, ignore, &none)
		if left := u.NextToFall(); !mortal && 0 < left && left < wounds {
			t.Tell(inflictingDamage, "The model is slain, and %d of the damage is wasted.", wounds-left)
			wounds = left
		}
		lost += u.Hurt(wounds)
	}
	return lost
}

var woundAction = action{
	Name: "wound", Title: "Take off wounds", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		u, wounds := s.AskUnit(f, (*Unit).Alive), form.Number("wounds", "Wounds lost", 1, 999).Or(1).Ask(f)
		return func(p *play) error {
			p.Title = u.Name + " is wounded"
			tellLoss(p.Table, "", u, u.Hurt(wounds))
			return nil
		}
	},
}
