// Package rulebook says what a rulebook offers: clauses, rulings, odds questions, tools and a game.
package rulebook

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/outline"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Book is one rule text, implemented. Package shelf lists them.
type Book struct {
	ID string
	// Title is how the text is cited. Name is a word or two, and Blurb one sentence on what people do with it.
	Title, Name, Blurb string

	Clauses   func() []Clause
	Rulings   []Ruling
	Questions []Question
	Tools     []Tool
	// Formats are those of its files that the page can edit in forms.
	Formats  []outline.Format
	Game     game.Referee
	Memories []Memory
	// Event is nil unless organisers can run it for many players at once.
	Event *Event
}

// Question is something that `perils odds RULEBOOK` and the odds lab can answer.
type Question struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	// Assumes says what the model leaves out.
	Assumes string `json:"assumes"`
	// Fields become flags. A file may also be given bare, after the question's name. Whole lists them.
	Fields []form.Field `json:"fields"`

	ask func(*form.Form) Solve
}

// Solve answers a question whose form has been filled in.
type Solve = func(context.Context, Rulings) (odds.Answer, error)

// Asking gives the question its form, and with that its answer.
func (q Question) Asking(ask func(*form.Form) Solve) Question {
	q.ask = ask
	return q
}

// Whole adds its Fields. Listing those of every question as the program starts would take longer than most commands.
func (q Question) Whole() Question {
	q.Fields = form.Fields(q.ask)
	return q
}

// FieldsFor gives its fields once some are filled in, when they may suggest the units of a list that was given.
func (q Question) FieldsFor(input form.Input) []form.Field {
	f := form.New(input)
	q.ask(f)
	return f.Fields
}

// Ask answers one of the book's questions.
func (b *Book) Ask(ctx context.Context, name string, input form.Input, set Rulings) (odds.Answer, error) {
	question, err := b.findQuestion(name)
	if err != nil {
		return odds.Answer{}, err
	}
	return fillIn(ctx, b, question.ask, input, set)
}

// fillIn checks a question's or a tool's form and rulings, and runs it.
func fillIn[R any](
	ctx context.Context, b *Book, ask func(*form.Form) func(context.Context, Rulings) (R, error),
	input form.Input, set Rulings,
) (none R, err error) {
	f := form.New(input)
	run := ask(f)
	rulings, err := Settle(b.Rulings, set)
	if err = cmp.Or(f.Err(), err); err != nil {
		return none, err
	}
	return run(ctx, rulings)
}

// Question finds a question by name.
func (b *Book) Question(name string) (Question, error) {
	question, err := b.findQuestion(name)
	if err != nil {
		return question, err
	}
	return question.Whole(), nil
}

func (b *Book) findQuestion(name string) (Question, error) {
	question, fix := words.Find(b.Questions, name, func(q Question) string { return q.Name })
	if fix != "" {
		return question, fault.NotFound.New("%s has no odds question named %q", b.Name, words.Shorten(name)).
			Fix("%s", fix)
	}
	return question, nil
}

// NewGame sets up a game of the book, with the notes that earlier games left.
func (b *Book) NewGame(
	input form.Input, set Rulings, notes map[string]json.RawMessage, world game.World,
) (*game.Game, error) {
	rulings, err := Settle(b.Rulings, set)
	if err != nil {
		return nil, err
	}
	return game.New(b.ID, b.Game, game.Start{Input: input, Rulings: rulings, Notes: notes}, world)
}

// NewEvent sets up the organisers' orders for an event.
func (b *Book) NewEvent(input form.Input, set Rulings, world game.World) (*game.Game, error) {
	if b.Event == nil {
		return nil, fault.New("%s has no events", b.Name)
	}
	orders := Book{ID: b.ID, Rulings: b.Rulings, Game: b.Event.Orders}
	g, err := orders.NewGame(input, set, nil, world)
	if err == nil {
		g.Setup.Event = true
	}
	return g, err
}

// Topic is where the book's notes are remembered between games.
func (b *Book) Topic() string { return "rulebook/" + b.ID }

// Fields lists every field of the book's set-up, questions and tools.
func (b *Book) Fields() []form.Field {
	fields := slices.Clone(b.Game.Offer().Setup)
	for _, question := range b.Questions {
		fields = append(fields, question.Whole().Fields...)
	}
	for _, tool := range b.Tools {
		fields = append(fields, tool.Whole().Fields...)
	}
	return fields
}
