package bigfaq

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// This file plays an attack at the table, whether it is shot or struck.

// strike asks what the table must tell, rolls the attack, and takes off the wounds. It gives what was used.
func (s *State) strike(t table.Table, by, at *Unit, o orders) []*volley {
	byHand := !at.canBeRolledFor()
	s.Raise(t, attacksClause, func() ledger.Bearings {
		c := s.clash(by, at, o)
		return slices.Concat(c.mine, c.theirs)
	}, append(s.clash(by, at, o).doubts(&o), ledger.SkipDice(&byHand))...)
	c := s.clash(by, at, o)
	volleys := c.volleys()
	if !o.overwatch {
		s.note(by, func(d *Done) { d.Moved, d.Advanced, d.Charged = o.Moved, o.Advanced, o.Charged })
	}
	if byHand || volleys == nil && by.Kits == nil {
		s.enterWounds(t, by, at)
		return volleys
	}
	t = t.Naming("target", at.Name).Naming("ability", c.shields[0].Name).Naming("mortal ability", c.shields[1].Name)
	s.Act(by, at)
	left := s.rerolls()
	end, models := resolve(t, volleys, c.victim, &left), at.Standing()
	s.payForRerolls(left)
	at.Hurt(end.lost)
	tellToll(t, at, end.lost, models-at.Standing())
	for i, v := range volleys {
		if text := s.leftToPlayers(by, v.weapon); text != "" {
			t.Tell(attacksClause, "For the players, from %s: %s", v.weapon.Name, text)
		}
		s.overheat(t, by, v, end.overheated[i])
	}
	return volleys
}

// doubts are the circumstances that would change the attack.
func (c *clash) doubts(o *orders) (all []ledger.Circumstance) {
	ask := func(matters bool, so *bool, id, label string) {
		if matters {
			all = append(all, ledger.Circumstance{Option: table.Option{ID: id, Label: label}, So: so})
		}
	}
	waitsFor := func(circumstances ...effect.Circumstance) bool {
		return slices.ContainsFunc(c.mine, func(b ledger.Bearing) bool {
			return slices.Contains(circumstances, b.While)
		})
	}
	fires := func(kind arms.Kind) bool {
		return !o.overwatch && slices.ContainsFunc(c.volleys(), func(v *volley) bool { return v.weapon.Kind == kind })
	}
	shooting := o.occasion == effect.Shooting
	ask(shooting, &o.cover, "cover", "The target is in cover")
	ask(shooting && (waitsFor(effect.Still) || fires(arms.Heavy)), &o.Moved, "moved", c.by.Name+" moved")
	ask(fires(arms.Assault), &o.Advanced, "advanced", c.by.Name+" Advanced")
	ask(!shooting && waitsFor(effect.Charging, effect.Engaged), &o.Charged, "charged", c.by.Name+" charged")
	ask(!shooting && !o.Charged && waitsFor(effect.Engaged), &o.Met, "met", c.by.Name+" was charged")
	return all
}

func (s *State) enterWounds(t table.Table, by, at *Unit) {
	question := table.Choice{
		Key: "wounds", Side: by.Side, Label: "How many wounds does " + at.Name + " lose?", Most: at.WoundsLeft(),
		Fact: true,
	}
	if !at.canBeRolledFor() {
		t.Tell(attacksClause, "The list gives no Toughness or Wounds for %s. Correct it to have the dice worked out.",
			at.Name)
	}
	if at.FullWounds() == 0 {
		question.Most = 60
	}
	tellLoss(t, inflictingDamage, at, at.Hurt(t.Choose(question)))
}

func tellToll(t table.Table, u *Unit, lost, slain int) {
	switch {
	case lost == 0:
		t.Tell(inflictingDamage, "%s is not harmed.", u.Name)
	case slain == 0 || !u.Alive():
		tellLoss(t, inflictingDamage, u, lost)
	default:
		t.Tell(inflictingDamage, "%s loses %s, and has %d left.", u.Name, words.Count(slain, "model"), u.Standing())
	}
}

