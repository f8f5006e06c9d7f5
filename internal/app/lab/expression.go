package lab

import (
	"context"
	"math/rand/v2"

	"github.com/perils-referee/perils/dice"
	"github.com/perils-referee/perils/internal/app/access"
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
