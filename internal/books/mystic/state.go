package mystic

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fortyk"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// State is a battle as it stands. Movement rolls no dice here, so it shares the Shooting phase's screen.
type State struct {
	battle.State[*Army, *Unit]
	// MagicEnded stops every psychic test for the rest of this player's turn.
	MagicEnded bool `json:"magic_ended,omitempty"`
}

// Army is one side.
type Army struct {
	battle.Army
	// LeftOut says which units of its list could not be fielded.
	LeftOut []string `json:"left_out,omitempty"`
	// Codex is what its player may pick units from.
	Codex fortyk.Codex `json:"codex,omitempty"`
}

// Unit is a unit and what it is doing.
type Unit struct {
	troops.Unit
	// Combat numbers the close combat that it is in, or is 0.
	Combat int `json:"combat,omitempty"`
	// Joined is the id of the unit that a character is with.
	Joined      string `json:"joined,omitempty"`
	FallingBack bool   `json:"falling_back,omitempty"`
	Pinned      bool   `json:"pinned,omitempty"`
	InReserve   bool   `json:"in_reserve,omitempty"`
	Done        Done   `json:"done"`
}

// Done is what a unit has done in this player turn.
type Done struct {
	// Began is how many models it had at the start, less any guns.
	Began int `json:"began"`
	// Recovering is a vehicle that was stunned before its own Assault phase, and so is clear after it.
	Recovering bool `json:"recovering,omitempty"`
	// Dice are the power dice that it still holds.
	Dice int `json:"dice,omitempty"`
	// Cast and Fired are the ids of powers and weapons.
	Cast  []string `json:"cast,omitempty"`
	Fired []string `json:"fired,omitempty"`
	// ShotAt is the id of the unit that its weapons fired at, and Blasted is true once it has cast an attack.
	ShotAt  string `json:"shot_at,omitempty"`
	Blasted bool   `json:"blasted,omitempty"`
	// NoCharge is why it may not charge.
	NoCharge string `json:"no_charge,omitempty"`
	Charged  bool   `json:"charged,omitempty"`
	Fought   bool   `json:"fought,omitempty"`
	Rallied  bool   `json:"rallied,omitempty"`
}

func (u *Unit) refresh() {
	began, _ := u.Manning()
	u.Done = Done{Began: began, Dice: u.PowerDice}
}

// onTable is a unit that can act and be attacked.
func (u *Unit) onTable() bool { return u.Alive() && !u.InReserve }

// absence bars a unit that is not on the table.
func (u *Unit) absence() *fault.Error {
	switch {
	case !u.Alive():
		return bar("It is destroyed", "")
	case u.InReserve:
		return bar("It is in reserve", "")
	}
	return nil
}

// fielded lists a side's units on the table.
func (s *State) fielded(side table.Side) []*Unit { return s.Of(side, (*Unit).onTable) }

// enlist adds a unit that is ready for this turn.
func (s *State) enlist(side table.Side, fielded troops.Unit) *Unit {
	u := s.Enlist(side, &Unit{Unit: fielded})
	u.Piercing = convert.PiercingRule.In(s.Rulings)
	u.refresh()
	return u
}

// party is a unit with the characters that have joined it, the unit first.
func (s *State) party(u *Unit) []*Unit {
	if u.Joined != "" {
		u = s.Unit(u.Joined)
	}
	return append([]*Unit{u}, s.Where(func(other *Unit) bool { return other.Joined == u.ID })...)
}

// nerve takes the best Leadership in a party. A character is as Fearless as its unit, but lends it Stubborn.
func (s *State) nerve(u *Unit) attack.Nerve {
	party := s.party(u)
	n := attack.Nerve{Side: u.Side, Fearless: party[0].Has(convert.Fearless) || u.Hull != nil}
	for _, member := range party {
		n.Ld, n.Stubborn = max(n.Ld, member.Ld()), n.Stubborn || member.Has(convert.Stubborn)
	}
	return n
}

// tidy frees the characters whose unit is gone, and ends the combats that have nobody left to fight.
func (s *State) tidy() {
	for _, u := range s.Units {
		if u.Joined != "" && (!u.Alive() || !s.Unit(u.Joined).Alive()) {
			u.Joined = ""
		}
		if !u.onTable() || u.FallingBack {
			u.Combat = 0
		}
	}
	for _, u := range s.Units {
		if !slices.ContainsFunc(s.Units, func(foe *Unit) bool { return foe.Combat == u.Combat && foe.Side != u.Side }) {
			u.Combat = 0
		}
	}
}

// combat lists the units in a combat, those whose turn it is first.
func (s *State) combat(number int) []*Unit {
	return s.activeFirst(s.Where(func(u *Unit) bool { return u.Combat == number }))
}

func (s *State) activeFirst(units []*Unit) []*Unit {
	return append(battle.On(s.Active, units), battle.On(s.Active.Other(), units)...)
}

// combats lists every combat.
func (s *State) combats() [][]*Unit {
	return battle.Alike(s.Where(func(u *Unit) bool { return u.Combat != 0 }), func(u *Unit) int { return u.Combat })
}

// versus words a combat.
func (s *State) versus(units []*Unit) string {
	return battle.Named(battle.On(s.Active, units)) + " against " + battle.Named(battle.On(s.Active.Other(), units))
}

// unitAction is an action for a unit's owner, with {unit} named, after which the table is tidied up.
// It offers every unit, so that a refusal can say why one may not act, and asks the rest once there is one.
func unitAction(name, title string, ask func(*form.Form, *State, *Unit) deed) action {
	return action{Name: name, Title: title, By: battle.UnitsOwner, Ask: func(f *form.Form, s *State) deed {
		u := s.AskUnit(f)
		if u == nil {
			return nil
		}
		run := ask(f, s, u)
		return func(p *play) error {
			p.Table = p.Naming("unit", u.Name)
			defer s.tidy()
			return run(p)
		}
	}}
}

// plainAction is a unitAction that asks nothing more.
func plainAction(name, title string, run func(*play, *Unit) error) action {
	return unitAction(name, title, func(_ *form.Form, _ *State, u *Unit) deed {
		return func(p *play) error { return run(p, u) }
	})
}

// bar is why the rules forbid something.
func bar(why, clause string) *fault.Error { return fault.New("%s", why).Under(clause) }

// outOfTurn bars what a unit does only on the table, in one phase of its own turn.
func (s *State) outOfTurn(u *Unit, phase battle.Phase) *fault.Error {
	if u.onTable() && (u.Side != s.Active || s.Phase != phase) {
		return bar("It is not its "+phase.Title()+" phase", "")
	}
	return u.absence()
}
