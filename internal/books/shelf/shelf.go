// Package shelf registers the rulebooks. It is the only place outside them that names one.
package shelf

import (
	"slices"

	"github.com/perils-referee/perils/internal/books/bigfaq"
	"github.com/perils-referee/perils/internal/books/bigfaq/checkapi"
	"github.com/perils-referee/perils/internal/books/ichron"
	"github.com/perils-referee/perils/internal/books/mystic"
	"github.com/perils-referee/perils/internal/books/mystic/convertapi"
	"github.com/perils-referee/perils/internal/books/phenomena"
	"github.com/perils-referee/perils/internal/books/psykers"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Books are in the order in which users see them.
var Books = []*rulebook.Book{
	bigfaq.Book,
	mystic.Book,
	// One line for each rulebook.
	psykers.Book,
	ichron.Book,
	phenomena.Book,
}

// Operations are the rulebooks' own, beyond the games, questions and tools that every one has.
var Operations = slices.Concat(
	checkapi.Operations, convertapi.Operations, []operation.Operation{armyOperation, validateOperation},
)

// Find gives the rulebook with an id.
func Find(id string) (*rulebook.Book, error) {
	var ids []string
	for _, book := range Books {
		if book.ID == words.Key(id) {
			return book, nil
		}
		ids = append(ids, book.ID)
	}
	return nil, fault.NotFound.New("There is no rulebook named %q", words.Shorten(id)).Fix("%s", words.Suggest(id, ids))
}
