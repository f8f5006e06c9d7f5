// Package play starts, shows, plays and deletes games.
package play

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
)

// Game is a loaded game, with its rulebook and the caller's seat in it.
type Game struct {
	*game.Game
	Book *rulebook.Book
	Seat game.Seat
	// StoredHead is the head that the store had when the game was loaded.
	StoredHead string
	// Replaces is the state of a stored history that this one takes the place of, if it does.
	Replaces json.RawMessage

	loaded json.RawMessage
}

// Resume takes up a record under its rulebook, as its host.
func Resume(c *access.Caller, record game.Record, log game.Reader) (Game, error) {
	book, err := shelf.Find(record.Setup.Rulebook)
	if err != nil {
		return Game{}, err
	}
	referee := book.Game
	if record.Setup.Event {
		if book.Event == nil {
			return Game{}, fault.New("%s has no events", book.Name).Fix("Update perils")
		}
		referee = book.Event.Orders
	}
	g, err := game.Resume(record, log, referee, c.World)
	now := record.Snapshot
	return Game{Game: g, Book: book, Seat: game.Host, StoredHead: now.Head, loaded: now.State}, err
}

// A game past largeGame bytes, or a run of entries past longSpan, is too much to count as quick work.
const (
	largeGame = 512 << 10
	longSpan  = 1000
)

// ReadEntries reads part of a stored log.
func ReadEntries(ctx context.Context, c *access.Caller, id string, span game.Span) ([]game.Entry, error) {
	if err := operation.Needs(ctx, operation.Loading); err != nil && span.To-span.From > longSpan {
		return nil, err
	}
	return c.Store.Entries(ctx, id, span)
}

func load(ctx context.Context, c *access.Caller, id string) (Game, error) {
	seat, err := c.Seat(ctx, id)
	if err != nil {
		return Game{}, err
	}
	record, err := c.Store.Load(ctx, id)
	if err != nil {
		return Game{}, err
	}
	if len(record.Setup.State)+len(record.Snapshot.State) > largeGame {
		err = operation.Needs(ctx, operation.Loading)
	}
	if err = cmp.Or(err, operation.NeedsFor(ctx, record.Snapshot.Open)); err != nil {
		return Game{}, err
	}
	g, err := Resume(c, record, func(span game.Span) ([]game.Entry, error) { return ReadEntries(ctx, c, id, span) })
	// Only a game of two sides has one to give away, and those have no events.
	if g.Seat = seat; err == nil && seat == game.Host && g.Book.Event == nil {
		given, err := c.Given(ctx, id)
		return g, cmp.Or(err, g.GiveAway(given))
	}
	return g, err
}

var errOrganisersOnly = fault.Forbidden.New("Only the organisers see that")

// Load loads a game that the caller may see. That leaves out an event for its players, who see only its orders.
func Load(ctx context.Context, c *access.Caller, id string) (Game, error) {
	g, err := load(ctx, c, id)
	if err == nil && g.Seat == game.Player {
		err = errOrganisersOnly
	}
	return g, err
}

func LoadAsHost(ctx context.Context, c *access.Caller, id string) (Game, error) {
	if err := c.RequireHost(ctx, id); err != nil {
		return Game{}, err
	}
	return load(ctx, c, id)
}

// LoadEvent loads an event that the caller organises or plays in.
func LoadEvent(ctx context.Context, c *access.Caller, id string) (Game, error) {
	g, err := load(ctx, c, id)
	if err == nil && !g.Setup.Event {
		err = fault.New("That game is not an event")
	}
	return g, err
}

func LoadAsOrganiser(ctx context.Context, c *access.Caller, id string) (Game, error) {
	event, err := LoadEvent(ctx, c, id)
	if err == nil && event.Seat != game.Host {
		err = errOrganisersOnly
	}
	return event, err
}

// Save stores the entries added since the game was loaded, and tells whoever is watching.
func (g Game) Save(ctx context.Context, c *access.Caller) error {
	latest := news{Record: g.Record, entries: g.Added, before: g.Replaces}
	if g.Replaces == nil && slices.ContainsFunc(g.Added, func(e game.Entry) bool { return e.Kind == game.Undo }) {
		latest.before = g.loaded
	}
	return c.Together(ctx, func(c *access.Caller) error {
		// Alarms go first, for a store with no transactions: one is safe to raise twice, but not to lose.
		if err := announce(ctx, c, latest); err != nil {
			return err
		}
		return c.Store.Write(ctx, store.Write{Head: g.StoredHead, Record: g.Record, Entries: g.Added})
	})
}
