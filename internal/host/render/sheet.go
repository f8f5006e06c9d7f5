package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/fault"
)

// A sheet's measures, in millimetres.
const (
	sheetMargin = 14.0
	sheetGutter = 8.0
	sheetFoot   = 5.0
)

// sheetSettings are tried in order: one column while the type is easy to read, and then two.
var sheetSettings = []struct {
	columns           int
	largest, smallest float64
}{{1, 13, 8.5}, {2, 10, 5.5}}

type sheetPrinter struct {
	printer
	// accent fills the title's band and the badges, and mark is what is written on them.
	accent, mark rgb
	// shape is how those are drawn: "F" to fill them, or "D" to outline them.
	shape string
}

// sheetBlock is text broken into lines.
type sheetBlock struct {
	lines  []sheetLine
	height float64
}

// sheetLine has its baseline so far below the top of its block.
type sheetLine struct {
	styledText
	size, baseline float64
}

// sheetRow is a card as it is set. Its badge is a short first tag, such as the roll that brings it.
type sheetRow struct {
	sheetBlock
	badge string
}

// Sheet sets every card on one page, as a handout. Long text is set smaller, and refused if it still does not fit.
func Sheet(printout board.Printout) ([]byte, error) {
	if len(printout.Cards) == 0 {
		return nil, fault.New("There is nothing to print")
	}
	base, err := newPrinter(printout)
	if err != nil {
		return nil, err
	}
	p := sheetPrinter{base, toneColours[board.Warp], white, "F"}
	if p.InkSaving {
		p.accent, p.mark, p.shape = black, black, "D"
	}
	p.AddPage()
	width, height := p.GetPageSize()
	bottom := height - sheetMargin - sheetFoot
	above := bottom
	if p.Printout.Link != "" {
		above = p.invitation(bottom-sheetFoot/2, width-2*sheetMargin)
	}
	if !p.body(p.head(width), above, width-2*sheetMargin) {
		return nil, fault.New("The words do not fit on one page, even in the smallest type").
			Fix("Shorten the text, or use fewer rows")
	}
	foot := "Made with perils"
	if p.lostLetters {
		foot += ". " + lostLettersNote
	}
	p.write(p.block(width, 7.5, styledText{foot, bodyFont, "", 1, paleGrey}), sheetMargin, bottom+2)
	return pdfBytes(p.Fpdf)
}

func (p *sheetPrinter) fill(colour rgb) {
	p.SetFillColor(colour.parts())
	p.SetDrawColor(colour.parts())
}

func (p *sheetPrinter) block(width, size float64, texts ...styledText) sheetBlock {
	var b sheetBlock
	for _, text := range texts {
		em := p.PointToUnitConvert(size * text.scale)
		for paragraph := range p.paragraphs(text, size) {
			if len(b.lines) > 0 {
				b.height += 0.25 * em
			}
			for _, text.words = range wrapWords(p.Fpdf, paragraph, width) {
				b.lines = append(b.lines, sheetLine{text, size * text.scale, b.height + 0.95*em})
				b.height += 1.27 * em
			}
		}
	}
	return b
}

func (p *sheetPrinter) write(b sheetBlock, x, y float64) {
	for _, line := range b.lines {
		p.SetFont(line.font, line.style, line.size)
		p.SetTextColor(line.colour.parts())
		p.Text(x, y+line.baseline, line.words)
	}
}

// shrunk sets a text at the largest size that keeps it within a height, or else at the smallest.
func (p *sheetPrinter) shrunk(text styledText, width, height, largest, smallest float64) sheetBlock {
	b := p.block(width, largest, text)
	for size := largest - 1; size >= smallest && b.height > height; size-- {
		b = p.block(width, size, text)
	}
	return b
}

// head draws the title and the note, and gives the height at which they end.
func (p *sheetPrinter) head(pageWidth float64) float64 {
	const padding = 6.0
	width := pageWidth - 2*sheetMargin
	title := p.shrunk(styledText{p.Title, headingFont, "", 1, p.mark}, width-2*padding, 15, 30, 11)
	band := title.height + 2*padding
	p.fill(p.accent)
	p.SetLineWidth(0.5)
	p.Rect(sheetMargin, sheetMargin, width, band, p.shape)
	if !p.InkSaving {
		p.fill(rgb{201, 168, 96})
	}
	p.SetLineWidth(0.2)
	p.Rect(sheetMargin+1.5, sheetMargin+1.5, width-3, band-3, "D")
	p.write(title, sheetMargin+padding, sheetMargin+padding)

	y := sheetMargin + band + 4
	note := p.shrunk(styledText{p.Note, bodyFont, "", 1, black}, width, 30, 11, 7)
	p.write(note, sheetMargin, y)
	return y + note.height + 4
}

