package sqlite

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/fault"
)

// madeBy gives a closed database with a game "g", or with only the statements if it is not ours.
func madeBy(t *testing.T, ours bool, statements string) string {
	path := newPath(t)
	if ours {
		s := must(Open(t.Context(), path))
		check(errors.Join(s.Write(t.Context(), writing("g", "", 0, "1")), s.Close()))
	}
	db := must(connect(path, 1, ""))
	must(db.ExecContext(t.Context(), statements))
	check(db.Close())
	return path
}

func fileOf(t *testing.T, data []byte) string {
	path := newPath(t)
	check(os.WriteFile(path, data, 0o600))
	return path
}

func refused(t *testing.T, err error, path, phrase string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), phrase) || !strings.Contains(err.Error(), filepath.Base(path)) {
		t.Errorf("got %v, want %q and the file's name", err, phrase)
	}
}

func TestANewerOrForeignDatabaseIsRefusedUntouched(t *testing.T) {
	const foreign = "not a perils database"
	for name, c := range map[string]struct{ path, want string }{
		"newer": {
			madeBy(t, true, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`), "newer perils",
		},
		"another's": {madeBy(t, false, `CREATE TABLE games (name)`), foreign},
		"another's goose": {madeBy(t, false,
			`CREATE TABLE games (name); CREATE TABLE goose_db_version AS SELECT 1 AS version_id`), foreign},
		"text": {fileOf(t, bytes.Repeat([]byte("my army list\n"), 50)), foreign},
	} {
		t.Run(name, func(t *testing.T) {
			before, good := must(os.ReadFile(c.path)), madeBy(t, true, "SELECT 1")
			_, err := Open(t.Context(), c.path)
			refused(t, err, c.path, c.want)
			refused(t, Restore(t.Context(), c.path, good, newPath(t)), c.path, c.want)
			refused(t, Restore(t.Context(), good, c.path, newPath(t)), c.path, c.want)
			equal(t, "the same bytes", bytes.Equal(must(os.ReadFile(c.path)), before), true)
			equal(t, "files in its folder", len(must(os.ReadDir(filepath.Dir(c.path)))), 1)
			equal(t, "the good database", logOf(t, open(t, good), "g"), []string{"1"})
		})
	}
}

func TestAFullDiskGivesAClearErrorAndASoundDatabase(t *testing.T) {
	s := open(t, newPath(t))
	check(s.Write(t.Context(), writing("g", "", 0, "0")))
	must(s.writer.ExecContext(t.Context(), `PRAGMA max_page_count = 40`))
	kept := []string{"0"}
	next := func() error {
		id := fmt.Sprintf("%02000d", len(kept))
		err := s.Write(t.Context(), writing("g", kept[len(kept)-1], len(kept), id))
		if err == nil {
			kept = append(kept, id)
		}
		return err
	}
	err := next()
	for err == nil && len(kept) < 1000 {
		err = next()
	}
	refused(t, err, s.path, "disk is full")
	equal(t, "its kind", fault.KindOf(err), fault.Storage)
	check(s.Check(t.Context()))
	must(s.writer.ExecContext(t.Context(), `PRAGMA max_page_count = 1000`))
	check(next())
	equal(t, "the log", logOf(t, s, "g"), kept)
}

func TestABackupMadeDuringWritesIsWholeAndRecent(t *testing.T) {
	path := madeBy(t, true, "SELECT 1")
	server, command := open(t, path), open(t, path)
	written, stop := make(chan int), make(chan bool)
	go func() {
		defer close(written)
		for n := 1; ; n++ {
			check(server.Write(t.Context(), writing("g", fmt.Sprint(n), n, fmt.Sprint(n+1))))
			select {
			case written <- n + 1:
			case <-stop:
				return
			default:
			}
		}
	}()
	for range 3 {
		atLeast, backup := <-written, newPath(t)
		check(command.Backup(t.Context(), backup))
		refused(t, command.Backup(t.Context(), backup), backup, "already a file")
		copied := open(t, backup)
		check(copied.Check(t.Context()))
		if log := logOf(t, copied, "g"); len(log) < atLeast || log[len(log)-1] != fmt.Sprint(len(log)) {
			t.Errorf("the backup has %v, want at least %d entries in order", log, atLeast)
		}
	}
	close(stop)
	for range written {
	}
	nowhere := filepath.Join(t.TempDir(), "missing", "backup.db")
	refused(t, command.Backup(t.Context(), nowhere), nowhere, "backup failed")
}

func TestRestoreReachesARunningServerAndKeepsWhatWasThere(t *testing.T) {
	path, backup, keep := madeBy(t, true, "SELECT 1"), newPath(t), newPath(t)
	server := open(t, path)
	check(server.Backup(t.Context(), backup))
	check(server.Write(t.Context(), writing("g", "1", 1, "2")))
	check(Restore(t.Context(), path, backup, keep))
	equal(t, "kept", logOf(t, open(t, keep), "g"), []string{"1", "2"})
	check(server.Write(t.Context(), writing("g", "1", 1, "3")))
	equal(t, "restored, and played on", logOf(t, server, "g"), []string{"1", "3"})

	fresh := newPath(t)
	check(Restore(t.Context(), fresh, path, newPath(t)))
	equal(t, "restored from a database in use", logOf(t, open(t, fresh), "g"), []string{"1", "3"})
}

func TestADamagedDatabaseIsRestoredOverButNeverFrom(t *testing.T) {
	good := madeBy(t, true, "SELECT 1")
	data := must(os.ReadFile(good))
	const page = 4096
	for name, bad := range map[string][]byte{
		"cut short":   data[:len(data)/2],
		"overwritten": slices.Concat(data[:3*page], bytes.Repeat([]byte{0xA5}, len(data)-3*page)),
	} {
		t.Run(name, func(t *testing.T) {
			damaged, keep := fileOf(t, bad), newPath(t)
			refused(t, Restore(t.Context(), good, damaged, keep), damaged, "damaged")
			check(Restore(t.Context(), damaged, good, keep))
			equal(t, "restored", logOf(t, open(t, damaged), "g"), []string{"1"})
			equal(t, "the damaged file is kept", bytes.Equal(must(os.ReadFile(keep)), bad), true)
		})
	}
	empty := fileOf(t, nil)
	refused(t, Restore(t.Context(), good, empty, newPath(t)), empty, "no backup")
}

func TestABackupLeavesAnOlderDatabaseForItsOwnServer(t *testing.T) {
	path := fileOf(t, must(os.ReadFile("../../app/testdata/v1/perils.sqlite")))
	old, backup := must(openUnmigrated(t.Context(), path)), newPath(t)
	check(errors.Join(old.Backup(t.Context(), backup), old.Close()))
	equal(t, "the version afterwards", open(t, path).version, 1)
	equal(t, "the version once it has been opened for play", open(t, path).version, latestVersion())
	equal(t, "games in the backup", len(must(open(t, backup).Games(t.Context()))), 3)
}
