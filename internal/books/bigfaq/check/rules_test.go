package check

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/testkit/property"
)

func TestBattleBrothers(t *testing.T) {
	const sons, legion = "Chaos, Tzeentch, Thousand Sons", "Chaos, Heretic Astartes, <Legion>, <Mark of Chaos>"
	for _, c := range []struct {
		leader, troops string
		want           Outcome
	}{
		{marines, guard, Fail},
		{"Imperium, Adeptus Custodes", "Imperium, Adeptus Mechanicus", Fail},
		{sons, "Chaos, Nurgle", Fail},
		{sons, "Chaos, Faction: Daemon, Khorne", Fail},
		{sons + ", Daemon", "Chaos, Faction: Daemon, Khorne", Fail},
		{"Aeldari, Asuryani", "Aeldari, Drukhari", Fail},
		{"Aeldari, Ynnari, Harlequins", "Aeldari, Ynnari, Drukhari", Fail},
		{"Tyranids, <Hive Fleet>", "Tyranids, Genestealer Cults", Fail},
		{"Tyranids, Kraken", "Tyranids, Kronos", Fail},
		{marines + ", Infantry", "Faction: Ork, Infantry", Fail},

		{sons, "Chaos, Tzeentch", Pass},
		{"Grey Knights", "Grey Knights, Faction: Imperium", Pass},
		{"Space Wolves", "Faction: Dark Angels", Pass},
		{"Chaos, Faction: Daemon, Nurgle", "Chaos, Faction: Daemon, Khorne", Pass},
		{"Tyranids, <Hive Fleet>", "Faction: Tyranids, Faction: <Hive Fleet>", Pass},
		{"Faction: Squats", "Faction: SQUATS", Pass},

		{marines, "", Unknown},
		{"", "", Unknown},
		{"Aeldari", "Aeldari, Asuryani", Unknown},
		{legion, "Chaos, Faction: Daemon, Khorne", Unknown},
	} {
		list := checked(force("Patrol", "", unit("Leader", "HQ", c.leader), unit("Followers", "Troops", c.troops)))
		if verdict := map[Outcome]Verdict{
			Pass: Legal, Fail: Illegal, Unknown: Review,
		}[c.want]; list.Detachments[0].BattleBrothers != c.want ||
			list.Verdict != verdict {
			t.Errorf("%s with %s: want %s, got\n%s", c.leader, c.troops, c.want, list.Message)
		}
	}
}

func TestBattleBrothersNamesTheUnitsAndTheSmallestFix(t *testing.T) {
	soup := force("Patrol", "Imperium - Space Marines",
		unit("Captain", "HQ", marines), unit("Scouts", "Troops", marines),
		force("Patrol", "Imperium - Astra Militarum", unit("Infantry Squad", "Troops", guard)))
	expect(t, checked(soup), Illegal, battleBrothers, "Patrol (Space Marines, Astra Militarum)",
		"only Imperium", "Captain and Scouts", "Move Infantry Squad to another detachment")
	expect(t, New(nil, Event{Rulings: map[string]string{"battle-brothers": "rulebook"}}).File(roster(soup)), Legal, "")
}

func TestBattleBrothersSeesAGapOnlyWithinAUnitsOwnBook(t *testing.T) {
	expect(t, checked(force("Patrol", "Aeldari - Craftworlds", unit("Farseer", "HQ", "Aeldari"),
		force("Patrol", "Aeldari - Drukhari", unit("Wyches", "Troops", "Aeldari, Drukhari")))), Illegal, battleBrothers)
}

func TestBattleBrothersNotesAPlaceholder(t *testing.T) {
	const hive = "Tyranids, <Hive Fleet>"
	expect(t, checked(force("Patrol", "Tyranids", unit("Prime", "HQ", hive), unit("Gaunts", "Troops", hive))), Legal,
		battleBrothers, "<Hive Fleet>", "same one")
}

