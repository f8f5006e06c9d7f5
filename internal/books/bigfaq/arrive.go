package bigfaq

import (
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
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

var arrivalField = form.Choice("how", "How it arrives",
	form.Labelled(ownZone, "Wholly in its own deployment zone"),
	form.Labelled(anywhere, "Anywhere that its ability allows"),
	form.Labelled(cultAmbush, "By Cult Ambush"),
	form.Labelled(beforeTurns, "Before the first turn begins"))

// waiting reports whether a unit is still off the battlefield, by itself or in a Transport.
func (s *State) waiting(u *Unit) bool {
	carrier := s.carrier(u)
	return u.Alive() && u.away() && carrier.Deployment.Reserve && carrier.away()
}

func (s *State) reserves(side table.Side) []*Unit { return s.Of(side, s.waiting) }

func (s *State) zoneOnly() bool {
	return s.Round == 1 && s.betaReserves()
}

func (s *State) beforeFirstTurn() bool {
	return s.Round == 1 && s.Active == s.First && len(s.Used.Tries) == 0 && !s.Used.Begun
}

const cults = "Genestealer Cults"

// ambushes gives the benefit of the doubt to a unit of the Cults whose list has no abilities.
func (u *Unit) ambushes() bool {
	return u.Keywords.Has(cults) && (u.Abilities.Has("Cult Ambush") || len(u.Abilities) == 0)
}

// barToArriving is why a unit in reserve may not arrive in some way, or nil if it may.
func (s *State) barToArriving(u *Unit, how string) *fault.Error {
	switch {
	case how == cultAmbush && !u.ambushes():
		return fault.New("It is not a Genestealer Cults unit with Cult Ambush").Under(firstTurnArrival).
			Fix("Correct its keywords if it is")
	case how == beforeTurns && !s.beforeFirstTurn():
		return fault.New("The first turn has begun").Under(firstTurnArrival)
	case how == anywhere && s.zoneOnly():
		return fault.New("In the first round it must arrive wholly in its own deployment zone").Under(firstTurnArrival).
			Fix("Arrive there, or wait for the second round")
	}
	return nil
}

var arriveAction = action{
	Name: "arrive", Title: "Bring a unit on from reserve", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		usual := anywhere
		if s.Round == 1 {
			usual = ownZone
		}
		u, how, agreed := s.AskUnit(f), arrivalField.Or(usual).Ask(f), overruleField.Ask(f)
		return func(p *play) error {
			switch {
			case u.Deployment.Forfeit:
				return fault.New("%s was lost when the third round ended", u.Name).Under(reservesLost).
					Fix("If it had arrived, deploy it on the table by hand")
			case !s.waiting(u):
				return fault.New("%s is not in reserve", u.Name).Fix("Deploy it in reserve first")
			case s.carrier(u) != u:
				return fault.New("%s is in %s", u.Name, s.carrier(u).Name).Fix("Bring the Transport on")
			}
			p.Title = u.Name + " arrives"
			err := overrule(p.Table, s.barToArriving(u, how), agreed)
			s.arrive(p.Table, u, how)
			return err
		}
	},
}

func (s *State) arrive(t table.Table, u *Unit, how string) {
	u.Deployment.Arrived = true
	s.Used.Begun = s.Used.Begun || how != beforeTurns
	if u.Side != s.Active && how != beforeTurns {
		t.Tell("", "It is the other army's turn, so this needs a rule of the unit's own.")
	}
	switch {
	case s.Round > 1 || how == anywhere && s.betaReserves():
	case !s.betaReserves():
		t.TellRuling(firstTurnArrival, reservesRule.Name,
			"Without the beta rule, it may arrive wherever its ability allows.")
	case how == ownZone:
		t.Tell(firstTurnArrival, "In the first round, every model must be wholly within its own deployment zone.")
	case how == cultAmbush:
		t.Tell(firstTurnArrival, "Cult Ambush is not held to the deployment zone.")
	default:
		t.Tell(firstTurnArrival, "A unit set up before the first turn begins is not held to the deployment zone.")
	}
	if aboard := s.passengers(u); len(aboard) > 0 {
		t.Tell("", "It carries %s.", battle.Named(aboard))
	}
}

var disembarkAction = battle.UnitAction("disembark", "Leave a Transport", func(p *play, u *Unit) error {
	if !p.State.canDisembark(u) {
		return fault.New("%s is not in a Transport on the table", u.Name)
	}
	u.Deployment.Arrived, p.Title = true, u.Name+" disembarks"
	if p.State.isInWreck(u) {
		roll := table.Roll{
			Key: "wreck", Side: u.Side, Label: "Getting out of the wreck", Dice: u.Standing(), Read: table.AtLeast(2),
		}
		// The dice are on offer, as players often settle this at the table.
		offer := table.Choice{Key: "roll-wreck", Side: u.Side, Label: "Each 1 slays a model", Optional: true}
		offer.Options = []table.Option{{ID: battle.No, Label: "Do not roll"},
			{ID: "casualties", Label: "Roll for casualties"}}
		p.Tell("", "Its Transport is destroyed: roll a D6 for each model, and each 1 slays one.")
		if lost := 0; p.Choose(offer) == 1 {
			for range roll.Dice - p.Roll(roll).Value {
				lost += u.Hurt(u.NextToFall())
			}
			tellLoss(p.Table, "", u, lost)
		}
	}
	return nil
})

func (s *State) isInWreck(u *Unit) bool { return !s.carrier(u).Alive() }

func (s *State) canDisembark(u *Unit) bool { return u.Alive() && u.away() && !s.waiting(u) }

// forfeitReserves destroys what is still in reserve, once the third round is over.
func (s *State) forfeitReserves(t table.Table) {
	if s.Round <= lastRoundForReserves {
		return
	}
	for _, u := range s.Where(s.waiting) {
		u.Deployment.Forfeit = true
		t.Tell(reservesLost, "%s did not arrive by the end of the third round, and is destroyed.", u.Name)
	}
}

// endangered lists the reserves whose last chance to arrive is this turn.
func (s *State) endangered() []*Unit {
	switch {
	case s.Round != lastRoundForReserves:
		return nil
	case s.Active == s.First:
		return s.reserves(s.First)
	}
	return s.Where(s.waiting)
}
