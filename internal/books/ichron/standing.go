package ichron

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// standing is a unit as the weather and the moment leave it. The referee and the board both read it.
type standing struct {
	*Unit
	sky     weather.Weather
	boost   weather.Boost
	now     int
	rulings game.Rulings
	// on is what bears on it from rules, powers and the weather, and weathered is the last of those.
	on, weathered ledger.Bearings
}

func (s *State) standing(u *Unit) standing {
	boost, _ := s.boost(u.Side)
	now := standing{Unit: u, sky: s.sky(), boost: boost, now: s.now(), rulings: s.Rulings}
	now.weathered = s.weathering(now.sky, u)
	now.on = append(s.On(u), now.weathered...)
	return now
}

// boost gives the Boost on a side's Daemons, and the game turn that brought it. A new one replaces the old.
func (s *State) boost(side table.Side) (weather.Boost, int) {
	turn := s.Round
	if !s.sky().Boost.Acts() && boostLasts.In(s.Rulings) == untilOwnTurn &&
		s.now() < s.moment(turn, side, battle.Movement) {
		turn--
	}
	return s.weatherIn(turn).Boost, turn
}

// boostEnds words the end of a Boost that a game turn brought.
func (s *State) boostEnds(side table.Side, turn int) string {
	if boostLasts.In(s.Rulings) != untilOwnTurn || side == s.First {
		return fmt.Sprintf("until game turn %d ends", turn)
	}
	return fmt.Sprintf("until %s start their turn in game turn %d", s.NameOf(side), turn+1)
}

var classesOf = map[army.Type][]weather.Class{
	army.Infantry:         {weather.Infantry},
	army.JumpInfantry:     {weather.JumpInfantry},
	army.JetPackInfantry:  {weather.JetPackInfantry},
	army.Bike:             {weather.Bikes},
	army.Jetbike:          {weather.Jetbikes},
	army.EldarJetbike:     {weather.Jetbikes},
	army.Beast:            {weather.Beasts},
	army.Cavalry:          {weather.Cavalry},
	army.JetPackCavalry:   {weather.Cavalry},
	army.Artillery:        {weather.Artillery},
	army.Monster:          {weather.Monsters},
	army.JumpMonster:      {weather.Monsters},
	army.JetPackMonster:   {weather.Monsters},
	army.FlyingMonster:    {weather.Gliding},
	army.Gargantuan:       {weather.Gargantuans},
	army.FlyingGargantuan: {weather.Gliding},
	army.Walker:           {weather.Walkers, weather.NonSkimmerVehicles},
	army.Vehicle:          {weather.GroundVehicles, weather.NonSkimmerVehicles},
	army.Skimmer:          {weather.Skimmers},
	army.Flyer:            {weather.Flyers, weather.NonSkimmerVehicles},
}

// classes are the names by which a weather table can reach the unit, on a move with or without its packs.
func (u *Unit) classes(pack bool) []weather.Class {
	classes := slices.Clone(classesOf[u.Type])
	switch {
	case u.swooping():
		classes = []weather.Class{weather.Swooping}
	case u.Type == army.Flyer && u.Low:
		classes = []weather.Class{weather.Skimmers}
	case u.Type == army.JumpInfantry && pack:
		classes = append(classes, weather.Jumping)
	case u.Type == army.JetPackInfantry && pack:
		classes = append(classes, weather.Jetting)
	}
	if slices.Contains(u.Rules, army.Daemon) {
		classes = append(classes, weather.Daemons)
	}
	if u.mastery() > 0 {
		classes = append(classes, weather.Psykers)
	}
	return classes
}

// miasma, storms and quakes give the effect on this unit, which is zero if it is not affected.
func (u standing) miasma() weather.Miasma {
	if u.sky.Miasma.Affects.Any(u.classes(false)) {
		return u.sky.Miasma
	}
	return weather.Miasma{}
}

