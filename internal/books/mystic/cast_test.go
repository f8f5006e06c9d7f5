package mystic_test

import (
	"math"
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/engine/odds"
)

var mob = troops("Mob", 20, "")

func TestPsychicTests(t *testing.T) {
	b := meet(t, "strike-force", fantasy(mob))
	b.Do("cast battle-psyker mind-lance mob")
	// A 40k power keeps its own S5, which wounds T3 on 2+.
	b.dice("psychic-test 2 <=9 4 5", "hit 3 3+ =2", "wound 2 2+ =2")
	b.left("mob", 18)
	b.Refused("shoot battle-psyker sidearm mob", "cast an attack")
	b.Do("undo", "cast battle-psyker mind-lance mob")
	b.dice("psychic-test 2 <=9 4 6")
	b.Told("fails")
	b.left("mob", 20)

	b = meet(t, "units:\n  - {name: Seer, profiles: [{stats: 3 3 3 3 1 3 1 9}], powers: {Guide: no attack, Ward: "+
		"no attack}}\n", fantasy(mob))
	b.Do("cast seer guide", "3 4")
	b.Refused("cast seer ward", "used its powers")
}

func TestPerilsOfTheWarp(t *testing.T) {
	b := meet(t, fantasy(wizard("Mage", "Bolt", "Crush"), hero("Warded", "wizard_level: 1, spells: [Bolt], ward: 4+")),
		fantasy(mob))
	b.Do("cast mage bolt mob", "6 6")
	b.left("mage", 1)
	// A double 1 works even though it kills.
	b.Do("cast mage crush mob", "1 1", "=1")
	b.left("mage", 0)
	b.left("mob", 19)

	for _, saves := range []struct {
		dice []string
		left int
	}{
		{[]string{"perils-save 1 4+ 3"}, 1},
		{[]string{"perils-save 1 4+ 4", "perils-save-again 1 4+ 3"}, 1},
		{[]string{"perils-save 1 4+ 4", "perils-save-again 1 4+ 4"}, 2},
	} {
		b.Do("cast warded bolt mob", "6 6")
		b.dice(saves.dice...)
		b.left("warded", saves.left)
		b.Do("undo")
	}
}

func TestCastingValue(t *testing.T) {
	b := meet(t, fantasy(wizard("Mage", "Comet"),
		hero("Adept", "wizard_level: 1, spells: [Bolt], rules: [+3 to cast]")), fantasy(mob))
	// The text's own example: a 12+ spell is cast at -4 Ld.
	b.Do("cast mage comet mob")
	b.dice("psychic-test 2 <=4 2 3")
	b.left("mob", 20)
	b.Do("cast adept bolt mob")
	b.dice("psychic-test 2 <=11 5 6", "wound 2 2+ =2")
	b.left("mob", 18)
}

func TestMagicLevel(t *testing.T) {
	b := meet(t, fantasy(wizard("Mage", "Bolt", "Crush")), fantasy(mob, wizard("Rival", "Bolt")))
	b.Do("cast mage bolt mob", "5 6", "cast mage crush mob", "5 6")
	b.Refused("cast mage bolt mob", "Already attempted")
	b.Refused("cast rival bolt mage", "not its Shooting phase")
	b.Do("next", "next", "next", "next", "cast mage bolt mob", "5 6", "next")
	b.Refused("cast mage crush mob", "not its Shooting phase")
}

func TestPowerDice(t *testing.T) {
	b := meet(t, fantasy(wizard("Mage", "Comet", "Bolt"), wizard("Late", "Bolt", "Crush"),
		troops("Shrine", 1, "rules: [+2 power dice]")), fantasy(mob))
	b.Do("cast late bolt mob", "0", "5 6")
	// Having cast, it is handed nothing more, so its next prompt is the test.
	b.Do("cast late crush mob")
	b.dice("psychic-test 2 <=8 5 6")

	b.Do("cast mage comet mob")
	b.offers("0", "1", "2")
	b.Do("2", "1")
	// The lowest two are 1 and 3.
	b.dice("psychic-test 3 <=4 6 1 3", "wound 1 2+ =1")
	b.expect(b.unit("shrine").Done.Dice == 0 && b.unit("mage").Done.Dice == 1, "one die left, with the wizard")
	// The double 6 is not among the dice kept, so there are no Perils.
	b.Do("cast mage bolt mob", "1", "6 6 3")
	b.left("mage", 2)
	b.Do("next", "next")
	b.expect(b.unit("shrine").Done.Dice == 2 && b.unit("mage").Done.Dice == 0, "the dice back in the shrine")
}

