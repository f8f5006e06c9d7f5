package fight

import (
	"fmt"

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

// Hull is a vehicle's armour.
type Hull struct {
	// Armour is by Facing.
	Armour     [3]int `json:"armour"`
	OpenTopped bool   `json:"open_topped,omitempty"`
	// Walker fights in close combat, where it is hit on its front. Other vehicles are hit on their rear.
	Walker  bool `json:"walker,omitempty"`
	Weapons int  `json:"weapons,omitempty"`
	// MeleeNeed is what blows need to hit it at the speed that it last moved. A walker has Weapon Skill instead.
	MeleeNeed int `json:"-"`
}

// Damage is what has been done to a vehicle.
type Damage struct {
	// Blows counts glancing and penetrating hits, which are wounds in a combat result.
	Blows       uint8 `json:"-"`
	WeaponsLost uint8 `json:"weapons_lost,omitempty"`
	// A Shaken vehicle cannot shoot in its next turn, and a Stunned one cannot move either.
	Shaken   bool `json:"shaken,omitempty"`
	Stunned  bool `json:"stunned,omitempty"`
	Immobile bool `json:"immobile,omitempty"`
}

// breaches are hits that equalled or beat the armour.
type breaches struct{ glancing, penetrating int }

func (b breaches) with(total, armour int) breaches {
	switch {
	case total > armour:
		b.penetrating++
	case total == armour:
		b.glancing++
	}
	return b
}

func (hull *Hull) suffer(t table.Table, h Health, a Attack, attacks int) Health {
	armour, reach := hull.Armour[a.Facing], a.Strength+6
	if a.TwoDice {
		reach += 6
	}
	if a.Rending {
		reach += 3
	}
	if reach < armour {
		t.Tell("vehicles", "S%d cannot harm armour %d.", a.Strength, armour)
		return h
	}
	t.Tell("vehicles", "S%d against armour %d: a roll of %d glances, and more penetrates.",
		a.Strength, armour, armour-a.Strength)
	hits := Needs{Side: a.Side, Hit: a.Hit, HitAgain: a.HitAgain, Becomes: a.Becomes}.Hits(t, attacks)
	b := penetrate(t, salvo{a, armour, hits})
	if a.Cover > 0 {
		b.penetrating -= coverSaves(t, a, b.penetrating, "penetrating")
		b.glancing -= coverSaves(t, a, b.glancing, "glancing")
	}
	if b == (breaches{}) {
		t.Tell("", "{target}: no harm done.")
	}
	h.Damage.Blows = uint8(min(255, int(h.Damage.Blows)+b.glancing+b.penetrating))
	return damage(t, battering{hull, h, a.Side, hull.damageModifier(a), b})
}

func coverSaves(t table.Table, a Attack, hits int, kind string) int {
	return t.Roll(table.Roll{
		Key: kind + "-cover", Side: a.Side.Other(), Label: "{target}: cover against the " + kind + " hits", Dice: hits,
		Read: table.AtLeast(a.Cover),
	}).Value
}

func (hull *Hull) damageModifier(a Attack) (modifier int) {
	switch {
	case a.AP == 1:
		modifier++
	case a.AP == 0 && !a.Melee:
		modifier--
	}
	if hull.OpenTopped {
		modifier++
	}
	return modifier
}

type salvo struct {
	Attack
	armour, hits int
}

// These two call themselves for one hit fewer, which lets the solver merge equal results after every die.
var (
	penetrate func(table.Table, salvo) breaches
	damage    func(table.Table, battering) Health
)

func init() {
	penetrate, damage = table.Recorded(rollPenetration), table.Recorded(rollDamage)
}

// mostSingly is how many penetration dice are quicker to give one by one than to count twice.
const mostSingly = 4

func rollPenetration(t table.Table, s salvo) breaches {
	if s.hits == 0 {
		return breaches{}
	}
	oneDie := !s.TwoDice && !s.Ordnance
	if oneDie && s.hits > mostSingly {
		return s.inOneHandful(t)
	}
	s.hits--
	b := penetrate(t, s)
	roll := table.Roll{
		Key: "penetrate-one", Side: s.Side, Label: "Armour penetration", Dice: 2, Need: max(1, s.armour-s.Strength),
	}
	roll.Read.Sixes = s.Rending
	if oneDie {
		roll.Dice = 1
	} else if !s.TwoDice {
		roll.Read.Highest = 1
	}
	result := t.Roll(roll)
	return b.with(s.Strength+result.Value+t.Roll(s.rendingDice(result.Sixes)).Value, s.armour)
}

func (s salvo) rendingDice(n int) table.Roll {
	return table.Roll{
		Key: "rend-armour", Side: s.Side, Label: "Rending adds a D3 to each 6", Clause: "rending", Dice: n, Faces: 3,
	}
}

// inOneHandful needs only counts. The dice that did not penetrate are read again for the one face that glances.
func (s salvo) inOneHandful(t table.Table) breaches {
	sort := func(roll table.Roll, glances int) (b breaches) {
		if glances < roll.Faces {
			roll.Read = table.Reading{From: max(1, glances+1), To: roll.Faces}
			if b.penetrating = roll.Dice; glances > 0 {
				b.penetrating = t.Roll(roll).Value
			}
			roll.Label = "Leave the other dice as they lie, and look for glancing hits"
		}
		roll.Key, roll.Dice, roll.Read = roll.Key+"-glance", roll.Dice-b.penetrating,
			table.Reading{From: glances, To: glances}
		switch {
		case glances == 1:
			b.glancing = roll.Dice
		case glances > 1 && glances <= roll.Faces:
			roll.Faces, roll.Lying = glances, glances < roll.Faces
			b.glancing = t.Roll(roll).Value
		}
		return b
	}
	roll := table.Roll{Key: "penetrate", Side: s.Side, Label: "Armour penetration", Dice: s.hits, Faces: 6}
	glances := s.armour - s.Strength
	if !s.Rending || glances < 6 {
		return sort(roll, glances)
	}
	roll.Read = table.AtLeast(6)
	return sort(s.rendingDice(t.Roll(roll).Value), glances-6)
}

// battering is rolls still to make on the damage table.
type battering struct {
	hull     *Hull
	health   Health
	side     table.Side
	modifier int
	breaches
}

func rollDamage(t table.Table, b battering) Health {
	kind, modifier := "penetrating", b.modifier
	switch {
	case b.health.Wounds[0] == 0 || b.breaches == breaches{}:
		return b.health
	case b.penetrating > 0:
		b.penetrating--
	default:
		b.glancing--
		kind, modifier = "glancing", modifier-2
	}
	label := fmt.Sprintf("Damage from a %s hit (%+d)", kind, modifier)
	result := modifier + t.Roll(table.Roll{Key: "damage", Side: b.side, Label: label, Dice: 1}).Value
	b.health = b.hull.take(t, b.health, result)
	return damage(t, b)
}

// take applies one result of the damage table. One that can do no more passes on to the next.
func (hull *Hull) take(t table.Table, h Health, result int) Health {
	d := &h.Damage
	armed := int(d.WeaponsLost) < hull.Weapons
	switch {
	case result <= 1:
		d.Shaken = true
		t.Tell("vehicles", "{target}: shaken, and cannot shoot next turn.")
	case result == 2:
		d.Shaken, d.Stunned = true, true
		t.Tell("vehicles", "{target}: stunned, and cannot move or shoot next turn.")
	case armed && (result == 3 || result == 4 && d.Immobile):
		d.WeaponsLost++
		t.Tell("vehicles", "{target}: a weapon of the attacker's choice is destroyed.")
	case result <= 4 && !d.Immobile:
		d.Immobile = true
		t.Tell("vehicles", "{target}: immobilised.")
	case result <= 5:
		t.Tell("vehicles", "{target}: wrecked.")
		return Health{Damage: Damage{Blows: d.Blows}}
	default:
		t.Tell("vehicles", `{target}: explodes. Models within D6" take a Strength 3 hit.`)
		return Health{Damage: Damage{Blows: d.Blows}}
	}
	return h
}
