// Package ichron referees Ichron III's Warp weather, and the parts of 7th edition that it acts on: the Psychic phase,
// movement, shooting and close combat.
package ichron

import (
	_ "embed"

	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/seventh/almanac"
	"github.com/perils-referee/perils/internal/engine/outline"
	"github.com/perils-referee/perils/internal/engine/rulebook"
)

// Book is the rulebook.
var Book = &rulebook.Book{
	ID:        bookID,
	Title:     "Ichron III Warp World Scape, for 7th edition",
	Name:      "Ichron III",
	Blurb:     "Play 7th edition under Warp weather, or write next week's table for your campaign.",
	Clauses:   rulebook.ReadClauses(clauses),
	Rulings:   []rulebook.Ruling{boostLasts, stormSaves, quakesShakeFlyers},
	Questions: questions,
	Tools:     append(tools, ledger.SaveTool(rules, bookID, "Ichron III", almanac.Edition)),
	Memories:  []rulebook.Memory{ledger.Memory[*Army, *Unit](almanac.Edition)},
	Formats:   []outline.Format{tableFormat},
	Game:      rules,
}

const bookID = "ichron"

const untilOwnTurn = "until-own-turn"

var (
	boostLasts = rulebook.Ruling{
		Name: "boost-lasts", Clause: warpBoost, Values: []string{untilOwnTurn, "game-turn"},
		Question: "How long does Warp Boost last?",
		Why: "The text ties it to the Daemons' own next turn, " +
			"so the second player keeps it through the first player's next turn.",
	}
	stormSaves = rulebook.Ruling{
		Name: "storm-saves", Clause: warpStorms, Values: []string{"yes", "no"},
		Question: "Do armour and invulnerable saves help against Warp Storms?",
		Why:      "Nothing forbids them, and dangerous terrain allows them.",
	}
	quakesShakeFlyers = rulebook.Ruling{
		Name: "quakes-shake-flyers", Clause: warpQuakes, Values: []string{"yes", "no"},
		Question: "Do Warp Quakes slow a Zooming Flyer?",
		Why:      "It is in the air, but it is a vehicle and no Skimmer, which is all that the text asks.",
	}
)

// The clauses' ids. Each kind of effect in a weather table has the clause "warp-" and its key.
const (
	warpWeather   = "warp-weather"
	warpBoost     = "warp-boost"
	warpMiasma    = "warp-miasma"
	warpSurge     = "warp-surge"
	warpStorms    = "warp-storms"
	warpQuakes    = "warp-quakes"
	warpCharge    = "warp-charge"
	psychicTest   = "psychic-test"
	perilsTable   = "perils-of-the-warp"
	generating    = "generating-powers"
	psychicFocus  = "psychic-focus"
	powerEffects  = "power-effects"
	daemonology   = "daemonology"
	denyTheWitch  = "deny-the-witch"
	movement      = "movement"
	reserves      = "reserves"
	terrainClause = "terrain"
	jinkClause    = "jink"
	grounding     = "grounding"
	shooting      = "shooting"
	vehicles      = "vehicles"
	closeCombat   = "close-combat"
	morale        = "morale"
)

//go:embed clauses.yaml
var clauses string
