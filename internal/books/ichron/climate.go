package ichron

import (
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file tries a weather out on a unit of no game, for odds and previews.

// climate is a weather, as a group's rulings read it.
type climate struct {
	weather.Weather
	rulings rulebook.Rulings
	// second makes its specimens units of the army that goes second.
	second bool
}

// gifts are what the weather alone does to a psyker's test.
func (c climate) gifts() gifts { return specimen(army.Infantry, 1, c).giftsFor(effect.Rule{}) }

// denying gives what each die needs to Deny, and any re-roll, for a unit with some bonus and no rules of its own.
func (c climate) denying(bonus int) (int, ledger.Rerolls) {
	own := specimen(army.Infantry, 0, c).on.To(effect.Deny)
	return min(unaidedDeny, denyNeed(bonus, own)), own.Rerolls()
}

// specimen is a unit of one model under some weather.
func specimen(kind army.Type, mastery int, sky climate) standing {
	u := &Unit{Unit: army.NewUnit("", kind), Low: kind.Winged()}
	u.Side, u.Mastery = table.A, mastery
	u.Enlist(army.NewModel(""), 1)
	alone := newState(sky.rulings, battle.FirstTurn(u.Side, battle.Movement))
	if sky.second {
		alone.First = table.B
	}
	on := alone.weathering(sky.Weather, u)
	return standing{Unit: u, sky: sky.Weather, boost: sky.Boost, rulings: sky.rulings, on: on, weathered: on}
}

// flight is some like models moving through the weather's storm, if it has one.
func (c climate) flight(models, save int, jinking bool) flight {
	f := newFlight(table.A, c.Storms, c.rulings)
	if jinking {
		f.jink, f.jinking = specimen(army.Jetbike, 0, c).jinkSave(), true
	}
	if c.Storms.Acts() {
		f.wings = []wing{{models: models, save: save}}
	}
	return f
}
