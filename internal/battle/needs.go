package battle

import (
	"strconv"

	"github.com/perils-referee/perils/internal/engine/table"
)

// A need is the least that a D6 must show. These two take no die.
const (
	Automatic  = 0
	Impossible = 7
)

// OrMore words a need, such as "4+".
func OrMore(need int) string { return strconv.Itoa(need) + "+" }

// BestSave is the best of some saves, where 0 is none.
func BestSave(saves ...int) (best int) {
	for _, save := range saves {
		if save > 0 && save < Impossible && (best == 0 || save < best) {
			best = save
		}
	}
	return best
}

// Unsaved rolls a save against each of some wounds, and gives how many fail. A save of 0 is none.
func Unsaved(t table.Table, roll table.Roll, wounds, save int) int {
	if save == 0 {
		return wounds
	}
	roll.Dice, roll.Read = wounds, table.AtLeast(save)
	return wounds - t.Roll(roll).Value
}

// ChanceOf is how often a D6 shows a need or more, for rough rankings.
func ChanceOf(need int) float64 { return float64(Impossible-min(Impossible, max(1, need))) / 6 }

// WoundNeed is what a Strength needs to wound a Toughness, in every edition up to the 7th.
func WoundNeed(strength, toughness int) int {
	if toughness-strength >= 4 {
		return Impossible
	}
	return min(6, max(2, 4+toughness-strength))
}

// Under is a roll of 2D6 that passes on a characteristic or less, as a Leadership test does.
func Under(characteristic int, roll table.Roll) table.Roll {
	roll.Dice, roll.Need, roll.Under = 2, characteristic, true
	return roll
}
