package sqlite

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/fault"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !game.Same(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func open(t *testing.T, path string) *Store {
	s := must(Open(t.Context(), path))
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "a 100% odd #name.db") }

// writing puts entries with the given ids at a position of a game. The longer the game, the later it was played.
func writing(id, head string, from int, entries ...string) app.Write {
	w := app.Write{Head: head, Record: game.Record{
		Setup:    game.Setup{ID: id, Rulebook: "toy", Title: "'); DROP TABLE games; -- é", State: []byte("0")},
		Snapshot: game.Snapshot{Head: id, Length: from + len(entries), Updated: time.UnixMilli(int64(from + len(entries))).UTC(), State: []byte("1")},
	}}
	for _, entry := range entries {
		w.Record.Snapshot.Head, w.Entries = entry, append(w.Entries, game.Entry{ID: entry})
	}
	return w
}

func logOf(t *testing.T, s app.Store, id string) (ids []string) {
	for _, entry := range must(s.Entries(t.Context(), id, game.Span{To: must(s.Load(t.Context(), id)).Snapshot.Length})) {
		ids = append(ids, entry.ID)
	}
	return ids
}

type notes = map[string]json.RawMessage

// contract is what app.Store promises. Each part starts with a game "g" of the entries 1, 2 and 3.
var contract = map[string]func(*testing.T, app.Store){
	"a game comes back as it was written": func(t *testing.T, s app.Store) {
		equal(t, "the record", must(s.Load(t.Context(), "g")), writing("g", "", 0, "1", "2", "3").Record)
		equal(t, "a span", must(s.Entries(t.Context(), "g", game.Span{From: 1, To: 2})), []game.Entry{{ID: "2"}})
		_, err := s.Entries(t.Context(), "g", game.Span{From: 2, To: 4})
		equal(t, "a span past the end", errors.Is(err, app.ErrHeadMoved), true)
	},
	"a write needs the head": func(t *testing.T, s app.Store) {
		for _, w := range []app.Write{writing("g", "2", 2, "x"), writing("g", "", 0), writing("none", "3", 0)} {
			equal(t, "refused", errors.Is(s.Write(t.Context(), w), app.ErrHeadMoved), true)
		}
		equal(t, "the log", logOf(t, s, "g"), []string{"1", "2", "3"})
	},
	"entries replace the end of the log": func(t *testing.T, s app.Store) {
		check(s.Write(t.Context(), writing("g", "3", 1, "x")))
		check(s.Write(t.Context(), writing("g", "x", 2, "y")))
		equal(t, "the log", logOf(t, s, "g"), []string{"1", "x", "y"})
	},
	"one of racing writes wins": func(t *testing.T, s app.Store) {
		var racing sync.WaitGroup
		won := make(chan string, 10)
		for i := range cap(won) {
			racing.Go(func() {
				if s.Write(t.Context(), writing("g", "3", 3, fmt.Sprint("r", i))) == nil {
					won <- fmt.Sprint("r", i)
				}
			})
		}
		racing.Wait()
		equal(t, "winners", len(won), 1)
		equal(t, "the log", logOf(t, s, "g"), []string{"1", "2", "3", <-won})
	},
	"the latest game is listed first": func(t *testing.T, s app.Store) {
		later := writing("later", "", 0, "1", "2", "3", "4")
		check(errors.Join(s.Write(t.Context(), later), s.Write(t.Context(), writing("earlier", "", 0))))
		games := must(s.Games(t.Context()))
		equal(t, "the first", games[0], app.Summary{ID: "later", Rulebook: "toy", Title: later.Record.Setup.Title, Updated: later.Record.Snapshot.Updated, Length: 4})
		equal(t, "the rest", []string{games[1].ID, games[2].ID}, []string{"g", "earlier"})
	},
	"notes are set and removed by key": func(t *testing.T, s app.Store) {
		check(s.Note(t.Context(), "t", notes{"a": []byte("1"), "b": []byte("2"), "c": []byte("3")}))
		check(s.Note(t.Context(), "t", notes{"a": []byte("null"), "b": []byte(`"two"`)}))
		equal(t, "notes", must(s.Notes(t.Context(), "t")), notes{"b": []byte(`"two"`), "c": []byte("3")})
		equal(t, "another topic", must(s.Notes(t.Context(), "%")), notes{})
	},
	"a game is deleted with its own notes": func(t *testing.T, s app.Store) {
		note := notes{"a": []byte("1")}
		check(errors.Join(s.Note(t.Context(), app.GameTopic("g"), note), s.Note(t.Context(), "t", note), s.Delete(t.Context(), "g")))
		_, err := s.Load(t.Context(), "g")
		equal(t, "loading", fault.KindOf(err), fault.NotFound)
		equal(t, "notes", []notes{must(s.Notes(t.Context(), app.GameTopic("g"))), must(s.Notes(t.Context(), "t"))}, []notes{{}, note})
		check(s.Write(t.Context(), writing("g", "", 0, "2")))
		equal(t, "a new game with its id", logOf(t, s, "g"), []string{"2"})
	},
}

func TestEveryStoreKeepsTheContract(t *testing.T) {
	for name, part := range contract {
		for kind, s := range map[string]app.Store{"memory": &app.Memory{}, "sqlite": open(t, newPath(t))} {
			t.Run(kind+"/"+name, func(t *testing.T) {
				check(s.Write(t.Context(), writing("g", "", 0, "1", "2", "3")))
				part(t, s)
			})
		}
	}
}

func TestChangesMadeTogetherAreSeenOnlyOnceAllAreMade(t *testing.T) {
	s := open(t, newPath(t))
	for _, failure := range []error{fault.New("No"), nil} {
		err := s.Together(t.Context(), func(within app.Store) error {
			check(within.Write(t.Context(), writing("g", "", 0, "1")))
			equal(t, "games inside and outside", []int{len(must(within.Games(t.Context()))), len(must(s.Games(t.Context())))}, []int{1, 0})
			return failure
		})
		equal(t, "the error is passed on", errors.Is(err, failure), true)
		equal(t, "kept", len(must(s.Games(t.Context()))) == 1, failure == nil)
	}
}
