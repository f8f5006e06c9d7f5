package api

import (
	"context"
	"maps"
	"slices"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/game"
	"github.com/perils-referee/perils/internal/textfile"
)

// This file takes in a game from a file or from another device. Entries have ids, so doing it twice changes nothing.

// Importing is an exported game, and the event that it is handed in to, if any.
type Importing struct {
	File  textfile.File `json:"file"`
	Event string        `json:"event,omitempty"`
}

// Import takes in a saved game, or whatever is new in it.
func (s *Service) Import(ctx context.Context, in Importing) (game.View, error) {
	// The owner's own old games are not judged by today's rules.
	synced, err := s.merge(ctx, in, s.guest != nil || in.Event != "")
	if err != nil {
		return game.View{}, err
	}
	return s.View(ctx, GameID{synced.Game})
}

// Synced says how a game stands here after a device has handed it in.
type Synced struct {
	Game string `json:"game"`
	// Diverged means that both histories are kept until a person chooses.
	Diverged bool `json:"diverged,omitempty"`
	// Adopt is the game as it stands here, if the device should take that in place of its own.
	Adopt *textfile.File `json:"adopt,omitempty"`
}

// Sync takes in a device's entries, each once. Any that the rules here would not have made is kept and flagged.
func (s *Service) Sync(ctx context.Context, in Importing) (Synced, error) {
	return s.merge(ctx, in, true)
}

func (s *Service) merge(ctx context.Context, in Importing, judged bool) (Synced, error) {
	export, err := game.ReadExport(in.File)
	if err == nil {
		err = s.needKey()
	}
	var admitted Grant
	if err == nil && in.Event != "" {
		admitted, err = s.admission(ctx, in.Event, export.Setup)
	}
	if err != nil {
		return Synced{}, err
	}
	id := export.Setup.ID
	record, err := s.Store.Load(ctx, id)
	if fault.KindOf(err) == fault.NotFound {
		if err := s.extend(ctx, "", game.FromStart(export.Setup), nil, export.Entries, judged); err != nil {
			return Synced{}, fault.Locate(err, in.File.Name, 0)
		}
		return Synced{Game: id}, s.welcome(ctx, export, in.Event, admitted)
	}
	if err != nil {
		return Synced{}, err
	}
	notes, err := s.claim(ctx, record, export, in.Event, admitted)
	if err != nil {
		return Synced{}, err
	}
	return s.reconcile(ctx, record, notes, export, judged)
}

// welcome seats the caller in a game that they brought, and enrols it in its event.
func (s *Service) welcome(ctx context.Context, export game.Export, event string, admitted Grant) error {
	// An organiser who is handed a file only watches that game, so that it stays the player's.
	if admitted.Seat != game.Host {
		if err := s.grant(ctx, export.Setup.ID, game.Host, admitted.ID); err != nil {
			return err
		}
	}
	if event == "" {
		return nil
	}
	if err := s.raise(ctx, event, export.Setup, export.Entries); err != nil {
		return err
	}
	return s.enrol(ctx, event, export.Setup.ID)
}

// claim checks that the caller may add to a stored game: as its host, or by bringing a copy to the event that it is in.
// A copy holds the game's random id and exact set-up, which no other player is ever shown.
func (s *Service) claim(ctx context.Context, record game.Record, export game.Export, event string, admitted Grant) (gameNotes, error) {
	notes, err := s.gameNotes(ctx, record.Setup.ID)
	own, seated := Grant{Seat: game.Host}, true
	if s.guest != nil {
		own, seated = s.guest.grantIn(record.Setup.ID)
	}
	switch {
	case err != nil:
		return notes, err
	case !game.Same(record.Setup, export.Setup), seated && own.Seat != game.Host, !seated && (event == "" || event != notes.Event):
		return notes, fault.Forbidden.New("A game with this id is already here, and is not yours to add to").Fix("Ask its host for a link")
	case !seated || event != "" && event != notes.Event:
		return notes, s.welcome(ctx, export, event, admitted)
	}
	return notes, nil
}

// extend adds entries to a record whose log is given, and stores them if the stored game still has that head.
func (s *Service) extend(ctx context.Context, head string, record game.Record, log, entries []game.Entry, judged bool) error {
	_, referee, err := refereeOf(record.Setup)
	if err != nil {
		return err
	}
	g, err := game.Resume(record, game.InMemory(log), referee, s.World)
	for i := 0; i < len(entries) && err == nil; i++ {
		err = g.Adopt(entries[i], judged)
	}
	if err == nil {
		err = g.CheckState()
	}
	if err != nil {
		return err
	}
	return s.write(ctx, Write{head, g.Record, g.Added})
}

