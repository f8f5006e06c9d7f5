package events

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
)

type EventBoard struct {
	// Alarms are those not yet acknowledged, oldest first, and Acknowledged the rest, newest first.
	Alarms       []store.Alarm `json:"alarms"`
	Acknowledged []store.Alarm `json:"acknowledged,omitempty"`
	Players      []Player      `json:"players"`
	// Hidden are the players whom the organisers have taken off the board.
	Hidden []Player `json:"hidden,omitempty"`
}

type Player struct {
	Game    string     `json:"game"`
	Card    board.Card `json:"card"`
	Updated time.Time  `json:"updated"`
	// Lacks names the orders that the game did not have when it was last handed in.
	Lacks []string `json:"lacks,omitempty"`
}

func Board(ctx context.Context, c *access.Caller, in access.GameID) (EventBoard, error) {
	event, err := play.LoadAsOrganiser(ctx, c, in.Game)
	if err != nil {
		return EventBoard{}, err
	}
	shown := EventBoard{Alarms: []store.Alarm{}, Players: []Player{}}
	if err := shown.addPlayers(ctx, c, event); err != nil {
		return EventBoard{}, err
	}
	alarms, err := c.Store.Alarms(ctx, in.Game)
	shown.addAlarms(alarms, event.Book.Event.Alarm)
	return shown, err
}

func (b *EventBoard) addPlayers(ctx context.Context, c *access.Caller, event play.Game) error {
	members, err := c.Store.Members(ctx, event.Setup.ID)
	lacking, unread := event.Book.Event.Lacks(game.Stored{State: event.Snapshot.State, Rulings: event.Setup.Rulings})
	if err = cmp.Or(err, unread); err != nil {
		return err
	}
	for _, member := range members {
		player, err := cached(version{member.Summary, event.Snapshot.Head}, func() (Player, error) {
			record, err := c.Store.Load(ctx, member.ID)
			if err != nil {
				return Player{}, err
			}
			return summarise(event.Book.Event, record, lacking), nil
		})
		player.Card.Tags.If(member.Diverged, board.Warning, "Two histories: the player must choose")
		switch {
		case fault.KindOf(err) == fault.NotFound: // It was deleted a moment ago.
		case err != nil:
			return err
		case member.Hidden:
			b.Hidden = append(b.Hidden, player)
		default:
			b.Players = append(b.Players, player)
		}
	}
	for _, players := range [][]Player{b.Players, b.Hidden} {
		slices.SortFunc(players, func(a, b Player) int {
			return cmp.Or(strings.Compare(a.Card.Title, b.Card.Title), strings.Compare(a.Game, b.Game))
		})
	}
	return nil
}

func summarise(event *rulebook.Event, g game.Record, lacking func(json.RawMessage) ([]rulebook.Order, error)) Player {
	card, err := event.Summarise(g.Setup.State, g.Snapshot.State)
	missing, unread := lacking(g.Snapshot.State)
	if err != nil || unread != nil {
		// One damaged game must not hide the rest from the organisers.
		card = board.Card{Title: g.Title(), Tone: board.Danger, Text: []string{"This game cannot be read."}}
	}
	card.Tags.If(g.Snapshot.Flagged > 0, board.Warning, "Has doubtful entries")
	card.Tags = slices.Clip(card.Tags) // A tag that a caller adds must not reach the cache.
	return Player{g.Setup.ID, card, g.Snapshot.Updated, names(missing)}
}

// addAlarms gives each the name that its player has now.
func (b *EventBoard) addAlarms(alarms []store.Alarm, what string) {
	named := map[string]string{}
	for _, player := range slices.Concat(b.Players, b.Hidden) {
		named[player.Game] = player.Card.Title
	}
	for _, alarm := range slices.SortedStableFunc(slices.Values(alarms), func(a, b store.Alarm) int {
		return a.At.Compare(b.At)
	}) {
		if name, here := named[alarm.Game]; here {
			alarm.Text = name + " " + what + "."
		}
		if alarm.Acknowledged {
			b.Acknowledged = append(b.Acknowledged, alarm)
		} else {
			b.Alarms = append(b.Alarms, alarm)
		}
	}
	slices.Reverse(b.Acknowledged)
}

// version changes whenever a player's card may have.
type version struct {
	store.Summary
	orders string
}

// cards keeps each game's card until the game or the orders change, as a busy board is drawn every second.
var cards = struct {
	sync.Mutex
	byGame map[string]cachedCard
}{byGame: map[string]cachedCard{}}

type cachedCard struct {
	Player
	from version
}

// maxCards bounds the cache. Past it, every card is drawn afresh.
const maxCards = 5000

func cached(now version, draw func() (Player, error)) (Player, error) {
	cards.Lock()
	defer cards.Unlock()
	if known := cards.byGame[now.ID]; known.from == now {
		return known.Player, nil
	}
	player, err := draw()
	if len(cards.byGame) >= maxCards {
		clear(cards.byGame)
	}
	if err == nil {
		cards.byGame[now.ID] = cachedCard{player, now}
	}
	return player, err
}

// HideRequest names an event, and the game of one of its players.
type HideRequest struct {
	access.GameID
	Player string `json:"player"`
	// Show puts a hidden player back.
	Show bool `json:"show,omitempty"`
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
			return none, play.ChangeMembership(ctx, c, in.Player, func(m *store.Membership) {
				if m.Hidden = &member.Length; in.Show {
					m.Hidden = nil
				}
			})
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
