package check

import (
	"math"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/battlescribe"
)

// This file finds the least that a unit can cost, for a text that may not name all that it has.

// chosen counts a selection's children that are an option, or are from a group.
func chosen(selection, option *battlescribe.Node) (count int) {
	for _, child := range selection.Children {
		for from := child; from != nil; from = from.Group {
			if from.ID() == option.ID() {
				count += child.Number
			}
		}
	}
	return count
}

// leastCost is what a selection costs with what it names, and with the cheapest of whatever else it must have.
func leastCost(selection *battlescribe.Node, depth int) float64 {
	const deepest = 6
	if !selection.Known() || depth > deepest {
		return 0
	}
	cost, unplaced := leastPrice(selection)*float64(selection.Number), false
	for _, child := range slices.Clone(selection.Children) {
		cost += leastCost(child, depth+1)
		// A squad's weapon may stand for one of its models', and so be counted twice.
		unplaced = unplaced || !child.Known()
	}
	lacking := 0.0
	for _, option := range selection.Options() {
		more, _ := leastMore(selection, option, depth)
		lacking += more
	}
	if unplaced {
		return max(cost, lacking)
	}
	return cost + lacking
}

// leastPrice allows for a price that falls with some other choice, as that of a pair of claws does.
func leastPrice(selection *battlescribe.Node) float64 {
	price := selection.Costs().Points()
	for _, m := range selection.Entry.Modifiers {
		value, err := strconv.ParseFloat(m.Value, 64)
		isPoints := func(cost battlescribe.Cost) bool { return cost.TypeID == m.Field && cost.Name == "pts" }
		switch {
		case err != nil || !slices.ContainsFunc(selection.Entry.Costs, isPoints):
		case m.Type == "set":
			price = min(price, value)
		case m.Type == "decrement":
			price = max(0, price-value)
		}
	}
	return price
}

// leastMore is the cost and the number of what a selection still needs of an option or a group.
func leastMore(selection, option *battlescribe.Node, depth int) (cost float64, number int) {
	// Another choice of wargear may lift the need for this one.
	if option.Hidden() || (depth > 0 || selection.Entry.Type == "model") && hasChangingLimit(option.Entry) {
		return 0, 0
	}
	for _, member := range membersOf(option) {
		more, count := leastMore(selection, member, depth)
		cost, number = cost+more, number+count
	}
	if need := option.Limits().Min*selection.Number - chosen(selection, option) - number; need > 0 {
		if each := cheapest(option, depth); !math.IsInf(each, 1) {
			return cost + each*float64(need), number + need
		}
	}
	return cost, number
}

func hasChangingLimit(entry *battlescribe.Entry) bool {
	return slices.ContainsFunc(entry.Constraints, func(limit battlescribe.Constraint) bool {
		changes := func(m battlescribe.Modifier) bool { return m.Field == limit.ID || m.Members != nil }
		return limit.Type == "min" && slices.ContainsFunc(entry.Modifiers, changes)
	})
}

func membersOf(option *battlescribe.Node) []*battlescribe.Node {
	if option.Entry.Kind == battlescribe.Group {
		return option.Options()
	}
	return nil
}

// cheapest is the least cost of one of an option, or of one of a group's members.
func cheapest(option *battlescribe.Node, depth int) float64 {
	if option.Entry.Kind != battlescribe.Group {
		trial := option.Take(1)
		defer trial.Remove()
		return leastCost(trial, depth+1)
	}
	least := math.Inf(1)
	for _, member := range option.Options() {
		if least > 0 && !member.Hidden() {
			least = min(least, cheapest(member, depth))
		}
	}
	return least
}
