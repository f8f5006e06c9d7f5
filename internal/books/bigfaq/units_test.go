package bigfaq

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/corpus"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func TestEachModelHasItsOwnWounds(t *testing.T) {
	g := ruletest.Play[State](t, Book, fmt.Sprintf("army=%q enemy=%q",
		corpus.Path(t, "40k/8th/25-craftworlds+drukhari.rosz"),
		corpus.Path(t, "40k/8th/29-genestealer-cults+tyranids.rosz")))
	// Four Incubi have 1 Wound each, and the Klaivex 2.
	g.Do("damage incubi 5 mortal", "=0")
	g.Told("loses 5 wounds, and has 1 left")
	g.Do("undo", "damage incubi 2 5", "=0", "=0", "=0", "=0", "=0")
	g.Told("loses 6 wounds, and is destroyed")
	if got := g.State().Unit("brood-brothers-infantry-squad").FullWounds(); got != 15 {
		t.Errorf("the Brood Brothers have %d wounds, want 15", got)
	}
}

func TestCorrectingAMixedUnitKeepsItsLeaderLast(t *testing.T) {
	u := newUnit("Squad", army.Group{Count: 4, Wounds: 1}, army.Group{Name: "Champion", Count: 1, Wounds: 2})
	for _, c := range []struct{ models, wounds int }{{10, 11}, {2, 3}, {1, 2}} {
		if u.resize(c.models); u.Headcount() != c.models || u.FullWounds() != c.wounds {
			t.Errorf("%d models have %d wounds, want %+v", u.Headcount(), u.FullWounds(), c)
		}
	}
}

func TestAnyNameIsSafe(t *testing.T) {
	g := withPsykers(t, "Undo", "Done", "Unlisted", "Reroll", "frail wounds=1")
	g.Do("cast frail smite", "1 1", "3")
	for _, id := range []string{"undo-2", "done-2", "unlisted-2", "reroll-2"} {
		g.Do(id, "1")
	}
	g.Do("done")
	for _, name := range []string{"Undo", "Done", "Unlisted", "Reroll"} {
		if u := g.State().Unit(strings.ToLower(name) + "-2"); u.Name != name || u.WoundsLeft() != 3 {
			t.Errorf("%s is called %s, and has %d wounds left", name, u.Name, u.WoundsLeft())
		}
	}
}

func TestADestroyedUnitsNameIsNotTakenForItsNamesakeAtAPrompt(t *testing.T) {
	g := withPsykers(t, "caster", "Seer side=enemy denies=0", "Seer side=enemy denies=0")
	g.Do("damage seer 4", "cast caster smite", "3 4")
	g.Refused("seer", "does not answer")
	g.Do("seer-2", "1")
}

func TestAnUndoneRollComesUpAgainOnlyForItsOwnSide(t *testing.T) {
	g := withPsykers(t, "mine denies=0", "theirs side=enemy denies=0")
	g.Do("cast mine smite", "roll", "undo", "end-turn", "cast theirs smite", "roll")
	if g.Added[len(g.Added)-1].Answer.Again {
		t.Error("the enemy got my undone roll")
	}
	g.Do("undo", "end-turn", "cast mine smite", "roll")
	g.Told("as the app rolled before an undo")
	g.Do("undo")
}

func TestMemoryBelongsToOneArmy(t *testing.T) {
	list := func(name, other string) form.Input {
		text := fmt.Sprintf("+++ %s (Warhammer 40,000 8th Edition) +++\n++ Patrol Detachment ++\n+ HQ +\n\n"+
			"Librarian [6 PL]\nCategories: Psyker\n\n%s [5 PL]\n", name, other)
		return form.Input{Files: map[string]textfile.File{"army": {Name: "list.txt", Data: []byte(text)}}}
	}
	for _, c := range []struct {
		name          string
		first, second form.Input
		want          int
	}{
		{"two armies with no list", form.Input{}, form.Input{}, 0},
		{"two lists with the default name", list("New Roster", "Captain"), list("New Roster", "Chaplain"), 0},
		{"one list with the default name", list("New Roster", "Captain"), list("New Roster", "Captain"), 2},
		{"a named list that has been edited", list("Ravens", "Captain"), list("Ravens", "Chaplain"), 2},
	} {
		var notes map[string]json.RawMessage
		for i, setup := range []form.Input{c.first, c.second} {
			g, err := Book.NewGame(setup, nil, notes, ruletest.World(1))
			do := func(action string, values map[string]string) {
				if err == nil {
					err = g.Play(game.Host, game.Move{
						Kind: game.Begin, Action: action, Input: &form.Input{Values: values},
					})
				}
			}
			if setup.Files == nil {
				do("add-psyker", map[string]string{"name": "Librarian"})
			}
			if i == 0 {
				do("correct", map[string]string{"unit": "librarian", "cast-bonus": "2"})
			}
			if err != nil {
				t.Fatalf("%s: %v", c.name, err)
			}
			notes, _ = g.Notes()
			s, _ := rules.Read(game.Stored{State: g.Snapshot.State})
			if got := s.Unit("librarian").Psyker.CastBonus; i == 1 && got != c.want {
				t.Errorf("%s: the second Librarian has %+d, want %+d", c.name, got, c.want)
			}
		}
	}
}
