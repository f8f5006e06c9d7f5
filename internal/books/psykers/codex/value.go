package codex

import (
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/words"
)

// Value is an amount of which one number is in brackets: (2), (1)D3 or D3+(1).
type Value struct {
	Bracket int
	// Rest is the amount without that number. If it has faces and no dice, the Bracket is how many dice.
	Rest battle.Amount
}

// Boosted is the value once leadership has raised the number in its brackets.
func (v Value) Boosted(spent int) battle.Amount {
	if v.Rest.Faces == 0 || v.Rest.Dice > 0 {
		v.Rest.Plus += v.Bracket + spent
	} else {
		v.Rest.Dice = v.Bracket + spent
	}
	return v.Rest
}

var bracketed = words.Pattern(`\(\s*(\d{1,4})\s*\)(?:\s?[dD](\d{1,4})(?:\s?([+-])\s?(\d{1,4}))?)?`)

func (p Power) Value() Value {
	parts := bracketed.FindStringSubmatch(words.Plain(p.Effect))
	if parts == nil {
		return Value{}
	}
	if before := diceBefore.FindStringSubmatch(words.Plain(p.Effect)); before != nil && parts[2] == "" {
		return Value{digits(parts[1]), battle.Amount{Dice: max(1, digits(before[1])), Faces: digits(before[2])}}
	}
	return Value{digits(parts[1]), battle.Amount{Faces: digits(parts[2]), Plus: digits(parts[3] + parts[4])}}
}

var (
	diceBefore = words.Pattern(`\b(1?\d)?[dD]([2-9]|1\d|20)\s?\+\s?\(\s*\d`)
	sumBefore  = words.Pattern(`(\b\d*[dD]|\d\s?[+*x×/-]\s?)\(\s*\d`)
	distance   = words.Pattern(`(?i)\(\s*\d+\s*\)\s*(d\d+(\s*\+\s*\d+)?)?\s*(["”″]|''|inch)`)
	rollNeeded = words.Pattern(`\(\s*\d+\s*\)\s?\+`)
)

// unusable says why the bracketed number cannot be what Resolve takes it for. It is empty if it can.
func (p Power) unusable() string {
	switch text := words.Plain(p.Effect); {
	case distance.MatchString(p.Effect) && p.Stat != effect.Move:
		return "is in inches"
	case sumBefore.MatchString(text) && p.Value().Rest.Dice == 0:
		return "is part of a sum that cannot be read"
	case rollNeeded.MatchString(text) && p.Stat.Term().Skill:
		return "is a roll to make, and not a bonus"
	}
	return ""
}

// Boosted is the power's effect, with its value as leadership has raised it.
func (p Power) Boosted(spent int) string {
	v := p.Value()
	if v.Rest.Dice > 0 {
		v = Value{Bracket: v.Bracket}
	}
	return bracketed.ReplaceAllString(words.Plain(p.Effect), v.Boosted(spent).String())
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
	found, v := bracketed.FindAllStringSubmatchIndex(effect, -1), p.Value()
	switch {
	case len(found) != 1:
		c.Add(p.Place, "effect", "The effect of %s has %s in brackets", p.Name, words.Count(len(found), "number")).
			Under("psyker-leaders").Fix("Put brackets round the one number that leadership raises, as in (2) or (1)D3")
	case beyondValue.MatchString(effect[found[0][1]:]):
		c.Add(p.Place, "effect", "The value of %s is a sum that cannot be read", p.Name).
			Fix("Write it like (2), (1)D3 or (1)D3+1")
	case found[0][4] < 0:
	case v.Rest.Faces < 2 || v.Rest.Faces > battle.MostFaces || v.Bracket < 1 || v.Bracket > battle.MostDice:
		c.Add(p.Place, "effect", "%s cannot roll (%d)D%d", p.Name, v.Bracket, v.Rest.Faces).
			Fix("Use 1 to %d dice with 2 to %d faces", battle.MostDice, battle.MostFaces)
	}
}
