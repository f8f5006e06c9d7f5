package dice_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/perils-referee/perils/dice"
)

func Example() {
	best, err := dice.Parse("2d4kh1")
	if err != nil {
		log.Fatal(err)
	}
	odds, err := best.Odds(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	for value, chance := range odds.Fractions() {
		fmt.Println(value, chance)
	}
	fmt.Println("mean", odds.Mean())
	// Output:
	// 1 1/16
	// 2 3/16
	// 3 5/16
	// 4 7/16
	// mean 25/8
}

func ExampleParse() {
	expression, err := dice.Parse("10d6 r1 cs>=4")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(expression)
	fmt.Println(expression.Describe())
	// Output:
	// 10D6ro1cs>=4
	// 10 dice of 6 sides (re-rolling once on 1, then counting those that show at least 4)
}

func ExampleExpression_Roll() {
	expression, err := dice.Parse("4d6kh3")
	if err != nil {
		log.Fatal(err)
	}
	roll, kept := expression.Roll(rand.New(rand.NewPCG(1, 2))), 0
	for _, die := range roll.Dice {
		if !die.Dropped {
			kept += die.Face
		}
	}
	fmt.Println(len(roll.Dice), kept == roll.Value)
	// Output: 4 true
}

func ExampleExpression_Odds_tooLarge() {
	expression, err := dice.Parse("10000d10000")
	if err != nil {
		log.Fatal(err)
	}
	_, err = expression.Odds(context.Background())
	fmt.Println(errors.Is(err, dice.ErrTooLarge))
	// Output: true
}

func ExampleExplodeDepth() {
	expression, err := dice.Parse("d2!", dice.ExplodeDepth(1))
	if err != nil {
		log.Fatal(err)
	}
	odds, err := expression.Odds(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	for value, chance := range odds.Chances() {
		fmt.Println(value, chance)
	}
	// Output:
	// 1 0.5
	// 3 0.25
	// 4 0.25
}
