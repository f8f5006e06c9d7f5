package psykers

import "github.com/perils-referee/perils/internal/engine/game"

var revisions = []game.Revision{{
	// Some names now give a unit or a model another id.
	Actions: []string{"add-unit", "add-member"},
	Migrate: func(state game.Object) {
		elapsed, first := state.Int("turn"), state.Int("first")
		state["turn"] = game.Object{
			"round": elapsed/2 + 1, "first": state.Take("first"), "active": 1 + (first+1+elapsed)%2,
			"phase": "movement",
		}
		for _, u := range state.Objects("units") {
			for _, model := range u.Objects("models") {
				model["count"], model["lost"] = 1, model.Int("full_wounds")-model.Int("wounds")
				model["wounds"] = model.Take("full_wounds")
			}
		}
	},
}, {
	// The units last picked at a prompt are kept, to be offered first.
	Keys: []string{"aimed"},
}, {
	// A side may have several players, and a game has a score and an end.
	Keys: []string{"allies", "ally", "score"},
}, {
	// What lasts on a model is effects of the shared kind, and a power may have several.
	Keys: []string{"range", "takes", "grit_test", "effects", "attacks", "toughness", "save"},
	Migrate: func(state game.Object) {
		for _, u := range state.Objects("units") {
			for _, model := range u.Objects("models") {
				for _, lasting := range model.Objects("effects") {
					if by, stat := lasting.Int("by"), lasting.Take("stat"); stat != nil {
						lasting["does"] = []any{game.Object{"do": "modify", "to": stat, "by": by}}
					}
					lasting.Take("by")
				}
			}
		}
	},
}}
