package psykers

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// State is a game between two armies.
type State struct {
	battle.State[*Army, *Unit]

	Perils          codex.Perils `json:"perils"`
	SmiteDifficulty int          `json:"smite_difficulty"`
}

// Army is one side.
type Army struct {
	battle.Army
	Sample bool        `json:"sample,omitempty"`
	Codex  codex.Codex `json:"codex"`
}

// Unit is some models that move and fight together.
type Unit struct {
	battle.Unit[*Model]
	// Disciplines are known to all of its psykers.
	Disciplines []string `json:"disciplines,omitempty"`
	Attempted   bool     `json:"attempted,omitempty"`
	// Engaged holds the ids of the enemy units that it is fighting. One that is not entered is battle.Unlisted.
	Engaged []string `json:"engaged,omitempty"`
	// Entry is the unit as its army list has it. A spawn has none, and ActsFrom a later turn.
	Entry    *codex.Unit `json:"entry,omitempty"`
	ActsFrom int         `json:"acts_from,omitempty"`
}

// Model is one miniature, or one of a vehicle's crew. Its Sagacity and Grit are before any bonus.
type Model struct {
	battle.Model
	// Kind is the name of its profile, and Name adds a number if it shares that with others.
	Kind    string     `json:"kind"`
	Role    codex.Role `json:"role,omitempty"`
	Vehicle bool       `json:"vehicle,omitempty"`
	Psyker  bool       `json:"psyker,omitempty"`
	Leader  bool       `json:"leader,omitempty"`

	Leadership   int `json:"leadership,omitempty"`
	Sagacity     int `json:"sagacity,omitempty"`
	Grit         int `json:"grit,omitempty"`
	Invulnerable int `json:"invulnerable,omitempty"`
	Attacks      int `json:"attacks,omitempty"`
	Toughness    int `json:"toughness,omitempty"`
	Save         int `json:"save,omitempty"`
	// Forgotten holds the ids of the powers that it may no longer attempt.
	Forgotten []string  `json:"forgotten,omitempty"`
	Effects   []Lasting `json:"effects,omitempty"`
}

func (s *State) title(side table.Side) string {
	return words.Marked(s.NameOf(side), s.Army(side).Sample)
}

// turnName words the turn at whose start some have elapsed, for the middle of a sentence.
func (s *State) turnName(elapsed int) string {
	turn := s.After(elapsed)
	return fmt.Sprintf("the turn of %s in round %d", s.NameOf(turn.Active), turn.Round)
}

// figure is a model with its unit. The zero figure is a model that is not in the game.
type figure struct {
	*Model
	unit *Unit
}

// figures lists the models that pass a test, slain ones included.
func (s *State) figures(keep func(figure) bool) []figure {
	var found []figure
	for _, unit := range s.Units {
		found = append(found, unit.figures(keep)...)
	}
	return found
}

func (u *Unit) figures(keep func(figure) bool) []figure {
	var found []figure
	for _, model := range u.Models {
		if f := (figure{model, u}); keep(f) {
			found = append(found, f)
		}
	}
	return found
}

// figure finds a model by its id. A squad's id stands for its first living model.
func (s *State) figure(id string) figure {
	found := s.figures(func(f figure) bool { return f.ID == id })
	if unit := s.Unit(id); unit != nil {
		found = slices.Concat(found, unit.figures(figure.alive), unit.figures(everyone))
	}
	if found == nil {
		return figure{}
	}
	return found[0]
}

func everyone(figure) bool { return true }

func (f figure) alive() bool        { return f.Left() > 0 }
func (f figure) livingPsyker() bool { return f.alive() && f.Psyker }
func (f figure) psykerLeader() bool { return f.livingPsyker() && f.Leader }

// gone refuses a model that is out of the game.
func (f figure) gone() error {
	if f.Model == nil || f.alive() {
		return nil
	}
	return fault.New("%s is already a casualty", f.Name).Fix("Choose another model, or correct its wounds")
}

func (u *Unit) hasPsykers() bool {
	return slices.ContainsFunc(u.Models, func(m *Model) bool { return m.Psyker })
}

