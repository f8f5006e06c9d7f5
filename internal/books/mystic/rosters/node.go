// Package rosters reads Warhammer Fantasy units out of BattleScribe rosters and catalogues.
//
// The files say which options were chosen and hold stat lines, but not which line is a rider, a mount or a champion.
// Both kinds of file become one tree of choices, from which those roles are worked out.
package rosters

import (
	"cmp"
	"encoding/hex"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/words"
)

const unlimited = battlescribe.NoLimit

// node is something chosen: a unit, its models or an upgrade.
type node struct {
	name string
	// id is its catalogue entry's, if that is at hand.
	id string
	// number and cost are totals for the whole unit, without the children.
	number int
	cost   float64
	// isModel is the file's own word, which is often wrong.
	isModel    bool
	collective bool
	categories []string
	// groups names the option groups between it and its parent.
	groups   []string
	profiles []battlescribe.Profile
	rules    []battlescribe.Rule
	// limits is nil for a roster whose catalogue is not at hand.
	limits *limits
	// listed marks a roster's selection. For any other, untaken names what was on offer in it and was not chosen.
	listed  bool
	untaken []string
	// items counts the magic items that it could pick from.
	items int
	// castingDice and dispelDice are what some files count beside points.
	castingDice, dispelDice int

	parent   *node
	children []*node
}

type limits struct {
	least, most, inArmy int
	// group, if it is set, is a group whose limits these are, and which other nodes may share.
	group *battlescribe.Node
}

// limitsOf gives an option's own limits, or those of a group that sets the size of the unit.
func limitsOf(option *battlescribe.Node) *limits {
	own := option.Limits()
	l := &limits{least: own.Min, most: own.Max, inArmy: own.InArmy}
	if group := option.Group; group != nil && own.Max != 1 && group.Limits().Min > max(1, own.Min) &&
		(own.Min == 0 || option.Entry.Type == "model") {
		own, l.group = group.Limits(), group
		l.least, l.most = own.Min, own.Max
	}
	// A maximum that grows with the unit is a ratio, not a size.
	if own.Grows {
		l.most = unlimited
	}
	return l
}

// nodeOf reads a selection. A roster's own words stand, and its catalogue adds only what they lack.
func nodeOf(selection *battlescribe.Node, parent *node) *node {
	entry, offered := selection.Listed, selection.Current()
	if entry == nil {
		entry = selection.Selection()
	} else if selection.Known() {
		entry = new(*entry)
		isNews := func(c battlescribe.Category) bool { return !c.Primary || entry.Categories == nil }
		entry.Categories = slices.Concat(entry.Categories, battle.Where(offered.Categories, isNews))
		if isBare(selection) {
			entry.Profiles, entry.Rules = offered.Profiles, offered.Rules
		}
	}
	n := newNode(entry, parent)
	if n.listed = selection.Listed != nil; selection.Known() {
		n.id = selection.Entry.ID
	}
	if selection.Known() && (parent == nil || parent.limits != nil) {
		n.limits = limitsOf(selection)
	}
	for group := selection.Group; group != nil && entry.Groups == nil; group = group.Group {
		n.groups = slices.Insert(n.groups, 0, group.Name())
	}
	for _, child := range selection.Children {
		n.children = append(n.children, nodeOf(child, n))
	}
	for option := range selection.AllOptions() {
		isIt := func(child *node) bool { return child.name == english(option.Name()) }
		if !n.listed && option.Entry.Kind == battlescribe.Option && !slices.ContainsFunc(n.children, isIt) {
			n.untaken = append(n.untaken, option.Entry.Name)
		}
		if parent == nil && magicGroup.In(option.Entry.Name) {
			n.items += len(slices.Collect(option.AllOptions()))
		}
	}
	return n
}

// isBare is true of a selection whose whole unit came with no profile, as in a roster that was typed by hand.
func isBare(selection *battlescribe.Node) bool {
	for selection.Parent.Listed != nil {
		selection = selection.Parent
	}
	for part := range selection.Listed.Walk() {
		if part.Profiles != nil {
			return false
		}
	}
	return true
}

// english gives the name by which the converter knows a weapon or a rule that is written in Spanish.
func english(name string) string { return cmp.Or(convert.Known().Spanish[words.Key(name)], name) }

var ruleProfile = convert.Words(`rules?|abilit(?:y|ies)|reglas?`)

