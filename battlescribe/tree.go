// Package battlescribe reads BattleScribe and New Recruit rosters, catalogues and game systems.
//
// A Library evaluates catalogues as those programs do: see Library.Evaluate, Army.Validate and Library.NewForce.
//
// Every schema from 1.15 to 2.03, zipped or not, comes out as the same tree. The package knows no game's rules:
// names and values are given as the file has them, less the spaces around them.
package battlescribe

import (
	"iter"
	"strings"
)

// Kind says what a file holds.
type Kind string

// The kinds of document.
const (
	Roster     Kind = "roster"
	Catalogue  Kind = "catalogue"
	GameSystem Kind = "gameSystem"
)

// Document is one file.
type Document struct {
	Kind Kind
	ID   string
	Name string
	// Version is the schema's, such as "2.03".
	Version  string
	Revision int
	// GeneratedBy is set by programs other than BattleScribe.
	GeneratedBy string
	// Text is set for a roster that was read from text.
	Text *Text

	GameSystemID       string
	GameSystemName     string
	GameSystemRevision int

	// Costs and CostLimits are the totals that a roster declares in its header.
	Costs      Costs
	CostLimits Costs
	// Forces are a roster's detachments.
	Forces []*Force

	// Entries are what a catalogue offers at its top level. Shared entries are reached through links.
	Entries []*Entry
	Shared  []*Entry
	// Rules and Profiles hold for the whole catalogue. The shared ones are reached through links.
	Rules          []Rule
	Profiles       []Profile
	InfoLinks      []InfoLink
	SharedRules    []Rule
	SharedProfiles []Profile
	// Categories and ProfileTypes are the definitions that a catalogue or game system makes.
	Categories   []Category
	ProfileTypes []ProfileType

	// Imports are the other catalogues that this one draws on.
	Imports []Import
	// CostTypes names the currencies.
	CostTypes Costs
	// ForceEntries are the kinds of force on offer, and CategoryEntries are the Categories with their limits.
	ForceEntries     []*Entry
	CategoryEntries  []*Entry
	SharedInfoGroups []InfoGroup
}

// Import is a link to another catalogue. With RootEntries, that one's units are on offer too.
type Import struct {
	TargetID    string
	Name        string
	RootEntries bool
}

// Force is a detachment, or a part of one if it is nested in another force.
type Force struct {
	ID         string
	EntryID    string
	Name       string
	CustomName string

	CatalogueID       string
	CatalogueName     string
	CatalogueRevision int

	// Categories are the force's slot headings, not keywords.
	Categories []Category
	Rules      []Rule
	Profiles   []Profile
	Selections []*Entry
	Forces     []*Force
}

// EntryKind says what part an entry plays.
type EntryKind string

// The kinds of entry.
const (
	// Selection is something that a roster has chosen.
	Selection EntryKind = "selection"
	// Option is something that a catalogue offers.
	Option EntryKind = "option"
	// Group is a set of options to choose among.
	Group EntryKind = "group"
	// Link stands for a shared option or group. Library.Resolve follows it.
	Link EntryKind = "link"
	// ForceEntry is a kind of force. Its children are its headings, and the forces that it can hold.
	ForceEntry EntryKind = "force"
	// Heading is a category's definition, or its place in a kind of force.
	Heading EntryKind = "heading"
)

// Entry is a unit, model, upgrade or setting.
type Entry struct {
	Kind EntryKind
	ID   string
	// EntryID is the catalogue option that a selection came from, after the ids of any links to it, joined by "::".
	EntryID string
	// TargetID is what a link stands for.
	TargetID string
	// Via holds the ids of any further links and groups that a selection was reached through.
	Via []string
	// DefaultID is the option that a group starts with.
	DefaultID string
	// Groups names the groups that a selection was chosen from, outermost first. Only New Recruit writes them.
	Groups []string

	Name        string
	CustomName  string
	CustomNotes string
	// Type is "unit", "model" or "upgrade". Data authors use these loosely, so do not rely on it.
	Type string
	// Number is how many were chosen in all, already multiplied by the parent's number.
	Number     int
	Hidden     bool
	Collective bool

	// Costs leave out the children. A selection's costs are already multiplied by its Number.
	Costs       Costs
	Categories  []Category
	Profiles    []Profile
	Rules       []Rule
	InfoLinks   []InfoLink
	InfoGroups  []InfoGroup
	Constraints []Constraint
	Modifiers   []Modifier
	Children    []*Entry
}

