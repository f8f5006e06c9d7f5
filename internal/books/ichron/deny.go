package ichron

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// denial is a chance to Deny the Witch.
type denial struct {
	side                table.Side
	pool, harnessed, on int
	// reroll is the weather's, and own are the target's.
	reroll bool
	own    ledger.Rerolls
}

// denied is how a denial went.
type denied struct {
	spent                int
	stopped, usedLimited bool
}

// unaidedDeny is what each die needs without a modifier.
const unaidedDeny = 6

func deny(t table.Table, d denial) denied {
	if d.pool < d.harnessed {
		t.Tell(denyTheWitch, "It cannot be denied: that takes at least %d, and {enemy} have %s.",
			d.harnessed, words.Plural(d.pool, "die", "dice"))
		return denied{}
	}
	choice := table.Choice{Key: "deny", Side: d.side, Options: []table.Option{{ID: battle.No, Label: "Let it through"}}}
	for dice := d.harnessed; dice <= d.pool; dice++ {
		choice.Options = append(choice.Options, table.Option{ID: strconv.Itoa(dice)})
	}
	if t.Telling() {
		choice.Label = fmt.Sprintf("Deny {power}? It takes %s on %s",
			words.Plural(d.harnessed, "die", "dice"), battle.OrMore(d.on))
		for i := range choice.Options[1:] {
			choice.Options[i+1].Label = "Throw " + words.Plural(d.harnessed+i, "die", "dice")
		}
	}
	picked := t.Choose(choice)
	if picked == 0 {
		return denied{}
	}
	roll := table.Roll{
		Key: "deny-roll", Side: d.side, Label: "Deny the Witch", Clause: denyTheWitch, Dice: d.harnessed + picked - 1,
		Read: table.AtLeast(d.on), Need: d.harnessed,
	}
	roll.Read.UpTo = odds.OneIf((d.own.Always|d.own.Limited)&ledger.Ones != 0)
	first := t.Roll(roll)
	end := denied{spent: roll.Dice, stopped: first.Value >= d.harnessed}
	if end.stopped || !d.reroll && d.own == (ledger.Rerolls{}) {
		return end
	}
	if left := d.pickUp(t, roll.Dice, first); left.dice > 0 {
		roll.Key, roll.Label, roll.Read = "deny-again", "Deny the Witch, re-rolled", table.AtLeast(d.on)
		if roll.Dice, roll.Need = left.dice, d.harnessed-left.harnessed; d.reroll {
			roll.Clause = warpSurge
		}
		end.stopped, end.usedLimited = t.Roll(roll).Value >= roll.Need, left.limited
	}
	return end
}

// pickUp offers each way to re-roll a failed Deny. One that costs nothing risks nothing, so it is taken unless the
// player declines.
func (d denial) pickUp(t table.Table, dice int, first table.Result) pickedUp {
	always := d.own.Always | ledger.Whole*ledger.Ways(odds.OneIf(d.reroll))
	var free, limited []rerollWay
	for _, way := range []rerollWay{
		{
			table.Option{ID: "reroll-misses", Label: "Re-roll the dice that failed"},
			pickedUp{dice: dice - first.Value, harnessed: first.Value}, ledger.AnyDice,
		},
		{table.Option{ID: "reroll", Label: "Re-roll the Deny"}, pickedUp{dice: dice}, ledger.Whole | ledger.Failed},
		{
			table.Option{ID: "reroll-ones", Label: "Re-roll the 1s"},
			pickedUp{dice: first.Lows, harnessed: first.Value}, ledger.Ones,
		},
	} {
		switch {
		case way.dice+way.harnessed < d.harnessed:
		case way.needs&always != 0:
			free = append(free, way)
		case way.needs&d.own.Limited != 0:
			way.Label, way.limited = way.Label+" ({denier once})", true
			limited = append(limited, way)
		}
	}
	open := slices.Concat(free, []rerollWay{{Option: table.Option{ID: "keep", Label: "Do not re-roll"}}}, limited)
	again := table.Choice{Key: "reroll-deny", Side: d.side, Label: "The Deny fails. Re-roll it?", Optional: true}
	return table.Pick(t, again, open, func(way rerollWay) table.Option { return way.Option }).pickedUp
}

