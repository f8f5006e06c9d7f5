// Package psykers referees the Psykers homebrew, with its Sagacity, Grit and leadership.
//
// The rules are in manifest.go, perils.go, strike.go and plan.go. The game projects its State onto them in
// cast.go, land.go and advice.go, and the odds questions run the same functions. Package codex reads the files that a
// group writes.
package psykers

import (
	_ "embed"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
)

const (
	bookID = "psykers"
	title  = "Psykers: a homebrew with Sagacity, Grit and leadership"
)

// Book is the rulebook.
var Book = &rulebook.Book{
	ID: bookID, Title: title, Name: "Psykers",
	Blurb:     "Play the homebrew, and write and balance your own disciplines and Perils table.",
	Clauses:   rulebook.ReadClauses(clauses),
	Rulings:   []rulebook.Ruling{deadCasterResolves, powerDrain, vehiclesBecomeSpawn, covenPurge},
	Questions: []rulebook.Question{smiteQuestion, survivalQuestion},
	Tools:     []rulebook.Tool{codexTool, balanceTool, tableTool, armyTool, templateTool, saveArmyTool},
	Formats:   formats,
	Game:      rules,
}

type (
	action = game.Action[State]
	deed   = game.Deed[State]
	play   = game.Play[State]
)

var rules = battle.Refereed(&game.Rules[State]{
	Setup:   askSetup,
	Example: []form.Value{armyField.Sample("choir"), enemyField.Sample("wardens")},
	Title:   func(s *State) string { return s.title(table.A) + " against " + s.title(table.B) },
	Actions: []action{
		castAction, endTurnAction, engageAction, woundAction, leadershipAction,
		addUnitAction, addMemberAction, removeUnitAction, correctAction, correctTurnAction,
	},
	Board:     drawBoard,
	Suggest:   suggestCaster,
	Revisions: revisions,
})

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

//go:embed clauses.yaml
var clauses string
