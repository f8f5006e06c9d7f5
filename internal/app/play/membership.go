package play

import (
	"context"
	"time"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/fault"
)

// This file brings games into events, and keeps each event told of what happens in them.

// Admission is leave to store a game here, and to enrol it in an event if one was named.
type Admission struct {
	Event string
	// Grant is a guest's in the event.
	Grant store.Grant
	// Since is when the caller came to the event. What a game did before that is no news to the organisers.
	Since time.Time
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
	if err != nil {
		return Admission{}, err
	}
	grant := c.GrantIn(event)
	if grant.Seat == game.Host {
		return Admission{event, grant, g.Setup.Created}, nil
	}
	return Admission{event, grant, latest(g.Setup.Created, grant.Created)}, nil
}

// Add stores a game that is new here, and enrols it. playedHere is false for a copy of one that goes on elsewhere.
func (a Admission) Add(ctx context.Context, c *access.Caller, g *game.Game, playedHere bool) error {
	// These are one change, as a game that was stored without its host's seat could never be handed in again.
	return c.Together(ctx, func(c *access.Caller) error {
		if err := c.Store.Write(ctx, store.Write{Record: g.Record, Entries: g.Added}); err != nil {
			return err
		}
		return a.Enrol(ctx, c, g.Record, g.Added, playedHere)
	})
}

// Seat makes the caller the host of a stored game.
func (a Admission) Seat(ctx context.Context, c *access.Caller, id string) error {
	// An organiser who is handed a file only watches that game, so that it stays the player's.
	if a.Grant.Seat == game.Host {
		return nil
	}
	if err := c.TakeSeat(ctx, id, game.Host, a.Grant.ID); err != nil || a.Event == "" {
		return err
	}
	return ChangeMembership(ctx, c, id, func(m *store.Membership) {
		if m.Event != a.Event || m.Player == "" {
			m.Player = c.KeyHash()
		}
	})
}

// Enrol seats the caller in a stored game, and puts it in the event. The log is what no event has been told of.
func (a Admission) Enrol(
	ctx context.Context, c *access.Caller, record game.Record, log []game.Entry, playedHere bool,
) error {
	id := record.Setup.ID
	if err := a.Seat(ctx, c, id); err != nil || a.Event == "" {
		return err
	}
	// The board that it leaves is told too.
	if _, err := Notify(ctx, c, id); err != nil {
		return err
	}
	err := ChangeMembership(ctx, c, id, func(m *store.Membership) {
		*m = store.Membership{Event: a.Event, Player: m.Player, Own: m.Own || playedHere && c.IsOwner()}
	})
	if err != nil {
		return err
	}
	return announce(ctx, c, news{Record: record, entries: log, joining: true, since: a.Since})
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

// FollowAfresh makes a game look at its event's orders again, even if they have not changed.
func FollowAfresh(ctx context.Context, c *access.Caller, id string) error {
	return ChangeMembership(ctx, c, id, func(m *store.Membership) { m.Followed = "" })
}

// Notify tells a game's watchers, and its event's board, that it has changed. It gives that event, if there is one.
func Notify(ctx context.Context, c *access.Caller, id string) (event string, err error) {
	membership, err := c.Store.Membership(ctx, id)
	if c.Notify(id); membership.Event != "" {
		c.Notify(access.BoardTopic(membership.Event))
	}
	return membership.Event, err
}
