package sqlite

import (
	"cmp"
	"context"
	"database/sql"

	"github.com/ncruces/go-sqlite3"

	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/engine/game"
)

const summaryColumns = `games.id, rulebook, title, updated, length`

func summaryFields(g *store.Summary) []any {
	return []any{&g.ID, &g.Rulebook, &g.Title, sqlite3.TimeFormatUnixMilli.Scanner(&g.Updated), &g.Length}
}

func (db *DB) Games(ctx context.Context) ([]store.Summary, error) {
	return query(ctx, db, summaryFields,
		`SELECT `+summaryColumns+` FROM games JOIN snapshots ON game = id ORDER BY updated DESC, games.rowid DESC`)
}

func (db *DB) Load(ctx context.Context, id string) (game.Record, error) {
	records, err := query(ctx, db, func(r *game.Record) []any {
		return []any{sqlite3.JSON(&r.Setup), sqlite3.JSON(&r.Snapshot)}
	}, `SELECT setup, snapshot FROM games JOIN snapshots ON game = id WHERE id = ?`, id)
	if len(records) == 0 {
		return game.Record{}, cmp.Or(err, store.NoSuchGame(id))
	}
	return records[0], err
}

func (db *DB) Entries(ctx context.Context, id string, span game.Span) ([]game.Entry, error) {
	entries, err := query(ctx, db, func(e *game.Entry) []any { return []any{sqlite3.JSON(e)} },
		`SELECT entry FROM entries WHERE game = ? AND position >= ? AND position < ? ORDER BY position`,
		id, span.From, span.To)
	if err == nil && len(entries) != span.To-span.From {
		// The game was deleted or replaced after it was loaded.
		return nil, store.ErrHeadMoved
	}
	return entries, err
}

func (db *DB) Write(ctx context.Context, w store.Write) error {
	setup, now := w.Record.Setup, w.Record.Snapshot
	return db.transact(ctx, func(tx *sql.Tx) error {
		var head string
		err := tx.QueryRowContext(ctx, `SELECT coalesce(max(head), '') FROM snapshots WHERE game = ?`, setup.ID).
			Scan(&head)
		if err == nil && head != w.Head {
			return store.ErrHeadMoved
		}
		exec := func(statement string, args ...any) {
			if err == nil {
				_, err = tx.ExecContext(ctx, statement, args...)
			}
		}
		if head == "" {
			exec(`INSERT INTO games VALUES (?, ?, ?, ?)`, setup.ID, setup.Rulebook, setup.Title, sqlite3.JSON(setup))
		}
		exec(`REPLACE INTO snapshots VALUES (?, ?, ?, ?, ?)`,
			setup.ID, now.Head, now.Length, now.Updated.UnixMilli(), sqlite3.JSON(now))
		exec(`DELETE FROM entries WHERE game = ? AND position >= ?`, setup.ID, w.From())
		for i, entry := range w.Entries {
			exec(`INSERT INTO entries VALUES (?, ?, ?, ?)`, setup.ID, w.From()+i, entry.ID, sqlite3.JSON(entry))
		}
		return err
	})
}

func (db *DB) Delete(ctx context.Context, id string) error {
	return db.exec(ctx, `DELETE FROM games WHERE id = ?`, id)
}

func (db *DB) Notes(ctx context.Context, topic string) (store.Notes, error) {
	rows, err := query(ctx, db, func(row *[2]string) []any { return []any{&row[0], &row[1]} },
		`SELECT key, note FROM notes WHERE topic = ?`, topic)
	notes := store.Notes{}
	for _, row := range rows {
		notes[row[0]] = []byte(row[1])
	}
	return notes, err
}

func (db *DB) SetNotes(ctx context.Context, topic string, notes store.Notes) error {
	return db.transact(ctx, func(tx *sql.Tx) (err error) {
		for key, note := range notes {
			if store.IsNull(note) {
				_, err = tx.ExecContext(ctx, `DELETE FROM notes WHERE topic = ? AND key = ?`, topic, key)
			} else {
				_, err = tx.ExecContext(ctx, `REPLACE INTO notes VALUES (?, ?, ?)`, topic, key, string(note))
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