// body draws the cards at the largest size that fits, and reports whether any did.
func (p *sheetPrinter) body(top, bottom, width float64) bool {
	for _, setting := range sheetSettings {
		across := (width+sheetGutter)/float64(setting.columns) - sheetGutter
		for size := setting.largest; size >= setting.smallest; size -= 0.25 {
			columns := sheetColumns(p.rows(across, size), bottom-top, setting.columns)
			for i, rows := range columns {
				p.column(rows, sheetMargin+float64(i)*(across+sheetGutter), top, across, bottom-top, size)
			}
			if columns != nil {
				return true
			}
		}
	}
	return false
}

// badgeSide and rowPadding grow with the type.
func badgeSide(size float64) float64  { return size * 1.1 }
func rowPadding(size float64) float64 { return size * 0.22 }

func sheetBadge(card board.Card) string {
	if len(card.Tags) > 0 && len(card.Tags[0].Text) <= len("10-12") {
		return card.Tags[0].Text
	}
	return ""
}

// indent is where a row's text starts.
func (p *sheetPrinter) indent(size float64) float64 {
	if slices.ContainsFunc(p.Cards, func(card board.Card) bool { return sheetBadge(card) != "" }) {
		return badgeSide(size) + 3*rowPadding(size)
	}
	return rowPadding(size)
}

func (p *sheetPrinter) rows(width, size float64) []sheetRow {
	rows := make([]sheetRow, len(p.Cards))
	for i, card := range p.Cards {
		rows[i].badge = sheetBadge(card)
		var facts []string
		for j, tag := range card.Tags {
			if j > 0 || rows[i].badge == "" {
				facts = append(facts, tag.Text)
			}
		}
		for _, stat := range card.Stats {
			if stat.Note != "" {
				stat.Value += " (" + stat.Note + ")"
			}
			facts = append(facts, stat.Label+": "+stat.Value)
		}
		rows[i].sheetBlock = p.block(width-p.indent(size)-rowPadding(size), size,
			styledText{card.Title, headingFont, "", 1.35, p.accent},
			styledText{card.Subtitle, bodyFont, "I", 0.92, rgb{85, 80, 92}},
			styledText{strings.Join(card.Text, "\n"), bodyFont, "", 1, black},
			styledText{strings.Join(facts, " · "), bodyFont, "B", 0.88, p.accent})
		if rows[i].badge != "" {
			rows[i].height = max(rows[i].height, badgeSide(size))
		}
		rows[i].height += 2 * rowPadding(size)
	}
	return rows
}

// sheetColumns fills some columns in turn. It gives nil if the rows do not fit.
func sheetColumns(rows []sheetRow, height float64, most int) [][]sheetRow {
	columns, used := [][]sheetRow{nil}, 0.0
	for _, row := range rows {
		if used += row.height; used > height {
			columns, used = append(columns, nil), row.height
		}
		if len(columns) > most || used > height {
			return nil
		}
		columns[len(columns)-1] = append(columns[len(columns)-1], row)
	}
	return columns
}

func (p *sheetPrinter) column(rows []sheetRow, x, y, width, height, size float64) {
	for _, row := range rows {
		height -= row.height
	}
	// Spare room is shared out, up to a point, so that a short table still fills its page.
	spare := min(height/float64(len(rows)), size*0.6)
	for i, row := range rows {
		if i%2 == 0 && !p.InkSaving {
			p.fill(rgb{244, 240, 249})
			p.Rect(x, y, width, row.height+spare, "F")
		} else if i > 0 && p.InkSaving {
			p.fill(paleGrey)
			p.SetLineWidth(0.1)
			p.Line(x, y, x+width, y)
		}
		top := y + rowPadding(size) + spare/2
		p.badge(row.badge, x+1.5*rowPadding(size), top, badgeSide(size))
		p.write(row.sheetBlock, x+p.indent(size), top)
		y += row.height + spare
	}
}

// diePips are the places of a D6's pips, on a grid of three by three.
var diePips = [7][]int{1: {4}, {2, 6}, {2, 4, 6}, {0, 2, 6, 8}, {0, 2, 4, 6, 8}, {0, 2, 3, 5, 6, 8}}

// badge draws a die. It has pips only if every badge on the sheet is a face of a D6.
func (p *sheetPrinter) badge(text string, x, y, side float64) {
	if text == "" {
		return
	}
	p.fill(p.accent)
	p.SetLineWidth(0.35)
	p.RoundedRect(x, y, side, side, side/6, "1234", p.shape)
	p.fill(p.mark)
	numeric := slices.ContainsFunc(p.Cards, func(card board.Card) bool {
		return !slices.Contains([]string{"", "1", "2", "3", "4", "5", "6"}, sheetBadge(card))
	})
	if face, _ := strconv.Atoi(text); !numeric {
		for _, pip := range diePips[face] {
			p.Circle(x+side*(0.26+0.24*float64(pip%3)), y+side*(0.26+0.24*float64(pip/3)), side*0.08, "F")
		}
		return
	}
	label := p.block(side*9, side*min(1.3, 4/float64(len(text))), styledText{text, bodyFont, "B", 1, p.mark})
	p.write(label, x+(side-p.GetStringWidth(printable(text)))/2, y+(side-label.height)/2)
}
