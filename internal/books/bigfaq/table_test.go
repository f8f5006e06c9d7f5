package bigfaq

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/testkit/corpus"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

// withUnits starts a game from a text list of units, each written as "name/Power" or "name/Power/keywords".
func withUnits(t *testing.T, units []string, rulings ...string) *ruletest.Game[State] {
	list := "++ Battalion Detachment ++\n+ Troops +\n"
	for _, unit := range units {
		parts := strings.Split(unit+"/Infantry", "/")
		list += fmt.Sprintf("\n%s [%s PL]\nCategories: %s\n", parts[0], parts[1], parts[2])
	}
	path := filepath.Join(t.TempDir(), "list.txt")
	if err := os.WriteFile(path, []byte(list), 0o600); err != nil {
		t.Fatal(err)
	}
	return ruletest.Play[State](t, Book, `"`+path+`"`, rulings...)
}

func endTurns(g *ruletest.Game[State], turns int) {
	for range turns {
		g.Do("end-turn")
	}
}

func TestTacticalReservesNeedsHalfTheUnitsRoundedUp(t *testing.T) {
	g := withUnits(t, []string{"one/4", "two/4", "three/4", "four/4", "five/4"})
	g.Do("deploy one reserve", "deploy two reserve")
	g.Shows("3 of 5")
	g.Refused("deploy three reserve", "only 2 of 5 units on the table, and 3 must be")
	g.Do("deploy three reserve overrule")
	g.Told("Overruled by hand")
	g.Shows("too few")
	g.Do("deploy one table")
}

func TestTacticalReservesNeedsHalfThePowerUnlessTheBetaIsOff(t *testing.T) {
	units := []string{"giant/11", "twin/10", "runt/1"}
	g := withUnits(t, units)
	g.Do("deploy giant reserve")
	g.Told("11 of 22 Power")
	units[0] = "giant/12"
	withUnits(t, units).Refused("deploy giant reserve", "only 11 of 23 Power on the table, and 12 must be")
	withUnits(t, units, "tactical-reserves=rulebook").Do("deploy giant reserve")
}

func TestTacticalReservesCountsPassengers(t *testing.T) {
	units := []string{"rhino/4/Transport", "squad/5", "left/4", "right/4"}
	g := withUnits(t, units)
	g.Do("deploy squad in-rhino", "deploy left reserve", "deploy right reserve")
	g.Told("2 of 4 units, and 9 of 17 Power")
	g.Told("ruling passengers-count-as-units")

	g = withUnits(t, units, "passengers-count-as-units=no")
	g.Do("deploy squad in-rhino", "deploy left reserve")
	g.Refused("deploy right reserve", "only 1 of 4 units")

	g = withUnits(t, units)
	g.Do("deploy squad in-rhino")
	g.Refused("deploy rhino reserve", "only 8 of 17 Power")
}

func TestTacticalReservesCountsASquadronThatSplits(t *testing.T) {
	g := withUnits(t, []string{"tanks/9", "left/1", "right/1"})
	g.Do("correct tanks counts-as=3", "deploy left reserve", "deploy right reserve")
	g.Told("3 of 5 units")
}

func TestTacticalReservesKeepsAPsykerOutOfThePhase(t *testing.T) {
	g := withPsykers(t, "seer", "friend", "foe side=enemy", "guard side=enemy denies=0")
	g.Do("deploy seer reserve", "deploy foe reserve")
	g.Refused("cast seer smite", "Not on the table")
	g.Do("arrive seer", "cast seer smite", "3 4")
	if got := g.Offered(); got != "guard unlisted" {
		t.Errorf("with the foe in reserve, the choice is %s", got)
	}
	g.Do("guard", "1")
}

func TestFirstTurnArrivalKeepsToTheZoneForBothPlayers(t *testing.T) {
	g := withPsykers(t, "one", "two", "three side=enemy", "four side=enemy", "five", "six")
	g.Do("deploy one reserve", "deploy three reserve", "deploy five reserve")
	g.Refused("arrive one anywhere", firstTurnArrival)
	g.Do("arrive one")
	g.Told("wholly within its own deployment zone")
	g.Do("end-turn")
	g.Refused("arrive three anywhere", firstTurnArrival)
	g.Do("end-turn", "arrive five anywhere")

	g = withUnits(t, []string{"one/1", "two/1"}, "tactical-reserves=rulebook")
	g.Do("deploy one reserve", "arrive one anywhere")
	g.Told("ruling tactical-reserves")
}

