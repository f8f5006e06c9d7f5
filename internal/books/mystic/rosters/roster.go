package rosters

import (
	"fmt"
	"math"
	"slices"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/words"
)

// Roster reads a roster. The library, which may be nil, adds the sizes, limits and lores that only a catalogue has.
func Roster(roster *battlescribe.Document, library *battlescribe.Library) (convert.FantasyArmy, error) {
	army, evaluated := convert.FantasyArmy{Name: roster.Name}, library.Evaluate(roster)
	total, books := 0.0, map[*battlescribe.Node]*book{}
	for selection := range evaluated.Units() {
		if books[selection.Parent] == nil {
			books[selection.Parent] = newBook(selection.Parent)
		}
		units, spells := books[selection.Parent].read(selection)
		for _, part := range slices.Collect(selection.Listed.Walk()) {
			total += part.Costs.Points()
		}
		if name := selection.Listed.CustomName; len(units) > 0 && name != "" {
			units[0].Name = name + " (" + units[0].Name + ")"
		}
		army.Units, army.Spells = append(army.Units, units...), withLores(army.Spells, spells)
	}
	if declared := roster.Costs.Points(); declared != 0 && math.Abs(declared-total) > 0.01 {
		army.Notes = append(army.Notes, fmt.Sprintf("The roster says that it is %s points, but its units add up to %s.",
			convert.PointsText(declared), convert.PointsText(total)))
	}
	for _, force := range roster.Forces {
		army.Notes = append(army.Notes, lackNotes(library, force.CatalogueID)...)
	}
	return army, evaluated.Err()
}

func lackNotes(library *battlescribe.Library, catalogueID string) []string {
	lacks := library.Lacks(catalogueID)
	if lacks == nil {
		return nil
	}
	return []string{fmt.Sprintf("%s needs %s, so some categories, rules and items may be missing. "+
		"Add the .gst and .cat files that came with it.", library.Document(catalogueID).Name, words.And(lacks))}
}
