// Package magic holds the rules for casting a converted spell as a 5th-edition psychic power.
//
// Its labels speak of {psyker} and {spell}, which the caller names with Table.Naming.
package magic

import (
	"github.com/perils-referee/perils/internal/engine/table"
)

// Test is a psychic test.
type Test struct {
	Side table.Side
	// Ld has every modifier in it, and may be above 10.
	Ld        int
	ExtraDice int
	// Shadow is Shadow in the Warp, under which three dice count in place of two.
	Shadow bool
}

// Dice is the test's roll. The lowest dice are kept, and only they can bring Perils.
func (test Test) Dice() table.Roll {
	roll := table.Roll{
		Key: "psychic-test", Side: test.Side, Label: "{psyker}: psychic test", Clause: "psychic-tests",
		Dice: 2, Read: table.Reading{Doubles: table.DoubleOneOrSix}, Need: test.Ld, Under: true,
	}
	if test.Shadow {
		roll.Dice++
	}
	if test.ExtraDice > 0 {
		roll.Read.Lowest, roll.Dice, roll.Clause = roll.Dice, roll.Dice+test.ExtraDice, "power-dice"
	}
	return roll
}

// Take rolls the test, and gives the total, which passes if it is at most the Ld.
func (test Test) Take(t table.Table) (total int, perils bool) {
	result := t.Roll(test.Dice())
	return result.Value, result.Double
}

// PerilsWound reports whether Perils of the Warp wounds a psyker.
// Only an invulnerable save helps, and it must pass twice.
func PerilsWound(t table.Table, side table.Side, invulnerable int) bool {
	t.Tell("perils-of-the-warp", "{psyker} suffers Perils of the Warp.")
	if invulnerable == 0 {
		return true
	}
	save := table.Roll{
		Key: "perils-save", Side: side, Label: "{psyker}: invulnerable save", Dice: 1,
		Read: table.AtLeast(invulnerable),
	}
	if t.Roll(save).Value == 0 {
		return true
	}
	save.Key, save.Label = "perils-save-again", "{psyker}: the save must be re-rolled"
	return t.Roll(save).Value == 0
}

// Hood is a psychic hood, or any bonus to dispel.
type Hood struct {
	ID, Name string
	Ld       int
}

type contest struct {
	caster           table.Side
	casterLd, hoodLd int
}

// nullified sets D6 + Ld against D6 + Ld. The hood needs the higher total.
var nullified = table.Recorded(func(t table.Table, c contest) bool {
	hood := c.hoodLd + t.Roll(table.Roll{
		Key: "hood", Side: c.caster.Other(), Label: "{hood}: psychic hood, D6 + Ld", Dice: 1,
	}).Value
	caster := c.casterLd + t.Roll(table.Roll{
		Key: "against-hood", Side: c.caster, Label: "{psyker}: against the hood, D6 + Ld", Dice: 1,
		Need: max(1, hood-c.casterLd),
	}).Value
	if hood > caster {
		t.Tell("dispelling", "The hood's %d beats %d, so {spell} is nullified.", hood, caster)
	} else {
		t.Tell("dispelling", "The hood's %d does not beat %d.", hood, caster)
	}
	return hood > caster
})
