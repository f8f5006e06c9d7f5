package yamlfile

import (
	"strings"

	"github.com/goccy/go-yaml/token"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// This file refuses what the parser would be slow on, before the parser sees it.

// checkLength counts the lines and the marks that can start a value.
// It may count a comma in prose, but misses no value.
func checkLength(text string) *fault.Error {
	values := 0
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		quotes := strings.Count(line, `"`) + strings.Count(line, "'")
		values += max(1, strings.Count(line, ":"), strings.Count(line, "- "), quotes/2)
		for _, mark := range []string{",", "[", "{", "]", "}", "!", "&", "? "} {
			values += strings.Count(line, mark)
		}
	}
	if values > MaxValues {
		return fault.TooLarge.New("The file holds more than the limit of %d values", MaxValues).
			Fix("Split it, or check that it is the right file")
	}
	return nil
}

// level is an open list or mapping that is laid out by indentation.
type level struct{ column, keys int }

// checkShape bounds nesting, the keys of one mapping, and the number of documents.
func checkShape(tokens token.Tokens) *fault.Error {
	var open []level
	// brackets counts the keys in each open bracket.
	var brackets []int
	tags, documents := 0, 0
	enter := func(column int) *level {
		for len(open) > 0 && open[len(open)-1].column > column {
			open = open[:len(open)-1]
		}
		if len(open) == 0 || open[len(open)-1].column < column {
			open = append(open, level{column: column})
		}
		return &open[len(open)-1]
	}
	for _, t := range tokens {
		keys := 0
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets = append(brackets, 0)
		case token.SequenceEndType, token.MappingEndType:
			brackets = brackets[:max(0, len(brackets)-1)]
		case token.DocumentHeaderType, token.DocumentEndType:
			documents++
		case token.SequenceEntryType, token.MappingKeyType:
			enter(t.Position.Column)
		case token.MappingValueType:
			if t.Prev != nil && len(t.Prev.Value) > MaxKeyLength {
				return fault.TooLarge.New("A key is longer than the limit of %d characters", MaxKeyLength).
					At("", t.Position.Line).Fix("Put quotes around text that holds a colon")
			}
			if last := len(brackets) - 1; last >= 0 {
				brackets[last]++
				keys = brackets[last]
			} else if t.Prev != nil {
				mapping := enter(t.Prev.Position.Column)
				mapping.keys++
				keys = mapping.keys
			}
		}
		if tags++; t.Type != token.TagType {
			tags = 0
		}
		switch {
		case len(open)+len(brackets)+tags > MaxDepth:
			return tooDeep().At("", t.Position.Line)
		case keys > MaxKeys:
			return textfile.PastLimit("More than the limit of %d keys stand together", MaxKeys).At("", t.Position.Line)
		case documents > MaxDepth:
			return secondDocument().At("", t.Position.Line)
		}
	}
	return nil
}

func secondDocument() *fault.Error {
	return fault.New("Another document starts here").Fix("Remove the --- line, or make two files")
}

func tooDeep() *fault.Error {
	return fault.TooLarge.New("The file nests deeper than the limit of %d, or an alias holds itself", MaxDepth).
		Fix("Flatten it")
}
