package store

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"

	"github.com/perils-referee/perils/internal/engine/game"
)

type memory struct {
	lock        sync.Mutex
	records     map[string]game.Record
	logs        map[string][]game.Entry
	memberships map[string]Membership
	alarms      table[Alarm]
	forks       table[Fork]
	notes       table[json.RawMessage]
}

// InMemory makes an empty Store that keeps nothing beyond its process.
func InMemory() Store {
	return &memory{
		records: map[string]game.Record{}, logs: map[string][]game.Entry{}, memberships: map[string]Membership{},
		alarms: table[Alarm]{}, forks: table[Fork]{}, notes: table[json.RawMessage]{},
	}
}

// table holds rows by their game or topic, and then by their id.
type table[Row any] map[string]map[string]Row

func (t table[Row]) list(owner string) (rows []Row) {
	for _, id := range slices.Sorted(maps.Keys(t[owner])) {
		rows = append(rows, t[owner][id])
	}
	return rows
}

func (t table[Row]) set(owner, id string, row Row) {
	if t[owner] == nil {
		t[owner] = map[string]Row{}
	}
	t[owner][id] = row
}

func (m *memory) hold() (release func()) {
	m.lock.Lock()
	return m.lock.Unlock
}

func (m *memory) Games(context.Context) (games []Summary, err error) {
	defer m.hold()()
	for id, r := range m.records {
		games = append(games, Summary{id, r.Setup.Rulebook, r.Title(), r.Snapshot.Updated, r.Snapshot.Length})
	}
	slices.SortFunc(games, func(a, b Summary) int { return b.Updated.Compare(a.Updated) })
	return games, nil
}

func (m *memory) Load(_ context.Context, id string) (game.Record, error) {
	defer m.hold()()
	record, found := m.records[id]
	if !found {
		return record, NoSuchGame()
	}
	return record, nil
}

func (m *memory) Entries(_ context.Context, id string, span game.Span) ([]game.Entry, error) {
	defer m.hold()()
	if span.To > len(m.logs[id]) {
		return nil, ErrHeadMoved
	}
	return game.InMemory(m.logs[id])(span)
}

func (m *memory) Write(_ context.Context, w Write) error {
	defer m.hold()()
	id := w.Record.Setup.ID
	if m.records[id].Snapshot.Head != w.Head {
		return ErrHeadMoved
	}
	m.records[id], m.logs[id] = w.Record, slices.Concat(m.logs[id][:w.From()], w.Entries)
	return nil
}

func (m *memory) Delete(_ context.Context, id string) error {
	defer m.hold()()
	delete(m.records, id)
	delete(m.logs, id)
	delete(m.memberships, id)
	delete(m.alarms, id)
	delete(m.forks, id)
	return nil
}

func (m *memory) Membership(_ context.Context, id string) (Membership, error) {
	defer m.hold()()
	return m.memberships[id], nil
}

func (m *memory) SetMembership(_ context.Context, id string, membership Membership) error {
	defer m.hold()()
	m.memberships[id] = membership
	return nil
}

func (m *memory) Members(ctx context.Context, event string) ([]Member, error) {
	return ScanMembers(ctx, m, event)
}

func (m *memory) Alarms(_ context.Context, event string) ([]Alarm, error) {
	defer m.hold()()
	return m.alarms.list(event), nil
}

func (m *memory) SetAlarm(_ context.Context, event string, alarm Alarm) error {
	defer m.hold()()
	m.alarms.set(event, alarm.ID, alarm)
	return nil
}

func (m *memory) Forks(_ context.Context, id string) ([]Fork, error) {
	defer m.hold()()
	return m.forks.list(id), nil
}

func (m *memory) SetFork(_ context.Context, id string, fork Fork) error {
	defer m.hold()()
	m.forks.set(id, fork.ID, fork)
	return nil
}

func (m *memory) DeleteFork(_ context.Context, id, fork string) error {
	defer m.hold()()
	delete(m.forks[id], fork)
	return nil
}

func (m *memory) Notes(_ context.Context, topic string) (Notes, error) {
	defer m.hold()()
	notes := Notes{}
	maps.Copy(notes, m.notes[topic])
	return notes, nil
}

func (m *memory) SetNotes(_ context.Context, topic string, notes Notes) error {
	defer m.hold()()
	for key, note := range notes {
		if m.notes.set(topic, key, note); IsNull(note) {
			delete(m.notes[topic], key)
		}
	}
	return nil
}
