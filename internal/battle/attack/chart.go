// Package attack is the dice between an attack and a lost wound, for every edition: to hit, to wound, to save, and to
// get through armour. Each wargame works out the needs from its own charts and rules.
//
// Its labels speak of {attacker} and {target}, which the caller names with Table.Naming.
package attack

import "github.com/perils-referee/perils/internal/battle"

// Shooting is the die to hit for a Ballistic Skill, up to 7th edition. One above 5 has a harder re-roll of its own.
func Shooting(bs int, reroll bool) Die {
	if bs > 5 && !reroll {
		return Die{Need: 2, AgainUpTo: EveryFailure, AgainNeed: max(2, 12-bs)}
	}
	return Needing(max(2, 7-bs), reroll)
}

// MeleeNeed is what one Weapon Skill needs to hit another. A model with none cannot defend itself.
func MeleeNeed(attacker, defender int) int {
	switch {
	case defender == 0:
		return battle.Automatic
	case attacker > defender:
		return 3
	case defender > 2*attacker:
		return 5
	}
	return 4
}
