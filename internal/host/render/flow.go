package render

import (
	"fmt"
	"strings"

	"codeberg.org/go-pdf/fpdf"
)

// flow sets bands of content down the pages of a PDF. Positions across the page are from the left margin.
type flow struct {
	pdf              *fpdf.Fpdf
	title            string
	width, bottom, y float64
}

// band is a strip of a page that is never broken.
type band struct {
	height float64
	draw   func(y float64)
}

type textStyle struct {
	family, weight string
	size           float64
	colour         rgb
}

// In millimetres.
const flowMargin, padding, labelWidth = 12.0, 3.0, 21.0

var (
	body  = textStyle{bodyFont, "", 8.5, ink}
	small = textStyle{bodyFont, "", 7, grey}
	label = textStyle{bodyFont, "B", 7.5, plum}
)

func newFlow(title, paper string) (*flow, error) {
	pdf, err := newPDF(title, paper)
	if err != nil {
		return nil, err
	}
	pdf.SetCellMargin(0)
	width, height := pdf.GetPageSize()
	f := &flow{pdf: pdf, title: title, width: width - 2*flowMargin, bottom: height - flowMargin - 4}
	f.newPage()
	return f, nil
}

func (f *flow) newPage() {
	f.pdf.AddPage()
	f.y = flowMargin
	f.text(0, f.bottom+2, f.width-20, 4, "L", small, f.title)
	f.text(f.width-20, f.bottom+2, 20, 4, "R", small, fmt.Sprint(f.pdf.PageNo()))
}

func gap(height float64) band { return band{height: height} }

func (f *flow) place(bands ...band) {
	for _, b := range bands {
		if b.draw != nil {
			if f.y+b.height > f.bottom {
				f.newPage()
			}
			b.draw(f.y)
		}
		f.y += b.height
	}
}

// together starts a new page if that keeps the bands on one.
func (f *flow) together(bands []band) {
	height := 0.0
	for _, b := range bands {
		height += b.height
	}
	if f.y+height > f.bottom && flowMargin+height <= f.bottom {
		f.newPage()
	}
	f.place(bands...)
}

// framed draws a border round bands.
func (f *flow) framed(bands []band) []band {
	framed := make([]band, len(bands))
	for i, b := range bands {
		framed[i] = band{b.height, func(y float64) {
			if b.draw != nil {
				b.draw(y)
			}
			f.stroke(0, y, 0, y+b.height)
			f.stroke(f.width, y, f.width, y+b.height)
			if i == len(bands)-1 {
				f.rule(0, y+b.height, f.width)
			}
		}}
	}
	return framed
}

func (f *flow) stroke(x1, y1, x2, y2 float64) {
	f.pdf.SetDrawColor(edge.parts())
	f.pdf.Line(flowMargin+x1, y1, flowMargin+x2, y2)
}

func (f *flow) rule(x, y, width float64) { f.stroke(x, y, x+width, y) }

func (f *flow) box(x, y, width, height float64, colour rgb) {
	f.pdf.SetFillColor(colour.parts())
	f.pdf.Rect(flowMargin+x, y, width, height, "F")
}

func (f *flow) use(style textStyle) {
	f.pdf.SetFont(style.family, style.weight, style.size)
	f.pdf.SetTextColor(style.colour.parts())
}

// text draws one line. To fit its width it shrinks by up to a third, and is then cut short.
func (f *flow) text(x, y, width, height float64, align string, style textStyle, text string) {
	letters := []rune(strings.ReplaceAll(printable(text), "\n", " "))
	letters = letters[:min(len(letters), 400)]
	f.use(style)
	if natural := f.pdf.GetStringWidth(string(letters)); natural > width {
		style.size *= max(0.67, 0.99*width/natural)
		f.use(style)
	}
	for len(letters) > 2 && f.pdf.GetStringWidth(string(letters)) > width {
		letters = append(letters[:len(letters)-2], '…')
	}
	f.pdf.SetXY(flowMargin+x, y)
	f.pdf.CellFormat(width, height, string(letters), "", 0, align+"M", false, 0, "")
}

// paragraph wraps text into a band for each line, of which there is at least one.
func (f *flow) paragraph(x, width float64, style textStyle, text string) (bands []band) {
	f.use(style)
	height := style.size * 0.46
	add := func(line string) {
		bands = append(bands, band{height, func(y float64) { f.text(x, y, width, height, "L", style, line) }})
	}
	line := ""
	for word := range strings.FieldsSeq(printable(text)) {
		if line != "" && f.pdf.GetStringWidth(line+" "+word) > width {
			add(line)
			line = ""
		}
		line = strings.TrimSpace(line + " " + word)
	}
	add(line)
	return bands
}

// beside puts a short text at the left of the first of some bands.
func (f *flow) beside(bands []band, x, width float64, style textStyle, text string) []band {
	first := bands[0]
	bands[0].draw = func(y float64) {
		first.draw(y)
		f.text(x, y, width, first.height, "L", style, text)
	}
	return bands
}

func (f *flow) labelled(heading, text string, style textStyle) []band {
	headingStyle := label
	if style == small {
		headingStyle = textStyle{bodyFont, "B", 6.5, grey}
	}
	bands := f.paragraph(padding+labelWidth, f.width-labelWidth-2*padding, style, text)
	return append(f.beside(bands, padding, labelWidth-1, headingStyle, heading), gap(0.4))
}

// entry is a name and what it does, in two columns.
func (f *flow) entry(heading, name, text string) []band {
	const nameWidth = 44
	x := padding + labelWidth
	bands := f.paragraph(x+nameWidth, f.width-x-nameWidth-padding, body, text)
	bands = f.beside(bands, x, nameWidth-2, textStyle{bodyFont, "B", 8.5, ink}, name)
	return append(f.beside(bands, padding, labelWidth-1, label, heading), gap(0.4))
}
