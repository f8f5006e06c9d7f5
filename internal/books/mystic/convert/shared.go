package convert

// This file holds the small rules that both the conversion and the game need.

// DispelScrollRange is how far a dispel scroll reaches, in inches.
const DispelScrollRange = 24

// artilleryDice is what is rolled in place of the artillery die.
const artilleryDice = "2D6"

// LdModifier is what a casting value does to Ld in a psychic test: 0 up to 5+, then 1 less for every two steps.
func LdModifier(castingValue int) int { return -max(0, (castingValue-4)/2) }

// PiercingAP is the AP that an Armour-Piercing attack has at a Strength, or 0 for none, under a value of PiercingRule.
func PiercingAP(strength int, ruling string) int {
	switch {
	case ruling == "ap2":
		return 2
	case strength < 3:
		return 0
	}
	return max(1, 9-strength)
}

// MagicStrength is the Strength of a magical attack: the better of Strength and Ld, and then any bonus.
func MagicStrength(strength, ld, bonus int) int { return min(10, max(1, max(strength, ld)+bonus)) }

// ResistanceSave is the extra save that Magic Resistance gives, or 0 for none. From 5 up it gives immunity instead.
func ResistanceSave(resistance int) (save int, immune bool) {
	switch {
	case resistance >= 5:
		return 0, true
	case resistance < 1:
		return 0, false
	}
	return 6 - resistance, false
}

// Flames says what being flaming adds to an attack, besides Armour-Piercing.
func Flames(strength int, area Area) (ignoresCover, melta bool) {
	return area != "", area == "" && strength >= 6
}
