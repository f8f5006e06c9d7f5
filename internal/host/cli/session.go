package cli

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/term"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/script"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// session plays one game, from the keyboard or a script.
type session struct {
	*program
	view game.View
	// say prints the play. Under --json, it discards it.
	say *screen
	// folder is the script's, where the files that it names are looked for first.
	folder string
	aim    odds.Aim
	// advising puts advice beside each choice unasked.
	advising bool
}

var errQuit = errors.New("quit")

func (s *session) run(open gameOpener, scriptName string) (err error) {
	if s.say = s.out; s.json {
		s.say = newScreen(io.Discard)
	}
	keyboard, isFile := s.stdin.(*os.File)
	interactive := scriptName == "" && isFile && term.IsTerminal(int(keyboard.Fd()))
	var lines textfile.File
	if !interactive {
		// The script is read first, so that a misspelt name leaves no empty game behind.
		if lines, err = s.open(cmp.Or(scriptName, "-")); err != nil {
			return err
		}
	}
	if open != nil {
		if err := s.begin(open()); err != nil {
			return err
		}
	}
	if interactive {
		err = s.runTyped(keyboard)
	} else if s.folder = filepath.Dir(scriptName); scriptName != "" || len(bytes.TrimSpace(lines.Data)) > 0 {
		err = s.runScript(lines)
	}
	if err != nil {
		return err
	}
	return s.finish()
}

// begin shows a game that has just been opened, unless that failed.
func (s *session) begin(view game.View, err error) error {
	if s.view = view; err != nil {
		return err
	}
	s.say.line(faint(s.book(s.view.Rulebook).Title))
	s.showBoard("")
	return nil
}

func (s *session) finish() error {
	if s.view.ID == "" {
		return fault.New("The script starts no game").
			Fix("Begin it with a line such as: start bigfaq army=my-list.rosz")
	}
	history, err := play.Steps(s.ctx, s.owner, s.id())
	if err != nil {
		return err
	}
	return s.show(struct {
		game.View
		play.History
	}{s.view, history}, func() {
		if s.view.Waiting != nil {
			s.warn.line(plain(s.view.Waiting.Title + " is still waiting for an answer."))
		}
		s.warn.line(faint("Saved. Carry on with: perils play resume " + shortID(s.view.ID)))
	})
}

// runScript runs a script, and stops at the first line that is refused.
func (s *session) runScript(file textfile.File) error {
	lines, err := script.Lines(file)
	if err != nil {
		return err
	}
	for i, line := range lines {
		tokens, err := script.Split(line)
		if err == nil && len(tokens) > 0 {
			s.say.line(typed("> " + strings.TrimSpace(line)))
			err = s.runLine(tokens)
		}
		switch {
		case errors.Is(err, errQuit):
			return nil
		case err != nil:
			return fault.KindOf(err).New("%v", err).At(file.Name, i+1).Because(err)
		}
	}
	return nil
}

// runTyped reads typed lines, with editing and history, until the player leaves. A mistake is only reported.
func (s *session) runTyped(keyboard *os.File) error {
	s.advising = true
	s.say.paragraph(faint("Type a move from the end of a line, or ") + typed("help") + faint(". Tab completes a word."))
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keyboard, s.stderr}, "> ")
	editor.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		completed, choices := s.completeLine(line[:cursor])
		if len(choices) > 0 {
			(&screen{w: editor, width: s.say.width}).indented(1, plain(strings.Join(choices, "  ")))
		}
		return completed + line[cursor:], len(completed), true
	}
	for s.ctx.Err() == nil {
		line, err := readLine(editor, int(keyboard.Fd()))
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		tokens, err := script.Split(line)
		if err == nil && len(tokens) > 0 {
			err = s.runLine(tokens)
		}
		if errors.Is(err, errQuit) {
			break
		} else if err != nil {
			s.warn.line(danger(err.Error()))
		}
	}
	return nil
}

