package rulebook

import (
	"encoding/json"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
)

// Event is how a rulebook is run for many players at once, each with a game of their own.
// The organisers' orders are a game too, so they have a log, an undo and an export like any other.
type Event struct {
	// Title names the organisers' page, and Player one of its players.
	Title, Player string
	Orders        game.Referee

	// Summarise is one player's card on the organisers' board.
	Summarise func(player json.RawMessage) (board.Card, error)
	// Alarm words what the organisers must acknowledge about an action, such as "has run out of Will", or gives "".
	Alarm func(*game.Closing) string
	// Welcome fills in the parts of a new player's set-up that the event decides.
	Welcome func(orders json.RawMessage) (form.Input, error)
	// Follow lists the moves that bring a player's game into line with the orders.
	Follow func(orders, player json.RawMessage) ([]game.Move, error)
}
