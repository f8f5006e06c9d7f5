package bigfaq

import (
	"fmt"
	"testing"

	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/testkit/corpus"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

// withPsykers starts a game with no lists, and adds psykers by hand.
func withPsykers(t *testing.T, psykers ...string) *ruletest.Game[State] {
	g := ruletest.Play[State](t, Book, "")
	for _, psyker := range psykers {
		g.Do("add-psyker " + psyker)
	}
	return g
}

func wantNeed(t *testing.T, g *ruletest.Game[State], unit, power, want string) {
	t.Helper()
	for _, button := range g.Card(unit).Buttons {
		if button.Args["power"] == power && button.Detail == want {
			return
		}
	}
	t.Errorf("%s does not need %s for %s: %+v", unit, want, power, g.Card(unit).Buttons)
}

func TestPsychicFocusRaisesSmiteToElevenAtMost(t *testing.T) {
	g := withPsykers(t)
	for i, want := range []string{"5+", "6+", "7+", "8+", "9+", "10+", "11+", "11+"} {
		name := fmt.Sprintf("ork-%d", i)
		g.Do("add-psyker " + name)
		wantNeed(t, g, name, "smite", want)
		g.Do("cast "+name+" smite", "1 2")
	}
	g.Do("end-turn", "end-turn")
	wantNeed(t, g, "ork-7", "smite", "5+")
}

func TestPsychicFocusExampleStillDealsD6AboveTen(t *testing.T) {
	for dice, faces := range map[string]int{"4 6": 3, "5 6": 6} {
		g := withPsykers(t, "first", "second", "weirdboy")
		g.Do("cast first smite", "1 2", "cast second smite", "3 4", "2", "cast weirdboy smite")
		g.Told("warp charge is 7")
		g.Do(dice)
		if got := g.Prompt().Dice.Faces; got != faces {
			t.Errorf("a test of %s deals a D%d, want a D%d", dice, got, faces)
		}
		g.Do("3")
		g.Told("takes 3 mortal wounds")
	}
}

func TestPsychicFocusSparesBrotherhoodsButCountsTheirTries(t *testing.T) {
	for ruling, want := range map[string]string{"yes": "7+", "no": "5+"} {
		g := ruletest.Play[State](t, Book, "", "brotherhood-smites-count="+ruling)
		g.Do("add-psyker one brotherhood", "add-psyker two brotherhood", "add-psyker daemon", "cast one smite", "1 2")
		wantNeed(t, g, "two", "smite", "5+")
		g.Do("cast two smite", "1 2")
		wantNeed(t, g, "daemon", "smite", want)
		g.Do("cast daemon smite", "1 2")
		g.Told("ruling brotherhood-smites-count")
	}
}

func TestPsychicFocusAllowsOtherPowersOnceATurnEvenIfTheyFail(t *testing.T) {
	g := withPsykers(t, "one casts=2", "two")
	g.Do("add-power one Doom 7", "add-power two doom", "cast one doom", "1 2")
	g.Refused("cast two doom", psychicFocus)
	g.Do("end-turn", "end-turn", "cast two doom", "3 4")
	g.Told("Doom is manifested")
}

func TestPsychicTestsAreLimitedAndModified(t *testing.T) {
	g := withPsykers(t, "seer casts=2 cast-bonus=1", "foe side=enemy denies=0")
	g.Do("add-power seer Doom 7", "add-power seer Guide 7", "cast seer doom modifier=-2", "3 4")
	g.Told("7 - 1 = 6 falls short")
	g.Refused("cast foe smite", "Not this army's turn")
	g.Do("cast seer smite", "1 2")
	g.Refused("cast seer smite", "Already tried")
	g.Refused("cast seer guide", "No casts left")
}

func TestDenyTheWitchMustBeatTheTotalAndIsUsedUp(t *testing.T) {
	g := withPsykers(t, "one", "two", "three", "foe side=enemy denies=2 deny-bonus=1 wounds=9")
	g.Do("cast one smite", "4 4", "deny", "3 4", "foe", "2")
	g.Told("7 + 1 = 8 does not beat 8")
	g.Do("cast two smite", "4 4", "deny", "6 6")
	g.Told("denied")
	g.Do("cast three smite", "4 4", "foe", "1")
	if lost := g.State().Unit("foe").WoundsLost(); lost != 3 {
		t.Errorf("the foe lost %d wounds, want 3, and none to Perils", lost)
	}
}

func TestDenyTheWitchNeedsNoEnemyList(t *testing.T) {
	g := withPsykers(t, "seer")
	g.Do("cast seer smite", "3 4", "deny", "1", "3 4")
	g.Told("7 + 1 = 8 beats 7")
	g.Do("end-turn", "deny seer 6", "3 4")
	g.Told("denied")
	g.Refused("deny seer 6", denyTheWitch)
}

func TestDenyTheWitchIsPutToItsOwner(t *testing.T) {
	g := withPsykers(t, "seer", "foe side=enemy")
	g.Seat = game.SeatB
	g.Refused("cast seer smite", "other player")
	g.Seat = game.SeatA
	g.Do("cast seer smite", "3 4")
	g.Refused("allow", "other player")
	g.Do("keep")
	g.Seat = game.SeatB
	g.Do("deny", "6 5")
	g.Refused("undo", "not yours")
}

func TestPerilsHurtsButASurvivorStillCasts(t *testing.T) {
	g := withPsykers(t, "seer")
	g.Do("cast seer smite", "6 6", "3", "5")
	g.Told("seer loses 3 wounds, and has 1 left")
	g.Told("takes 5 mortal wounds")
}

func TestPerilsThatSlaysEndsThePowerAndBlastsBothSides(t *testing.T) {
	g := withPsykers(t, "seer wounds=2", "friend", "foe side=enemy wounds=1")
	g.Do("cast seer smite", "6 6", "2", "friend", "3", "foe", "1", "done")
	g.Told("the power fails")
	if s := g.State(); s.Unit("friend").WoundsLeft() != 1 || s.Unit("foe").Alive() || len(s.Used.Denies) > 0 {
		t.Errorf("after the blast: %+v, %+v, %+v", s.Unit("friend"), s.Unit("foe"), s.Turn)
	}
}

func TestPerilsSlaysASquadOnlyWithItsLastModelUnlessALeaderCasts(t *testing.T) {
	g := withPsykers(t, "knights wounds=1", "rubrics wounds=1")
	g.Do("correct knights models=5", "correct rubrics models=5 leader", "cast knights smite", "1 1", "3")
	g.Told("has 2 left")
	g.Do("cast rubrics smite", "1 1", "1", "done", "end-turn", "end-turn")
	g.Refused("cast rubrics smite", "Slain")
}

func TestCommandReRollCostsAPointOnceAPhaseAndCanRemovePerils(t *testing.T) {
	g := withPsykers(t, "one", "two")
	g.Do("cast one smite", "1 1", "reroll", "4", "2")
	g.Told("5 reaches warp charge 5")
	if s := g.State(); s.Armies[0].CommandPoints != 2 || s.Unit("one").WoundsLost() != 0 {
		t.Errorf("after the re-roll: %+v, %+v", s.Armies[0], s.Unit("one"))
	}
	g.Do("cast two smite", "1 2")
	g.Refused("reroll", "no action")
}

func TestCommandReRollReopensAFailedTestAndCanCausePerils(t *testing.T) {
	g := withPsykers(t, "seer")
	g.Do("cast seer smite", "1 3")
	g.Told("failed")
	g.Do("reroll-high", "1", "2")
	g.Told("Perils of the Warp")
	if s := g.State(); len(s.Used.Tries) != 1 || s.Unit("seer").WoundsLost() != 2 {
		t.Errorf("after the re-roll: %+v, %+v", s.Turn, s.Unit("seer"))
	}
}

func TestMortalWoundsPassFromModelToModel(t *testing.T) {
	g := withPsykers(t, "seer", "squad side=enemy denies=0 wounds=2")
	g.Do("correct squad models=3", "cast seer smite", "5 6", "squad", "5")
	g.Told("has 1 left")
}

func TestIgnoringWoundsUsesOnlyTheBestAbility(t *testing.T) {
	u := Unit{Ignore: []Ignore{{Name: "six", Roll: 6}, {Name: "five", Roll: 5}, {Name: "two", Roll: 2, Only: "perils"}}}
	if best, among := bestIgnore(u.Ignore, "mortal"); best.Name != "five" || among != 2 {
		t.Errorf("the best is %+v among %d", best, among)
	}
	g := withPsykers(t, "seer", "foe side=enemy denies=0")
	g.Do("correct foe ignore=5", "cast seer smite", "3 4", "foe", "3", "4 5 1")
	g.Told("foe loses 2 wounds")
}

func TestWordOfThePhoenixNeedsEightAndAFreshYnnariTarget(t *testing.T) {
	g := withPsykers(t, "Yvraine", "guard keywords=Ynnari,Infantry", "bikes keywords=Ynnari,Biker",
		"tank keywords=Ynnari,Vehicle",
		"allies keywords=Infantry", `"The Yncarne"`, "foes side=enemy denies=0 keywords=Ynnari,Infantry")
	g.Do(`add-power yvraine "Word of the Phoenix" 6`)
	wantNeed(t, g, "yvraine", phoenixID, "8+")
	g.Do("cast yvraine phoenix", "4 4")
	if got := g.Offered(); got != "guard bikes the-yncarne unlisted" {
		t.Errorf("the targets are %s", got)
	}
	g.Do("guard")
	g.Told("guard makes a Soulburst action")
}

func TestSmiteOfAThousandSonsArmy(t *testing.T) {
	g := ruletest.Play[State](t, Book, `"`+corpus.Path(t, "40k/8th/36-thousand-sons.rosz")+`"`)
	g.Shows("5 psykers, 10 casts left")
	g.Do("add-psyker Herald keywords=Daemon", "cast rubric smite", "2 3")
	g.Told("takes 1 mortal wound")
	g.Do("cast exalted smite", "1 3")
	wantNeed(t, g, "herald", "smite", "7+")
	g.Do("cast magnus smite", "1 2")
	g.Told("Smite stays at warp charge 5")
	g.Told("Primarch of the Thousand Sons gives a re-roll")
	g.Do("6", "4")
	g.Told("takes 4 mortal wounds")
}

func TestSmiteOfAGreyKnightsArmy(t *testing.T) {
	g := ruletest.Play[State](t, Book, `"`+corpus.Path(t, "40k/8th/30-grey-knights.rosz")+`"`)
	g.Do("add-psyker Herald", "cast chaplain smite", "6 5")
	g.Told("takes 1 mortal wound")
	g.Do("cast strike-squad smite", "1 3", "daemon")
	g.Told("4 + 1 = 5 reaches warp charge 5")
	g.Told("takes 3 mortal wounds")
	wantNeed(t, g, "herald", "smite", "7+")
	wantNeed(t, g, "grand-master", "smite", "4+")
}

func TestAnyButtonsInAnyOrder(t *testing.T) {
	ruletest.Monkey(t, Book, "sorcerers wardens", func(t testing.TB, s *State) {
		tried := map[string]bool{}
		for _, try := range s.Used.Tries {
			if try.Power != smiteID && tried[try.Power] {
				t.Fatalf("%s was tried twice in a turn", try.Power)
			}
			tried[try.Power] = true
		}
	})
}

func TestSomePsykersTestAndDenyOnOneDie(t *testing.T) {
	g := withPsykers(t, "horrors", "astropath", "choir side=enemy deny-bonus=-1")
	g.Do("add-power astropath Gaze 6", "correct horrors one-die=all", "correct astropath one-die=smite",
		"correct choir one-die=all")
	for _, c := range []struct {
		psyker string
		power  int
		chance float64
	}{{"horrors", 0, 2.0 / 6}, {"astropath", 0, 2.0 / 6}, {"astropath", 1, 26.0 / 36}} {
		if got := *g.Card(c.psyker).Buttons[c.power].Chance; got != c.chance {
			t.Errorf("%+v has a chance of %v", c, got)
		}
	}
	g.Do("cast horrors smite", "5", "deny", "6")
	g.Told("6 - 1 = 5 does not beat 5")
	g.Do("undo")
}
