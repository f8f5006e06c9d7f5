package cli

import (
	_ "embed"
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/perils-referee/perils/internal/books/bigfaq/check"
	"github.com/perils-referee/perils/internal/words"
)

//go:embed check_report.html
var reportPage string

var printableReport = template.Must(template.New("report").Parse(reportPage))

var verdictStyles = map[check.Verdict]lipgloss.Style{
	check.Illegal: danger, check.Unreadable: danger, check.Review: caution, check.Legal: good,
}

var severityStyles = map[check.Severity]lipgloss.Style{
	check.Error: danger, check.NeedsReview: caution, check.Note: faint,
}

func (a *program) drawReport(report *check.Report, flags checkFlags) {
	out, lists := a.out, report.WorstFirst()
	if flags.messages {
		fmt.Fprint(a.stdout, words.Safe(report.Messages()))
		return
	}
	if report.Event != "" {
		out.line(paint(heading, report.Event))
	}
	if len(lists) > 1 {
		out.verdicts(lists)
		out.blank()
	}
	for _, list := range lists {
		switch {
		case len(lists) == 1 || flags.units:
			out.checkedList(list, flags.units)
		case list.Verdict != check.Legal || len(list.Changes) > 0:
			out.listTitle(list)
			out.findings(list.Problems(), list.Changes)
		default:
			continue
		}
		out.blank()
	}
	if len(lists) > 1 {
		out.line(paint(bold, report.Summary()))
	}
	out.line(paint(faint, report.NotChecked))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func (s *screen) verdicts(lists []check.List) {
	rows := [][]styled{header("Verdict", "Points", "Power", "CP", "File", "Under")}
	for _, list := range lists {
		totals := cells(strconv.Itoa(list.Points), strconv.Itoa(list.Power), strconv.Itoa(list.CommandPoints))
		if list.Verdict == check.Unreadable {
			clear(totals)
		}
		var clauses []string
		for _, finding := range list.Problems() {
			if !slices.Contains(clauses, finding.Clause) {
				clauses = append(clauses, finding.Clause)
			}
		}
		verdict := []styled{paint(verdictStyles[list.Verdict], list.Verdict.Label())}
		rows = append(rows, slices.Concat(verdict, totals, cells(oneLine(list.File), strings.Join(clauses, ", "))))
	}
	s.columns(0, rows, 1, 2, 3)
}

func (s *screen) listTitle(list check.List) {
	verdict := paint(verdictStyles[list.Verdict].Bold(true), list.Verdict.Label())
	s.line(join("  ", verdict, paint(bold, oneLine(list.Name)), paint(faint, oneLine(list.File))))
}

func (s *screen) findings(findings []check.Finding, changes []string) {
	for _, f := range findings {
		severity := paint(severityStyles[f.Severity], string(f.Severity)+":")
		s.indented(1, join(" ", severity, plain(f.Message), paint(faint, "["+f.ID+"]")))
		if f.Waived != "" {
			s.indented(2, plain("Waived: "+f.Waived))
		} else if f.Fix != "" {
			s.indented(2, paint(typed, f.Fix))
		}
	}
	for _, change := range changes {
		s.indented(1, join(" ", paint(warp, "changed:"), plain(change)))
	}
}

func (s *screen) checkedList(list check.List, withUnits bool) {
	s.listTitle(list)
	if list.Verdict != check.Unreadable {
		s.line(plain(fmt.Sprintf("%d points, %d Power, %s", list.Points, list.Power, words.Count(list.Units, "unit"))))
	}
	s.findings(list.Findings, list.Changes)
	if list.Verdict == check.Unreadable {
		return
	}
	for _, d := range list.Detachments {
		s.blank()
		s.detachment(d)
		for _, u := range d.Units {
			if withUnits {
				s.unit(u)
			}
		}
	}
	s.blank()
	s.line(paint(heading, words.Count(list.CommandPoints, "Command Point")))
	var rows [][]styled
	for _, item := range list.CommandPointItems {
		rows = append(rows, append(cells(fmt.Sprintf("%+d", item.Points), item.Source), paint(faint, item.Note)))
	}
	s.columns(1, rows, 0)
	if rows = nil; len(list.Psykers) > 0 {
		s.blank()
		s.line(paint(heading, words.Count(len(list.Psykers), "psyker")))
	}
	for _, p := range list.Psykers {
		row := cells(p.Name, words.Count(p.Casts, "cast"), words.Plural(p.Denies, "Deny", "Denies"))
		if p.Brotherhood {
			row = append(row, paint(warp, "Brotherhood"))
		}
		rows = append(rows, row)
	}
	s.columns(1, rows)
}

func (s *screen) detachment(d check.Detachment) {
	s.line(join("  ", paint(heading, d.Name), plain(fmt.Sprintf("%d points", d.Points))))
	var slots []styled
	for _, slot := range d.Slots {
		if text := fmt.Sprintf("%s %d (%d-%d)", slot.Role, slot.Count, slot.Min, slot.Max); !slot.OK {
			slots = append(slots, paint(danger, text+" !"))
		} else if slot.Count > 0 {
			slots = append(slots, plain(text))
		}
	}
	if slots != nil {
		s.indented(1, join(", ", slots...))
		s.indented(1, join(" ", "Battle Brothers:", map[check.Outcome]styled{
			check.Pass: paint(good, "passes on "+words.And(d.Shared)), check.Fail: paint(danger, "fails"),
			check.Unknown: paint(caution, "cannot tell"),
		}[d.BattleBrothers]))
	}
}

func (s *screen) unit(u check.Unit) {
	s.indented(1, join("  ", paint(bold, u.Name), plain(fmt.Sprintf("%s, %d points", u.Role, u.Points))))
	s.list(2, paint(faint, "Faction:"), u.Factions, ", ")
	s.list(2, paint(faint, "Keywords:"), u.Keywords, ", ")
	s.list(2, paint(faint, "Abilities:"), u.Abilities, ", ")
	s.list(2, paint(faint, "Gained:"), u.Gained, ", ")
	s.list(2, paint(faint, "Lost:"), u.Lost, ", ")
}
