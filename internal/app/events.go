package app

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/fault"
)

// This file runs events: the organisers' orders are one game, and each player's is another that belongs to it.

// Orders are all that a player may know of an event.
type Orders struct {
	Event    string       `json:"event"`
	Head     string       `json:"head"`
	Rulebook string       `json:"rulebook"`
	Title    string       `json:"title"`
	Rulings  game.Rulings `json:"rulings"`
	// Welcome fills in part of a new player's set-up.
	Welcome form.Input      `json:"welcome"`
	State   json.RawMessage `json:"state"`
}

func (s *Service) sitAtEvent(ctx context.Context, id string) (sitting, error) {
	at, err := s.sitAnywhere(ctx, id)
	if err == nil && !at.Setup.Event {
		err = fault.New("That game is not an event")
	}
	return at, err
}

// Orders gives an event's orders as they stand.
func (s *Service) Orders(ctx context.Context, in GameID) (Orders, error) {
	at, err := s.sitAtEvent(ctx, in.Game)
	if err != nil {
		return Orders{}, err
	}
	welcome, err := at.book.Event.Welcome(at.Snapshot.State)
	return Orders{in.Game, at.Snapshot.Head, at.book.ID, at.Setup.Title, at.Setup.Rulings, welcome, at.Snapshot.State}, err
}

// Following brings a player's game into line with its event.
type Following struct {
	GameID
	// Orders are needed only if the event is on another host.
	Orders *Orders `json:"orders,omitempty"`
}

// Follow carries out any orders that a game has not yet had. One that the rules refuse for now is tried again next time.
func (s *Service) Follow(ctx context.Context, in Following) (game.View, error) {
	at, err := s.host(ctx, in.Game)
	if err != nil {
		return game.View{}, err
	}
	notes, err := s.gameNotes(ctx, in.Game)
	if in.Orders == nil && s.follows(notes) {
		in.Orders = new(Orders)
		if *in.Orders, err = s.Orders(ctx, GameID{notes.Event}); fault.KindOf(err) == fault.NotFound {
			// The event is over, and the game is the player's own again.
			in.Orders, err = nil, nil
		}
	}
	if err == nil && in.Orders != nil && in.Orders.Head != notes.Followed && in.Orders.Rulebook == at.book.ID && at.book.Event != nil {
		err = s.obey(ctx, at, *in.Orders)
	}
	if err != nil {
		return game.View{}, err
	}
	return at.View(at.seat)
}

// follows is false when the owner looks at a player's game: an entry added here would part it from the player's phone.
func (s *Service) follows(notes gameNotes) bool {
	return notes.Event != "" && (s.guest != nil || notes.Own)
}

func (s *Service) obey(ctx context.Context, at sitting, orders Orders) error {
	moves, err := at.book.Event.Follow(orders.State, at.Snapshot.State)
	if err != nil {
		return err
	}
	head := at.Snapshot.Head
	refused := slices.DeleteFunc(moves, func(move game.Move) bool { return at.Play(at.seat, move) == nil })
	if len(at.Added) > 0 {
		err = s.write(ctx, Write{head, at.Record, at.Added})
	}
	if err != nil || len(refused) > 0 {
		return err
	}
	return s.noteOnGame(ctx, at.Setup.ID, followedNote, orders.Head)
}

// admission checks that the caller may bring a game to an event, and gives their grant there.
func (s *Service) admission(ctx context.Context, event string, setup game.Setup) (grant Grant, err error) {
	at, err := s.sitAtEvent(ctx, event)
	if err == nil && (at.Setup.Rulebook != setup.Rulebook || setup.Event) {
		err = fault.New("%s is not a %s of %s", setup.Title, at.book.Event.Player, at.book.Name)
	}
	if s.guest != nil {
		grant, _ = s.guest.grantIn(event)
	}
	return grant, err
}

func (s *Service) enrol(ctx context.Context, event, id string, own bool) error {
	err := s.noteOnGame(ctx, id, eventNote, event)
	if err == nil && own {
		err = s.noteOnGame(ctx, id, ownNote, true)
	}
	if err != nil {
		return err
	}
	defer s.changed(id)
	defer s.changed(boardTopic(event))
	return s.noteOnGame(ctx, event, playerNote+id, true)
}

// Alarm is something that the organisers must acknowledge.
type Alarm struct {
	// ID is that of the entry which raised it, so that it is raised once however often the entry is handed in.
	ID           string    `json:"id"`
	Game         string    `json:"game"`
	Text         string    `json:"text"`
	At           time.Time `json:"at"`
	Acknowledged bool      `json:"acknowledged,omitempty"`
}

