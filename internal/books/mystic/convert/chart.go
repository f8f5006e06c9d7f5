package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/words"
)

// chart is the standard force organisation chart of 5th edition.
var chart = []SlotUse{
	{Slot: HQ, Min: 1, Max: 2}, {Slot: Troops, Min: 2, Max: 6},
	{Slot: Elites, Max: 3}, {Slot: FastAttack, Max: 3}, {Slot: HeavySupport, Max: 3},
}

func (c *conversion) placeInChart() {
	out := &c.out
	slot, why := c.chooseSlot()
	out.Slot, out.BodyguardOf = slot, c.source.BodyguardOf
	out.SharesSlot = slot == HQ && out.Category == Hero && out.BodyguardOf == ""
	out.Unique = c.source.TwoSlots || c.source.SpecialCharacter
	c.step("force-organisation", "%s: %s.", slot, why)
	if c.source.TwoSlots {
		c.step("force-organisation", "It took two choices in Fantasy, so it takes one and is Unique.")
	}
	c.setSize()
}

func (c *conversion) chooseSlot() (slot Slot, why string) {
	category := c.out.Category
	bearsBattleStandard := slices.ContainsFunc(c.lead.rules, func(r fantasyRule) bool {
		return battleBanner.MatchString(bareName(r.name))
	})
	switch {
	case c.source.BodyguardOf != "":
		return HQ, "it is the bodyguard of " + c.source.BodyguardOf + ", and takes no slot"
	case c.character && c.has(general) && (c.source.CannotBeGeneral || c.has(notGeneral) || bearsBattleStandard):
		return HQ, "the list names it as the general"
	case c.character && (c.source.CannotBeGeneral || c.has(notGeneral)):
		return Elites, "it is a character that cannot be the general"
	case c.character && bearsBattleStandard:
		return Elites, "a battle standard bearer cannot be the general"
	case category == Hero:
		return HQ, "it is a Hero, and may share its choice with another"
	case category == Lord:
		return HQ, "it is a Lord"
	case c.out.TroopType == TroopWarMachine:
		return HeavySupport, "it is a war machine"
	case c.has(largeTarget):
		return HeavySupport, "it is a large target"
	case category == Rare:
		return Elites, "it is Rare"
	case c.source.Limited || c.has(limited):
		return Elites, "it was a limited choice, and the limit is lifted"
	case category == Core:
		return Troops, "it is Core"
	case c.has(flies):
		return FastAttack, "it is Special and flies"
	case c.move() >= 7:
		return FastAttack, "it is Special with Move 7 or more"
	}
	return Elites, "it is Special, and neither fast nor heavy"
}

func (c *conversion) setSize() {
	out := &c.out
	least, most, known := readSize(c.source.Size)
	lone := c.character || out.Slot == HeavySupport
	switch {
	case !known && lone:
		least, most = out.Models, out.Models
	case !known:
		c.assume("No unit size is given, so its size is not checked.")
		return
	case most == 0:
		most = 3 * least
		c.step("squad-size", "A size of %d+ becomes %d to %d.", least, least, most)
	}
	out.MinModels, out.MaxModels = &least, &most
	if out.Models > most {
		out.Split = split(out.Models, least, most)
	}
}

// organise checks the army as a whole.
func (a *Army) organise(fantasy FantasyArmy) {
	a.Findings = []Finding{}
	for _, note := range fantasy.Notes {
		a.find(Note, "points-divisor", "%s", note)
	}
	var units []Unit
	for _, unit := range a.Units {
		if unit.Problem == "" {
			units = append(units, unit)
		} else if !fantasy.PriceList {
			a.find(Review, "points-divisor", "%s is left out of the total. %s", unit.Name, unit.Problem)
		}
	}
	if !fantasy.PriceList {
		slices.SortStableFunc(units, func(x, y Unit) int { return cmp.Compare(x.Name, y.Name) })
		a.fillChart(units, max(1, fantasy.Charts))
		a.checkPoints(fantasy.Points)
		a.checkItemKinds(units)
		a.checkSizes(units)
		a.checkBodyguards(units)
		a.checkUniques(units)
		a.checkBearers(units)
	}
	severities := []string{Error, Review, Note}
	slices.SortStableFunc(a.Findings, func(x, y Finding) int {
		return cmp.Or(slices.Index(severities, x.Severity)-slices.Index(severities, y.Severity),
			cmp.Compare(x.Message, y.Message))
	})
	a.Findings = slices.Compact(a.Findings)
	a.Legal = len(a.Findings) == 0 || a.Findings[0].Severity != Error
}

func (a *Army) find(severity, clause, format string, args ...any) {
	a.Findings = append(a.Findings, Finding{Clause: clause, Severity: severity, Message: fmt.Sprintf(format, args...)})
}

func (a *Army) checkPoints(limit int) {
	if limit == 0 {
		return
	}
	if a.PointsLimit, a.PointsLeft = limit, new(limit-a.Points); a.Points > limit {
		a.find(Error, "points-divisor", "The army is %s over its limit of %d.",
			words.Count(a.Points-limit, "point"), limit)
	}
}

