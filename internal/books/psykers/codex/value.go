package codex

import (
	"regexp"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/words"
)

// MostStat bounds Sagacity, Grit and the bonuses to them.
const MostStat = 30

// Value is a power's bracketed value: (2), or with Faces, (1)D3.
type Value struct{ Bracket, Faces, Plus int }

// Boosted is the value once leadership has raised the number in its brackets.
func (v Value) Boosted(spent int) battle.Amount {
	if v.Faces == 0 {
		return battle.Amount{Plus: v.Bracket + spent + v.Plus}
	}
	return battle.Amount{Dice: v.Bracket + spent, Faces: v.Faces, Plus: v.Plus}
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
