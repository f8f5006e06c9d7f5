package codex

import (
	"errors"
	"slices"

	"github.com/perils-referee/perils/internal/files/mistakes"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

type checker struct{ mistakes.List }

const (
	mostProblems   = 20
	mostNameLength = 100
)

// Err gives each of the first few mistakes once, though several models may inherit it.
func (c *checker) Err() error {
	var distinct []error
	for _, mistake := range c.List {
		same := func(known error) bool { return known.Error() == mistake.Error() }
		if len(distinct) < mostProblems && !slices.ContainsFunc(distinct, same) {
			distinct = append(distinct, mistake)
		}
	}
	return errors.Join(distinct...)
}

// save checks an invulnerable save, which is 0 for none.
func (c *checker) save(at yamlfile.Place, value int) {
	if value != 0 {
		c.Within(at, "invulnerable", value, 2, 6)
	}
}

func (c *checker) name(at yamlfile.Place, name string) {
	switch {
	case words.Key(name) == "":
		c.Add(at, "name", "The name %q has no letter or digit", words.Shorten(name)).
			Fix("Give a name that players can type")
	case len([]rune(name)) > mostNameLength:
		c.Add(at, "name", "The name %q is too long", words.Shorten(name)).Fix("Keep it to %d letters", mostNameLength)
	}
}

// unique checks a name, and that it is not among those seen so far.
func (c *checker) unique(at yamlfile.Place, kind, name string, seen map[string]int) {
	c.name(at, name)
	if line, twice := seen[words.Key(name)]; twice {
		c.Add(at, "name", "There is already a %s named %q, on line %d", kind, words.Shorten(name), line).
			Fix("Rename one")
	}
	seen[words.Key(name)] = at.Line
}
