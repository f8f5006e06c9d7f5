package effect

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

var format = yamlfile.Format{Name: "perils-rules", Version: 1}

// Edition is a version of the game, with the verbs and numbers that it has no use for.
type Edition struct {
	Number int
	Lacks  []string
}

// Has reports whether the edition can apply a Verb or a Number.
func (e Edition) Has(word string) bool { return !slices.Contains(e.Lacks, word) }

// Almanac is rules by name: an edition's own, or those that a player has taught.
type Almanac struct {
	Place      yamlfile.Place `yaml:"-"`
	Edition    int            `yaml:"edition,required"`
	Abilities  []Rule         `yaml:"abilities,omitempty"`
	Powers     []Rule         `yaml:"powers,omitempty"`
	Stratagems []Rule         `yaml:"stratagems,omitempty"`
	// Disciplines say who may pick from each.
	Disciplines []Discipline `yaml:"disciplines,omitempty"`
}

// Discipline is open to a psyker whose profile names it, or else to one that has all of its Keywords.
type Discipline struct {
	Name     string   `yaml:"name,required"`
	Keywords []string `yaml:"keywords,omitempty"`
}

// Read reads a file of rules for an edition, and names every mistake by its line.
func Read(file textfile.File, edition Edition) (a Almanac, err error) {
	if err := format.Read(file, &a); err != nil {
		return a, err
	}
	c := checker{edition: edition}
	if a.Edition != edition.Number {
		c.add(a.Place.Errorf("edition", "These rules are for edition %d", a.Edition).
			Fix("Use a file for edition %d", edition.Number))
	}
	for _, rules := range [][]Rule{a.Abilities, a.Powers, a.Stratagems} {
		for i := range rules {
			c.rule(&rules[i])
		}
	}
	return a, errors.Join(c.found...)
}

// Write gives a file that Read reads.
func (a Almanac) Write() ([]byte, error) { return format.Write(a) }

// Check says what is wrong with a rule that was not read from a file.
func (r Rule) Check(edition Edition) error {
	c := checker{edition: edition}
	c.rule(&r)
	return errors.Join(c.found...)
}

type checker struct {
	edition Edition
	found   []error
}

func (c *checker) add(err error) { c.found = append(c.found, err) }

// oneOf checks a word that may be left out, and gives it its standard spelling.
func oneOf[Word ~string](c *checker, at yamlfile.Place, key string, word *Word, known ...Word) {
	if *word == "" || slices.Contains(known, *word) {
		return
	}
	standard, fix := words.Find(known, string(*word), func(w Word) string { return string(w) })
	if fix != "" {
		c.add(at.Errorf(key, "%s cannot be %q", key, words.Shorten(string(*word))).Fix("%s", fix))
	}
	*word = cmp.Or(standard, *word)
}

func (c *checker) number(at yamlfile.Place, key string, n *Number) {
	var known []Number
	for _, term := range Terms {
		known = append(known, term.Number)
	}
	oneOf(c, at, key, n, known...)
}

func (c *checker) between(at yamlfile.Place, key string, n, least, most int) {
	if n < least || n > most {
		c.add(at.Errorf(key, "%s cannot be %d", key, n).Fix("Give %d to %d", least, most))
	}
}

func (c *checker) rule(r *Rule) {
	oneOf(c, r.Place, "target", &r.Target, Friend, Enemy, AnyUnit, Units, EnemyUnits)
	oneOf(c, r.Place, "until", &r.Until, Phase, Turn, NextPsychic, Battle)
	c.between(r.Place, "cost", r.Cost, 0, 15)
	if trial := r.Trial; trial != nil {
		c.number(r.Place, "against", &trial.Against)
		oneOf(c, r.Place, "count", &trial.Count, OwnDice, EachModel, EachOnTheWay)
		c.between(r.Place, "need", trial.Need, 0, 6)
		c.between(r.Place, "harder", trial.Harder, 0, 6)
	}
	for i := range r.Effects {
		e := &r.Effects[i]
		c.effect(e)
		if r.Trial == nil && (e.On.From > 0 || (e.Do == Deal || e.Do == Heal) && e.Dice.IsZero()) {
			c.add(e.Place.Errorf("do", "This needs dice, or the result of a trial").Fix("Add, for example, dice: D3"))
		}
	}
}

const mostBy = 12

func (c *checker) effect(e *Effect) {
	at := e.Place
	oneOf(c, at, "do", &e.Do, Modify, Set, Halve, Reroll, OneDie, Ignore, Imperil, Immune, Deal, Heal, Slay, Grant,
		Remind, Backfire, Attack, Summon, Take, Know, Double, Contain)
	c.number(at, "to", &e.To)
	used := []string{string(e.Do), string(e.To), string(e.While), string(e.Who)}
	for key, given := range map[string]bool{
		"on-hit": e.OnHit.From > 0, "on-wound": e.OnWound.From > 0, "against": e.Against != nil,
		"unless": e.Unless != nil,
	} {
		if given {
			used = append(used, key)
		}
	}
	for _, word := range slices.Sorted(slices.Values(used)) {
		if !c.edition.Has(word) {
			c.add(at.Errorf("do", "Edition %d has no %q", c.edition.Number, word).
				Fix("Make it a reminder, with do: remind"))
		}
	}
	oneOf(c, at, "which", &e.Which, Ones, Failed, Whole, AnyDice)
	oneOf(c, at, "who", &e.Who, Caster, Bearer, Friends, Enemies)
	oneOf(c, at, "while", &e.While, slices.Sorted(maps.Keys(circumstances))...)
	oneOf(c, at, "only", &e.Only, slices.Sorted(maps.Keys(occasions))...)
	oneOf(c, at, "once", &e.Once, Phase, Turn, Battle)
	c.between(at, "by", e.By, -mostBy, mostBy)
	c.between(at, "most", e.Most, 0, 9)
	needs := func(lacks bool, key, example string) {
		if lacks {
			c.add(at.Errorf(key, "This effect needs %q", key).Fix("Add, for example, %s: %s", key, example))
		}
	}
	needs(e.To == "" && slices.Contains([]Verb{Modify, Set, Halve, Double, Reroll, OneDie}, e.Do), "to", "cast")
	needs(e.Do == Modify && e.By == 0, "by", "1")
	needs(e.Do == Reroll && e.Which == "", "which", "failed")
	needs(slices.Contains([]Verb{Grant, Remind, Take, Know}, e.Do) && e.Text == "", "text", "may move again")
	needs(e.Do == Attack && e.Strength.IsZero() && e.With == nil, "strength", "4")
	needs(e.Do == Summon && e.With == nil, "with", "[Nurglings]")
	needs(e.IsAura() && e.Within <= 0, "within", "6")
	needs(e.Most > 0 && e.If == "", "if", "enemy psyker nearby")
	c.between(at, "spend", e.Spend, 0, 9)
	switch {
	case e.Do == Ignore && e.Spend == 0:
		c.between(at, "need", e.Need, 2, 6)
	case e.Do == Imperil:
		c.between(at, "need", e.Need, 2, 20)
	}
}

// Embedded gives one of perils' own almanacs, which is read when first wanted.
func Embedded(data []byte, edition Edition) func() Almanac {
	return sync.OnceValue(func() Almanac {
		read, err := Read(textfile.File{Name: "almanac", Data: data}, edition)
		if err != nil {
			panic(err) // A test reads each of them.
		}
		return read
	})
}
