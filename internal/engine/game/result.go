package game

import (
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
)

// Result is how a game between two sides stands, or how it ended.
type Result struct {
	// Text is a sentence. Once the game is Over, only corrections are allowed.
	Text   string
	Over   bool
	Sides  []string
	Tables []board.Table
}

func (r *Rules[S]) result(stored Stored) (Result, error) {
	if r.Result == nil {
		return Result{}, nil
	}
	state, err := r.Read(stored)
	if err != nil {
		return Result{}, err
	}
	return r.Result(state), nil
}

// barred refuses an action for a team-mate's unit, or in a game that is over. Anything may still be corrected.
func (r *Rules[S]) barred(action Action[S], state *S, seat Seat, subject form.Option) error {
	switch {
	case action.By.corrects:
	case seat.Player() > 0 && subject.Player > 0 && seat.Player() != subject.Player:
		return fault.Forbidden.New("That is for your team-mate to do")
	case r.Result != nil && r.Result(state).Over:
		return fault.New("The game is over").Fix("To play on, take that back on the Score tab, or with end-game resume")
	}
	return nil
}
