package battle

import (
	"context"

	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// Plan is the rest of a psychic phase, as a process over a small state M, and how that state stands Now.
//
// A cast is a few stages. Each is a rule, and a transition that says what its result spends and what comes next.
// The process's Step runs them down every branch, and Advance runs the same two at the table. The game then takes its
// pools and tallies from Now, so advice cannot expect anything but what play does.
type Plan[M comparable] struct {
	odds.Process[M]
	Now M
}

// Advance plays one stage of a plan at the table, with advice on its choices, and gives the rule's result.
func Advance[M comparable, R any](
	t table.Table, plan *Plan[M], rule func(table.Table, M) R, then func(M, R) odds.Step[M],
) R {
	from := plan.Now
	result := odds.Play(t, plan.Process,
		func(t table.Table) R { return rule(t, from) },
		func(result R) odds.Step[M] { return then(from, result) })
	plan.Now = then(from, result).Next
	return result
}

// Suggest weighs the choice that comes next, such as who casts. It is nil if there is none.
func (p *Plan[M]) Suggest(ctx context.Context, aim odds.Aim) (*odds.Advice, error) {
	return p.Process.Suggest(ctx, p.Now, aim)
}

// MostWork is how many branches a plan may have the solver follow, which keeps advice within about a second.
// A wargame whose phases can be larger estimates its plan's branches, and looks less far ahead to fit.
const MostWork = 400_000
