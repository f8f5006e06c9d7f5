package lab

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/dice"
	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Notation is a dice expression.
type Notation struct {
	Expression string `json:"expression,omitempty"`
	// ExplodeDepth is how many extra dice one exploding die may add.
	ExplodeDepth *int `json:"explode_depth,omitempty"`
}

func (n Notation) Parse() (*dice.Expression, error) {
	if n.ExplodeDepth != nil {
		return dice.Parse(n.Expression, dice.ExplodeDepth(*n.ExplodeDepth))
	}
	return dice.Parse(n.Expression)
}

// RollRequest is an expression to roll, with a seed if the dice should be repeatable.
type RollRequest struct {
	Notation
	Seed *uint64 `json:"seed,omitempty"`
}

// Rolled is a roll, and how its expression was understood.
type Rolled struct {
	Expression string `json:"expression"`
	Understood string `json:"understood"`
	dice.Roll
}

// Seeded gives dice that fall the same way every time, on every platform.
func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func Roll(_ context.Context, c *access.Caller, in RollRequest) (Rolled, error) {
	expression, err := in.Parse()
	if err != nil {
		return Rolled{}, err
	}
	source := c.World.Dice
	if in.Seed != nil {
		source = Seeded(*in.Seed)
	}
	return Rolled{expression.String(), expression.Describe(), expression.Roll(source)}, nil
}

// N stands for a number in an expression.
var variableField = form.Number("N", "N", -1_000_000, 1_000_000)

var (
	word = words.Pattern(`[\pL_]+`)
	// runTogether would read 2N as 25 when N is 5.
	runTogether = words.Pattern(`[\dN]N|N\d`)
)

// marked is an expression in lower case, but for its variable.
func marked(expression string) string {
	return word().ReplaceAllStringFunc(words.Fold(expression), func(letters string) string {
		if dice.IsNotation(letters) {
			return strings.ReplaceAll(letters, "n", "N")
		}
		return letters
	})
}

func hasVariable(expression string) bool {
	if !strings.Contains(words.Fold(expression), "n") || !strings.Contains(marked(expression), "N") {
		return false
	}
	// Words that dice have no use for are a mistake to report, and not a sweep.
	_, err := dice.Parse(substitute(expression, 1))
	return err == nil || !slices.ContainsFunc(word().FindAllString(words.Fold(expression), -1),
		func(letters string) bool { return !dice.IsNotation(letters) })
}

func substitute(expression string, value int) string {
	number := strconv.Itoa(value)
	if value < 0 {
		number = "(" + number + ")"
	}
	return strings.ReplaceAll(marked(expression), "N", number)
}

// diceTitle checks an expression as far as it can be without a value for N, and gives its standard spelling.
func diceTitle(n Notation) (string, error) {
	if !hasVariable(n.Expression) {
		expression, err := n.Parse()
		if err != nil {
			return "", err
		}
		return expression.String(), nil
	}
	folded := marked(n.Expression)
	if found := runTogether().FindString(folded); found != "" {
		return "", fault.New("In %q, %s has nothing between its numbers", words.Shorten(words.Fold(folded)), found).
			Fix("Write 2*N to multiply")
	}
	return word().ReplaceAllStringFunc(folded, func(letters string) string {
		if dice.IsNotation(strings.ToLower(letters)) {
			return strings.NewReplacer("dl", "dl", "dh", "dh", "df", "DF", "d", "D").Replace(letters)
		}
		return letters
	}), nil
}
