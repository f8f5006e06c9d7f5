package convert_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/engine/rulebook"
)

func labels(list convert.FantasyArmy, army convert.Army) (all []string) {
	for _, fix := range convert.Fixes(list, convert.Facts{}, army) {
		all = append(all, fix.Label)
	}
	return all
}

const (
	general  = "name: General, category: Lord, points: 90, " + lord
	spearmen = "name: Spearmen, category: Core, size: 10+, points: 10, " + man + ", models: "
)

// The general costs 30, and a spearman 5.
func TestFixesSpendWhatIsLeftAndMendWhatIsIllegal(t *testing.T) {
	for want, c := range map[string]struct {
		points int
		sizes  []string
	}{
		"Grow Spearmen from 10 to 14 (+20)":          {152, []string{"10", "10"}},
		"Add another Spearmen (+50)":                 {180, []string{"10", "10"}},
		"Cut Spearmen from 20 to 17 (-15)":           {166, []string{"20", "10"}},
		"Grow Spearmen from 8 to 10 (+10)":           {0, []string{"8", "10"}},
		"Split Spearmen into 18 + 17":                {0, []string{"35", "10"}},
		"Split Spearmen into 10 + 10":                {0, []string{"20"}},
		"Merge two units of Spearmen into one of 20": {0, slices.Repeat([]string{"10"}, 7)},
		"Drop Spearmen (-50)":                        {0, slices.Repeat([]string{"10"}, 7)},
	} {
		units := []string{general}
		for _, size := range c.sizes {
			units = append(units, spearmen+size)
		}
		list := fantasy(t, units...)
		list.Points = c.points
		mentions(t, labels(list, converted(t, list, nil)), want)
	}
}

func TestTakingTheFirstFixEndsInALegalArmy(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20 {
		units := []string{general}
		for range 1 + random.IntN(9) {
			units = append(units, spearmen+fmt.Sprint(5+random.IntN(40)))
		}
		list := fantasy(t, units...)
		list.Points = 200 + random.IntN(600)
		army := converted(t, list, nil)
		for range 100 {
			if fixes := convert.Fixes(list, convert.Facts{}, army); len(fixes) > 0 {
				list = fixes[0].Apply(list)
				army = converted(t, list, nil)
			}
		}
		canGrow := slices.ContainsFunc(army.Units[1:], func(u convert.Unit) bool { return u.Models < *u.MaxModels })
		if !army.Legal || canGrow && *army.PointsLeft >= 5 {
			t.Errorf("%v at %d points leaves %d, with %v", units, list.Points, *army.PointsLeft, army.Findings)
		}
	}
}

func TestASecondChartDoublesTheSlots(t *testing.T) {
	list := fantasy(t, append(slices.Repeat([]string{spearmen + "10"}, 7), general, general)...)
	mentions(t, labels(list, converted(t, list, nil)), "Agree on 2 charts")
	list.Charts = 2
	army := converted(t, list, nil)
	equal(t, "legal, with free Troops", fmt.Sprint(army.Legal, army.Chart[1].Free), "true 5")
}

func TestAnArmyKeepsTheRulingsThatItWasSavedUnder(t *testing.T) {
	list := fantasy(t, chariot+"stats: M8 S5 T4 W3")
	list.Rulings = rulebook.Rulings{"chariot-divisor": "always-three"}
	equal(t, "its own", converted(t, list, nil).Units[0].Divisor, 3)
	equal(t, "overruled", converted(t, list, rulebook.Rulings{"chariot-divisor": "by-wounds"}).Units[0].Divisor, 2)
}

func TestAFactLowersAWizardsLevel(t *testing.T) {
	list := fantasy(t, "name: Mage, category: Hero, points: 65, options: [Wizard level 2 35 pts], "+hero)
	for level, want := range []int{3, 2} {
		facts := convert.Facts{Units: []convert.UnitFacts{{Name: "Mage", WizardLevel: &level}}}
		u := converted(t, facts.Apply(list), nil).Units[0]
		equal(t, "the divisor", u.Divisor, want)
		equal(t, "the level", cmp.Or(u.Psyker, &convert.Psyker{}).Level, level)
	}
}

