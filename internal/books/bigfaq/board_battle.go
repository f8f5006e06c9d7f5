package bigfaq

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// This file draws the tab for each phase after the Psychic phase. Units that have had their go are listed last.

func (s *State) pastPsychic() bool { return s.Phase != battle.Movement && s.Phase != battle.Psychic }

func (s *State) phaseGroups() []board.Group {
	own, other := s.Active, s.Active.Other()
	both := func(among func(*Unit) bool, draw func(*Unit, *board.Card)) []board.Group {
		return []board.Group{s.acting(own, among, draw), s.acting(other, among, draw)}
	}
	// With no enemy list, there is only the question about Characters.
	if s.Of(other) == nil && s.Phase != battle.Morale {
		return []board.Group{s.characterGroup(other)}
	}
	switch s.Phase {
	case battle.Shooting:
		return []board.Group{s.acting(own, (*Unit).Present, s.shooterCard), s.characterGroup(other)}
	case battle.Charge:
		return []board.Group{s.acting(own, (*Unit).Present, s.chargerCard)}
	case battle.Fight:
		return both((*Unit).Present, s.fighterCard)
	case battle.Morale:
		return both((*Unit).owesMorale, s.moraleCard)
	}
	return []board.Group{s.characterGroup(other)}
}

// acting lists some of a side's units. Each card has its buttons only if the unit has something left to do.
func (s *State) acting(side table.Side, among func(*Unit) bool, draw func(*Unit, *board.Card)) board.Group {
	group := board.Group{Title: s.NameOf(side), Side: side}
	units := s.Of(side, among)
	// Those that are known to be in a fight come first.
	engaged := func(u *Unit) int { return 2*odds.OneIf(s.Used.Done[u.ID].Charged) + odds.OneIf(s.Used.Done[u.ID].Met) }
	slices.SortStableFunc(units, func(a, b *Unit) int { return engaged(b) - engaged(a) })
	for _, u := range units {
		card := board.Card{ID: u.ID, Title: u.Name, Brief: true}
		if u.Headcount() > 1 {
			card.Subtitle = words.Count(u.Standing(), "model")
		}
		for _, lasting := range u.Lasting {
			card.Tags.If(true, board.Warp, lasting.Name)
		}
		draw(u, &card)
		group.Cards = append(group.Cards, card)
	}
	if group.Cards = board.SpentLast(group.Cards); group.Cards == nil {
		group.Note = "No unit has anything to do in this phase."
	}
	return group
}

func (s *State) shooterCard(u *Unit, card *board.Card) {
	self, o := battle.UnitField.Is(u.ID), orders{occasion: effect.Shooting, Done: s.Used.Done[u.ID]}
	var guns []string
	shots := s.clash(u, newUnit(""), o).shots()
	for _, like := range battle.Alike(shots, func(v *volley) string { return v.weapon.Name }) {
		models := 0
		for _, v := range like {
			models += v.models
		}
		guns = append(guns, words.Times(models, like[0].weapon.Name))
	}
	if card.Spent = guns == nil && u.Weapons != nil; !card.Spent {
		card.Text = []string{words.And(guns)}
		card.Buttons = []board.Button{shootAction.Button("Shoot", self).Unless(s.barToShooting(u, o))}
	}
	if u.Weapons == nil {
		card.Text = []string{"The list gives no weapons."}
		card.Buttons = append(card.Buttons, addWeaponAction.QuietButton("Add a weapon", self))
	} else {
		card.Buttons = append(card.Buttons, shootAction.QuietButton("More", self))
	}
}

func (s *State) chargerCard(u *Unit, card *board.Card) {
	self, done := battle.UnitField.Is(u.ID), s.Used.Done[u.ID]
	card.Tags.If(done.Charged, board.Good, "Charged")
	card.Tags.If(done.Declared && !done.Charged, "", "Fell short")
	card.Tags.If(done.Advanced, "", "Advanced")
	if card.Spent = s.barToCharging(u, false) != nil; !card.Spent {
		card.Buttons = []board.Button{chargeAction.Button("Charge", self)}
	}
	card.Buttons = append(card.Buttons, chargeAction.QuietButton("More", self))
}

func (s *State) fighterCard(u *Unit, card *board.Card) {
	self, done := battle.UnitField.Is(u.ID), s.Used.Done[u.ID]
	card.Tags.If(done.Charged, board.Good, "Charged: fights first")
	card.Tags.If(done.Met, board.Warning, "Was charged")
	if card.Spent = s.barToFighting(u, orders{Done: done}) != nil; !card.Spent {
		card.Buttons = []board.Button{fightAction.Button("Fight", self)}
	}
	card.Buttons = append(card.Buttons, fightAction.QuietButton("More", self))
}

func (s *State) moraleCard(u *Unit, card *board.Card) {
	button := moraleAction.Button("Test", battle.UnitField.Is(u.ID)).In(board.Row)
	card.Brief, card.Subtitle = false, fmt.Sprintf("%d slain this turn, and %d left", u.slain(), u.Standing())
	if leadership := s.leadership(u); leadership > 0 {
		n := s.nerve(u, leadership, u.slain())
		card.Spent = n.isSafe()
		card.Tags.If(n.isSafe(), board.Good, "Cannot fail")
		button.Detail, button.Chance = fmt.Sprintf("%d or less", max(0, n.spare)),
			new(float64(min(6, max(0, n.spare)))/6)
	}
	card.Buttons = []board.Button{button}
}
