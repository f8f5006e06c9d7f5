package ichron

import (
	"slices"

	"github.com/perils-referee/perils/internal/books/ichron/army"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// State is a game as it is stored.
type State struct {
	Table weather.Table `json:"table"`
	// Code, if set, decides the weather in place of a roll.
	Code    string     `json:"code,omitempty"`
	Players [2]Player  `json:"players"`
	Units   []Unit     `json:"units"`
	First   table.Side `json:"first"`
	// Weather holds the id of each game turn's weather so far, so its length is the turn.
	Weather []string   `json:"weather"`
	Active  table.Side `json:"active"`
	Phase   Phase      `json:"phase"`
}

// Player is one side, and its Warp Charge.
type Player struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Pool int    `json:"pool"`
}

// Unit is a unit in play.
type Unit struct {
	ID   string     `json:"id"`
	Side table.Side `json:"side"`
	army.Unit
	// Low is Gliding for a flying creature, and Hovering for a Flyer.
	Low     bool `json:"low,omitempty"`
	Reserve bool `json:"reserve,omitempty"`
	// These are moments: see State.now. An effect is over once its moment comes.
	Moved          int `json:"moved,omitempty"`
	Jumped         int `json:"jumped,omitempty"`
	JinksUntil     int `json:"jinks_until,omitempty"`
	SnapsUntil     int `json:"snaps_until,omitempty"`
	EmpoweredUntil int `json:"empowered_until,omitempty"`
}

// Phase is a part of a player's turn.
type Phase string

// The phases.
const (
	Movement Phase = "Movement"
	Psychic  Phase = "Psychic"
	Shooting Phase = "Shooting"
	Assault  Phase = "Assault"
)

var phases = []Phase{Movement, Psychic, Shooting, Assault}

const (
	phasesInTurn     = 4
	phasesInGameTurn = 2 * phasesInTurn
)

type play = game.Play[State]

func (s *State) turn() int { return len(s.Weather) }

// moment numbers the phases of the game from 1.
func (s *State) moment(turn int, side table.Side, phase Phase) int {
	at := 1 + (turn-1)*phasesInGameTurn + slices.Index(phases, phase)
	if side != s.First {
		at += phasesInTurn
	}
	return at
}

// now is 0 before the first turn.
func (s *State) now() int { return max(0, s.moment(s.turn(), s.Active, s.Phase)) }

// following is the moment at which a side's phase next begins.
func (s *State) following(side table.Side, phase Phase) int {
	at := s.moment(s.turn(), side, phase)
	if at <= s.now() {
		at += phasesInGameTurn
	}
	return at
}

// weatherIn is calm before the first turn.
func (s *State) weatherIn(turn int) weather.Weather {
	if turn < 1 {
		return weather.Weather{}
	}
	return s.Table.Rows[slices.IndexFunc(s.Table.Rows, func(w weather.Weather) bool { return w.ID == s.Weather[turn-1] })]
}

func (s *State) sky() weather.Weather { return s.weatherIn(s.turn()) }

func (s *State) player(side table.Side) *Player { return &s.Players[side.Index()] }

// unit is nil if there is none, as while a form is half filled in.
func (s *State) unit(id string) *Unit {
	if i := slices.IndexFunc(s.Units, func(u Unit) bool { return u.ID == id }); i >= 0 {
		return &s.Units[i]
	}
	return nil
}

func (s *State) where(wanted func(*Unit) bool) []*Unit {
	var units []*Unit
	for i := range s.Units {
		if wanted(&s.Units[i]) {
			units = append(units, &s.Units[i])
		}
	}
	return units
}

// fielded lists a side's units that are on the table.
func (s *State) fielded(side table.Side) []*Unit {
	return s.where(func(u *Unit) bool { return u.Side == side && u.fielded() })
}

func (s *State) psykers(side table.Side) []*Unit {
	return slices.DeleteFunc(s.fielded(side), func(u *Unit) bool { return u.mastery() == 0 })
}

// muster adds a unit, numbering its name if another has the same.
func (s *State) muster(side table.Side, unit army.Unit) *Unit {
	id := words.UniqueSlug(unit.Name, func(id string) bool { return s.unit(id) != nil })
	if slug := words.Slug(unit.Name); slug != "" && id != slug {
		unit.Name += " " + id[len(slug)+1:]
	}
	s.Units = append(s.Units, Unit{ID: id, Side: side, Unit: unit, Low: unit.Type.Winged()})
	return s.unit(id)
}

func (u *Unit) living() []*army.Model {
	var models []*army.Model
	for i := range u.Models {
		if u.Models[i].Left() > 0 {
			models = append(models, &u.Models[i])
		}
	}
	return models
}

// model is nil if there is none.
func (u *Unit) model(id string) *army.Model {
	if i := slices.IndexFunc(u.Models, func(m army.Model) bool { return m.ID == id }); i >= 0 {
		return &u.Models[i]
	}
	return nil
}

func (u *Unit) mobile() []*army.Model {
	return slices.DeleteFunc(u.living(), func(m *army.Model) bool { return m.Immobilised })
}

// casters are the living models that are psykers.
func (u *Unit) casters() []*army.Model {
	marked := slices.ContainsFunc(u.Models, func(m army.Model) bool { return m.Psyker })
	return slices.DeleteFunc(u.living(), func(m *army.Model) bool { return u.Mastery == 0 || marked && !m.Psyker })
}

func (u *Unit) mastery() int {
	if len(u.casters()) == 0 {
		return 0
	}
	return u.Mastery
}

func (u *Unit) alive() bool    { return len(u.living()) > 0 }
func (u *Unit) fielded() bool  { return u.alive() && !u.Reserve }
func (u *Unit) swooping() bool { return u.Type.Winged() && !u.Low }
func (u *Unit) airborne() bool { return u.swooping() || u.Type == army.Flyer && !u.Low }

// modes names a unit's high and low flight modes, if it has two.
func (u *Unit) modes() []string {
	switch {
	case u.Type.Winged():
		return []string{"Swooping", "Gliding"}
	case u.Type == army.Flyer && slices.Contains(u.Rules, army.Hover):
		return []string{"Zooming", "Hovering"}
	}
	return nil
}

// mode is the one of its modes that the unit is in.
func (u *Unit) mode() string {
	if u.Low {
		return u.modes()[1]
	}
	return u.modes()[0]
}
