// Package army reads an 8th-edition list into what the rules ask about: detachments, units, keywords and psykers.
//
// Real files are untidy, and this is the one place that knows how. The list checker and the game both start here.
package army

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/words"
)

// Army is one list.
type Army struct {
	Name string
	// Exported is set for a list that was read from text or HTML.
	Exported bool
	// Points and Power add up every selection in the file.
	Points int
	Power  int
	// Declared is what the file's own header says.
	Declared Declared
	// Spent is the Command Points that the list pays before the battle, as for extra relics.
	Spent int
	// DataRevision is the revision of the game system that the list was built with, or 0 if it does not say.
	DataRevision int
	// Ignored holds the lines of a text export that were taken for remarks, since they cost nothing.
	Ignored []string
	// LeftOut names the lines before and after a text export. Doubts say where it may have been misread.
	LeftOut string
	Doubts  []string
	// Detachments are the file's forces that hold a unit, whether or not the rules know them as detachments.
	Detachments []*Detachment
}

// Declared holds a header's totals. Each is nil if the header leaves it out.
type Declared struct {
	Points        *int
	Power         *int
	CommandPoints *int
}

// Detachment is a top-level force, with the units of any forces nested in it.
type Detachment struct {
	// Name is as the file has it, with whatever Command Points it claims.
	Name string
	// Type is the name without "Detachment" and the claim: "Battalion", "Unbound Army".
	Type       string
	Catalogues []string
	Points     int
	Power      int
	Units      []*Unit
	// Inner are the forces nested in it.
	Inner []Inner
}

// Inner is a force inside a detachment: units from another book, or a detachment that was added in the wrong place.
type Inner struct {
	Name, Catalogue string
	Units           []*Unit
}

type Role string

// The battlefield roles. A unit with NoRole fills no slot.
const (
	HQ            Role = "HQ"
	Troops        Role = "Troops"
	Elites        Role = "Elites"
	FastAttack    Role = "Fast Attack"
	HeavySupport  Role = "Heavy Support"
	Flyer         Role = "Flyer"
	Transport     Role = "Dedicated Transport"
	LordOfWar     Role = "Lord of War"
	Fortification Role = "Fortification"
	NoRole        Role = "No Force Org Slot"
)

// Roles lists the roles that fill slots, in the rulebook's order.
var Roles = []Role{HQ, Troops, Elites, FastAttack, HeavySupport, Flyer, Transport, LordOfWar, Fortification}

// Unit is one entry of the list. A squadron that splits on deployment is still one Unit.
type Unit struct {
	// Name is the datasheet's. CustomName is what the player calls it, if anything.
	Name       string
	CustomName string
	Catalogue  string
	Role       Role
	Points     int
	Power      int
	Warlord    bool
	// EntryID is its entry in the catalogue, if the list says.
	EntryID string

	// Keywords are as they stand after Army of the Reborn. Factions holds the Faction keywords among them.
	Keywords Names
	Factions Names
	// UnreadKeywords is set if neither the file nor a catalogue names the unit's own keywords.
	UnreadKeywords bool
	// Abilities are as they stand after Army of the Reborn. Gained and Lost are what that rule changed.
	Abilities Names
	Gained    Names
	Lost      Names

	// Wounds is the profile value of one model, or 0 if unknown.
	// Models is an estimate, since files mark models loosely.
	Wounds int
	Models int
	// Profile is the stat line that speaks for the unit. It is empty if the list has none.
	Profile battlescribe.Profile
	// Selection is all that the list says of it.
	Selection *battlescribe.Entry
	// Rules are its Abilities with their texts, and those of its Weapons.
	Rules []Rule
	Gear
	// uncorrected are its Keywords before a person had a say.
	uncorrected Names
	// odd are those of its Models whose Wounds differ.
	odd []Group
	// Psyker is nil for a unit that is not one.
	Psyker *Psyker
}

// Names is a set of keywords or abilities, in which letter case and punctuation do not matter.
type Names []string

func (n Names) Has(name string) bool {
	return slices.ContainsFunc(n, func(own string) bool { return words.Same(own, name) })
}

func (n Names) HasAny(names ...string) bool { return slices.ContainsFunc(names, n.Has) }

// HasType reports whether the keywords say what kind of unit it is, such as Infantry.
func (n Names) HasType() bool { return n.HasAny(unitTypes...) }

func (n *Names) add(names ...string) {
	for _, name := range names {
		if name != "" && !n.Has(name) {
			*n = append(*n, name)
		}
	}
}

func (n *Names) remove(name string) {
	*n = slices.DeleteFunc(*n, func(own string) bool { return words.Same(own, name) })
}

// Units lists every unit, in the file's order.
func (a *Army) Units() []*Unit {
	var units []*Unit
	for _, detachment := range a.Detachments {
		units = append(units, detachment.Units...)
	}
	return units
}

// Warlords lists the units marked as Warlord. A sound list has one.
func (a *Army) Warlords() []*Unit {
	return slices.DeleteFunc(a.Units(), func(u *Unit) bool { return !u.Warlord })
}

func (u *Unit) Has(keyword string) bool { return u.Keywords.Has(keyword) }

// Is reports whether the unit is from one of the named datasheets.
func (u *Unit) Is(datasheets ...string) bool {
	own := datasheetKey(u.Name)
	return slices.ContainsFunc(datasheets, func(name string) bool { return datasheetKey(name) == own })
}

// Unbound reports whether the force is a list builder's holder for units that are in no detachment.
func (d *Detachment) Unbound() bool {
	return Names{"Unbound Army", "Unbound", "Reinforcements"}.Has(d.Type)
}

// Title is the army's name or, if its player gave it none, that of the faction with the most units.
func (a *Army) Title(otherwise string) string {
	if !IsUnnamed(a.Name) {
		return a.Name
	}
	var most []*Unit
	for _, like := range battle.Alike(a.Units(), func(u *Unit) string { return u.Catalogue }) {
		if len(like) > len(most) && like[0].Catalogue != "" {
			most = like
		}
	}
	if most == nil {
		return cmp.Or(a.Name, otherwise)
	}
	parts := strings.Split(most[0].Catalogue, " - ")
	return parts[len(parts)-1]
}

// IsUnnamed reports whether a name is one that many armies share, as nobody chose it.
func IsUnnamed(name string) bool {
	return slices.Contains([]string{"your-army", "the-enemy", "new-roster", "unnamed-roster", "unnamed-list", "roster",
		""},
		words.Slug(name))
}
