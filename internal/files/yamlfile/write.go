package yamlfile

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
)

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
	plainOrQuoted = regexp.MustCompile(`^"|^\pL[\pL\pN '()+./_-]*$`)
	threePlaces   = regexp.MustCompile(`\.\d{3}$`)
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
