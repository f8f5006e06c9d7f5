package bigfaq

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// This file does what a manifested power does.

// does gives a power's effects. One from a game that was saved without them is looked up now.
func (s *State) does(power Power) effect.Rule {
	if power.Does == nil {
		power.Does = printed(power)
	}
	return s.AsTaught(*power.Does)
}

// printed is what a power does before any player has taught it.
func printed(power Power) *effect.Rule {
	return new(effect.Lore{Known: almanac.Powers()}.Power(power.Name, power.Text, power.Charge, power.Range))
}

// PowersOf implements ledger.Teacher.
func (s *State) PowersOf(u *Unit) (powers []effect.Rule) {
	for _, power := range u.own().Powers {
		powers = append(powers, s.does(power))
	}
	return powers
}

// manifestation is a power that works.
type manifestation struct {
	*State
	*ledger.Casting[*Unit]
}

func (s *State) manifest(caster *Unit, power Power, total int) manifestation {
	m := manifestation{s, &ledger.Casting[*Unit]{
		Rule: s.does(power), Caster: caster, Total: total, Clause: powerEffects, Stat: s.stat,
	}}
	m.Do = m.wound
	return m
}

// targets lists the units that a power may be cast on. Files leave keywords out, so if none fits, any may be picked.
func (s *State) targets(caster *Unit, r effect.Rule) []*Unit {
	reached := s.Where((*Unit).Present, func(u *Unit) bool {
		friend := u.Side == caster.Side
		return !s.immune(u) && (friend || r.Target != effect.Friend) &&
			(!friend || r.Target != effect.Enemy && r.Target != effect.EnemyUnits) &&
			!slices.ContainsFunc(r.Except, u.Keywords.Has)
	})
	fitting := battle.Where(reached, func(u *Unit) bool {
		return u.Doubtful || effect.HasAll(u.Keywords.Has, r.Keywords)
	})
	if fitting == nil {
		return reached
	}
	return fitting
}

// askTarget is what the page sends as a power's target, to be asked for it once the power works.
// With none given, the targets stay on offer, and play goes on.
const askTarget = "ask"

func (m manifestation) resolve(t table.Table, target string) {
	t = t.Naming("power", m.Name)
	t.Tell(psychicTests, "{power} is manifested. %s", cmp.Or(m.Text, effect.Summary(m.Effects)))
	if named := m.Unit(target); m.Target == "" {
		m.Affect(t, m.Casting, m.Caster)
		return
	} else if named != nil {
		m.Affect(t, m.Casting, named)
	}
	several := m.Target == effect.Units || m.Target == effect.EnemyUnits
	question := table.Choice{Key: "target", Side: m.Caster.Side, Label: "What is the target of {power}?", Fact: true}
	question.Options = []table.Option{{ID: battle.None, Label: "No listed unit"}}
	if question.Optional = target != askTarget; several {
		question.Label, question.Options[0] = "Pick each unit that {power} reaches",
			table.Option{ID: battle.Done, Label: "No more units"}
	}
	for picked := []*Unit{m.Unit(target)}; several || m.Unit(target) == nil; {
		left := battle.Where(m.targets(m.Caster, m.Rule), func(u *Unit) bool { return !slices.Contains(picked, u) })
		u, _ := m.Choose(t, question, left)
		if u != nil {
			m.Affect(t, m.Casting, u)
		}
		if picked = append(picked, u); u == nil || !several {
			return
		}
	}
}

func (m manifestation) wound(t table.Table, u *Unit, e effect.Effect, result int) {
	amount := cmp.Or(e.Dice, battle.Amount{Plus: max(0, result)})
	switch e.Do {
	case effect.Slay:
		tellLoss(t, powerEffects, u, u.Hurt(u.NextToFall()))
	case effect.Heal:
		roll := table.Roll{Key: "healing", Side: m.Caster.Side, Label: "Wounds healed", Clause: powerEffects}
		healed := u.mend(amount.Roll(t, roll))
		t.Tell(powerEffects, "%s regains %s, and has %d left.", u.Name, words.Count(healed, "wound"), u.WoundsLeft())
	default:
		m.deal(t, u, blow{Key: "damage", Side: m.Caster.Side, Damage: amount})
	}
}

// deal rolls some mortal wounds from the Warp, and takes them off a unit, which is nil if it is not listed.
func (s *State) deal(t table.Table, victim *Unit, b blow) {
	b.Victim, b.Room, b.Rerolls = b.Side, unlimited, s.rerolls()
	t, b = s.aimAt(t, victim, b)
	end := strike(t, b)
	s.payForRerolls(end.Rerolls)
	takeMortalWounds(t, victim, end.Lost)
}

// mend gives wounds back to the one model that is hurt. It raises no dead.
func (u *Unit) mend(wounds int) (healed int) {
	for _, m := range u.Living() {
		given := min(wounds-healed, m.Lost%m.Wounds)
		m.Lost, healed = m.Lost-given, healed+given
	}
	if u.isPsyker() {
		u.Psyker.Hurt = max(0, u.Psyker.Hurt-healed)
	}
	return healed
}
