package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/convertapi"
)

// conversion ends with the totals, which is what stays on the screen.
func (s *screen) conversion(converted convertapi.Conversion, withDatasheets bool) {
	army := converted.Army
	rows := [][]styled{{paint(faint, "Unit"), paint(faint, "Models"), paint(faint, "Slot"), paint(faint, "Fantasy"), paint(faint, "40k"), ""}}
	for i, unit := range army.Units {
		points, sum := "–", paint(caution, unit.Problem)
		if unit.Points != nil {
			points, sum = fmt.Sprint(*unit.Points), paint(faint, unit.Sum)
			if withDatasheets {
				s.datasheet(unit, converted.Cards[i])
			}
		}
		rows = append(rows, []styled{plain(unit.Name), plain(fmt.Sprint(unit.Models)), plain(string(unit.Slot)), plain(convert.PointsText(unit.FantasyPoints)), paint(bold, points), sum})
	}
	s.line(paint(heading, cmp.Or(army.Name, "Converted army")))
	if army.Chart != nil {
		rows = append(rows, []styled{paint(bold, "Total"), "", "", paint(bold, convert.PointsText(army.FantasyPoints)), paint(bold, fmt.Sprint(army.Points))})
	}
	s.columns(1, rows, 1, 3, 4)
	var slots []string
	for _, row := range army.Chart {
		slots = append(slots, fmt.Sprintf("%s %d of %d-%d", row.Slot, row.Used, row.Min, row.Max))
	}
	if slots != nil {
		s.blank()
		s.indented(1, plain(strings.Join(slots, " · ")))
		if army.Legal {
			s.indented(1, paint(good, "It fits the force organisation chart."))
		}
	}
	labels := map[string]styled{convert.Error: paint(danger, "Not legal:"), convert.Review: paint(caution, "To agree:"), convert.Note: paint(bold, "Note:")}
	for _, finding := range army.Findings {
		s.indented(1, join(" ", labels[finding.Severity], plain(finding.Message)))
	}
	if slices.ContainsFunc(army.Units, func(u convert.Unit) bool { return u.Split != nil }) {
		s.indented(1, paint(faint, "Add --split to make those splits."))
	}
}

func (s *screen) datasheet(unit convert.Unit, sheet convert.Datasheet) {
	s.line(join("  ", paint(heading, unit.Name), paint(bold, fmt.Sprintf("%d points", *unit.Points)), plain(string(unit.Slot)+" · "+sheet.Kind)))
	rows := [][]styled{{""}}
	for _, name := range convert.Headings {
		rows[0] = append(rows[0], paint(faint, name))
	}
	for _, line := range sheet.Lines {
		row := []styled{plain(line.Name)}
		for _, cell := range line.Cells {
			row = append(row, plain(cell))
		}
		rows = append(rows, row)
	}
	s.columns(1, rows)
	for _, entry := range slices.Concat(sheet.Weapons, sheet.Powers, sheet.Items) {
		s.indented(1, join(" ", paint(bold, entry.Name+":"), plain(entry.Profile)))
	}
	list := func(label styled, items []string, separator string) {
		if len(items) > 0 {
			s.indented(1, join(" ", label, plain(strings.Join(items, separator))))
		}
	}
	list(paint(bold, "Rules:"), sheet.Rules, ", ")
	list(paint(caution, "Unconverted:"), unit.Unconverted, ", ")
	list(paint(caution, "Take care:"), unit.Warnings, " ")
	list(paint(caution, "Assumed:"), unit.Assumed, " ")
	list(paint(faint, "Translated:"), sheet.Translations, "; ")
	for _, step := range unit.Working {
		s.indented(2, paint(faint, step))
	}
	s.blank()
}
