package deck

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

// This file reads a spreadsheet, in which a row's kind says whether it is a card, a Rote, a counter or the mix.

var columns = []sheet.Column{
	{Name: "name", Aliases: []string{"title", "card", "card name"}, Required: true, Text: true},
	{Name: "kind", Aliases: []string{"type", "category", "card type"}, Required: true},
	{Name: "copies", Aliases: []string{"count", "quantity", "qty"}},
	{Name: "text", Aliases: []string{"effect", "description", "card text"}, Text: true},
	{Name: "lasts", Aliases: []string{"duration"}, Text: true},
}

const furtherColumn = "further deck"

var extraColumns = []sheet.Column{
	{Name: "applies"}, {Name: furtherColumn}, {Name: "discipline"}, {Name: "cost"}, {Name: "start"}, {Name: "most"},
}

// The sorts of row, and the columns that each reads beside its name and kind.
const cardRow, roteRow, counterRow, mixRow = "card", "Rote", "counter", "mix"

var columnsRead = map[string][]string{
	cardRow:    {"copies", "text", "lasts", "applies", furtherColumn},
	roteRow:    {"text", furtherColumn, "discipline", "cost"},
	counterRow: {"start", "most"},
}

func sortOf(row sheet.Row) string {
	kind := words.Key(row.Get("kind"))
	// A further deck may have cards of the kind Minor or Major. Only a Rote has a Discipline or a cost.
	if _, isPower := powers[kind]; isPower &&
		(row.Get(furtherColumn) == "" || row.Get("discipline")+row.Get("cost") != "" || len(kind) > len("major")) {
		return roteRow
	}
	if (kind == counterRow || kind == mixRow) && row.Get(furtherColumn) == "" {
		return kind
	}
	return cardRow
}

// readTable looks for the extra columns only in a sheet that uses them. In any other, "Cost" is its owner's own note.
func readTable(file textfile.File) (sheet.Table, error) {
	table, err := sheet.Read(file, columns)
	isExtra := func(heading string) bool {
		return words.Key(heading) == "applies" || words.Key(heading) == words.Key(furtherColumn)
	}
	if slices.ContainsFunc(table.Ignored, isExtra) ||
		slices.ContainsFunc(table.Rows, func(row sheet.Row) bool { return sortOf(row) != cardRow }) {
		return sheet.Read(file, slices.Concat(columns, extraColumns))
	}
	return table, err
}

func parseTable(file textfile.File) (written, error) {
	table, err := readTable(file)
	source := written{Name: table.Title, notes: table.Notes()}
	for _, heading := range table.Ignored {
		source.note("The column %q is not read.", words.Shorten(heading))
	}
	problems := []error{err}
	for _, row := range table.Rows {
		if strings.HasPrefix(words.Key(row.Get("name")), "total") && row.Get("kind")+row.Get("text") == "" {
			source.note("%s is taken for a total, and is not a card.", row.Place())
			continue
		}
		if broken := row.Err(); broken != nil && len(problems) < mostProblems {
			problems = append(problems, broken)
		}
		sort := sortOf(row)
		source.addRow(sort, row)
		for _, column := range slices.Concat(columns[2:], extraColumns) {
			if row.Get(column.Name) != "" && !slices.Contains(columnsRead[sort], column.Name) {
				source.note("%s is a %s, so its %q is not read.", row.Place(), sort, column.Name)
			}
		}
	}
	return source, errors.Join(problems...)
}

func (w *written) note(format string, args ...any) {
	w.notes = append(w.notes, fmt.Sprintf(format, args...))
}

func (w *written) addRow(sort string, row sheet.Row) {
	place, name, further := yamlfile.Place{File: row.File, Line: row.Line}, row.Get("name"), row.Get(furtherColumn)
	card := entry{
		place, name, row.Get("kind"), row.Get("copies"), row.Get("text"), row.Get("lasts"),
		[]string{row.Get("applies")},
	}
	switch {
	case sort == mixRow:
		w.Place, w.Mix = place, name
	case sort == counterRow:
		w.Counters = append(w.Counters, writtenCounter{place, name, row.Get("start"), row.Get("most")})
	case sort == roteRow:
		w.Rotes = append(w.Rotes, writtenRote{
			place, name, card.Kind, row.Get("discipline"), []string{row.Get("cost")}, further, card.Text,
		})
	case further == "":
		w.Cards = append(w.Cards, card)
	default:
		i := slices.IndexFunc(w.Decks, func(d writtenDeck) bool { return words.Key(d.Name) == words.Key(further) })
		if i < 0 {
			i, w.Decks = len(w.Decks), append(w.Decks, writtenDeck{Place: place, Name: further})
		}
		w.Decks[i].Cards = append(w.Decks[i].Cards, card)
	}
}
