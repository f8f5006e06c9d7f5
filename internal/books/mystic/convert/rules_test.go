package convert_test

import (
	"fmt"
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
)

func TestMovement(t *testing.T) {
	for move, want := range map[string]string{
		"3": "[Infantry] [Slow & Purposeful]", "4": "[Infantry] []", "5": "[Infantry] [Fleet]",
		"6": "[Infantry] [Fleet]",
		"7": "[Beasts & Cavalry] []", "8": "[Beasts & Cavalry] []", "9": "[Beasts & Cavalry] [Scout]",
		"12":  "[Beasts & Cavalry] [Scout]",
		"2D6": "[Beasts & Cavalry] []", "3D6": "[Beasts & Cavalry] [Scout]",
	} {
		u := unit(t, "category: Core, points: 9, stats: T3 W1 M"+move)
		equal(t, move, fmt.Sprint(u.Types, u.Rules), want)
	}
	barded := soldiers(t, "equipment: [Barding], parts: [{name: Steed, role: mount, stats: M9}]")
	equal(t, "barding does not slow", barded.Rules, []string{"Scout"})
	equal(t, "half speed", soldiers(t, "rules: [Half speed]").Has(convert.DifficultTerrain), true)
	flyer := unit(t, "category: Rare, points: 50, rules: [Fly], stats: M2 T4 W3")
	equal(t, "a flyer", fmt.Sprint(flyer.Types, flyer.Rules), "[Jump Infantry] [Deep Strike]")
}

func TestRangedWeapons(t *testing.T) {
	for gear, want := range map[string]string{
		"Short bows":        `18", S3, AP –, Assault 1`,
		"Bow":               `24", S3, AP –, Assault 1`,
		"Longbow":           `30", S3, AP –, Assault 1`,
		"Crossbow":          `30", S4, AP –, Heavy 1`,
		"Repeater crossbow": `24", S3, AP –, Assault 2`,
		"Sling":             `18", S3, AP –, Rapid Fire`,
		"Throwing knives":   `6", S3, AP –, Assault 1`,
		"Javelins":          `6", S3, AP –, Assault 1`,
		"Throwing axes":     `6", S4, AP –, Assault 1`,
		"Handgun":           `24", S4, AP 5, Heavy 1`,
		"Pistol":            `12", S4, AP 5, Pistol`,
		"Breath weapon":     `Template, S4, AP 5, Assault 1`,
		"Cannon":            `Range varies, S10, AP 2, Ordnance 1, Blast`,
		"Grapeshot":         `Template, S1, AP D6, Heavy 1, Poisoned (4+)`,
		"Giant bow":         `48", S6, AP 2, Heavy 1, Blast`,
		"Stone thrower":     `12-60", S8, AP 2, Ordnance 1, Barrage, Large Blast`,

		"{name: Catapult, range: 12-48, strength: 3(9)}": `12-48", S9, AP 2, Ordnance 1, ` +
			`Barrage, Large Blast`,
		"{name: Repeater crossbow, range: 24, strength: 3, text: Armour Piercing}": `24", S3, AP –, Assault 2`,
		"{name: Dart, range: 12, strength: As user, text: Multiple Shots (2)}":     `12", S3, AP –, Assault 2`,
		"{name: Spit, range: 8, strength: 5, text: Move or Fire. No armour saves}": `8", S5, AP 2, Heavy 1`,
		"{name: Ray, range: 18, strength: 6, text: " +
			"Flaming Attacks}": `18", S6, AP 3, Assault 1, flaming, Melta`,
	} {
		equal(t, gear, soldiers(t, "equipment: ["+gear+"]").Parts[0].Ranged[0].Profile, want)
	}
}

