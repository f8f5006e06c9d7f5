package ichron

import (
	"math"
	"testing"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/corpus"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

// outriders has the Pale Outriders to play in a phase, under the weather of a roll.
func outriders(t *testing.T, weather, phase string) *testGame {
	t.Helper()
	g := ruletest.Play[State](t, Book, "army=outriders enemy=warband")
	g.Do("next", weather, "correct-turn phase="+phase)
	return g
}

func TestShootingFiresEachModelsBestGunOnce(t *testing.T) {
	g := outriders(t, "1", "shooting")
	g.Do("shoot line-wardens shrikes", "12")
	g.Throw("2D6 4+", "5 1")
	g.Throw("D6 2+", "2") // AP 2 leaves no save.
	g.Told("Gets Hot on 1 die")
	g.Throw("D6 5+", "4")
	g.Throw("18D6 4+", "=9")
	g.Throw("9D6 5+", "=3")
	g.Throw("3D6 3+", "=2")
	equal(t, "the Shrikes", left(g, "shrikes"), "1 1 1 0 0")
	equal(t, "the Wardens", g.State().Unit("line-wardens").Standing(), 9)
	g.Refused("shoot line-wardens shrikes", "Nothing is left")
}

func TestShootingHasTheWeatherInItsNumbers(t *testing.T) {
	for name, c := range map[string]struct{ weather, target, cover, save string }{
		"AP 4 against 3+":         {"1", "shrikes", "", "2D6 3+"},
		"a Daemon":                {"1", "soot-hounds", "", "2D6 5+"},
		"a Daemon under Boost":    {"2", "soot-hounds", "", "2D6 4+"},
		"a ruin under the Miasma": {"3", "soot-hounds", "cover-4", "2D6 3+"},
	} {
		t.Run(name, func(t *testing.T) {
			g := outriders(t, c.weather, "shooting")
			if g.Do("shoot skiff " + c.target); c.cover != "" {
				g.Do(c.cover)
			}
			g.Do("=3", "=2")
			g.Throw(c.save, "=2")
		})
	}
}

func TestShootingOnTheMove(t *testing.T) {
	g := outriders(t, "1", "shooting")
	g.Do(`add-weapon line-wardens "Long gun" "Heavy 2" 48 9 2 1`, "shoot line-wardens shrikes long-gun moved")
	g.Throw("2D6 6", "=0")
	g.Refused("shoot siege-crawler shrikes cruised", "Nothing is left")
	g.Do("shoot skiff shrikes cruised")
	g.Throw("3D6 3+", "=0") // A Fast vehicle keeps two guns steady.
}

func TestShootingCostsAChargeOrTheAimOfOtherGuns(t *testing.T) {
	g := outriders(t, "1", "shooting")
	g.Do(`add-weapon siege-crawler Hullgun "Heavy 2" 36 5 4`, "shoot siege-crawler shrikes distance=20", "0")
	g.Throw("2D6 6", "=0")
	g.Do(`add-weapon storm-seer Flak "Assault 1, Skyfire" 36 7 4`, "shoot storm-seer shrikes")
	g.Throw("D6 6", "1")
	g.Do("shoot line-wardens shrikes arc-rifle 20", "=0", "next", "move storm-seer charge", "3 3")
	g.Refused("move line-wardens charge", "more than Assault weapons")
}

func TestVehiclesLoseHullPointsToTheListsGuns(t *testing.T) {
	g := outriders(t, "1", "shooting")
	g.Do("correct-model slag-engine 1 front-armour=14", "shoot kestrel slag-engine", "3", "front")
	g.Throw("D6 4+", "5") // A Lance meets armour 12.
	g.Do("5")
	g.Told("Immobilised") // AP 2 adds 1.
	equal(t, "its Hull Points", left(g, "slag-engine"), "2")
}

func advisedOn(t *testing.T, g *testGame, target string, want ...float64) {
	t.Helper()
	option := battle.First(g.Advice(odds.Aim{})[0].Options, func(o odds.Consequence) bool { return o.ID == target })
	for i, mean := range want {
		if got := option.Means[i]; math.Abs(got.Mean-mean) > 1e-9 {
			t.Errorf("%s on %s: %v, want %v", got.Label, target, got.Mean, mean)
		}
	}
}

func TestShootingShowsTheOddsAgainstEachTarget(t *testing.T) {
	g := outriders(t, "3", "shooting")
	g.Do("shoot skiff")
	each := 2.0 / 3 * 2 / 3 * 2 / 3
	// Two wounds slay a hound.
	advisedOn(t, g, "soot-hounds", 3*each, 3*each*each*(1-each)+each*each*each, 0)
	g.Do("undo", "shoot kestrel")
	// Strength 8 glances armour 12 on a 4, Stealth saves on a 6, and AP 2 explodes all three Hull Points on a 6.
	through := 2.0 / 3 * 5 / 6
	advisedOn(t, g, "slag-engine", through*(1.0/6+2.0/6*(5.0/6+3.0/6)), through*2/6/6, through*2/6/6)
	g.Do("undo")
}

func TestCloseCombatGoesByInitiativeAndEndsInARout(t *testing.T) {
	g := outriders(t, "1", "assault")
	g.Do("fight line-wardens shrikes")
	g.Throw("10D6 3+", "=6") // A blade and a pistol, at Initiative 4.
	g.Throw("6D6 3+", "=4")
	g.Do("2")
	g.Throw("4D6 5+", "=1")
	g.Throw("14D6 4+", "=3") // Seven are left, who have charged.
	g.Throw("3D6 5+", "=1")
	g.Throw("D6 3+", "1")
	g.Told("Won by Shrikes, by 2")
	g.Throw("2D6 6 or less", "3 4")
	g.Do("3", "2") // 3 + Initiative 3, against 2 + Initiative 4.
	g.Told("caught, and destroyed")
	equal(t, "whether the Shrikes are locked", g.State().Unit("shrikes").Combat, 0)
}

func TestCloseCombatThatIsDrawnGoesOnWithNoCharge(t *testing.T) {
	g := outriders(t, "1", "assault")
	g.Do("fight storm-seer ash-choir")
	g.Throw("3D6 3+", "=0")
	g.Throw("8D6 4+", "=0")
	g.Told("a draw")
	g.Refused("fight storm-seer", "Already fought")
	g.Do("end-turn", "correct-turn phase=shooting")
	g.Refused("shoot ash-choir skiff", "in close combat")
	g.Do("next", "fight ash-choir")
	g.Throw("2D6 3+", "=0")
	g.Throw("8D6 4+", "=0")
}

func TestCloseCombatOfAMonsterAgainstATank(t *testing.T) {
	g := outriders(t, "1", "assault")
	g.Do("end-turn", "correct-turn phase=assault", "fight cinder-prince siege-crawler")
	g.Told("Hammer of Wrath")
	g.Throw("D6 4+", "4") // Strength 6 glances the rear.
	g.Throw("5D6 3+", "=0")
	equal(t, "its Hull Points", left(g, "siege-crawler"), "2")
	equal(t, "whether it is locked", g.State().Unit("siege-crawler").Combat, 0)
}

func TestMoraleFeelsTheMiasmaAndAFallBackTheQuakes(t *testing.T) {
	for weather, want := range map[string][2]string{"3": {"6", `8"`}, "6": {"8", `5"`}} {
		g := outriders(t, weather, "shooting")
		g.Do("shoot skiff ash-choir", "wounds", "2")
		g.Shows("Morale tests")
		g.Do("morale ash-choir")
		g.Throw("2D6 "+want[0]+" or less", "4 5")
		g.Do("4 4")
		g.Told("falls back " + want[1])
	}
}

func TestOverwatchIsSnapShotsAndATemplateHitsD3Times(t *testing.T) {
	g := outriders(t, "1", "assault")
	g.Do("shoot ash-choir line-wardens overwatch")
	g.Throw("8D6 6", "=0")
	g.Do("add-weapon shrikes Flamer Assault template 4 5 1", "shoot shrikes gale-riders flamer overwatch")
	g.Throw("D3", "2")
	g.Throw("2D6 4+", "=2")
	equal(t, "the Riders", left(g, "gale-riders"), "1 0 0")
}

func TestWarpChargeOfATeamIsEachPlayersOwn(t *testing.T) {
	g := ruletest.Play[State](t, Book, "army=warband army-2=outriders enemy=warband")
	g.Do("next", "1", "next", "4", "cast storm-seer still-air", "2", "4 5", "no")
	team := g.State().Team(table.A)
	equal(t, "the pools", [2]int{team[0].Pool, team[1].Pool}, [2]int{4 + 3, 4 + 2 - 2})
}

func TestRealListsPlayOutUnderTheWeather(t *testing.T) {
	setup := "army=" + corpus.Path(t, "40k/7th/01-necrons.rosz") +
		" enemy=" + corpus.Path(t, "40k/7th/03-tau+space-wolves.ros") +
		" enemy-2=" + corpus.Path(t, "40k/built/7th-eldar.ros")
	ruletest.Monkey(t, Book, setup, func(t testing.TB, s *State) {
		for _, u := range s.Units {
			if u.WoundsLeft() < 0 || u.WoundsLeft() > u.FullWounds() {
				t.Fatalf("%s has %d of %d wounds", u.Name, u.WoundsLeft(), u.FullWounds())
			}
		}
	})
}
