package app

import (
	"context"

	"github.com/perils-referee/perils/dice"
	"github.com/perils-referee/perils/internal/app/lab"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// Operations whose names start with "odds" use no Store: offline, they run in a worker that is cancelled by ending it.

// Rolling is an expression to roll, with a seed if the dice should be repeatable.
type Rolling struct {
	lab.Notation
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
	expression, err := in.Parse()
	if err != nil {
		return Rolled{}, err
	}
	source := s.World.Dice
	if in.Seed != nil {
		source = Seeded(*in.Seed)
	}
	return Rolled{expression.String(), expression.Describe(), expression.Roll(source)}, nil
}

// Odds answers a query exactly, or with an estimate that says so.
func (s *Service) Odds(ctx context.Context, in lab.Query) (lab.Odds, error) { return lab.Ask(ctx, in) }

// OddsLab runs an experiment: one query, two side by side, or a sweep.
func (s *Service) OddsLab(ctx context.Context, in lab.Experiment) (lab.Report, error) {
	return lab.Run(ctx, in)
}

// OddsExporting is an experiment to save.
type OddsExporting struct {
	Experiment lab.Experiment `json:"experiment"`
	Format     string         `json:"format" enum:"csv,markdown"`
}

// ExportOdds writes an experiment's report as a file.
func (s *Service) ExportOdds(ctx context.Context, in OddsExporting) (textfile.File, error) {
	return lab.Export(ctx, in.Experiment, in.Format)
}
