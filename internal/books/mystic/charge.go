package mystic

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

func (s *State) chargeBar(u *Unit) *fault.Error {
	var own *fault.Error
	for _, member := range s.party(u) {
		switch {
		case member.Combat != 0:
			own = bar("It is in close combat", "close-combat")
		case member.Done.Charged || member.Done.Fought:
			own = bar("It has had its assault this turn", "close-combat")
		case member.Parked() || member.Crippled():
			own = bar("The vehicle cannot charge", "vehicles")
		case member.Kind == fight.Artillery && member.Carriers() > 0:
			own = bar("Artillery cannot charge while it has a gun", "war-machines")
		case member.FallingBack:
			own = bar("It is falling back", "morale")
		case member.Pinned:
			own = bar("It is pinned", "shooting")
		case member.Done.NoCharge != "":
			own = bar(member.Done.NoCharge, "close-combat")
		case len(s.chargeable(u)) == 0:
			own = bar("It has no enemy to charge", "close-combat")
		}
	}
	return cmp.Or(s.outOfTurn(u, battle.Assault), own)
}

// chargeable are the enemies that have not yet fought this turn, and whose combat has room.
func (s *State) chargeable(u *Unit) []*Unit {
	return slices.DeleteFunc(s.fielded(u.Side.Other()), func(foe *Unit) bool {
		return foe.Joined != "" || foe.Done.Fought || len(s.drawnIn(u, foe)) > fight.MaxSquads
	})
}

// drawnIn is everyone who would be in one combat with some units.
func (s *State) drawnIn(units ...*Unit) []*Unit {
	return s.Where(func(other *Unit) bool {
		return slices.ContainsFunc(units, func(u *Unit) bool {
			return slices.Contains(s.party(u), other) || u.Combat != 0 && u.Combat == other.Combat
		})
	})
}

func (s *State) partyHas(u *Unit, rules ...convert.Rule) bool {
	return slices.ContainsFunc(s.party(u), func(member *Unit) bool { return slices.ContainsFunc(rules, member.Has) })
}

var chargeAction = unitAction("charge", "Charge", func(f *form.Form, s *State, u *Unit) deed {
	target := s.UnitIn(targetField, s.chargeable(u)).OrNone().Ask(f)
	also := form.Choices("also", "Other units that it reaches too", s.UnitOptions(s.chargeable(u))...).Ask(f)
	targets := s.Where(func(foe *Unit) bool { return foe == target || slices.Contains(also, foe.ID) })
	return func(p *play) error {
		refusal := s.chargeBar(u)
		if refusal == nil && len(s.drawnIn(append(targets, u)...)) > fight.MaxSquads {
			refusal = fault.New("The referee holds at most %d units in one combat", fight.MaxSquads)
		}
		if refusal != nil {
			return refusal.Prefaced("%s cannot charge", u.Name)
		}
		if p.Title = battle.Named(s.party(u)) + ": charge"; len(targets) == 0 {
			targets = []*Unit{s.chooseCharge(p.Table, u)}
		}
		p.Title += " at " + battle.Named(targets)
		if shot := s.Unit(s.shotAt(u)); shot != nil && !slices.Contains(targets, shot) {
			p.Tell("shooting", "It fired at %s this turn, and a unit may charge only what it fired at. "+
				"Undo this unless you both agree.", shot.Name)
		}
		if targets = s.blunder(p.Table, u, targets); s.dares(p.Table, u, targets) {
			s.engage(p.Table, u, targets)
		}
		return nil
	}
})

// chooseCharge asks for a target, with advice from the round that each charge would bring about.
func (s *State) chooseCharge(t table.Table, u *Unit) *Unit {
	foes := s.chargeable(u)
	choice := table.Choice{
		Key: "charge-target", Side: u.Side, Label: "{unit}: charge whom?", RuledOut: s.RuledOut(foes),
	}
	var combats []*fight.Combat
	for _, foe := range foes {
		choice.Options = append(choice.Options, table.Option{ID: foe.ID, Label: battle.Named(s.party(foe))})
		combats = append(combats, lineUp(s.activeFirst(s.drawnIn(u, foe)), s.party(u), meleeFacts{}))
	}
	rounds := odds.Process[int]{Side: u.Side, Measures: fight.Stakes, Step: func(t table.Table, i int) odds.Step[int] {
		return odds.Step[int]{Gain: combats[i].Stake(combats[i].Round(t)), Last: true}
	}}
	choose := func(t table.Table) int { return t.Choose(choice) }
	return foes[odds.Play(t, rounds, choose, func(i int) odds.Step[int] { return odds.Step[int]{Next: i} })]
}

// blunder lets the opponent pick the target of a Stupid unit that has a choice and fails its test.
func (s *State) blunder(t table.Table, u *Unit, targets []*Unit) []*Unit {
	if !s.partyHas(u, convert.Stupidity) || len(s.chargeable(u)) < 2 ||
		len(targets) == 1 && !t.Ask("other-targets", u.Side, "Stupidity: could {unit} reach any other enemy?") ||
		attack.Leadership(t, u.Side, s.nerve(u).Ld, "{unit}: Leadership test against Stupidity", "psychology") {
		return targets
	}
	choice := table.Choice{
		Key: "stupid-target", Side: u.Side.Other(),
		Label: "The opponent chooses: which unit within reach must {unit} charge?",
	}
	target, _ := s.Choose(t, choice, s.chargeable(u))
	t.Tell("psychology", "The opponent sends {unit} against %s.", target.Name)
	return []*Unit{target}
}

// dares takes the test for charging a model that causes Fear.
func (s *State) dares(t table.Table, u *Unit, targets []*Unit) bool {
	frightening := slices.ContainsFunc(targets, func(foe *Unit) bool {
		return s.partyHas(foe, convert.Fear, convert.Terror)
	})
	if !frightening || s.nerve(u).Holds(t, 0, "{unit}: Morale test against Fear", "psychology") {
		return true
	}
	t.Tell("psychology", "{unit}: too afraid to move in this Assault phase.")
	u.Done.NoCharge = "It failed its test against Fear"
	return false
}

func (s *State) engage(t table.Table, u *Unit, targets []*Unit) {
	for _, member := range s.party(u) {
		member.Done.Charged = true
	}
	targets = slices.DeleteFunc(targets, func(foe *Unit) bool {
		if !foe.FallingBack || s.rally(t, foe) {
			return false
		}
		s.destroy(t, foe, "caught while falling back")
		return true
	})
	if len(targets) == 0 {
		return
	}
	number := 1
	for _, other := range s.Units {
		number = max(number, other.Combat+1)
	}
	for _, member := range s.drawnIn(append(targets, u)...) {
		member.Combat = number
	}
	t.Tell("impact-hits", "The charge goes in. There is no charge response, such as standing and shooting.")
}

func (s *State) destroy(t table.Table, u *Unit, how string) {
	party := s.party(u)
	t.Tell("morale", "%s: %s, and destroyed.", battle.Named(party), how)
	for _, member := range party {
		member.Keep(fight.Health{})
	}
}
