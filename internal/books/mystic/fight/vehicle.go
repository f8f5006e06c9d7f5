package fight

import (
	"fmt"

	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/engine/table"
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

func (hull *Hull) suffer(t table.Table, h Health, a Attack, attacks int) Health {
	armour := hull.Armour[a.Facing]
	salvo := attack.Salvo{
		Side: a.Side, Strength: a.Strength, Armour: armour, TwoDice: a.TwoDice, Ordnance: a.Ordnance,
		Rending: a.Rending, Again: a.PierceAgain,
	}
	if !salvo.CanHarm() {
		t.Tell("vehicles", "S%d cannot harm armour %d.", a.Strength, armour)
		return h
	}
	t.Tell("vehicles", "S%d against armour %d: a roll of %d glances, and more penetrates.",
		a.Strength, armour, armour-a.Strength)
	salvo.Hits = a.hitting().Hits(t, attacks)
	b := salvo.Penetrate(t)
	if a.Cover > 0 {
		b.Penetrating -= coverSaves(t, a, b.Penetrating, "penetrating")
		b.Glancing -= coverSaves(t, a, b.Glancing, "glancing")
	}
	if b == (attack.Breaches{}) {
		t.Tell("", "{target}: no harm done.")
	}
	h.Damage.Blows = uint8(min(255, int(h.Damage.Blows)+b.Glancing+b.Penetrating))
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

// damage calls itself for one hit fewer, which lets the solver merge equal results after every die.
var damage func(table.Table, battering) Health

func init() { damage = table.Recorded(rollDamage) }

// battering is rolls still to make on the damage table.
type battering struct {
	hull     *Hull
	health   Health
	side     table.Side
	modifier int
	attack.Breaches
}

func rollDamage(t table.Table, b battering) Health {
	kind, modifier := "penetrating", b.modifier
	switch {
	case b.health.Wounds[0] == 0 || b.Breaches == attack.Breaches{}:
		return b.health
	case b.Penetrating > 0:
		b.Penetrating--
	default:
		b.Glancing--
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
