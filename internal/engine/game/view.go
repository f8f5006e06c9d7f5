package game

import (
	"context"
	"errors"
	"slices"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// View is a game as one seat sees it. Nothing else about a game in play is shown to anyone.
type View struct {
	ID       string  `json:"id"`
	Rulebook string  `json:"rulebook"`
	Title    string  `json:"title"`
	Rulings  Rulings `json:"rulings"`
	Seat     Seat    `json:"seat"`
	// Side is the one army that this device plays, if it does not play both.
	Side table.Side `json:"side,omitempty"`
	// Player is which of that side's players it plays, if it does not play them all.
	Player int `json:"player,omitempty"`
	// Event marks the organisers' orders. Follows is set by a host if this game has such orders to carry out.
	Follows bool `json:"follows,omitempty"`
	Event   bool `json:"event,omitempty"`
	// Lacks names the orders that the game could not carry out, or that its player has set aside.
	Lacks []string `json:"lacks,omitempty"`
	// Head is the latest entry's id, and Length the number of entries.
	Head   string      `json:"head"`
	Length int         `json:"length"`
	Board  board.Board `json:"board"`
	// Waiting is the open action, if there is one.
	Waiting *Waiting `json:"waiting,omitempty"`
	// Offers are optional choices that this seat can still take up, such as a re-roll.
	Offers []table.Prompt `json:"offers,omitempty"`
	// Held says why this seat must wait for the other, and Holding that the other waits for one of these Offers.
	Held    string `json:"held,omitempty"`
	Holding bool   `json:"holding,omitempty"`
	// Recent is the end of the history, oldest first.
	Recent []Step `json:"recent,omitempty"`
	// Actions are all that the rules offer, with a button or without.
	Actions []table.Option `json:"actions"`
	CanPlay bool           `json:"can_play"`
	// Suggests is true if the rules have advice on what to do between actions.
	Suggests bool `json:"suggests,omitempty"`
	CanUndo  bool `json:"can_undo"`
}

// Waiting is an action that needs an answer.
type Waiting struct {
	Title string       `json:"title"`
	Lines []table.Line `json:"lines,omitempty"`
	// Prompt is missing if the action cannot go on, and then Problem says why.
	Prompt  *table.Prompt `json:"prompt,omitempty"`
	Problem string        `json:"problem,omitempty"`
	// Yours is false if the prompt is for the other side's phone.
	Yours     bool `json:"yours"`
	CanGoBack bool `json:"can_go_back"`
}

// View shows the game to a seat.
func (g *Game) View(held Seat) (View, error) {
	s, seat := g.Snapshot, g.seated(held)
	view := View{
		ID: g.Setup.ID, Rulebook: g.Setup.Rulebook, Title: g.Title(), Seat: held,
		Event: g.Setup.Event, Head: s.Head, Length: s.Length, Recent: s.Recent, Actions: g.referee.actions(),
		Side: seat.Side(), Player: seat.Player(),
		CanPlay: seat.Holds(table.Anyone), Suggests: g.referee.suggests(),
	}
	var err error
	if view.CanUndo, err = g.canUndo(seat); err != nil {
		return View{}, err
	}
	if view.CanUndo && s.Open == nil {
		_, own, err := g.ordersOnTop()
		if view.CanUndo = own != (Span{}); err != nil {
			return View{}, err
		}
	}
	if view.Board, view.Rulings, err = g.referee.board(g.stateOf(s)); err != nil {
		return View{}, err
	}
	if seat.Side() != table.Anyone {
		view.Board.Withhold(seat.Side().Other(), g.referee.corrections()...)
		view.Board.KeepTo(seat.Player(), g.referee.corrections()...)
	}
	offers := s.Offers
	if s.Open != nil {
		_, result, err := g.waiting()
		view.Waiting = &Waiting{Title: result.title, Lines: result.Lines, CanGoBack: g.canGoBack(seat)}
		if err != nil {
			view.Waiting.Problem = err.Error()
		} else {
			view.Waiting.Prompt, view.Waiting.Yours = result.Prompt, seat.Holds(result.Prompt.Side)
			offers = result.Offers
		}
	}
	view.show(seat, offers)
	return view, nil
}

// Advise weighs whatever the seat has to decide now: its offers, and the open choice or else what to do next.
func (g *Game) Advise(ctx context.Context, seat Seat, aim odds.Aim) ([]odds.Advice, error) {
	seat = g.seated(seat)
	mine := slices.DeleteFunc(g.choices(), func(prompt table.Prompt) bool {
		return prompt.Outlook == nil || !seat.Holds(prompt.Side)
	})
	all, err := odds.AdviseAll(ctx, mine, aim)
	if err != nil {
		return nil, err
	}
	if g.Snapshot.Open == nil {
		next, err := g.referee.suggest(ctx, g.stateOf(g.Snapshot), aim)
		if err != nil && (len(all) == 0 || !errors.Is(err, odds.ErrTooLarge)) {
			return nil, err
		}
		if next != nil && seat.Holds(next.Side) {
			all = append(all, *next)
		}
	}
	return all, nil
}

// choices lists the offers and the open prompt, as the rules give them now.
func (g *Game) choices() []table.Prompt {
	_, result, err := g.waiting()
	switch {
	case err != nil:
		return nil
	case result.Prompt != nil:
		return append(result.Offers, *result.Prompt)
	}
	return result.Offers
}
