package phenomena

import (
	"context"
	"fmt"

	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// The measures of a scene.
const (
	anyPerils = iota
	perilsKept
	effectsKept
	willSpent
	outOfWill
)

var measures = []odds.Measure{
	anyPerils:   {Name: "perils", Label: "Any Perils", YesNo: true},
	perilsKept:  {Name: "perils_kept", Label: "Perils kept", Risk: true},
	effectsKept: {Name: "effects", Label: "Effects kept"},
	willSpent:   {Name: "will_spent", Label: "Will spent"},
	outOfWill:   {Name: "out_of_will", Label: "Out of Will", YesNo: true, Risk: true},
}

// tally counts what a hand leaves its player with.
func (s scene) tally() odds.Tally {
	kept := s.kept()
	perils := kept[deck.Perils]
	return odds.Tally{anyPerils: odds.OneIf(perils > 0), perilsKept: perils, effectsKept: kept.Total()}
}

var sceneQuestion = rulebook.Question{
	Name: "scene", Title: "The chance that a scene ends in Perils",
	Assumes: "The deck starts whole. Redraws go to Perils cards, for as long as any is in the hand. " +
		"Will does not run out, and as few effects are kept as may be.",
}.Asking(func(f *form.Form) rulebook.Solve {
	majors := form.Number("majors", "Major powers used", 0, mostPowers).Or(3).Ask(f)
	will := form.Number("redraws", "Redraws at most", 0, mostWill).Or(0).Ask(f)
	size := form.Number("deck-size", "Cards in the deck", 4, 10_000).Or(40).Explained("A multiple of 4.").Ask(f)
	file := deckField.Explained("Your own deck, whose mix is used in place of the size.").Fold().Maybe(f)
	return func(ctx context.Context, set rulebook.Rulings) (odds.Answer, error) {
		pile, err := pileOf(size, file)
		if err != nil {
			return odds.Answer{}, err
		}
		start := dealScene{scene{Switches: newSwitches(set), pile: pile, will: will}, majors}
		return wholeScene.Answer(ctx, start, fmt.Sprintf("The deck has %s.", start.pile))
	}
})

func pileOf(size int, file *textfile.File) (deck.Counts, error) {
	switch {
	case file != nil:
		d, err := deck.Read(*file)
		return d.Counts(), err
	case size%4 != 0:
		return deck.Counts{}, fault.New("%d cards cannot be 25%% clear, 50%% Phenomena and 25%% Perils", size).
			Under(deckClause).Fix("Use a multiple of 4, such as %d or %d", size/4*4, size/4*4+4)
	}
	return deck.Mix(size), nil
}

// dealScene is a scene with cards still owed.
type dealScene struct {
	scene
	owed int
}

// wholeScene deals a card at a time, and then redraws Perils while it can.
var wholeScene = odds.Process[dealScene]{
	Measures: measures, Report: []int{anyPerils, perilsKept, effectsKept, willSpent},
	Step: func(t table.Table, s dealScene) odds.Step[dealScene] {
		switch perils := (place{kind: deck.Perils}); {
		case s.owed > 0 && s.canDraw(false):
			next, _ := draw(t, s.scene, false)
			return odds.Step[dealScene]{Next: dealScene{next, s.owed - 1}}
		case s.canRedraw(perils):
			next, _ := redraw(t, s.scene, perils)
			return odds.Step[dealScene]{Next: dealScene{scene: next}, Gain: odds.Tally{willSpent: 1}}
		}
		return odds.Step[dealScene]{Last: true, Gain: s.tally()}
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

// redrawScene is a hand whose player may go on redrawing. Begun is true after the first redraw.
type redrawScene struct {
	scene
	begun bool
}

// redrawing aims for the fewest Perils. Running out of Will is a risk too, so the safest play keeps the last point.
var redrawing = odds.Process[redrawScene]{
	Measures: measures, Report: []int{perilsKept, anyPerils, willSpent, outOfWill},
	Step: func(t table.Table, s redrawScene) odds.Step[redrawScene] {
		options, places := []table.Option{{ID: "keep", Label: "Keep this hand"}}, []place{{}}
		for i, option := range redraws {
			// Redrawing anything but Perils helps only by a reshuffle, so looking ahead skips it unless one is near.
			if s.canRedraw(option.place) && (i == 0 || !s.begun || s.will > s.pile.Total()) {
				options, places = append(options, option.Option), append(places, option.place)
			}
		}
		chosen := t.Choose(table.Choice{Key: "redraw", Label: "Spend Will on a redraw?", Options: options})
		if chosen > 0 {
			next, _ := redraw(t, s.scene, places[chosen])
			gain := odds.Tally{willSpent: 1, outOfWill: odds.OneIf(next.will == 0)}
			return odds.Step[redrawScene]{Next: redrawScene{next, true}, Gain: gain}
		}
		return odds.Step[redrawScene]{Last: true, Gain: s.tally()}
	},
}

func suggest(ctx context.Context, c *Character, aim odds.Aim) (*odds.Advice, error) {
	return redrawing.Suggest(ctx, redrawScene{scene: c.scene()}, aim)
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
