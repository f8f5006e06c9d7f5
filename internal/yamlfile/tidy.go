package yamlfile

import (
	"regexp"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
)

var (
	// curlyQuoted is a whole key or value that a word processor has put in curly quotes.
	curlyQuoted = regexp.MustCompile(`(^\s*(?:- +)?|: +|\[ *|, +)(?:[“„]([^“”]*)[”“]|‘([^‘]*)’)(\s*(?:$|[,\]}#]|: |:$))`)
	// straightQuoted is a line whose value is properly quoted, so that curly quotes inside it are text.
	straightQuoted = regexp.MustCompile(`^\s*(?:- +)?(?:[^:"']*: +)?["']`)
	blockStart     = regexp.MustCompile(`(?:^|[:-] +)[|>][+-]?\d?\s*(?:#.*)?$`)
	proseValue     = regexp.MustCompile(`^\s*(?:- +)?[^:“‘]*: +[^\s\[{“„‘]`)
	hardSpace      = strings.NewReplacer(":\u00a0", ": ", "-\u00a0", "- ")
)

// tidy undoes what word processors and chat programs do to YAML, keeping every line where it was.
// It also refuses deep nesting, on which the parser is slow.
func tidy(name, text string) (string, error) {
	lines := strings.Split(text, "\n")
	blockIndent, brackets := -1, 0
	for i, line := range lines {
		body := strings.TrimLeft(line, " \t\u00a0")
		margin := strings.NewReplacer("\t", "    ", "\u00a0", " ").Replace(line[:len(line)-len(body)])
		if body == "" || blockIndent >= 0 && len(margin) > blockIndent {
			lines[i] = strings.TrimRight(margin+body, " ")
			continue
		}
		blockIndent = -1
		if blockStart.MatchString(body) {
			blockIndent = len(margin) + len(body) - len(strings.TrimLeft(body, "- "))
			if !strings.Contains(body, ":") {
				blockIndent = len(margin)
			}
		}
		body = straighten(strings.TrimRight(body, " \t\u00a0"))
		lines[i] = margin + body

		deepest := 0
		brackets, deepest = countBrackets(body, brackets)
		if deepest+(len(body)-len(strings.TrimLeft(body, "-? ")))/2 > 2*MaxDepth && strings.Trim(body, "-") != "" || len(margin) > 16*MaxDepth {
			return "", tooDeep().At(name, i+1)
		}
	}
	return strings.Join(lines, "\n"), nil
}

func straighten(line string) string {
	for _, bullet := range []string{"– ", "— ", "• "} {
		if rest, ok := strings.CutPrefix(line, bullet); ok {
			line = "- " + rest
		}
	}
	if straightQuoted.MatchString(line) {
		return line
	}
	if line = hardSpace.Replace(line); proseValue.MatchString(line) {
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

func countBrackets(line string, open int) (stillOpen, deepest int) {
	for _, letter := range line {
		switch letter {
		case '[', '{':
			open++
		case ']', '}':
			open = max(0, open-1)
		}
		deepest = max(deepest, open)
	}
	return open, deepest
}

func tooDeep() *fault.Error {
	return fault.TooLarge.New("The file nests deeper than the limit of %d, or an alias holds itself", MaxDepth).Fix("Flatten it")
}