// alike gathers the models of each unit that nothing tells apart, so that a squad is one line and not ten.
func alike(figures []figure) [][]figure {
	return battle.Alike(figures, func(f figure) string {
		nameless := *f.Model
		nameless.ID, nameless.Name = f.unit.ID, ""
		return fmt.Sprint(nameless)
	})
}

// sees applies Tunnel Vision. Whether anything else blocks the view is for the players to say.
func (f figure) sees(other figure) bool {
	return len(f.unit.Engaged) == 0 || other.Model == f.Model || slices.Contains(f.unit.Engaged, other.unit.ID)
}

// foes names what a unit is engaged with.
func (s *State) foes(u *Unit) string {
	var names []string
	for _, id := range u.Engaged {
		if foe := s.Unit(id); foe != nil {
			names = append(names, foe.Name)
		} else {
			names = append(names, "an unlisted enemy")
		}
	}
	return words.And(names)
}

// setEngaged puts a unit in a fight with exactly these enemies, and them with it.
func (s *State) setEngaged(u *Unit, with []string) {
	u.Engaged = with
	for _, other := range s.Units {
		switch was, is := slices.Contains(other.Engaged, u.ID), slices.Contains(with, other.ID); {
		case is && !was:
			other.Engaged = append(other.Engaged, u.ID)
		case was && !is:
			other.Engaged = slices.DeleteFunc(other.Engaged, func(id string) bool { return id == u.ID })
		}
	}
}

// settle ends the fights of a unit that has no model left.
func (s *State) settle(u *Unit) {
	if !u.Alive() {
		s.setEngaged(u, nil)
	}
}

func (s *State) disciplines(u *Unit) []codex.Discipline {
	known := make([]codex.Discipline, len(u.Disciplines))
	for i, name := range u.Disciplines {
		known[i], _ = s.Army(u.Side).Codex.Discipline(name)
	}
	return known
}

func (s *State) smite() codex.Power { return codex.Smite(s.SmiteDifficulty) }

// powers lists what a unit's psykers know, Smite first.
func (s *State) powers(u *Unit) []codex.Power {
	powers := []codex.Power{s.smite()}
	for _, d := range s.disciplines(u) {
		powers = append(powers, d.Powers...)
	}
	return powers
}

// caster projects a model onto what the rules read.
func (s *State) caster(f figure) caster {
	return caster{
		side: f.unit.Side, sagacity: f.Sagacity, grit: f.Grit, wounds: f.Left(), leadership: f.Leadership,
		vehicle: f.Vehicle,
	}.under(s.bearing(f))
}

// harm takes wounds or hull points from one model. Any beyond its last are wasted.
func (s *State) harm(t table.Table, clause string, f figure, amount int) {
	lost := f.Hurt(amount)
	fate := fmt.Sprintf(", leaving %d", f.Left())
	switch {
	case f.alive():
	case f.Vehicle:
		fate = " and is wrecked"
	default:
		fate = " and is slain"
	}
	if amount > lost {
		fate += fmt.Sprintf(", with %d wasted", amount-lost)
	}
	t.Tell(clause, "%s loses %s%s.", f.Name, wounds(lost, f.Vehicle), fate)
	s.mourn(t, f)
}

// mourn tidies up after a model that may have died.
func (s *State) mourn(t table.Table, f figure) {
	if f.alive() {
		return
	}
	crew := f.unit.figures(func(other figure) bool { return other.alive() && other.Role != "" })
	switch {
	case f.Role != "":
		t.Tell("", "%s has lost a %s: see your vehicle rules.", f.unit.Name, f.Role)
	case f.Vehicle && crew != nil:
		t.Tell("", "Its crew stay in the game until you wound them: see your vehicle rules.")
	}
	s.settle(f.unit)
}

func (s *State) houseRules() *houseRules { return newHouseRules(s.Perils, s.Rulings) }

// casualties lists the ids of the models that are out of the game.
func (s *State) casualties() (ids []string) {
	for _, f := range s.figures(func(f figure) bool { return !f.alive() }) {
		ids = append(ids, f.ID)
	}
	return ids
}
