package sqlite

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/driver"

	"github.com/perils-referee/perils/internal/fault"
)

// Backup copies the database at path to a new file. It leaves an older database at its version, as an older server
// may be running on it.
func Backup(ctx context.Context, path, backup string) error {
	db, err := openUnmigrated(ctx, path)
	if err != nil {
		return err
	}
	return errors.Join(db.Backup(ctx, backup), db.Close())
}

// Backup writes a whole, consistent copy to a new file. Play can go on meanwhile.
func (db *DB) Backup(ctx context.Context, path string) error {
	if _, err := os.Stat(path); err == nil {
		return fault.New("There is already a file here").In(path).
			Fix("Choose another name, so that no backup is overwritten")
	}
	if _, err := db.writer.ExecContext(ctx, `VACUUM INTO ?`, uri(path)); err != nil {
		_ = os.Remove(path) // Half a backup must not pass for one. There may be none.
		return fault.Storage.New("The backup failed (%v)", err).In(path).
			Fix("Check the folder, and the space on its disk").Because(err)
	}
	return os.Chmod(path, 0o600)
}

// Restore replaces the database at path with a backup, having kept what was there in another file.
// The backup is checked first, on a copy, so a bad one changes nothing.
func Restore(ctx context.Context, path, backup, keep string) error {
	folder, err := os.MkdirTemp("", "perils-restore")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	checked := filepath.Join(folder, "checked.db")
	if err := checkCopy(ctx, backup, checked); err != nil {
		if problem, ok := errors.AsType[*fault.Error](err); ok {
			problem.File = backup
		}
		return err
	}
	err = Backup(ctx, path, keep)
	if errors.Is(err, sqlite3.CORRUPT) {
		// A damaged database cannot be backed up, so it is moved aside.
		err = os.Rename(path, keep)
		_, _ = os.Rename(path+"-wal", keep+"-wal"), os.Remove(path+"-shm") // They may not exist.
	}
	if err != nil {
		return err
	}
	db, err := Open(ctx, path)
	if err != nil {
		return err
	}
	return errors.Join(db.overwrite(ctx, checked), db.Close())
}

// overwrite goes through SQLite, so that a running server sees the change whole.
func (db *DB) overwrite(ctx context.Context, with string) error {
	connection, err := db.writer.Conn(ctx)
	if err != nil {
		return db.explain(err)
	}
	defer connection.Close()
	restore := func(raw any) error { return raw.(driver.Conn).Raw().Restore("main", uri(with)) }
	return db.explain(connection.Raw(restore))
}

// checkCopy copies a backup, and brings the copy up to date.
func checkCopy(ctx context.Context, from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil || len(data) == 0 {
		return fault.New("There is no backup here").Fix("Name a file that perils backup made").Because(err)
	}
	if err := os.WriteFile(to, data, 0o600); err != nil {
		return err
	}
	// A database that was copied by hand may have its latest moves in a second file.
	if recent, err := os.ReadFile(from + "-wal"); err == nil {
		if err := os.WriteFile(to+"-wal", recent, 0o600); err != nil {
			return err
		}
	}
	copied, err := Open(ctx, to)
	if err != nil {
		return err
	}
	return errors.Join(copied.Check(ctx), copied.Close())
}

// Check reads the whole database, and fails if any of it is damaged.
func (db *DB) Check(ctx context.Context) error {
	var verdict string
	err := db.reader.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict)
	if err != nil || verdict == "ok" {
		return db.explain(err)
	}
	return fault.Storage.New("The database is damaged (%s)", verdict).In(db.path).Fix("Use another backup")
}
