package psykers

import (
	"context"

	"github.com/perils-referee/perils/internal/books/psykers/codex"
)

// This file weighs each power of a codex, for the balance sheet and the forms.

// entrant is a power, with the discipline whose passives its caster must have.
type entrant struct {
	codex.Power
	discipline codex.Discipline
}

func entrants(book codex.Codex) []entrant {
	all := []entrant{{Power: codex.Smite(codex.SmiteDifficulty)}}
	for _, d := range book.Disciplines {
		for _, power := range d.Powers {
			all = append(all, entrant{power, d})
		}
	}
	return all
}

// worth is one attempt's figures. yield is the mean of what the power does, in some unit, and boost is what one point
// of leadership adds to that.
type worth struct {
	unit                                          string
	manifests, works, yield, boost, wounded, lost float64
	// suffered is the wounds that the power itself costs its caster.
	suffered float64
	// The players carry out a shown number, such as inches, so it gives no figure for a boost, nor a yield but wounds.
	hasYield, hasBoost bool
}

// weigh gives all of a power's figures.
func (q trial) weigh(ctx context.Context, e entrant, sagacity int) (worth, error) {
	w, err := q.weighOnce(ctx, e, sagacity)
	if err != nil || !w.hasBoost {
		return w, err
	}
	q.caster.leadership = 1
	boosted, err := q.weighOnce(ctx, e, sagacity)
	w.boost = boosted.yield - w.yield
	return w, err
}

// weighOnce gives all but the boost, which takes a second solve.
func (q trial) weighOnce(ctx context.Context, e entrant, sagacity int) (w worth, err error) {
	q.caster.sagacity = sagacity
	q.caster = q.caster.under(e.discipline.Bonuses())
	plain, err := q.answer(ctx, e.Power)
	if err != nil {
		return w, err
	}
	means := map[string]float64{}
	for _, result := range plain.Results {
		means[result.Name] = mean(result)
	}
	first := plain.Results[0]
	return worth{
		manifests: means["manifests"], works: means[takesEffect.Name],
		unit: first.Label, yield: mean(first),
		wounded: means["wounded"], lost: means["dead"], suffered: means["suffered"],
		hasYield: e.Resolve != codex.Shown || first.Name == "wounds", hasBoost: e.Resolve != codex.Shown,
	}, nil
}
