package mystic

import (
	"context"
	"fmt"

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
	Fields: []form.Field{
		form.Number("ld", "Leadership", 0, 20).Or(8),
		form.Number("casting-value", "Fantasy casting value", 0, 40).Or(5),
		form.Number("extra-dice", "Extra power dice", 0, 20).Or(0),
		form.Number("bonus", "Bonus to cast", -9, 9).Or(0).Fold(),
		form.YesNo("shadow", "Under Shadow in the Warp").Fold(),
	},
	Answer: func(ctx context.Context, args form.Values, _ rulebook.Rulings) (odds.Answer, error) {
		caster := magic.Caster{Ld: args.Int("ld"), Bonus: args.Int("bonus")}
		test := magic.Test{Side: table.A, Ld: caster.Need(args.Int("casting-value")), ExtraDice: args.Int("extra-dice"), Shadow: args.Bool("shadow")}
		results, err := odds.Once(table.A, []odds.Measure{
			{Name: "pass", Label: "The test is passed", YesNo: true},
			{Name: "perils", Label: "Perils of the Warp", YesNo: true, Risk: true},
		}, func(t table.Table) odds.Tally {
			total, perils := test.Take(t)
			return odds.Tally{odds.OneIf(total <= test.Ld), odds.OneIf(perils)}
		}).Solve(ctx, struct{}{}, odds.Aim{})
		return odds.Answer{Results: results, Notes: []string{fmt.Sprintf("The test needs %d or less.", test.Ld)}}, err
	},
}

var volleyQuestion = rulebook.Question{
	Name: "volley", Title: "Roll to hit, wound and save",
	Assumes: "Whole models are removed first. A rending 6 allows neither the armour save nor Feel No Pain.",
	Fields: []form.Field{
		form.Number("attacks", "Attacks", 0, 10_000).Or(20),
		form.Number("hit", "Hits on", 1, 6).Or(4).Explained("1 hits automatically."),
		form.Number("wound", "Wounds on", 1, 7).Or(4).Explained("7 cannot wound, except by rending."),
		form.Number("save", "Armour save", 0, 7).Or(7).Explained("7 or 0 is none."),
		form.Number("models", "Models in the target", 1, 10_000).Or("").Explained("Left out, there is no limit."),
		form.Number("wounds", "Wounds on each model", 1, 100).Or(1),
		form.YesNo("feel-no-pain", "Feel No Pain"),
		form.YesNo("rending", "Rending"),
		form.YesNo("reroll-hits", "Re-roll misses"),
		form.YesNo("reroll-wounds", "Re-roll failures to wound").Fold(),
		form.Number("invulnerable", "Invulnerable or cover save", 2, 7).Or(7).Fold(),
		form.Number("resistance", "Magic Resistance that applies", 0, 5).Or(0).Fold(),
	},
	Answer: func(ctx context.Context, args form.Values, _ rulebook.Rulings) (odds.Answer, error) {
		needs, attacks, each, models := volleyNeeds(args), args.Int("attacks"), args.Int("wounds"), args.Int("models")
		if models == 0 {
			models = attacks
		}
		results, err := odds.Once(table.A, []odds.Measure{{Name: "casualties", Label: "Models removed"}}, func(t table.Table) odds.Tally {
			return odds.Tally{min(models, needs.Unsaved(t, attacks)/each)}
		}).Solve(ctx, struct{}{}, odds.Aim{})
		return odds.Answer{Results: results}, err
	},
}

// volleyNeeds is a plain magical attack whose need to wound is given, and not read from the chart.
func volleyNeeds(args form.Values) fight.Needs {
	attack := fight.Attack{Side: table.A, Hit: args.Int("hit"), Strength: 1, Poisoned: args.Int("wound"), Rending: args.Bool("rending"), Magical: true}
	if args.Bool("reroll-hits") {
		attack.HitAgain = attack.Hit
	}
	needs := attack.Against(fight.Defence{
		Toughness: 1, Armour: args.Int("save"), Invulnerable: args.Int("invulnerable"),
		Resistance: args.Int("resistance"), FeelNoPain: args.Bool("feel-no-pain"),
	})
	needs.WoundAgain = args.Bool("reroll-wounds")
	return needs
}
