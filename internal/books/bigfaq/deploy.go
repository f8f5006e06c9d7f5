package bigfaq

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// Deployment is where a unit starts the battle. The zero value is on the table.
type Deployment struct {
	Reserve bool `json:"reserve,omitempty"`
	// Aboard is the id of its Transport.
	Aboard string `json:"aboard,omitempty"`
	// Arrived is set once it has come on from reserve or left its Transport, and Forfeit if it never came.
	Arrived bool `json:"arrived,omitempty"`
	Forfeit bool `json:"forfeit,omitempty"`
}

// Present reports whether the unit can act and be chosen: alive, and neither in reserve nor in a Transport.
func (u *Unit) Present() bool { return u.Alive() && !u.away() }

func (u *Unit) away() bool {
	return (u.Deployment.Reserve || u.Deployment.Aboard != "") && !u.Deployment.Arrived
}

// carrier is the unit whose place decides this one's: its Transport, or itself.
func (s *State) carrier(u *Unit) *Unit {
	if u.Deployment.Aboard == "" {
		return u
	}
	return s.Unit(u.Deployment.Aboard)
}

func (s *State) passengers(transport *Unit) []*Unit {
	return s.Of(transport.Side, func(u *Unit) bool { return u.Deployment.Aboard == transport.ID })
}

// transportsFor lists the Transports that a unit could start in. Capacity is in prose, so it is left to the players.
func (s *State) transportsFor(u *Unit) []*Unit {
	if u == nil || u.Keywords.Has("Transport") || len(s.passengers(u)) > 0 {
		return nil
	}
	return s.Of(u.Side, func(t *Unit) bool {
		return t != u && t.Keywords.Has("Transport") && t.Deployment.Aboard == ""
	})
}

// share is how much of an army starts on the table.
type share struct{ deployed, total int }

func (s share) needed() int    { return (s.total + 1) / 2 }
func (s share) enough() bool   { return s.deployed >= s.needed() }
func (s share) String() string { return fmt.Sprintf("%d of %d", s.deployed, s.total) }

// halves are the two tests of Tactical Reserves.
type halves struct {
	units, power share
	// passengers is how many units ride in deployed Transports.
	passengers int
}

func (s *State) halves(side table.Side) halves {
	var h halves
	for _, u := range s.Of(side) {
		count := 1 + u.Splits
		h.units.total, h.power.total = h.units.total+count, h.power.total+u.Power
		if s.carrier(u).Deployment.Reserve {
			continue
		}
		h.power.deployed += u.Power
		if u.Deployment.Aboard != "" {
			h.passengers += count
		}
		if u.Deployment.Aboard == "" || passengersCountAsUnits.In(s.Rulings) == "yes" {
			h.units.deployed += count
		}
	}
	return h
}

func (s *State) betaReserves() bool { return reservesRule.In(s.Rulings) == "beta" }

// shortfall says which half is missed, or "" if neither is.
func (s *State) shortfall(h halves) string {
	switch {
	case !h.units.enough():
		return fmt.Sprintf("only %v units on the table, and %d must be", h.units, h.units.needed())
	case !h.power.enough() && s.betaReserves():
		return fmt.Sprintf("only %v Power on the table, and %d must be", h.power, h.power.needed())
	}
	return ""
}

// barToDeploying is why a unit may not start in a place, or nil if it may.
// A move that leaves things no worse is always allowed.
func (s *State) barToDeploying(u *Unit, place Deployment) *fault.Error {
	before, was := s.halves(u.Side), u.Deployment
	u.Deployment = place
	after := s.halves(u.Side)
	u.Deployment = was
	worse := after.units.deployed < before.units.deployed || after.power.deployed < before.power.deployed
	if shortfall := s.shortfall(after); worse && shortfall != "" {
		return fault.New("That leaves %s", shortfall).Under(tacticalReserves).
			Fix("Put another unit on the table first, or agree to overrule it")
	}
	return nil
}

var placeField = form.Choice("place", "Where it starts")

func (s *State) placeOption(place Deployment) form.Option {
	switch {
	case place.Aboard != "":
		return form.Labelled("in-"+place.Aboard, "In "+s.Unit(place.Aboard).Name)
	case place.Reserve:
		return form.Labelled("reserve", "In reserve")
	}
	return form.Labelled("table", "On the table")
}

var deployAction = action{
	Name: "deploy", Title: "Deploy a unit", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		u, places := s.AskUnit(f), []Deployment{{}, {Reserve: true}}
		for _, transport := range s.transportsFor(u) {
			places = append(places, Deployment{Aboard: transport.ID})
		}
		place, agreed := form.Pick(placeField, places, s.placeOption).Ask(f), overruleField.Ask(f)
		return func(p *play) error {
			err := overrule(p.Table, s.barToDeploying(u, place), agreed)
			where := s.placeOption(place).Label
			u.Deployment, p.Title = place, u.Name+" starts "+strings.ToLower(where[:1])+where[1:]
			s.tellHalves(p.Table, u.Side)
			s.forfeitReserves(p.Table)
			return err
		}
	},
}

func (s *State) tellHalves(t table.Table, side table.Side) {
	h, ruling := s.halves(side), ""
	if h.passengers > 0 {
		ruling = passengersCountAsUnits.Name
	}
	if s.betaReserves() {
		t.TellRuling(tacticalReserves, ruling, "On the table: %v units, and %v Power.", h.units, h.power)
	} else {
		t.TellRuling(tacticalReserves, cmp.Or(ruling, reservesRule.Name),
			"On the table: %v units. Power is not limited.", h.units)
	}
}

var overruleField = form.YesNo("overrule", "Both players agree to allow it").Fold()

// overrule gives a refusal back, unless the players have agreed to set it aside, which goes in the log.
func overrule(t table.Table, bar *fault.Error, agreed bool) error {
	switch {
	case bar == nil:
		return nil
	case !agreed:
		return bar
	}
	t.Tell(bar.Clause, "Overruled by hand: %s.", bar.Message)
	return nil
}