func TestFirstTurnArrivalSparesSetUpsBeforeTheFirstTurn(t *testing.T) {
	g := withUnits(t, []string{"one/1", "two/1", "three/1", "four/1"})
	g.Do("deploy one reserve", "deploy two reserve", "arrive one early")
	g.Told("not held to the deployment zone")
	g.Refused("deploy three reserve", tacticalReserves)
	g.Do("end-turn")
	g.Refused("arrive two early", "first turn has begun")
}

func TestFirstTurnArrivalSparesCultAmbush(t *testing.T) {
	g := ruletest.Play[State](t, Book, `"`+corpus.Path(t, "40k/8th/29-genestealer-cults+tyranids.rosz")+`"`)
	g.Do("deploy magus reserve", "deploy broodlord reserve")
	g.Shows("Arrive by Cult Ambush")
	g.Refused("arrive broodlord ambush", "not a Genestealer Cults unit")
	g.Do("arrive magus ambush")
	g.Told("Cult Ambush is not held")
}

func TestReservesLostAfterTheThirdRoundWithAWarning(t *testing.T) {
	g := withUnits(t, []string{"pod/1/Transport", "squad/1", "late/1", "one/9", "two/9", "three/9"})
	g.Do("deploy squad in-pod", "deploy pod reserve", "deploy late reserve")
	endTurns(g, 3)
	if alerts := g.View().Board.Alerts; len(alerts) > 0 {
		t.Errorf("round 2 warns of %v", alerts)
	}
	g.Do("end-turn", "arrive late")
	g.Shows("when this round ends: pod and squad. End the turn?")
	g.Do("end-turn")
	if !g.State().Unit("pod").Alive() {
		t.Error("the pod was lost before the round ended")
	}
	g.Do("end-turn")
	g.Told("squad did not arrive")
	if s := g.State(); s.Unit("pod").Alive() || s.Unit("squad").Alive() || !s.Unit("late").Present() {
		t.Errorf("after round 3: %+v", s.Units)
	}
	g.Refused("arrive pod", reservesLost)
}

func TestReservesLostSparesPassengersWhoseTransportCame(t *testing.T) {
	g := withUnits(t, []string{"pod/1/Transport", "squad/1", "one/9", "two/9"})
	g.Do("deploy squad in-pod", "deploy pod reserve")
	g.Refused("disembark squad", "not in a Transport on the table")
	g.Do("arrive pod")
	endTurns(g, 6)
	g.Do("disembark squad")
}

func TestTargetingCharacters(t *testing.T) {
	g := withPsykers(t, "captain side=enemy wounds=9 keywords=Character", "ensign side=enemy keywords=Character",
		"tyrant side=enemy wounds=10 keywords=Character")
	g.Do("target captain", "no")
	g.Told("No. captain must be visible")
	g.Do("target captain", "yes")
	if question := g.Prompt().Label; !strings.Contains(question, "seen or not") ||
		!strings.Contains(question, "(ensign)") {
		t.Errorf("the question is %q", question)
	}
	g.Do("yes")
	g.Told("No. captain is not the closest")
	g.Do("target captain", "yes", "no")
	g.Told("Yes. captain is visible")
	g.Do("correct tyrant lost=8", "target tyrant")
	g.Told("Yes, like any other unit")
}

func TestTargetingCharactersTakesThreeQuestionsWithNoList(t *testing.T) {
	g := withPsykers(t)
	g.Do("target", "yes", "yes", "no")
	g.Told("Yes.")
	g.Do("target", "no")
	g.Told("Yes, like any other unit")
}

