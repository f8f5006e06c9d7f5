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
	rows := [][]styled{header("Unit", "Models", "Slot", "Fantasy", "40k", "")}
	for i, unit := range army.Units {
		points, sum := "–", paint(caution, unit.Problem)
		if unit.Points != nil {
			points, sum = fmt.Sprint(*unit.Points), paint(faint, unit.Sum)
			if withDatasheets {
				s.datasheet(unit, converted.Cards[i])
			}
		}
		row := cells(unit.Name, fmt.Sprint(unit.Models), string(unit.Slot), convert.PointsText(unit.FantasyPoints))
		rows = append(rows, append(row, paint(bold, points), sum))
	}
	s.line(paint(heading, cmp.Or(army.Name, "Converted army")))
	if army.Chart != nil {
		before, after := convert.PointsText(army.FantasyPoints), fmt.Sprint(army.Points)
		rows = append(rows, []styled{paint(bold, "Total"), "", "", paint(bold, before), paint(bold, after)})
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
	labels := map[string]styled{
		convert.Error: paint(danger, "Not legal:"), convert.Review: paint(caution, "To agree:"),
		convert.Note: paint(bold, "Note:"),
	}
	for _, finding := range army.Findings {
		s.indented(1, join(" ", labels[finding.Severity], plain(finding.Message)))
	}
	if slices.ContainsFunc(army.Units, func(u convert.Unit) bool { return u.Split != nil }) {
		s.indented(1, paint(faint, "Add --split to make those splits."))
	}
}

func (s *screen) datasheet(unit convert.Unit, sheet convert.Datasheet) {
	points := paint(bold, fmt.Sprintf("%d points", *unit.Points))
	s.line(join("  ", paint(heading, unit.Name), points, plain(string(unit.Slot)+" · "+sheet.Kind)))
	rows := [][]styled{append(header(""), header(convert.Headings...)...)}
	for _, line := range sheet.Lines {
		rows = append(rows, append(cells(line.Name), cells(line.Cells...)...))
	}
	s.columns(1, rows)
	for _, entry := range slices.Concat(sheet.Weapons, sheet.Powers, sheet.Items) {
		s.indented(1, join(" ", paint(bold, entry.Name+":"), plain(entry.Profile)))
	}
	s.list(1, paint(bold, "Rules:"), sheet.Rules, ", ")
	s.list(1, paint(caution, "Unconverted:"), unit.Unconverted, ", ")
	s.list(1, paint(caution, "Take care:"), unit.Warnings, " ")
	s.list(1, paint(caution, "Assumed:"), unit.Assumed, " ")
	s.list(1, paint(faint, "Translated:"), sheet.Translations, "; ")
	for _, step := range unit.Working {
		s.indented(2, paint(faint, step))
	}
	s.blank()
}
