package bigfaq

import (
	"cmp"
	"fmt"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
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

const (
	onTheTable = "table"
	inReserve  = "reserve"
)

// present reports whether the unit can act and be chosen: alive, and neither in reserve nor in a Transport.
func (u *Unit) present() bool { return u.alive() && !u.away() }

func (u *Unit) away() bool {
	return (u.Deployment.Reserve || u.Deployment.Aboard != "") && !u.Deployment.Arrived
}

// carrier is the unit whose place decides this one's: its Transport, or itself.
func (s *State) carrier(u *Unit) *Unit {
	if u.Deployment.Aboard == "" {
		return u
	}
	return s.unit(u.Deployment.Aboard)
}

func (s *State) passengers(transport *Unit) []*Unit {
	return where(s.army(transport.Side).Units, func(u *Unit) bool { return u.Deployment.Aboard == transport.ID })
}

// transportsFor lists the Transports that a unit could start in. Capacity is in prose, so it is left to the players.
func (s *State) transportsFor(u *Unit) []*Unit {
	if u.Keywords.Has("Transport") || len(s.passengers(u)) > 0 {
		return nil
	}
	return where(s.army(u.Side).Units, func(t *Unit) bool {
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

func (s *State) halves(side table.Side, rulings game.Rulings) halves {
	var h halves
	for _, u := range s.army(side).Units {
		count := 1 + u.Splits
		h.units.total, h.power.total = h.units.total+count, h.power.total+u.Power
		if s.carrier(u).Deployment.Reserve {
			continue
		}
		h.power.deployed += u.Power
		if u.Deployment.Aboard != "" {
			h.passengers += count
		}
		if u.Deployment.Aboard == "" || passengersCountAsUnits.In(rulings) == "yes" {
			h.units.deployed += count
		}
	}
	return h
}

func betaReserves(rulings game.Rulings) bool { return reservesRule.In(rulings) == "beta" }

// shortfall says which half is missed, or "" if neither is.
func (h halves) shortfall(rulings game.Rulings) string {
	switch {
	case !h.units.enough():
		return fmt.Sprintf("only %v units on the table, and %d must be", h.units, h.units.needed())
	case !h.power.enough() && betaReserves(rulings):
		return fmt.Sprintf("only %v Power on the table, and %d must be", h.power, h.power.needed())
	}
	return ""
}

// barToDeploying is why a unit may not start in a place, or nil if it may. A move that leaves things no worse is always allowed.
func (s *State) barToDeploying(u *Unit, place Deployment, rulings game.Rulings) *fault.Error {
	before, was := s.halves(u.Side, rulings), u.Deployment
	u.Deployment = place
	after := s.halves(u.Side, rulings)
	u.Deployment = was
	worse := after.units.deployed < before.units.deployed || after.power.deployed < before.power.deployed
	if shortfall := after.shortfall(rulings); worse && shortfall != "" {
		return fault.New("That leaves %s", shortfall).Under(tacticalReserves).Fix("Put another unit on the table first, or agree to overrule it")
	}
	return nil
}

var deployAction = action{
	Name: "deploy", Title: "Deploy a unit",
	Fields: func(s *State, known form.Values) []form.Field {
		place := form.Choice("place", "Where it starts", form.Option{ID: onTheTable, Label: "On the table"}, form.Option{ID: inReserve, Label: "In reserve"})
		if u := s.unit(known.Text("unit")); u != nil {
			for _, transport := range s.transportsFor(u) {
				place.Options = append(place.Options, form.Option{ID: "in-" + transport.ID, Label: "In " + transport.Name})
			}
		}
		return []form.Field{unitField("unit", "Unit", s.units()), place, overruleField}
	},
	Run: func(p *play) error {
		s, u := p.State, p.State.unit(p.Args.Text("unit"))
		if err := p.As(u.Side); err != nil {
			return err
		}
		place, title := Deployment{}, " starts on the table"
		if chosen := p.Args.Text("place"); chosen == inReserve {
			place, title = Deployment{Reserve: true}, " starts in reserve"
		} else if chosen != onTheTable {
			transport := s.unit(chosen[len("in-"):])
			place, title = Deployment{Aboard: transport.ID}, " starts in "+transport.Name
		}
		if err := overrule(p, s.barToDeploying(u, place, p.Rulings)); err != nil {
			return err
		}
		u.Deployment, p.Title = place, u.Name+title
		tellHalves(p, u.Side)
		s.forfeitReserves(p.Table)
		return nil
	},
}

func tellHalves(p *play, side table.Side) {
	h, ruling := p.State.halves(side, p.Rulings), ""
	if h.passengers > 0 {
		ruling = passengersCountAsUnits.Name
	}
	if betaReserves(p.Rulings) {
		p.TellRuling(tacticalReserves, ruling, "On the table: %v units, and %v Power.", h.units, h.power)
	} else {
		p.TellRuling(tacticalReserves, cmp.Or(ruling, reservesRule.Name), "On the table: %v units. Power is not limited.", h.units)
	}
}

var overruleField = form.YesNo("overrule", "Both players agree to allow it").Fold()

// overrule gives a refusal back, unless the players have agreed to set it aside, which goes in the log.
func overrule(p *play, bar *fault.Error) error {
	switch {
	case bar == nil:
		return nil
	case !p.Args.Bool(overruleField.Name):
		return bar
	}
	p.Tell(bar.Clause, "Overruled by hand: %s.", bar.Message)
	return nil
}
