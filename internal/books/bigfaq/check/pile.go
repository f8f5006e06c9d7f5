package check

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/files/textfile"
)

// Kind is the part that a file plays in a check.
type Kind string

// The kinds of file. Anything that is not data or settings is taken for a list, so that it gets a row.
const (
	ListKind  Kind = "list"
	DataKind  Kind = "data"
	EventKind Kind = "event"
)

var (
	dataRoot    = regexp.MustCompile(`<(?:catalogue|gameSystem)\s`)
	eventHeader = regexp.MustCompile(`(?im)^format: *["']?perils-event`)
)

// KindOf tells catalogues and event settings from lists, when they are all dropped in together.
func KindOf(file textfile.File) Kind {
	if file.IsZip() {
		members, err := file.Members()
		if err != nil || len(members) != 1 {
			return ListKind
		}
		if file, err = members[0].Unpack(); err != nil {
			return ListKind
		}
	}
	file.Data = file.Data[:min(len(file.Data), 2048)]
	start, _ := file.Text()
	switch {
	case dataRoot.MatchString(start):
		return DataKind
	case eventHeader.MatchString(start), slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(file.Name))):
		return EventKind
	}
	return ListKind
}
