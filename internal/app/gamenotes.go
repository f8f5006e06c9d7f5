package app

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
)

// The keys of the notes under a GameTopic, and the starts of those that end in an id. They are a stored format.
const (
	eventNote    = "event"
	followedNote = "followed"
	ownNote      = "own"
	hiddenNote   = "hidden"
	playerNote   = "player/"
	alarmNote    = "alarm/"
	forkNote     = "fork/"
)

// gameNotes is what a host keeps beside a game's log.
type gameNotes struct {
	// Event is the event that the game belongs to, and Followed the head of the orders that it last carried out.
	Event, Followed string
	// Own is true if the host's owner plays the game here, and is not just looking after a player's copy.
	Own bool
	// Hidden is how long the game was when the organisers took it off their board, if they have.
	Hidden *int
	// Players and Alarms are an event's.
	Players []string
	Alarms  map[string]Alarm
	Forks   map[string]forkState
}

func (s *Service) gameNotes(ctx context.Context, id string) (gameNotes, error) {
	notes := gameNotes{Alarms: map[string]Alarm{}, Forks: map[string]forkState{}}
	stored, err := s.Store.Notes(ctx, GameTopic(id))
	for _, key := range slices.Sorted(maps.Keys(stored)) {
		kind, name, _ := strings.Cut(key, "/")
		switch note := stored[key]; {
		case key == eventNote:
			err = errors.Join(err, json.Unmarshal(note, &notes.Event))
		case key == followedNote:
			err = errors.Join(err, json.Unmarshal(note, &notes.Followed))
		case key == hiddenNote:
			err = errors.Join(err, json.Unmarshal(note, &notes.Hidden))
		case key == ownNote:
			notes.Own = true
		case kind+"/" == playerNote:
			notes.Players = append(notes.Players, name)
		case kind+"/" == alarmNote:
			err = errors.Join(err, decodeInto(notes.Alarms, name, note))
		case kind+"/" == forkNote:
			err = errors.Join(err, decodeInto(notes.Forks, name, note))
		}
	}
	return notes, err
}

func decodeInto[T any](values map[string]T, key string, note json.RawMessage) error {
	var value T
	err := json.Unmarshal(note, &value)
	values[key] = value
	return err
}

// noteOnGame sets one note, or removes it if the value is nil.
func (s *Service) noteOnGame(ctx context.Context, id, key string, value any) error {
	return s.note(ctx, GameTopic(id), key, value)
}

func (s *Service) note(ctx context.Context, topic, key string, value any) error {
	note, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return s.Store.Note(ctx, topic, map[string]json.RawMessage{key: note})
}
