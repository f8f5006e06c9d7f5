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

var (
	verdictStyles  = map[check.Verdict]lipgloss.Style{check.Illegal: danger, check.Unreadable: danger, check.Review: caution, check.Legal: good}
	severityStyles = map[check.Severity]lipgloss.Style{check.Error: danger, check.NeedsReview: caution, check.Note: faint}
)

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
	rows := [][]styled{{paint(faint, "Verdict"), paint(faint, "Points"), paint(faint, "Power"), paint(faint, "CP"), paint(faint, "File"), paint(faint, "Under")}}
	for _, list := range lists {
		row := []styled{paint(verdictStyles[list.Verdict], list.Verdict.Label()), "", "", "", plain(oneLine(list.File)), ""}
		if list.Verdict != check.Unreadable {
			row[1], row[2], row[3] = plain(strconv.Itoa(list.Points)), plain(strconv.Itoa(list.Power)), plain(strconv.Itoa(list.CommandPoints))
		}
		var clauses []string
		for _, finding := range list.Problems() {
			if !slices.Contains(clauses, finding.Clause) {
				clauses = append(clauses, finding.Clause)
			}
		}
		row[5] = plain(strings.Join(clauses, ", "))
		rows = append(rows, row)
	}
	s.columns(0, rows, 1, 2, 3)
}

func (s *screen) listTitle(list check.List) {
	s.line(join("  ", paint(verdictStyles[list.Verdict].Bold(true), list.Verdict.Label()), paint(bold, oneLine(list.Name)), paint(faint, oneLine(list.File))))
}

func (s *screen) findings(findings []check.Finding, changes []string) {
	for _, f := range findings {
		s.indented(1, join(" ", paint(severityStyles[f.Severity], string(f.Severity)+":"), plain(f.Message), paint(faint, "["+f.ID+"]")))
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
		s.detachment(d, withUnits)
	}
	s.blank()
	s.line(paint(heading, words.Count(list.CommandPoints, "Command Point")))
	var rows [][]styled
	for _, item := range list.CommandPointItems {
		rows = append(rows, []styled{plain(fmt.Sprintf("%+d", item.Points)), plain(item.Source), paint(faint, item.Note)})
	}
	s.columns(1, rows, 0)
	if rows = nil; len(list.Psykers) > 0 {
		s.blank()
		s.line(paint(heading, words.Count(len(list.Psykers), "psyker")))
	}
	for _, p := range list.Psykers {
		row := []styled{plain(p.Name), plain(words.Count(p.Casts, "cast")), plain(words.Plural(p.Denies, "Deny", "Denies"))}
		if p.Brotherhood {
			row = append(row, paint(warp, "Brotherhood"))
		}
		rows = append(rows, row)
	}
	s.columns(1, rows)
}

func (s *screen) detachment(d check.Detachment, withUnits bool) {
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
			check.Pass: paint(good, "passes on "+words.And(d.Shared)), check.Fail: paint(danger, "fails"), check.Unknown: paint(caution, "cannot tell"),
		}[d.BattleBrothers]))
	}
	for _, u := range d.Units {
		if !withUnits {
			return
		}
		s.indented(1, join("  ", paint(bold, u.Name), plain(fmt.Sprintf("%s, %d points", u.Role, u.Points))))
		for _, part := range []struct {
			label string
			names []string
		}{{"Faction", u.Factions}, {"Keywords", u.Keywords}, {"Abilities", u.Abilities}, {"Gained", u.Gained}, {"Lost", u.Lost}} {
			if len(part.names) > 0 {
				s.indented(2, join(" ", paint(faint, part.label+":"), plain(strings.Join(part.names, ", "))))
			}
		}
	}
}
