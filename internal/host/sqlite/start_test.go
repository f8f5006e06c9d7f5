package sqlite

import (
	"database/sql"
	"sync"
	"testing"
)

func TestSeveralFirstStartsAtOnceAllStart(t *testing.T) {
	for range 10 {
		path := newPath(t)
		var starting sync.WaitGroup
		for _, id := range []string{"a", "b", "c", "d"} {
			starting.Go(func() {
				db, err := Open(t.Context(), path)
				if err != nil {
					t.Error(err)
					return
				}
				defer db.Close()
				check(db.Write(t.Context(), writing(id, "", 0, "1")))
			})
		}
		starting.Wait()
		equal(t, "games", len(must(open(t, path).Games(t.Context()))), 4)
	}
}

// On macOS a plain fsync stops at the drive's cache.
func TestEveryConnectionAsksForAFullSync(t *testing.T) {
	db := open(t, newPath(t))
	for _, pool := range []*sql.DB{db.writer, db.reader, must(connect(newPath(t), 1, ""))} {
		var synchronous, fullSync int
		check(pool.QueryRowContext(t.Context(), `SELECT * FROM pragma_synchronous`).Scan(&synchronous))
		check(pool.QueryRowContext(t.Context(), `PRAGMA fullfsync`).Scan(&fullSync))
		equal(t, "synchronous and fullfsync", []int{synchronous, fullSync}, []int{2, 1})
		check(pool.Close())
	}
}
