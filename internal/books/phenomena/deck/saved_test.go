package deck

import (
	"bytes"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/perils-referee/perils/internal/files/textfile"
)

func TestADeckRunsThroughEveryTab(t *testing.T) {
	d := must(Read(must(textfile.Open("testdata/deck-tabs.xlsx"))))
	if d.Counts().Total() != 8 || len(d.Notes) != 1 || !strings.Contains(d.Notes[0], `"Core" and "Expansion"`) {
		t.Errorf("got %+v", d)
	}
}

func TestACardMayOpenWithAQuotation(t *testing.T) {
	d := must(Read(must(textfile.Open("testdata/quote-deck.tsv"))))
	if d.Counts().Total() != 4 || d.Card("voices").Text != `"Help me" whispers a voice.` {
		t.Errorf("got %+v", d)
	}
}

func TestACardSaysWhatItsCellShowsAndNeverAnError(t *testing.T) {
	file := must(textfile.Open("testdata/deck-time.xlsx"))
	if _, err := Read(file); err == nil || !strings.Contains(err.Error(), "cell D4 shows the error #DIV/0!") {
		t.Errorf("got %v", err)
	}
	book := must(excelize.OpenReader(bytes.NewReader(file.Data)))
	if err := book.SetCellValue("Deck", "D4", "Ow"); err != nil {
		t.Fatal(err)
	}
	if lasts := must(Read(pasted(must(book.WriteToBuffer()).String()))).Card("frost").Lasts; lasts != "0:15" {
		t.Errorf("it lasts %q", lasts)
	}
}
