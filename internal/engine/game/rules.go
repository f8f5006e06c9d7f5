// Package game keeps a game as a set-up and an append-only log, and referees it by any rulebook's Rules.
//
// It is pure: a host loads a Record, makes a Move on it, and stores the entries added if the log's head has not moved.
package game

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Rules is how a rulebook is played, over its own state S.
//
// S is stored as JSON, and its keys are a permanent format: add to them freely, but never rename one or change its
// meaning. Give the elements of a list an "id" key, so that a change to one is logged as just that.
type Rules[S any] struct {
	// Version numbers the state's format. A game with a higher one is refused.
	Version int
	// Setup is what a new game asks for. Example fills it in for a first try.
	Setup   []form.Field
	Example map[string]string
	// Start makes the first state, which must embed every army, table and deck that the game needs.
	Start func(Start) (S, error)
	// Title names a new game.
	Title   func(*S) string
	Actions []Action[S]
	Board   func(*S, Rulings) board.Board

	// Remember, if set, gives notes by key to keep for later games. They come back in Start.Notes.
	Remember func(*S) map[string]any
	// Suggest, if set, advises on what to do next while no action is open. It may give nil.
	Suggest func(context.Context, *S, Rulings, odds.Aim) (*odds.Advice, error)
}

// Rulings are the game's switches by name, every one of them set.
type Rulings = map[string]string

// Start is what a new game is made from.
type Start struct {
	Args    form.Values
	Rulings Rulings
	Notes   map[string]json.RawMessage
}

// Action is one thing that a player can do.
type Action[S any] struct {
	// Name is what a player types. It is stored in games.
	Name string
	// Title is short, such as "Cast a power".
	Title string
	// Fields, if set, lists what it needs, in the order in which they are typed.
	// Known holds whichever of them have been read so far, so that later fields can depend on earlier ones.
	Fields func(state *S, known form.Values) []form.Field
	// Run checks the state, projects it onto a rule's small state, runs the rule, and applies the result.
	// It runs again from the top for each answer, on a fresh copy of the state, which is kept only if it ends with nil.
	// So refuse before the first roll.
	Run func(*Play[S]) error
}

// Play is an action under way.
type Play[S any] struct {
	table.Table
	State   *S
	Args    form.Values
	Rulings Rulings
	// Title heads the action in the log, such as "Ahriman attempts Smite". It starts as the Action's.
	Title string

	seat Seat
}

// As refuses the action if it was started from the other side's phone.
func (p *Play[S]) As(side table.Side) error {
	if !p.seat.Holds(side) {
		return fault.Forbidden.New("That is for the other player to do")
	}
	return nil
}

// Correct overrules one value by hand, and says so in the log if that changes it.
func Correct[T comparable](t table.Table, what string, value *T, to T) {
	if *value != to {
		t.Tell("", "%s: %v, corrected by hand from %v.", what, spoken(to), spoken(*value))
		*value = to
	}
}

func spoken(value any) any {
	switch value {
	case true:
		return "yes"
	case false:
		return "no"
	case "":
		return "nothing"
	}
	return value
}

// Referee is any rulebook's *Rules, whatever its state.
type Referee interface {
	// Offer describes the set-up and the actions.
	Offer() Offer

	version() int
	suggests() bool
	start(Start) (state json.RawMessage, title string, err error)
	fields(state json.RawMessage, action string, input form.Input) ([]form.Field, error)
	run(state json.RawMessage, rulings Rulings, open *Open) (outcome, error)
	board(state json.RawMessage, rulings Rulings) (board.Board, error)
	remember(state json.RawMessage) (map[string]json.RawMessage, error)
	suggest(ctx context.Context, state json.RawMessage, rulings Rulings, aim odds.Aim) (*odds.Advice, error)
}

// Offer is what a rulebook's game takes and can do.
type Offer struct {
	Setup   []form.Field      `json:"setup"`
	Example map[string]string `json:"example,omitempty"`
	Actions []table.Option    `json:"actions"`
}

