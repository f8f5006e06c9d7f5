package mystic

import "github.com/perils-referee/perils/internal/engine/game"

var revisions = []game.Revision{{
	// Some names now give a unit another id, and a corrected turn ends and starts things as play does.
	Actions: []string{"add-unit", "add-sample", "correct-turn"},
	Migrate: func(state game.Object) {
		state["turn"] = game.Object{
			"round": state.Take("round"), "first": state.Take("first"), "active": state.Take("active"),
			"phase": state.Take("phase"),
		}
		names, _ := state["armies"].([]any)
		leftOut, _ := state.Take("left_out").([]any)
		for i, id := range []string{"army", "enemy"}[:min(2, len(names), len(leftOut))] {
			names[i] = game.Object{"id": id, "name": names[i], "left_out": leftOut[i]}
		}
		for _, u := range state.Objects("units") {
			for _, part := range u.Objects("parts") {
				if stats := part.Object("stats"); part["body"] == true {
					part["lost"] = part.Int("count")*stats.Int("w") - part.Int("left")
					part["wounds"] = stats.Take("w")
				}
				delete(part, "left")
			}
			u["models"], u["done"] = u.Take("parts"), u.Take("turn")
		}
	},
}, {
	// The units last picked at a prompt are kept, to be offered first.
	Keys: []string{"aimed"},
}, {
	// A wizard keeps its lore, some spells remain in play, and No Retreat spares what cannot be hurt.
	Keys: []string{"lore_spells", "number", "lasts"}, Actions: []string{"fight"},
}, {
	// A side may have several players and a codex, and a game a score and an end. Twin-linked templates pierce better.
	Keys: []string{"allies", "ally", "score", "codex"}, Actions: []string{"shoot"},
}}
