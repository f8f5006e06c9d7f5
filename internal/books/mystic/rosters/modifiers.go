package rosters

import (
	"slices"
	"strconv"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
)

// tally counts what one unit has chosen, by entry id. A unit is priced alone, so the rest of the army is left out.
type tally map[string]int

// terms are an option's price and limits, once its modifiers are applied.
type terms struct {
	limits
	price  float64
	hidden bool
}

func modified(entry *battlescribe.Entry, chosen tally) terms {
	t := terms{limits: limits{most: unlimited, inArmy: unlimited}, hidden: entry.Hidden}
	t.price = chosen.apply(points(entry.Costs), entry.Modifiers, func(field string) bool {
		return field == "points" || slices.ContainsFunc(entry.Costs, func(c battlescribe.Cost) bool {
			return c.TypeID == field && words.Key(c.Name) == "pts"
		})
	})
	for _, m := range entry.Modifiers {
		if (m.Field == "hidden" || m.Type == "hide") && chosen.holds(m.Conditions) {
			t.hidden = m.Field != "hidden" || m.Value == "true"
		}
	}
	for _, c := range entry.Constraints {
		if c.Field != "selections" || c.Percent {
			continue
		}
		value := int(chosen.apply(c.Value, entry.Modifiers, func(field string) bool { return field == c.ID }))
		// A maximum that grows with the unit is a ratio, not a size.
		grows := slices.ContainsFunc(entry.Modifiers, func(m battlescribe.Modifier) bool {
			return m.Field == c.ID && m.Type == "increment" && len(m.Repeats) > 0
		})
		switch inArmy := c.Scope == "roster" || c.Scope == "force"; {
		case c.Type == "min" && !inArmy:
			t.least = max(t.least, value)
		case c.Type == "max" && inArmy && value >= 0:
			t.inArmy = value
		case c.Type == "max" && !inArmy && !grows && c.Value >= 0:
			t.most = max(0, value)
		}
	}
	return t
}

func (t tally) apply(value float64, modifiers []battlescribe.Modifier, changes func(field string) bool) float64 {
	for _, m := range modifiers {
		amount, err := strconv.ParseFloat(m.Value, 64)
		if err != nil || !changes(m.Field) || !t.holds(m.Conditions) {
			continue
		}
		times := 1.0
		for _, repeat := range m.Repeats {
			times = float64(t[repeat.ChildID] / max(1, int(repeat.Every)) * max(1, repeat.Times))
		}
		switch {
		case m.Type == "set" && times > 0:
			value = amount
		case m.Type == "increment":
			value += amount * times
		case m.Type == "decrement":
			value -= amount * times
		}
	}
	return value
}

func (t tally) holds(group battlescribe.ConditionGroup) bool {
	var results []bool
	for _, c := range group.Conditions {
		results = append(results, compare(float64(t[c.ChildID]), c))
	}
	for _, inner := range group.Groups {
		results = append(results, t.holds(inner))
	}
	if group.Any && len(results) > 0 {
		return slices.Contains(results, true)
	}
	return !slices.Contains(results, false)
}

// compare knows the names of both schemas, which differ only in spacing.
func compare(count float64, c battlescribe.Condition) bool {
	return map[string]bool{
		"equalto": count == c.Value, "notequalto": count != c.Value,
		"lessthan": count < c.Value, "greaterthan": count > c.Value,
		"atleast": count >= c.Value, "atmost": count <= c.Value,
	}[words.Key(c.Type)]
}
