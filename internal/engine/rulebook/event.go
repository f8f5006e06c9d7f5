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

	// Summarise is one player's card on the organisers' board. It flags what the rules could not have led to.
	// The card's ID is that of the tab which the organisers open.
	Summarise func(start, player json.RawMessage) (board.Card, error)

	// Alarm words what the organisers must acknowledge, such as "has run out of Will". A player's state counts the
	// times that it has happened, under the key AlarmKey, and Alarming says whether it is so now.
	Alarm, AlarmKey string
	Alarming        func(player json.RawMessage) bool

	// Welcome fills in the parts of a new player's set-up that the event decides.
	Welcome func(orders json.RawMessage) (form.Input, error)
	// Lacks reads the orders, and gives a function that lists those which a player's game has not had.
	Lacks func(orders game.Stored) (func(player json.RawMessage) ([]Order, error), error)
}

// Order is a move that brings a player's game into line with an event.
type Order struct {
	// Name is what the game lacks without it, such as "the event's deck".
	Name string
	Move game.Move
}
