package render

import (
	"bytes"
	"testing"

	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/files/textfile"
)

func TestWorkbookReadsBackTheSame(t *testing.T) {
	data, err := Workbook(sheet.Worksheet{Name: "Army", Rows: [][]string{{"a", "b", "c"}, {"=1+1", "007", "4.5"}}})
	if err != nil {
		t.Fatal(err)
	}
	table, err := sheet.Read(textfile.File{Data: data}, []sheet.Column{{Name: "a"}, {Name: "b"}, {Name: "c"}})
	if err != nil {
		t.Fatal(err)
	}
	if row := table.Rows[0]; row.Get("a") != "=1+1" || row.Get("b") != "007" || row.Get("c") != "4.5" {
		t.Errorf("got %+v", row)
	}
}

func TestAccentsArePrintable(t *testing.T) {
	if got := printable("E\u0301owyn Łódź Жук ệ 龍\x1b"); got != "Éowyn Łódź Жук e ?" {
		t.Errorf("got %q", got)
	}
}

func TestPaperSizes(t *testing.T) {
	for paper, box := range map[string]string{"": "595.28 841.89", "letter": "612.00 792.00"} {
		pdf, err := newPDF("Title", paper)
		if err != nil {
			t.Fatal(err)
		}
		if data, err := pdfBytes(pdf); err != nil || !bytes.Contains(data, []byte(box)) {
			t.Errorf("%q: no page of %s: %v", paper, box, err)
		}
	}
	if _, err := newPDF("Title", "A9"); err == nil {
		t.Error("A9 was accepted")
	}
}