func newNode(entry *battlescribe.Entry, parent *node) *node {
	n := &node{
		name: english(entry.Name), number: max(1, entry.Number), cost: entry.Costs.Points(), groups: entry.Groups,
		isModel: entry.Type == "model", parent: parent,
	}
	n.collective = entry.Collective && !n.isModel
	for _, cost := range entry.Costs {
		switch words.Key(cost.Name) {
		case "castingdice", "powerdice":
			n.castingDice = int(cost.Value)
		case "dispeldice":
			n.dispelDice = int(cost.Value)
		}
	}
	for _, category := range entry.Categories {
		if name := cmp.Or(category.Name, spelledOut(category.ID)); category.Primary {
			n.categories = slices.Insert(n.categories, 0, name)
		} else {
			n.categories = append(n.categories, name)
		}
	}
	for _, profile := range entry.Profiles {
		profile.Type = cmp.Or(profile.Type, spelledOut(profile.TypeID))
		profile.Characteristics = slices.Clone(profile.Characteristics)
		for i, cell := range profile.Characteristics {
			profile.Characteristics[i].Name = cmp.Or(cell.Name, spelledOut(cell.TypeID))
		}
		switch {
		case profile.Hidden:
		case ruleProfile.In(profile.Type) && len(profile.Characteristics) == 1:
			rule := battlescribe.Rule{Name: profile.Name, Description: profile.Characteristics[0].Value}
			n.rules = append(n.rules, rule)
		default:
			n.profiles = append(n.profiles, profile)
		}
	}
	n.rules = append(n.rules, battle.Where(entry.Rules, func(rule battlescribe.Rule) bool { return !rule.Hidden })...)
	// Schemas list the same things in different orders.
	slices.SortStableFunc(n.profiles, func(a, b battlescribe.Profile) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortStableFunc(n.rules, func(a, b battlescribe.Rule) int { return cmp.Compare(a.Name, b.Name) })
	return n
}

// spelledOut reads the name that old game systems keep in an id, so that a catalogue works without its game system.
func spelledOut(id string) string {
	text, _ := hex.DecodeString(id)
	if name, ok := strings.CutSuffix(string(text), "###DATA###"); ok {
		return name
	}
	// The id of Rare is all digits, and some editors have saved it as a rounded number.
	rounded, err := strconv.ParseFloat(id, 64)
	if rare, _ := strconv.ParseFloat(hex.EncodeToString([]byte("Rare###DATA###")), 64); err == nil && rounded == rare {
		return string(convert.Rare)
	}
	return ""
}

func (n *node) walk() iter.Seq[*node] {
	return func(yield func(*node) bool) {
		for pending := []*node{n}; len(pending) > 0; pending = append(pending[1:], pending[0].children...) {
			if !yield(pending[0]) {
				return
			}
		}
	}
}

func (n *node) total() float64 {
	total := 0.0
	for below := range n.walk() {
		total += below.cost
	}
	return total
}

func (n *node) depth() int {
	if n.parent == nil {
		return 0
	}
	return 1 + n.parent.depth()
}

// within reports whether n is the other node or lies under it.
func (n *node) within(other *node) bool {
	return n != nil && (n == other || n.parent.within(other))
}

// under reports whether the node, or anything between it and the unit, is or lies in a group with such a name.
func (n *node) under(name convert.Pattern) bool {
	return n.parent != nil && (name.In(n.name) || name.In(n.groups...) || n.parent.under(name))
}

// group is the name of the option group that holds the node, or "".
func (n *node) group() string {
	if len(n.groups) == 0 {
		return ""
	}
	return n.groups[len(n.groups)-1]
}

// hasRule reports whether one of the node's own rules has such a name.
func (n *node) hasRule(name convert.Pattern) bool {
	return slices.ContainsFunc(n.rules, func(rule battlescribe.Rule) bool { return name.In(rule.Name) })
}

func (n *node) onePerArmy() bool { return n.limits != nil && n.limits.inArmy == 1 }

// likeness is the share of the shorter name's words that start a word of the other, from 0 to 1.
func likeness(a, b string) float64 {
	stems := func(name string) []string {
		all := strings.Split(words.Slug(convert.CleanName(name)), "-")
		for i, word := range all {
			word = strings.TrimSuffix(word, "s")
			all[i] = word[:min(5, len(word))]
		}
		return slices.DeleteFunc(all, func(word string) bool { return len(word) < 3 || word == "the" })
	}
	x, y := stems(a), stems(b)
	shared := len(battle.Where(x, func(word string) bool { return slices.Contains(y, word) }))
	if shared == 0 {
		return 0
	}
	return min(1, float64(shared)/float64(min(len(x), len(y)))) - 0.05*float64(max(len(x), len(y))-shared)
}

// cell is the first of the named cells that a profile fills.
func cell(profile battlescribe.Profile, names ...string) string {
	for _, name := range names {
		for _, c := range profile.Characteristics {
			if c.Value != "" && words.Key(c.Name) == name {
				return c.Value
			}
		}
	}
	return ""
}

// about is a cell of a profile that describes the unit as a whole, such as its troop type.
func (n *node) about(name string) string {
	for _, profile := range n.profiles {
		if value := cell(profile, name); value != "" && !isStatLine(profile) {
			return value
		}
	}
	return ""
}

func (n *node) hasGun() bool {
	for below := range n.walk() {
		if slices.ContainsFunc(below.profiles, func(p battlescribe.Profile) bool { return cell(p, "range") != "" }) {
			return true
		}
	}
	return false
}
