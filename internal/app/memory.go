package app

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"

	"github.com/perils-referee/perils/internal/engine/game"
)

// Memory is a Store that keeps nothing beyond its process. The zero Memory is ready to use.
type Memory struct {
	lock    sync.Mutex
	records map[string]game.Record
	logs    map[string][]game.Entry
	notes   map[string]map[string]json.RawMessage
}

func (m *Memory) open() (done func()) {
	m.lock.Lock()
	if m.records == nil {
		m.records, m.logs, m.notes = map[string]game.Record{}, map[string][]game.Entry{}, map[string]map[string]json.RawMessage{}
	}
	return m.lock.Unlock
}

// Games implements Store.
func (m *Memory) Games(context.Context) ([]Summary, error) {
	defer m.open()()
	var games []Summary
	for _, r := range m.records {
		games = append(games, Summary{r.Setup.ID, r.Setup.Rulebook, r.Setup.Title, r.Snapshot.Updated, r.Snapshot.Length})
	}
	slices.SortStableFunc(games, func(a, b Summary) int { return b.Updated.Compare(a.Updated) })
	return games, nil
}

// Load implements Store.
func (m *Memory) Load(_ context.Context, id string) (game.Record, error) {
	defer m.open()()
	record, found := m.records[id]
	if !found {
		return record, NoSuchGame(id)
	}
	return record, nil
}

// Entries implements Store.
func (m *Memory) Entries(_ context.Context, id string, span game.Span) ([]game.Entry, error) {
	defer m.open()()
	if span.To > len(m.logs[id]) {
		return nil, ErrHeadMoved
	}
	return game.InMemory(m.logs[id])(span)
}

// Write implements Store.
func (m *Memory) Write(_ context.Context, w Write) error {
	defer m.open()()
	id := w.Record.Setup.ID
	if m.records[id].Snapshot.Head != w.Head {
		return ErrHeadMoved
	}
	m.records[id], m.logs[id] = w.Record, slices.Concat(m.logs[id][:w.From()], w.Entries)
	return nil
}

// Delete implements Store.
func (m *Memory) Delete(_ context.Context, id string) error {
	defer m.open()()
	delete(m.records, id)
	delete(m.logs, id)
	delete(m.notes, GameTopic(id))
	return nil
}

// Notes implements Store.
func (m *Memory) Notes(_ context.Context, topic string) (map[string]json.RawMessage, error) {
	defer m.open()()
	notes := map[string]json.RawMessage{}
	maps.Copy(notes, m.notes[topic])
	return notes, nil
}

// Note implements Store.
func (m *Memory) Note(_ context.Context, topic string, notes map[string]json.RawMessage) error {
	defer m.open()()
	if m.notes[topic] == nil {
		m.notes[topic] = map[string]json.RawMessage{}
	}
	maps.Copy(m.notes[topic], notes)
	maps.DeleteFunc(m.notes[topic], func(_ string, note json.RawMessage) bool { return IsNull(note) })
	return nil
}

// IsNull reports whether a note asks to be removed.
func IsNull(note json.RawMessage) bool { return len(note) == 0 || string(note) == "null" }
