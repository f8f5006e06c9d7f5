package battlescribe

import (
	"cmp"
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
	entries      map[string]*Entry
	profiles     map[string]Profile
	rules        map[string]Rule
	categories   map[string]string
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
	return library
}

func newIndex(d *Document) *index {
	x := &index{
		entries: map[string]*Entry{}, profiles: map[string]Profile{}, rules: map[string]Rule{},
		categories: map[string]string{}, profileTypes: map[string]ProfileType{},
	}
	for _, top := range slices.Concat(d.Entries, d.Shared) {
		for entry := range top.Walk() {
			x.entries[entry.ID] = entry
			x.add(entry.Profiles, entry.Rules)
		}
	}
	x.add(d.Profiles, d.Rules)
	x.add(d.SharedProfiles, d.SharedRules)
	for _, category := range d.Categories {
		x.categories[category.ID] = category.Name
	}
	for _, kind := range d.ProfileTypes {
		x.profileTypes[kind.ID] = kind
	}
	return x
}

func (x *index) add(profiles []Profile, rules []Rule) {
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

// find looks in the named catalogue, then in the game systems, then anywhere.
func find[T any](l *Library, catalogueID, id string, table func(*index) map[string]T) (found T, ok bool) {
	if l == nil {
		return found, false
	}
	if own := l.indexes[catalogueID]; own != nil {
		if found, ok = table(own)[id]; ok {
			return found, true
		}
	}
	for _, others := range [][]*index{l.systems, l.all} {
		for _, x := range others {
			if found, ok = table(x)[id]; ok {
				return found, true
			}
		}
	}
	return found, false
}

// CategoryName is the name of a category as the given catalogue means it, or "" if it is not known.
func (l *Library) CategoryName(catalogueID, id string) string {
	name, _ := find(l, catalogueID, id, func(x *index) map[string]string { return x.categories })
	return name
}

// Entry finds an option, group or link by its id, or by a selection's EntryID. It is nil if there is none.
func (l *Library) Entry(catalogueID, id string) *Entry {
	if last := strings.LastIndex(id, "::"); last >= 0 {
		id = id[last+2:]
	}
	entry, _ := find(l, catalogueID, id, func(x *index) map[string]*Entry { return x.entries })
	return entry
}

// Resolve gives a copy of an entry with everything that it points to filled in: a link becomes its target with the
// link's own additions, linked profiles and rules are inline, and categories and profile types are named.
// Whatever cannot be found stays as it was, so a dangling link keeps the Kind Link.
//
// Children are left unresolved, since links may form a cycle: resolve them as you descend, and bound the depth.
func (l *Library) Resolve(catalogueID string, entry *Entry) *Entry {
	resolved := *entry
	if entry.Kind == Link {
		if target := l.Entry(catalogueID, entry.TargetID); target != nil && target.Kind != Link {
			resolved = mergeLink(entry, target)
		}
	}
	resolved.Categories = slices.Clone(resolved.Categories)
	for i, category := range resolved.Categories {
		resolved.Categories[i].Name = cmp.Or(l.CategoryName(catalogueID, category.ID), category.Name)
	}
	l.inline(catalogueID, &resolved)
	for i := range resolved.Profiles {
		l.nameCells(catalogueID, &resolved.Profiles[i])
	}
	return &resolved
}

// mergeLink adds what a link says to its target. It keeps the target's ID, and TargetID marks it as linked.
func mergeLink(link, target *Entry) Entry {
	merged := *target
	merged.EntryID = link.ID + "::" + target.ID
	merged.TargetID = target.ID
	merged.Hidden = target.Hidden || link.Hidden
	merged.Collective = target.Collective || link.Collective
	// Get takes the first match, so a link's own price wins. BattleScribe writes zeros where it has none.
	ownCosts := slices.DeleteFunc(slices.Clone(link.Costs), func(cost Cost) bool { return cost.Value == 0 })
	merged.Costs = slices.Concat(ownCosts, target.Costs)
	merged.Categories = slices.Concat(link.Categories, target.Categories)
	merged.Profiles = slices.Concat(target.Profiles, link.Profiles)
	merged.Rules = slices.Concat(target.Rules, link.Rules)
	merged.InfoLinks = slices.Concat(target.InfoLinks, link.InfoLinks)
	merged.Constraints = slices.Concat(target.Constraints, link.Constraints)
	merged.Modifiers = slices.Concat(target.Modifiers, link.Modifiers)
	merged.Children = slices.Concat(target.Children, link.Children)
	return merged
}

func (l *Library) inline(catalogueID string, entry *Entry) {
	links := entry.InfoLinks
	entry.Profiles, entry.Rules, entry.InfoLinks = slices.Clone(entry.Profiles), slices.Clone(entry.Rules), nil
	profiles := func(x *index) map[string]Profile { return x.profiles }
	rules := func(x *index) map[string]Rule { return x.rules }
	for _, link := range links {
		if profile, ok := find(l, catalogueID, link.TargetID, profiles); ok {
			profile.Hidden = profile.Hidden || link.Hidden
			profile.Modifiers = slices.Concat(profile.Modifiers, link.Modifiers)
			entry.Profiles = append(entry.Profiles, profile)
		} else if rule, ok := find(l, catalogueID, link.TargetID, rules); ok {
			rule.Hidden = rule.Hidden || link.Hidden
			rule.Modifiers = slices.Concat(rule.Modifiers, link.Modifiers)
			entry.Rules = append(entry.Rules, rule)
		} else {
			entry.InfoLinks = append(entry.InfoLinks, link)
		}
	}
}

func (l *Library) nameCells(catalogueID string, profile *Profile) {
	kind, ok := find(l, catalogueID, profile.TypeID, func(x *index) map[string]ProfileType { return x.profileTypes })
	if !ok {
		return
	}
	profile.Type = cmp.Or(profile.Type, kind.Name)
	profile.Characteristics = slices.Clone(profile.Characteristics)
	for i, cell := range profile.Characteristics {
		for _, defined := range kind.Characteristics {
			if cell.Name == "" && cell.TypeID == defined.TypeID {
				profile.Characteristics[i].Name = defined.Name
			}
		}
	}
}
