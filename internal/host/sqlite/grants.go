package sqlite

import (
	"context"
	"database/sql"
	"time"

	"github.com/perils-referee/perils/internal/app"
)

// GrantsHeld implements app.Keyring.
func (s *Store) GrantsHeld(ctx context.Context, hash string) ([]app.Grant, error) {
	return s.grants(ctx, `hash = ?`, hash)
}

// GrantsIn implements app.Keyring.
func (s *Store) GrantsIn(ctx context.Context, game string) ([]app.Grant, error) {
	return s.grants(ctx, `game IS nullif(?, '')`, game)
}

func (s *Store) grants(ctx context.Context, where, value string) (grants []app.Grant, err error) {
	err = s.query(ctx, func(row *sql.Rows) error {
		var g app.Grant
		var created int64
		err := row.Scan(&g.ID, &g.Hash, &g.Game, &g.Seat, &g.Through, &g.IsLink, &created)
		g.Created = time.UnixMilli(created).UTC()
		grants = append(grants, g)
		return err
	}, `SELECT id, hash, coalesce(game, ''), seat, coalesce(through, ''), is_link, created FROM grants WHERE `+where+` ORDER BY rowid`, value)
	return grants, err
}

// AddGrant implements app.Keyring.
func (s *Store) AddGrant(ctx context.Context, g app.Grant) error {
	return s.batch(ctx, func(b *statements) {
		b.exec(`INSERT INTO grants VALUES (?, ?, nullif(?, ''), ?, nullif(?, ''), ?, ?)`,
			g.ID, g.Hash, g.Game, string(g.Seat), g.Through, g.IsLink, g.Created.UnixMilli())
	})
}

// Revoke implements app.Keyring.
func (s *Store) Revoke(ctx context.Context, id string) error {
	return s.batch(ctx, func(b *statements) { b.exec(`DELETE FROM grants WHERE id = ?`, id) })
}
