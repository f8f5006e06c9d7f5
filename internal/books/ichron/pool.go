package ichron

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// mostPool bounds a pool that is corrected by hand.
const mostPool = 99

// charge is the dice that a unit adds to its side's pool.
func (u standing) charge() int {
	on, dice := u.on.During().To(effect.WarpCharge), u.level()
	for _, b := range on.Doing(effect.Set) {
		if dice = b.Need; b.PerModel {
			dice *= u.Standing()
		}
	}
	return max(0, dice+on.Bonus())
}

// level is the unit's Mastery Level as it now stands.
func (u standing) level() int {
	if u.mastery() == 0 {
		return 0
	}
	return max(1, u.mastery()+u.on.To(effect.Mastery).Bonus())
}

// generate rolls every player's Warp Charge.
func generate(p *play) {
	s := p.State
	dice, clause := currentsUnder(s.sky().Surge).pool, warpCharge
	if s.sky().Surge.WarpCharge.Dice > 0 {
		clause = warpSurge
	}
	s.Raise(p.Table, warpCharge, func() (all ledger.Bearings) {
		for _, u := range s.psykers(s.Active) {
			all = append(all, s.On(u).To(effect.WarpCharge)...)
		}
		return all
	})
	roll := dice.Roll(p.Table, table.Roll{Key: "warp-charge", Side: s.Active, Label: "Warp Charge", Clause: clause})
	for _, own := range slices.Concat(s.Team(s.Active), s.Team(s.Active.Other())) {
		levels, added, rules := 0, 0, ledger.Bearings{}
		for _, unit := range s.psykers(table.SideNamed(own.ID)) {
			if s.ArmyOf(unit) != own {
				continue
			}
			u := s.standing(unit)
			if levels, added = levels+u.level(), added+u.charge(); u.charge() != u.level() {
				rules = append(rules, u.on.During().To(effect.WarpCharge)...)
			}
		}
		sources := []string{fmt.Sprintf("the %d rolled", roll), words.Count(levels, "Mastery Level")}
		if added != levels {
			sources = append(sources, fmt.Sprintf("%+d for %s", added-levels, words.And(rules.Rules())))
		}
		own.Pool = min(mostPool, roll+added)
		p.Tell(warpCharge, "%s: %s, from %s.", own.Name, words.Plural(own.Pool, "die", "dice"), words.And(sources))
	}
}

// regain offers the roll for more Warp Charge that a rule may give after a passed test.
func regain(p *play, u standing) {
	for _, b := range u.on.To(effect.WarpCharge).Doing(effect.Modify) {
		offer := table.Choice{Key: "regain", Side: u.Side, Label: b.Rule, Optional: true, Options: []table.Option{
			{ID: battle.No, Label: "Do not roll"}, {ID: words.Slug(b.Rule), Label: "Roll for " + b.Rule},
		}}
		roll := table.Roll{Key: "regained", Side: u.Side, Label: b.Rule, Clause: warpCharge, Need: b.Need}
		if b.Only == effect.Passed && u.mastery() > 0 && p.Choose(offer) == 1 &&
			battle.D6.Roll(p.Table, roll) >= b.Need {
			own := p.State.Army(u.Side)
			own.Pool = min(mostPool, own.Pool+b.By)
			p.Tell(warpCharge, "The pool now has %d.", own.Pool)
		}
	}
}
