package attack

import (
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file takes attacks all the way to wounds lost, in the editions that have Damage.

// Harm rolls some attacks against a unit that has lost so many wounds. It gives all that it has lost afterwards, and
// in play, how many of the dice overheated. The Needs must not change between calls.
func (n *Needs) Harm(t table.Table, attacks int, v Victim, lost int) (after, overheated int) {
	if lost == v.Wounds() || attacks == 0 {
		return lost, 0
	}
	l := land(t, aimed{n, attacks})
	strikes := slices.DeleteFunc(l.strikes[:], func(s strike) bool { return s.count == 0 })
	for shuffled := v.minds(strikes, lost); len(strikes) > 0 && lost < v.Wounds(); {
		i, times := 0, strikes[0].count
		if shuffled {
			i, times = next(t, n.Side, strikes), 1
		}
		lost = v.Suffer(t, n.Side, lost, strikes[i].damage, times, n.Buy)
		lost = v.SufferMortal(t, n.Side, lost, strikes[i].mortal.Times(times), n.Buy)
		if strikes[i].count -= times; strikes[i].count == 0 {
			strikes = slices.Delete(strikes, i, i+1)
		}
	}
	return lost, l.overheated
}

// strike is some attacks that get through alike: their damage, and then their mortal wounds.
type strike struct {
	damage Damage
	mortal battle.Amount
	count  int
}

// landed is a handful of attacks after the saves.
type landed struct {
	strikes    [2*mostBlows + 1]strike
	overheated int
}

func (l *landed) add(damage Damage, mortal battle.Amount, count int) {
	if count == 0 || damage.IsZero() && mortal.IsZero() {
		return
	}
	i := slices.IndexFunc(l.strikes[:], func(s strike) bool {
		return s.count == 0 || s.damage == damage && s.mortal == mortal
	})
	l.strikes[i] = strike{damage, mortal, l.strikes[i].count + count}
}

// aimed is a handful that is known by where its Needs are, which is far quicker to look up than all that they say.
type aimed struct {
	*Needs
	attacks int
}

var land = table.Recorded(func(t table.Table, a aimed) (l landed) {
	h := handful{*a.Needs, a.attacks}
	if !t.Telling() {
		h.Overheats = 0
	}
	hits, surges := h.hit(t, &l)
	spared := 0
	if h.Surge.Wounds || h.Surge.Instead {
		if hits -= surges; h.Surge.Wounds {
			spared = surges
		}
	}
	wounds := h.Wounds(t, h.multiply(t, hits+surges*h.Surge.Hits))
	wounds[0] += spared
	for i, blow := range h.Blows {
		unsaved, which := 0, ""
		if i > 0 && wounds[i] > 0 {
			which = "the wounds that were rolled on " + battle.OrMore(blow.From)
		}
		if !blow.Grazes {
			unsaved = blow.fail(t, h.Side.Other(), wounds[i], which, h.Buy)
		}
		l.add(blow.Damage, blow.Mortal, unsaved)
		l.add(Damage{}, blow.Mortal, wounds[i]-unsaved)
	}
	l.add(Damage{}, h.Surge.Mortal, surges)
	return l
})

// hit gives the hits, and how many of them surged.
func (h *handful) hit(t table.Table, l *landed) (hits, surges int) {
	fell := h.hitting(h.attacks).sort(t)
	hits, l.overheated = fell.AtLeast(h.Hit.Need), fell.Between(1, h.Overheats)
	if h.Surge.From == 0 {
		return hits, 0
	}
	// A surge is a hit, even on a face that a penalty would make a miss.
	hits, surges = fell.AtLeast(min(h.Hit.Need, h.Surge.From)), fell.AtLeast(h.Surge.From)
	more := h.hitting(surges * h.Surge.Attacks)
	more.Key, more.Label, more.marks = "extra-hit", "{attacker}: the extra attacks, to hit", 0
	return hits + more.passes(t), surges
}

// minds reports whether the order of some strikes can change how much is wasted.
func (v Victim) minds(strikes []strike, lost int) bool {
	wasteful := func(s strike) bool { return !s.damage.Spills && s.damage.most() > 1 }
	mixed := len(strikes) > 1 || len(strikes) == 1 && !strikes[0].mortal.IsZero()
	return mixed && slices.ContainsFunc(strikes, wasteful) &&
		v.room[lost] < v.Wounds()-lost && slices.Max(v.room[lost:]) > 1
}

// next picks a strike at random, as they would have come if the attacks had been rolled one by one.
func next(t table.Table, side table.Side, strikes []strike) int {
	if len(strikes) == 1 {
		return 0
	}
	draw := table.Draw{Key: "order", Side: side, Label: "Which wound comes next"}
	for i, s := range strikes {
		draw.Pile = append(draw.Pile, table.Stack{ID: strconv.Itoa(i + 1), Label: s.damage.String(), Count: s.count})
	}
	return t.Draw(draw)
}

// Promise is roughly the wounds that one attack takes from a unit. It only ranks a model's weapons.
func (n Needs) Promise(v Victim) (wounds float64) {
	passes := func(d Die) float64 {
		return battle.ChanceOf(d.Need) * (1 + float64(max(0, min(d.AgainUpTo, d.Need-1)))/6)
	}
	above := 0.0
	for i, blow := range slices.Backward(n.Blows[:]) {
		share := passes(n.Wound)
		if i > 0 {
			share = battle.ChanceOf(blow.From)
		}
		if i > 0 && blow.From == 0 || share <= above {
			continue
		}
		worth := min(blow.Damage.Mean(), float64(slices.Max(v.room)))
		if blow.Grazes {
			worth = 0
		} else if blow.Save > 0 {
			worth *= 1 - battle.ChanceOf(blow.Save)
		}
		wounds, above = wounds+(share-above)*(worth+blow.Mortal.Mean()), share
	}
	return passes(n.Hit) * wounds
}
