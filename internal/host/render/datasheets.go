package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/words"
)

var slotOrder = []convert.Slot{convert.HQ, convert.Troops, convert.Elites, convert.FastAttack, convert.HeavySupport, ""}

var severityLabels = map[string]string{convert.Error: "Not legal", convert.Review: "To agree", convert.Note: "Note"}

// Datasheets prints a converted army: a summary, and then a card for each unit, with its working.
func Datasheets(army convert.Army, paper string) ([]byte, error) {
	title := cmp.Or(army.Name, "Converted army")
	f, err := newFlow(title, paper)
	if err != nil {
		return nil, err
	}
	units := slices.Clone(army.Units)
	slices.SortStableFunc(units, func(a, b convert.Unit) int {
		return slices.Index(slotOrder, a.Slot) - slices.Index(slotOrder, b.Slot)
	})

	f.place(f.paragraph(0, f.width, textStyle{headingFont, "", 22, plum}, title)...)
	total := fmt.Sprintf("%d points in 40k, from %s in Fantasy", army.Points, convert.PointsText(army.FantasyPoints))
	if army.Chart == nil {
		total = "Each unit at its smallest, with only its compulsory options"
	}
	f.place(f.paragraph(0, f.width, textStyle{bodyFont, "", 12, ink}, total)...)
	f.place(f.paragraph(0, f.width, small, "Converted under "+convert.Source+". Rulings: "+rulingsText(army)+".")...)
	f.place(gap(4), f.chart(army.Chart))
	for _, finding := range army.Findings {
		f.place(f.labelled(severityLabels[finding.Severity], finding.Message, body)...)
	}
	f.place(gap(3))
	f.summary(units)
	for _, unit := range units {
		if unit.Problem == "" {
			f.place(gap(5))
			f.together(f.datasheet(unit))
		}
	}
	return pdfBytes(f.pdf)
}

func rulingsText(army convert.Army) string {
	var set []string
	for _, ruling := range convert.Rulings {
		set = append(set, ruling.Name+"="+ruling.In(army.Rulings))
	}
	return strings.Join(set, ", ")
}

func (f *flow) chart(rows []convert.SlotUse) band {
	if len(rows) == 0 {
		return gap(0)
	}
	return band{18, func(y float64) {
		width := (f.width + 2) / float64(len(rows))
		for i, row := range rows {
			x := float64(i) * width
			f.box(x, y, width-2, 15, tint)
			colour := plum
			if row.Used < row.Min || row.Used > row.Max {
				colour = crimson
			}
			f.text(x, y+1.5, width-2, 7, "C", textStyle{bodyFont, "B", 15, colour}, strconv.Itoa(row.Used))
			f.text(x, y+8.5, width-2, 5, "C", small, fmt.Sprintf("%s (%d-%d)", row.Slot, row.Min, row.Max))
		}
	}}
}

func (f *flow) summary(units []convert.Unit) {
	widths := []float64{24, f.width - 132, 14, 16, 66, 12}
	row := func(style textStyle, shaded bool, cells ...string) band {
		return band{5.2, func(y float64) {
			if shaded {
				f.box(0, y, f.width, 5.2, tint)
			}
			x := 0.0
			for i, cell := range cells {
				f.text(x+1.5, y, widths[i]-3, 5.2, string("LLRRLR"[i]), style, cell)
				x += widths[i]
			}
		}}
	}
	f.place(row(label, false, "Slot", "Unit", "Models", "Fantasy", "Sum", "40k"))
	for i, unit := range units {
		points := "–"
		if unit.Points != nil {
			points = strconv.Itoa(*unit.Points)
		}
		f.place(row(body, i%2 == 0, string(unit.Slot), unit.Name, strconv.Itoa(unit.Models),
			convert.PointsText(unit.FantasyPoints), cmp.Or(unit.Sum, unit.Problem), points))
	}
}

func (f *flow) datasheet(unit convert.Unit) []band {
	sheet := unit.Datasheet()
	bands := []band{{9, func(y float64) {
		f.box(0, y, f.width, 9, plum)
		f.text(padding, y, f.width-62, 9, "L", textStyle{headingFont, "", 13.5, white}, unit.Name)
		f.text(f.width-58, y, 31, 9, "R", textStyle{bodyFont, "", 9, white}, string(unit.Slot))
		f.text(f.width-26, y, 26-padding, 9, "R", textStyle{bodyFont, "B", 11.5, gold},
			fmt.Sprintf("%d pts", *unit.Points))
	}}, {6.5, func(y float64) {
		f.text(padding, y+0.5, f.width*0.55, 5.5, "L", textStyle{bodyFont, "I", 8.5, ink}, sheet.Kind)
		f.text(f.width*0.57, y+0.5, f.width*0.43-padding, 5.5, "R", small,
			"In Fantasy: "+sheet.Was+", "+convert.PointsText(unit.FantasyPoints)+" points")
	}}}
	bands = append(bands, f.statRow(convert.Line{Cells: convert.Headings, Fantasy: convert.FantasyHeadings}, true))
	for _, line := range sheet.Lines {
		bands = append(bands, f.statRow(line, false))
	}
	bands = append(bands, gap(1.5))
	entries := func(heading string, list []convert.Entry) {
		for _, entry := range list {
			bands = append(bands, f.entry(heading, entry.Name, entry.Profile)...)
			heading = ""
		}
	}
	list := func(heading, separator string, items []string, style textStyle) {
		if len(items) > 0 {
			bands = append(bands, f.labelled(heading, strings.Join(items, separator), style)...)
		}
	}
	entries("Weapons", sheet.Weapons)
	entries("Powers", sheet.Powers)
	entries("Items", sheet.Items)
	list("Rules", " · ", sheet.Rules, textStyle{bodyFont, "B", 8.5, ink})
	list("Unconverted", " · ", unit.Unconverted, body)
	list("Take care", " ", unit.Warnings, textStyle{bodyFont, "", 8.5, crimson})
	bands = append(bands, band{2.5, func(y float64) { f.rule(padding, y+1.2, f.width-2*padding) }})
	list("Bought", " · ", unit.Options, small)
	list("Translated", " · ", sheet.Translations, small)
	list("Working", " ", sheet.Working, small)
	list("Assumed", " ", unit.Assumed, small)
	return f.framed(append(bands, gap(1.5)))
}

// statRow sets the 40k stats beside the Fantasy ones, which are smaller and grey.
func (f *flow) statRow(line convert.Line, heading bool) band {
	const height, cell, oldCell = 5.2, 8.2, 5.6
	style, oldStyle := textStyle{bodyFont, "B", 9.5, ink}, small
	if heading {
		style, oldStyle = label, textStyle{bodyFont, "B", 6.5, grey}
	}
	return band{height, func(y float64) {
		old := f.width - padding - oldCell*float64(len(line.Fantasy))
		start := old - 4 - cell*float64(len(line.Cells))
		if heading {
			f.box(0, y, old-2, height, tint)
		}
		f.text(padding, y, start-padding, height, "L", body, words.Shorten(line.Name))
		for i, value := range line.Cells {
			f.text(start+float64(i)*cell, y, cell, height, "C", style, value)
		}
		for i, value := range line.Fantasy {
			f.text(old+float64(i)*oldCell, y, oldCell, height, "C", oldStyle, value)
		}
	}}
}
