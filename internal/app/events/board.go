package events

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
)

type EventBoard struct {
	// Alarms are those not yet acknowledged, oldest first.
	Alarms  []store.Alarm `json:"alarms"`
	Players []Player      `json:"players"`
}

type Player struct {
	Game    string     `json:"game"`
	Card    board.Card `json:"card"`
	Updated time.Time  `json:"updated"`
}

func Board(ctx context.Context, c *access.Caller, in access.GameID) (EventBoard, error) {
	event, err := play.LoadAsOrganiser(ctx, c, in.Game)
	if err != nil {
		return EventBoard{}, err
	}
	alarms, err := c.Store.Alarms(ctx, in.Game)
	if err != nil {
		return EventBoard{}, err
	}
	alarms = slices.DeleteFunc(append([]store.Alarm{}, alarms...), func(a store.Alarm) bool { return a.Acknowledged })
	slices.SortStableFunc(alarms, func(a, b store.Alarm) int { return a.At.Compare(b.At) })

	members, err := c.Store.Members(ctx, in.Game)
	players := []Player{}
	for _, member := range slices.DeleteFunc(members, func(m store.Member) bool { return m.Hidden }) {
		card, err := cardOf(ctx, c, event.Book.Event, member.Summary)
		switch {
		case fault.KindOf(err) == fault.NotFound:
			continue // It was deleted a moment ago.
		case err != nil:
			return EventBoard{}, err
		}
		card.Tags.If(member.Diverged, board.Warning, "Two histories: the player must choose")
		players = append(players, Player{member.ID, card, member.Updated})
	}
	slices.SortFunc(players, func(a, b Player) int {
		return cmp.Or(strings.Compare(a.Card.Title, b.Card.Title), strings.Compare(a.Game, b.Game))
	})
	return EventBoard{alarms, players}, err
}

// cards keeps each game's card until the game changes, as a busy board is drawn every second.
var cards = struct {
	sync.Mutex
	byGame map[string]cachedCard
}{byGame: map[string]cachedCard{}}

type cachedCard struct {
	board.Card
	from store.Summary
}

// maxCards bounds the cache. Past it, every card is drawn afresh.
const maxCards = 5000

func cardOf(ctx context.Context, c *access.Caller, event *rulebook.Event, g store.Summary) (board.Card, error) {
	cards.Lock()
	defer cards.Unlock()
	if cached := cards.byGame[g.ID]; cached.from == g {
		return cached.Card, nil
	}
	record, err := c.Store.Load(ctx, g.ID)
	if err != nil {
		return board.Card{}, err
	}
	card, err := event.Summarise(record.Snapshot.State)
	if err != nil {
		// One damaged game must not hide the rest from the organisers.
		card = board.Card{Title: g.Title, Tone: board.Danger, Text: []string{"This game cannot be read."}}
	}
	card.Tags.If(record.Snapshot.Flagged > 0, board.Warning, "Has doubtful entries")
	card.Tags = slices.Clip(card.Tags) // A tag that a caller adds must not reach the cache.
	if len(cards.byGame) >= maxCards {
		clear(cards.byGame)
	}
	cards.byGame[g.ID] = cachedCard{card, g}
	return card, nil
}

// HideRequest names an event, and the game of one of its players.
type HideRequest struct {
	access.GameID
	Player string `json:"player"`
}

// Hide takes a player's card off the board until they next play. Their game is untouched.
func Hide(ctx context.Context, c *access.Caller, in HideRequest) (none operation.None, err error) {
	if _, err := play.LoadAsOrganiser(ctx, c, in.Game); err != nil {
		return none, err
	}
	members, err := c.Store.Members(ctx, in.Game)
	for _, member := range members {
		if member.ID == in.Player {
			defer c.Notify(access.BoardTopic(in.Game))
			hide := func(m *store.Membership) { m.Hidden = &member.Length }
			return none, play.ChangeMembership(ctx, c, in.Player, hide)
		}
	}
	return none, cmp.Or[error](err, fault.NotFound.New("This event has no such player"))
}

type AcknowledgeRequest struct {
	access.GameID
	Alarm string `json:"alarm"`
}

func Acknowledge(ctx context.Context, c *access.Caller, in AcknowledgeRequest) (none operation.None, err error) {
	if _, err := play.LoadAsOrganiser(ctx, c, in.Game); err != nil {
		return none, err
	}
	alarms, err := c.Store.Alarms(ctx, in.Game)
	for _, alarm := range alarms {
		if alarm.ID == in.Alarm {
			defer c.Notify(access.BoardTopic(in.Game))
			alarm.Acknowledged = true
			return none, c.Store.SetAlarm(ctx, in.Game, alarm)
		}
	}
	return none, cmp.Or[error](err, fault.NotFound.New("This event has no such alert"))
}
