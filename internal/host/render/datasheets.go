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

// Datasheets prints a converted army: a summary, a card for each unit, and the working as an appendix.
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
		total = "Each unit at its smallest, with its options at 40k prices. Add them up, and round up once."
	} else if army.PointsLimit > 0 {
		total = fmt.Sprintf("%d of %d points", army.Points, army.PointsLimit)
	}
	f.place(f.paragraph(0, f.width, textStyle{bodyFont, "", 12, ink}, total)...)
	f.place(gap(4), f.chart(army.Chart))
	for _, finding := range army.Findings {
		f.place(f.labelled(severityLabels[finding.Severity], finding.Message, body)...)
	}
	f.place(gap(3))
	f.summary(units)
	units = slices.DeleteFunc(units, func(unit convert.Unit) bool { return unit.Points == nil })
	for _, unit := range units {
		f.place(gap(5))
		f.together(f.datasheet(unit))
	}
	f.newPage()
	f.place(f.paragraph(0, f.width, textStyle{headingFont, "", 16, plum}, "Appendix: the working")...)
	f.place(f.paragraph(0, f.width, small, "Converted under "+convert.Source+". Rulings: "+rulingsText(army)+".")...)
	for _, unit := range units {
		f.place(gap(3))
		f.together(f.working(unit))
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
	widths := []float64{28, f.width - 60, 16, 16}
	row := func(style textStyle, shaded bool, cells ...string) band {
		return band{5.2, func(y float64) {
			if shaded {
				f.box(0, y, f.width, 5.2, tint)
			}
			x := 0.0
			for i, cell := range cells {
				f.text(x+1.5, y, widths[i]-3, 5.2, string("LLRR"[i]), style, cell)
				x += widths[i]
			}
		}}
	}
	f.place(row(label, false, "Slot", "Unit", "Models", "Points"))
	for i, unit := range units {
		points := "–"
		if unit.Points != nil {
			points = strconv.Itoa(*unit.Points)
		}
		name := strings.TrimSuffix(unit.Name+". "+unit.Problem, ". ")
		f.place(row(body, i%2 == 0, string(unit.Slot), name, strconv.Itoa(unit.Models), points))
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
		f.text(padding, y+0.5, f.width-2*padding, 5.5, "L", textStyle{bodyFont, "I", 8.5, ink}, sheet.Kind)
	}}}
	bands = append(bands, f.statRow("", convert.Headings, label, true))
	for _, line := range sheet.Lines {
		bands = append(bands, f.statRow(line.Name, line.Cells, textStyle{bodyFont, "B", 9.5, ink}, false))
	}
	bands = append(bands, gap(1.5))
	entries := func(heading string, list []convert.Entry) {
		for _, entry := range list {
			bands = append(bands, f.entry(heading, entry.Name, entry.Profile)...)
			heading = ""
		}
	}
	entries("Weapons", sheet.Weapons)
	entries("Powers", sheet.Powers)
	entries("Items", sheet.Items)
	entries("Rules", sheet.Explained)
	var offers []string
	for _, offer := range unit.Offers {
		offers = append(offers, offer.Name+" +"+offer.Profile)
	}
	bands = append(bands, f.listed("Options", " · ", offers, body)...)
	return f.framed(append(bands, gap(1.5)))
}

// working is what a unit was in Fantasy, and each step from there.
func (f *flow) working(unit convert.Unit) []band {
	sheet := unit.Datasheet()
	bands := f.paragraph(0, f.width, textStyle{bodyFont, "B", 9.5, plum},
		fmt.Sprintf("%s: %s, %s points in Fantasy", unit.Name, sheet.Was, convert.PointsText(unit.FantasyPoints)))
	bands = append(bands, f.statRow("", convert.FantasyHeadings, label, true))
	for _, line := range sheet.Lines {
		bands = append(bands, f.statRow(line.Name, line.Fantasy, body, false))
	}
	return slices.Concat(bands, f.listed("Bought", " · ", unit.Options, small),
		f.listed("Translated", " · ", sheet.Translations, small), f.listed("Working", " ", sheet.Working, small),
		f.listed("Assumed", " ", unit.Assumed, small),
		f.listed("Take care", " ", unit.Warnings, textStyle{bodyFont, "", 8.5, crimson}))
}

func (f *flow) listed(heading, separator string, items []string, style textStyle) []band {
	if len(items) == 0 {
		return nil
	}
	return f.labelled(heading, strings.Join(items, separator), style)
}

func (f *flow) statRow(name string, cells []string, style textStyle, shaded bool) band {
	const height, cell = 5.2, 11.0
	return band{height, func(y float64) {
		start := f.width - padding - cell*float64(len(cells))
		if shaded {
			f.box(0, y, f.width, height, tint)
		}
		f.text(padding, y, start-padding, height, "L", body, words.Shorten(name))
		for i, value := range cells {
			f.text(start+float64(i)*cell, y, cell, height, "C", style, value)
		}
	}}
}
