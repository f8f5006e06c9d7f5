package sync

import (
	"cmp"
	"context"
	"slices"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
)

// This file keeps the histories that part from a game's own, until a person chooses and after.

// startsWith reports whether a log is another, or carries on from it.
func startsWith(log, other []game.Entry) bool { return game.Shared(log, other) == len(other) }

// keepFork stores a log, in place of the fork that it carries on from. It reports whether a person has yet to choose.
func keepFork(ctx context.Context, c *access.Caller, id string, log []game.Entry, settled bool) (open bool, err error) {
	forks, err := c.Store.Forks(ctx, id)
	fork, known := store.Fork{ID: log[len(log)-1].ID, Settled: settled, Log: log}, false
	for _, f := range forks {
		if startsWith(f.Log, log) {
			known, open = true, open || !f.Settled
		} else if startsWith(log, f.Log) {
			fork.ID = f.ID
		}
	}
	if err != nil || known {
		return open, err
	}
	return !settled, setFork(ctx, c, id, fork)
}

func setFork(ctx context.Context, c *access.Caller, id string, fork store.Fork) error {
	if err := c.Store.SetFork(ctx, id, fork); err != nil {
		return err
	}
	_, err := play.Notify(ctx, c, id)
	return err
}

// diverge keeps a copy that parts from a record after some shared entries. It reports whether a person must choose.
func diverge(
	ctx context.Context, c *access.Caller, record game.Record, export game.Export, shared int,
) (open bool, err error) {
	// A history is kept only if it could be chosen.
	fork, err := extend(ctx, c, game.FromStart(export.Setup), nil, export.Entries, false)
	if err != nil {
		return false, err
	}
	err = c.Together(ctx, func(c *access.Caller) error {
		now, err := c.Store.Load(ctx, record.Setup.ID)
		if err != nil || now.Snapshot.Head != record.Snapshot.Head {
			return cmp.Or[error](err, store.ErrHeadMoved)
		}
		if err := play.AnnounceFork(ctx, c, fork.Record, export.Entries[shared:]); err != nil {
			return err
		}
		open, err = keepFork(ctx, c, record.Setup.ID, export.Entries, false)
		return err
	})
	return open, err
}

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

func ListForks(ctx context.Context, c *access.Caller, in access.GameID) (Forks, error) {
	g, err := play.Load(ctx, c, in.Game)
	if err != nil {
		return Forks{}, err
	}
	list := Forks{[]Fork{}}
	forks, err := c.Store.Forks(ctx, in.Game)
	if err != nil || len(forks) == 0 {
		return list, err
	}
	ours, err := g.Log()
	for _, f := range forks {
		shared := game.Shared(ours, f.Log)
		since := func(log []game.Entry) []game.Step {
			return slices.DeleteFunc(game.History(log), func(step game.Step) bool { return step.Position < shared })
		}
		if shared < len(f.Log) {
			list.Forks = append(list.Forks, Fork{f.ID, f.Settled, since(ours), since(f.Log)})
		}
	}
	return list, err
}

type ChooseRequest struct {
	access.GameID
	Fork string `json:"fork"`
	// Switch carries on with the other history. Otherwise the current one stands.
	Switch bool `json:"switch,omitempty"`
}

// Choose settles which history goes on. The other is kept, and can be chosen later.
func Choose(ctx context.Context, c *access.Caller, in ChooseRequest) (none operation.None, err error) {
	g, err := play.LoadAsHost(ctx, c, in.Game)
	if err != nil {
		return none, err
	}
	if in.Switch {
		fork, err := findFork(ctx, c, in)
		if err != nil {
			return none, err
		}
		return none, replaceLog(ctx, c, g, fork.Log, true)
	}
	// The fork is read within the change, or entries that were handed in to it meanwhile would be overwritten.
	return none, c.Together(ctx, func(c *access.Caller) error {
		fork, err := findFork(ctx, c, in)
		if err != nil {
			return err
		}
		fork.Settled = true
		return setFork(ctx, c, in.Game, fork)
	})
}

func findFork(ctx context.Context, c *access.Caller, in ChooseRequest) (store.Fork, error) {
	forks, err := c.Store.Forks(ctx, in.Game)
	if i := slices.IndexFunc(forks, func(f store.Fork) bool { return f.ID == in.Fork }); i >= 0 {
		return forks[i], err
	}
	missing := fault.NotFound.New("This game has no such history").Fix("It may have been chosen already")
	return store.Fork{}, cmp.Or[error](err, missing)
}

// replaceLog makes another log the game's. What the game had of its own is first kept as a settled fork.
func replaceLog(ctx context.Context, c *access.Caller, g play.Game, log []game.Entry, judged bool) error {
	ours, err := g.Log()
	if err != nil || startsWith(ours, log) {
		return err
	}
	id, shared := g.Setup.ID, game.Shared(ours, log)
	base, err := extend(ctx, c, game.FromStart(g.Setup), nil, ours[:shared], false)
	if err != nil {
		return err
	}
	next, err := extend(ctx, c, base.Record, ours[:shared], log[shared:], judged)
	if err != nil {
		return err
	}
	next.StoredHead, next.Replaces = g.StoredHead, g.Snapshot.State
	return c.Together(ctx, func(c *access.Caller) error {
		if shared < len(ours) {
			if _, err := keepFork(ctx, c, id, ours, true); err != nil {
				return err
			}
		}
		// The event's orders may have been carried out only in the history that is being left.
		if err := play.FollowAfresh(ctx, c, id); err != nil {
			return err
		}
		if err := next.Save(ctx, c); err != nil {
			return err
		}
		forks, err := c.Store.Forks(ctx, id)
		for _, f := range forks {
			if err == nil && startsWith(log, f.Log) {
				err = c.Store.DeleteFork(ctx, id, f.ID)
			}
		}
		return err
	})
}
