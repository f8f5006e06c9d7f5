// Package documents is the operations that make PDF and Excel files from what other operations give.
// In WebAssembly they are a second module, which stays small by not importing package app.
package documents

import (
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/host/render"
	"github.com/perils-referee/perils/internal/words"
)

// Operations all have names that start with "document-", which is how the page knows where to send them.
var Operations = []operation.Operation{
	operation.Function("document-printout", "Make a PDF of a tool's printout", Printout),
	operation.Function("document-datasheets", "Make a PDF of a converted army", Datasheets),
	operation.Function("document-workbook", "Make an Excel file of some sheets", Workbook),
}

// Printout makes a PDF.
func Printout(in board.Printout) (file textfile.File, err error) {
	file.Name = words.FileName(in.Title, "pdf")
	switch in.Layout {
	case board.Sleeves:
		file.Data, err = render.Sleeves(in)
	case board.Sheet:
		file.Data, err = render.Sheet(in)
	default:
		err = fault.New("There is no layout %q", words.Shorten(string(in.Layout))).Fix("Use sleeves or sheet")
	}
	return file, err
}

// Army is a converted army, and the paper to print it on: "A4" or "Letter".
type Army struct {
	Army  convert.Army `json:"army"`
	Paper string       `json:"paper,omitempty"`
}

// Datasheets makes a PDF.
func Datasheets(in Army) (textfile.File, error) {
	data, err := render.Datasheets(in.Army, in.Paper)
	return textfile.File{Name: words.FileName(in.Army.Name, "pdf"), Data: data}, err
}

// Workbook makes an .xlsx file.
func Workbook(in sheet.Workbook) (textfile.File, error) {
	data, err := render.Workbook(in.Sheets...)
	return textfile.File{Name: words.FileName(in.Name, "xlsx"), Data: data}, err
}
