package check

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/words"
)

// This file writes a report for people and for spreadsheets.

func (l *List) reply(event string) string {
	var text strings.Builder
	title := cmp.Or(l.Name, baseName(l.File))
	if event != "" {
		title += ", for " + event
	}
	if l.Player != "" {
		text.WriteString(l.Player + ",\n\n")
	}
	fmt.Fprintf(&text, "Your list, %s, %s\n", title, map[Verdict]string{
		Legal: "passes our checks.", Illegal: "is not legal yet. Please mend it and send it again.",
		Review: "needs a closer look before we can pass it.", Unreadable: "could not be read. Please send it again.",
	}[l.Verdict])
	if l.Verdict != Unreadable {
		fmt.Fprintf(&text, "%d points, %d Power, %s (%s).\n",
			l.Points, l.Power, words.Count(l.CommandPoints, "Command Point"), l.Itemised())
	}
	for _, finding := range l.Findings {
		label := map[Severity]string{Error: "To mend", NeedsReview: "To confirm", Note: "Note"}[finding.Severity]
		fmt.Fprintf(&text, "\n- %s: %s [%s]", label, finding, finding.Clause)
	}
	if l.Verdict != Unreadable {
		text.WriteString("\n\nChecked against The Big FAQ 1 2018. " + notChecked(*l))
	}
	return strings.ReplaceAll(text.String(), "\n\n\n", "\n\n")
}

// CSV gives a row for each list, the worst first, and then for each entrant who has sent none.
func (r *Report) CSV() []byte {
	rows := [][]string{{
		"File", "List", "Verdict", "Points", "Power", "Units", "Command Points",
		"Warlord", "Detachments", "Problems", "Notes", "Limits of this check", "Player", "Replaces", "Changes",
	}}
	for _, list := range r.WorstFirst() {
		var problems, notes []string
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
			strings.Join(list.detachmentNames(), "; "), strings.Join(problems, " "), strings.Join(notes, " "),
			r.NotChecked, list.Player, list.Replaces, strings.Join(list.Changes, " "),
		})
	}
	for _, player := range r.Missing {
		row := make([]string, len(rows[0]))
		row[slices.Index(rows[0], "Verdict")], row[slices.Index(rows[0], "Player")] = "missing", player
		rows = append(rows, row)
	}
	return sheet.CSV(rows)
}

// Messages gives every player's message under the name of their file, the worst first, and then the reminders.
func (r *Report) Messages() string {
	var messages []string
	for _, list := range r.WorstFirst() {
		heading := strings.TrimPrefix(list.Player+": "+list.File, ": ")
		messages = append(messages, "== "+heading+" ==\n\n"+list.Message+"\n")
	}
	for _, player := range r.Missing {
		const reminder = "== %s ==\n\n%[1]s,\n\nWe have no list from you yet%s. Please send it.\n"
		messages = append(messages, fmt.Sprintf(reminder, player, strings.TrimSuffix(" for "+r.Event, " for ")))
	}
	return strings.Join(messages, "\n")
}
