package bigfaq

import (
	"fmt"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/table"
)

// rerolls says, by side index, who can still use a Command Re-roll in this phase.
type rerolls [2]bool

// roll throws dice that are added up, and keeps a Command Re-roll of one of them on offer.
func (left *rerolls) roll(t table.Table, roll table.Roll) table.Result {
	if !left[roll.Side.Index()] {
		return t.Roll(roll)
	}
	end := rollWithReroll(t, roll)
	left[roll.Side.Index()] = !end.spent
	return end.Result
}

type rerolled struct {
	table.Result
	spent bool
}

var rollWithReroll = table.Recorded(func(t table.Table, roll table.Roll) rerolled {
	roll.Read.Extremes = true
	first := t.Roll(roll)
	options := []table.Option{keepDice, {ID: "reroll", Label: rerollLabel(t, first.Low)}}
	if first.High != first.Low {
		options = append(options, table.Option{ID: "reroll-high", Label: rerollLabel(t, first.High)})
	}
	dropped := [...]int{0, first.Low, first.High}[offerReroll(t, roll, options, isDenyMade(roll, first.Value))]
	if dropped == 0 {
		return rerolled{Result: table.Result{Value: first.Value, Double: first.Double}}
	}
	kept := first.Value - dropped
	again := table.Roll{
		Key: roll.Key + "-again", Side: roll.Side, Label: "The re-rolled die", Clause: commandReroll, Dice: 1,
		Faces: roll.Faces,
	}
	if roll.Need > 0 {
		again.Need = max(1, roll.Need-kept)
	}
	face := t.Roll(again).Value
	return rerolled{
		table.Result{Value: kept + face, Double: roll.Dice == 2 && face == kept && roll.Read.Doubles.Has(face)}, true,
	}
})

func rerollLabel(t table.Table, face int) string {
	if !t.Telling() {
		return ""
	}
	return fmt.Sprintf("Re-roll the %d (1 CP)", face)
}

var (
	keepDice      = table.Option{ID: "keep", Label: "Keep the roll"}
	rerollFailure = []table.Option{keepDice, {ID: "reroll", Label: "Re-roll a failure (1 CP)"}}
)

// count throws dice that are counted, and keeps a Command Re-roll of one failure on offer.
func (left *rerolls) count(t table.Table, roll table.Roll) int {
	successes := t.Roll(roll).Value
	if successes == roll.Dice {
		return successes
	}
	again, _ := left.Retries(t, roll)
	return successes + t.Roll(again).Value
}

// Retries implements attack.Reroller.
func (left *rerolls) Retries(t table.Table, roll table.Roll) (again table.Roll, taken bool) {
	if !left[roll.Side.Index()] || offerReroll(t, roll, rerollFailure, false) == 0 {
		return again, false
	}
	left[roll.Side.Index()] = false
	roll.Key, roll.Label, roll.Clause, roll.Dice = roll.Key+"-again", "The re-rolled die", commandReroll, 1
	return roll, true
}

// Total implements attack.Reroller.
func (left *rerolls) Total(t table.Table, roll table.Roll) int { return left.roll(t, roll).Value }

// isDenyMade is true of a Deny that has worked, which no re-roll could better.
func isDenyMade(roll table.Roll, total int) bool {
	return roll.Clause == denyTheWitch && total >= roll.Need
}

func offerReroll(t table.Table, roll table.Roll, options []table.Option, idle bool) int {
	chosen := t.Choose(table.Choice{
		Key: roll.Key + "-reroll", Side: roll.Side, Label: "Command Re-roll", Options: options, Optional: true,
		Idle: idle,
	})
	if chosen > 0 {
		t.Tell(commandReroll, "Command Re-roll, for 1 Command Point.")
	}
	return chosen
}

// rerolls says who can use a Command Re-roll now. Team-mates share the one of each phase.
func (s *State) rerolls() (left rerolls) {
	for i, side := range table.Sides {
		left[i] = s.Army(side).CommandPoints > 0 && !s.rerolled()[i]
	}
	return left
}

// payForRerolls charges whoever had a Command Re-roll and no longer has.
func (s *State) payForRerolls(left rerolls) {
	for i, had := range s.rerolls() {
		if had && !left[i] {
			s.Army(table.Sides[i]).CommandPoints--
			s.noteReroll(i)
		}
	}
}

func (s *State) rerolled() [2]bool {
	if !s.pastPsychic() {
		return s.Used.Rerolled
	}
	return s.Used.RerolledIn[s.Phase]
}

func (s *State) noteReroll(side int) {
	used := s.rerolled()
	used[side] = true
	switch {
	case !s.pastPsychic():
		s.Used.Rerolled = used
	case s.Used.RerolledIn == nil:
		s.Used.RerolledIn = map[battle.Phase][2]bool{s.Phase: used}
	default:
		s.Used.RerolledIn[s.Phase] = used
	}
}
