package phenomena

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

type testGame = *ruletest.Game[Character]

// paper starts a game whose cards the test names, a kind and then a card.
func paper(t *testing.T, setup string, rulings ...string) testGame {
	t.Helper()
	return ruletest.Play[Character](t, Book, "paper deck=testdata/eight.yaml "+setup, rulings...)
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func hand(g testGame) (ids []string) {
	for _, held := range g.State().Hand {
		ids = append(ids, held.ID)
	}
	return ids
}

func effects(g testGame) (ids []string) {
	for _, effect := range g.State().Effects {
		ids = append(ids, effect.ID)
	}
	return ids
}

func button(t *testing.T, buttons []board.Button, action string) board.Button {
	t.Helper()
	i := slices.IndexFunc(buttons, func(b board.Button) bool { return b.Action == action })
	if i < 0 {
		t.Fatalf("no button for %s in %+v", action, buttons)
	}
	return buttons[i]
}

func TestDeckIsDrawnWithoutReplacementAndSaysWhenItRunsOut(t *testing.T) {
	g := ruletest.Play[Character](t, Book, "deck=testdata/four.csv")
	for range 2 {
		g.Do("major 5", "draw")
		equal(t, "the hand", slices.Sorted(slices.Values(hand(g))), []string{"burn", "calm", "echo", "frost"})
		g.Told("drawing stops 1 card short")
		g.Refused("redraw burn", "No card is left")
		g.Do("keep frost")
	}
}

func TestDeckIsRefilledFromTheCardsSetAside(t *testing.T) {
	g := ruletest.Play[Character](t, Book, "paper deck=testdata/four.csv")
	g.Do("major 3", "draw", "clear", "calm", "phenomenon", "echo", "perils", "burn")
	g.Do("redraw burn", "phenomenon", "frost", "redraw echo")
	equal(t, "the kinds left", len(g.Prompt().Options), 1)
	g.Do("perils", "burn")
	g.Told("shuffled back in")
	equal(t, "set aside", g.State().Aside, []string{"echo"})
}

func TestDeckTakesEachCardBackAtOnce(t *testing.T) {
	g := paper(t, "", "cards-return=at-once")
	g.Do("major 3", "draw", "perils", "burn", "perils", "burn", "perils", "burn", "redraw burn-2", "perils", "burn")
	equal(t, "the deck", g.State().scene().pile, deck.Mix(8))
	g.Do("keep burn burn-3")
	equal(t, "effects", effects(g), []string{"burn", "burn-2"})
	// Each card misses the Perils 3 times in 4. With a redraw, one card must meet them twice.
	ruletest.Ask(t, Book, "scene majors=3", "cards-return=at-once").Mean(t, "perils", "37/64")
	ruletest.Ask(t, Book, "scene majors=1 redraws=1", "cards-return=at-once").Mean(t, "perils", "1/16")
}

func TestDeckKeepsItsDiscardsUntilItIsEmpty(t *testing.T) {
	g := ruletest.Play[Character](t, Book, "deck=testdata/four.csv", "cards-return=when-empty")
	var dealt []string
	for range 4 {
		g.Do("major", "draw")
		dealt = append(dealt, hand(g)...)
		g.Do("keep")
	}
	equal(t, "four scenes", slices.Sorted(slices.Values(dealt)), []string{"burn", "calm", "echo", "frost"})
	g.Do("major", "draw")
	g.Told("shuffled back in")
	g.Do("keep", "deck testdata/eight.yaml")
	equal(t, "a new deck", g.State().scene().pile, deck.Mix(8))
}

func TestDeckChangesOnlyBetweenScenes(t *testing.T) {
	g := paper(t, "")
	g.Do("major", "draw", "perils", "rift")
	g.Refused("deck testdata/four.csv", "while a hand is drawn")
	g.Do("keep", "deck testdata/four.csv")
	equal(t, "the mix", g.State().Deck.Counts(), deck.Counts{1, 2, 1})
	equal(t, "an effect from the old deck", g.Card("rift").Text, []string{"Fetch the Game Team."})
	g.Refused("deck book.go", "book.go")
}

func TestMinorPowersDrawOnlyByChoiceOrOrder(t *testing.T) {
	g := paper(t, "")
	g.Do("minor 3")
	equal(t, "unasked", g.State().Owed, Owed{})
	g.Do("minor draw", "order", "minor 2")
	g.Told("Game Team's order")
	g.Do("order no", "minor")
	equal(t, "one by choice and two by order", g.State().Owed, Owed{Cards: 3})
}

func TestMajorPowersDrawOneEachWhenTheSceneEnds(t *testing.T) {
	g := ruletest.Play[Character](t, Book, "")
	g.Do("draw")
	g.Told("none are drawn")
	g.Refused("used", "no powers at all")
	g.Do("major", "used majors=2 minors=4")
	equal(t, "the hand in mid-scene", hand(g), nil)
	g.Do("draw", "major")
	equal(t, "cards drawn", len(hand(g)), 3)
	equal(t, "owed for the next scene", g.State().Owed, Owed{Cards: 1})
	g.Refused("draw", "Keep your effects first")
	g.Refused("major 99", "more than 99")
}

func TestRedrawCostsOneWillAndWarnsBeforeTheLast(t *testing.T) {
	g := paper(t, "will=2")
	g.Refused("redraw burn", "no cards in your hand")
	g.Do("major", "draw", "perils", "burn")
	first := button(t, g.Card("burn").Buttons, "redraw")
	equal(t, "1 of the 7 left is Perils", rounded(*first.Chance), rounded(1.0/7))
	g.Shows("28.6% clear, 57.1% Phenomenon and 14.3% Perils")
	equal(t, "a warning with 2 Will", first.Confirm, "")
	g.Do("redraw burn", "perils")
	g.Refused("burn", "does not answer")
	g.Do("rift")
	last := button(t, g.Card("rift").Buttons, "redraw")
	equal(t, "both Perils are out", *last.Chance, 0)
	equal(t, "the warning", last.Confirm, lastWill)
	g.Do("redraw rift", "phenomenon", "hum")
	g.Told("tell the Game Team")
	g.Refused("redraw hum", "no Will")
	equal(t, "the hand", hand(g), []string{"hum"})
}

func TestRedrawForComfortIsFreeAndLeavesTheOddsAlone(t *testing.T) {
	g := paper(t, "will=0")
	g.Do("minor", "draw", "perils", "burn")
	before := g.State().scene()
	g.Do("comfort burn", "rift")
	equal(t, "Will and the counts of cards", g.State().scene(), before)
	g.Do("told", "comfort rift")
	equal(t, "with no other Perils, the hand", hand(g), nil)
	g.Shows("Needs another effect")
}

func TestRedrawForComfortKeepsThatCardAway(t *testing.T) {
	g := ruletest.Play[Character](t, Book, "will=0 deck=testdata/eight.yaml")
	g.Do("major", "draw", "comfort perils")
	welcome := hand(g)
	for range 12 {
		g.Do("keep", "major", "draw")
		equal(t, "the card dealt", hand(g), welcome)
	}
	g.Do("keep", "major 2", "draw")
	equal(t, "cards dealt when both are needed", len(hand(g)), 2)
	g.Do("restore")
	equal(t, "avoided", g.State().Avoided, nil)
}

func TestTwoEffects(t *testing.T) {
	for _, c := range []struct{ name, cards, keep, kept string }{
		{"one card", "phenomenon hum", "keep", "hum"},
		{"all clear", "clear calm clear calm", "keep", ""},
		{"clear displaces nothing", "clear calm phenomenon hum clear calm phenomenon echo", "keep", "hum echo"},
		{"Perils and a pick", "phenomenon hum phenomenon echo perils burn", "keep echo", "burn echo"},
		{"two Perils", "phenomenon hum perils rift perils burn", "keep", "rift burn"},
		{"two picks at once", "phenomenon hum phenomenon echo phenomenon gloom", "keep gloom hum", "hum gloom"},
		{"two taps", "phenomenon hum phenomenon echo phenomenon gloom", "keep gloom;keep echo", "echo gloom"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g, cards := paper(t, ""), strings.Fields(c.cards)
			g.Do(slices.Repeat([]string{"major"}, len(cards)/2)...)
			g.Do(slices.Concat([]string{"draw"}, cards, strings.Split(c.keep, ";"))...)
			equal(t, "kept", strings.Join(effects(g), " "), c.kept)
			equal(t, "the hand", hand(g), nil)
		})
	}
}

