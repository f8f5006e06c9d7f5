package effect

import (
	"maps"
	"slices"
	"sync"

	"github.com/perils-referee/perils/internal/files/mistakes"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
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
		c.Add(a.Place, "edition", "These rules are for edition %d", a.Edition).
			Fix("Use a file for edition %d", edition.Number)
	}
	for _, rules := range [][]Rule{a.Abilities, a.Powers, a.Stratagems} {
		for i := range rules {
			c.rule(&rules[i])
		}
	}
	return a, c.Err()
}

// Write gives a file that Read reads.
func (a Almanac) Write() ([]byte, error) { return format.Write(a) }

// Check says what is wrong with a rule that was not read from a file.
func (r Rule) Check(edition Edition) error {
	c := checker{edition: edition}
	c.rule(&r)
	return c.Err()
}

type checker struct {
	mistakes.List
	edition Edition
}

var numbers = func() (all []Number) {
	for _, term := range Terms {
		all = append(all, term.Number)
	}
	return all
}()

func (c *checker) rule(r *Rule) {
	mistakes.OneOf(&c.List, r.Place, "target", &r.Target, Friend, Enemy, AnyUnit, Units, EnemyUnits)
	mistakes.OneOf(&c.List, r.Place, "until", &r.Until, Phase, Turn, NextPsychic, Battle)
	c.Within(r.Place, "cost", r.Cost, 0, 15)
	if trial := r.Trial; trial != nil {
		mistakes.OneOf(&c.List, r.Place, "against", &trial.Against, numbers...)
		mistakes.OneOf(&c.List, r.Place, "count", &trial.Count, OwnDice, EachModel, EachOnTheWay)
		c.Within(r.Place, "need", trial.Need, 0, 6)
		c.Within(r.Place, "harder", trial.Harder, 0, 6)
	}
	for i := range r.Effects {
		e := &r.Effects[i]
		c.effect(e)
		if r.Trial == nil && (e.On.From > 0 || e.LacksDice()) {
			c.Add(e.Place, "do", "This needs dice, or the result of a trial").Fix("Add, for example, dice: D3")
		}
	}
}

const mostBy = 12

func (c *checker) effect(e *Effect) {
	at := e.Place
	mistakes.OneOf(&c.List, at, "do", &e.Do, Modify, Set, Halve, Reroll, OneDie, Ignore, Imperil, Immune, Deal, Heal,
		Slay, Grant, Remind, Backfire, Attack, Summon, Take, Know, Double, Contain)
	mistakes.OneOf(&c.List, at, "to", &e.To, numbers...)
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
			c.Add(at, "do", "Edition %d has no %q", c.edition.Number, word).
				Fix("Make it a reminder, with do: remind")
		}
	}
	mistakes.OneOf(&c.List, at, "which", &e.Which, Ones, Failed, Whole, AnyDice)
	mistakes.OneOf(&c.List, at, "who", &e.Who, Caster, Bearer, Friends, Enemies)
	mistakes.OneOf(&c.List, at, "while", &e.While, slices.Sorted(maps.Keys(circumstances))...)
	mistakes.OneOf(&c.List, at, "only", &e.Only, slices.Sorted(maps.Keys(occasions))...)
	mistakes.OneOf(&c.List, at, "once", &e.Once, Phase, Turn, Battle)
	c.Within(at, "by", e.By, -mostBy, mostBy)
	c.Within(at, "most", e.Most, 0, 9)
	needs := func(lacks bool, key, example string) {
		if lacks {
			c.Add(at, key, "This effect needs %q", key).Fix("Add, for example, %s: %s", key, example)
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
	c.Within(at, "spend", e.Spend, 0, 9)
	switch {
	case e.Do == Ignore && e.Spend == 0:
		c.Within(at, "need", e.Need, 2, 6)
	case e.Do == Imperil:
		c.Within(at, "need", e.Need, 2, 20)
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
