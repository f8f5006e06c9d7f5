// Package sheet reads tables as people save them: CSV with any delimiter, pasted cells, and Excel workbooks.
//
// Every tab, row and column is either in the Table or named in its Notes.
package sheet

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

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
	// Text is set for a column that is read as a workbook shows it. In any other, a number is read as it is stored.
	Text bool
}

// Table is the rows under a header, from every tab that has one.
type Table struct {
	// Title is the first cell above the header, if there is one.
	Title string
	// Ignored are the headings that matched no column. Tell the user of them, and of the Notes.
	Ignored []string
	Rows    []Row
	// Tabs are those that the rows are from.
	Tabs []string

	notes []string
	// unread says why each other tab was left out.
	unread []unreadTab
}

type unreadTab struct{ name, why string }

// Notes say what else was left out or is easy to miss, apart from some tabs that the caller has a use for.
func (t Table) Notes(otherTabs ...string) (notes []string) {
	if len(t.Tabs) > 1 {
		notes = []string{"The tabs " + quotedAnd(t.Tabs) + " are read together. Hide one to leave it out."}
	}
	for _, tab := range t.unread {
		if !slices.Contains(otherTabs, tab.name) {
			notes = append(notes, fmt.Sprintf("The tab %q %s, so it is left out.", tab.name, tab.why))
		}
	}
	return append(notes, t.notes...)
}

func quotedAnd(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = fmt.Sprintf("%q", name)
	}
	return words.And(quoted)
}

// Grid is the rows of one sheet that are not blank, before its header is known.
type Grid struct {
	Tab    string `json:"tab,omitempty"`
	Hidden bool   `json:"hidden,omitempty"`
	Lines  []Line `json:"lines"`
	// splitsProse is set if the delimiter is one that a cell may hold, so that a spare cell is a sign of a shifted row.
	splitsProse bool
}

type Line struct {
	Number int      `json:"number"`
	Cells  []string `json:"cells"`
	// Marks are by a cell's place in Cells.
	Marks map[int]Mark `json:"marks,omitempty"`
	// Oddity is what a reader of the sheet may not expect of the row, such as "is hidden".
	Oddity string `json:"oddity,omitempty"`
}

// Mark is what a workbook knows of a cell besides its value.
type Mark struct {
	// Shown is a number as its format shows it.
	Shown string `json:"shown,omitempty"`
	Date  bool   `json:"date,omitempty"`
	// Merged is set if the value is that of a cell above, which it is merged with.
	Merged bool `json:"merged,omitempty"`
	// Failed is set if the value is an error, and Uncomputed if it is a formula that has never been worked out.
	Failed     bool `json:"failed,omitempty"`
	Uncomputed bool `json:"uncomputed,omitempty"`
}

// add keeps a row unless it is blank.
func (grid *Grid) add(line Line) error {
	if len(filled(line.Cells)) == 0 {
		return nil
	}
	if len(grid.Lines) >= MaxRows {
		return textfile.PastLimit("The sheet has more than the limit of %d rows", MaxRows)
	}
	grid.Lines = append(grid.Lines, line)
	return nil
}

