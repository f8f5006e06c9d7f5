package bigfaq

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/engine/exact"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

var aimField = form.As[odds.Goal](form.Choice("aim", "Play for",
	form.Labelled(odds.Most, "The most wounds"),
	form.Labelled(odds.Reach, "The best chance of at least some wounds"),
	form.Labelled(odds.Safest, "The least risk"))).OrFirst()

var phaseQuestion = rulebook.Question{
	Name: "phase", Title: "The best plan for an army's Psychic phase",
	Assumes: "Every psyker in the list is unwounded and has a target in range, and may try its own Smite once. The " +
		"enemy denies when that is best. A Perils blast is reported, and not followed through the army. Powers other " +
		"than Smite are left out, unless you ask for them.",
}.Asking(func(f *form.Form) rulebook.Solve {
	list, denies := listField("list", "Army list").Ask(f), enemyDeniesField.Ask(f)
	bonus := form.Number("deny-bonus", "The enemy's bonus to Deny", -3, 6).Or(0).Fold().Ask(f)
	ignore, reroll, aim := ignoreField.Ask(f), rerollField.Ask(f), odds.Aim{Goal: aimField.Ask(f)}
	aim.AtLeast = form.Number("at-least", "Wounds to reach", 0, 200).Or(0).
		Explained("Above 0, the plan plays for this.").Ask(f)
	every := form.YesNo("every-power", "Weigh every power, and not only Smite").Ask(f)
	wanted := form.Parsed(form.Text("must-have", "Powers that you must have"), splitKeywords, joinKeywords).OrNone().
		Explained("With commas between. Where the list lacks one, any psyker that could pick it is given it.").Ask(f)
	taught, data := ledger.RulesField.Maybe(f), dataField.Maybe(f)
	if aim.AtLeast > 0 {
		aim.Goal = odds.Reach
	}
	return func(ctx context.Context, rulings rulebook.Rulings) (odds.Answer, error) {
		s, err := fielding(ctx, list, taught, data, rulings)
		if err != nil {
			return odds.Answer{}, err
		}
		if err := s.want(wanted); err != nil {
			return odds.Answer{}, fault.Locate(err, list.Name, 0)
		}
		p, weighed := newPlan(table.A), smiteOnly
		p.addDenies(denier{bonus: bonus}, denies)
		if p.target.Ignore, p.Now.Rerolls = ignore, (rerolls{reroll}); every || wanted != nil {
			weighed = anyPower
		}
		if s.fill(p, nil, weighed); len(p.kinds) == 0 {
			return odds.Answer{}, fault.New("The list has no psyker who can cast").In(list.Name).
				Fix("Use the .rosz or .ros file, as a text export does not say who is a psyker")
		}
		return s.answerPhase(ctx, p, aim)
	}
})

func (s *State) answerPhase(ctx context.Context, p *plan, aim odds.Aim) (answer odds.Answer, err error) {
	err = p.With(ctx, aim, func(solver *odds.Solver[moment]) {
		answer.Results, answer.Notes = solver.Results(p.Now), p.describeOrder(solver)
	})
	if err == nil {
		anyLost := (*exact.Meter)(nil).Map(answer.Results[psykersLost].Dist, func(lost int) int { return min(1, lost) })
		blast := odds.Measure{Name: "blast", Label: "A Perils blast", YesNo: true}
		answer.Results = append(answer.Results, odds.Result{Measure: blast, Dist: anyLost})
		answer.Notes = append(answer.Notes, s.leftOut(s.Of(p.Side, (*Unit).isPsyker)...)...)
	}
	return answer, err
}

// want marks some powers by name. One that no psyker knows is given to each whose disciplines have it.
func (s *State) want(names []string) error {
	psykers := s.Where((*Unit).isPsyker)
	for _, name := range names {
		var known, open []Power
		for _, u := range psykers {
			known = append(known, u.Psyker.Powers...)
			for _, r := range s.pickable(u) {
				open = append(open, Power{ID: words.Slug(r.Name), Name: r.Name})
			}
		}
		power, fix := words.Find(append(known, open...), name, func(p Power) string { return p.Name })
		if fix != "" {
			return fault.New("No psyker here can know %q", words.Shorten(name)).Fix("%s", fix)
		}
		for _, u := range psykers {
			if r := effect.Named(s.pickable(u), power.Name); r != nil && !slices.Contains(known, power) {
				s.learn(u.Psyker, Power{ID: power.ID, Name: power.Name, Charge: r[0].Cost})
			}
		}
		s.Armies[0].Wanted = append(s.Armies[0].Wanted, power.ID)
	}
	return nil
}

// describeOrder gives the best order for as long as nothing is denied or re-rolled. In a game, advice follows the dice.
func (p *plan) describeOrder(solver *odds.Solver[moment]) []string {
	var order []string
	m, waiting := p.Now, slices.Clone(p.tries)
	for advice := solver.Opening(m); advice != nil && advice.Pick().ID != noCaster; advice = solver.Opening(m) {
		k := slices.IndexFunc(p.labels, func(label table.Option) bool { return label.ID == advice.Pick().ID })
		i := slices.IndexFunc(waiting, func(c candidate) bool { return c.kind == p.kinds[k] })
		need := p.attemptNow(m, &p.kinds[k]).test().Need
		order = append(order, fmt.Sprintf("%s (%d+)", p.label(waiting[i]).Label, need))
		waiting = slices.Delete(waiting, i, i+1)
		m.Waiting[k]--
		m = p.merge(p.spending(m, &p.kinds[k]))
	}
	if len(order) == 0 {
		return []string{"For this aim, nobody should try Smite."}
	}
	notes := []string{"Best order, until the enemy spends a Deny: " + strings.Join(order, ", then ") + "."}
	if p.For == worth {
		const worths = "A wound from Smite is worth 1, a power that you must have %d, and any other power %d."
		return append(notes, fmt.Sprintf(worths, wantedWorth, powerWorth))
	}
	if len(waiting) > 0 {
		notes = append(notes, words.Count(len(waiting), "psyker")+" should not try at all.")
	}
	return notes
}
