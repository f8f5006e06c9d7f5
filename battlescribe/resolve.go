package battlescribe

import (
	"cmp"
	"slices"
)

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
	info := InfoGroup{
		Profiles: resolved.Profiles, Rules: resolved.Rules, InfoLinks: resolved.InfoLinks, Groups: resolved.InfoGroups,
	}
	resolved.Profiles, resolved.Rules, resolved.InfoLinks, resolved.InfoGroups = nil, nil, nil, nil
	l.inline(catalogueID, &resolved, info, map[string]bool{})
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
	// Get takes the first match, so a link's own price wins.
	merged.Costs = slices.Concat(link.Costs, target.Costs)
	merged.Categories = slices.Concat(link.Categories, target.Categories)
	merged.Profiles = slices.Concat(target.Profiles, link.Profiles)
	merged.Rules = slices.Concat(target.Rules, link.Rules)
	merged.InfoLinks = slices.Concat(target.InfoLinks, link.InfoLinks)
	merged.InfoGroups = slices.Concat(target.InfoGroups, link.InfoGroups)
	merged.Constraints = slices.Concat(target.Constraints, link.Constraints)
	merged.Modifiers = slices.Concat(target.Modifiers, link.Modifiers)
	merged.Children = slices.Concat(target.Children, link.Children)
	return merged
}

// inline adds what a group holds and links to. Each group is opened once, as links may form a cycle.
func (l *Library) inline(catalogueID string, entry *Entry, group InfoGroup, opened map[string]bool) {
	firstProfile, firstRule := len(entry.Profiles), len(entry.Rules)
	entry.Profiles, entry.Rules = append(entry.Profiles, group.Profiles...), append(entry.Rules, group.Rules...)
	profiles := func(x *index) map[string]Profile { return x.profiles }
	rules := func(x *index) map[string]Rule { return x.rules }
	groups := func(x *index) map[string]InfoGroup { return x.infoGroups }
	for _, link := range group.InfoLinks {
		if profile, ok := find(l, catalogueID, link.TargetID, profiles); ok {
			profile.Hidden = profile.Hidden || link.Hidden
			profile.Modifiers = slices.Concat(profile.Modifiers, link.Modifiers)
			entry.Profiles = append(entry.Profiles, profile)
		} else if rule, ok := find(l, catalogueID, link.TargetID, rules); ok {
			rule.Hidden = rule.Hidden || link.Hidden
			rule.Modifiers = slices.Concat(rule.Modifiers, link.Modifiers)
			entry.Rules = append(entry.Rules, rule)
		} else if linked, ok := find(l, catalogueID, link.TargetID, groups); !ok {
			entry.InfoLinks = append(entry.InfoLinks, link)
		} else if !opened[linked.ID] {
			opened[linked.ID] = true
			linked.Hidden = linked.Hidden || link.Hidden
			linked.Modifiers = slices.Concat(linked.Modifiers, link.Modifiers)
			l.inline(catalogueID, entry, linked, opened)
		}
	}
	for _, inner := range group.Groups {
		l.inline(catalogueID, entry, inner, opened)
	}
	for i := firstProfile; i < len(entry.Profiles); i++ {
		group.passOn(&entry.Profiles[i].Hidden, &entry.Profiles[i].Modifiers)
	}
	for i := firstRule; i < len(entry.Rules); i++ {
		group.passOn(&entry.Rules[i].Hidden, &entry.Rules[i].Modifiers)
	}
}

// passOn hides a member with its group, and gives it the group's modifiers. One that is hidden itself stays so.
func (g InfoGroup) passOn(hidden *bool, modifiers *[]Modifier) {
	inherited := withoutNames(g.Modifiers)
	if *hidden && inherited != nil {
		inherited = append(inherited, Modifier{Type: "set", Field: "hidden", Value: "true"})
	}
	*hidden, *modifiers = *hidden || g.Hidden, slices.Concat(inherited, *modifiers)
}

func withoutNames(modifiers []Modifier) (rest []Modifier) {
	for _, m := range modifiers {
		if m.Members != nil {
			m.Members = append([]Modifier{}, withoutNames(m.Members)...)
		}
		if m.Field != "name" {
			rest = append(rest, m)
		}
	}
	return rest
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