func TestArmourPiercing(t *testing.T) {
	for strength, want := range map[int]int{2: 0, 3: 6, 4: 5, 5: 4, 6: 3, 7: 2, 8: 1, 10: 1} {
		gear := fmt.Sprintf("equipment: [{name: Rifle, range: 36, strength: %d, text: Armour Piercing}]", strength)
		equal(t, gear, soldiers(t, gear).Parts[0].Ranged[0].AP, want)
		equal(t, gear, soldiers(t, gear, "armour-piercing=ap2").Parts[0].Ranged[0].AP, 2)
	}
}

func TestArtilleryDice(t *testing.T) {
	gun := soldiers(t, "equipment: [{name: Volley gun, range: 24, strength: Artillery dice, text: "+
		"Roll an artillery dice for shots}]").Parts[0].Ranged[0]
	equal(t, "Strength and shots", [2]string{gun.RandomStrength, gun.RandomShots}, [2]string{"2D6", "2D6"})
}

func TestWarMachines(t *testing.T) {
	u := unit(t, "name: Great Cannon, category: Special, points: 120, type: War Machine, stats: T7 W3, parts: "+
		"[{name: Crew, role: crew, models: 3, "+man+"}]")
	gun, crew := u.Parts[0], u.Parts[1]
	equal(t, "types", u.Types, []convert.UnitType{convert.Artillery})
	equal(t, "the gun", []any{gun.Stats.T, gun.Stats.W, gun.TakesHits, gun.Ranged[0].Strength}, []any{7, 3, true, 10})
	equal(t, "the crew", []any{crew.Count, crew.TakesHits, len(crew.Ranged), u.Models}, []any{3, true, 0, 1})
}

func TestAWarMachinesMultipleWoundsAreItsGuns(t *testing.T) {
	u := unit(t, "name: Cannon, category: Special, points: 120, type: War Machine, stats: T7 W3, rules: "+
		"[Multiple Wounds (D6)], parts: [{name: Crew, role: crew, models: 3, "+man+"}]")
	equal(t, "the gun's and the crew's",
		[]string{u.Parts[0].Ranged[0].Hits, u.Parts[1].Melee[0].Hits}, []string{"D6", ""})
}

func TestMonstrousCreatures(t *testing.T) {
	for text, want := range map[string]bool{
		"type: Monstrous Infantry, stats: M6 T5 W4": true, "type: Monstrous Infantry, stats: M6 T5 W3": false,
		"type: Infantry, stats: M6 T5 W4": false, "type: Swarm, stats: M6 T2 W5": false,
		"rules: [Large Target], stats: M6 T5 W3":  true,
		"stats: M4 T5 W4, parts: [" + horse + "]": false,
	} {
		equal(t, text, unit(t, "category: Rare, points: 90, "+text).Is(convert.MonstrousCreature), want)
	}
}

func TestARiddenMonsterTakesTheHits(t *testing.T) {
	u := unit(t, "category: Lord, points: 100, save: 2+, "+lord+
		", parts: [{name: Wyrm, role: mount, points: 200, type: Monster, skin: 4+, "+monster+"}]")
	equal(t, "rider and monster", []any{u.Parts[0].TakesHits, u.Parts[1].TakesHits, *u.ArmourSave, *u.Points},
		[]any{false, true, 4, 100})
}

func TestMountedSaves(t *testing.T) {
	lizard := "{name: Lizard, role: mount, rider bonus: 2, stats: M7}"
	for text, want := range map[string][2]int{
		"equipment: [Light armour, Shield]":                                    {5, 5},
		"equipment: [Shield], options: [Shields 1 each]":                       {6, 6},
		"equipment: [Shield], rules: [Scaly Skin (5+)]":                        {4, 4},
		"parts: [" + horse + "]":                                               {6, 0},
		"equipment: [Heavy armour, Shield, Barding], parts: [" + horse + "]":   {2, 3},
		"equipment: [Heavy armour, Lance and shield], parts: [" + lizard + "]": {2, 3},
		"equipment: [Full plate, Shield, Barding], parts: [" + horse + "]":     {1, 2},
		"save: 4+, equipment: [Light armour, Shield], parts: [" + horse + "]":  {4, 5},
	} {
		p := soldiers(t, text).Parts[0]
		equal(t, text, [3]int{p.FantasySave, p.ArmourSave, p.InvulnerableSave}, [3]int{want[0], want[1], 0})
	}
}

