package attack

import (
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// Facing is a side of a vehicle.
type Facing int

// The facings.
const (
	Front Facing = iota
	Flank
	Rear
)

// Breaches are hits that equalled or beat the armour.
type Breaches struct{ Glancing, Penetrating int }

func (b Breaches) with(total, armour int) Breaches {
	switch {
	case total > armour:
		b.Penetrating++
	case total == armour:
		b.Glancing++
	}
	return b
}

// Salvo is some hits on a vehicle's Armour. Each rolls a D6, the sum of TwoDice, or for Ordnance the better of two.
type Salvo struct {
	Side                       table.Side
	Strength, Armour, Hits     int
	TwoDice, Ordnance, Rending bool
	// Again re-rolls those that neither glance nor penetrate.
	Again bool
}

// CanHarm reports whether the best roll would so much as glance.
func (s Salvo) CanHarm() bool {
	return s.Strength+6+6*odds.OneIf(s.TwoDice)+3*odds.OneIf(s.Rending) >= s.Armour
}

// Penetrate rolls against the armour.
func (s Salvo) Penetrate(t table.Table) Breaches {
	first := penetrate(t, s)
	if s.Hits -= first.Glancing + first.Penetrating; !s.Again || s.Hits == 0 {
		return first
	}
	t.Tell("", "The penetration rolls that failed are re-rolled.")
	second := penetrate(t, s)
	return Breaches{first.Glancing + second.Glancing, first.Penetrating + second.Penetrating}
}

// penetrate calls itself for one hit fewer, which lets the solver merge equal results after every die.
var penetrate func(table.Table, Salvo) Breaches

func init() { penetrate = table.Recorded(rollPenetration) }

// mostSingly is how many penetration dice are quicker to give one by one than to count twice.
const mostSingly = 4

func rollPenetration(t table.Table, s Salvo) Breaches {
	if s.Hits == 0 {
		return Breaches{}
	}
	oneDie := !s.TwoDice && !s.Ordnance
	if oneDie && s.Hits > mostSingly {
		return s.inOneHandful(t)
	}
	s.Hits--
	b := penetrate(t, s)
	roll := table.Roll{
		Key: "penetrate-one", Side: s.Side, Label: "Armour penetration", Dice: 2, Need: max(1, s.Armour-s.Strength),
	}
	roll.Read.Sixes = s.Rending
	if oneDie {
		roll.Dice = 1
	} else if !s.TwoDice {
		roll.Read.Highest = 1
	}
	result := t.Roll(roll)
	return b.with(s.Strength+result.Value+t.Roll(s.rendingDice(result.Sixes)).Value, s.Armour)
}

func (s Salvo) rendingDice(n int) table.Roll {
	return table.Roll{
		Key: "rend-armour", Side: s.Side, Label: "Rending adds a D3 to each 6", Clause: "rending", Dice: n, Faces: 3,
	}
}

// inOneHandful needs only counts. The dice that did not penetrate are read again for the one face that glances.
func (s Salvo) inOneHandful(t table.Table) Breaches {
	sort := func(roll table.Roll, glances int) (b Breaches) {
		if glances < roll.Faces {
			roll.Read = table.Reading{From: max(1, glances+1), To: roll.Faces}
			if b.Penetrating = roll.Dice; glances > 0 {
				b.Penetrating = t.Roll(roll).Value
			}
			roll.Label = "Leave the other dice as they lie, and look for glancing hits"
		}
		roll.Key, roll.Dice, roll.Read = roll.Key+"-glance", roll.Dice-b.Penetrating,
			table.Reading{From: glances, To: glances}
		switch {
		case glances == 1:
			b.Glancing = roll.Dice
		case glances > 1 && glances <= roll.Faces:
			roll.Faces, roll.Lying = glances, glances < roll.Faces
			b.Glancing = t.Roll(roll).Value
		}
		return b
	}
	roll := table.Roll{Key: "penetrate", Side: s.Side, Label: "Armour penetration", Dice: s.Hits, Faces: 6}
	glances := s.Armour - s.Strength
	if !s.Rending || glances < 6 {
		return sort(roll, glances)
	}
	roll.Read = table.AtLeast(6)
	return sort(s.rendingDice(t.Roll(roll).Value), glances-6)
}
