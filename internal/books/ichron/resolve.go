package ichron

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/ichron/almanac"
	"github.com/perils-referee/perils/internal/books/ichron/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// is answers for the keywords that the almanac uses.
func (u standing) is(keyword string) bool {
	switch keyword {
	case "Vehicle":
		return u.Type.HasHull()
	case "Psyker":
		return u.mastery() > 0
	case "Airborne":
		return u.airborne()
	}
	return u.has(keyword)
}

// reachesCaster reports whether a power is on its caster, whatever else it is on.
func reachesCaster(power effect.Rule) bool { return power.Target == "" || power.Target == effect.Units }

// targets lists the units that the player may name for a power. For one on the psyker's unit, those are the units
// that it may have joined.
func (s *State) targets(caster *Unit, power effect.Rule) []*Unit {
	shared := slices.ContainsFunc(power.Effects, func(e effect.Effect) bool {
		return e.Who != effect.Caster && (power.Target != "" || e.Do != effect.Remind)
	})
	side := caster.Side
	if almanac.TargetsEnemy(power) {
		side = side.Other()
	}
	return battle.Where(s.fielded(side), func(unit *Unit) bool {
		u := s.standing(unit)
		return shared && (unit != caster || !reachesCaster(power)) &&
			effect.HasAll(u.is, power.Keywords) && !slices.ContainsFunc(power.Except, u.is)
	})
}

// askTargets takes several even for a power with one target, as a Character is listed apart from the unit it joins.
func (s *State) askTargets(f *form.Form, caster *Unit, power effect.Rule) []*Unit {
	among := s.targets(caster, power)
	if len(among) == 0 {
		return nil
	}
	label := "Target, and any Character with it"
	switch power.Target {
	case "":
		label = "Any unit that it has joined"
	case effect.Units, effect.EnemyUnits:
		label = "Units in range"
	}
	ids := form.Choices("target", label, s.UnitOptions(among)...).Ask(f)
	return battle.Where(among, func(u *Unit) bool { return slices.Contains(ids, u.ID) })
}

// resolve carries out a power that has been manifested. If no target was named, one can still be, afterwards.
func resolve(p *play, caster *Unit, power effect.Rule, targets []*Unit) {
	s := p.State
	p.Tell(powerEffects, "%s", effect.Summary(power.Effects))
	if among := s.targets(caster, power); len(targets) == 0 && len(among) > 0 {
		late := table.Choice{
			Key: "affected", Side: caster.Side, Label: "Put {power} on a unit?", Optional: true, Fact: true,
			Options: []table.Option{{ID: battle.None, Label: "No listed unit"}},
		}
		if u, _ := s.Choose(p.Table, late, among); u != nil {
			targets = []*Unit{u}
		}
	}
	if reachesCaster(power) {
		targets = append([]*Unit{caster}, targets...)
	}
	targets = battle.Where(targets, (*Unit).Alive)
	result := 0
	if power.Trial != nil && len(targets) > 0 {
		roll := table.Roll{Key: "trial", Side: caster.Side, Label: "What {power} does", Clause: powerEffects}
		result = power.Trial.Result(p.Table, roll, effect.Parties{})
	}
	healed := false
	for _, unit := range targets {
		u := s.standing(unit)
		effects := battle.Where(power.Effects, func(e effect.Effect) bool {
			return (e.Who != effect.Caster || unit == caster) && e.Fits(u.is, len(u.Living())) &&
				effect.Allows(e.On, result) && e.Do != effect.Backfire
		})
		if heal := battle.First(effects, heals); heals(heal) && !healed {
			healed = u.heal(p, heal.Dice)
		}
		u.receive(p, power, slices.DeleteFunc(effects, heals))
	}
}

func heals(e effect.Effect) bool { return e.Do == effect.Heal }

// heal restores one model, if any is wounded.
func (u standing) heal(p *play, amount battle.Amount) bool {
	wounded := battle.Where(u.Living(), func(m *army.Model) bool { return m.Lost > 0 })
	if len(wounded) == 0 {
		return false
	}
	m := pickModel(p, u, wounded, "Which model is healed?")
	roll := table.Roll{Key: "heal", Side: u.Side, Label: "Wounds regained", Clause: powerEffects}
	regained := min(m.Lost, amount.Roll(p.Table, roll))
	m.Lost -= regained
	p.Tell(powerEffects, "%s regains %s.", u.called(m), words.Count(regained, "Wound"))
	return true
}

// receive keeps a power that lasts on the unit, in place of any earlier casting of it.
func (u standing) receive(p *play, power effect.Rule, effects []effect.Effect) {
	if len(effects) == 0 {
		p.Tell(powerEffects, "{power} does nothing to %s.", u.Name)
		return
	}
	if power.Until == "" {
		p.Tell(powerEffects, "Resolve {power} on the table, for %s.", u.Name)
		return
	}
	for i := range effects {
		effects[i].On, effects[i].Keywords, effects[i].Except = table.Span{}, nil, nil
	}
	lasting := effect.Lasting{Name: power.Name, Effects: effects, Ends: power.Until.End(p.State.Turn)}
	u.Lasting = append(battle.Where(u.inForce(), func(l effect.Lasting) bool { return l.Name != power.Name }), lasting)
	p.Tell(powerEffects, "{power} is on %s %s.", u.Name, p.State.until(lasting))
}
