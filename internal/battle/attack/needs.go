package attack

import (
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// Needs are the dice that stand between an attack and a lost wound.
type Needs struct {
	Side table.Side
	// Hit is the need to hit, and HitAgain the need on the re-roll of a miss, or 0 for no re-roll.
	Hit, HitAgain int
	// Becomes is how many hits each hit turns into. Left out, it stays one.
	Becomes battle.Amount
	Wound   int
	// WoundAgain re-rolls a failure to wound. With Rending a 6 always wounds, and meets the Rended saves.
	WoundAgain, Rending bool
	Plain, Rended       Saves
}

// Saves are what a model rolls against a wound, one after another. A need of 0 is no roll.
type Saves struct {
	Save int
	// AgainUpTo is the highest face of a failed Save that is re-rolled, or 0.
	AgainUpTo int
	// Resist is a save against magic, which comes on top of the others.
	Resist, FeelNoPain int
}

// Unsaved rolls some attacks, and gives the wounds that get through.
func (n Needs) Unsaved(t table.Table, attacks int) int {
	switch {
	case n.Wound == battle.Impossible && !n.Rending:
		return 0
	case n.Becomes != battle.Amount{}:
		hits := n.Hits(t, attacks)
		n.Hit, n.HitAgain, n.Becomes = battle.Automatic, 0, battle.Amount{}
		return n.Unsaved(t, hits)
	}
	return t.Repeat(attacks, func(t table.Table) int { return odds.OneIf(n.hits(t) && n.harms(t)) })
}

// Hits rolls some attacks only as far as their hits.
func (n Needs) Hits(t table.Table, attacks int) int {
	return rollHits(t, handful{Needs{Side: n.Side, Hit: n.Hit, HitAgain: n.HitAgain, Becomes: n.Becomes}, attacks})
}

type handful struct {
	Needs
	attacks int
}

var rollHits = table.Recorded(func(t table.Table, h handful) int {
	hits := t.Repeat(h.attacks, func(t table.Table) int { return odds.OneIf(h.hits(t)) })
	if h.Becomes == (battle.Amount{}) {
		return hits
	}
	return h.Becomes.Times(hits).Roll(t, table.Roll{
		Key: "multiple-hits", Side: h.Side, Label: "What the hits become", Clause: "multiple-wounds",
	})
})

func (n Needs) hits(t table.Table) bool {
	again := table.Roll{Key: "hit-again", Side: n.Side, Label: "{attacker}: re-roll the misses"}
	return passes(t, n.Hit, table.Roll{Key: "hit", Side: n.Side, Label: "{attacker}: to hit"}) ||
		n.HitAgain > 0 && passes(t, n.HitAgain, again)
}

// harms takes one hit through wounding and every save.
func (n Needs) harms(t table.Table) bool {
	plain, rending := n.Wounds(t, 1)
	if rending == 1 {
		return n.Rended.fail(t, n.Side.Other(), true)
	}
	return plain == 1 && n.Plain.fail(t, n.Side.Other(), false)
}

// Wounds rolls some hits only as far as their wounds, for a unit whose models save apart.
func (n Needs) Wounds(t table.Table, hits int) (plain, rending int) {
	plain, rending = n.wounding(t, table.Roll{Key: "wound", Label: "{attacker}: to wound", Dice: hits})
	if n.WoundAgain {
		more, moreRending := n.wounding(t, table.Roll{
			Key: "wound-again", Label: "{attacker}: re-roll the failures to wound", Dice: hits - plain - rending,
		})
		return plain + more, rending + moreRending
	}
	return plain, rending
}

func (n Needs) wounding(t table.Table, roll table.Roll) (plain, rending int) {
	roll.Side, roll.Read = n.Side, table.AtLeast(min(6, max(1, n.Wound)))
	switch {
	case n.Rending && n.Wound >= 6:
		return 0, t.Roll(roll).Value
	case n.Rending:
		roll.Read.Sixes = true
	case n.Wound <= 1:
		return roll.Dice, 0
	case n.Wound >= battle.Impossible:
		return 0, 0
	}
	result := t.Roll(roll)
	return result.Value - result.Sixes, result.Sixes
}

// Failed rolls a side's saves against some wounds, and gives how many get through.
func (s Saves) Failed(t table.Table, side table.Side, wounds int, rending bool) int {
	return t.Repeat(wounds, func(t table.Table) int { return odds.OneIf(s.fail(t, side, rending)) })
}

func (s Saves) fail(t table.Table, side table.Side, rending bool) bool {
	roll := func(key, label, clause string) table.Roll {
		if rending {
			key, label = "rended-"+key, label+" against the rending wounds"
		}
		return table.Roll{Key: key, Side: side, Label: label, Clause: clause}
	}
	return (s.Save == 0 || !passesWithReroll(t, s.Save, s.AgainUpTo, roll("save", "{target}: saves", ""))) &&
		(s.Resist == 0 || !passes(t, s.Resist, roll("resist", "{target}: Magic Resistance", "magic-resistance"))) &&
		(s.FeelNoPain == 0 || !passes(t, s.FeelNoPain, roll("feel-no-pain", "{target}: Feel No Pain", "feel-no-pain")))
}

// passes throws one die of a trial.
func passes(t table.Table, need int, roll table.Roll) bool { return passesWithReroll(t, need, 0, roll) }

// passesWithReroll throws it again if it fails with a face up to some number.
func passesWithReroll(t table.Table, need, upTo int, roll table.Roll) bool {
	if need <= 1 || need >= battle.Impossible {
		return need <= 1
	}
	everyFailure := upTo >= need-1
	if roll.Dice, roll.Read = 1, table.AtLeast(need); !everyFailure {
		roll.Read.UpTo = upTo
	}
	first := t.Roll(roll)
	if first.Value == 1 || !everyFailure && first.Lows == 0 {
		return first.Value == 1
	}
	roll.Key, roll.Label = roll.Key+"-again", roll.Label+", re-rolled"
	return passes(t, need, roll)
}
