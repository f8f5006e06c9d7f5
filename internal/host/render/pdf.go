// Package render makes PDF and Excel files. It is large, so only hosts import it, never the core.
package render

import (
	"bytes"
	"iter"
	"strings"
	"sync"
	"time"
	"unicode"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// The font families of a new PDF. They have accented Latin, Greek and Cyrillic. Body has the styles "", "B" and "I".
const (
	bodyFont    = "body"
	headingFont = "heading"
)

type rgb [3]int

func (c rgb) parts() (r, g, b int) { return c[0], c[1], c[2] }

var (
	black, paleGrey, white = rgb{0, 0, 0}, rgb{110, 110, 110}, rgb{255, 255, 255}
	ink, grey, edge        = rgb{28, 24, 34}, rgb{92, 88, 100}, rgb{186, 178, 198}
	plum, tint             = rgb{54, 36, 74}, rgb{240, 236, 244}
	gold, crimson          = rgb{245, 214, 140}, rgb{160, 28, 40}

	toneColours = map[board.Tone]rgb{
		"": {45, 42, 50}, board.Good: {32, 78, 70}, board.Warning: {120, 78, 12},
		board.Warp: {70, 38, 112}, board.Danger: {122, 14, 24},
	}
)

// newPDF starts a portrait document in millimetres, with no page yet. Paper is "A4", "Letter", or "" for A4.
func newPDF(title, paper string) (*fpdf.Fpdf, error) {
	size := map[string]string{"": "A4", "a4": "A4", "letter": "Letter", "usletter": "Letter"}[words.Key(paper)]
	if size == "" {
		return nil, fault.New("The paper size %q is not known", words.Shorten(paper)).Fix("Use A4 or Letter")
	}
	pdf := fpdf.New("P", "mm", size, "")
	pdf.AddUTF8FontFromBytes(bodyFont, "", goregular.TTF)
	pdf.AddUTF8FontFromBytes(bodyFont, "B", gobold.TTF)
	pdf.AddUTF8FontFromBytes(bodyFont, "I", goitalic.TTF)
	pdf.AddUTF8FontFromBytes(headingFont, "", gosmallcaps.TTF)
	pdf.SetTitle(printable(title), true)
	pdf.SetCreator("perils", true)
	// A fixed date makes the same input give the same file.
	made := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	pdf.SetCreationDate(made)
	pdf.SetModificationDate(made)
	pdf.SetCatalogSort(true)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetFont(bodyFont, "", 10)
	return pdf, nil
}

func pdfBytes(pdf *fpdf.Fpdf) ([]byte, error) {
	var out bytes.Buffer
	if err := pdf.Output(&out); err != nil {
		return nil, fault.Internal.New("The PDF could not be made").Because(err)
	}
	return out.Bytes(), nil
}

var glyphs = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(goregular.TTF) })

// printable is text that the fonts can draw. Pass every user's text through it. A letter that they lack loses its
// accents if that helps, and otherwise becomes a question mark.
func printable(text string) string {
	font, err := glyphs()
	has := func(letter rune) bool {
		if err != nil || letter > 0xffff {
			return false
		}
		index, err := font.GlyphIndex(nil, letter)
		return err == nil && index != 0
	}
	return strings.Map(func(letter rune) rune {
		switch {
		case letter == '\n':
			return letter
		case unicode.IsSpace(letter):
			return ' '
		case unicode.In(letter, unicode.Cc, unicode.Cf, unicode.Mn):
			return -1
		case has(letter):
			return letter
		}
		if base := []rune(norm.NFKD.String(string(letter)))[0]; has(base) {
			return base
		}
		return '?'
	}, norm.NFC.String(text))
}

// printer is what the layouts of a printout share.
type printer struct {
	*fpdf.Fpdf
	board.Printout
	// lostLetters is true once the page has a letter that the fonts lack.
	lostLetters bool
}

const lostLettersNote = "Letters that the font lacks show as question marks."

func newPrinter(printout board.Printout) (printer, error) {
	paper := "A4"
	if printout.Letter {
		paper = "Letter"
	}
	pdf, err := newPDF(printout.Title, paper)
	return printer{Fpdf: pdf, Printout: printout}, err
}

// styledText is a run of words in one style. Its scale is relative to the others in its box.
type styledText struct {
	words, font, style string
	scale              float64
	colour             rgb
}

// paragraphs makes a text printable, and sets its font so that it can be measured.
func (p *printer) paragraphs(text styledText, size float64) iter.Seq[string] {
	drawn := printable(text.words)
	p.lostLetters = p.lostLetters || strings.Count(drawn, "?") > strings.Count(text.words, "?")
	p.SetFont(text.font, text.style, size*text.scale)
	return strings.Lines(drawn)
}

// wrapWords breaks a paragraph between words, and within a word only if it is wider than a line.
func wrapWords(pdf *fpdf.Fpdf, paragraph string, width float64) (lines []string) {
	for word := range strings.FieldsSeq(paragraph) {
		if last := len(lines) - 1; last >= 0 && pdf.GetStringWidth(lines[last]+" "+word) <= width {
			lines[last] += " " + word
			continue
		}
		line := ""
		for _, letter := range word {
			if pdf.GetStringWidth(line+string(letter)) > width {
				lines, line = append(lines, line), ""
			}
			line += string(letter)
		}
		lines = append(lines, line)
	}
	return lines
}
