package battlescribe

import (
	"cmp"
	"slices"
	"strings"
)

// This file chooses a unit from a catalogue, as a list builder does when it is added.

// NoLimit is a maximum that the catalogue does not set.
const NoLimit = -1

const (
	// mostPasses is enough for one choice to reveal another, which sets a third's minimum.
	mostPasses = 5
	mostCopies = 1000
)

// Limits is how often an option or a group may be chosen, as things stand.
type Limits struct {
	// Min and Max are for each of what it belongs to, and InArmy is any fixed most in a force or a roster.
	Min, Max, InArmy int
	// Grows marks a Max that rises with the number of something else.
	Grows bool
}

// Limits sums up the node's constraints on its number.
func (n *Node) Limits() Limits {
	limits := Limits{Max: NoLimit, InArmy: NoLimit}
	lower := func(limit *int, value int) {
		if value >= 0 && (*limit == NoLimit || value < *limit) {
			*limit = value
		}
	}
	for _, c := range n.Constraints() {
		within, value := n.scope(cmp.Or(c.Scope, "parent")), int(min(c.Value, mostCopies))
		switch {
		case c.Field != "selections" || c.Percent || c.ChildID != "" || within == nil:
		case within == n && n.Entry.Kind != Group:
		case !within.isSelection() && c.Scope != "parent":
			if c.Type == "max" && !grows(n.Entry.Modifiers, c.ID) {
				lower(&limits.InArmy, value)
			}
		case c.Type == "min":
			limits.Min = max(limits.Min, value)
		default:
			lower(&limits.Max, value)
			limits.Grows = limits.Grows || grows(n.Entry.Modifiers, c.ID)
		}
	}
	return limits
}

func grows(modifiers []Modifier, constraint string) bool {
	return slices.ContainsFunc(modifiers, func(m Modifier) bool {
		return m.Field == constraint && m.Type == "increment" && len(m.Repeats) > 0 || grows(m.Members, constraint)
	})
}

// Choice is an option or a group that is on offer in a unit.
type Choice struct {
	// Path is the IDs from the unit down to it, joined by "/".
	Path   string
	Option *Node
	Limits Limits
	// Count is for each of what it belongs to, and Depth is how many choices it lies under.
	Count, Depth int
}

// Wanted says how many of an option to take, by its path. Less than its minimum is its minimum.
type Wanted func(path string, option *Node) int

// Build takes one of an option with what is wanted, what is compulsory, and the defaults of groups that need more.
// It also lists the choices that the selection then offers, each before those under it. Wanted may be nil.
func (n *Node) Build(wanted Wanted) (*Node, []Choice) {
	if wanted == nil {
		wanted = func(string, *Node) int { return 0 }
	}
	selection, b := n.Take(1), &builder{wanted: wanted}
	for pass, before := 0, 0; pass < mostPasses && before != n.army.version; pass++ {
		before, b.choices = n.army.version, nil
		b.fill(selection, selection, n.linkID, 0, 0)
	}
	return selection, b.choices
}

type builder struct {
	wanted  Wanted
	choices []Choice
}

// offers lists what is not hidden, in an order that does not depend on the schema. Anything else is given up.
func (b *builder) offers(holder, from *Node, path string, depth int) (offers []Choice) {
	for _, option := range from.Options() {
		if !option.Hidden() {
			offers = append(offers, Choice{path + "/" + option.linkID, option, option.Limits(), 0, depth})
			continue
		}
		for _, chosen := range holder.Children {
			if chosen.offer == option || chosen.liesIn(option.Entry.ID) && option.Entry.Kind == Group {
				chosen.Remove()
			}
		}
	}
	slices.SortStableFunc(offers, func(a, b Choice) int {
		return cmp.Or(cmp.Compare(b.Option.Entry.Kind, a.Option.Entry.Kind), b.Limits.Min-a.Limits.Min,
			strings.Compare(a.Option.Entry.Name, b.Option.Entry.Name), strings.Compare(a.Path, b.Path))
	})
	return offers
}

