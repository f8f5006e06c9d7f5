package sheet

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/textfile"
)

// IsWorkbook reports whether a file is an Excel workbook, whatever its name.
func IsWorkbook(file textfile.File) bool {
	if !file.IsZip() {
		return false
	}
	members, _ := file.Members()
	return slices.ContainsFunc(members, func(m textfile.Member) bool { return m.Name == "xl/workbook.xml" })
}

func readWorkbook(file textfile.File) ([][]line, error) {
	members, err := file.Members()
	if err != nil {
		return nil, err
	}
	if !IsWorkbook(file) {
		return nil, fault.New("This is not an Excel workbook").In(file.Name).Fix("Save it as .xlsx or as CSV").Because(ErrNoHeader)
	}
	// The shared strings come first, whether or not there are any.
	parts := [][]byte{[]byte("<sst/>")}
	var markup strings.Builder
	slices.SortStableFunc(members, func(a, b textfile.Member) int { return cmp.Or(len(a.Name)-len(b.Name), cmp.Compare(a.Name, b.Name)) })
	for _, member := range members {
		at := 0
		if path.Dir(member.Name) == "xl/worksheets" && path.Ext(member.Name) == ".xml" {
			at, parts = len(parts), append(parts, nil)
		} else if !strings.EqualFold(member.Name, "xl/sharedStrings.xml") {
			continue
		}
		if member.Size() > uint64(textfile.MaxSize-markup.Len()) {
			return nil, textfile.TooLarge(file.Name)
		}
		unpacked, err := member.Unpack()
		if err != nil {
			return nil, err
		}
		parts[at] = unpacked.Data
		markup.Write(unpacked.Data)
	}
	if err := textfile.CheckTags(file.Name, markup.String()); err != nil {
		return nil, err
	}
	grids, err := gridsOf(parts)
	return grids, fault.Locate(err, file.Name, 0)
}

// gridsOf reads the shared strings, and then each worksheet.
func gridsOf(parts [][]byte) (grids [][]line, err error) {
	var book workbook
	for i, data := range parts {
		read, err := readPart(data)
		if err != nil {
			return nil, fault.New("The workbook is damaged").Fix("Open it and save it again").Because(err)
		}
		if i == 0 {
			for _, text := range read.strings {
				book.shared = append(book.shared, strings.TrimSpace(unescape(text)))
			}
			continue
		}
		grid, err := book.lines(read.rows)
		if err != nil {
			return nil, err
		}
		grids = append(grids, grid)
	}
	return grids, nil
}

// workbook counts what its sheets come to, since one shared string or one far cell stands for much.
type workbook struct {
	shared         []string
	cells, letters int
}

func (w *workbook) lines(rows []sheetRow) (grid []line, err error) {
	for i, row := range rows {
		var cells []string
		next := 0
		for _, cell := range row.cells {
			column := cmp.Or(columnNumber(cell.address), next+1) - 1
			next = column + 1
			text := strings.TrimSpace(cell.text(w.shared))
			if text == "" {
				continue
			}
			added := max(0, column+1-len(cells))
			if w.cells, w.letters = w.cells+added, w.letters+len(text); w.cells > MaxCells || w.letters > MaxText {
				return nil, tooMuch()
			}
			cells = append(cells, make([]string, added)...)
			cells[column] = text
		}
		if grid, err = addLine(grid, cmp.Or(row.number, i+1), cells); err != nil {
			return nil, err
		}
	}
	return grid, nil
}

// columnNumber is 2 for "B7", and 0 for no address.
func columnNumber(address string) int {
	number := 0
	for _, letter := range address[:min(3, len(address))] {
		if letter >= 'A' && letter <= 'Z' {
			number = 26*number + int(letter-'A') + 1
		}
	}
	return number
}

func (c sheetCell) text(shared []string) string {
	value := string(c.value)
	switch c.kind {
	case "s":
		if i, err := strconv.Atoi(value); err == nil && i >= 0 && i < len(shared) {
			return shared[i]
		}
		return ""
	case "inlineStr":
		return unescape(c.inline)
	case "b":
		return map[string]string{"0": "no", "1": "yes"}[value]
	case "", "n":
		// Excel keeps 0.1 as 0.10000000000000001, and shows 15 digits.
		if number, err := strconv.ParseFloat(value, 64); err == nil {
			return strconv.FormatFloat(number, 'g', 15, 64)
		}
	}
	return value
}
