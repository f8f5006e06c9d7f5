// Package examples holds the sample Warp Phenomena decks. The rule text has no cards, so these are our own inventions.
package examples

import (
	_ "embed"

	"github.com/perils-referee/perils/internal/files/textfile"
)

var (
	//go:embed deck.yaml
	deck []byte
	//go:embed starter.yaml
	starter []byte
	//go:embed team.yaml
	team []byte
)

// Deck is the sample deck of 40 cards.
func Deck() textfile.File { return textfile.File{Name: "deck.yaml", Data: deck} }

// Starter is a small deck whose comments explain the format.
func Starter() textfile.File { return textfile.File{Name: "starter.yaml", Data: starter} }

// Team is a small deck with Rotes, further decks and a counter.
func Team() textfile.File { return textfile.File{Name: "team.yaml", Data: team} }
