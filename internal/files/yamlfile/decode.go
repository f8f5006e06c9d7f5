package yamlfile

import (
	"cmp"
	"encoding"
	"reflect"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// decoder fills Go values from YAML nodes, collecting the mistakes that it meets.
type decoder struct {
	file string
	// anchors holds the latest of each name, and aliases what each meant where it stood.
	anchors  map[string]ast.Node
	aliases  map[*ast.AliasNode]ast.Node
	shapes   map[reflect.Type]*shape
	values   int
	letters  int
	stopped  bool
	problems []error
}

// pair is one "key: value" of a mapping.
type pair struct {
	key   string
	line  int
	value ast.Node
}

// Visit collects the anchors. A name may be used again, and an alias means the last one before it.
func (d *decoder) Visit(node ast.Node) ast.Visitor {
	switch node := node.(type) {
	case *ast.AnchorNode:
		d.anchors[node.Name.GetToken().Value] = node.Value
	case *ast.AliasNode:
		d.aliases[node] = d.anchors[node.Value.GetToken().Value]
	}
	return d
}

func (d *decoder) report(line int, problem error) {
	if !d.stopped {
		d.problems = append(d.problems, fault.Locate(problem, d.file, line))
		d.stopped = len(d.problems) >= mostProblems || fault.KindOf(problem) == fault.TooLarge
	}
}

// within counts one more value against the limits.
func (d *decoder) within(node ast.Node, depth int) bool {
	text, _ := scalar(node)
	d.values, d.letters = d.values+1, d.letters+len(text)
	const tooMuch, fix = "With its aliases the file holds more than the limit of %d %s", "Use fewer aliases"
	switch {
	case depth > MaxDepth:
		d.report(lineOf(node), tooDeep())
	case d.values > maxExpanded:
		d.report(lineOf(node), fault.TooLarge.New(tooMuch, maxExpanded, "keys and values").Fix(fix))
	case d.letters > 2*MaxSize:
		d.report(lineOf(node), fault.TooLarge.New(tooMuch, 2*MaxSize>>20, "MB of text").Fix(fix))
	}
	return !d.stopped
}

func lineOf(node ast.Node) int {
	if node == nil || node.GetToken() == nil {
		return 0
	}
	return node.GetToken().Position.Line
}

// follow looks through anchors, aliases and tags. It gives nil for an empty value.
func (d *decoder) follow(node ast.Node) ast.Node {
	for range MaxDepth {
		switch wrapper := node.(type) {
		case *ast.AnchorNode:
			node = wrapper.Value
		case *ast.TagNode:
			node = wrapper.Value
		case *ast.AliasNode:
			name := wrapper.Value.GetToken().Value
			if node = cmp.Or(d.aliases[wrapper], d.anchors[name]); node == nil {
				d.report(lineOf(wrapper), fault.New("No anchor is named %q", words.Shorten(name)).
					Fix("Put quotes around text that starts with *"))
			}
		case *ast.NullNode:
			// "Null" is a word in these games. Only YAML's own spellings mean nothing.
			if text := wrapper.GetToken().Value; text == "Null" || text == "NULL" {
				return node
			}
			return nil
		default:
			return node
		}
	}
	d.report(lineOf(node), tooDeep())
	return nil
}

// scalar is a value as it was typed, so that "007" and "4+" stay what they are.
func scalar(node ast.Node) (string, bool) {
	switch value := node.(type) {
	case *ast.LiteralNode:
		return strings.TrimSpace(value.Value.Value), true
	case *ast.StringNode:
		return strings.TrimSpace(value.Value), true
	case ast.ScalarNode:
		return value.GetToken().Value, true
	}
	return "", false
}

// pairs lists a mapping's entries, with those merged in by "<<" unless the mapping has its own.
func (d *decoder) pairs(node ast.Node, depth int) (pairs []pair, isMapping bool) {
	mapping, ok := d.follow(node).(ast.MapNode)
	if !ok {
		return nil, false
	}
	var merged []pair
	seen := map[string]int{}
	for entries := mapping.MapRange(); entries.Next() && d.within(node, depth); {
		line := lineOf(entries.Key())
		if entries.Key().IsMergeKey() {
			for _, source := range d.items(entries.Value()) {
				if !d.within(source, depth) {
					break
				}
				inherited, ok := d.pairs(source, depth+1)
				if !ok {
					d.report(line, fault.New("Only \"key: value\" lines can be merged with <<").
						Fix("Name an anchor that marks some"))
				}
				merged = append(merged, inherited...)
			}
			continue
		}
		key, _ := scalar(d.follow(entries.Key()))
		if first, twice := seen[words.Fold(key)]; twice {
			d.report(line, fault.New("%q is given twice, first on line %d", words.Shorten(key), first).
				Fix("Keep one, or start a new list item with a dash"))
			continue
		}
		seen[words.Fold(key)] = line
		pairs = append(pairs, pair{key, line, entries.Value()})
	}
	for _, inherited := range merged {
		if _, own := seen[words.Fold(inherited.key)]; !own {
			seen[words.Fold(inherited.key)] = inherited.line
			pairs = append(pairs, inherited)
		}
	}
	return pairs, true
}

// items lists a sequence. A single value is a list of one.
func (d *decoder) items(node ast.Node) []ast.Node {
	if list, ok := d.follow(node).(*ast.SequenceNode); ok {
		return list.Values
	}
	return []ast.Node{node}
}

func (d *decoder) fill(target reflect.Value, node ast.Node, depth int) {
	if node = d.follow(node); node == nil || !d.within(node, depth) {
		return
	}
	if target.Kind() == reflect.Pointer {
		target.Set(reflect.New(target.Type().Elem()))
		target = target.Elem()
	}
	text, isScalar := scalar(node)
	custom, isCustom := target.Addr().Interface().(encoding.TextUnmarshaler)
	short, hasShortForm := target.Addr().Interface().(interface{ UnmarshalScalar(text string) error })
	var err error
	switch kind := target.Kind(); {
	case isScalar && hasShortForm:
		err = short.UnmarshalScalar(text)
	case isScalar && isCustom:
		err = custom.UnmarshalText([]byte(text))
	case kind == reflect.Slice:
		d.fillSlice(target, node, depth)
	case kind == reflect.Struct || kind == reflect.Map:
		err = d.fillMapping(target, node, depth)
	case isScalar:
		err = fillScalar(target, text)
	default:
		err = fault.New("A single value belongs here, not a list or more keys").
			Fix("Put quotes around text that holds a colon or starts with a bracket")
	}
	if err != nil {
		if fault.KindOf(err) == fault.Internal {
			err = fault.New("%v", err)
		}
		d.report(lineOf(node), err)
	}
}

func fillScalar(target reflect.Value, text string) error {
	switch {
	case target.Kind() == reflect.Bool:
		yes, err := words.YesNo(text)
		target.SetBool(yes)
		return err
	case target.CanInt():
		number, err := words.Whole(text)
		target.SetInt(int64(number))
		return err
	case target.CanFloat():
		number, err := words.Decimal(text)
		target.SetFloat(number)
		return err
	}
	target.SetString(text)
	return nil
}

func (d *decoder) fillSlice(target reflect.Value, node ast.Node, depth int) {
	target.Set(reflect.MakeSlice(target.Type(), 0, 0))
	for _, item := range d.items(node) {
		if d.follow(item) == nil {
			d.values++
		} else if !d.stopped {
			value := reflect.New(target.Type().Elem()).Elem()
			d.fill(value, item, depth+1)
			target.Set(reflect.Append(target, value))
		}
	}
}

func (d *decoder) fillMapping(target reflect.Value, node ast.Node, depth int) error {
	pairs, ok := d.pairs(node, depth)
	if !ok {
		return fault.New("\"key: value\" lines belong here").
			Fix("Check the indentation, and the space after each colon")
	}
	if target.Kind() == reflect.Struct {
		d.fillStruct(target, pairs, lineOf(node), depth)
		return nil
	}
	target.Set(reflect.MakeMap(target.Type()))
	for _, p := range pairs {
		key, value := reflect.New(target.Type().Key()).Elem(), reflect.New(target.Type().Elem()).Elem()
		if err := fillScalar(key, p.key); err != nil {
			d.report(p.line, err)
		}
		d.fill(value, p.value, depth+1)
		target.SetMapIndex(key, value)
	}
	return nil
}

func (d *decoder) fillStruct(target reflect.Value, pairs []pair, line, depth int) {
	place := Place{File: d.file, Line: line, keys: map[string]int{}}
	shape := d.shapeOf(target.Type())
	missing := slices.Clone(shape.required)
	for _, index := range shape.places {
		target.FieldByIndex(index).Set(reflect.ValueOf(place))
	}
	for _, p := range pairs {
		key := words.Key(p.key)
		i := slices.IndexFunc(shape.keys, func(own string) bool { return words.Same(own, key) })
		if i < 0 {
			d.report(p.line, fault.New("%q is not a key that belongs here", words.Shorten(p.key)).
				Fix("%s", words.Suggest(p.key, shape.keys)))
			continue
		}
		if first, twice := place.keys[key]; twice {
			d.report(p.line, fault.New("%q is given twice, first on line %d", p.key, first).Fix("Keep one"))
		}
		place.keys[key] = p.line
		if d.follow(p.value) != nil {
			missing = slices.DeleteFunc(missing, func(name string) bool { return name == shape.keys[i] })
		}
		d.fill(target.FieldByIndex(shape.indexes[i]), p.value, depth+1)
	}
	for _, name := range missing {
		d.report(line, fault.New("%q is missing", name).Fix("Add a line \"%s: …\"", name))
	}
}

// shape is what a struct's tags say, those of its inline fields included. Each key has the index of its field.
type shape struct {
	keys, required  []string
	indexes, places [][]int
}

func (s *shape) add(of reflect.Type, under []int) {
	for field := range of.Fields() {
		options, index := strings.Split(field.Tag.Get("yaml"), ","), slices.Concat(under, field.Index)
		switch key := options[0]; {
		case field.Type == reflect.TypeFor[Place]():
			s.places = append(s.places, index)
		case slices.Contains(options[1:], "inline"):
			s.add(field.Type, index)
		case key != "" && key != "-":
			s.keys, s.indexes = append(s.keys, key), append(s.indexes, index)
			if slices.Contains(options[1:], "required") {
				s.required = append(s.required, key)
			}
		}
	}
}

func (d *decoder) shapeOf(of reflect.Type) *shape {
	if d.shapes[of] == nil {
		d.shapes[of] = &shape{}
		d.shapes[of].add(of, nil)
	}
	return d.shapes[of]
}
