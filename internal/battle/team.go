package battle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// This file lets several players share a side. They share its turn, and each has their own list, pools and phone.

// List is one player's army list. A side's first player may have none, and an ally joins the side with theirs.
type List struct {
	Side table.Side
	File *textfile.File
	Ally bool
}

// AskAllies ends a set-up with the lists after each side's first, and gives them all.
func AskAllies(
	f *form.Form, field func(name, label string) form.Typed[textfile.File], own, enemy *textfile.File,
) []List {
	lists := []List{{Side: table.A, File: own}, {Side: table.B, File: enemy}}
	for i, side := range table.Sides {
		for n := 2; n <= game.MostPlayers; n++ {
			label := [...]string{"Your side's", "The other side's"}[i] + [...]string{" second list", " third list"}[n-2]
			asked := field(fmt.Sprintf("%s-%d", side.ID(), n), label).Explained("For a team game.").Fold()
			if file := asked.Maybe(f); file != nil {
				lists = append(lists, List{side, file, true})
			}
		}
	}
	return lists
}

// Muster loads each list with its player in hand, until one is refused.
func (s *State[A, U]) Muster(lists []List, newAlly func() A, load func(List) error) error {
	for _, list := range lists {
		if list.Ally {
			ally, n := newAlly(), len(s.Team(list.Side))
			*ally.army() = Army{fmt.Sprintf("%s-%d", list.Side.ID(), n+1), fmt.Sprintf("Ally %d", n)}
			s.Allies, s.inHand[list.Side.Index()] = append(s.Allies, ally), n
		}
		if err := load(list); err != nil {
			return err
		}
	}
	return nil
}

// Team lists a side's armies, by their Ally numbers.
func (s *State[A, U]) Team(side table.Side) []A {
	first := s.Armies[side.Index():][:1:1]
	if s.Allies == nil {
		return first
	}
	return append(first, Where(s.Allies, func(ally A) bool { return strings.HasPrefix(ally.army().ID, side.ID()) })...)
}

// Players lists every army.
func (s *State[A, U]) Players() []A { return slices.Concat(s.Team(table.A), s.Team(table.B)) }

// ArmyOf is the army of a unit's own player.
func (s *State[A, U]) ArmyOf(u U) A { return s.Team(u.Self().Side)[u.Self().Ally] }

// Act takes the players of some units in hand, so that their own pools are the ones that are spent.
func (s *State[A, U]) Act(units ...U) {
	for _, u := range units {
		s.Take(u.Self().Side, u.Self().Ally)
	}
}

// Take takes one of a side's players in hand.
func (s *State[A, U]) Take(side table.Side, ally int) { s.inHand[side.Index()] = ally }

// InHand reports whether a unit's player is.
func (s *State[A, U]) InHand(u U) bool { return u.Self().Ally == s.inHand[u.Self().Side.Index()] }

// PlayerIn offers every player in a field, and takes the chosen one in hand.
func (s *State[A, U]) PlayerIn(field form.Typed[string]) form.Typed[table.Side] {
	var options []form.Option
	for _, side := range table.Sides {
		for i, own := range s.Team(side) {
			options = append(options, form.Option{ID: own.army().ID, Label: own.army().Name, Side: side, Player: i + 1})
		}
	}
	return form.Parsed(field.With(options...), func(id string) (table.Side, error) {
		chosen := First(options, func(o form.Option) bool { return o.ID == id })
		s.Take(chosen.Side, chosen.Player-1)
		return chosen.Side, nil
	}, table.Side.ID)
}

// Pools gives a stat for each of a side's players, who are named if there are several.
func (s *State[A, U]) Pools(side table.Side, label string, of func(A) int) (stats []board.Stat) {
	team := s.Team(side)
	for _, own := range team {
		stat := board.Stat{Label: label, Value: fmt.Sprint(of(own))}
		if len(team) > 1 {
			stat.Note = own.army().Name
		}
		stats = append(stats, stat)
	}
	return stats
}

// showTeams names the players, and says whose each unit is.
func (s *State[A, U]) showTeams(b *board.Board) {
	if s.Allies == nil {
		return
	}
	for _, side := range table.Sides {
		team := s.Team(side)
		for i, own := range team {
			player := board.Player{Name: own.army().Name, Side: side}
			if len(team) > 1 {
				player.Number = i + 1
			}
			b.Players = append(b.Players, player)
		}
	}
	var none U
	for card := range b.Cards {
		if u := s.Unit(card.ID); u != none && !card.Hideable && len(s.Team(u.Self().Side)) > 1 {
			card.Player = u.Self().Ally + 1
			card.Tags.If(true, "", s.ArmyOf(u).army().Name)
		}
	}
}
