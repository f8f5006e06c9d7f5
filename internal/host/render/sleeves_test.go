package render

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/board"
)

func TestSleevesGoNineToAPageOnEitherPaper(t *testing.T) {
	cards := slices.Repeat([]board.Card{{Title: "Gelée", Tone: board.Warp, Text: []string{"Shiver."}}}, 19)
	for letter, box := range map[bool]string{
		false: "/MediaBox [0 0 595.28 841.89]", true: "/MediaBox [0 0 612.00 792.00]",
	} {
		pdf, err := Sleeves(board.Printout{Title: "Ours", Cards: cards, Letter: letter, InkSaving: letter})
		pages := bytes.Count(pdf, []byte("/Type /Page\n"))
		if err != nil || pages != 3 || !bytes.Contains(pdf, []byte(box)) {
			t.Errorf("got %d pages and %v, want 3 of %s", pages, err, box)
		}
	}
}

func TestSleevesWrapWithoutLosingALetter(t *testing.T) {
	pdf, err := newPDF("", "")
	if err != nil {
		t.Fatal(err)
	}
	printer, text := &printer{Fpdf: pdf}, strings.Repeat("Ærø Ψυχή żółć ", 9)+strings.Repeat("W", 70)
	lines := wrapWords(pdf, text, sleeveTextWidth)
	for _, line := range lines {
		if printer.GetStringWidth(line) > sleeveTextWidth {
			t.Errorf("%q is too wide", line)
		}
	}
	if got := strings.Join(lines, ""); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(text, " ", "") {
		t.Errorf("got %q", lines)
	}
}

func TestSleevesFitLongTextOrRefuseIt(t *testing.T) {
	long := board.Card{
		Title: strings.Repeat("Long Name ", 8), Subtitle: "Perils of the Warp",
		Text:  []string{strings.Repeat("MANY Words", 100)},
		Stats: []board.Stat{{Label: "Lasts", Value: strings.Repeat("long time ", 8)}},
		Tags:  []board.Tag{{Text: "Sample"}},
	}
	printout := board.Printout{Title: strings.Repeat("Deck Name ", 8), Cards: []board.Card{long}}
	if _, err := Sleeves(printout); err != nil {
		t.Error(err)
	}
	printout.Cards[0].Text = slices.Repeat([]string{"A line."}, 60)
	if _, err := Sleeves(printout); err == nil || !strings.Contains(err.Error(), "Long Name") {
		t.Errorf("60 lines: %v", err)
	}
}
