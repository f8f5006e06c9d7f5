// Package almanac holds what is known of 8th edition's named rules, as they stood in spring 2018.
package almanac

import (
	_ "embed"

	"github.com/perils-referee/perils/internal/battle/effect"
)

// Edition is what a file of taught rules must be for.
var Edition = effect.Edition{Number: 8, Lacks: []string{
	"backfire", "attack", "summon", "know", "mastery", "warp-charge", "harness", "initiative", "reserves",
	"sagacity", "grit",
}}

var (
	//go:embed abilities.yaml
	abilities []byte
	//go:embed powers.yaml
	powers []byte
	//go:embed weapons.yaml
	weapons []byte
)

// Abilities holds the abilities, and Powers the powers, disciplines and Stratagems. Each is read when first wanted.
var Abilities, Powers = effect.Embedded(abilities, Edition), effect.Embedded(powers, Edition)

// Weapons holds the abilities that weapons name.
var Weapons = effect.Embedded(weapons, Edition)

// What a rule can grant that the referee acts on. Any other text is only shown.
const (
	HitsAutomatically   = "hits automatically"
	WoundsAutomatically = "wounds automatically"
	IgnoresCover        = "ignores cover"
	IgnoresInvulnerable = "ignores invulnerable saves"
	IgnoresModifiers    = "ignores modifiers to hit"
	PicksCharacters     = "picks out Characters"
	BestDamageOfTwo     = "keeps the higher of two dice for Damage"
	SpillsDamage        = "passes spare damage on"
	FiresOnce           = "fires once a battle"
	MovesAndFires       = "moves and fires Heavy weapons freely"
	AdvancesAndFires    = "Advances and fires Assault weapons freely"
	AssaultOnVehicles   = "is an Assault weapon on a Vehicle"
	InCover             = "is in cover"
	NoCover             = "has no bonus for cover"
	NoOverwatch         = "cannot fire Overwatch"
	EscapesOverwatch    = "draws no Overwatch"
	Fearless            = "passes Morale tests"
	PassesOnSix         = "passes Morale on a 6"
	LosesOneAtMost      = "loses at most one model to Morale"
	TwoDiceForMorale    = "takes Morale on the higher of two dice"
)

// AttackTraits are those that change a unit's own attacks.
var AttackTraits = []string{
	HitsAutomatically, IgnoresCover, IgnoresInvulnerable, IgnoresModifiers, PicksCharacters, BestDamageOfTwo,
	SpillsDamage, FiresOnce, MovesAndFires, AdvancesAndFires, AssaultOnVehicles,
}
