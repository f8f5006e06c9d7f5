package rosters

import (
	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
)

// armoury names the group of magic items in which a catalogue offers each entry, by the entry's id.
type armoury map[string]string

func armouryIn(shared []*battlescribe.Node) armoury {
	found := armoury{}
	for _, group := range shared {
		if group.Entry.Kind != battlescribe.Group || !magicGroup.In(group.Entry.Name) {
			continue
		}
		for item := range group.AllOptions() {
			if item.Group != nil && magicGroup.In(item.Group.Entry.Name) && !magicWeapon.In(found[item.Entry.ID]) {
				found[item.Entry.ID] = item.Group.Entry.Name
			}
		}
	}
	return found
}

// mark puts back in their groups the magic items that a special character lists as plain equipment.
func (a armoury) mark(root *node) {
	for n := range root.walk() {
		if group := a[n.id]; group != "" && n != root && !n.under(magicGroup) &&
			!convert.IsGear(n.name) && !convert.Understands(n.name) {
			n.groups = append(n.groups[:len(n.groups):len(n.groups)], group)
		}
	}
}
