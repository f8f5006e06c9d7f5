package bigfaq

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

var fightAction = action{
	Name: "fight", Title: "Fight", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		by, at, o := s.askAttack(f, effect.Fight)
		o.models = askModels(f, "Models in reach")
		o.Charged = form.YesNo("charged", "It charged").Ask(f) || o.Charged
		o.modifier, o.again = toHitField.Fold().Ask(f), againField.Ask(f)
		return func(p *play) error {
			if bar := s.barToFighting(by, o); bar != nil {
				return bar.Prefaced("%s cannot fight", by.Name)
			}
			if p.Title = by.Name + " fights"; !o.again {
				s.enter(p.Table, battle.Fight)
			}
			if first := s.Where((*Unit).Present, s.chargedAndWaits); !o.Charged && !o.again && first != nil {
				p.Tell(fightClause, "Units that charged fight first, unless a rule says otherwise: %s.",
					battle.Named(first))
			}
			if at == nil {
				at = s.aim(p.Table, by, s.foes(by), o)
			}
			p.Title += " " + at.Name
			s.strike(p.Table, by, at, o)
			// A player who sends only some of the models may send the rest against another unit.
			s.note(by, func(d *Done) { d.Fought = d.Fought || !o.again && o.models == 0 })
			return nil
		}
	},
}

func (s *State) chargedAndWaits(u *Unit) bool {
	return s.Used.Done[u.ID].Charged && !s.Used.Done[u.ID].Fought
}

func (s *State) barToFighting(u *Unit, o orders) *fault.Error {
	switch {
	case s.foes(u) == nil:
		return fault.New("No enemy is on the table").Fix("Load the enemy's list")
	case o.Fought && !o.again:
		return fault.New("Already fought this turn").Under(fightClause).Fix("Say if a rule lets it fight again")
	}
	return nil
}

// blows are those of the models in reach. The last to fall, such as a champion, stand at the front.
func (c *clash) blows() (all []*volley) {
	room := cmp.Or(c.models, unlimited)
	for _, b := range slices.Backward(c.by.bands()) {
		armed := slices.ContainsFunc(b.Arms, func(arm army.Arm) bool { return c.by.Class(arm) == arms.Melee })
		if b.Count = min(b.Count, room); b.Count == 0 || b.Attendant && !armed {
			continue
		}
		own := c.blowsOf(b)
		if own != nil && !b.Attendant {
			room -= b.Count
		}
		all = append(own, all...)
	}
	return all
}

// wielded is a melee weapon in one model's hands.
type wielded struct {
	*volley
	// extra are the attacks that it gives, and most those that may be made with it, or 0.
	extra []battle.Amount
	most  int
	worth float64
}

func (c *clash) wield(w army.Weapon, line army.Line, copies int) wielded {
	v := c.volley(w, line, copies > 1)
	held := wielded{volley: v, most: copies * v.own.set(effect.MostAttacks, battle.Amount{}).Plus, worth: c.promise(v)}
	for _, e := range v.own.plain().where(effect.Modify, effect.Attacks) {
		more := cmp.Or(e.Dice, battle.Amount{Plus: e.By})
		if e.While != effect.Paired {
			more = more.Times(copies)
		}
		if e.Instead {
			held.extra = nil
		}
		held.extra = append(held.extra, more)
	}
	return held
}

// hands lists a band's melee weapons: the named one first, and then by what they promise.
func (c *clash) hands(b band) (held []wielded) {
	named := func(w wielded) bool { return words.Slug(w.weapon.Name) == c.weapon }
	order := func(x, y wielded) int {
		if named(x) != named(y) {
			return map[bool]int{true: -1, false: 1}[named(x)]
		}
		return cmp.Compare(y.worth, x.worth)
	}
	for _, arm := range battle.Where(b.Arms, func(arm army.Arm) bool { return c.by.Class(arm) == arms.Melee }) {
		var modes []wielded
		for _, mode := range arm.Modes {
			modes = append(modes, c.wield(c.by.Weapons[mode], b.Line, arm.Copies))
		}
		held = append(held, slices.MinFunc(modes, order))
	}
	held = append(held, c.wield(army.CloseCombatWeapon, b.Line, 1))
	slices.SortStableFunc(held, order)
	return battle.Where(held, func(w wielded) bool { return w.canBeMade() && (!c.alone || named(w)) })
}

// blowsOf puts a band's Attacks on its first weapon that can take them. Each weapon adds its own extra attacks.
func (c *clash) blowsOf(b band) (all []*volley) {
	attacks := b.A
	for i, w := range c.hands(b) {
		if bonus := w.mine.plain().bonus(effect.Attacks); i == 0 && !attacks.IsZero() {
			attacks.Plus = max(1-attacks.Dice, attacks.Plus+bonus)
		}
		made := w.extra
		switch {
		case w.most == 0:
			made, attacks = append(made, attacks), battle.Amount{}
		case w.extra == nil && !attacks.IsZero():
			few := min(w.most, attacks.Plus+attacks.Dice)
			made, attacks.Plus = []battle.Amount{{Plus: few}}, attacks.Plus-few
		}
		for _, some := range battle.Where(made, func(a battle.Amount) bool { return !a.IsZero() }) {
			w.add(some.Times(b.Count))
		}
		if w.attacks != nil {
			w.models, w.firings, all = b.Count, []Firing{{Kit: b.kit, Models: b.Count}}, append(all, w.volley)
		}
	}
	return all
}
