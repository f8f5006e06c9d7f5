package army

import (
	"slices"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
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
	for _, entry := range slices.DeleteFunc(s.entries, isGlossary) {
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
	return readMastery(name) > 0 ||
		psykerRule.MatchString(spaced(name)) && !words.ContainsAny(words.Key(name), "discipline")
}

// Wargear names the rules and items that have given its models their invulnerable save or their type.
func (l Listed) Wargear() (names []string) {
	for _, entry := range l.Entries {
		for _, rule := range described(entry) {
			alone := &battlescribe.Entry{Rules: []battlescribe.Rule{rule}}
			warded := func(m *Model) bool { return m.Invulnerable > 0 && m.Invulnerable <= ward(alone, m.Name) }
			found := newType.FindStringSubmatch(words.Fold(rule.Description))
			if slices.ContainsFunc(l.Models, warded) || found != nil && l.Type != "" && ReadType(found[2]) == l.Type {
				names = append(names, rule.Name)
			}
		}
	}
	return names
}
