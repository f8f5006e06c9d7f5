package bigfaq

import "github.com/perils-referee/perils/internal/engine/rulebook"

const (
	tacticalReserves    = "tactical-reserves"
	firstTurnArrival    = "first-turn-arrival"
	reservesLost        = "reserves-lost"
	targetingCharacters = "targeting-characters"
	tideOfTraitors      = "tide-of-traitors"

	stratagems       = "stratagems"
	soulburstActions = "soulburst"
	inflictingDamage = "inflicting-damage"
)

var tableClauses = []rulebook.Clause{
	{
		ID: targetingCharacters, Title: "Targeting Characters", Source: title,
		Summary: "To shoot a Character with fewer than 10 Wounds, a model must see it and have no other enemy unit nearer. " +
			"A nearer unit shields it even when hidden, but another such Character never does.",
		Readings: []string{
			"It is the Wounds on the profile that count, not the wounds left.",
			"It is judged for each firing model, in the Shooting phase only: not for Smite or Overwatch.",
			"A unit that is just as close is no shield, since the shooter settles ties.",
		},
	},
	{
		ID: tacticalReserves, Title: "Tactical Reserves", Source: title,
		Summary: "An army starts with at least half its units and at least half its Power on the table. Passengers of a deployed Transport count.",
		Readings: []string{
			"Half of an odd total is rounded up.",
			"A unit that a Stratagem holds back is in reserve like any other.",
		},
	},
	{
		ID: firstTurnArrival, Title: "First-turn arrivals", Source: title,
		Summary: "Reserves that arrive in the first turn must keep wholly to their own deployment zone. " +
			"Cult Ambush is exempt, and so are units placed after the first round starts but before its first turn.",
		Readings: []string{
			"It holds for any arrival in the first battle round.",
			"The exempt units are still reserves at deployment, and are still lost after the third round.",
			"A deployed unit that is lifted and set down again is not restricted.",
		},
	},
	{
		ID: reservesLost, Title: "Reserves lost", Source: title,
		Summary: "Whatever is still in reserve when the third battle round ends is destroyed.",
	},
	{
		ID: tideOfTraitors, Title: "Tide of Traitors", Source: title,
		Summary:  "An army gets one use of this Stratagem in a battle.",
		Readings: []string{"The FAQ does not give its cost or effect. It is taken to cost 2 Command Points, and to return a unit of Cultists to full strength."},
	},
	{
		ID: stratagems, Title: "Stratagems", Source: coreRules,
		Summary: "A Stratagem is paid for in Command Points, and cannot be used without enough of them.",
	},
	{
		ID: soulburstActions, Title: "Soulburst actions", Source: coreRules,
		Summary: "A unit with Strength from Death may act out of turn when a unit nearby is destroyed, but only once a turn.",
	},
	{
		ID: inflictingDamage, Title: "Inflicting damage", Source: coreRules,
		Summary:  "Each failed save costs one model as many wounds as the attack's Damage. Any more than it has are wasted.",
		Readings: []string{"A wounded model takes the next attack.", "An ability that ignores wounds is rolled once for each point of Damage."},
	},
}

var (
	reservesRule = rulebook.Ruling{
		Name: "tactical-reserves", Clause: tacticalReserves, Values: []string{"beta", "rulebook"},
		Question: "Which Tactical Reserves is in play: the beta, or the rulebook's, which counts only units and does not limit first-turn arrivals?",
		Why:      "The FAQ offers it as a beta rule, so a group may leave it out.",
	}
	passengersCountAsUnits = rulebook.Ruling{
		Name: "passengers-count-as-units", Clause: tacticalReserves, Values: []string{"yes", "no"},
		Question: "Do the passengers of a deployed Transport count towards half the units?",
		Why:      "The text says so only for Power, and it is simplest to treat both halves alike.",
	}
)
