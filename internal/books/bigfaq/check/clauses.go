package check

import "github.com/perils-referee/perils/internal/engine/rulebook"

const (
	faq  = "Warhammer 40,000 8th edition: The Big FAQ 1 2018"
	core = "Warhammer 40,000 8th edition core rules"
)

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
	listFile           = "list-file"
)

var vanguardReadings = []string{
	"Only the HQ is waived: the Vanguard still needs three Elites, and every unit in it needs the ability.",
	"If no Warlord is marked, a person must decide.",
}

// Clauses are the rules that a list is checked against.
var Clauses = []rulebook.Clause{
	{
		ID: battleBrothers, Title: "Battle Brothers", Source: faq,
		Summary: "A detachment's units must share a Faction keyword narrower than Chaos, Imperium, Aeldari, Ynnari or Tyranids. " +
			"Those five will do for a Fortification Network, and for the army as a whole.",
		Readings: []string{
			"A shared placeholder, such as <Hive Fleet>, passes with a note: files never fill them in.",
			"A force nested in another is part of the same detachment.",
			"Where the file lacks keywords that could change the answer, a person must decide.",
		},
	},
	{
		ID: savioursFromBeyond, Title: "Saviours From Beyond", Source: faq, Readings: vanguardReadings,
		Summary: "Under an Imperium Warlord, Damned Legionnaires may form a Vanguard with no HQ. It gives no Command Points.",
	},
	{
		ID: nullMaidens, Title: "Null Maidens", Source: faq, Readings: vanguardReadings,
		Summary: "Under an Imperium Warlord, Prosecutors, Vigilators, Witchseekers and Null-Maiden Rhinos may form a Vanguard with no HQ. " +
			"It gives no Command Points.",
	},
	{
		ID: executionForce, Title: "Execution Force", Source: faq, Readings: vanguardReadings,
		Summary: "Under an Imperium Warlord, Vindicare, Callidus, Eversor and Culexus Assassins may form a Vanguard with no HQ. " +
			"It gives no Command Points.",
	},
	{
		ID: armyOfTheReborn, Title: "Army of the Reborn", Source: faq,
		Summary: "When Yvraine, the Visarch or the Yncarne is Warlord, the three may join a Craftworlds, Harlequins or Drukhari detachment " +
			"that is free of Urien Rakarth, Drazhar, Mandrakes, the Avatar of Khaine and Haemonculus Covens. Its Aeldari become Ynnari, " +
			"and lose Ancient Doom, Battle Focus, Rising Crescendo, Power from Pain and their detachment abilities. Its Infantry and Bikers " +
			"gain Strength from Death. It keeps its Stratagems, Warlord Traits and Relics.",
		Readings: []string{
			"While the conditions hold, the three are left out of the Battle Brothers check.",
			"If no Warlord is marked, or the three have a detachment to themselves, a person must decide.",
		},
	},
	{
		ID: commandBenefits, Title: "Command Benefits", Source: faq,
		Summary:  "A Battalion gives 5 Command Points in place of 3, and a Brigade 12 in place of 9.",
		Readings: []string{"These are on top of the 3 for being Battle-forged."},
	},
	{
		ID: detachmentSlots, Title: "Detachment slots", Source: core,
		Summary: "Each of the twelve detachments has a least and a greatest number of units for each battlefield role. " +
			"Those that allow Dedicated Transports allow one for each other unit.",
	},
	{
		ID: battleForged, Title: "Battle-forged armies", Source: core,
		Summary:  "An army with all its units in detachments is Battle-forged, and starts with 3 Command Points.",
		Readings: []string{"Matched play needs a Battle-forged army, so a unit outside every detachment makes the list illegal, with no Command Points."},
	},
	{
		ID: armyFaction, Title: "Army Faction", Source: core,
		Summary:  "In matched play one Faction keyword, however broad, runs through the whole army, apart from Unaligned units.",
		Readings: []string{"The FAQ leaves this rule alone, so a breach is a note unless the event's settings ask for it."},
	},
	{
		ID: warlordChoice, Title: "The Warlord", Source: core,
		Summary:  "An army has one Warlord.",
		Readings: []string{"An unmarked Warlord is only a note, unless a rule turns on who it is."},
	},
	{
		ID: eventLimits, Title: "Event limits", Source: "The event's settings",
		Summary: "An organiser may limit points, Power, detachments and copies of one datasheet.",
	},
	{
		ID: listFile, Title: "The list's file", Source: "The list itself",
		Summary: "A list must be a readable 8th-edition roster whose costs add up to its own totals. Prices are taken as it gives them.",
	},
}

var battleBrothersRuling = rulebook.Ruling{
	Name: "battle-brothers", Clause: battleBrothers, Values: []string{"beta", "rulebook"},
	Question: "Which rule says what a detachment's units must share: the beta, or the rulebook's, which takes any Faction keyword?",
	Why:      "The FAQ offers Battle Brothers as a beta rule, so a group may leave it out.",
}

// Rulings are the switches that change how a list is checked.
var Rulings = []rulebook.Ruling{battleBrothersRuling}

// NotChecked is what no report covers.
const NotChecked = "Not checked: wargear and unit options, codex prices, relics, Warlord Traits, " +
	"and Command Points gained or spent through a codex. Points and Power are as each list gives them."
