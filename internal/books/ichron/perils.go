package ichron

import (
	"fmt"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// peril is what one roll on the Perils table does.
type peril struct {
	wound, removed, purged, empowered bool
	// drained comes off both pools.
	drained int
}

var perilNames = [...]string{
	1: "Dragged into the Warp", "Mental Purge", "Power Drain", "Psychic Backlash", "Empyric Feedback", "Warp Surge",
}

// rollPerils asks for the psyker's Leadership only if the result tests it.
func rollPerils(t table.Table, side table.Side, leadership func() int) peril {
	passes := func() bool {
		need := leadership()
		test := table.Roll{Key: "leadership", Side: side, Label: "Leadership test", Clause: perilsTable}
		passed := t.Roll(battle.Under(need, test)).Value <= need
		t.Tell(perilsTable, "%s, on Leadership %d.", map[bool]string{true: "Passed", false: "Failed"}[passed], need)
		return passed
	}
	result := battle.D6.Roll(t, table.Roll{Key: "perils", Side: side, Label: "Perils of the Warp", Clause: perilsTable})
	t.Tell(perilsTable, "%s.", perilNames[result])
	switch result {
	case 1:
		passed := passes()
		return peril{wound: passed, removed: !passed}
	case 2:
		return peril{wound: true, purged: true}
	case 3:
		drain := table.Roll{Key: "drain", Side: side, Label: "Warp Charge drained", Clause: perilsTable}
		return peril{wound: true, drained: battle.D3.Roll(t, drain)}
	case 4:
		return peril{wound: true}
	case 5:
		return peril{wound: !passes()}
	}
	passed := passes()
	return peril{wound: !passed, empowered: passed}
}

func sufferPerils(p *play, u standing, power army.Power, test thrown) {
	if risk := u.giftsFor(p.State.does(power)); u.weathered.Doing(effect.Backfire) != nil && !test.passed {
		p.Tell(warpWeather, "Perils of the Warp, which this weather brings on a failed test.")
	} else if risk.onFailure && !test.passed {
		p.Tell(daemonology, "Perils of the Warp, which this power brings when it fails.")
	} else if risk.onAnyDouble {
		p.Tell(daemonology, "Perils of the Warp, which Daemonology brings this psyker on any double.")
	} else if on := u.sky.Surge.PerilsOn; on != "" && on != weather.DoubleSix {
		p.Tell(warpSurge, "Perils of the Warp, which this weather brings on %s.", on)
	} else {
		p.Tell(perilsTable, "Perils of the Warp, on two or more sixes.")
	}
	psyker := randomPsyker(p, u)
	result := rollPerils(p.Table, u.Side, func() int {
		printed := psyker.Leadership
		if printed == 0 {
			printed = p.Choose(table.Choice{
				Key: "printed-leadership", Side: u.Side,
				Label: "The psyker's Leadership, before the weather? A psychic vehicle has 10", Least: 2, Most: 10,
			})
		}
		on := func() ledger.Bearings { return p.State.On(u.Unit).During(effect.Perils).To(effect.Leadership) }
		p.State.Raise(p.Table, perilsTable, on)
		now := p.State.standing(u.Unit).leadership(printed, effect.Perils)
		if rules := on().Doing(effect.Modify).Rules(); now != printed && rules != nil {
			p.Tell(powerEffects, "Leadership %d is %d, with %s.", printed, now, words.And(rules))
		} else if now != printed {
			p.Tell(warpMiasma, "Leadership %d is %d in this weather.", printed, now)
		}
		return now
	})
	switch {
	case result.wound && paysOff(p, u):
	case result.wound:
		u.hurt(p.Table, perilsTable, psyker, 1)
	case result.removed && u.isVast():
		p.Tell(perilsTable, "%s is too vast to be removed, and loses D3 %ss.", u.called(psyker), u.life())
		roll := table.Roll{Key: "too-vast", Side: u.Side, Label: u.life() + "s lost", Clause: perilsTable}
		u.hurt(p.Table, perilsTable, psyker, battle.D3.Roll(p.Table, roll))
		if len(u.Models) > 1 {
			dragUnit(p, u)
		}
	case result.removed:
		psyker.SetLeft(0)
		p.Tell(perilsTable, "%s is removed as a casualty.", u.called(psyker))
		dragUnit(p, u)
	case result.empowered:
		u.EmpoweredUntil = p.State.following(u.Side, battle.Psychic)
		p.Tell(perilsTable, "%s has a 3+ invulnerable save, Fleshbane, "+
			"Armourbane and Smash until its next Psychic phase.", u.called(psyker))
	}
	if result.purged && u.mastery() > 0 {
		purge(p, u.Unit, power.ID == "")
	}
	if result.drained > 0 {
		for _, side := range p.State.Sides() {
			player := p.State.Army(side)
			player.Pool = max(0, player.Pool-result.drained)
			p.Tell(perilsTable, "%s: %s left.", player.Name, words.Plural(player.Pool, "die", "dice"))
		}
	}
}

// paysOff offers to spend Warp Charge in place of the wound from Perils, if a rule allows that.
func paysOff(p *play, u standing) bool {
	own := p.State.Army(u.Side)
	way := battle.First(u.on.Doing(effect.Ignore), func(b ledger.Bearing) bool {
		return b.Only == effect.Perils && 0 < b.Spend && b.Spend <= own.Pool
	})
	offer := table.Choice{Key: "pay", Side: u.Side, Label: way.Rule, Optional: true, Options: []table.Option{
		{ID: "suffer", Label: "Take the wound"},
		{ID: words.Slug(way.Rule), Label: fmt.Sprintf("%s: spend %d Warp Charge instead", way.Rule, way.Spend)},
	}}
	if way.Rule == "" || p.Choose(offer) == 0 {
		return false
	}
	own.Pool -= way.Spend
	p.Tell(perilsTable, "%s stops the wound, and the pool has %d left.", way.Rule, own.Pool)
	return true
}

// dragUnit resolves the hits on the unit of a psyker who was dragged away.
func dragUnit(p *play, u standing) {
	const strength = 6
	if !u.Alive() && (u.Type.HasHull() || len(u.Models) > 1 || !p.Ask("joined", u.Side, "Had it joined a unit?")) {
		return
	}
	hits := p.Roll(table.Roll{
		Key: "dragged-hits", Side: u.Side, Label: "Hits on its unit", Clause: perilsTable, Dice: 1,
	}).Value
	if !u.Alive() {
		question := table.Choice{Key: "joined-unit", Side: u.Side, Label: "Which unit?"}
		if joined, _ := p.State.Choose(p.Table, question, p.State.fielded(u.Side), battle.UnlistedUnit); joined != nil {
			u = p.State.standing(joined)
		}
	}
	if !u.Alive() || u.Type.HasHull() {
		p.Tell(perilsTable, "Its unit takes %s at Strength %d, AP1. Resolve that on the table.",
			words.Count(hits, "hit"), strength)
		return
	}
	p.State.strike(p.Table, u, perilsTable, hits, strength)
}

// purge takes away a random power. If the card may not list them all, it asks how many there are.
func purge(p *play, u *Unit, castUnlisted bool) {
	known := battle.Where(u.Distinct(), func(power army.Power) bool { return !power.Lost })
	label := "The power lost"
	for i, power := range known {
		label += ", " + strconv.Itoa(i+1) + " for " + power.Name
	}
	count := len(known)
	if castUnlisted || u.lacksPowers() {
		least := max(1, count)
		count = p.Choose(table.Choice{
			Key: "powers-known", Side: u.Side, Label: "How many powers does it know in all?", Least: least,
			Most: least + 8,
		})
	}
	lost := 1
	if count > 1 {
		lost = p.Roll(table.Roll{
			Key: "purge", Side: u.Side, Label: label, Clause: perilsTable, Dice: 1, Faces: count,
		}).Value
	}
	if lost > len(known) {
		p.Tell(perilsTable, "%s loses power %d of those that are not listed here, for the rest of the battle.",
			u.Name, lost-len(known))
		return
	}
	for _, way := range u.Ways(known[lost-1].Rule()) {
		way.Lost = true
	}
	p.Tell(perilsTable, "%s loses %s for the rest of the battle.", u.Name, known[lost-1].Name)
}

// randomPsyker finds the one of a unit's psykers that suffers Perils. The players may pick it, or have it rolled for.
func randomPsyker(p *play, u standing) *army.Model {
	casters := u.casters()
	groups := alike(casters)
	if len(groups) == 1 {
		return casters[len(casters)-1]
	}
	choice := table.Choice{Key: "model", Side: u.Side, Label: "Pick a psyker at random. Which is it?"}
	for _, group := range groups {
		choice.Options = append(choice.Options, table.Option{ID: group[0].ID, Label: u.describe(group)})
	}
	choice.Options = append(choice.Options, table.Option{ID: "random", Label: "Roll for it"})
	if picked := p.Choose(choice); picked < len(groups) {
		return groups[picked][len(groups[picked])-1]
	}
	roll := table.Roll{
		Key: "random-psyker", Side: u.Side, Label: "Which psyker, counting from the first listed", Clause: perilsTable,
		Dice: 1, Faces: len(casters),
	}
	psyker := casters[p.Roll(roll).Value-1]
	p.Tell(perilsTable, "It falls on %s.", u.called(psyker))
	return psyker
}

// pickModel asks which of some models is meant, unless they are all alike.
func pickModel(t table.Table, u standing, models []*army.Model, question string) *army.Model {
	choice := table.Choice{Key: "model", Side: u.Side, Label: question}
	group := table.Pick(t, choice, alike(models), func(group []*army.Model) table.Option {
		return table.Option{ID: group[0].ID, Label: u.describe(group)}
	})
	return group[len(group)-1]
}

// alike groups the models that the rules cannot tell apart, so that their dice can be thrown together.
func alike(models []*army.Model) [][]*army.Model {
	return battle.Alike(models, func(m *army.Model) army.Model {
		nameless := *m
		nameless.ID, nameless.Stormed, nameless.Kit, nameless.Fired = "", 0, 0, 0
		return nameless
	})
}
