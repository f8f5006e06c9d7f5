package ichron

import (
	"strings"

	"github.com/perils-referee/perils/internal/engine/game"
)

var revisions = []game.Revision{{
	// Some names now give a unit or a power another id, and a correction out of the Psychic phase empties the pools.
	Actions: []string{"add-unit", "add-power", "correct-turn"},
	Migrate: func(state game.Object) {
		weather, _ := state["weather"].([]any)
		phase, _ := state.Take("phase").(string)
		state["turn"] = game.Object{
			"round": len(weather), "first": state.Take("first"), "active": state.Take("active"),
			"phase": strings.ToLower(phase),
		}
		state["armies"] = state.Take("players")
		for _, u := range state.Objects("units") {
			for _, model := range u.Objects("models") {
				model["count"] = 1
			}
		}
	},
}, {
	// Daemonology and the largest models have their own Perils, and a change of flight mode forbids a charge.
	Actions: []string{"cast", "move", "mode"},
	Keys:    []string{"changed_mode"},
}, {
	// Psykers generate powers, which stay on their targets and change what befalls them.
	Actions: []string{"cast", "move", "ground", "add-power", "correct", "next", "end-turn", "mastery"},
	Keys: []string{
		"disciplines", "focus", "lasting", "weapon_skill", "ballistic_skill", "strength", "initiative", "attacks",
		"aimed", "weapons", "facings", "printed", "given", "does", "rules", "rule_keys", "taught", "facts", "used_up",
	},
}, {
	// A side may have several players, and a game has a score and an end. Units shoot and fight.
	Keys: []string{"allies", "ally", "score", "kits", "kit", "combat", "spent", "fired", "shot", "fought"},
}, {
	// A weather may have effects, last, and bring others, and be rolled on other dice. Reserves are rolled for.
	Keys: []string{"effects", "lasts", "roll_again", "delayed"},
}}
