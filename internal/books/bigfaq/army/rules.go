package army

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
)

// Rule is a named rule as the list gives it.
type Rule struct {
	Name, Text string
	// Bearers is how many models have it.
	// An Attendant's is that of a drone, a familiar or a leader, and not the unit's.
	Bearers   int
	Attendant bool
	// Settled is set if the psyker's numbers already hold all that it says.
	Settled bool
	// Perhaps marks an option in a text export, which may be a rule or just wargear.
	Perhaps bool
}

// ruleTypes are what data authors have called the profile of an ability.
var ruleTypes = Names{"Abilities", "Ability", "Warlord Trait", "Wargear Item", "Wargear"}

func (u *Unit) readRules(selection *battlescribe.Entry, exported bool) {
	var visit func(entry *battlescribe.Entry, attendant bool)
	visit = func(entry *battlescribe.Entry, attendant bool) {
		bearers := max(1, entry.Number)
		if entry == selection {
			bearers = u.Models
		} else if own, ok := ownUnitProfile(entry); ok {
			attendant = own.Name != u.Profile.Name
		}
		add := func(name, text string) {
			u.addRule(Rule{Name: name, Text: text, Bearers: bearers, Attendant: attendant})
		}
		for _, rule := range entry.Rules {
			add(rule.Name, rule.Description)
			u.Abilities.add(rule.Name)
		}
		for _, profile := range entry.Profiles {
			switch {
			case len(profile.Characteristics) > 0 && ruleTypes.Has(profile.Type):
				add(profile.Name, profile.Characteristics[0].Value)
				u.Abilities.add(profile.Name)
			case words.Same(profile.Type, "Psyker") && isProse(profile.Get("Other")):
				add(profile.Name, profile.Get("Other"))
			case words.Same(profile.Type, "Weapon") && isProse(profile.Get("Abilities")):
				add(profile.Name, profile.Get("Abilities"))
			}
		}
		for _, child := range entry.Children {
			visit(child, attendant)
		}
	}
	visit(selection, false)
	for _, option := range selection.Children {
		if exported || strings.HasPrefix(option.Name, "Warlord Trait") {
			u.addRule(Rule{Name: option.Name, Bearers: u.Models, Perhaps: true})
		}
	}
}

// isProse is false of the dashes and "N/A" that stand in an empty cell.
func isProse(cell string) bool { return len(cell) > len("None") }

func (u *Unit) addRule(r Rule) {
	i := slices.IndexFunc(u.Rules, func(known Rule) bool { return words.Same(known.Name, r.Name) })
	if i < 0 {
		u.Rules = append(u.Rules, r)
		return
	}
	known := &u.Rules[i]
	known.Text, known.Bearers = cmp.Or(known.Text, r.Text), known.Bearers+r.Bearers
	known.Attendant = known.Attendant && r.Attendant
}

// spentBeforeBattle adds up the Command Points that a list's options cost. A detachment's own are counted by its type.
func spentBeforeBattle(roster *battlescribe.Document) (points int) {
	for _, selection := range roster.Selections() {
		for part := range selection.Walk() {
			if cost, _ := part.Costs.Get("CP"); cost < 0 && !strings.Contains(part.Name, "Detachment C") {
				points -= whole(cost)
			}
		}
	}
	return points
}