func readLine(editor *term.Terminal, keyboard int) (string, error) {
	cooked, err := term.MakeRaw(keyboard)
	if err != nil {
		return "", err
	}
	if width, height, err := term.GetSize(keyboard); err == nil && width > 0 {
		_ = editor.SetSize(width, height) // It fails only as the next read will.
	}
	line, err := editor.ReadLine()
	return line, errors.Join(err, term.Restore(keyboard, cooked))
}

func (s *session) runLine(tokens []string) error {
	if s.view.ID == "" {
		return s.setUp(tokens)
	}
	if done, err := s.runCommand(tokens); done {
		return err
	}
	move, err := script.Reader{Form: s.form, Open: s.openNear}.Move(tokens, s.view)
	if err != nil {
		return err
	}
	before := s.view
	view, err := play.Move(s.ctx, s.owner, play.MoveRequest{GameID: s.id(), Head: before.Head, Move: move})
	if errors.Is(err, store.ErrHeadMoved) {
		return errors.Join(err, s.begin(s.resume(s.view.ID)))
	} else if err != nil {
		return err
	}
	s.view = view
	s.tell(before)
	return nil
}

func (s *session) id() access.GameID { return access.GameID{Game: s.view.ID} }

// setUp reads the lines with which a script makes its own game.
func (s *session) setUp(tokens []string) error {
	switch word := strings.ToLower(tokens[0]); {
	case word == "ruling" && len(tokens) == 2:
		s.rulings = append([]string{tokens[1]}, s.rulings...)
		return nil
	case word != "start" || len(tokens) < 2:
		return fault.New("No game has been started").Fix("Begin with a line such as: start bigfaq army=my-list.rosz")
	}
	book, err := shelf.Find(tokens[1])
	if err != nil {
		return err
	}
	input, err := script.Fill(tokens[2:], form.Fixed(book.Game.Offer().Setup), s.openNear)
	if err != nil {
		return err
	}
	return s.begin(s.start(book.ID, input))
}

func (s *session) form(action string) (form.Lister, error) {
	g, err := play.Load(s.ctx, s.owner, s.view.ID)
	if err != nil {
		return nil, err
	}
	return g.Form(action)
}

func (s *session) openNear(name string) (textfile.File, error) {
	if file, err := textfile.Open(filepath.Join(s.folder, name)); fault.KindOf(err) != fault.NotFound {
		return file, err
	}
	if file, kept := s.fromLibrary(name); kept {
		return file, nil
	}
	return textfile.Open(name)
}

// tell says what a move did, leaving out the lines of its action that were already shown.
func (s *session) tell(before game.View) {
	var now game.Step
	if recent := s.view.Recent; before.Waiting != nil && s.view.Waiting != nil && len(recent) > 0 {
		// Another action has interrupted the one that waits.
		if latest := recent[len(recent)-1]; latest.Position >= before.Length {
			s.say.step(latest)
		}
	}
	if waiting := s.view.Waiting; waiting != nil {
		now = game.Step{Title: waiting.Title, Lines: waiting.Lines}
	} else {
		now = s.view.Recent[len(s.view.Recent)-1]
	}
	if was := before.Waiting; was != nil && !now.IsUndo && len(was.Lines) <= len(now.Lines) {
		same := 0
		for same < len(was.Lines) && was.Lines[same].String() == now.Lines[same].String() {
			same++
		}
		s.say.lines(now.Lines[same:])
	} else {
		s.say.step(now)
	}
	if s.view.Waiting == nil {
		s.say.status(s.view.Board)
		for _, group := range groupsWithNewCards(before.Board, s.view.Board) {
			s.say.group(group, s.speller())
		}
	}
	s.ask()
}

// ask shows what can be answered now.
func (s *session) ask() {
	for _, option := range offered(s.view) {
		s.say.indented(1, faint("On offer: "+option.Label+"."), typed(option.ID))
	}
	switch waiting := s.view.Waiting; {
	case waiting == nil:
	case waiting.Prompt == nil:
		s.say.line(danger(waiting.Problem))
	default:
		s.say.prompt(*waiting.Prompt, s.view.Board.Sides)
		if s.advising && !waiting.Prompt.ByChance() {
			s.adviseBriefly()
		}
	}
}
