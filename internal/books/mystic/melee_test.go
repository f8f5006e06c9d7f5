package mystic_test

import (
	"math"
	"testing"

	"github.com/perils-referee/perils/internal/engine/odds"
)

const dragonRider = `  - name: Theirs
    category: Lord
    parts:
      - {name: Prince, points: 100, stats: M4 WS6 BS4 S4 T3 W3 I7 A4 Ld9}
      - {name: Dragon, role: mount, type: Monster, points: 200, stats: M6 WS5 BS0 S6 T5 W5 I2 A3 Ld8}
`

func withChampion(name, more string) string {
	return "  - {name: " + name + ", category: Core, parts: [{name: Man, models: 5, points: 5, stats: " + man +
		"}, {name: Sergeant, role: champion, stats: M4 WS3 BS3 S3 T3 W1 I3 A2 Ld7}], " + more + "}\n"
}

func TestCloseCombat(t *testing.T) {
	// At one Initiative the slain still strike. Only the charger has the extra attack.
	b := clash(t, troops("Ours", 5, ""), troops("Theirs", 5, ""))
	b.dice("hit 10 4+ =4", "wound 4 4+ =2", "hit 5 4+ =2", "wound 2 4+ =2")
	b.Told("draw")
	b.Refused("fight ours", "Already fought")
	b.Do("next", "next", "fight theirs ours-striking=2")
	b.dice("hit 3 4+ =0", "hit 2 4+ =0")

	b = clash(t, troops("Ours", 5, ""), creature("Theirs", 5, "M4 WS7 BS3 S3 T3 W1 I4 A1 Ld7", ""))
	b.dice("hit 5 3+ =4", "wound 4 4+ =2", "hit 6 5+ =2", "wound 2 4+ =2")
}

func TestCloseCombatThrowsLikeAttacksTogether(t *testing.T) {
	// Four men with two attacks each, and their sergeant with three.
	// Short of room, the sergeant is among those who strike.
	b := clash(t, withChampion("Ours", ""), troops("Theirs", 5, ""))
	b.dice("hit 11 4+ =0", "hit 5 4+ =0")
	b.Do("undo", "fight ours ours-striking=2")
	b.dice("hit 5 4+ =0", "hit 5 4+ =0")
}

func TestCloseCombatAdvisesWhomToCharge(t *testing.T) {
	// Two attacks each kill a man 1 time in 4, and nothing hurts the statue. Neither strikes back.
	foes := fantasy(creature("Statue", 1, "M4 WS3 BS3 S3 T7 W1 I1 A0 Ld7", ""),
		creature("Sleeper", 1, "M4 WS3 BS3 S3 T3 W1 I1 A0 Ld7", ""))
	b := meet(t, fantasy(troops("Ours", 1, "")), foes)
	b.Do("next", "charge ours")
	advice := b.Advice(odds.Aim{})[0]
	b.expect(advice.Pick().ID == "sleeper" && advice.Options[0].Means[0].Mean == 0, "the sleeper advised")
	b.expect(math.Abs(advice.Pick().Means[0].Mean-7.0/16) < 1e-12, "a win 7 times in 16")
	b.Do("sleeper")
	b.expect(b.unit("sleeper").Combat != 0 && b.unit("statue").Combat == 0, "the sleeper charged")
}

func TestCloseCombatOfSeveralUnits(t *testing.T) {
	b := meet(t, fantasy(troops("Ours", 5, ""), hero("Captain", "")), fantasy(troops("Theirs", 5, "")))
	b.Do("join captain ours", "next", "charge ours theirs", "fight ours")
	b.offers("ours", "captain")
	b.Do("ours")
	b.dice("hit 3 3+ =0", "hit 10 4+ =0", "hit 5 4+ =2", "wound 2 4+ =2")
	// They test once, on the captain's Ld 8, and flee together.
	b.dice("leadership 2 <=6 3 4", "flee 1 - 4", "pursue 1 4+ 3")
	b.expect(b.unit("captain").FallingBack && b.unit("theirs").Combat == 0, "the captain to flee with his men")
}

