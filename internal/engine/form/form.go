// Package form describes what a set-up, an action or an odds question needs to be told, as data.
// The page draws a form from it and the CLI makes flags of it, while the checking happens once, here.
package form

import (
	"strconv"

	"github.com/perils-referee/perils/internal/files/textfile"
)

// Kind is the type of a field.
type Kind string

// The kinds of field.
const (
	TextKind    Kind = "text"
	NumberKind  Kind = "number"
	YesNoKind   Kind = "yes-no"
	ChoiceKind  Kind = "choice"
	ChoicesKind Kind = "choices"
	FileKind    Kind = "file"
)

// Field is one thing to ask for. Build it with Text, Number, YesNo, Choice, Choices or File.
type Field struct {
	// Name is what scripts and flags call it, such as "warp-charge". It is stored in games.
	Name  string `json:"name"`
	Label string `json:"label"`
	Help  string `json:"help,omitempty"`
	Kind  Kind   `json:"kind" enum:"text,number,yes-no,choice,choices,file"`
	// Default is used when the field is not given. A field with none is needed, unless it is Optional.
	Default  string `json:"default,omitempty"`
	Optional bool   `json:"optional,omitempty"`
	// Folded fields are seldom needed, and the page keeps them under "More".
	Folded bool `json:"folded,omitempty"`
	Least  int  `json:"least"`
	Most   int  `json:"most"`
	// Options are what may be chosen. For text they are suggestions, and for a file, built-in examples.
	Options []Option `json:"options,omitempty"`
	// Alias is another name that it answers to.
	Alias string `json:"-"`
}

// Option is one answer to a field. A user may type its id, its label, or enough of the label to tell it apart.
type Option struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	// Example is the content of a file field's built-in example.
	Example []byte `json:"-"`
}

// Text is a line of text.
func Text(name, label string, suggestions ...Option) Field {
	return Field{Name: name, Label: label, Kind: TextKind, Options: suggestions}
}

// Number is a whole number within bounds.
func Number(name, label string, least, most int) Field {
	return Field{Name: name, Label: label, Kind: NumberKind, Least: least, Most: most}
}

// YesNo is a switch, off unless it is given.
func YesNo(name, label string) Field {
	return Field{Name: name, Label: label, Kind: YesNoKind, Default: "no"}
}

// Choice is one of some options.
func Choice(name, label string, options ...Option) Field {
	return Field{Name: name, Label: label, Kind: ChoiceKind, Options: options}
}

// Choices is any number of some options, none included. It is written with commas between them.
func Choices(name, label string, options ...Option) Field {
	return Field{Name: name, Label: label, Kind: ChoicesKind, Options: options, Optional: true}
}

// File is a user's file, pasted text, or one of the built-in examples.
func File(name, label string, examples ...Option) Field {
	return Field{Name: name, Label: label, Kind: FileKind, Options: examples}
}

// Named makes options whose labels are their ids.
func Named(ids ...string) []Option {
	options := make([]Option, len(ids))
	for i, id := range ids {
		options[i] = Option{ID: id, Label: id}
	}
	return options
}

// Or sets the default to a string, an int or a bool. An empty string makes the field Optional.
func (f Field) Or(fallback any) Field {
	switch value := fallback.(type) {
	case int:
		f.Default = strconv.Itoa(value)
	case bool:
		f.Default = yesNo(value)
	default:
		f.Default = fallback.(string)
		f.Optional = f.Optional || f.Default == ""
	}
	return f
}

// Explained adds a sentence of help.
func (f Field) Explained(help string) Field {
	f.Help = help
	return f
}

// Also gives the field a second name.
func (f Field) Also(alias string) Field {
	f.Alias = alias
	return f
}

// Fold puts the field under "More".
func (f Field) Fold() Field {
	f.Folded = true
	return f
}

func yesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// Input is a form as a user filled it in, not yet checked.
type Input struct {
	Values map[string]string        `json:"values,omitempty"`
	Files  map[string]textfile.File `json:"files,omitempty"`
}
