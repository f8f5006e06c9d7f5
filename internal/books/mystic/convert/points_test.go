package convert_test

import (
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
)

const chariot = "category: Special, points: 90, type: Chariot, "

func TestPointsDivisor(t *testing.T) {
	for text, want := range map[string][2]int{
		"category: Core, models: 10, points: 9, " +
			man: {2, 45},
		"category: Special, models: 10, points: 13, options: [Drums 25], " +
			man: {3, 52},
		"category: Rare, models: 5, points: 20, save: 3+, " +
			man: {2, 50},
		"category: Rare, models: 5, points: 20, ward: 3+, " +
			man: {3, 34},
		"category: Special, models: 3, points: 35, " +
			ogre: {2, 53},
		"category: Rare, points: 200, type: Monster, " +
			monster: {3, 67},
		"category: Lord, points: 150, save: 4+, " +
			lord: {3, 50},
		"category: Lord, points: 150, save: 3+, " +
			lord: {2, 75},
		"category: Hero, points: 65, options: [Level 2 Wizard 35 pts], " +
			hero: {2, 50},
		"category: Core, models: 3, points: 45, type: Swarm, save: 3+, stats: M6 T2 W5": {
			10, 14,
		},
		"category: Special, points: 100, type: War Machine, stats: T7 W3": {
			3, 34,
		},
		"category: Core, points: 90, type: Chariot, stats: M8 S5 T5 W4": {
			3, 30,
		},
		chariot +
			"stats: M8 S5 T4 W3": {2, 45},
		"category: Special, models: 5, points: 30, " + man + ", parts: [" + horse +
			"]": {3, 50},
		"category: Special, models: 3, points: 60, " + man + ", parts: [{name: Bear, role: mount, " + ogre +
			"}]": {2, 90},
	} {
		u := unit(t, text)
		equal(t, text, [2]int{u.Divisor, *u.Points}, want)
	}
}

func TestPointsDivisorSwitches(t *testing.T) {
	equal(t, "a small chariot", *unit(t, chariot+"stats: M8 S5 T4 W3", "chariot-divisor=always-three").Points, 30)
	knights := "category: Special, models: 5, points: 24, equipment: [Heavy armour, Shield], " + man + ", parts: [" +
		horse + "]"
	equal(t, "4+ once converted", *unit(t, knights).Points, 40)
	equal(t, "3+ in Fantasy", *unit(t, knights, "save-for-points=original").Points, 60)
	mentions(t, unit(t, knights).Working, "save-for-points=converted")
}

func TestPointsDivisorWarnsOfACliff(t *testing.T) {
	u := unit(t, "category: Lord, points: 145, equipment: [Gromril armour], options: [Shield 3, Great weapon 6], "+lord)
	equal(t, "warnings", u.Warnings, []string{
		"Shield (3 in Fantasy) changes the divisor from 3 to 2: the unit costs 77 with it and 51 without.",
	})
}

func TestMinimumPoints(t *testing.T) {
	for text, want := range map[string]int{
		"category: Core, models: 20, points: 5, " + man:                             60,
		"category: Core, models: 20, points: 5, equipment: [Shield], " + man:        80,
		"category: Core, models: 20, points: 5, stats: M4 T4 W1":                    80,
		"category: Special, models: 10, points: 5, " + man:                          30,
		"category: Rare, models: 10, points: 11, equipment: [Light armour], " + man: 40,
		"category: Core, models: 3, points: 25, type: Swarm, stats: M6 T2 W5":       9,
		"category: Core, models: 20, points: 2, options: [Spears 0.5 each], " + man: 65,
	} {
		equal(t, text, *unit(t, text).Points, want)
	}
	equal(t, "after options", *unit(t, "category: Core, models: 20, points: 2, options: [Spears 0.5 each], "+man,
		"floor=after-options").Points, 60)
}

func TestSpecialCharacters(t *testing.T) {
	named := "name: Duke, category: Lord, points: 340, special character: yes, " + lord
	equal(t, "halved", *unit(t, named).Points, 57)
	equal(t, "a named champion", *soldiers(t, "options: [{name: Old Tom, points: 60, named: yes}]").Points, 65)
	mentions(t, findings(army(t, named, named), "force-organisation"), "Duke is Unique")
}

func TestForceOrganisationSlots(t *testing.T) {
	for text, want := range map[string]convert.Slot{
		"category: Core, stats: M9 T3 W1":                               convert.Troops,
		"category: Core, limited: yes, rules: [Fly], " + man:            convert.Elites,
		"category: Special, " + man:                                     convert.Elites,
		"category: Special, stats: M7 T3 W1":                            convert.FastAttack,
		"category: Special, rules: [Fly], " + man:                       convert.FastAttack,
		"category: Rare, rules: [Fly], " + man:                          convert.Elites,
		"category: Rare, rules: [Large Target], " + monster:             convert.HeavySupport,
		"category: Core, type: War machine, stats: T7 W3":               convert.HeavySupport,
		"category: Lord, rules: [Large Target], " + monster:             convert.HQ,
		"category: Hero, cannot be general: yes, " + hero:               convert.Elites,
		"category: Hero, options: [Battle Standard Bearer 25], " + hero: convert.Elites,
		"category: Hero, rules: [\"A Killer, Not A Leader\"], " + hero:  convert.Elites,
	} {
		equal(t, text, unit(t, "points: 50, "+text).Slot, want)
	}
}

