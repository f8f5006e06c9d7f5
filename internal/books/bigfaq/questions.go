package bigfaq

import (
	"context"
	"fmt"
	"strings"

	"github.com/perils-referee/perils/internal/engine/exact"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

var (
	deniesField = form.Number("denies", "Enemy tries at Deny the Witch", 0, 100).Or(0)
	ignoreField = form.Number("ignore", "The target ignores a wound on", 0, 6).Or(0).Explained("5 for a 5+, or 0 if it cannot.")
	rerollField = form.YesNo("reroll", "One Command Re-roll")
)

var smiteQuestion = rulebook.Question{
	Name: "smite", Title: "Mortal wounds from a phase of Smites",
	Assumes: "Each psyker tries one standard Smite, Brotherhood psykers first. There is no casting bonus, and nobody dies of Perils. " +
		"The re-roll goes to a test die or a damage die, as is best.",
	Fields: []form.Field{
		form.Number("psykers", "Ordinary psykers", 0, 250).Or("").Explained("One, unless there are Brotherhood psykers."),
		form.Number("brotherhood", "Brotherhood psykers", 0, 250).Or(0),
		deniesField,
		form.Choice("deny", "The enemy denies", form.Option{ID: "always", Label: "Every passed test"}, form.Option{ID: "best", Label: "When it is best"}).Or("always"),
		ignoreField, rerollField,
	},
	Answer: func(ctx context.Context, args form.Values, rulings rulebook.Rulings) (odds.Answer, error) {
		process, start := smites(args, rulings)
		results, err := process.Solve(ctx, start, odds.Aim{})
		return odds.Answer{Results: results}, err
	},
}

func smites(args form.Values, rulings rulebook.Rulings) (odds.Process[phase], phase) {
	p := &plan{side: table.A, brotherhoodCounts: brotherhoodSmitesCount.In(rulings) == "yes"}
	ordinary := args.Int("psykers")
	if !args.Has("psykers") && args.Int("brotherhood") == 0 {
		ordinary = 1
	}
	var start phase
	for i, group := range []struct {
		brotherhood string
		count       int
	}{{"a Brotherhood", args.Int("brotherhood")}, {"", ordinary}} {
		p.kindOf(&Unit{ID: fmt.Sprint(i), Side: p.side, Psyker: &Psyker{Brotherhood: group.brotherhood, Smite: standardSmite}})
		start.Waiting[i] = uint8(group.count)
	}
	process := p.against(args, &start)
	process.Measures = process.Measures[:1]
	process.Always[casterKey] = 0
	if args.Text("deny") == "always" {
		process.Always[denyKey] = 1
	}
	return process, start
}

// against sets a plan's enemy and re-roll from a question's fields.
func (p *plan) against(args form.Values, start *phase) odds.Process[phase] {
	p.targetIgnores = args.Int("ignore")
	start.Denies = deniers(strings.Repeat(string(deniers("").with(denier{bonus: args.Int("deny-bonus")})), args.Int("denies")))
	start.Rerolls = rerolls{args.Bool("reroll")}
	return p.process()
}

var phaseQuestion = rulebook.Question{
	Name: "phase", Title: "The best plan for an army's Smites",
	Assumes: "Every psyker in the list is unwounded and has a target in range, and may try its own Smite once. The enemy denies when " +
		"that is best. A Perils blast is reported, and not followed through the army. Powers other than Smite are left out.",
	Fields: []form.Field{
		listField("list", "Army list"),
		deniesField,
		form.Number("deny-bonus", "The enemy's bonus to Deny", -3, 6).Or(0).Fold(),
		ignoreField, rerollField,
		form.Choice("aim", "Play for",
			form.Option{ID: string(odds.Most), Label: "The most wounds"},
			form.Option{ID: string(odds.Reach), Label: "The best chance of at least some wounds"},
			form.Option{ID: string(odds.Safest), Label: "The least risk"}).Or(string(odds.Most)),
		form.Number("at-least", "Wounds to reach", 0, 200).Or(0).Explained("Above 0, the plan plays for this."),
	},
	Answer: answerPhase,
}

func answerPhase(ctx context.Context, args form.Values, rulings rulebook.Rulings) (answer odds.Answer, err error) {
	s := newState()
	if err := s.load(table.A, args.File("list"), nil); err != nil {
		return answer, err
	}
	aim := odds.Aim{Goal: odds.Goal(args.Text("aim")), AtLeast: args.Int("at-least")}
	if aim.AtLeast > 0 {
		aim.Goal = odds.Reach
	}
	p, start := s.plan(rulings, nil)
	if len(p.kinds) == 0 {
		return answer, fault.New("The list has no psyker who can cast").In(args.File("list").Name).
			Fix("Use the .rosz or .ros file, as a text export does not say who is a psyker")
	}
	err = p.against(args, &start).With(ctx, aim, func(solver *odds.Solver[phase]) {
		answer.Results = solver.Results(start)
		answer.Notes = p.describe(solver, start, where(s.army(table.A).Units, s.mayStillSmite))
	})
	if err == nil {
		anyLost := (*exact.Meter)(nil).Map(answer.Results[1].Dist, func(lost int) int { return min(1, lost) })
		answer.Results = append(answer.Results, odds.Result{Measure: odds.Measure{Name: "blast", Label: "A Perils blast", YesNo: true}, Dist: anyLost})
	}
	return answer, err
}

// describe gives the best order for as long as nothing is denied or re-rolled. In a game, advice follows the real dice.
func (p *plan) describe(solver *odds.Solver[phase], s phase, waiting []*Unit) []string {
	var order []string
	for advice := solver.Opening(s); advice != nil && advice.Pick().ID != noCaster; advice = solver.Opening(s) {
		for _, u := range waiting {
			if k, _ := p.kindOf(u); p.labels[k].ID == advice.Pick().ID {
				a := attemptBy(u, Power{ID: smiteID, Charge: smiteCharge(int(s.Smites), p.kinds[k].brotherhood)})
				order = append(order, fmt.Sprintf("%s (%d+)", u.Name, a.test().Need))
				waiting = where(waiting, func(other *Unit) bool { return other != u })
				s.Waiting[k]--
				s = p.count(s, &p.kinds[k])
				break
			}
		}
	}
	if len(order) == 0 {
		return []string{"For this aim, nobody should try Smite."}
	}
	notes := []string{"Best order, until the enemy spends a Deny: " + strings.Join(order, ", then ") + "."}
	if len(waiting) > 0 {
		notes = append(notes, words.Count(len(waiting), "psyker")+" should not try at all.")
	}
	return notes
}
