package sheet

import (
	"cmp"
	"encoding/xml"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/order"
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

// richText is a string that may be in several runs of formatting.
type richText struct {
	Text string   `xml:"t"`
	Runs []string `xml:"r>t"`
}

// escaped is how Excel writes a character that XML cannot hold.
var escaped = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

func (r richText) String() string {
	return escaped.ReplaceAllStringFunc(r.Text+strings.Join(r.Runs, ""), func(code string) string {
		letter, _ := strconv.ParseUint(code[2:6], 16, 16)
		return string(rune(letter))
	})
}

type worksheet struct {
	Rows []struct {
		Number int         `xml:"r,attr"`
		Cells  []sheetCell `xml:"c"`
	} `xml:"sheetData>row"`
}

type sheetCell struct {
	Address string   `xml:"r,attr"`
	Type    string   `xml:"t,attr"`
	Value   string   `xml:"v"`
	Inline  richText `xml:"is"`
}

func readWorkbook(file textfile.File) ([][]line, error) {
	members, err := file.Members()
	if err != nil {
		return nil, err
	}
	if !IsWorkbook(file) {
		return nil, fault.New("This is not an Excel workbook").In(file.Name).Fix("Save it as .xlsx or as CSV").Because(ErrNoHeader)
	}
	var shared struct {
		Strings []richText `xml:"si"`
	}
	var sheets []*worksheet
	var markup strings.Builder
	parts := map[any][]byte{}
	order.Sort(members, func(a, b textfile.Member) int { return cmp.Or(len(a.Name)-len(b.Name), cmp.Compare(a.Name, b.Name)) })
	for _, member := range members {
		var target any = &shared
		if path.Dir(member.Name) == "xl/worksheets" && path.Ext(member.Name) == ".xml" {
			sheets = append(sheets, &worksheet{})
			target = sheets[len(sheets)-1]
		} else if !strings.EqualFold(member.Name, "xl/sharedStrings.xml") {
			continue
		}
		if member.Size() > uint64(textfile.MaxSize-markup.Len()) {
			return nil, textfile.TooLarge(file.Name)
		}
		part, err := member.Unpack()
		if err != nil {
			return nil, err
		}
		parts[target] = part.Data
		markup.Write(part.Data)
	}
	if err := textfile.CheckTags(file.Name, markup.String()); err != nil {
		return nil, err
	}
	for target, data := range parts {
		if err := xml.Unmarshal(data, target); err != nil {
			return nil, fault.New("The workbook is damaged").In(file.Name).Fix("Open it and save it again").Because(err)
		}
	}
	book := workbook{shared: make([]string, len(shared.Strings))}
	for i, text := range shared.Strings {
		book.shared[i] = strings.TrimSpace(text.String())
	}
	grids := make([][]line, len(sheets))
	for i, sheet := range sheets {
		if grids[i], err = book.lines(sheet); err != nil {
			return nil, fault.Locate(err, file.Name, 0)
		}
	}
	return grids, nil
}

// workbook counts what its sheets come to, since one shared string or one far cell stands for much.
type workbook struct {
	shared         []string
	cells, letters int
}

func (w *workbook) lines(sheet *worksheet) (grid []line, err error) {
	for i, row := range sheet.Rows {
		var cells []string
		next := 0
		for _, cell := range row.Cells {
			column := cmp.Or(columnNumber(cell.Address), next+1) - 1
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
		if grid, err = addLine(grid, cmp.Or(row.Number, i+1), cells); err != nil {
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
	switch c.Type {
	case "s":
		if i, err := strconv.Atoi(c.Value); err == nil && i >= 0 && i < len(shared) {
			return shared[i]
		}
		return ""
	case "inlineStr":
		return c.Inline.String()
	case "b":
		return map[string]string{"0": "no", "1": "yes"}[c.Value]
	case "", "n":
		// Excel keeps 0.1 as 0.10000000000000001, and shows 15 digits.
		if number, err := strconv.ParseFloat(c.Value, 64); err == nil {
			return strconv.FormatFloat(number, 'g', 15, 64)
		}
	}
	return c.Value
}
