// Package odds gives exact odds and best play, by running the rules that referee the game down every branch.
package odds

import (
	"context"
	"slices"

	"github.com/perils-referee/perils/internal/engine/exact"
	"github.com/perils-referee/perils/internal/engine/table"
)

// Tally is what a step adds to each of a process's measures. Both are indexed by the same named constants.
// It is kept out of the state, so that paths which differ only in what they have gained can merge.
type Tally [6]int

// Measure is something that a process counts.
type Measure struct {
	// Name is the key in JSON, and Label is for people.
	Name, Label string
	// YesNo marks a measure that is 0 or 1, whose mean is a chance.
	YesNo bool
	// Risk marks a measure that the process's side wants to keep low.
	Risk bool
}

// OneIf tallies a yes as 1.
func OneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// Step is how one step of a process ends.
type Step[S comparable] struct {
	Next S
	Gain Tally
	// Last is true if no step follows, and then Next is ignored.
	Last bool
}

// Process is a run of steps, such as a psychic phase, from a small state. No state may lead back to itself.
type Process[S comparable] struct {
	// Measures are what it counts. The first is the one that best play aims for, unless that is a Risk.
	Measures []Measure
	// Report, if set, picks the measures that are wanted, and puts them in order.
	Report []int
	// For, if set, is the measure that best play aims for in place of the first. Reach still counts the first.
	For int
	// Side plays for the aim. Where the other side chooses, it plays against it.
	Side table.Side
	Step func(table.Table, S) Step[S]
	// Merge, if set, forgets whatever in a state can no longer matter, so that the solver meets fewer states.
	// Step itself forgets nothing, and so can also advance a game.
	Merge func(S) S
	// Always fixes the index of the answer to some choices, by their keys, in place of best play.
	Always map[string]int
}

// Reported lists the measures that results and advice give.
func (p Process[S]) Reported() []Measure {
	if p.Report == nil {
		return p.Measures
	}
	picked := make([]Measure, len(p.Report))
	for i, measure := range p.Report {
		picked[i] = p.Measures[measure]
	}
	return picked
}

// Picked puts a step's gain in the order of the Reported measures.
func (p *Process[S]) Picked(gain Tally) (picked Tally) {
	if p.Report == nil {
		return gain
	}
	for i, measure := range p.Report {
		picked[i] = gain[measure]
	}
	return picked
}

// Once is a process of a single step. Its start is struct{}{}.
func Once(side table.Side, measures []Measure, rule func(table.Table) Tally) Process[struct{}] {
	return Process[struct{}]{Measures: measures, Side: side, Step: func(t table.Table, _ struct{}) Step[struct{}] {
		return Step[struct{}]{Gain: rule(t), Last: true}
	}}
}

// Goal is what best play tries for.
type Goal string

// The goals.
const (
	// Most is the highest mean of the first measure, and then the least risk.
	Most Goal = "most"
	// Reach is the best chance that the first measure gains at least Aim.AtLeast from here on.
	Reach Goal = "reach"
	// Safest is the least risk, and then the most gained.
	Safest Goal = "safest"
)

// Aim is a goal with its number. The zero Aim is Most.
type Aim struct {
	Goal    Goal `json:"goal,omitempty" enum:"most,reach,safest"`
	AtLeast int  `json:"at_least,omitempty"`
}

// Result is the exact distribution of one measure.
type Result struct {
	Measure
	Dist exact.Dist
}

// Solve gives the distribution of each measure when both sides play their best for the aim.
func (p Process[S]) Solve(ctx context.Context, start S, aim Aim) (results []Result, err error) {
	err = p.With(ctx, aim, func(s *Solver[S]) { results = s.Results(start) })
	return results, err
}

// Answer is Solve for a question with no aim of its own.
func (p Process[S]) Answer(ctx context.Context, start S, notes ...string) (Answer, error) {
	results, err := p.Solve(ctx, start, Aim{})
	return Answer{Results: results, Notes: notes}, err
}

// Suggest weighs the choice with which the step from start begins, such as who casts next. It is nil if there is none.
func (p Process[S]) Suggest(ctx context.Context, start S, aim Aim) (advice *Advice, err error) {
	err = p.With(ctx, aim, func(s *Solver[S]) { advice = s.Opening(start) })
	return advice, err
}

// With lends a Solver, for several questions that share their work. It stops if they grow too large or ctx ends.
func (p Process[S]) With(ctx context.Context, aim Aim, use func(*Solver[S])) error {
	return exact.Metered(ctx, func(m *exact.Meter) {
		if aim.Goal != Reach {
			aim.AtLeast = 0
		}
		aim.AtLeast = max(0, aim.AtLeast)
		aimed := p.For
		if p.Report != nil && aimed > 0 {
			aimed = slices.Index(p.Report, aimed)
		}
		p.Measures = p.Reported()
		use(&Solver[S]{
			forest: newForest(m, p.Always), judge: newJudge(p.Side, p.Measures, aimed, aim.Goal),
			process: p, aim: aim, gains: map[Tally]*gain{}, picks: map[moment[S]]string{},
		})
	})
}