func TestBattleBrothersSparesFortificationsAndTheArmyFaction(t *testing.T) {
	walls := force("Fortification Network",
		"", unit("Bunker", "Fortification", marines), unit("Trench", "Fortification", guard))
	allies := force("Patrol", "", unit("Commander", "HQ", guard), unit("Infantry Squad", "Troops", guard))
	expect(t, New(nil, Event{ArmyFaction: true}).File(roster(marinePatrol(""), allies, walls)), Legal, "")
}

func TestArmyFaction(t *testing.T) {
	file := roster(marinePatrol(""), force("Auxiliary Support", "Orks", unit("Boyz", "Troops", "Ork")))
	expect(t, New(nil, Event{}).File(file), Legal, armyFaction, "Boyz")
	expect(t, New(nil, Event{ArmyFaction: true}).File(file), Illegal, armyFaction, "Boyz")
}

func testLeaderlessVanguard(t *testing.T, clause, keywords string, datasheets ...string) List {
	t.Helper()
	var units []string
	for _, name := range datasheets {
		role := "Elites"
		if strings.Contains(name, "Rhino") {
			role = "Dedicated Transport"
		}
		units = append(units, unit(name, role, keywords))
	}
	elites := force("Vanguard", "", units...)
	legal := checked(marinePatrol(", Warlord"), elites)
	expect(t, legal, Legal, clause, "no Command Points")
	led := checked(force("Vanguard", "", append(units, unit("Leader", "HQ", keywords))...))
	if legal.CommandPoints != 3 || legal.Detachments[1].CommandPoints != 0 || led.CommandPoints != 4 {
		t.Errorf("%d Command Points without an HQ and %d with one, want 3 and 4",
			legal.CommandPoints, led.CommandPoints)
	}
	expect(t, checked(marinePatrol(""), elites), Review, clause, "Imperium Warlord")
	expect(t, checked(force("Auxiliary Support", "", unit("Warboss", "HQ", "Ork, Warlord")), elites), Illegal, clause,
		"Warboss is not")
	expect(t, checked(marinePatrol(", Warlord"), force("Vanguard", "", units[:2]...)), Illegal, detachmentSlots,
		"Elites: 2, needs 3-6")
	expect(t, checked(marinePatrol(", Warlord"), force("Vanguard", "",
		append(units, unit("Stranger", "Elites", keywords))...)), Illegal, detachmentSlots, "HQ: 0")
	expect(t, checked(marinePatrol(", Warlord"), force("Battalion", "", units...)), Illegal, detachmentSlots, "HQ: 0")
	return legal
}

func TestSavioursFromBeyond(t *testing.T) {
	testLeaderlessVanguard(t, savioursFromBeyond, marines+", Legion of the Damned", "Damned Legionnaires",
		"Damned Legionnaires", "Damned Legionnaires")
}

func TestNullMaidens(t *testing.T) {
	testLeaderlessVanguard(t, nullMaidens, "Astra Telepathica, Sisters of Silence",
		"Prosecutors", "Vigilators", "Witchseekers", "Null-Maiden Rhino")
}

func TestExecutionForce(t *testing.T) {
	const temple = "Imperium, Officio Assassinorum"
	testLeaderlessVanguard(t, executionForce, temple, "Vindicare Assassin", "Vindicare Assassin", "Vindicare Assassin")
	oneOfEach := testLeaderlessVanguard(t, executionForce, temple, "Vindicare Assassin", "Callidus Assassin",
		"Eversor Assassin", "Culexus Assassin")
	expect(t, oneOfEach, Legal, executionForce, "later publication")
}