// filled is a row without the empty cells at its end.
func filled(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// headed is a grid with the row that names the most columns.
type headed struct {
	Grid
	header int
	named  map[string]bool
}

// Read finds the table in a file. In text, its header is the row that names the most columns under any delimiter.
// In a workbook, it runs through every tab that is shown and has such a header.
func Read(file textfile.File, columns []Column) (Table, error) {
	grids, err := readGrids(file)
	if err != nil {
		return Table{}, err
	}
	known := headingsOf(columns)
	var all []headed
	var best headed
	for _, grid := range grids {
		if all = append(all, known.findHeader(grid)); len(all[len(all)-1].named) > len(best.named) {
			best = all[len(all)-1]
		}
	}
	if len(best.named) < min(2, max(1, len(known.required))) {
		return Table{}, fault.New("No row has the headings of the table").In(file.Name).
			Fix("Start with a row of headings that includes %s", words.And(known.required)).Because(ErrNoHeader)
	}
	if !file.IsZip() {
		all = []headed{best}
	}
	var table Table
	chosen := table.chooseTabs(all, func(h headed) bool { return known.isLike(h.named, best.named) })
	if chosen == nil {
		return Table{}, fault.New("No column is headed %q", known.missing(best.named)).
			At(placeOf(file, best.Grid, len(all)), best.Lines[best.header].Number).
			Fix("Add it, or rename the column that holds it")
	}
	for _, grid := range chosen {
		if err := table.add(placeOf(file, grid.Grid, len(all)), grid, known); err != nil {
			return Table{}, err
		}
	}
	if len(table.Rows) > MaxRows {
		return Table{}, textfile.PastLimit("The tabs have more than the limit of %d rows", MaxRows).In(file.Name)
	}
	return table, nil
}

// placeOf names a tab in messages, unless it is the only one.
func placeOf(file textfile.File, grid Grid, tabs int) string {
	if tabs < 2 {
		return file.Name
	}
	return fmt.Sprintf("%s, tab %q", file.Name, grid.Tab)
}

// chooseTabs gives the tabs to read, and records why each other one is not.
func (t *Table) chooseTabs(all []headed, holdsTable func(headed) bool) (chosen []headed) {
	anyShown := slices.ContainsFunc(all, func(h headed) bool { return !h.Hidden && holdsTable(h) })
	sameCells := func(a, b Line) bool { return slices.Equal(a.Cells, b.Cells) }
	for _, grid := range all {
		original := slices.IndexFunc(chosen, func(h headed) bool {
			return slices.EqualFunc(h.Lines[h.header:], grid.Lines[grid.header:], sameCells)
		})
		switch {
		case len(grid.Lines) == 0:
		case !holdsTable(grid):
			t.unread = append(t.unread, unreadTab{grid.Tab, "does not have the table's headings"})
		case grid.Hidden && anyShown:
			t.unread = append(t.unread, unreadTab{grid.Tab, "is hidden"})
		case original >= 0:
			t.unread = append(t.unread, unreadTab{grid.Tab, fmt.Sprintf("is a copy of %q", chosen[original].Tab)})
		default:
			if grid.Hidden {
				t.note("The tab %q is hidden, and is read since no other has the table.", grid.Tab)
			}
			chosen, t.Tabs = append(chosen, grid), append(t.Tabs, grid.Tab)
		}
	}
	return chosen
}

// mostNotes keeps a sheet with a fault in every row from burying the result.
const mostNotes = 20

func (t *Table) note(format string, args ...any) {
	switch note := fmt.Sprintf(format, args...); {
	case len(t.notes) < mostNotes && !slices.Contains(t.notes, note):
		t.notes = append(t.notes, note)
	case len(t.notes) == mostNotes && !slices.Contains(t.notes, note):
		t.notes = append(t.notes, "There are more such rows and columns further on.")
	}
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
	return textGrids(file)
}

func tooManyCells() *fault.Error {
	return fault.TooLarge.New("The sheet has more than the limit of %d cells or %d MB of text", MaxCells, MaxText>>20).
		Fix("Copy the table to a new sheet, and save that")
}

// ReadWorkbook gives the cells of each tab of an .xlsx file. The offline app's core module is built with the tag
// "core", which leaves the Excel library out, and sets this to ask the second module.
var ReadWorkbook func(textfile.File) ([]Grid, error)

func workbookGrids(file textfile.File) ([]Grid, error) {
	if _, err := file.Members(); err != nil {
		return nil, err
	}
	if kind := file.OfficeKind(); kind != textfile.Workbook {
		return nil, fault.New("This is %s, not an Excel workbook", cmp.Or(kind, "a zip archive")).In(file.Name).
			Fix("Save the table as .xlsx or as CSV").Because(ErrNoHeader)
	}
	grids, err := ReadWorkbook(file)
	return grids, fault.Locate(err, file.Name, 0)
}
