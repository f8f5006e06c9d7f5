package phenomena

import (
	"encoding/json"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/testkit/property"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func TestUndoingADrawOrARedrawGivesTheSameCards(t *testing.T) {
	g := ruletest.Play[Character](t, Book, "")
	g.Do("major 3", "draw")
	dealt := hand(g)
	g.Do("redraw " + dealt[0])
	redrawn := hand(g)[0]
	g.Do("undo", "redraw "+dealt[2])
	equal(t, "a redraw of another card", hand(g)[2], redrawn)
	g.Told("Drawn before an undo")
	// Neither an empty scene nor a new copy of the deck shuffles them away.
	g.Do("undo", "undo", "undo", "draw", "deck sample", "major 4", "draw")
	equal(t, "a later scene", hand(g), append(dealt, redrawn))
}

func TestUndoingManyOtherDrawsDoesNotLoseAnUndoneCard(t *testing.T) {
	g := ruletest.Play[Character](t, Book, "deck=testdata/eight.yaml")
	g.Do("major 3", "draw")
	dealt := g.State().scene().hand
	g.Do("undo", "undo")
	scene := []string{"major 2 without-will", "draw", "keep", "clear burn", "clear rift"}
	g.Do(slices.Repeat(scene, 101)...)
	g.Do(slices.Repeat([]string{"undo"}, 101*len(scene))...)
	if !slices.ContainsFunc(g.Snapshot.Held, func(a game.Held) bool { return a.Key == kindKey }) {
		t.Error("the undone kinds were forgotten")
	}
	g.Do("major 3", "draw")
	equal(t, "the kinds", g.State().scene().hand, dealt)
}

// However play and undos are mixed, the nth standing draw from the whole deck is always of the kind that it first was.
func TestNoSequenceOfUndosBuysAFreeRedraw(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		// No kind can run out of this deck in so few moves, and its few faces make comfort swaps collide.
		cards := []byte(
			"name,kind,copies\nA,clear,50\nB,clear,50\nC,phenomenon,100\nD,phenomenon,100\nE,perils,50\nF,perils,50\n")
		g, err := Book.NewGame(withDeck(cards), nil, nil, ruletest.World(rapid.Uint64().Draw(t, "seed")))
		if err != nil {
			t.Fatal(err)
		}
		var first []string
		var standing [][]string
		for range 40 {
			added, move := len(g.Added), anyMove(t, g, cards)
			if g.Play(game.Host, move) != nil {
				continue
			}
			if move.Kind == game.Undo {
				standing = standing[:len(standing)-1]
				continue
			}
			var kinds []string
			for _, entry := range g.Added[added:] {
				if entry.Answer != nil && entry.Answer.Key == kindKey {
					kinds = append(kinds, entry.Answer.Option)
				}
			}
			standing = append(standing, kinds)
			now := slices.Concat(standing...)
			first = append(first, now[min(len(now), len(first)):]...)
			if !slices.Equal(now, first[:len(now)]) {
				t.Fatalf("the draws are now %v, and were %v", now, first)
			}
		}
	})
}

func anyMove(t *rapid.T, g *game.Game, cards []byte) game.Move {
	var c Character
	if err := json.Unmarshal(g.Snapshot.State, &c); err != nil {
		t.Fatal(err)
	}
	actions := []string{"undo", "undo", "major", "major", "draw", "draw", "spend", "regain", "deck"}
	if len(c.Hand) > 0 {
		actions = []string{"undo", "undo", "redraw", "comfort", "keep", "null", "restore"}
	}
	action, input := rapid.SampledFrom(actions).Draw(t, "action"), form.Input{}
	switch action {
	case "undo":
		return game.Move{Kind: game.Undo}
	case "major":
		input.Values = map[string]string{"count": strconv.Itoa(rapid.IntRange(1, 2).Draw(t, "count"))}
	case "redraw", "comfort", "keep":
		input.Values = map[string]string{"card": rapid.SampledFrom(c.Hand).Draw(t, "card").ID}
	case "deck":
		input = withDeck(append(slices.Clip(cards), "G,perils,1\nH,clear,1\nI,phenomenon,2\n"...))
	}
	return game.Move{Kind: game.Begin, Action: action, Input: &input}
}

// There is no order to leak: until a card is drawn, games with different dice look the same in every view.
func TestNoViewShowsWhatWillBeDrawn(t *testing.T) {
	var first string
	for seed := range uint64(8) {
		g, err := Book.NewGame(form.Input{}, nil, nil, ruletest.World(seed))
		if err != nil {
			t.Fatal(err)
		}
		for _, move := range []game.Move{
			{Kind: game.Begin, Action: "major"}, {Kind: game.Begin, Action: "draw"}, {Kind: game.Undo},
		} {
			if err := g.Play(game.Host, move); err != nil {
				t.Fatal(err)
			}
		}
		view, err := g.View(game.Host)
		if err != nil {
			t.Fatal(err)
		}
		shown, _ := json.Marshal([]any{view.Board, view.Waiting, view.Offers, g.Setup.State, g.Snapshot.State})
		if seed == 0 {
			first = string(shown)
		}
		equal(t, "the same game under other dice", string(shown), first)
	}
}
