// Package attack is the dice between an attack and a lost wound, for every edition: to hit, to wound, to save, and to
// get through armour. Each wargame works out the needs from its own charts and rules.
//
// Its labels speak of {attacker} and {target}, which the caller names with Table.Naming.
package attack

import "github.com/perils-referee/perils/internal/battle"

// ShootingNeed is what a Ballistic Skill needs to hit, and what it needs on the re-roll of a miss, or 0 for no re-roll.
func ShootingNeed(bs int) (hit, again int) {
	if bs > 5 {
		return 2, max(2, 12-bs)
	}
	return 7 - bs, 0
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
