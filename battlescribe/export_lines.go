package battlescribe

import (
	"regexp"
	"strings"
)

// This file mends the line ends that mail programs add to a text export, and that web forms take out.

type numberedLine struct {
	number int
	text   string
}

// unwrap trims lines, drops the blank ones, and joins those that a mail program has wrapped.
func unwrap(lines []string) []numberedLine {
	var whole []numberedLine
	var parts []string
	flush := func() {
		if len(parts) > 1 {
			whole[len(whole)-1].text = strings.Join(parts, " ")
		}
		parts = nil
	}
	spaced := spacesUnits(lines)
	for i, line := range lines {
		line = strings.TrimSpace(line)
		if len(parts) == 0 || !continues(parts[0], parts[len(parts)-1], line, spaced) {
			flush()
			if line == "" {
				continue
			}
			whole = append(whole, numberedLine{i + 1, line})
		}
		parts = append(parts, line)
	}
	flush()
	return whole
}

// spacesUnits reports whether the export leaves a blank line before its units, as a rule.
func spacesUnits(lines []string) bool {
	after, without := 0, 0
	for i := 1; i < len(lines); i++ {
		depth, line := indent(lines[i])
		if heading, _ := cutOptions(line); depth > 0 || strings.HasPrefix(line, "+") || !hasPower(heading) {
			continue
		}
		if strings.TrimSpace(lines[i-1]) == "" {
			after++
		} else {
			without++
		}
	}
	return after > 10*without
}

func continues(first, previous, line string, spaced bool) bool {
	if line == "" {
		return false
	}
	if strings.HasPrefix(first, "++") {
		return !strings.HasSuffix(previous, "++") && strings.HasSuffix(line, "++") && !strings.HasPrefix(line, "++ ")
	}
	depth, _ := indent(line)
	if depth > 0 || strings.ContainsAny(line[:1], "+#") {
		return false
	}
	if strings.HasSuffix(previous, ",") || strings.LastIndex(previous, "[") > strings.LastIndex(previous, "]") {
		return strings.Contains(first, "[") || strings.Contains(first, ": ")
	}
	heading, _ := cutOptions(line)
	firstDepth, _ := indent(first)
	label, _, _ := strings.Cut(line, ":")
	return len(previous) >= wrapWidth && (hasPower(first) || firstDepth > 0) && (spaced || !hasPower(heading)) &&
		!strings.Contains(line, "]:") && !profileLabel.MatchString(line) && !new(Entry).describe(label, "-")
}

var (
	runOnHeading = regexp.MustCompile(`[\])] \+\+ *\+ [A-Z]`)
	anyHeading   = regexp.MustCompile(
		`\+\+\+ .+? \+\+\+|\+\+ .+? \+\+|\+ [A-Z][A-Za-z /-]+(?:\[[^\]]*\] )?\+|Created with`)
	childMark  = regexp.MustCompile(`([^\d.] ?)((?:\. )+)`)
	gluedNames = regexp.MustCompile(`^.*(?:  |^Warlord )|^.*[a-z)]([A-Z])`)
)

// restoreLineEnds puts each heading, unit and child of a flattened export on a line of its own.
func restoreLineEnds(text string) string {
	text = anyHeading.ReplaceAllString(text, "\n$0\n")
	var lines []string
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "+") {
			lines = append(lines, line)
			continue
		}
		for part := range strings.Lines(childMark.ReplaceAllString(line, "$1\n$2")) {
			lines = append(lines, splitUnits(part)...)
		}
	}
	return strings.Join(lines, "\n\n")
}

// splitUnits breaks a run of text before each name that has a unit's bracket: one with Power in it.
func splitUnits(run string) []string {
	var lines []string
	start, previous := 0, 0
	for _, at := range costBracket.FindAllStringIndex(run, -1) {
		gap, offset := run[previous:at[0]], previous
		previous = at[1]
		if !hasPower(run[at[0]:at[1]]) {
			continue
		}
		option := max(strings.LastIndex(gap, ", "), strings.LastIndex(gap, ": "))
		if option >= 0 {
			gap, offset = gap[option+2:], offset+option+2
		}
		rest := strings.TrimSpace(run[at[1]:])
		glued := gluedNames.FindStringSubmatchIndex(strings.TrimRight(gap, " "))
		switch {
		case option < 0 && offset > 0:
		case glued != nil && glued[2] >= 0:
			offset += glued[2]
		case glued != nil:
			offset += glued[1]
		case option < 0 || strings.HasPrefix(rest, ","):
			continue
		}
		lines, start = append(lines, strings.TrimRight(run[start:offset], ", ")), offset
	}
	return append(lines, run[start:])
}
