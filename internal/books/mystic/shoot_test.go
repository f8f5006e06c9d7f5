package mystic_test

import (
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func TestShooting(t *testing.T) {
	army := fantasy(troops("Bows", 10, "equipment: [Bow, Throwing axe]"), troops("Guns", 10, "equipment: [Handgun]"),
		troops("Slings", 10, "equipment: [Sling]"))
	b := meet(t, army, fantasy(troops("Mob", 40, "save: 5+")))
	b.Do("shoot bows bow mob cover=4 models=6")
	b.dice("hit 6 4+ =3", "wound 3 4+ =2", "save 2 4+ =1")
	b.Refused("shoot bows throwing-axe mob", "no more weapons")
	b.Refused("shoot guns handgun mob moved", "It moved")
	// AP 5 leaves no save.
	b.Do("shoot guns handgun mob")
	b.dice("hit 10 4+ =5", "wound 5 3+ =4")
	b.Refused("shoot slings sling mob moved", "Rapid Fire")
	b.Do("shoot slings sling mob moved close")
	b.dice("hit 20 4+ =0")
	b.left("mob", 35)
	b.Do("next")
	b.Refused("charge guns mob", "Heavy")
	b.Refused("charge slings mob", "Rapid Fire")
	b.Do("charge bows mob", "next", "next", "next")
	b.Refused("shoot guns handgun mob", "Target")
}

func TestShootingABarragePins(t *testing.T) {
	b := meet(t, fantasy(troops("Crew", 1, "equipment: [Stone thrower]")),
		fantasy(troops("Mob", 20, "equipment: [Bow]")))
	b.Do("shoot crew stone mob", "2")
	b.dice("wound 2 2+ =1", "leadership 2 <=7 4 4")
	b.Do("next", "next")
	b.Refused("shoot mob bow crew", "pinned")
	b.Do("next", "next")
	b.expect(!b.unit("mob").Pinned, "pinning to last one turn")
}

func TestShootingAtArtillery(t *testing.T) {
	b := meet(t, fantasy(troops("Bows", 12, "equipment: [Crossbow]")), "warband")
	b.Do("shoot bows crossbow bronze-cannon")
	// S4 wounds the T7 gun on a 6, and its T3 crew on 3+.
	b.dice("hit 12 4+ =9", "crew-hit 9 5+ =3", "wound 6 6 =1", "wound 3 3+ =2")
	b.left("bronze-cannon", 2, 1)
	b.Do("undo", "shoot bows crossbow bronze-cannon", "=3", "=3", "=3")
	b.expect(!b.unit("bronze-cannon").Alive(), "a gun with no crew to be lost")
}

func TestPoisonedGrapeshot(t *testing.T) {
	b := meet(t, "warband", "strike-force")
	b.Do("shoot bronze-cannon grapeshot armoured-squad")
	b.dice("ap 1 - 3")
	b.Do("4")
	b.dice("wound 4 4+ =2")
	b.left("armoured-squad", 6, 1, 1)
}

func TestInstantDeath(t *testing.T) {
	b := meet(t, fantasy(wizard("Mage", "Bolt")), "warband")
	// Ld 8 doubles a troll's T4. An unwounded one dies, and Feel No Pain is not rolled.
	b.Do("correct bog-trolls left=8", "cast mage bolt bog-trolls", "3 4", "allow")
	b.dice("wound 2 2+ =1")
	b.left("bog-trolls", 5)
	b.Told("instant-death")
}

func TestFeelNoPain(t *testing.T) {
	b := meet(t, "warband", fantasy(troops("Mob", 20, "rules: [Regeneration]")))
	b.Do("shoot bowmen longbow mob")
	b.dice("hit 15 4+ =8", "wound 8 4+ =4", "feel-no-pain 4 4+ =3")
	b.Do("shoot bronze-cannon grapeshot mob", "2", "3")
	b.dice("wound 3 4+ =2")
	b.left("mob", 17)
}

func TestFlaming(t *testing.T) {
	army := fantasy(troops("Bows", 4, "equipment: [Bow], rules: [Flaming Attacks]"), wizard("Mage", "Pyre"))
	b := meet(t, army, fantasy(troops("Mob", 20, "save: 6+")))
	// A flaming S3 arrow is AP 6.
	b.Do("shoot bows bow mob")
	b.dice("hit 4 4+ =2", "wound 2 4+ =2")
	b.Refused("cast mage pyre mob cover=4", "cover")
	b.left("mob", 18)
	b.Do("undo", "add-sample burning-idol", "shoot bows bow idol")
	b.Told("immune to flames")

	// The sample dart strikes at S8 with no marker, so it is Melta.
	b = meet(t, "warband", "strike-force")
	b.Do("cast ember-wizard ember-dart siege-walker half-range", "0", "3 4", "allow", "1", "=1")
	b.dice("penetrate-one 2 4+ 2 3", "damage 1 - 4")
	b.expect(!b.unit("siege-walker").Alive(), "AP 1 to make a 4 a wreck")
}

func TestFlamingThatIsGivenInPlayFollowsThePiercingRuling(t *testing.T) {
	lists := "army=" + armyFile(t, "ours", fantasy(troops("Bows", 4, "equipment: [Bow]"))) + " enemy=strike-force"
	for ruling, want := range map[string]int{"by-strength": 6, "ap2": 2} {
		b := battle{ruletest.Play[mystic.State](t, mystic.Book, lists, "armour-piercing="+ruling), t}
		b.Do("enchant bows give=flaming")
		if got := b.unit("bows").Guns(nil)[0].AP; got != want {
			t.Errorf("under %s a flaming S3 arrow has AP %d, want %d", ruling, got, want)
		}
	}
}

func TestFlammable(t *testing.T) {
	b := meet(t, "strike-force", fantasy(creature("Trees", 5, "M4 WS3 BS3 S3 T5 W3 I3 A1 Ld7", "rules: [Flammable]")))
	b.Do("shoot armoured-squad flamer trees", "3")
	b.dice("wound 3 5+ =1", "wound-again 2 5+ =1")
	b.Do("shoot siege-walker heat trees")
	b.dice("hit 1 3+ 3", "wound 1 2+ 1", "wound-again 1 2+ 2")
	b.Do("shoot armoured-squad rifle trees")
	b.dice("hit 8 3+ =4", "wound 4 5+ =1")
	b.left("trees", 11)
}

func TestMultipleWounds(t *testing.T) {
	b := clash(t, troops("Ours", 2, "rules: [Multiple Wounds (D3)]"),
		creature("Theirs", 2, "M4 WS3 BS3 S3 T3 W2 I1 A1 Ld7", "save: 5+"))
	b.dice("hit 4 4+ =3", "multiple-hits 3 - 1 3 3", "wound 7 4+ =5", "save 5 5+ =1")
	b.left("theirs", 0)
}

func TestVehicles(t *testing.T) {
	b := meet(t, fantasy(troops("Bows", 10, "equipment: [Bow]"), troops("Guns", 30, "equipment: [Handgun]"),
		wizard("Mage", "Bolt")), "strike-force")
	b.Do("shoot bows bow troop-carrier facing=rear")
	b.Told("S3 cannot harm armour 10")
	// S4 glances on a 6. At -2, a 6 immobilises it, a second takes its weapon, and a third wrecks it.
	b.Do("shoot guns handgun troop-carrier facing=rear")
	b.dice("hit 30 4+ =18", "penetrate-glance 18 6 =4", "damage 1 - 6", "damage 1 - 6", "damage 1 - 6")
	b.expect(!b.unit("troop-carrier").Alive(), "a wreck")
	// S8 against 12 penetrates on 5+ and glances on a 4. With no AP, damage is at -1 more.
	b.Do("cast mage bolt siege-walker", "3 4", "allow")
	b.dice("penetrate-one 1 4+ 5", "penetrate-one 1 4+ 4", "damage 1 - 3", "damage 1 - 6")
	damage := b.unit("siege-walker").Damage
	b.expect(damage.Stunned && damage.WeaponsLost == 1, "the walker stunned and disarmed")
	b.Do("next", "next")
	b.Refused("shoot siege-walker heat bows", "cannot fire")
}

func TestVehiclesUnderManyStrongHitsNeedOnlyCounts(t *testing.T) {
	b := meet(t, "warband", "strike-force")
	b.Do("cast ember-wizard ember-dart siege-walker cover=4", "0", "1 2", "level-2", "allow", "6 6")
	b.dice("hit 12 3+ =9", "penetrate 9 5+ =2", "penetrate-glance 7 4 =3", "penetrating-cover 2 4+ =2",
		"glancing-cover 3 4+ =2", "damage 1 - 5")
	b.expect(b.unit("siege-walker").Damage.Immobile, "a glance at AP 1 to make a 5 into a 4")
}

func TestVehiclesInCloseCombat(t *testing.T) {
	b := meet(t, fantasy(troops("Ours", 10, "equipment: [Halberd]")), "strike-force")
	b.Do("next", "charge ours troop-carrier", "fight ours speed=cruising")
	b.dice("hit 20 6 =5", "penetrate-glance 5 6 =1", "damage 1 - 6")
	b.expect(b.unit("troop-carrier").Damage.Immobile && b.unit("ours").Combat == 0,
		"the rear glanced, and nobody locked in combat")
}

func TestACharacterFiresAtItsUnitsTargetAndAChargeElsewhereIsRemarkedOn(t *testing.T) {
	b := meet(t, fantasy(troops("Slings", 5, "equipment: [Pistol]"), hero("Chief", "equipment: [Pistol]")),
		"strike-force")
	b.Do("join chief slings", "shoot slings pistol conscripts", "=0")
	b.Refused("shoot chief pistol armoured-squad", "another unit")
	b.Do("next", "charge slings armoured-squad")
	b.Told("may charge only what it fired at")
}

func TestMagicalShotsTakeEachFirersOwnLd(t *testing.T) {
	const champion = "parts: [{name: Captain, role: champion, stats: M4 WS3 BS3 S3 T3 W1 I3 A1 Ld9}]"
	b := meet(t, fantasy(troops("Bows", 10, "equipment: [Bow], "+champion)), "strike-force")
	b.Do("enchant bows give=magical")
	firers := b.unit("bows").Guns(nil)[0].Firers
	b.expect(len(firers) == 2 && firers[0].Models == 9 && firers[0].Strength == 7 && firers[1].Strength == 9,
		"nine at S7 and one at S9")
}

func TestATwinLinkedTemplateRerollsItsWounds(t *testing.T) {
	const burners = "format: mystic-40k-units\nunits:\n  - {name: Burners, profiles: [{name: Burner, stats: " +
		"WS3 BS3 S3 T3 W1 I3 A1 Ld7, guns: {Torch: 'Template, S4, AP5, Assault 1, twin-linked'}}]}\n"
	b := meet(t, burners, fantasy(troops("Mob", 20, "rules: []")))
	b.Do("shoot burners torch mob", "4")
	b.dice("wound 4 3+ =1", "wound-again 3 3+ =2")
	b.left("mob", 17)
}