// fill settles what a selection has from itself or one of its groups, and gives the number taken.
func (b *builder) fill(holder, from *Node, path string, depth, needed int) (taken int) {
	offers := b.offers(holder, from, path, depth)
	// Where one of several is to be chosen, an option's own minimum holds only once it is the one.
	oneOfSeveral := from != holder && len(offers) > 1 && from.Limits().Max == 1
	for i := range offers {
		o := &offers[i]
		if o.Option.Entry.Kind == Group {
			needed -= max(o.Limits.Min, b.wantedWithin(o.Option, o.Path))
			continue
		}
		if o.Count = min(max(0, b.wanted(o.Path, o.Option)), mostCopies); o.Count > 0 || !oneOfSeveral {
			o.Count = max(o.Count, o.Limits.Min)
		} else {
			o.Limits.Min = 0
		}
		needed -= o.Count
	}
	for _, i := range byPreference(from.Entry.DefaultID, offers) {
		extra := max(0, needed)
		if limits := offers[i].Limits; limits.Max != NoLimit && !limits.Grows {
			extra = max(0, min(extra, limits.Max-offers[i].Count))
		}
		offers[i].Count, needed = offers[i].Count+extra, needed-extra
	}
	for _, o := range offers {
		b.choices = append(b.choices, o)
		if o.Option.Entry.Kind == Group {
			o.Count = b.fill(holder, o.Option, o.Path, depth+1, max(o.Limits.Min, o.Count))
		} else if selection := holder.set(o.Option, min(o.Count*holder.Number, 100*mostCopies)); selection != nil {
			b.fill(selection, selection, o.Path, depth+1, 0)
		}
		taken += o.Count
	}
	return taken
}

// set changes how many of an option a selection has, and gives them, or nil for none.
func (n *Node) set(option *Node, number int) *Node {
	i := slices.IndexFunc(n.Children, func(child *Node) bool { return child.offer == option })
	switch {
	case i < 0 && number > 0:
		return option.Take(number)
	case i < 0:
		return nil
	case number == 0:
		n.Children[i].Remove()
		return nil
	case n.Children[i].Number != number:
		n.Children[i].Number = number
		n.army.changed()
	}
	return n.Children[i]
}

func (b *builder) wantedWithin(group *Node, path string) (count int) {
	for _, option := range group.Options() {
		if at := path + "/" + option.linkID; option.Entry.Kind == Group {
			count += b.wantedWithin(option, at)
		} else if !option.Hidden() {
			count += min(max(0, b.wanted(at, option)), mostCopies)
		}
	}
	return count
}

// byPreference orders a group's options: its default, and then from the cheapest, with inner groups last.
func byPreference(defaultID string, offers []Choice) []int {
	order := make([]int, len(offers))
	for i := range order {
		order[i] = i
	}
	rank := func(i int) float64 {
		switch option := offers[i].Option; {
		case defaultID != "" && (option.Entry.ID == defaultID || option.linkID == defaultID):
			return -1e15
		case option.Entry.Kind == Group:
			return 1e15
		default:
			return option.Costs().Points()
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(rank(a), rank(b)) })
	return order
}

// Selection gives a chosen node as a roster would hold it.
func (n *Node) Selection() *Entry {
	e := n.Current()
	e.Kind, e.EntryID, e.Constraints, e.Costs = Selection, cmp.Or(e.EntryID, e.ID), nil, slices.Clone(e.Costs)
	for i := range e.Costs {
		e.Costs[i].Value *= float64(n.Number)
	}
	for group := n.Group; group != nil; group = group.Group {
		e.Groups, e.Via = slices.Insert(e.Groups, 0, group.Name()), append(e.Via, group.linkID)
	}
	for _, child := range n.Children {
		e.Children = append(e.Children, child.Selection())
	}
	return e
}
