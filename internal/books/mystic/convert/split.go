package convert

import (
	"slices"

	"github.com/perils-referee/perils/internal/fault"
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
	if whole != models || whole > MaxModels || slices.Min(sizes) < 1 {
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
