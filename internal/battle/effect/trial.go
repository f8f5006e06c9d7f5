package effect

import (
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/table"
)

// Trial is a roll that a power makes for each target. Its result picks the effects that are On it.
type Trial struct {
	Roll battle.Amount `yaml:"roll,required" json:"roll"`
	// Against is a characteristic of the target. The result is how far the roll beats it, or how many dice do.
	Against Number `yaml:"against,omitempty" json:"against,omitempty"`
	// In a Contest the enemy rolls a D6 too, and each side adds its own Against.
	Contest bool `yaml:"contest,omitempty" json:"contest,omitempty"`
	// Count makes the result a count of the dice that show Need, or that beat Against.
	Count Count `yaml:"count,omitempty" json:"count,omitempty"`
	Need  int   `yaml:"need,omitempty" json:"need,omitempty"`
	// Bonus is added if the Psychic test was more than 10.
	Bonus int `yaml:"bonus,omitempty" json:"bonus,omitempty"`
	// Again repeats the trial for as long as it wounds. Each time is Harder by so much.
	Again  bool `yaml:"again,omitempty" json:"again,omitempty"`
	Harder int  `yaml:"harder,omitempty" json:"harder,omitempty"`
}

// Count says how many dice a Trial counts among.
type Count string

// The counts: the Roll's own dice, or those for each model in the target or under a line.
const (
	OwnDice      Count = "dice"
	EachModel    Count = "models"
	EachOnTheWay Count = "crossed"
)

// Parties are the numbers that a Trial reads of its caster and target.
type Parties struct {
	// Own and Theirs are their Against, Models the target's size, and Total the Psychic test.
	Own, Theirs, Models, Total int
}

const strongTest = 11

// Result rolls the trial. The roll gives its side, label and clause.
func (trial Trial) Result(t table.Table, roll table.Roll, of Parties) int {
	if trial.Count != "" {
		return trial.count(t, roll, of)
	}
	result := trial.Roll.Roll(t, roll) - of.Theirs
	if of.Total >= strongTest {
		result += trial.Bonus
	}
	if trial.Contest {
		roll.Key, roll.Side, roll.Label = roll.Key+"-against", roll.Side.Other(), "The target's roll against it"
		result += of.Own - battle.D6.Roll(t, roll)
	}
	return result
}

func (trial Trial) count(t table.Table, roll table.Roll, of Parties) int {
	roll.Dice = trial.Roll.Dice
	switch trial.Count {
	case EachModel:
		roll.Dice *= of.Models
	case EachOnTheWay:
		const label = "How many of its models does the line cross?"
		roll.Dice *= t.Choose(table.Choice{
			Key: "crossed", Side: roll.Side, Label: label, Least: 1, Most: max(1, of.Models),
		})
	}
	need := max(trial.Need, of.Theirs+1)
	if need >= battle.Impossible {
		return 0
	}
	roll.Read = table.AtLeast(need)
	return t.Roll(roll).Value
}
