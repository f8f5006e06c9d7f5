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
		return game.Record{}, cmp.Or(err, store.NoSuchGame())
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
		var head, title string
		err := tx.QueryRowContext(ctx, `SELECT coalesce(max(head), ''), coalesce(max(title), '')
			FROM games JOIN snapshots ON game = id WHERE id = ?`, setup.ID).Scan(&head, &title)
		if err == nil && head != w.Head {
			return store.ErrHeadMoved
		}
		exec := func(statement string, args ...any) {
			if err == nil {
				_, err = tx.ExecContext(ctx, statement, args...)
			}
		}
		if head == "" {
			exec(`INSERT INTO games VALUES (?, ?, ?, ?)`, setup.ID, setup.Rulebook, w.Record.Title(),
				sqlite3.JSON(setup))
		} else if title != w.Record.Title() {
			exec(`UPDATE games SET title = ? WHERE id = ?`, w.Record.Title(), setup.ID)
		}
		exec(`REPLACE INTO snapshots VALUES (?, ?, ?, ?, ?)`,
			setup.ID, now.Head, now.Length, now.Updated.UnixMilli(), sqlite3.JSON(now))
		exec(`DELETE FROM entries WHERE game = ? AND position >= ?`, setup.ID, w.From())
		if err != nil {
			return err
		}
		return insertEntries(ctx, tx, w)
	})
}

// insertEntries prepares its statement once, as every move waits while a long game is being handed in.
func insertEntries(ctx context.Context, tx *sql.Tx, w store.Write) error {
	insert, err := tx.PrepareContext(ctx, `INSERT INTO entries VALUES (?, ?, ?, ?)`)
	if err != nil {
		return err
	}
	defer insert.Close()
	for i, entry := range w.Entries {
		if _, err := insert.ExecContext(ctx, w.Record.Setup.ID, w.From()+i, entry.ID, sqlite3.JSON(entry)); err != nil {
			return err
		}
	}
	return nil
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

func (db *DB) Membership(ctx context.Context, id string) (store.Membership, error) {
	found, err := query(ctx, db, func(m *store.Membership) []any {
		return []any{&m.Event, &m.Followed, &m.Own, &m.Hidden, &m.Player}
	}, `SELECT event, followed, own, hidden, player FROM memberships WHERE game = ?`, id)
	return cmp.Or(found...), err
}

func (db *DB) SetMembership(ctx context.Context, id string, m store.Membership) error {
	return db.exec(ctx, `REPLACE INTO memberships VALUES (?, ?, ?, ?, ?, ?)`,
		id, m.Event, m.Followed, m.Own, m.Hidden, m.Player)
}

func (db *DB) Members(ctx context.Context, event string) ([]store.Member, error) {
	return query(ctx, db, func(m *store.Member) []any {
		return append(summaryFields(&m.Summary), &m.Player, &m.Hidden, &m.Diverged)
	}, `SELECT `+summaryColumns+`, player, hidden IS length,
		EXISTS (SELECT 1 FROM forks WHERE game = games.id AND NOT settled)
		FROM memberships JOIN snapshots USING (game) JOIN games ON games.id = game WHERE event = ?`, event)
}

func (db *DB) Alarms(ctx context.Context, event string) ([]store.Alarm, error) {
	return query(ctx, db, func(a *store.Alarm) []any {
		at := sqlite3.TimeFormatDefault.Scanner(&a.At)
		return []any{&a.ID, &a.Game, &a.Text, at, &a.Acknowledged, &a.Number, &a.TakenBack}
	}, `SELECT id, game, text, at, acknowledged, number, taken_back FROM alarms WHERE event = ? ORDER BY id`, event)
}

func (db *DB) SetAlarm(ctx context.Context, event string, a store.Alarm) error {
	return db.exec(ctx, `REPLACE INTO alarms VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		event, a.ID, a.Game, a.Text, a.At, a.Acknowledged, a.Number, a.TakenBack)
}

func (db *DB) Forks(ctx context.Context, id string) ([]store.Fork, error) {
	return query(ctx, db, func(f *store.Fork) []any { return []any{&f.ID, &f.Settled, sqlite3.JSON(&f.Log)} },
		`SELECT id, settled, log FROM forks WHERE game = ? ORDER BY id`, id)
}

func (db *DB) SetFork(ctx context.Context, id string, f store.Fork) error {
	return db.exec(ctx, `REPLACE INTO forks VALUES (?, ?, ?, ?)`, id, f.ID, f.Settled, sqlite3.JSON(f.Log))
}

func (db *DB) DeleteFork(ctx context.Context, id, fork string) error {
	return db.exec(ctx, `DELETE FROM forks WHERE game = ? AND id = ?`, id, fork)
}

func (db *DB) GrantsHeld(ctx context.Context, hash string) ([]store.Grant, error) {
	return db.grants(ctx, `hash = ?`, hash)
}

func (db *DB) GrantsIn(ctx context.Context, game string) ([]store.Grant, error) {
	return db.grants(ctx, `game IS nullif(?, '')`, game)
}

func (db *DB) grants(ctx context.Context, where, value string) ([]store.Grant, error) {
	return query(ctx, db, func(g *store.Grant) []any {
		created := sqlite3.TimeFormatUnixMilli.Scanner(&g.Created)
		return []any{&g.ID, &g.Hash, &g.Game, &g.Seat, &g.Through, &g.IsLink, created}
	}, `SELECT id, hash, coalesce(game, ''), seat, coalesce(through, ''), is_link, created
		FROM grants WHERE `+where+` ORDER BY rowid`, value)
}

func (db *DB) AddGrant(ctx context.Context, g store.Grant) error {
	return db.exec(ctx, `INSERT INTO grants VALUES (?, ?, nullif(?, ''), ?, nullif(?, ''), ?, ?)`,
		g.ID, g.Hash, g.Game, string(g.Seat), g.Through, g.IsLink, g.Created.UnixMilli())
}

func (db *DB) Revoke(ctx context.Context, id string) error {
	return db.exec(ctx, `DELETE FROM grants WHERE id = ?`, id)
}