func (u standing) storms(pack bool) weather.Storms {
	if u.sky.Storms.Affects.Any(u.classes(pack)) && u.Type != army.Building {
		return u.sky.Storms
	}
	return weather.Storms{}
}

func (u standing) quakes(pack bool) weather.Quakes {
	classes := u.classes(pack)
	if u.Type == army.Flyer && quakesShakeFlyers.In(u.rulings) == "no" {
		classes = slices.DeleteFunc(classes, func(class weather.Class) bool {
			return class == weather.NonSkimmerVehicles
		})
	}
	if u.sky.Quakes.Affects.Any(classes) && u.Type != army.Building {
		return u.sky.Quakes
	}
	return weather.Quakes{}
}

// quakesTurnOnRuling reports whether the weather would treat the unit otherwise if quakesShakeFlyers were switched.
func (u standing) quakesTurnOnRuling() bool {
	shaken := func(value string) bool {
		u.rulings = game.Rulings{quakesShakeFlyers.Name: value}
		return u.quakes(false).Acts()
	}
	return shaken("yes") != shaken("no")
}

func (u standing) boosted() bool { return u.boost.Acts() && u.has(army.Daemon) }

// has reports whether the unit has a special rule: its own, its type's, a power's or the weather's.
func (u standing) has(rule string) bool {
	if u.reachedBy(effect.Take, rule) {
		return false
	}
	if slices.Contains(u.Rules, rule) || slices.Contains(u.miasma().Gains, rule) || u.reachedBy(effect.Grant, rule) {
		return true
	}
	switch rule {
	case army.MoveThroughCover:
		return u.isMonstrous() || u.has(army.SuperHeavy)
	case smash:
		return u.isMonstrous()
	case army.Fleet:
		return u.Type.Is(army.Beast, army.Cavalry, army.JetPackCavalry)
	case army.Fast:
		return u.Type == army.Flyer && u.Low
	}
	return false
}

// leadership gives a Leadership as it now stands, perhaps on some occasion. An unknown one stays 0.
func (u standing) leadership(printed int, during ...effect.Only) int {
	if printed == 0 {
		return 0
	}
	return min(10, max(2, printed+u.miasma().Leadership+u.on.During(during...).To(effect.Leadership).Bonus()))
}

// armour is a model's armour save as powers leave it. A bonus to none gives 6+.
func (u standing) armour(m *army.Model) int {
	if bonus := u.bearing(m).To(effect.Save).Bonus(); m.Armour > 0 || bonus > 0 {
		return battle.BestSave(max(2, cmp.Or(m.Armour, battle.Impossible)-bonus))
	}
	return 0
}

const empoweredSave = 3

func (u standing) invulnerable(m *army.Model, during ...effect.Only) int {
	save := m.Invulnerable
	if u.has(army.Daemon) {
		save = battle.BestSave(save, u.boost.Save())
	}
	if u.now < u.EmpoweredUntil && slices.Contains(u.casters(), m) {
		save = battle.BestSave(save, empoweredSave)
	}
	return warded(u.bearing(m, during...).To(effect.Invulnerable), save)
}

const (
	inTheOpen = 7
	jinkCover = 4
)

// cover improves a cover save by Stealth and Shrouded.
func (u standing) cover(save int) int {
	if save -= odds.OneIf(u.has(army.Stealth)) + 2*odds.OneIf(u.has(army.Shrouded)); save < inTheOpen {
		return max(2, save)
	}
	return 0
}

// jinkSave is 0 if the unit cannot Jink.
func (u standing) jinkSave() int {
	nimble := u.Type.Is(army.Bike, army.Jetbike, army.EldarJetbike, army.Flyer) || u.Type.Winged() ||
		u.Type == army.Skimmer && !u.has(army.Heavy)
	if !nimble || len(u.mobile()) == 0 {
		return 0
	}
	return u.cover(jinkCover - odds.OneIf(u.has(army.SkilledRider)))
}

func (u standing) jinking() bool { return u.now < u.JinksUntil }
