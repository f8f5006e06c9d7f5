package ichron

import (
	"math/bits"

	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// pickedUp is a test in the middle of a re-roll: how many dice are thrown again, and what those that are kept show.
type pickedUp struct {
	dice, harnessed int
	shown           table.FaceSet
	double, limited bool
}

// rerollWay is one way to re-roll a test.
type rerollWay struct {
	table.Option
	pickedUp
	needs ledger.Ways
}

// ways lists every way in which a test could be re-rolled that might help.
func (a attempt) ways(first table.Result) []rerollWay {
	read := a.reading()
	// keeping leaves some dice where they lie, of which none is below a face.
	keeping := func(dice, harnessed, from int) pickedUp {
		left := pickedUp{dice: a.dice - dice, harnessed: harnessed, shown: shown(first) >> from << from}
		if left.double = first.Sixes > 1; read.Doubles == table.AnyDouble {
			left.double = dice > bits.OnesCount32(uint32(left.shown))
		}
		return left
	}
	all := ledger.Whole | ledger.AnyDice | ledger.Failed*ledger.Ways(odds.OneIf(first.Value < a.charge))
	misses := keeping(first.Value, first.Value, read.From)
	ways := []rerollWay{
		{table.Option{ID: "reroll", Label: "Re-roll the test"}, pickedUp{dice: a.dice}, all},
		{
			table.Option{ID: "reroll-ones", Label: "Re-roll the 1s"},
			keeping(a.dice-first.Lows, first.Value, 2), ledger.Ones,
		},
		{table.Option{ID: "reroll-misses", Label: "Re-roll the dice that failed"}, misses, ledger.AnyDice},
	}
	if !misses.double {
		return ways
	}
	spare := first.Sixes - 1
	if read.Doubles == table.AnyDouble {
		spare = first.Value - bits.OnesCount32(uint32(misses.shown))
	}
	single := pickedUp{dice: misses.dice + spare, harnessed: first.Value - spare, shown: misses.shown}
	both := table.Option{ID: "reroll-doubles", Label: "Re-roll the dice that failed, and all but one of each double"}
	ways = append(ways, rerollWay{both, single, ledger.AnyDice})
	if single.dice = spare; read.Doubles == table.DoubleSix {
		ways = append(ways,
			rerollWay{table.Option{ID: "reroll-sixes", Label: "Re-roll all but one 6"}, single, ledger.AnyDice})
	}
	return ways
}

// pickUp asks which dice are re-rolled, if any may be. Only the weather's re-roll holds up play.
func (a attempt) pickUp(t table.Table, first table.Result) pickedUp {
	free := a.own.Always | ledger.Whole*ledger.Ways(odds.OneIf(a.rerollTest))
	if free|a.own.Limited == 0 {
		return pickedUp{}
	}
	choice := table.Choice{
		Key: rerollFailed, Side: a.side, Label: "The test fails. Re-roll it?", Optional: !a.rerollTest,
	}
	switch test := a.judge(first); {
	case test.passed && test.perils:
		choice.Key, choice.Label = rerollPerils, "The test passes, with Perils. Re-roll it?"
	case test.passed:
		choice.Key, choice.Label, choice.Optional = rerollPassed, "The test passes. Re-roll it anyway?", true
	case test.perils:
		choice.Key, choice.Label = rerollFailedPerils, "The test fails, with Perils. Re-roll it?"
	}
	open := []rerollWay{{Option: table.Option{ID: "keep", Label: "Keep it"}}}
	for _, way := range a.ways(first) {
		if way.limited = way.needs&free == 0; way.limited && t.Telling() {
			way.Label += " ({once})"
		}
		isRepeat := way.dice == a.dice && len(open) > 1 && open[1].dice == a.dice && open[1].limited == way.limited
		if way.dice > 0 && way.needs&(free|a.own.Limited) != 0 && !isRepeat {
			open = append(open, way)
		}
	}
	return table.Pick(t, choice, open, func(way rerollWay) table.Option { return way.Option }).pickedUp
}

func (a attempt) rethrow(t table.Table, left pickedUp) thrown {
	switch {
	case left.limited:
		t.Tell(psychicTest, "{once} is used for a re-roll.")
	case a.rerollTest && left.dice == a.dice:
		t.Tell(warpSurge, "The test is re-rolled, and the new roll stands.")
	default:
		t.Tell(psychicTest, "{always} gives a re-roll.")
	}
	again := t.Roll(table.Roll{
		Key: "test-again", Side: a.side, Label: "Psychic test, re-rolled", Clause: psychicTest, Dice: left.dice,
		Read: watching(a.reading(), left.shown), Need: max(0, a.charge-left.harnessed),
	})
	end := a.judge(table.Result{
		Value: left.harnessed + again.Value, Double: left.double || again.Double || shown(again) != 0,
	})
	end.usedLimited = left.limited
	return end
}
