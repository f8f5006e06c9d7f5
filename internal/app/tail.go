package app

import (
	"context"

	"github.com/perils-referee/perils/internal/engine/game"
)

// This file is the usual sync, in which a device is simply ahead. It costs the same however long the game is.
// Where it is refused, the device hands in the whole game instead.

// TailQuery names a game, and how many of its entries to leave out.
type TailQuery struct {
	GameID
	From int `json:"from"`
}

// Tail is the last entries of a game.
type Tail struct {
	GameID
	Entries []game.Entry `json:"entries"`
}

// Tail is the device's half: what it has beyond the server's length.
func (s *Service) Tail(ctx context.Context, in TailQuery) (Tail, error) {
	at, err := s.host(ctx, in.Game)
	if err != nil {
		return Tail{}, err
	}
	length := at.Snapshot.Length
	entries, err := s.Store.Entries(ctx, in.Game, game.Span{From: max(0, min(in.From, length)), To: length})
	return Tail{in.GameID, append([]game.Entry{}, entries...)}, err
}

// Append takes in entries that follow the game's head. Any that the rules here would not have made is kept and flagged.
func (s *Service) Append(ctx context.Context, in Tail) (None, error) {
	at, err := s.host(ctx, in.Game)
	if err != nil {
		return None{}, err
	}
	head := at.Snapshot.Head
	if len(in.Entries) == 0 || in.Entries[0].Parent != head {
		return None{}, ErrHeadMoved
	}
	if err := at.Adopt(in.Entries, true); err != nil {
		return None{}, err
	}
	return None{}, s.write(ctx, Write{head, at.Record, at.Added})
}
