package sheet_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/testkit/filetest"
)

// edited makes a workbook of tabs, each a name and then rows with bars between their cells, and reads it.
func edited(t *testing.T, edit func(*excelize.File) error, tabs ...[]string) sheet.Table {
	t.Helper()
	book := excelize.NewFile()
	var problems []error
	for _, tab := range tabs {
		_, err := book.NewSheet(tab[0])
		for n, row := range tab[1:] {
			start, _ := excelize.CoordinatesToCellName(1, n+1)
			problems = append(problems, err, book.SetSheetRow(tab[0], start, new(strings.Split(row, "|"))))
		}
	}
	if edit != nil {
		problems = append(problems, edit(book))
	}
	data, err := book.WriteToBuffer()
	if err := errors.Join(append(problems, err)...); err != nil {
		t.Fatal(err)
	}
	table, err := read(data.String())
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func expect(t *testing.T, table sheet.Table, rows [][3]string, notes ...string) {
	t.Helper()
	if !reflect.DeepEqual(cells(table), rows) || len(table.Notes()) != len(notes) {
		t.Fatalf("got %q with the notes %q", cells(table), table.Notes())
	}
	for i, note := range table.Notes() {
		if !strings.Contains(note, notes[i]) {
			t.Errorf("the note %q lacks %q", note, notes[i])
		}
	}
}

func TestEveryTabIsReadOrNamed(t *testing.T) {
	hide := func(book *excelize.File) error {
		return errors.Join(book.SetSheetVisible("Old", false), book.SetSheetVisible("Older", false, true))
	}
	table := edited(t, hide,
		[]string{"Old", "Name|Pts|Range", "z|9"}, []string{"Older", "Name|Pts|Range", "y|9"},
		[]string{"Foot", "Name|Pts", "a|1"}, []string{"Read me", "Name|Mine"},
		[]string{"Horse", "Riders", "Range|Pts|Name", "6|2|b"}, []string{"Foot (2)", "Name|Pts", "a|1"})
	expect(t, table, [][3]string{{"a", "1", ""}, {"b", "2", "6"}}, `"Foot" and "Horse" are read together`,
		`"Old" is hidden`, `"Older" is hidden`, `"Read me" does not have`, `"Foot (2)" is a copy of "Foot"`)
	if got := table.Rows[1].Errorf("Wrong").Error(); got != `a.csv, tab "Horse", line 3: Wrong.` {
		t.Errorf("got %s", got)
	}
	expect(t, edited(t, hide, []string{"Old", "Name|Pts", "z|9"}, []string{"Older"}),
		[][3]string{{"z", "9", ""}}, "no other has the table")
}

func TestRowsAndColumnsThatAreEasyToMissAreNamed(t *testing.T) {
	table := edited(t, func(book *excelize.File) error {
		struck, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Strike: true}})
		return errors.Join(err, book.SetRowVisible("A", 3, false), book.SetCellStyle("A", "A4", "C4", struck))
	}, []string{"A", "z||9", "Name||Pts", "a|red|1", "b||2", "c||3|||sum"})
	expect(t, table, [][3]string{{"a", "1", ""}, {"b", "2", ""}, {"c", "3", ""}}, "Line 1 is above the headings",
		"Column B has no heading", "Line 3 is hidden", "Line 4 is struck through", "Column F has no heading")
}

func TestAMergedCellIsInEachRowThatItCovers(t *testing.T) {
	table := edited(t, func(book *excelize.File) error {
		return errors.Join(book.MergeCell("A", "B2", "B3"), book.MergeCell("A", "A4", "C4"),
			book.MergeCell("A", "B5", "C5"), book.MergeCell("A", "A6", "A7"), book.MergeCell("A", "B6", "B7"))
	}, []string{"A", "Name|Pts|Range", "a|20", "b", "Heading", "c|6", "tall|1"})
	expect(t, table, [][3]string{{"a", "20", ""}, {"b", "20", ""}, {"Heading", "", ""}, {"c", "6", "6"},
		{"tall", "1", ""}})
	if own := table.Rows[1].Unmerged("unit cost", "name"); own.Get("unit cost") != "" || own.Get("name") != "b" {
		t.Errorf("its own cells are %+v", own)
	}
}