// Cost is an amount of one currency. Schema 1.15 has only points, which are named "pts".
type Cost struct {
	Name   string
	TypeID string
	Value  float64
}

// Costs is a price in several currencies.
type Costs []Cost

// Category is a keyword or a battlefield role. Name is empty where the file gives only an id: see Library.CategoryName.
type Category struct {
	ID      string
	Name    string
	Primary bool
}

// Profile is a stat line. In some catalogues Type and the characteristics' names are empty: see Library.Resolve.
type Profile struct {
	ID              string
	Name            string
	Type            string
	TypeID          string
	Hidden          bool
	Characteristics []Characteristic
	Modifiers       []Modifier
}

// Characteristic is one cell of a profile.
type Characteristic struct {
	Name   string
	TypeID string
	Value  string
}

// ProfileType defines a kind of profile and its cells.
type ProfileType struct {
	ID              string
	Name            string
	Characteristics []Characteristic
}

// Rule is a named special rule.
type Rule struct {
	ID          string
	Name        string
	Description string
	Hidden      bool
	Modifiers   []Modifier
}

// InfoLink stands for a shared profile, rule or InfoGroup.
type InfoLink struct {
	ID        string
	Name      string
	TargetID  string
	Hidden    bool
	Modifiers []Modifier
}

// InfoGroup is some profiles and rules that are linked or hidden as one. Library.Resolve opens it.
type InfoGroup struct {
	ID        string
	Hidden    bool
	Profiles  []Profile
	Rules     []Rule
	InfoLinks []InfoLink
	Groups    []InfoGroup
	Modifiers []Modifier
}

// Get is the amount of the named currency, in any letter case, and whether the price lists it.
func (c Costs) Get(name string) (float64, bool) {
	for _, cost := range c {
		if strings.EqualFold(cost.Name, name) {
			return cost.Value, true
		}
	}
	return 0, false
}

// Get is the value of the named cell, in any letter case, or "" if there is none.
func (p Profile) Get(name string) string {
	for _, cell := range p.Characteristics {
		if strings.EqualFold(cell.Name, name) {
			return cell.Value
		}
	}
	return ""
}

// Walk visits the entry and everything under it, parents first. It does not follow links.
func (e *Entry) Walk() iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) { walk(e, func(e *Entry) []*Entry { return e.Children }, yield) }
}

func walk[T any](node T, children func(T) []T, yield func(T) bool) bool {
	if !yield(node) {
		return false
	}
	for _, child := range children(node) {
		if !walk(child, children, yield) {
			return false
		}
	}
	return true
}

// Total is what a selection and everything under it cost in the named currency.
func (e *Entry) Total(currency string) float64 {
	total := 0.0
	for part := range e.Walk() {
		cost, _ := part.Costs.Get(currency)
		total += cost
	}
	return total
}

// Primary is the entry's primary category, which for a unit is its battlefield role.
func (e *Entry) Primary() (Category, bool) {
	for _, category := range e.Categories {
		if category.Primary {
			return category, true
		}
	}
	return Category{}, false
}

// Walk visits the force and the forces nested in it, parents first.
func (f *Force) Walk() iter.Seq[*Force] {
	return func(yield func(*Force) bool) { walk(f, func(f *Force) []*Force { return f.Forces }, yield) }
}

// Selections visits a roster's top-level selections, nested forces included, each with the force that holds it.
func (d *Document) Selections() iter.Seq2[*Force, *Entry] {
	return func(yield func(*Force, *Entry) bool) {
		for _, top := range d.Forces {
			for force := range top.Walk() {
				for _, selection := range force.Selections {
					if !yield(force, selection) {
						return
					}
				}
			}
		}
	}
}

// Total is what a roster's selections add up to in the named currency. Compare it with Costs, the declared total.
func (d *Document) Total(currency string) float64 {
	total := 0.0
	for _, selection := range d.Selections() {
		total += selection.Total(currency)
	}
	return total
}
