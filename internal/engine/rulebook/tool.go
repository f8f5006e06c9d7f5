package rulebook

import (
	"context"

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

	Run func(context.Context, form.Values, Rulings) (Output, error) `json:"-"`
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
}

// Printing adds the fields of a tool that makes a printout to its own.
func Printing(fields ...form.Field) []form.Field {
	return append(fields,
		form.Choice("paper", "Paper", form.Option{ID: "a4", Label: "A4"}, form.Option{ID: "letter", Label: "US Letter"}).Or("a4").Fold(),
		form.YesNo("ink-saving", "Save ink").Fold())
}

// Printed sets a printout as the Printing fields ask.
func Printed(args form.Values, printout board.Printout) *board.Printout {
	printout.Letter, printout.InkSaving = args.Text("paper") == "letter", args.Bool("ink-saving")
	return &printout
}

// Use runs one of the book's tools.
func (b *Book) Use(ctx context.Context, name string, input form.Input, set Rulings) (Output, error) {
	var names []string
	for _, tool := range b.Tools {
		names = append(names, tool.Name)
	}
	i := indexOf(names, name)
	if i < 0 {
		return Output{}, fault.NotFound.New("%s has no tool named %q", b.Name, words.Shorten(name)).Fix("%s", words.Suggest(name, names))
	}
	values, rulings, err := b.read(b.Tools[i].Fields, input, set)
	if err != nil {
		return Output{}, err
	}
	return b.Tools[i].Run(ctx, values, rulings)
}
