package bigfaq

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file is 8th edition's charts: it works out the dice for one weapon against one profile.

// effects are some that hold.
type effects []effect.Effect

func (all effects) where(do effect.Verb, to effect.Number) effects {
	return battle.Where(all, func(e effect.Effect) bool { return e.Do == do && e.To == to })
}

// plain leaves out those that wait for a roll.
func (all effects) plain() effects {
	return battle.Where(all, func(e effect.Effect) bool { return !e.IsTriggered() })
}

func (all effects) bonus(to effect.Number) (total int) {
	for _, e := range all.where(effect.Modify, to) {
		total += e.By
	}
	return total
}

// set is what a number is made, or else its usual amount.
func (all effects) set(to effect.Number, usual battle.Amount) battle.Amount {
	for _, e := range all.where(effect.Set, to) {
		usual = cmp.Or(e.Dice, battle.Amount{Plus: e.Need})
	}
	return usual
}

func (all effects) grant(trait string) bool {
	return slices.ContainsFunc(all, func(e effect.Effect) bool { return e.Do == effect.Grant && e.Text == trait })
}

// die is a roll with its modifier and its best re-roll. Re-rolls come first, so a failure is one before the modifier.
func (all effects) die(need, modifier int, rolls ...effect.Number) attack.Die {
	die := attack.Die{Need: min(battle.Impossible, max(2, need-modifier))}
	for _, e := range battle.Where(all, func(e effect.Effect) bool { return e.Do == effect.Reroll && e.Once == "" }) {
		upTo := cmp.Or(map[effect.Which]int{effect.Ones: 1, effect.Failed: max(1, need-1)}[e.Which], 6)
		if slices.Contains(rolls, e.To) {
			die.AgainUpTo = max(die.AgainUpTo, min(upTo, die.Need-1))
		}
	}
	return die
}

// woundNeed is the chart.
func woundNeed(strength, toughness int) int {
	switch {
	case strength >= 2*toughness:
		return 2
	case strength > toughness:
		return 3
	case strength == toughness:
		return 4
	case 2*strength <= toughness:
		return 6
	}
	return 5
}

// exchange is one weapon's attacks on one profile, with nothing left to ask.
type exchange struct {
	side table.Side
	// weapon has had any dice for its Strength and AP rolled.
	weapon           army.Weapon
	attacker, target army.Line
	// own are the weapon's effects, mine those on the attacker, and theirs those on the target.
	own, mine, theirs effects
	// modifier is to hit, besides those of the effects.
	modifier         int
	cover, overwatch bool
}

func (x *exchange) attacking() effects { return slices.Concat(x.own, x.mine) }

func (x *exchange) needs() attack.Needs {
	n := attack.Needs{Side: x.side}
	x.hitting(&n)
	x.wounding(&n)
	return n
}

// face is the lowest that meets an effect's roll, or 0 if none does.
func face(e effect.Effect, roll table.Span, modifier int) int {
	if e.Natural {
		modifier = 0
	}
	if roll.From == 0 || roll.From-modifier > 6 {
		return 0
	}
	return max(2, roll.From-modifier)
}

func (x *exchange) hitting(n *attack.Needs) {
	all := x.attacking()
	if all.grant(almanac.HitsAutomatically) {
		return
	}
	skill, printed := effect.BallisticSkill, x.attacker.BS
	if x.weapon.Kind == arms.Melee {
		skill, printed = effect.WeaponSkill, x.attacker.WS
	}
	need, modifier := printed, 0
	switch {
	case x.overwatch:
		need = all.set(effect.Overwatch, battle.Amount{Plus: 6}).Plus
	case !all.grant(almanac.IgnoresModifiers):
		need = skill.Changed(printed, x.mine.plain())
		modifier = x.modifier + all.plain().bonus(effect.Hit) + x.theirs.bonus(effect.HitAgainst)
	}
	n.Hit = slices.Concat(all, x.theirs.where(effect.Reroll, effect.HitAgainst)).
		die(need, modifier, effect.Hit, effect.HitAgainst)
	for _, e := range battle.Where(all, func(e effect.Effect) bool { return e.OnHit.From > 0 }) {
		from := face(e, e.OnHit, modifier)
		switch {
		case e.Who == effect.Bearer && e.Natural:
			n.Overheats = e.OnHit.To
		case e.Who == effect.Bearer:
			n.Overheats = min(5, max(0, e.OnHit.To-modifier))
		case from > 0 && (n.Surge.From == 0 || n.Surge.From == from):
			surge(&n.Surge, e, from)
		}
	}
}

