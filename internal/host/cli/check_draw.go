package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/books/bigfaq/check"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/words"
)

var verdictTones = map[check.Verdict]board.Tone{
	check.Illegal: board.Danger, check.Unreadable: board.Danger, check.Review: board.Warning, check.Legal: board.Good,
}

var severityStyles = map[check.Severity]func(string) styled{
	check.Error: danger, check.NeedsReview: caution, check.Note: faint,
}

func (a *program) drawReport(report *check.Report, flags checkFlags) {
	out, lists := a.out, report.WorstFirst()
	if flags.messages {
		fmt.Fprint(a.stdout, words.Safe(report.Messages()))
		return
	}
	out.each(0, heading, report.Event)
	if len(lists) > 1 {
		out.verdicts(lists)
		out.blank()
	}
	for _, list := range lists {
		switch {
		case len(lists) == 1 || flags.units:
			out.checkedList(list, flags.units)
		case len(list.Highlights()) > 0 || len(list.Changes) > 0 || list.Replaces != "":
			out.listTitle(list)
			out.findings(list, list.Highlights())
		default:
			continue
		}
		out.blank()
	}
	if len(lists) > 1 {
		out.line(bold(report.Summary()))
	}
	if len(report.Missing) > 0 {
		out.line(caution("No list yet from " + oneLine(words.And(report.Missing)) + "."))
	}
	out.line(faint(report.NotChecked))
}

func (s *screen) verdicts(lists []check.List) {
	rows := grid{cells(faint, "Verdict", "Points", "Power", "CP", "Player", "File", "Under")}
	for _, list := range lists {
		totals := cells(plain, strconv.Itoa(list.Points), strconv.Itoa(list.Power), strconv.Itoa(list.CommandPoints))
		if list.Verdict == check.Unreadable {
			clear(totals)
		}
		var clauses []string
		for _, finding := range list.Highlights() {
			if !slices.Contains(clauses, finding.Clause) {
				clauses = append(clauses, finding.Clause)
			}
		}
		verdict := []styled{paint(tones[verdictTones[list.Verdict]], list.Verdict.Label())}
		rest := cells(plain, oneLine(list.Player), oneLine(list.File), strings.Join(clauses, ", "))
		rows.add(slices.Concat(verdict, totals, rest)...)
	}
	if !slices.ContainsFunc(lists, func(list check.List) bool { return list.Player != "" }) {
		const playerColumn = 4
		for i, row := range rows {
			rows[i] = slices.Delete(row, playerColumn, playerColumn+1)
		}
	}
	s.columns(0, rows, 1, 2, 3)
}

func (s *screen) listTitle(list check.List) {
	verdict := paint(tones[verdictTones[list.Verdict]].Bold(true), list.Verdict.Label())
	s.line(join("  ", verdict, bold(oneLine(list.Player)), bold(oneLine(list.Name)), faint(oneLine(list.File))))
}

func (s *screen) findings(list check.List, findings []check.Finding) {
	for _, f := range findings {
		severity := severityStyles[f.Severity](string(f.Severity) + ":")
		s.indented(1, severity, plain(f.Message), faint("["+f.ID+"]"))
		if f.Waived != "" {
			s.indented(2, plain("Waived: "+f.Waived))
		} else {
			s.each(2, typed, f.Fix)
		}
	}
	for _, c := range list.Corrections {
		if c.Remark != "" {
			s.indented(1, faint("keyword:"), plain(c.Correction.String()+". "+c.Remark))
		}
	}
	if list.Replaces != "" {
		s.indented(1, warp("replaces:"), plain(oneLine(list.Replaces)))
	}
	for _, change := range list.Changes {
		s.indented(1, warp("changed:"), plain(change))
	}
}

func (s *screen) checkedList(list check.List, withUnits bool) {
	s.listTitle(list)
	if list.Verdict != check.Unreadable {
		s.line(plain(fmt.Sprintf("%d points, %d Power, %s", list.Points, list.Power, words.Count(list.Units, "unit"))))
	}
	s.findings(list, list.Findings)
	if list.Verdict == check.Unreadable {
		return
	}
	for _, d := range list.Detachments {
		s.detachment(d)
		for _, u := range d.Units {
			if withUnits {
				s.unit(u)
			}
		}
	}
	s.paragraph(heading(words.Count(list.CommandPoints, "Command Point")))
	var items, psykers grid
	for _, item := range list.CommandPointItems {
		items.add(plain(fmt.Sprintf("%+d", item.Points)), plain(item.Source), faint(item.Note))
	}
	s.columns(1, items, 0)
	for _, p := range list.Psykers {
		row := cells(plain, p.Name, words.Count(p.Casts, "cast"), words.Plural(p.Denies, "Deny", "Denies"))
		if p.Brotherhood {
			row = append(row, warp("Brotherhood"))
		}
		psykers.add(row...)
	}
	s.section(words.Count(len(psykers), "psyker"), psykers)
}

func (s *screen) detachment(d check.Detachment) {
	s.paragraph(join("  ", heading(d.Name), plain(fmt.Sprintf("%d points", d.Points))))
	var slots []styled
	for _, slot := range d.Slots {
		if text := fmt.Sprintf("%s %d (%d-%d)", slot.Role, slot.Count, slot.Min, slot.Max); !slot.OK {
			slots = append(slots, danger(text+" !"))
		} else if slot.Count > 0 {
			slots = append(slots, plain(text))
		}
	}
	if slots != nil {
		s.indented(1, join(", ", slots...))
		s.indented(1, "Battle Brothers:", map[check.Outcome]styled{
			check.Pass: good("passes on " + words.And(d.Shared)), check.Fail: danger("fails"),
			check.Unknown: caution("cannot tell"),
		}[d.BattleBrothers])
	}
}

func (s *screen) unit(u check.Unit) {
	s.indented(1, join("  ", bold(u.Name), plain(fmt.Sprintf("%s, %d points", u.Role, u.Points))))
	s.list(2, faint("Faction:"), u.Factions, ", ")
	s.list(2, faint("Keywords:"), u.Keywords, ", ")
	s.list(2, faint("Abilities:"), u.Abilities, ", ")
	s.list(2, faint("Gained:"), u.Gained, ", ")
	s.list(2, faint("Lost:"), u.Lost, ", ")
}
