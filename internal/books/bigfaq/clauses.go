package bigfaq

import "github.com/perils-referee/perils/internal/engine/rulebook"

const (
	psychicFocus     = "psychic-focus"
	wordOfThePhoenix = "word-of-the-phoenix"
	ignoringWounds   = "ignoring-wounds"

	psychicTests  = "psychic-tests"
	perilsOfWarp  = "perils"
	denyTheWitch  = "deny-the-witch"
	smiteClause   = "smite"
	mortalWounds  = "mortal-wounds"
	commandReroll = "command-re-roll"
)

var psychicClauses = []rulebook.Clause{
	{
		ID: psychicFocus, Title: "Psychic Focus", Source: title,
		Summary: "An army gets one try a turn at each power other than Smite. Every try at Smite makes the next one 1 harder, " +
			"up to warp charge 11. Psykers with Brotherhood of Psykers or Brotherhood of Sorcerers always cast it on 5.",
		Readings: []string{
			"Failed and denied tries count, both towards Smite's warp charge and as a power's one try.",
			"The stronger Smite needs a modified total of 11 whatever the warp charge, unless the psyker's own Smite says otherwise.",
			"Every psyker in a Grey Knights or Thousand Sons detachment has its Brotherhood ability, as files often leave it out.",
		},
	},
	{
		ID: wordOfThePhoenix, Title: "Word of the Phoenix", Source: title,
		Summary: "Its warp charge is 8, whatever the list says. It gives a Soulburst action to friendly Ynnari Infantry, " +
			"Ynnari Bikers or the Yncarne within 18\", unless that unit has already made one this turn.",
	},
	{
		ID: ignoringWounds, Title: "Ignoring Wounds", Source: title,
		Summary:  "A model with several abilities that ignore lost wounds may use only one against each wound.",
		Readings: []string{"The best ability is used, with one roll for each wound.", "They work on mortal wounds, Perils of the Warp included."},
	},
	{
		ID: psychicTests, Title: "Psychic tests", Source: coreRules,
		Summary: "A psyker makes as many tries in its own Psychic phase as its datasheet allows, each at a different power. " +
			"2D6 plus modifiers must reach the warp charge.",
		Readings: []string{"No double passes or fails by itself."},
	},
	{
		ID: perilsOfWarp, Title: "Perils of the Warp", Source: coreRules,
		Summary: "A double 1 or double 6 on the test deals the psyker D3 mortal wounds. If it dies, the power fails, " +
			"and each unit within 6\" takes D3 mortal wounds.",
		Readings: []string{
			"Perils comes before Deny the Witch, and a survivor's passed test stands.",
			"The blast hits friend and foe, with a D3 for each unit, and deaths from it set off no further blast.",
			"A squad that casts as one dies only with its last model. A sorcerer who leads a squad takes the wounds himself.",
		},
	},
	{
		ID: denyTheWitch, Title: "Deny the Witch", Source: coreRules,
		Summary:  "One enemy psyker within 24\" of the caster may try to stop a passed test, by rolling more than its total on 2D6.",
		Readings: []string{"Modified totals are compared, and a tie goes to the caster.", "A Deny roll never causes Perils."},
	},
	{
		ID: smiteClause, Title: "Smite", Source: coreRules,
		Summary: "Warp charge 5. The closest visible enemy unit within 18\" takes D3 mortal wounds, or D6 on a total above 10. " +
			"Some datasheets have a Smite of their own.",
	},
	{
		ID: mortalWounds, Title: "Mortal wounds", Source: coreRules,
		Summary: "Each takes one wound with no saving throw, and any left when a model dies pass to the next in its unit.",
	},
	{
		ID: commandReroll, Title: "Command Re-roll", Source: coreRules,
		Summary:  "For 1 Command Point, a player re-rolls any one die. Each player may do so once a phase.",
		Readings: []string{"The new die stands, and can remove or cause Perils of the Warp."},
	},
}

var brotherhoodSmitesCount = rulebook.Ruling{
	Name: "brotherhood-smites-count", Clause: psychicFocus, Values: []string{"yes", "no"},
	Question: "Do a Brotherhood psyker's Smites raise the warp charge for other psykers?",
	Why:      "The exemption looks only at who is casting now, and the count is of every try.",
}
