package app

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/fault"
)

// This file keeps the histories that part from a game's own, until a person chooses and after.

// forkState is a game's note of a fork. The log is under forksTopic, so that a move never has to read it.
type forkState struct {
	// Settled is true once a person has chosen against it. It is kept even then.
	Settled bool `json:"settled"`
}

func forksTopic(id string) string { return "forks/" + id }

// fork is a whole log. Its id is that of the entry which ended it when it was first kept.
type fork struct {
	forkState
	id  string
	log []game.Entry
}

// holds reports whether a log is another, or carries on from it.
func holds(log, other []game.Entry) bool { return game.Shared(log, other) == len(other) }

func (s *Service) forks(ctx context.Context, id string) (forks []fork, err error) {
	notes, err := s.gameNotes(ctx, id)
	if err != nil || len(notes.Forks) == 0 {
		return nil, err
	}
	logs, err := s.Store.Notes(ctx, forksTopic(id))
	for _, key := range slices.Sorted(maps.Keys(notes.Forks)) {
		// A log is missing if it was chosen between the two reads.
		if f := (fork{forkState: notes.Forks[key], id: key}); logs[key] != nil {
			err = errors.Join(err, json.Unmarshal(logs[key], &f.log))
			forks = append(forks, f)
		}
	}
	return forks, err
}

// keepFork stores a log, in place of the fork that it carries on from. It reports whether a person has yet to choose.
func (s *Service) keepFork(ctx context.Context, id string, log []game.Entry, state forkState) (open bool, err error) {
	forks, err := s.forks(ctx, id)
	key, known := log[len(log)-1].ID, false
	for _, f := range forks {
		if holds(f.log, log) {
			known, open = true, open || !f.Settled
		} else if holds(log, f.log) {
			key = f.id
		}
	}
	if err != nil || known {
		return open, err
	}
	if err := s.note(ctx, forksTopic(id), key, log); err != nil {
		return false, err
	}
	return !state.Settled, s.markFork(ctx, id, key, &state)
}

// markFork sets a fork's state, or with nil takes it off the game.
func (s *Service) markFork(ctx context.Context, id, key string, state *forkState) error {
	notes, err := s.gameNotes(ctx, id)
	if err != nil {
		return err
	}
	defer s.changed(id)
	if notes.Event != "" {
		defer s.changed(boardTopic(notes.Event))
	}
	return s.noteOnGame(ctx, id, forkNote+key, state)
}

func (s *Service) dropFork(ctx context.Context, id, key string) error {
	if err := s.markFork(ctx, id, key, nil); err != nil {
		return err
	}
	return s.note(ctx, forksTopic(id), key, nil)
}

// diverge keeps a log that parts from a record's after some shared entries, and reports whether a person has yet to choose.
func (s *Service) diverge(ctx context.Context, record game.Record, log []game.Entry, shared int) (open bool, err error) {
	now, err := s.Store.Load(ctx, record.Setup.ID)
	if err == nil && now.Snapshot.Head != record.Snapshot.Head {
		err = ErrHeadMoved
	}
	if err == nil {
		// Whichever history is chosen, the player saw what is in this one.
		err = s.alert(ctx, record.Setup, log[shared:])
	}
	if err != nil {
		return false, err
	}
	return s.keepFork(ctx, record.Setup.ID, log, forkState{})
}

// Forks are a game's other histories.
type Forks struct {
	Forks []Fork `json:"forks"`
}

// Fork sets another history beside the current one, each from where they part.
type Fork struct {
	ID      string      `json:"id"`
	Settled bool        `json:"settled"`
	Current []game.Step `json:"current"`
	Other   []game.Step `json:"other"`
}

// Forks lists the histories that part from a game's own.
func (s *Service) Forks(ctx context.Context, in GameID) (Forks, error) {
	at, err := s.sit(ctx, in.Game)
	if err != nil {
		return Forks{}, err
	}
	list := Forks{[]Fork{}}
	forks, err := s.forks(ctx, in.Game)
	if err != nil || len(forks) == 0 {
		return list, err
	}
	ours, err := at.Log()
	for _, f := range forks {
		shared := game.Shared(ours, f.log)
		since := func(log []game.Entry) []game.Step {
			return slices.DeleteFunc(game.History(log), func(step game.Step) bool { return step.Position < shared })
		}
		if shared < len(f.log) {
			list.Forks = append(list.Forks, Fork{f.id, f.Settled, since(ours), since(f.log)})
		}
	}
	return list, err
}

// Choosing settles a fork.
type Choosing struct {
	GameID
	Fork string `json:"fork"`
	// Switch carries on with the other history. Otherwise the current one stands.
	Switch bool `json:"switch,omitempty"`
}

// Choose settles which history goes on. The other is kept, and can be chosen later.
func (s *Service) Choose(ctx context.Context, in Choosing) (None, error) {
	at, err := s.host(ctx, in.Game)
	if err != nil {
		return None{}, err
	}
	forks, err := s.forks(ctx, in.Game)
	switch i := slices.IndexFunc(forks, func(f fork) bool { return f.id == in.Fork }); {
	case err != nil:
		return None{}, err
	case i < 0:
		return None{}, fault.NotFound.New("This game has no such history").Fix("It may have been chosen already")
	case in.Switch:
		return None{}, s.replace(ctx, at, forks[i].log, true)
	}
	return None{}, s.markFork(ctx, in.Game, in.Fork, &forkState{Settled: true})
}

// replace makes another log the game's. What the game had of its own is first kept as a settled fork.
func (s *Service) replace(ctx context.Context, at sitting, log []game.Entry, judged bool) error {
	ours, err := at.Log()
	if err != nil || holds(ours, log) {
		return err
	}
	id, shared := at.Setup.ID, game.Shared(ours, log)
	base, err := game.Export{Setup: at.Setup, Entries: ours[:shared]}.Record()
	if err != nil {
		return err
	}
	w, err := s.extend(at.Snapshot.Head, base, ours[:shared], log[shared:], judged)
	if err != nil {
		return err
	}
	return s.together(ctx, func(s *Service) error {
		if shared < len(ours) {
			if _, err := s.keepFork(ctx, id, ours, forkState{Settled: true}); err != nil {
				return err
			}
		}
		// The event's orders may have been carried out only in the history that is left.
		if err := s.noteOnGame(ctx, id, followedNote, nil); err != nil {
			return err
		}
		if err := s.write(ctx, w); err != nil {
			return err
		}
		forks, err := s.forks(ctx, id)
		for _, f := range forks {
			if err == nil && holds(log, f.log) {
				err = s.dropFork(ctx, id, f.id)
			}
		}
		return err
	})
}
