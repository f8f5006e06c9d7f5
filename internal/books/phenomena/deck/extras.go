package deck

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

// This file is what a Game Team's file may hold beside the Warp Phenomena deck.

// Limits on one file.
const (
	MaxRotes    = 200
	MaxFurther  = 20
	MaxCounters = 20
)

// Rote is a named power.
type Rote struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Discipline is "" for one that every psyker knows.
	Discipline string  `json:"discipline,omitempty"`
	Major      bool    `json:"major,omitempty"`
	Cost       Changes `json:"cost,omitempty"`
	// Deck is the id of a further deck that it draws a card from.
	Deck string `json:"deck,omitempty"`
	Text string `json:"text,omitempty"`
	// Sample marks one of our inventions.
	Sample bool `json:"sample,omitempty"`
}

// Power is "Major" or "Minor".
func (r Rote) Power() string {
	if r.Major {
		return "Major"
	}
	return "Minor"
}

// Counter is a number that a character keeps, beside Will and Endurance.
type Counter struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Start int    `json:"start,omitempty"`
	// Most is 0 if it has no limit of its own.
	Most int `json:"most,omitempty"`
}

// FurtherDeck finds a further deck by its id. It has no cards if there is none.
func (d Deck) FurtherDeck(id string) Deck {
	if i := slices.IndexFunc(d.Further, func(further Deck) bool { return further.ID == id }); i >= 0 {
		return d.Further[i]
	}
	return Deck{}
}

// Healing is the Biomantic Healing deck, which is known by its name. It has no cards if there is none.
func (d Deck) Healing() Deck {
	for _, further := range d.Further {
		if strings.Contains(words.Key(further.Name), "biomantichealing") {
			return further
		}
	}
	return Deck{}
}

// IsPlain reports whether the deck is one that the first version of the file could hold.
func (d Deck) IsPlain() bool {
	applies := func(card Card) bool { return len(card.Applies) > 0 }
	return !d.AnyMix && len(d.Rotes)+len(d.Further)+len(d.Counters) == 0 && !slices.ContainsFunc(d.Cards, applies)
}

type writtenRote struct {
	Place      yamlfile.Place `yaml:"-"`
	Name       string         `yaml:"name,required"`
	Power      string         `yaml:"power,required"`
	Discipline string         `yaml:"discipline"`
	Cost       []string       `yaml:"cost"`
	Deck       string         `yaml:"deck"`
	Text       string         `yaml:"text"`
}

type writtenDeck struct {
	Place yamlfile.Place `yaml:"-"`
	Name  string         `yaml:"name,required"`
	Cards []entry        `yaml:"cards,required"`
}

type writtenCounter struct {
	Place yamlfile.Place `yaml:"-"`
	Name  string         `yaml:"name,required"`
	Start string         `yaml:"start"`
	Most  string         `yaml:"most"`
}

// at gives a problem the line of a key.
func at(place yamlfile.Place, key string, problem *fault.Error) error {
	where := place.Errorf(key, "")
	return problem.At(where.File, where.Line)
}

// checkName refuses a name that is missing or too long, or one of a sort of which there are enough.
func checkName(place yamlfile.Place, sort, name string, count, most int) error {
	switch {
	case words.Key(name) == "":
		return place.Errorf("name", "This %s has no name", sort).Fix("Give it one")
	case count >= most:
		return place.Errorf("name", "This %s is past the limit of %d", sort, most).Fix("Use fewer")
	}
	return checkLength(place, "name", name, MaxName)
}

