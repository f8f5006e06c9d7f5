// Package sqlite keeps games in SQLite.
package sqlite

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/driver"
	"github.com/pressly/goose/v3"

	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/fault"
)

//go:embed migrations/*.sql
var migrations embed.FS

// readers caps the pool, as each connection reserves 256 MB of address space.
const readers = 3

// DB is an open database. Its methods are described in store.Shared.
type DB struct {
	path string
	// version is the schema's, as it was found.
	version int
	// writer has one connection, so that writes queue here and not on SQLite's lock.
	reader, writer *sql.DB
	// prepared holds the reader's statements by their SQL, which saves a tenth of a busy server's work.
	prepared *sync.Map
	// tx is set only in the DB that Together hands out.
	tx *sql.Tx
}

// Callers find this by assertion, so a slip in a signature would otherwise go unseen.
var _ store.Shared = (*DB)(nil)

// DefaultPath is where games are kept unless the user says otherwise.
func DefaultPath() string {
	if path := os.Getenv("PERILS_DB"); path != "" {
		return path
	}
	folder, err := os.UserConfigDir()
	if err != nil {
		return "perils.db"
	}
	return filepath.Join(folder, "perils", "perils.db")
}

// Open opens or makes a database, and brings it up to date. One from a newer perils is refused, untouched.
func Open(ctx context.Context, path string) (*DB, error) {
	db, err := openUnmigrated(ctx, path)
	if err != nil || db.version == latestVersion() {
		return db, err
	}
	if err := db.migrate(ctx); err != nil {
		return nil, errors.Join(db.explain(err), db.Close())
	}
	return db, nil
}

// migrate takes turns with any other perils that is starting on the same file. goose has no lock for SQLite, so the
// lock is a transaction on an empty database beside this one, which ends with its process.
func (db *DB) migrate(ctx context.Context) error {
	lockPath := db.path + "-lock"
	lock, err := connect(lockPath, 1, "_txlock=exclusive&_pragma=journal_mode(off)")
	if err != nil {
		return err
	}
	// Whoever waits for the lock on a removed file finds nothing left to migrate.
	defer os.Remove(lockPath)
	defer lock.Close()
	held, err := lock.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer held.Rollback() //nolint:errcheck // nothing was written

	files, _ := fs.Sub(migrations, "migrations") // The folder is embedded.
	provider, err := goose.NewProvider(goose.DialectSQLite3, db.writer, files)
	if err == nil {
		_, err = provider.Up(ctx)
	}
	return err
}

func openUnmigrated(ctx context.Context, path string) (db *DB, err error) {
	db = &DB{path: path, prepared: &sync.Map{}}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, db.explain(err)
	}
	if db.reader, err = connect(path, readers, "_pragma=query_only(1)"); err != nil {
		return nil, db.explain(err)
	}
	db.writer, err = connect(path, 1, "_txlock=immediate&_pragma=journal_mode(wal)")
	if err == nil {
		db.version, err = db.readVersion(ctx)
	}
	if db.version > latestVersion() {
		err = fault.New("This database was saved by a newer perils, and has been left as it is").In(path).
			Fix("Update perils to open it")
	}
	if err != nil {
		return nil, errors.Join(db.explain(err), db.Close())
	}
	return db, nil
}

func latestVersion() int {
	files, _ := migrations.ReadDir("migrations") // The folder is embedded.
	return len(files)
}

// connect is lazy: nothing touches the file until the first query.
func connect(path string, connections int, settings string) (*sql.DB, error) {
	// With full sync, a move that was acknowledged survives a power cut. macOS needs fullfsync to get past its cache.
	const always = "?_pragma=busy_timeout(10000)&_pragma=foreign_keys(1)" +
		"&_pragma=synchronous(full)&_pragma=fullfsync(1)&"
	db, err := driver.Open(uri(path) + always + settings)
	if err == nil {
		db.SetMaxOpenConns(connections)
		db.SetMaxIdleConns(connections)
	}
	return db, err
}

