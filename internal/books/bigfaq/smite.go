package bigfaq

import (
	"cmp"
	"fmt"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// This file is what follows a test: Smite's damage, a slain psyker's blast, and Word of the Phoenix.

var daemonTarget = []table.Option{
	{ID: "ordinary", Label: "An ordinary target"}, {ID: "daemon", Label: "The target is a Daemon"},
}

// smiteOf is a psyker's Smite, at the range that its rules give.
func (s *State) smiteOf(u *Unit) Smite {
	smite := u.Psyker.Smite
	smite.Range = effect.SmiteRange.Changed(smite.Range, s.On(u).Held())
	return smite
}

func (s *State) smite(t table.Table, caster *Unit, stronger bool) {
	own, label := s.smiteOf(caster), `Which is the closest visible enemy within %d"?`
	question := table.Choice{Key: "target", Side: caster.Side, Label: fmt.Sprintf(label, own.Range)}
	if immune := s.Of(caster.Side.Other(), (*Unit).Present, s.immune); immune != nil {
		t.Tell(smiteClause, "Immune to psychic powers, and so passed over: %s.", battle.Named(immune))
	}
	target, _ := s.Choose(t, question, s.targets(caster, effect.Rule{Target: effect.Enemy}), battle.UnlistedUnit)
	daemon := target != nil && target.Keywords.Has("Daemon")
	if target == nil && !own.AgainstDaemons.IsZero() {
		offer := table.Choice{Key: "daemon", Side: caster.Side, Label: "Smite", Options: daemonTarget, Optional: true}
		daemon = t.Choose(offer) == 1
	}
	damage := own.damage(stronger, daemon)
	switch {
	case damage != own.damage(stronger, false):
		t.Tell(smiteClause, "Against a Daemon, this Smite deals %v.", damage)
	case stronger:
		t.Tell(smiteClause, "On a total of %d or more, this Smite deals %v.", own.StrongerAt, damage)
	}

	plan := s.plan(nil)
	plan.Now.Striking = damage
	// Later Smites may find other targets, so the plan keeps its own for them.
	t, aimed := s.aimAt(t, target, plan.target)
	end := battle.Advance(t, &plan.Plan, aimed.land, plan.afterDamage)
	s.payForRerolls(plan.Now.Rerolls)
	takeMortalWounds(t, target, end.Lost)
}

// aimAt points mortal wounds at a victim, with its best way to ignore them. The victim is nil if it is not listed.
func (s *State) aimAt(t table.Table, victim *Unit, b blow) (table.Table, blow) {
	if victim == nil {
		return t, b
	}
	t, b.Ignore = s.shield(t, victim, effect.Psychic, 0)
	b.Victim, b.Room = victim.Side, cmp.Or(victim.WoundsLeft(), unlimited)
	return t, b
}

func takeMortalWounds(t table.Table, victim *Unit, wounds int) {
	if victim == nil {
		t.Tell(mortalWounds, "The unit takes %s.", words.Count(wounds, "mortal wound"))
	} else {
		tellLoss(t, mortalWounds, victim, victim.Hurt(wounds))
	}
}

func tellLoss(t table.Table, clause string, u *Unit, lost int) {
	switch {
	case u.FullWounds() == 0:
		t.Tell(clause, "%s loses %s. Its Wounds are not known: correct it to have its death tracked.",
			u.Name, words.Count(lost, "wound"))
	case u.Alive():
		t.Tell(clause, "%s loses %s, and has %d left.", u.Name, words.Count(lost, "wound"), u.WoundsLeft())
	default:
		t.Tell(clause, "%s loses %s, and is destroyed.", u.Name, words.Count(lost, "wound"))
	}
}

// blast deals D3 mortal wounds to each unit that the players find within 6" of a psyker slain by Perils.
func (s *State) blast(t table.Table, slain *Unit) {
	containing := func() ledger.Bearings {
		return s.On(slain).Where(func(b ledger.Bearing) bool { return b.Do == effect.Contain })
	}
	if s.Raise(t, perilsOfWarp, containing); containing().Doing(effect.Contain) != nil {
		t.Tell(perilsOfWarp, "%s: nobody else is harmed.", words.And(containing().Rules()))
		return
	}
	t.Tell(perilsOfWarp, `Each unit within 6" of %s, friend or foe, takes D3 mortal wounds.`, slain.Name)
	question := table.Choice{Key: "blast", Side: slain.Side, Label: `Pick each unit within 6" of the blast`}
	for near := s.Where((*Unit).Present); ; {
		victim, id := s.Choose(t, question, near, battle.UnlistedUnit,
			table.Option{ID: battle.Done, Label: "No more units"})
		if id == battle.Done {
			return
		}
		near = battle.Where(near, func(u *Unit) bool { return u != victim })
		s.deal(t, victim, blow{Key: "blast-damage", Side: slain.Side, Damage: battle.D3})
	}
}

func (s *State) phoenix(t table.Table, caster *Unit) {
	eligible := s.Of(caster.Side, func(u *Unit) bool { return s.barToSoulburst(u) == nil })
	question := table.Choice{
		Key: "soulburst", Side: caster.Side, Label: `Which unit within 18" makes a Soulburst action?`,
	}
	if target, _ := s.Choose(t, question, eligible, battle.UnlistedUnit); target != nil {
		s.soulburst(t, target)
		t.Tell(wordOfThePhoenix, "%s makes a Soulburst action.", target.Name)
		return
	}
	t.Tell(wordOfThePhoenix,
		`One friendly unit within 18" makes a Soulburst action, if it has not made one this turn: `+
			"Ynnari Infantry, Ynnari Bikers or the Yncarne.")
}
