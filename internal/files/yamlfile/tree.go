package yamlfile

import (
	"slices"
	"strconv"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"

	"github.com/perils-referee/perils/internal/files/textfile"
)

// Tree is a value as it was written, for a file that need not be sound. Read can fill one in place of a struct.
type Tree struct {
	// Key is the value's own, if it stands in a mapping.
	Key  string
	Line int
	Kind Kind
	Text string
	// Items are a list's, or a mapping's with their keys.
	Items []Tree
}

// Kind is the shape of a Tree.
type Kind int

// The kinds. An empty value is Text, and a Switch is only ever written.
const (
	Text Kind = iota
	Switch
	List
	Mapping
)

func (d *decoder) tree(node ast.Node, depth int) Tree {
	if node = d.follow(node); node == nil || !d.within(node, depth) {
		return Tree{}
	}
	if text, isScalar := scalar(node); isScalar {
		return Tree{Line: lineOf(node), Text: text}
	}
	if pairs, isMapping := d.pairs(node, depth); isMapping {
		return d.mappingTree(pairs, lineOf(node), depth)
	}
	list := Tree{Line: lineOf(node), Kind: List}
	for _, item := range d.items(node) {
		list.Items = append(list.Items, d.tree(item, depth+1))
	}
	return list
}

func (d *decoder) mappingTree(pairs []pair, line, depth int) Tree {
	mapping := Tree{Line: line, Kind: Mapping}
	for _, p := range pairs {
		value := d.tree(p.value, depth+1)
		value.Key, value.Line = p.key, p.line
		mapping.Items = append(mapping.Items, value)
	}
	return mapping
}

// MarshalYAML lets Write take a Tree.
func (t Tree) MarshalYAML() (any, error) {
	switch t.Kind {
	case Switch:
		return t.Text == "yes", nil
	case List:
		return append([]Tree{}, t.Items...), nil
	case Mapping:
		pairs := yaml.MapSlice{}
		for _, item := range t.Items {
			pairs = append(pairs, yaml.MapItem{Key: item.Key, Value: item})
		}
		return pairs, nil
	}
	if t.Text == "" {
		return nil, nil
	}
	if number, err := strconv.Atoi(t.Text); err == nil && strconv.Itoa(number) == t.Text {
		return number, nil
	}
	return t.Text, nil
}

// HasComments reports whether a file has any, which writing it afresh would lose.
func HasComments(file textfile.File) bool {
	text, _ := file.Text() // A file that is not text has none.
	return slices.ContainsFunc(lexer.Tokenize(text), func(t *token.Token) bool { return t.Type == token.CommentType })
}

// Bare writes a file afresh, with the same meaning and no comments.
func (f Format) Bare(file textfile.File) (_ textfile.File, err error) {
	var tree Tree
	if err = f.Read(file, &tree); err == nil {
		file.Data, err = f.Write(tree)
	}
	return file, err
}