func uri(path string) string { return "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() }

// readVersion reads the schema's version without writing. It is 0 for a new database.
func (db *DB) readVersion(ctx context.Context) (version int, err error) {
	var tables sql.NullString
	err = db.reader.QueryRowContext(ctx, `SELECT group_concat(name) FROM sqlite_schema WHERE type = 'table'`).
		Scan(&tables)
	if err != nil || !tables.Valid {
		return 0, err
	}
	// Other programs use goose too. A first start that was cut short leaves only the tables of goose itself.
	names := strings.Split(tables.String, ",")
	has := func(name string) bool { return slices.Contains(names, name) }
	bare := len(names) == 1 || len(names) == 2 && has("sqlite_sequence")
	if ours := has("goose_db_version") && (bare || has("snapshots") && has("grants")); !ours {
		return 0, db.notOurs(nil)
	}
	err = db.reader.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version)
	return version, err
}

// Close waits for the work in hand.
func (db *DB) Close() error {
	err := db.reader.Close()
	if db.writer != nil {
		err = errors.Join(err, db.writer.Close())
	}
	return err
}

func (db *DB) Together(ctx context.Context, change func(store.Store) error) error {
	return db.transact(ctx, func(tx *sql.Tx) error {
		within := *db
		within.tx = tx
		return change(&within)
	})
}

// transact runs a transaction, or joins the one in hand.
func (db *DB) transact(ctx context.Context, change func(*sql.Tx) error) error {
	if db.tx != nil {
		return db.explain(change(db.tx))
	}
	tx, err := db.writer.BeginTx(ctx, nil)
	if err != nil {
		return db.explain(err)
	}
	defer tx.Rollback() //nolint:errcheck // it does nothing after a commit
	if err := change(tx); err != nil {
		return db.explain(err)
	}
	return db.explain(tx.Commit())
}

func (db *DB) readPrepared(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, known := db.prepared.Load(query)
	if !known {
		fresh, err := db.reader.PrepareContext(ctx, query)
		if err != nil {
			return nil, err
		}
		if statement, known = db.prepared.LoadOrStore(query, fresh); known {
			defer fresh.Close()
		}
	}
	return statement.(*sql.Stmt).QueryContext(ctx, args...)
}

// exec runs one statement that writes.
func (db *DB) exec(ctx context.Context, statement string, args ...any) error {
	return db.transact(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, statement, args...)
		return err
	})
}

// query reads rows. fields says where in a Row each column goes.
func query[Row any](ctx context.Context, db *DB, fields func(*Row) []any, sql string, args ...any) ([]Row, error) {
	read := db.readPrepared
	if db.tx != nil {
		read = db.tx.QueryContext
	}
	rows, err := read(ctx, sql, args...)
	if err != nil {
		return nil, db.explain(err)
	}
	defer rows.Close()
	var found []Row
	for rows.Next() {
		var row Row
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, db.explain(err)
		}
		found = append(found, row)
	}
	return found, db.explain(rows.Err())
}

func (db *DB) notOurs(cause error) error {
	return fault.New("This is not a perils database, and has been left as it is").In(db.path).
		Fix("Name another file").Because(cause)
}

// explain turns SQLite's and the system's errors into ones that say what to do.
func (db *DB) explain(err error) error {
	switch {
	case err == nil || fault.KindOf(err) != fault.Internal || errors.Is(err, context.Canceled):
		return err
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, sqlite3.INTERRUPT), errors.Is(err, sqlite3.BUSY):
		return fault.Busy.New("The database is too busy just now, so nothing was changed").
			Fix("Wait a moment, and try again").Because(err)
	case errors.Is(err, sqlite3.CONSTRAINT_UNIQUE):
		return fault.Conflict.New("The game already has an entry with that id, so nothing was changed").
			Fix("Hand in the whole game").Because(err)
	case errors.Is(err, sqlite3.CONSTRAINT_FOREIGNKEY):
		return fault.NotFound.New("That game or link has just been removed, so nothing was changed").Because(err)
	case errors.Is(err, sqlite3.NOTADB):
		return db.notOurs(err)
	case errors.Is(err, sqlite3.CORRUPT):
		return fault.Storage.New("The database is damaged").In(db.path).
			Fix("Restore a backup with perils restore").Because(err)
	case errors.Is(err, sqlite3.FULL), errors.Is(err, sqlite3.IOERR):
		return fault.Storage.New("The disk is full or failing, so this was not saved. Everything before it is safe").
			In(filepath.Base(db.path)).Fix("Free some space, and try again").Because(err)
	}
	return fault.Storage.New("The database cannot be used (%v)", err).In(db.path).
		Fix("Check the folder's permissions, or name another file with --db").Because(err)
}
