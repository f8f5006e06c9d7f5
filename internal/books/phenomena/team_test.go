package phenomena

import (
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

// team starts a game from the sample with Rotes, in which the test names the cards.
func team(t *testing.T, setup string) testGame {
	t.Helper()
	return ruletest.Play[Character](t, Book, "paper deck=team "+setup)
}

func TestDisciplinesGiveTheirRotes(t *testing.T) {
	for setup, want := range map[string]string{
		"":                               "sense-the-veil",
		"discipline=Biomancer":           "sense-the-veil close-the-wound iron-sinews",
		"discipline=pyromancy astropath": "sense-the-veil candle-finger far-whisper",
	} {
		var offered []string
		for button := range team(t, setup).View().Board.AllButtons() {
			if button.Action == roteAction.Name {
				offered = append(offered, button.Args[roteField.Name])
			}
		}
		equal(t, setup, strings.Join(offered, " "), want)
	}
	g := team(t, "discipline=Telepathy")
	g.Refused("rote candle-finger", "Rote of Pyromancy")
	g.Shows("lists Rotes for Biomancy, Divination and Pyromancy, and your Discipline is Telepathy")
	team(t, "psyker=no").Refused("rote sense-the-veil", "not a psyker")
	paper(t, "").Refused("rote", "no Rotes")
}

func TestARoteDrawsAsItsPowerAndIsJudgedBeforeItsCost(t *testing.T) {
	g := team(t, "discipline=Biomancy astropath will=2")
	g.Do("rote sense-the-veil")
	equal(t, "after a Minor Rote", g.State().Owed, Owed{})
	g.Do("rote far-whisper", "rote iron-sinews")
	g.Told("tell the Game Team")
	c := g.State()
	equal(t, "owed, Will and Taint", []any{c.Owed, c.Will.Now, c.Counters[0].Now}, []any{Owed{Cards: 2}, 0, 1})
	g.Refused("rote iron-sinews", "It costs 1 Will, and you have 0")
	g.Do("rote sense-the-veil")
	equal(t, "after a Minor Rote with no Will", g.State().Owed, Owed{Cards: 3})
}

func TestBiomanticHealingDrawsFromItsOwnDeck(t *testing.T) {
	g := team(t, "discipline=Biomancy")
	g.Do("rote close-the-wound", "shared-pain", "heal")
	equal(t, "cards that can follow the only Shared Pain", len(g.Prompt().Options), 2)
	g.Do("clean-knit")
	equal(t, "owed, and Endurance", []int{g.State().Owed.Total(), g.State().Endurance.Now}, []int{0, 3})
	g.Refused("deck sample", "while a hand is drawn")
	g.Do("take shared-pain", "take")
	equal(t, "Endurance", g.State().Endurance.Now, 2)
	equal(t, "effects", effects(g), nil)

	g.Do("draw-from biomantic-healing", "shared-pain", "swap")
	equal(t, "the other Complications", len(g.Prompt().Options), 1)
	g.Do("sewn-too-tight", "take")
	equal(t, "a card that lasts", effects(g), []string{"sewn-too-tight"})
	g.Do("heal", "clean-knit", "swap")
	g.Shows("Needs another card from Biomantic Healing")
	g.Do("heal 7", "shared-pain", "sewn-too-tight", "clean-knit", "clean-knit", "clean-knit")
	g.Told("draw 2 more from it")
}

func TestOnlyBiomanticHealingSparesAMajorPowerItsDraw(t *testing.T) {
	g := ruletest.Play[Character](t, Book, "deck=testdata/bag.csv discipline=Divination")
	g.Do("rote foresee")
	equal(t, "owed, and drawn", []int{g.State().Owed.Cards, len(g.State().Shown)}, []int{1, 1})
	drawn := g.State().Shown
	for range 10 {
		g.Do("undo", "draw-from omens")
		equal(t, "the card after an undo", g.State().Shown, drawn)
	}
}

func TestTwoEffectsAreAppliedOnlyOnceKept(t *testing.T) {
	g := team(t, "will=2 endurance=1")
	g.Do("major 3", "draw", "perils", "the-undertow", "perils", "the-undertow", "phenomenon", "ash-on-the-tongue")
	g.Shows("Lose 1 Will, lose 1 Endurance.")
	equal(t, "Will in the hand", g.State().Will.Now, 2)
	g.Do("keep")
	g.Told("lose 1 Endurance, as far as it goes")
	c := g.State()
	equal(t, "Will, Endurance, Taint and times out of Will",
		[]int{c.Will.Now, c.Endurance.Now, c.Counters[0].Now, c.RanOut}, []int{0, 0, 0, 1})
}

func TestCountersStayWithinTheirLimitsAndOutlastADeck(t *testing.T) {
	g := team(t, "")
	g.Do("count taint 10")
	g.Refused("count taint", "cannot go to 11")
	g.Refused("remove-counter taint", "Game Team's")
	g.Refused("add-counter TAINT", "already keep")
	g.Refused("add-counter Faith 4 3", "cannot start at 4")
	g.Do("add-counter Faith 2", "count faith -2", "deck sample", "deck team")
	g.Refused("count faith -1", "cannot go to -1")
	equal(t, "counters", g.State().Counters, []Counter{{"taint", "Taint", 10, 10}, {"faith", "Faith", 0, 0}})
	equal(t, "on the summary", g.Card("summary").Stats[3].Value, "10/10")
	g.Do("remove-counter faith")
	equal(t, "counters left", len(g.State().Counters), 1)
}

// Two draws miss 3 failures among 12 in 9*8 ways of 12*11.
func TestDeckMayOptOutOfTheMix(t *testing.T) {
	ruletest.Ask(t, Book, "scene majors=2 deck=testdata/bag.csv").Mean(t, "perils", "5/11")
	g := paper(t, "")
	g.Do("deck testdata/bag.csv", "major", "draw")
	equal(t, "kinds", len(g.Prompt().Options), 2)
	g.Do("perils", "failure", "keep")
}

func TestACorrectionCannotPassTheFullPool(t *testing.T) {
	g := paper(t, "will=6")
	g.Refused("correct will=9", "Will cannot be 9 when it is full at 6")
	g.Refused("correct full-endurance=2", "Endurance cannot be 3 when it is full at 2")
	g.Do("correct will=9 full-will=9")
	equal(t, "Will", g.State().Will, Pool{9, 9})
}

func TestWitchbaneInterruptsAPaperDraw(t *testing.T) {
	g := paper(t, "")
	g.Do("major 2", "draw", "perils", "burn", "roll")
	asked := g.Prompt()
	g.Do("null")
	equal(t, "the question", g.Prompt(), asked)
	equal(t, "Bloodied", g.State().Bloodied, true)
	equal(t, "cards held back", len(g.Snapshot.Held), 0)
	g.Do(asked.Options[0].ID)
	equal(t, "the hand", hand(g), []string{"burn", asked.Options[0].ID})

	log, err := g.Log()
	var titles []string
	for _, step := range game.History(log) {
		titles = append(titles, step.Title)
	}
	equal(t, "the log", titles, []string{"Used 2 Major powers", "Hit by a Null call", "Scene 1 ends"})
	server, _ := game.Resume(game.FromStart(g.Setup), game.InMemory(nil), Book.Game, ruletest.World(2))
	equal(t, "errors", []error{err, server.Adopt(t.Context(), log, true)}, []error{nil, nil})
	equal(t, "entries that a server flags", server.Snapshot.Flagged, 0)
}

func TestAnyPressingOfButtonsKeepsEveryNumberInItsBounds(t *testing.T) {
	for _, setup := range []string{"deck=team discipline=Biomancy astropath", "deck=testdata/bag.csv will=1 paper"} {
		ruletest.Monkey(t, Book, setup, func(t testing.TB, c *Character) {
			pools := []Pool{c.Will, c.Endurance}
			for _, counter := range c.Counters {
				pools = append(pools, Pool{counter.Now, counter.limit()})
			}
			for _, pool := range pools {
				if pool.Now < 0 || pool.Now > pool.Full {
					t.Errorf("impossible: %+v", c)
				}
			}
		})
	}
}
