package yamlfile

import (
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

var (
	// curlyQuoted is a whole key or value that a word processor has put in curly quotes.
	curlyQuoted = words.Pattern(
		`(^\s*(?:- +)?|: +|\[ *|, +)(?:[“„]([^“”]*)[”“]|‘([^‘]*)’)(\s*(?:$|[,\]}#]|: |:$))`)
	// straightQuoted is a line whose value is properly quoted, so that curly quotes inside it are text.
	straightQuoted = words.Pattern(`^\s*(?:- +)?(?:[^:"']*: +)?["']`)
	blockStart     = words.Pattern(`(?:^|[:-] +)[|>][+-]?\d?\s*(?:#.*)?$`)
	proseValue     = words.Pattern(`^\s*(?:- +)?[^:“‘]*: +[^\s\[{“„‘]`)
)

// layoutSpaces are where YAML gives a space a meaning: in a line's margin, and after a colon.
var layoutSpaces = words.Pattern(`(?m)^[\p{Zs}\x{200b}\x{feff}\t-]+|:[\p{Zs}\x{200b}]+`)

// plainSpaces mends the no-break, thin and wide spaces that web pages, word processors and keyboards put in.
func plainSpaces(text string) string {
	if words.Plain(text) == text {
		return text
	}
	return layoutSpaces.ReplaceAllStringFunc(strings.ReplaceAll(text, "\u00a0", " "), words.Plain)
}

// fencedPart blanks the chat around a Markdown code block.
// No line of YAML can start with a fence, so nothing is guessed.
func fencedPart(text string) string {
	parts := strings.SplitN("\n"+text, "\n```", 4)
	if len(parts) != 3 {
		return text
	}
	_, inside, _ := strings.Cut(parts[1], "\n")
	return strings.Repeat("\n", strings.Count(parts[0], "\n")+1) + inside
}

// tidy undoes what word processors and chat programs do to YAML, keeping every line where it was.
func tidy(text string) string {
	lines := strings.Split(text, "\n")
	blockIndent := -1
	for i, line := range lines {
		body := strings.TrimLeft(line, " \t")
		indent := line[:len(line)-len(body)]
		if body == "" || blockIndent >= 0 && len(indent) > blockIndent {
			lines[i] = strings.TrimRight(line, " ")
			continue
		}
		blockIndent = -1
		if strings.ContainsAny(body, "|>") && blockStart.MatchString(body) {
			blockIndent = len(indent) + len(body) - len(strings.TrimLeft(body, "- "))
			if !strings.Contains(body, ":") {
				blockIndent = len(indent)
			}
		}
		lines[i] = indent + straighten(strings.TrimRight(body, " \t"))
	}
	return strings.Join(lines, "\n")
}

func straighten(line string) string {
	for _, bullet := range []string{"– ", "— ", "• "} {
		if rest, ok := strings.CutPrefix(line, bullet); ok {
			line = "- " + rest
		}
	}
	if !strings.ContainsAny(line, "“„‘") || straightQuoted.MatchString(line) || proseValue.MatchString(line) {
		return line
	}
	// Twice, because neighbours in a list share the comma between them.
	for range 2 {
		line = curlyQuoted.ReplaceAllStringFunc(line, func(match string) string {
			part := curlyQuoted.FindStringSubmatch(match)
			return part[1] + "'" + strings.ReplaceAll(part[2]+part[3], "'", "''") + "'" + part[4]
		})
	}
	return line
}
