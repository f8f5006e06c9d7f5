package sqlite

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/engine/game"
)

// Games implements app.Store.
func (s *Store) Games(ctx context.Context) (games []app.Summary, err error) {
	err = s.query(ctx, func(row *sql.Rows) error {
		var g app.Summary
		var updated int64
		err := row.Scan(&g.ID, &g.Rulebook, &g.Title, &updated, &g.Length)
		g.Updated = time.UnixMilli(updated).UTC()
		games = append(games, g)
		return err
	}, `SELECT id, rulebook, title, updated, length FROM games JOIN snapshots ON game = id ORDER BY updated DESC, games.rowid DESC`)
	return games, err
}

// Load implements app.Store.
func (s *Store) Load(ctx context.Context, id string) (record game.Record, err error) {
	err = s.query(ctx, func(row *sql.Rows) error {
		var setup, snapshot sql.RawBytes
		if err := row.Scan(&setup, &snapshot); err != nil {
			return err
		}
		return errors.Join(json.Unmarshal(setup, &record.Setup), json.Unmarshal(snapshot, &record.Snapshot))
	}, `SELECT setup, snapshot FROM games JOIN snapshots ON game = id WHERE id = ?`, id)
	if err == nil && record.Setup.ID == "" {
		err = app.NoSuchGame(id)
	}
	return record, err
}

// Entries implements app.Store.
func (s *Store) Entries(ctx context.Context, id string, span game.Span) (entries []game.Entry, err error) {
	err = s.query(ctx, func(row *sql.Rows) error {
		var stored []byte
		var entry game.Entry
		err := row.Scan(&stored)
		err = errors.Join(err, json.Unmarshal(stored, &entry))
		entries = append(entries, entry)
		return err
	}, `SELECT entry FROM entries WHERE game = ? AND position >= ? AND position < ? ORDER BY position`, id, span.From, span.To)
	if err == nil && len(entries) != span.To-span.From {
		// The game was deleted or replaced after it was loaded.
		return nil, app.ErrHeadMoved
	}
	return entries, err
}

// statements runs SQL until something fails, and keeps that error.
type statements struct {
	ctx context.Context
	tx  *sql.Tx
	err error
}

func (s *statements) exec(query string, args ...any) {
	if s.err == nil {
		_, s.err = s.tx.ExecContext(s.ctx, query, args...)
	}
}

func (s *statements) json(value any) string {
	encoded, err := json.Marshal(value)
	s.err = errors.Join(s.err, err)
	return string(encoded)
}

func (s *Store) batch(ctx context.Context, run func(*statements)) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		batch := &statements{ctx: ctx, tx: tx}
		run(batch)
		return batch.err
	})
}

// Write implements app.Store.
func (s *Store) Write(ctx context.Context, w app.Write) error {
	setup, now := w.Record.Setup, w.Record.Snapshot
	return s.batch(ctx, func(b *statements) {
		var head string
		b.err = b.tx.QueryRowContext(ctx, `SELECT coalesce(max(head), '') FROM snapshots WHERE game = ?`, setup.ID).Scan(&head)
		if b.err == nil && head != w.Head {
			b.err = app.ErrHeadMoved
		}
		if head == "" {
			b.exec(`INSERT INTO games VALUES (?, ?, ?, ?)`, setup.ID, setup.Rulebook, setup.Title, b.json(setup))
		}
		b.exec(`REPLACE INTO snapshots VALUES (?, ?, ?, ?, ?)`, setup.ID, now.Head, now.Length, now.Updated.UnixMilli(), b.json(now))
		b.exec(`DELETE FROM entries WHERE game = ? AND position >= ?`, setup.ID, w.From())
		for i, entry := range w.Entries {
			b.exec(`INSERT INTO entries VALUES (?, ?, ?, ?)`, setup.ID, w.From()+i, entry.ID, b.json(entry))
		}
	})
}

// Delete implements app.Store.
func (s *Store) Delete(ctx context.Context, id string) error {
	return s.batch(ctx, func(b *statements) {
		b.exec(`DELETE FROM games WHERE id = ?`, id)
		b.exec(`DELETE FROM notes WHERE topic = ?`, app.GameTopic(id))
	})
}

// Notes implements app.Store.
func (s *Store) Notes(ctx context.Context, topic string) (map[string]json.RawMessage, error) {
	notes := map[string]json.RawMessage{}
	return notes, s.query(ctx, func(row *sql.Rows) error {
		var key, note string
		err := row.Scan(&key, &note)
		notes[key] = json.RawMessage(note)
		return err
	}, `SELECT key, note FROM notes WHERE topic = ?`, topic)
}

// Note implements app.Store.
func (s *Store) Note(ctx context.Context, topic string, notes map[string]json.RawMessage) error {
	return s.batch(ctx, func(b *statements) {
		for key, note := range notes {
			if app.IsNull(note) {
				b.exec(`DELETE FROM notes WHERE topic = ? AND key = ?`, topic, key)
			} else {
				b.exec(`REPLACE INTO notes VALUES (?, ?, ?)`, topic, key, string(note))
			}
		}
	})
}
