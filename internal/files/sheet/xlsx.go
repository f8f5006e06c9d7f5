//go:build !core

package sheet

import (
	"bytes"
	"encoding/xml"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// maxCopied bounds a workbook's cells times its longest shared text, which excelize copies for each cell that shows it.
const maxCopied = 512 << 20

func init() { ReadWorkbook = readWorkbook }

func readWorkbook(file textfile.File) ([]Grid, error) {
	if err := checkWorkbook(file); err != nil {
		return nil, err
	}
	// With the two limits equal, nothing is unzipped to disk.
	limits := excelize.Options{UnzipSizeLimit: textfile.MaxSize, UnzipXMLSizeLimit: textfile.MaxSize}
	book, err := excelize.OpenReader(bytes.NewReader(file.Data), limits)
	if err != nil {
		return nil, damaged(err)
	}
	defer book.Close()
	// Without its format a number is read whole, and not as it is rounded for display.
	book.Styles.CellXfs = nil

	var grids []Grid
	cellCount, textSize := 0, 0
	for _, tab := range book.GetSheetList() {
		rows, err := book.Rows(tab)
		if err != nil {
			return nil, fault.New("The tab %q cannot be read (%v)", words.Shorten(tab), err).
				Fix("Rename or delete it, and save the workbook again")
		}
		var grid Grid
		for number := 1; rows.Next(); number++ {
			cells, err := rows.Columns()
			if err != nil {
				return nil, damaged(err)
			}
			for i, cell := range cells {
				cells[i] = strings.TrimSpace(cell)
				textSize += len(cells[i])
			}
			if cellCount += len(cells); cellCount > MaxCells || textSize > MaxText {
				return nil, tooManyCells()
			}
			if grid, err = grid.add(number, filled(cells)); err != nil {
				return nil, err
			}
		}
		grids = append(grids, grid)
	}
	return grids, nil
}

// checkWorkbook applies the limits that excelize lacks, and refuses broken XML, which it would take for the last row.
func checkWorkbook(file textfile.File) error {
	members, err := file.Members()
	if err != nil {
		return err
	}
	var markup strings.Builder
	var parts [][]byte
	for _, member := range members {
		if member.Size() > uint64(textfile.MaxSize-markup.Len()) {
			return textfile.TooLarge(file.Name)
		}
		part, err := member.Unpack()
		if err != nil {
			return err
		}
		markup.Write(part.Data)
		folder := path.Dir(part.Name)
		if path.Ext(part.Name) == ".xml" && (folder == "xl" || folder == "xl/worksheets") {
			parts = append(parts, part.Data)
		}
	}
	if err := textfile.CheckTags(file.Name, markup.String()); err != nil {
		return err
	}
	var found struct {
		Tabs  []struct{} `xml:"sheets>sheet"`
		Texts []struct {
			XML string `xml:",innerxml"`
		} `xml:"si"`
	}
	for _, part := range parts {
		if err := xml.Unmarshal(part, &found); err != nil {
			return damaged(err)
		}
	}
	if len(found.Tabs) > MaxTabs {
		return fault.TooLarge.New("The workbook has more than the limit of %d tabs", MaxTabs).
			Fix("Copy the table to a new workbook, and save that")
	}
	const tagsPerCell = 4
	mostCells := 1 + strings.Count(markup.String(), "<")/tagsPerCell
	for _, text := range found.Texts {
		if len(text.XML) > maxCopied/mostCells {
			return tooManyCells()
		}
	}
	return nil
}

func damaged(cause error) error {
	return fault.New("The workbook is damaged").Fix("Open it and save it again").Because(cause)
}
