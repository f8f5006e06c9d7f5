package sheet

import (
	"bytes"
	"encoding/xml"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// This file reads a workbook's XML token by token. xml.Unmarshal would add 20 KB to the offline app.

// part is a worksheet, or the table of shared strings.
type part struct {
	rows    []sheetRow
	strings [][]byte
}

type sheetRow struct {
	number int
	cells  []sheetCell
}

type sheetCell struct {
	address, kind string
	value, inline []byte
}

// deepest is how far down anything is read: worksheet, sheetData, row, c, is, r, t.
const deepest = 7

func readPart(data []byte) (p part, err error) {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	var open []string
	// place names the open element from below the root, as in "sheetData/row".
	place := func() string {
		if len(open) == 0 || len(open) > deepest {
			return ""
		}
		return strings.Join(open[1:], "/")
	}
	for {
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, token.Name.Local)
			err = p.begin(place(), token.Attr)
		case xml.CharData:
			p.write(place(), token)
		case xml.EndElement:
			if open = open[:len(open)-1]; len(open) == 0 {
				return p, nil
			}
		}
		if err != nil {
			return p, err
		}
	}
}

func (p *part) begin(place string, attrs []xml.Attr) (err error) {
	attr := func(name string) string {
		if i := slices.IndexFunc(attrs, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
			return attrs[i].Value
		}
		return ""
	}
	switch place {
	case "si":
		p.strings = append(p.strings, nil)
	case "sheetData/row":
		var row sheetRow
		if attr("r") != "" {
			row.number, err = strconv.Atoi(attr("r"))
		}
		p.rows = append(p.rows, row)
	case "sheetData/row/c":
		row := last(p.rows)
		row.cells = append(row.cells, sheetCell{address: attr("r"), kind: attr("t")})
	}
	return err
}

// write adds text to a value, or to a string, which may be in several runs of formatting.
func (p *part) write(place string, text []byte) {
	var target *[]byte
	switch place {
	case "si/t", "si/r/t":
		target = last(p.strings)
	case "sheetData/row/c/v":
		target = &last(last(p.rows).cells).value
	case "sheetData/row/c/is/t", "sheetData/row/c/is/r/t":
		target = &last(last(p.rows).cells).inline
	default:
		return
	}
	*target = append(*target, text...)
}

func last[T any](list []T) *T { return &list[len(list)-1] }

// escaped is how Excel writes a character that XML cannot hold.
var escaped = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

func unescape(text []byte) string {
	return escaped.ReplaceAllStringFunc(string(text), func(code string) string {
		letter, _ := strconv.ParseUint(code[2:6], 16, 16)
		return string(rune(letter))
	})
}
