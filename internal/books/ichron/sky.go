package ichron

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file says what the weather is, and brings its own effects to bear on a unit.

// together parts the ids of the weathers that were rolled in one game turn.
const together = "+"

func idOf(picked []weather.Weather) string {
	var ids []string
	for _, w := range picked {
		ids = append(ids, w.ID)
	}
	return strings.Join(ids, together)
}

// weatherIn is all that was rolled in a game turn, and all that lasts from before. It is calm before the first.
func (s *State) weatherIn(turn int) (sky weather.Weather) {
	var seen []string
	for rolled := turn; rolled >= max(1, turn-weather.LastTurn); rolled-- {
		for id := range strings.SplitSeq(s.Weather[rolled-1], together) {
			w := battle.First(s.Table.Rows, func(w weather.Weather) bool { return w.ID == id })
			if turn-rolled < max(1, w.Lasts) && !slices.Contains(seen, id) {
				sky, seen = sky.Over(w), append(seen, id)
			}
		}
	}
	return sky
}

func (s *State) sky() weather.Weather { return s.weatherIn(s.Round) }

// climate is the weather as the side whose turn it is meets it.
func (s *State) climate() climate { return climate{s.sky(), s.Rulings, s.Active != s.First} }

// sharedWeather is what the game's code gives for a game turn.
func (s *State) sharedWeather(turn int) []weather.Weather {
	return s.Table.Pick(func(roll int) int { return s.Table.Shared(s.Code, turn, roll) })
}

// weathering lists the effects of some weather that reach a unit.
func (s *State) weathering(sky weather.Weather, u *Unit) (all ledger.Bearings) {
	is := func(keyword string) bool {
		switch {
		case keyword == weather.FirstArmy || keyword == weather.SecondArmy:
			return (keyword == weather.FirstArmy) == (u.Side == s.First)
		case slices.Contains(weather.Gods, keyword):
			return slices.ContainsFunc(s.RulesOf(u), func(r ledger.Rule) bool {
				return strings.HasSuffix(r.Name, " of "+keyword)
			})
		}
		return weather.Affects{weather.Class(keyword)}.Any(u.classes(true))
	}
	for _, e := range sky.Effects {
		if e.Fits(is, u.Standing()) {
			all = append(all, ledger.Bearing{Effect: e, Rule: sky.Name, Passing: true, Times: 1})
		}
	}
	return all
}

// lash resolves the weather's attacks, which hit automatically and allow no cover.
func (s *State) lash(t table.Table) {
	for _, unit := range s.Where((*Unit).Present) {
		for _, b := range s.standing(unit).weathered.Doing(effect.Attack) {
			foe := nobody()
			foe.Side = unit.Side.Other()
			v := volley{
				shot: shot{Effect: b.Effect}, by: foe, at: s.standing(unit), clause: warpWeather, sight: &sight{},
			}
			if v.With = append(slices.Clip(v.With), automatic); b.PerModel {
				v.Dice = cmp.Or(v.Dice, battle.Amount{Plus: 1}).Times(unit.Standing())
			}
			if t := t.Naming("attacker", b.Rule).Naming("target", unit.Name); unit.Alive() {
				t.Tell(warpWeather, "{attacker} strikes {target}.")
				v.settle(t)
				s.land(t, v, v.count(t))
			}
		}
	}
}

// drift is what the weather adds to a kind of move: inches, and dice that are added or taken away.
type drift struct {
	inches       int
	gained, lost battle.Amount
}

func (u standing) drift(g gait) (d drift) {
	for _, b := range u.weathered.Doing(effect.Modify) {
		switch {
		case (b.To != effect.Move || g.phase != battle.Movement) && (b.To != effect.Charge || !g.charges()):
		case b.Dice.IsZero():
			d.inches += b.By
		case b.By > 0:
			d.gained = b.Dice
		default:
			d.lost = b.Dice
		}
	}
	return d
}

func (d drift) roll(t table.Table, side table.Side) int {
	return d.inches + d.gained.Roll(t,
		table.Roll{Key: "faster", Side: side, Label: "Inches gained", Clause: warpWeather}) -
		d.lost.Roll(t, table.Roll{Key: "slower", Side: side, Label: "Inches lost", Clause: warpWeather})
}

// String follows a distance, as in 6"+2"-D3".
func (d drift) String() (text string) {
	if d.inches != 0 {
		text = fmt.Sprintf(`%+d"`, d.inches)
	}
	if !d.gained.IsZero() {
		text += fmt.Sprintf(`+%v"`, d.gained)
	}
	if !d.lost.IsZero() {
		text += fmt.Sprintf(`-%v"`, d.lost)
	}
	return text
}
