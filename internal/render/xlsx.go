package render

import (
	"errors"
	"regexp"
	"strconv"

	"github.com/xuri/excelize/v2"

	"github.com/perils-referee/perils/internal/fault"
)

// Worksheet is one tab of a workbook. Its first row is the header.
type Worksheet struct {
	Name string
	Rows [][]string
	// Text lists the headings of columns that must stay text as they are typed in, so that 5-20 does not become a date.
	Text []string
}

var plainNumber = regexp.MustCompile(`^-?(0|[1-9]\d{0,8})(\.\d{0,5}[1-9])?$`)

// Workbook writes sheets as .xlsx. Plain numbers become numbers, and everything else is text, never a formula.
func Workbook(sheets ...Worksheet) ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	var problems []error
	for i, sheet := range sheets {
		if i == 0 {
			problems = append(problems, book.SetSheetName("Sheet1", sheet.Name))
		}
		_, err := book.NewSheet(sheet.Name)
		problems = append(problems, err, fillSheet(book, sheet))
	}
	data, err := book.WriteToBuffer()
	if err := errors.Join(append(problems, err)...); err != nil {
		return nil, fault.Internal.New("The workbook could not be made").Because(err)
	}
	return data.Bytes(), nil
}

func fillSheet(book *excelize.File, sheet Worksheet) error {
	if len(sheet.Rows) == 0 {
		return nil
	}
	var problems []error
	try := func(err error) { problems = append(problems, err) }
	style := func(definition excelize.Style) int {
		id, err := book.NewStyle(&definition)
		try(err)
		return id
	}
	const textFormat, widest = 49, 50
	top := &excelize.Alignment{Vertical: "top", Horizontal: "left", WrapText: true}
	for column, heading := range sheet.Rows[0] {
		width, format := 5, 0
		for _, row := range sheet.Rows {
			if column < len(row) {
				width = max(width, len([]rune(row[column]))+2)
			}
		}
		for _, text := range sheet.Text {
			if text == heading {
				format = textFormat
			}
		}
		letter, err := excelize.ColumnNumberToName(column + 1)
		try(err)
		try(book.SetColWidth(sheet.Name, letter, letter, float64(min(width, widest))))
		try(book.SetColStyle(sheet.Name, letter, style(excelize.Style{NumFmt: format, Alignment: top})))
	}
	for i, row := range sheet.Rows {
		cells := make([]any, len(row))
		for j, cell := range row {
			if plainNumber.MatchString(cell) {
				cells[j], _ = strconv.ParseFloat(cell, 64)
			} else if cell != "" {
				cells[j] = cell
			}
		}
		try(book.SetSheetRow(sheet.Name, "A"+strconv.Itoa(i+1), &cells))
	}
	try(book.SetRowStyle(sheet.Name, 1, 1, style(excelize.Style{
		Font: &excelize.Font{Bold: true, Color: "FFFFFF"}, Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"2B2138"}},
	})))
	try(book.SetPanes(sheet.Name, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	return errors.Join(problems...)
}
