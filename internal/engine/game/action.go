package game

import (
	"cmp"
	"encoding/json"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Action is one thing that a player can do.
type Action[S any] struct {
	// Name is what a player types. It is stored in games.
	Name string
	// Title is short, such as "Cast a power".
	Title string
	By    Owner
	// Interrupts lets it be taken while another action waits. It must ask nothing, and leave that one able to go on.
	Interrupts bool
	// Ask is the action's form, which must leave the state alone. It gives what to do once that is filled in.
	// An action that asks nothing has Run instead.
	Ask func(*form.Form, *S) Deed[S]
	Run Deed[S]
}

// Deed checks the state, projects it onto a rule's small state, runs the rule, and applies the result.
// It runs again from the top for each answer, on a fresh copy of the state, which is kept only if it ends with nil.
// So refuse before the first roll. The form's edits have been made and told by then.
type Deed[S any] = func(*Play[S]) error

// Play is an action under way.
type Play[S any] struct {
	table.Table
	State *S
	// Title heads the action in the log, such as "Ahriman attempts Smite". It starts as the Action's.
	Title string
}

// Owner says whose phone may start an action. The zero Owner is either player.
type Owner struct {
	active bool
	named  form.Field
	// corrects lets the other player start it too, if the owner agrees.
	corrects bool
}

// OrByConsent is for a correction. On two phones, one that touches the other side waits for that side's yes.
func (o Owner) OrByConsent() Owner {
	o.corrects = true
	return o
}

// EitherSide may start an action, or only the ActiveSide, whose turn it is.
var EitherSide, ActiveSide = Owner{}, Owner{active: true}

// OwnerOf is the side that a field names, or that owns the unit or model which it names.
func OwnerOf(field form.Typed[string]) Owner { return Owner{named: field.Field} }

// ByConsent is the action with an owner that is OrByConsent.
func (a Action[S]) ByConsent() Action[S] {
	a.By = a.By.OrByConsent()
	return a
}

// Button starts the action with one tap. Any field that it does not give takes its default.
func (a Action[S]) Button(label string, given ...form.Value) board.Button {
	return board.Button{Label: label, Action: a.Name, Args: form.Given(given...).Values, Interrupts: a.Interrupts}
}

// FormButton asks for the fields that it does not give.
func (a Action[S]) FormButton(label string, given ...form.Value) board.Button {
	button := a.Button(label, given...)
	button.Form = true
	return button
}

// QuietButton is a FormButton for corrections and the seldom used.
func (a Action[S]) QuietButton(label string, given ...form.Value) board.Button {
	return a.FormButton(label, given...).In(board.Quiet)
}

// ask runs the action's form on an input.
func (a Action[S]) ask(state *S, input form.Input) (*form.Form, Deed[S]) {
	f := form.New(input)
	if a.Ask == nil {
		return f, a.Run
	}
	return f, a.Ask(f, state)
}

func (r *Rules[S]) action(name string) (Action[S], error) {
	var names []string
	for _, action := range r.Actions {
		if names = append(names, action.Name); action.Name == name {
			return action, nil
		}
	}
	return Action[S]{}, fault.New("This game has no action named %q", words.Shorten(name)).
		Fix("%s", words.Suggest(name, names))
}

// outcome is an action run on its answers so far. It has patches only if it ran to its end.
type outcome struct {
	table.Transcript
	action, title string
	owner         table.Side
	input         form.Input
	patches       []Patch
	upgrade       int
}

func (r *Rules[S]) run(stored Stored, open *Open) (outcome, error) {
	action, err := r.action(open.Action)
	if err != nil {
		return outcome{}, err
	}
	state, migrated, err := r.open(stored)
	if err != nil {
		return outcome{}, err
	}
	f, deed := action.ask(state, open.Input)
	if err := f.Err(); err != nil {
		return outcome{}, err
	}
	result := outcome{action: action.Name, owner: f.Chosen(action.By.named).Side, input: f.Checked}
	if action.By.active {
		result.owner = r.Active(state)
	}
	if !open.Seat.Holds(result.owner) && !action.By.corrects {
		return outcome{}, fault.Forbidden.New("That is for the other player to do")
	}

	if err := r.barred(action, state, open.Seat, f.Chosen(action.By.named)); err != nil {
		return outcome{}, err
	}
	known, play := encodeJSON(state), &Play[S]{State: state, Title: action.Title}
	var refusal error
	result.Transcript, err = table.Replay(open.Answers, func(t table.Table) {
		if action.By.corrects && needsConsent(f, open.Seat, result.owner) && !consents(t, f, open.Seat, action.Title) {
			play.Title = "Not agreed: " + action.Title
			return
		}
		for _, edit := range f.Edits {
			t.Tell("", "%s: %s, corrected by hand from %s.", edit.What, edit.To, edit.From)
			edit.Apply()
		}
		play.Table = t
		refusal = deed(play)
	})
	if result.title = play.Title; refusal != nil || err != nil || result.Prompt != nil {
		return result, cmp.Or(refusal, err)
	}
	after, err := json.Marshal(state)
	if migrated == nil {
		result.patches = changes(stored.State, known, after)
		return result, err
	}
	result.patches = append(diff(stored.State, migrated), changes(migrated, known, after)...)
	result.upgrade = r.version()
	result.Lines = append(result.Lines, table.Line{Text: upgraded})
	return result, err
}
