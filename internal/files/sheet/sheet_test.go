package sheet_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/property"
)

var columns = []sheet.Column{
	{Name: "name", Required: true, Text: true},
	{Name: "unit cost", Aliases: []string{"pts"}, Required: true}, {Name: "range"},
}

func read(data string) (sheet.Table, error) {
	return sheet.Read(textfile.File{Name: "a.csv", Data: []byte(data)}, columns)
}

func cells(table sheet.Table) (rows [][3]string) {
	for _, row := range table.Rows {
		rows = append(rows, [3]string{row.Get("name"), row.Get("unit cost"), row.Get("range")})
	}
	return rows
}

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	want := [][3]string{{"Émile, the Bold", "4,5", `24"`}}
	for name, text := range map[string]string{
		"commas":     "name,unit cost,range\n\"Émile, the Bold\",\"4,5\",24\"\n",
		"semicolons": "\ufeffNAME;Unit_Cost;Range\r\nÉmile, the Bold;4,5;\"24\"\"\"\r\n;;\r\n",
		"sep line":   "sep=~\nname~pts~range\nÉmile, the Bold~4,5~24\"",
		"pasted":     "My army, 2026\n\n\tRange\tName\tPts\t\n\t24\"\t Émile, the Bold \t4,5\t\n",
		"Windows":    "name;pts;range\n\xc9mile, the Bold;4,5;24\"\nname;pts;range\n",
	} {
		table, err := read(text)
		if err != nil || !reflect.DeepEqual(cells(table), want) {
			t.Errorf("%s: got %q, %v", name, cells(table), err)
		}
	}
}

func TestTitleLinesAndIgnoredColumnsAreReported(t *testing.T) {
	table, err := read("The Host\n\nname,pts,colour\n\"two\nlines\",1,red\nb,2,blue\n")
	if err != nil || table.Title != "The Host" || !reflect.DeepEqual(table.Ignored, []string{"colour"}) ||
		table.Rows[1].Line != 6 {
		t.Fatalf("got %+v, %v", table, err)
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"name,range\na,1":        `line 1: No column is headed "unit cost"`,
		"name,pts\na,4,5":        `line 2: The row has "5" beyond the last heading`,
		"name,pts,unit cost\n":   `line 1: Two columns hold "unit cost"`,
		"\xd0\xcf\x11\xe0 older": "Save it as .xlsx",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
	if _, err := read("just some words"); !errors.Is(err, sheet.ErrNoHeader) {
		t.Errorf("got %v", err)
	}
}

func TestWorkbook(t *testing.T) {
	book := excelize.NewFile()
	_, err := book.NewSheet("Army")
	err = errors.Join(err, book.SetCellValue("Sheet1", "A1", "Read me"),
		book.SetSheetRow("Army", "B3", &[]any{"Name", "Range", "Pts"}),
		book.SetSheetRow("Army", "B5", &[]any{"=1+1", nil, 0.1 + 0.2}))
	data, writeErr := book.WriteToBuffer()
	if err := errors.Join(err, writeErr); err != nil {
		t.Fatal(err)
	}
	table, err := read(data.String())
	if err != nil || !reflect.DeepEqual(cells(table), [][3]string{{"=1+1", "0.3", ""}}) || table.Rows[0].Line != 5 {
		t.Fatalf("got %+v, %v", table, err)
	}
}

func TestANumberIsReadAsItIsStoredAndNotAsItIsShown(t *testing.T) {
	book := excelize.NewFile()
	wholeNumber, err := book.NewStyle(&excelize.Style{NumFmt: 1})
	err = errors.Join(err, book.SetSheetRow("Sheet1", "A1", &[]any{"Name", "Pts"}),
		book.SetSheetRow("Sheet1", "A2", &[]any{"007", 4.5}), book.SetCellStyle("Sheet1", "A2", "B2", wholeNumber))
	data, writeErr := book.WriteToBuffer()
	if err := errors.Join(err, writeErr); err != nil {
		t.Fatal(err)
	}
	table, err := read(data.String())
	if err != nil || !reflect.DeepEqual(cells(table), [][3]string{{"007", "4.5", ""}}) {
		t.Fatalf("got %+v, %v", table, err)
	}
}

func TestWrittenCellsStayTextAndReadBack(t *testing.T) {
	if got := string(sheet.CSV([][]string{{"=1+1", "-3", "-", "@x"}})); got != "\ufeff'=1+1,-3,-,'@x\r\n" {
		t.Errorf("got %q", got)
	}
	property.Check(t, func(t *rapid.T) {
		cell := rapid.StringMatching(`['=+\-@"aé;,1]([ '=+"aé;,\n1]{0,5}[a"])?`).Draw(t, "cell")
		table, err := read(string(sheet.CSV([][]string{{"name", "pts"}, {cell, "1"}})))
		if err != nil || table.Rows[0].Get("name") != cell {
			t.Fatalf("got %q, %v", cells(table), err)
		}
	})
}
