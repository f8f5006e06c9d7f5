package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Row is one row that is not blank.
type Row struct {
	// File names the tab too, where a workbook has several.
	File string
	Tab  string
	// Line is the line of a text file on which it starts, or the row number in a workbook.
	Line  int
	cells map[string]cell
	// place is Line in words.
	place string
}

type cell struct {
	text   string
	merged bool
	// fault is why it has no value.
	fault *fault.Error
	index int
}

// Get is the trimmed cell under the column with that Name, or "". Read numbers from it with package words.
// A cell that has no usable value is "" too, so ask Err before the row is used.
func (r Row) Get(column string) string { return r.cells[column].text }

// Err is about the first cell that has no usable value, such as #REF!, in any column but some.
func (r Row) Err(except ...string) error {
	var first cell
	for column, c := range r.cells {
		if c.fault != nil && !slices.Contains(except, column) && (first.fault == nil || c.index < first.index) {
			first = c
		}
	}
	if first.fault == nil {
		return nil
	}
	return first.fault
}

// Unmerged is the row without what it has in some columns only through being merged with a row above.
func (r Row) Unmerged(columns ...string) Row {
	r.cells = maps.Clone(r.cells)
	maps.DeleteFunc(r.cells, func(column string, c cell) bool { return c.merged && slices.Contains(columns, column) })
	return r
}

// Place starts a sentence about the row: "Line 4".
func (r Row) Place() string { return r.place }

func (r Row) Errorf(format string, args ...any) *fault.Error {
	return fault.New(format, args...).At(r.File, r.Line)
}

// headings knows the column for each way to head one.
type headings struct {
	columns  map[string]Column
	required []string
}

func headingsOf(columns []Column) headings {
	known := headings{columns: map[string]Column{}}
	for _, column := range columns {
		for _, heading := range append([]string{column.Name}, column.Aliases...) {
			known.columns[words.Key(heading)] = column
		}
		if column.Required {
			known.required = append(known.required, column.Name)
		}
	}
	return known
}

// column is the one that a cell heads. It has no Name if there is none.
func (h headings) column(cell string) Column {
	if cell == "" || len(cell) > 60 {
		return Column{}
	}
	return h.columns[words.Key(cell)]
}

func (h headings) named(cells []string) map[string]bool {
	names := map[string]bool{}
	for _, cell := range cells {
		if name := h.column(cell).Name; name != "" {
			names[name] = true
		}
	}
	return names
}

func (h headings) findHeader(grid Grid) headed {
	found := headed{Grid: grid}
	for i, row := range grid.Lines[:min(len(grid.Lines), 50)] {
		// Of two headers, the first counts. The second is met in its turn.
		named := h.named(row.Cells)
		settled := found.named != nil && h.isHeader(grid.Lines[found.header]) && h.isLike(found.named, named)
		if len(named) > len(found.named) && !settled {
			found.header, found.named = i, named
		}
	}
	return found
}

// isHeader tells a row that starts a table, perhaps a second one with its columns in another order.
func (h headings) isHeader(line Line) bool {
	named := h.named(line.Cells)
	return len(named) > 1 && 2*len(named) > countFilled(line.Cells) && h.missing(named) == ""
}

// missing is a required column that is not among some, or "".
func (h headings) missing(named map[string]bool) string {
	if i := slices.IndexFunc(h.required, func(name string) bool { return !named[name] }); i >= 0 {
		return h.required[i]
	}
	return ""
}

// isLike reports whether a row heads more of the table that the best header starts.
// One required heading, such as Name, would also fit a list of magic items, so more must agree.
func (h headings) isLike(named, best map[string]bool) bool {
	const plenty = 6
	return h.missing(named) == "" && (len(h.required) > 1 || len(named) >= min(plenty, (len(best)+1)/2))
}

// tabulator turns one grid into rows.
type tabulator struct {
	*Table
	headed
	file  string
	known headings
	// top is the latest header, and columns what each of its cells heads.
	top     []string
	columns []Column
}

func (t *Table) add(file string, grid headed, known headings) error {
	reader := &tabulator{Table: t, headed: grid, file: file, known: known}
	reader.readTitles()
	for i, line := range grid.Lines[grid.header:] {
		read := reader.readRow
		if i == 0 || known.isHeader(line) || slices.Equal(filled(line.Cells), filled(reader.top)) {
			read = reader.readHeader
		}
		if err := read(line); err != nil {
			return err
		}
	}
	return nil
}

func (t *tabulator) place(line Line) string {
	return fmt.Sprintf("Line %d%s", line.Number, t.ofTab())
}

