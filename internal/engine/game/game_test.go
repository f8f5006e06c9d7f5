package game

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/testkit/property"
)

func TestUndoTakesBackOneActionAtATimeAndIsLogged(t *testing.T) {
	g := newToy(t).do(Host, "add throw 4 duel 2")
	g.do(Host, "undo").holds(tally{Score: 5})
	g.do(Host, "undo").holds(tally{Score: 1})
	g.do(Host, "add undo undo").holds(tally{})
	g.refuses(Host, "undo", fault.Conflict)
	g.tells("~Add, ~Throw, Undone: Duel, Undone: Throw, ~Add, Undone: Add, Undone: Add")
}

func TestBackTakesBackOneAnswer(t *testing.T) {
	g := newToy(t).do(Host, "duel")
	g.refuses(Host, "back", fault.Conflict)
	g.do(Host, "6 block=no back back 1 block=no 2").holds(tally{Score: 3})
	g.refuses(Host, "back", fault.Conflict)
	g.do(Host, "undo").holds(tally{})
}

func TestAnOfferStandsUntilTheNextMove(t *testing.T) {
	g := newToy(t).do(SeatA, "throw 1")
	g.holds(tally{Score: 1})
	if len(g.view(SeatA).Offers) != 1 || len(g.view(SeatB).Offers) != 0 {
		t.Error("the offer must be put to its own side alone")
	}
	g.refuses(SeatB, "again=yes", fault.Forbidden)
	g.do(SeatA, "again=yes").holds(tally{})
	g.do(SeatA, "5").holds(tally{Score: 5})
	g.tells("Throw")
	g.do(SeatA, "undo throw 2 add").refuses(SeatA, "again=yes", fault.Conflict)
	g.do(SeatA, "undo").refuses(SeatA, "again=yes", fault.Conflict)
}

func TestGoingBackOnAnOfferLeavesTheActionAsItWas(t *testing.T) {
	g := newToy(t).do(Host, "throw 2 again=yes back")
	g.holds(tally{Score: 2})
	if view := g.view(Host); view.Waiting != nil || len(view.Offers) != 1 {
		t.Errorf("waiting for %+v with offers %v, want only the offer", view.Waiting, view.Offers)
	}
	g.do(Host, "again=yes 6").holds(tally{Score: 6})
	g.tells("Throw")
	g.do(Host, "undo").holds(tally{})
}

func TestWhatTheAppGaveComesUpAgainMarked(t *testing.T) {
	g := newToy(t, 1, 2, 6).do(Host, "duel roll back roll block=no roll undo duel roll block=no roll")
	g.holds(tally{Score: 3})
	for _, line := range g.Added[len(g.Added)-1].Closes.Lines {
		if !line.Drawn || !line.Again {
			t.Errorf("%+v is not marked as given before", line)
		}
	}
	g.do(Host, "throw roll").holds(tally{Score: 9})

	cards := newToy(t, 2, 1).do(Host, "draw draw undo undo add draw draw")
	cards.holds(tally{Score: 1, Cards: []string{"moon", "sun"}})
}

func TestATypedAnswerCannotPassForTheApps(t *testing.T) {
	g := newToy(t).do(Host, "throw")
	if err := g.Play(Host, Move{
		Kind: Answer, Answer: &table.Answer{Key: "die", Faces: []int{6}, Drawn: true},
	}); err != nil || g.Added[1].Answer.Drawn {
		t.Errorf("logged as %+v (%v)", g.Added[1].Answer, err)
	}
}

func TestEachSeatMakesOnlyItsOwnMoves(t *testing.T) {
	g := newToy(t)
	g.refuses(Watcher, "add", fault.Forbidden)
	g.refuses(Player, "add", fault.Forbidden)
	g.refuses(SeatB, "throw", fault.Forbidden)
	g.do(SeatA, "duel").refuses(SeatB, "roll", fault.Forbidden)
	g.refuses(SeatB, "3", fault.Forbidden)
	g.refuses(SeatB, "add", fault.Conflict)
	g.do(SeatA, "3").refuses(SeatA, "block=no", fault.Forbidden)
	if g.view(SeatA).Waiting.Yours || !g.view(SeatB).Waiting.Yours || g.view(Watcher).Waiting.Yours {
		t.Error("the choice must be put to side b alone")
	}
	g.refuses(SeatB, "back", fault.Conflict)
	g.do(SeatB, "block=yes").refuses(SeatB, "undo", fault.Forbidden)
	if !g.view(SeatA).CanUndo || g.view(SeatB).CanUndo || g.view(Watcher).CanUndo {
		t.Error("undo must be offered to side a alone")
	}
	g.do(SeatA, "undo")
}

