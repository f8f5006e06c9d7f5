package sheet

import (
	"bytes"
	"encoding/csv"
	"strconv"

	"github.com/perils-referee/perils/internal/words"
)

// Workbook is a spreadsheet to be written, as data. Package render makes the file.
type Workbook struct {
	Name   string      `json:"name"`
	Sheets []Worksheet `json:"sheets"`
}

// Worksheet is one tab of a workbook. Its first row is the header.
type Worksheet struct {
	Name string     `json:"name"`
	Rows [][]string `json:"rows"`
	// Text lists the headings of columns that must stay text as they are typed in, so that 5-20 does not become a date.
	Text []string `json:"text,omitempty"`
}

var (
	// formula is text that a spreadsheet would run, or text that already looks guarded against that.
	formula = words.Pattern(`^'*(?:\s*[=+\-@]|\t)`)
	// harmless is a dash or a negative number.
	harmless = words.Pattern(`^-(\d+(\.\d+)?)?$`)
)

// CSV writes rows for a spreadsheet to open.
// Accents survive, and a cell such as =1+1 stays text and reads back the same.
func CSV(rows [][]string) []byte {
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			if cells[i] = words.Safe(cell); formula.MatchString(cells[i]) && !harmless.MatchString(cell) {
				cells[i] = "'" + cells[i]
			}
		}
		_ = writer.Write(cells) // A buffer cannot fail.
	}
	writer.Flush()
	return out.Bytes()
}

func unguard(cell string) string {
	if formula.MatchString(cell) && cell[0] == '\'' {
		return cell[1:]
	}
	return cell
}

// Number writes a figure for a spreadsheet, without the last digits' noise.
func Number(n float64) string { return strconv.FormatFloat(n, 'g', 12, 64) }
