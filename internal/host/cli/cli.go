// Package cli is the command line. It holds no rules: it turns arguments into operations, and draws what they give.
package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/library"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/host/sqlite"
	"github.com/perils-referee/perils/internal/words"
)

// Exit statuses.
const (
	exitDone    = 0
	exitIllegal = 1
	exitRefused = 2
)

// exitStatus ends a command that has already said all that it has to.
type exitStatus int

func (e exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(e)) }

// program is what every command shares.
type program struct {
	ctx   context.Context
	stdin io.Reader
	// stdout takes JSON and files as they are. Text for people goes through out and warn.
	stdout, stderr io.Writer
	out, warn      *screen
	// shelf is skimmed, and line is the command line, or nil if every command is wanted.
	shelf []library.Rulebook
	line  []string
	// games and their owner are nil until openGames.
	games *sqlite.DB
	owner *access.Caller

	json    bool
	db      string
	data    string
	rulings []string
}

// Main runs the process's command line, and gives its exit status.
func Main() int {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	// Listening for signals waits on new threads, which a quick command need not wait for.
	go func() {
		signals := make(chan os.Signal, 1)
		signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
		<-signals
		stop()
	}()
	return Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
}

// Run runs one command line.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := newProgram(ctx, stdin, stdout, stderr)
	a.line = append([]string{}, args...)
	root := a.rootCommand()
	root.SetArgs(a.line)
	err := errors.Join(root.Execute(), a.closeGames())
	if status, reported := errors.AsType[exitStatus](err); reported {
		return int(status)
	}
	if err != nil {
		a.printError(err)
		return exitRefused
	}
	return exitDone
}

func newProgram(ctx context.Context, stdin io.Reader, stdout, stderr io.Writer) *program {
	return &program{
		ctx: ctx, stdin: stdin, stdout: stdout, stderr: stderr, out: newScreen(stdout), warn: newScreen(stderr),
		shelf: library.Skim(),
	}
}

// mayRun reports whether the command line could be one of a rulebook's commands. Only those get their flags, as
// making all of them would take longer than most commands do.
func (a *program) mayRun(book library.Rulebook) bool {
	return a.line == nil || slices.Contains(a.line, book.ID)
}

func init() {
	// Double-clicking is how most people start it.
	cobra.MousetrapHelpText = ""
	// Help lists the commands as they are added, the most used first.
	cobra.EnableCommandSorting = false
}

func (a *program) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use: "perils [COMMAND]", Version: app.Version(), SilenceErrors: true, SilenceUsage: true,
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return chooseOne(cmd, args)
			}
			return a.launch(defaultAddr)
		},
	}
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetHelpFunc(a.help)
	root.Flags().BoolP("version", "v", false, "print the version")
	root.PersistentFlags().BoolVar(&a.json, "json", false, "print one JSON document")
	type maker struct {
		name string
		make func() *cobra.Command
	}
	makers := []maker{
		{"play", a.playCommand}, {"check", a.checkCommand}, {"army", a.armyCommand}, {"validate", a.validateCommand},
		{"library", a.libraryCommand}, {"convert", a.convertCommand}, {"odds", a.oddsCommand}, {"roll", a.rollCommand},
		{"rules", a.rulesCommand}, {"serve", a.serveCommand}, {"site", a.siteCommand},
		{"backup", func() *cobra.Command { return a.backupCommand("backup FILE", a.backup) }},
		{"restore", func() *cobra.Command { return a.backupCommand("restore FILE", a.restore) }},
	}
	// A line that starts with a command needs no other, and no text unless it comes to help.
	for _, m := range makers {
		if len(a.line) > 0 && a.line[0] == m.name {
			root.AddCommand(m.make())
			root.CompletionOptions.DisableDefaultCmd = true
			return root
		}
	}
	for _, m := range makers {
		root.AddCommand(m.make())
	}
	root.AddCommand(a.toolCommands()...)
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpCmd()
	describe(root)
	return root
}

func (a *program) printError(err error) {
	text := err.Error()
	switch {
	case errors.Is(err, context.Canceled):
		text = "Stopped."
	case fault.KindOf(err) == fault.Internal && !errors.As(err, new(*fault.Error)):
		text = strings.TrimSpace(text) + ". Add --help to see how the command is used."
	}
	for line := range strings.Lines(text) {
		a.warn.line(danger("perils: ") + plain(strings.TrimRight(line, "\n")))
	}
}

// show prints a result: as JSON if that was asked for, and otherwise by draw.
func (a *program) show(result any, draw func()) error {
	if !a.json {
		draw()
		return nil
	}
	var document bytes.Buffer
	encoder := json.NewEncoder(&document)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(result); err != nil {
		return err
	}
	return a.save("-", document.Bytes())
}

// report shows a result whose text is one line.
func (a *program) report(result any, text string) error {
	return a.show(result, func() { a.out.line(plain(text)) })
}

// open reads a file that the user named. "-" is standard input.
func (a *program) open(name string) (textfile.File, error) {
	if name == "-" {
		return textfile.Read("standard input", a.stdin)
	}
	if file, kept := a.fromLibrary(name); kept {
		return file, nil
	}
	return textfile.Open(name)
}

// save writes a file that the user asked for. "-" is standard output.
func (a *program) save(path string, data []byte) error {
	return a.saveExactly(path, terminalSafe(data))
}

// saveExactly keeps a file's bytes, except on the screen.
func (a *program) saveExactly(path string, data []byte) error {
	if path == "-" {
		_, err := a.stdout.Write(terminalSafe(data))
		return err
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		return fault.New("The file cannot be written (%v)", errors.Unwrap(err)).In(path).
			Fix("Check the folder, and close the file if it is open")
	}
	a.warn.line(plain("Saved " + path))
	return nil
}

// addRulingFlag takes the id of the rulebook that the command is about, if there is just one.
func (a *program) addRulingFlag(cmd *cobra.Command, book string) {
	cmd.PersistentFlags().StringArrayVar(&a.rulings, "ruling", nil, "set a switch, as `NAME=VALUE` (see perils rules)")
	_ = cmd.RegisterFlagCompletionFunc("ruling", a.completeRuling(book)) // The flag exists, so it cannot fail.
}

// switches reads the --ruling flags.
func (a *program) switches() (rulebook.Rulings, error) {
	set := rulebook.Rulings{}
	for _, flag := range a.rulings {
		name, value, ok := strings.Cut(flag, "=")
		if !ok {
			return nil, fault.New("The ruling %q has no value", words.Shorten(flag)).
				Fix("Write NAME=VALUE; perils rules lists them")
		}
		set[name] = value
	}
	return set, nil
}

// terminalSafe replaces a text file's control characters. JSON keeps its meaning, and a binary file its bytes.
func terminalSafe(data []byte) []byte {
	if !utf8.Valid(data) || bytes.HasPrefix(data, []byte("%PDF")) || bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return data
	}
	isJSON := json.Valid(data)
	out := make([]byte, 0, len(data))
	text := string(data)
	for i, letter := range text {
		switch {
		case !words.IsUnsafe(letter) || strings.HasPrefix(text[i:], "\r\n"):
			out = utf8.AppendRune(out, letter)
		case isJSON:
			out = fmt.Appendf(out, `\u%04x`, letter)
		default:
			out = utf8.AppendRune(out, utf8.RuneError)
		}
	}
	return out
}