func TestOnePlusSave(t *testing.T) {
	for text, want := range map[string]int{"save: 1+": 5, "save: 1+, ward: 4+": 4, "save: 1+, ward: 6+": 5} {
		u := soldiers(t, text)
		equal(t, text, [2]int{*u.ArmourSave, *u.InvulnerableSave}, [2]int{2, want})
	}
}

func TestEthereal(t *testing.T) {
	u := unit(t, "category: Rare, points: 50, save: 4+, rules: [Ethereal], "+man)
	equal(t, "a wraith", []any{u.ArmourSave == nil, *u.InvulnerableSave, u.Has(convert.DifficultTerrain), u.Divisor},
		[]any{true, 3, true, 2})
}

func TestRenamedRules(t *testing.T) {
	for rule, want := range map[string]string{
		"Scouts (BRB-79)": "[Infiltrate]", "Skirmishers (FAQ'ed)": "[Scout]", "Fast Cavalry": "[Scout]",
		"Killing Blow": "[Rending]",
		"Hatred":       "[Preferred Enemy]", "Hatred (High Elves) (Riders only)": "[Preferred Enemy (High Elves)]",
		"Stubborn":    "[Stubborn]",
		"Unbreakable": "[Fearless]", "IMMUNE TO PSYCHOLOGY": "[Fearless]", "Character": "[Independent Character]",
		"Impact Hits (D6+1)": "[Furious Charge]", "Frenzy": "[+1 Attack Fearless Rage]", "Fear": "[]", "Terror": "[]",
		"Stupidity":            "[]",
		"Always Strikes First": "[Initiative 10 in close combat]",
		"Regeneration (5+)":    "[Feel No Pain Regains a lost wound on a 6]",
	} {
		u := soldiers(t, fmt.Sprintf("rules: [%q]", rule))
		equal(t, rule, fmt.Sprint(u.Rules, u.Unconverted), want+" []")
	}
	equal(t, "Fast Cavalry", soldiers(t, "rules: [Fast Cavalry]").Is(convert.BeastsAndCavalry), true)
	equal(t, "a ward", *soldiers(t, "rules: [Ward Save (4+)]").InvulnerableSave, 4)
	equal(t, "Frenzy twice", soldiers(t, "rules: [Frenzy], options: [Mark of Khorne 20]").Parts[0].Stats.A, 2)
	unknown := soldiers(t, "rules: [Fear Elves, Poisoned Attacks, Fleet], options: [Nets 35]")
	equal(t, "no translation", fmt.Sprint(unknown.Rules, unknown.Unconverted),
		"[] [Fear Elves Fleet Nets Poisoned Attacks]")
}

func TestMeleeWeaponsAreConverted(t *testing.T) {
	for gear, want := range map[string]string{
		"Hand weapon": "S3", "Halberd": "S4, two-handed, +1 S included",
		"Great weapon": "S4, two-handed, +1 S included",
		"Pikes":        "S3, two-handed, +1 I", "Lance": "S3, +2 I and +1 S on the charge",
		"Additional hand weapon": "S3, +1 A",
	} {
		equal(t, gear, soldiers(t, "equipment: ["+gear+"]").Parts[0].Melee[0].Profile, want)
	}
}

