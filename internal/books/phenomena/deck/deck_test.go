package deck

import (
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/testkit/property"

	examples "github.com/perils-referee/perils/examples/phenomena"
	"github.com/perils-referee/perils/internal/files/textfile"
)

var decade = Deck{Name: "Décade", Cards: []Card{
	{"calm", Face{Name: "Calm", Kind: Clear}, 1, nil},
	{
		"gelee", Face{
			Name: "Gelée", Kind: Phenomenon, Text: "Shiver, and say: \"brr\".\nThen stop.", Lasts: "5 minutes",
		}, 2, nil,
	},
	{"burn", Face{Name: "=Burn", Kind: Perils, Text: "Lose 50% of your poise."}, 1, nil},
}}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pasted(text string) textfile.File { return textfile.File{Name: "ours", Data: []byte(text)} }

func TestEveryFormatGivesTheSameDeck(t *testing.T) {
	book := excelize.NewFile()
	for cell, row := range map[string][]any{
		"B1": {"Décade"},
		"B3": {"Type", "Title", "Effect", "Duration", "Qty"},
		"B4": {"No effect", "Calm"},
		"B5": {"Warp Phenomena", "Gelée ", "Shiver, and say: \"brr\".\nThen stop.", "5 minutes", 2},
		"B7": {"PERILS OF THE WARP", "=Burn", "Lose 50% of your poise.", "", 1.0},
	} {
		if err := book.SetSheetRow("Sheet1", cell, &row); err != nil {
			t.Fatal(err)
		}
	}
	for _, file := range []textfile.File{
		must(textfile.Open("testdata/v1/deck.yaml")),
		must(textfile.Open("testdata/v1/deck.csv")),
		{Name: "deck.xlsx", Data: must(book.WriteToBuffer()).Bytes()},
		{Name: "written.yaml", Data: must(decade.YAML())},
		{Name: "written.csv", Data: decade.CSV()},
	} {
		if got, err := Read(file); err != nil || !reflect.DeepEqual(got, decade) {
			t.Errorf("%s gives %+v, %v", file.Name, got, err)
		}
	}
}

func TestSampleDeckHasFortyDistinctCards(t *testing.T) {
	d, texts := must(Read(examples.Deck())), map[string]bool{}
	for _, card := range d.Cards {
		texts[card.Text] = true
		if !card.Sample || card.Kind != Clear && card.Lasts == "" {
			t.Errorf("%+v is not marked, or never ends", card)
		}
	}
	if d.Counts() != (Counts{10, 20, 10}) || len(texts) != 40 || d.Notes != nil {
		t.Errorf("got %s, %d texts and the notes %q", d.Counts(), len(texts), d.Notes)
	}
}

func TestSamplesStayMarkedUntilTheyAreRewritten(t *testing.T) {
	edited := strings.Replace(string(must(Read(examples.Starter())).CSV()), "Your fingers", "Your toes", 1)
	for _, card := range must(Read(pasted(edited))).Cards {
		if card.Sample == (card.ID == "cold-hands") {
			t.Errorf("%s: sample is %v", card.ID, card.Sample)
		}
	}
}

func TestRepeatedRowsAreCopiesAndOdditiesAreNoted(t *testing.T) {
	d := must(Read(
		pasted(
			"name;kind;text;author;copies\n;clear\nFog;phenomenon;Cough\nFog;phenomenon;Cough\nFog;perils\nOld;perils;Gone;;0\nTotal;;;;4\n")))
	want := []string{
		`The column "author" is not read.`, "Line 7 is taken for a total, and is not a card.", "Fog has no text.",
		"Old has 0 copies, so it is left out.",
	}
	if len(d.Cards) != 3 || d.Card("fog").Copies != 2 || d.Card("fog-2").Kind != Perils ||
		!reflect.DeepEqual(d.Notes, want) {
		t.Errorf("got %+v", d)
	}
}

func TestMistakesAreNamedByLine(t *testing.T) {
	for text, want := range map[string]string{
		"name,kind\nA,clear\nB,awful\nC,\n": "ours, line 3: \"awful\" is not a kind of card. " +
			"Write clear, phenomenon or perils.\nours, line 4: This card has no kind",
		"name,kind,copies\nA,clear,few\n": `line 2: A card cannot have "few" copies`,
		"name,kind,copies\nA,clear,-1\n":  `line 2: A card cannot have "-1" copies`,
		"name,kind,copies\nA,clear,600\nB,perils,600\n": "line 3: " +
			"This takes the deck past the limit of 1000 cards",
		"name,kind\n,perils\n":                                "line 2: This card has no name",
		"name,kind\n" + strings.Repeat("é", 81) + ",perils\n": `line 2: "name" has 81 letters`,
		"name,text\nA,B\n":                                    `line 1: No column is headed "kind"`,
		"name,kind\n":                                         "The deck has no cards",
		"cards:\n  - name: A\n    text: B\n    kind: odd\n":   `line 4: "odd" is not a kind`,
		"cards:\n  - name: A\n    kind: clear\n    txt: B\n":  `line 4: "txt" is not a key`,
		"name: A\ncrads:\n  - name: A\n":                      `line 2: "crads" is not a key`,
		"version: 3\ncards: []\n":                             "Update perils",
		"name,kind,copies\nA,clear,2\nB,phenomenon,5\nC,perils,2\n": "Add 1 clear, " +
			"1 Phenomenon and 1 Perils to make 12 cards, or take out 1 Phenomenon to make 8.",
		"name,kind\nA,perils\n": "ours: The deck has 0 clear, " +
			"0 Phenomena and 1 Perils",
	} {
		if _, err := Read(pasted(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestOnlyQuarterHalfQuarterPasses(t *testing.T) {
	for n := range 9 * 9 * 9 {
		calm, odd, dire := n%9, n/9%9, n/81
		d := Deck{
			Cards: []Card{
				{Face: Face{Kind: Clear}, Copies: calm}, {Face: Face{Kind: Phenomenon}, Copies: odd},
				{Face: Face{Kind: Perils}, Copies: dire},
			},
		}
		if want := calm == dire && odd == 2*dire; (d.CheckMix() == nil) != want {
			t.Errorf("%s: %v", d.Counts(), d.CheckMix())
		}
	}
}

func TestAnyWordsSurviveWriting(t *testing.T) {
	text := rapid.StringOfN(rapid.RuneFrom([]rune("ab é1:#-'\"=,;|[{*&%\\@")), 0, 12, -1)
	property.Check(t, func(t *rapid.T) {
		d := Deck{Name: "Ours"}
		if err := d.add(&d, entry{
			Name: text.Draw(t, "name") + "x", Kind: "perils", Text: text.Draw(t, "text") + "\nx",
			Lasts: text.Draw(t, "lasts"),
		}); err != nil {
			t.Fatal(err)
		}
		for _, data := range [][]byte{must(d.YAML()), d.CSV()} {
			if got, err := ReadCards(pasted(string(data))); err != nil || !reflect.DeepEqual(got, d) {
				t.Fatalf("%s\nreads as %+v, %v", data, got, err)
			}
		}
	})
}
