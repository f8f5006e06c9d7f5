package bigfaq

import (
	"slices"
	"testing"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func samples(t *testing.T) *ruletest.Game[State] {
	return ruletest.Play[State](t, Book, "army=sorcerers enemy=wardens")
}

func TestEndingTheTurnIsBrightestOnlyWithNothingLeftToDo(t *testing.T) {
	g := withPsykers(t, "seer")
	isBright := func() bool { return g.View().Board.Buttons[0].Style == board.Primary }
	if isBright() {
		t.Error("it is brightest with a cast left")
	}
	if g.Do("cast seer smite", "1 2"); !isBright() {
		t.Error("it is not brightest with no cast left")
	}
}

func TestTheGuestHasItsOwnPointsAndNoWayToEndMyTurn(t *testing.T) {
	g := samples(t)
	g.Do("correct-turn cp-army=7 cp-enemy=2")
	g.Seat = game.SeatB
	view := g.View()
	if got := view.Board.Status.Own[view.Side.Index()][0].Value; got != "2" {
		t.Errorf("the guest has %s Command Points", got)
	}
	for button := range view.Board.AllButtons() {
		if button.Action == "end-turn" || button.Action == "phase" || button.Action == "cast" {
			t.Errorf("the guest has %q", button.Label)
		}
	}
}

func TestACorrectionToTheOtherSideNeedsItsYes(t *testing.T) {
	g := samples(t)
	g.Seat = game.SeatB
	g.Do("correct-turn cp-enemy=4")
	for answer, active := range []table.Side{table.A, table.B} {
		g.Seat = game.SeatB
		g.Do("correct-turn side=enemy")
		g.Refused("yes", "other player")
		g.Seat = game.SeatA
		if g.Do([]string{"no", "yes"}[answer]); g.State().Active != active {
			t.Errorf("after answer %d it is the turn of %v", answer, g.State().Active)
		}
	}
	g.Told("Both players agree")
}

func TestTheCasterWaitsWhileTheDenierMayReroll(t *testing.T) {
	g := withPsykers(t, "seer", "foe side=enemy")
	g.Do("cast seer smite", "3 4", "deny", "1 2")
	g.Seat = game.SeatA
	if view := g.View(); view.Held == "" || view.Waiting.Yours {
		t.Errorf("the caster is not held: %+v", view.Waiting)
	}
	g.Refused("foe", "deciding on this: Command Re-roll")
	if g.Seat = game.SeatB; !g.View().Holding {
		t.Error("the denier is not told that it holds play up")
	}
	g.Do("keep")
	g.Seat = game.SeatA
	g.Do("foe", "1")
	g.Told("foe loses 1 wound")
}

func TestOverkillIsToldAsWhatWasLeft(t *testing.T) {
	g := withPsykers(t, "seer", "foe side=enemy wounds=5 denies=0")
	g.Do("cast seer smite", "5 6", "foe", "6")
	g.Told("loses 5 wounds")
	g.Do("correct foe lost=0")
	wantLeft(t, g, "foe", 5)
}

func TestAlikeDeniesAreOneOption(t *testing.T) {
	g := withPsykers(t, "seer", "one side=enemy", "two side=enemy", "three side=enemy")
	g.Do("cast seer smite", "3 4")
	shown := slices.DeleteFunc(g.Prompt().Options, func(o table.Option) bool { return o.Spare })
	if len(shown) != 2 {
		t.Errorf("the options in sight are %v", shown)
	}
	g.Do("undo")
}

func TestTheLastTargetComesFirst(t *testing.T) {
	g := withPsykers(t, "seer", "adept", "one side=enemy denies=0", "two side=enemy denies=0")
	g.Do("cast seer smite", "3 4", "two", "1", "cast adept smite", "3 4")
	if got := g.Offered(); got != "two one unlisted" {
		t.Errorf("the targets are %s", got)
	}
	g.Do("undo")
}

func TestRealArmiesOnTheBoard(t *testing.T) {
	g := versus(t, "29", "27")
	if names := g.View().Board.Sides; names[0] == names[1] {
		t.Errorf("both armies are %s", names[0])
	}
	g.Do("phase shooting")
	tabs := g.View().Board.Tabs
	if !slices.ContainsFunc(tabs[0].Groups[1].Cards, func(card board.Card) bool { return card.Title == "Sorcerer" }) {
		t.Error("the Sorcerer, whose file lacks the Character keyword, is not asked about")
	}
	units := tabs[slices.IndexFunc(tabs, func(tab board.Tab) bool { return tab.ID == "units" })]
	for _, card := range slices.Concat(units.Groups[0].Cards, units.Groups[1].Cards) {
		if !card.Row || card.Tables == nil {
			t.Errorf("%s is not a row that opens into profiles", card.Title)
		}
	}
}

func TestNextSmiteIsWhatThePsykersWhoAreLeftNeed(t *testing.T) {
	g := withPsykers(t, "one brotherhood=yes", "two brotherhood=yes", "three brotherhood=yes")
	g.Do("cast one smite", "1 2", "cast two smite", "1 2")
	if got := g.View().Board.Stats[0]; got.Value != "5" || got.Note != "2 tried" {
		t.Errorf("the board has %+v", got)
	}
}

func TestPassengersArePromptedOutOfAWreck(t *testing.T) {
	g := samples(t)
	g.Do("deploy magister-oreth in-brass-carrier", "wound brass-carrier 99")
	g.Shows("Brass Carrier is destroyed, so Magister Oreth must get out")
	if g.Do("disembark magister-oreth"); g.View().Board.Alerts != nil {
		t.Errorf("the board still says %+v", g.View().Board.Alerts)
	}
}

func TestASquadsSlainPsykerIsAliveOnceItsWoundsAreCorrected(t *testing.T) {
	g := samples(t)
	g.Do("cast ashen-guard smite", "1 1", "3", "done")
	g.Shows("Psyker slain")
	g.Do("correct ashen-guard lost=0", "end-turn", "end-turn", "cast ashen-guard smite", "1 2")
	g.Told("falls short")
}
