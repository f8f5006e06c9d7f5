package ichron

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

const armies = "army=testdata/v1/army.yaml enemy=testdata/v1/enemy.yaml"

type testGame = ruletest.Game[State]

// under starts a game whose first weather is the given roll.
func under(t *testing.T, roll string, rulings ...string) *testGame {
	t.Helper()
	g := ruletest.Play[State](t, Book, armies, rulings...)
	g.Do("next", roll)
	return g
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// stat is a value on a unit's card, or "".
func stat(g *testGame, unit, label string) string {
	for _, stat := range g.Card(unit).Stats {
		if stat.Label == label {
			return stat.Value
		}
	}
	return ""
}

// left lists what each of a unit's models has left.
func left(g *testGame, unit string) string {
	var wounds []int
	for _, m := range g.State().Unit(unit).Models {
		wounds = append(wounds, m.Left())
	}
	return strings.Trim(fmt.Sprint(wounds), "[]")
}

func TestWarpWeather(t *testing.T) {
	g := ruletest.Play[State](t, Book, armies)
	g.Refused("move seer", "has not begun")
	for roll, name := range []string{"Calm", "Warp Boost", "Warp Miasma", "Warp Surge", "Warp Storms", "Warp Quakes"} {
		g.Do("end-turn", fmt.Sprint(roll+1))
		equal(t, "the first player's weather", g.State().sky().Name, name)
		g.Do("end-turn")
		equal(t, "the second player's weather", g.State().sky().Name, name)
		equal(t, "the turn", g.State().Round, roll+1)
	}
}

func TestWarpWeatherFromASharedCode(t *testing.T) {
	a := ruletest.Play[State](t, Book, armies+" code='Red Moon'")
	b := ruletest.Play[State](t, Book, "code=redmoon first=enemy")
	for range 12 {
		a.Do("end-turn")
		b.Do("end-turn")
	}
	equal(t, "the turns", a.State().Round, 6)
	equal(t, "the other table's weather", fmt.Sprint(b.State().Weather), fmt.Sprint(a.State().Weather))
}

// The lists are read from the text, and from the rulings on Flyers and Gargantuan Creatures.
func TestEveryWeatherAgainstEveryType(t *testing.T) {
	const neither, stormed, shaken, both, packs = "", "S", "Q", "SQ", "sQ"
	cases := map[string]string{
		"infantry": shaken, "jump-infantry": packs, "jet-pack-infantry": packs, "bike": shaken, "jetbike": stormed,
		"eldar-jetbike": stormed, "beast": shaken, "cavalry": shaken, "jet-pack-cavalry": shaken,
		"artillery": shaken, "monstrous-creature": shaken,
		"jump-monstrous-creature": shaken, "jet-pack-monstrous-creature": shaken, "gargantuan-creature": shaken,
		"flying-monstrous-creature Swooping": stormed, "flying-monstrous-creature": shaken,
		"flying-gargantuan-creature Swooping": stormed, "flying-gargantuan-creature": shaken,
		"walker": shaken, "vehicle": shaken, "skimmer": stormed, "flyer": both, "flyer Hovering": stormed,
		"building": neither,
	}
	for _, kind := range army.Types {
		if _, tested := cases[string(kind)]; !tested {
			t.Errorf("no case for %s", kind)
		}
	}
	for name, want := range cases {
		t.Run(name, func(t *testing.T) {
			kind, mode, _ := strings.Cut(name, " ")
			g := ruletest.Play[State](t, Book, "")
			g.Do("add-unit army X " + kind + " leadership=8 mastery=1 rules=daemon,hover")
			if mode != "" {
				g.Do("mode x " + mode)
			}
			storm := map[byte]string{
				'S': "Storm hits on 1-2", 's': "Storm hits on 1-2 if it uses packs",
			}[(want + " ")[0]]
			quake := map[bool]string{true: `Slowed by 3"`}[strings.Contains(want, "Q")]
			for roll, effects := range []string{
				"", "Daemon save 4+", "Stealth and -2 Leadership", "Perils on any double", storm, quake,
			} {
				g.Do("end-turn", fmt.Sprint(roll+1))
				equal(t, g.State().sky().Name, tagTexts(g.Card("x").Tags), effects)
				g.Do("end-turn")
			}
		})
	}
}

func TestWarpBoost(t *testing.T) {
	g := under(t, "2")
	saves := func() string { return stat(g, "choir", "Save") + " " + stat(g, "imps", "Save") }
	equal(t, "the Daemons' saves", saves(), "4++ 4++")
	equal(t, "another invulnerable save", stat(g, "seer", "Save"), "3+/5++")
	equal(t, "a Daemon's better save", stat(g, "herald", "Save"), "3++")
	g.Shows("until Foes start their turn in game turn 2")
	g.Do("end-turn", "end-turn", "1")
	equal(t, "the saves in the first player's next turn", saves(), "5++ 4++")
	g.Do("end-turn")
	g.Told("ends for Foes")
	equal(t, "the saves in the second player's", saves(), "5++ 5++")
	g.Do("end-turn", "2", "end-turn", "end-turn", "2")
	equal(t, "the saves after two Boosts running", saves(), "4++ 4++")
	g.Do("move choir terrain=dangerous only=2,3", "3 3", "1 1", "4 3")
	equal(t, "the Choir", left(g, "choir"), "1 1 0 1")
}

func TestWarpBoostForOneGameTurn(t *testing.T) {
	g := under(t, "2", "boost-lasts=game-turn")
	g.Do("end-turn")
	equal(t, "the save", stat(g, "imps", "Save"), "4++")
	g.Do("end-turn", "1")
	equal(t, "the save a turn later", stat(g, "imps", "Save"), "5++")
}

func TestWarpMiasma(t *testing.T) {
	g := under(t, "3")
	for _, c := range [][3]string{
		{"seer", "Ld", "7"}, {"jumpers", "Ld", "2"}, {"seer", "Cover", "6+"}, {"tank", "Cover", "6+"},
		{"jumpers", "Cover", "6+"}, {"riders", "Cover", "4+"}, {"skiff", "Jink", "3+"}, {"riders", "Jink", "2+"},
	} {
		equal(t, c[0]+" "+c[1], stat(g, c[0], c[1]), c[2])
	}
	g.Do("next", "3", "cast seer ward", "2", "6 6", "5", "4 4", "no")
	equal(t, "a Seer who rolled 8 on Leadership 9", left(g, "seer"), "1")
	g.Do("end-turn", "end-turn", "1")
	equal(t, "Leadership a turn later", stat(g, "seer", "Ld"), "9")
	equal(t, "cover a turn later", stat(g, "seer", "Cover"), "")
}

func TestWarpStorms(t *testing.T) {
	g := under(t, "5")
	g.Do("move jumpers move", "move seer", "move tank")
	g.Do("move jumpers jump", "1 2 3", "2 3")
	equal(t, "the Jumpers", left(g, "jumpers"), "1 1 0")
	g.Do("move riders only=1", "no", "3", "move riders", "no", "2", "4")
	equal(t, "Riders who moved one at a time", left(g, "riders"), "2 1")
	g.Do("move skiff", "no", "1")
	equal(t, "a glanced Skiff", left(g, "skiff"), "1")
	g.Do("next", "1", "next", "move skiff flat-out")
	g.Told("already rolled")
	g.Do("end-turn", "end-turn", "5", "move skiff", "no", "2")
	g.Told("Skiff is wrecked")
}

func TestWarpStormsWithoutSaves(t *testing.T) {
	g := under(t, "5", "storm-saves=no")
	g.Do("move jumpers jump", "1 2 3")
	g.Told("saves do not help")
	equal(t, "the Jumpers", left(g, "jumpers"), "1 0 0")
	g.Do("move skiff", "jink", "1", "4")
	equal(t, "a Skiff that Jinked", left(g, "skiff"), "2")
	// A hit is 1 in 3, of which a 3+ save lets a third through, and a Jink half.
	ruletest.Ask(t, Book, "storms models=1 save=3").Mean(t, "lost", "1/9")
	ruletest.Ask(t, Book, "storms models=1 save=3", "storm-saves=no").Mean(t, "lost", "1/3")
	ruletest.Ask(t, Book, "storms models=1 save=3 jink", "storm-saves=no").Mean(t, "lost", "1/6")
}

func TestWarpQuakesThatSpareFlyers(t *testing.T) {
	g := under(t, "6", "quakes-shake-flyers=no")
	g.Do("move kestrel")
	g.Told("above the quakes")
	g.Told(`may go 18 to 36"`)
	g.Do("move tank")
	g.Told(`may go 9"`)
	ruletest.Ask(t, Book, "move flyer move weather=quakes").Mean(t, "inches", "33")
	ruletest.Ask(t, Book, "move flyer move weather=quakes", "quakes-shake-flyers=no").Mean(t, "inches", "36")
}

func TestWarpStormsWoundEachModelApart(t *testing.T) {
	g := under(t, "5")
	g.Do("move riders", "no", "1 1", "1 1")
	equal(t, "two Riders with a wound each", left(g, "riders"), "1 1")
}

func TestWarpStormsSpareAFailedCharge(t *testing.T) {
	g := under(t, "5")
	g.Do("correct-turn phase=assault", "move jumpers jump-charge", "1 2", "no")
	g.Told("no model moves")
	g.Do("move jumpers jump-charge", "1 2", "reroll", "6 5", "yes", "3 4 5")
	g.Told(`may go 11"`)
}

func TestJink(t *testing.T) {
	g := under(t, "5")
	g.Refused("jink jumpers", "cannot Jink")
	g.Do("move skiff", "jink", "1", "4", "move kestrel", "jink", "6")
	equal(t, "a Skiff that Jinked", left(g, "skiff"), "2")
	lasting := func() string {
		s := g.State()
		return fmt.Sprint(s.now() < s.Unit("kestrel").JinksUntil, s.now() < s.Unit("kestrel").SnapsUntil)
	}
	for _, step := range [][]string{
		{"true true", "end-turn"}, {"false true", "end-turn", "1"}, {"false false", "end-turn"},
	} {
		g.Do(step[1:]...)
		equal(t, "Jink and Snap Shots", lasting(), step[0])
	}
}

func TestGrounding(t *testing.T) {
	g := under(t, "5")
	g.Shows("If Swooping: Storm hits on 1-2.")
	g.Do("mode prince swooping", "move prince", "no", "3")
	equal(t, "Swooping after a miss", g.State().Unit("prince").swooping(), true)
	g.Do("undo", "move prince", "no", "2", "5", "3")
	g.Told("stays in the air")
	g.Do("undo", "move prince", "no", "2", "5", "2", "2")
	equal(t, "a Prince who saved the hit but fell", left(g, "prince"), "3")
	g.Refused("ground prince", "not Swooping")
	g.Do("end-turn", "end-turn", "5", "move prince jump")
	g.Told(`may go 12"`)
}

func TestWarpQuakes(t *testing.T) {
	g := under(t, "6")
	for _, c := range [][]string{
		{`3"`, "move seer"}, {`9"`, "move tank"}, {`9"`, "move jumpers jump"}, {`18 to 33"`, "move kestrel"},
		{`12"`, "move riders"}, {`12"`, "move skiff"}, {`12 to 24"`, "mode prince swooping", "move prince"},
		{`9"`, "mode prince gliding", "move prince jump"},
		{`3"`, "move seer terrain=difficult", "4 1", "3"}, {`2"`, "move seer terrain=difficult", "2 1", "3"},
		{`4"`, "move seer fall-back", "3 4"}, {`1"`, "move seer consolidate", "1"},
		{`3"`, "correct-turn phase=shooting", "move seer run", "6"}, {`3"`, "move tank flat-out"},
		{`24"`, "move riders"},
		{`9"`, "next", "move seer charge", "6 6"}, {`5"`, "move seer charge difficult", "5 5", "yes", "3"},
	} {
		g.Do(c[1:]...)
		g.Told("may go " + c[0])
	}
}

func TestWarpQuakesWorsenTerrain(t *testing.T) {
	g := under(t, "6")
	g.Do("move hounds terrain=difficult", "2 3")
	equal(t, "the Hounds", left(g, "hounds"), "1 0")
	g.Do("move riders terrain=dangerous", "2 2")
	equal(t, "Jetbikes, which are not affected", left(g, "riders"), "2 2")
	g.Do("move prince move difficult", "1 1 6")
	g.Told("without a roll")
	g.Do("move tank terrain=difficult", "2")
	g.Refused("move tank", "Immobilised")
}

func TestTerrain(t *testing.T) {
	g := under(t, "1")
	g.Do("move seer terrain=difficult", "2 5")
	g.Told(`may go 5"`)
	g.Do("move hounds terrain=difficult", "move kestrel terrain=dangerous")
	g.Do("move jumpers jump difficult crossing=1,2", "1 2", "2")
	equal(t, "the Jumpers", left(g, "jumpers"), "1 0 1")
	g.Do("move tank terrain=difficult", "2", "move tank terrain=difficult", "1")
	equal(t, "the Tank", left(g, "tank"), "2")
	g.Shows("Immobilised")
}

func TestMovement(t *testing.T) {
	g := under(t, "1")
	g.Refused("move seer run", "own Shooting phase")
	g.Refused("move imps move", "own Movement phase")
	g.Refused("move stranger", "not known")
	g.Shows("What type is Stranger?")
	g.Do("type stranger bike", "move stranger fall-back", "1 2 3", "move jumpers jump", "correct-turn phase=assault")
	g.Refused("move jumpers jump-charge", "already jumped")
	g.Do("move hounds charge", "1 5", "reroll-lower", "4")
	g.Told(`may go 9"`)
}

func TestAnEditedTableChangesPlayAndOdds(t *testing.T) {
	const edited = " table=testdata/v1/weather.yaml"
	g := ruletest.Play[State](t, Book, armies+edited)
	g.Do("next", "6 6")
	equal(t, "the Daemon save", stat(g, "choir", "Save"), "3++")
	g.Do("next", "1 2 3", "cast seer ward", "2", "3 3", "no")
	g.Told("Seer manifests Ward")
	// Two dice of 3+ are (2/3)², and a double 1 or 6 is 2 falls in 36.
	results := ruletest.Ask(t, Book, "cast dice=2 charge=2 weather=veil"+edited)
	results.Mean(t, "manifest", "4/9")
	results.Mean(t, "perils", "1/18")
}

func TestCorrections(t *testing.T) {
	g := under(t, "1")
	g.Do("correct-model choir 2 save=4+ lost=1", "correct hounds models=3 rules=daemon", "wound riders 3")
	equal(t, "the Choir", left(g, "choir")+" "+stat(g, "choir", "Save"), "1 0 1 1 4+/5++, 5++")
	equal(t, "the Hounds", left(g, "hounds")+" "+stat(g, "hounds", "Save"), "1 1 1 5++")
	equal(t, "the Riders", left(g, "riders"), "1 0")
	g.Do("correct-turn turn=3 weather=miasma")
	equal(t, "the weather", fmt.Sprint(g.State().Weather), "[calm calm warp-miasma]")
	g.Refused("correct-model seer save=good", "not a save")
}

func TestOnePhoneCannotPlayForTheOther(t *testing.T) {
	g := under(t, "1")
	g.Seat = game.SeatB
	for _, line := range []string{"next", "end-turn"} {
		g.Refused(line, "the other player")
	}
	for line, told := range map[string]string{
		"mastery seer 3": "Mastery Level: 3, given by hand", "type seer beast": "Type: Beast",
		"wound seer": "loses 1 Wound",
	} {
		g.Seat = game.SeatB
		g.Do(line)
		g.Refused("yes", "the other player")
		g.Seat = game.SeatA
		g.Do("yes")
		g.Told(told)
		g.Told("Both players agree")
	}
}

func TestRandomPlay(t *testing.T) {
	ruletest.Monkey(t, Book, "army=warband enemy=testdata/v1/enemy.yaml", func(t testing.TB, s *State) {
		broken := func(m *army.Model) bool { return m.Lost < 0 || m.Lost > m.Wounds }
		if slices.ContainsFunc(s.Units, func(u *Unit) bool { return slices.ContainsFunc(u.Models, broken) }) ||
			s.Armies[0].Pool < 0 || s.Armies[1].Pool < 0 {
			t.Fatalf("a count is out of range: %+v", s)
		}
	})
}

func TestADestroyedUnitsNameIsNotTakenForItsNamesake(t *testing.T) {
	g := ruletest.Play[State](t, Book, "")
	g.Do("add-unit army Librarian infantry", "add-unit army Librarian infantry wounds=3", "wound librarian")
	g.Refused("wound librarian", "Librarian, which is destroyed")
	equal(t, "the wounds of Librarian 2", left(g, "librarian-2"), "3")
}

func TestAPowerNamedOtherDoesNotHideTheUnlistedOnes(t *testing.T) {
	g := ruletest.Play[State](t, Book, "")
	g.Do("add-unit army Seer infantry mastery=2", "add-power seer Other 3",
		"next", "1", "next", "6", "cast seer other 1")
	equal(t, "the fewest dice for the unlisted power", g.Prompt().Least, 1)
	g.Do("undo")
}
