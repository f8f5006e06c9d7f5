package bigfaq

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	examples "github.com/perils-referee/perils/examples/bigfaq"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/testkit/corpus"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

const pastedSons = `++ Battalion Detachment +3CP (Chaos - Thousand Sons) [27 PL, 500pts] ++
+ HQ +
AHRIMAN [7 PL, 131pts]: Doombolt, 2) warptime, Warlord
Hedge Witch [6 PL, 100pts]
+ Troops +
Rubric Marines [7 PL, 107pts]
. Aspiring Sorcerer: Force stave
++ Patrol Detachment (Chaos - Daemons) [7 PL, 162pts] ++
+ HQ +
Changecaster [4 PL, 62pts]: Gaze of Fate
Daemon Prince of Chaos [3 PL, 100pts]: Khorne
`

func withList(t *testing.T, list string) *ruletest.Game[State] {
	path := filepath.Join(t.TempDir(), "list")
	if err := os.WriteFile(path, []byte(list), 0o600); err != nil {
		t.Fatal(err)
	}
	return ruletest.Play[State](t, Book, "army="+path)
}

func TestAPastedListHasItsPsykersAndPowers(t *testing.T) {
	g := withList(t, pastedSons)
	wantNeed(t, g, "ahriman", "doombolt", "8+")
	wantNeed(t, g, "ahriman", "warptime", "5+")
	g.Do("cast ahriman smite", "1 2", "cast rubric-marines smite", "1 2")
	wantNeed(t, g, "changecaster", "smite", "7+")
	wantNeed(t, g, "changecaster", "gaze-of-fate", "6+")
	if s := g.State(); s.Unit("daemon-prince-of-chaos").isPsyker() || !s.Unit("ahriman").hides() {
		t.Error("Khorne has no psykers, and Ahriman is a Character with 5 Wounds")
	}
}

func TestAListedUnitBecomesAPsykerWithoutBeingCountedTwice(t *testing.T) {
	g := withList(t, pastedSons)
	g.Do(`add-psyker "hedge witch"`)
	wantNeed(t, g, "hedge-witch", "smite", "5+")
	if s := g.State(); len(s.Units) != 5 {
		t.Errorf("there are %d units, want 5", len(s.Units))
	}
}

func TestAStandingBonusNamesItsSource(t *testing.T) {
	g := ruletest.Play[State](t, Book, "army=wardens")
	g.Do("correct vigil-squad cast-bonus=2")
	if got := g.Card("vigil-squad").Stats[2]; got.Value != "+2" || got.Note != "from Brotherhood and your correction" {
		t.Errorf("got %+v", got)
	}
}

func TestFirstTurnArrivalHoldsTheSideThatGoesSecond(t *testing.T) {
	g := withList(t, pastedSons)
	g.Do("deploy changecaster reserve", "correct-turn side=enemy first=enemy", "end-turn")
	if s := g.State(); s.barToArriving(s.Unit("changecaster"), anywhere) == nil {
		t.Errorf("it may arrive anywhere in round %d", s.Round)
	}
}

func TestAnHQWhoseListOmitsCharacterIsAskedAbout(t *testing.T) {
	g := ruletest.Play[State](t, Book, "enemy="+corpus.Path(t, "40k/8th/27-chaos-space-marines+daemons.rosz"))
	g.Do("target sorcerer", "yes", "yes", "yes")
	g.Told("is not the closest enemy")
	g.Do("target obliterators")
	g.Told("like any other unit")
}

func TestRulesFindAUnitWhateverItsPlayerCallsIt(t *testing.T) {
	g := withList(t, strings.NewReplacer(
		`name="Lantern Thralls"`, `name="Chaos Cultists" customName="The Wretched"`,
		`name="Many-Eyed Prince"`, `name="The Yncarne" customName="Avatar"`,
	).Replace(string(examples.Sorcerers().Data)))
	g.Do("damage the-wretched 5 mortal", "tide-of-traitors", "the-wretched", "soulburst avatar")
	if s := g.State(); s.Unit("the-wretched").WoundsLost() != 0 ||
		!slices.Equal(s.Used.Soulbursts, []string{"avatar"}) {
		t.Errorf("%d wounds are lost, and the Soulbursts are %v",
			s.Unit("the-wretched").WoundsLost(), s.Used.Soulbursts)
	}
}

func TestAPastedListGetsTheBenefitOfOnlyTheDoubtThatItLeaves(t *testing.T) {
	pasted := func(catalogue, unit string) string {
		return "++ Patrol Detachment (" + catalogue + ") [11 PL, 200pts] ++\n+ HQ +\n" + unit +
			" [5 PL, 100pts]\n+ Troops +\nEscort [6 PL, 100pts]\n"
	}
	g := withList(t, pasted("Aeldari - Craftworlds", "Yvraine"))
	g.Do("soulburst escort")
	g.Told("It must be Infantry or Bikers")
	withList(t, pasted("Tyranids - Genestealer Cults", "Primus")).Do("deploy primus reserve", "arrive primus ambush")
	g = withList(t, pasted("Imperium - Space Marines", "Captain"))
	g.Do("deploy captain reserve")
	g.Refused("arrive captain ambush", "not a Genestealer Cults unit")
}

func TestARubricSorcererTakesPerilsHimselfInAnyLegion(t *testing.T) {
	rubrics := &army.Unit{Name: "Rubric Marines", Models: 5, Psyker: &army.Psyker{Smite: army.StandardSmite}}
	if psyker, err := newState(nil).psykerOf(rubrics); err != nil || !psyker.Leader {
		t.Errorf("got %+v, %v", psyker, err)
	}
}

func TestNobodyIsSetUpBeforeTheFirstTurnOnceAUnitHasArrivedInIt(t *testing.T) {
	g := withList(t, pastedSons)
	g.Do("deploy changecaster reserve", "deploy hedge-witch reserve", "arrive changecaster zone")
	g.Refused("arrive hedge-witch early", "first turn has begun")
}

func TestASecondListIsNotAddedToTheFirst(t *testing.T) {
	withList(t, pastedSons).Refused("load army wardens", "has a list already")
}
