package check

import (
	_ "embed"
	"slices"

	"github.com/perils-referee/perils/internal/engine/rulebook"
)

// Title is how the rule text is cited.
const Title = "Warhammer 40,000 8th edition: The Big FAQ 1 2018"

// The clauses that findings cite.
const (
	battleBrothers     = "battle-brothers"
	savioursFromBeyond = "saviours-from-beyond"
	nullMaidens        = "null-maidens"
	executionForce     = "execution-force"
	armyOfTheReborn    = "army-of-the-reborn"
	commandBenefits    = "command-benefits"
	detachmentSlots    = "detachment-slots"
	battleForged       = "battle-forged"
	armyFaction        = "army-faction"
	warlordChoice      = "warlord"
	eventLimits        = "event-limits"
	catalogueData      = "catalogues"
	listFile           = "list-file"
)

// ClauseFile words the rules that a list is checked against.
//
//go:embed clauses.yaml
var ClauseFile string

var clauses = rulebook.ReadClauses(ClauseFile)

var battleBrothersRuling = rulebook.Ruling{
	Name: "battle-brothers", Clause: battleBrothers, Values: []string{"beta", "rulebook"},
	Question: "Which rule says what a detachment's units must share: the beta, or the rulebook's, " +
		"which takes any Faction keyword?",
	Why: "The FAQ offers Battle Brothers as a beta rule, so a group may leave it out.",
}

// Rulings are the switches that change how a list is checked.
var Rulings = []rulebook.Ruling{battleBrothersRuling}

// NotChecked is what a report does not cover, without catalogues.
const NotChecked = "Not checked: wargear and unit options, codex prices, relics, Warlord Traits, " +
	"and Command Points gained or spent through a codex. Points and Power are as each list gives them."

func notChecked(lists ...List) string {
	if !slices.ContainsFunc(lists, func(l List) bool { return l.Catalogued }) {
		return NotChecked
	}
	return "Not checked: what the catalogues lack or a text list leaves out, and Command Points gained or spent " +
		"through a codex. Points and Power are as each list gives them."
}
