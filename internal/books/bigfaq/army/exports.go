package army

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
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
				remark := len(line.Categories) == 1 && roleOf(line) != NoRole && len(line.Profiles) == 0 && line.Total("pts")+line.Total("PL") == 0
				if remark {
					remarks = append(remarks, line.Name)
				}
				return remark
			})
		}
	}
	return remarks
}

// nestExportedForces puts a child force back in its parent. An export lists it next, under the same name less the Command Points.
func nestExportedForces(roster *battlescribe.Document) []*battlescribe.Force {
	if !isExport(roster) {
		return roster.Forces
	}
	var tops []*battlescribe.Force
	for _, force := range roster.Forces {
		if len(tops) > 0 {
			parent := tops[len(tops)-1]
			// These three books have a Vanguard of their own that gives no Command Points.
			ownVanguard := containsAny(force.CatalogueName, "Assassinorum", "Sisters of Silence", "Legion of the Damned") && strings.HasPrefix(force.Name, "Vanguard")
			if strings.HasPrefix(parent.Name, force.Name+" +") && parent.CatalogueName != force.CatalogueName && !ownVanguard {
				parent.Forces = append(parent.Forces, force)
				continue
			}
		}
		tops = append(tops, force)
	}
	return tops
}