func TestTextIsReadAsItIsShownAndADateIsNoNumber(t *testing.T) {
	table := edited(t, func(book *excelize.File) error {
		set := func(cell string, value float64, format string) error {
			style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &format})
			return errors.Join(err, book.SetCellValue("A", cell, value), book.SetCellStyle("A", cell, cell, style))
		}
		return errors.Join(set("A2", 15.0/24/60, "h:mm"), set("B2", 4.5, `0 "pts"`), set("A3", 15, `0 "min"`),
			set("B3", 2, "[Red]0.00"), set("A4", 0.5, "0%"), set("B4", 46162, "d-mmm"))
	}, []string{"A", "Name|Pts"})
	expect(t, table, [][3]string{{"0:15", "4.5", ""}, {"15 min", "2", ""}, {"50%", "", ""}})
	if err := table.Rows[2].Err(); err == nil ||
		!strings.Contains(err.Error(), "line 4: Under Pts, cell B4 shows 20-May") {
		t.Errorf("got %v", err)
	}
}

func TestACellWithNoValueIsNamedWithItsCause(t *testing.T) {
	row := func(cell string) string { return workbook(`<row><c t="s"><v>2</v></c>`+cell+`</row>`, "a") }
	for file, want := range map[string]string{
		row(`<c><f>4*5</f></c>`):                   "cell B2 holds the formula =4*5",
		row(`<c r="B2"><f>4*5</f><v></v></c>`):     "cell B2 holds the formula =4*5",
		row(`<c t="e"><f>1/0</f><v>#NEW!</v></c>`): "cell B2 shows the error #NEW!",
		"name;pts\na;#BEZUG!":                      "cell B2 shows the error #BEZUG!",
		row(`<c><f>4*5</f><v>20</v></c>`):          "",
		row(`<c t="str"><f>""</f><v></v></c>`):     "",
		"name,pts\n#1 fan!,2":                      "",
	} {
		table, err := read(file)
		if err != nil {
			t.Fatal(err)
		}
		err = table.Rows[0].Err()
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if err := table.Rows[0].Err("unit cost"); err != nil {
			t.Errorf("a column that is not needed gives %v", err)
		}
	}
}

func TestAQuotationMarkNeverSwallowsRows(t *testing.T) {
	for _, delimiter := range []string{"\t", ",", ";"} {
		for _, opening := range []string{`"Biter" axe`, `"Biter`, `"Bite" and "run"`, `"Bite, then run" he says`} {
			text := strings.ReplaceAll("name|pts|range\n"+opening+"|1|\nb|2|6\" or so\n\"c\"|3|", "|", delimiter)
			table, err := read(text)
			if err != nil {
				t.Fatalf("%q: %v", text, err)
			}
			expect(t, table, [][3]string{{opening, "1", ""}, {"b", "2", `6" or so`}, {"c", "3", ""}})
		}
	}
	table, _ := read("name\tpts\trange\n\"Biter\t1\t\nb\t2\t24\"")
	expect(t, table, [][3]string{{`"Biter`, "1", ""}, {"b", "2", `24"`}})
	table, _ = read("name,pts,range\n\"Gun of 24\" reach, heavy\",1,\nb,2,\"Far\nc,3,24\"")
	expect(t, table, [][3]string{{`Gun of 24" reach, heavy`, "1", ""}, {"b", "2", "Far\nc,3,24"}},
		"Line 3 opens a quotation that closes on line 4")
}

func TestASecondHeaderMayMoveTheColumns(t *testing.T) {
	table, err := read("| name | pts |\n|---|:--:|\n| a | 1 |\n\n| Range | Pts | Name |\n| 6 | 2 | b |")
	if err != nil {
		t.Fatal(err)
	}
	expect(t, table, [][3]string{{"a", "1", ""}, {"b", "2", "6"}})
}

func TestOtherProgramsFilesAreNamed(t *testing.T) {
	for want, file := range map[string]string{
		"(.ods)":        filetest.Zip("mimetype", "application/vnd.oasis.opendocument.spreadsheet", "content.xml", ""),
		"Word document": filetest.Zip("[Content_Types].xml", "", "word/document.xml", ""),
		"Numbers":       filetest.Zip("Index/Document.iwa", "", "preview.jpg", ""),
	} {
		if _, err := read(file); err == nil || !strings.Contains(err.Error(), want) ||
			!strings.Contains(err.Error(), "as .xlsx") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
