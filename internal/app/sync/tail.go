package sync

import (
	"context"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/operation"
)

// This file is the usual sync, in which a device is simply ahead. It costs the same however long the game is.
// Where it is refused, the device hands in the whole game instead.

// TailRequest names a game, and how many of its entries to leave out.
type TailRequest struct {
	access.GameID
	From int `json:"from"`
}

// Tail is the last entries of a game.
type Tail struct {
	access.GameID
	Entries []game.Entry `json:"entries"`
}

// ReadTail is the device's half: what it has beyond the server's length.
func ReadTail(ctx context.Context, c *access.Caller, in TailRequest) (Tail, error) {
	g, err := play.LoadAsHost(ctx, c, in.Game)
	if err != nil {
		return Tail{}, err
	}
	length := g.Snapshot.Length
	entries, err := c.Store.Entries(ctx, in.Game, game.Span{From: max(0, min(in.From, length)), To: length})
	return Tail{in.GameID, append([]game.Entry{}, entries...)}, err
}

// Append takes in entries that follow the game's head. Any that the rules here would not have made is kept and flagged.
func Append(ctx context.Context, c *access.Caller, in Tail) (none operation.None, err error) {
	g, err := play.LoadAsHost(ctx, c, in.Game)
	if err != nil {
		return none, err
	}
	if len(in.Entries) == 0 || in.Entries[0].Parent != g.Snapshot.Head {
		return none, store.ErrHeadMoved
	}
	if err := g.Adopt(in.Entries, true); err != nil {
		return none, err
	}
	return none, g.Save(ctx, c)
}
