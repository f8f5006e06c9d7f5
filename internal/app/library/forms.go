package library

import (
	"context"

	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/outline"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Editing names a kind of file that a rulebook has forms for.
type Editing struct {
	Rulebook string       `json:"rulebook"`
	Kind     form.Holding `json:"kind"`
}

func (e Editing) format() (outline.Format, error) {
	book, err := shelf.Find(e.Rulebook)
	if err != nil {
		return outline.Format{}, err
	}
	for _, format := range book.Formats {
		if format.Kind == e.Kind {
			return format, nil
		}
	}
	return outline.Format{}, fault.NotFound.New("%s has no form for a %q", book.Name, words.Shorten(string(e.Kind)))
}

// OpenFormRequest is a file to edit.
type OpenFormRequest struct {
	Editing
	File textfile.File `json:"file"`
}

// OpenForm gives a file's forms, filled in.
func OpenForm(in OpenFormRequest) (outline.Opened, error) {
	format, err := in.format()
	if err != nil {
		return outline.Opened{}, err
	}
	return format.Open(in.File)
}

// WriteFormRequest is a file's forms as they now stand, and the name to give it.
type WriteFormRequest struct {
	Editing
	Name  string        `json:"name"`
	Entry outline.Entry `json:"entry"`
}

// WriteForm makes the file, and judges it.
func WriteForm(ctx context.Context, in WriteFormRequest) (outline.Written, error) {
	format, err := in.format()
	if err != nil {
		return outline.Written{}, err
	}
	return format.Write(ctx, in.Name, in.Entry)
}
