package bigfaq

import (
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// lastRoundForReserves is the battle round at whose end they are lost.
const lastRoundForReserves = 3

// The ways to arrive.
const (
	ownZone     = "zone"
	anywhere    = "anywhere"
	cultAmbush  = "ambush"
	beforeTurns = "early"
)

var arrivals = []form.Option{
	{ID: ownZone, Label: "Wholly in its own deployment zone"},
	{ID: anywhere, Label: "Anywhere that its ability allows"},
	{ID: cultAmbush, Label: "By Cult Ambush"},
	{ID: beforeTurns, Label: "Before the first turn begins"},
}

// waiting reports whether a unit is still off the battlefield, by itself or in a Transport.
func (s *State) waiting(u *Unit) bool {
	carrier := s.carrier(u)
	return u.alive() && u.away() && carrier.Deployment.Reserve && carrier.away()
}

func (s *State) reserves(side table.Side) []*Unit { return where(s.army(side).Units, s.waiting) }

func (s *State) zoneOnly(rulings game.Rulings) bool {
	return s.Turn.Round == 1 && betaReserves(rulings)
}

func (s *State) beforeFirstTurn() bool {
	return s.Turn.Round == 1 && s.Turn.Side == s.First && len(s.Turn.Tries) == 0 && !s.Turn.Begun
}

const cults = "Genestealer Cults"

// ambushes gives the benefit of the doubt to a unit of the Cults whose list has no abilities.
func (u *Unit) ambushes() bool {
	return u.Keywords.Has(cults) && (u.Abilities.Has("Cult Ambush") || len(u.Abilities) == 0)
}

// barToArriving is why a unit in reserve may not arrive in some way, or nil if it may.
func (s *State) barToArriving(u *Unit, how string, rulings game.Rulings) *fault.Error {
	switch {
	case how == cultAmbush && !u.ambushes():
		return fault.New("It is not a Genestealer Cults unit with Cult Ambush").Under(firstTurnArrival).Fix("Correct its keywords if it is")
	case how == beforeTurns && !s.beforeFirstTurn():
		return fault.New("The first turn has begun").Under(firstTurnArrival)
	case how == anywhere && s.zoneOnly(rulings):
		return fault.New("In the first round it must arrive wholly in its own deployment zone").Under(firstTurnArrival).Fix("Arrive there, or wait for the second round")
	}
	return nil
}

var arriveAction = action{
	Name: "arrive", Title: "Bring a unit on from reserve",
	Fields: func(s *State, _ form.Values) []form.Field {
		usual := anywhere
		if s.Turn.Round == 1 {
			usual = ownZone
		}
		return []form.Field{unitField("unit", "Unit", s.units()), form.Choice("how", "How it arrives", arrivals...).Or(usual), overruleField}
	},
	Run: func(p *play) error {
		s, u, how := p.State, p.State.unit(p.Args.Text("unit")), p.Args.Text("how")
		if err := p.As(u.Side); err != nil {
			return err
		}
		switch {
		case u.Deployment.Forfeit:
			return fault.New("%s was lost when the third round ended", u.Name).Under(reservesLost).Fix("If it had arrived, deploy it on the table by hand")
		case !s.waiting(u):
			return fault.New("%s is not in reserve", u.Name).Fix("Deploy it in reserve first")
		case s.carrier(u) != u:
			return fault.New("%s is in %s", u.Name, s.carrier(u).Name).Fix("Bring the Transport on")
		}
		if err := overrule(p, s.barToArriving(u, how, p.Rulings)); err != nil {
			return err
		}
		u.Deployment.Arrived, p.Title = true, u.Name+" arrives"
		s.Turn.Begun = s.Turn.Begun || how != beforeTurns
		if u.Side != s.Turn.Side && how != beforeTurns {
			p.Tell("", "It is the other army's turn, so this needs a rule of the unit's own.")
		}
		switch {
		case s.Turn.Round > 1 || how == anywhere && betaReserves(p.Rulings):
		case !betaReserves(p.Rulings):
			p.TellRuling(firstTurnArrival, reservesRule.Name, "Without the beta rule, it may arrive wherever its ability allows.")
		case how == ownZone:
			p.Tell(firstTurnArrival, "In the first round, every model must be wholly within its own deployment zone.")
		case how == cultAmbush:
			p.Tell(firstTurnArrival, "Cult Ambush is not held to the deployment zone.")
		default:
			p.Tell(firstTurnArrival, "A unit set up before the first turn begins is not held to the deployment zone.")
		}
		if aboard := s.passengers(u); len(aboard) > 0 {
			p.Tell("", "It carries %s.", named(aboard))
		}
		return nil
	},
}

var disembarkAction = action{
	Name: "disembark", Title: "Leave a Transport",
	Fields: func(s *State, _ form.Values) []form.Field { return []form.Field{unitField("unit", "Unit", s.units())} },
	Run: func(p *play) error {
		u := p.State.unit(p.Args.Text("unit"))
		if !p.State.canDisembark(u) {
			return fault.New("%s is not in a Transport on the table", u.Name)
		}
		u.Deployment.Arrived, p.Title = true, u.Name+" disembarks"
		return p.As(u.Side)
	},
}

func (s *State) canDisembark(u *Unit) bool { return u.alive() && u.away() && !s.waiting(u) }

// forfeitReserves destroys what is still in reserve, once the third round is over.
func (s *State) forfeitReserves(t table.Table) {
	if s.Turn.Round <= lastRoundForReserves {
		return
	}
	for _, u := range where(s.units(), s.waiting) {
		u.Deployment.Forfeit = true
		t.Tell(reservesLost, "%s did not arrive by the end of the third round, and is destroyed.", u.Name)
	}
}

// endangered lists the reserves whose last chance to arrive is this turn.
func (s *State) endangered() []*Unit {
	switch {
	case s.Turn.Round != lastRoundForReserves:
		return nil
	case s.Turn.Side == s.First:
		return s.reserves(s.First)
	}
	return where(s.units(), s.waiting)
}

func named(units []*Unit) string {
	names := make([]string, len(units))
	for i, u := range units {
		names[i] = u.Name
	}
	return words.And(names)
}
