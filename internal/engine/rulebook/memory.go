package rulebook

import (
	"context"
	"encoding/json"

	"github.com/perils-referee/perils/internal/files/textfile"
)

// Notes are what a rulebook has had remembered for one person, by key.
type Notes = map[string]json.RawMessage

// Memory is some of a rulebook's notes, which a person can see in their library, save and forget.
type Memory struct {
	ID, Title string
	// Holds picks its notes by their keys.
	Holds func(key string) bool
	// Save makes a file of them.
	Save func(Notes) (textfile.File, error)
}

type notesKey struct{}

// WithNotes lets the questions that are asked under a context see a person's notes, so that they agree with games.
func WithNotes(ctx context.Context, notes Notes) context.Context {
	return context.WithValue(ctx, notesKey{}, notes)
}

// NotesIn gives what WithNotes was given, if anything.
func NotesIn(ctx context.Context) Notes {
	notes, _ := ctx.Value(notesKey{}).(Notes)
	return notes
}
