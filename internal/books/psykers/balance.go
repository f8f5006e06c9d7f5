package psykers

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

var balanceTool = rulebook.Tool{
	Name: "balance", Title: "Balance a codex",
	Help: "Sets every power beside Smite: its chance, what it does, what a boost adds, and its risk.",
}.Asking(func(f *form.Form) rulebook.Job {
	codexFile := codexField.Ask(f)
	s := balanceSheet{trial: trial{caster: caster{side: table.A, sagacity: sagacityField.Ask(f)}}}
	denies := form.YesNo("denied", "An enemy leader tries to Deny").Or(true).Ask(f)
	if sagacity := denierField.Or(sampleStat).Ask(f); denies {
		s.deniers = []denier{{sagacity: sagacity, leadership: unlimited}}
	}
	s.from = form.Number("from", "Lowest Sagacity", 0, codex.MostStat).Or(4).Fold().Ask(f)
	s.to = form.Number("to", "Highest Sagacity", 0, codex.MostStat).Or(10).Fold().Ask(f)
	s.askParties(f)
	perilsFile := perilsField.Fold().Ask(f)
	return func(ctx context.Context, set rulebook.Rulings) (_ rulebook.Output, err error) {
		if s.from > s.to {
			return rulebook.Output{}, fault.New("The lowest Sagacity, %d, is above the highest, %d", s.from, s.to).
				Fix("Raise the highest")
		}
		if s.book, err = s.read(codexFile, perilsFile, set); err != nil {
			return rulebook.Output{}, err
		}
		return s.draw(ctx)
	}
})

// balanceSheet tries each power of a codex at one Sagacity, and at each of a run of them.
type balanceSheet struct {
	trial
	book     codex.Codex
	from, to int
}

func (w worth) cells() []string {
	return []string{
		words.Percent(w.manifests), words.Percent(w.works), cmp.Or(only(w.hasYield, fmt.Sprintf("%.2f", w.yield)), "?"),
		cmp.Or(only(w.hasBoost, fmt.Sprintf("%+.2f", w.boost)), "?"),
	}
}

func only(known bool, figure string) string {
	if known {
		return figure
	}
	return ""
}

func worthTable(first, unit string) board.Table {
	return board.Table{Columns: []string{first, "Manifests", "Works", unit, "A boost"}}
}

func (s balanceSheet) draw(ctx context.Context) (rulebook.Output, error) {
	rows := [][]string{{
		"Discipline", "Power", "Difficulty", "Sagacity", "Manifests", "Takes effect", "Yield is", "Mean yield",
		"A boost adds", "Psyker wounded", "Psyker lost",
	}}
	harming, others := worthTable("Power", "Wounds"), worthTable("Power", "Value")
	var cards []board.Card
	for _, e := range entrants(s.book) {
		usual, err := s.weigh(ctx, e, s.caster.sagacity)
		if err != nil {
			return rulebook.Output{}, err
		}
		summary := &others
		if spellOf(e.Power).wounds() && e.Target != codex.Self && e.Target != codex.Friend {
			summary = &harming
		}
		summary.Rows = append(summary.Rows, append([]string{e.Name}, usual.cells()...))
		across := worthTable("Sagacity", summary.Columns[3])
		for sagacity := s.from; sagacity <= s.to; sagacity++ {
			w, err := s.weigh(ctx, e, sagacity)
			if err != nil {
				return rulebook.Output{}, err
			}
			across.Rows = append(across.Rows, append([]string{strconv.Itoa(sagacity)}, w.cells()...))
			rows = append(rows, w.record(e, sagacity))
		}
		cards = append(cards, e.card(usual, across))
	}
	overview := board.Group{Title: fmt.Sprintf("At Sagacity %d", s.caster.sagacity), Note: s.note()}
	overview.Cards = []board.Card{{ID: "harming", Title: "Powers that wound", Tables: []board.Table{harming}}}
	if others.Rows != nil {
		overview.Cards = append(overview.Cards,
			board.Card{ID: "others", Title: "Other powers", Tables: []board.Table{others}})
	}
	name := words.Marked(s.book.Name, s.book.Sample)
	return rulebook.Output{
		Board: board.Board{Headline: name, Tabs: []board.Tab{{
			ID: "balance", Title: name, Groups: []board.Group{overview, {Title: "Across Sagacity", Cards: cards}},
		}}},
		File: &textfile.File{Name: words.FileName(s.book.Name+" balance", "csv"), Data: sheet.CSV(rows)},
	}, nil
}

func (s balanceSheet) note() string {
	against := "Nobody denies."
	if s.deniers != nil {
		against = fmt.Sprintf("A power works if it gets past a denier of Sagacity %d.", s.deniers[0].sagacity)
	}
	return against + fmt.Sprintf(" Wounds and values are the mean of every attempt, failures too. A boost is what one "+
		"leadership adds. A ? is yours to judge. A discipline's passives count for its own powers. "+
		"A target has Grit %d, and an area catches %s.", s.victim.grit, words.Count(s.models, "model"))
}

func (w worth) record(e entrant, sagacity int) []string {
	return []string{
		e.discipline.Name, e.Name, strconv.Itoa(e.Difficulty), strconv.Itoa(sagacity), sheet.Number(w.manifests),
		sheet.Number(w.works), w.unit, only(w.hasYield, sheet.Number(w.yield)),
		only(w.hasBoost, sheet.Number(w.boost)), sheet.Number(w.wounded), sheet.Number(w.lost),
	}
}

func (e entrant) card(w worth, across board.Table) board.Card {
	card := powerCard(e.Power)
	if e.discipline.Name != "" {
		card.Subtitle += " · " + e.discipline.Name
	}
	for _, n := range []effect.Number{effect.Sagacity, effect.Grit} {
		by := bonus(e.discipline.Bonuses(), n)
		card.Tags.If(by != 0, board.Good, fmt.Sprintf("Passives: %+d %s", by, n.Term().Long))
	}
	card.Stats = []board.Stat{
		{Label: "Perils wound the psyker", Value: words.Percent(w.wounded)},
		{Label: "It is lost to Perils", Value: words.Percent(w.lost)},
	}
	if w.suffered > 0 {
		card.Stats = append(card.Stats,
			board.Stat{Label: "Wounds that it costs", Value: fmt.Sprintf("%.2f", w.suffered)})
	}
	card.Tables = []board.Table{across}
	return card
}
