package bigfaq

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// fielding is a battle with one list in it, for a question.
func fielding(
	ctx context.Context, list textfile.File, taught, data *textfile.File, rulings rulebook.Rulings,
) (*State, error) {
	s := newState(rulings)
	s.recall(s.Recall(rulebook.NotesIn(ctx)))
	return s, cmp.Or(s.Learn(taught, almanac.Edition), s.load(table.A, list, data))
}

// psykersIn suggests a list's psykers. The question itself says what is wrong with a list that cannot be read.
func psykersIn(file textfile.File) (names []form.Option) {
	list, err := army.Read(file, nil)
	if err != nil {
		return nil
	}
	for _, u := range battle.Where(list.Units(), func(u *army.Unit) bool { return u.Psyker != nil }) {
		names = append(names, form.Named(cmp.Or(u.CustomName, u.Name))...)
	}
	return names
}

// leftOut is a note on the rules that might change some psykers' odds, if there are any.
func (s *State) leftOut(psykers ...*Unit) []string {
	var names []string
	for _, u := range psykers {
		names = append(names, s.unsettled(u)...)
	}
	if slices.Sort(names); names == nil {
		return nil
	}
	return []string{"These rules are left out, and might change it: " + words.And(slices.Compact(names)) + "."}
}

var powerQuestion = rulebook.Question{
	Name: "power", Title: "Does one psyker manifest one power?",
	Assumes: "It is the phase's first try, by an unhurt psyker, with no Deny and no Command Re-roll. Its own rules " +
		"are unspent, and are used to make the power likeliest. Its own aura and its detachment's bonus count.",
}.Asking(func(f *form.Form) rulebook.Solve {
	list := listField("list", "Army list").Ask(f)
	who := form.Text("psyker", "Psyker", psykersIn(list)...).OrNone().Explained("Left out, the list's first.").Ask(f)
	name := form.Text("power", "Power").Or("Smite").Explained("One of its own, or any that perils knows.").Ask(f)
	charge := form.Number("charge", "Warp charge", 2, 15).Explained("Left out, the power's own.").Fold().AskOr(f, 0)
	modifier, taught := form.Number("modifier", "Another modifier", -6, 6).Or(0).Ask(f), ledger.RulesField.Maybe(f)
	data := dataField.Maybe(f)
	return func(ctx context.Context, rulings rulebook.Rulings) (answer odds.Answer, err error) {
		s, err := fielding(ctx, list, taught, data, rulings)
		if err != nil {
			return answer, err
		}
		psykers := s.Where((*Unit).isPsyker)
		if psykers == nil {
			return answer, fault.New("The list has no psyker").In(list.Name).Fix("Use the .rosz or .ros file")
		}
		u, err := s.UnitIn(psykerField, psykers).OrFirst().Read(who)
		if err != nil {
			return answer, err
		}
		power, err := s.findPower(u, name, charge)
		if err != nil {
			return answer, err
		}
		a := s.attemptBy(u, power)
		a.Bonus += modifier
		note := fmt.Sprintf("%s needs %d+ for %s, at warp charge %d.", u.Name, a.test().Need, power.Name, power.Charge)
		if counted := s.onTest(u, power.ID == smiteID).Where(ledger.Bearing.Holds).Rules(); counted != nil {
			note += " Counted: " + words.And(counted) + "."
		}
		return a.alone().Answer(ctx, struct{}{}, append([]string{note}, s.leftOut(u)...)...)
	}
})

// findPower looks among a psyker's own powers, then its disciplines, and then the rest. A charge of 0 is the power's.
func (s *State) findPower(u *Unit, name string, charge int) (Power, error) {
	all := s.powers(u)
	for _, r := range slices.Concat(s.Lore(almanac.Powers()).Taught.Powers, s.pickable(u), almanac.Powers().Powers) {
		all = append(all, Power{ID: words.Slug(r.Name), Name: r.Name, Charge: r.Cost})
	}
	power, fix := words.Find(all, effect.Bare(name), func(known Power) string { return known.Name })
	power.Name, power.Charge = cmp.Or(power.Name, name), cmp.Or(charge, power.Charge)
	if power.Charge == 0 {
		return power, fault.New("The warp charge of %q is not known", words.Shorten(name)).
			Fix("%s", strings.TrimSpace("Give its charge. "+fix))
	}
	return power, nil
}

// alone is the try with nobody to Deny it, played to pass.
func (a attempt) alone() odds.Process[struct{}] {
	a.Enemy.deniers, a.Detailed = new([]denier), true
	counted := []odds.Measure{
		measures[manifests], {Name: "perils", Label: "Perils of the Warp", YesNo: true, Risk: true},
	}
	return odds.Once(a.Side, counted, func(t table.Table) odds.Tally {
		end := cast(t, a)
		return odds.Tally{odds.OneIf(end.Manifested), odds.OneIf(end.Perils)}
	})
}

// chance is how likely the test is to pass, with the psyker's own re-rolls.
func (a attempt) chance() float64 {
	if a.Free == (ledger.Rerolls{}) {
		return a.test().Chance()
	}
	a.Wounds = beyondPerils
	results, _ := a.alone().Solve(context.Background(), struct{}{}, odds.Aim{}) // One test is far within the limits.
	return odds.Summarise(results[0].Measure, results[0].Dist, false).Mean
}