func TestTwoEffectsPutPerilsFirstAndStayUntilCleared(t *testing.T) {
	g := paper(t, "")
	g.Do("major 4", "draw", "phenomenon", "hum", "phenomenon", "echo", "perils", "burn", "clear", "calm")
	g.Refused("keep", "1 effect to choose")
	g.Refused("keep hum echo", "Perils come first")
	g.Refused("keep calm", "not an effect")
	g.Do("redraw calm", "perils", "rift")
	g.Refused("keep hum", "Perils come first")
	g.Do("keep", "draw", "clear burn")
	equal(t, "effects", effects(g), []string{"rift"})
}

func TestTwoEffectsWhenAClearCardCounts(t *testing.T) {
	const counts = "clear-card-is-an-effect=yes"
	g := paper(t, "", counts)
	g.Do("major 3", "draw", "perils", "burn", "phenomenon", "hum", "clear", "calm")
	g.Shows("a Phenomenon or a clear card")
	g.Refused("keep hum calm", "Perils come first")
	g.Do("keep calm")
	equal(t, "effects", effects(g), []string{"burn"})
	g.Do("major 3", "draw", "perils", "rift", "clear", "calm", "clear", "calm", "keep")
	equal(t, "effects when only clear cards are left to pick", effects(g), []string{"burn", "rift"})
	// The whole of a deck of four is one Perils card, two Phenomena and a clear card.
	ruletest.Ask(t, Book, "scene majors=4 deck-size=4").Mean(t, "effects", "2")
	ruletest.Ask(t, Book, "scene majors=4 deck-size=4", counts).Mean(t, "effects", "1")
}

