// Package mistakes gathers what is wrong with a YAML file once it is decoded, so that one reading reports it all.
package mistakes

import (
	"errors"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

// List is a file's mistakes, in the order found.
type List []error

// Mistake is one that a List holds already, and that is still to be given its fix.
type Mistake struct{ noted *fault.Error }

// Add notes a mistake at one key of a mapping.
func (l *List) Add(at yamlfile.Place, key, format string, args ...any) Mistake {
	noted := at.Errorf(key, format, args...)
	*l = append(*l, noted)
	return Mistake{noted}
}

// Under names the clause that refuses.
func (m Mistake) Under(clause string) Mistake { return Mistake{m.noted.Under(clause)} }

// Fix says what the user can do about it.
func (m Mistake) Fix(format string, args ...any) { m.noted.Remedy = fmt.Sprintf(format, args...) }

// Within reports whether a number is in range, and notes a mistake if it is not.
func (l *List) Within(at yamlfile.Place, key string, value, least, most int) bool {
	ok := least <= value && value <= most
	if !ok {
		l.Add(at, key, "%q cannot be %d", key, value).Fix("Give a number from %d to %d", least, most)
	}
	return ok
}

// Err joins the mistakes. It is nil if there are none.
func (l *List) Err() error { return errors.Join(*l...) }

// OneOf gives a word its standard spelling, or notes that it is none of those known. It may be left out.
func OneOf[Word ~string](l *List, at yamlfile.Place, key string, word *Word, known ...Word) {
	if *word == "" || slices.Contains(known, *word) {
		return
	}
	if standard, fix := words.Find(known, string(*word), func(w Word) string { return string(w) }); fix == "" {
		*word = standard
	} else {
		l.Add(at, key, "%q cannot be %q", key, words.Shorten(string(*word))).Fix("%s", fix)
	}
}
