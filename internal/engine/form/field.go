package form

import (
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// Kind is how a field is filled in.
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

// Field is one thing to ask for, as the page and the CLI are told of it.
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
	// Prose is text of a sentence or more, for which the page gives room.
	Prose bool `json:"prose,omitempty"`
	Least int  `json:"least"`
	Most  int  `json:"most"`
	// Options are what may be chosen. For text they are suggestions, and for a file, built-in examples.
	Options []Option `json:"options,omitempty"`
	// Takes is the kind of thing in the library that a file field can be given.
	Takes Holding `json:"takes,omitempty"`
	// Typical is where a sweep centres, for a field with no Default.
	Typical string `json:"-"`
	// Whose is the one side that the field concerns, if there is one.
	Whose table.Side `json:"-"`

	barred        []Option
	alias, logged string
}

// Option is one answer to a field. A user may type its id, its label, or enough of the label to tell it apart.
type Option struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	// Example is the content of a file field's built-in example.
	Example []byte `json:"-"`
	// Side is the army that it belongs to, if any.
	Side table.Side `json:"-"`
	// Player is which of that side's players it belongs to, from 1, if it is only one's.
	Player int `json:"-"`
	// Barred, such as "is destroyed", keeps it from being offered. Its name is refused, and never taken for another's.
	Barred string `json:"-"`
}

// Labelled makes an option.
func Labelled[ID ~string](id ID, label string) Option { return Option{ID: string(id), Label: label} }

// Named makes options whose labels are their ids.
func Named[ID ~string](ids ...ID) []Option {
	return Options(ids, func(id ID) Option { return Labelled(id, string(id)) })
}

// Options makes an option of each item.
func Options[T any](items []T, option func(T) Option) []Option {
	options := make([]Option, len(items))
	for i, item := range items {
		options[i] = option(item)
	}
	return options
}

// Typed is a field whose answer is a T.
type Typed[T any] struct {
	Field
	// parse takes the answer once it has been checked, and spell gives it back as it is stored.
	parse func(text string, file textfile.File) (T, error)
	spell func(T) string
}

