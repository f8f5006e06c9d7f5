package bigfaq

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// test is a Psychic test or a Deny about to be thrown, with every re-roll that it may use.
type test struct {
	table.Roll
	ledger.Rerolls
	command bool
}

// tested is how it fell in the end, and what that used up.
type tested struct {
	table.Result
	usedLimited, usedCommand bool
}

// throw rolls a test. No die is re-rolled twice.
func (left *rerolls) throw(t table.Table, roll table.Roll, own ledger.Rerolls) (result table.Result, usedLimited bool) {
	if own == (ledger.Rerolls{}) {
		return left.roll(t, roll), false
	}
	end := throwFreely(t, test{roll, own, left[roll.Side.Index()]})
	left[roll.Side.Index()] = left[roll.Side.Index()] && !end.usedCommand
	return end.Result, end.usedLimited
}

// hand is the dice of a test as they lie, lowest first, and a bit for each that may still be re-rolled.
type hand struct {
	faces [2]int
	fresh int
}

var throwFreely = table.Recorded(func(t table.Table, x test) (end tested) {
	x.Read.Extremes = true
	first := t.Roll(x.Roll)
	h := hand{[2]int{first.Low, first.High * (x.Dice - 1)}, 1<<x.Dice - 1}
	// What costs nothing and can only help is taken unless the player declines.
	h.offer(t, x, "free-reroll", "", h.picks(x, x.Always&(ledger.Ones|ledger.Failed)), true)
	h.offer(t, x, "own-reroll", "", h.picks(x, x.Always&(ledger.Whole|ledger.AnyDice)), false)
	end.usedLimited = h.offer(t, x, "once-reroll", " ({once})", h.picks(x, x.Limited), false)
	if x.command {
		single := battle.Where(h.picks(x, ledger.AnyDice), func(dice int) bool { return dice != bothDice })
		end.usedCommand = h.offer(t, x, "reroll", " (1 CP)", single, false)
	}
	end.Value = h.faces[0] + h.faces[1]
	end.Double = h.faces[0] == h.faces[1] && x.Read.Doubles.Has(h.faces[0])
	return end
})

const bothDice = 3

// picks lists the sets of dice that some kinds of re-roll allow.
func (h *hand) picks(x test, allowed ledger.Ways) (sets []int) {
	all, ones := 1<<x.Dice-1, odds.OneIf(h.faces[0] == 1)+2*odds.OneIf(h.faces[1] == 1)
	add := func(applies bool, dice int) {
		if applies && dice != 0 && dice&h.fresh == dice && !slices.Contains(sets, dice) {
			sets = append(sets, dice)
		}
	}
	add(allowed&ledger.Failed != 0 && h.faces[0]+h.faces[1] < x.Need, all)
	add(allowed&ledger.Ones != 0, ones&h.fresh)
	add(allowed&ledger.AnyDice != 0, 1)
	add(allowed&ledger.AnyDice != 0 && (h.faces[0] != h.faces[1] || h.fresh != bothDice), 2)
	add(allowed&(ledger.AnyDice|ledger.Whole) != 0, all)
	return sets
}

// offer lets the player re-roll one of some sets of dice, and reports whether they did.
func (h *hand) offer(t table.Table, x test, key, price string, sets []int, usually bool) bool {
	if sets == nil {
		return false
	}
	if usually {
		sets = append(sets, 0)
	} else {
		sets = append([]int{0}, sets...)
	}
	offer := table.Choice{Key: x.Key + "-" + key, Side: x.Side, Label: "Re-roll", Optional: true}
	if offer.Idle = isDenyMade(x.Roll, h.faces[0]+h.faces[1]); key == "reroll" {
		offer.Label = "Command Re-roll"
	}
	for _, dice := range sets {
		option := table.Option{ID: [...]string{"keep", key, key + "-high", key + "-both"}[dice]}
		switch {
		case dice == 0:
			option = keepDice
		case !t.Telling():
		case dice == bothDice:
			option.Label = "Re-roll both dice" + price
		default:
			option.Label = fmt.Sprintf("Re-roll the %d%s", h.faces[dice-1], price)
		}
		offer.Options = append(offer.Options, option)
	}
	dice := sets[t.Choose(offer)]
	if dice != 0 {
		h.reroll(t, x, key, dice)
	}
	return dice != 0
}

var rerollNews = map[string]string{
	"free-reroll": "{always} gives a re-roll.", "own-reroll": "{always} gives a re-roll.",
	"once-reroll": "{once} is used for a re-roll.", "reroll": "Command Re-roll, for 1 Command Point.",
}

func (h *hand) reroll(t table.Table, x test, key string, dice int) {
	again := table.Roll{Key: x.Key + "-again", Side: x.Side, Label: "The re-rolled die", Clause: x.Clause, Dice: 1}
	if key == "reroll" {
		again.Clause = commandReroll
	}
	t.Tell(again.Clause, rerollNews[key])
	if h.fresh &^= dice; dice == bothDice {
		again.Label, again.Dice, again.Need, again.Read.Extremes = "The re-rolled dice", 2, x.Need, true
		result := t.Roll(again)
		h.faces = [2]int{result.Low, result.High}
		return
	}
	again.Need = max(1, x.Need-h.faces[2-dice])
	h.faces[dice-1] = t.Roll(again).Value
}
