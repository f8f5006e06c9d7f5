package deck

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	examples "github.com/perils-referee/perils/examples/phenomena"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

// Limits on one deck. Lengths are in letters.
const (
	MaxCards = 1000
	MaxName  = 80
	MaxText  = 1000

	mostProblems = 20
)

var format = yamlfile.Format{Name: "phenomena-deck", Version: 1}

// written is a deck as its file has it, whether that is YAML or a table.
type written struct {
	Name  string  `yaml:"name"`
	Cards []entry `yaml:"cards,required"`
	notes []string
}

type entry struct {
	Place  yamlfile.Place `yaml:"-"`
	Name   string         `yaml:"name"`
	Kind   string         `yaml:"kind"`
	Copies string         `yaml:"copies"`
	Text   string         `yaml:"text"`
	Lasts  string         `yaml:"lasts"`
}

var columns = []sheet.Column{
	{Name: "name", Aliases: []string{"title", "card", "card name"}, Required: true},
	{Name: "kind", Aliases: []string{"type", "category", "card type"}, Required: true},
	{Name: "copies", Aliases: []string{"count", "quantity", "qty"}},
	{Name: "text", Aliases: []string{"effect", "description", "card text"}},
	{Name: "lasts", Aliases: []string{"duration"}},
}

// Read reads a deck that is fit to play with.
func Read(file textfile.File) (Deck, error) {
	d, err := ReadCards(file)
	if err != nil {
		return Deck{}, err
	}
	return d, fault.Locate(d.CheckMix(), file.Name, 0)
}

// ReadCards reads cards in any mix, from YAML, CSV or Excel. The error joins all the mistakes found.
func ReadCards(file textfile.File) (Deck, error) {
	source, err := parse(file)
	if err != nil {
		return Deck{}, err
	}
	stem := strings.TrimSuffix(path.Base(file.Name), path.Ext(file.Name))
	d := Deck{Name: cmp.Or(oneLine(source.Name), oneLine(stem), "Deck"), Notes: source.notes}
	if letters := []rune(d.Name); len(letters) > MaxName {
		d.Name = string(letters[:MaxName-1]) + "…"
		d.Notes = append(d.Notes, fmt.Sprintf("The deck's name is shortened to %d letters.", MaxName))
	}
	var problems []error
	for _, e := range source.Cards {
		if err := d.add(e); err != nil && len(problems) < mostProblems {
			problems = append(problems, err)
		}
		if d.Counts().Total() > MaxCards {
			return Deck{}, e.Place.Errorf("copies", "This takes the deck past the limit of %d cards", MaxCards).
				Fix("Use fewer copies")
		}
	}
	if len(problems) == 0 && len(d.Cards) == 0 {
		return Deck{}, fault.New("The deck has no cards").In(file.Name).Fix("Start from the template")
	}
	return d, errors.Join(problems...)
}

var (
	cardsKey = regexp.MustCompile(`(?im)^[ \t]*cards[ \t]*:|^\s*\{\s*"`)
	anyKey   = regexp.MustCompile(`(?m)^[ \t-]*\w+:\s`)
)

func parse(file textfile.File) (source written, err error) {
	// A workbook has no text, and package sheet says what is wrong with any other file that has none.
	text, _ := file.Text()
	if text = textfile.Start(text); file.IsZip() || !cardsKey.MatchString(text) {
		source, err = parseTable(file)
		if file.IsZip() || !errors.Is(err, sheet.ErrNoHeader) || !anyKey.MatchString(text) {
			return source, err
		}
	}
	err = format.Read(file, &source)
	return source, err
}

func parseTable(file textfile.File) (written, error) {
	table, err := sheet.Read(file, columns)
	source := written{Name: table.Title}
	for _, heading := range table.Ignored {
		source.notes = append(source.notes, fmt.Sprintf("The column %q is not read.", words.Shorten(heading)))
	}
	for _, row := range table.Rows {
		if strings.HasPrefix(words.Key(row.Get("name")), "total") && row.Get("kind")+row.Get("text") == "" {
			note := fmt.Sprintf("Line %d is taken for a total, and is not a card.", row.Line)
			source.notes = append(source.notes, note)
			continue
		}
		source.Cards = append(source.Cards, entry{
			Place: yamlfile.Place{File: row.File, Line: row.Line}, Name: row.Get("name"),
			Kind: row.Get("kind"), Copies: row.Get("copies"), Text: row.Get("text"), Lasts: row.Get("lasts"),
		})
	}
	return source, err
}

