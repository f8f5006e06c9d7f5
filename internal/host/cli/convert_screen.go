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
	rows := grid{cells(faint, "Unit", "Models", "Slot", "Fantasy", "40k", "")}
	for i, unit := range army.Units {
		points, sum := "–", caution(unit.Problem)
		if unit.Points != nil {
			points, sum = fmt.Sprint(*unit.Points), faint(unit.Sum)
			if withDatasheets {
				s.datasheet(unit, converted.Cards[i])
			}
		}
		models, before := fmt.Sprint(unit.Models), convert.PointsText(unit.FantasyPoints)
		rows.add(plain(unit.Name), plain(models), plain(string(unit.Slot)), plain(before), bold(points), sum)
	}
	s.line(heading(cmp.Or(army.Name, "Converted army")))
	if army.Chart != nil {
		before, after := convert.PointsText(army.FantasyPoints), fmt.Sprint(army.Points)
		rows.add(bold("Total"), "", "", bold(before), bold(after))
	}
	if army.PointsLeft != nil {
		rows.add(plain(fmt.Sprintf("Left of %d", army.PointsLimit)), "", "", "", bold(fmt.Sprint(*army.PointsLeft)))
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
			s.indented(1, good("It fits the force organisation chart."))
		}
	}
	labels := map[string]styled{
		convert.Error: danger("Not legal:"), convert.Review: caution("To agree:"),
		convert.Note: bold("Note:"),
	}
	for _, finding := range army.Findings {
		s.indented(1, labels[finding.Severity], plain(finding.Message))
	}
	if slices.ContainsFunc(army.Units, func(u convert.Unit) bool { return u.Split != nil }) {
		s.indented(1, faint("Add --split to make those splits."))
	}
	const few = 6
	for _, fix := range converted.Fixes[:min(few, len(converted.Fixes))] {
		s.indented(1, bold("You could:"), plain(fix.Label))
	}
	if len(converted.Fixes) > 0 {
		s.indented(1, faint("Add --fit to have such fixes made. The converter's page lets you pick each one."))
	}
}

func (s *screen) datasheet(unit convert.Unit, sheet convert.Datasheet) {
	points := bold(fmt.Sprintf("%d points", *unit.Points))
	s.line(join("  ", heading(unit.Name), points, plain(string(unit.Slot)+" · "+sheet.Kind)))
	rows := grid{cells(faint, append([]string{""}, convert.Headings...)...)}
	for _, line := range sheet.Lines {
		rows = append(rows, cells(plain, append([]string{line.Name}, line.Cells...)...))
	}
	s.columns(1, rows)
	for _, entry := range slices.Concat(sheet.Weapons, sheet.Powers, sheet.Items) {
		s.indented(1, bold(entry.Name+":"), plain(entry.Profile))
	}
	for _, offer := range unit.Offers {
		s.indented(1, faint("May take:"), plain(offer.Name+", "+offer.Profile))
	}
	s.list(1, bold("Rules:"), sheet.Rules, ", ")
	s.list(1, caution("Unconverted:"), unit.Unconverted, ", ")
	s.list(1, caution("Take care:"), unit.Warnings, " ")
	s.list(1, caution("Assumed:"), unit.Assumed, " ")
	s.list(1, faint("Translated:"), sheet.Translations, "; ")
	s.each(2, faint, unit.Working...)
	s.blank()
}
