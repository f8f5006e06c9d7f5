package ichron

import (
	"testing"

	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func giants(t *testing.T) *testGame {
	t.Helper()
	g := ruletest.Play[State](t, Book, "army=testdata/giants.yaml")
	g.Do("next", "1")
	return g
}

func TestDaemonology(t *testing.T) {
	for name, c := range map[string]struct {
		unit, power, rules, dice string
		perils                   bool
	}{
		"Malefic":              {"seer", "Summoning", "Fleet", "4 4 5 2 2", true},
		"Malefic, no double":   {"seer", "Summoning", "Fleet", "1 2 4 5 6", false},
		"Malefic for a Daemon": {"seer", "Summoning", "Daemon", "4 4 5 2 2", false},
		"Sanctic":              {"seer", "Hammerhand", "Fleet", "4 4 5 2 2", true},
		"Sanctic for the pure": {"seer", "Hammerhand", "'Purity of Spirit'", "4 4 5 2 2", false},
		"another discipline":   {"seer", "Precognition", "Fleet", "4 4 5 2 2", false},
		"a failed Possession":  {"seer", "Possession", "Daemon", "1 2 3 4 5", true},
	} {
		t.Run(name, func(t *testing.T) {
			g := casting(t, "1", "4")
			g.Do("correct seer rules="+c.rules, "add-power seer "+c.power+" 3 yes", "cast seer "+c.power, "5", c.dice)
			equal(t, "whether Perils is rolled", g.Prompt().Key == "perils", c.perils)
			g.Do("undo")
		})
	}
}

func TestPerilsOfTheWarpCannotRemoveAGargantuan(t *testing.T) {
	g := giants(t)
	g.Do("next", "4", "cast colossus zap", "2", "6 6", "1", "6 6", "2", "no")
	equal(t, "its Wounds", left(g, "colossus"), "4")
}

func TestPerilsOfTheWarpFallsOnARandomPsyker(t *testing.T) {
	g := casting(t, "1", "4")
	g.Do("correct-model choir 1 psyker=no", "cast choir hymn", "2", "6 6", "random", "3", "4", "no")
	equal(t, "the Choir", left(g, "choir"), "1 1 0 1")
}

func TestTerrainDoesNotStopASuperHeavy(t *testing.T) {
	g := giants(t)
	g.Do("move fortress move dangerous")
	g.Told("without a roll")
}

func TestMovementOfASupersonicFlyer(t *testing.T) {
	g := giants(t)
	g.Do("next", "1", "next", "move jet flat-out")
	g.Told(`18 to 36"`)
}

func TestMovementAllowsNoChargeAfterAChangeOfMode(t *testing.T) {
	g := under(t, "1")
	g.Do("mode prince swooping", "end-turn", "end-turn", "1", "mode prince gliding", "next", "1", "next", "next")
	g.Refused("move prince charge", "changed flight mode")
	g.Do("end-turn", "end-turn", "1", "mode prince swooping", "mode prince gliding", "next", "1", "next", "next")
	g.Do("move prince charge", "3 4")
	g.Told(`may go 7"`)
}
