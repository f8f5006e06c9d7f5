// Package sheet reads tables as people save them: CSV with any delimiter, pasted cells, and Excel workbooks.
package sheet

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Limits on one sheet.
const (
	MaxRows  = 20_000
	MaxCells = 1_000_000
	// MaxText bounds what its cells hold, all together.
	MaxText = 4 << 20
	// MaxTabs bounds the sheets of a workbook.
	MaxTabs = 256
)

// ErrNoHeader is in the error for a file in which no row has the wanted headings.
var ErrNoHeader = errors.New("no header row")

// Column is one that a table may have. Headings match in any letter case and spacing.
type Column struct {
	Name     string
	Aliases  []string
	Required bool
}

// Table is the rows under a header.
type Table struct {
	// Title is the first cell above the header, if there is one.
	Title string
	// Ignored are the headings that matched no column. Tell the user of them.
	Ignored []string
	Rows    []Row
}

// Row is one row that is not blank.
type Row struct {
	File string
	// Line is the line of a text file on which it starts, or the row number in a workbook.
	Line  int
	cells map[string]string
}

// Get is the trimmed cell under the column with that Name, or "". Read numbers from it with package words.
func (r Row) Get(column string) string { return r.cells[column] }

func (r Row) Errorf(format string, args ...any) *fault.Error {
	return fault.New(format, args...).At(r.File, r.Line)
}

// Grid is the rows of one sheet that are not blank, before its header is known.
type Grid []Line

type Line struct {
	Number int      `json:"number"`
	Cells  []string `json:"cells"`
}

// Read finds the table in a file.
// Its header is the row, in any sheet and under any delimiter, that names the most columns.
func Read(file textfile.File, columns []Column) (Table, error) {
	grids, err := readGrids(file)
	if err != nil {
		return Table{}, err
	}
	known := headings{}
	var required []string
	for _, column := range columns {
		for _, heading := range append([]string{column.Name}, column.Aliases...) {
			known[words.Key(heading)] = column.Name
		}
		if column.Required {
			required = append(required, column.Name)
		}
	}
	var best Grid
	header, most := -1, 0
	for _, grid := range grids {
		for i, row := range grid[:min(len(grid), 50)] {
			if n := len(known.named(row.Cells)); n > most {
				best, header, most = grid, i, n
			}
		}
	}
	if most < min(2, max(1, len(required))) {
		return Table{}, fault.New("No row has the headings of the table").In(file.Name).
			Fix("Start with a row of headings that includes %s", words.And(required)).Because(ErrNoHeader)
	}
	for _, name := range required {
		if !known.named(best[header].Cells)[name] {
			return Table{}, fault.New("No column is headed %q", name).At(file.Name, best[header].Number).
				Fix("Add it, or rename the column that holds it")
		}
	}
	return tabulate(file.Name, best, header, known)
}

// headings gives the name of the column for each way to head one.
type headings map[string]string

// column is the name of the column that a cell heads, or "".
func (h headings) column(cell string) string {
	if cell == "" || len(cell) > 60 {
		return ""
	}
	return h[words.Key(cell)]
}

func (h headings) named(cells []string) map[string]bool {
	names := map[string]bool{}
	for _, cell := range cells {
		if name := h.column(cell); name != "" {
			names[name] = true
		}
	}
	return names
}

func tabulate(file string, grid Grid, header int, known headings) (Table, error) {
	var table Table
	if header > 0 {
		table.Title = cmp.Or(grid[0].Cells...)
	}
	top := grid[header]
	names := make([]string, len(top.Cells))
	for i, heading := range top.Cells {
		name := known.column(heading)
		switch {
		case name != "" && slices.Contains(names, name):
			return Table{}, fault.New("Two columns hold %q", name).At(file, top.Number).Fix("Keep one")
		case name == "" && heading != "":
			table.Ignored = append(table.Ignored, heading)
		}
		names[i] = name
	}
	repeatedHeader := filled(top.Cells)
	for _, source := range grid[header+1:] {
		row := Row{File: file, Line: source.Number, cells: map[string]string{}}
		for i, cell := range source.Cells {
			switch {
			case cell == "":
			case i >= len(names):
				return Table{}, row.Errorf("The row has %q beyond the last heading", words.Shorten(cell)).
					Fix("Put quotes around a cell that holds the separator, or give the column a heading")
			case names[i] != "":
				row.cells[names[i]] = cell
			}
		}
		if len(row.cells) > 0 && !slices.Equal(filled(source.Cells), repeatedHeader) {
			table.Rows = append(table.Rows, row)
		}
	}
	return table, nil
}

