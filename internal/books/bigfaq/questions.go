package bigfaq

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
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

var aimField = form.As[odds.Goal](form.Choice("aim", "Play for",
	form.Labelled(odds.Most, "The most wounds"),
	form.Labelled(odds.Reach, "The best chance of at least some wounds"),
	form.Labelled(odds.Safest, "The least risk"))).OrFirst()

var phaseQuestion = rulebook.Question{
	Name: "phase", Title: "The best plan for an army's Smites",
	Assumes: "Every psyker in the list is unwounded and has a target in range, and may try its own Smite once. The " +
		"enemy denies when that is best. A Perils blast is reported, and not followed through the army. Powers other " +
		"than Smite are left out.",
}.Asking(func(f *form.Form) rulebook.Solve {
	list, denies := listField("list", "Army list").Ask(f), enemyDeniesField.Ask(f)
	bonus := form.Number("deny-bonus", "The enemy's bonus to Deny", -3, 6).Or(0).Fold().Ask(f)
	ignore, reroll, aim := ignoreField.Ask(f), rerollField.Ask(f), odds.Aim{Goal: aimField.Ask(f)}
	aim.AtLeast = form.Number("at-least", "Wounds to reach", 0, 200).Or(0).
		Explained("Above 0, the plan plays for this.").Ask(f)
	taught, data := rulesField.Maybe(f), dataField.Maybe(f)
	if aim.AtLeast > 0 {
		aim.Goal = odds.Reach
	}
	return func(ctx context.Context, rulings rulebook.Rulings) (odds.Answer, error) {
		s, err := fielding(list, taught, data, rulings)
		if err != nil {
			return odds.Answer{}, err
		}
		p := s.plan(nil)
		if len(p.kinds) == 0 {
			return odds.Answer{}, fault.New("The list has no psyker who can cast").In(list.Name).
				Fix("Use the .rosz or .ros file, as a text export does not say who is a psyker")
		}
		p.addDenies(denier{bonus: bonus}, denies)
		p.target.Ignore, p.Now.Rerolls = ignore, rerolls{reroll}
		return s.answerPhase(ctx, p, aim)
	}
})

func (s *State) answerPhase(ctx context.Context, p *plan, aim odds.Aim) (answer odds.Answer, err error) {
	err = p.With(ctx, aim, func(solver *odds.Solver[moment]) {
		answer.Results, answer.Notes = solver.Results(p.Now), s.describeOrder(p, solver)
	})
	if err == nil {
		anyLost := (*exact.Meter)(nil).Map(answer.Results[psykersLost].Dist, func(lost int) int { return min(1, lost) })
		blast := odds.Measure{Name: "blast", Label: "A Perils blast", YesNo: true}
		answer.Results = append(answer.Results, odds.Result{Measure: blast, Dist: anyLost})
		answer.Notes = append(answer.Notes, s.leftOut(s.Of(p.Side, (*Unit).isPsyker)...)...)
	}
	return answer, err
}

// describeOrder gives the best order for as long as nothing is denied or re-rolled. In a game, advice follows the dice.
func (s *State) describeOrder(p *plan, solver *odds.Solver[moment]) []string {
	var order []string
	m, waiting := p.Now, s.Of(p.Side, func(u *Unit) bool { return s.worthTrying(u) != nil })
	for advice := solver.Opening(m); advice != nil && advice.Pick().ID != noCaster; advice = solver.Opening(m) {
		k := slices.IndexFunc(p.labels, func(label table.Option) bool { return label.ID == advice.Pick().ID })
		i := slices.IndexFunc(waiting, func(u *Unit) bool { return s.kindOf(u, Power{ID: smiteID}) == p.kinds[k] })
		a := p.attemptNow(m, &p.kinds[k])
		order = append(order, fmt.Sprintf("%s (%d+)", waiting[i].Name, a.test().Need))
		waiting = slices.Delete(waiting, i, i+1)
		m.Waiting[k]--
		m = m.counting(&p.kinds[k])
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
