package rosters

import (
	"slices"
	"sync"

	"github.com/perils-referee/perils/battlescribe"
)

// lastShared keeps the shared lores of the catalogue that was last picked from, as every pick of a wizard needs them.
var lastShared struct {
	sync.Mutex
	documents []*battlescribe.Document
	lores     []lore
}

// sharedLores are those that a catalogue offers to any wizard. They must not be changed.
func (c Catalogue) sharedLores(force *battlescribe.Node) []lore {
	documents := append(slices.Clone(c.library.Documents()), c.document)
	lastShared.Lock()
	defer lastShared.Unlock()
	if !slices.Equal(documents, lastShared.documents) {
		lastShared.documents, lastShared.lores = documents, loresIn(force.Shared())
	}
	return lastShared.lores
}
