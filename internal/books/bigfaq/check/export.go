package check

import (
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/files/sheet"
)

// CSV gives a row for each list, the worst first.
func (r *Report) CSV() []byte {
	rows := [][]string{{
		"File", "List", "Verdict", "Points", "Power", "Units", "Command Points",
		"Warlord", "Detachments", "Problems", "Notes", "Limits of this check",
	}}
	for _, list := range r.WorstFirst() {
		var detachments, problems, notes []string
		for _, d := range list.Detachments {
			detachments = append(detachments, d.Name)
		}
		for _, f := range list.Findings {
			if f.Severity == Note {
				notes = append(notes, f.String())
			} else {
				problems = append(problems, f.String())
			}
		}
		number := func(n int) string {
			if list.Verdict == Unreadable {
				return ""
			}
			return strconv.Itoa(n)
		}
		rows = append(rows, []string{
			list.File, list.Name, string(list.Verdict),
			number(list.Points), number(list.Power), number(list.Units), number(list.CommandPoints), list.Warlord,
			strings.Join(detachments, "; "), strings.Join(problems, " "), strings.Join(notes, " "), r.NotChecked,
		})
	}
	return sheet.CSV(rows)
}

// Messages gives every player's message under the name of their file, the worst first.
func (r *Report) Messages() string {
	var messages []string
	for _, list := range r.WorstFirst() {
		messages = append(messages, "== "+list.File+" ==\n\n"+list.Message+"\n")
	}
	return strings.Join(messages, "\n")
}
