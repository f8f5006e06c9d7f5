package army

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
)

// IsExport reports whether a roster was read from text or HTML, which name no schema.
func IsExport(roster *battlescribe.Document) bool { return roster.Version == "" && roster.ID == "" }

// settleLines makes each of a roster's selections one unit or setting, and records what it had to judge.
func (r *Reader) settleLines(roster *battlescribe.Document, army *Army) {
	priced := roster.Total("pts")+roster.Total("PL") > 0
	for _, top := range roster.Forces {
		for force := range top.Walk() {
			var settled []*battlescribe.Entry
			for _, line := range force.Selections {
				if army.Exported && priced && isRemark(line) {
					r.dropRemark(force, line, army)
					continue
				}
				if roster.Text != nil {
					r.doubtLine(force, line, army)
				}
				if copies := copiesOf(line); copies == 1 {
					settled = append(settled, line)
				} else {
					for range copies {
						settled = append(settled, line.Share())
					}
				}
			}
			force.Selections = settled
		}
	}
}

func (a *Army) doubt(format string, args ...any) {
	const most = 12
	if doubt := fmt.Sprintf(format, args...); len(a.Doubts) < most && !slices.Contains(a.Doubts, doubt) {
		a.Doubts = append(a.Doubts, doubt)
	}
}

// isRemark tells what a player has typed between the units, which would otherwise fill a slot.
func isRemark(line *battlescribe.Entry) bool {
	return line.Total("pts")+line.Total("PL") == 0 && len(line.Categories) == 1 && roleOf(line) != NoRole &&
		len(line.Profiles) == 0
}

func (r *Reader) dropRemark(force *battlescribe.Force, line *battlescribe.Entry, army *Army) {
	namesake := func(other *battlescribe.Entry) bool { return !isRemark(other) && words.Same(other.Name, line.Name) }
	switch {
	case r.datasheet(force, line) != nil || slices.ContainsFunc(force.Selections, namesake):
		army.doubt("%s is a unit, but it has no cost, so it was not counted.", words.Shorten(line.Name))
	case chooses(line, func(name string) bool { return words.Same(name, "Warlord") }):
		army.doubt("%q marks a Warlord, but it has no cost, so it was not counted.", words.Shorten(line.Name))
	default:
		army.Ignored = append(army.Ignored, line.Name)
	}
}

// slotless are the headings of what fills no slot.
var slotless = Names{string(NoRole), "Configuration", "Stratagems", "Uncategorised", "Uncategorized"}

// doubtLine looks for what a person may have meant otherwise than BattleScribe would.
func (r *Reader) doubtLine(force *battlescribe.Force, line *battlescribe.Entry, army *Army) {
	name := words.Shorten(line.Name)
	heading, headed := line.Primary()
	switch role := roleOf(line); {
	case role == NoRole && line.Total("pts")+line.Total("PL") == 0:
	case role == NoRole && headed && !slotless.Has(heading.Name):
		army.doubt("The heading %q is no battlefield role, so what is under it fills no slot.",
			words.Shorten(heading.Name))
	case role == NoRole && !headed && r.datasheet(force, line) == nil:
		army.doubt("%s is under no heading such as HQ or Troops, so it fills no slot.", name)
	case role == NoRole:
	case copiesOf(line) > 1:
		army.doubt("\"%dx %s\" was counted as %[1]d units, and may be one unit of %[1]d models.", line.Number, name)
	case line.Number > 1 && line.Number <= mostUnequal:
		army.doubt("\"%dx %s\" was counted as one unit of %[1]d models, and may be %[1]d units.", line.Number, name)
	case army.Power > 0 && line.Total("PL") == 0 && army.Declared.Points == nil:
		army.doubt("%s has no Power Rating, so it may be part of the unit above it.", name)
	}
}

// mostUnequal is the most units of unequal cost that a person might put on one line. More must be models.
const mostUnequal = 6

// copiesOf is how many units a selection stands for. Those that a list builder groups all cost the same.
func copiesOf(selection *battlescribe.Entry) int {
	divides := func(currency string) bool { return whole(selection.Total(currency))%selection.Number == 0 }
	if selection.Number < 2 || roleOf(selection) == NoRole || !divides("pts") || !divides("PL") {
		return 1
	}
	return selection.Number
}

// nestExportedForces puts a child force back in its parent.
// An export lists it next, under the same name less the Command Points.
func nestExportedForces(roster *battlescribe.Document) (tops []*battlescribe.Force) {
	for _, force := range roster.Forces {
		if last := len(tops) - 1; last >= 0 && IsExport(roster) && isChild(force, tops[last]) {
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
