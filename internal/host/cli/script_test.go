package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts perils on the PATH.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"perils": func() { os.Exit(Main()) }})
}

// TestScripts runs testdata/script. Each script has a database of its own, and finds the example files in $EXAMPLES.
func TestScripts(t *testing.T) {
	examples, err := filepath.Abs("../../../examples")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("EXAMPLES", examples)
			env.Setenv("PERILS_DB", filepath.Join(env.WorkDir, "perils.db"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"refuse": refuse},
	})
}

// refuse runs perils, which must exit with the status for wrong usage or unreadable input.
func refuse(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec("perils", args...)
	if exit, ok := err.(interface{ ExitCode() int }); !ok || exit.ExitCode() != exitRefused {
		ts.Fatalf("got %v, want exit status %d", err, exitRefused)
	}
}
