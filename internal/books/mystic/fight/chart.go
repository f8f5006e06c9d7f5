// Package fight holds the rules of shooting, close combat and morale: 5th edition's, with the Mystic Worlds changes.
//
// Its labels speak of {attacker}, {target} and {unit}, which the caller names with Table.Naming.
package fight

import (
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/engine/table"
)

// A need is the least that a D6 must show. These two take no die.
const (
	Automatic  = 0
	Impossible = 7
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
		return Automatic
	case attacker > defender:
		return 3
	case defender > 2*attacker:
		return 5
	}
	return 4
}

// WoundNeed is what a Strength needs to wound a Toughness.
func WoundNeed(strength, toughness int) int {
	if toughness-strength >= 4 {
		return Impossible
	}
	return min(6, max(2, 4+toughness-strength))
}

// Amount is a number that may be rolled, such as 2D6+1. The zero Amount is nothing.
type Amount struct{ Dice, Faces, Plus int }

// ReadAmount reads a number or dice as package convert writes them: "3", "D3" or "2D6+1".
func ReadAmount(text string) Amount {
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits)
		return n
	}
	count, rest, isDice := strings.Cut(text, "D")
	if !isDice {
		return Amount{Plus: number(text)}
	}
	faces, plus, _ := strings.Cut(rest, "+")
	return Amount{max(1, number(count)), number(faces), number(plus)}
}

// Times rolls the amount n times over, as one handful of dice.
func (a Amount) Times(t table.Table, n int, roll table.Roll) int {
	roll.Dice, roll.Faces = n*a.Dice, a.Faces
	return t.Roll(roll).Value + n*a.Plus
}

// passes throws one die of a trial.
func passes(t table.Table, need int, roll table.Roll) bool {
	if need <= 1 || need >= Impossible {
		return need <= 1
	}
	roll.Dice, roll.Read = 1, table.AtLeast(need)
	return t.Roll(roll).Value == 1
}

// better is the best of some saves, where 0 is none.
func better(saves ...int) int {
	best := 0
	for _, save := range saves {
		if save > 0 && save < Impossible && (best == 0 || save < best) {
			best = save
		}
	}
	return best
}
