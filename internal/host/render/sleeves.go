package render

import (
	"fmt"
	"slices"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// A sleeve's measures, in millimetres. Cards touch, so that one cut parts two of them.
const (
	sleeveWidth, sleeveHeight = 63.0, 88.0
	sleevesAcross             = 3
	sleevesPerPage            = sleevesAcross * sleevesAcross
	// sleeveRim is left blank, so that a crooked cut spoils nothing.
	sleeveRim       = 3.0
	sleeveTextWidth = sleeveWidth - 2*sleeveRim - 6
	sleeveHead      = 14.0
	sleeveFoot      = 5.0
)

var (
	sleeveBlack, sleeveGrey, sleeveWhite = rgb{0, 0, 0}, rgb{110, 110, 110}, rgb{255, 255, 255}

	sleeveColours = map[board.Tone]rgb{
		"": {45, 42, 50}, board.Good: {32, 78, 70}, board.Warning: {120, 78, 12},
		board.Warp: {70, 38, 112}, board.Danger: {122, 14, 24},
	}
)

// sleevePrinter prints the cards of one printout.
type sleevePrinter struct {
	*fpdf.Fpdf
	printout board.Printout
	// lostLetters is true once the page has a letter that the fonts lack.
	lostLetters bool
}

// Sleeves sets cards at 63 by 88 mm, nine to a page, with cut lines.
// Long text is set smaller, and refused if it still does not fit.
func Sleeves(printout board.Printout) ([]byte, error) {
	if len(printout.Cards) == 0 {
		return nil, fault.New("There are no cards to print")
	}
	paper := "A4"
	if printout.Letter {
		paper = "Letter"
	}
	pdf, err := newPDF(printout.Title, paper)
	if err != nil {
		return nil, err
	}
	printer := &sleevePrinter{Fpdf: pdf, printout: printout}
	width, height := pdf.GetPageSize()
	left, top := (width-sleevesAcross*sleeveWidth)/2, (height-sleevesAcross*sleeveHeight)/2
	for cards := range slices.Chunk(printout.Cards, sleevesPerPage) {
		pdf.AddPage()
		printer.lostLetters = false
		printer.cutLines(left, top, len(cards))
		for i, card := range cards {
			x, y := left+float64(i%sleevesAcross)*sleeveWidth, top+float64(i/sleevesAcross)*sleeveHeight
			if !printer.card(card, x, y) {
				return nil, fault.New("The words of %q do not fit on a card, even in the smallest type",
					words.Shorten(card.Title)).Fix("Shorten them, or use fewer lines")
			}
		}
		printer.marginNote(left, top)
	}
	return pdfBytes(pdf)
}

func (p *sleevePrinter) ink(colour rgb) {
	p.SetDrawColor(colour[0], colour[1], colour[2])
	p.SetFillColor(colour[0], colour[1], colour[2])
	p.SetTextColor(colour[0], colour[1], colour[2])
}

func (p *sleevePrinter) cutLines(left, top float64, cards int) {
	const overshoot = 3.5
	across, down := min(cards, sleevesAcross), (cards+sleevesAcross-1)/sleevesAcross
	p.ink(sleeveGrey)
	p.SetLineWidth(0.1)
	p.SetDashPattern([]float64{1, 1}, 0)
	for i := range across + 1 {
		x := left + float64(i)*sleeveWidth
		p.Line(x, top-overshoot, x, top+float64(down)*sleeveHeight+overshoot)
	}
	for i := range down + 1 {
		y := top + float64(i)*sleeveHeight
		p.Line(left-overshoot, y, left+float64(across)*sleeveWidth+overshoot, y)
	}
	p.SetDashPattern(nil, 0)
}

// marginNote runs up the side, as Letter paper has no room for it below the cards.
func (p *sleevePrinter) marginNote(left, top float64) {
	pages := (len(p.printout.Cards) + sleevesPerPage - 1) / sleevesPerPage
	note := fmt.Sprintf("%s, page %d of %d. Print at 100%%: each card is 63 by 88 mm. %s",
		p.printout.Title, p.PageNo(), pages, p.printout.Note)
	if p.lostLetters {
		note += " Letters that the font lacks show as question marks."
	}
	x, y := left-2, top+sleevesAcross*sleeveHeight-2
	p.ink(sleeveGrey)
	p.SetFont(bodyFont, "", 7)
	p.TransformBegin()
	p.TransformRotate(90, x, y)
	p.Text(x, y, printable(note))
	p.TransformEnd()
}

// card draws one card with its corner at x, y. It reports whether every word fitted.
func (p *sleevePrinter) card(card board.Card, x, y float64) bool {
	x, y = x+sleeveRim, y+sleeveRim
	const width, height = sleeveWidth - 2*sleeveRim, sleeveHeight - 2*sleeveRim
	middle, colour, titleColour := x+width/2, sleeveColours[card.Tone], sleeveWhite
	if p.printout.InkSaving {
		colour, titleColour = sleeveBlack, sleeveBlack
	}
	p.frame(x, y, width, height, colour)

	var tags []string
	for _, tag := range card.Tags {
		if !strings.HasPrefix(p.printout.Title, tag.Text) {
			tags = append(tags, tag.Text)
		}
	}
	foot := strings.Join(append(tags, p.printout.Title), " · ")
	kind := styledText{card.Subtitle, headingFont, "", 1, colour}
	body := []styledText{{strings.Join(card.Text, "\n"), bodyFont, "", 1, sleeveBlack}}
	for _, stat := range card.Stats {
		body = append(body, styledText{stat.Label + ": " + stat.Value, bodyFont, "I", 0.9, colour})
	}

	// The emblem gives way before the words grow small.
	top, bottom := y+sleeveHead+1.5, y+height-sleeveFoot-0.5
	const kindHeight, emblemHeight = 5.0, 19.0
	if _, _, fits := p.fit(body, 8.5, bottom-top-kindHeight-emblemHeight); fits {
		p.ink(colour)
		p.emblem(card.Tone, middle, top+emblemHeight/2, 7.5)
		top += emblemHeight
	}
	return p.set([]styledText{{card.Title, headingFont, "", 1, titleColour}}, 13, middle, y+1, sleeveHead-2) &&
		p.set([]styledText{kind}, 9.5, middle, top, kindHeight) &&
		p.set(body, 10, middle, top+kindHeight, bottom-top-kindHeight) &&
		p.set([]styledText{{foot, bodyFont, "", 1, sleeveGrey}}, 6.5, middle, bottom, sleeveFoot-0.5)
}

func (p *sleevePrinter) frame(x, y, width, height float64, colour rgb) {
	const corner = 2.5
	p.ink(colour)
	if p.printout.InkSaving {
		p.SetLineWidth(0.2)
		p.RoundedRect(x, y, width, height, corner, "1234", "D")
		p.Line(x+4, y+sleeveHead, x+width-4, y+sleeveHead)
		return
	}
	p.RoundedRect(x, y, width, height, corner, "1234", "F")
	p.SetFillColor(252, 248, 238)
	p.RoundedRect(x+0.9, y+sleeveHead, width-1.8, height-sleeveHead-0.9, corner-0.8, "1234", "F")
}

// styledText is a run of words in one style. Its scale is relative to the others in its box.
type styledText struct {
	words, font, style string
	scale              float64
	colour             rgb
}

// sleeveLine is one line of a styledText, and how far its baseline lies below the last.
type sleeveLine struct {
	styledText
	drop float64
}

// fit breaks texts into lines at a size in points, and says whether they fit a height.
func (p *sleevePrinter) fit(texts []styledText, size, height float64) (lines []sleeveLine, used float64, fits bool) {
	for _, text := range texts {
		p.SetFont(text.font, text.style, size*text.scale)
		leading := 1.2 * p.PointToUnitConvert(size*text.scale)
		for paragraph := range strings.Lines(printable(text.words)) {
			drop := leading
			if len(lines) > 0 {
				drop *= 1.4
			}
			for _, text.words = range wrapWords(p.Fpdf, paragraph, sleeveTextWidth) {
				lines, used, drop = append(lines, sleeveLine{text, drop}), used+drop, leading
			}
		}
	}
	return lines, used, used <= height
}

// set centres texts in a box, at the largest size up to the given one that fits. It reports whether any did.
func (p *sleevePrinter) set(texts []styledText, size, middle, top, height float64) bool {
	const smallest = 4.5
	for _, text := range texts {
		p.lostLetters = p.lostLetters || strings.Count(printable(text.words), "?") > strings.Count(text.words, "?")
	}
	for ; size >= smallest; size -= 0.25 {
		lines, used, fits := p.fit(texts, size, height)
		if !fits {
			continue
		}
		// The last baseline stands a little above the box's floor, for the tails of letters.
		y := top + (height-used)/2 - 0.25*p.PointToUnitConvert(size)
		for _, line := range lines {
			p.SetFont(line.font, line.style, size*line.scale)
			p.ink(line.colour)
			y += line.drop
			p.Text(middle-p.GetStringWidth(line.words)/2, y, line.words)
		}
		return true
	}
	return false
}
