package weather

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// Dice are what a table is rolled on.
type Dice struct {
	battle.Amount
	// Tens reads two dice as tens and units. PlusTurn adds the number of the game turn, up to LastTurn.
	Tens, PlusTurn bool
}

// LastTurn is that of the longest game.
const LastTurn = 7

const tensAndUnits, plusTurn = "D66", "+turn"

func (d Dice) String() string {
	switch {
	case d.Tens:
		return tensAndUnits
	case d.PlusTurn:
		return d.Amount.String() + plusTurn
	}
	return d.Amount.String()
}

// MarshalText implements encoding.TextMarshaler.
func (d Dice) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads "2D6", "D66" or "D6+turn".
func (d *Dice) UnmarshalText(text []byte) error {
	if *d = (Dice{}); words.Same(string(text), tensAndUnits) {
		d.Amount, d.Tens = battle.D6.Times(2), true
		return nil
	}
	dice, turn := strings.CutSuffix(strings.ReplaceAll(words.Fold(string(text)), " ", ""), plusTurn)
	if d.PlusTurn = turn; turn {
		text = []byte(dice)
	}
	return d.Amount.UnmarshalText(text)
}

// Results lists all that the dice can give, in order.
func (d Dice) Results() (results []int) {
	lowest, highest := d.Dice, d.Dice*d.Faces
	if d.Tens {
		lowest, highest = 11, 66
	} else if d.PlusTurn {
		lowest, highest = lowest+1, highest+LastTurn
	}
	for result := lowest; result <= highest; result++ {
		results = append(results, result)
	}
	return slices.DeleteFunc(results, func(result int) bool { return d.Tens && (result%10 == 0 || result%10 > 6) })
}

// result reads the faces that are thrown in a game turn, or for any but Tens, their sum.
func (d Dice) result(turn int, faces ...int) (result int) {
	for _, face := range faces {
		if d.Tens {
			result *= 10
		}
		result += face
	}
	if d.PlusTurn {
		result += min(turn, LastTurn)
	}
	return result
}

// Throw rolls them for a game turn.
func (d Dice) Throw(t table.Table, roll table.Roll, turn int) int {
	if !d.Tens {
		return d.result(turn, d.Roll(t, roll))
	}
	tens, units := roll, roll
	tens.Label, units.Key, units.Label = roll.Label+", the tens", roll.Key+"-units", roll.Label+", the units"
	return d.result(turn, battle.D6.Roll(t, tens), battle.D6.Roll(t, units))
}
