// Package outline describes a kind of YAML file as nested forms, so that the page can edit one with no YAML in sight.
//
// A file is opened into an Entry, which holds each value as it was typed. So a half-made file can be written, and is
// then judged by the same reader as any other.
package outline

import (
	"context"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
)

// Format is a kind of file that can be edited in forms.
type Format struct {
	Kind   form.Holding
	File   yamlfile.Format
	Shape  func() Shape
	Review Review
}

// Review reads a file as a game would, and gives a few of its odds.
type Review = func(context.Context, textfile.File) ([]Figure, error)

// Figure is a few numbers about one mapping of a sound file.
type Figure struct {
	At    yamlfile.Place
	Stats []board.Stat
}

// Shape is one kind of mapping: its values, and the mappings inside it.
type Shape struct {
	// Key is the one that it stands under. Label names one of them, in lower case.
	Key   string `json:"key,omitempty"`
	Label string `json:"label"`
	// Many makes it a list. Otherwise there is one, or none.
	Many bool `json:"many,omitempty"`
	// Titles are the keys whose values name one of them.
	Titles []string `json:"titles,omitempty"`
	Slots  []Slot   `json:"slots"`
	Parts  []Shape  `json:"parts,omitempty"`
}

// Slot is a field whose name is a key of the file. Slots may share a name if no two of them ever apply together.
type Slot struct {
	Field form.Field `json:"field"`
	// Start is its value in a new mapping.
	Start string `json:"start,omitempty"`
	// It applies only while the key When has one of the values Is, if When is set.
	When string   `json:"when,omitempty"`
	Is   []string `json:"is,omitempty"`

	listed, needed bool
}

// Ask makes a slot that may be left empty.
func Ask[T any](field form.Typed[T]) Slot {
	return Slot{Field: field.OrNone().Field, listed: field.Kind == form.ChoicesKind}
}

// Starting gives the slot a value in a new mapping.
func (s Slot) Starting(value string) Slot {
	s.Start = value
	return s
}

// Needed makes it a slot that the file must have, with a value to start from.
func (s Slot) Needed(start string) Slot {
	s.Start, s.needed, s.Field.Optional = start, true, false
	return s
}

// Listed makes a text slot a list, with commas between its items.
func (s Slot) Listed() Slot {
	s.listed = true
	return s
}

// While makes the slot apply only while another has one of some values.
func While[V ~string](s Slot, key string, values ...V) Slot {
	s.When, s.Is = key, form.IDs(form.Named(values...))
	return s
}

// Entry is one mapping of a file, by the keys of its Shape.
type Entry struct {
	Values map[string]string  `json:"values,omitempty"`
	Parts  map[string][]Entry `json:"parts,omitempty"`
}
