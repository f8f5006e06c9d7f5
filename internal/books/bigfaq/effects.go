package bigfaq

import (
	"fmt"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// This file is what follows a test: Smite's damage, a slain psyker's blast, and Word of the Phoenix.

// unlisted is the id of any unit that the game does not know.
const unlisted = "unlisted"

var (
	unlistedUnit = table.Option{ID: unlisted, Label: "A unit that is not listed"}
	daemonTarget = []table.Option{{ID: "ordinary", Label: "An ordinary target"}, {ID: "daemon", Label: "The target is a Daemon"}}
)

// chooseUnit asks for one of some units, or one of some other answers. It gives the unit, or else that answer's id.
func chooseUnit(t table.Table, choice table.Choice, units []*Unit, others ...table.Option) (*Unit, string) {
	for _, unit := range units {
		choice.Options = append(choice.Options, table.Option{ID: unit.ID, Label: unit.Name})
	}
	choice.Options = append(choice.Options, others...)
	i := t.Choose(choice)
	if i < len(units) {
		return units[i], ""
	}
	return nil, choice.Options[i].ID
}

func smite(p *play, caster *Unit, stronger bool) {
	s, own := p.State, caster.Psyker.Smite
	question := table.Choice{Key: "target", Side: caster.Side, Label: fmt.Sprintf(`Which is the closest visible enemy within %d"?`, own.Range)}
	target, _ := chooseUnit(p.Table, question, where(s.army(caster.Side.Other()).Units, (*Unit).present), unlistedUnit)

	daemon := target != nil && target.Keywords.Has("Daemon")
	if target == nil && own.AgainstDaemons != (Damage{}) {
		daemon = p.Choose(table.Choice{Key: "daemon", Side: caster.Side, Label: "Smite", Options: daemonTarget, Optional: true}) == 1
	}
	damage := own.damage(stronger, daemon)
	switch {
	case damage != own.damage(stronger, false):
		p.Tell(smiteClause, "Against a Daemon, this Smite deals %v.", damage)
	case stronger:
		p.Tell(smiteClause, "On a total of %d or more, this Smite deals %v.", own.StrongerAt, damage)
	}
	t, b := aimAt(p.Table, target, blow{Key: "damage", Side: caster.Side, Victim: caster.Side.Other(), Damage: damage, Rerolls: s.rerolls()})
	rest, then := s.planAfterDamage(p.Rulings)
	land(p, target, odds.Play(t, rest, func(t table.Table) struck { return strike(t, b) }, then))
}

// aimAt gives mortal wounds their victim's best way to ignore them. The victim is nil if it is not listed.
func aimAt(t table.Table, victim *Unit, b blow) (table.Table, blow) {
	if victim == nil {
		return t, b
	}
	t, b.Ignore = shield(t, *victim, army.MortalWound, 0)
	b.Victim = victim.Side
	return t, b
}

func land(p *play, victim *Unit, end struck) {
	p.State.payForRerolls(end.Rerolls)
	if victim == nil {
		p.Tell(mortalWounds, "The unit takes %v.", mortal(end.Lost))
		return
	}
	victim.Lost += end.Lost
	tellLoss(p.Table, mortalWounds, victim, end.Lost)
}

func tellLoss(t table.Table, clause string, u *Unit, lost int) {
	switch {
	case u.Wounds == 0:
		t.Tell(clause, "%s loses %s. Its Wounds are not known: correct it to have its death tracked.", u.Name, words.Count(lost, "wound"))
	case u.alive():
		t.Tell(clause, "%s loses %s, and has %d left.", u.Name, words.Count(lost, "wound"), u.woundsLeft())
	default:
		t.Tell(clause, "%s loses %s, and is destroyed.", u.Name, words.Count(lost, "wound"))
	}
}

// blast deals D3 mortal wounds to each unit that the players find within 6" of a psyker slain by Perils.
func blast(p *play, slain *Unit) {
	p.Tell(perilsOfWarp, `Each unit within 6" of %s, friend or foe, takes D3 mortal wounds.`, slain.Name)
	near := where(p.State.units(), (*Unit).present)
	for {
		question := table.Choice{Key: "blast", Side: slain.Side, Label: `Pick each unit within 6" of the blast`}
		victim, other := chooseUnit(p.Table, question, near, unlistedUnit, table.Option{ID: "done", Label: "No more units"})
		if other == "done" {
			return
		}
		near = where(near, func(u *Unit) bool { return u != victim })
		t, b := aimAt(p.Table, victim, blow{Key: "blast-damage", Side: slain.Side, Victim: slain.Side, Damage: d3, Rerolls: p.State.rerolls()})
		land(p, victim, strike(t, b))
	}
}

func phoenix(p *play, caster *Unit) {
	s := p.State
	eligible := where(s.army(caster.Side).Units, func(u *Unit) bool { return s.barToSoulburst(u) == nil })
	question := table.Choice{Key: "soulburst", Side: caster.Side, Label: `Which unit within 18" makes a Soulburst action?`}
	if target, _ := chooseUnit(p.Table, question, eligible, unlistedUnit); target != nil {
		soulburst(p, target)
		p.Tell(wordOfThePhoenix, "%s makes a Soulburst action.", target.Name)
		return
	}
	p.Tell(wordOfThePhoenix, `One friendly unit within 18" makes a Soulburst action, if it has not made one this turn: `+
		"Ynnari Infantry, Ynnari Bikers or the Yncarne.")
}
