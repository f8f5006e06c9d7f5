package army

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
)

// This file lets a 5th-edition list be read as a 7th-edition one is.

// IsFifth reports whether a roster or a catalogue has 5th edition's weapons, or its stat lines.
func IsFifth(document *battlescribe.Document) bool {
	return HasProfile(document, func(p battlescribe.Profile) bool {
		return p.Get("Str.") != "" && p.Get("AP") != "" ||
			p.Get("Sv") != "" && p.Get("I") != "" && p.Get("M")+p.Get("Unit Type") == "" && len(p.Characteristics) == 9
	})
}

// FromFifth copies a selection, with 7th edition's columns on its profiles. A model's type is among its rules, and a
// vehicle has one Hull Point.
func FromFifth(selection *battlescribe.Entry) *battlescribe.Entry { return fromFifth(selection, nil) }

func fromFifth(entry *battlescribe.Entry, above []string) *battlescribe.Entry {
	copied, names := *entry, slices.Clone(above)
	if entry.Type == "unit" {
		names = nil
	}
	for _, rule := range entry.Rules {
		names = append(names, rule.Name)
	}
	copied.Profiles, copied.Children = nil, nil
	for _, p := range entry.Profiles {
		isRepeat := slices.ContainsFunc(modelProfiles(&copied), func(known battlescribe.Profile) bool {
			return known.Name == p.Name && known.Type == p.Type
		})
		if !isRepeat {
			copied.Profiles = append(copied.Profiles, modernised(p, names))
		}
	}
	for _, child := range entry.Children {
		copied.Children = append(copied.Children, fromFifth(child, names))
	}
	return &copied
}

var vehicleColumns = map[string]string{"F": "Front", "S": "Side", "R": "Rear", "STR": "S"}

func modernised(p battlescribe.Profile, rules []string) battlescribe.Profile {
	isType := func(name string) bool {
		return len(strings.Fields(name)) <= 2 && (ReadType(name) != "" || len(TypeRules(name)) > 0)
	}
	ofVehicles := func(name string) bool { return ReadType(name) == "" || ReadType(name).HasHull() }
	types, cells := battle.Where(rules, isType), slices.Clone(p.Characteristics)
	switch {
	case p.Get("F") != "":
		for i, cell := range cells {
			cells[i].Name = cmp.Or(vehicleColumns[cell.Name], cell.Name)
		}
		types = append(battle.Where(types, ofVehicles), p.Type)
		cells = append(cells, battlescribe.Characteristic{Name: "HP", Value: "1"})
	case p.Get("Ld") != "":
		if types = slices.DeleteFunc(types, ofVehicles); len(types) == 0 {
			types = []string{"Infantry"}
		}
	default:
		return p
	}
	cells = append(cells, battlescribe.Characteristic{Name: "Unit Type", Value: strings.Join(types, ", ")})
	p.Characteristics = cells
	return p
}
