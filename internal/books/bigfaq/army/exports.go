package army

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
)

// isExport reports whether a roster was read from text or HTML, which name no schema.
func isExport(roster *battlescribe.Document) bool { return roster.Version == "" && roster.ID == "" }

// dropRemarks takes out what a player has typed between the units of a text export, which would otherwise fill a slot.
func dropRemarks(roster *battlescribe.Document) (remarks []string) {
	if !isExport(roster) || roster.Total("pts")+roster.Total("PL") == 0 {
		return nil
	}
	for _, top := range roster.Forces {
		for force := range top.Walk() {
			force.Selections = slices.DeleteFunc(force.Selections, func(line *battlescribe.Entry) bool {
				free := line.Total("pts")+line.Total("PL") == 0
				remark := free && len(line.Categories) == 1 && roleOf(line) != NoRole && len(line.Profiles) == 0
				if remark {
					remarks = append(remarks, line.Name)
				}
				return remark
			})
		}
	}
	return remarks
}

// nestExportedForces puts a child force back in its parent.
// An export lists it next, under the same name less the Command Points.
func nestExportedForces(roster *battlescribe.Document) (tops []*battlescribe.Force) {
	for _, force := range roster.Forces {
		if last := len(tops) - 1; last >= 0 && isExport(roster) && isChild(force, tops[last]) {
			tops[last].Forces = append(tops[last].Forces, force)
		} else {
			tops = append(tops, force)
		}
	}
	return tops
}

func isChild(force, parent *battlescribe.Force) bool {
	// These three books have a Vanguard of their own that gives no Command Points.
	ownVanguard := strings.HasPrefix(force.Name, "Vanguard") &&
		words.ContainsAny(force.CatalogueName, "Assassinorum", "Sisters of Silence", "Legion of the Damned")
	otherBook := parent.CatalogueName != force.CatalogueName
	return strings.HasPrefix(parent.Name, force.Name+" +") && otherBook && !ownVanguard
}
