package convert_test

import (
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
)

func TestRangedWeaponsAreKnownHoweverTheyAreSpelt(t *testing.T) {
	for name, want := range map[string]string{
		"Cross bow": `30", S4, AP –, Heavy 1`, "cross-bows": `30", S4, AP –, Heavy 1`,
		"Repeater Cross-bow": `24", S3, AP –, Assault 2`,
		"Long-bow":           `30", S3, AP –, Assault 1`, "SHORT-BOWS": `18", S3, AP –, Assault 1`,
		"Hand-gun": `24", S4, AP 5, Heavy 1`,
	} {
		equal(t, name, soldiers(t, "equipment: ["+name+"]").Parts[0].Ranged[0].Profile, want)
	}
}

func TestRulesAreKnownByTheTextsOwnNames(t *testing.T) {
	u := soldiers(t,
		"equipment: [Single-handed weapon], rules: [Causes Stupidity, Immune to Psychology/ Fear & Terror, 0-2]")
	equal(t, "unconverted", len(u.Unconverted), 0)
	equal(t, "rules", u.Rules, []string{"Fearless"})
	equal(t, "slot", u.Slot, convert.Elites)
}

func TestArmourPiercingReachesAnArmysOwnBow(t *testing.T) {
	equal(t, "AP at S3",
		soldiers(t, "equipment: [{name: Thornwood longbow, text: Armour Piercing}]").Parts[0].Ranged[0].AP, 6)
	mentions(t, soldiers(t, "equipment: [Longbow], rules: [Armour Piercing]").Working, "keeps its listed profile")
}

func TestMountedSavesLoseThePointWhenTheMountHasNoStatLine(t *testing.T) {
	for _, armour := range []string{"save: 2+", "equipment: [Heavy armour, Shield, Barding]"} {
		rider := soldiers(t, "type: Cavalry, "+armour).Parts[0]
		equal(t, armour, [2]int{rider.FantasySave, rider.ArmourSave}, [2]int{2, 3})
	}
}

func TestCastingValueBonusHelpsOnlyItsLore(t *testing.T) {
	for _, bonus := range []string{
		"rules: [+1 to cast the lore of Life]",
		"options: [{name: Twig, points: 5, magic: army, text: +1 to cast spells from the Lore of Life}]",
	} {
		for lore, want := range map[string]int{"Life": 1, "The Lore of Life": 1, "Fire": 0} {
			wizard := unit(t, "category: Hero, points: 65, rules: [Wizard Level 1], parts: [{name: Mage, "+man+", "+
				bonus+"}], lore: "+lore)
			equal(t, bonus+" with "+lore, wizard.Psyker.CastBonus, want)
		}
	}
}

func TestASpellWithOnlyAStrengthHitsOnce(t *testing.T) {
	host := fantasy(t, "category: Hero, points: 65, rules: [Wizard Level 1], spells: [Lance], "+man)
	host.Spells = []convert.FantasySpell{{Name: "Lance", CastingValue: 8, Strength: 9}}
	level := converted(t, host, nil).Units[0].Psyker.Spells[0].Levels[0]
	equal(t, "hits and Strength", [2]any{level.Hits, level.Strength}, [2]any{"1", 9})
}

func TestAGuessedWeaponProfileIsOwnedUpTo(t *testing.T) {
	mentions(t, soldiers(t, "equipment: [Great cannon]").Assumed, "example for its kind")
	mentions(t, soldiers(t, "equipment: [{name: Organ, range: 30, strength: 5}]").Assumed, "Assault 1")
	equal(t, "shots",
		soldiers(t,
			"equipment: [{name: Organ, range: 30, strength: 5, text: Multiple Shots (4)}]").Parts[0].Ranged[0].Shots,
		4)
}
