package play

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/rulebook"
)

// This file keeps an event's alarms. Each is the nth time that something has happened in a game, so undoing it and
// doing it again is one alarm, however often and from whichever device it is handed in.

// news is what has happened in a game.
type news struct {
	game.Record
	entries []game.Entry
	// before is the state that the event last saw. It is nil if the entries can take nothing back.
	before json.RawMessage
	// joining means that the event has not seen the game before. Entries from before since raise nothing.
	joining bool
	since   time.Time
}

// AnnounceFork raises the alarms in a history that parts from a game's own, as the player has seen them happen.
func AnnounceFork(ctx context.Context, c *access.Caller, fork game.Record, entries []game.Entry) error {
	return announce(ctx, c, news{Record: fork, entries: entries})
}

// announce is Notify for a game that has new entries, and brings its alarms up to date.
// Call it within Together, which holds the news back until the entries are stored.
func announce(ctx context.Context, c *access.Caller, n news) error {
	event, err := Notify(ctx, c, n.Setup.ID)
	if err != nil || event == "" {
		return err
	}
	book, err := shelf.Find(n.Setup.Rulebook)
	if err != nil {
		return err
	}
	raised := n.raised(book.Event)
	if len(raised) == 0 && n.before == nil {
		return nil
	}
	stored, err := c.Store.Alarms(ctx, event)
	for _, alarm := range n.changes(book.Event, raised, stored) {
		if err == nil {
			err = c.Store.SetAlarm(ctx, event, alarm)
		}
	}
	return err
}

// count reads the times that an event's alarm has happened from a state.
func count(event *rulebook.Event, state json.RawMessage) (times int) {
	var keys map[string]json.RawMessage
	if json.Unmarshal(state, &keys) == nil {
		_ = json.Unmarshal(keys[event.AlarmKey], &times) // Anything but a number counts as none.
	}
	return times
}

// raised gives the alarms in the news, each as it was last raised.
func (n news) raised(event *rulebook.Event) (alarms []store.Alarm) {
	raise := func(id string, at time.Time, number int) {
		alarms = slices.DeleteFunc(alarms, func(a store.Alarm) bool { return a.Number == number })
		text := n.Title() + " " + event.Alarm + "."
		alarms = append(alarms, store.Alarm{ID: id, Game: n.Setup.ID, Number: number, Text: text, At: at})
	}
	for _, entry := range n.entries {
		for _, p := range cmp.Or(entry.Closes, &game.Closing{}).Patches {
			var number int
			if slices.Equal(p.Path, []string{event.AlarmKey}) && json.Unmarshal(p.New, &number) == nil &&
				!entry.At.Before(n.since) {
				raise(entry.ID, entry.At, number)
			}
		}
	}
	if n.joining && event.Alarming(n.Snapshot.State) {
		number := count(event, n.Snapshot.State)
		if !slices.ContainsFunc(alarms, func(a store.Alarm) bool { return a.Number == number }) {
			raise(fmt.Sprint(n.Setup.ID, "-", number), latest(n.since, n.Snapshot.Updated), number)
		}
	}
	return alarms
}

func latest(a, b time.Time) time.Time {
	return slices.MaxFunc([]time.Time{a, b}, time.Time.Compare)
}

// changes gives the alarms to store: those that are new, taken back, or raised again after being taken back.
func (n news) changes(event *rulebook.Event, raised, stored []store.Alarm) (changed []store.Alarm) {
	now, before := count(event, n.Snapshot.State), count(event, n.before)
	for _, alarm := range raised {
		alarm.TakenBack = alarm.Number > now
		// Alarms from the first release have no number.
		i := slices.IndexFunc(stored, func(a store.Alarm) bool {
			return a.ID == alarm.ID || a.Game == alarm.Game && a.Number == alarm.Number
		})
		switch {
		case i < 0:
			changed = append(changed, alarm)
		case stored[i].TakenBack && !alarm.TakenBack && !alarm.At.Before(stored[i].At):
			alarm.ID = stored[i].ID
			changed = append(changed, alarm)
		}
	}
	for _, alarm := range stored {
		if alarm.Game == n.Setup.ID && !alarm.TakenBack && now < alarm.Number && alarm.Number <= before {
			// It comes back to the board, as the organisers may have acted on it.
			alarm.TakenBack, alarm.Acknowledged = true, false
			changed = append(changed, alarm)
		}
	}
	return changed
}
