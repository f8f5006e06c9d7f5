// Package fight holds the rules of shooting, close combat and morale: 5th edition's, with the Mystic Worlds changes.
//
// Its labels speak of {attacker}, {target} and {unit}, which the caller names with Table.Naming.
package fight

import (
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/table"
)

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

// passes throws one die of a trial.
func passes(t table.Table, need int, roll table.Roll) bool {
	if need <= 1 || need >= battle.Impossible {
		return need <= 1
	}
	roll.Dice, roll.Read = 1, table.AtLeast(need)
	return t.Roll(roll).Value == 1
}
