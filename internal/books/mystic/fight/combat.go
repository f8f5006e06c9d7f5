package fight

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// MaxSquads is how many units one combat may hold.
const MaxSquads = 8

// NoBody marks a Striker with no wounds of its own.
const NoBody = -1

// Striker is one stat line's attacks in a round of close combat, with every bonus already counted.
type Striker struct {
	Name string
	// Body is the index of the body that it is, or NoBody. Then Models is how many there were at full strength.
	Body, Models   int
	WS, Initiative int
	Attacks        battle.Amount
	// Blow lacks only its need to hit, which depends on the foe.
	Blow       Attack
	HitBonus   int
	RerollHits bool
	// Working says where the bonuses came from.
	Working []table.Line
}

// Combat is one round between some squads of each side. Build it with NewCombat.
type Combat struct {
	Squads []*Squad
	Start  Healths
	// steps are the Initiatives at which somebody strikes, highest first.
	steps []int
}

// Healths are a combat's squads' in order.
type Healths [MaxSquads]Health

// NewCombat lines up at most MaxSquads squads.
func NewCombat(squads []*Squad, start Healths) *Combat {
	c := &Combat{Squads: squads, Start: start}
	for _, squad := range squads {
		for _, striker := range squad.Strikers {
			c.steps = append(c.steps, striker.Initiative)
		}
	}
	slices.Sort(c.steps)
	c.steps = slices.Compact(c.steps)
	slices.Reverse(c.steps)
	return c
}

// party is some bodies of one squad.
type party struct {
	squad  int8
	bodies Bodies
}

// aim is whom a squad attacks.
type aim struct {
	squad  int8
	atCrew bool
}

// plan is all that the players declare before the dice.
type plan struct {
	// duellists are by side, and have no bodies unless there is a challenge.
	duellists [2]party
	aims      [MaxSquads]aim
}

// apart is the bodies of a squad that are in the challenge.
func (p *plan) apart(squad int) Bodies {
	for _, duellist := range p.duellists {
		if int(duellist.squad) == squad && duellist.bodies != 0 {
			return duellist.bodies
		}
	}
	return 0
}

// Fight plays the round: challenges and targets, then the blows in Initiative order.
func (c *Combat) Fight(t table.Table) Healths {
	var p plan
	if p.duellists = c.challenge(t, c.Squads[0].Side); p.duellists[0].bodies == 0 {
		p.duellists = c.challenge(t, c.Squads[0].Side.Other())
	}
	for i := range c.Squads {
		p.aims[i] = c.takeAim(t, &p, i)
	}
	return fightThrough(t, round{c, p, len(c.steps)})
}

// champions lists a side's models that could take part in a challenge.
func (c *Combat) champions(side table.Side, may func(Body) bool) (parties []party, options []table.Option) {
	for i, squad := range c.Squads {
		for j, body := range squad.Bodies {
			if squad.Side != side || !may(body) || squad.Standing(c.Start[i], j) != 1 {
				continue
			}
			if squad.Character || squad.Models(c.Start[i]) == 1 {
				parties = append(parties, party{int8(i), Everyone})
				options = append(options, table.Option{ID: squad.ID, Label: squad.Name})
				break
			}
			parties = append(parties, party{int8(i), 1 << j})
			options = append(options, table.Option{
				ID: squad.ID + "-" + words.Slug(body.Name), Label: body.Name + " of " + squad.Name,
			})
		}
	}
	return parties, options
}

func (c *Combat) challenge(t table.Table, side table.Side) (duellists [2]party) {
	challengers, issuing := c.champions(side, func(b Body) bool { return b.Challenger })
	if len(challengers) == 0 {
		return duellists
	}
	leaders, answering := c.champions(side.Other(), func(b Body) bool { return b.Leader })
	if len(leaders) == 0 {
		return duellists
	}
	options := append([]table.Option{{ID: battle.None, Label: "No challenge"}}, issuing...)
	issuer := t.Choose(table.Choice{
		Key: "challenge", Side: side, Label: "Who issues a challenge?", Options: options,
	}) - 1
	if issuer < 0 {
		return duellists
	}
	answerer := t.Choose(table.Choice{
		Key: "answer-challenge", Side: side.Other(), Label: "Who answers the challenge?", Options: answering,
	})
	t.Tell("challenges", "%s challenges %s. They strike only each other, and nobody else may strike them.",
		issuing[issuer].Label, answering[answerer].Label)
	duellists[side.Index()], duellists[side.Other().Index()] = challengers[issuer], leaders[answerer]
	return duellists
}

func (c *Combat) takeAim(t table.Table, p *plan, attacker int) aim {
	own := c.Squads[attacker]
	if len(own.Strikers) == 0 {
		return aim{squad: -1}
	}
	var aims []aim
	var options []table.Option
	duelling := p.apart(attacker) == Everyone
	for i, foe := range c.Squads {
		apart := p.apart(i)
		if foe.Side == own.Side || duelling && apart == 0 || !duelling && foe.first(c.Start[i], ^apart) < 0 {
			continue
		}
		aims, options = append(aims, aim{int8(i), true}), append(options, table.Option{ID: foe.ID, Label: foe.Name})
		if foe.Kind == Chariot && foe.exposed(c.Start[i], true) != foe.exposed(c.Start[i], false) {
			options[len(options)-1] = table.Option{ID: foe.ID + "-crew", Label: foe.Name + ": those aboard"}
			aims = append(aims, aim{int8(i), false})
			options = append(options, table.Option{ID: foe.ID + "-chariot", Label: foe.Name + ": the chariot itself"})
		}
	}
	if len(aims) == 0 {
		return aim{squad: -1}
	}
	t = t.Naming("attacker", own.Name)
	return aims[t.Choose(table.Choice{
		Key: "aim", Side: own.Side, Label: "{attacker}: whom to attack?", Options: options,
	})]
}

// round is the first few Initiative steps of a combat.
type round struct {
	combat *Combat
	plan   plan
	steps  int
}

// fightThrough calls itself for the earlier steps, which lets the solver merge equal results after each.
var fightThrough func(table.Table, round) Healths

func init() {
	fightThrough = table.Recorded(func(t table.Table, r round) Healths {
		if r.steps == 0 {
			return r.combat.Start
		}
		r.steps--
		before := fightThrough(t, r)
		// Both sides strike with those who stood at the start of the step.
		first := r.combat.Squads[0].Side
		after := strikeTogether(t, blows{r, first, before})
		answered := strikeTogether(t, blows{r, first.Other(), before})
		for i, squad := range r.combat.Squads {
			if squad.Side == first {
				after[i] = answered[i]
			}
		}
		return after
	})
}