func TestMagicItems(t *testing.T) {
	captain := unit(t, "category: Hero, points: 60, options: [Sword of Might 20, Talisman of Endurance 30], "+hero)
	equal(t, "Ld 8 and then +1", [2]int{captain.Parts[0].Melee[0].Strength, *captain.InvulnerableSave}, [2]int{9, 5})
	charm := unit(t, "category: Hero, points: 60, "+hero+
		", options: [{name: Charm, magic: army, text: Causes fear. 2+ ward save against fire}]")
	equal(t, "a charm", []any{charm.Parts[0].Melee[0].Strength, charm.Has(convert.Fear), charm.InvulnerableSave == nil},
		[]any{4, true, true})

	regiment, relic := "category: Core, models: 10, points: 9, "+man, "{name: Relic, points: 30, magic: army}"
	for text, want := range map[string]string{
		", equipment: [Spear], options: [Champion 10, Sword of Might 20, Standard bearer 10, War Banner 35]": "[]",
		", options: [Champion 10, Power Stone 20]": "[Unit 0 has no " +
			"armed champion to carry Power Stone.]",
		", equipment: [Spear], options: [Champion 10, " + relic +
			"]": "[Unit 0 may carry only common magic items, and Relic is from the armoury.]",
		", options: [War Banner 35]": "[Unit 0 has no standard bearer to carry War Banner.]",
	} {
		equal(t, text, fmt.Sprint(findings(army(t, regiment+text), "magic-items")), want)
	}
	bearer := "category: Hero, points: 60, " + hero + ", options: [Dispel Scroll 25, " + relic + "]"
	equal(t, "two bearers", findings(army(t, bearer, bearer), "magic-items"), []string{
		"Relic is from the army's armoury, so the army may have only one.",
	})
}

func TestSpellsAreConverted(t *testing.T) {
	for value, want := range map[int]int{
		3: 0, 4: 0, 5: 0, 6: -1, 7: -1, 8: -2, 11: -3, 12: -4, 15: -5, 16: -6, 24: -10,
	} {
		equal(t, fmt.Sprint("casting value ", value), convert.LdModifier(value), want)
	}
	list := fantasy(t, "category: Hero, points: 65, wizard level: 2, spells: [bolt, The Hunter's Spear], "+hero,
		"category: Hero, points: 65, wizard level: 1, lore: Ice, "+hero)
	list.Spells = []convert.FantasySpell{
		{
			Name: "Bolt", Lore: "Fire", CastingValue: 6, Hits: "d6", Strength: 4, Flaming: true,
			Boosted: []convert.BoostedSpell{{CastingValue: 12, Strength: 10}},
		},
		{Name: "The Hunter's Spear", Lore: "Beasts", CastingValue: 8, Strength: 6},
	}
	units := converted(t, list, nil).Units
	spells := units[0].Psyker.Spells
	equal(t, "Ld as Strength", spells[0].Levels[0].Profile, "Ld -1 (was 6+), D6 hits, S8, AP 1, flaming, Melta")
	equal(t, "a higher level", [2]int{spells[0].Levels[1].LdModifier, spells[0].Levels[1].Strength}, [2]int{-4, 10})
	equal(t, "the spear", spells[1].Area, convert.Blast)
	equal(t, "no spells of its lore", len(units[1].Psyker.Spells), 0)
	mentions(t, units[1].Warnings, "no spells yet")
}

func TestResistanceSaves(t *testing.T) {
	for resistance, want := range map[int]string{
		0: "0 false", 1: "5 false", 2: "4 false", 3: "3 false", 4: "2 false", 5: "0 true",
	} {
		equal(t, fmt.Sprint(resistance), fmt.Sprint(convert.ResistanceSave(resistance)), want)
	}
}

func TestEveryChariotHasFuriousCharge(t *testing.T) {
	for _, listed := range []string{"", "rules: [Impact Hits], "} {
		equal(t, listed+"a chariot", fmt.Sprint(unit(t, chariot+listed+"stats: M8 S5 T4 W3").Rules), "[Furious Charge]")
	}
}

func TestAManAtAnAnvilIsNoMonster(t *testing.T) {
	u := unit(t, `category: Lord, parts: [{name: Smith, points: 400, stats: 3 6 4 4 5 5 3 2 10}, `+
		`{name: Guards, role: crew, type: War Machine, stats: 3 5 3 4 - - 2 2 -}]`)
	if u.Is(convert.MonstrousCreature) {
		t.Errorf("it is %v", u.Types)
	}
}