func TestTwoEffectsFromThreePerils(t *testing.T) {
	g := ruletest.Play[Character](t, Book, "will=0")
	g.Do("major 3", "draw")
	ids := hand(g)
	g.Do("keep "+ids[0], "keep "+ids[2])
	equal(t, "effects", effects(g), []string{ids[0], ids[2]})
	equal(t, "the mark", g.Card(ids[0]).Tags, []board.Tag{{Text: "Sample"}})
}

func TestBiomanticHealingNeverDraws(t *testing.T) {
	g := paper(t, "discipline=Biomancer will=1")
	g.Do("order", "heal 2")
	equal(t, "flags with Will", g.State().Flags, nil)
	g.Do("major", "spend", "told", "heal")
	equal(t, "owed", g.State().Owed, Owed{Cards: 1})
	g.Shows("Flagged: Used Biomantic Healing with no Will")
	paper(t, "discipline=Telepathy").Refused("heal", healingClause)
}

func TestOutOfWillJudgesEachPowerWhenItWasUsed(t *testing.T) {
	g := paper(t, "will=1")
	g.Do("major", "minor", "spend")
	g.Shows("Tell the Game Team")
	g.Refused("spend", "You have 0 Will")
	g.Do("minor", "major", "regain 5", "minor")
	equal(t, "owed", g.State().Owed, Owed{Cards: 2, PerilsOnly: 1})
	g.Do("draw")
	equal(t, "the first draw is from the Perils", len(g.Prompt().Options), 2)
	g.Do("rift", "clear", "calm", "phenomenon", "hum", "redraw rift", "burn")
	equal(t, "times that Will ran out", g.State().RanOut, 2)
	g.Do("keep", "major without-will=no")
	equal(t, "a power used earlier", g.State().Owed, Owed{Cards: 1})
}

func TestOutOfWillByCorrectionCountsToo(t *testing.T) {
	g := paper(t, "")
	g.Do("correct will=0", "correct endurance=1")
	equal(t, "times", g.State().RanOut, 1)
	g.Do("told")
	equal(t, "alerts", g.View().Board.Alerts, nil)
	g.Refused("told", "nothing to tell")
}

func TestWitchbane(t *testing.T) {
	g := ruletest.Play[Character](t, Book, "will=2 endurance=5")
	g.Do("major 2", "draw", "major")
	want := g.State()
	want.Endurance.Now, want.Bloodied = 0, true
	g.Do("null")
	equal(t, "a psyker in mid-draw", g.State(), want)
	g.Do("recover 9", "bloodied no", "hurt 2")
	equal(t, "afterwards", g.State().Endurance, Pool{3, 5})

	g = paper(t, "psyker=no endurance=5 will=0")
	g.Do("null")
	equal(t, "anyone else", []any{g.State().Endurance.Now, g.State().Bloodied, g.State().RanOut}, []any{4, false, 0})
	g.Refused("major", "not a psyker")
}

func TestDisciplines(t *testing.T) {
	g := paper(t, "discipline=Pyromancy")
	g.Do("major discipline=pyromancy")
	g.Refused("major discipline=Telepathy", "does not know")
	g.Refused("major discipline=Astropathy", "Astropath trait")
	g.Do("correct astropath", "major discipline=Astropathy")
	g.Shows("Pyromancy and Astropathy")
	for _, discipline := range []string{"Biomancy, Telepathy", "Biomancy and Telepathy", "astropathy"} {
		_, err := Book.NewGame(form.Input{Values: map[string]string{"discipline": discipline}}, nil, nil,
			ruletest.World(1))
		if err == nil || !strings.Contains(err.Error(), disciplinesClause) {
			t.Errorf("%s: got %v", discipline, err)
		}
	}
}

func TestAnyPressingOfButtonsKeepsTheCardsInOrder(t *testing.T) {
	for setup, rulings := range map[string][]string{
		"discipline=Biomancy": nil, "deck=testdata/four.csv will=5": nil, "deck=testdata/eight.yaml paper will=1": nil,
		"deck=testdata/eight.yaml": {"cards-return=when-empty"},
		"deck=testdata/four.csv":   {"cards-return=at-once", "clear-card-is-an-effect=yes"},
	} {
		ruletest.Monkey(t, Book, setup, func(t testing.TB, c *Character) {
			s := c.scene()
			for _, kind := range deck.Kinds {
				left := 0
				for _, stack := range c.stacks(kind) {
					left += stack.Count
				}
				equal(t, "cards left", left, s.pile[kind])
			}
			if c.Will.Now < 0 || c.Endurance.Now < 0 || len(c.Hand) == 0 && len(c.Aside) > 0 && !c.Switches.Discards {
				t.Errorf("impossible: %+v", c)
			}
		}, rulings...)
	}
}
