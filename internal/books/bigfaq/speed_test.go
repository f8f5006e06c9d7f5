package bigfaq

import (
	"fmt"
	"testing"

	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/corpus"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func BenchmarkPhase(b *testing.B) {
	for _, list := range []string{"36-thousand-sons.rosz", "30-grey-knights.rosz"} {
		b.Run(list, func(b *testing.B) {
			question := "phase '" + corpus.Path(b, "40k/8th/"+list) + "' denies=3"
			for b.Loop() {
				ruletest.Ask(b, Book, question)
			}
		})
	}
}

func BenchmarkAdviceInTheExampleGame(b *testing.B) {
	for _, c := range []struct {
		name  string
		aim   odds.Aim
		moves []string
	}{
		{"who is next", odds.Aim{}, nil},
		{"at the Deny", odds.Aim{}, []string{"cast magister smite", "3 4"}},
		{"who is next for 8 wounds", odds.Aim{Goal: odds.Reach, AtLeast: 8}, nil},
	} {
		b.Run(c.name, func(b *testing.B) {
			g := ruletest.Play[State](b, Book, "army=sorcerers enemy=wardens")
			g.Do(c.moves...)
			for b.Loop() {
				if _, err := g.Advise(b.Context(), game.Host, c.aim); err != nil {
					b.Fatal(err)
				}
			}
			if c.moves != nil {
				g.Do("undo")
			}
		})
	}
}

// The enemy has three Denies. The list is saved with hardly a power picked, so it is also tried with a full set.
func BenchmarkPlanWithPowers(b *testing.B) {
	g := ruletest.Play[State](b, Book, "'"+corpus.Path(b, "40k/8th/36-thousand-sons.rosz")+"'")
	g.Do("add-psyker foe side=enemy denies=3")
	advise := func(b *testing.B) {
		for b.Loop() {
			if _, err := g.Advise(b.Context(), game.Host, odds.Aim{}); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.Run("as listed", advise)
	for _, u := range g.State().Of(table.A, (*Unit).isPsyker) {
		open := g.State().unpicked(u)
		for i := range min(u.Psyker.Casts, len(open)) {
			g.Do(fmt.Sprintf("add-power %s %q", u.ID, open[(len(u.ID)+2*i)%len(open)].Name))
		}
	}
	b.Run("a power for each cast", advise)
	g.Do("add-power ahriman warptime", "add-power ahriman 'death hex'", "add-power magnus warptime",
		"add-power magnus 'weaver of fates'", "add-power magnus prescience",
		"want warptime,death-hex,weaver,prescience")
	b.Run("four must-haves", advise)
}

func BenchmarkBoardOfTwoLargeArmies(b *testing.B) {
	lists := corpus.Path(b, "40k/8th/")
	setup := "'%[1]s/29-genestealer-cults+tyranids.rosz' '%[1]s/27-chaos-space-marines+daemons.rosz'"
	g := ruletest.Play[State](b, Book, fmt.Sprintf(setup, lists))
	for b.Loop() {
		if _, err := g.Game.View(game.Host); err != nil {
			b.Fatal(err)
		}
	}
}
