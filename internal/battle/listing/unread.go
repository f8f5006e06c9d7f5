package listing

import (
	"fmt"
	"strconv"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
)

// mostNamed keeps a long mail from burying the result.
const mostNamed = 5

// LeftOut is a sentence that names the lines around a text list, or "" if there are none.
func LeftOut(roster *battlescribe.Document) string {
	if roster.Text == nil || roster.Text.LeftOut == nil {
		return ""
	}
	lines := roster.Text.LeftOut
	var named []string
	for _, l := range lines[:min(len(lines), mostNamed)] {
		named = append(named, fmt.Sprintf("%q (line %d)", words.Shorten(l.Text), l.Line))
	}
	if more := len(lines) - mostNamed; more > 0 {
		named = append(named, strconv.Itoa(more)+" more, up to line "+strconv.Itoa(lines[len(lines)-1].Line))
	}
	return "Left out, as no part of the list: " + words.And(named) + "."
}

// Doubts word the places where a text list may have been misread.
func Doubts(roster *battlescribe.Document) (doubts []string) {
	if roster.Text == nil {
		return nil
	}
	for i, doubt := range roster.Text.Doubts {
		if i == mostNamed {
			return append(doubts, fmt.Sprintf("%d more lines are in doubt.", len(roster.Text.Doubts)-i))
		}
		doubts = append(doubts, fmt.Sprintf("Line %d: %s", doubt.Line, doubt.Text))
	}
	return doubts
}
