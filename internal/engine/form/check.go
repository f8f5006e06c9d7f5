package form

import (
	"cmp"
	"errors"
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

// errMissing is in the error for a field that was left out, which a misspelt name explains better.
var errMissing = errors.New("missing")

// read finds the field's answer in an input. A file field gives a file, and any other its text in standard spelling.
func (f Field) read(input Input) (string, *textfile.File, error) {
	if file, hasFile := input.Files[f.Name]; hasFile && f.Kind == FileKind {
		return "", &file, nil
	} else if hasFile {
		return "", nil, fault.New("%s is not a file", f.title())
	}
	text, given := input.Values[f.Name]
	if other, aliased := input.Values[f.alias]; aliased && f.alias != "" {
		if given {
			return "", nil, fault.New("%s is given twice, once as %s", f.title(), f.alias).Fix("Keep one")
		}
		text, given = other, true
	}
	// Emptying a list or an optional field is an answer, where leaving it out means its default.
	if text = strings.TrimSpace(text); text == "" && (!given || !f.Optional) {
		text = f.Default
	}
	text, err := f.Check(text)
	if f.Kind == FileKind && text != "" {
		example := f.Options[indexOf(f.Options, text)]
		return "", &textfile.File{Name: example.Label, Data: example.Example}, nil
	}
	return text, nil, err
}

// Check gives one typed answer in its standard spelling, or says what would do.
func (f Field) Check(text string) (string, error) {
	switch {
	case text == "" && f.Optional:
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
			return singleSpaced(text), nil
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
		return "Give a file that exists, or an example: " + words.Or(IDs(f.Options))
	}
	if text != "" {
		return words.Suggest(text, IDs(f.Options))
	}
	// Nothing was typed, so this may be read on a page, which shows no ids. A label may be typed too.
	var labels []string
	for _, option := range f.Options {
		labels = append(labels, cmp.Or(option.Label, option.ID))
	}
	return words.Suggest("", labels)
}

// IDs lists the ids of some options.
func IDs(options []Option) []string {
	list := make([]string, len(options))
	for i, option := range options {
		list[i] = option.ID
	}
	return list
}

func (f Field) match(text string) (string, error) {
	found := matchWhole(f.Options, text)
	if barred := matchWhole(f.barred, text); found == nil && barred != nil {
		return "", fault.New("%s cannot be %s, which %s", f.title(), barred[0].Label, barred[0].Barred).
			Fix("%s", f.hint(""))
	}
	switch found = Match(f.Options, text); len(found) {
	case 0:
		return "", f.refuse(text)
	case 1:
		return found[0].ID, nil
	}
	return "", fault.New("%s could be more than one thing, given %q", f.title(), words.Shorten(text)).
		Fix("Use %s", words.Or(IDs(found)))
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
	if whole := matchWhole(options, text); whole != nil || words.Key(text) == "" {
		return whole
	}
	slug := "-" + words.Slug(text)
	return firstMatches(options,
		func(o Option) bool { return strings.Contains("-"+words.Slug(o.ID), slug) },
		func(o Option) bool { return strings.Contains("-"+words.Slug(o.Label), slug) })
}

func matchWhole(options []Option, text string) []Option {
	key := words.Key(text)
	return firstMatches(options,
		func(o Option) bool { return o.ID == text },
		func(o Option) bool { return key != "" && words.Key(o.ID) == key },
		func(o Option) bool { return key != "" && words.Key(o.Label) == key })
}

// firstMatches gives the options that pass the first test which any of them passes.
func firstMatches(options []Option, tests ...func(Option) bool) (found []Option) {
	for i := 0; i < len(tests) && found == nil; i++ {
		for _, option := range options {
			if tests[i](option) {
				found = append(found, option)
			}
		}
	}
	return found
}
