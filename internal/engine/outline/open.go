package outline

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

// Opened is a file, ready for its forms.
type Opened struct {
	Shape Shape `json:"shape"`
	Entry Entry `json:"entry"`
	// Commented warns that the file has comments, which the forms do not keep.
	Commented bool `json:"commented,omitempty"`
}

// Open takes a file with mistakes in its values, but refuses one with a key that the forms would lose.
func (f Format) Open(file textfile.File) (Opened, error) {
	o := opener{name: file.Name, paths: map[int]string{}}
	shape := f.Shape()
	entry, err := o.open(f.File, shape, file)
	if err != nil {
		return Opened{}, err
	}
	return Opened{shape, entry, yamlfile.HasComments(file)}, nil
}

type opener struct {
	name string
	// paths has the mapping that each line belongs to, as in "weather/2/effects/0".
	paths map[int]string
	err   error
}

func (o *opener) open(format yamlfile.Format, shape Shape, file textfile.File) (Entry, error) {
	var tree yamlfile.Tree
	if err := format.Read(file, &tree); err != nil {
		return Entry{}, err
	}
	entry := o.entry(shape, tree, "")
	return entry, o.err
}

func (o *opener) refuse(what yamlfile.Tree, key string) {
	o.err = cmp.Or[error](o.err, fault.New("The form has no place for what is under %q", words.Shorten(key)).
		At(o.name, what.Line).Fix("Mend that in the text first"))
}

func (o *opener) entry(shape Shape, mapping yamlfile.Tree, path string) Entry {
	entry := Entry{Values: map[string]string{}, Parts: map[string][]Entry{}}
	o.paths[mapping.Line] = path
	var seen []string
	for _, item := range mapping.Items {
		key := words.Key(item.Key)
		o.paths[item.Line] = path
		isOther := func(s Slot) bool { return words.Key(s.Field.Name) != key }
		slots := slices.DeleteFunc(slices.Clone(shape.Slots), isOther)
		part := slices.IndexFunc(shape.Parts, func(s Shape) bool { return words.Key(s.Key) == key })
		switch {
		case slices.Contains(seen, key), len(slots) == 0 && part < 0:
			o.refuse(item, item.Key)
		case part >= 0:
			entry.Parts[shape.Parts[part].Key] = o.entries(shape.Parts[part], item, path)
		default:
			entry.Values[slots[0].Field.Name] = o.value(slots, item, path)
		}
		seen = append(seen, key)
	}
	return entry
}

// items takes a single value for a list of one, and passes over empty ones, as the reader does.
func items(value yamlfile.Tree) []yamlfile.Tree {
	all := []yamlfile.Tree{value}
	if value.Kind == yamlfile.List {
		all = slices.Clone(value.Items)
	}
	return slices.DeleteFunc(all, func(t yamlfile.Tree) bool { return t.Kind == yamlfile.Text && t.Text == "" })
}

func (s Shape) path(parent string, i int) string {
	return strings.TrimPrefix(parent+"/"+s.Key+"/"+strconv.Itoa(i), "/")
}

func (o *opener) entries(shape Shape, value yamlfile.Tree, parent string) []Entry {
	entries := []Entry{}
	for i, item := range items(value) {
		if item.Kind != yamlfile.Mapping || value.Kind == yamlfile.List && !shape.Many {
			o.refuse(item, value.Key)
		}
		entries = append(entries, o.entry(shape, item, shape.path(parent, i)))
	}
	return entries
}

func (o *opener) value(slots []Slot, value yamlfile.Tree, path string) string {
	var texts []string
	for _, item := range items(value) {
		if item.Kind != yamlfile.Text || value.Kind == yamlfile.List && !slots[0].listed {
			o.refuse(item, value.Key)
		}
		o.paths[item.Line] = path
		texts = append(texts, spelt(slots, item.Text))
	}
	if slots[0].Field.Kind == form.TextKind {
		return strings.Join(texts, ", ")
	}
	return strings.Join(texts, ",")
}

// spelt gives a value as its control has it. One that is none of the options stays, for the reader to judge.
func spelt(slots []Slot, text string) string {
	for _, slot := range slots {
		if yes, err := words.YesNo(text); err == nil && slot.Field.Kind == form.YesNoKind {
			return map[bool]string{true: "yes", false: "no"}[yes]
		}
		for _, option := range slot.Field.Options {
			if slot.Field.Kind != form.TextKind && option.ID != "" && words.Key(option.ID) == words.Key(text) {
				return option.ID
			}
		}
	}
	return text
}
