package army

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle/datasheet"
	"github.com/perils-referee/perils/internal/books/seventh/almanac"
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
	for i := range listed {
		listed[i].Named = listed[i].namedRules()
		listed[i].Weapons = datasheet.Tables(slices.Values(listed[i].Entries), IsWeapon)
	}
	return append(listed, nested...)
}

// givesMastery reports whether a rule's name says that its bearer is a psyker.
func givesMastery(name string) bool {
	return readMastery(name) > 0 ||
		psykerRule.MatchString(spaced(name)) && !words.ContainsAny(words.Key(name), "discipline")
}

// wargear names the rules and items that have given its models their invulnerable save or their type.
func (l Listed) wargear() (names []string) {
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

// NamedRule is a rule, an item or a weapon's ability. It is Settled if the unit's own numbers hold all that it says.
type NamedRule struct {
	Name, Text string
	Settled    bool
}

func (u *Unit) named(name, text string) NamedRule {
	// "Daemon of Tzeentch" makes it a Daemon, but there is more to that rule.
	standard, known := ReadRule(name)
	flagged := known && slices.Contains(u.Rules, standard) && (standard != Daemon || words.Same(name, Daemon))
	return NamedRule{name, text, flagged || u.Mastery > 0 && givesMastery(name) || almanac.DisciplinesIn(name) != nil}
}

// IsWeapon reports whether a profile is a weapon's.
func IsWeapon(p battlescribe.Profile) bool {
	return !p.Hidden && p.Get("Warp Charge") == "" && strings.Contains(words.Key(p.Type), "weapon")
}

func (l Listed) namedRules() (rules []NamedRule) {
	wargear := l.wargear()
	add := func(name, text string) {
		r := l.named(name, text)
		isPower := slices.ContainsFunc(l.Powers, func(p Power) bool { return words.Same(p.Name, name) })
		r.Settled = r.Settled || isPower || slices.Contains(wargear, name)
		if !slices.ContainsFunc(rules, func(known NamedRule) bool { return words.Same(known.Name, name) }) {
			rules = append(rules, r)
		}
	}
	for _, entry := range l.Entries {
		for _, r := range entry.Rules {
			if !r.Hidden {
				add(r.Name, r.Description)
			}
		}
		for _, p := range entry.Profiles {
			switch {
			// A weapon's type line holds its special rules, after the first comma.
			case IsWeapon(p) && strings.Contains(p.Get("Type"), ","):
				add(p.Name, p.Get("Type"))
			case !p.Hidden && p.Get("Warp Charge") == "" &&
				words.ContainsAny(words.Key(p.Type), "wargear", "abilit", "rule", "trait"):
				add(p.Name, p.Get("Description"))
			}
		}
	}
	// These come from a type line, or from an option's name.
	for _, name := range slices.Concat(l.Rules, wargear) {
		add(name, "")
	}
	return rules
}
