package bigfaq

import (
	"cmp"
	"context"
	"strconv"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
)

var (
	enemyDeniesField = form.Number("denies", "Enemy tries at Deny the Witch", 0, 100).Or(0)
	ignoreField      = form.Number("ignore", "The target ignores a wound on", 0, 6).Or(0).
				Explained("5 for a 5+, or 0 if it cannot.")
	rerollField = form.YesNo("reroll", "One Command Re-roll")
)

var smiteQuestion = rulebook.Question{
	Name: "smite", Title: "Mortal wounds from a phase of Smites",
	Assumes: "Each psyker tries one standard Smite, Brotherhood psykers first. There is no casting bonus, and nobody " +
		"dies of Perils. The re-roll goes to a test die or a damage die, as is best.",
}.Asking(func(f *form.Form) rulebook.Solve {
	plan := askSmites(f)
	return func(ctx context.Context, rulings rulebook.Rulings) (odds.Answer, error) {
		p := plan(rulings)
		return p.Answer(ctx, p.Now)
	}
})

func askSmites(f *form.Form) func(rulebook.Rulings) *plan {
	ordinary := form.Number("psykers", "Ordinary psykers", 0, 250).
		Explained("One, unless there are Brotherhood psykers.").Maybe(f)
	brothers, denies := form.Number("brotherhood", "Brotherhood psykers", 0, 250).Or(0).Ask(f), enemyDeniesField.Ask(f)
	always, best := form.Labelled("always", "Every passed test"), form.Labelled("best", "When it is best")
	deniesAll := form.Choice("deny", "The enemy denies", always, best).OrFirst().Ask(f) == always.ID
	ignore, reroll := ignoreField.Ask(f), rerollField.Ask(f)
	return func(rulings rulebook.Rulings) *plan {
		p, s := newPlan(table.A), newState(rulings)
		for i, count := range []int{brothers, *cmp.Or(ordinary, new(odds.OneIf(brothers == 0)))} {
			u := newUnit("")
			u.ID, u.Side, u.Psyker = strconv.Itoa(i), p.Side, &Psyker{Smite: standardSmite}
			u.Psyker.setBrotherhood(i == 0)
			p.Now.Waiting[p.register(s.kindOf(u, Power{ID: smiteID}), table.Option{ID: u.ID})] = uint8(count)
		}
		p.addDenies(denier{}, denies)
		p.target.Ignore, p.Now.Rerolls, p.Report = ignore, rerolls{reroll}, []int{smiteWounds}
		p.Always[casterKey] = 0
		if deniesAll {
			p.Always[denyKey] = 1
		}
		return p
	}
}
