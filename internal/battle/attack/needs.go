package attack

import (
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/table"
)

// Needs are the dice that stand between an attack and a lost wound.
type Needs struct {
	Side       table.Side
	Hit, Wound Die
	// Becomes is how many hits each hit turns into. Left out, it stays one.
	Becomes battle.Amount
	Surge   Surge
	// Overheats is the highest face to hit that harms the firer, or 0.
	Overheats int
	// Blows start with what a plain wound does. Any others take its place on higher rolls to wound, in rising order.
	Blows [mostBlows]Blow
	// Buy is nil unless a re-roll can be bought.
	Buy Reroller
}

const mostBlows = 4

// Surge is what a roll to hit of From or more does, besides hitting. With no From there is none.
type Surge struct {
	From int
	// Hits and Attacks are extra ones. Those attacks bring no more of their own.
	Hits, Attacks int
	// Wounds spares the roll to wound. Mortal wounds are dealt as well, or Instead.
	Wounds, Instead bool
	Mortal          battle.Amount
}

// Blow is what a roll to wound of From or more does. It does that even if it falls short of the need.
type Blow struct {
	From int
	Saves
	// Damage is for the editions in which a wound can be worth more than one. Grazes marks a roll that does not
	// wound, and deals only the Mortal wounds.
	Damage Damage
	Mortal battle.Amount
	Grazes bool
}

// Saves are what a model rolls against a wound, one after another. A need of 0 is no roll.
type Saves struct {
	Save int
	// AgainUpTo is the highest face of a failed Save that is re-rolled, or 0.
	AgainUpTo int
	// Resist is a save against magic, which comes on top of the others.
	Resist, FeelNoPain int
}

// Rend makes a 6 wound whatever the need, and meet other saves.
func (n *Needs) Rend(saves Saves) { n.Blows[1] = Blow{From: 6, Saves: saves} }

// CanWound is false if no roll to wound could do anything.
func (n Needs) CanWound() bool { return n.Wound.Need < battle.Impossible || n.Blows[1].From > 0 }

// Unsaved rolls some attacks, and gives the wounds that get through.
func (n *Needs) Unsaved(t table.Table, attacks int) int {
	switch {
	case !n.CanWound():
		return 0
	case !n.Becomes.IsZero():
		landed := *n
		landed.Hit, landed.Becomes = Die{}, battle.Amount{}
		return landed.Unsaved(t, n.Hits(t, attacks))
	}
	return t.Repeat(attacks, func(t table.Table) (unsaved int) {
		for i, wounds := range n.Wounds(t, n.hitting(1).passes(t)) {
			unsaved += n.Blows[i].fail(t, n.Side.Other(), wounds, map[bool]string{true: rended}[i > 0], nil)
		}
		return unsaved
	})
}

// Hits rolls some attacks only as far as their hits.
func (n Needs) Hits(t table.Table, attacks int) int {
	return rollHits(t, handful{Needs{Side: n.Side, Hit: n.Hit, Becomes: n.Becomes}, attacks})
}

// HitsAndHeat is Hits for a weapon that has a Surge of extra hits, or Overheats. It also gives the dice that did.
func (n Needs) HitsAndHeat(t table.Table, attacks int) (hits, overheated int) {
	var l landed
	hits, surges := (&handful{n, attacks}).hit(t, &l)
	return hits + surges*n.Surge.Hits, l.overheated
}

type handful struct {
	Needs
	attacks int
}

var rollHits = table.Recorded(func(t table.Table, h handful) int {
	return h.multiply(t, t.Repeat(h.attacks, func(t table.Table) int { return h.hitting(1).passes(t) }))
})

func (n *Needs) multiply(t table.Table, hits int) int {
	if n.Becomes.IsZero() {
		return hits
	}
	return n.Becomes.Times(hits).Roll(t, table.Roll{
		Key: "multiple-hits", Side: n.Side, Label: "What the hits become", Clause: "multiple-wounds",
	})
}

func (n *Needs) hitting(attacks int) throw {
	return throw{
		Die: n.Hit, Roll: table.Roll{Key: "hit", Side: n.Side, Label: "{attacker}: to hit", Dice: attacks},
		again: "{attacker}: re-roll the misses", marks: 1<<n.Surge.From | 1<<(n.Overheats+1), buy: n.Buy,
	}
}

// Wounds rolls some hits only as far as their wounds, and counts those of each of the Blows.
func (n Needs) Wounds(t table.Table, hits int) (wounds [mostBlows]int) {
	h := throw{
		Die: n.Wound, Roll: table.Roll{Key: "wound", Side: n.Side, Label: "{attacker}: to wound", Dice: hits},
		again: "{attacker}: re-roll the failures to wound", least: n.Blows[1].From, buy: n.Buy,
	}
	for _, blow := range n.Blows[1:] {
		h.marks |= 1 << blow.From
	}
	fell, below := h.sort(t), 6
	for i := mostBlows - 1; i > 0; i-- {
		if from := n.Blows[i].From; from > 0 {
			wounds[i], below = fell.Between(from, below), from-1
		}
	}
	wounds[0] = fell.Between(n.Wound.Need, below)
	return wounds
}

// Failed rolls a side's saves against some wounds, and gives how many get through.
func (s Saves) Failed(t table.Table, side table.Side, wounds int, rending bool) int {
	which := map[bool]string{true: rended}[rending]
	return t.Repeat(wounds, func(t table.Table) int { return s.fail(t, side, 1, which, nil) })
}

const rended = "the rending wounds"

// fail is told which wounds these are, unless they are the plain ones.
func (s Saves) fail(t table.Table, side table.Side, wounds int, which string, buy Reroller) int {
	try := func(die Die, key, label, clause string) {
		if die.Need == 0 || wounds == 0 {
			return
		}
		if which != "" {
			key, label = "rended-"+key, label+" against "+which
		}
		roll := table.Roll{Key: key, Side: side, Label: label, Clause: clause, Dice: wounds}
		wounds -= throw{Die: die, Roll: roll, again: label + ", re-rolled", buy: buy}.passes(t)
	}
	try(Die{Need: s.Save, AgainUpTo: s.AgainUpTo}, "save", "{target}: saves", "")
	try(Die{Need: s.Resist}, "resist", "{target}: Magic Resistance", "magic-resistance")
	try(Die{Need: s.FeelNoPain}, "feel-no-pain", "{target}: Feel No Pain", "feel-no-pain")
	return wounds
}
