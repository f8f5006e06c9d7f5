package ichron

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/seventh/almanac"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// This file aims a power, and does what it does.

// Is implements ledger.Bearer, for the keywords that the almanac uses.
func (u *Unit) Is(keyword string) bool {
	switch keyword {
	case "Vehicle":
		return u.Type.HasHull()
	case "Psyker":
		return u.mastery() > 0
	case "Airborne":
		return u.airborne()
	}
	return slices.Contains(u.Rules, keyword)
}

// reachesCaster reports whether a power is on its caster, whatever else it is on.
func reachesCaster(power effect.Rule) bool { return power.Target == "" || power.Target == effect.Units }

func reachesSeveral(power effect.Rule) bool {
	return power.Target == effect.Units || power.Target == effect.EnemyUnits
}

// targets lists the units that the player may name for a power. For one on the psyker's unit, those are the units
// that it may have joined.
func (s *State) targets(caster *Unit, power effect.Rule) []*Unit {
	shared := power.Target != "" || slices.ContainsFunc(power.Effects, func(e effect.Effect) bool {
		return e.Who != effect.Caster && e.Do != effect.Remind && e.Do != effect.Backfire
	})
	return s.Where((*Unit).Present, func(u *Unit) bool {
		isImmune := s.standing(u).on.During().Doing(effect.Immune) != nil
		return shared && !isImmune && (u != caster || !reachesCaster(power)) &&
			(power.Target == effect.AnyUnit || almanac.TargetsEnemy(power) == (u.Side != caster.Side)) &&
			effect.HasAll(u.Is, power.Keywords) && !slices.ContainsFunc(power.Except, u.Is)
	})
}

// aim is what a player has said of a power's targets. With ask, they are asked for in play.
type aim struct {
	units        []*Unit
	ask, settled bool
}

var targetField = form.Choices("target", "Target, and any Character with it")

// askTarget is what the page sends as a power's target, so that picking one is a tap.
const askTarget = "ask"

// askAim takes several units even for a power with one target, as a Character is listed apart from the unit it joins.
func (s *State) askAim(f *form.Form, caster *Unit, power army.Power) aim {
	rule, field := s.does(power), targetField
	among := s.targets(caster, rule)
	switch {
	case among == nil || power.ID == "":
		return aim{}
	case rule.Target == "":
		field = field.Titled("Any unit that it has joined")
	case reachesSeveral(rule):
		field = field.Titled("Units in range")
	}
	ids := field.With(s.UnitOptions(among)...).With(form.Labelled(askTarget, "Ask me")).Ask(f)
	named := battle.Where(among, func(u *Unit) bool { return slices.Contains(ids, u.ID) })
	return aim{units: named, ask: named == nil && slices.Contains(ids, askTarget), settled: named != nil}
}

// pickTargets asks for a power's targets. Where there is one, the Characters that may have joined it stay on offer.
func (s *State) pickTargets(t table.Table, caster *Unit, power effect.Rule, optional bool) (picked []*Unit) {
	question := table.Choice{
		Key: "affected", Side: caster.Side, Label: "What is the target of {power}?", Optional: optional, Fact: true,
		Options: []table.Option{{ID: battle.None, Label: "No listed unit"}},
	}
	if reachesSeveral(power) {
		question.Label, question.Options[0].Label = "Pick each unit that {power} reaches", "No more units"
	} else if power.Target == "" {
		question.Label = "Has it joined a unit?"
	}
	for among := s.targets(caster, power); ; {
		u, _ := s.Choose(t, question, among)
		if u == nil {
			return picked
		}
		picked, among = append(picked, u), battle.Where(among, func(other *Unit) bool { return other != u })
		if !reachesSeveral(power) {
			question.Key, question.Label, question.Optional = "joined-by", "Is a Character with it?", true
			among = battle.Where(among, func(other *Unit) bool { return power.Until != "" && other.mayJoin(u) })
		}
	}
}

// mayJoin reports whether the unit could be a Character that is with another.
func (u *Unit) mayJoin(other *Unit) bool {
	joins := func(u *Unit) bool { return !u.Type.HasHull() && !u.isMonstrous() }
	return len(u.Models) == 1 && u.Side == other.Side && joins(u) && joins(other)
}

