package attack

import (
	"cmp"
	"fmt"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/table"
)

// Die is the D6 that is thrown for each attack, hit or wound.
type Die struct {
	Need int
	// AgainUpTo is the highest face of a failure that is re-rolled. The re-roll has AgainNeed, if that is set.
	AgainUpTo, AgainNeed int
}

// EveryFailure is an AgainUpTo.
const EveryFailure = 6

// Needing is a die whose failures may be re-rolled.
func Needing(need int, reroll bool) Die {
	if reroll {
		return Die{Need: need, AgainUpTo: EveryFailure}
	}
	return Die{Need: need}
}

func (d Die) String() string {
	switch {
	case d.AgainUpTo == 0 || d.Need <= 1:
		return battle.OrMore(max(1, d.Need))
	case d.AgainNeed > 0:
		return fmt.Sprintf("%d+, and %d+ on the re-roll", d.Need, d.AgainNeed)
	case d.AgainUpTo >= d.Need-1:
		return fmt.Sprintf("%d+, re-rolling failures", d.Need)
	}
	return fmt.Sprintf("%d+, re-rolling %vs", d.Need, table.Span{From: 1, To: d.AgainUpTo})
}

// Reroller is a re-roll of one die that a player may buy, as a Command Re-roll is.
type Reroller interface {
	// Retries offers it for one failure in a handful. If it is taken, it gives the roll to make.
	Retries(t table.Table, roll table.Roll) (again table.Roll, taken bool)
	// Total throws one or two dice that are added up, with it on offer.
	Total(t table.Table, roll table.Roll) int
}

// throw is a handful of like dice.
type throw struct {
	Die
	table.Roll
	// again labels the re-roll of every failure.
	again string
	// Something else happens on each of the marks, or more. Nothing good does below the least.
	marks table.FaceSet
	least int
	buy   Reroller
}

// sort throws the dice and their re-rolls. No die is re-rolled twice.
func (h throw) sort(t table.Table) table.Bands {
	need := h.Die.Need
	least := min(need, cmp.Or(h.least, need))
	upTo := max(0, min(h.AgainUpTo, least-1))
	if least >= battle.Impossible {
		upTo = 0
	}
	fell := t.Sort(h.Roll, need, h.marks|1<<(upTo+1))
	var final table.Bands
	if again := h.Roll; upTo > 0 {
		again.Key, again.Label, again.Dice = h.Key+"-again", h.again, fell.Between(1, upTo)
		if upTo < least-1 {
			again.Label = fmt.Sprintf("%s, re-rolling the %vs", h.Label, table.Span{From: 1, To: upTo})
		}
		clear(fell[:upTo+1])
		final = t.Sort(again, cmp.Or(h.AgainNeed, need), h.marks)
	}
	// A re-roll that needed more has failed unless it made that need.
	if h.AgainNeed > need {
		final = table.Bands{1: final.Between(1, h.AgainNeed-1), 6: final.AtLeast(h.AgainNeed)}
	}
	if h.buy != nil && least < battle.Impossible && fell.Between(1, least-1) > 0 {
		h.retry(t, &fell)
	}
	for face := range fell {
		fell[face] += final[face]
	}
	return fell
}

// retry offers to re-roll the worst die.
func (h throw) retry(t table.Table, fell *table.Bands) {
	again, taken := h.buy.Retries(t, h.Roll)
	if !taken {
		return
	}
	worst := 1
	for fell[worst] == 0 {
		worst++
	}
	fell[worst]--
	for face, dice := range t.Sort(again, h.Die.Need, h.marks) {
		fell[face] += dice
	}
}

// passes counts the dice that make the need.
func (h throw) passes(t table.Table) int { return h.sort(t).AtLeast(h.Die.Need) }