func (d *Deck) addCounter(w writtenCounter) error {
	counter := Counter{Name: oneLine(w.Name)}
	if err := checkName(w.Place, "counter", counter.Name, len(d.Counters), MaxCounters); err != nil {
		return err
	}
	if known, taken := d.numberNamed(counter.Name); taken || strings.ContainsAny(counter.Name, ",;") {
		if !taken {
			return w.Place.Errorf("name", "A counter's name cannot hold a comma or a semicolon").Fix("Take it out")
		}
		return w.Place.Errorf("name", "A character already has %s", known).Fix("Give this counter another name")
	}
	var err error
	counter.Most, err = words.Whole(cmp.Or(w.Most, "0"))
	if err != nil || counter.Most < 0 || counter.Most > MostCount {
		return w.Place.Errorf("most", "A counter cannot go up to %q", words.Shorten(w.Most)).
			Fix("Give a whole number up to %d, or leave it out", MostCount)
	}
	most := cmp.Or(counter.Most, MostCount)
	if counter.Start, err = words.Whole(cmp.Or(w.Start, "0")); err != nil || counter.Start < 0 || counter.Start > most {
		return w.Place.Errorf("start", "This counter cannot start at %q", words.Shorten(w.Start)).
			Fix("Give a whole number from 0 to %d", most)
	}
	counter.ID = words.UniqueSlug(counter.Name, func(id string) bool {
		return slices.ContainsFunc(d.Counters, func(other Counter) bool { return other.ID == id })
	})
	d.Counters = append(d.Counters, counter)
	return nil
}

// addFurther gives every mistake in a further deck.
func (d *Deck) addFurther(w writtenDeck) (problems []error) {
	further := Deck{Name: oneLine(w.Name)}
	if err := checkName(w.Place, "deck", further.Name, len(d.Further), MaxFurther); err != nil {
		return []error{err}
	}
	if d.furtherNamed(further.Name).ID != "" {
		return []error{w.Place.Errorf("name", "Two decks are named %s", further.Name).Fix("Join them, or rename one")}
	}
	further.ID = words.UniqueSlug(further.Name, func(id string) bool { return d.FurtherDeck(id).ID != "" })
	if problems = d.addCards(&further, w.Cards); len(problems) == 0 && len(further.Cards) == 0 {
		problems = append(problems, w.Place.Errorf("cards", "%s has no cards", further.Name).Fix("Add some"))
	}
	d.Further = append(d.Further, further)
	return problems
}

func (d *Deck) furtherNamed(name string) Deck {
	for _, further := range d.Further {
		if words.Same(further.Name, name) {
			return further
		}
	}
	return Deck{}
}

// powers are the ways to write a Rote's power, as words.Key gives them, and whether each is Major.
var powers = map[string]bool{
	"major": true, "majorpower": true, "majorrote": true, "minor": false, "minorpower": false, "minorrote": false,
}

func (d *Deck) addRote(w writtenRote) error {
	major, known := powers[words.Key(w.Power)]
	rote := Rote{Name: oneLine(w.Name), Discipline: oneLine(w.Discipline), Major: major, Text: paragraphs(w.Text)}
	err := cmp.Or(checkName(w.Place, "Rote", rote.Name, len(d.Rotes), MaxRotes),
		checkLength(w.Place, "discipline", rote.Discipline, MaxName), checkLength(w.Place, "text", rote.Text, MaxText))
	rote.Deck, rote.Sample = d.furtherNamed(w.Deck).ID, sampleTexts()[words.Key(rote.Text)]
	var problem *fault.Error
	rote.Cost, problem = d.readChanges(w.Cost, true)
	switch {
	case err != nil:
		return err
	case !known:
		return w.Place.Errorf("power", "%q is not a sort of power", words.Shorten(w.Power)).Fix("Write minor or major")
	case problem != nil:
		return at(w.Place, "cost", problem)
	case oneLine(w.Deck) != "" && rote.Deck == "":
		return w.Place.Errorf("deck", "There is no further deck named %q", words.Shorten(w.Deck)).
			Fix("Add its cards, or leave this out: a Major power draws from the Warp Phenomena deck as it is")
	case slices.ContainsFunc(d.Rotes, func(other Rote) bool {
		return words.Same(other.Name, rote.Name) && words.Same(other.Discipline, rote.Discipline)
	}):
		return w.Place.Errorf("name", "Two Rotes of one Discipline are named %s", rote.Name).Fix("Keep one")
	}
	rote.ID = words.UniqueSlug(rote.Name, func(id string) bool {
		return slices.ContainsFunc(d.Rotes, func(other Rote) bool { return other.ID == id })
	})
	d.Rotes = append(d.Rotes, rote)
	return nil
}