// leftToPlayers is what is not read of a weapon's ability.
func (s *State) leftToPlayers(u *Unit, w army.Weapon) string {
	r := s.ability(u, w)
	if r.Use() == effect.Reminder {
		return r.Text
	}
	return effect.Summary(battle.Where(r.Effects, isReminder))
}

// working words the dice.
func (v *volley) working(x *exchange, n attack.Needs) string {
	hitting := "hitting on " + n.Hit.String()
	switch n.Hit.Need {
	case battle.Automatic:
		hitting = "hitting automatically"
	case battle.Impossible:
		hitting = "which cannot hit"
	}
	wounding := fmt.Sprintf("S%d wounds T%d on %v", x.strength(), x.toughness(), n.Wound)
	if x.attacking().where(effect.Set, effect.Wound) != nil {
		wounding = "wounding on " + n.Wound.String()
	}
	parts := []string{hitting, wounding, worded(n.Blows[0])}
	for _, blow := range battle.Where(n.Blows[1:], func(b attack.Blow) bool { return b.From > 0 }) {
		parts = append(parts, fmt.Sprintf("on %d+ to wound, %s", blow.From, worded(blow)))
	}
	if v.rules != nil {
		parts = append(parts, "with "+words.And(v.rules))
	}
	return strings.Join(parts, "; ")
}

func worded(b attack.Blow) string {
	save := "no save"
	if b.Save > 0 {
		save = "saved on " + attack.Die{Need: b.Save, AgainUpTo: b.AgainUpTo}.String()
	}
	text := fmt.Sprintf("%s, Damage %v", save, b.Damage)
	switch {
	case b.Grazes:
		return "only " + b.Mortal.Of("mortal wound")
	case b.Mortal.IsZero():
		return text
	}
	return text + " and " + b.Mortal.Of("mortal wound")
}

// overheat harms the firers, once all of a weapon's shots are resolved. Each die is taken to be another model's.
func (s *State) overheat(t table.Table, u *Unit, v *volley, dice int) {
	e := battle.First(v.own, func(e effect.Effect) bool { return e.Who == effect.Bearer })
	if dice == 0 || !u.Alive() {
		return
	}
	t.Tell(attacksClause, "%s overheats on %s.", v.weapon.Name, words.Plural(dice, "die", "dice"))
	if e.Do == effect.Slay || e.While == effect.OnAnyOne {
		dice = min(dice, v.models)
	}
	lost, models := 0, u.Standing()
	if e.Do == effect.Slay {
		for range dice {
			lost += u.Hurt(u.NextToFall())
		}
	} else {
		shielded, ignore := s.shield(t, u, effect.Mortal, 0)
		lost = s.sufferAttacks(shielded, u, []battle.Amount{e.Dice.Times(dice)}, ignore, true)
	}
	slain := models - u.Standing()
	tellToll(t, u, lost, slain)
	for _, firing := range v.firings {
		picked := min(slain, firing.Models)
		u.Kits[firing.Kit].Picked, slain = u.Kits[firing.Kit].Picked+picked, slain-picked
	}
}

// aim asks for a target among some enemies, with the odds against each.
func (s *State) aim(t table.Table, by *Unit, among []*Unit, o orders) *Unit {
	return s.Aim(t, by, among, tolls, func(t table.Table, at *Unit) odds.Tally {
		return s.clash(by, at, o).foresee(t)
	})
}

// enter moves play to the phase of something that the side in play does in its usual turn.
func (s *State) enter(t table.Table, phase battle.Phase) {
	if s.Phase != phase {
		battle.PassTo(t, s, s.In(phase))
	}
}

func (s *State) foes(u *Unit) []*Unit { return s.Of(u.Side.Other(), (*Unit).Present) }

// grants reports whether a unit has a trait from anything but a weapon.
func (s *State) grants(u *Unit, trait string) bool {
	return times(s.bodily(u).Where(ledger.Bearing.Holds)).grant(trait)
}
