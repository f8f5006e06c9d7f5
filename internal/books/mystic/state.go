package mystic

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Phase is a part of a player's turn. Movement rolls no dice here, so it shares a screen with Shooting.
type Phase string

// The phases.
const (
	Shooting Phase = "shooting"
	Assault  Phase = "assault"
)

// State is a battle as it stands.
type State struct {
	Armies [2]string  `json:"armies"`
	First  table.Side `json:"first"`
	Round  int        `json:"round"`
	Active table.Side `json:"active"`
	Phase  Phase      `json:"phase"`
	// MagicEnded stops every psychic test for the rest of this player's turn.
	MagicEnded bool    `json:"magic_ended,omitempty"`
	Units      []*Unit `json:"units"`
	// LeftOut says, by side, which units of its list could not be fielded.
	LeftOut [2][]string `json:"left_out"`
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
	Turn        Turn   `json:"turn"`
}

// Turn is what a unit has done in this player turn.
type Turn struct {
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
	u.Turn = Turn{Began: began, Dice: u.PowerDice}
}

// onTable is a unit that can act and be attacked.
func (u *Unit) onTable() bool { return u.Alive() && !u.InReserve }

// absence is why a unit is not on the table, or "".
func (u *Unit) absence() string {
	switch {
	case !u.Alive():
		return "It is destroyed"
	case u.InReserve:
		return "It is in reserve"
	}
	return ""
}

func (s *State) army(side table.Side) string { return s.Armies[side.Index()] }

// find gives the unit with an id, or nil.
func (s *State) find(id string) *Unit {
	if i := slices.IndexFunc(s.Units, func(u *Unit) bool { return u.ID == id }); i >= 0 {
		return s.Units[i]
	}
	return nil
}

func (s *State) where(test func(*Unit) bool) []*Unit {
	return slices.DeleteFunc(slices.Clone(s.Units), func(u *Unit) bool { return !test(u) })
}

// fielded lists a side's units on the table.
func (s *State) fielded(side table.Side) []*Unit {
	return s.where(func(u *Unit) bool { return u.Side == side && u.onTable() })
}

// enlist adds a unit under an id and a name that no other has.
func (s *State) enlist(side table.Side, fielded troops.Unit, rulings game.Rulings) *Unit {
	u := &Unit{Unit: fielded}
	u.Side, u.Piercing = side, convert.PiercingRule.In(rulings)
	for n := 2; slices.ContainsFunc(s.Units, func(other *Unit) bool { return other.Name == u.Name }); n++ {
		u.Name = fmt.Sprintf("%s %d", fielded.Name, n)
	}
	u.ID = words.UniqueSlug(u.Name, func(id string) bool { return s.find(id) != nil })
	u.refresh()
	s.Units = append(s.Units, u)
	return u
}

// party is a unit with the characters that have joined it, the unit first.
func (s *State) party(u *Unit) []*Unit {
	if u.Joined != "" {
		u = s.find(u.Joined)
	}
	return append([]*Unit{u}, s.where(func(other *Unit) bool { return other.Joined == u.ID })...)
}

// nerve takes the best Leadership in a party. A character is as Fearless as its unit, but lends it Stubborn.
func (s *State) nerve(u *Unit) fight.Nerve {
	party := s.party(u)
	n := fight.Nerve{Side: u.Side, Fearless: party[0].Has(convert.Fearless) || u.Hull != nil}
	for _, member := range party {
		n.Ld, n.Stubborn = max(n.Ld, member.Ld()), n.Stubborn || member.Has(convert.Stubborn)
	}
	return n
}

// tidy frees the characters whose unit is gone, and ends the combats that have nobody left to fight.
func (s *State) tidy() {
	for _, u := range s.Units {
		if u.Joined != "" && (!u.Alive() || !s.find(u.Joined).Alive()) {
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
	return s.activeFirst(s.where(func(u *Unit) bool { return u.Combat == number }))
}

func (s *State) activeFirst(units []*Unit) []*Unit {
	on := func(side table.Side) []*Unit {
		return slices.DeleteFunc(slices.Clone(units), func(u *Unit) bool { return u.Side != side })
	}
	return append(on(s.Active), on(s.Active.Other())...)
}

// combats lists every combat.
func (s *State) combats() (all [][]*Unit) {
	var seen []int
	for _, u := range s.Units {
		if u.Combat != 0 && !slices.Contains(seen, u.Combat) {
			seen, all = append(seen, u.Combat), append(all, s.combat(u.Combat))
		}
	}
	return all
}

// names lists some units of one side.
func names(units []*Unit, side table.Side) string {
	var list []string
	for _, u := range units {
		if u.Side == side {
			list = append(list, u.Name)
		}
	}
	return words.And(list)
}

func unitOptions(units []*Unit) []form.Option {
	options := make([]form.Option, len(units))
	for i, u := range units {
		options[i] = form.Option{ID: u.ID, Label: u.Name}
	}
	return options
}

// unitField offers every unit, so that a refusal can say why one may not act.
func unitField(s *State) form.Field { return form.Choice("unit", "Unit", unitOptions(s.Units)...) }

// forUnit makes the fields of an action: the unit, and then whatever depends on it.
func forUnit(more func(s *State, u *Unit, known form.Values) []form.Field) func(*State, form.Values) []form.Field {
	return func(s *State, known form.Values) []form.Field {
		fields := []form.Field{unitField(s)}
		if u := s.find(known.Text("unit")); u != nil && more != nil {
			fields = append(fields, more(s, u, known)...)
		}
		return fields
	}
}

// byOwner runs an action for the unit's own side, with {unit} named, and tidies up after it.
func byOwner(run func(p *play, u *Unit) error) func(*play) error {
	return func(p *play) error {
		u := p.State.find(p.Args.Text("unit"))
		if err := p.As(u.Side); err != nil {
			return err
		}
		p.Table = p.Naming("unit", u.Name)
		defer p.State.tidy()
		return run(p, u)
	}
}

// bar is why the rules forbid something. The zero bar allows it.
type bar struct{ why, clause string }

func (b bar) refuse(u *Unit, doing string) error {
	if b.why == "" {
		return nil
	}
	return fault.New("%s cannot %s. %s", u.Name, doing, b.why).Under(b.clause)
}

// outOfTurn bars what a unit does only on the table, in one phase of its own turn.
func (s *State) outOfTurn(u *Unit, phase Phase) bar {
	switch {
	case u.absence() != "":
		return bar{why: u.absence()}
	case u.Side != s.Active || s.Phase != phase:
		return bar{why: "It is not its " + phase.title()}
	}
	return bar{}
}

func (p Phase) title() string {
	if p == Assault {
		return "Assault phase"
	}
	return "Shooting phase"
}
