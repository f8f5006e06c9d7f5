package bigfaq

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// mostAttacks bounds the failed saves of one action.
const mostAttacks = 200

var damageAction = action{
	Name: "damage", Title: "Take damage",
	Fields: func(s *State, _ form.Values) []form.Field {
		return []form.Field{
			unitField("unit", "Unit", s.units()),
			form.Text("damage", "Damage of each attack").Or("1").Explained("A number, or dice such as D3. For attacks that differ, list them: 1, 3."),
			form.Number("times", "Failed saves", 1, 99).Or(1),
			form.YesNo("mortal", "These are mortal wounds"),
			form.Number("aura", "Another ability in range ignores a wound on", 0, 6).Or(0).Explained("5 for a 5+. Only the best ability is used.").Fold(),
		}
	},
	Run: func(p *play) error {
		u := p.State.unit(p.Args.Text("unit"))
		if err := p.As(u.Side); err != nil {
			return err
		}
		attacks, err := parseAttacks(p.Args.Text("damage"), p.Args.Int("times"))
		switch {
		case err != nil:
			return err
		case !u.present():
			return fault.New("%s is not on the table", u.Name)
		case p.Args.Int("aura") == 1:
			return fault.New("No ability ignores wounds on a 1").Fix("Give 2 to 6, or 0 for none")
		}
		p.Title = u.Name + " takes damage"
		harm, clause := army.AnyWound, inflictingDamage
		if p.Args.Bool("mortal") {
			harm, clause = army.MortalWound, mortalWounds
		}
		t, ignore := shield(p.Table, *u, harm, p.Args.Int("aura"))
		lost := sufferAttacks(t, u, attacks, ignore, harm == army.MortalWound)
		tellLoss(p.Table, clause, u, lost)
		return nil
	},
}

func parseAttacks(text string, times int) ([]Damage, error) {
	var attacks []Damage
	for part := range strings.SplitSeq(text, ",") {
		damage, err := parseDamage(strings.TrimSpace(part))
		if err != nil {
			return nil, err
		}
		if damage == (Damage{}) {
			return nil, fault.New("%q has an attack that deals no damage", words.Shorten(text)).Fix("Write a number, or dice such as D3, for each")
		}
		attacks = append(attacks, damage)
	}
	if len(attacks)*times > mostAttacks {
		return nil, fault.New("That is more than %d attacks at once", mostAttacks).Fix("Take them in several goes")
	}
	return slices.Repeat(attacks, times), nil
}

// shield picks the one ability that a unit uses, from its own and an aura's, and gives its roll.
func shield(t table.Table, u Unit, harm army.Harm, aura int) (table.Table, int) {
	if aura > 0 {
		u.Ignore = append(slices.Clone(u.Ignore), Ignore{Name: "the ability in range", Roll: aura})
	}
	ability, among := u.bestIgnore(harm)
	if among > 1 {
		t.Tell(ignoringWounds, "%s may use only one ability against each wound, and %s is its best.", u.Name, ability.Name)
	}
	return t.Naming("ability", ability.Name), ability.Roll
}

// sufferAttacks takes each attack's damage off one model, and gives the wounds lost. Only mortal wounds pass to the next model.
func sufferAttacks(t table.Table, u *Unit, attacks []Damage, ignore int, mortal bool) (lost int) {
	// A Command Re-roll in another phase is paid for by hand.
	var none rerolls
	// Single wounds cannot be wasted, so their dice are thrown together.
	if !slices.ContainsFunc(attacks, func(d Damage) bool { return d != Damage{Plus: 1} }) {
		attacks, mortal = []Damage{{Plus: len(attacks)}}, true
	}
	for _, attack := range attacks {
		if !u.alive() {
			break
		}
		wounds := attack.Plus + t.Roll(table.Roll{Key: "damage", Label: "Damage", Clause: inflictingDamage, Dice: attack.Dice, Faces: attack.Faces}).Value
		wounds -= ignoreWounds(t, u.Side, wounds, ignore, &none)
		if u.Wounds > 0 {
			if modelLeft := u.Wounds - u.Lost%u.Wounds; !mortal && wounds > modelLeft {
				t.Tell(inflictingDamage, "The model is slain, and %d of the damage is wasted.", wounds-modelLeft)
				wounds = modelLeft
			}
			wounds = min(wounds, u.woundsLeft())
		}
		u.Lost, lost = u.Lost+wounds, lost+wounds
	}
	return lost
}
