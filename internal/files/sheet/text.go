package sheet

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// textGrids gives each way to split a text file.
func textGrids(file textfile.File) ([]Grid, error) {
	text, err := file.Text()
	if err != nil {
		return nil, err
	}
	// A spreadsheet writes out every row that was ever formatted, which can be a million.
	last := len(strings.TrimRight(text, ",;\t\n "))
	if end := strings.IndexByte(text[last:], '\n'); end >= 0 {
		text = text[:last+end]
	}
	if len(text) > MaxText {
		return nil, tooManyCells().In(file.Name)
	}
	delimiters := []string{"\t", ",", ";", "|"}
	first, rest, _ := strings.Cut(text, "\n")
	if hint, ok := strings.CutPrefix(strings.ToLower(strings.Trim(first, `"`)), "sep="); ok && hint != "" {
		_, size := utf8.DecodeRuneInString(hint)
		delimiters, text = append([]string{hint[:size]}, delimiters...), "\n"+rest
	}
	var grids []Grid
	for _, delimiter := range delimiters {
		grid, err := (&splitter{text, delimiter}).grid()
		if err != nil {
			return nil, fault.Locate(err, file.Name, 0)
		}
		grids = append(grids, grid)
	}
	return grids, nil
}

// splitter cuts text into cells. Prose opens with quotation marks and ranges end in inch marks, and pasted cells are
// not quoted, so encoding/csv would either refuse them or run one cell on through the rows that follow.
type splitter struct{ rest, delimiter string }

func (s *splitter) grid() (Grid, error) {
	grid := Grid{splitsProse: s.delimiter != "\t"}
	if strings.Count(s.rest, s.delimiter)+strings.Count(s.rest, "\n") > MaxCells {
		return grid, tooManyCells()
	}
	for number, width := 1, 0; s.rest != ""; {
		before, line := s.rest, Line{Number: number}
		for more := true; more; s.rest, more = strings.CutPrefix(s.rest, s.delimiter) {
			line.Cells = append(line.Cells, unguard(strings.TrimSpace(s.cell())))
		}
		source := before[:len(before)-len(s.rest)]
		s.rest, number = strings.TrimPrefix(s.rest, "\n"), number+1+strings.Count(source, "\n")
		if s.looksLikeRows(source, width) {
			line.Oddity = fmt.Sprintf("opens a quotation that closes on line %d, so those lines are one row", number-1)
		}
		width = max(width, len(line.Cells))
		if err := grid.add(line); err != nil {
			return grid, err
		}
	}
	return grid, nil
}

// looksLikeRows reports whether each of the several lines of one row has the cells of a whole row.
func (s *splitter) looksLikeRows(source string, width int) bool {
	for line := range strings.Lines(source) {
		if strings.Count(line, s.delimiter)+1 < width {
			return false
		}
	}
	return width > 2 && strings.Contains(source, "\n")
}

// cell takes the next cell, up to the delimiter or line end after it.
func (s *splitter) cell() string {
	s.rest = s.skipSpaces(s.rest)
	from := 0
	if strings.HasPrefix(s.rest, `"`) {
		if text, ok := s.quoted(); ok {
			return text
		}
		// The quotation is part of the text. It still holds its commas together.
		if end := strings.IndexAny(s.rest[1:], "\"\n\t") + 1; s.rest[end] == '"' &&
			!strings.HasSuffix(s.rest[:end], s.delimiter) {
			from = end
		}
	}
	for from < len(s.rest) && !s.endsCell(s.rest[from:]) {
		from++
	}
	text := s.rest[:from]
	s.rest = s.rest[from:]
	return text
}

func (s *splitter) skipSpaces(text string) string {
	if s.delimiter == " " {
		return text
	}
	return strings.TrimLeft(text, " ")
}

func (s *splitter) endsCell(rest string) bool {
	return rest == "" || rest[0] == '\n' || strings.HasPrefix(rest, s.delimiter)
}

// quoted takes a cell that is in quotes from end to end. Any inside are doubled, or are inch marks.
func (s *splitter) quoted() (string, bool) {
	inchMarks := false
	for at := 1; ; at++ {
		next := strings.IndexByte(s.rest[at:], '"')
		if next < 0 {
			return "", false
		}
		at += next
		inside, after := s.rest[1:at], s.skipSpaces(s.rest[at+1:])
		switch {
		case s.endsCell(after):
			// No cell of pasted text holds both a line end and a tab: that is one row running into the next.
			if strings.Contains(inside, "\n") && (inchMarks || s.delimiter == "\t" && strings.Contains(inside, "\t")) {
				return "", false
			}
			s.rest = after
			return strings.ReplaceAll(inside, `""`, `"`), true
		case s.rest[at+1] == '"':
			at++
		case strings.ContainsAny(s.rest[at-1:at], "0123456789") && s.delimiter != "\t":
			inchMarks = true
		default:
			return "", false
		}
	}
}
