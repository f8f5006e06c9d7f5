// Package store says what a host must keep for the operations. The JSON keys here are a stored format in the browser.
package store

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/fault"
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
	// Delete removes a game with its entries, membership and forks, and an event with its alarms.
	Delete(ctx context.Context, id string) error

	// Membership is the zero value for a game that has never been at an event.
	Membership(ctx context.Context, id string) (Membership, error)
	SetMembership(ctx context.Context, id string, m Membership) error
	Members(ctx context.Context, event string) ([]Member, error)

	// Alarms and Forks are in the order of their ids. Setting one replaces any with its id.
	Alarms(ctx context.Context, event string) ([]Alarm, error)
	SetAlarm(ctx context.Context, event string, alarm Alarm) error
	Forks(ctx context.Context, id string) ([]Fork, error)
	SetFork(ctx context.Context, id string, fork Fork) error
	DeleteFork(ctx context.Context, id, fork string) error

	// Notes are what people and rulebooks have asked to have remembered.
	Notes(ctx context.Context, topic string) (Notes, error)
	// SetNotes sets some notes of a topic. A null removes one.
	SetNotes(ctx context.Context, topic string, notes Notes) error
}

// Shared is a Store that several devices can use at once, each with its own seats.
type Shared interface {
	Store
	// Together keeps all that change does to the Store that it is given, or none of it. No other write comes between.
	Together(ctx context.Context, change func(Store) error) error

	GrantsHeld(ctx context.Context, hash string) ([]Grant, error)
	GrantsIn(ctx context.Context, game string) ([]Grant, error)
	AddGrant(ctx context.Context, grant Grant) error
	// Revoke removes a grant, and all that came from it.
	Revoke(ctx context.Context, id string) error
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

type Summary struct {
	ID       string    `json:"id"`
	Rulebook string    `json:"rulebook"`
	Title    string    `json:"title"`
	Updated  time.Time `json:"updated"`
	Length   int       `json:"length"`
}

// Membership ties a player's game to an event.
type Membership struct {
	// Event is "" on a phone, whose event is on a server.
	Event string `json:"event,omitempty"`
	// Followed is the head of the orders that the game last carried out.
	Followed string `json:"followed,omitempty"`
	// Own is true if the host's owner plays the game here, and false for a copy of a player's game.
	Own bool `json:"own,omitempty"`
	// Hidden is the game's length when the organisers took it off their board, if they have.
	Hidden *int `json:"hidden,omitempty"`
	// Player is the hash of the key that first brought the game, which gets it back on joining again.
	Player string `json:"player,omitempty"`
}

type Member struct {
	Summary
	// Hidden is true until a hidden game is played again, and Diverged while it has a fork that is not settled.
	Hidden, Diverged bool
	Player           string
}

// Alarm is something that an event's organisers must acknowledge.
type Alarm struct {
	// ID is that of the entry which first raised it.
	ID           string    `json:"id"`
	Game         string    `json:"game"`
	Text         string    `json:"text"`
	At           time.Time `json:"at"`
	Acknowledged bool      `json:"acknowledged,omitempty"`
	// Number says which time it is that this has happened in the game. TakenBack is true while that is undone.
	Number    int  `json:"number,omitempty"`
	TakenBack bool `json:"taken_back,omitempty"`
}

// Fork is the whole log of a history that parts from a game's own.
type Fork struct {
	// ID is that of the entry which ended the log when it was first kept.
	ID string `json:"id"`
	// Settled is true once a person has chosen against it. It is kept even then.
	Settled bool         `json:"settled"`
	Log     []game.Entry `json:"log"`
}

// Grant gives the holder of a key a seat in a game.
type Grant struct {
	ID string `json:"id"`
	// Hash is of a device's key, or of a link's token.
	Hash string `json:"-"`
	// Game is "" for the server's owner, who is the host of every game.
	Game string    `json:"game"`
	Seat game.Seat `json:"seat"`
	// Through is the grant that this one came from. Revoking that revokes this.
	Through string    `json:"-"`
	IsLink  bool      `json:"-"`
	Created time.Time `json:"created"`
}

type Notes = map[string]json.RawMessage

// IsNull reports whether a note asks to be removed.
func IsNull(note json.RawMessage) bool { return len(note) == 0 || string(note) == "null" }

// ErrHeadMoved means that another tab or device wrote first.
var ErrHeadMoved = fault.Conflict.New("The game has moved on since you last saw it, so this was not entered").
	Fix("Look again, and repeat it if need be")

func NoSuchGame() error {
	return fault.NotFound.New("There is no game like that here").
		Fix("It may have been deleted, or be on another device")
}

// ScanMembers finds an event's members by looking at every game, for a Store that has no index of them.
func ScanMembers(ctx context.Context, s Store, event string) (members []Member, err error) {
	games, err := s.Games(ctx)
	for _, g := range games {
		m, failed := s.Membership(ctx, g.ID)
		if err = cmp.Or(err, failed); m.Event == event {
			forks, failed := s.Forks(ctx, g.ID)
			diverged := slices.ContainsFunc(forks, func(f Fork) bool { return !f.Settled })
			err = cmp.Or(err, failed)
			members = append(members, Member{g, m.Hidden != nil && *m.Hidden == g.Length, diverged, m.Player})
		}
	}
	return members, err
}
