// Package datasheet is a list's units, with what a rulebook makes of each rule, in one shape for every edition.
package datasheet

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/words"
)

// Datasheets is one list, or all that a catalogue offers.
type Datasheets struct {
	Edition int         `json:"edition"`
	Name    string      `json:"name,omitempty"`
	Units   []Datasheet `json:"units"`
	// The counts have each name once, however many units have it.
	RuleCounts   UseCounts `json:"rule_counts"`
	PowerCounts  UseCounts `json:"power_counts"`
	WeaponCounts UseCounts `json:"weapon_counts"`
	Warnings     []string  `json:"warnings,omitempty"`
}

// Datasheet is one unit. Its Wounds are those of all its models, or 0 if the list gives none.
type Datasheet struct {
	Name    string        `json:"name"`
	Models  int           `json:"models"`
	Wounds  int           `json:"wounds"`
	Weapons []SheetWeapon `json:"weapons"`
	Powers  []SheetPower  `json:"powers"`
	Rules   []SheetRule   `json:"rules"`
}

// SheetRule is a named rule, or a weapon's ability. Does words its effects.
type SheetRule struct {
	Name string     `json:"name"`
	Use  effect.Use `json:"use" enum:"applied,asked,reminder"`
	Does string     `json:"does,omitempty"`
}

// SheetPower has a Charge of 0 if none is known.
type SheetPower struct {
	Name   string     `json:"name"`
	Charge int        `json:"charge"`
	Use    effect.Use `json:"use" enum:"applied,asked,reminder"`
	Does   string     `json:"does,omitempty"`
}

// SheetWeapon is all of a unit's copies of one.
type SheetWeapon struct {
	Name  string     `json:"name"`
	Count int        `json:"count"`
	Use   effect.Use `json:"use" enum:"applied,asked,reminder"`
}

// UseCounts is how many names have each use.
type UseCounts struct {
	Applied  int `json:"applied"`
	Asked    int `json:"asked"`
	Reminder int `json:"reminder"`
}

// New is a unit with empty lists, which JSON gives as [].
func New(name string, models, wounds int) Datasheet {
	return Datasheet{name, models, wounds, []SheetWeapon{}, []SheetPower{}, []SheetRule{}}
}

// AddRule keeps the first of each name.
func (d *Datasheet) AddRule(r SheetRule) {
	if !slices.ContainsFunc(d.Rules, func(known SheetRule) bool { return words.Same(known.Name, r.Name) }) {
		d.Rules = append(d.Rules, r)
	}
}

// AddPower keeps the first of each name.
func (d *Datasheet) AddPower(p SheetPower) {
	if !slices.ContainsFunc(d.Powers, func(known SheetPower) bool { return words.Same(known.Name, p.Name) }) {
		d.Powers = append(d.Powers, p)
	}
}

// AddWeapon adds copies of one.
func (d *Datasheet) AddWeapon(w SheetWeapon) {
	if i := slices.IndexFunc(d.Weapons, func(known SheetWeapon) bool { return known.Name == w.Name }); i >= 0 {
		d.Weapons[i].Count += w.Count
	} else {
		d.Weapons = append(d.Weapons, w)
	}
}

// Count fills in the counts.
func (all *Datasheets) Count() {
	rules, powers, weapons := uses{}, uses{}, uses{}
	for _, u := range all.Units {
		for _, r := range u.Rules {
			rules.add(r.Name, r.Use)
		}
		for _, p := range u.Powers {
			powers.add(p.Name, p.Use)
		}
		for _, w := range u.Weapons {
			weapons.add(w.Name, w.Use)
		}
	}
	all.RuleCounts, all.PowerCounts, all.WeaponCounts = rules.counts(), powers.counts(), weapons.counts()
}

// uses holds each name's use. Where namesakes differ, it is the one that leaves the most to the players.
type uses map[string]effect.Use

func (u uses) add(name string, use effect.Use) {
	if key := words.Key(name); u[key] == "" || u[key] == effect.Applied || use == effect.Reminder {
		u[key] = use
	}
}

func (u uses) counts() UseCounts {
	count := map[effect.Use]int{}
	for _, use := range u {
		count[use]++
	}
	return UseCounts{count[effect.Applied], count[effect.Asked], count[effect.Reminder]}
}
