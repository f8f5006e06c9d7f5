package ichron

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/seventh/almanac"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

var (
	powerField  = form.Choice("power", "Power")
	chargeField = form.Number("charge", "Warp Charge", 1, army.MostCharge).Or(1)
)

func (u *Unit) isPsyker() bool { return u.Mastery > 0 }

func powerOption(power army.Power) form.Option { return form.Labelled(power.ID, power.Name) }

var castAction = action{
	Name: "cast", Title: "Manifest a power", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		u := cmp.Or(s.AskUnit(f, (*Unit).isPsyker), &Unit{})
		id := powerField.With(form.Options(u.Powers, powerOption)...).
			With(form.Labelled(army.OtherPower, "Another power")).Ask(f)
		power := &army.Power{}
		if i := slices.IndexFunc(u.Powers, func(known army.Power) bool { return known.ID == id }); i >= 0 {
			power = &u.Powers[i]
		} else if id == army.OtherPower {
			power.Charge = chargeField.Ask(f)
			power.Name = fmt.Sprintf("a Warp Charge %d power", power.Charge)
		}
		modifier := form.Number("deny-modifier", "Further Deny modifier", -3, 3).Or(0).Fold().
			Explained("For wargear, or for a rule that the target gets from a Character who has joined it.").Ask(f)
		aimed := s.askAim(f, u, *power)
		return func(p *play) error { return cast(p, u, power, aimed, modifier) }
	},
}

func (s *State) mayCast(u *Unit, power army.Power) *fault.Error {
	switch pool := s.ArmyOf(u).Pool; {
	case s.Phase != battle.Psychic || s.Active != u.Side:
		return fault.New("%s can cast only in its own Psychic phase", u.Name).Under(psychicTest)
	case !u.Present() || u.mastery() == 0:
		return fault.New("%s has no psyker on the table", u.Name).Under(psychicTest)
	case power.Lost:
		return fault.New("Lost to a Mental Purge").Under(perilsTable)
	case power.Tried == s.now():
		return fault.New("Already tried this phase").Under(psychicTest)
	case pool < power.Charge:
		return fault.New("It takes %s, and the pool has %d", words.Plural(power.Charge, "die", "dice"), pool).
			Under(psychicTest)
	}
	return nil
}

func cast(p *play, caster *Unit, power *army.Power, aimed aim, denyModifier int) error {
	s, rule := p.State, p.State.does(*power)
	if refusal := s.mayCast(caster, *power); refusal != nil {
		return refusal
	}
	p.Title = fmt.Sprintf("%s attempts %s", caster.Name, power.Name)
	p.Table = p.Naming("power", power.Name)
	for _, way := range caster.Ways(power.Rule()) {
		way.Tried = s.now()
	}
	// An enemy's target is named before the test, as it is the one that Denies.
	if aimed.ask && almanac.TargetsEnemy(rule) {
		aimed = aim{units: s.pickTargets(p.Table, caster, rule, false), settled: true}
	}
	s.Raise(p.Table, psychicTest, func() ledger.Bearings {
		return append(s.On(caster).To(effect.Cast), s.On(caster).To(effect.Harness)...)
	})
	u := s.standing(caster)
	s.Act(caster)
	s.Take(caster.Side.Other(), s.richest(caster.Side.Other()))
	r := askResistance(p, u, *power, aimed.units)
	s.pickDenier(p.Table, caster.Side.Other(), r, power.Charge)
	p.Table = p.Naming("enemy", s.Army(caster.Side.Other()).Name)
	if r.aids != nil {
		who := "target"
		if r.by == nil {
			who = "enemy"
		}
		p.Tell(denyTheWitch, "The %s has %+d to Deny, for %s.", who, unaidedDeny-r.need, words.And(r.aids))
	}
	p.Table = r.own.Naming(u.on.To(effect.Cast).Naming(p.Table, ""), "denier ")
	under := underWay{
		charge: power.Charge, denyOn: min(unaidedDeny, max(2, r.need-denyModifier)), denyRerolls: r.own.Rerolls(),
		gifts: u.giftsFor(rule), asked: true,
	}
	test := takeTest(p, u, *power, under)
	if test.passed && !isDenied(p, r, under, test) {
		p.Tell(psychicTest, "%s manifests {power}.", u.Name)
		if power.ID != "" {
			s.resolve(p.Table, caster, rule, aimed)
		}
	}
	if test.passed {
		regain(p, u)
	}
	return nil
}

func takeTest(p *play, u standing, power army.Power, under underWay) thrown {
	plan := p.State.planCasting(under)
	battle.Advance(p.Table, &plan.Plan, plan.chooseDice, moment.committed)
	test := battle.Advance(p.Table, &plan.Plan, plan.manifest, moment.tested)
	if p.State.keep(plan.Now.pools); test.usedLimited {
		p.State.Spend(u.Unit, u.on.To(effect.Cast).LimitedReroll())
	}
	verdict := map[bool]string{true: "Passed", false: "Failed"}[test.passed]
	p.Tell(psychicTest, "%s: %d Warp Charge harnessed, of %d needed.", verdict, test.harnessed, power.Charge)
	if test.perils {
		sufferPerils(p, u, power, test)
	}
	return test
}

func isDenied(p *play, r resistance, under underWay, test thrown) bool {
	// Perils may have drained the pools or killed the psyker, so the plan is made afresh.
	plan := p.State.planCasting(under)
	plan.Now = plan.Now.tested(test).Next
	reply := battle.Advance(p.Table, &plan.Plan, plan.deny, moment.answered)
	if p.State.keep(plan.Now.pools); reply.usedLimited {
		p.State.Spend(r.by, r.own.LimitedReroll())
	}
	if reply.stopped {
		p.Tell(denyTheWitch, "{enemy} deny {power}.")
	}
	return reply.stopped
}

var addPowerAction = action{
	Name: "add-power", Title: "Add a power", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		u := s.AskUnit(f, (*Unit).isPsyker)
		name := form.Text("name", "Name of the power").Ask(f)
		charge := chargeField.Ask(f)
		blessing := form.YesNo("blessing", "It never targets the enemy").
			Explained("A blessing or a conjuration, which is denied without modifiers.").Ask(f)
		return func(p *play) error {
			if !u.Learn(name, charge, blessing) {
				return fault.New("%s already knows %s", u.Name, name).Fix("Give another name, or correct the unit")
			}
			p.Title = fmt.Sprintf("%s knows %s", u.Name, name)
			p.Tell(psychicTest, "%s is Warp Charge %d.", name, charge)
			loseFocus(p, u)
			return nil
		}
	},
}
