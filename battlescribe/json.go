package battlescribe

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// New Recruit's JSON is the XML, key for attribute. It is turned back into XML, so that one reader knows the schema.

var (
	jsonRoot = words.Pattern(`^\s*\{[^{\[]*"(?:roster|catalogue|gameSystem)"\s*:\s*\{`)
	xmlName  = words.Pattern(`^[A-Za-z]+$`)
)

// IsJSON reports whether a text starts as a roster, catalogue or game system does in New Recruit's JSON.
func IsJSON(text string) bool { return jsonRoot.MatchString(text) }

func parseJSON(file, text string) (*Document, error) {
	if strings.Count(text, "{")+strings.Count(text, "[")+strings.Count(text, ",") > 2*textfile.MaxTags {
		return nil, textfile.PastLimit("The file holds more than the limit of %d values", 2*textfile.MaxTags).In(file)
	}
	var root map[string]any
	if err := json.Unmarshal([]byte(text), &root); err != nil {
		line := 0
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			line = 1 + strings.Count(text[:syntax.Offset], "\n")
		}
		return nil, fault.New("The JSON is damaged or cut short: %v", err).At(file, line).
			Fix("Export it again from New Recruit, or have it sent again")
	}
	var markup strings.Builder
	for _, kind := range []Kind{Roster, Catalogue, GameSystem} {
		if value, ok := root[string(kind)]; ok {
			writeElement(&markup, string(kind), value)
		}
	}
	document, err := parseXML(file, markup.String())
	if known, ok := errors.AsType[*fault.Error](err); ok {
		// The line is the XML's.
		known.Line = 0
	}
	return document, err
}

func writeElement(out *strings.Builder, name string, value any) {
	fields, _ := value.(map[string]any)
	var inner []string
	out.WriteString("<" + name)
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		switch field := fields[key].(type) {
		case nil:
		case []any, map[string]any:
			inner = append(inner, key)
		default:
			if key == "description" || key == "customNotes" {
				inner = append(inner, key)
			} else if xmlName.MatchString(key) {
				out.WriteString(" " + key + `="`)
				writeText(out, field)
				out.WriteString(`"`)
			}
		}
	}
	out.WriteString(">")
	switch content := value.(type) {
	case map[string]any:
		writeText(out, content["$text"])
	case []any:
		for _, item := range content {
			writeElement(out, singular(name), item)
		}
	default:
		writeText(out, content)
	}
	for _, key := range inner {
		if xmlName.MatchString(key) {
			writeElement(out, key, fields[key])
		}
	}
	out.WriteString("</" + name + ">")
}

func writeText(out *strings.Builder, value any) {
	if value != nil {
		_ = xml.EscapeText(out, fmt.Append(nil, value)) // A Builder never fails.
	}
}

// singular names the items of a list: "sharedSelectionEntries" holds "selectionEntry".
func singular(list string) string {
	if rest, ok := strings.CutPrefix(list, "shared"); ok && rest != "" {
		list = strings.ToLower(rest[:1]) + rest[1:]
	}
	if stem, ok := strings.CutSuffix(list, "ies"); ok {
		return stem + "y"
	}
	if len(list) > 1 {
		return strings.TrimSuffix(list, "s")
	}
	return list
}