func (s *Service) reconcile(ctx context.Context, record game.Record, notes gameNotes, export game.Export, judged bool) (Synced, error) {
	synced := Synced{Game: record.Setup.ID}
	ours, err := s.Store.Entries(ctx, synced.Game, game.Span{To: record.Snapshot.Length})
	if err != nil {
		return synced, err
	}
	theirs, shared := export.Entries, game.Shared(ours, export.Entries)
	switch {
	case shared == len(ours) && shared == len(theirs):
		return synced, nil
	case shared == len(ours):
		return synced, s.extend(ctx, record.Snapshot.Head, record, ours, theirs[shared:], judged)
	case shared < len(theirs):
		known := notes.Forks[notes.forkFor(theirs, shared)]
		if game.Shared(known.Log, theirs) < len(theirs) {
			known = fork{Log: theirs}
			err = s.keepOpenFork(ctx, record.Setup, notes, shared, theirs)
		}
		if synced.Diverged = !known.Settled; synced.Diverged {
			return synced, err
		}
	}
	file, err := s.Export(ctx, Exporting{GameID: GameID{synced.Game}})
	synced.Adopt = &file
	return synced, err
}

// fork is a history of a game that parts from the stored one. It is stored under the id of its first entry of its own.
type fork struct {
	Log []game.Entry `json:"log"`
	// Settled is true once a person has chosen against it. It is kept even then.
	Settled bool `json:"settled,omitempty"`
}

// forkFor is the key for a log that parts from the stored one after some shared entries. Two histories can part from
// it at the same place and from each other later, and then the second is keyed by its own first entry.
func (n gameNotes) forkFor(log []game.Entry, shared int) string {
	for {
		known := n.Forks[log[shared].ID].Log
		together := game.Shared(known, log)
		if together <= shared || together == len(known) || together == len(log) {
			return log[shared].ID
		}
		shared = together
	}
}

// keepOpenFork tells an event's organisers too: whichever history is chosen, the player saw what is in this one.
func (s *Service) keepOpenFork(ctx context.Context, setup game.Setup, notes gameNotes, shared int, log []game.Entry) error {
	if notes.Event != "" {
		defer s.changed(boardTopic(notes.Event))
		if err := s.raise(ctx, notes.Event, setup, log[shared:]); err != nil {
			return err
		}
	}
	return s.keepFork(ctx, setup.ID, shared, fork{Log: log})
}

func (s *Service) keepFork(ctx context.Context, id string, shared int, f fork) error {
	if shared == len(f.Log) {
		return nil
	}
	notes, err := s.gameNotes(ctx, id)
	key := notes.forkFor(f.Log, shared)
	if err != nil || len(notes.Forks[key].Log) > len(f.Log) {
		return err
	}
	defer s.changed(id)
	return s.noteOnGame(ctx, id, forkNote+key, f)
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
	notes, err := s.gameNotes(ctx, in.Game)
	if err != nil || len(notes.Forks) == 0 {
		return list, err
	}
	ours, err := at.Log()
	for _, id := range slices.Sorted(maps.Keys(notes.Forks)) {
		f := notes.Forks[id]
		shared := game.Shared(ours, f.Log)
		since := func(log []game.Entry) []game.Step {
			return slices.DeleteFunc(game.History(log), func(step game.Step) bool { return step.Position < shared })
		}
		list.Forks = append(list.Forks, Fork{id, f.Settled, since(ours), since(f.Log)})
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
	notes, err := s.gameNotes(ctx, in.Game)
	f, found := notes.Forks[in.Fork]
	switch {
	case err != nil:
	case !found:
		err = fault.NotFound.New("This game has no such history").Fix("It may have been chosen already")
	case in.Switch:
		if err = s.replace(ctx, at, f.Log, true); err == nil {
			err = s.noteOnGame(ctx, in.Game, forkNote+in.Fork, nil)
		}
	default:
		f.Settled = true
		err = s.noteOnGame(ctx, in.Game, forkNote+in.Fork, f)
	}
	s.changed(in.Game)
	return None{}, err
}

// replace makes another log the game's. What the game had of its own is first kept as a settled fork.
func (s *Service) replace(ctx context.Context, at sitting, log []game.Entry, judged bool) error {
	ours, err := at.Log()
	if err != nil {
		return err
	}
	shared := game.Shared(ours, log)
	base, err := game.Export{Setup: at.Setup, Entries: ours[:shared]}.Record()
	if err == nil {
		err = s.keepFork(ctx, at.Setup.ID, shared, fork{ours, true})
	}
	if err != nil {
		return err
	}
	return s.extend(ctx, at.Snapshot.Head, base, ours[:shared], log[shared:], judged)
}

// Adopting is a game as a server has it, and the head that this device had when it asked.
type Adopting struct {
	File textfile.File `json:"file"`
	Head string        `json:"head"`
}

// Adopt is the device's half of a sync: it takes the server's history, unless it has played on meanwhile.
func (s *Service) Adopt(ctx context.Context, in Adopting) (None, error) {
	export, err := game.ReadExport(in.File)
	if err != nil {
		return None{}, err
	}
	at, err := s.host(ctx, export.Setup.ID)
	if err == nil && at.Snapshot.Head != in.Head {
		err = ErrHeadMoved
	}
	if err != nil {
		return None{}, err
	}
	return None{}, s.replace(ctx, at, export.Entries, s.guest != nil)
}