func surge(s *attack.Surge, e effect.Effect, from int) {
	switch s.From = from; {
	case e.To == effect.Hits:
		s.Hits += e.By
	case e.To == effect.Attacks:
		s.Attacks += e.By
	case e.Do == effect.Deal:
		s.Mortal, s.Instead = e.Dice, e.Instead
	case e.Text == almanac.WoundsAutomatically:
		s.Wounds = true
	}
}

// strength multiplies the bearer's after any change to that, and before any to the weapon's.
func (x *exchange) strength() int {
	w, own := x.weapon, x.own.plain()
	if own.where(effect.Double, effect.Strength) != nil {
		w.Times, w.Strength = 2, battle.Amount{}
	}
	bearer := effect.Strength.Changed(x.attacker.S, x.mine.plain())
	return max(1, w.Times*bearer+w.Strength.Plus+own.bonus(effect.Strength))
}

func (x *exchange) toughness() int { return effect.Toughness.Changed(x.target.T, x.theirs) }

func (x *exchange) wounding(n *attack.Needs) {
	all := x.attacking()
	plain := all.plain()
	need := plain.set(effect.Wound, battle.Amount{Plus: woundNeed(x.strength(), x.toughness())}).Plus
	modifier := plain.bonus(effect.Wound) + x.theirs.bonus(effect.WoundAgainst)
	n.Wound = slices.Concat(all, x.theirs.where(effect.Reroll, effect.WoundAgainst)).
		die(need, modifier, effect.Wound, effect.WoundAgainst)
	n.Blows[0] = x.blow(plain)
	if !slices.ContainsFunc(all, func(e effect.Effect) bool { return e.OnWound.From > 0 }) {
		return
	}
	for rolled, last := 2, 0; rolled <= 6 && last+1 < len(n.Blows); rolled++ {
		blow := x.blow(battle.Where(all, func(e effect.Effect) bool {
			from := face(e, e.OnWound, modifier)
			return !e.IsTriggered() || 0 < from && from <= rolled
		}))
		blow.Grazes, blow.From = rolled < n.Wound.Need, n.Blows[last].From
		if blow != n.Blows[last] && (!blow.Grazes || !blow.Mortal.IsZero()) {
			last++
			n.Blows[last], n.Blows[last].From = blow, rolled
		}
	}
}

func (x *exchange) blow(on effects) (b attack.Blow) {
	b.Damage = attack.Damage{
		Amount: on.set(effect.WeaponDamage, x.weapon.Damage), Least: on.set(effect.LeastDamage, battle.Amount{}).Plus,
		BestOfTwo: on.grant(almanac.BestDamageOfTwo), Spills: on.grant(almanac.SpillsDamage),
		Halved: x.theirs.where(effect.Halve, effect.Damage) != nil, Less: max(0, -x.theirs.bonus(effect.Damage)),
	}
	if b.Damage.Plus += on.bonus(effect.WeaponDamage); on.where(effect.Double, effect.WeaponDamage) != nil {
		b.Damage.Amount = b.Damage.Times(2)
	}
	for _, e := range on {
		if e.Do == effect.Deal && e.OnWound.From > 0 && (e.Instead || e.Dice.Mean() > b.Mortal.Mean()) {
			b.Mortal = e.Dice
		}
	}
	b.Saves = x.saves(on)
	return b
}

// saves are the armour's or the invulnerable one, whichever is likelier. Cover and AP touch only the armour.
func (x *exchange) saves(on effects) attack.Saves {
	bonus := x.theirs.bonus(effect.Save)
	modifier := bonus - on.set(effect.AP, x.weapon.AP).Plus - on.bonus(effect.AP)
	if x.inCover() {
		modifier += 1 + x.theirs.bonus(effect.Cover)
	}
	best := x.theirs.die(cmp.Or(x.target.Save, battle.Impossible), modifier, effect.Save)
	if ward := effect.Invulnerable.Changed(x.target.Invulnerable, x.theirs); ward > 0 &&
		!on.grant(almanac.IgnoresInvulnerable) {
		die := x.theirs.die(ward, bonus, effect.Save, effect.Invulnerable)
		if (7-die.Need)*(6+die.AgainUpTo) > (7-best.Need)*(6+best.AgainUpTo) {
			best = die
		}
	}
	return attack.Saves{Save: battle.BestSave(best.Need), AgainUpTo: best.AgainUpTo}
}

func (x *exchange) inCover() bool {
	return (x.cover || x.theirs.grant(almanac.InCover)) && x.weapon.Kind != arms.Melee &&
		!x.attacking().grant(almanac.IgnoresCover) && !x.theirs.grant(almanac.NoCover)
}
