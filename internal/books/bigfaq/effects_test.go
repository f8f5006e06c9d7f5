package bigfaq

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/files/textfile"

	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

// withRules is a game of hand-made psykers in which a unit has a rule.
func withRules(t *testing.T, unit string, rule effect.Rule, psykers ...string) *State {
	s := withPsykers(t, psykers...).State()
	s.Enter(s.Unit(unit), ledger.Rule{Rule: rule})
	return s
}

func wantStat(t *testing.T, card board.Card, label, want string) {
	t.Helper()
	i := slices.IndexFunc(card.Stats, func(stat board.Stat) bool { return stat.Label == label })
	if i < 0 && want != "" || i >= 0 && card.Stats[i].Value != want {
		t.Errorf("%s of %s should be %q: %+v", label, card.Title, want, card.Stats)
	}
}

func wantLeft(t *testing.T, g *ruletest.Game[State], unit string, want int) {
	t.Helper()
	if got := g.State().Unit(unit).WoundsLeft(); got != want {
		t.Errorf("%s has %d wounds, want %d", unit, got, want)
	}
}

func withPower(t *testing.T, power string) *ruletest.Game[State] {
	g := withPsykers(t, "seer casts=3", "friend wounds=9", "foe side=enemy denies=0 wounds=9")
	g.Do(`add-power seer "` + power + `"`)
	return g
}

func TestPowerEffectsLastUntilTheCastersNextPsychicPhase(t *testing.T) {
	g := withPower(t, "Prescience")
	g.Do("cast seer prescience target=friend", "3 4")
	g.Do("end-turn")
	wantStat(t, g.Card("friend"), "To hit", "+1")
	g.Do("end-turn")
	g.Told("Prescience ends on friend")
	wantStat(t, g.Card("friend"), "To hit", "")
}

func TestPowerEffectsLeaveTheTargetOnOfferOrAskForIt(t *testing.T) {
	g := withPower(t, "Doom")
	g.Do("cast seer doom", "3 4", "foe")
	wantStat(t, g.Card("foe"), "To wound it", "re-roll")
	g.Do("undo")
	g.Refused("cast seer doom target=friend", "cannot be")
	g.Do("cast seer doom target=ask", "3 4")
	if g.Prompt().Key != "target" {
		t.Errorf("the prompt is %+v", g.Prompt())
	}
	g.Do("none")
}

func TestPowerEffectsRollTheirWounds(t *testing.T) {
	for _, c := range []struct {
		power string
		moves []string
		left  int
	}{
		{"Infernal Gaze", []string{"3 4", "4 1 6"}, 7},
		{"Gaze of Ynnead", []string{"4 4", "1"}, 8},
		{"Gaze of Ynnead", []string{"4 4", "6", "5"}, 4},
		// Toughness 4 is asked for. A 5 beats it, for D3+3.
		{"Gift of Chaos", []string{"3 4", "4", "5", "2"}, 4},
		{"Gift of Chaos", []string{"3 4", "4", "4"}, 9},
		// Leadership 7 for the target and 9 for the caster: 9 + 3 against 7 + 1.
		{"Purge Soul", []string{"3 4", "7", "9", "3", "1"}, 5},
		// A test of 11 adds 2: 8 + 2 against Leadership 7.
		{"Trephination", []string{"5 6", "7", "4 4"}, 6},
		{"Psychic Maelstrom", []string{"3 4", "2", "3", "3"}, 7},
		// A tie goes to the caster.
		{"Mirror of Minds", []string{"3 4", "4", "4", "2", "3"}, 8},
		{"Executioner", []string{"3 4", "3"}, 6},
	} {
		g := withPower(t, c.power)
		g.Do(append([]string{`cast seer "` + c.power + `" target=foe`}, c.moves...)...)
		wantLeft(t, g, "foe", c.left)
	}
}

func TestPowerEffectsHealNoMoreThanWasLost(t *testing.T) {
	g := withPower(t, "Temporal Manipulation")
	g.Do("damage friend 2", "cast seer temporal target=friend", "3 4", "3")
	wantLeft(t, g, "friend", 9)
}

func TestPowerEffectsOfAnUnknownPowerAreAReminderWithAnEnd(t *testing.T) {
	g := withPsykers(t, "seer", "friend")
	g.Do("add-power seer Glimmer 5", "cast seer glimmer target=friend", "3 4")
	g.Told("friend has Glimmer, until this turn ends")
}

func TestNullZoneHalvesATestOnceThePlayersSayThatItIsInRange(t *testing.T) {
	g := withPsykers(t, "seer denies=0", "foe side=enemy denies=0")
	g.Do(`add-power seer "Null Zone"`, "cast seer null", "4 4", "end-turn")
	wantNeed(t, g, "foe", "smite", "5+")
	g.Do("cast foe smite", "null-zone", "4 4")
	g.Told("8, halved to 4, falls short of warp charge 5")
}

