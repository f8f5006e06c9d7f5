package render

import (
	"bytes"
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

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// The font families of a new PDF. They have accented Latin, Greek and Cyrillic. Body has the styles "", "B" and "I".
const (
	bodyFont    = "body"
	headingFont = "heading"
)

// rgb is a colour.
type rgb [3]int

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
