package deck

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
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

var format = yamlfile.Format{Name: "phenomena-deck", Version: 2}

// anyMix is how a file opts out of the usual mix.
const anyMix = "any"

// written is a deck as its file has it, whether that is YAML or a table.
type written struct {
	Place    yamlfile.Place   `yaml:"-"`
	Name     string           `yaml:"name"`
	Mix      string           `yaml:"mix"`
	Cards    []entry          `yaml:"cards,required"`
	Counters []writtenCounter `yaml:"counters"`
	Decks    []writtenDeck    `yaml:"decks"`
	Rotes    []writtenRote    `yaml:"rotes"`
	notes    []string
}

type entry struct {
	Place   yamlfile.Place `yaml:"-"`
	Name    string         `yaml:"name"`
	Kind    string         `yaml:"kind"`
	Copies  string         `yaml:"copies"`
	Text    string         `yaml:"text"`
	Lasts   string         `yaml:"lasts"`
	Applies []string       `yaml:"applies"`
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
	problems := []error{d.setMix(source)}
	for _, counter := range source.Counters {
		problems = append(problems, d.addCounter(counter))
	}
	problems = append(problems, d.addCards(&d, source.Cards)...)
	for _, further := range source.Decks {
		problems = append(problems, d.addFurther(further)...)
	}
	for _, rote := range source.Rotes {
		problems = append(problems, d.addRote(rote))
	}
	problems = slices.DeleteFunc(problems, func(err error) bool { return err == nil })
	if len(problems) == 0 && len(d.Cards) == 0 {
		return Deck{}, fault.New("The deck has no cards").In(file.Name).Fix("Start from the template")
	}
	return d, errors.Join(problems[:min(len(problems), mostProblems)]...)
}

func (d *Deck) setMix(source written) error {
	if d.AnyMix = words.Key(source.Mix) == anyMix; d.AnyMix || source.Mix == "" {
		return nil
	}
	return source.Place.Errorf("mix", "The mix cannot be %q", words.Shorten(source.Mix)).
		Fix(`Write "any", or leave it out for a quarter clear, half Phenomena and a quarter Perils`)
}

// addCards fills the deck itself, or one of its further decks, and gives the mistakes.
func (d *Deck) addCards(to *Deck, entries []entry) (problems []error) {
	for _, e := range entries {
		if err := d.add(to, e); err != nil && len(problems) < mostProblems {
			problems = append(problems, err)
		}
		if to.Counts().Total() > MaxCards {
			return []error{e.Place.Errorf("copies", "This takes the deck past the limit of %d cards", MaxCards).
				Fix("Use fewer copies")}
		}
	}
	return problems
}

var (
	cardsKey = words.Pattern(`(?im)^[ \t]*cards[ \t]*:|^\s*\{\s*"`)
	anyKey   = words.Pattern(`(?m)^[ \t-]*\w+:\s`)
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

// face reads a card of the Warp Phenomena deck, or of a further deck if that is named.
func (e entry) face(further string) (Face, error) {
	face := Face{Name: oneLine(e.Name), Text: paragraphs(e.Text), Lasts: oneLine(e.Lasts)}
	if further != "" {
		face.Kind, face.Sort, face.From = Phenomenon, oneLine(e.Kind), further
	} else if err := face.Kind.UnmarshalText([]byte(e.Kind)); err != nil {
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
	return face, cmp.Or(
		checkLength(e.Place, "name", face.Name, MaxName), checkLength(e.Place, "kind", face.Sort, MaxName),
		checkLength(e.Place, "text", face.Text, MaxText), checkLength(e.Place, "lasts", face.Lasts, MaxName))
}

func checkLength(place yamlfile.Place, key, text string, most int) error {
	if n := utf8.RuneCountInString(text); n > most {
		return place.Errorf(key, "%q has %d letters, past the limit of %d", key, n, most).Fix("Shorten it")
	}
	return nil
}

func (d *Deck) add(to *Deck, e entry) error {
	further := ""
	if to != d {
		further = to.Name
	}
	face, err := e.face(further)
	if err != nil {
		return err
	}
	applies, problem := d.readChanges(e.Applies, false)
	switch {
	case problem != nil:
		return at(e.Place, "applies", problem)
	case len(applies) > 0 && face.Kind == Clear:
		return e.Place.Errorf("applies", "A clear card has no effect, so it cannot apply one").
			Fix("Make it a Phenomenon, or leave this out")
	}
	copies, err := words.Whole(cmp.Or(e.Copies, "1"))
	if err != nil || copies < 0 || copies > MaxCards {
		return e.Place.Errorf("copies", "A card cannot have %q copies", words.Shorten(e.Copies)).
			Fix("Give a whole number up to %d, or leave it out for one", MaxCards)
	}
	face.Sample = sampleTexts()[words.Key(face.Text)]
	isSame := func(card Card) bool { return card.Face == face && slices.Equal(card.Applies, applies) }
	switch same := slices.IndexFunc(to.Cards, isSame); {
	case copies == 0:
		d.Notes = append(d.Notes, fmt.Sprintf("%s has 0 copies, so it is left out.", face.Name))
	case same >= 0:
		to.Cards[same].Copies += copies
	default:
		if face.Text == "" && face.Kind != Clear && len(applies) == 0 && to == d {
			d.Notes = append(d.Notes, fmt.Sprintf("%s has no text.", face.Name))
		}
		id := words.UniqueSlug(face.Name, func(id string) bool { return to.Card(id).Copies > 0 })
		to.Cards = append(to.Cards, Card{id, face, copies, applies})
	}
	return nil
}

// sampleTexts knows our cards by their words, so they stay marked in any format, and lose the mark once rewritten.
var sampleTexts = sync.OnceValue(func() map[string]bool {
	texts := map[string]bool{}
	for _, file := range []textfile.File{examples.Deck(), examples.Starter(), examples.Team()} {
		source, _ := parse(file) // The files are embedded, and tested.
		for _, e := range source.Cards {
			texts[words.Key(e.Text)] = true
		}
		for _, further := range source.Decks {
			for _, e := range further.Cards {
				texts[words.Key(e.Text)] = true
			}
		}
		for _, rote := range source.Rotes {
			texts[words.Key(rote.Text)] = true
		}
	}
	return texts
})
