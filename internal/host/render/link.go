package render

import (
	"image/color"

	"github.com/boombuler/barcode/qr"
)

// A code's squares are never smaller than this many millimetres, which a phone can read from an office printer's page.
const finestSquare, smallestCode = 0.5, 30.0

// invitation draws the sheet's link at the foot of the page, and gives the height at which it starts.
func (p *sheetPrinter) invitation(bottom, width float64) (top float64) {
	const gap = 5.0
	text := "Scan this, or tap it on a screen. It starts a game in perils with all that is on this page."
	side, left := 0.0, sheetMargin
	if code, err := qr.Encode(p.Printout.Link, qr.L, qr.Unicode); err != nil {
		text = "Open this page on your phone, and tap here to start a game in perils. " +
			"The link is too long for a QR code."
	} else {
		squares := code.Bounds().Dx()
		side = max(smallestCode, finestSquare*float64(squares))
		left += side + gap
		p.fill(black)
		square := side / float64(squares)
		// Each run of a row is one shape, a little too tall, so that no viewer draws seams.
		for y := range squares {
			for x, run := 0, 0; x <= squares; x++ {
				if x < squares && code.At(x, y) == color.Black {
					run++
				} else if run > 0 {
					p.Rect(sheetMargin+float64(x-run)*square, bottom-side+float64(y)*square, float64(run)*square,
						square*1.02, "F")
					run = 0
				}
			}
		}
	}
	words := p.block(width+sheetMargin-left, 11, styledText{"Play with this", headingFont, "", 1.35, p.accent},
		styledText{text, bodyFont, "", 1, black})
	height := max(side, words.height)
	p.write(words, left, bottom-(height+words.height)/2)
	p.LinkString(sheetMargin, bottom-height, width, height, p.Printout.Link)
	return bottom - height - gap
}
