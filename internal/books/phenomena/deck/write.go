package deck

import (
	"cmp"
	"strconv"

	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/files/yamlfile"
)

type savedCard struct {
	Name    string `yaml:"name"`
	Kind    string `yaml:"kind,omitempty"`
	Copies  int    `yaml:"copies,omitempty"`
	Text    string `yaml:"text,omitempty"`
	Lasts   string `yaml:"lasts,omitempty"`
	Applies string `yaml:"applies,omitempty"`
}

type savedRote struct {
	Name       string `yaml:"name"`
	Power      string `yaml:"power"`
	Discipline string `yaml:"discipline,omitempty"`
	Cost       string `yaml:"cost,omitempty"`
	Deck       string `yaml:"deck,omitempty"`
	Text       string `yaml:"text,omitempty"`
}

type savedCounter struct {
	Name  string `yaml:"name"`
	Start int    `yaml:"start,omitempty"`
	Most  int    `yaml:"most,omitempty"`
}

type savedDeck struct {
	Name     string         `yaml:"name"`
	Mix      string         `yaml:"mix,omitempty"`
	Cards    []savedCard    `yaml:"cards"`
	Counters []savedCounter `yaml:"counters,omitempty"`
	Decks    []savedDeck    `yaml:"decks,omitempty"`
	Rotes    []savedRote    `yaml:"rotes,omitempty"`
}

func (d Deck) saved() savedDeck {
	file := savedDeck{Name: d.Name}
	if d.AnyMix {
		file.Mix = anyMix
	}
	for _, c := range d.Cards {
		if c.Copies == 1 {
			c.Copies = 0
		}
		card := savedCard{c.Name, c.Kind.ID(), c.Copies, c.Text, c.Lasts, c.Applies.String()}
		if d.ID != "" {
			card.Kind = c.Sort
		}
		file.Cards = append(file.Cards, card)
	}
	for _, c := range d.Counters {
		file.Counters = append(file.Counters, savedCounter{c.Name, c.Start, c.Most})
	}
	for _, further := range d.Further {
		file.Decks = append(file.Decks, further.saved())
	}
	for _, r := range d.Rotes {
		rote := savedRote{r.Name, r.Power(), r.Discipline, r.Cost.Cost(), d.FurtherDeck(r.Deck).Name, r.Text}
		file.Rotes = append(file.Rotes, rote)
	}
	return file
}

// YAML writes the deck as a file that reads back the same. A plain one is in version 1, which every perils reads.
func (d Deck) YAML() ([]byte, error) {
	if d.IsPlain() {
		return yamlfile.Format{Name: format.Name, Version: 1}.Write(d.saved())
	}
	return format.Write(d.saved())
}

// CSV writes the deck for a spreadsheet, under its name.
func (d Deck) CSV() []byte {
	headings := []string{
		"Name", "Kind", "Copies", "Text", "Lasts", "Applies", "Further deck", "Discipline", "Cost", "Start", "Most",
	}
	if d.IsPlain() {
		headings = headings[:len(columns)]
	}
	var rows [][]string
	add := func(cells ...string) {
		rows = append(rows, make([]string, len(headings)))
		copy(rows[len(rows)-1], cells)
	}
	addCards := func(cards []savedCard, further string) {
		for _, c := range cards {
			add(c.Name, c.Kind, strconv.Itoa(cmp.Or(c.Copies, 1)), c.Text, c.Lasts, c.Applies, further)
		}
	}
	file := d.saved()
	add(d.Name)
	add(headings...)
	if d.AnyMix {
		add(anyMix, mixRow)
	}
	addCards(file.Cards, "")
	for _, further := range file.Decks {
		addCards(further.Cards, further.Name)
	}
	for _, r := range file.Rotes {
		add(r.Name, r.Power+" Rote", "", r.Text, "", "", r.Deck, r.Discipline, r.Cost)
	}
	for _, c := range file.Counters {
		most := ""
		if c.Most > 0 {
			most = strconv.Itoa(c.Most)
		}
		add(c.Name, counterRow, "", "", "", "", "", "", "", strconv.Itoa(c.Start), most)
	}
	return sheet.CSV(rows)
}
