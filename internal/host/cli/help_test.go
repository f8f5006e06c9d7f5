package cli

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/engine/script"
)

// everyCommand lists a command and all those beneath it, in the order of the help.
func everyCommand(cmd *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{cmd}
	for _, child := range cmd.Commands() {
		all = append(all, everyCommand(child)...)
	}
	return all
}

// mustRun gives what a command line prints, and fails unless it is done.
func mustRun(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if status := Run(t.Context(), args, strings.NewReader(""), &stdout, &stderr); status != exitDone {
		t.Errorf("perils %s exits with %d: %s", strings.Join(args, " "), status, &stderr)
	}
	return stdout.String()
}

func TestEveryHelpHasAnExampleAndFitsATerminal(t *testing.T) {
	var printed bytes.Buffer
	a := newProgram(t.Context(), nil, &printed, &printed)
	a.out.width = 80
	for _, cmd := range everyCommand(a.rootCommand()) {
		printed.Reset()
		if err := cmd.Help(); err != nil || !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s has no example of its own (%v)", cmd.CommandPath(), err)
		}
		help := printed.String()
		for example := range strings.Lines(cmd.Example) {
			before, after, shown := strings.Cut(help, "  "+strings.TrimSpace(example)+"\n")
			if help = before + after; !shown {
				t.Errorf("the help of %s does not show %s", cmd.CommandPath(), example)
			}
		}
		for line := range strings.SplitSeq(help, "\n") {
			if len([]rune(line)) > a.out.width || strings.Contains(line, "`") {
				t.Errorf("the help of %s has the line %q", cmd.CommandPath(), line)
			}
		}
	}
}

// makeExampleFiles fills the working folder with the files that the examples name.
func makeExampleFiles(t *testing.T) {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("../../../examples")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	t.Setenv("PERILS_DB", "perils.db")
	for _, err := range []error{
		os.CopyFS(".", os.DirFS("bigfaq")), os.Rename("sorcerers.ros", "my-army.rosz"),
		os.Rename("mystic/river-host.yaml", "my-dwarfs.rosz"),
		os.Remove("entries/mixed-company.ros"), os.Remove("entries/pasted.txt"), os.Mkdir("catalogues", 0o700),
		os.WriteFile("catalogues/a.cat", []byte(`<catalogue id="a" name="A" battleScribeVersion="2.01"/>`), 0o600),
		os.WriteFile("players.csv", []byte("Name\nAnn Lee\n"), 0o600),
		os.WriteFile("any-game.ros", []byte(`<roster><forces><force catalogueId="a"/></forces></roster>`), 0o600),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	exportExample(t, "psykers")
}

func exportExample(t *testing.T, book string) {
	mustRun(t, "play", book, "--example")
	mustRun(t, "play", "export", "-o", "my-game")
}

func TestEveryExampleRuns(t *testing.T) {
	makeExampleFiles(t)
	root := newProgram(t.Context(), nil, nil, nil).rootCommand()
	done := map[string]bool{}
	for _, cmd := range everyCommand(root) {
		// Those of completion are for a shell to run.
		if strings.HasPrefix(cmd.CommandPath(), "perils completion") {
			continue
		}
		for example := range strings.Lines(strings.TrimSpace(cmd.Example) + "\n") {
			args, err := script.Split(example)
			if err != nil || args[0] != "perils" {
				t.Fatalf("%q is not a command (%v)", example, err)
			}
			named, rest, err := root.Find(args[1:])
			switch {
			case err != nil || done[example]:
			case slices.Contains([]string{"perils", "serve", "site"}, named.Name()):
				// These listen or compile, so here they are only parsed.
				if err = named.ParseFlags(rest); err == nil && named.Flags().NArg() > 0 {
					t.Errorf("%q has an argument too many", example)
				}
			case named.Name() == "delete":
				mustRun(t, "play", "delete", shortID(mustRun(t, "play", "list")))
			case strings.HasPrefix(named.Name(), "save-"):
				exportExample(t, args[1])
				mustRun(t, args[1:]...)
			default:
				mustRun(t, args[1:]...)
			}
			if done[example] = true; err != nil {
				t.Errorf("%q: %v", example, err)
			}
		}
	}
}
