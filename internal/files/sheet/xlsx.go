//go:build !core

package sheet

import (
	"bytes"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

func init() { ReadWorkbook = readWorkbook }

// workbook reads one file, within the limits on all its tabs together.
type workbook struct {
	*excelize.File
	structure
	cells, letters int
}

func readWorkbook(file textfile.File) ([]Grid, error) {
	structure, err := readStructure(file)
	if err != nil {
		return nil, err
	}
	// With the two limits equal, nothing is unzipped to disk.
	limits := excelize.Options{UnzipSizeLimit: textfile.MaxSize, UnzipXMLSizeLimit: textfile.MaxSize}
	opened, err := excelize.OpenReader(bytes.NewReader(file.Data), limits)
	if err != nil {
		return nil, damaged(err)
	}
	defer opened.Close()
	book := &workbook{File: opened, structure: structure}
	var grids []Grid
	for _, tab := range book.Tabs {
		grid, err := book.grid(tab)
		if err != nil {
			return nil, err
		}
		grids = append(grids, grid)
	}
	return grids, nil
}

func (b *workbook) grid(tab tab) (Grid, error) {
	grid := Grid{Tab: tab.Name, Hidden: tab.State != "" && tab.State != "visible"}
	page := b.pageOf(tab)
	// Without its format a number is read whole, and not as it is rounded for display.
	formats := b.Styles.CellXfs
	b.Styles.CellXfs = nil
	err := b.eachRow(tab.Name, func(number int, cells []string) error {
		for _, cell := range cells {
			b.letters += len(cell)
		}
		if b.cells += len(cells); b.cells > MaxCells || b.letters > MaxText {
			return tooManyCells()
		}
		return grid.add(b.mark(Line{Number: number, Cells: cells}, page.rows[number]))
	})
	if b.Styles.CellXfs = formats; err == nil && b.hasNumberFormats() {
		err = b.addShown(grid)
	}
	if err == nil {
		err = b.spreadMerged(grid, page)
	}
	return grid, err
}

func (b *workbook) eachRow(tab string, do func(number int, cells []string) error) error {
	rows, err := b.Rows(tab)
	if err != nil {
		return fault.New("The tab %q cannot be read (%v)", words.Shorten(tab), err).
			Fix("Rename or delete it, and save the workbook again")
	}
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns()
		if err != nil {
			return damaged(err)
		}
		for i, cell := range cells {
			cells[i] = strings.TrimSpace(cell)
		}
		if err := do(number, cells); err != nil {
			return err
		}
	}
	return nil
}

func (l *Line) change(column int, edit func(*Mark)) {
	if l.Marks == nil {
		l.Marks = map[int]Mark{}
	}
	mark := l.Marks[column]
	edit(&mark)
	l.Marks[column] = mark
}

// mark adds what a row's markup says of it.
func (b *workbook) mark(line Line, row storedRow) Line {
	struck := 0
	for _, c := range row.Cells {
		if c.column >= len(line.Cells) {
			continue
		}
		style := b.style(c.Style)
		switch isNumber := c.Type == "" || c.Type == "n"; {
		// Programs that cannot calculate leave the value out, or write 0 and ask the next program to work it out.
		case c.Formula != nil && isNumber && (c.Value == "" || c.Value == "0" && b.isUncalculated()):
			line.Cells[c.column] = "=" + *c.Formula
			line.change(c.column, func(m *Mark) { m.Uncomputed = true })
		case c.Type == "e":
			line.change(c.column, func(m *Mark) { m.Failed = true })
		case c.Type == "d", isNumber && c.Value != "" && style.date:
			line.change(c.column, func(m *Mark) { m.Date, m.Shown = true, line.Cells[c.column] })
		}
		if style.struck && line.Cells[c.column] != "" {
			struck++
		}
	}
	switch {
	case row.Hidden:
		line.Oddity = "is hidden, and is read all the same. Delete it to leave it out"
	case 2*struck > countFilled(line.Cells):
		line.Oddity = "is struck through, and is read all the same. Delete it to leave it out"
	}
	line.Cells = filled(line.Cells)
	return line
}

// addShown reads the tab again, with its number formats.
func (b *workbook) addShown(grid Grid) error {
	lines := grid.Lines
	return b.eachRow(grid.Tab, func(number int, cells []string) error {
		if len(lines) == 0 || lines[0].Number != number {
			return nil
		}
		for i, shown := range cells[:min(len(cells), len(lines[0].Cells))] {
			if shown != "" && shown != lines[0].Cells[i] {
				lines[0].change(i, func(m *Mark) { m.Shown = shown })
			}
		}
		lines = lines[1:]
		return nil
	})
}

// spreadMerged gives a merged cell's value to each row that it covers.
// A number goes to each column too, but text across columns is a title, or is read once.
func (b *workbook) spreadMerged(grid Grid, page page) error {
	for _, merged := range page.Merged {
		from, to, _ := strings.Cut(merged.Ref, ":")
		left, top, errFrom := excelize.CellNameToCoordinates(from)
		right, bottom, errTo := excelize.CellNameToCoordinates(to)
		first, found := slices.BinarySearchFunc(grid.Lines, top, func(l Line, n int) int { return l.Number - n })
		if errFrom != nil || errTo != nil || !found || left > len(grid.Lines[first].Cells) || right < left {
			continue
		}
		text, mark := grid.Lines[first].Cells[left-1], grid.Lines[first].Marks[left-1]
		if _, err := words.Decimal(text); err != nil || left == 1 {
			right = left
		}
		for i := first; i < len(grid.Lines) && grid.Lines[i].Number <= bottom; i++ {
			if b.cells += right; b.cells > MaxCells {
				return tooManyCells()
			}
			line := &grid.Lines[i]
			line.Cells = append(line.Cells, make([]string, max(0, right-len(line.Cells)))...)
			mark.Merged = i > first
			for column := left - 1; column < right; column++ {
				line.Cells[column], b.letters = text, b.letters+len(text)
				line.change(column, func(m *Mark) { *m = mark })
			}
			if b.letters > MaxText {
				return tooManyCells()
			}
		}
	}
	return nil
}

func damaged(cause error) error {
	return fault.New("The workbook is damaged").Fix("Open it and save it again").Because(cause)
}
