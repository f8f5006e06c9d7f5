package rosters

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
)

// Roster reads a roster. A library that holds its catalogue adds what rosters lack: unit sizes and limits. It may be nil.
func Roster(roster *battlescribe.Document, library *battlescribe.Library) convert.FantasyArmy {
	army := convert.FantasyArmy{Name: roster.Name}
	total := 0.0
	for force, selection := range roster.Selections() {
		root := selected(selection, nil, func(id string) *battlescribe.Entry { return library.Entry(force.CatalogueID, id) })
		total += root.total()
		units, spells := build(root, "")
		if len(units) > 0 && selection.CustomName != "" {
			units[0].Name = selection.CustomName + " (" + units[0].Name + ")"
		}
		army.Units = append(army.Units, units...)
		for _, spell := range spells {
			if !slices.ContainsFunc(army.Spells, func(had convert.FantasySpell) bool { return had.Name == spell.Name }) {
				army.Spells = append(army.Spells, spell)
			}
		}
	}
	if declared := points(roster.Costs); declared != 0 && math.Abs(declared-total) > 0.01 {
		army.Notes = append(army.Notes, fmt.Sprintf("The roster says that it is %s points, but its units add up to %s.", convert.PointsText(declared), convert.PointsText(total)))
	}
	return army
}

func selected(entry *battlescribe.Entry, parent *node, lookUp func(id string) *battlescribe.Entry) *node {
	n := newNode(entry, parent)
	n.number, n.cost, n.groups = cmp.Or(entry.Number, 1), points(entry.Costs), entry.Groups
	if offered := lookUp(entry.EntryID); offered != nil && entry.EntryID != "" && (parent == nil || parent.limits != nil) {
		n.limits = new(modified(offered, nil).limits)
	}
	for _, child := range entry.Children {
		n.children = append(n.children, selected(child, n, lookUp))
	}
	return n
}