// resistance is what a targeted unit needs on each die to Deny a caster, and what helps it.
type resistance struct {
	by   *Unit
	need int
	aids []string
	own  ledger.Bearings
}

func (u standing) resisting(caster standing) resistance {
	r := resistance{by: u.Unit, own: u.on.To(effect.Deny)}
	if u.level() > 0 {
		r.aids = append(r.aids, "a psyker")
	}
	if u.level() > caster.level() {
		r.aids = append(r.aids, "a higher Mastery Level")
	}
	if u.has(army.AdamantiumWill) {
		r.aids = append(r.aids, army.AdamantiumWill)
	}
	return r.settled()
}

// denyNeed is what each die needs to Deny, with some aids and the effects on that roll.
func denyNeed(aids int, own ledger.Bearings) int {
	return max(2, own.Best(unaidedDeny-aids-own.Bonus()))
}

func (r resistance) settled() resistance {
	r.need = denyNeed(len(r.aids), r.own)
	r.aids = append(r.aids, append(r.own.Doing(effect.Modify), r.own.Doing(effect.Set)...).Rules()...)
	return r
}

// askResistance asks who Denies, but only when the answer could change the roll.
func askResistance(p *play, caster standing, power army.Power, targets []*Unit) resistance {
	// With no unit targeted, only a weather that reaches the whole side can help.
	s, side := p.State, nobody()
	side.Side = caster.Side.Other()
	best := resistance{own: s.weathering(s.sky(), side.Unit).To(effect.Deny)}.settled()
	if power.Blessing || s.Army(caster.Side.Other()).Pool < power.Charge {
		return best
	}
	for _, u := range targets {
		s.Raise(p.Table, denyTheWitch, func() ledger.Bearings { return s.On(u).To(effect.Deny) })
		if r := s.standing(u).resisting(caster); best.by == nil || r.need < best.need {
			best = r
		}
	}
	question := table.Choice{Key: "target", Side: caster.Side, Label: "What does {power} target?", Fact: true}
	question.Options = []table.Option{
		{ID: battle.None, Label: "Any other target, or none: denied on " + battle.OrMore(min(unaidedDeny, best.need))},
	}
	if targets != nil {
		question.Label, question.Options[0].Label = `Is the target within 12" of a psychic hood?`, "No"
	}
	open, offered := []resistance{best}, []*Unit{}
	for _, unit := range s.fielded(caster.Side.Other()) {
		u := s.standing(unit)
		r, label, hooded := u.resisting(caster), u.Name, u.mastery() > 0 && u.has(army.PsychicHood)
		switch {
		case r.need >= best.need || targets != nil && !hooded:
			continue
		case targets != nil:
		case hooded:
			label += `, or a unit within 12" of its hood`
		case len(u.Models) == 1 && !u.Type.HasHull():
			label += ", or a unit that it has joined"
		}
		label += ": denied on " + battle.OrMore(r.need)
		question.Options = append(question.Options, table.Option{ID: u.ID, Label: label})
		open, offered = append(open, r), append(offered, unit)
	}
	question.RuledOut = s.RuledOut(offered)
	return open[p.Choose(question)]
}

// richest is the player of a side with the most dice.
func (s *State) richest(side table.Side) int {
	team := s.Team(side)
	return slices.Index(team, slices.MaxFunc(team, func(a, b *Army) int { return a.Pool - b.Pool }))
}

// pickDenier takes in hand the player whose dice may Deny: the one whose unit resists, or else whoever the team picks.
func (s *State) pickDenier(t table.Table, side table.Side, r resistance, charge int) {
	able := battle.Where(s.Team(side), func(own *Army) bool { return own.Pool >= charge })
	if r.by != nil {
		s.Act(r.by)
	} else if len(able) > 1 {
		question := table.Choice{Key: "denier", Side: side, Label: "Whose dice may Deny {power}?", Fact: true}
		s.Take(side, slices.Index(s.Team(side), table.Pick(t, question, able, func(own *Army) table.Option {
			return table.Option{ID: own.ID, Label: own.Name, Detail: words.Plural(own.Pool, "die", "dice")}
		})))
	}
}
