package render

import (
	"errors"
	"slices"
	"strconv"

	"github.com/xuri/excelize/v2"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/words"
)

var plainNumber = words.Pattern(`^-?(0|[1-9]\d{0,8})(\.\d{0,5}[1-9])?$`)

// Workbook writes sheets as .xlsx. Plain numbers become numbers, and everything else is text, never a formula.
func Workbook(sheets ...sheet.Worksheet) ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	var problems []error
	for i, tab := range sheets {
		if i == 0 {
			problems = append(problems, book.SetSheetName("Sheet1", tab.Name))
		}
		_, err := book.NewSheet(tab.Name)
		problems = append(problems, err, fillSheet(book, tab))
	}
	data, err := book.WriteToBuffer()
	if err := errors.Join(append(problems, err)...); err != nil {
		return nil, fault.Internal.New("The workbook could not be made").Because(err)
	}
	return data.Bytes(), nil
}

func fillSheet(book *excelize.File, tab sheet.Worksheet) error {
	if len(tab.Rows) == 0 {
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
	for column, heading := range tab.Rows[0] {
		width, format := 5, 0
		for _, row := range tab.Rows {
			if column < len(row) {
				width = max(width, len([]rune(row[column]))+2)
			}
		}
		if slices.Contains(tab.Text, heading) {
			format = textFormat
		}
		letter, err := excelize.ColumnNumberToName(column + 1)
		try(err)
		try(book.SetColWidth(tab.Name, letter, letter, float64(min(width, widest))))
		try(book.SetColStyle(tab.Name, letter, style(excelize.Style{NumFmt: format, Alignment: top})))
	}
	for i, row := range tab.Rows {
		cells := make([]any, len(row))
		for j, cell := range row {
			if plainNumber.MatchString(cell) {
				cells[j], _ = strconv.ParseFloat(cell, 64)
			} else if cell != "" {
				cells[j] = words.Safe(cell)
			}
		}
		try(book.SetSheetRow(tab.Name, "A"+strconv.Itoa(i+1), &cells))
	}
	try(book.SetRowStyle(tab.Name, 1, 1, style(excelize.Style{
		Font: &excelize.Font{Bold: true, Color: "FFFFFF"},
		Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"2B2138"}},
	})))
	try(book.SetPanes(tab.Name, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	return errors.Join(problems...)
}
