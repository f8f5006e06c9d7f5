package sqlite

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/perils-referee/perils/internal/app/store"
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

func open(t *testing.T, path string) *DB {
	s := must(Open(t.Context(), path))
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "a 100% odd #name.db") }

// writing puts entries with the given ids at a position of a game. The longer the game, the later it was played.
func writing(id, head string, from int, entries ...string) store.Write {
	w := store.Write{Head: head, Record: game.Record{
		Setup: game.Setup{ID: id, Rulebook: "toy", Title: "'); DROP TABLE games; -- é", State: []byte("0")},
		Snapshot: game.Snapshot{Head: id, Length: from + len(entries),
			Updated: time.UnixMilli(int64(from + len(entries))).UTC(), State: []byte("1")},
	}}
	for _, entry := range entries {
		w.Record.Snapshot.Head, w.Entries = entry, append(w.Entries, game.Entry{ID: entry})
	}
	return w
}

func logOf(t *testing.T, s store.Store, id string) (ids []string) {
	for _, entry := range must(s.Entries(t.Context(), id,
		game.Span{To: must(s.Load(t.Context(), id)).Snapshot.Length})) {
		ids = append(ids, entry.ID)
	}
	return ids
}

type notes = map[string]json.RawMessage

// contract is what store.Store promises. Each part starts with a game "g" of the entries 1, 2 and 3.
var contract = map[string]func(*testing.T, store.Store){
	"a game comes back as it was written": func(t *testing.T, s store.Store) {
		equal(t, "the record", must(s.Load(t.Context(), "g")), writing("g", "", 0, "1", "2", "3").Record)
		equal(t, "a span", must(s.Entries(t.Context(), "g", game.Span{From: 1, To: 2})), []game.Entry{{ID: "2"}})
		_, err := s.Entries(t.Context(), "g", game.Span{From: 2, To: 4})
		equal(t, "a span past the end", errors.Is(err, store.ErrHeadMoved), true)
	},
	"a write needs the head": func(t *testing.T, s store.Store) {
		for _, w := range []store.Write{writing("g", "2", 2, "x"), writing("g", "", 0), writing("none", "3", 0)} {
			equal(t, "refused", errors.Is(s.Write(t.Context(), w), store.ErrHeadMoved), true)
		}
		equal(t, "the log", logOf(t, s, "g"), []string{"1", "2", "3"})
	},
	"entries replace the end of the log": func(t *testing.T, s store.Store) {
		check(s.Write(t.Context(), writing("g", "3", 1, "x")))
		check(s.Write(t.Context(), writing("g", "x", 2, "y")))
		equal(t, "the log", logOf(t, s, "g"), []string{"1", "x", "y"})
	},
	"one of racing writes wins": func(t *testing.T, s store.Store) {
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
	"the latest game is listed first": func(t *testing.T, s store.Store) {
		later := writing("later", "", 0, "1", "2", "3", "4")
		check(errors.Join(s.Write(t.Context(), later), s.Write(t.Context(), writing("earlier", "", 0))))
		games := must(s.Games(t.Context()))
		equal(t, "the first", games[0], store.Summary{ID: "later", Rulebook: "toy", Title: later.Record.Setup.Title,
			Updated: later.Record.Snapshot.Updated, Length: 4})
		equal(t, "the rest", []string{games[1].ID, games[2].ID}, []string{"g", "earlier"})
	},
	"notes are set and removed by key": func(t *testing.T, s store.Store) {
		check(s.SetNotes(t.Context(), "t", notes{"a": []byte("1"), "b": []byte("2"), "c": []byte("3")}))
		check(s.SetNotes(t.Context(), "t", notes{"a": []byte("null"), "b": []byte(`"two"`)}))
		equal(t, "notes", must(s.Notes(t.Context(), "t")), notes{"b": []byte(`"two"`), "c": []byte("3")})
		equal(t, "another topic", must(s.Notes(t.Context(), "%")), notes{})
	},
	"an event lists its members": func(t *testing.T, s store.Store) {
		ctx, hidden := t.Context(), store.Membership{Event: "event", Followed: "head", Own: true, Hidden: new(3)}
		equal(t, "before any event", must(s.Membership(ctx, "g")), store.Membership{})
		check(errors.Join(s.Write(ctx, writing("other", "", 0)), s.SetMembership(ctx, "g", hidden),
			s.SetMembership(ctx, "other", store.Membership{Event: "another"})))
		equal(t, "the membership", must(s.Membership(ctx, "g")), hidden)
		members := func(hidden, diverged bool) []store.Member {
			return []store.Member{{Summary: must(s.Games(ctx))[0], Hidden: hidden, Diverged: diverged}}
		}
		check(s.SetFork(ctx, "g", store.Fork{ID: "a", Settled: true}))
		equal(t, "hidden, with a settled fork", must(s.Members(ctx, "event")), members(true, false))
		check(errors.Join(s.Write(ctx, writing("g", "3", 3, "4")), s.SetFork(ctx, "g", store.Fork{ID: "b"})))
		equal(t, "played on, with an open fork", must(s.Members(ctx, "event")), members(false, true))
	},
	"alarms and forks are set by id, and listed in that order": func(t *testing.T, s store.Store) {
		ctx, at := t.Context(), time.Date(2026, 1, 2, 3, 4, 5, 6e6, time.UTC)
		alarms := []store.Alarm{
			{ID: "a", Game: "gone", Text: "é", At: at, Acknowledged: true}, {ID: "b", Number: 2, TakenBack: true},
		}
		forks := []store.Fork{{ID: "a", Settled: true, Log: []game.Entry{{ID: "x"}}}, {ID: "b"}}
		check(errors.Join(s.SetAlarm(ctx, "g", alarms[1]), s.SetAlarm(ctx, "g", store.Alarm{ID: "a"}),
			s.SetFork(ctx, "g", forks[1]), s.SetFork(ctx, "g", store.Fork{ID: "a"})))
		check(errors.Join(s.SetAlarm(ctx, "g", alarms[0]), s.SetFork(ctx, "g", forks[0])))
		equal(t, "alarms", must(s.Alarms(ctx, "g")), alarms)
		equal(t, "forks", must(s.Forks(ctx, "g")), forks)
		check(s.DeleteFork(ctx, "g", "a"))
		equal(t, "forks left", must(s.Forks(ctx, "g")), forks[1:])
	},
	"a game is deleted with all that belongs to it": func(t *testing.T, s store.Store) {
		ctx := t.Context()
		check(errors.Join(s.SetMembership(ctx, "g", store.Membership{Own: true}), s.SetAlarm(ctx, "g", store.Alarm{}),
			s.SetFork(ctx, "g", store.Fork{}), s.Delete(ctx, "g")))
		_, err := s.Load(ctx, "g")
		equal(t, "loading", fault.KindOf(err), fault.NotFound)
		equal(t, "the membership", must(s.Membership(ctx, "g")), store.Membership{})
		equal(t, "alarms and forks", len(must(s.Alarms(ctx, "g")))+len(must(s.Forks(ctx, "g"))), 0)
		check(s.Write(t.Context(), writing("g", "", 0, "2")))
		equal(t, "a new game with its id", logOf(t, s, "g"), []string{"2"})
	},
}

func TestEveryStoreKeepsTheContract(t *testing.T) {
	for name, part := range contract {
		for kind, s := range map[string]store.Store{"memory": store.InMemory(), "sqlite": open(t, newPath(t))} {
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
		err := s.Together(t.Context(), func(within store.Store) error {
			check(within.Write(t.Context(), writing("g", "", 0, "1")))
			equal(t, "games inside and outside",
				[]int{len(must(within.Games(t.Context()))), len(must(s.Games(t.Context())))}, []int{1, 0})
			return failure
		})
		equal(t, "the error is passed on", errors.Is(err, failure), true)
		equal(t, "kept", len(must(s.Games(t.Context()))) == 1, failure == nil)
	}
}
