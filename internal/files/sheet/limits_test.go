package sheet_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/testkit/filetest"
)

const headerRow = `<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>`

// workbook has a header, then the rows. Its third shared string is the given one.
func workbook(rows, shared string) string {
	return workbookOfTabs(1, "A", headerRow+rows, shared)
}

func workbookOfTabs(tabs int, name, rows, shared string) string {
	const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	const main = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="` + relations + `">`
	relation := func(kind, target string) string {
		return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
			`<Relationship Id="a" Type="` + relations + kind + `" Target="` + target + `"/></Relationships>`
	}
	sheets := strings.Repeat(`<sheet name="`+name+`" sheetId="1" r:id="a"/>`, tabs)
	return filetest.Zip(
		"_rels/.rels", relation("/officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels", relation("/worksheet", "worksheets/sheet1.xml"),
		"xl/workbook.xml", "<workbook"+main+"<sheets>"+sheets+"</sheets></workbook>",
		"xl/worksheets/sheet1.xml", "<worksheet"+main+"<sheetData>"+rows+"</sheetData></worksheet>",
		"xl/sharedStrings.xml", "<sst"+main+"<si><t>name</t></si><si><t>pts</t></si><si><t>"+shared+"</t></si></sst>",
	)
}

func TestLimitsFromBothSides(t *testing.T) {
	const header, sharedRow = "name,pts\n", `<row><c t="s"><v>2</v></c></row>`
	for name, c := range map[string]struct {
		file         func(n int) string
		within, past int
	}{
		"rows": {func(n int) string {
			return header + strings.Repeat("a,1\n", n-1)
		}, sheet.MaxRows, sheet.MaxRows + 1},
		"cells": {func(n int) string {
			return header + "a" + strings.Repeat(",", n) + "\nb"
		}, sheet.MaxCells / 10, sheet.MaxCells},
		"text": {func(n int) string {
			return header + strings.Repeat("a", n-len(header))
		}, sheet.MaxText, sheet.MaxText + 1},
		"shared strings": {func(n int) string {
			return workbook(strings.Repeat(sharedRow, n), strings.Repeat("a", 1<<16))
		}, 63, 64},
		"tabs": {func(n int) string {
			return workbookOfTabs(n, "A", headerRow, "")
		}, sheet.MaxTabs, sheet.MaxTabs + 1},
		"one text all along a row": {func(n int) string {
			return workbook("<row>"+strings.Repeat(`<c t="s"><v>2</v></c>`, n)+"</row>", strings.Repeat("a", 1<<20))
		}, 2, 100_000},
		"tags": {func(n int) string { return workbook(strings.Repeat("<row/>", n), "") }, 20_000, 500_000},
		"far cells": {func(n int) string {
			return workbook(strings.Repeat(`<row><c r="XFD2"><v>1</v></c></row>`, n), "")
		}, 0, 100},
	} {
		if _, err := read(c.file(c.within)); err != nil {
			t.Errorf("%s, within: %v", name, err)
		}
		if _, err := read(c.file(c.past)); fault.KindOf(err) != fault.TooLarge {
			t.Errorf("%s, past: %v", name, err)
		}
	}
}

func TestEncodingsAndAMillionEmptyRowsChangeNothing(t *testing.T) {
	const text = "name;pts;range\nNoé;4,5;\n"
	forms := filetest.Savings(text)
	forms["empty rows"] = text + strings.Repeat(";;;;\n", 1<<20)
	for name, data := range forms {
		table, err := read(data)
		if err != nil || table.Title != "" || !reflect.DeepEqual(cells(table), [][3]string{{"Noé", "4,5", ""}}) {
			t.Errorf("%s gives %+v, %v", name, table, err)
		}
	}
}

func TestABrokenSheetIsNotReadInPart(t *testing.T) {
	_, err := read(workbook(`<row><c t="str"><v>Bow & arrow</v></c></row>`, ""))
	if err == nil || !strings.Contains(err.Error(), "a.csv: The workbook is damaged") {
		t.Errorf("got %v", err)
	}
}

func TestATabWhoseNameExcelWouldRefuseIsNamed(t *testing.T) {
	name := strings.Repeat("a", 32)
	_, err := read(workbookOfTabs(1, name, headerRow, ""))
	if err == nil || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), "31 characters") {
		t.Errorf("got %v", err)
	}
}

func TestAFarColumnIsRead(t *testing.T) {
	gap := strings.Repeat(",", 300)
	table, err := read("name,pts" + gap + "range\na,1" + gap + "24")
	if err != nil || table.Rows[0].Get("range") != "24" {
		t.Errorf("got %+v, %v", table, err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("sep=;\nTitle\nname;pts\n\"a\nb\";'=1\n",
		`<row r="3"><c r="B3" t="inlineStr"><is><r><t>_x0041_</t></r></is></c><c t="b"><v>1</v></c></row>`)
	f.Fuzz(func(t *testing.T, text, rows string) {
		for _, data := range []string{text, workbook(rows, "a")} {
			if _, err := read(data); err != nil && !strings.HasPrefix(err.Error(), "a.csv") {
				t.Fatalf("an unhelpful error: %v", err)
			}
		}
	})
}
