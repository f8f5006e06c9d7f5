package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
)

// ruleReminders say what each 40k rule does at the table, for a card.
var ruleReminders = map[Rule]string{
	IndependentCharacter: "May join a friendly unit, and leave it again.",
	IsPsyker:             "Tests for each power on 2D6 against Ld. A double 1 or double 6 is Perils of the Warp.",
	PsychicHood:          `Stops an enemy power within 24" if its D6 + Ld beats the caster's.`,
	SlowAndPurposeful:    "Moves as if in difficult terrain, and fires as if it had stood still.",
	Fleet:                "May charge after running.",
	Scout:                "Makes a free move before the first turn.",
	Infiltrate:           "Deploys after both armies, anywhere far enough from the enemy.",
	DeepStrike:           "May arrive from reserve anywhere on the table, and then scatters.",
	MovesAsJumpInfantry:  `Moves 12", over anything in its way.`,
	DifficultTerrain:     "Moves the better of two D6.",
	FuriousCharge:        "+1 Strength and +1 Initiative in the turn that it charges.",
	StrikesFirst:         "Strikes before any model of lower Initiative.",
	Rage:                 "Must move as fast as it can at the nearest enemy that it sees.",
	ExtraAttack:          "Already in its stat line.",
	Fearless:             "Passes Morale and Pinning tests. It takes a wound for each point that it loses a combat by.",
	Stubborn:             "Ignores penalties to its Ld in Morale tests.",
	PreferredEnemy:       "Re-rolls misses in close combat.",
	Rending:              "A 6 to wound always wounds, and allows no armour save.",
	FeelNoPain:           "Ignores a wound on a 4+, unless it allows no armour save or causes Instant Death.",
	Regenerates:          "At the start of its turn, rolls a die for each wound that it has lost.",
	Flammable:            "Flames that fail to wound it are re-rolled.",
	FlamingAttacks:       "Its attacks are flaming, as its weapons show.",
	MagicalAttacks:       "Strikes with its Ld as Strength, as its weapons show.",
	Standard:             "Adds 1 to its side's combat result.",
	Musician:             "Wins a drawn combat, unless the enemy has a standard or an instrument.",
	Challenges:           "May call out an enemy leader, and then they strike only each other.",
	EndsMagicPhase:       "May stop all further psychic tests in a turn.",
	Fear:                 "A unit must pass a Morale test to charge it.",
	Terror:               `Enemies within 6" take a Morale test at the start of its Assault phase.`,
	Stupidity:            "With several units to charge, it passes a Ld test or the opponent picks.",
}

// explained pairs each of a unit's rules with its reminder, and then gives the list's own words for the rest.
func (u Unit) explained() []Entry {
	entries := []Entry{}
	for _, rule := range u.reminders() {
		name, _, _ := strings.Cut(rule, " (")
		entries = append(entries, Entry{rule, ruleReminders[Rule(name)]})
	}
	for _, name := range u.Unconverted {
		if !slices.ContainsFunc(u.Items, func(item Item) bool { return item.Name == name }) {
			text := battle.First(u.Reminders, func(e Entry) bool { return e.Name == name }).Profile
			entries = append(entries, Entry{name, cmp.Or(text, "Not converted: see its army book.")})
		}
	}
	return entries
}
