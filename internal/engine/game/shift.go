package game

import (
	"slices"
)

// This file makes moves that must pass something else: an Undo goes beneath an event's orders, and an action that
// interrupts goes before the open one. What is in the way is undone and then done again, in entries marked Shifted, so
// any perils can read the log.

// Obey carries out an event's order, which Undo will leave standing.
func (g *Game) Obey(move Move) error {
	return g.atomically(func() error { return g.play(Host, move, Entry{Order: true}) })
}

// ordersOnTop lists the orders that stand after the player's own latest action, newest first, and gives that action.
func (g *Game) ordersOnTop() (orders []Entry, own Span, err error) {
	for own = g.Snapshot.Last; own != (Span{}) && own.From < g.Snapshot.Ordered; {
		entries, err := g.read(own)
		if err != nil || !entries[0].Order {
			return orders, own, err
		}
		orders, own = append(orders, entries[0]), entries[len(entries)-1].Closes.Previous
	}
	return orders, own, nil
}

// undoOwn takes back the player's own latest action. An order that the rules then refuse is left out.
func (g *Game) undoOwn(seat Seat) error {
	orders, own, err := g.ordersOnTop()
	if err == nil && own == (Span{}) {
		err = errNothingToUndo
	}
	for i := 0; i < len(orders) && err == nil; i++ {
		err = g.play(seat, Move{Kind: Undo}, Entry{Shifted: true})
	}
	if err != nil {
		return err
	}
	if err := g.play(seat, Move{Kind: Undo}, Entry{}); err != nil {
		return err
	}
	for _, order := range slices.Backward(orders) {
		again := Move{Kind: Begin, Action: order.Action, Input: order.Input}
		refusal := g.atomically(func() error { return g.play(seat, again, Entry{Order: true, Shifted: true}) })
		g.LostOrder = g.LostOrder || refusal != nil
	}
	return nil
}

// interrupt makes a move, and then takes the open action up where it was.
func (g *Game) interrupt(seat Seat, move Move) error {
	open, shifted := *g.Snapshot.Open, Entry{Shifted: true}
	if err := g.play(Host, Move{Kind: Undo}, shifted); err != nil {
		return err
	}
	if err := g.play(seat, move, Entry{}); err != nil {
		return err
	}
	entry, _, err := g.begin(open.Seat, Move{Kind: Begin, Action: open.Action, Input: &open.Input})
	if err == nil {
		err = g.put(open.Seat, entry, shifted)
	}
	for i := 0; i < len(open.Answers) && err == nil; i++ {
		// What the app drew was held by the undo, and is now given again.
		answer := open.Answers[i]
		answer.Again = answer.Drawn
		if entry, _, err = g.answer(Host, answer); err == nil {
			err = g.put(open.Seats[i], entry, shifted)
		}
	}
	return err
}
