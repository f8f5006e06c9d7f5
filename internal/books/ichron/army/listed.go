package army

import (
	"slices"

	"github.com/perils-referee/perils/battlescribe"
)

// Listed is a unit, with the roster's entries that are its own.
type Listed struct {
	Unit
	Entries []*battlescribe.Entry
}

// List gives the units that a game makes of one of a roster's selections.
func List(root *battlescribe.Entry) (listed []Listed) {
	s := &selection{root: root, parents: map[*battlescribe.Entry]*battlescribe.Entry{}}
	s.gather(root)
	var nested []Listed
	for _, entry := range s.nested {
		nested = append(nested, List(entry)...)
	}
	units := unitsOf(root)
	for _, u := range units[:len(units)-len(nested)] {
		listed = append(listed, Listed{Unit: u})
	}
	for _, entry := range s.entries {
		profiles := modelProfiles(s.owner(entry))
		i := slices.IndexFunc(listed, func(l Listed) bool {
			return slices.ContainsFunc(l.Models, func(m *Model) bool {
				return len(profiles) > 0 && m.Name == profiles[0].Name
			})
		})
		// What is no one model's goes to the first unit, which is the squad and not its transport.
		if i = max(0, i); listed != nil {
			listed[i].Entries = append(listed[i].Entries, entry)
		}
	}
	return append(listed, nested...)
}

// GivesMastery reports whether a rule's name says that its bearer is a psyker.
func GivesMastery(name string) bool {
	return readMastery(name) > 0 || psykerRule.MatchString(spaced(name))
}
