package phenomena

import "github.com/perils-referee/perils/internal/engine/game"

var revisions = []game.Revision{
	// Rotes, further decks, counters and cards that apply their effects. A correction cannot pass the full pool.
	{
		Keys:    []string{"counters", "shown", "any_mix", "rotes", "decks", "applies", "sort", "from"},
		Actions: []string{"correct", "keep", "heal", "used"},
	},
}