func TestSpellLevels(t *testing.T) {
	b := meet(t, fantasy(wizard("Mage", "Swell")), fantasy(mob))
	// Ld 8 passes the three levels on 8, 6 and 4 or less.
	b.Do("cast mage swell mob")
	b.dice("psychic-test 2 <=8 1 3")
	b.offers("level-3", "level-2", "level-1")
	b.Do("back", "2 3")
	b.offers("level-2", "level-1")
	advice := b.Advice(odds.Aim{})[0]
	// Two hits at S8 wound on 2+.
	b.expect(advice.Pick().ID == "level-2" && math.Abs(advice.Pick().Means[0].Mean-2*5.0/6) < 1e-12,
		"the stronger level advised, for 5/3 wounds")
	b.Do("level-2")
	b.dice("wound 2 2+ =2")
	b.Do("undo", "cast mage swell mob", "3 4")
	b.dice("wound 1 2+ =1")
}

func TestMagicMissiles(t *testing.T) {
	b := meet(t, fantasy(wizard("Mage", "Dart", "Bolt")), fantasy(mob))
	b.Do("cast mage dart mob", "3 4")
	b.dice("hit 3 3+ =1", "wound 1 2+ =1")
	b.Do("cast mage bolt mob", "3 4")
	b.dice("wound 2 2+ =0")
	b.left("mob", 19)
}

func TestMagicStrength(t *testing.T) {
	giant := creature("Theirs", 1, "M4 WS3 BS3 S3 T8 W3 I1 A1 Ld7", "")
	b := meet(t, fantasy(wizard("Mage", "Bolt", "Crush")), fantasy(giant))
	// S4 rises to Ld 8, but S10 does not fall to it.
	b.Do("cast mage bolt theirs", "3 4")
	b.dice("wound 2 4+ =0")
	b.Do("cast mage crush theirs", "3 4")
	b.dice("wound 1 2+ =0")

	// Ld 8 first, and then the sword's +1.
	b = clash(t, hero("Ours", "options: [Sword of Might]"), giant)
	b.dice("hit 3 3+ =3", "wound 3 3+ =3")
	b.Told("magic-strength")
	b = clash(t, troops("Ours", 2, "rules: [Magical Attacks]"), giant)
	b.dice("hit 4 4+ =3", "wound 3 5+ =3")
}

func TestMagicResistance(t *testing.T) {
	for dice, need := range map[string]string{"1": "5+", "2": "4+", "3": "3+", "4": "2+"} {
		b := meet(t, fantasy(wizard("Mage", "Bolt"), troops("Archers", 2, "equipment: [Bow]")),
			fantasy(troops("Mob", 20, "save: 5+, rules: [Magic Resistance ("+dice+")]")))
		b.Do("cast mage bolt mob", "3 4")
		b.dice("wound 2 2+ =2", "save 2 5+ =0", "resist 2 "+need+" =1")
		b.Do("shoot archers bow mob")
		b.dice("hit 2 4+ =2", "wound 2 4+ =2", "save 2 5+ =0")
		b.left("mob", 17)
	}
	b := meet(t, fantasy(wizard("Mage", "Bolt", "Howl")), fantasy(troops("Mob", 20, "rules: [Magic Resistance (5)]")))
	b.Do("cast mage bolt mob", "3 4")
	b.Told("immunity")
	b.Do("cast mage howl mob", "3 4")
	b.Told("immunity")
}

