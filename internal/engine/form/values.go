package form

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Limits on what is typed into one field, in characters. A list of choices may be longer than a line of text.
const (
	maxTextLength  = 500
	maxValueLength = 10_000
)

// Values are a form's checked answers, defaults included. A field that was left out reads as zero.
type Values struct {
	input Input
}

// Input gives the values back in their standard spelling, to be stored.
func (v Values) Input() Input { return v.input }

// Has reports whether a field has a value.
func (v Values) Has(name string) bool {
	_, isFile := v.input.Files[name]
	return isFile || v.input.Values[name] != ""
}

// Text is the value of a text field, or the id of a choice.
func (v Values) Text(name string) string { return v.input.Values[name] }

// Int is the value of a number field.
func (v Values) Int(name string) int {
	number, _ := strconv.Atoi(v.input.Values[name])
	return number
}

// Bool is the value of a yes-or-no field.
func (v Values) Bool(name string) bool { return v.input.Values[name] == "yes" }

// List gives the ids chosen in a field of choices.
func (v Values) List(name string) []string {
	return strings.FieldsFunc(v.input.Values[name], func(r rune) bool { return r == ',' })
}

// File is the file given, or the example chosen.
func (v Values) File(name string) textfile.File { return v.input.Files[name] }

// Read checks an input against its fields.
func Read(fields []Field, input Input) (Values, error) {
	input.Values = maps.Clone(input.Values)
	for _, field := range fields {
		if text, given := input.Values[field.Alias]; given && field.Alias != "" {
			input.Values[field.Name] = text
			delete(input.Values, field.Alias)
		}
	}
	values, err := read(fields, input)
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Name
	}
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(input.Values)), slices.Sorted(maps.Keys(input.Files))) {
		if !slices.Contains(names, name) && (err == nil || errors.Is(err, errMissing)) {
			return values, fault.New("There is no %q to fill in here", words.Shorten(name)).Fix("%s", words.Suggest(name, names))
		}
	}
	return values, err
}

// Settle finds the fields of a form in which some depend on others, as a psyker's powers do on the psyker.
// It calls fields with what it can read so far, until that stops growing.
func Settle(fields func(known Values) []Field, input Input) []Field {
	var known Values
	for range 4 {
		next, _ := read(fields(known), input)
		if maps.Equal(next.input.Values, known.input.Values) {
			break
		}
		known = next
	}
	return fields(known)
}

// read takes every value that it can, and gives the first mistake.
func read(fields []Field, input Input) (values Values, first error) {
	values.input = Input{Values: map[string]string{}}
	keep := func(name string, file textfile.File) {
		if values.input.Files == nil {
			values.input.Files = map[string]textfile.File{}
		}
		values.input.Files[name] = file
	}
	for _, field := range fields {
		file, hasFile := input.Files[field.Name]
		text, err := field.read(input.Values, hasFile)
		switch {
		case err != nil:
			if first == nil {
				first = err
			}
		case hasFile:
			keep(field.Name, file)
		case field.Kind == FileKind && text != "":
			example := field.Options[slices.IndexFunc(field.Options, func(o Option) bool { return o.ID == text })]
			keep(field.Name, textfile.File{Name: example.Label, Data: example.Example})
		default:
			values.input.Values[field.Name] = text
		}
	}
	return values, first
}

// errMissing is in the error for a field that was left out, which a misspelt name explains better.
var errMissing = errors.New("missing")

func (f Field) read(values map[string]string, hasFile bool) (string, error) {
	text, given := values[f.Name]
	text = strings.TrimSpace(text)
	// Emptying a list or an optional field is an answer, where leaving it out means its default.
	if text == "" && (!given || !f.Optional) {
		text = f.Default
	}
	switch {
	case hasFile && f.Kind != FileKind:
		return "", fault.New("%s is not a file", f.title())
	case hasFile, text == "" && f.Optional:
		return "", nil
	case text == "" && f.Kind == ChoiceKind && len(f.Options) == 1:
		return f.Options[0].ID, nil
	case text == "":
		return "", fault.New("%s is needed", f.title()).Fix("%s", f.hint("")).Because(errMissing)
	case len(text) > maxValueLength:
		return "", f.refuse(text)
	}
	switch f.Kind {
	case NumberKind:
		if number, err := words.Whole(text); err == nil && f.Least <= number && number <= f.Most {
			return strconv.Itoa(number), nil
		}
	case YesNoKind:
		if yes, err := words.YesNo(text); err == nil {
			return yesNo(yes), nil
		}
	case ChoiceKind, FileKind:
		return f.match(text)
	case ChoicesKind:
		return f.matchAll(text)
	default:
		if utf8.RuneCountInString(text) <= maxTextLength {
			return strings.Join(strings.Fields(text), " "), nil
		}
	}
	return "", f.refuse(text)
}

func (f Field) title() string {
	if words.Key(f.Label) == words.Key(f.Name) {
		return f.Label
	}
	return f.Label + " (" + f.Name + ")"
}

func (f Field) refuse(text string) error {
	return fault.New("%s cannot be %q", f.title(), words.Shorten(text)).Fix("%s", f.hint(text))
}

func (f Field) hint(text string) string {
	switch f.Kind {
	case NumberKind:
		return "Give a whole number from " + strconv.Itoa(f.Least) + " to " + strconv.Itoa(f.Most)
	case YesNoKind:
		return "Write yes or no"
	case TextKind:
		return "Give a line of up to " + strconv.Itoa(maxTextLength) + " characters"
	case FileKind:
		if len(f.Options) == 0 {
			return "Give a file that exists"
		}
		return "Give a file that exists, or an example: " + words.Or(ids(f.Options))
	}
	return words.Suggest(text, ids(f.Options))
}

func ids(options []Option) []string {
	list := make([]string, len(options))
	for i, option := range options {
		list[i] = option.ID
	}
	return list
}

func (f Field) match(text string) (string, error) {
	found := Match(f.Options, text)
	switch {
	case len(found) == 1:
		return found[0].ID, nil
	case len(found) > 1:
		return "", fault.New("%s could be more than one thing, given %q", f.title(), words.Shorten(text)).Fix("Use %s", words.Or(ids(found)))
	}
	return "", f.refuse(text)
}

func (f Field) matchAll(text string) (string, error) {
	var chosen []string
	for part := range strings.SplitSeq(strings.ReplaceAll(text, ";", ","), ",") {
		if key := words.Key(part); key == "" || key == "none" && len(Match(f.Options, part)) == 0 {
			continue
		}
		id, err := f.match(strings.TrimSpace(part))
		if err != nil {
			return "", err
		}
		if !slices.Contains(chosen, id) {
			chosen = append(chosen, id)
		}
	}
	return strings.Join(chosen, ","), nil
}

// Match finds the options that some typed text could mean: by id, else by label, else by the start of a word in either.
func Match(options []Option, text string) []Option {
	key, slug := words.Key(text), "-"+words.Slug(text)
	for _, means := range []func(Option) bool{
		func(o Option) bool { return o.ID == text },
		func(o Option) bool { return key != "" && words.Key(o.ID) == key },
		func(o Option) bool { return key != "" && words.Key(o.Label) == key },
		func(o Option) bool { return key != "" && strings.Contains("-"+words.Slug(o.ID), slug) },
		func(o Option) bool { return key != "" && strings.Contains("-"+words.Slug(o.Label), slug) },
	} {
		if found := slices.DeleteFunc(slices.Clone(options), func(o Option) bool { return !means(o) }); len(found) > 0 {
			return found
		}
	}
	return nil
}
