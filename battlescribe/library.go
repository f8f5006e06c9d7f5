package battlescribe

import (
	"slices"
	"strings"
)

// Library is a set of catalogues and game systems, in which links and bare ids can be looked up.
// It is safe for concurrent use. A nil Library knows nothing.
type Library struct {
	documents []*Document
	indexes   map[string]*index
	systems   []*index
	all       []*index
}

// index holds one document's definitions by id. Ids repeat between catalogues, so each has its own.
type index struct {
	document *Document
	// imported starts with itself, and goes on to the catalogues that it draws on, directly or not.
	imported []*index

	infoGroups   map[string]InfoGroup
	currencies   map[string]string
	forces       map[string]*Entry
	entries      map[string]*Entry
	profiles     map[string]Profile
	rules        map[string]Rule
	categories   map[string]*Entry
	profileTypes map[string]ProfileType
}

// NewLibrary indexes catalogues and game systems. The documents must not change afterwards.
func NewLibrary(documents ...*Document) *Library {
	library := &Library{documents: documents, indexes: map[string]*index{}}
	for _, document := range documents {
		x := newIndex(document)
		library.indexes[document.ID] = x
		library.all = append(library.all, x)
		if document.Kind == GameSystem {
			library.systems = append(library.systems, x)
		}
	}
	for _, x := range library.all {
		for reached := []*index{x}; len(x.imported) < len(reached); x.imported = reached[:len(x.imported)+1] {
			for _, link := range reached[len(x.imported)].document.Imports {
				if next := library.indexes[link.TargetID]; next != nil && !slices.Contains(reached, next) {
					reached = append(reached, next)
				}
			}
		}
	}
	return library
}

func newIndex(d *Document) *index {
	x := &index{
		entries: map[string]*Entry{}, profiles: map[string]Profile{}, rules: map[string]Rule{},
		categories: map[string]*Entry{}, profileTypes: map[string]ProfileType{}, infoGroups: map[string]InfoGroup{},
		currencies: map[string]string{}, forces: map[string]*Entry{}, document: d,
	}
	for _, top := range slices.Concat(d.Entries, d.Shared) {
		for entry := range top.Walk() {
			x.entries[entry.ID] = entry
			x.add(entry.Profiles, entry.Rules, entry.InfoGroups)
		}
	}
	x.add(d.Profiles, d.Rules, nil)
	x.add(d.SharedProfiles, d.SharedRules, d.SharedInfoGroups)
	for _, category := range d.Categories {
		x.categories[category.ID] = &Entry{Kind: Heading, ID: category.ID, Name: category.Name}
	}
	for _, category := range d.CategoryEntries {
		x.categories[category.ID] = category
	}
	for _, top := range d.ForceEntries {
		for force := range top.Walk() {
			x.forces[force.ID] = force
		}
	}
	for _, currency := range d.CostTypes {
		x.currencies[currency.TypeID] = currency.Name
	}
	for _, kind := range d.ProfileTypes {
		x.profileTypes[kind.ID] = kind
	}
	return x
}

func (x *index) add(profiles []Profile, rules []Rule, groups []InfoGroup) {
	for _, group := range groups {
		x.infoGroups[group.ID] = group
		x.add(group.Profiles, group.Rules, group.Groups)
	}
	for _, profile := range profiles {
		x.profiles[profile.ID] = profile
	}
	for _, rule := range rules {
		x.rules[rule.ID] = rule
	}
}

// Documents lists what the library holds.
func (l *Library) Documents() []*Document {
	if l == nil {
		return nil
	}
	return l.documents
}

// find looks in the named catalogue and those that it imports, then in the game systems, then anywhere.
func find[T any](l *Library, catalogueID, id string, table func(*index) map[string]T) (found T, ok bool) {
	if l == nil {
		return found, false
	}
	for _, some := range [][]*index{l.imported(catalogueID), l.systems, l.all} {
		for _, x := range some {
			if found, ok = table(x)[id]; ok {
				return found, true
			}
		}
	}
	return found, false
}

func (l *Library) imported(catalogueID string) []*index {
	if l == nil || l.indexes[catalogueID] == nil {
		return nil
	}
	return l.indexes[catalogueID].imported
}

// Document is the catalogue or game system with an id, or nil.
func (l *Library) Document(id string) *Document {
	if own := l.imported(id); own != nil {
		return own[0].document
	}
	return nil
}

// reach lists a catalogue, its imports and its game system.
func (l *Library) reach(catalogueID string) (documents []*Document) {
	for _, x := range l.imported(catalogueID) {
		documents = append(documents, x.document)
	}
	if documents != nil && l.Document(documents[0].GameSystemID) != nil {
		documents = append(documents, l.Document(documents[0].GameSystemID))
	}
	return documents
}

// Lacks names what a catalogue needs and the library has not got: its game system, and the catalogues that it imports.
func (l *Library) Lacks(catalogueID string) (names []string) {
	for i, x := range l.imported(catalogueID) {
		if id := x.document.GameSystemID; i == 0 && id != "" && l.Document(id) == nil {
			names = append(names, "its game system")
		}
		for _, link := range x.document.Imports {
			if name := "the catalogue " + link.Name; l.Document(link.TargetID) == nil && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// offered lists the top-level entries of a catalogue, of those that it imports whole, and of its game system.
func (l *Library) offered(catalogueID string) (entries []*Entry) {
	documents, whole := l.reach(catalogueID), map[string]bool{catalogueID: true}
	for _, d := range documents {
		if whole[d.ID] || d.Kind == GameSystem {
			entries = append(entries, d.Entries...)
			for _, link := range d.Imports {
				whole[link.TargetID] = whole[link.TargetID] || link.RootEntries
			}
		}
	}
	return entries
}

func (l *Library) category(catalogueID, id string) *Entry {
	category, _ := find(l, catalogueID, id, func(x *index) map[string]*Entry { return x.categories })
	return category
}

// CategoryName is the name of a category as the given catalogue means it, or "" if it is not known.
func (l *Library) CategoryName(catalogueID, id string) string {
	if category := l.category(catalogueID, id); category != nil {
		return category.Name
	}
	return ""
}

// Entry finds an option, group or link by its id, or by a selection's EntryID. It is nil if there is none.
func (l *Library) Entry(catalogueID, id string) *Entry {
	if last := strings.LastIndex(id, "::"); last >= 0 {
		id = id[last+2:]
	}
	entry, _ := find(l, catalogueID, id, func(x *index) map[string]*Entry { return x.entries })
	return entry
}

// Needs lists the ids of the documents that a roster or a catalogue draws on directly.
func (d *Document) Needs() (ids []string) {
	for _, link := range d.Imports {
		ids = append(ids, link.TargetID)
	}
	for _, top := range d.Forces {
		for force := range top.Walk() {
			ids = append(ids, force.CatalogueID)
		}
	}
	ids = slices.DeleteFunc(append(ids, d.GameSystemID), func(id string) bool { return id == "" })
	slices.Sort(ids)
	return slices.Compact(ids)
}
