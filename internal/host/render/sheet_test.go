package render

import (
	"bytes"
	"compress/zlib"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/board"
)

func TestSheetIsOnePageOnEitherPaper(t *testing.T) {
	card := board.Card{Title: "Gelée", Tags: []board.Tag{{Text: "3"}},
		Text: []string{strings.Repeat("Ærø Ψυχή żółć ", 12)}}
	for letter, box := range map[bool]string{
		false: "/MediaBox [0 0 595.28 841.89]", true: "/MediaBox [0 0 612.00 792.00]",
	} {
		for _, rows := range []int{1, 6, 30} {
			pdf, err := Sheet(board.Printout{Title: strings.Repeat("Wéék ", 30),
				Cards: slices.Repeat([]board.Card{card}, rows), Letter: letter, InkSaving: letter})
			pages := bytes.Count(pdf, []byte("/Type /Page\n"))
			if err != nil || pages != 1 || !bytes.Contains(pdf, []byte(box)) {
				t.Errorf("%d rows: got %d pages and %v, want 1 of %s", rows, pages, err, box)
			}
		}
	}
}

func TestSheetRefusesWhatItWouldHaveToCut(t *testing.T) {
	endless := strings.Repeat("A line.\n", 200)
	for name, printout := range map[string]board.Printout{
		"many rows":   {Cards: slices.Repeat([]board.Card{{Title: "Row"}}, 200)},
		"a long row":  {Cards: []board.Card{{Text: []string{endless}}}},
		"a long note": {Note: endless, Cards: []board.Card{{Title: "Row"}}},
	} {
		if _, err := Sheet(printout); err == nil || !strings.Contains(err.Error(), "do not fit") {
			t.Errorf("%s: got %v, want a refusal", name, err)
		}
	}
}

func TestSheetKeepsALinkEvenIfItIsTooLongForACode(t *testing.T) {
	for length, hasCode := range map[int]bool{50: true, 2900: true, 9000: false} {
		printout := board.Printout{Title: "Week", Cards: []board.Card{{Title: "Calm"}}}
		printout.Link = "https://club.example/#" + strings.Repeat("x", length)
		pdf, err := Sheet(printout)
		_, stream, _ := bytes.Cut(pdf, []byte("stream\n"))
		inflater, _ := zlib.NewReader(bytes.NewReader(stream))
		page, _ := io.ReadAll(inflater)
		shapes := bytes.Count(page, []byte(" re f"))
		if err != nil || !bytes.Contains(pdf, []byte(printout.Link)) || shapes > 100 != hasCode {
			t.Errorf("a link of %d gives %v, and %d shapes", length, err, shapes)
		}
	}
}
