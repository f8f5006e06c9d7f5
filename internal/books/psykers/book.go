// Package psykers referees the Psykers homebrew, with its Sagacity, Grit and leadership.
//
// The rules are in manifest.go, perils.go and plan.go. The game projects its State onto them in cast.go and
// advice.go, and the odds questions run the same functions. Package codex reads the files that a group writes.
package psykers

import (
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/rulebook"
)

const (
	bookID = "psykers"
	title  = "Psykers: a homebrew with Sagacity, Grit and leadership"
)

// Book is the rulebook.
var Book = &rulebook.Book{
	ID: bookID, Title: title, Name: "Psykers",
	Blurb:     "Play the homebrew, and write and balance your own disciplines and Perils table.",
	Clauses:   clauses,
	Rulings:   []rulebook.Ruling{deadCasterResolves, powerDrain, vehiclesBecomeSpawn, covenPurge},
	Questions: []rulebook.Question{smiteQuestion, survivalQuestion},
	Tools:     []rulebook.Tool{codexTool, tableTool, armyTool, templateTool, saveArmyTool},
	Game:      rules,
}

type (
	action = game.Action[State]
	deed   = game.Deed[State]
	play   = game.Play[State]
)

var rules = &game.Rules[State]{
	Setup:   askSetup,
	Example: []form.Value{armyField.Sample("choir"), enemyField.Sample("wardens")},
	Title:   func(s *State) string { return s.Armies[0].title() + " against " + s.Armies[1].title() },
	Actions: []action{
		castAction, endTurnAction, engageAction, woundAction, leadershipAction,
		addUnitAction, addMemberAction, removeUnitAction, correctAction, correctTurnAction,
	},
	Board:     drawBoard,
	Suggest:   suggestCaster,
	Active:    (*State).InPlay,
	Revisions: revisions,
}

var (
	deadCasterResolves = rulebook.Ruling{
		Name: "dead-caster-resolves", Clause: "perils", Values: []string{"yes", "no"},
		Question: "Does a power still take effect if Perils kill its caster?",
		Why:      "Nothing in the chapter cancels it, and it does in 7th edition, where this table comes from.",
	}
	powerDrain = rulebook.Ruling{
		Name: "power-drain", Clause: "perils", Values: []string{"both-sides", "own-side"},
		Question: "Whose psyker leaders does Power Drain reach?",
		Why:      "The result names no side, and in 7th edition it drains both players.",
	}
	vehiclesBecomeSpawn = rulebook.Ruling{
		Name: "vehicles-become-spawn", Clause: "spawndum", Values: []string{"no", "yes"},
		Question: "Does a vehicle that loses its last hull point to Perils become a spawn?",
		Why:      "Spawndum speaks only of wounds, where the table always names hull points too.",
	}
	covenPurge = rulebook.Ruling{
		Name: "coven-purge", Clause: "covens", Values: []string{"model", "unit"},
		Question: "In a coven, who forgets the power after Mental Purge?",
		Why:      "The table speaks of the one psyker.",
	}
)

var clauses = []rulebook.Clause{
	{
		ID: "disciplines", Title: "Disciplines", Source: title,
		Summary: "A model of any type with Psyker X picks X disciplines from its codex as the army is built. Each grants powers, passive bonuses or both.",
		Readings: []string{
			"More disciplines do not give more attempts.",
			"A lasting power that lands on the same model again replaces its earlier effect.",
			"Healing never raises the slain, or takes a model past the wounds that it began with.",
		},
	},
	{
		ID: "smite", Title: "Smite", Source: title,
		Summary: "Every psyker has Smite, at Difficulty 14. It strips (1)D3 wounds from one model that the psyker can see, which may be a driver or a gunner.",
		Readings: []string{
			"It has no range, and allows no save.",
			"It takes hull points from a vehicle. Wounds beyond the target's last are wasted.",
		},
	},
	{
		ID: "manifesting", Title: "Manifesting", Source: title,
		Summary: "In its Movement phase a psyker gets one attempt, just before or just after its move. The power works if 2D6 plus Sagacity reaches its Difficulty.",
		Readings: []string{
			"The order is boost, roll, Perils, Deny, effect.",
			"No roll passes or fails automatically, so a double 1 or 6 still manifests if the total is enough.",
			"The psyker need not move, and several psykers may attempt the same power.",
		},
	},
	{
		ID: "tunnel-vision", Title: "Tunnel Vision", Source: title,
		Summary: "While engaged, a psyker sees nothing but the enemies that it is fighting.",
		Readings: []string{
			"It may still affect itself, but no other friend.",
			"An engaged leader can Deny only a caster that it is engaged with.",
			"Engagement is kept unit by unit.",
		},
	},
	{
		ID: "psyker-leaders", Title: "Psyker leaders", Source: title,
		Summary: "Before rolling, a psyker leader may pay leadership to add that much to the power's bracketed number. A failure gives none of it back.",
		Readings: []string{
			"It may spend any amount that it holds, and loses it to a Deny too.",
			"The boost helps neither the roll nor a Deny.",
			"In (1)D3 the brackets count dice, so two points make it three separate dice.",
			"The chapter does not say how leadership is gained, so the players adjust it by hand.",
		},
	},
	{
		ID: "perils", Title: "Perils of the Warp", Source: title,
		Summary: "A double 1 or 6 on an attempt calls for a D6 on the Perils table. Its results cost wounds, leadership, the power or the psyker, and some allow a Grit test: 2D6, no higher than Grit.",
		Readings: []string{
			"Perils strike whether the power manifests, fails or is denied, and their wounds allow no save.",
			"A psyker that passes the test for Dragged into the Warp is unharmed.",
			"Mental Purge can take Smite. It does not stop the attempt that caused it.",
			"Power Drain is one D3 for all, the caster included. Leadership stops at 0.",
			"Psychic Backlash only wounds a psyker that has no leadership.",
			"Invulnerable 4 is a 4+ invulnerable save, and does not stack.",
			"The chapter does not describe the explosion, so the built-in one is a sample.",
		},
	},
	{
		ID: "spawndum", Title: "Spawndum", Source: title,
		Summary: "When Perils take a psyker's last wound, a Chaos spawn takes its place and fights for the other player.",
		Readings: []string{
			"A psyker dragged into the Warp leaves no spawn, and nor does one killed by its explosion.",
			"The spawn stands on the same spot, and acts from its new owner's next turn.",
			"The chapter gives it no profile, so the built-in one is a sample.",
		},
	},
	{
		ID: "deny-the-witch", Title: "Deny the Witch", Source: title,
		Summary: "A psyker leader that sees an enemy manifest a power may pay 1 leadership and roll 2D6 plus Sagacity. Matching or beating the caster's total stops the effect.",
		Readings: []string{
			"Each power faces one Deny at most, from any range.",
			"The leadership is paid whether or not it works, and doubles bring no Perils.",
		},
	},
	{
		ID: "covens", Title: "Covens", Source: title,
		Summary:  "The psykers of one unit know the same disciplines, and have one attempt between them in each Movement phase.",
		Readings: []string{"The model chosen uses its own Sagacity, Grit and leadership, and suffers any Perils itself."},
	},
}
