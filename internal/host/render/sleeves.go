package render

import (
	"fmt"
	"math"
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

type sleevePrinter struct{ printer }

// Sleeves sets cards at 63 by 88 mm, nine to a page, with cut lines.
// Long text is set smaller, and refused if it still does not fit.
func Sleeves(printout board.Printout) ([]byte, error) {
	if len(printout.Cards) == 0 {
		return nil, fault.New("There are no cards to print")
	}
	base, err := newPrinter(printout)
	if err != nil {
		return nil, err
	}
	p := sleevePrinter{base}
	width, height := p.GetPageSize()
	left, top := (width-sleevesAcross*sleeveWidth)/2, (height-sleevesAcross*sleeveHeight)/2
	for cards := range slices.Chunk(printout.Cards, sleevesPerPage) {
		p.AddPage()
		p.lostLetters = false
		p.cutLines(left, top, len(cards))
		for i, card := range cards {
			x, y := left+float64(i%sleevesAcross)*sleeveWidth, top+float64(i/sleevesAcross)*sleeveHeight
			if !p.card(card, x, y) {
				return nil, fault.New("The words of %q do not fit on a card, even in the smallest type",
					words.Shorten(card.Title)).Fix("Shorten them, or use fewer lines")
			}
		}
		p.marginNote(left, top)
	}
	return pdfBytes(p.Fpdf)
}

func (p *sleevePrinter) ink(colour rgb) {
	p.SetDrawColor(colour.parts())
	p.SetFillColor(colour.parts())
	p.SetTextColor(colour.parts())
}

func (p *sleevePrinter) cutLines(left, top float64, cards int) {
	const overshoot = 3.5
	across, down := min(cards, sleevesAcross), (cards+sleevesAcross-1)/sleevesAcross
	p.ink(paleGrey)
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
	pages := (len(p.Cards) + sleevesPerPage - 1) / sleevesPerPage
	note := fmt.Sprintf("%s, page %d of %d. Print at 100%%: each card is 63 by 88 mm. %s",
		p.Title, p.PageNo(), pages, p.Note)
	if p.lostLetters {
		note += " " + lostLettersNote
	}
	x, y := left-2, top+sleevesAcross*sleeveHeight-2
	p.ink(paleGrey)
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
	middle, colour, titleColour := x+width/2, toneColours[card.Tone], white
	if p.InkSaving {
		colour, titleColour = black, black
	}
	p.frame(x, y, width, height, colour)

	var tags []string
	for _, tag := range card.Tags {
		if !strings.HasPrefix(p.Title, tag.Text) {
			tags = append(tags, tag.Text)
		}
	}
	foot := strings.Join(append(tags, p.Title), " · ")
	body := []styledText{{strings.Join(card.Text, "\n"), bodyFont, "", 1, black}}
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
		p.set([]styledText{{card.Subtitle, headingFont, "", 1, colour}}, 9.5, middle, top, kindHeight) &&
		p.set(body, 10, middle, top+kindHeight, bottom-top-kindHeight) &&
		p.set([]styledText{{foot, bodyFont, "", 1, paleGrey}}, 6.5, middle, bottom, sleeveFoot-0.5)
}

func (p *sleevePrinter) frame(x, y, width, height float64, colour rgb) {
	const corner = 2.5
	p.ink(colour)
	if p.InkSaving {
		p.SetLineWidth(0.2)
		p.RoundedRect(x, y, width, height, corner, "1234", "D")
		p.Line(x+4, y+sleeveHead, x+width-4, y+sleeveHead)
		return
	}
	p.RoundedRect(x, y, width, height, corner, "1234", "F")
	p.SetFillColor(252, 248, 238)
	p.RoundedRect(x+0.9, y+sleeveHead, width-1.8, height-sleeveHead-0.9, corner-0.8, "1234", "F")
}

// sleeveLine is one line of a styledText, and how far its baseline lies below the last.
type sleeveLine struct {
	styledText
	drop float64
}

// fit breaks texts into lines at a size in points, and says whether they fit a height.
func (p *sleevePrinter) fit(texts []styledText, size, height float64) (lines []sleeveLine, used float64, fits bool) {
	for _, text := range texts {
		leading := 1.2 * p.PointToUnitConvert(size*text.scale)
		for paragraph := range p.paragraphs(text, size) {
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

// emblem draws a tone as a shape, so that cards can be told apart in grey, or by a red torch.
func (p *sleevePrinter) emblem(tone board.Tone, x, y, radius float64) {
	at := func(turns, reach float64) fpdf.PointType {
		sin, cos := math.Sincos(2 * math.Pi * turns)
		return fpdf.PointType{X: x + reach*radius*sin, Y: y - reach*radius*cos}
	}
	rays := func(count int, from, to float64, shown func(turns float64) bool) {
		for i := range count {
			if turns := float64(i) / float64(count); shown(turns) {
				a, b := at(turns, from), at(turns, to)
				p.Line(a.X, a.Y, b.X, b.Y)
			}
		}
	}
	solid := "F"
	p.SetLineWidth(0.4)
	if p.InkSaving {
		solid = "D"
		p.SetLineWidth(0.25)
	}
	switch tone {
	case board.Good: // a halo
		p.Circle(x, y, 0.5*radius, "D")
		p.Circle(x, y, 0.38*radius, "D")
		rays(24, 0.68, 0.95, func(float64) bool { return true })
	case board.Warp: // an open eye
		for _, lid := range []float64{-1, 1} {
			p.Curve(x-1.3*radius, y, x, y+1.15*lid*radius, x+1.3*radius, y, "D")
		}
		p.Circle(x, y, 0.46*radius, "D")
		p.Ellipse(x, y, 0.13*radius, 0.38*radius, 0, solid)
		rays(16, 0.76, 1, func(turns float64) bool { return math.Abs(math.Cos(2*math.Pi*turns)) > 0.8 })
	case board.Danger: // a jagged burst
		reaches := []float64{1.1, 0.36, 0.72, 0.36}
		points := make([]fpdf.PointType, 7*len(reaches))
		for i := range points {
			points[i] = at(float64(i)/float64(len(points)), reaches[i%len(reaches)])
		}
		p.Polygon(points, solid)
	default: // a lozenge
		p.Polygon([]fpdf.PointType{at(0, 0.9), at(0.25, 0.6), at(0.5, 0.9), at(0.75, 0.6)}, "D")
	}
}
