package textfile

import "strings"

// Workbook is the OfficeKind of an .xlsx file.
const Workbook = "an Excel workbook"

// officeParts tell each kind of document by a file inside it, the more particular first.
var officeParts = []struct{ part, holds, kind string }{
	{"xl/workbook.xml", "", Workbook},
	{"xl/workbook.bin", "", "a binary Excel file (.xlsb)"},
	{"word/document.xml", "", "a Word document"},
	{"[Content_Types].xml", "", "an Office document"},
	{"mimetype", "spreadsheet", "an OpenDocument spreadsheet (.ods)"},
	{"mimetype", "", "an OpenDocument file"},
	{"Index/Document.iwa", "", "a Numbers or Pages document"},
}

// OfficeKind names the kind of document that a zip really is, or is "" for a plain archive or any other file.
func (f File) OfficeKind() string {
	if !f.IsZip() {
		return ""
	}
	members, _ := f.Members()
	for _, office := range officeParts {
		for _, member := range members {
			if member.Name != office.part {
				continue
			}
			if office.holds == "" {
				return office.kind
			}
			if part, _ := member.Unpack(); strings.Contains(string(part.Data), office.holds) {
				return office.kind
			}
		}
	}
	return ""
}
