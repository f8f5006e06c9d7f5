package app

import (
	"context"
	"encoding/json"
	"time"

	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Store is a host's storage: SQLite when served, IndexedDB when offline. Each write is all or nothing.
type Store interface {
	// Games lists every game, the most recently played first.
	Games(ctx context.Context) ([]Summary, error)
	// Load fails with NoSuchGame.
	Load(ctx context.Context, id string) (game.Record, error)
	// Entries fails with ErrHeadMoved if the log no longer reaches that far.
	Entries(ctx context.Context, id string, span game.Span) ([]game.Entry, error)
	// Write fails with ErrHeadMoved, and changes nothing, unless the game's head is as expected.
	Write(ctx context.Context, w Write) error
	// Delete removes a game with its entries and the notes under its GameTopic.
	Delete(ctx context.Context, id string) error

	Notes(ctx context.Context, topic string) (map[string]json.RawMessage, error)
	// Note sets some notes of a topic. A null removes one.
	Note(ctx context.Context, topic string, notes map[string]json.RawMessage) error
}

// Transactor is a Store that can make several changes as one. Every store that devices share must be one.
type Transactor interface {
	// Together keeps all that change does to the Store that it is given, or none of it. No other write comes between.
	Together(ctx context.Context, change func(Store) error) error
}

// together makes several changes as one, if the Store can, and only then tells whoever is watching.
// Other writers wait for it, so rules are run before it.
func (s *Service) together(ctx context.Context, change func(*Service) error) error {
	transactor, can := s.Store.(Transactor)
	if !can {
		return change(s)
	}
	var topics []string
	err := transactor.Together(ctx, func(store Store) error {
		within := *s
		within.Store, within.Changed = store, func(topic string) { topics = append(topics, topic) }
		within.Keyring, _ = store.(Keyring)
		return change(&within)
	})
	if err != nil {
		return err
	}
	for _, topic := range topics {
		s.changed(topic)
	}
	return nil
}

// Write stores a game's new snapshot, and the entries that end its log.
type Write struct {
	// Head is the head that the stored game must have, or "" if there must be no such game yet.
	Head   string      `json:"head"`
	Record game.Record `json:"record"`
	// Entries take the last places of the log, replacing whatever stood there or beyond.
	Entries []game.Entry `json:"entries"`
}

// From is the position of the first entry written.
func (w Write) From() int { return w.Record.Snapshot.Length - len(w.Entries) }

// Summary is a game in a list.
type Summary struct {
	ID       string    `json:"id"`
	Rulebook string    `json:"rulebook"`
	Title    string    `json:"title"`
	Updated  time.Time `json:"updated"`
	Length   int       `json:"length"`
}

// GameTopic holds the notes that belong to one game.
func GameTopic(id string) string { return "game/" + id }

// ErrHeadMoved means that another tab or device wrote first.
var ErrHeadMoved = fault.Conflict.New("The game has moved on since you last saw it, so this was not entered").Fix("Look again, and repeat it if need be")

// NoSuchGame is the error for an unknown id.
func NoSuchGame(id string) error {
	return fault.NotFound.New("There is no game %q here", words.Shorten(id)).Fix("It may have been deleted, or be on another device")
}

// Topic names a set of notes.
type Topic struct {
	Topic string `json:"topic"`
}

// Notes are values by key, kept between visits.
type Notes struct {
	Notes map[string]json.RawMessage `json:"notes"`
}

// Remembering sets notes. A null forgets one.
type Remembering struct {
	Topic
	Notes
}

const maxNotesSize = 1 << 20

// Notes reads what the caller has had remembered.
func (s *Service) Notes(ctx context.Context, in Topic) (Notes, error) {
	notes, err := s.Store.Notes(ctx, s.ownTopic(in.Topic))
	return Notes{notes}, err
}

// Remember keeps notes for the caller.
func (s *Service) Remember(ctx context.Context, in Remembering) (None, error) {
	if err := s.needKey(); err != nil {
		return None{}, err
	}
	size := len(in.Topic.Topic)
	for key, note := range in.Notes.Notes {
		size += len(key) + len(note)
	}
	if size > maxNotesSize {
		return None{}, fault.TooLarge.New("That is more than the limit of %d MB to remember at once", maxNotesSize>>20)
	}
	return None{}, s.Store.Note(ctx, s.ownTopic(in.Topic.Topic), in.Notes.Notes)
}

// ownTopic keeps each guest's notes apart from everyone else's.
func (s *Service) ownTopic(topic string) string {
	if s.guest != nil {
		return "guest/" + s.guest.hash + "/" + topic
	}
	return "own/" + topic
}
