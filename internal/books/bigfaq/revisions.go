package bigfaq

import "github.com/perils-referee/perils/internal/engine/game"

var revisions = []game.Revision{{
	// Lists now give each model its own Wounds, memory belongs to one army, and a corrected turn keeps Command Points.
	Actions: []string{"load", "add-psyker", "correct-turn"},
	Keys:    []string{"memory"},
	Migrate: func(state game.Object) {
		used, units := state.Object("turn"), []game.Object{}
		state["turn"] = game.Object{
			"round": used.Take("round"), "first": state.Take("first"), "active": used.Take("side"), "phase": "psychic",
		}
		for _, army := range state.Objects("armies") {
			units = append(units, army.Objects("units")...)
			delete(army, "units")
		}
		for _, u := range units {
			count, wounds, lost := u.Int("models"), u.Int("wounds"), u.Int("lost")
			if wounds > 0 {
				lost = min(lost, count*wounds)
			}
			u["models"] = []game.Object{{"id": "1", "count": count, "wounds": u.Take("wounds"), "lost": lost}}
			delete(u, "lost")
		}
		state["used"], state["units"] = used, units
	},
}, {
	// Units have their rules, and powers their effects.
	Actions: []string{"load", "cast", "deny", "damage", "correct", "add-power", "end-turn"},
	Keys: []string{"rules", "profile", "lasting", "does", "knows", "rule_keys", "taught", "facts", "used_up",
		"sheet", "listed", "aimed"},
}, {
	// Units have their weapons, and shoot, charge and fight. Each phase has its own Command Re-roll.
	Actions: []string{"load", "cast", "deny", "correct"},
	Keys:    []string{"weapons", "kits", "track", "points", "mourned", "rerolled_in", "fired", "done"},
}, {
	// A side may have several players, and a game has a score and an end.
	Keys: []string{"allies", "ally", "score"},
}}
