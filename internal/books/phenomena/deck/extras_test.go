package deck

import (
	"reflect"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/files/textfile"
)

var coven = Deck{
	Name: "Coven", AnyMix: true,
	Cards: []Card{
		{"calm", Face{Name: "Calm", Kind: Clear}, 9, nil},
		{"burn", Face{Name: "Burn", Kind: Perils}, 3, Changes{{Will, -1}, {"Soot and Ash", 2}}},
	},
	Counters: []Counter{{"soot-and-ash", "Soot and Ash", 1, 5}, {"favours", "Favours", 0, 0}},
	Further: []Deck{{ID: "omens", Name: "Omens", Cards: []Card{
		{"crow", Face{Name: "Crow", Kind: Phenomenon, Sort: "Major", From: "Omens"}, 2, Changes{{Endurance, 1}}},
		{"moth", Face{Name: "Moth", Kind: Phenomenon, From: "Omens", Lasts: "1 hour"}, 1, nil},
	}}},
	Rotes: []Rote{
		{ID: "glance", Name: "Glance", Deck: "omens"},
		{
			ID: "foresee", Name: "Foresee", Discipline: "Divination", Major: true, Text: "Ask.",
			Cost: Changes{{Will, -2}, {"Favours", 1}},
		},
	},
}

func TestEveryFormatGivesTheSameRotesDecksAndCounters(t *testing.T) {
	for _, file := range []textfile.File{
		must(textfile.Open("testdata/v2/coven.yaml")), must(textfile.Open("testdata/v2/coven.csv")),
		{Name: "written.yaml", Data: must(coven.YAML())}, {Name: "written.csv", Data: coven.CSV()},
	} {
		if got, err := Read(file); err != nil || !reflect.DeepEqual(got, coven) {
			t.Errorf("%s gives %+v, %v", file.Name, got, err)
		}
	}
}

func TestOnlyAFileThatNeedsItIsWrittenInVersionTwo(t *testing.T) {
	for want, d := range map[string]Deck{"version: 1": decade, "version: 2": coven} {
		if text := string(must(d.YAML())); !strings.Contains(text, want) {
			t.Errorf("want %s in:\n%s", want, text)
		}
	}
}

func TestACellThatIsNotReadIsNoted(t *testing.T) {
	for text, want := range map[string]string{
		"name,kind,cost\nA,clear,50p\n":              `The column "cost" is not read.`,
		"name,kind,cost\nA,clear,50p\nB,minor,\n":    `Line 2 is a card, so its "cost" is not read.`,
		"name,kind,lasts\nA,clear,\nB,minor,a day\n": `Line 3 is a Rote, so its "lasts" is not read.`,
	} {
		if notes := must(ReadCards(pasted(text))).Notes; !reflect.DeepEqual(notes, []string{want}) {
			t.Errorf("%q gives %q", text, notes)
		}
	}
}

func TestMistakesInRotesDecksAndCountersAreNamedByLine(t *testing.T) {
	const card = "cards: [{name: A, kind: perils}]\n"
	for text, want := range map[string]string{
		"name,kind,applies\nA,perils,1 Will\n":                  `line 2: "1 Will" is not a gain or a loss`,
		"name,kind,applies\nA,perils,lose D3 Will\n":            `line 2: "lose D3 Will" is not a gain or a loss`,
		"name,kind,applies\nA,perils,lose 1 Wil\n":              `line 2: There is no "Wil" to gain or lose`,
		"name,kind,applies\nA,clear,lose 1 Will\n":              "line 2: A clear card has no effect",
		"name,kind\nA,clear\nWill,counter\n":                    "line 3: A character already has Will",
		"name,kind,start,most\nA,clear\nB,counter,4,3\n":        `line 3: This counter cannot start at "4"`,
		"name,kind\nA,clear\nB,major\nb,minor\n":                "line 4: Two Rotes of one Discipline",
		card + "mix: 9 to 3\n":                                  `line 2: The mix cannot be "9 to 3"`,
		card + "rotes:\n  - {name: B, power: middling}\n":       `line 3: "middling" is not a sort of power`,
		card + "rotes:\n  - {name: B, power: major, deck: C}\n": `line 3: There is no further deck named "C"`,
		card + "rotes:\n  - {name: B, power: major, cost: 2}\n": `line 3: "2" is not a gain or a loss`,
		card + "decks:\n  - {name: B, cards: []}\n":             "line 3: B has no cards",
		card + "decks:\n  - {name: B, cards: [{kind: Fair}]}\n": "line 3: This card has no name",
	} {
		if _, err := ReadCards(pasted(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
