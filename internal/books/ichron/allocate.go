package ichron

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file takes wounds through the saves of the models that they fall on.

// isVast is true of what loses D3 wounds when another model would be removed.
func (u standing) isVast() bool {
	return u.Type.Is(army.Gargantuan, army.FlyingGargantuan) || u.has(army.SuperHeavy)
}

// next asks which models take the next wounds, unless they are all alike. A focussed attack has only one.
func (v volley) next(t table.Table) []*army.Model {
	if v.foreseen {
		order := v.at.fallingOrder()
		return order[len(order)-1:]
	}
	first := pickModel(t, v.at, v.at.Living(), "Which models are next to take wounds?")
	if v.has(focussed) {
		return []*army.Model{first}
	}
	return battle.First(alike(v.at.Living()), func(like []*army.Model) bool { return slices.Contains(like, first) })
}

// fallingOrder lists the living, with those that fall first at the end: the wounded, and then the last listed.
func (u *Unit) fallingOrder() []*army.Model {
	return slices.SortedStableFunc(slices.Values(u.Living()), func(a, b *army.Model) int { return a.Lost - b.Lost })
}

// saves are one model's against the volley.
func (v volley) saves(m *army.Model, rended bool) (saves attack.Saves) {
	if v.has(noSaves) {
		return saves
	}
	during := []effect.Only{v.occasion()}
	if v.psychic {
		during = append(during, effect.Psychic)
	}
	armour, on := v.at.armour(m), v.at.bearing(m, during...)
	if rended || 0 < v.ap && v.ap <= armour {
		armour = 0
	}
	saves.Save = battle.BestSave(armour, v.at.invulnerable(m, during...), v.cover)
	if rerollsFailures(on.To(effect.Save)) {
		saves.AgainUpTo = 6
	} else if on.To(effect.Save).Rerolls().Always != 0 {
		saves.AgainUpTo = 1
	}
	for _, b := range on.Doing(effect.Ignore) {
		if !v.slays(m) && !v.has(army.Destroyer) && !v.at.Type.HasHull() {
			saves.FeelNoPain = battle.BestSave(saves.FeelNoPain, b.Need)
		}
	}
	return saves
}

// slays reports whether a wound would be Instant Death, for a model that has no defence against that.
func (v volley) slays(m *army.Model) bool {
	toughness := v.at.characteristic(m, effect.Toughness, m.Toughness)
	return v.has(army.InstantDeath) || toughness > 0 && min(10, v.strength) >= 2*toughness
}

func (v volley) allocate(t table.Table, wounds int, rended bool) {
	t = t.Naming("target", v.at.Name)
	for wounds > 0 && v.at.Alive() {
		victims := v.next(t)
		first, each := victims[0], battle.Amount{Plus: 1}
		room := first.Left()
		if v.slays(first) && !v.at.has(army.EternalWarrior) && room > 1 {
			each, room = battle.Amount{Plus: room}, 1
			if v.at.isVast() {
				each = battle.D3
			}
			t.Tell(v.clause, "This is Instant Death.")
		}
		taken := min(wounds, len(victims)*room)
		if len(victims) == v.at.Standing() || v.has(focussed) {
			taken = wounds
		}
		v.take(t, victims, v.saves(first, rended).Failed(t, v.at.Side, taken, rended), each)
		wounds -= taken
	}
}

// take removes wounds from the last of some models until it falls, and then from the one before.
func (v volley) take(t table.Table, victims []*army.Model, unsaved int, each battle.Amount) {
	if each == (battle.Amount{Plus: 1}) {
		v.at.bleed(t, v.clause, victims, unsaved)
		return
	}
	roll := table.Roll{Key: "lost", Side: v.by.Side, Label: v.at.life() + "s lost", Clause: v.clause}
	for ; unsaved > 0 && len(victims) > 0; unsaved-- {
		last := victims[len(victims)-1]
		if v.at.hurt(t, v.clause, last, each.Roll(t, roll)); last.Left() == 0 {
			victims = victims[:len(victims)-1]
		}
	}
}

// destroy rolls on the Destroyer table, and gives how many of its hits were not saved.
func (v volley) destroy(t table.Table, hits int) (unsaved int) {
	read := table.Reading{From: 2, To: 6, Sixes: true}
	fell := t.Roll(table.Roll{
		Key: "destroyer", Side: v.by.Side, Label: "The Destroyer table", Clause: shooting, Dice: hits, Read: read,
	})
	if fell.Sixes > 0 {
		v.take(t, v.next(t), fell.Sixes, battle.Amount{Dice: 1, Faces: 6, Plus: 6})
	}
	if fell.Value > fell.Sixes && v.at.Alive() {
		victims := v.next(t)
		unsaved = v.saves(victims[0], false).Failed(t, v.at.Side, fell.Value-fell.Sixes, false)
		v.take(t, victims, unsaved, battle.D3)
	}
	return unsaved + fell.Sixes
}
