package battlescribe

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// This file answers a catalogue's questions about an army: how many, how much, and whether.

// question is a count of something within a node.
type question struct {
	within      *Node
	field, what string
	reach       Reach
}

// nearest is the node itself, or the first above it, that passes a test.
func (n *Node) nearest(test func(*Node) bool) *Node {
	for n != nil && !test(n) {
		n = n.Parent
	}
	return n
}

func (n *Node) force() *Node { return n.nearest((*Node).isForce) }

func (n *Node) unit() *Node {
	return n.nearest(func(n *Node) bool { return n.isSelection() && !n.Parent.isSelection() })
}

// scope is the node that a scope's word or id means, seen from here. It is nil if there is none.
func (n *Node) scope(scope string) *Node {
	switch scope {
	case "self":
		return n
	case "parent", "direct parent":
		return n.Parent
	case "force", "force type", "primary-catalogue", "primary-category", "category":
		return n.force()
	case "roster":
		return n.army.root
	case "root-entry":
		return n.unit()
	case "unit", "model", "upgrade", "model-or-unit":
		kinds := strings.Split(scope, "-or-")
		return n.nearest(func(n *Node) bool { return slices.Contains(kinds, n.Entry.Type) })
	}
	return n.nearest(func(n *Node) bool { return n.is(scope) })
}

// is reports whether the node is of a type or a category, or is an entry or lies in a group, by its id.
func (n *Node) is(what string) bool {
	switch what {
	case "any", "no child", "":
		return true
	case "unit", "model", "upgrade":
		return n.Entry.Type == what
	}
	for step := n; step != nil; step = step.Group {
		if step.Entry.ID == what || step.linkID == what {
			return true
		}
	}
	return n.isSelection() && slices.ContainsFunc(n.Categories(), func(c Category) bool { return c.ID == what })
}

// below visits the selections within a node, as far as a count reaches.
func (n *Node) below(reach Reach, visit func(*Node) (descend bool)) {
	holder := n
	if n.Entry.Kind == Group {
		holder = n.Parent
	}
	for _, child := range holder.Children {
		switch {
		case !n.army.spend(1), holder != n && !child.is(n.linkID):
		case child.isForce():
			if reach.Forces || n.Parent == nil {
				child.below(reach, visit)
			}
		case visit(child) && reach.Nested:
			child.below(reach, visit)
		}
	}
}

// sum adds up a field over the selections within a node that pass a test. A selection's cost includes its children's.
func (n *Node) sum(field string, reach Reach, counts func(*Node) bool) (total float64) {
	if field == "forces" {
		for force := range n.Walk() {
			if force != n && force.isForce() && counts(force) {
				total++
			}
		}
		return total
	}
	n.below(reach, func(selection *Node) bool {
		switch {
		case !counts(selection):
		case field == "selections" || field == "total selections":
			total += float64(selection.Number)
		default:
			total += selection.Total(field)
			return false
		}
		return true
	})
	return total
}

// count answers a condition's or a repeat's question from this node.
func (n *Node) count(field, scope, what string, reach Reach, percent bool) float64 {
	if currency, isLimit := limitOf(field); isLimit {
		return n.limit(currency)
	}
	within := n.scope(scope)
	if within == nil {
		return 0
	}
	q := question{within, field, what, reach}
	total, known := n.army.counts[q]
	if scope == "primary-category" || scope == "category" {
		total = within.sum(field, reach, func(other *Node) bool { return other.is(what) && other.sharesRoleWith(n) })
	} else if !known {
		total = within.sum(field, reach, func(other *Node) bool { return other.is(what) })
		n.army.counts[q] = total
	}
	if percent && what != "any" {
		return 100 * total / cmp.Or(n.count(field, scope, "any", reach, false), 1)
	}
	return total
}

// limit is the roster's in a currency, or 0 for none.
func (n *Node) limit(currency string) float64 {
	limits := n.army.roster.CostLimits
	return max(0, cmp.Or(limits.of(currency), limits.of(cmp.Or(n.currency(currency), currency))))
}

func limitOf(field string) (currency string, isLimit bool) {
	if field == "points limit" {
		return "points", true
	}
	return strings.CutPrefix(field, "limit::")
}

func (n *Node) role() string {
	if unit := n.unit(); unit != nil {
		primary, _ := (&Entry{Categories: unit.Categories()}).Primary()
		return primary.ID
	}
	return ""
}

func (n *Node) sharesRoleWith(other *Node) bool { return n.role() == other.role() }

func (n *Node) holdsAll(group ConditionGroup) bool {
	if len(group.Conditions)+len(group.Groups) == 0 {
		return true
	}
	// One part decides: the first that holds of any, or that fails of all.
	decided := slices.ContainsFunc(group.Conditions, func(c Condition) bool { return n.holds(c) == group.Any }) ||
		slices.ContainsFunc(group.Groups, func(inner ConditionGroup) bool { return n.holdsAll(inner) == group.Any })
	return (decided == group.Any) != group.Not
}

func (n *Node) holds(c Condition) bool {
	n.army.spend(1)
	if currency, isLimit := limitOf(c.Field); isLimit && n.limit(currency) == 0 {
		n.army.report("what depends on the points limit, as the roster sets none")
		return false
	}
	count := func() float64 { return n.count(c.Field, c.Scope, c.ChildID, c.Reach, c.Percent) }
	switch c.Type {
	case "instanceOf", "instance of":
		return n.isInstance(c)
	case "notInstanceOf", "not instance of":
		return !n.isInstance(c)
	case "equalTo", "equal to":
		return count() == c.Value
	case "notEqualTo", "not equal to":
		return count() != c.Value
	case "lessThan", "less than":
		return count() < c.Value
	case "greaterThan", "greater than":
		return count() > c.Value
	case "atLeast", "at least":
		return count() >= c.Value
	case "atMost", "at most":
		return count() <= c.Value
	case "always":
		return true
	case "never":
	default:
		n.army.report("%q has a condition of the unknown kind %q", n.Entry.Name, c.Type)
	}
	return false
}

func (n *Node) isInstance(c Condition) bool {
	switch c.Scope {
	case "ancestor":
		return n.Group != nil && n.Group.is(c.ChildID) ||
			n.Parent.nearest(func(above *Node) bool { return above.is(c.ChildID) }) != nil
	case "primary-catalogue":
		return n.catalogueID == c.ChildID
	case "primary-category", "category":
		return n.role() == c.ChildID
	}
	within := n.scope(c.Scope)
	return within != nil && within.is(c.ChildID)
}

// times is how often a modifier applies.
func (n *Node) times(m *Modifier) (times float64) {
	if !n.holdsAll(m.Conditions) {
		return 0
	}
	if len(m.Repeats) == 0 {
		return 1
	}
	for _, r := range m.Repeats {
		round := math.Floor
		if r.RoundUp {
			round = math.Ceil
		}
		times += round(n.count(r.Field, r.Scope, r.ChildID, r.Reach, r.Percent)/cmp.Or(r.Every, 1)) * float64(r.Times)
	}
	return max(0, times)
}