func TestASpellGoesOnlyToAWizardThatIsGivenIt(t *testing.T) {
	list := fantasy(t, "category: Hero, points: 65, wizard level: 1, "+hero,
		`category: Hero, points: 65, wizard level: 2, spells: ["Ash, Falling", The Hunter's Spear], `+hero)
	list.Spells = []convert.FantasySpell{{Name: "Ash, Falling", CastingValue: 6}}
	units := converted(t, list, nil).Units
	equal(t, "how many", [2]int{len(units[0].Psyker.Spells), len(units[1].Psyker.Spells)}, [2]int{0, 1})
	mentions(t, units[1].Warnings, "The Hunter's Spear has no casting value")
}

func TestTooManyMagicWeaponsOrBannersAreFound(t *testing.T) {
	swords := army(t, general+", options: [Sword of Might 20, Sword of Battle 20, Ogre Blade 40, Giant Blade 60]")
	mentions(t, findings(swords, "magic-items"), "4 magic weapons")
	banners := army(t, spearmen+"10, options: [Standard Bearer 10, 3 x War Banner 35]")
	mentions(t, findings(banners, "magic-items"), "3 magic banners")
}

func TestRunesGoOnTheWarMachine(t *testing.T) {
	list := army(t, `name: Cannon, category: Special, options: [{name: Rune of Burning, points: 5, magic: army}], `+
		`parts: [{name: Gun, role: war machine, points: 90, stats: T7 W3}, `+
		`{name: Crew, role: crew, models: 3, `+man+`}]`)
	equal(t, "the bearer", list.Units[0].Items[0].Bearer, "Gun")
	equal(t, "findings", findings(list, "magic-items"), nil)
}

func TestARuleIsConvertedFromItsText(t *testing.T) {
	described := func(text string) convert.Unit {
		return soldiers(t, fmt.Sprintf("equipment: [{name: Gift, kind: rule, text: %q}]", text))
	}
	equal(t, "a ward", *described("Each has a 5+ ward save.").InvulnerableSave, 5)
	equal(t, "a hood", described("They add one dispel die to the pool.").Rules, []string{"Psychic Hood"})
	equal(t, "a gun", described(`They shoot darts with a range of 18" at Strength 4.`).Parts[0].Ranged[0].Profile,
		`18", S4, AP –, Assault 1`)
	for _, text := range []string{
		"They strike last, even against a model that Always Strikes First.",
		"Roll a D6 on this table. 1: nothing. 6: they have a 4+ ward save.",
		"If their lord falls, they mourn. They have a 4+ ward save.",
	} {
		u := described(text)
		equal(t, text, fmt.Sprint(u.Rules, u.InvulnerableSave, u.Unconverted), "[] <nil> [Gift]")
	}
}

func TestSpellsAreReadFromTheirText(t *testing.T) {
	for text, want := range map[string]string{
		`Cast on 7+. A magic missile with a range of 18". It causes 2D6 Strength 5 hits.`: "7 18 2D6 5 true ",
		`Casting Value: 9+ Remains in play. Pick a unit within 12". It cannot march.`:     "9 12  0 false in play",
		`Caston 11+ It bursts.`: "11 0  0 false ",
		`Cast on a 6+. Each unit in a wood takes D6 Strength 4 hits.`: "6 0  0 false ",
	} {
		s, _ := convert.ReadSpell("Spell", convert.SpellCells{Text: text})
		got := fmt.Sprintf("%d %d %s %d %v %s", s.CastingValue, s.Range, s.Hits, s.Strength, s.MagicMissile, s.Lasts)
		equal(t, text, got, want)
	}
}

func TestAChangeIsNotOverruledByAnOlderFact(t *testing.T) {
	facts := convert.Facts{Units: []convert.UnitFacts{
		{Name: "Spearmen", Category: "Special", Ward: "6+", Stats: convert.FantasyStats{T: "4", Ld: "9"}},
	}}
	list := facts.Apply(fantasy(t, spearmen+"10"))
	list.Units[0].Category, list.Units[0].Parts[0].Stats.T = "Rare", "5"
	equal(t, "the facts left", facts.YieldingTo(list.Units[0]).Units,
		[]convert.UnitFacts{{Name: "Spearmen", Ward: "6+", Stats: convert.FantasyStats{Ld: "9"}}})
}
