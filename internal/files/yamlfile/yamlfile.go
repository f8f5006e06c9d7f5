// Package yamlfile reads the YAML files that users write by hand, and reports every mistake by its line.
//
// A file is decoded into a struct through its `yaml` tags. Keys match in any letter case, with spaces, hyphens or
// underscores. An unknown key is an error, so a misspelling is never dropped. The tag option "required" refuses a
// mapping without that key. A field of type Place is told where its mapping stands, for checks made after decoding.
// A type that implements encoding.TextUnmarshaler is read from a scalar, and from a mapping too if it is a struct.
// A struct that must stay an object in JSON can offer the same short form as UnmarshalScalar(text string) error.
package yamlfile

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Limits on one file. A 2,000-point army is about 20 KB and 1,500 values.
const (
	MaxSize   = 1 << 20
	MaxValues = 50_000
	MaxDepth  = 40
	// MaxKeys bounds one mapping, and MaxKeyLength one key. The parser's work grows with the square of either.
	MaxKeys      = 2000
	MaxKeyLength = 200

	// maxExpanded counts keys and values, each time that an alias repeats them.
	maxExpanded  = 2 * MaxValues
	mostProblems = 20
)

// Format names a kind of file. Its files may say `format: <Name>` and `version: <n>`; without them, version 1 is meant.
type Format struct {
	Name    string
	Version int
}

// Place is where a mapping stands in its file. Tag a field of this type `yaml:"-" json:"-"`.
type Place struct {
	File string
	Line int
	keys map[string]int
}

// Has reports whether the mapping has a key, even one with no value.
func (p Place) Has(key string) bool {
	_, written := p.keys[words.Key(key)]
	return written
}

// Errorf describes a mistake at one key of the mapping, or at its start if it lacks that key.
func (p Place) Errorf(key, format string, args ...any) *fault.Error {
	line, ok := p.keys[words.Key(key)]
	if !ok {
		line = p.Line
	}
	return fault.New(format, args...).At(p.File, line)
}

// Read decodes a file into the struct that target points to. The error joins all the mistakes found.
func (f Format) Read(file textfile.File, target any) error {
	if len(file.Data) > MaxSize {
		return textfile.PastLimit("The file is larger than the limit of %d MB for YAML", MaxSize>>20).In(file.Name)
	}
	text, err := file.Text()
	if err != nil {
		return err
	}
	text = plainSpaces(fencedPart(text))
	if line := firstTabbedLine(text); line > 0 {
		return f.readTabbed(file.Name, text, line, target)
	}
	return f.read(file.Name, text, target)
}

func (f Format) read(name, text string, target any) error {
	root, err := parse(name, text)
	if err != nil {
		return err
	}
	d := &decoder{
		file: name, anchors: map[string]ast.Node{}, aliases: map[*ast.AliasNode]ast.Node{},
		shapes: map[reflect.Type]*shape{},
	}
	ast.Walk(d, root)
	pairs, ok := d.pairs(root, 0)
	if !ok {
		return fault.New("This is not a %s file: it has no \"key: value\" lines", f.Name).At(name, lineOf(root)).
			Fix("Start from the example file")
	}
	if pairs, err = f.checkHeader(d, pairs); err != nil {
		return err
	}
	if tree, isTree := target.(*Tree); isTree {
		*tree = d.mappingTree(pairs, lineOf(root), 0)
	} else {
		d.fillStruct(reflect.ValueOf(target).Elem(), pairs, lineOf(root), 0)
	}
	return errors.Join(d.problems...)
}

func (f Format) checkHeader(d *decoder, pairs []pair) (rest []pair, err error) {
	for _, p := range pairs {
		text, _ := scalar(d.follow(p.value))
		switch words.Key(p.key) {
		case "format":
			if words.Key(text) != words.Key(f.Name) {
				return nil, fault.New("This is a %q file, where a %q file is needed", words.Shorten(text), f.Name).
					At(d.file, p.line).Fix("Choose another file")
			}
		case "version":
			version, err := words.Whole(text)
			if err != nil || version < 1 {
				return nil, fault.New("The version is %q", words.Shorten(text)).At(d.file, p.line).
					Fix("Write version: %d", f.Version)
			}
			if version > f.Version {
				return nil, fault.New("The file is version %d, and this perils reads up to version %d",
					version, f.Version).At(d.file, p.line).Fix("Update perils")
			}
		default:
			rest = append(rest, p)
		}
	}
	return rest, nil
}

func parse(name, text string) (ast.Node, error) {
	if err := checkLength(text); err != nil {
		return nil, err.In(name)
	}
	tokens := lexer.Tokenize(tidy(text))
	if err := checkShape(tokens); err != nil {
		return nil, err.In(name)
	}
	parsed, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		return nil, syntaxFault(name, err)
	}
	var bodies []ast.Node
	for _, document := range parsed.Docs {
		if _, isDirective := document.Body.(*ast.DirectiveNode); document.Body != nil && !isDirective {
			bodies = append(bodies, document.Body)
		}
	}
	switch len(bodies) {
	case 0:
		return nil, fault.New("The file holds only comments").In(name).Fix("Start from the example file")
	case 1:
		return bodies[0], nil
	}
	return nil, secondDocument().At(name, lineOf(bodies[1]))
}

var errSyntax = errors.New("not valid YAML")

func syntaxFault(name string, err error) error {
	line, message := 0, err.Error()
	if located, ok := errors.AsType[yaml.Error](err); ok && located.GetToken() != nil {
		line, message = located.GetToken().Position.Line, located.GetMessage()
	}
	return fault.New("This is not valid YAML: %s", words.Shorten(message)).At(name, line).
		Fix("Check the indentation, and put quotes around text that holds a colon or starts with a symbol").
		Because(errSyntax)
}

// Write encodes a struct through its `yaml` tags, after the format's name and version.
func (f Format) Write(value any) ([]byte, error) {
	root, err := yaml.ValueToNode(value, yaml.IndentSequence(true), yaml.AutoInt())
	if err != nil {
		return nil, err
	}
	ast.Walk(escaper{}, root)
	data := fmt.Appendf(nil, "format: %s\nversion: %d\n", f.Name, f.Version)
	if body := root.String(); body != "{}" {
		data = fmt.Appendln(data, body)
	}
	return data, nil
}

var (
	plainOrQuoted = words.Pattern(`^"|^\pL[\pL\pN '()+./_-]*$`)
	threePlaces   = words.Pattern(`\.\d{3}$`)
)

// escaper respells the values that Read would not give back as they are.
type escaper struct{}

func (e escaper) Visit(node ast.Node) ast.Visitor {
	switch node := node.(type) {
	case *ast.StringNode:
		// The encoder leaves control characters bare, and also the curly quotes and bullets that Read tidies.
		if !plainOrQuoted.MatchString(node.Value) {
			node.Value = strconv.Quote(node.Value)
		}
	case *ast.FloatNode:
		// Read refuses 1.125, which could mean 1,125.
		if threePlaces.MatchString(node.Token.Value) {
			node.Token.Value += "0"
		}
	}
	return e
}
