package battle

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Limits on an amount in a user's file, which keep every roll something that a person can throw.
const (
	MostDice  = 20
	MostFaces = 20
	mostPlus  = 99
)

// Amount is some dice and a number to add, such as 2, D3 or 2D6+1. The zero Amount is nothing.
type Amount struct{ Dice, Faces, Plus int }

// The commonest amounts.
var (
	D3 = Amount{Dice: 1, Faces: 3}
	D6 = Amount{Dice: 1, Faces: 6}
)

// ReadAmount reads an amount as players write it. Anything else is nothing, and not ok.
func ReadAmount(text string) (a Amount, ok bool) {
	ok = true
	number := func(digits string) int {
		const mostDigits = 4
		n, err := strconv.ParseUint(digits, 10, 0)
		ok = ok && err == nil && len(digits) <= mostDigits
		return int(n)
	}
	dice, rest, rolled := strings.Cut(strings.ReplaceAll(words.Fold(text), " ", ""), "d")
	faces, plus, adds := strings.Cut(rest, "+")
	switch {
	case adds:
		a = Amount{number(cmp.Or(dice, "1")), number(faces), number(plus)}
	case rolled:
		a = Amount{number(cmp.Or(dice, "1")), number(faces), 0}
	default:
		a.Plus = number(dice)
	}
	if !ok {
		return Amount{}, false
	}
	return a, true
}

// UnmarshalText reads an amount in a file. A mark for inches is ignored.
func (a *Amount) UnmarshalText(text []byte) error {
	read, ok := ReadAmount(strings.TrimSuffix(words.Fold(string(text)), `"`))
	if !ok {
		return fault.New("%q is not a number or some dice", words.Shorten(string(text))).
			Fix("Write it like 1, D3 or 2D6+1")
	}
	rolled := read.Dice > 0 || read.Faces > 0
	if read.Plus > mostPlus ||
		rolled && (read.Dice < 1 || read.Dice > MostDice || read.Faces < 2 || read.Faces > MostFaces) {
		return fault.New("%q is out of range", string(text)).
			Fix("Use 1 to %d dice with 2 to %d faces, and numbers up to %d", MostDice, MostFaces, mostPlus)
	}
	*a = read
	return nil
}

// MarshalText writes what UnmarshalText reads.
func (a Amount) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// IsZero reports whether the amount is nothing.
func (a Amount) IsZero() bool { return a == Amount{} }

func (a Amount) String() string {
	switch dice := (table.Roll{Dice: a.Dice, Faces: a.Faces}).Notation(); {
	case a.Dice == 0:
		return strconv.Itoa(a.Plus)
	case a.Plus == 0:
		return dice
	default:
		return fmt.Sprintf("%s%+d", dice, a.Plus)
	}
}

// Of words the amount with a noun: "1 wound", "D3 wounds".
func (a Amount) Of(noun string) string {
	if a.Dice == 0 {
		return words.Count(a.Plus, noun)
	}
	return a.String() + " " + noun + "s"
}

// Times is the amount n times over, as one handful of dice.
func (a Amount) Times(n int) Amount { return Amount{n * a.Dice, a.Faces, n * a.Plus} }

// Roll throws the amount's dice, if it has any, as the roll describes them.
func (a Amount) Roll(t table.Table, roll table.Roll) int {
	roll.Dice, roll.Faces = a.Dice, a.Faces
	return max(0, t.Roll(roll).Value+a.Plus)
}

// Mean is what the amount comes to on average.
func (a Amount) Mean() float64 { return float64(a.Dice*(a.Faces+1))/2 + float64(a.Plus) }
