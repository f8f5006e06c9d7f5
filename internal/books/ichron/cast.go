package ichron

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/ichron/almanac"
	"github.com/perils-referee/perils/internal/books/ichron/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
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
		targets := s.askTargets(f, u, almanac.Power(power.Name))
		return func(p *play) error { return cast(p, s.standing(u), power, targets, modifier) }
	},
}

func (s *State) mayCast(u *Unit, power army.Power) *fault.Error {
	switch pool := s.Army(u.Side).Pool; {
	case s.Phase != battle.Psychic || s.Active != u.Side:
		return fault.New("%s can cast only in its own Psychic phase", u.Name).Under(psychicTest)
	case !u.fielded() || u.mastery() == 0:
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

func cast(p *play, u standing, power *army.Power, targets []*Unit, denyModifier int) error {
	s := p.State
	if refusal := s.mayCast(u.Unit, *power); refusal != nil {
		return refusal
	}
	p.Title = fmt.Sprintf("%s attempts %s", u.Name, power.Name)
	p.Table = p.Naming("power", power.Name).Naming("enemy", s.NameOf(u.Side.Other()))
	power.Tried = s.now()
	denyOn := min(unaidedDeny, max(2, unaidedDeny-denyBonus(p, u, *power, targets)-denyModifier))

	plan := s.planCasting(power.Charge, denyOn, u.riskOf(*power))
	battle.Advance(p.Table, &plan.Plan, plan.chooseDice, moment.committed)
	test := battle.Advance(p.Table, &plan.Plan, plan.manifest, moment.tested)
	s.keep(plan.Now.pools)
	verdict := map[bool]string{true: "Passed", false: "Failed"}[test.passed]
	p.Tell(psychicTest, "%s: %d Warp Charge harnessed, of %d needed.", verdict, test.harnessed, power.Charge)
	if test.perils {
		sufferPerils(p, u, *power, test)
	}
	if !test.passed {
		return nil
	}

	// Perils may have drained the pools or killed the psyker, so the plan is made afresh.
	plan = s.planCasting(power.Charge, denyOn, u.riskOf(*power))
	plan.Now = plan.Now.tested(test).Next
	reply := battle.Advance(p.Table, &plan.Plan, plan.deny, moment.answered)
	if s.keep(plan.Now.pools); reply.stopped {
		p.Tell(denyTheWitch, "{enemy} deny {power}.")
		return nil
	}
	p.Tell(psychicTest, "%s manifests {power}.", u.Name)
	if rule := almanac.Power(power.Name); rule.Name != "" {
		resolve(p, u.Unit, rule, targets)
	}
	return nil
}

// denyAids lists what helps a targeted unit to Deny a caster. Each is worth 1.
func (u standing) denyAids(casterMastery int) []string {
	var aids []string
	if u.mastery() > 0 {
		aids = append(aids, "a psyker")
	}
	if u.mastery() > casterMastery {
		aids = append(aids, "a higher Mastery Level")
	}
	if u.has(army.AdamantiumWill) {
		aids = append(aids, army.AdamantiumWill)
	}
	return aids
}

// denyBonus asks for the target, but only when the answer could change the Deny roll.
func denyBonus(p *play, caster standing, power army.Power, targets []*Unit) int {
	if power.Blessing || p.State.Army(caster.Side.Other()).Pool < power.Charge {
		return 0
	}
	// A named target settles it, unless a psychic hood may be near.
	hooded := func(u *Unit) bool { return p.State.standing(u).has(army.PsychicHood) && !slices.Contains(targets, u) }
	if len(targets) > 0 && !slices.ContainsFunc(p.State.psykers(caster.Side.Other()), hooded) {
		var best []string
		for _, u := range targets {
			if aids := p.State.standing(u).denyAids(caster.mastery()); len(aids) > len(best) {
				best = aids
			}
		}
		return tellAids(p, best)
	}
	options := []table.Option{{ID: battle.None, Label: "Any other target, or none: denied on 6+"}}
	aids, offered := [][]string{nil}, []*Unit{}
	for _, unit := range p.State.fielded(caster.Side.Other()) {
		u := p.State.standing(unit)
		helped := u.denyAids(caster.mastery())
		if helped == nil {
			continue
		}
		label := u.Name
		switch {
		case u.mastery() > 0 && u.has(army.PsychicHood):
			label += `, or a unit within 12" of its hood`
		case len(u.Models) == 1 && !u.Type.HasHull():
			label += ", or a unit that it has joined"
		}
		options = append(options, table.Option{
			ID: u.ID, Label: fmt.Sprintf("%s: denied on %s", label, battle.OrMore(unaidedDeny-len(helped))),
		})
		aids, offered = append(aids, helped), append(offered, unit)
	}
	question := table.Choice{Key: "target", Side: caster.Side, Label: "What does {power} target?", Options: options}
	question.RuledOut = p.State.RuledOut(offered)
	return tellAids(p, aids[p.Choose(question)])
}

func tellAids(p *play, helped []string) int {
	if helped != nil {
		p.Tell(denyTheWitch, "The target has +%d to Deny, for %s.", len(helped), words.And(helped))
	}
	return len(helped)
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

// mostPool bounds a pool that is corrected by hand.
const mostPool = 99

// generate rolls both sides' Warp Charge.
func generate(p *play) {
	s := p.State
	dice, clause := currentsUnder(s.sky().Surge).pool, warpCharge
	if s.sky().Surge.WarpCharge.Dice > 0 {
		clause = warpSurge
	}
	roll := dice.Roll(p.Table, table.Roll{Key: "warp-charge", Side: s.Active, Label: "Warp Charge", Clause: clause})
	for _, side := range s.Sides() {
		levels := 0
		for _, u := range s.psykers(side) {
			levels += u.mastery()
		}
		s.Army(side).Pool = min(mostPool, roll+levels)
		p.Tell(warpCharge, "%s: %s, from the %d rolled and %s.",
			s.NameOf(side), words.Plural(s.Army(side).Pool, "die", "dice"), roll, words.Count(levels, "Mastery Level"))
	}
}
