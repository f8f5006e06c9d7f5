package battlescribe

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// This file applies modifiers, to give an entry as it stands in its army.

// memo is a value that is worked out once for each version of the army.
type memo[T any] struct {
	version int
	value   T
}

// get gives the plain value to any condition that asks for it while it is being worked out, so that none loops.
func (m *memo[T]) get(a *Army, plain T, work func() T) T {
	if m.version != a.version {
		m.version, m.value = a.version, plain
		m.value = work()
	}
	return m.value
}

// apply calls back with each modifier of some fields that holds now, and how often it applies.
func (n *Node) apply(modifiers []Modifier, isOf func(*Modifier) bool, change func(m *Modifier, times float64)) {
	for i := range modifiers {
		m := &modifiers[i]
		if !m.touches(isOf) {
			continue
		}
		switch times := n.times(m); {
		case times == 0:
		case m.Members != nil:
			n.apply(m.Members, isOf, func(member *Modifier, each float64) { change(member, times*each) })
		case m.Affects != "" || m.Scope != "" && m.Scope != "self" && m.Field != "category":
			n.army.report("%q has a modifier that is aimed at other entries", n.Entry.Name)
		default:
			change(m, times)
		}
	}
}

func (m *Modifier) touches(isOf func(*Modifier) bool) bool {
	for i := range m.Members {
		if m.Members[i].touches(isOf) {
			return true
		}
	}
	return m.Members == nil && isOf(m)
}

func ofField(field string) func(*Modifier) bool {
	return func(m *Modifier) bool { return m.Field == field && field != "" }
}

func (n *Node) number(value float64, field string, modifiers []Modifier) float64 {
	n.apply(modifiers, ofField(field), func(m *Modifier, times float64) { value = n.calculate(value, m, times) })
	return value
}

func (n *Node) calculate(value float64, m *Modifier, times float64) float64 {
	amount, err := strconv.ParseFloat(m.Value, 64)
	result, known := 0.0, true
	switch m.Type {
	case "set":
		result = amount
	case "increment":
		result = value + amount*times
	case "decrement":
		result = value - amount*times
	case "multiply":
		result = value * math.Pow(amount, times)
	case "divide":
		result = value / math.Pow(amount, times)
	case "floor":
		result = max(value, amount)
	case "ceil":
		result = min(value, amount)
	default:
		known = false
	}
	if !known || err != nil || math.IsNaN(result) || math.Abs(result) > 1e12 {
		n.army.report("%q has a modifier that cannot be worked out: %s %s", n.Entry.Name, m.Type, m.Value)
		return value
	}
	return result
}

var firstNumber = words.Pattern(`-?\d+(?:\.\d+)?`)

func (n *Node) text(value, field string, modifiers []Modifier) string {
	n.apply(modifiers, ofField(field), func(m *Modifier, times float64) {
		// Links can double a text again and again.
		if !n.army.spend(len(value)/20 + strings.Count(value, cmp.Or(m.Arg, "\x00"))*len(m.Value)) {
			return
		}
		switch at := firstNumber.FindStringIndex(value); {
		case m.Type == "set":
			value = m.Value
		case (m.Type == "append" || m.Type == "prepend") && value == "":
			value = m.Value
		case m.Type == "append":
			value += m.Join + m.Value
		case m.Type == "prepend":
			value = m.Value + m.Join + value
		case m.Type == "replace":
			if m.Arg != "" {
				value = strings.ReplaceAll(value, m.Arg, m.Value)
			}
		case at != nil:
			number, _ := strconv.ParseFloat(value[at[0]:at[1]], 64)
			value = value[:at[0]] + strconv.FormatFloat(n.calculate(number, m, times), 'f', -1, 64) + value[at[1]:]
		}
	})
	return value
}

func (n *Node) isHidden(hidden bool, modifiers []Modifier) bool {
	hides := func(m *Modifier) bool { return m.Field == "hidden" || m.Type == "hide" || m.Type == "show" }
	n.apply(modifiers, hides, func(m *Modifier, _ float64) {
		hidden = m.Type == "hide" || m.Type != "show" && m.Value == "true"
	})
	return hidden
}

// Hidden reports whether the option, or a group that holds it, is not on offer as things stand.
func (n *Node) Hidden() bool {
	return n.hidden.get(n.army, n.Entry.Hidden, func() bool {
		return n.Group != nil && n.Group.Hidden() || n.isHidden(n.Entry.Hidden, n.Entry.Modifiers)
	})
}

// MayShow reports whether anything in an army could put the option on offer.
func (n *Node) MayShow() bool {
	reveals := func(m *Modifier) bool { return m.Type == "show" || m.Field == "hidden" && m.Value != "true" }
	return !n.Entry.Hidden || (&Modifier{Members: append([]Modifier{}, n.Entry.Modifiers...)}).touches(reveals)
}

// Name is what the entry is called as things stand.
func (n *Node) Name() string { return n.text(n.Entry.Name, "name", n.Entry.Modifiers) }

