//go:build !core

package sheet

import (
	"cmp"
	"encoding/xml"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// This file reads what excelize gives only a cell at a time, each with a search of the whole tab.

const (
	// maxCopied bounds a workbook's cells times its longest shared text, which excelize copies for each cell.
	maxCopied = 512 << 20
	// maxFormat is the longest number format that Excel allows.
	maxFormat = 255
)

// structure is the elements of a workbook's several parts, together.
type structure struct {
	Tabs        []tab `xml:"sheets>sheet"`
	Calculation struct {
		OnLoad bool `xml:"fullCalcOnLoad,attr"`
	} `xml:"calcPr"`
	Parts []struct {
		ID     string `xml:"Id,attr"`
		Target string `xml:"Target,attr"`
	} `xml:"Relationship"`
	Texts []struct {
		XML string `xml:",innerxml"`
	} `xml:"si"`
	Formats []struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	} `xml:"numFmts>numFmt"`
	Fonts []struct {
		Strike *struct {
			Value string `xml:"val,attr"`
		} `xml:"strike"`
	} `xml:"fonts>font"`
	CellFormats []struct {
		Format int `xml:"numFmtId,attr"`
		Font   int `xml:"fontId,attr"`
	} `xml:"cellXfs>xf"`

	pages  map[string]page
	styles []style
	// calculated is set if any formula has a value other than 0.
	calculated bool
}

type tab struct {
	Name  string `xml:"name,attr"`
	State string `xml:"state,attr"`
	Part  string `xml:"id,attr"`
}

type page struct {
	Rows   []storedRow `xml:"sheetData>row"`
	Merged []struct {
		Ref string `xml:"ref,attr"`
	} `xml:"mergeCells>mergeCell"`

	// rows are by number.
	rows map[int]storedRow
}

type storedRow struct {
	Number int  `xml:"r,attr"`
	Hidden bool `xml:"hidden,attr"`
	Cells  []struct {
		Ref     string  `xml:"r,attr"`
		Type    string  `xml:"t,attr"`
		Style   int     `xml:"s,attr"`
		Formula *string `xml:"f"`
		Value   string  `xml:"v"`
		// column counts from 0.
		column int
	} `xml:"c"`
}

type style struct{ formatted, date, struck bool }

// readStructure applies the limits that excelize lacks, and refuses broken XML, which it would take for the last row.
func readStructure(file textfile.File) (s structure, err error) {
	parts, tags, err := unpackParts(file)
	if err != nil {
		return s, err
	}
	s.pages = map[string]page{}
	for _, part := range parts {
		if path.Dir(part.Name) == "xl/worksheets" {
			err = s.addPage(part)
		} else {
			err = xml.Unmarshal(part.Data, &s)
		}
		if err != nil {
			return s, damaged(err)
		}
	}
	if len(s.Tabs) > MaxTabs {
		return s, fault.TooLarge.New("The workbook has more than the limit of %d tabs", MaxTabs).
			Fix("Copy the table to a new workbook, and save that")
	}
	const tagsPerCell = 4
	for _, text := range s.Texts {
		if len(text.XML) > maxCopied/(1+tags/tagsPerCell) {
			return s, tooManyCells()
		}
	}
	return s, s.readStyles()
}

// unpackParts gives the parts that hold the structure, and counts the tags in all.
func unpackParts(file textfile.File) (parts []textfile.File, tags int, err error) {
	members, err := file.Members()
	if err != nil {
		return nil, 0, err
	}
	var markup strings.Builder
	for _, member := range members {
		if member.Size() > uint64(textfile.MaxSize-markup.Len()) {
			return nil, 0, textfile.TooLarge(file.Name)
		}
		part, err := member.Unpack()
		if err != nil {
			return nil, 0, err
		}
		markup.Write(part.Data)
		folder := path.Dir(part.Name)
		if path.Ext(part.Name) == ".xml" && (folder == "xl" || folder == "xl/worksheets") ||
			part.Name == "xl/_rels/workbook.xml.rels" {
			parts = append(parts, part)
		}
	}
	return parts, strings.Count(markup.String(), "<"), textfile.CheckTags(file.Name, markup.String())
}

// addPage numbers a tab's rows and cells, since a file may leave out the number of any that comes next.
func (s *structure) addPage(part textfile.File) error {
	p := page{rows: map[int]storedRow{}}
	if err := xml.Unmarshal(part.Data, &p); err != nil {
		return err
	}
	number := 0
	for _, row := range p.Rows {
		number = cmp.Or(row.Number, number+1)
		column := 0
		for i, c := range row.Cells {
			given, _, _ := excelize.CellNameToCoordinates(c.Ref)
			column = cmp.Or(max(0, given), column+1)
			row.Cells[i].column = column - 1
			s.calculated = s.calculated || c.Formula != nil && c.Value != "" && c.Value != "0"
		}
		p.rows[number] = row
	}
	s.pages[path.Base(part.Name)] = p
	return nil
}

func (s *structure) pageOf(t tab) page {
	for _, part := range s.Parts {
		if part.ID == t.Part {
			return s.pages[path.Base(part.Target)]
		}
	}
	return page{}
}

func (s *structure) isUncalculated() bool { return s.Calculation.OnLoad && !s.calculated }

// formatText is what a number format shows as it is, with its colours and conditions. [h] is a count of hours.
var formatText = words.Pattern(`(?i)"[^"]*"|[\\_*].|general|\[[^hms][^\]]*\]|\[magenta\]`)

func (s *structure) readStyles() error {
	codes := map[int]string{}
	for _, format := range s.Formats {
		if len(format.Code) > 4*maxFormat {
			return textfile.PastLimit("A number format is longer than the limit of %d characters", maxFormat)
		}
		codes[format.ID] = strings.ToLower(formatText.ReplaceAllString(format.Code, ""))
	}
	for _, xf := range s.CellFormats {
		code, custom := codes[xf.Format]
		within := func(least, most int) bool { return !custom && least <= xf.Format && xf.Format <= most }
		read := style{
			formatted: xf.Format != 0,
			// The ranges are those of the standard's own formats for dates and times.
			date: strings.ContainsAny(code, "ymdhs") || within(14, 22) || within(27, 36) || within(45, 47) ||
				within(50, 58),
		}
		if xf.Font >= 0 && xf.Font < len(s.Fonts) {
			strike := s.Fonts[xf.Font].Strike
			read.struck = strike != nil && strike.Value != "0" && strike.Value != "false"
		}
		s.styles = append(s.styles, read)
	}
	return nil
}

func (s *structure) style(index int) style {
	if index < 0 || index >= len(s.styles) {
		return style{}
	}
	return s.styles[index]
}

func (s *structure) hasNumberFormats() bool {
	return slices.ContainsFunc(s.styles, func(each style) bool { return each.formatted })
}
