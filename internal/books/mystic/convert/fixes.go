package convert

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/odds"
)

// This file finds the changes that would make an army legal, or spend the points that it has left.

// Fix is one change to an army, ready to make.
type Fix struct {
	Label string `json:"label"`
	// Needed is true if it answers something that makes the army illegal.
	Needed bool   `json:"needed,omitempty"`
	Edits  []Edit `json:"edits,omitempty"`
	// Charts, if it is set, is the army's new number of charts.
	Charts int `json:"charts,omitempty"`
}

// Edit puts some units, or none, in the place of one.
type Edit struct {
	At    int           `json:"at"`
	Units []FantasyUnit `json:"units"`
}

// Apply makes the change.
func (fix Fix) Apply(army FantasyArmy) FantasyArmy {
	units := army.Units
	army.Units, army.Charts = nil, cmp.Or(fix.Charts, army.Charts)
	for at, unit := range units {
		if i := slices.IndexFunc(fix.Edits, func(edit Edit) bool { return edit.At == at }); i >= 0 {
			army.Units = append(army.Units, fix.Edits[i].Units...)
		} else {
			army.Units = append(army.Units, unit)
		}
	}
	return army
}

type fixer struct {
	// given is the army as its player has it, and facts are laid over whatever is tried.
	given FantasyArmy
	facts Facts
	army  Army
	fixes []Fix
}

// Fixes lists those for a converted army, with the needed ones first.
func Fixes(given FantasyArmy, facts Facts, army Army) []Fix {
	f := &fixer{given: given, facts: facts, army: army, fixes: []Fix{}}
	// Each fix converts a unit again, so an army of impossible size gets none.
	const mostUnits = 100
	if given.PriceList || len(army.Units) > mostUnits {
		return f.fixes
	}
	for at, unit := range army.Units {
		f.fitSize(at, unit)
	}
	for _, row := range army.Chart {
		f.fitSlot(row)
	}
	for at, unit := range army.Units {
		f.fitPoints(at, unit)
	}
	slices.SortStableFunc(f.fixes, func(a, b Fix) int { return odds.OneIf(b.Needed) - odds.OneIf(a.Needed) })
	return f.fixes
}

// price is what some units would cost in this army.
func (f *fixer) price(units ...FantasyUnit) int {
	trial := f.given
	trial.Units, trial.PriceList = units, true
	army, _ := Convert(f.facts.Apply(trial), f.army.Rulings) // The army as a whole has already converted.
	return army.Points
}

func (f *fixer) add(needed bool, label string, edits ...Edit) {
	change := 0
	for _, edit := range edits {
		change += f.price(edit.Units...) - *f.army.Units[edit.At].Points
	}
	if change != 0 {
		label += fmt.Sprintf(" (%+d)", change)
	}
	if !slices.ContainsFunc(f.fixes, func(known Fix) bool { return known.Label == label }) {
		f.fixes = append(f.fixes, Fix{Label: label, Needed: needed, Edits: edits})
	}
}

func (f *fixer) resize(needed bool, at, models int) {
	unit, verb := f.army.Units[at], "Grow"
	if models < unit.Models {
		verb = "Cut"
	}
	if resized, err := ResizeUnit(f.given.Units[at], models); err == nil {
		label := fmt.Sprintf("%s %s from %d to %d", verb, unit.Name, unit.Models, models)
		f.add(needed, label, Edit{at, []FantasyUnit{resized}})
	}
}

func (f *fixer) split(at int, sizes []int) {
	if pieces, err := SplitUnit(f.given.Units[at], sizes); err == nil {
		numbers := strings.ReplaceAll(strings.Trim(fmt.Sprint(sizes), "[]"), " ", " + ")
		f.add(true, fmt.Sprintf("Split %s into %s", f.army.Units[at].Name, numbers), Edit{at, pieces})
	}
}

func (f *fixer) drop(at int) { f.add(true, "Drop "+f.army.Units[at].Name, Edit{at, []FantasyUnit{}}) }

func (f *fixer) fitSize(at int, unit Unit) {
	switch {
	case unit.MaxModels == nil:
	case unit.Models < *unit.MinModels:
		f.resize(true, at, *unit.MinModels)
	case unit.Models > *unit.MaxModels:
		if unit.Split != nil {
			f.split(at, unit.Split)
		}
		f.resize(true, at, *unit.MaxModels)
	}
}

