package datasheet

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/words"
)

// Tables sets out the profiles of some entries, one table for each kind. A profile that is only a text is a rule, and
// is left out, as is any that is not wanted.
func Tables(entries iter.Seq[*battlescribe.Entry], wanted func(battlescribe.Profile) bool) (tables []board.Table) {
	copies := map[[2]string]int{}
	for entry := range entries {
		for _, p := range entry.Profiles {
			if p.Hidden || len(p.Characteristics) < 3 || !wanted(p) {
				continue
			}
			columns, row := []string{p.Type}, []string{p.Name}
			for _, c := range p.Characteristics {
				columns, row = append(columns, c.Name), append(row, strings.TrimSpace(c.Value))
			}
			i := slices.IndexFunc(tables, func(t board.Table) bool { return slices.Equal(t.Columns, columns) })
			if i < 0 {
				i, tables = len(tables), append(tables, board.Table{Columns: columns})
			}
			key := [2]string{p.Type, p.Name}
			if copies[key] == 0 {
				tables[i].Rows = append(tables[i].Rows, row)
			}
			copies[key] += max(1, entry.Number)
		}
	}
	for _, t := range battle.Where(tables, isOfWeapons) {
		for _, row := range t.Rows {
			if n := copies[[2]string{t.Columns[0], row[0]}]; n > 1 {
				row[0] = fmt.Sprintf("%d × %s", n, row[0])
			}
		}
	}
	slices.SortStableFunc(tables, func(a, b board.Table) int {
		return odds.OneIf(isOfWeapons(a)) - odds.OneIf(isOfWeapons(b))
	})
	return tables
}

func isOfWeapons(t board.Table) bool { return strings.Contains(words.Key(t.Columns[0]), "weapon") }
