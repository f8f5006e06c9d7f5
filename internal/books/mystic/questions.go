package mystic

import (
	"context"
	"fmt"

	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/books/mystic/magic"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
)

var castQuestion = rulebook.Question{
	Name: "cast", Title: "Cast a spell",
	Assumes: "Perils is judged on the dice kept. Nobody tries to stop the spell.",
}.Asking(func(f *form.Form) rulebook.Solve {
	caster := magic.Caster{Ld: form.Number("ld", "Leadership", 0, 20).Or(8).Ask(f)}
	value := form.Number("casting-value", "Fantasy casting value", 0, 40).Or(5).Ask(f)
	test := magic.Test{Side: table.A, ExtraDice: form.Number("extra-dice", "Extra power dice", 0, 20).Or(0).Ask(f)}
	caster.Bonus = form.Number("bonus", "Bonus to cast", -9, 9).Or(0).Fold().Ask(f)
	test.Ld, test.Shadow = caster.Need(value), form.YesNo("shadow", "Under Shadow in the Warp").Fold().Ask(f)
	return func(ctx context.Context, _ rulebook.Rulings) (odds.Answer, error) {
		return odds.Once(table.A, []odds.Measure{
			{Name: "pass", Label: "The test is passed", YesNo: true},
			{Name: "perils", Label: "Perils of the Warp", YesNo: true, Risk: true},
		}, func(t table.Table) odds.Tally {
			total, perils := test.Take(t)
			return odds.Tally{odds.OneIf(total <= test.Ld), odds.OneIf(perils)}
		}).Answer(ctx, struct{}{}, fmt.Sprintf("The test needs %d or less.", test.Ld))
	}
})

var volleyQuestion = rulebook.Question{
	Name: "volley", Title: "Roll to hit, wound and save",
	Assumes: "Whole models are removed first. A rending 6 allows neither the armour save nor Feel No Pain.",
}.Asking(func(f *form.Form) rulebook.Solve {
	v := askVolley(f)
	return func(ctx context.Context, _ rulebook.Rulings) (odds.Answer, error) {
		measures := []odds.Measure{{Name: "casualties", Label: "Models removed"}}
		return odds.Once(table.A, measures, func(t table.Table) odds.Tally {
			return odds.Tally{min(v.models, v.Unsaved(t, v.attacks)/v.wounds)}
		}).Answer(ctx, struct{}{})
	}
})

// volley is some attacks on some like models.
type volley struct {
	attack.Needs
	attacks, models, wounds int
}

// askVolley makes a plain magical attack whose need to wound is given, as poison's is, and not read from the chart.
func askVolley(f *form.Form) (v volley) {
	blow, defence := fight.Attack{Side: table.A, Strength: 1, Magical: true}, fight.Defence{Toughness: 1}
	v.attacks = form.Number("attacks", "Attacks", 0, 10_000).Or(20).Ask(f)
	hit := form.Number("hit", "Hits on", 1, 6).Or(4).Explained("1 hits automatically.").Ask(f)
	blow.Poisoned = form.Number("wound", "Wounds on", 1, 7).Or(4).
		Explained("7 cannot wound, except by rending.").Ask(f)
	defence.Armour = form.Number("save", "Armour save", 0, 7).Or(7).Explained("7 or 0 is none.").Ask(f)
	v.models = form.Number("models", "Models in the target", 1, 10_000).
		Explained("Left out, there is no limit.").AskOr(f, v.attacks)
	v.wounds = form.Number("wounds", "Wounds on each model", 1, 100).Or(1).Ask(f)
	defence.FeelNoPain = form.YesNo("feel-no-pain", "Feel No Pain").Ask(f)
	blow.Rending = form.YesNo("rending", "Rending").Ask(f)
	blow.Hit = attack.Needing(hit, form.YesNo("reroll-hits", "Re-roll misses").Ask(f))
	blow.WoundAgain = form.YesNo("reroll-wounds", "Re-roll failures to wound").Fold().Ask(f)
	defence.Invulnerable = form.Number("invulnerable", "Invulnerable or cover save", 2, 7).Or(7).Fold().Ask(f)
	defence.Resistance = form.Number("resistance", "Magic Resistance that applies", 0, 5).Or(0).Fold().Ask(f)
	v.Needs = blow.Against(defence)
	return v
}