// outcome is an action run on its answers so far. The state is set only if it ran to its end.
type outcome struct {
	table.Transcript
	title string
	input form.Input
	state json.RawMessage
}

// Offer implements Referee.
func (r *Rules[S]) Offer() Offer {
	offer := Offer{Setup: r.Setup, Example: r.Example}
	for _, action := range r.Actions {
		offer.Actions = append(offer.Actions, table.Option{ID: action.Name, Label: action.Title})
	}
	return offer
}

func (r *Rules[S]) version() int   { return r.Version }
func (r *Rules[S]) suggests() bool { return r.Suggest != nil }

func (r *Rules[S]) start(from Start) (json.RawMessage, string, error) {
	state, err := r.Start(from)
	if err != nil {
		return nil, "", err
	}
	encoded, err := json.Marshal(&state)
	return encoded, r.Title(&state), err
}

func decode[S any](encoded json.RawMessage) (*S, error) {
	state := new(S)
	if err := json.Unmarshal(encoded, state); err != nil {
		return nil, damaged(err)
	}
	return state, nil
}

func (r *Rules[S]) action(name string) (Action[S], error) {
	if i := slices.IndexFunc(r.Actions, func(a Action[S]) bool { return a.Name == name }); i >= 0 {
		return r.Actions[i], nil
	}
	var names []string
	for _, action := range r.Actions {
		names = append(names, action.Name)
	}
	return Action[S]{}, fault.New("This game has no action named %q", words.Shorten(name)).Fix("%s", words.Suggest(name, names))
}

func (a Action[S]) fields(state *S, input form.Input) []form.Field {
	if a.Fields == nil {
		return nil
	}
	return form.Settle(func(known form.Values) []form.Field { return a.Fields(state, known) }, input)
}

func (r *Rules[S]) fields(encoded json.RawMessage, name string, input form.Input) ([]form.Field, error) {
	action, err := r.action(name)
	if err != nil {
		return nil, err
	}
	state, err := decode[S](encoded)
	if err != nil {
		return nil, err
	}
	return action.fields(state, input), nil
}

func (r *Rules[S]) run(encoded json.RawMessage, rulings Rulings, open *Open) (outcome, error) {
	action, err := r.action(open.Action)
	if err != nil {
		return outcome{}, err
	}
	play := &Play[S]{Rulings: rulings, Title: action.Title, seat: open.Seat}
	if play.State, err = decode[S](encoded); err != nil {
		return outcome{}, err
	}
	if play.Args, err = form.Read(action.fields(play.State, open.Input), open.Input); err != nil {
		return outcome{}, err
	}
	var refusal error
	transcript, err := table.Replay(open.Answers, func(t table.Table) {
		play.Table = t
		refusal = action.Run(play)
	})
	result := outcome{Transcript: transcript, title: play.Title, input: play.Args.Input()}
	switch {
	case refusal != nil:
		return result, refusal
	case err == nil && transcript.Prompt == nil:
		result.state, err = json.Marshal(play.State)
	}
	return result, err
}

func (r *Rules[S]) board(encoded json.RawMessage, rulings Rulings) (board.Board, error) {
	state, err := decode[S](encoded)
	if err != nil {
		return board.Board{}, err
	}
	return r.Board(state, rulings), nil
}

func (r *Rules[S]) remember(encoded json.RawMessage) (map[string]json.RawMessage, error) {
	if r.Remember == nil {
		return nil, nil
	}
	state, err := decode[S](encoded)
	if err != nil {
		return nil, err
	}
	notes := map[string]json.RawMessage{}
	for key, note := range r.Remember(state) {
		if notes[key], err = json.Marshal(note); err != nil {
			return nil, err
		}
	}
	return notes, nil
}

func (r *Rules[S]) suggest(ctx context.Context, encoded json.RawMessage, rulings Rulings, aim odds.Aim) (*odds.Advice, error) {
	if r.Suggest == nil {
		return nil, nil
	}
	state, err := decode[S](encoded)
	if err != nil {
		return nil, err
	}
	return r.Suggest(ctx, state, rulings, aim)
}