func TestOwnRerollsGiveTheChancesWorkedOutByHand(t *testing.T) {
	for which, want := range map[effect.Which]string{
		// 7+ is 7/12. A second try makes it 1 - (5/12)².
		effect.Failed: "119/144", effect.Whole: "119/144",
		// Each die is a 1 once in 36, and any other face 7 times in 36: 19 pairs without a 1 pass, and two with.
		effect.Ones: "35/48",
		// Of the 15 failures, those with a 5 high (2) keep it for 5/6, those with a 4 (4) for 4/6, and 9 throw both.
		effect.AnyDice: "367/432",
	} {
		rule := effect.Rule{Name: "Gift", Effects: []effect.Effect{{Do: effect.Reroll, To: effect.Cast, Which: which}}}
		s := withRules(t, "seer", rule, "seer")
		ruletest.Conforms(t, s.attemptBy(s.Unit("seer"), Power{Charge: 7}).alone(), struct{}{}, odds.Aim{}).
			Mean(t, "manifest", want)
	}
}

func TestAStratagemAddsToOneTestOnce(t *testing.T) {
	g := withPower(t, "Doom")
	g.Do(`spend 1 "Cabalistic Focus" psyker=seer`)
	wantNeed(t, g, "seer", "doom", "5+")
	g.Refused(`spend 1 "Cabalistic Focus" psyker=friend`, "has been used")
	g.Do("cast seer doom", "1 2")
	wantNeed(t, g, "seer", "smite", "5+")
}

func TestATaughtRuleIsAppliedAndPassedOn(t *testing.T) {
	g := withPsykers(t, "seer", "foe side=enemy denies=0")
	g.Do("add-power seer Glimmer 5", "teach seer glimmer deal 2D3 enemy", "cast seer glimmer target=foe", "3 4", "1 2")
	wantLeft(t, g, "foe", 1)
	data, err := g.State().Lore(almanac.Powers()).Taught.Write()
	if err != nil {
		t.Fatal(err)
	}
	next := newState(nil)
	if err := next.Learn(&textfile.File{Name: "rules.yaml", Data: data}, almanac.Edition); err != nil {
		t.Fatal(err)
	}
	if got := next.does(Power{Name: "Glimmer"}); got.Target != effect.Enemy ||
		effect.Summary(got.Effects) != "2D3 mortal wounds." {
		t.Errorf("from\n%s\nit learnt %+v", data, got)
	}
}

// One cast is left, and one Deny. Warptime works on 6+, unless the Deny beats it.
func TestThePlanPutsAPowerThatMustBeHadBeforeSmite(t *testing.T) {
	g := withPsykers(t, "seer wounds=9", "foe side=enemy")
	g.Do("correct-turn cp-a=0 cp-b=0", "add-power seer Warptime", "want warptime")
	ways, want := func(total int) float64 { return float64(6-max(total-7, 7-total)) / 36 }, 0.0
	for total := 6; total <= 12; total++ {
		for deny := 2; deny <= total; deny++ {
			want += ways(total) * ways(deny)
		}
	}
	pick := g.Advice(odds.Aim{})[0].Pick()
	if pick.ID != "seer-warptime" || math.Abs(pick.Means[2].Mean-want) > 1e-12 {
		t.Errorf("got %+v, want Warptime at %v", pick, want)
	}
}

func TestTheEnemyKeepsItsDenyForAPowerThatMustBeHad(t *testing.T) {
	g := withPsykers(t, "seer casts=2 wounds=9", "foe side=enemy")
	g.Do("correct-turn cp-a=0 cp-b=0", "add-power seer Warptime", "want warptime", "cast seer smite", "2 3")
	if pick := g.Advice(odds.Aim{})[0].Pick(); pick.ID != "allow" {
		t.Errorf("the enemy is advised to %+v", pick)
	}
	g.Do("undo")
}

func TestAFactGetsNoAdviceAndAnUnlistedDenierIsOrdinary(t *testing.T) {
	g := withPsykers(t, "seer")
	g.Do("correct-turn cp-a=0 cp-b=0", "add-power seer Doom", "cast seer doom", "3 4")
	// 2D6 is 7 or less 21 times in 36.
	if got := g.Advice(odds.Aim{})[0].Options[1].Means[0].Mean; math.Abs(got-21.0/36) > 1e-12 {
		t.Errorf("against a Deny it manifests %v of the time", got)
	}
	if g.Do("deny"); g.Prompt().Weighable {
		t.Error("the denier's bonus is advised on")
	}
	g.Do("undo")
}

func TestAnEffectOfAnotherEditionIsRefusedByItsLine(t *testing.T) {
	const file = "edition: 8\npowers:\n  - name: Glimmer\n    effects: [{do: backfire}]\n"
	err := newState(nil).Learn(&textfile.File{Name: "rules.yaml", Data: []byte(file)}, almanac.Edition)
	if err == nil || !strings.Contains(err.Error(), `rules.yaml, line 4: Edition 8 has no "backfire"`) {
		t.Errorf("got %v", err)
	}
}
