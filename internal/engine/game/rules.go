// Package game keeps a game as a set-up and an append-only log, and referees it by any rulebook's Rules.
//
// It is pure: a host loads a Record, makes a Move on it, and stores the entries added if the log's head has not moved.
package game

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// Rules is how a rulebook is played, over its own state S, which embeds Base.
//
// S is stored as JSON, so any change to its keys needs a Revision. Give the elements of a list an "id" key, so that a
// change to one is logged as just that.
type Rules[S any] struct {
	// Setup is the form for a new game. Example fills it in for a first try.
	Setup   func(*form.Form) Begins[S]
	Example []form.Value
	// Title names a new game. TitleKey, if set, is the key of the state that holds that name, which can be corrected.
	Title    func(*S) string
	TitleKey string
	// InForce gives the rulings of a game whose actions can change them.
	InForce func(*S) Rulings
	Actions []Action[S]
	// Active is the side whose turn it is, in a game that has turns.
	Active func(*S) table.Side
	Board  func(*S) board.Board
	// Result, if set, says who is winning, or has won.
	Result func(*S) Result
	// Remember, if set, gives notes by key to keep for later games. They come back in Start.Notes.
	// It is asked only after a move that changes one of the state's NoteKeys.
	Remember func(*S) map[string]any
	NoteKeys []string
	// Suggest, if set, advises on what to do next while no action is open. It may give nil.
	Suggest func(context.Context, *S, odds.Aim) (*odds.Advice, error)
	// Revisions are in order, and are only ever added to.
	Revisions []Revision
}

// Begins makes the first state, which must embed every army, table and deck that the game needs.
type Begins[S any] = func(Start) (*S, error)

// Rulings are the game's switches by name, every one of them set.
type Rulings = map[string]string

// Start is what a new game is made from.
type Start struct {
	Input   form.Input
	Rulings Rulings
	Notes   map[string]json.RawMessage
}

// Referee is any rulebook's *Rules, whatever its state.
type Referee interface {
	// Offer describes the set-up and the actions.
	Offer() Offer

	actions() []table.Option
	corrections() []string
	version() int
	revisions() []Revision
	suggests() bool
	start(Start) (state json.RawMessage, title string, err error)
	normalise(Stored) (json.RawMessage, error)
	form(state Stored, action string) (form.Lister, error)
	run(Stored, *Open) (outcome, error)
	board(Stored) (board.Board, Rulings, error)
	result(Stored) (Result, error)
	interrupts(action string) bool
	retitle(e Entry, state json.RawMessage) (title string, renamed bool)
	renotes(before, after json.RawMessage) bool
	remember(Stored) (map[string]json.RawMessage, error)
	suggest(context.Context, Stored, odds.Aim) (*odds.Advice, error)
}

// Offer is what a rulebook's game takes and can do.
type Offer struct {
	Setup   []form.Field      `json:"setup"`
	Example map[string]string `json:"example,omitempty"`
	Actions []table.Option    `json:"actions"`
}

// Offer implements Referee.
func (r *Rules[S]) Offer() Offer {
	return Offer{Setup: form.Fields(r.Setup), Example: form.Given(r.Example...).Values, Actions: r.actions()}
}

func (r *Rules[S]) actions() (options []table.Option) {
	for _, action := range r.Actions {
		options = append(options, table.Option{ID: action.Name, Label: action.Title})
	}
	return options
}

func (r *Rules[S]) suggests() bool { return r.Suggest != nil }

func (r *Rules[S]) start(from Start) (json.RawMessage, string, error) {
	f := form.New(from.Input)
	begin := r.Setup(f)
	if err := f.Err(); err != nil {
		return nil, "", err
	}
	state, err := begin(from)
	if err != nil {
		return nil, "", err
	}
	if r.version() > 1 {
		baseOf(state).Version = r.version()
	}
	encoded, err := json.Marshal(state)
	return encoded, r.Title(state), err
}

func (r *Rules[S]) form(stored Stored, name string) (form.Lister, error) {
	action, unknown := r.action(name)
	state, err := r.Read(stored)
	return func(input form.Input) []form.Field {
		f, _ := action.ask(state, input)
		return f.Fields
	}, cmp.Or(unknown, err)
}

func (r *Rules[S]) board(stored Stored) (board.Board, Rulings, error) {
	state, err := r.Read(stored)
	if err != nil {
		return board.Board{}, nil, err
	}
	if r.InForce != nil {
		stored.Rulings = r.InForce(state)
	}
	drawn := r.Board(state)
	if r.Result != nil && r.Result(state).Over {
		drawn.Freeze(r.corrections()...)
	}
	return drawn, stored.Rulings, nil
}

func (r *Rules[S]) interrupts(name string) bool {
	action, _ := r.action(name) // One that is unknown does not.
	return action.Interrupts
}

// retitle reads the game's name from the state after an entry, if that entry may have changed it.
func (r *Rules[S]) retitle(e Entry, state json.RawMessage) (title string, renamed bool) {
	renames := func(p Patch) bool { return slices.Equal(p.Path, []string{r.TitleKey}) }
	if r.TitleKey == "" || e.Kind != Undo && (e.Closes == nil || !slices.ContainsFunc(e.Closes.Patches, renames)) {
		return "", false
	}
	keys, _ := open(state).(map[string]any)
	err := json.Unmarshal(part(keys, r.TitleKey), &title)
	return title, err == nil
}

func (r *Rules[S]) renotes(before, after json.RawMessage) bool {
	return slices.ContainsFunc(r.NoteKeys, func(key string) bool {
		return gjson.GetBytes(before, key).Raw != gjson.GetBytes(after, key).Raw
	})
}

func (r *Rules[S]) remember(stored Stored) (map[string]json.RawMessage, error) {
	if r.Remember == nil {
		return nil, nil
	}
	state, err := r.Read(stored)
	if err != nil {
		return nil, err
	}
	notes := map[string]json.RawMessage{}
	for key, note := range r.Remember(state) {
		notes[key] = encodeJSON(note)
	}
	return notes, nil
}

func (r *Rules[S]) suggest(ctx context.Context, stored Stored, aim odds.Aim) (*odds.Advice, error) {
	if r.Suggest == nil {
		return nil, nil
	}
	state, err := r.Read(stored)
	if err != nil {
		return nil, err
	}
	return r.Suggest(ctx, state, aim)
}