func TestCloseCombatWeapons(t *testing.T) {
	foe := troops("Theirs", 10, "save: 4+")
	// A halberd is S4, and does not touch the save.
	b := clash(t, troops("Ours", 2, "equipment: [Halberd]"), foe)
	b.dice("hit 4 4+ =2", "wound 2 3+ =2", "save 2 4+ =0", "hit 10 4+ =0")
	b.abandon()
	// Spears strike first, so two of the foe never do.
	b = clash(t, troops("Ours", 2, "equipment: [Spear]"), foe)
	b.dice("hit 4 4+ =2", "wound 2 4+ =2", "save 2 4+ =0", "hit 8 4+ =0")
	b.abandon()

	b = clash(t, troops("Ours", 2, "equipment: [Lance]"), foe)
	b.Told("Initiative 5")
	b.dice("hit 4 4+ =1", "wound 1 3+ =0", "hit 10 4+ =0")
	b.Do("next", "next", "fight ours")
	b.dice("hit 10 4+ =0", "hit 2 4+ =1", "wound 1 4+ =0")

	b = clash(t, hero("Ours", "options: [Biting Blade]"), foe)
	b.dice("hit 3 3+ =1", "wound 1 2+ =1", "save 1 5+ =1")
	b.abandon()

	b = meet(t, fantasy(troops("Ours", 2, "equipment: [Halberd, Two hand weapons]")), fantasy(foe))
	b.Do("wield ours two", "next", "charge ours theirs", "fight ours")
	b.dice("hit 6 4+ =1", "wound 1 4+ =0", "hit 10 4+ =0")
}

func TestImpactHits(t *testing.T) {
	b := meet(t, fantasy(troops("Ours", 2, "rules: [Impact Hits (D6)]")),
		fantasy(troops("Theirs", 5, "equipment: [Bow]")))
	b.Do("next", "charge ours theirs")
	b.Told("no charge response")
	b.Do("fight ours")
	b.Told("Initiative 4")
	b.dice("hit 4 4+ =1", "wound 1 3+ =0", "hit 5 4+ =0")
}

func TestAlwaysStrikesFirst(t *testing.T) {
	b := clash(t, creature("Ours", 2, "M4 WS3 BS3 S3 T3 W1 I9 A1 Ld7", ""),
		troops("Theirs", 5, "rules: [Always Strikes First]"))
	b.Told("Initiative 10")
	b.dice("hit 5 4+ =2", "wound 2 4+ =2")
	b.left("ours", 0)
}

func TestFrenzy(t *testing.T) {
	b := meet(t, fantasy(troops("Ours", 2, "rules: [Frenzy]"), troops("Calm", 2, ""), wizard("Mage", "Fury"),
		wizard("Adept", "Fury")), fantasy(troops("Theirs", 5, "")))
	b.Shows("Rage: it must rush")
	// Frenzy from two sources is still one attack each.
	b.Do("cast mage fury ours", "3 4", "cast adept fury calm",
		"3 4", "next", "charge ours theirs", "charge calm theirs", "fight ours", "ours")
	b.dice("hit 6 4+ =0", "hit 6 4+ =0", "hit 5 4+ =1", "wound 1 4+ =1")
	b.Told("Fearless")
	b.left("ours", 0)
	b.left("calm", 1)
}

func TestRending(t *testing.T) {
	b := clash(t, troops("Ours", 5, "rules: [Killing Blow, Always Strikes First]"),
		troops("Theirs", 3, "save: 2+, rules: [Regeneration]"))
	b.dice("hit 10 4+ =8", "wound 8 4+ =5 sixes=2", "save 3 2+ =1", "feel-no-pain 2 4+ =1")
	b.left("theirs", 0)
}