func TestAnOpenActionWhoseRulesHaveChangedSaysSoAndCanBeUndone(t *testing.T) {
	for name, run := range map[string]func(*Play[tally]) error{
		"asks something else": func(p *Play[tally]) error { p.Ask("ready", table.A, "Ready?"); return nil },
		"ends sooner":         func(p *Play[tally]) error { p.Roll(table.Roll{Key: "die", Dice: 1}); return nil },
		"refuses":             func(*Play[tally]) error { return fault.New("No duels") },
	} {
		t.Run(name, func(t *testing.T) {
			g := newToy(t).do(Host, "duel 1 block=no 2 duel 3")
			changed := toyRules()
			changed.Actions[2].Run = run
			g.referee, g.ranAt = changed, ""
			if waiting := g.view(Host).Waiting; waiting.Prompt != nil || !strings.Contains(waiting.Problem, "Undo it") {
				t.Errorf("waiting for %+v", waiting)
			}
			g.refuses(Host, "block=no", fault.Conflict)
			g.do(Host, "undo").holds(tally{Score: 3})
			g.do(Host, "undo").holds(tally{})
		})
	}
}

func TestAnyPlayFoldsToTheSameGameAndUndoesToTheStart(t *testing.T) {
	moves := rapid.SampledFrom(
		strings.Fields("add throw duel draw roll roll back undo 1 6 again=yes again=no block=yes block=no"))
	property.Check(t, func(r *rapid.T) {
		start := func() *Game {
			g, _ := New("toy", toyRules(), Start{}, toyWorld(rand.New(rand.NewPCG(1, 2))))
			return g
		}
		g, other := start(), start()
		for range 80 {
			_ = g.Play(rapid.SampledFrom([]Seat{Host, Host, SeatA, SeatB}).Draw(r, "seat"),
				toyMove(moves.Draw(r, "move")))
			if view, err := g.View(Host); err != nil || view.Waiting != nil && view.Waiting.Problem != "" {
				r.Fatalf("stuck at %+v (%v)", view.Waiting, err)
			}
		}
		for _, entry := range stored(g.Added) {
			if err := other.adopt(entry, true); err != nil {
				r.Fatal(err)
			}
		}
		if !Same(g.Snapshot, other.Snapshot) {
			r.Fatalf("played %+v, but another device has %+v", g.Snapshot, other.Snapshot)
		}
		for g.Snapshot.Open != nil || g.Snapshot.Last != (Span{}) {
			if err := g.Play(Host, Move{Kind: Undo}); err != nil {
				r.Fatal(err)
			}
		}
		if !Same(g.Snapshot.State, g.Setup.State) {
			r.Fatalf("undoing everything leaves %s", g.Snapshot.State)
		}
	})
}

func TestAMoveReadsOnlyTheLatestAction(t *testing.T) {
	long := newToy(t).do(Host, strings.Repeat("add ", 500)+"throw 1")
	for _, move := range []string{"add", "undo", "again=yes"} {
		read := 0
		g, _ := Resume(long.Record, func(span Span) ([]Entry, error) {
			read = max(read, span.To-span.From)
			return InMemory(long.Added)(span)
		}, toyRules(), long.world)
		if (toy{g, t}).do(Host, move).view(Host); read > 2 {
			t.Errorf("%s reads %d entries", move, read)
		}
	}
}

func TestOnlyTheNotesThatAMoveChangesAreGiven(t *testing.T) {
	rules := toyRules()
	rules.NoteKeys = []string{"score"}
	rules.Remember = func(s *tally) map[string]any {
		return map[string]any{"always": true, fmt.Sprint("scored ", s.Score): true}
	}
	g := newToy(t, 1)
	g.referee = rules
	for _, step := range []struct{ moves, want string }{
		{"add", `{"scored 0":null,"scored 1":true}`},
		{"draw", `null`},
	} {
		before := g.Snapshot
		notes, err := g.do(Host, step.moves).NotesSince(before)
		if got, _ := json.Marshal(notes); err != nil || string(got) != step.want {
			t.Errorf("%s: got %s (%v), want %s", step.moves, got, err, step.want)
		}
	}
}
