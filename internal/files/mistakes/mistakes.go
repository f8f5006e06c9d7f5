// Package mistakes gathers what is wrong with a YAML file once it is decoded, so that one reading reports it all.
package mistakes

import (
	"errors"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/yamlfile"
)

// List is a file's mistakes, in the order found.
type List []error

// Add notes a mistake at one key of a mapping, and returns it to be given its fix.
func (l *List) Add(at yamlfile.Place, key, format string, args ...any) *fault.Error {
	mistake := at.Errorf(key, format, args...)
	*l = append(*l, mistake)
	return mistake
}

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
