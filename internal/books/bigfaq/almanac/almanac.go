// Package almanac holds what is known of 8th edition's named rules, as they stood in spring 2018.
package almanac

import (
	_ "embed"

	"github.com/perils-referee/perils/internal/battle/effect"
)

// Edition is what a file of taught rules must be for.
var Edition = effect.Edition{Number: 8, Lacks: []string{
	"backfire", "attack", "summon", "know", "mastery", "warp-charge", "harness", "initiative",
}}

var (
	//go:embed abilities.yaml
	abilities []byte
	//go:embed powers.yaml
	powers []byte
)

// Abilities holds the abilities, and Powers the powers, disciplines and Stratagems. Each is read when first wanted.
var Abilities, Powers = effect.Embedded(abilities, Edition), effect.Embedded(powers, Edition)
