package outline

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

// Written is a file made from its forms, with its mistakes or else its figures.
type Written struct {
	File    textfile.File `json:"file"`
	Remarks []Remark      `json:"remarks,omitempty"`
}

// Remark is about the mapping at a Path, such as "weather/2". The whole file's path is empty.
type Remark struct {
	Path    string       `json:"path"`
	Stats   []board.Stat `json:"stats,omitempty"`
	Mistake string       `json:"mistake,omitempty"`
}

// Write makes the file whether or not it is sound, so that work in hand is never lost.
func (f Format) Write(ctx context.Context, name string, entry Entry) (out Written, err error) {
	shape := f.Shape()
	out.File.Name = name
	if out.File.Data, err = f.File.Write(shape.tree(entry)); err != nil {
		return out, err
	}
	// The reader would ask for a line of YAML.
	if out.Remarks = shape.blanks(entry, ""); out.Remarks != nil {
		return out, nil
	}
	o := opener{paths: map[int]string{}}
	if _, err := o.open(f.File, shape, out.File); err != nil {
		return out, err
	}
	figures, mistakes := f.Review(ctx, out.File)
	for _, figure := range figures {
		out.Remarks = append(out.Remarks, Remark{Path: o.paths[figure.At.Line], Stats: figure.Stats})
	}
	for _, mistake := range each(mistakes) {
		located, isFault := errors.AsType[*fault.Error](mistake)
		if !isFault {
			return out, mistake
		}
		bare := fault.Error{Message: located.Message, Remedy: located.Remedy}
		out.Remarks = append(out.Remarks, Remark{Path: o.paths[located.Line], Mistake: bare.Error()})
	}
	return out, nil
}

// blanks names the needed slots that are empty.
func (s Shape) blanks(entry Entry, path string) (all []Remark) {
	for _, slot := range s.Slots {
		applies := slot.When == "" || slices.Contains(slot.Is, entry.Values[slot.When])
		if applies && slot.needed && !slot.listed && strings.TrimSpace(entry.Values[slot.Field.Name]) == "" {
			all = append(all, Remark{Path: path, Mistake: "Fill in “" + slot.Field.Label + "”."})
		}
	}
	for _, part := range s.Parts {
		for i, each := range entry.Parts[part.Key] {
			all = append(all, part.blanks(each, part.path(path, i))...)
		}
	}
	return all
}

// each takes joined errors apart.
func each(err error) (all []error) {
	joined, isJoined := err.(interface{ Unwrap() []error })
	if !isJoined && err != nil {
		return []error{err}
	}
	for i := 0; isJoined && i < len(joined.Unwrap()); i++ {
		all = append(all, each(joined.Unwrap()[i])...)
	}
	return all
}

func (s Shape) tree(entry Entry) yamlfile.Tree {
	mapping := yamlfile.Tree{Key: s.Key, Kind: yamlfile.Mapping}
	for _, slot := range s.Slots {
		text := strings.TrimSpace(entry.Values[slot.Field.Name])
		written := slices.ContainsFunc(mapping.Items, func(t yamlfile.Tree) bool { return t.Key == slot.Field.Name })
		if !written && (text != "" || slot.listed && slot.needed) {
			mapping.Items = append(mapping.Items, slot.tree(text))
		}
	}
	for _, part := range s.Parts {
		list := yamlfile.Tree{Key: part.Key, Kind: yamlfile.List}
		for _, each := range entry.Parts[part.Key] {
			list.Items = append(list.Items, part.tree(each))
		}
		if part.Many && list.Items != nil {
			mapping.Items = append(mapping.Items, list)
		} else if list.Items != nil {
			mapping.Items = append(mapping.Items, list.Items[0])
		}
	}
	return mapping
}

func (s Slot) tree(text string) yamlfile.Tree {
	value := yamlfile.Tree{Key: s.Field.Name, Text: text}
	switch {
	case s.listed:
		value.Kind = yamlfile.List
		for _, item := range words.Commas(text) {
			value.Items = append(value.Items, yamlfile.Tree{Text: item})
		}
	case s.Field.Kind == form.YesNoKind && (text == "yes" || text == "no"):
		value.Kind = yamlfile.Switch
	}
	return value
}