// Categories are the node's as things stand, with those of its groups, and those that its selections give it.
func (n *Node) Categories() []Category {
	return n.categories.get(n.army, n.Entry.Categories, func() []Category {
		categories := slices.Clone(n.Entry.Categories)
		for group := n.Group; group != nil; group = group.Group {
			categories = append(categories, group.Entry.Categories...)
		}
		for giver := range n.Walk() {
			isForIt := func(m *Modifier) bool {
				return m.Field == "category" && giver.scope(cmp.Or(m.Scope, "self")) == n
			}
			giver.apply(giver.Entry.Modifiers, isForIt, func(m *Modifier, _ float64) {
				categories = n.recategorise(categories, m)
			})
		}
		return categories
	})
}

func (n *Node) recategorise(categories []Category, m *Modifier) []Category {
	isIt := func(c Category) bool { return c.ID == m.Value }
	if m.Type == "remove" {
		return slices.DeleteFunc(categories, isIt)
	}
	if m.Type != "unset-primary" && !slices.ContainsFunc(categories, isIt) {
		name := n.army.library.CategoryName(n.catalogueID, m.Value)
		categories = append(categories, Category{ID: m.Value, Name: name})
	}
	for i, c := range categories {
		if m.Type == "set-primary" || m.Type == "unset-primary" && isIt(c) {
			categories[i].Primary = m.Type == "set-primary" && isIt(c)
		}
	}
	return categories
}

// Costs is the price of one, without its children, as things stand.
func (n *Node) Costs() Costs {
	return n.costs.get(n.army, n.Entry.Costs, func() (costs Costs) {
		add := func(cost Cost) {
			if slices.ContainsFunc(costs, func(known Cost) bool { return known.TypeID == cost.TypeID }) {
				return
			}
			cost.Name = cmp.Or(n.currency(cost.TypeID), cost.Name)
			if cost.Value = n.number(cost.Value, cost.TypeID, n.Entry.Modifiers); !n.Known() {
				cost.Value /= float64(max(1, n.Number))
			}
			costs = append(costs, cost)
		}
		for _, cost := range n.Entry.Costs {
			add(cost)
		}
		// A modifier may price an entry in a currency that it does not list.
		n.apply(n.Entry.Modifiers, func(m *Modifier) bool { return n.currency(m.Field) != "" },
			func(m *Modifier, _ float64) { add(Cost{TypeID: m.Field}) })
		return costs
	})
}

func (n *Node) currency(id string) string {
	name, _ := find(n.army.library, n.catalogueID, id, func(x *index) map[string]string { return x.currencies })
	return name
}

// Points is the amount of whatever the game calls its points.
func (c Costs) Points() float64 { return c.of("points") }

func (c Cost) isPoints() bool {
	return slices.Contains([]string{"pts", "points", "pt", "puntos", "ptos", "punkte", "pkt", "punti"},
		strings.ToLower(strings.Trim(cmp.Or(c.Name, c.TypeID), " .")))
}

// of is the amount of a currency, by its id or its name. Schema 1.15 says "points" for whatever a game calls them.
func (c Costs) of(currency string) float64 {
	for _, cost := range c {
		if cost.TypeID == currency || strings.EqualFold(cost.Name, currency) ||
			currency == "points" && cost.isPoints() {
			return cost.Value
		}
	}
	return 0
}

// Total is what the node and everything under it cost by the catalogue, in a currency given by its id or its name.
func (n *Node) Total(currency string) (total float64) {
	for part := range n.Walk() {
		n.army.spend(1)
		total += part.Costs().of(currency) * float64(part.Number)
	}
	return total
}

// Constraints are the node's, with their values as things stand.
func (n *Node) Constraints() []Constraint {
	constraints := slices.Clone(n.Entry.Constraints)
	for i, c := range constraints {
		constraints[i].Value = n.number(c.Value, c.ID, n.Entry.Modifiers)
	}
	return constraints
}

// Current is the entry as things stand: every modifier is applied, and hidden profiles and rules are left out.
// It has no Children: see Options.
func (n *Node) Current() *Entry {
	e := *n.Entry
	e.Name, e.Hidden, e.Number = n.Name(), n.Hidden(), n.Number
	e.Categories, e.Costs, e.Constraints = n.Categories(), n.Costs(), n.Constraints()
	e.Profiles, e.Rules, e.Modifiers, e.Children = nil, nil, nil, nil
	for _, p := range n.Entry.Profiles {
		if n.isHidden(p.Hidden, p.Modifiers) {
			continue
		}
		p.Name, p.Characteristics = n.text(p.Name, "name", p.Modifiers), slices.Clone(p.Characteristics)
		for i, cell := range p.Characteristics {
			p.Characteristics[i].Value = n.text(cell.Value, cell.TypeID, p.Modifiers)
		}
		p.Hidden, p.Modifiers = false, nil
		e.Profiles = append(e.Profiles, p)
	}
	for _, r := range n.Entry.Rules {
		if !n.isHidden(r.Hidden, r.Modifiers) {
			name, description := n.text(r.Name, "name", r.Modifiers), n.text(r.Description, "description", r.Modifiers)
			e.Rules = append(e.Rules, Rule{ID: r.ID, Name: name, Description: description})
		}
	}
	return &e
}