func TestStratagemsSpendTheCommandPointsOfTheList(t *testing.T) {
	g := ruletest.Play[State](t, Book, "sorcerers reborn")
	g.Do("spend 7 Bombardment", "spend 2 side=enemy")
	if s := g.State(); s.Armies[0].CommandPoints != 3+5-7 || s.Armies[1].CommandPoints != 3-2 {
		t.Errorf("left: %d and %d", s.Armies[0].CommandPoints, s.Armies[1].CommandPoints)
	}
	g.Refused("spend 2", stratagems)
}

func TestTideOfTraitorsIsOnceABattle(t *testing.T) {
	g := withUnits(t, []string{"Chaos Cultists/3"})
	g.Do("correct chaos-cultists models=10 wounds=1 lost=8", "tide-of-traitors", "chaos-cultists")
	if s := g.State(); s.Unit("chaos-cultists").WoundsLeft() != 10 || s.Armies[0].CommandPoints != 8-2 {
		t.Errorf("after the tide: %+v", s.Armies[0])
	}
	endTurns(g, 2)
	g.Refused("tide-of-traitors", tideOfTraitors)
	g.Refused(`spend 2 "tide of traitors"`, tideOfTraitors)
	g.Do("tide-of-traitors enemy")
}

func TestSoulburstIsOnceATurnForAnArmyOfTheReborn(t *testing.T) {
	g := ruletest.Play[State](t, Book, "reborn")
	g.Shows("gives it Ynnari and Strength from Death")
	g.Shows("does not have Ancient Doom or Battle Focus")
	g.Refused("soulburst crescent-tank", soulburstActions)
	g.Do("soulburst citizen-levy")
	g.Refused("soulburst citizen-levy", "Already made one")
	g.Do("cast yvraine phoenix", "4 4")
	if got := fmt.Sprint(g.Prompt().Options); strings.Contains(got, "citizen-levy") ||
		!strings.Contains(got, "wind-riders") {
		t.Errorf("the targets are %s", got)
	}
	g.Do("wind-riders")
	g.Refused("soulburst wind-riders", "Already made one")
	g.Do("end-turn", "soulburst wind-riders")
}

func TestInflictingDamageRollsForEachPointAndWastesTheRest(t *testing.T) {
	g := withPsykers(t, "squad wounds=2")
	g.Do("correct squad models=2 ignore=6", "damage squad 1,3", "2", "6 1 3")
	g.Told("1 of the damage is wasted")
	g.Told("loses 2 wounds, and has 2 left")
	g.Do("correct squad lost=1", "damage squad D3 mortal", "3", "1 1 6")
	g.Told("loses 2 wounds, and has 1 left")
	g.Refused("damage squad lots", "not an amount of damage")
	g.Seat = game.SeatB
	g.Refused("damage squad D3", "other player")
}

func TestIgnoringWoundsRollsOneAbilityAgainstDamage(t *testing.T) {
	g := ruletest.Play[State](t, Book, "wardens")
	g.Do("damage warden-captain-hale 1 mortal aura=6")
	g.Told("only one ability")
	if prompt := g.Prompt(); prompt.Dice.Count != 1 || !strings.Contains(prompt.Label, "Knucklebone") {
		t.Errorf("it rolls %+v, want one die for the 5+", prompt)
	}
	g.Do("4", "damage warden-captain-hale times=3 aura=4", "4 3 3")
	g.Told("loses 2 wounds, and has 3 left")
}

func TestCorrectingTheTurnKeepsCommandPointsUnlessTheyAreGiven(t *testing.T) {
	g := ruletest.Play[State](t, Book, "")
	for _, step := range []struct {
		line string
		want [2]int
	}{
		{"correct-turn side=enemy first=enemy", [2]int{3, 3}},
		{"correct-turn cp-a=7 cp-b=5", [2]int{7, 5}},
		{"correct-turn cp-army=9", [2]int{9, 5}},
		{"correct-turn cp-enemy=0", [2]int{9, 0}},
	} {
		g.Do(step.line)
		armies := g.State().Armies
		if got := [2]int{armies[0].CommandPoints, armies[1].CommandPoints}; got != step.want {
			t.Errorf("%s leaves %v Command Points, want %v", step.line, got, step.want)
		}
	}
}
