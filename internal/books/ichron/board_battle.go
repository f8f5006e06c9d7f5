package ichron

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/words"
)

// This file draws the Shooting and Assault phases. Units that have had their go are listed last.

func (s *State) battleGroups() []board.Group {
	own, other := board.Group{Title: s.NameOf(s.Active), Side: s.Active}, board.Group{Side: s.Active.Other()}
	for _, unit := range s.fielded(s.Active) {
		u := s.standing(unit)
		card := s.briefCard(u)
		if s.Phase == battle.Shooting {
			s.offerShooting(&card, u)
		} else {
			s.offerFighting(&card, u)
		}
		own.Cards = append(own.Cards, card)
	}
	own.Cards = board.SpentLast(own.Cards)
	tests := board.Group{Title: "Morale tests, once the shooting is over", Side: other.Side}
	for _, unit := range s.fielded(other.Side) {
		u := s.standing(unit)
		card, watch := s.briefCard(u), orders{overwatch: true}
		switch {
		case u.owesMorale():
			card.Buttons = []board.Button{moraleAction.Button("Test", u.self())}
			tests.Cards = append(tests.Cards, card)
		case s.Phase == battle.Assault && u.Kits != nil && s.barToShooting(u, watch) == nil:
			card.Buttons = []board.Button{shootAction.Button("Overwatch", u.self(), overwatchField.Is(true))}
			other.Cards = append(other.Cards, card)
		}
	}
	other.Title, other.Folded = "Overwatch", true
	return battle.Where([]board.Group{tests, own, other}, func(g board.Group) bool { return g.Cards != nil })
}

func (s *State) briefCard(u standing) board.Card {
	card := board.Card{ID: u.ID, Title: u.Name, Brief: true, Tags: s.conditions(u)}
	if len(u.Models) > 1 {
		card.Subtitle = words.Count(u.Standing(), "model")
	}
	s.ShowLasting(&card, u.Unit)
	return card
}

func (s *State) offerShooting(card *board.Card, u standing) {
	o := s.ordersFor(u.Unit)
	if card.Spent = s.barToShooting(u, o) != nil; !card.Spent {
		card.Text = append(card.Text, "The list gives no weapons.")
		if u.Kits != nil {
			card.Text[len(card.Text)-1] = words.And(weaponsOf(o.shots(u, nobody())))
		}
		card.Buttons = append(card.Buttons, shootAction.Button("Shoot", u.self()))
	}
	if u.Fired == nil && u.Moved != u.now && s.foesOf(u.Unit) == nil {
		s.offerMoves(card, u)
	}
	card.Buttons = append(card.Buttons, shootAction.QuietButton("More", u.self()))
}

func (s *State) offerFighting(card *board.Card, u standing) {
	if s.foesOf(u.Unit) == nil && u.Fought != u.now {
		s.offerMoves(card, u)
	}
	if s.barToFighting(u.Unit) == nil {
		card.Buttons = append(card.Buttons, fightAction.Button("Fight", u.self()),
			fightAction.QuietButton("More", u.self()))
	}
	card.Spent = card.Buttons == nil
}

// offerMoves adds the moves of this phase, as far as the weather lets them go.
func (s *State) offerMoves(card *board.Card, u standing) {
	gaits := slices.DeleteFunc(u.gaits(), func(g gait) bool { return g.phase != s.Phase })
	for _, g := range gaits {
		card.Buttons, card.Spent = append(card.Buttons, s.moveButton(u, g)), false
	}
	if slices.ContainsFunc(gaits, gait.charges) {
		card.Buttons = append(card.Buttons, moveAction.QuietButton("Terrain", u.self(), terrainField.Is(difficult)))
	}
}
