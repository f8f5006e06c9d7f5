package sheet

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