func TestArmyOfTheReborn(t *testing.T) {
	const reborn, craftworld, kabal = "Aeldari, Ynnari", "Aeldari, Asuryani, Infantry", "Aeldari, Drukhari"
	yvraine := unit("Yvraine", "HQ", reborn+", Warlord")
	guardians := unit("Guardians", "Troops", craftworld)
	warriors := unit("Warriors", "Troops", kabal)
	list := checked(force("Patrol", "", yvraine, unit("The Visarch", "HQ", reborn), guardians))
	expect(t, list, Legal, armyOfTheReborn, "Craftworlds Stratagems, Warlord Traits and Relics",
		"no detachment abilities")
	if u := list.Detachments[0].Units[2]; !slices.Contains(u.Factions, "Ynnari") ||
		!slices.Contains(u.Abilities, "Strength from Death") {
		t.Errorf("the Guardians are %+v", u)
	}
	follower := unit("Yvraine", "HQ", reborn)
	expect(t, checked(force("Patrol", "", follower, unit("Farseer", "HQ", craftworld+", Warlord"), guardians)), Illegal,
		armyOfTheReborn, "must be Yvraine, the Visarch or the Yncarne")
	withoutBeta := New(nil, Event{Rulings: map[string]string{"battle-brothers": "rulebook"}})
	expect(t, withoutBeta.File(roster(force("Patrol", "", follower, unit("Farseer", "HQ", craftworld+", Warlord"),
		guardians))), Review, armyOfTheReborn, "sharing Aeldari")
	expect(t, checked(force("Patrol", "", follower, guardians)), Review, armyOfTheReborn, "does not say")
	expect(t, checked(force("Patrol", "", yvraine, guardians, warriors)), Illegal, battleBrothers)
	expect(t, checked(force("Patrol", "", yvraine, unit("Corsairs", "Troops", "Aeldari, Anhrathe"))), Illegal,
		armyOfTheReborn, "none of them")
	expect(t, checked(force("Auxiliary Support", "", yvraine)), Review, armyOfTheReborn)
	for name, keywords := range map[string]string{
		"Mandrakes": "", "Drazhar": "", "Urien Rakarth": "", "Pain Engine": ", <Haemonculus Coven>",
	} {
		barred := unit(name, "Elites", kabal+keywords)
		expect(t, checked(force("Patrol", "", yvraine, warriors, barred)), Illegal, armyOfTheReborn, "Move "+name)
		expect(t, checked(force("Patrol", "", yvraine, warriors), force("Auxiliary Support", "", barred)), Legal, "")
	}
	expect(t, checked(force("Patrol", "", yvraine, guardians, unit("The Avatar of Khaine", "HQ", craftworld))), Illegal,
		armyOfTheReborn, "Avatar")
	raider := unit("Raider", "Dedicated Transport", kabal+", <Kabal>, <Wych Cult>, <Haemonculus Coven>")
	expect(t, checked(force("Patrol", "", yvraine, unit("Lelith Hesperax", "HQ", kabal), warriors, raider)), Legal, "")
}

// filled writes a detachment with so many HQ, Troops, Elites, Fast Attack, Heavy Support, Flyers, Lords of War,
// Fortifications and transports.
func filled(kind string, counts [9]int) string {
	var units []string
	for n, role := range []string{
		"HQ", "Troops", "Elites", "Fast Attack", "Heavy Support", "Flyer", "Lord of War", "Fortification",
		"Dedicated Transport",
	} {
		units = append(units, strings.Repeat(unit(role+" choice", role, marines), counts[n]))
	}
	return force(kind, "", units...)
}

