package convert

import "github.com/perils-referee/perils/internal/engine/rulebook"

// Source is the title by which the rule text is cited.
const Source = "Mystic Worlds: Warhammer Fantasy armies in 5th edition"

// The switches of a conversion.
var (
	SaveForPoints = rulebook.Ruling{
		Name: "save-for-points", Clause: "points-divisor", Values: []string{"converted", "original"},
		Question: "Which armour save is tested for 3+ or better when a unit is priced?",
		Why:      "The chart prices the unit as it will be in 40k.",
	}
	ChariotDivisor = rulebook.Ruling{
		Name: "chariot-divisor", Clause: "points-divisor", Values: []string{"by-wounds", "always-three"},
		Question: "How are chariots priced?",
		Why:      "The tests for save and Wounds come first in the text, and only a monstrous chariot escapes the second.",
	}
	FloorOrder = rulebook.Ruling{
		Name: "floor", Clause: "minimum-points", Values: []string{"before-options", "after-options"},
		Question: "When is a cheap model raised to its minimum price?",
		Why:      "Raising it first means that no option is ever free.",
	}
	PiercingRule = rulebook.Ruling{
		Name: "armour-piercing", Clause: "armour-piercing", Values: []string{"by-strength", "ap2"},
		Question: "What AP does an Armour-Piercing shot have?",
		Why:      "The text gives both answers, but its own handgun and pistol follow the Strength table.",
	}
)

// Rulings are all the switches of a conversion.
var Rulings = []rulebook.Ruling{SaveForPoints, ChariotDivisor, FloorOrder, PiercingRule}

func clause(id, title, summary string, readings ...string) rulebook.Clause {
	return rulebook.Clause{ID: id, Title: title, Summary: summary, Source: Source, Readings: readings}
}

// Clauses are those that a conversion settles. The rest of the text's clauses belong to the game.
var Clauses = []rulebook.Clause{
	clause("points-divisor", "Points",
		"A swarm's price is divided by 10. A psyker, a 3+ save or 3 Wounds a model divides it by 2. Other chariots, characters, Special and Rare units divide by 3, and other Core by 2. Options are included, and the result is rounded up.",
		"The first test that fits decides. Monstrous creatures and independent characters skip only the test for Wounds.",
		"The part that takes the hits is tested, or in a mixed unit the commonest model. Ward saves do not count, but Ethereal does.",
		"A unit is rounded once, after it is totalled."),
	clause("minimum-points", "Minimum points",
		"A model costs at least 3 points in 40k, or 4 if it has armour or Toughness 4 or more. Its Fantasy price is raised to match before it is divided.",
		"Any armour save counts as armour. Mounts and free crew have no minimum. Swarms have it too."),
	clause("special-characters", "Special characters", "A special character's price is halved again.",
		"The whole entry is halved, mount and options included. A named champion halves only its own upgrade."),
	clause("force-organisation", "Force organisation",
		"Characters are HQ, two Heroes to a choice, or Elites if they cannot lead the army. War machines and large targets are Heavy Support. Rare and 0-1 units are Elites. Special units are Fast Attack if they fly or have Move 7 or more, and otherwise Elites. Core units are Troops. A bodyguard takes no slot, and a unit that took two is Unique.",
		"The tests are made in that order. A battle standard bearer cannot lead the army, so is Elites.",
		"An army has 1-2 HQ, 2-6 Troops, and up to 3 each of Elites, Fast Attack and Heavy Support, as in 5th edition."),
	clause("squad-size", "Squad size", "A unit with no maximum size may now have three times its minimum.",
		"A stated maximum stays. A mixed unit triples the sum of its minimums."),
	clause("independent-characters", "Independent characters", "Lords and Heroes are independent characters, unless they have a bodyguard.",
		"So a character with a bodyguard is priced by its Wounds like any other model."),
	clause("movement", "Movement",
		"Move 1-3 is Slow & Purposeful, 4 is normal, 5-6 is Fleet, 7-8 is Beasts & Cavalry, and 9-10 adds Scout. Barding does not slow. Half speed is difficult terrain. Nothing wheels.",
		"A mount's or draught animal's Move is used. Random movement uses its mean, rounded down. Move above 10 counts as 10."),
	clause("ranged-weapons", "Ranged weapons",
		"Common missile weapons have set 40k profiles. Breath weapons, cannons, giant bows and stone throwers take their range and Strength from the army's own weapon. Other weapons have no AP, unless they pierce or ignore armour.",
		"An unlisted weapon is Heavy if it could not move and fire, and otherwise Assault. Of two Strengths, a stone thrower uses the one at its centre."),
	clause("war-machines", "War machines", "A war machine and its crew are Artillery, and the gun has Toughness and Wounds in place of armour values."),
	clause("monstrous-creatures", "Monstrous creatures", "A large target is a monstrous creature, as is a model with 4 or more Wounds that is neither man-sized nor mounted.",
		"Infantry, cavalry, swarms and war machines do not become monstrous by their Wounds. A monstrous creature keeps its way of moving."),
	clause("mounted-saves", "Armour and mounts", "An armour save is built up as in Fantasy, but a mount's bonus to its rider is one lower.",
		"Barding still counts. A save given for cavalry includes the mount. Parry has no translation."),
	clause("one-plus-save", "1+ armour", "A 1+ save becomes a 2+ save with a 5+ invulnerable save.",
		"The mount's bonus is lowered first, so most 1+ knights have a plain 2+."),
	clause("armour-piercing", "Armour-Piercing", "Such a shot has AP 6 at Strength 3, and one better for each point of Strength, to AP 1.",
		"Strength 1 and 2 have no AP, and nor does close combat. A listed weapon keeps its listed AP, but an army's own kind of bow may gain one."),
	clause("artillery-dice", "Artillery dice", "Roll 2D6 in place of the artillery die."),
	clause("magic-items", "Magic items",
		"Armed champions may buy common magic items, and standard bearers a war banner. Lords and Heroes may also buy from their army's armoury, one of each item in the army."),
	clause("ethereal", "Ethereal", "A 3+ invulnerable save replaces its armour, and it always moves as through difficult terrain."),
	clause("renamed-rules", "Renamed rules",
		"Hatred is Preferred Enemy, Killing Blow is Rending, Scout is Infiltrate, Skirmish is Scout, and Fast Cavalry is cavalry with Scout. Unbreakable and Immune to Psychology are Fearless. Stubborn stays, a ward save is invulnerable, and a Character is independent.",
		"A rule is translated once, never in a chain. A rule with no translation is listed as unconverted, even if 40k has one of the same name."),
}
