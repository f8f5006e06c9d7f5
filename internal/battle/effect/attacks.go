package effect

import (
	"slices"

	"github.com/perils-referee/perils/internal/engine/table"
)

// This file is the part of the vocabulary that only attacks and Morale use.

// The numbers of an attack. On a weapon, a bonus to Attacks is so many more with that weapon.
const (
	// AP is counted upwards, so 3 is AP -3.
	AP           Number = "ap"
	WeaponDamage Number = "weapon-damage"
	LeastDamage  Number = "least-damage"
	Shots        Number = "shots"
	Hits         Number = "hits"
	// HitRolls is how many each attack makes, and MostAttacks how many a model may make with one weapon.
	HitRolls    Number = "hit-rolls"
	MostAttacks Number = "most-attacks"
	Cover       Number = "cover"
	Overwatch   Number = "overwatch"
	Morale      Number = "morale"
)

// Circumstance is something about an attack that the game knows without asking the rule.
type Circumstance string

// The circumstances.
const (
	Charging Circumstance = "charging"
	// Engaged is a turn in which the unit charged or was charged.
	Engaged  Circumstance = "engaged"
	Close    Circumstance = "half-range"
	Still    Circumstance = "still"
	Paired   Circumstance = "paired"
	OnAnyOne Circumstance = "any-die"
)

var circumstances = map[Circumstance]string{
	Charging: "after charging", Engaged: "after charging or being charged", Close: "within half range",
	Still: "if it did not move", Paired: "with two of them", OnAnyOne: "once however many dice show it",
}

// IsTriggered reports whether the effect waits for a roll to hit or to wound.
func (e Effect) IsTriggered() bool { return e.OnHit != table.Span{} || e.OnWound != table.Span{} }

// IsSituational reports whether the effect holds only in some attacks.
func (e Effect) IsSituational() bool {
	return e.IsTriggered() || e.Against != nil || e.Unless != nil || e.While != "" || e.Only == Shooting ||
		e.Only == Fight
}

// Meets reports whether the other unit in an attack is one that the effect is for.
func (e Effect) Meets(foeIs func(keyword string) bool) bool {
	return (e.Against == nil || slices.ContainsFunc(e.Against, foeIs)) && !slices.ContainsFunc(e.Unless, foeIs)
}
