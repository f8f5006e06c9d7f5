package app

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/fault"
)

// This file makes the players' cards on an event's board.

// cards keeps each card until its game changes, as a busy board is drawn every second.
type cards struct {
	lock   sync.Mutex
	byGame map[string]madeCard
}

type madeCard struct {
	from Summary
	card board.Card
}

// mostCards bounds the memory that cards take. Past it, they are all made afresh.
const mostCards = 5000

func (c *cards) of(game Summary, draw func() (board.Card, error)) (card board.Card, err error) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if made, found := c.byGame[game.ID]; found && made.from == game {
		return made.card, nil
	}
	if c.byGame == nil || len(c.byGame) >= mostCards {
		c.byGame = map[string]madeCard{}
	}
	if card, err = draw(); err == nil {
		c.byGame[game.ID] = madeCard{game, card}
	}
	return card, err
}

// players gives those of some sorted ids that are still in the event.
func (s *Service) players(ctx context.Context, event sitting, ids []string) ([]Player, error) {
	games, err := s.Store.Games(ctx)
	if err != nil {
		return nil, err
	}
	players := []Player{}
	for _, game := range games {
		if _, enrolled := slices.BinarySearch(ids, game.ID); !enrolled {
			continue
		}
		notes, err := s.gameNotes(ctx, game.ID)
		if err != nil {
			return nil, err
		}
		if notes.Event != event.Setup.ID || notes.Hidden != nil && *notes.Hidden == game.Length {
			// It has gone on to another event, or is hidden.
			continue
		}
		card, err := s.cards.of(game, func() (board.Card, error) { return s.card(ctx, event, game.ID) })
		switch {
		case fault.KindOf(err) == fault.NotFound:
			// It was deleted a moment ago.
			continue
		case err != nil:
			return nil, err
		case slices.Contains(slices.Collect(maps.Values(notes.Forks)), forkState{Settled: false}):
			card.Tags = append(slices.Clip(card.Tags), board.Tag{Text: "Two histories: the player must choose", Tone: board.Warning})
		}
		players = append(players, Player{game.ID, card, game.Updated})
	}
	return players, nil
}

func (s *Service) card(ctx context.Context, event sitting, id string) (board.Card, error) {
	record, err := s.Store.Load(ctx, id)
	if err != nil {
		return board.Card{}, err
	}
	card, err := event.book.Event.Summarise(record.Snapshot.State)
	if err != nil {
		// One damaged game must not blind the organisers to the rest.
		card = board.Card{Title: record.Setup.Title, Tone: board.Danger, Text: []string{"This game cannot be read."}}
	}
	if record.Snapshot.Flagged > 0 {
		card.Tags = append(card.Tags, board.Tag{Text: "Has doubtful entries", Tone: board.Warning})
	}
	return card, nil
}

// Hiding names an event, and the game of one of its players.
type Hiding struct {
	GameID
	Player string `json:"player"`
}

// Hide takes a player's card off the board until they next play. Their game is untouched.
func (s *Service) Hide(ctx context.Context, in Hiding) (None, error) {
	_, notes, err := s.organise(ctx, in.Game)
	if err != nil || !slices.Contains(notes.Players, in.Player) {
		return None{}, cmp.Or(err, error(fault.NotFound.New("This event has no such player")))
	}
	record, err := s.Store.Load(ctx, in.Player)
	if err != nil {
		return None{}, err
	}
	defer s.changed(boardTopic(in.Game))
	return None{}, s.noteOnGame(ctx, in.Player, hiddenNote, record.Snapshot.Length)
}
