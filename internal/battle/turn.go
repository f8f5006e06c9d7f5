package battle

import (
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// Phase is a part of a player's turn. A wargame has only those in which it has something to do.
type Phase string

// The phases.
const (
	Movement Phase = "movement"
	Psychic  Phase = "psychic"
	Shooting Phase = "shooting"
	Assault  Phase = "assault"
	// 8th edition has these in place of Assault.
	Charge Phase = "charge"
	Fight  Phase = "fight"
	Morale Phase = "morale"
)

// Title is the phase's name in a sentence.
func (p Phase) Title() string { return words.Capital(string(p)) }

// Turn is where play stands.
type Turn struct {
	// Round is 0 if the battle has yet to begin.
	Round int `json:"round"`
	// First takes the first turn of each round.
	First  table.Side `json:"first"`
	Active table.Side `json:"active"`
	Phase  Phase      `json:"phase"`
}

// FirstTurn is the start of a battle.
func FirstTurn(first table.Side, phase Phase) Turn { return Turn{1, first, first, phase} }

// Current is the turn itself, for code that has only the state in which it is embedded.
func (t *Turn) Current() *Turn { return t }

// InPlay is the side whose turn it is. Before the battle, that is either.
func (t Turn) InPlay() table.Side {
	if t.Round == 0 {
		return table.Anyone
	}
	return t.Active
}

// Sides gives the side whose turn it is, and then the other.
func (t Turn) Sides() []table.Side { return []table.Side{t.Active, t.Active.Other()} }

// Elapsed counts the player turns that have ended.
func (t Turn) Elapsed() int { return 2*(t.Round-1) + odds.OneIf(t.Active != t.First) }

// After is the player turn at whose start some have Elapsed.
func (t Turn) After(elapsed int) Turn {
	t.Round, t.Active = elapsed/2+1, []table.Side{t.First, t.First.Other()}[elapsed%2]
	return t
}

// Next is the next player's turn, which opens with a phase.
func (t Turn) Next(opening Phase) Turn { return t.After(max(0, t.Elapsed()+1)).In(opening) }

// In is another phase of the same turn.
func (t Turn) In(phase Phase) Turn {
	t.Phase = phase
	return t
}

// Keeper is a pointer to any wargame's state.
type Keeper interface {
	Current() *Turn
	// TurnChanged ends what has run out, and starts afresh whatever does, now that play has moved on from a turn.
	// It rolls no dice, as it follows a correction just as it follows play.
	TurnChanged(t table.Table, from Turn)
}

// PassTo moves play to another phase or turn.
func PassTo(t table.Table, state Keeper, to Turn) {
	from := *state.Current()
	*state.Current() = to
	state.TurnChanged(t, from)
}

// CorrectTurn is the action that overrules where play stands. Its form edits the Turn, and may give more to do, or nil.
func CorrectTurn[S any, K interface {
	*S
	Keeper
}](ask func(*form.Form, K) game.Deed[S]) game.Action[S] {
	return game.Action[S]{
		Name: "correct-turn", Title: "Correct the turn", By: game.EitherSide.OrByConsent(),
		Ask: func(f *form.Form, state *S) game.Deed[S] {
			from, rest := *K(state).Current(), ask(f, state)
			return func(p *game.Play[S]) error {
				if K(state).TurnChanged(p.Table, from); rest == nil {
					return nil
				}
				return rest(p)
			}
		},
	}
}

// EditActive asks whose turn it is.
func (s *State[A, U]) EditActive(f *form.Form, field form.Typed[string]) {
	s.SideIn(field.Titled("Whose turn")).Edit(f, &s.Active)
}

// EditNames lets each player rename their army.
func (s *State[A, U]) EditNames(f *form.Form) {
	for _, side := range table.Sides {
		for _, own := range s.Team(side) {
			form.Text(own.army().ID+"-name", "Name of "+own.army().Name).Logged("Name").Fold().For(side).
				Edit(f, &own.army().Name)
		}
	}
}

// PhaseField offers a wargame's phases.
func PhaseField(phases ...Phase) form.Typed[Phase] {
	return form.Pick(form.Choice("phase", "Phase"), phases, func(p Phase) form.Option {
		return form.Labelled(p, p.Title())
	})
}