func typed[T any](field Field, parse func(string) T, spell func(T) string) Typed[T] {
	return Typed[T]{field, func(text string, _ textfile.File) (T, error) { return parse(text), nil }, spell}
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

// Text is a line of text.
func Text(name, label string, suggestions ...Option) Typed[string] {
	return typed(Field{Name: name, Label: label, Kind: TextKind, Options: suggestions}, singleSpaced, singleSpaced)
}

// Number is a whole number within bounds.
func Number(name, label string, least, most int) Typed[int] {
	return typed(Field{Name: name, Label: label, Kind: NumberKind, Least: least, Most: most}, func(text string) int {
		number, _ := strconv.Atoi(text)
		return number
	}, strconv.Itoa)
}

// YesNo is a switch, off unless it is given.
func YesNo(name, label string) Typed[bool] {
	isYes := func(text string) bool { return text == "yes" }
	return typed(Field{Name: name, Label: label, Kind: YesNoKind, Default: "no"}, isYes, yesNo)
}

func yesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// Choice is the id of one of some options.
func Choice(name, label string, options ...Option) Typed[string] {
	same := func(id string) string { return id }
	return typed(Field{Name: name, Label: label, Kind: ChoiceKind}, same, same).With(options...)
}

// Choices is the ids of any number of some options, none included. It is written with commas between them.
func Choices(name, label string, options ...Option) Typed[[]string] {
	split := func(text string) []string { return strings.FieldsFunc(text, func(r rune) bool { return r == ',' }) }
	join := func(ids []string) string { return strings.Join(ids, ",") }
	return typed(Field{Name: name, Label: label, Kind: ChoicesKind, Optional: true}, split, join).With(options...)
}

// File is a user's file, pasted text, or one of the built-in examples.
func File(name, label string, examples ...Option) Typed[textfile.File] {
	parse := func(_ string, file textfile.File) (textfile.File, error) { return file, nil }
	return Typed[textfile.File]{Field: Field{Name: name, Label: label, Kind: FileKind, Options: examples}, parse: parse}
}

// Pick offers some items in a choice, and gives the one chosen. Any other answer gives the zero T.
func Pick[T comparable](choice Typed[string], items []T, option func(T) Option) Typed[T] {
	var none T
	options := Options(items, option)
	return typed(choice.With(options...).Field, func(id string) T {
		if i := indexOf(options, id); i >= 0 {
			return items[i]
		}
		return none
	}, func(item T) string {
		if i := slices.Index(items, item); i >= 0 {
			return options[i].ID
		}
		return ""
	})
}

// As gives a choice's id a type of its own.
func As[T ~string](choice Typed[string]) Typed[T] {
	return typed(choice.Field, func(id string) T { return T(id) }, func(id T) string { return string(id) })
}

// Parsed reads a field's answer as something else, such as dice.
func Parsed[From, T any](field Typed[From], parse func(From) (T, error), spell func(T) From) Typed[T] {
	return Typed[T]{field.Field, func(text string, file textfile.File) (value T, err error) {
		from, err := field.parse(text, file)
		if err != nil {
			return value, err
		}
		return parse(from)
	}, func(value T) string { return field.spell(spell(value)) }}
}

// With adds options.
func (t Typed[T]) With(options ...Option) Typed[T] {
	t.Options, t.barred = slices.Clip(t.Options), slices.Clip(t.barred)
	for _, option := range options {
		if option.Barred == "" {
			t.Options = append(t.Options, option)
		} else {
			t.barred = append(t.barred, option)
		}
	}
	return t
}

// Or sets the default. One that is spelt as nothing makes the field Optional.
func (t Typed[T]) Or(fallback T) Typed[T] {
	t.Default = t.spell(fallback)
	t.Optional = t.Optional || t.Default == ""
	return t
}

// Around gives a field with no default a typical value.
func (t Typed[T]) Around(typical T) Typed[T] {
	t.Typical = t.spell(typical)
	return t
}

// OrFirst makes the first option the default.
func (t Typed[T]) OrFirst() Typed[T] {
	if len(t.Options) > 0 {
		t.Default = t.Options[0].ID
	}
	return t
}

// OrNone lets the field be left out or emptied.
func (t Typed[T]) OrNone() Typed[T] {
	t.Optional = true
	return t
}

// Titled changes the label.
func (t Typed[T]) Titled(label string) Typed[T] {
	t.Label = label
	return t
}

// Explained adds a sentence of help.
func (t Typed[T]) Explained(help string) Typed[T] {
	t.Help = help
	return t
}

// Fold puts the field under "More".
func (t Typed[T]) Fold() Typed[T] {
	t.Folded = true
	return t
}

// Long gives text the room for a sentence or more.
func (t Typed[T]) Long() Typed[T] {
	t.Prose = true
	return t
}

// For says that the field concerns one side alone.
func (t Typed[T]) For(side table.Side) Typed[T] {
	t.Whose = side
	return t
}

// Holding is a kind of file that people keep in their library. Its values are a stored format.
type Holding string

// The kinds. A Table is of weather or of Perils, and Rules are taught ones.
const (
	Army      Holding = "army"
	Catalogue Holding = "catalogue"
	Table     Holding = "table"
	Codex     Holding = "codex"
	Deck      Holding = "deck"
	Rules     Holding = "rules"
)

// Taking lets a file field be filled from the library.
func (t Typed[T]) Taking(kind Holding) Typed[T] {
	t.Takes = kind
	return t
}

// Also gives the field a second name that may be typed.
func (t Typed[T]) Also(alias string) Typed[T] {
	t.alias = alias
	return t
}

// Logged is what the log calls the field when it is corrected, if its label will not do.
func (t Typed[T]) Logged(what string) Typed[T] {
	t.logged = what
	return t
}

// Value is one field filled in, as a button or an event's orders do.
type Value struct{ Name, Text string }

// Is fills the field in.
func (t Typed[T]) Is(value T) Value { return Value{t.Name, t.spell(value)} }

// Sample fills a file field in with one of its built-in examples.
func (f Field) Sample(id string) Value { return Value{f.Name, id} }

func indexOf(options []Option, id string) int {
	return slices.IndexFunc(options, func(o Option) bool { return o.ID == id })
}