func oneLine(text string) string { return words.Safe(strings.Join(strings.Fields(text), " ")) }

// paragraphs tidies each line of a text, and drops the empty ones.
func paragraphs(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		if line = oneLine(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

func (e entry) face() (Face, error) {
	face := Face{Name: oneLine(e.Name), Text: paragraphs(e.Text), Lasts: oneLine(e.Lasts)}
	if err := face.Kind.UnmarshalText([]byte(e.Kind)); err != nil {
		problem := e.Place.Errorf("kind", "%q is not a kind of card", words.Shorten(e.Kind))
		if e.Kind == "" {
			problem = e.Place.Errorf("kind", "This card has no kind")
		}
		return face, problem.Fix("Write clear, phenomenon or perils")
	}
	if face.Name == "" && face.Kind != Clear {
		return face, e.Place.Errorf("name", "This card has no name").Fix("Give it one")
	}
	face.Name = cmp.Or(face.Name, Clear.String())
	for _, part := range []struct {
		key, text string
		most      int
	}{{"name", face.Name, MaxName}, {"text", face.Text, MaxText}, {"lasts", face.Lasts, MaxName}} {
		if n := utf8.RuneCountInString(part.text); n > part.most {
			return face, e.Place.Errorf(part.key, "%q has %d letters, past the limit of %d", part.key, n, part.most).
				Fix("Shorten it")
		}
	}
	return face, nil
}

func (d *Deck) add(e entry) error {
	face, err := e.face()
	if err != nil {
		return err
	}
	copies, err := words.Whole(cmp.Or(e.Copies, "1"))
	if err != nil || copies < 0 || copies > MaxCards {
		return e.Place.Errorf("copies", "A card cannot have %q copies", words.Shorten(e.Copies)).
			Fix("Give a whole number up to %d, or leave it out for one", MaxCards)
	}
	face.Sample = sampleTexts()[words.Key(face.Text)]
	switch same := slices.IndexFunc(d.Cards, func(card Card) bool { return card.Face == face }); {
	case copies == 0:
		d.Notes = append(d.Notes, fmt.Sprintf("%s has 0 copies, so it is left out.", face.Name))
	case same >= 0:
		d.Cards[same].Copies += copies
	default:
		if face.Text == "" && face.Kind != Clear {
			d.Notes = append(d.Notes, fmt.Sprintf("%s has no text.", face.Name))
		}
		id := words.UniqueSlug(face.Name, func(id string) bool { return d.Card(id).Copies > 0 })
		d.Cards = append(d.Cards, Card{ID: id, Face: face, Copies: copies})
	}
	return nil
}

// sampleTexts knows our cards by their words, so they stay marked in any format, and lose the mark once rewritten.
var sampleTexts = sync.OnceValue(func() map[string]bool {
	texts := map[string]bool{}
	for _, file := range []textfile.File{examples.Deck(), examples.Starter()} {
		source, _ := parse(file) // The files are embedded, and tested.
		for _, e := range source.Cards {
			texts[words.Key(e.Text)] = true
		}
	}
	return texts
})

// YAML writes the deck as a file that reads back the same.
func (d Deck) YAML() ([]byte, error) {
	type card struct {
		Name   string `yaml:"name"`
		Kind   string `yaml:"kind"`
		Copies int    `yaml:"copies,omitempty"`
		Text   string `yaml:"text,omitempty"`
		Lasts  string `yaml:"lasts,omitempty"`
	}
	file := struct {
		Name  string `yaml:"name"`
		Cards []card `yaml:"cards"`
	}{Name: d.Name}
	for _, c := range d.Cards {
		if c.Copies == 1 {
			c.Copies = 0
		}
		file.Cards = append(file.Cards, card{c.Name, c.Kind.ID(), c.Copies, c.Text, c.Lasts})
	}
	return format.Write(file)
}

// CSV writes the deck for a spreadsheet, under its name.
func (d Deck) CSV() []byte {
	rows := [][]string{{d.Name, "", "", "", ""}, {"Name", "Kind", "Copies", "Text", "Lasts"}}
	for _, card := range d.Cards {
		rows = append(rows, []string{card.Name, card.Kind.ID(), strconv.Itoa(card.Copies), card.Text, card.Lasts})
	}
	return sheet.CSV(rows)
}
