package rulebook

import (
	"context"
	"fmt"
	"strings"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Tool is a job away from the table, such as checking a deck or printing a weather table.
// It becomes the command `perils RULEBOOK NAME`, and a page.
type Tool struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Help  string `json:"help"`
	// Fields become flags. A file may also be given bare, and the page lets a text file be edited in place.
	Fields []form.Field `json:"fields"`

	ask func(*form.Form) Job
}

// Job runs a tool whose form has been filled in.
type Job = func(context.Context, Rulings) (Output, error)

// Asking gives the tool its form, and with that its job.
func (t Tool) Asking(ask func(*form.Form) Job) Tool {
	t.ask = ask
	return t
}

// Whole adds its Fields.
func (t Tool) Whole() Tool {
	t.Fields = form.Fields(t.ask)
	return t
}

// Output is what a tool makes.
type Output struct {
	// Board is what to show. It has no buttons.
	Board board.Board `json:"board"`
	// File, if set, is offered for saving.
	File *textfile.File `json:"file,omitempty"`
	// Printout, if set, is offered as a PDF.
	Printout *board.Printout `json:"printout,omitempty"`
	// Invite, if set, is offered as a link that opens a new game's set-up with these fields filled in.
	Invite *form.Input `json:"invite,omitempty"`
	// Link is that link, if the caller has said where players open perils.
	Link string `json:"link,omitempty"`
	// More is set on a part of a long job, if another follows. That one's cards go after this one's.
	More bool `json:"more,omitempty"`
}

// SetLink gives the invitation its link, which also goes on a handout, and under a handout's text.
func (o *Output) SetLink(link string) {
	if o.Link = link; o.Printout == nil || o.Printout.Layout != board.Sheet {
		return
	}
	if o.Printout.Link = link; o.File != nil && strings.HasSuffix(o.File.Name, ".txt") {
		o.File.Data = fmt.Appendf(o.File.Data, "\nTo play with this in perils, open:\n%s\n", link)
	}
}

type partKey struct{}

// WithPart asks a long job for only one part of its cards, counting from 1, so that a page can show them as they come.
func WithPart(ctx context.Context, part int) context.Context {
	return context.WithValue(ctx, partKey{}, part)
}

// Part gives the items of the part that was asked for, or all of them, and whether there are more.
func Part[T any](ctx context.Context, items []T, size int) (part []T, more bool) {
	n, _ := ctx.Value(partKey{}).(int)
	if n <= 0 {
		return items, false
	}
	from := min(min(n-1, len(items))*size, len(items))
	return items[from:min(from+size, len(items))], from+size < len(items)
}

// AskPaper asks how a printout is to be set, and gives an empty one.
func AskPaper(f *form.Form, layout board.Layout) *board.Printout {
	a4, letter := form.Labelled("a4", "A4"), form.Labelled("letter", "US Letter")
	return &board.Printout{
		Layout:    layout,
		Letter:    form.Choice("paper", "Paper", a4, letter).OrFirst().Fold().Ask(f) == letter.ID,
		InkSaving: form.YesNo("ink-saving", "Save ink").Fold().Ask(f),
	}
}

// Use runs one of the book's tools.
func (b *Book) Use(ctx context.Context, name string, input form.Input, set Rulings) (Output, error) {
	tool, fix := words.Find(b.Tools, name, func(t Tool) string { return t.Name })
	if fix != "" {
		return Output{}, fault.NotFound.New("%s has no tool named %q", b.Name, words.Shorten(name)).Fix("%s", fix)
	}
	return fillIn(ctx, b, tool.ask, input, set)
}
