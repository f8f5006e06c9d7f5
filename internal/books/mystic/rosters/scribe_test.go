package rosters

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/testkit/corpus"
)

// A roster keeps a catalogue's choices but loses its limits and groups. With options picked at random, both forms
// must account for every point, and nearly always agree on the price.
func TestPickedUnitsKeepTheirPointsAsRosters(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	compared, differ := 0, 0
	for _, file := range corpus.Files(t, "fantasy/8th/[b-t]*ab.catz") {
		document, err := battlescribe.Parse(file.Name, file.Data)
		if err != nil {
			t.Fatal(err)
		}
		catalogue := NewCatalogue(document, battlescribe.NewLibrary(document))
		for _, option := range catalogue.books[0].force.Options() {
			first, _ := catalogue.Pick(option.ID(), nil)
			entry, choices := option.Entry, first.Choices
			picks := Picks{}
			for range min(3, len(choices)) {
				choice := choices[random.IntN(len(choices))]
				if !choice.Group && choice.Count != choice.Max {
					picks[choice.ID] = choice.Count + 1
				}
			}
			var prices [2]convert.Army
			for asRoster := range prices {
				selection, _ := choose(option, picks)
				root := nodeOf(selection, nil)
				selection.Remove()
				total, special := root.total(), root.onePerArmy()
				for n := range root.walk() {
					if asRoster == 1 && !special {
						n.limits, n.groups, n.untaken = nil, nil, nil
					}
				}
				units, _ := build(root, "", false)
				prices[asRoster], err = convert.Convert(convert.FantasyArmy{Units: units}, nil)
				if err != nil || math.Abs(prices[asRoster].FantasyPoints-total) > 0.01 {
					t.Errorf("%s: %v Fantasy points, want %v: %v",
						entry.Name, prices[asRoster].FantasyPoints, total, err)
				}
			}
			if compared++; prices[0].Points != prices[1].Points {
				differ++
				t.Logf("%s: %s, but as a roster %s", entry.Name, prices[0].Units[0].Sum, prices[1].Units[0].Sum)
			}
		}
	}
	if t.Logf("%d of %d differ", differ, compared); differ > compared/50 {
		t.Fail()
	}
}