func TestDispelling(t *testing.T) {
	b := meet(t, fantasy(wizard("Mage", "Bolt", "Crush", "Comet")),
		fantasy(mob, hero("Priest", "rules: [+1 to dispel], options: [Dispel Scroll]")))
	b.Do("cast mage bolt mob", "3 4")
	b.offers("hood-priest", "allow", "scroll")
	b.Do("hood")
	b.dice("hood 1 - 4", "against-hood 1 4+ 3")
	b.Told("nullified")
	// A tie is not enough for the hood, and then only the scroll is left.
	b.Do("cast mage crush mob", "3 4", "hood", "4", "4")
	b.offers("allow", "scroll")
	b.Do("scroll")
	b.left("mob", 20)
	b.expect(b.unit("priest").DispelScrolls == 0, "the scroll spent")
	b.Do("cast mage comet mob out-of-range=priest", "1 2")
	b.dice("wound 1 2+ =1")

	b.Do("add-sample hive-beast", "next", "next", "next", "next", "cast mage bolt mob shadow")
	b.dice("psychic-test 3 <=8 6 2 6")
	b.left("mage", 1)
}

func TestDispellingAdviceKeepsAScrollForTheWorseSpell(t *testing.T) {
	b := meet(t, fantasy(wizard("Mage", "Crush", "Bolt")), fantasy(mob, hero("Priest", "options: [Dispel Scroll]")))
	b.Do("cast mage crush mob", "3 4")
	// Crush is worth 5/6 of a wound. Bolt passes 26 times in 36, for 5/3.
	advice := b.Advice(odds.Aim{})[0]
	for i, want := range []float64{5.0 / 6, 26.0 / 36 * 5 / 3} {
		b.expect(math.Abs(advice.Options[i].Means[0].Mean-want) < 1e-12, "the wounds of "+advice.Options[i].ID)
	}
	b.expect(advice.Pick().ID == "allow", "the scroll kept")
	b.abandon()
}

func TestMagicEquivalents(t *testing.T) {
	b := meet(t, fantasy(wizard("Mage", "Dread", "Fury"), troops("Mob", 20, "rules: [Magic Resistance (2)]")),
		"strike-force")
	b.Do("cast mage dread troop-carrier", "3 4", "allow")
	b.Told("counts as a chariot")
	b.Do("cast mage fury siege-walker", "3 4", "allow")
	b.Told("counts as a war machine")
	// The power weapon meets Magic Resistance, but stays at S4.
	b.Do("next", "charge mob battle-psyker", "fight mob")
	b.dice("hit 3 3+ =2", "wound 2 3+ =2", "resist 2 4+ =1")
	b.abandon()
}

func TestNamedSpells(t *testing.T) {
	b := meet(t, fantasy(wizard("Mage", "Steed of Shadows", `"The Hunter's Spear"`)), "warband")
	b.Refused("cast mage steed bog-trolls", "not normal-sized infantry")
	b.Do("cast mage steed mage", "3 4", "allow")
	b.Shows(`Moves 12"`)
	b.Do("cast mage spear bowmen", "3 4", "allow")
	b.expect(b.Prompt().Key == "under-marker", "the Spear to use a marker")
	b.Do("4")
	b.dice("wound 4 2+ =3")
	b.left("bowmen", 12)
}

func TestEndsTheMagicPhase(t *testing.T) {
	b := meet(t, fantasy(wizard("Mage", "Hush", "Bolt")),
		fantasy(wizard("Rival", "Bolt"), troops("Bell", 1, "rules: [Ends the magic phase]")))
	b.Do("cast mage hush", "3 4")
	b.Refused("cast mage bolt bell", "ends-the-magic-phase")
	b.Do("undo")
	b.Refused("end-magic rival", "no rule or item")
	b.Do("end-magic bell")
	b.Refused("cast mage bolt bell", "ends-the-magic-phase")
	b.Do("next", "next", "cast rival bolt mage", "5 6")
}

