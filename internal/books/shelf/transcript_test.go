package shelf_test

import (
	"cmp"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

var update = flag.Bool("update", false, "write the transcripts afresh")

// A transcript is a set-up, and then moves that start with "> ", each followed by all that a player would see of it.
// Under -update the moves are kept, and a file that has none gets them from a random player.
func TestTranscripts(t *testing.T) {
	paths, err := filepath.Glob("testdata/transcripts/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			golden, err := os.ReadFile(path)
			check(t, err)
			want := strings.Split(strings.TrimSpace(string(golden)), "\n")
			got := transcribe(t, want)
			if *update {
				check(t, os.WriteFile(path, []byte(strings.Join(got, "\n")+"\n"), 0o600))
				return
			}
			for i, line := range append(got, "") {
				if wanted := append(want, "")[i]; line != wanted {
					t.Fatalf("%s:%d is now\n%s\nand was\n%s\nIf that is meant, run with -update",
						path, i+1, line, wanted)
				}
			}
		})
	}
}

func transcribe(t *testing.T, golden []string) []string {
	const actions = 120
	r := &recorder{match: start(t, golden[0]), lines: golden[:1:1]}
	r.showBoard()
	for _, line := range golden {
		if move, isMove := strings.CutPrefix(line, "> "); isMove {
			r.play(move)
		}
	}
	if len(golden) == 1 {
		player := newPlayer(r.match, uint64(sha256.Sum256([]byte(golden[0]))[0]))
		for range actions {
			player.act(r.play)
		}
	}
	return r.lines
}

type recorder struct {
	*match
	lines []string
	// shown is the board, and told the action's lines, as they were last written.
	shown, told []string
	forms       []string
}

func (r *recorder) write(format string, args ...any) {
	r.lines = append(r.lines, strings.TrimRight(fmt.Sprintf(format, args...), " "))
}

// writeAll leaves a real roster's own wording out of the transcript, and keeps a digest of it.
func (r *recorder) writeAll(what string, lines []string) {
	if r.real && len(lines) > 0 {
		r.write("%s %.3x", what, sha256.Sum256([]byte(strings.Join(lines, "\n"))))
		return
	}
	for _, line := range lines {
		r.write("%s %s", what, line)
	}
}

func (r *recorder) play(line string) {
	r.write("> %s", line)
	move, err := r.read(line)
	if err == nil && move.Input != nil && !slices.Contains(r.forms, move.Action) {
		r.forms = append(r.forms, move.Action)
		r.writeAll("field", describeAll(r.fields(move.Action, move.Input.Values), describeField))
	}
	if err = r.try(line); err != nil {
		r.write("refused: %v", err)
		return
	}
	view := r.view()
	title, lines := "", []table.Line(nil)
	if view.Waiting != nil {
		title, lines = view.Waiting.Title, view.Waiting.Lines
	} else if n := len(view.Recent); n > 0 {
		title, lines = view.Recent[n-1].Title, view.Recent[n-1].Lines
	}
	if move.Answer == nil {
		r.told = nil
	}
	told := append([]string{title}, describeAll(lines, r.describeLine)...)
	for i, text := range told {
		if i >= len(r.told) || r.told[i] != text {
			r.write("  %s", text)
		}
	}
	r.told = told
	for _, offer := range view.Offers {
		r.write("offer %s", describePrompt(offer))
	}
	if view.Waiting != nil {
		r.write("asks %s", describePrompt(*view.Waiting.Prompt))
	} else {
		r.showBoard()
	}
	// Advice is the slow part, so only some moves have it.
	if r.Snapshot.Length%3 == 0 {
		r.advise()
	}
}

func (r *recorder) describeLine(line table.Line) string {
	if first, rest, more := strings.Cut(line.Text, ". "); r.real && more {
		line.Text = fmt.Sprintf("%s. %.3x", first, sha256.Sum256([]byte(rest)))
	}
	return line.String()
}

func (r *recorder) advise() {
	all, err := r.Advise(r.t.Context(), r.seat, odds.Aim{})
	if err != nil {
		r.write("no advice: %v", err)
	}
	for _, advice := range all {
		for _, option := range advice.Options {
			means := describeAll(option.Means, func(m odds.Expected) string {
				return fmt.Sprintf("%s=%.4f", m.Name, m.Mean)
			})
			r.write("advice %s %s %s%s", advice.Key, option.ID, strings.Join(means, " "), when(option.Best, " best"))
		}
	}
}

// showBoard writes the lines of the board that are new.
func (r *recorder) showBoard() {
	now := describeBoard(r.view().Board)
	r.writeAll("shows", slices.DeleteFunc(slices.Clone(now), func(line string) bool {
		return slices.Contains(r.shown, line)
	}))
	r.shown = now
}

func describeBoard(b board.Board) []string {
	lines := []string{join(b.Headline, describeStats(b.Stats), describeButtons(b.Buttons))}
	for _, alert := range b.Alerts {
		lines = append(lines, join(alert.Text, describeButtons(alert.Buttons)))
	}
	for _, tab := range b.Tabs {
		for _, group := range tab.Groups {
			lines = append(lines,
				join(tab.ID, group.Title, group.Note, describeStats(group.Stats), describeButtons(group.Buttons)))
			for _, card := range group.Cards {
				tags := describeAll(card.Tags, func(tag board.Tag) string { return tag.Text })
				lines = append(lines,
					join(card.ID, card.Title, card.Subtitle, when(card.Spent, "spent"), join(tags...),
						describeStats(card.Stats)),
					join(card.ID, join(card.Text...)), join(card.ID, describeButtons(card.Buttons)))
				for _, t := range card.Tables {
					lines = append(lines, join(card.ID, join(t.Lines()...)))
				}
				lines = append(lines, describeAll(card.Rules, func(r board.Rule) string {
					return join(card.ID, r.Name, r.Use, r.Does)
				})...)
			}
		}
	}
	return lines
}

func describeStats(stats []board.Stat) string {
	return join(describeAll(stats, func(s board.Stat) string {
		return strings.TrimSpace(s.Label + " " + s.Value + " " + s.Note)
	})...)
}

func describeButtons(buttons []board.Button) string {
	return strings.Join(describeAll(buttons, func(b board.Button) string {
		return "[" + join(b.Label+when(b.Form, "…"), b.Detail, b.Barred, b.Confirm) + "]"
	}), "")
}

func describeField(f form.Field) string {
	ids := describeAll(f.Options, func(o form.Option) string { return o.ID })
	bounds := when(f.Kind == form.NumberKind, fmt.Sprintf("%d to %d", f.Least, f.Most))
	return join(f.Name+"="+f.Default, f.Label, cmp.Or(bounds, strings.Join(ids, " ")), when(f.Folded, "folded"))
}

func describePrompt(p table.Prompt) string {
	answers := describeAll(p.Options, func(o table.Option) string { return o.ID })
	if p.Dice != nil {
		answers = []string{p.Dice.Notation, p.Dice.Need}
	}
	return join(p.Key, p.Side.ID(), p.Label, strings.TrimSpace(strings.Join(answers, " ")))
}

func describeAll[T any](items []T, describe func(T) string) (lines []string) {
	for _, item := range items {
		lines = append(lines, describe(item))
	}
	return lines
}

func join(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), " | ")
}

func when(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}
