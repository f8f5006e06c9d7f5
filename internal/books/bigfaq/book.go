// Package bigfaq referees Warhammer 40,000 8th edition under The Big FAQ 1 2018.
package bigfaq

import (
	"slices"

	"github.com/perils-referee/perils/internal/books/bigfaq/check"
	"github.com/perils-referee/perils/internal/engine/rulebook"
)

const (
	title     = "Warhammer 40,000 8th edition: The Big FAQ 1 2018"
	coreRules = "Warhammer 40,000 8th edition core rules"
)

// Book is The Big FAQ 1.
var Book = &rulebook.Book{
	ID: "bigfaq", Title: title, Name: "Big FAQ 1",
	Blurb:     "8th edition matched play as of April 2018: the Psychic phase, reserves and army lists.",
	Clauses:   slices.Concat(psychicClauses, tableClauses, check.Clauses),
	Rulings:   append([]rulebook.Ruling{brotherhoodSmitesCount, passengersCountAsUnits, reservesRule}, check.Rulings...),
	Questions: []rulebook.Question{smiteQuestion, phaseQuestion},
	Game:      rules,
}
