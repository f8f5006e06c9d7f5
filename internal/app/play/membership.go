package play

import (
	"context"
	"slices"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/fault"
)

// This file brings games into events, and keeps each event told of what happens in them.

// Admission is leave to store a game here, and to enrol it in an event if one was named.
type Admission struct {
	Event string
	// Grant is a guest's in the event.
	Grant store.Grant
}

// Admit checks that the caller may bring a game here, and to an event unless that is "".
func Admit(ctx context.Context, c *access.Caller, setup game.Setup, event string) (Admission, error) {
	if err := c.RequireKey(); err != nil || event == "" {
		return Admission{}, err
	}
	g, err := LoadEvent(ctx, c, event)
	if err == nil && (g.Setup.Rulebook != setup.Rulebook || setup.Event) {
		err = fault.New("%s is not a %s of %s", setup.Title, g.Book.Event.Player, g.Book.Name)
	}
	return Admission{event, c.GrantIn(event)}, err
}

// Add stores a game that is new here, and enrols it. playedHere is false for a copy of one that goes on elsewhere.
func (a Admission) Add(ctx context.Context, c *access.Caller, g *game.Game, playedHere bool) error {
	// These are one change, as a game that was stored without its host's seat could never be handed in again.
	return c.Together(ctx, func(c *access.Caller) error {
		if err := c.Store.Write(ctx, store.Write{Record: g.Record, Entries: g.Added}); err != nil {
			return err
		}
		return a.Enrol(ctx, c, g.Setup, g.Added, playedHere)
	})
}

// Enrol makes the caller the host of a stored game, and puts it in the event with the alarms that its log raises.
func (a Admission) Enrol(
	ctx context.Context, c *access.Caller, setup game.Setup, log []game.Entry, playedHere bool,
) error {
	// An organiser who is handed a file only watches that game, so that it stays the player's.
	if a.Grant.Seat != game.Host {
		if err := c.TakeSeat(ctx, setup.ID, game.Host, a.Grant.ID); err != nil {
			return err
		}
	}
	if a.Event == "" {
		return nil
	}
	err := ChangeMembership(ctx, c, setup.ID, func(m *store.Membership) {
		m.Event, m.Own = a.Event, m.Own || playedHere && c.IsOwner()
	})
	if err != nil {
		return err
	}
	return Announce(ctx, c, setup, log)
}

func ChangeMembership(ctx context.Context, c *access.Caller, id string, change func(*store.Membership)) error {
	return c.Together(ctx, func(c *access.Caller) error {
		before, err := c.Store.Membership(ctx, id)
		after := before
		if change(&after); err != nil || after == before {
			return err
		}
		return c.Store.SetMembership(ctx, id, after)
	})
}

// Follows reports whether the caller carries out an event's orders in a game. The owner does not in a player's copy, as
// an entry added here would part it from the player's phone.
func Follows(c *access.Caller, m store.Membership) bool {
	return m.Event != "" && (m.Own || !c.IsOwner())
}

// Notify tells a game's watchers, and its event's board, that it has changed. It gives that event, if there is one.
func Notify(ctx context.Context, c *access.Caller, id string) (event string, err error) {
	membership, err := c.Store.Membership(ctx, id)
	if c.Notify(id); membership.Event != "" {
		c.Notify(access.BoardTopic(membership.Event))
	}
	return membership.Event, err
}

// Announce is Notify for a game that has new entries, and raises the alarms in them.
// Call it within Together, which holds the news back until the entries are stored.
func Announce(ctx context.Context, c *access.Caller, setup game.Setup, entries []game.Entry) error {
	event, err := Notify(ctx, c, setup.ID)
	if err != nil || event == "" {
		return err
	}
	book, err := shelf.Find(setup.Rulebook)
	for _, entry := range entries {
		if err != nil || entry.Closes == nil {
			continue
		}
		if text := book.Event.Alarm(entry.Closes); text != "" {
			alarm := store.Alarm{ID: entry.ID, Game: setup.ID, Text: setup.Title + " " + text + ".", At: entry.At}
			err = raiseOnce(ctx, c, event, alarm)
		}
	}
	return err
}

func raiseOnce(ctx context.Context, c *access.Caller, event string, alarm store.Alarm) error {
	raised, err := c.Store.Alarms(ctx, event)
	if err != nil || slices.ContainsFunc(raised, func(a store.Alarm) bool { return a.ID == alarm.ID }) {
		return err
	}
	return c.Store.SetAlarm(ctx, event, alarm)
}