// fillChart takes each further chart to have the same minimums and maximums as the first.
func (a *Army) fillChart(units []Unit, charts int) {
	for _, row := range chart {
		row.Choices, row.Min, row.Max = []string{}, charts*row.Min, charts*row.Max
		var heroes []string
		for _, unit := range units {
			switch {
			case unit.Slot != row.Slot || unit.BodyguardOf != "":
			case unit.SharesSlot:
				heroes = append(heroes, unit.Name)
			default:
				row.Choices = append(row.Choices, unit.Name)
			}
		}
		for pair := range slices.Chunk(heroes, 2) {
			row.Choices = append(row.Choices, strings.Join(pair, " with "))
		}
		// Heroes need not share, where that would leave a chart with no HQ.
		row.Used = max(len(row.Choices), min(row.Min, len(row.Choices)+len(heroes)/2))
		row.Free = max(0, row.Max-row.Used)
		switch choices := words.Count(row.Used, string(row.Slot)+" choice"); {
		case row.Used < row.Min:
			a.find(Error, "force-organisation", "The army has %s and needs at least %d.", choices, row.Min)
		case row.Used > row.Max:
			a.find(Error, "force-organisation", "The army has %s and may have %d. Drop %d, or agree on a second chart.",
				choices, row.Max, row.Used-row.Max)
		}
		a.Chart = append(a.Chart, row)
	}
}

func (a *Army) checkSizes(units []Unit) {
	for _, unit := range units {
		switch {
		case unit.MaxModels == nil:
		case unit.Models < *unit.MinModels:
			a.find(Error, "squad-size", "%s has %s and needs at least %d.",
				unit.Name, words.Count(unit.Models, "model"), *unit.MinModels)
		case unit.Models > *unit.MaxModels:
			fix := fmt.Sprintf("Drop %d", unit.Models-*unit.MaxModels)
			if unit.Split != nil {
				fix = "Split it into units of " + words.And(strings.Fields(strings.Trim(fmt.Sprint(unit.Split), "[]")))
			}
			a.find(Error, "squad-size", "%s has %d models and may now have %d. %s.",
				unit.Name, unit.Models, *unit.MaxModels, fix)
		}
	}
}

func (a *Army) checkBodyguards(units []Unit) {
	unguarded := map[string]int{}
	for _, unit := range units {
		if unit.Category.IsCharacter() {
			unguarded[words.Key(unit.Name)]++
		}
	}
	for _, unit := range units {
		if key := words.Key(unit.BodyguardOf); key != "" {
			if unguarded[key]--; unguarded[key] < 0 {
				a.find(Error, "force-organisation", "%s is a bodyguard, but the army has no %s left for it to guard.",
					unit.Name, unit.BodyguardOf)
			}
		}
	}
}

func (a *Army) checkUniques(units []Unit) {
	seen := map[string]int{}
	twice := func(kind, name string) bool {
		seen[kind+words.Key(name)]++
		return seen[kind+words.Key(name)] > 1
	}
	for _, unit := range units {
		if unit.Unique && twice("unit", unit.Name) {
			a.find(Error, "force-organisation", "%s is Unique, so the army may have only one.", unit.Name)
		}
		for _, item := range unit.Items {
			if item.Unique && twice("item", item.Name) {
				a.find(Error, "magic-items", "%s is from the army's armoury, so the army may have only one.", item.Name)
			}
		}
	}
}

func (a *Army) checkBearers(units []Unit) {
	for _, unit := range units {
		for _, item := range unit.Items {
			switch {
			case unit.SpecialCharacter || unit.TroopType == TroopWarMachine && !item.Banner:
			case item.Banner && !unit.Has(Standard):
				a.find(Error, "magic-items", "%s has no standard bearer to carry %s.", unit.Name, item.Name)
			case unit.Category.IsCharacter():
			case item.Banner && !sameName(item.Name, warBanner):
				a.find(Review, "magic-items", "%s carries %s. "+
					"The rules promise a unit only the war banner, so agree on this one.", unit.Name, item.Name)
			case item.Banner:
			case !unit.MayTakeItems:
				a.find(Error, "magic-items", "%s has no armed champion to carry %s.", unit.Name, item.Name)
			case !item.Common:
				a.find(Error, "magic-items", "%s may carry only common magic items, and %s is from the armoury.",
					unit.Name, item.Name)
			}
		}
	}
}

// checkItemKinds holds a bearer to one magic weapon, and a unit to one magic banner, as Warhammer does.
func (a *Army) checkItemKinds(units []Unit) {
	for _, unit := range units {
		weapons := battle.Where(unit.Items, func(item Item) bool {
			return slices.Contains(item.Effects, magicWeapon) && !runeName.In(item.Name)
		})
		banners := battle.Where(unit.Items, func(item Item) bool { return item.Banner && !runeName.In(item.Name) })
		if len(weapons) > 1 && !unit.SpecialCharacter {
			a.find(Review, "magic-items", "%s has %d magic weapons, and Warhammer allows one.", unit.Name, len(weapons))
		}
		if len(banners) > 1 {
			a.find(Error, "magic-items", "%s has %d magic banners, and its bearer can carry one.",
				unit.Name, len(banners))
		}
	}
}
