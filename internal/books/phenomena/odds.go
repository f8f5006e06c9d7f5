package phenomena

import (
	"context"
	"fmt"

	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

var (
	anyPerils  = odds.Measure{Name: "perils", Label: "Any Perils", YesNo: true}
	perilsKept = odds.Measure{Name: "perils_kept", Label: "Perils kept", Risk: true}
	willSpent  = odds.Measure{Name: "will_spent", Label: "Will spent"}
)

var sceneQuestion = rulebook.Question{
	Name: "scene", Title: "The chance that a scene ends in Perils",
	Assumes: "The deck starts whole. Redraws go to Perils cards, for as long as any is in the hand. Will does not run out, and as few effects are kept as may be.",
	Fields: []form.Field{
		form.Number("majors", "Major powers used", 0, mostPowers).Or(3),
		form.Number("redraws", "Redraws at most", 0, mostWill).Or(0),
		form.Number("deck-size", "Cards in the deck", 4, 10_000).Or(40).Explained("A multiple of 4."),
	},
	Answer: func(ctx context.Context, args form.Values, set rulebook.Rulings) (odds.Answer, error) {
		size := args.Int("deck-size")
		if size%4 != 0 {
			return odds.Answer{}, fault.New("%d cards cannot be 25%% clear, 50%% Phenomena and 25%% Perils", size).
				Under(deckClause).Fix("Use a multiple of 4, such as %d or %d", size/4*4, size/4*4+4)
		}
		start := dealing{scene{House: newHouse(set), pile: deck.Mix(size), will: args.Int("redraws")}, args.Int("majors")}
		results, err := wholeScene.Solve(ctx, start, odds.Aim{})
		return odds.Answer{Results: results, Notes: []string{fmt.Sprintf("The deck has %s.", start.pile)}}, err
	},
}

// dealing is a scene with cards still owed.
type dealing struct {
	scene
	owed int
}

// wholeScene deals a card at a time, and then redraws Perils while it can.
var wholeScene = odds.Process[dealing]{
	Measures: []odds.Measure{anyPerils, perilsKept, {Name: "effects", Label: "Effects kept"}, willSpent},
	Step: func(t table.Table, s dealing) odds.Step[dealing] {
		switch perils := (place{kind: deck.Perils}); {
		case s.owed > 0 && s.canDraw(false):
			next, _ := draw(t, s.scene, false)
			return odds.Step[dealing]{Next: dealing{next, s.owed - 1}}
		case s.canRedraw(perils):
			next, _ := redraw(t, s.scene, perils)
			return odds.Step[dealing]{Next: dealing{scene: next}, Gain: odds.Tally{3: 1}}
		}
		kept := s.kept()
		return odds.Step[dealing]{Last: true, Gain: odds.Tally{odds.OneIf(kept[deck.Perils] > 0), kept[deck.Perils], kept.Total()}}
	},
}

// redraws are the different things that a point of Will can be spent on.
var redraws = []struct {
	place
	table.Option
}{
	{place{kind: deck.Perils}, table.Option{ID: "perils", Label: "Redraw a Perils card"}},
	{place{kind: deck.Phenomenon}, table.Option{ID: "phenomenon", Label: "Redraw a Phenomenon"}},
	{place{kind: deck.Clear}, table.Option{ID: "clear", Label: "Redraw a clear card"}},
	{place{deck.Perils, true}, table.Option{ID: "perils-only", Label: "Redraw a Perils-only card"}},
}

// weighing is a hand whose player may go on redrawing. Begun is true after the first redraw.
type weighing struct {
	scene
	begun bool
}

// redrawing aims for the fewest Perils. Running out of Will is a risk too, so the safest play keeps the last point.
var redrawing = odds.Process[weighing]{
	Measures: []odds.Measure{perilsKept, anyPerils, willSpent, {Name: "out_of_will", Label: "Out of Will", YesNo: true, Risk: true}},
	Step: func(t table.Table, s weighing) odds.Step[weighing] {
		options, places := []table.Option{{ID: "keep", Label: "Keep this hand"}}, []place{{}}
		for i, option := range redraws {
			// Redrawing anything but Perils can help only by way of a reshuffle, so looking ahead skips it unless one is in reach.
			if s.canRedraw(option.place) && (i == 0 || !s.begun || s.will > s.pile.Total()) {
				options, places = append(options, option.Option), append(places, option.place)
			}
		}
		if chosen := t.Choose(table.Choice{Key: "redraw", Label: "Spend Will on a redraw?", Options: options}); chosen > 0 {
			next, _ := redraw(t, s.scene, places[chosen])
			return odds.Step[weighing]{Next: weighing{next, true}, Gain: odds.Tally{2: 1, 3: odds.OneIf(next.will == 0)}}
		}
		perils := s.kept()[deck.Perils]
		return odds.Step[weighing]{Last: true, Gain: odds.Tally{perils, odds.OneIf(perils > 0)}}
	},
}

func suggest(ctx context.Context, c *Character, _ game.Rulings, aim odds.Aim) (advice *odds.Advice, err error) {
	err = redrawing.With(ctx, aim, func(solver *odds.Solver[weighing]) { advice = solver.Opening(weighing{scene: c.scene()}) })
	return advice, err
}

// chances gives the chance of each kind for the next card. There must be one to draw.
func (s scene) chances(perilsOnly bool) (chances [len(deck.Kinds)]float64) {
	next := odds.Once(table.Anyone, []odds.Measure{{Name: "kind"}}, func(t table.Table) odds.Tally {
		_, card := draw(t, s, perilsOnly)
		return odds.Tally{int(card.kind)}
	})
	// Three branches are never too many to solve.
	results, _ := next.Solve(context.Background(), struct{}{}, odds.Aim{})
	for kind, chance := range results[0].Dist.Chances() {
		chances[kind] = chance
	}
	return chances
}
