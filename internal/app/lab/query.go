// Package lab is the odds lab. It asks any expression or rulebook's question, compares two versions of it, sweeps one
// of its numbers, and lays the answers out for charts, tables and files.
//
// Its odds use no store: offline, they run in a worker that is cancelled by ending it.
package lab

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/perils-referee/perils/dice"
	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
)

// Query is either an expression, or a rulebook's question with its form filled in.
type Query struct {
	Notation
	Rulebook string           `json:"rulebook,omitempty"`
	Question string           `json:"question,omitempty"`
	Input    form.Input       `json:"input,omitzero" required:"false"`
	Rulings  rulebook.Rulings `json:"rulings,omitempty"`
	// Exact asks for fractions beside the decimals, and so rules out an estimate.
	Exact bool `json:"exact,omitempty"`
}

func (q Query) isDice() bool { return q.Rulebook == "" }

// Find gives the rulebook and question of a query that is not an expression.
func (q Query) Find() (*rulebook.Book, rulebook.Question, error) {
	if strings.TrimSpace(q.Expression) != "" {
		return nil, rulebook.Question{}, fault.New("That is both an expression and a rulebook's question").
			Fix("Ask one at a time")
	}
	book, err := shelf.Find(q.Rulebook)
	if err != nil {
		return nil, rulebook.Question{}, err
	}
	question, err := book.Question(q.Question)
	return book, question, err
}

// Odds are the distributions that answer a query.
type Odds struct {
	// Title is the expression in standard notation, or the question's title.
	Title string `json:"title"`
	// Estimate is set only if the results come from rolled dice, and so are not exact.
	Estimate *Estimate `json:"estimate,omitempty"`
	// Notes say how the query was understood, and what was assumed.
	Notes []string `json:"notes,omitempty"`
	// Order lists the keys of Results, the main one first.
	Order   []string                `json:"order"`
	Results map[string]odds.Summary `json:"results"`
	// Figures are numbers that follow from the results, such as wounds per point.
	Figures map[string]float64 `json:"figures,omitempty"`
}

// Ask answers a query exactly. An expression that is too large for that gets an estimate, and a question is refused.
func Ask(ctx context.Context, q Query) (Odds, error) { return ask(ctx, q, maxListed) }

// ask refuses a result that has more than some number of values.
func ask(ctx context.Context, q Query, mostValues int) (Odds, error) {
	limits := bounded{ctx: ctx, mostValues: mostValues, fractions: q.Exact}
	if q.isDice() {
		return askDice(ctx, q, limits)
	}
	book, question, err := q.Find()
	if err != nil {
		return Odds{}, err
	}
	answer, err := book.Ask(ctx, q.Question, q.Input, q.Rulings)
	if err != nil {
		return Odds{}, err
	}
	notes := slices.DeleteFunc(append(answer.Notes, question.Assumes), func(note string) bool { return note == "" })
	out := Odds{Title: question.Title, Figures: answer.Figures, Notes: notes}
	for _, result := range answer.Results {
		if err := out.add(result.Measure, result.Dist, limits); err != nil {
			return Odds{}, err
		}
	}
	return out, nil
}

func askDice(ctx context.Context, q Query, limits bounded) (Odds, error) {
	expression, err := q.Parse()
	if err != nil {
		return Odds{}, err
	}
	out := Odds{Title: expression.String(), Notes: []string{"Read as " + expression.Describe() + "."}}
	var dist odds.Distribution
	dist, err = expression.Odds(ctx)
	switch {
	case errors.Is(err, dice.ErrTooLarge) && q.Exact:
		err = fault.TooLarge.New("%s is too large to solve exactly", out.Title).
			Fix("Do without fractions to get an estimate").Because(err)
	case errors.Is(err, dice.ErrTooLarge):
		dist, out.Estimate, err = estimate(ctx, expression)
	}
	if err != nil {
		return Odds{}, err
	}
	measure := odds.Measure{Name: "value", Label: out.Title, YesNo: expression.IsComparison()}
	err = out.add(measure, dist, limits)
	return out, err
}

func (o *Odds) add(measure odds.Measure, d odds.Distribution, limits bounded) error {
	if o.Results == nil {
		o.Results = map[string]odds.Summary{}
	}
	summary, err := limits.summarise(measure, d)
	o.Order, o.Results[measure.Name] = append(o.Order, measure.Name), summary
	return err
}

// Book is the id of the rulebook that is asked, if any is.
func (q Query) Book() string { return q.Rulebook }
