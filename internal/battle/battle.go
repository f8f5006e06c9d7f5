// Package battle is what the wargames share: two armies, their turns and their units, dice amounts and saves, and the
// plan of a psychic phase. A wargame embeds these types, and adds only what its own text needs.
package battle

import (
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// Army is one player's.
type Army struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

func (a *Army) army() *Army { return a }

// Sided is a pointer to any wargame's army.
type Sided interface{ army() *Army }

// State is a battle between two armies A, of units U. Its JSON keys are a stored format.
type State[A Sided, U Member] struct {
	game.Base
	Armies [2]A `json:"armies"`
	Turn   `json:"turn"`
	Units  []U `json:"units"`
	// Aimed are the ids of the units that were last picked at a prompt, the latest first.
	Aimed []string `json:"aimed,omitempty"`
	// Allies are the players after each side's first.
	Allies []A `json:"allies,omitempty"`
	Tally  `json:"score,omitzero"`

	// inHand is the Ally of each side for whom the action in play is taken.
	inHand [2]int
}

// Open starts a battle, in which the armies have no units or names of their own yet.
func Open[A Sided, U Member](rulings game.Rulings, turn Turn, army, enemy A) State[A, U] {
	*army.army(), *enemy.army() = Army{table.A.ID(), unnamed[0]}, Army{table.B.ID(), unnamed[1]}
	return State[A, U]{Base: game.Base{Rulings: rulings}, Armies: [2]A{army, enemy}, Turn: turn, Units: []U{}}
}

var unnamed = []string{"Your army", "The enemy"}

// Army gives a side's. Of several, it is the one in hand: see Act.
func (s *State[A, U]) Army(side table.Side) A { return s.Team(side)[s.inHand[side.Index()]] }

// Name gives the army in hand its name, which is numbered if an earlier one has the same.
func (s *State[A, U]) Name(side table.Side, name string) {
	own, others := s.Army(side).army(), append(s.Armies[:1:1], s.Armies[1])
	if side == table.A && s.inHand[0] == 0 {
		others = nil
	} else {
		others = append(others, s.Allies...)
	}
	own.Name = name
	isNamesake := func(other A) bool { return other.army() != own && other.army().Name == own.Name }
	for n := 2; slices.ContainsFunc(others, isNamesake); n++ {
		own.Name = name + " " + strconv.Itoa(n)
	}
}

// NameOf names one side, with all of its players.
func (s *State[A, U]) NameOf(side table.Side) string {
	var names []string
	for _, own := range s.Team(side) {
		names = append(names, own.army().Name)
	}
	return words.And(names)
}

// Names names both sides, for a board.
func (s *State[A, U]) Names() []string { return []string{s.NameOf(table.A), s.NameOf(table.B)} }

// Versus is a title for the battle.
func (s *State[A, U]) Versus() string { return strings.Join(s.Names(), " against ") }

// Unit finds a unit by its id. It is nil if there is none.
func (s *State[A, U]) Unit(id string) U {
	return First(s.Units, func(u U) bool { return u.Self().ID == id })
}

// Where lists the units of both sides that pass every test.
func (s *State[A, U]) Where(tests ...func(U) bool) []U { return Where(s.Units, tests...) }

// Of lists one side's units that pass every test.
func (s *State[A, U]) Of(side table.Side, tests ...func(U) bool) []U {
	return Where(On(side, s.Units), tests...)
}

// NewID makes an id of a name. It is not taken, and is not a word that means something else at a prompt.
func NewID(name string, taken func(id string) bool) string {
	return words.UniqueSlug(name, func(id string) bool { return taken(id) || slices.Contains(reserved, id) })
}

// Enlist adds a unit to a side, and numbers its name if another unit has the same.
func (s *State[A, U]) Enlist(side table.Side, u U) U {
	own := u.Self()
	var none U
	own.ID, own.Side = NewID(own.Name, func(id string) bool { return s.Unit(id) != none }), side
	own.Ally = s.inHand[side.Index()]
	slug := words.Slug(own.Name)
	hasNamesake := s.Unit(slug) != none ||
		slices.ContainsFunc(s.Units, func(other U) bool { return words.Slug(other.Self().Name) == slug })
	if number, numbered := strings.CutPrefix(own.ID, slug+"-"); numbered && hasNamesake {
		own.Name += " " + number
	}
	s.Units = append(s.Units, u)
	return u
}

// Where keeps the items that pass every test.
func Where[T any](items []T, tests ...func(T) bool) (kept []T) {
	for _, item := range items {
		if !slices.ContainsFunc(tests, func(passes func(T) bool) bool { return !passes(item) }) {
			kept = append(kept, item)
		}
	}
	return kept
}

// First gives the first item that passes a test, or the zero T.
func First[T any](items []T, passes func(T) bool) (none T) {
	if i := slices.IndexFunc(items, passes); i >= 0 {
		return items[i]
	}
	return none
}

// Alike groups the items that have the same key, so that they are one line or one handful of dice.
func Alike[T any, K comparable](items []T, key func(T) K) (groups [][]T) {
	places := map[K]int{}
	for _, item := range items {
		k := key(item)
		if _, seen := places[k]; !seen {
			places[k], groups = len(groups), append(groups, nil)
		}
		groups[places[k]] = append(groups[places[k]], item)
	}
	return groups
}