func TestForceOrganisationChart(t *testing.T) {
	aHero := "category: Hero, points: 50, " + hero
	aLord := "name: Duke, category: Lord, points: 99, " + lord
	core := "category: Core, points: 9, " + man
	guard := "category: Special, points: 12, bodyguard of: Duke, " + man
	fits := army(t, aLord, aHero, aHero, guard, core, core)
	equal(t, "a Lord, two Heroes and a bodyguard", [2]any{fits.Chart[0].Used, fits.Legal}, [2]any{2, true})
	mentions(t, findings(army(t, aLord, aHero, aHero, aHero, core, core), "force-organisation"), "3 HQ choices")
	mentions(t, findings(army(t, aLord, core), "force-organisation"), "1 Troops choice and needs at least 2")
	mentions(t, findings(army(t, aLord, guard, guard, core, core), "force-organisation"), "no Duke left")
	big := "name: Wyrm, category: Rare, points: 300, two slots: yes, " + monster
	mentions(t, findings(army(t, big, big), "force-organisation"), "Wyrm is Unique")
}

func TestSquadSize(t *testing.T) {
	for size, want := range map[string][2]int{"10+": {10, 30}, "5-20": {5, 20}, "10": {10, 10}} {
		u := soldiers(t, "size: "+size)
		equal(t, size, [2]int{*u.MinModels, *u.MaxModels}, want)
	}
	horde := fantasy(t, "category: Core, size: 10+, models: 41, points: 6, options: [Shields 1 each, Musician 10], "+
		man+", parts: [{name: Boss, role: champion, points: 10, "+man+"}]")
	whole := converted(t, horde, nil)
	mentions(t, findings(whole, "squad-size"), "Split it into units of 21 and 20")
	pieces, err := convert.SplitUnit(horde.Units[0], whole.Units[0].Split)
	equal(t, "error", err, nil)
	split := converted(t, convert.FantasyArmy{Units: pieces}, nil)
	equal(t, "Fantasy points", [2]float64{split.Units[0].FantasyPoints, split.Units[1].FantasyPoints},
		[2]float64{21*7 + 20, 20 * 7})
	equal(t, "findings", findings(split, "squad-size"), nil)
	if _, err := convert.SplitUnit(horde.Units[0], []int{30, 30}); err == nil {
		t.Error("41 models were split into 60")
	}
}

func TestIndependentCharacters(t *testing.T) {
	duke := "name: Duke, category: Lord, points: 120, " + lord
	alone, guarded := unit(t, duke), army(t, duke, "category: Special, points: 12, bodyguard of: duke, "+man).Units[0]
	equal(t, "alone", [2]any{alone.Has(convert.IndependentCharacter), *alone.Points}, [2]any{true, 40})
	equal(t, "guarded", [2]any{guarded.Has(convert.IndependentCharacter), *guarded.Points}, [2]any{false, 60})
}

func TestAUnitThatLacksAFactNamesIt(t *testing.T) {
	for text, want := range map[string]string{
		"category: Core, points: 5":                       "no stat line",
		"category: Core, points: 5, stats: M4 T3":         "Toughness and Wounds",
		"points: 5, " + man:                               "no category",
		"category: Core, " + man:                          "no price",
		"category: Core, points: 5, save: good, " + man:   `save "good"`,
		"category: Core, points: 5, models: 9999, " + man: "1000 models",
	} {
		u := army(t, text).Units[0]
		equal(t, text, u.Points, nil)
		mentions(t, []string{u.Problem}, want)
	}
}

func TestFactsFillInWhatAFileLacks(t *testing.T) {
	list := fantasy(t, "name: Old Hands (Imps), models: 10, points: 12, rules: [Daemonic]")
	older := convert.Facts{
		Units: []convert.UnitFacts{
			{Name: "imps", Category: "Rare", Stats: convert.FantasyStats{M: "4", T: "3", W: "1"}},
		},
	}
	newer := convert.Facts{
		Units:  []convert.UnitFacts{{Name: "IMPS", Category: "Core"}},
		Grants: map[string][]string{"daemonic": {"Ward save (5+)"}},
	}
	u := converted(t, older.With(newer).Apply(list), nil).Units[0]
	equal(t, "points, save and unconverted", []int{*u.Points, *u.InvulnerableSave, len(u.Unconverted)}, []int{60, 5, 0})
	equal(t, "the list itself", list.Units[0].Category, "")
}
