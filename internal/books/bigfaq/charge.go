package bigfaq

import (
	"fmt"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// furthestCharge is how far away a target may be, unless a rule says otherwise.
const furthestCharge = 12

var chargeAction = action{
	Name: "charge", Title: "Charge", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		by, at := s.AskUnit(f, (*Unit).Present), (*Unit)(nil)
		if by != nil {
			at = s.UnitIn(targetField, s.foes(by)).OrNone().Ask(f)
		}
		distance := form.Number("distance", "Distance between them, in inches", 1, 24).AskOr(f, 0)
		modifier, again := form.Number("modifier", "Another modifier", -6, 6).Or(0).Fold().Ask(f), againField.Ask(f)
		return func(p *play) error {
			if bar := s.barToCharging(by, again); bar != nil {
				return bar.Prefaced("%s cannot charge", by.Name)
			}
			if p.Title = by.Name + " charges"; !again {
				s.enter(p.Table, battle.Charge)
			}
			if at == nil {
				at = s.aim(p.Table, by, s.foes(by), orders{occasion: effect.Fight, Done: Done{Charged: true}})
			}
			if p.Title += " " + at.Name; distance == 0 {
				distance = p.Choose(table.Choice{
					Key: "distance", Side: by.Side, Label: "How many inches away is " + at.Name + ", rounded up?",
					Least: 2, Most: furthestCharge, Fact: true,
				})
			}
			s.note(by, func(d *Done) { d.Declared = true })
			if s.overwatch(p.Table, at, by, distance); by.Alive() && s.charge(p.Table, by, distance, modifier) {
				s.note(by, func(d *Done) { d.Charged = true })
				s.note(at, func(d *Done) { d.Met = true })
			}
			return nil
		}
	},
}

func (s *State) barToCharging(u *Unit, again bool) *fault.Error {
	const fix = "Say if a rule allows it"
	switch done := s.Used.Done[u.ID]; {
	case s.foes(u) == nil:
		return fault.New("No enemy is on the table").Fix("Load the enemy's list")
	case again:
	case u.Side != s.Active:
		return fault.New("Not this army's turn").Under(chargeClause).Fix(fix)
	case done.Declared:
		return fault.New("Already charged this turn").Under(chargeClause).Fix(fix)
	case done.Advanced:
		return fault.New("It Advanced").Under(chargeClause).Fix(fix)
	}
	return nil
}

func (s *State) overwatch(t table.Table, by, charger *Unit, distance int) {
	o := orders{occasion: effect.Shooting, overwatch: true, distance: distance}
	switch {
	case s.unarmed(by, o):
	case s.Used.Done[by.ID].Met:
		t.Tell(overwatchClause, "%s has an enemy upon it already, and cannot fire Overwatch.", by.Name)
	case s.grants(by, almanac.NoOverwatch) || s.grants(charger, almanac.EscapesOverwatch):
		t.Tell(overwatchClause, "A rule keeps %s from firing Overwatch.", by.Name)
	default:
		question := table.Choice{
			Key: "overwatch", Side: by.Side, Label: "Does " + by.Name + " fire Overwatch?",
			Options: []table.Option{{ID: "fire", Label: "Fire"}, {ID: "hold", Label: "It cannot, or will not"}},
		}
		if odds.Weighed(t, question, tolls, func(t table.Table, option int) (none odds.Tally) {
			if option > 0 {
				return none
			}
			return s.clash(by, charger, o).foresee(t)
		}) == 0 {
			t.Tell(overwatchClause, "%s fires Overwatch.", by.Name)
			s.shoot(t, by, charger, o)
		}
	}
}

var chargeMade = []odds.Measure{{Name: "charge", Label: "The charge is made", YesNo: true}}

// charge rolls to end within 1" of a unit so many inches away.
func (s *State) charge(t table.Table, u *Unit, distance, modifier int) bool {
	on := func() ledger.Bearings { return s.bodily(u).To(effect.Charge) }
	s.Raise(t, chargeClause, on)
	s.Act(u)
	bonus, free, before := modifier+on().Bonus(), on().Rerolls(), s.rerolls()
	roll := table.Roll{
		Key: "charge", Side: u.Side, Label: fmt.Sprintf(`A charge of %d"`, distance), Clause: chargeClause, Dice: 2,
		Need: max(2, distance-1-bonus),
	}
	type rolled struct {
		total       int
		usedLimited bool
		left        rerolls
	}
	end := odds.PlayOnce(on().Naming(t, ""), u.Side, chargeMade, func(t table.Table) rolled {
		left := before
		result, usedLimited := left.throw(t, roll, free)
		return rolled{result.Value, usedLimited, left}
	}, func(end rolled) odds.Tally { return odds.Tally{odds.OneIf(end.total >= roll.Need)} })
	if s.payForRerolls(end.left); end.usedLimited {
		s.Spend(u, on().LimitedReroll())
	}
	if end.total < roll.Need {
		t.Tell(chargeClause, "%v falls short: the charge fails.", sum{rolled: end.total, bonus: bonus})
		return false
	}
	t.Tell(chargeClause, `%v reaches: move %s to within 1".`, sum{rolled: end.total, bonus: bonus}, u.Name)
	return true
}
