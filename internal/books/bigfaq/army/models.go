package army

import (
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
)

// This file works out how many models a unit has, and their Wounds, from files that mark models loosely.

// readModels counts the models, and gives their entries. The profile that speaks for the unit is
// a Character's own, or else the commonest.
func (u *Unit) readModels(selection *battlescribe.Entry) []*battlescribe.Entry {
	var main battlescribe.Profile
	counts, wounds := map[string]int{}, map[string]int{}
	var visit func(part *battlescribe.Entry)
	visit = func(part *battlescribe.Entry) {
		for _, profile := range part.Profiles {
			if !words.Same(profile.Type, "Unit") {
				continue
			}
			key := modelKey(profile.Name)
			counts[key] += max(1, part.Number)
			wounds[key] = woundsOf(profile)
			better := counts[key] > counts[modelKey(main.Name)]
			if u.Has("Character") {
				better = woundsOf(profile) > woundsOf(main)
			}
			if better || main.Type == "" {
				main = profile
			}
		}
		for _, child := range part.Children {
			if !attends(child, part) {
				visit(child)
			}
		}
	}
	visit(selection)
	u.Wounds, u.Models, u.Profile = woundsOf(main), 1, main
	if _, single := ownUnitProfile(selection); single && u.Has("Character") {
		return nil
	}
	models, entries := 0, modelsIn(selection, counts)
	for _, entry := range entries {
		group := Group{entry.Name, max(1, entry.Number), wounds[modelKey(entry.Name)]}
		if own, has := ownUnitProfile(entry); has && entry != selection {
			group.Wounds = woundsOf(own)
		}
		if models += group.Count; group.Wounds > 0 && u.Wounds > 0 && group.Wounds != u.Wounds {
			u.odd = append(u.odd, group)
		}
	}
	u.Models = max(1, models)
	return entries
}

// Group is those of a unit's models that have the same Wounds. Only one that differs from the unit's own has a Name.
type Group struct {
	Name          string
	Count, Wounds int
}

// Groups lists the unit's models, those with the fewest Wounds first, so that a champion or Character is last to fall.
func (u *Unit) Groups() []Group {
	groups := []Group{{Count: max(1, u.Models), Wounds: u.Wounds}}
	for _, odd := range u.odd {
		groups[0].Count -= odd.Count
		if i := slices.IndexFunc(groups, func(g Group) bool { return g.Wounds == odd.Wounds }); i >= 0 {
			groups[i].Count += odd.Count
		} else {
			groups = append(groups, odd)
		}
	}
	slices.SortFunc(groups, func(a, b Group) int { return a.Wounds - b.Wounds })
	return slices.DeleteFunc(groups, func(g Group) bool { return g.Count <= 0 })
}

// attends reports whether an entry is a lesser model that comes with another, as a drone does with a tank.
func attends(entry, owner *battlescribe.Entry) bool {
	if owner.Type != "model" {
		return false
	}
	own, isModel := ownUnitProfile(entry)
	owners, _ := ownUnitProfile(owner)
	return isModel && woundsOf(own) < woundsOf(owners)
}

// modelKey is the same for a profile and for the entries named after it,
// such as "Marine (Jump Pack)" and "Marines w/ axes".
func modelKey(name string) string {
	name, _, _ = strings.Cut(name, " w/")
	name, _, _ = strings.Cut(name, "(")
	return datasheetKey(name)
}

// modelsIn lists the innermost entries that are models, or are named after one of the unit's profiles.
func modelsIn(entry *battlescribe.Entry, profiles map[string]int) (models []*battlescribe.Entry) {
	for _, child := range entry.Children {
		if !attends(child, entry) {
			models = append(models, modelsIn(child, profiles)...)
		}
	}
	if models == nil && (isModel(entry) || profiles[modelKey(entry.Name)] > 0) {
		return []*battlescribe.Entry{entry}
	}
	return models
}

func woundsOf(profile battlescribe.Profile) int {
	wounds, _ := strconv.Atoi(strings.TrimSpace(profile.Get("W")))
	return max(0, wounds)
}
