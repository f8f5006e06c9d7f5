package board

import (
	"cmp"
	"iter"
	"slices"

	"github.com/perils-referee/perils/internal/engine/table"
)

// sift keeps the buttons that pass a test, which is also told the side that owns each.
func (b *Board) sift(keep func(Button, table.Side) bool) {
	list := func(buttons *[]Button, owner table.Side) {
		*buttons = slices.DeleteFunc(*buttons, func(b Button) bool { return !keep(b, cmp.Or(b.Side, owner)) })
	}
	single := func(button **Button, owner table.Side) {
		if *button != nil && !keep(**button, cmp.Or((*button).Side, owner)) {
			*button = nil
		}
	}
	list(&b.Buttons, table.Anyone)
	for i := range b.Alerts {
		list(&b.Alerts[i].Buttons, table.Anyone)
	}
	for _, tab := range b.Tabs {
		for i := range tab.Groups {
			group := &tab.Groups[i]
			list(&group.Buttons, group.Side)
			for j := range group.Cards {
				if list(&group.Cards[j].Buttons, group.Side); group.Cards[j].Meter != nil {
					single(&group.Cards[j].Meter.Button, group.Side)
				}
			}
		}
	}
	for i := 0; b.Status != nil && i < len(b.Status.Track); i++ {
		single(&b.Status.Track[i].Button, b.Status.Active)
	}
}

// AllButtons visits every button on the board.
func (b Board) AllButtons() iter.Seq[Button] {
	var all []Button
	b.sift(func(button Button, _ table.Side) bool {
		all = append(all, button)
		return true
	})
	return slices.Values(all)
}

// Withhold removes the buttons that belong to a side, but for those of some actions.
func (b *Board) Withhold(side table.Side, but ...string) {
	b.sift(func(button Button, owner table.Side) bool {
		return owner != side || slices.Contains(but, button.Action)
	})
}

// Freeze removes every button, but for those of some actions.
func (b *Board) Freeze(but ...string) {
	b.sift(func(button Button, _ table.Side) bool { return slices.Contains(but, button.Action) })
}

// Cards visits every card.
func (b *Board) Cards(visit func(*Card) bool) {
	for _, tab := range b.Tabs {
		for _, group := range tab.Groups {
			for i := range group.Cards {
				if !visit(&group.Cards[i]) {
					return
				}
			}
		}
	}
}

// KeepTo removes the buttons from the cards of a player's team-mates, but for those of some actions, and puts
// those cards after the player's own.
func (b *Board) KeepTo(player int, but ...string) {
	isTheirs := func(button Button) bool { return !slices.Contains(but, button.Action) }
	isMates := func(card Card) bool { return player != 0 && card.Player != 0 && card.Player != player }
	for _, tab := range b.Tabs {
		for _, group := range tab.Groups {
			mates := slices.DeleteFunc(slices.Clone(group.Cards), func(card Card) bool { return !isMates(card) })
			copy(group.Cards[len(slices.DeleteFunc(group.Cards, isMates)):], mates)
		}
	}
	for card := range b.Cards {
		if !isMates(*card) {
			continue
		}
		card.Buttons = slices.DeleteFunc(card.Buttons, isTheirs)
		if m := card.Meter; m != nil && m.Button != nil && isTheirs(*m.Button) {
			m.Button = nil
		}
	}
}
