package codex

import (
	"errors"
	"slices"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

// checker gathers a file's mistakes, so that one reading reports them all.
type checker struct{ problems []error }

const (
	mostProblems   = 20
	mostNameLength = 100
)

// add notes a mistake once, though several models may inherit it.
func (c *checker) add(problem *fault.Error) {
	same := func(known error) bool { return known.Error() == problem.Error() }
	if len(c.problems) < mostProblems && !slices.ContainsFunc(c.problems, same) {
		c.problems = append(c.problems, problem)
	}
}

func (c *checker) err() error { return errors.Join(c.problems...) }

func (c *checker) within(at yamlfile.Place, key string, value, least, most int) {
	if value < least || value > most {
		c.add(at.Errorf(key, "%q cannot be %d", key, value).Fix("Give a number from %d to %d", least, most))
	}
}

// save checks an invulnerable save, which is 0 for none.
func (c *checker) save(at yamlfile.Place, value int) {
	if value != 0 {
		c.within(at, "invulnerable", value, 2, 6)
	}
}

func (c *checker) name(at yamlfile.Place, name string) {
	switch {
	case words.Key(name) == "":
		c.add(at.Errorf("name", "The name %q has no letter or digit", words.Shorten(name)).Fix("Give a name that players can type"))
	case len([]rune(name)) > mostNameLength:
		c.add(at.Errorf("name", "The name %q is too long", words.Shorten(name)).Fix("Keep it to %d letters", mostNameLength))
	}
}

// unique checks a name, and that it is not among those seen so far.
func (c *checker) unique(at yamlfile.Place, kind, name string, seen map[string]int) {
	c.name(at, name)
	if line, twice := seen[words.Key(name)]; twice {
		c.add(at.Errorf("name", "There is already a %s named %q, on line %d", kind, words.Shorten(name), line).Fix("Rename one"))
	}
	seen[words.Key(name)] = at.Line
}

// oneOf puts a word into its standard spelling, or refuses it. A word that was left out stays empty.
func oneOf[W ~string](c *checker, at yamlfile.Place, key string, word *W, known ...W) {
	if *word == "" {
		return
	}
	names := make([]string, len(known))
	for i, candidate := range known {
		if names[i] = string(candidate); words.Key(names[i]) == words.Key(string(*word)) {
			*word = candidate
			return
		}
	}
	c.add(at.Errorf(key, "%q cannot be %q", key, words.Shorten(string(*word))).Fix("%s", words.Suggest(string(*word), names)))
}