var rulebookCharts = []struct {
	kind        string
	points      int
	least, most [9]int
}{
	{"Patrol", 0, [9]int{1, 1}, [9]int{2, 3, 2, 2, 2, 2, 0, 0, 13}},
	{"Battalion", 5, [9]int{2, 3}, [9]int{3, 6, 6, 3, 3, 2, 0, 0, 23}},
	{"Brigade", 12, [9]int{3, 6, 3, 3, 3}, [9]int{5, 12, 8, 5, 5, 2, 0, 0, 37}},
	{"Vanguard", 1, [9]int{1, 0, 3}, [9]int{2, 3, 6, 2, 2, 2, 0, 0, 17}},
	{"Spearhead", 1, [9]int{1, 0, 0, 0, 3}, [9]int{2, 3, 2, 2, 6, 2, 0, 0, 17}},
	{"Outrider", 1, [9]int{1, 0, 0, 3}, [9]int{2, 3, 2, 6, 2, 2, 0, 0, 17}},
	{"Supreme Command", 1, [9]int{3}, [9]int{5, 0, 1, 0, 0, 0, 1, 0, 7}},
	{"Super-heavy", 3, [9]int{6: 3}, [9]int{6: 5}},
	{"Super-heavy Auxiliary", 0, [9]int{6: 1}, [9]int{6: 1}},
	{"Air Wing", 1, [9]int{5: 3}, [9]int{5: 5}},
	{"Fortification Network", 0, [9]int{7: 1}, [9]int{7: 3}},
	{"Auxiliary Support", -1, [9]int{8: 1}, [9]int{4: 1}},
}

func TestDetachmentSlots(t *testing.T) {
	for _, c := range rulebookCharts {
		expect(t, checked(filled(c.kind, c.least)), Legal, "")
		expect(t, checked(filled(c.kind, c.most)), Legal, "")
		for role := range c.most {
			more, fewer := c.most, c.least
			more[role]++
			expect(t, checked(filled(c.kind, more)), Illegal, detachmentSlots, "Move out 1")
			if fewer[role]--; fewer[role] >= 0 && fewer != [9]int{} {
				expect(t, checked(filled(c.kind, fewer)), Illegal, detachmentSlots, "Add 1")
			}
		}
	}
	expect(t, checked(filled("Auxiliary Support", [9]int{6: 1})), Illegal, detachmentSlots, "Lord of War")
	expect(t, checked(filled("Battalion", [9]int{2, 2})), Illegal, detachmentSlots, "or make the detachment a Patrol")
	expect(t, checked(filled("Planetstrike Attacker", [9]int{2, 2})), Review, detachmentSlots, "twelve")
}

func TestCommandBenefits(t *testing.T) {
	stale := strings.Replace(filled("Battalion", [9]int{2, 3}), "Detachment", "Detachment +3CP", 1)
	expect(t, checked(stale), Legal, commandBenefits, "says +3", "gives +5", "printed rulebook's 3")
	property.Check(t, func(t *rapid.T) {
		want := 3
		var forces []string
		for _, c := range rapid.SliceOfN(rapid.SampledFrom(rulebookCharts), 1, 4).Draw(t, "detachments") {
			want, forces = want+c.points, append(forces, filled(c.kind, c.least))
		}
		if list := checked(forces...); list.CommandPoints != want || len(list.CommandPointItems) != len(forces)+1 {
			t.Fatalf("want %d, got %d: %s", want, list.CommandPoints, list.Itemised())
		}
	})
}

func TestBattleForged(t *testing.T) {
	list := checked(filled("Battalion", [9]int{2, 3}), force("Unbound Army", "", unit("Stray", "Elites", marines)))
	expect(t, list, Illegal, battleForged, "Stray")
	if list.CommandPoints != 0 {
		t.Errorf("%d Command Points", list.CommandPoints)
	}
}

func TestWarlord(t *testing.T) {
	expect(t, checked(marinePatrol("")), Legal, warlordChoice, "No Warlord")
	expect(t, checked(marinePatrol(", Warlord"), marinePatrol(", Warlord")), Review, warlordChoice)
}

func TestBattleBrothersDoesNotTakeAMarkForAllOfAUnitsKeywords(t *testing.T) {
	marked := strings.Replace(unit("New Lord", "HQ", "Warlord"), "Warlord", "Mark of Slaanesh", 1)
	expect(t, checked(force("Patrol", "", marked, unit("Cultists", "Troops", "Chaos, Heretic Astartes"))), Review,
		battleBrothers, "New Lord")
}
