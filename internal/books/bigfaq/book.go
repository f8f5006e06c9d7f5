// Package bigfaq referees Warhammer 40,000 8th edition under The Big FAQ 1 2018.
package bigfaq

import (
	_ "embed"

	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/books/bigfaq/check"
	"github.com/perils-referee/perils/internal/engine/rulebook"
)

// Book is The Big FAQ 1.
var Book = &rulebook.Book{
	ID: bookID, Title: check.Title, Name: "Big FAQ 1",
	Blurb:   "8th edition matched play as of April 2018: the whole battle, with exact odds, and army lists.",
	Clauses: rulebook.ReadClauses(clauses, check.ClauseFile),
	Rulings: append([]rulebook.Ruling{brotherhoodSmitesCount, passengersCountAsUnits, reservesRule},
		check.Rulings...),
	Questions: []rulebook.Question{smiteQuestion, phaseQuestion, powerQuestion, volleyQuestion, attackQuestion},
	Tools:     []rulebook.Tool{matchupsTool, ledger.SaveTool(rules, bookID, "Big FAQ 1", almanac.Edition)},
	Memories:  []rulebook.Memory{ledger.Memory[*Army, *Unit](almanac.Edition), picksMemory},
	Game:      rules,
}

const bookID = "bigfaq"

//go:embed clauses.yaml
var clauses string

// The clauses' ids.
const (
	psychicFocus        = "psychic-focus"
	wordOfThePhoenix    = "word-of-the-phoenix"
	ignoringWounds      = "ignoring-wounds"
	psychicTests        = "psychic-tests"
	perilsOfWarp        = "perils"
	denyTheWitch        = "deny-the-witch"
	powerEffects        = "power-effects"
	smiteClause         = "smite"
	mortalWounds        = "mortal-wounds"
	commandReroll       = "command-re-roll"
	tacticalReserves    = "tactical-reserves"
	firstTurnArrival    = "first-turn-arrival"
	reservesLost        = "reserves-lost"
	targetingCharacters = "targeting-characters"
	tideOfTraitors      = "tide-of-traitors"
	stratagems          = "stratagems"
	soulburstActions    = "soulburst"
	inflictingDamage    = "inflicting-damage"
	attacksClause       = "attacks"
	shootingClause      = "shooting"
	overwatchClause     = "overwatch"
	chargeClause        = "charging"
	fightClause         = "fighting"
	moraleClause        = "morale"
)

var (
	brotherhoodSmitesCount = rulebook.Ruling{
		Name: "brotherhood-smites-count", Clause: psychicFocus, Values: []string{"yes", "no"},
		Question: "Do a Brotherhood psyker's Smites raise the warp charge for other psykers?",
		Why:      "The exemption looks only at who is casting now, and the count is of every try.",
	}
	reservesRule = rulebook.Ruling{
		Name: "tactical-reserves", Clause: tacticalReserves, Values: []string{"beta", "rulebook"},
		Question: "Which Tactical Reserves is in play: the beta, or the rulebook's, " +
			"which counts only units and does not limit first-turn arrivals?",
		Why: "The FAQ offers it as a beta rule, so a group may leave it out.",
	}
	passengersCountAsUnits = rulebook.Ruling{
		Name: "passengers-count-as-units", Clause: tacticalReserves, Values: []string{"yes", "no"},
		Question: "Do the passengers of a deployed Transport count towards half the units?",
		Why:      "The text says so only for Power, and it is simplest to treat both halves alike.",
	}
)
