// Package troops holds units as they stand in a game, whether converted from Fantasy or typed in from a 40k codex,
// and projects them onto the rules of package fight.
package troops

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/engine/table"
)

// Force is one side's units.
type Force struct {
	Name  string
	Units []Unit
	// LeftOut says which units could not be fielded, and why.
	LeftOut []string
}

// The unit types that only 40k units have.
const (
	Jetbike   convert.UnitType = "Jetbike"
	Vehicle   convert.UnitType = "Vehicle"
	Walker    convert.UnitType = "Walker"
	Skimmer   convert.UnitType = "Skimmer"
	Transport convert.UnitType = "Transport"
)

// The rules that only 40k units have.
const (
	EternalWarrior  convert.Rule = "Eternal Warrior"
	Relentless      convert.Rule = "Relentless"
	ShadowInTheWarp convert.Rule = "Shadow in the Warp"
	Fireproof       convert.Rule = "Immune to flames"
	Instrument      convert.Rule = "Instrument"
	OpenTopped      convert.Rule = "Open-topped"
)

// Unit is a datasheet, with its losses and the magic upon it.
type Unit struct {
	battle.Unit[*Part]
	Points int  `json:"points"`
	Sample bool `json:"sample,omitempty"`

	Types []convert.UnitType `json:"types"`
	Kind  fight.Kind         `json:"kind,omitempty"`
	// ManSized is normal-sized infantry.
	ManSized bool        `json:"man_sized,omitempty"`
	Hull     *fight.Hull `json:"hull,omitempty"`

	Psyker *convert.Psyker `json:"psyker,omitempty"`
	// Casts is how many powers it may use in a turn.
	Casts          int `json:"casts,omitempty"`
	PowerDice      int `json:"power_dice,omitempty"`
	DispelScrolls  int `json:"dispel_scrolls,omitempty"`
	CombatBonus    int `json:"combat_bonus,omitempty"`
	OutnumberBonus int `json:"outnumber_bonus,omitempty"`
	// Notes are what was assumed, and the rules that are left to the players.
	Notes []string `json:"notes,omitempty"`

	Damage  fight.Damage `json:"damage,omitzero"`
	Effects []Effect     `json:"effects,omitempty"`
	// Piercing is the game's ruling on Armour-Piercing, for weapons that an Effect sets aflame.
	Piercing string `json:"piercing,omitempty"`
}

// Part is one stat line.
type Part struct {
	battle.Model
	Role  convert.Role  `json:"role"`
	Stats convert.Stats `json:"stats"`

	Armour       int `json:"armour,omitempty"`
	Invulnerable int `json:"invulnerable,omitempty"`
	Resistance   int `json:"resistance,omitempty"`
	// Melee has the weapon in hand first.
	Melee  []Melee         `json:"melee,omitempty"`
	Ranged []Ranged        `json:"ranged,omitempty"`
	Traits []convert.Trait `json:"traits,omitempty"`

	// Only a Body has Wounds of its own, which stand in for the W of its Stats. A Carrier is a monster, chariot or gun.
	Body    bool `json:"body,omitempty"`
	Carrier bool `json:"carrier,omitempty"`
}

// Melee is a close combat weapon.
type Melee struct {
	convert.MeleeWeapon
	Poisoned int `json:"poisoned,omitempty"`
	// Special is a 40k special close combat weapon, which counts as a magic one but keeps its own Strength.
	Special     bool `json:"special,omitempty"`
	StrikesLast bool `json:"strikes_last,omitempty"`
}

// Ranged is a ranged weapon.
type Ranged struct {
	convert.RangedWeapon
	Flamer     bool `json:"flamer,omitempty"`
	TwinLinked bool `json:"twin_linked,omitempty"`
	Pinning    bool `json:"pinning,omitempty"`
}

// Effect is magic that lies on a unit.
type Effect struct {
	Name    string         `json:"name"`
	Rules   []convert.Rule `json:"rules,omitempty"`
	Grounds bool           `json:"grounds,omitempty"`
	// Until is the side at the start of whose turn it ends. With Anyone it lasts until it is lifted by hand.
	Until table.Side `json:"until"`
}

// Is reports whether the unit is of a type.
func (u *Unit) Is(unitType convert.UnitType) bool { return slices.Contains(u.TypesNow(), unitType) }

// TypesNow are its Types, until a rider loses his monster or chariot and fights on foot.
func (u *Unit) TypesNow() []convert.UnitType {
	if (u.Kind == fight.Ridden || u.Kind == fight.Chariot) && u.Alive() && u.Carriers() == 0 {
		return []convert.UnitType{convert.Infantry}
	}
	return u.Types
}

// Carriers is how many monsters, chariots or guns it still has.
func (u *Unit) Carriers() (standing int) {
	for _, p := range u.Bodies() {
		if p.Carrier {
			standing += u.Standing(p)
		}
	}
	return standing
}

