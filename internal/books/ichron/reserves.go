package ichron

import (
	"cmp"
	"context"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// Reserves are rolled for from one game turn, and need no roll from another.
const firstArrivals, lastArrivals, usualArrival = 2, 4, 3

// arrival is one unit's reserve roll.
type arrival struct {
	side    table.Side
	need    int
	rerolls ledger.Ways
}

func (u standing) arrival() arrival {
	on := u.weathered.To(effect.Reserves)
	need := cmp.Or(on.Best(0), usualArrival) - on.Bonus()
	return arrival{u.Side, min(6, max(2, need)), on.Rerolls().Always}
}

func (a arrival) arrives(t table.Table) bool {
	roll := table.Roll{Key: "reserves", Side: a.side, Label: "Reserve roll", Clause: reserves, Need: a.need}
	face := battle.D6.Roll(t, roll)
	if face < a.need && (a.rerolls&^ledger.Ones != 0 || a.rerolls != 0 && face == 1) {
		roll.Key, roll.Label = "reserves-again", "Reserve roll, re-rolled"
		face = battle.D6.Roll(t, roll)
	}
	return face >= a.need
}

func (a arrival) process() odds.Process[struct{}] {
	return odds.Once(a.side, []odds.Measure{{Name: "arrives", Label: "Arrives", YesNo: true}},
		func(t table.Table) odds.Tally { return odds.Tally{odds.OneIf(a.arrives(t))} })
}

func (s *State) mayArrive(u *Unit) *fault.Error {
	switch {
	case !u.Reserve:
		return fault.New("%s is not in reserve", u.Name).Under(reserves).Fix("Correct the unit to put it there")
	case s.Round < firstArrivals || u.Side != s.Active || s.Phase != battle.Movement:
		return fault.New("Reserves arrive in their own Movement phase, from game turn 2").Under(reserves)
	case u.Delayed == s.Round:
		return fault.New("It has had its roll this turn").Under(reserves)
	}
	return nil
}

var arriveAction = battle.UnitAction("arrive", "Roll for a unit in reserve", func(p *play, u *Unit) error {
	s := p.State
	if refusal := s.mayArrive(u); refusal != nil {
		return refusal
	}
	if u.Reserve = s.Round < lastArrivals && !s.standing(u).arrival().arrives(p.Table); u.Reserve {
		u.Delayed, p.Title = s.Round, u.Name+" stays in reserve"
	} else {
		p.Title = u.Name + " arrives from reserve"
	}
	return nil
}, (*Unit).Alive)

func askReserves(f *form.Form) rulebook.Solve {
	return askWeather(f, nil, func(ctx context.Context, sky climate) (odds.Answer, error) {
		return specimen(army.Infantry, 0, sky).arrival().process().Answer(ctx, struct{}{})
	})
}
