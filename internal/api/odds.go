package api

import (
	"context"
	"strings"

	"github.com/perils-referee/perils/dice"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/form"
	"github.com/perils-referee/perils/internal/odds"
	"github.com/perils-referee/perils/internal/rulebook"
	"github.com/perils-referee/perils/internal/rulebook/shelf"
)

// Notation is a dice expression.
type Notation struct {
	Expression string `json:"expression,omitempty"`
	// ExplodeDepth is how many extra dice one exploding die may add.
	ExplodeDepth *int `json:"explode_depth,omitempty"`
}

func (n Notation) parse() (*dice.Expression, error) {
	if n.ExplodeDepth != nil {
		return dice.Parse(n.Expression, dice.ExplodeDepth(*n.ExplodeDepth))
	}
	return dice.Parse(n.Expression)
}

// Rolling is an expression to roll, with a seed if the dice should be repeatable.
type Rolling struct {
	Notation
	Seed *uint64 `json:"seed,omitempty"`
}

// Rolled is a roll, and how its expression was understood.
type Rolled struct {
	Expression string `json:"expression"`
	Understood string `json:"understood"`
	dice.Roll
}

// Roll rolls an expression.
func (s *Service) Roll(_ context.Context, in Rolling) (Rolled, error) {
	expression, err := in.parse()
	if err != nil {
		return Rolled{}, err
	}
	source := s.World.Dice
	if in.Seed != nil {
		source = Seeded(*in.Seed)
	}
	return Rolled{expression.String(), expression.Describe(), expression.Roll(source)}, nil
}

// OddsQuery is either an expression, or a rulebook's question with its form filled in.
type OddsQuery struct {
	Notation
	Rulebook string           `json:"rulebook,omitempty"`
	Question string           `json:"question,omitempty"`
	Input    form.Input       `json:"input,omitzero" required:"false"`
	Rulings  rulebook.Rulings `json:"rulings,omitempty"`
	// Exact asks for fractions beside the decimals.
	Exact bool `json:"exact,omitempty"`
}

// Odds are the distributions that answer a query.
type Odds struct {
	// Title is the expression in standard notation, or the question's title.
	Title string `json:"title"`
	// Notes say how the query was understood, and what was assumed.
	Notes []string `json:"notes,omitempty"`
	// Order lists the keys of Results, the main one first.
	Order   []string                `json:"order"`
	Results map[string]odds.Summary `json:"results"`
}

func (o *Odds) add(measure odds.Measure, d odds.Distribution, exact bool) {
	if o.Results == nil {
		o.Results = map[string]odds.Summary{}
	}
	o.Order, o.Results[measure.Name] = append(o.Order, measure.Name), odds.Summarise(measure, d, exact)
}

// Odds answers a query exactly.
func (s *Service) Odds(ctx context.Context, in OddsQuery) (Odds, error) {
	switch {
	case in.Rulebook == "":
		return expressionOdds(ctx, in)
	case strings.TrimSpace(in.Expression) != "":
		return Odds{}, fault.New("That is both an expression and a rulebook's question").Fix("Ask one at a time")
	}
	book, err := shelf.Find(in.Rulebook)
	if err != nil {
		return Odds{}, err
	}
	question, err := book.Question(in.Question)
	if err != nil {
		return Odds{}, err
	}
	answer, err := book.Ask(ctx, in.Question, in.Input, in.Rulings)
	if err != nil {
		return Odds{}, err
	}
	out := Odds{Title: question.Title, Notes: append(answer.Notes, question.Assumes)}
	for _, result := range answer.Results {
		out.add(result.Measure, result.Dist, in.Exact)
	}
	return out, nil
}

func expressionOdds(ctx context.Context, in OddsQuery) (Odds, error) {
	expression, err := in.parse()
	if err != nil {
		return Odds{}, err
	}
	dist, err := expression.Odds(ctx)
	if err != nil {
		return Odds{}, err
	}
	out := Odds{Title: expression.String(), Notes: []string{"Read as " + expression.Describe() + "."}}
	out.add(odds.Measure{Name: "value", Label: expression.String(), YesNo: expression.IsComparison()}, dist, in.Exact)
	return out, nil
}
