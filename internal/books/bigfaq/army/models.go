package army

import (
	"strconv"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
)

// This file works out how many models a unit has, and their Wounds, from files that mark models loosely.

// readModels counts the models, and gives the profile that speaks for the unit: a Character's own, or else the commonest.
func (u *Unit) readModels(selection *battlescribe.Entry) battlescribe.Profile {
	var main battlescribe.Profile
	counts := map[string]int{}
	var visit func(part *battlescribe.Entry)
	visit = func(part *battlescribe.Entry) {
		for _, profile := range part.Profiles {
			if !Same(profile.Type, "Unit") {
				continue
			}
			counts[modelKey(profile.Name)] += max(1, part.Number)
			better := counts[modelKey(profile.Name)] > counts[modelKey(main.Name)]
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
	u.Wounds, u.Models = woundsOf(main), max(1, countModels(selection, counts))
	if _, single := ownUnitProfile(selection); single && u.Has("Character") {
		u.Models = 1
	}
	return main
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

// modelKey is the same for a profile and for the entries named after it, such as "Marine (Jump Pack)" and "Marines w/ axes".
func modelKey(name string) string {
	name, _, _ = strings.Cut(name, " w/")
	name, _, _ = strings.Cut(name, "(")
	return datasheetKey(name)
}

// countModels counts the innermost entries that are models, or are named after one of the unit's profiles.
func countModels(entry *battlescribe.Entry, profiles map[string]int) int {
	inside := 0
	for _, child := range entry.Children {
		if !attends(child, entry) {
			inside += countModels(child, profiles)
		}
	}
	if inside == 0 && (isModel(entry) || profiles[modelKey(entry.Name)] > 0) {
		return max(1, entry.Number)
	}
	return inside
}

func woundsOf(profile battlescribe.Profile) int {
	wounds, _ := strconv.Atoi(strings.TrimSpace(profile.Get("W")))
	return max(0, wounds)
}
