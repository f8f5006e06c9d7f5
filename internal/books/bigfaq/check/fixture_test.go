package check

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/files/textfile"
)

// unit writes a selection of 10 points. Its keywords are separated by commas, and "Warlord" among them marks it.
func unit(name, role, keywords string) string {
	categories, children := fmt.Sprintf(`<category name=%q primary="true"/>`, role), ""
	for keyword := range strings.SplitSeq(keywords, ", ") {
		if keyword == "Warlord" {
			children = `<selections><selection name="Warlord" type="upgrade"/></selections>`
		} else if keyword != "" {
			categories += fmt.Sprintf(`<category name=%q/>`, html.EscapeString(keyword))
		}
	}
	return fmt.Sprintf(`<selection name=%q entryId="e" type="upgrade"><costs><cost name="pts" `+
		`value="10"/></costs><categories>%s</categories>%s</selection>`, name, categories, children)
}

func force(name, catalogue string, parts ...string) string {
	var units, nested string
	for _, part := range parts {
		if strings.HasPrefix(part, "<force") {
			nested += part
		} else {
			units += part
		}
	}
	return fmt.Sprintf(`<force name="%s Detachment" `+
		`catalogueName=%q><selections>%s</selections><forces>%s</forces></force>`, name, catalogue, units, nested)
}

func roster(forces ...string) textfile.File {
	return textfile.File{Name: "entries/ann.ros",
		Data: []byte(
			`<roster name="Test" battleScribeVersion="2.03" gameSystemName="Warhammer 40,000 8th Edition"><forces>` +
				strings.Join(forces, "") + `</forces></roster>`)}
}

func checked(forces ...string) List { return New(nil, Event{}).File(roster(forces...)) }

const (
	marines = "Imperium, Adeptus Astartes"
	guard   = "Faction: Imperium, Faction: Astra Militarum"
)

func marinePatrol(captain string) string {
	return force("Patrol", "Imperium - Space Marines",
		unit("Captain", "HQ", marines+captain), unit("Scouts", "Troops", marines))
}

// expect checks a list's verdict, and that a finding under a clause has each of some phrases.
func expect(t *testing.T, list List, verdict Verdict, clause string, phrases ...string) {
	t.Helper()
	found := clause == "" || slices.ContainsFunc(list.Findings, func(f Finding) bool {
		return f.Clause == clause && !slices.ContainsFunc(phrases, func(phrase string) bool {
			return !strings.Contains(f.String(), phrase)
		})
	})
	if list.Verdict != verdict || !found {
		t.Errorf("want %s under %s with %q, got %s:\n%s", verdict, clause, phrases, list.Verdict, list.Message)
	}
}
