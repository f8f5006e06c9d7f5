package codex

import (
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/words"
)

// Value is a power's bracketed value: (2), or with Faces, (1)D3.
type Value struct{ Bracket, Faces, Plus int }

// Boosted is the value once leadership has raised the number in its brackets.
func (v Value) Boosted(spent int) battle.Amount {
	if v.Faces == 0 {
		return battle.Amount{Plus: v.Bracket + spent + v.Plus}
	}
	return battle.Amount{Dice: v.Bracket + spent, Faces: v.Faces, Plus: v.Plus}
}

var bracketed = words.Pattern(`\(\s*(\d{1,4})\s*\)(?:\s?[dD](\d{1,4})(?:\s?([+-])\s?(\d{1,4}))?)?`)

func (p Power) Value() Value {
	parts := bracketed().FindStringSubmatch(words.Plain(p.Effect))
	if parts == nil {
		return Value{}
	}
	return Value{digits(parts[1]), digits(parts[2]), digits(parts[3] + parts[4])}
}

// Boosted is the power's effect, with its value as leadership has raised it.
func (p Power) Boosted(spent int) string {
	return bracketed().ReplaceAllLiteralString(words.Plain(p.Effect), p.Value().Boosted(spent).String())
}

// digits reads what a pattern has already matched as a short number, or as nothing.
func digits(text string) int {
	number, _ := strconv.Atoi(text)
	return number
}

// beyondValue finds arithmetic after a bracketed value, which would otherwise be passed over as part of the sentence.
var beyondValue = words.Pattern(`^\s?[+*x×/-]\s?[dD]?\d|^[dD]?\d`)

func (c *checker) value(p Power) {
	effect := words.Plain(p.Effect)
	found, v := bracketed().FindAllStringSubmatchIndex(effect, -1), p.Value()
	switch {
	case len(found) != 1:
		c.Add(p.Place, "effect", "The effect of %s has %s in brackets", p.Name, words.Count(len(found), "number")).
			Under("psyker-leaders").Fix("Put brackets round the one number that leadership raises, as in (2) or (1)D3")
	case beyondValue().MatchString(effect[found[0][1]:]):
		c.Add(p.Place, "effect", "The value of %s is a sum that cannot be read", p.Name).
			Fix("Write it like (2), (1)D3 or (1)D3+1")
	case found[0][4] < 0:
	case v.Faces < 2 || v.Faces > battle.MostFaces || v.Bracket < 1 || v.Bracket > battle.MostDice:
		c.Add(p.Place, "effect", "%s cannot roll (%d)D%d", p.Name, v.Bracket, v.Faces).
			Fix("Use 1 to %d dice with 2 to %d faces", battle.MostDice, battle.MostFaces)
	}
}