func (f *fixer) fitSlot(row SlotUse) {
	var filling []int
	for at, unit := range f.army.Units {
		if unit.Slot == row.Slot && unit.BodyguardOf == "" {
			filling = append(filling, at)
		}
	}
	if row.Used > row.Max {
		for i, at := range filling {
			f.mergeWithOneOf(at, filling[i+1:])
		}
		if charts := max(1, f.given.Charts) + 1; charts <= maxCharts && f.canFill(charts) {
			f.fixes = append(battle.Where(f.fixes, func(fix Fix) bool { return fix.Charts == 0 }),
				Fix{Label: fmt.Sprintf("Agree on %d charts", charts), Needed: true, Charts: charts})
		}
	}
	for _, at := range filling {
		switch unit := f.army.Units[at]; {
		case row.Used > row.Max:
			f.drop(at)
		case row.Used >= row.Min || unit.Unique:
		case unit.Models >= 2**cmp.Or(unit.MinModels, new(5)):
			f.split(at, []int{(unit.Models + 1) / 2, unit.Models / 2})
		default:
			f.copy(true, at)
		}
	}
}

// canFill reports whether the army has the compulsory choices of so many charts.
func (f *fixer) canFill(charts int) bool {
	return !slices.ContainsFunc(chart, func(row SlotUse) bool {
		return len(battle.Where(f.army.Units, func(u Unit) bool { return u.Slot == row.Slot })) < charts*row.Min
	})
}

// mergeWithOneOf joins two units of one kind. The second's models are armed as the first's, and its command is lost.
func (f *fixer) mergeWithOneOf(at int, others []int) {
	unit := f.army.Units[at]
	for _, other := range others {
		twin := f.army.Units[other]
		models := unit.Models + twin.Models
		if unit.Category.IsCharacter() || !sameName(lastBracket(unit.Name), lastBracket(twin.Name)) ||
			models > *cmp.Or(unit.MaxModels, new(MaxModels)) {
			continue
		}
		if merged, err := ResizeUnit(f.given.Units[at], models); err == nil {
			label := fmt.Sprintf("Merge two units of %s into one of %d", lastBracket(unit.Name), models)
			f.add(true, label, Edit{at, []FantasyUnit{merged}}, Edit{other, []FantasyUnit{}})
		}
		return
	}
}

// copy leaves out what an army may have only once.
func (f *fixer) copy(needed bool, at int) {
	original := f.given.Units[at]
	twin, plain := original.InParts(), func(kit Kit) Kit {
		common := func(g Gear) bool { return g.Magic != ArmyItem && !g.Named && !sameName(g.Name, "General") }
		return Kit{battle.Where(kit.Equipment, common), battle.Where(kit.Options, common), kit.Rules}
	}
	twin.Kit = plain(twin.Kit)
	for i := range twin.Parts {
		twin.Parts[i].Kit = plain(twin.Parts[i].Kit)
	}
	if left := f.army.PointsLeft; needed || f.price(twin) <= *left {
		f.add(needed, "Add another "+original.Name, Edit{at, []FantasyUnit{original, twin}})
	}
}

func (f *fixer) fitPoints(at int, unit Unit) {
	if f.army.PointsLeft == nil || unit.Points == nil {
		return
	}
	left := *f.army.PointsLeft
	if models := f.sizeFor(at, *unit.Points+left); models != unit.Models && models > 0 {
		f.resize(left < 0, at, models)
	}
	row := battle.First(f.army.Chart, func(row SlotUse) bool { return row.Slot == unit.Slot })
	if left < 0 && row.Used > row.Min {
		f.drop(at)
	} else if left > 0 && row.Free > 0 && !unit.Unique && !unit.Category.IsCharacter() && unit.BodyguardOf == "" {
		f.copy(false, at)
	}
}

// sizeFor is the largest legal size of a unit that costs no more than some points, or 0 if there is none.
func (f *fixer) sizeFor(at, points int) int {
	unit := f.army.Units[at]
	if unit.MaxModels == nil || *unit.MaxModels == *unit.MinModels || unit.Models > *unit.MaxModels {
		return 0
	}
	affordable := sort.Search(*unit.MaxModels-*unit.MinModels+1, func(more int) bool {
		resized, err := ResizeUnit(f.given.Units[at], *unit.MinModels+more)
		return err == nil && f.price(resized) > points
	})
	return (*unit.MinModels + affordable - 1) * odds.OneIf(affordable > 0)
}
