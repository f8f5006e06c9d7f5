package battlescribe

import (
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// This file puts back the line ends that a web form has taken out of a text export.

var (
	runOnHeading = words.Pattern(`[\])] \+\+ *\+ [A-Z]`)
	anyHeading   = words.Pattern(
		`\+\+\+ .+? \+\+\+|\+\+ .+? \+\+|\+ [A-Z][A-Za-z /-]+(?:\[[^\]]*\] )?\+|Created with`)
	childMark  = words.Pattern(`([^\d.] ?)((?:\. )+)`)
	gluedNames = words.Pattern(`^.*(?:  |^Warlord )|^.*[a-z)]([A-Z])`)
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
