package rosters

import (
	"cmp"
	"fmt"
	"math"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
)

// Roster reads a roster. The library, which may be nil, adds the unit sizes and limits that only a catalogue has.
func Roster(roster *battlescribe.Document, library *battlescribe.Library) convert.FantasyArmy {
	army := convert.FantasyArmy{Name: roster.Name}
	total, seen := 0.0, map[string]bool{}
	for force, selection := range roster.Selections() {
		root := selected(selection, nil, library, force.CatalogueID)
		total += root.total()
		units, spells := build(root, "")
		if len(units) > 0 && selection.CustomName != "" {
			units[0].Name = selection.CustomName + " (" + units[0].Name + ")"
		}
		army.Units = append(army.Units, units...)
		for _, spell := range spells {
			if !seen[spell.Name] {
				army.Spells, seen[spell.Name] = append(army.Spells, spell), true
			}
		}
	}
	if declared := points(roster.Costs); declared != 0 && math.Abs(declared-total) > 0.01 {
		army.Notes = append(army.Notes, fmt.Sprintf("The roster says that it is %s points, but its units add up to %s.",
			convert.PointsText(declared), convert.PointsText(total)))
	}
	return army
}

func selected(entry *battlescribe.Entry, parent *node, library *battlescribe.Library, catalogueID string) *node {
	n := newNode(entry, parent)
	n.number, n.cost, n.groups = cmp.Or(entry.Number, 1), points(entry.Costs), entry.Groups
	offered := library.Entry(catalogueID, entry.EntryID)
	if offered != nil && entry.EntryID != "" && (parent == nil || parent.limits != nil) {
		n.limits = new(modified(offered, nil).limits)
	}
	for _, child := range entry.Children {
		n.children = append(n.children, selected(child, n, library, catalogueID))
	}
	return n
}
