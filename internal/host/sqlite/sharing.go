package sqlite

import (
	"cmp"
	"context"

	"github.com/ncruces/go-sqlite3"

	"github.com/perils-referee/perils/internal/app/store"
)

func (db *DB) Membership(ctx context.Context, id string) (store.Membership, error) {
	found, err := query(ctx, db, func(m *store.Membership) []any {
		return []any{&m.Event, &m.Followed, &m.Own, &m.Hidden}
	}, `SELECT event, followed, own, hidden FROM memberships WHERE game = ?`, id)
	return cmp.Or(found...), err
}

func (db *DB) SetMembership(ctx context.Context, id string, m store.Membership) error {
	return db.exec(ctx, `REPLACE INTO memberships VALUES (?, ?, ?, ?, ?)`, id, m.Event, m.Followed, m.Own, m.Hidden)
}

func (db *DB) Members(ctx context.Context, event string) ([]store.Member, error) {
	return query(ctx, db, func(m *store.Member) []any {
		return append(summaryFields(&m.Summary), &m.Hidden, &m.Diverged)
	}, `SELECT `+summaryColumns+`, hidden IS length, EXISTS (SELECT 1 FROM forks WHERE game = games.id AND NOT settled)
		FROM memberships JOIN snapshots USING (game) JOIN games ON games.id = game WHERE event = ?`, event)
}

func (db *DB) Alarms(ctx context.Context, event string) ([]store.Alarm, error) {
	return query(ctx, db, func(a *store.Alarm) []any {
		return []any{&a.ID, &a.Game, &a.Text, sqlite3.TimeFormatDefault.Scanner(&a.At), &a.Acknowledged}
	}, `SELECT id, game, text, at, acknowledged FROM alarms WHERE event = ? ORDER BY id`, event)
}

func (db *DB) SetAlarm(ctx context.Context, event string, a store.Alarm) error {
	return db.exec(ctx, `REPLACE INTO alarms VALUES (?, ?, ?, ?, ?, ?)`,
		event, a.ID, a.Game, a.Text, a.At, a.Acknowledged)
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
