// Package form asks for what a set-up, an action or an odds question needs to be told.
//
// A form is a straight-line function that asks for its fields in order, and gets each one's answer back as a typed
// value, so a later field can depend on an earlier one. Running it lists the fields, as data, for the page to draw and
// the CLI to make flags of. The same run checks whatever has been filled in.
package form

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Input is a form as a user filled it in.
type Input struct {
	Values map[string]string        `json:"values,omitempty"`
	Files  map[string]textfile.File `json:"files,omitempty"`
}

// Given makes an input of some values.
func Given(values ...Value) Input {
	input := Input{Values: map[string]string{}}
	for _, value := range values {
		input.Values[value.Name] = value.Text
	}
	return input
}

// Form is one run of a form's function on an input.
type Form struct {
	// Fields are those asked for so far.
	Fields []Field
	// Checked holds their answers, defaults included, in the spelling that is stored.
	Checked Input
	// Edits are the corrections that the answers call for, which are yet to be made.
	Edits []Edit

	given   Input
	mistake error
}

// New starts a run.
func New(input Input) *Form { return &Form{given: input, Checked: Given()} }

// Lister lists a form's fields, given whatever has been filled in.
type Lister = func(Input) []Field

// Fixed lists fields that depend on no answer.
func Fixed(fields []Field) Lister { return func(Input) []Field { return fields } }

// Fields lists what a form asks for before anything is filled in.
func Fields[R any](ask func(*Form) R) []Field {
	f := New(Input{})
	ask(f)
	return f.Fields
}

// Read checks an input against fields that are known only as data.
func Read(fields []Field, input Input) (Input, error) {
	f := New(input)
	for _, field := range fields {
		f.take(field)
	}
	return f.Checked, f.Err()
}

// Err is the first mistake in the input. Until it has been seen to be nil, any answer may be a zero value.
func (f *Form) Err() error {
	if f.mistake != nil && !errors.Is(f.mistake, errMissing) {
		return f.mistake
	}
	given := slices.Concat(slices.Sorted(maps.Keys(f.given.Values)), slices.Sorted(maps.Keys(f.given.Files)))
	for _, name := range given {
		if !slices.ContainsFunc(f.Fields, func(field Field) bool { return field.AnswersTo(name) }) {
			return fault.New("There is no %q to fill in here", words.Shorten(name)).
				Fix("%s", words.Suggest(name, Names(f.Fields)))
		}
	}
	return f.mistake
}

// Names lists what some fields are called.
func Names(fields []Field) (names []string) {
	for _, field := range fields {
		names = append(names, field.Name)
	}
	return names
}

// AnswersTo reports whether a name is the field's own, or its second.
func (f Field) AnswersTo(name string) bool { return name == f.Name || name == f.alias && name != "" }

// Chosen is the option that a choice was answered with.
func (f *Form) Chosen(choice Field) Option {
	for _, field := range f.Fields {
		if i := indexOf(field.Options, f.Checked.Values[choice.Name]); field.Name == choice.Name && i >= 0 {
			return field.Options[i]
		}
	}
	return Option{}
}

// take adds a field, and reports whether it has a sound answer that is not empty.
func (f *Form) take(field Field) (answered bool) {
	f.Fields = append(f.Fields, field)
	text, file, err := field.read(f.given)
	switch {
	case err != nil:
		f.mistake = cmp.Or(f.mistake, err)
	case file == nil:
		f.Checked.Values[field.Name] = text
	case f.Checked.Files == nil:
		f.Checked.Files = map[string]textfile.File{field.Name: *file}
	default:
		f.Checked.Files[field.Name] = *file
	}
	return text != "" || file != nil
}

// Ask adds the field to a form, and gives its answer. That is the zero T if there is none.
func (t Typed[T]) Ask(f *Form) T { return *cmp.Or(t.ask(f), new(T)) }

// Maybe is Ask for a field that may be left out, and then gives nil.
func (t Typed[T]) Maybe(f *Form) *T { return t.OrNone().ask(f) }

// AskOr is Ask for a field that shows no default, and gives a fallback if it is left out.
func (t Typed[T]) AskOr(f *Form, fallback T) T { return *cmp.Or(t.Maybe(f), &fallback) }

// Peek gives the answer without adding the field, for one that is listed after those that depend on it.
func (t Typed[T]) Peek(f *Form) T { return t.Ask(New(f.given)) }

func (t Typed[T]) ask(f *Form) *T {
	if !f.take(t.Field) {
		return nil
	}
	value, err := t.parse(f.Checked.Values[t.Name], f.Checked.Files[t.Name])
	f.mistake = cmp.Or(f.mistake, err)
	return &value
}

// Edit is one value that the players overrule, in the log's words.
type Edit struct {
	What, From, To string
	Apply          func()
}

// Edit asks for a correction to a value, and gives the answer. The field opens with the value as it stands.
func (t Typed[T]) Edit(f *Form, value *T) T {
	return t.EditBy(f, *value, func(to T) { *value = to })
}

// EditBy is Edit for a value that is not stored as it is shown. It calls set only if the answer differs.
func (t Typed[T]) EditBy(f *Form, now T, set func(T)) T {
	t = t.Or(now)
	if number, err := strconv.Atoi(t.Default); err == nil && t.Kind == NumberKind {
		t.Least, t.Most = min(t.Least, number), max(t.Most, number)
	}
	answer := t.Ask(f)
	if to := t.spell(answer); !sameAnswer(t.Kind, t.Default, to) {
		f.Edits = append(f.Edits, Edit{
			cmp.Or(t.logged, t.Label), t.Spoken(t.Default), t.Spoken(to), func() { set(answer) },
		})
	}
	return answer
}

func sameAnswer(kind Kind, a, b string) bool {
	return a == b || kind == ChoicesKind &&
		slices.Equal(slices.Sorted(strings.SplitSeq(a, ",")), slices.Sorted(strings.SplitSeq(b, ",")))
}

// Spoken words an answer for the log, with options by their labels.
func (f Field) Spoken(text string) string {
	if f.Kind == ChoiceKind || f.Kind == ChoicesKind {
		var labels []string
		for _, option := range f.Options {
			if slices.Contains(strings.Split(text, ","), option.ID) {
				labels = append(labels, option.Label)
			}
		}
		text = strings.Join(labels, ", ")
	}
	return cmp.Or(text, "nothing")
}

// Read checks one typed answer, outside any form.
func (t Typed[T]) Read(text string) (T, error) {
	f := New(Given(Value{t.Name, text}))
	value := t.Ask(f)
	return value, f.mistake
}
