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

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/fault"
)

//go:embed migrations/*.sql
var migrations embed.FS

// readers caps the pool, as each connection reserves 256 MB of address space.
const readers = 3

// Store is an open database. It implements app.Store, app.Keyring and app.Transactor.
type Store struct {
	path string
	// writer has one connection, so that writes queue here and not on SQLite's lock.
	reader, writer *sql.DB
	// prepared holds the reader's statements by their SQL. Parsing them afresh was a tenth of a busy server's work.
	prepared *sync.Map
	// tx is set only in the Store that Together hands out.
	tx *sql.Tx
}

// app.New finds these two by assertion, so a slip in a signature would otherwise go unseen.
var (
	_ app.Keyring    = (*Store)(nil)
	_ app.Transactor = (*Store)(nil)
)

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
func Open(ctx context.Context, path string) (*Store, error) {
	s := &Store{path: path, prepared: &sync.Map{}}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, s.explain(err)
	}
	var err error
	if s.reader, err = connect(path, readers, "_pragma=query_only(1)"); err != nil {
		return nil, s.explain(err)
	}
	// Full sync: a move that was acknowledged survives a power cut.
	if s.writer, err = connect(path, 1, "_txlock=immediate&_pragma=journal_mode(wal)&_pragma=synchronous(full)"); err == nil {
		err = s.migrate(ctx)
	}
	if err != nil {
		return nil, errors.Join(s.explain(err), s.Close())
	}
	return s, nil
}

// connect is lazy: nothing touches the file until the first query.
func connect(path string, connections int, settings string) (*sql.DB, error) {
	db, err := driver.Open(uri(path) + "?_pragma=busy_timeout(10000)&_pragma=foreign_keys(1)&" + settings)
	if err == nil {
		db.SetMaxOpenConns(connections)
		db.SetMaxIdleConns(connections)
	}
	return db, err
}

func uri(path string) string { return "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() }

func (s *Store) migrate(ctx context.Context) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.writer, files)
	if err != nil {
		return err
	}
	version, err := s.version(ctx)
	switch latest := len(provider.ListSources()); {
	case err != nil || version == latest:
		return err
	case version > latest:
		return fault.New("This database was saved by a newer perils, and has been left as it is").In(s.path).Fix("Update perils to open it")
	}
	_, err = provider.Up(ctx)
	return err
}

// version reads the schema's version without writing. It is 0 for a new database.
func (s *Store) version(ctx context.Context) (version int, err error) {
	var tables sql.NullString
	err = s.reader.QueryRowContext(ctx, `SELECT group_concat(name) FROM sqlite_schema WHERE type = 'table'`).Scan(&tables)
	if err != nil || !tables.Valid {
		return 0, err
	}
	// Other programs use goose too. Its own tables alone are what a first start leaves if it is cut short.
	names := strings.Split(tables.String, ",")
	bare := !slices.ContainsFunc(names, func(name string) bool { return name != "goose_db_version" && name != "sqlite_sequence" })
	has := func(name string) bool { return slices.Contains(names, name) }
	if ours := has("goose_db_version") && (bare || has("snapshots") && has("grants")); !ours {
		return 0, s.notOurs(nil)
	}
	err = s.reader.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version)
	return version, err
}

// Close waits for the work in hand.
func (s *Store) Close() error {
	err := s.reader.Close()
	if s.writer != nil {
		err = errors.Join(err, s.writer.Close())
	}
	return err
}

// Together implements app.Transactor.
func (s *Store) Together(ctx context.Context, change func(app.Store) error) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		within := *s
		within.tx = tx
		return change(&within)
	})
}

// write runs a transaction, or joins the one in hand.
func (s *Store) write(ctx context.Context, change func(*sql.Tx) error) error {
	if s.tx != nil {
		return s.explain(change(s.tx))
	}
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return s.explain(err)
	}
	defer tx.Rollback() //nolint:errcheck // it does nothing after a commit
	if err := change(tx); err != nil {
		return s.explain(err)
	}
	return s.explain(tx.Commit())
}

func (s *Store) readPrepared(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, known := s.prepared.Load(query)
	if !known {
		fresh, err := s.reader.PrepareContext(ctx, query)
		if err != nil {
			return nil, err
		}
		if statement, known = s.prepared.LoadOrStore(query, fresh); known {
			defer fresh.Close()
		}
	}
	return statement.(*sql.Stmt).QueryContext(ctx, args...)
}

// query reads rows, calling scan for each.
func (s *Store) query(ctx context.Context, scan func(*sql.Rows) error, query string, args ...any) error {
	read := s.readPrepared
	if s.tx != nil {
		read = s.tx.QueryContext
	}
	rows, err := read(ctx, query, args...)
	if err != nil {
		return s.explain(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return s.explain(err)
		}
	}
	return s.explain(rows.Err())
}

func (s *Store) notOurs(cause error) error {
	return fault.New("This is not a perils database, and has been left as it is").In(s.path).Fix("Name another file").Because(cause)
}

// explain turns SQLite's and the system's errors into ones that say what to do.
func (s *Store) explain(err error) error {
	switch {
	case err == nil || fault.KindOf(err) != fault.Internal || errors.Is(err, context.Canceled):
		return err
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, sqlite3.INTERRUPT), errors.Is(err, sqlite3.BUSY):
		return fault.Busy.New("The database is too busy just now, so nothing was changed").Fix("Wait a moment, and try again").Because(err)
	case errors.Is(err, sqlite3.CONSTRAINT_UNIQUE):
		return fault.Conflict.New("The game already has an entry with that id, so nothing was changed").Fix("Hand in the whole game").Because(err)
	case errors.Is(err, sqlite3.NOTADB):
		return s.notOurs(err)
	case errors.Is(err, sqlite3.CORRUPT):
		return fault.Storage.New("The database is damaged").In(s.path).Fix("Restore a backup with perils restore").Because(err)
	case errors.Is(err, sqlite3.FULL), errors.Is(err, sqlite3.IOERR):
		return fault.Storage.New("The disk is full or failing, so this was not saved. Everything before it is safe").
			In(filepath.Base(s.path)).Fix("Free some space, and try again").Because(err)
	}
	return fault.Storage.New("The database cannot be used (%v)", err).In(s.path).Fix("Check the folder's permissions, or name another file with --db").Because(err)
}
