package sheet

import (
	"slices"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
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