// resolve carries out a power that has been manifested. If no target was named, one can still be, afterwards.
func (s *State) resolve(t table.Table, caster *Unit, power effect.Rule, aimed aim) {
	if summary := cmp.Or(effect.Summary(power.Effects), power.Text); summary != "" {
		t.Tell(powerEffects, "%s", summary)
	}
	if !aimed.settled {
		aimed.units = s.pickTargets(t, caster, power, !aimed.ask)
	}
	if reachesCaster(power) {
		aimed.units = append([]*Unit{caster}, aimed.units...)
	}
	c := &ledger.Casting[*Unit]{Rule: power, Caster: caster, Clause: powerEffects, Stat: s.tested(power)}
	c.Do = func(t table.Table, u *Unit, e effect.Effect, result int) { s.inflict(t, caster, u, e, result) }
	for i, u := range aimed.units {
		if !reachesSeveral(power) {
			s.Affect(t, c, u, aimed.units[i+1:]...)
			return
		}
		s.Affect(t, c, u)
	}
}

// tested gives the characteristic that a power's trial is against: a unit's best Leadership, or its usual Toughness.
func (s *State) tested(power effect.Rule) func(*Unit, effect.Number) int {
	return func(unit *Unit, which effect.Number) (value int) {
		u := s.standing(unit)
		switch which {
		case effect.Toughness:
			value = u.toughness()
		case effect.Leadership:
			for _, m := range u.Living() {
				value = max(value, u.leadership(m.Leadership))
			}
		}
		// A 6 fails any characteristic test.
		if power.Trial.Count != "" {
			return min(value, 5)
		}
		return value
	}
}

// inflict does an effect that is over at once.
func (s *State) inflict(t table.Table, caster, unit *Unit, e effect.Effect, result int) {
	u, amount := s.standing(unit), cmp.Or(e.Dice, battle.Amount{Plus: max(0, result)})
	switch e.Do {
	case effect.Attack:
		s.witchfire(t, s.standing(caster), unit, e)
	case effect.Deal:
		wounds := amount.Roll(t, table.Roll{Key: "wounds", Side: caster.Side, Label: "Wounds", Clause: powerEffects})
		volley{shot: shot{e, true}, at: u, clause: powerEffects, ap: 1, sight: &sight{}}.allocate(t, wounds, false)
	case effect.Heal:
		u.heal(t, amount)
	case effect.Summon:
		s.summon(t, caster.Side, e.With)
	case effect.Slay:
		victims := u.casters()
		if e.Who != effect.Caster {
			victims = []*army.Model{pickModel(t, u, u.Living(), "Which model is removed?")}
		}
		for _, m := range victims {
			u.hurt(t, powerEffects, m, m.Left())
		}
	}
}

// heal restores one model, if any is wounded.
func (u standing) heal(t table.Table, amount battle.Amount) {
	wounded := battle.Where(u.Living(), func(m *army.Model) bool { return m.Lost > 0 })
	if len(wounded) == 0 {
		return
	}
	m := pickModel(t, u, wounded, "Which model is healed?")
	roll := table.Roll{Key: "heal", Side: u.Side, Label: "Wounds regained", Clause: powerEffects}
	regained := min(m.Lost, amount.Roll(t, roll))
	m.Lost -= regained
	t.Tell(powerEffects, "%s regains %s.", u.called(m), words.Count(regained, u.life()))
}

// summon offers some units. One that perils has no profile for is added by hand.
func (s *State) summon(t table.Table, side table.Side, names []string) {
	offer := table.Choice{Key: "summon", Side: side, Label: "What is summoned?", Optional: true, Fact: true}
	name := table.Pick(t, offer, append([]string{battle.None}, names...), func(name string) table.Option {
		return table.Option{ID: words.Slug(name), Label: "Summon " + name}
	})
	if unit, known := army.Summoned(name); known {
		t.Tell(powerEffects, "%s arrives by Deep Strike, with %s.",
			s.muster(side, unit).Name, words.Count(len(unit.Models), "model"))
	} else if name != battle.None {
		t.Tell(powerEffects, "Add %s to the army.", name)
	}
}