func TestRenamedRulesHatredRerollsOnlyAgainstItsFoe(t *testing.T) {
	b := clash(t, troops("Ours", 2, "rules: [Hatred (Elves)]"), troops("Theirs", 5, ""))
	b.dice("hit 4 4+ =0", "hit 5 4+ =0")
	b.Do("undo", "fight ours ours-hates")
	b.dice("hit 4 4+ =0", "hit-again 4 4+ =0", "hit 5 4+ =0")
}

func TestRiddenMonsters(t *testing.T) {
	b := meet(t, fantasy(troops("Ours", 20, "equipment: [Bow]")), fantasy(dragonRider))
	b.Do("shoot ours bow theirs")
	b.dice("hit 20 4+ =10", "wound 10 6 =2")
	b.left("theirs", 3, 3)
	// The rider strikes, the men strike at the dragon's T5, and then the dragon does.
	b.Do("next", "charge ours theirs", "fight ours")
	b.dice("hit 4 3+ =0", "hit 40 4+ =20", "wound 20 6 =0", "hit 3 3+ =0")
	// Wounds beyond the dragon's last are lost, and the rider is hit from then on.
	b.Do("undo", "fight ours", "=0", "=20", "=5", "1 1")
	b.left("theirs", 3, 0)
	b.Do("next", "next", "fight ours")
	b.dice("hit 4 3+ =0", "hit 20 4+ =1", "wound 1 4+ =0")
}

func TestChariots(t *testing.T) {
	b := meet(t, fantasy(troops("Ours", 10, "equipment: [Bow]")), "warband")
	b.Do("shoot ours bow scythed-chariot")
	b.dice("hit 10 4+ =6", "wound 6 6 =1", "save 1 4+ =0")
	b.left("scythed-chariot", 2, 2)
	b.Do("next", "charge ours scythed-chariot", "fight ours")
	b.offers("scythed-chariot-crew", "scythed-chariot-chariot")
	b.expect(b.Advice(odds.Aim{})[0].Pick().ID == "scythed-chariot-crew", "the softer crew advised")
	b.Do("scythed-chariot-chariot")
	b.dice("hit 2 3+ =0", "hit 20 4+ =9", "wound 9 6 =0", "hit 2 4+ =0")
	b.Do("undo", "fight ours", "scythed-chariot-crew")
	b.dice("hit 2 3+ =0", "hit 20 4+ =9", "wound 9 4+ =2", "save 2 6 =0", "hit 2 4+ =0")
	b.expect(!b.unit("scythed-chariot").Alive(), "a chariot with no crew to be removed")
}

func TestChallenges(t *testing.T) {
	b := clash(t, hero("Ours", ""), withChampion("Theirs", ""))
	b.expect(b.Prompt().Key == "hit", "no challenge without a rule that mentions one")
	b.abandon()

	b = meet(t, fantasy(hero("Duellist", "rules: [Challenges]"), troops("Ours", 2, "")),
		fantasy(withChampion("Theirs", ""), hero("Rival", "")))
	b.Do("join duellist ours", "join rival theirs", "next", "charge ours theirs", "fight ours")
	b.offers("none", "duellist")
	b.Do("duellist")
	b.offers("theirs-sergeant", "rival")
	b.Do("theirs-sergeant")
	b.offers("theirs", "rival")
	// Nobody on the other side is asked for a target, as the duellist may not be one.
	b.Do("theirs")
	// Three wounds in the challenge kill only the sergeant, who then does not strike.
	b.dice("hit 3 3+ =3", "wound 3 3+ =3", "hit 2 3+ =1", "wound 1 3+ =1", "hit 2 4+ =0", "hit 4 4+ =0")
	b.left("theirs", 4, 0)
	b.left("ours", 1)
	b.left("duellist", 2)
}

// level fights a round in which nobody is hurt.
func level(t *testing.T, ours, theirs string) battle {
	t.Helper()
	b := clash(t, troops("Ours", 5, "rules: ["+ours+"]"), troops("Theirs", 4, "rules: ["+theirs+"]"))
	b.dice("hit 10 4+ =0", "hit 4 4+ =0")
	return b
}

