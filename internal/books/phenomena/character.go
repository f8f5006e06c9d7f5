package phenomena

import (
	"cmp"
	"regexp"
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

	Deck  deck.Deck `json:"deck"`
	House House     `json:"house,omitzero"`
	// Paper is true if the player draws from a printed deck, and says what came up.
	Paper bool `json:"paper,omitempty"`
	// Avoided has the ids of the cards that the player swapped for comfort.
	Avoided []string `json:"avoided,omitempty"`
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

// Total counts both sorts.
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

// OutOfWill reports whether the character is a psyker with no Will.
func (c *Character) OutOfWill() bool { return c.Psyker && c.Will.Now == 0 }

func (c *Character) biomancer() bool { return strings.HasPrefix(words.Key(c.Discipline), "bioman") }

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
	nameField       = form.Text("name", "Character's name")
	psykerField     = form.YesNo("psyker", "Is a psyker").Fold()
	astropathField  = form.YesNo("astropath", "Has the Astropath trait")
	paperField      = form.YesNo("paper", "I draw from a paper deck").Explained("The app then asks which card came up.").Fold()
	disciplineField = form.Text("discipline", "Discipline",
		form.Option{ID: "Biomancy", Label: "Biomancy"},
		form.Option{ID: "Divination", Label: "Divination (sample)"},
		form.Option{ID: "Pyromancy", Label: "Pyromancy (sample)"},
		form.Option{ID: "Telekinesis", Label: "Telekinesis (sample)"},
		form.Option{ID: "Telepathy", Label: "Telepathy (sample)"},
	)
	deckField = form.File("deck", "Deck", form.Option{ID: "sample", Label: "Sample deck", Example: examples.Deck().Data}).
			Explained("The Game Team's cards, as YAML, CSV or Excel. The sample cards are not official.")
)

var setupFields = []form.Field{
	nameField.Or("Psyker"),
	form.Number("will", "Will", 0, mostWill).Or(3).Explained("From your character sheet."),
	form.Number("endurance", "Endurance", 1, mostEndurance).Or(3).Explained("From your character sheet."),
	disciplineField.Or(""), astropathField, deckField.Or("sample"), paperField, psykerField.Or(true),
}

func start(from game.Start) (Character, error) {
	args := from.Args
	cards, err := deck.Read(args.File("deck"))
	will, endurance := args.Int("will"), args.Int("endurance")
	c := Character{
		Name: args.Text("name"), Psyker: args.Bool("psyker"), Discipline: args.Text("discipline"), Astropath: args.Bool("astropath"),
		Will: Pool{will, will}, Endurance: Pool{endurance, endurance}, Scene: 1, Deck: cards, Paper: args.Bool("paper"), House: newHouse(from.Rulings),
	}
	if c.OutOfWill() {
		c.runOut()
	}
	return c, cmp.Or(err, c.checkDisciplines())
}

var severalNames = regexp.MustCompile(`(?i)[,;/+&]|\band\b`)

func (c *Character) checkDisciplines() error {
	switch {
	case !c.Psyker && len(c.disciplines()) > 0:
		return fault.New("Only a psyker has a Discipline or the Astropath trait").Under(disciplinesClause).Fix("Leave them out, or make the character a psyker")
	case severalNames.MatchString(c.Discipline):
		return fault.New("A psyker knows one major Discipline, and %q is several", words.Shorten(c.Discipline)).
			Under(disciplinesClause).Fix("Give one. For Astropathy as well, take the Astropath trait")
	case strings.HasPrefix(words.Key(c.Discipline), "astropath"):
		return fault.New("Astropathy comes with the Astropath trait, beside a major Discipline").
			Under(disciplinesClause).Fix("Take the trait, and give your other Discipline")
	}
	return nil
}

// fixed is the fields of an action that asks the same whatever the state.
func fixed(fields ...form.Field) func(*Character, form.Values) []form.Field {
	return func(*Character, form.Values) []form.Field { return fields }
}

var correctAction = action{
	Name: "correct", Title: "Correct the character",
	Fields: func(c *Character, _ form.Values) []form.Field {
		return []form.Field{
			form.Number("will", "Will", 0, mostWill).Or(c.Will.Now),
			form.Number("endurance", "Endurance", 0, mostEndurance).Or(c.Endurance.Now),
			form.YesNo("bloodied", "Bloodied").Or(c.Bloodied),
			form.Number("owed", "Cards owed from the whole deck", 0, mostPowers).Or(c.Owed.Cards),
			form.Number("perils-only", "Cards owed from the Perils alone", 0, mostPowers).Or(c.Owed.PerilsOnly),
			form.Number("full-will", "Full Will", 0, mostWill).Or(c.Will.Full).Fold(),
			form.Number("full-endurance", "Full Endurance", 1, mostEndurance).Or(c.Endurance.Full).Fold(),
			form.Number("scene", "Scene", 1, max(9999, c.Scene)).Or(c.Scene).Fold(),
			nameField.Or(c.Name).Fold(), disciplineField.Or("").Or(c.Discipline).Fold(), astropathField.Or(c.Astropath).Fold(),
			paperField.Or(c.Paper), psykerField.Or(c.Psyker),
		}
	},
	Run: func(p *play) error {
		c, args, before := p.State, p.Args, p.State.OutOfWill()
		game.Correct(p.Table, "Name", &c.Name, args.Text("name"))
		game.Correct(p.Table, "Psyker", &c.Psyker, args.Bool("psyker"))
		game.Correct(p.Table, "Discipline", &c.Discipline, args.Text("discipline"))
		game.Correct(p.Table, "Astropath", &c.Astropath, args.Bool("astropath"))
		game.Correct(p.Table, "Full Will", &c.Will.Full, args.Int("full-will"))
		game.Correct(p.Table, "Will", &c.Will.Now, args.Int("will"))
		game.Correct(p.Table, "Full Endurance", &c.Endurance.Full, args.Int("full-endurance"))
		game.Correct(p.Table, "Endurance", &c.Endurance.Now, args.Int("endurance"))
		game.Correct(p.Table, "Bloodied", &c.Bloodied, args.Bool("bloodied"))
		game.Correct(p.Table, "Cards owed", &c.Owed.Cards, args.Int("owed"))
		game.Correct(p.Table, "Perils-only cards owed", &c.Owed.PerilsOnly, args.Int("perils-only"))
		game.Correct(p.Table, "Scene", &c.Scene, args.Int("scene"))
		game.Correct(p.Table, "Paper deck", &c.Paper, args.Bool("paper"))
		c.noteWill(p.Table, before)
		return c.checkDisciplines()
	},
}
