package ichron

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/table"
)

// State is a game as it is stored.
type State struct {
	ledger.State[*Army, *Unit]
	Table weather.Table `json:"table"`
	// Code, if set, decides the weather in place of a roll.
	Code string `json:"code,omitempty"`
	// Weather holds the ids of each game turn's weather so far.
	Weather []string `json:"weather"`
}

// Army is one player's, and its Warp Charge.
type Army struct {
	battle.Army
	Pool int `json:"pool"`
}

func (a *Army) dice() int { return a.Pool }

// Unit is a unit in play.
type Unit struct {
	army.Unit
	ledger.Holder
	// Low is Gliding for a flying creature, and Hovering for a Flyer.
	Low     bool `json:"low,omitempty"`
	Reserve bool `json:"reserve,omitempty"`
	// Delayed is the last game turn in which it failed its reserve roll.
	Delayed int `json:"delayed,omitempty"`
	// Combat numbers the close combat that it is locked in, or is 0.
	Combat int `json:"combat,omitempty"`
	// Spent names its weapons that are used up or destroyed.
	Spent []string `json:"spent,omitempty"`
	// In this player turn it has Fired some weapons, and had some of its models Shot.
	Fired []string `json:"fired,omitempty"`
	Shot  int      `json:"shot,omitempty"`

	// These are moments: see State.now. An effect is over once its moment comes.
	Moved          int `json:"moved,omitempty"`
	Fought         int `json:"fought,omitempty"`
	Jumped         int `json:"jumped,omitempty"`
	ChangedMode    int `json:"changed_mode,omitempty"`
	JinksUntil     int `json:"jinks_until,omitempty"`
	SnapsUntil     int `json:"snaps_until,omitempty"`
	EmpoweredUntil int `json:"empowered_until,omitempty"`
}

var phases = []battle.Phase{battle.Movement, battle.Psychic, battle.Shooting, battle.Assault}

const (
	phasesInTurn     = 4
	phasesInGameTurn = 2 * phasesInTurn
)

// moment numbers the phases of the game from 1.
func (s *State) moment(turn int, side table.Side, phase battle.Phase) int {
	elapsed := battle.Turn{Round: turn, First: s.First, Active: side}.Elapsed()
	return 1 + elapsed*phasesInTurn + slices.Index(phases, phase)
}

// now is 0 before the first turn.
func (s *State) now() int { return max(0, s.moment(s.Round, s.Active, s.Phase)) }

// following is the moment at which a side's phase next begins.
func (s *State) following(side table.Side, phase battle.Phase) int {
	at := s.moment(s.Round, side, phase)
	if at <= s.now() {
		at += phasesInGameTurn
	}
	return at
}

// fielded lists a side's units that are on the table.
func (s *State) fielded(side table.Side) []*Unit { return s.Of(side, (*Unit).Present) }

func (s *State) psykers(side table.Side) []*Unit {
	return slices.DeleteFunc(s.fielded(side), func(u *Unit) bool { return u.mastery() == 0 })
}

func (u *Unit) mobile() []*army.Model {
	return slices.DeleteFunc(u.Living(), func(m *army.Model) bool { return m.Immobilised })
}

// casters are the living models that are psykers.
func (u *Unit) casters() []*army.Model {
	marked := slices.ContainsFunc(u.Models, func(m *army.Model) bool { return m.Psyker })
	return slices.DeleteFunc(u.Living(), func(m *army.Model) bool { return u.Mastery == 0 || marked && !m.Psyker })
}

func (u *Unit) mastery() int {
	if len(u.casters()) == 0 {
		return 0
	}
	return u.Mastery
}

// Present implements ledger.Bearer.
func (u *Unit) Present() bool  { return u.Alive() && !u.Reserve }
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

// snapsUntil is the moment at which Snap Shots that a side is held to now come to an end: after its next turn.
func (s *State) snapsUntil(side table.Side) int {
	return s.following(side, battle.Movement) + phasesInTurn
}
