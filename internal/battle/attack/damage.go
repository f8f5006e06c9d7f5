package attack

import (
	"fmt"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/table"
)

// Damage is the wounds that one failed save costs.
type Damage struct {
	battle.Amount
	// BestOfTwo throws two dice and keeps the higher. A lower total than Least counts as that.
	BestOfTwo bool
	Least     int
	// The target may then have it Halved, and take Less of it, down to 1.
	Halved bool
	Less   int
	// What Spills passes to the next model, as mortal wounds do. Otherwise it is wasted.
	Spills bool
}

func (d Damage) String() string {
	if d.Dice == 0 {
		return fmt.Sprint(d.after(0))
	}
	text := d.Amount.String()
	for _, part := range []struct {
		applies bool
		text    string
	}{
		{d.BestOfTwo, "the higher of two dice"}, {d.Least > 0, fmt.Sprint("at least ", d.Least)},
		{d.Halved, "halved"}, {d.Less > 0, fmt.Sprint("less ", d.Less)},
	} {
		if part.applies {
			text += ", " + part.text
		}
	}
	return text
}

// after is the damage once its dice have made a total.
func (d Damage) after(rolled int) int {
	wounds := max(d.Least, rolled+d.Plus)
	if d.Halved {
		wounds = (wounds + 1) / 2
	}
	return max(min(1, wounds), wounds-d.Less)
}

func (d Damage) most() int { return d.after(d.Dice * d.Faces) }

// addsUp reports whether the dice of several can be thrown as one sum.
func (d Damage) addsUp() bool {
	return d.Dice == 0 || d == Damage{Amount: d.Amount, Spills: d.Spills}
}

// Victim is a unit that is taking damage. Its labels speak of {ability} and {mortal ability}, with which it ignores
// wounds.
type Victim struct {
	// Ignore is its roll against each wound, and IgnoreMortal against a mortal one, or 0.
	Ignore, IgnoreMortal int
	// room has, for each number of wounds that it may have lost, those left to the model that takes the next.
	room []int
}

// Add stands a model with so many wounds left behind those that fall before it.
func (v *Victim) Add(wounds int) {
	for ; wounds > 0; wounds-- {
		v.room = append(v.room, wounds)
	}
}

// Wounds is all that it can lose.
func (v Victim) Wounds() int { return len(v.room) }

// Slain is how many models fall with some wounds.
func (v Victim) Slain(lost int) (models int) {
	for _, left := range v.room[:lost] {
		if left == 1 {
			models++
		}
	}
	return models
}

// Suffer takes some like damage, and gives all the wounds that are then lost.
func (v Victim) Suffer(t table.Table, by table.Side, lost int, d Damage, times int, buy Reroller) int {
	return v.suffer(t, lost, harm{side: by, damage: d, times: times, ignore: v.Ignore, buy: buy})
}

// SufferMortal is Suffer for mortal wounds.
func (v Victim) SufferMortal(t table.Table, by table.Side, lost int, wounds battle.Amount, buy Reroller) int {
	d := Damage{Amount: wounds, Spills: true}
	return v.suffer(t, lost, harm{side: by, damage: d, times: 1, ignore: v.IgnoreMortal, mortal: true, buy: buy})
}

func (v Victim) suffer(t table.Table, lost int, h harm) int {
	for left := h.times; left > 0 && lost < v.Wounds() && !h.damage.IsZero(); left -= h.times {
		h.times, h.room = 1, v.room[lost]
		// Where nothing can be wasted on the way, the dice are thrown together.
		if all := v.Wounds() - lost; h.damage.Spills || h.damage.most() == 1 || h.room == all {
			if h.room = all; h.damage.addsUp() {
				h.times = left
			}
		}
		h.room = min(h.room, h.times*h.damage.most())
		lost += inflict(t, h)
	}
	return lost
}

// harm is damage on its way to a model, or a unit, that has room for so many wounds.
type harm struct {
	side                table.Side
	damage              Damage
	times, room, ignore int
	mortal              bool
	buy                 Reroller
}

var inflict = table.Recorded(func(t table.Table, h harm) int {
	if h.ignore == 0 && h.times*h.damage.after(h.damage.Dice) >= h.room {
		return h.room
	}
	wounds := h.roll(t)
	if h.ignore > 0 {
		roll := table.Roll{Key: "ignore", Side: h.side.Other(), Clause: "ignoring-wounds", Dice: wounds}
		if roll.Label = "Ignore wounds with {ability}"; h.mortal {
			roll.Label = "Ignore mortal wounds with {mortal ability}"
		}
		wounds -= throw{Die: Die{Need: h.ignore}, Roll: roll, buy: h.buy}.passes(t)
	}
	if wounds > h.room && !h.damage.Spills {
		t.Tell("inflicting-damage", "The model is slain, and %d of the damage is wasted.", wounds-h.room)
	}
	return min(wounds, h.room)
})

func (h harm) roll(t table.Table) int {
	d := h.damage
	if d.Dice == 0 {
		return h.times * d.after(0)
	}
	roll := table.Roll{
		Key: "damage", Side: h.side, Label: "Damage", Clause: "inflicting-damage", Dice: h.times * d.Dice,
		Faces: d.Faces,
	}
	if d.Plus *= h.times; h.mortal {
		roll.Key, roll.Label, roll.Clause = "mortal", "Mortal wounds", "mortal-wounds"
	}
	switch {
	case d.BestOfTwo:
		roll.Read.Highest, roll.Dice = roll.Dice, roll.Dice+1
	case h.buy != nil && roll.Dice <= 2:
		return d.after(h.buy.Total(t, roll))
	}
	return d.after(t.Roll(roll).Value)
}
