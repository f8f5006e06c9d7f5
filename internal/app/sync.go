package app

import (
	"context"

	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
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
	export, err := game.ParseExport(in.File)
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
		w, err := s.extend("", game.FromStart(export.Setup), nil, export.Entries, judged)
		if err != nil {
			return Synced{}, fault.Locate(err, in.File.Name, 0)
		}
		// A game that was stored without its seat could never be handed in again.
		return Synced{Game: id}, s.together(ctx, func(s *Service) error {
			if err := s.Store.Write(ctx, w); err != nil {
				return err
			}
			return s.welcome(ctx, export, arrival{event: in.Event, admitted: admitted})
		})
	}
	if err != nil {
		return Synced{}, err
	}
	if err := s.claim(ctx, record, export, arrival{in.Event, admitted, true}); err != nil {
		return Synced{}, err
	}
	return s.reconcile(ctx, record, export, judged)
}

// arrival is how a game comes to this host, or to one of its events.
type arrival struct {
	event string
	// admitted is the caller's grant in the event.
	admitted Grant
	// playedHere is false for a copy of a game that goes on elsewhere.
	playedHere bool
}

// welcome seats the caller in a game that they brought, and enrols it in its event.
func (s *Service) welcome(ctx context.Context, export game.Export, how arrival) error {
	// An organiser who is handed a file only watches that game, so that it stays the player's.
	if how.admitted.Seat != game.Host {
		if err := s.grant(ctx, export.Setup.ID, game.Host, how.admitted.ID); err != nil {
			return err
		}
	}
	if how.event == "" {
		return nil
	}
	if err := s.raise(ctx, how.event, export.Setup, export.Entries); err != nil {
		return err
	}
	return s.enrol(ctx, how.event, export.Setup.ID, how.playedHere && s.guest == nil)
}

// claim checks that the caller may add to a stored game: as its host, or by bringing a copy to the event that it is in.
// A copy holds the game's random id and exact set-up, which no other player is ever shown.
func (s *Service) claim(ctx context.Context, record game.Record, export game.Export, how arrival) error {
	notes, err := s.gameNotes(ctx, record.Setup.ID)
	own, seated := Grant{Seat: game.Host}, true
	if err == nil && s.guest != nil {
		// They are read again, as the game may have come a moment ago, in a twin of this request.
		s.guest.grants, err = s.Keyring.GrantsHeld(ctx, s.guest.hash)
		own, seated = s.guest.grantIn(record.Setup.ID)
	}
	switch {
	case err != nil:
		return err
	case !game.Same(record.Setup, export.Setup), seated && own.Seat != game.Host, !seated && (how.event == "" || how.event != notes.Event):
		return errNotYours()
	case !seated || how.event != "" && how.event != notes.Event:
		return s.together(ctx, func(s *Service) error { return s.welcome(ctx, export, how) })
	}
	return nil
}

func errNotYours() error {
	return fault.Forbidden.New("A game with this id is already here, and is not yours to add to").Fix("Ask its host for a link")
}

// extend adds entries to a record whose log is given. The Write is good while the stored game has that head.
func (s *Service) extend(head string, record game.Record, log, entries []game.Entry, judged bool) (Write, error) {
	_, referee, err := refereeOf(record.Setup)
	if err != nil {
		return Write{}, err
	}
	g, err := game.Resume(record, game.InMemory(log), referee, s.World)
	if err != nil {
		return Write{}, err
	}
	err = g.Adopt(entries, judged)
	return Write{head, g.Record, g.Added}, err
}

func (s *Service) reconcile(ctx context.Context, record game.Record, export game.Export, judged bool) (Synced, error) {
	synced := Synced{Game: record.Setup.ID}
	ours, err := s.Store.Entries(ctx, synced.Game, game.Span{To: record.Snapshot.Length})
	if err == nil && len(ours) > 0 && ours[len(ours)-1].ID != record.Snapshot.Head {
		// Another history was chosen after the record was loaded.
		err = ErrHeadMoved
	}
	if err != nil {
		return synced, err
	}
	theirs, shared := export.Entries, game.Shared(ours, export.Entries)
	switch {
	case shared == len(ours) && shared == len(theirs):
		return synced, nil
	case shared == len(ours):
		w, err := s.extend(record.Snapshot.Head, record, ours, theirs[shared:], judged)
		if err != nil {
			return synced, err
		}
		return synced, s.write(ctx, w)
	case shared < len(theirs):
		// A history is kept only if it could be chosen.
		if _, err := export.Record(); err != nil {
			return synced, err
		}
		err := s.together(ctx, func(s *Service) (err error) {
			synced.Diverged, err = s.diverge(ctx, record, theirs, shared)
			return err
		})
		if err != nil || synced.Diverged {
			return synced, err
		}
	}
	file, err := s.Export(ctx, Exporting{GameID: GameID{synced.Game}})
	synced.Adopt = &file
	return synced, err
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
	switch {
	case err != nil:
		return None{}, err
	case !game.Same(at.Setup, export.Setup):
		return None{}, errNotYours()
	case at.Snapshot.Head != in.Head:
		return None{}, ErrHeadMoved
	}
	return None{}, s.replace(ctx, at, export.Entries, s.guest != nil)
}
