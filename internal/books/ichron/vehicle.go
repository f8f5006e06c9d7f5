package ichron

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// batter resolves hits on a vehicle, or on the nearest of a squadron and then the next.
func (s *State) batter(t table.Table, v volley, hits int) {
	v.clause = vehicles
	if v.has(army.Destroyer) {
		for n := v.destroy(t, hits); n > 0 && v.at.Alive(); n-- {
			s.damage(t, v, v.at.Living()[v.at.Standing()-1])
		}
		return
	}
	victims := v.next(t)
	through := v.breaches(t, victims[0], hits)
	saves := v.saves(victims[0], false)
	through.Penetrating = saves.Failed(t, v.at.Side, through.Penetrating, false)
	if through.Glancing = saves.Failed(t, v.at.Side, through.Glancing, false); through == (attack.Breaches{}) {
		t.Tell(vehicles, "{target} is not harmed.")
	}
	for hit := range through.Penetrating + through.Glancing {
		if victims = battle.Where(victims, func(m *army.Model) bool { return m.Left() > 0 }); victims == nil {
			return
		}
		last := victims[len(victims)-1]
		if v.at.hurt(t, vehicles, last, 1); hit < through.Penetrating && last.Left() > 0 {
			s.damage(t, v, last)
		} else if v.has(army.Graviton) && last.Left() > 0 && !v.at.isVast() {
			v.immobilise(t, last)
		}
	}
}

func (v volley) breaches(t table.Table, m *army.Model, hits int) attack.Breaches {
	switch {
	case v.strength >= crushing:
		return attack.Breaches{Penetrating: hits}
	case v.has(army.Graviton):
		return attack.Breaches{Glancing: t.Roll(table.Roll{
			Key: "graviton", Side: v.by.Side, Label: "Graviton, which takes a Hull Point and immobilises on a 6",
			Clause: vehicles, Dice: hits, Read: table.AtLeast(6),
		}).Value}
	case v.has(army.Haywire):
		fell := t.Roll(table.Roll{
			Key: "haywire", Side: v.by.Side, Label: "Haywire, which glances on 2-5 and penetrates on 6",
			Clause: vehicles, Dice: hits, Read: table.Reading{From: 2, To: 6, Sixes: true},
		})
		return attack.Breaches{Glancing: fell.Value - fell.Sixes, Penetrating: fell.Sixes}
	}
	salvo := attack.Salvo{
		Side: v.by.Side, Strength: v.strength, Armour: v.armourHit(t, m), Hits: hits,
		Rending:  v.has(army.Rending) || v.at.has(illFated),
		TwoDice:  v.has(army.Armourbane) || v.has(army.Melta) && v.isClose(t),
		Ordnance: v.weapon.Kind == arms.Ordnance || v.weapon.Kind == arms.Primary,
		Again: v.has(army.Sunder) || v.has(army.Template) && v.has(army.TwinLinked) || v.by.has(tankHunters) ||
			v.melee && v.by.has(smash),
	}
	if v.has(army.Lance) {
		salvo.Armour = min(salvo.Armour, lanced)
	}
	if v.has(army.Gauss) {
		salvo.Armour = min(salvo.Armour, v.strength+6)
	}
	if !salvo.CanHarm() {
		t.Tell(vehicles, "Strength %d cannot harm armour %d.", v.strength, salvo.Armour)
		return attack.Breaches{}
	}
	t.Tell(vehicles, "Strength %d against armour %d: a roll of %d glances, and more penetrates.",
		v.strength, salvo.Armour, salvo.Armour-v.strength)
	return salvo.Penetrate(t)
}

// lanced is the most armour that a Lance meets.
const lanced = 12

func (v volley) isClose(t table.Table) bool {
	if !v.told && !v.foreseen {
		v.close, v.told = t.Ask("half-range", v.by.Side, "Is it within half range?"), true
	}
	return v.close
}

// armourHit asks which facing is hit, unless they are all alike or the rules say. The odds take the front.
func (v volley) armourHit(t table.Table, m *army.Model) int {
	question := table.Choice{Key: "facing", Side: v.by.Side, Label: "Which armour is hit?", Fact: true}
	switch front := m.Facings[attack.Front]; {
	case slices.Contains(m.Facings[:], 0):
		if question.Least, question.Most = 9, army.MostArmour; v.facing < question.Least {
			v.facing = t.Choose(question)
		}
		return v.facing
	case v.melee && (v.at.isParked() || m.Immobilised):
		return m.Facings[attack.Rear]
	case v.has(army.Barrage):
		return m.Facings[attack.Flank]
	case v.melee, v.foreseen, m.Facings == [3]int{front, front, front}:
		return front
	}
	for i, name := range []string{"Front", "Side", "Rear"} {
		label := fmt.Sprintf("%s, %d", name, m.Facings[i])
		question.Options = append(question.Options, table.Option{ID: words.Slug(name), Label: label})
	}
	if v.facing == 0 || v.facing > len(m.Facings) {
		v.facing = 1 + t.Choose(question)
	}
	return m.Facings[v.facing-1]
}

// immobilise takes a Hull Point from a vehicle that already is.
func (v volley) immobilise(t table.Table, m *army.Model) {
	if m.Immobilised {
		v.at.hurt(t, vehicles, m, 1)
		return
	}
	m.Immobilised = true
	t.Tell(vehicles, "%s is Immobilised.", v.at.called(m))
}

// damage rolls on the damage table for a penetrating hit.
func (s *State) damage(t table.Table, v volley, m *army.Model) {
	const explodes = 7
	u, modifier := v.at, odds.OneIf(v.at.has(army.OpenTopped))
	if v.ap == 1 || v.ap == 2 {
		modifier += 3 - v.ap
	}
	roll := table.Roll{Key: "damage", Side: v.by.Side, Label: fmt.Sprintf("Damage (%+d)", modifier), Clause: vehicles}
	switch result := battle.D6.Roll(t, roll) + modifier; {
	case u.isVast() && result >= explodes:
		v.take(t, []*army.Model{m}, 1, battle.D3)
	case u.isVast():
		t.Tell(vehicles, "A Super-heavy ignores that result.")
	case result >= explodes:
		m.SetLeft(0)
		t.Tell(vehicles, `%s explodes. Each model within D6" takes a Strength 4 hit.`, u.called(m))
	case result == 6 && u.airborne():
		t.Tell(vehicles, "%s crashes on a roll of 1-2, and is otherwise stunned.", u.called(m))
	case result == 6:
		v.immobilise(t, m)
	case result == 5:
		t.Tell(vehicles, "%s loses a random weapon. Mark it under Correct.", u.called(m))
	default:
		u.SnapsUntil = s.snapsUntil(u.Side)
		t.Tell(vehicles, "%s fires only Snap Shots in its next turn%s.", u.called(m),
			map[bool]string{true: ", and cannot move"}[result == 4])
	}
}