// filled is a row without the empty cells at its end.
func filled(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// readGrids gives each sheet of a workbook, or each way to split a text file.
func readGrids(file textfile.File) ([]Grid, error) {
	if file.IsZip() {
		return workbookGrids(file)
	}
	if bytes.HasPrefix(file.Data, []byte("\xd0\xcf\x11\xe0")) {
		return nil, fault.New("This is an old or password-protected Excel file").In(file.Name).
			Fix("Save it as .xlsx without a password, or as CSV")
	}
	text, err := file.Text()
	if err != nil {
		return nil, err
	}
	// A spreadsheet writes out every row that was ever formatted, which can be a million.
	last := len(strings.TrimRight(text, ",;\t\n "))
	if end := strings.IndexByte(text[last:], '\n'); end >= 0 {
		text = text[:last+end]
	}
	if len(text) > MaxText {
		return nil, tooManyCells().In(file.Name)
	}
	delimiters := []rune{'\t', ',', ';', '|'}
	first, rest, _ := strings.Cut(text, "\n")
	if hint, ok := strings.CutPrefix(strings.ToLower(strings.Trim(first, `"`)), "sep="); ok && hint != "" {
		delimiters, text = append([]rune(words.Shorten(hint))[:1], delimiters...), "\n"+rest
	}
	var grids []Grid
	for _, delimiter := range delimiters {
		grid, err := split(text, delimiter)
		if err != nil {
			return nil, fault.Locate(err, file.Name, 0)
		}
		grids = append(grids, grid)
	}
	return grids, nil
}

func split(text string, delimiter rune) (Grid, error) {
	if strings.Count(text, string(delimiter))+strings.Count(text, "\n") > MaxCells {
		return nil, tooManyCells()
	}
	reader := csv.NewReader(strings.NewReader(text))
	// Inch marks are common in these tables, so a bare quote is text.
	reader.LazyQuotes = true
	reader.Comma, reader.FieldsPerRecord = delimiter, -1
	reader.TrimLeadingSpace = delimiter != '\t' && delimiter != ' '
	var grid Grid
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return grid, nil
		}
		if err != nil {
			return nil, fault.New("The separator %q cannot be used", string(delimiter)).
				Fix("Save it with commas, semicolons or tabs")
		}
		for i, cell := range cells {
			cells[i] = unguard(strings.TrimSpace(cell))
		}
		number, _ := reader.FieldPos(0)
		if grid, err = grid.add(number, cells); err != nil {
			return nil, err
		}
	}
}

// add keeps a row unless it is blank.
func (grid Grid) add(number int, cells []string) (Grid, error) {
	if len(filled(cells)) == 0 {
		return grid, nil
	}
	if len(grid) >= MaxRows {
		return nil, textfile.PastLimit("The sheet has more than the limit of %d rows", MaxRows)
	}
	return append(grid, Line{number, cells}), nil
}

func tooManyCells() *fault.Error {
	return fault.TooLarge.New("The sheet has more than the limit of %d cells or %d MB of text", MaxCells, MaxText>>20).
		Fix("Copy the table to a new sheet, and save that")
}

// ReadWorkbook gives the cells of each tab of an .xlsx file. The offline app's core module is built with the tag
// "core", which leaves the Excel library out, and sets this to ask the second module.
var ReadWorkbook func(textfile.File) ([]Grid, error)

// IsWorkbook reports whether a file is an Excel workbook, whatever its name.
func IsWorkbook(file textfile.File) bool {
	if !file.IsZip() {
		return false
	}
	members, _ := file.Members()
	return slices.ContainsFunc(members, func(m textfile.Member) bool { return m.Name == "xl/workbook.xml" })
}

func workbookGrids(file textfile.File) ([]Grid, error) {
	if _, err := file.Members(); err != nil {
		return nil, err
	}
	if !IsWorkbook(file) {
		return nil, fault.New("This is not an Excel workbook").In(file.Name).
			Fix("Save it as .xlsx or as CSV").Because(ErrNoHeader)
	}
	grids, err := ReadWorkbook(file)
	return grids, fault.Locate(err, file.Name, 0)
}