func TestFly(t *testing.T) {
	b := meet(t, fantasy(wizard("Mage", "Gale")),
		fantasy(troops("Bats", 5, "rules: [Fly]"), troops("Owls", 5, "rules: [Fly]")))
	b.Shows(`Moves 12"`)
	b.Do("add-sample sky-riders", "correct owls in-reserve", "cast mage gale", "3 4")
	b.Told(`Bats. Grounded: moves 6" as infantry`)
	b.Told("Sky Riders. Grounded: moves as slow and purposeful")
	b.Do("next", "next", "arrive owls", "yes", "yes")
	b.expect(b.unit("owls").InReserve, "no Deep Strike into the gale")
	b.Do("next", "next")
	b.expect(!b.unit("bats").Grounded(), "the spell to end on its caster's turn")
	b.Do("next", "next", "arrive owls", "yes", "next")
	b.Refused("charge owls mage", "Deep Strike")
}

func TestPsychology(t *testing.T) {
	t.Run("is ignored unless magic causes it", func(t *testing.T) {
		b := meet(t, fantasy(troops("Ours", 5, "rules: [Terror, Stupidity]")),
			fantasy(troops("Theirs", 5, "rules: [Fear]"), mob))
		b.Do("next", "charge ours theirs")
		b.expect(b.unit("ours").Combat != 0, "a charge with no tests")
	})
	t.Run("Fear", func(t *testing.T) {
		b := meet(t, fantasy(troops("Ours", 5, ""), troops("Zealots", 5, "rules: [Unbreakable]")),
			fantasy(hero("Theirs", "options: [Shrieking Blade]"), mob))
		b.Do("next", "charge ours theirs")
		b.dice("leadership 2 <=7 4 4")
		b.Refused("charge ours mob", "Fear")
		b.Do("charge zealots theirs")
		b.expect(b.unit("zealots").Combat != 0, "Fearless troops to charge untested")
	})
	t.Run("Terror, which is also Fear", func(t *testing.T) {
		b := meet(t, fantasy(wizard("Mage", "Dread")),
			fantasy(mob, troops("Theirs", 5, ""), troops("Zealots", 5, "rules: [Unbreakable]")))
		b.Do("cast mage dread mage", "3 4", "next")
		b.offers("none", "mob", "theirs")
		b.Do("mob")
		b.dice("leadership 2 <=7 4 4")
		b.offers("none", "theirs")
		b.Do("none")
		b.expect(b.unit("mob").FallingBack, "the mob to fall back")
		b.Do("next", "next", "charge theirs mage")
		b.dice("leadership 2 <=7 3 4")
	})
	t.Run("Stupidity", func(t *testing.T) {
		b := meet(t, fantasy(troops("Ours", 5, "rules: [Unbreakable]")), fantasy(troops("Theirs", 5, ""), mob))
		b.Do("enchant ours give=stupidity", "next", "charge ours theirs", "no", "undo", "charge ours theirs", "yes")
		b.dice("leadership 2 <=7 4 4")
		b.expect(b.Prompt().Side == b.unit("mob").Side, "the opponent to choose")
		b.Do("mob")
		b.expect(b.unit("mob").Combat != 0 && b.unit("theirs").Combat == 0, "the charge to go astray")
	})
	t.Run("Panic", func(t *testing.T) {
		b := meet(t, fantasy(wizard("Mage", "Howl")), fantasy(mob))
		b.Do("cast mage howl mob", "3 4")
		b.dice("leadership 2 <=7 4 4")
		b.expect(b.unit("mob").FallingBack, "the mob to fall back")
	})
}

func TestAnAreaSpellWithNoStrengthHurtsNobody(t *testing.T) {
	const fog = "spells:\n  - {name: Fog, casting_value: 5, area: large blast, halves_speed: yes}\nunits:\n"
	b := meet(t, fog+wizard("Mage", "Fog"), fantasy(troops("Mob", 20, "rules: []")))
	b.Do("cast mage fog mob", "2 3")
	b.left("mob", 20)
	b.expect(b.unit("mob").Has(convert.DifficultTerrain), "the mob slowed")
}

func TestASpellStrikesAtItsCastersLdAsItNowStands(t *testing.T) {
	b := meet(t, fantasy(wizard("Mage", "Bolt")), fantasy(troops("Mob", 20, "rules: []")))
	b.Do("profile mage ld=6", "cast mage bolt mob", "1 2", "=0")
	b.Told("strikes at S6")
}
