package convert

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// split shares models as evenly as it can among the fewest legal units. It is nil if there is no legal way.
func split(models, least, most int) []int {
	sizes := make([]int, (models+most-1)/most)
	if models/len(sizes) < least {
		return nil
	}
	for i := range sizes {
		sizes[i] = (models + len(sizes) - 1 - i) / len(sizes)
	}
	return sizes
}

// SplitUnit divides a unit into units of the given sizes. The first keeps the champion and whatever was bought once.
func SplitUnit(unit FantasyUnit, sizes []int) ([]FantasyUnit, error) {
	unit = unit.InParts()
	whole := 0
	for _, size := range sizes {
		whole += size
	}
	models := new(setting).begin(unit, false).out.Models
	if whole != models || whole > MaxModels || len(sizes) == 0 || slices.Min(sizes) < 1 {
		return nil, fault.New("%s cannot be split like that", unit.Name).
			Fix("Give sizes that add up to its %d models", models)
	}
	units := make([]FantasyUnit, len(sizes))
	before := 0
	for i, size := range sizes {
		// Rounding each running total keeps the sum of the shares whole.
		share := func(n int) int { return (n*(before+size)+whole-1)/whole - (n*before+whole-1)/whole }
		piece := unit
		piece.Kit, piece.Parts = unit.share(share), nil
		for _, p := range unit.Parts {
			role := ReadRole(p.Role)
			if p.Models > 0 || role != Mount && role != Crew {
				if p.Models = share(max(1, p.Models)); p.Models == 0 {
					continue
				}
			}
			p.Kit = p.share(share)
			piece.Parts = append(piece.Parts, p)
		}
		if i > 0 {
			piece.Rules = slices.DeleteFunc(slices.Clone(unit.Rules), isCommand)
		}
		units[i], before = piece, before+size
	}
	return units, nil
}

func isCommand(name string) bool {
	rule, known := readRule(name)
	bare := bareName(name)
	return known && (rule.meaning.clause == "musician" || rule.meaning.clause == "standard") ||
		championName.MatchString(bare) || commandName.MatchString(bare)
}

func (k Kit) share(share func(int) int) Kit {
	return Kit{shareGear(k.Equipment, share, false), shareGear(k.Options, share, true), k.Rules}
}

func shareGear(all []Gear, share func(int) int, bought bool) []Gear {
	var kept []Gear
	for _, gear := range all {
		if !gear.Each && (gear.Points != 0 || bought && gear.Count > 0 || gear.Magic != "" || isCommand(gear.Name)) {
			if gear.Count = share(max(1, gear.Count)); gear.Count == 0 {
				continue
			}
		}
		kept = append(kept, gear)
	}
	return kept
}

// ResizeUnit gives a unit more or fewer of its commonest model. Mounts, crew and gear that each model had keep pace.
func ResizeUnit(unit FantasyUnit, models int) (FantasyUnit, error) {
	unit = unit.InParts()
	c := new(setting).begin(unit, false)
	was, commonest := c.out.Models, c.lead.Count+models-c.out.Models
	if models > MaxModels || commonest < 1 {
		return unit, fault.New("%s cannot have %s", unit.Name, words.Count(models, "model")).
			Fix("Give a number from %d to %d", was-c.lead.Count+1, MaxModels)
	}
	pace := func(kit Kit, from, to int) Kit {
		kit.Equipment, kit.Options = slices.Clone(kit.Equipment), slices.Clone(kit.Options)
		for _, all := range [][]Gear{kit.Equipment, kit.Options} {
			for i := range all {
				if all[i].Count == from && from > 1 {
					all[i].Count = to
				}
			}
		}
		return kit
	}
	unit.Kit = pace(unit.Kit, was, models)
	lead := slices.IndexFunc(unit.Parts, func(p FantasyPart) bool { return reflect.DeepEqual(p, c.lead.source) })
	for i, p := range unit.Parts {
		switch role := ReadRole(p.Role); {
		case i == lead:
			unit.Parts[i].Models, unit.Parts[i].Kit = commonest, pace(p.Kit, c.lead.Count, commonest)
		case (role == Mount || role == Crew) && p.Models%was == 0:
			unit.Parts[i].Models, unit.Parts[i].Kit = p.Models/was*models, pace(p.Kit, p.Models, p.Models/was*models)
		}
	}
	return unit, nil
}

// Combine makes one army of several.
func Combine(first FantasyArmy, others ...FantasyArmy) FantasyArmy {
	for _, other := range others {
		first.Name = strings.Join(battle.Where([]string{first.Name, other.Name}, func(name string) bool {
			return name != ""
		}), " and ")
		first.Units, first.Notes = slices.Concat(first.Units, other.Units), slices.Concat(first.Notes, other.Notes)
		first.Grants, first.Spells = mergeGrants(other.Grants, first.Grants), mergeSpells(other.Spells, first.Spells)
		first.Rulings, first.PriceList = WithRulings(other.Rulings, first.Rulings), first.PriceList || other.PriceList
		first.Points, first.Charts = cmp.Or(first.Points, other.Points), cmp.Or(first.Charts, other.Charts)
	}
	return first
}
