package bigfaq

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

var matchupsTool = rulebook.Tool{
	Name: "matchups", Title: "Matchups",
	Help: "Sets each of your units against each of theirs: what a turn of shooting or a charge takes, per point.",
}.Asking(func(f *form.Form) rulebook.Job {
	lists := [2]textfile.File{listField("army", "Your army list").Ask(f), listField("enemy", "The enemy's list").Ask(f)}
	o := orders{close: form.YesNo("close", "Within half range").Ask(f), cover: coverField.Ask(f)}
	taught, data := ledger.RulesField.Maybe(f), dataField.Maybe(f)
	return func(ctx context.Context, rulings rulebook.Rulings) (out rulebook.Output, err error) {
		s, err := fieldingBoth(ctx, lists, taught, data, rulings)
		if err != nil {
			return out, err
		}
		return s.matchups(ctx, o)
	}
})

func (s *State) matchups(ctx context.Context, o orders) (out rulebook.Output, err error) {
	const unitsAtOnce = 3
	group := board.Group{
		Note: "Shoot and Fight are the enemy's points that are lost, on average, for each 100 of the unit's own. " +
			"Slain is models, and All the chance of destroying the unit. Only the two units' own rules count.",
	}
	var mine []*Unit
	mine, out.More = rulebook.Part(ctx, unlike(s.Of(table.A)), unitsAtOnce)
	theirs := unlike(s.Of(table.B, (*Unit).canBeRolledFor))
	for _, by := range mine {
		card, err := s.matchup(ctx, by, theirs, o)
		if err != nil {
			return out, err
		}
		group.Cards = append(group.Cards, card)
	}
	out.Board = board.Board{Headline: s.Versus(), Tabs: []board.Tab{{ID: "matchups", Groups: []board.Group{group}}}}
	if bare := s.Of(table.B, func(u *Unit) bool { return !u.canBeRolledFor() }); bare != nil {
		out.Board.Alerts = []board.Alert{{
			Text: "The list gives no Toughness or Wounds for " + battle.Named(bare) + ". Give the catalogues.",
			Tone: board.Warning,
		}}
	}
	return out, nil
}

// unlike keeps the first of any units that are the same.
func unlike(units []*Unit) (kept []*Unit) {
	for _, u := range units {
		if !slices.ContainsFunc(kept, func(k *Unit) bool {
			return k.Datasheet == u.Datasheet && k.Points == u.Points && slices.Equal(k.RuleKeys, u.RuleKeys) &&
				reflect.DeepEqual(k.Gear, u.Gear)
		}) {
			kept = append(kept, u)
		}
	}
	return kept
}

// worth is its points, or for a list that has none, a guess from its Power.
func (u *Unit) worth() int { return cmp.Or(u.Points, 20*u.Power, 1) }

// matchup has a row for each target, the best first.
func (s *State) matchup(ctx context.Context, by *Unit, targets []*Unit, o orders) (board.Card, error) {
	type row struct {
		cells []string
		best  float64
	}
	var rows []row
	for _, at := range targets {
		r := row{cells: []string{at.Name}}
		for _, o.occasion = range []effect.Only{effect.Shooting, effect.Fight} {
			o.Charged = o.occasion == effect.Fight
			c := s.clash(by, at, o)
			results, err := toll(c.volleys(), c.victim).Solve(ctx, struct{}{}, odds.Aim{})
			if err != nil {
				return board.Card{}, err
			}
			var wounds, slain, destroyed float64
			for lost, chance := range results[1].Dist.Chances() {
				wounds, slain = wounds+chance*float64(lost), slain+chance*float64(c.victim.Slain(lost))
				destroyed = chance * float64(odds.OneIf(lost == c.victim.Wounds()))
			}
			perPoint := 100 * wounds / float64(at.FullWounds()) * float64(at.worth()) / float64(by.worth())
			r.cells = append(r.cells, fmt.Sprintf("%.0f", perPoint), fmt.Sprintf("%.1f", slain),
				fmt.Sprintf("%.0f%%", 100*destroyed))
			r.best = max(r.best, perPoint)
		}
		rows = append(rows, r)
	}
	slices.SortStableFunc(rows, func(a, b row) int { return cmp.Compare(b.best, a.best) })
	t := board.Table{Columns: []string{"Against", "Shoot", "Slain", "All", "Fight", "Slain", "All"}}
	for _, r := range rows {
		t.Rows = append(t.Rows, r.cells)
	}
	card := board.Card{ID: by.ID, Title: by.Name, Subtitle: words.Count(by.worth(), "point"), Tables: []board.Table{t}}
	return card, nil
}
