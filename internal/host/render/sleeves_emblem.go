package render

import (
	"math"

	"codeberg.org/go-pdf/fpdf"

	"github.com/perils-referee/perils/internal/engine/board"
)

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
	if p.printout.InkSaving {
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
