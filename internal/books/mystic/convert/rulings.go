package convert

import (
	"maps"

	"github.com/perils-referee/perils/internal/engine/rulebook"
)

// Source is the title by which the rule text is cited.
const Source = "Mystic Worlds: Warhammer Fantasy armies in 5th edition"

// The switches of a conversion.
var (
	SaveForPoints = rulebook.Ruling{
		Name: "save-for-points", Clause: "points-divisor", Values: []string{"converted", "original"},
		Question: "Which armour save is tested for 3+ or better when a unit is priced?",
		Why:      "The chart prices the unit as it will be in 40k.",
	}
	ChariotDivisor = rulebook.Ruling{
		Name: "chariot-divisor", Clause: "points-divisor", Values: []string{"by-wounds", "always-three"},
		Question: "How are chariots priced?",
		Why: "The tests for save and Wounds come first in the text, " +
			"and only a monstrous chariot escapes the second.",
	}
	FloorOrder = rulebook.Ruling{
		Name: "floor", Clause: "minimum-points", Values: []string{"before-options", "after-options"},
		Question: "When is a cheap model raised to its minimum price?",
		Why:      "Raising it first means that no option is ever free.",
	}
	PiercingRule = rulebook.Ruling{
		Name: "armour-piercing", Clause: "armour-piercing", Values: []string{"by-strength", "ap2"},
		Question: "What AP does an Armour-Piercing shot have?",
		Why:      "The text gives both answers, but its own handgun and pistol follow the Strength table.",
	}
)

// Rulings are all the switches of a conversion.
var Rulings = []rulebook.Ruling{SaveForPoints, ChariotDivisor, FloorOrder, PiercingRule}

// WithRulings lays newer switches over older ones.
func WithRulings(older, newer rulebook.Rulings) rulebook.Rulings {
	if len(older) == 0 {
		return newer
	}
	both := maps.Clone(older)
	maps.Copy(both, newer)
	return both
}
