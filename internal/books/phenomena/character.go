package phenomena

import (
	"cmp"
	"strings"

	examples "github.com/perils-referee/perils/examples/phenomena"
	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

const (
	mostWill      = 99
	mostEndurance = 99
	// mostPowers bounds the cards owed of each sort.
	mostPowers = 99
)

// Character is the state of a game. Its JSON keys are permanent.
type Character struct {
	game.Base
	Name       string `json:"name"`
	Psyker     bool   `json:"psyker"`
	Discipline string `json:"discipline,omitempty"`
	Astropath  bool   `json:"astropath,omitempty"`
	Will       Pool   `json:"will"`
	Endurance  Pool   `json:"endurance"`
	Bloodied   bool   `json:"bloodied,omitempty"`
	// RanOut counts the times that a psyker's Will has run out.
	RanOut int `json:"ran_out"`
	// Flags are what the Game Team has yet to be told.
	Flags []string `json:"flags,omitempty"`
	// MinorsDraw is the Game Team's order that Minor powers must draw.
	MinorsDraw bool `json:"minors_draw,omitempty"`

	// Scene is the one in play, from 1. A hand belongs to the scene before it.
	Scene int  `json:"scene"`
	Owed  Owed `json:"owed"`
	// Hand holds the cards drawn, until effects are chosen. Aside has the ids of the others that are out of the deck.
	Hand    []Held   `json:"hand,omitempty"`
	Aside   []string `json:"aside,omitempty"`
	Effects []Effect `json:"effects,omitempty"`

	Deck     deck.Deck `json:"deck"`
	Switches Switches  `json:"house,omitzero"`
	// Paper is true if the player draws from a printed deck, and says what came up.
	Paper bool `json:"paper,omitempty"`
	// Avoided has the ids of the cards that the player swapped for comfort.
	Avoided []string `json:"avoided,omitempty"`

	Counters []Counter `json:"counters,omitempty"`
	// Shown are the cards from further decks that have yet to be taken.
	Shown []Shown `json:"shown,omitempty"`
}

// Pool is a number that is spent and comes back.
type Pool struct {
	Now  int `json:"now"`
	Full int `json:"full"`
}

// Owed is the cards to draw when the scene ends: from the whole deck, and from the Perils alone.
type Owed struct {
	Cards      int `json:"cards"`
	PerilsOnly int `json:"perils_only"`
}

func (o Owed) Total() int { return o.Cards + o.PerilsOnly }

// Held is a card in the hand. Its ID is the Card's, numbered if it is a second copy.
type Held struct {
	ID         string `json:"id"`
	Card       string `json:"card"`
	PerilsOnly bool   `json:"perils_only,omitempty"`
	// Chosen marks the first of two effects, while the player picks the second.
	Chosen bool `json:"chosen,omitempty"`
}

// Effect is a card that was kept. It has its own copy of the words, so it outlasts a change of deck.
type Effect struct {
	ID string `json:"id"`
	deck.Face
	Scene int `json:"scene"`
}

func (c *Character) isOutOfWill() bool { return c.Psyker && c.Will.Now == 0 }

func (c *Character) biomancer() bool { return isBiomancy(c.Discipline) }

// disciplines lists those whose powers the character may use.
func (c *Character) disciplines() []string {
	var known []string
	if c.Discipline != "" {
		known = append(known, c.Discipline)
	}
	if c.Astropath {
		known = append(known, astropathy)
	}
	return known
}

const astropathy = "Astropathy"

var (
	willField      = form.Number("will", "Will", 0, mostWill)
	enduranceField = form.Number("endurance", "Endurance", 1, mostEndurance)
	nameField      = form.Text("name", "Character's name").Logged("Name")
	psykerField    = form.YesNo("psyker", "Is a psyker").Logged("Psyker").Fold()
	astropathField = form.YesNo("astropath", "Has the Astropath trait").Logged("Astropath")
	paperField     = form.YesNo("paper", "I draw from a paper deck").
			Explained("The app then asks which card came up.").Logged("Paper deck").Fold()
	disciplineField = form.Text("discipline", "Discipline", form.Options(
		[]string{"Biomancy", "Divination", "Pyromancy", "Telekinesis", "Telepathy"},
		func(name string) form.Option { return form.Labelled(name, words.Marked(name, name != "Biomancy")) })...)

	sampleDeck = form.Option{ID: "sample", Label: "Sample deck", Example: examples.Deck().Data}
	sampleTeam = form.Option{ID: "team", Label: "Sample with Rotes", Example: examples.Team().Data}
	deckField  = form.File("deck", "Deck", sampleDeck, sampleTeam).Taking(form.Deck).
			Explained("The Game Team's cards, as YAML, CSV or Excel. The sample cards are not official.")
)

func askSetup(f *form.Form) game.Begins[Character] {
	const help = "From your character sheet."
	c := &Character{Name: nameField.Or("Psyker").Ask(f)}
	will, endurance := willField.Or(3).Explained(help).Ask(f), enduranceField.Or(3).Explained(help).Ask(f)
	c.Will, c.Endurance = Pool{will, will}, Pool{endurance, endurance}
	c.Discipline, c.Astropath = disciplineField.OrNone().Ask(f), astropathField.Ask(f)
	file := deckField.OrFirst().Ask(f)
	c.Paper, c.Psyker = paperField.Ask(f), psykerField.Or(true).Ask(f)
	return func(from game.Start) (_ *Character, err error) {
		c.Deck, err = deck.Read(file)
		c.Switches = newSwitches(from.Rulings)
		c.begin()
		return c, cmp.Or(err, c.checkDisciplines())
	}
}

// begin adds what follows from the set-up.
func (c *Character) begin() {
	c.Scene = 1
	for _, counter := range c.Deck.Counters {
		c.addCounter(counter.Name, counter.Start, counter.Most)
	}
	if c.isOutOfWill() {
		c.runOut()
	}
}

var severalNames = words.Pattern(`(?i)[,;/+&]|\band\b`)

func (c *Character) checkDisciplines() error {
	switch {
	case !c.Psyker && len(c.disciplines()) > 0:
		return fault.New("Only a psyker has a Discipline or the Astropath trait").
			Under(disciplinesClause).Fix("Leave them out, or make the character a psyker")
	case severalNames.MatchString(c.Discipline):
		return fault.New("A psyker knows one major Discipline, and %q is several", words.Shorten(c.Discipline)).
			Under(disciplinesClause).Fix("Give one. For Astropathy as well, take the Astropath trait")
	case strings.HasPrefix(words.Key(c.Discipline), "astropath"):
		return fault.New("Astropathy comes with the Astropath trait, beside a major Discipline").
			Under(disciplinesClause).Fix("Take the trait, and give your other Discipline")
	}
	return nil
}

var correctAction = action{
	Name: "correct", Title: "Correct the character",
	Ask: func(f *form.Form, c *Character) deed {
		wasOut, will, endurance := c.isOutOfWill(), c.Will, c.Endurance
		willField.Edit(f, &c.Will.Now)
		form.Number("endurance", "Endurance", 0, mostEndurance).Edit(f, &c.Endurance.Now)
		form.YesNo("bloodied", "Bloodied").Edit(f, &c.Bloodied)
		form.Number("owed", "Cards owed from the whole deck", 0, mostPowers).Logged("Cards owed").Edit(f, &c.Owed.Cards)
		form.Number("perils-only", "Cards owed from the Perils alone", 0, mostPowers).Logged("Perils-only cards owed").
			Edit(f, &c.Owed.PerilsOnly)
		form.Number("full-will", "Full Will", 0, mostWill).Fold().Edit(f, &c.Will.Full)
		form.Number("full-endurance", "Full Endurance", 1, mostEndurance).Fold().Edit(f, &c.Endurance.Full)
		form.Number("scene", "Scene", 1, 9999).Fold().Edit(f, &c.Scene)
		nameField.Fold().Edit(f, &c.Name)
		disciplineField.OrNone().Fold().Edit(f, &c.Discipline)
		astropathField.Fold().Edit(f, &c.Astropath)
		paperField.Edit(f, &c.Paper)
		psykerField.Edit(f, &c.Psyker)
		return func(p *play) error {
			c.noteWill(p.Table, wasOut)
			return cmp.Or(c.Will.check(deck.Will, will), c.Endurance.check(deck.Endurance, endurance),
				c.checkDisciplines())
		}
	},
}