// alert tells a game's event, if it has one, of some new entries.
func (s *Service) alert(ctx context.Context, setup game.Setup, entries []game.Entry) error {
	notes, err := s.gameNotes(ctx, setup.ID)
	if err != nil || notes.Event == "" {
		return err
	}
	defer s.changed(boardTopic(notes.Event))
	return s.raise(ctx, notes.Event, setup, entries)
}

// raise notes the alarms in some entries of a player's game.
func (s *Service) raise(ctx context.Context, event string, setup game.Setup, entries []game.Entry) error {
	book, _, err := refereeOf(setup)
	for _, entry := range entries {
		if err != nil || entry.Closes == nil || book.Event.Alarm(entry.Closes) == "" {
			continue
		}
		var notes gameNotes
		if notes, err = s.gameNotes(ctx, event); err == nil && notes.Alarms[entry.ID].ID == "" {
			alarm := Alarm{ID: entry.ID, Game: setup.ID, Text: setup.Title + " " + book.Event.Alarm(entry.Closes) + ".", At: entry.At}
			err = s.noteOnGame(ctx, event, alarmNote+entry.ID, alarm)
		}
	}
	return err
}

// EventBoard is every player of an event at a glance.
type EventBoard struct {
	// Alarms are those not yet acknowledged, oldest first.
	Alarms  []Alarm  `json:"alarms"`
	Players []Player `json:"players"`
}

// Player is one player's game on the board.
type Player struct {
	Game    string     `json:"game"`
	Card    board.Card `json:"card"`
	Updated time.Time  `json:"updated"`
}

// EventBoard shows the organisers their players.
func (s *Service) EventBoard(ctx context.Context, in GameID) (EventBoard, error) {
	at, notes, err := s.organise(ctx, in.Game)
	if err != nil {
		return EventBoard{}, err
	}
	shown := EventBoard{Alarms: []Alarm{}, Players: []Player{}}
	for _, alarm := range notes.Alarms {
		if !alarm.Acknowledged {
			shown.Alarms = append(shown.Alarms, alarm)
		}
	}
	if shown.Players, err = s.players(ctx, at, notes.Players); err != nil {
		return EventBoard{}, err
	}
	slices.SortStableFunc(shown.Alarms, func(a, b Alarm) int { return cmp.Or(a.At.Compare(b.At), strings.Compare(a.ID, b.ID)) })
	slices.SortStableFunc(shown.Players, func(a, b Player) int {
		return cmp.Or(strings.Compare(a.Card.Title, b.Card.Title), strings.Compare(a.Game, b.Game))
	})
	return shown, nil
}

func (s *Service) organise(ctx context.Context, event string) (sitting, gameNotes, error) {
	at, err := s.sitAtEvent(ctx, event)
	if err == nil && at.seat != game.Host {
		err = fault.Forbidden.New("Only the organisers see that")
	}
	if err != nil {
		return at, gameNotes{}, err
	}
	notes, err := s.gameNotes(ctx, event)
	return at, notes, err
}

// Acknowledging names one of an event's alarms.
type Acknowledging struct {
	GameID
	Alarm string `json:"alarm"`
}

// Acknowledge takes an alarm off the board.
func (s *Service) Acknowledge(ctx context.Context, in Acknowledging) (None, error) {
	_, notes, err := s.organise(ctx, in.Game)
	alarm, found := notes.Alarms[in.Alarm]
	if err != nil || !found {
		return None{}, cmp.Or(err, error(fault.NotFound.New("This event has no such alert")))
	}
	alarm.Acknowledged = true
	defer s.changed(boardTopic(in.Game))
	return None{}, s.noteOnGame(ctx, in.Game, alarmNote+in.Alarm, alarm)
}

func boardTopic(event string) string { return "board/" + event }

// Topics lists what a caller who has a game on screen may be told has changed. See Service.Changed.
func (s *Service) Topics(ctx context.Context, id string) ([]string, error) {
	seat, err := s.seatIn(ctx, id)
	if err != nil {
		return nil, err
	}
	notes, err := s.gameNotes(ctx, id)
	topics := []string{id}
	if seat == game.Host {
		topics = append(topics, boardTopic(id))
	}
	if notes.Event != "" && s.isSeated(notes.Event) {
		topics = append(topics, notes.Event)
	}
	return topics, err
}
