package codex

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Limits on the numbers in a file, which keep every roll something that a person can throw.
const (
	MostDice  = 20
	MostFaces = 20
	MostStat  = 30
)

// Amount is some dice and a number to add, such as 2, D3 or 2D6+1. The zero Amount is nothing.
type Amount struct{ Dice, Faces, Plus int }

var amountText = regexp.MustCompile(`^(?:(\d{0,4}) ?d ?(\d{1,4})(?: ?\+ ?(\d{1,4}))?|(\d{1,4}))$`)

// UnmarshalText reads an amount as players write it. A mark for inches is ignored.
func (a *Amount) UnmarshalText(text []byte) error {
	parts := amountText.FindStringSubmatch(strings.TrimSuffix(words.Fold(string(text)), `"`))
	if parts == nil {
		return fault.New("%q is not a number or some dice", words.Shorten(string(text))).Fix("Write it like 1, D3 or 2D6+1")
	}
	*a = Amount{Plus: digits(parts[3] + parts[4])}
	if parts[2] != "" {
		a.Dice, a.Faces = 1, digits(parts[2])
		if parts[1] != "" {
			a.Dice = digits(parts[1])
		}
	}
	if a.Dice > MostDice || a.Plus > MostStat || parts[2] != "" && (a.Dice < 1 || a.Faces < 2 || a.Faces > MostFaces) {
		return fault.New("%q is out of range", string(text)).Fix("Use 1 to %d dice with 2 to %d faces, and numbers up to %d", MostDice, MostFaces, MostStat)
	}
	return nil
}

// MarshalText writes what UnmarshalText reads.
func (a Amount) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// IsZero reports whether the amount is nothing.
func (a Amount) IsZero() bool { return a == Amount{} }

func (a Amount) String() string {
	if a.Dice == 0 {
		return strconv.Itoa(a.Plus)
	}
	text := fmt.Sprintf("D%d", a.Faces)
	if a.Dice > 1 {
		text = strconv.Itoa(a.Dice) + text
	}
	if a.Plus != 0 {
		text += fmt.Sprintf("%+d", a.Plus)
	}
	return text
}

// Of words the amount with a noun: "1 wound", "D3 wounds".
func (a Amount) Of(noun string) string {
	if a.Dice == 0 {
		return words.Count(a.Plus, noun)
	}
	return a.String() + " " + noun + "s"
}

// Value is a power's bracketed value: (2), or with Faces, (1)D3.
type Value struct{ Bracket, Faces, Plus int }

// Boosted is the value once leadership has raised the number in its brackets.
func (v Value) Boosted(spent int) Amount {
	if v.Faces == 0 {
		return Amount{Plus: v.Bracket + spent + v.Plus}
	}
	return Amount{v.Bracket + spent, v.Faces, v.Plus}
}

var bracketed = regexp.MustCompile(`\(\s*(\d{1,4})\s*\)(?:\s?[dD](\d{1,4})(?:\s?([+-])\s?(\d{1,4}))?)?`)

func valueIn(effect string) Value {
	parts := bracketed.FindStringSubmatch(words.Plain(effect))
	if parts == nil {
		return Value{}
	}
	return Value{digits(parts[1]), digits(parts[2]), digits(parts[3] + parts[4])}
}

// digits reads what a pattern has already matched as a short number, or as nothing.
func digits(text string) int {
	number, _ := strconv.Atoi(text)
	return number
}
