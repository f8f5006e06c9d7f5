package effect

import (
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/files/textfile"
)

func TestAStockPhraseIsTakenWholeOrNotAtAll(t *testing.T) {
	for text, want := range map[string]string{
		"Add 2 to any Psychic tests you take for Old Marrow.": "+2 to Psychic tests.",
		"You can add 1 to Psychic tests and Deny the Witch tests made " +
			"for her.": "+1 to Psychic tests; +1 to Deny the Witch tests.",
		"Roll a D6 each time Old Marrow loses a wound. On a 4+ that wound is not lost.": "Ignores a lost wound on 4+.",
		`Enemy PSYKERS within 9" of the idol must subtract 2 from their ` +
			`Psychic tests.`: `-2 to Psychic tests, for enemies within 9".`,
		"The idol has a 5+ invulnerable save.": "5+ invulnerable save.",

		"The idol has a 5+ invulnerable save against shooting.":                               "",
		"Add 2 to any Psychic tests you take for Old Marrow while he is wounded.":             "",
		"Add 2 to any Psychic tests you take for Old Marrow. He then suffers a mortal wound.": "",
		"Roll a D6 each time a friendly rat loses a wound; on a 6 that wound is not lost.":    "",
		"": "",
	} {
		if got := Summary(ReadPhrases(text)); got != want {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}

func TestThePlayerOutranksTheListAndTheListTheAlmanac(t *testing.T) {
	ward := func(need int) Almanac {
		return Almanac{Abilities: []Rule{{Name: "Ward", Effects: []Effect{{Do: Ignore, Need: need}}}}}
	}
	const four = "Roll a D6 each time he loses a wound; on a 4+ that wound is not lost."
	for _, c := range []struct {
		lore Lore
		text string
		want string
	}{
		{Lore{Known: ward(5)}, "", "Ignores a lost wound on 5+."},
		{Lore{Known: ward(5)}, "Shrugs off harm on a 5+.", "Ignores a lost wound on 5+."},
		{Lore{Known: ward(5)}, four, "Ignores a lost wound on 4+."},
		{Lore{Known: ward(5)}, "Shrugs off harm on a 3+.", ""},
		{Lore{Known: ward(5), Taught: ward(2)}, four, "Ignores a lost wound on 2+."},
	} {
		if got := Summary(c.lore.Ability("3) ward", c.text).Effects); got != c.want {
			t.Errorf("with %q it is %q, want %q", c.text, got, c.want)
		}
	}
}

func TestSavesChangeWithinTheirLimits(t *testing.T) {
	better, gone := Effect{Do: Modify, To: Invulnerable, By: 1}, Effect{Do: Set, To: Invulnerable}
	for printed, want := range map[int]int{0: 5, 5: 4, 3: 3, 2: 2} {
		if got := Invulnerable.Changed(printed, []Effect{better}); got != want {
			t.Errorf("%d+ improves to %d+, want %d+", printed, got, want)
		}
		if got := Invulnerable.Changed(printed, []Effect{better, gone}); got != 0 {
			t.Errorf("%d+ is %d+ when it is taken away", printed, got)
		}
	}
}

func TestVersion1Files(t *testing.T) {
	file, err := textfile.Open("testdata/v1/rules.yaml")
	if err != nil {
		t.Fatal(err)
	}
	read, err := Read(file, Edition{Number: 8})
	if err != nil ||
		Summary(read.Abilities[0].Effects) != `-1 to Psychic tests, for enemies within 12", unless Daemon.` ||
		read.Powers[0].Trial.Against != Toughness {
		t.Errorf("read %+v (%v)", read, err)
	}
	for typo, want := range map[[2]string]string{
		{"do: modify", "do: modfy"}:  `line 7: "do" cannot be "modfy". Did you mean "modify"?`,
		{"within: 12, ", ""}:         `line 7: This effect needs "within"`,
		{"edition: 8", "edition: 7"}: "line 3: These rules are for edition 7",
	} {
		wrong := textfile.File{
			Name: "rules.yaml", Data: []byte(strings.Replace(string(file.Data), typo[0], typo[1], 1)),
		}
		if _, err := Read(wrong, Edition{Number: 8}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with %q: %v", typo[1], err)
		}
	}
}
