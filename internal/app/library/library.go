// Package library is what people look up and keep: rulebooks, clauses, tools, examples, and their own notes.
package library

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

type Shelf struct {
	Version   string     `json:"version"`
	Rulebooks []Rulebook `json:"rulebooks"`
}

type Rulebook struct {
	ID        string              `json:"id"`
	Title     string              `json:"title"`
	Name      string              `json:"name"`
	Blurb     string              `json:"blurb"`
	Game      game.Offer          `json:"game"`
	Rulings   []rulebook.Ruling   `json:"rulings"`
	Questions []rulebook.Question `json:"questions"`
	Tools     []rulebook.Tool     `json:"tools"`
	Event     *EventOffer         `json:"event,omitempty"`
	// Forms are the kinds of file that can be edited in forms.
	Forms []form.Holding `json:"forms,omitempty"`

	book *rulebook.Book
}

// EventOffer is what starting an event takes. Player is the word for one player's game.
type EventOffer struct {
	Title  string       `json:"title"`
	Player string       `json:"player"`
	Setup  []form.Field `json:"setup"`
}

func Rulebooks(version string) Shelf {
	list := Shelf{Version: version}
	for _, b := range Skim() {
		list.Rulebooks = append(list.Rulebooks, b.Whole())
	}
	return list
}

// Skim lists the rulebooks without any of their forms, which take a while to list.
func Skim() (books []Rulebook) {
	for _, b := range shelf.Books {
		books = append(books, Rulebook{
			ID: b.ID, Title: b.Title, Name: b.Name, Blurb: b.Blurb, Rulings: b.Rulings, Questions: b.Questions,
			Tools: b.Tools, book: b,
		})
	}
	return books
}

// Whole adds what Skim left out.
func (r Rulebook) Whole() Rulebook {
	if r.Game = r.book.Game.Offer(); r.book.Event != nil {
		r.Event = &EventOffer{r.book.Event.Title, r.book.Event.Player, r.book.Event.Orders.Offer().Setup}
	}
	r.Questions, r.Tools = slices.Clone(r.Questions), slices.Clone(r.Tools)
	for i, question := range r.Questions {
		r.Questions[i] = question.Whole()
	}
	for i, tool := range r.Tools {
		r.Tools[i] = tool.Whole()
	}
	for _, format := range r.book.Formats {
		r.Forms = append(r.Forms, format.Kind)
	}
	return r
}

// RulesRequest narrows the rules to one rulebook, and to those that hold all of some words.
type RulesRequest struct {
	Rulebook string `json:"rulebook,omitempty"`
	Words    string `json:"words,omitempty"`
}

type Rules struct {
	Clauses []Clause `json:"clauses"`
	Rulings []Ruling `json:"rulings"`
}

// Clause is a clause with its rulebook's id.
type Clause struct {
	Rulebook string `json:"rulebook"`
	rulebook.Clause
}

// Ruling is a switch with its rulebook's id.
type Ruling struct {
	Rulebook string `json:"rulebook"`
	Default  string `json:"default"`
	rulebook.Ruling
}

// FindRules looks up clauses, each with the switches that bear on it.
func FindRules(in RulesRequest) (Rules, error) {
	books := shelf.Books
	if in.Rulebook != "" {
		book, err := shelf.Find(in.Rulebook)
		if err != nil {
			return Rules{}, err
		}
		books = []*rulebook.Book{book}
	}
	matches := func(texts ...string) bool {
		text := words.Slug(strings.Join(texts, " "))
		missing := func(word string) bool { return !strings.Contains(text, words.Slug(word)) }
		return !slices.ContainsFunc(strings.Fields(in.Words), missing)
	}
	found := Rules{Clauses: []Clause{}, Rulings: []Ruling{}}
	for _, book := range books {
		for _, c := range book.Clauses() {
			var rulings []Ruling
			texts := append([]string{c.ID, c.Title, c.Summary}, c.Readings...)
			for _, r := range book.Rulings {
				if r.Clause == c.ID {
					texts, rulings = append(texts, r.Name, r.Question), append(rulings, Ruling{book.ID, r.Values[0], r})
				}
			}
			if matches(texts...) {
				found.Clauses = append(found.Clauses, Clause{book.ID, c})
				found.Rulings = append(found.Rulings, rulings...)
			}
		}
	}
	return found, nil
}

// Example gives the content of a built-in example, which a file field names by an option's id and label.
func Example(in form.Option) (textfile.File, error) {
	for _, book := range shelf.Books {
		for _, field := range book.Fields() {
			for _, option := range field.Options {
				if field.Kind == form.FileKind && option.ID == in.ID && option.Label == in.Label {
					return textfile.File{Name: option.ID + extension(option.Example), Data: option.Example}, nil
				}
			}
		}
	}
	return textfile.File{}, fault.NotFound.New("There is no example %q", words.Shorten(in.ID))
}

func extension(example []byte) string {
	if bytes.HasPrefix(example, []byte("<")) {
		return ".ros"
	}
	return ".yaml"
}

type Topic struct {
	Topic string `json:"topic"`
}

// Notes are values by key, kept between visits.
type Notes struct {
	Notes store.Notes `json:"notes"`
}

func ReadNotes(ctx context.Context, c *access.Caller, in Topic) (Notes, error) {
	notes, err := c.Notes(ctx, in.Topic)
	return Notes{notes}, err
}

// RememberRequest sets notes. A null forgets one.
type RememberRequest struct {
	Topic string      `json:"topic"`
	Notes store.Notes `json:"notes"`
}

func Remember(ctx context.Context, c *access.Caller, in RememberRequest) (operation.None, error) {
	return operation.None{}, c.Remember(ctx, in.Topic, in.Notes)
}

// QuestionRequest is a rulebook's question, with whatever has been filled in so far.
type QuestionRequest struct {
	Rulebook string     `json:"rulebook"`
	Question string     `json:"question"`
	Input    form.Input `json:"input,omitzero" required:"false"`
}

// QuestionForm gives a question whose fields suggest the units of the lists that it has been given.
func QuestionForm(in QuestionRequest) (question rulebook.Question, err error) {
	book, err := shelf.Find(in.Rulebook)
	if err == nil {
		question, err = book.Question(in.Question)
	}
	if err == nil {
		question.Fields = question.FieldsFor(in.Input)
	}
	return question, err
}
