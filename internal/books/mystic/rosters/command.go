package rosters

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
)

// This file reads a regiment's command group, where it is named people and not plain upgrades.

var (
	standardName = convert.Words(`standard bearer|sb`)
	musicianName = convert.Words(`musician`)
)

func (n *node) holdsLine() bool { return slices.ContainsFunc(n.profiles, isStatLine) }

func (n *node) isCompulsory() bool { return n.limits != nil && n.limits.least > 0 }

// holderOf finds the member of the command group for whom the unit shows a line, or else the unit itself.
func holderOf(l *line, root *node) *node {
	for n := range root.walk() {
		if n.under(commandGroup) && !n.holdsLine() && !bandName.In(n.name) && likeness(n.name, l.profile.Name) > 0.9 {
			shared := func(models *node) bool { return models.isModel && likeness(models.name, l.profile.Name) > 0.9 }
			if !slices.ContainsFunc(root.children, func(o *node) bool { return o != n && shared(o) }) {
				return n
			}
		}
	}
	return root
}

// isPaidMember is one of the command group who is always there, and is paid for as one more model.
func (n *node) isPaidMember() bool {
	return n.parent != nil && n.cost > 0 && n.under(commandGroup) && n.isCompulsory() && n.holdsLine() &&
		slices.ContainsFunc(n.parent.children, func(models *node) bool {
			return models.isModel && models.number > 1 && models.cost == n.cost*float64(models.number)
		})
}

// enlistCommand adds the people whom a unit's base price buys, if they are too many to be among its other models.
func (b *builder) enlistCommand() (added int) {
	added = len(battle.Where(b.root.children, func(n *node) bool {
		return n.under(commandGroup) && n.holdsLine() && n.cost == 0
	}))
	price := b.lead.Points * float64(added)
	if b.character || b.priced[b.root] || added < b.lead.Models || b.root.cost < price {
		return 0
	}
	b.lead.Models += added
	b.root.cost -= price
	return added
}

// addBand gives the unit the standard or musician that a name such as "Ibn (Blind Standard Bearer)" holds.
func (b *builder) addBand(n *node) {
	switch {
	case !n.under(commandGroup) || !n.holdsLine() || convert.Understands(n.name):
	case standardName.In(n.name):
		b.unit.Rules = append(b.unit.Rules, "Standard Bearer")
	case musicianName.In(n.name):
		b.unit.Rules = append(b.unit.Rules, "Musician")
	}
}
