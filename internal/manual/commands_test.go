package manual

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/perils-referee/perils/internal/host/cli"
)

// TestMain puts perils on the PATH.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"perils": func() { os.Exit(cli.Main()) }})
}

// A page's sh blocks run in order, in a real shell, in a copy of the repository and with a database of their own.
// Each line must exit with 0, unless it ends with a comment such as "# exits 1".
func TestCommandsRun(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("needs sh on the PATH")
	}
	for _, p := range manual(t) {
		if len(p.commands) == 0 {
			continue
		}
		t.Run(filepath.Base(p.name), func(t *testing.T) {
			t.Parallel()
			folder := copyRepository(t)
			for _, command := range p.commands {
				if !strings.HasPrefix(command.text, "perils ") {
					t.Fatalf("%s:%d: an sh block holds only perils commands; mark this one as text",
						p.name, command.number)
				}
				_, want, stated := strings.Cut(command.text, "# exits ")
				if !stated {
					want = "0"
				}
				if got, output := run(t, folder, command.text); strconv.Itoa(got) != want {
					t.Fatalf("%s:%d: %s\nexits with %d:\n%s", p.name, command.number, command.text, got, output)
				}
			}
		})
	}
}

func run(t *testing.T, folder, command string) (status int, output []byte) {
	t.Helper()
	// That is long enough to compile the offline app.
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	shell := exec.CommandContext(ctx, "sh", "-c", "exec "+command)
	shell.Dir = folder
	shell.Env = append(os.Environ(), "PERILS_DB="+filepath.Join(folder, "games.db"))
	output, err := shell.CombinedOutput()
	if shell.ProcessState == nil {
		t.Fatal(err)
	}
	return shell.ProcessState.ExitCode(), output
}

// copyRepository leaves out what is built or fetched.
func copyRepository(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{".git", "build", "node_modules", "perils-site"}, entry.Name()):
			return fs.SkipDir
		case entry.IsDir():
			return os.MkdirAll(filepath.Join(folder, name), 0o700)
		case name == "perils" || !entry.Type().IsRegular():
			return nil
		}
		data, err := fs.ReadFile(repository, name)
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(folder, name), data, 0o600)
	})
	if err != nil {
		t.Fatal(err)
	}
	return folder
}