func TestStandard(t *testing.T) {
	level(t, "Standard", "").dice("leadership 2 <=6 1 2")
	level(t, "Standard, +1 to combat result", "").dice("leadership 2 <=5 1 2")
	level(t, "Standard", "Standard").Told("draw")
}

func TestMusician(t *testing.T) {
	b := level(t, "", "Musician")
	b.Told("wins it for Theirs")
	b.dice("leadership 2 <=7 1 2")
	level(t, "Musician", "Musician").Told("draw")
	level(t, "Musician, Standard", "Standard").Told("cannot win a draw")

	b = meet(t, fantasy(troops("Ours", 5, "rules: [Musician]")), "strike-force")
	b.Do("add-sample blight-bearers", "next", "charge ours blight", "fight ours", "=0", "=0")
	b.Told("cannot win a draw")
}

func TestRanks(t *testing.T) {
	level(t, "", "").Told("draw")
	level(t, "", "Rank bonus").Told("draw")
	b := level(t, "Rank bonus", "")
	b.Told("outnumbering")
	b.dice("leadership 2 <=6 1 2")
}

func TestCombatResult(t *testing.T) {
	// Instant Death counts both of the hero's wounds, and the third blow is wasted.
	b := meet(t, fantasy(hero("Ours", "options: [Sword of Might]")),
		fantasy(creature("Theirs", 1, "M4 WS3 BS3 S3 T3 W2 I1 A1 Ld7", ""), mob))
	b.Do("next", "charge ours theirs also=mob", "fight ours", "theirs", "=3", "=2", "=1", "=1")
	b.Told("Ours: 2 wounds inflicted")
	b.dice("leadership 2 <=6 1 2")
}

func TestMorale(t *testing.T) {
	beaten := func(rules string) battle {
		b := clash(t, troops("Ours", 10, ""), troops("Theirs", 20, "ward: 6+, rules: ["+rules+"]"))
		b.Do("=10", "=7", "=0", "=0")
		return b
	}
	// Beaten by 7, only a double 1 holds.
	b := beaten("")
	b.dice("leadership 2 <=2 1 1")
	b.expect(b.unit("theirs").Combat != 0, "the combat to go on")
	b = beaten("")
	b.dice("leadership 2 <=2 1 2", "flee 1 - 3", "pursue 1 3+ 3")
	b.left("theirs", 0)

	b = beaten("Stubborn")
	b.dice("leadership 2 <=7 4 4", "flee 1 - 4", "pursue 1 4+ 3")
	b.Do("next", "regroup theirs", "no")
	b.dice("leadership 2 <=7 3 4")
	b.expect(!b.unit("theirs").FallingBack, "them to regroup")
	b.Do("undo", "correct theirs left=9")
	b.Refused("regroup theirs", "below half")

	b = beaten("Unbreakable")
	b.dice("save 7 6 =2")
	b.left("theirs", 8)
}

func TestMoraleAfterShooting(t *testing.T) {
	b := meet(t, "warband", fantasy(mob))
	b.Do("shoot bowmen longbow mob", "=9", "=4", "next", "undo", "undo", "shoot bowmen longbow mob", "=9", "=5", "next")
	b.dice("leadership 2 <=7 4 4")
	b.Do("charge halberdiers mob")
	b.dice("leadership 2 <=7 4 4")
	b.left("mob", 0)
}

func TestRegeneration(t *testing.T) {
	b := meet(t, "warband", "strike-force")
	// One troll is dead, and one has lost two wounds. Nothing is rolled on the enemy's turn.
	b.Do("correct bog-trolls left=4", "next", "1 1", "next", "next", "next")
	b.dice("regenerate 2 6 6 5")
	b.left("bog-trolls", 5)
}

func TestCoherency(t *testing.T) {
	meet(t, "warband", "strike-force").Shows(`within 2" of a squad-mate, in no ranks`)
}