// Master is the part that casts the unit's powers and holds its scrolls. It may be dead while its mount lives.
func (u *Unit) Master() *Part {
	for _, p := range u.Bodies() {
		if p.has(convert.IsPsyker) || u.Kind != "" && !p.Carrier && p.Role == convert.Trooper {
			return p
		}
	}
	return u.Lead()
}

// Crippled is a vehicle that cannot move.
func (u *Unit) Crippled() bool { return u.Damage.Immobile || u.Damage.Stunned }

// Has reports whether the unit has a rule, through magic or any model still standing.
func (u *Unit) Has(rule convert.Rule) bool {
	return slices.ContainsFunc(u.Models, func(p *Part) bool { return u.PartHas(p, rule) && u.Standing(p) > 0 })
}

// PartHas reports whether one part has a rule, of its own or through magic.
func (u *Unit) PartHas(p *Part, rule convert.Rule) bool { return p.has(rule) || u.granted(rule) }

func (p *Part) has(rule convert.Rule) bool {
	return slices.ContainsFunc(p.Traits, func(t convert.Trait) bool { return t.Rule == rule })
}

func (u *Unit) granted(rule convert.Rule) bool {
	return slices.ContainsFunc(u.Effects, func(e Effect) bool { return slices.Contains(e.Rules, rule) })
}

// Hates names the foes to which its Preferred Enemy is limited.
func (u *Unit) Hates() (foes []string) {
	for _, p := range u.Models {
		for _, trait := range p.Traits {
			if trait.Against != "" && !slices.Contains(foes, trait.Against) {
				foes = append(foes, trait.Against)
			}
		}
	}
	return foes
}

// Flies reports whether magic that grounds flyers would hinder it.
func (u *Unit) Flies() bool {
	return u.Is(convert.JumpInfantry) || u.Is(Jetbike) || u.Is(Skimmer) ||
		u.granted(convert.MovesAsJumpInfantry) && u.Size() == 1
}

// Grounded reports whether such magic does.
func (u *Unit) Grounded() bool {
	return u.Flies() && slices.ContainsFunc(u.Effects, func(e Effect) bool { return e.Grounds })
}

// Parked is a vehicle that cannot fight in close combat.
func (u *Unit) Parked() bool { return u.Hull != nil && !u.Hull.Walker }

// Steady units can fire heavy weapons on the move, and charge afterwards.
func (u *Unit) Steady() bool {
	return u.Hull != nil || u.Is(convert.MonstrousCreature) || u.Is(Jetbike) ||
		u.Has(convert.SlowAndPurposeful) || u.Has(Relentless)
}

// Ld is the best Leadership still standing.
func (u *Unit) Ld() int { return min(10, u.best(func(p *Part) int { return p.Stats.Ld })) }

// Resistance is the best Magic Resistance still standing.
func (u *Unit) Resistance() int { return u.best(func(p *Part) int { return p.Resistance }) }

func (u *Unit) best(value func(*Part) int) (best int) {
	for _, p := range u.Models {
		if value(p) > best && u.Standing(p) > 0 {
			best = value(p)
		}
	}
	return best
}

// Lead is the part that speaks for the unit: its commonest model that is still standing and is not a mount or machine.
func (u *Unit) Lead() *Part {
	for _, carriersToo := range []bool{false, true} {
		for _, p := range u.Living() {
			if carriersToo || !p.Carrier {
				return p
			}
		}
	}
	return u.Models[0]
}

// CountsAs is what a vehicle is to magic, or "" for any other unit.
func (u *Unit) CountsAs() string {
	switch {
	case u.Is(Transport):
		return "chariot"
	case u.Hull != nil:
		return "war machine"
	}
	return ""
}

// Movement reminds the players how it moves.
func (u *Unit) Movement() string {
	switch {
	case u.Grounded() && (u.Is(Jetbike) || u.Is(Skimmer)):
		return "Grounded: moves as slow and purposeful infantry."
	case u.Grounded():
		return `Grounded: moves 6" as infantry.`
	case u.Parked():
		return "Moves as a vehicle."
	case u.Has(convert.SlowAndPurposeful) || u.Has(convert.DifficultTerrain):
		return "Always moves as if in difficult terrain."
	case u.Flies():
		return `Moves 12" and charges 6".`
	case u.Is(convert.BeastsAndCavalry):
		return `Moves 6" and charges 12", even after running.`
	case u.Has(convert.Fleet):
		return `Moves 6" and charges 6", even after running.`
	}
	return `Moves 6" and charges 6".`
}

// FallBack is the dice that it falls back on.
func (u *Unit) FallBack() string {
	if u.Is(convert.BeastsAndCavalry) || u.Flies() && !u.Grounded() {
		return "3D6"
	}
	return "2D6"
}
