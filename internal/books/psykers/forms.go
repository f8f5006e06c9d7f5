package psykers

import (
	"context"
	"fmt"

	examples "github.com/perils-referee/perils/examples/psykers"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/outline"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// This file gives the figures that stand beside a codex or a table as it is edited. They are for the sample psyker.

var formats = []outline.Format{codex.Outline(reviewCodex), codex.PerilsOutline(reviewPerils)}

func reviewCodex(ctx context.Context, file textfile.File) (figures []outline.Figure, err error) {
	q := trial{caster: caster{side: table.A}}
	q.askParties(form.New(form.Input{}))
	book, err := q.read(file, textfile.File{Data: examples.Perils}, nil)
	if err != nil {
		return nil, err
	}
	for _, e := range entrants(book)[1:] {
		w, err := q.weighOnce(ctx, e, sampleStat)
		if err != nil {
			return nil, err
		}
		stats := []board.Stat{{Label: fmt.Sprintf("At Sagacity %d", sampleStat), Value: words.Percent(w.manifests)}}
		if w.hasYield {
			stats = append(stats, board.Stat{Label: w.unit + " per attempt", Value: fmt.Sprintf("%.2f", w.yield)})
		}
		figures = append(figures, outline.Figure{At: e.Place, Stats: stats})
	}
	return figures, nil
}

func reviewPerils(ctx context.Context, file textfile.File) ([]outline.Figure, error) {
	start := askCareer(form.New(form.Input{}))
	perils, results, err := risks(ctx, file, start, nil)
	if err != nil {
		return nil, err
	}
	label := fmt.Sprintf("%s in %d turns", results[0].Label, start.turns)
	return []outline.Figure{{At: perils.Place, Stats: []board.Stat{{Label: label, Value: percent(results[0])}}}}, nil
}