func (t *tabulator) ofTab() string {
	if len(t.Tabs) < 2 {
		return ""
	}
	return fmt.Sprintf(" of the tab %q", t.Tab)
}

func countFilled(cells []string) int {
	return len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" }))
}

// readTitles takes the first cell above the header, and names any row there that is too full to be a title.
func (t *tabulator) readTitles() {
	width := countFilled(t.Lines[t.header].Cells)
	for _, line := range t.Lines[:t.header] {
		t.Title = cmp.Or(t.Title, cmp.Or(line.Cells...))
		if n := countFilled(line.Cells); n > 1 && 2*n > width {
			t.note("%s is above the headings, so it is left out.", t.place(line))
		}
	}
}

func (t *tabulator) readHeader(line Line) error {
	t.top, t.columns = line.Cells, make([]Column, len(line.Cells))
	taken := map[string]bool{}
	for i, heading := range line.Cells {
		column := t.known.column(heading)
		switch {
		case column.Name != "" && taken[column.Name]:
			return fault.New("Two columns hold %q", column.Name).At(t.file, line.Number).Fix("Keep one")
		case column.Name == "" && heading != "" && !slices.Contains(t.Ignored[:min(len(t.Ignored), 100)], heading):
			t.Ignored = append(t.Ignored, heading)
		}
		t.columns[i], taken[column.Name] = column, true
	}
	return nil
}

// tableRule is the row of dashes under the header of a Markdown table.
var tableRule = words.Pattern(`^(:?-{2,}:?)?$`)

func (t *tabulator) readRow(line Line) error {
	if !slices.ContainsFunc(line.Cells, func(text string) bool { return !tableRule.MatchString(text) }) {
		return nil
	}
	row := Row{File: t.file, Tab: t.Tab, Line: line.Number, cells: map[string]cell{}, place: t.place(line)}
	for i, text := range line.Cells {
		switch {
		case text == "":
		case i >= len(t.columns) && t.splitsProse:
			return row.Errorf("The row has %q beyond the last heading", words.Shorten(text)).
				Fix("Put quotes around a cell that holds the separator, or give the column a heading")
		case i >= len(t.columns) || t.top[i] == "":
			t.note("Column %s%s has no heading, so it is left out.", columnLetters(i), t.ofTab())
		case t.columns[i].Name != "":
			row.cells[t.columns[i].Name] = t.readCell(row, i, text, line.Marks[i])
		}
	}
	if len(row.cells) > 0 {
		t.Rows = append(t.Rows, row)
		if line.Oddity != "" {
			t.note("%s %s.", row.place, line.Oddity)
		}
	}
	return nil
}

// errorValue is what spreadsheets show for a formula that fails, and write to CSV, in their commoner languages.
var errorValue = words.Pattern(`^(?:#[¡¿]?(?:DIV/0|REF|VALUE|NUM|NULL|SPILL|CALC|ERROR|WERT|BEZUG|ZAHL|VALEUR|` +
	`VALOR|VALORE|RIF)!|#¿?(?:NAME|NOM|NOME|NOMBRE)\?|#N/[AD]|#NV|Err:5\d\d)$`)

func (t *tabulator) readCell(row Row, i int, text string, mark Mark) cell {
	column, c := t.columns[i], cell{merged: mark.Merged, index: i}
	refuse := func(format string, args ...any) *fault.Error {
		return row.Errorf("Under %s, cell %s%d %s", t.top[i], columnLetters(i), row.Line, fmt.Sprintf(format, args...))
	}
	switch {
	case mark.Uncomputed:
		c.fault = refuse("holds the formula %s, which has never been worked out", words.Shorten(text)).
			Fix("Open the workbook in a spreadsheet program and save it again, or type the value")
	case mark.Failed || errorValue.MatchString(text):
		c.fault = refuse("shows the error %s", words.Shorten(text)).
			Fix("Mend its formula. To keep text that starts with =, + or -, type an apostrophe first")
	case column.Text:
		c.text = cmp.Or(mark.Shown, text)
	case mark.Date:
		c.fault = refuse("shows %s, as the spreadsheet has turned it into a date or a time", mark.Shown).
			Fix("Format the column as text and type it again, or write a range like 5 to 20")
	default:
		c.text = text
	}
	return c
}

// columnLetters names a column as spreadsheets do, counting from 0.
func columnLetters(i int) (letters string) {
	for i++; i > 0; i = (i - 1) / 26 {
		letters = string(rune('A'+(i-1)%26)) + letters
	}
	return letters
}
