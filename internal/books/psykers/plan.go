package psykers

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// plan is a run of attempts by one army, against the enemy's psyker leaders. Play makes the first, and advice looks
// on through the rest. Each takes up to four steps, so that an explosion can come before the Deny, and so that odds
// roll a value once for every total that leads to it.
type plan struct {
	battle.Plan[moment]
	*houseRules
	casts    []cast
	deniers  []denier
	measures []measure
	// casualties are the ids of the models that are out of the game.
	casualties []string
	// anyOrder weighs every order of the casts. Otherwise all but the first are made as listed.
	anyOrder bool
}

// cast is an attempt that is yet to be made.
type cast struct {
	// unit is whose attempt it is, where that is for the player to pick.
	unit   table.Option
	caster caster
	spell  *spell
	// It lands on so many victims, all alike. self is its caster as one.
	victim, self victim
	victims      int
	// hidden marks the deniers that cannot see the caster.
	hidden [codex.MostLeaders]bool
}

// denier is an enemy psyker leader.
type denier struct {
	id, name                    string
	sagacity, bonus, leadership int
}

// moment is how a plan stands.
type moment struct {
	// cast is the one under way, and begun has a bit for each that has been chosen.
	cast  int
	begun uint16
	// drained is the leadership that each of the casting army's psyker leaders has lost to Perils.
	drained int
	// leadership is each denier's.
	leadership [codex.MostLeaders]int
	stage      stage
	// total and spent are the cast's, for as long as a later stage needs them. As it lands, it has struck some victims,
	// and the total is what its value has come to on those.
	total, spent, struck int
}

// stage is the next step of a cast.
type stage int

const (
	choosing stage = iota
	attempting
	contesting
	landing
)

// contest is how a power that manifested fared against the enemy's leaders.
type contest struct {
	// denier counts from 1, and is 0 if nobody tried.
	denier      int
	takesEffect bool
}

// event is what one step adds to a phase: an attempt, a contest or a blow.
type event struct {
	attempt
	contest
	blow
	// first is true of the cast that is being played or asked about.
	first bool
}

// measure is something to count, and how.
type measure struct {
	odds.Measure
	of func(event) int
}

func (m moment) choose(cast int) moment {
	m.stage, m.cast, m.begun = attempting, cast, m.begun|1<<cast
	return m
}

func (m moment) awaits(cast int) bool { return m.begun&(1<<cast) == 0 }

// undrained is what a caster has left of the leadership that it began the plan with.
func (m moment) undrained(leadership int) int { return max(0, leadership-m.drained) }

// ready sets a plan going, once it has its casts, deniers and measures.
func (p *plan) ready() *plan {
	p.Process = odds.Process[moment]{Side: p.casts[0].caster.side, Step: p.step, Merge: p.merge}
	for _, m := range p.measures {
		p.Measures = append(p.Measures, m.Measure)
	}
	for i, d := range p.deniers {
		p.Now.leadership[i] = d.leadership
	}
	return p
}

func (p *plan) step(t table.Table, m moment) odds.Step[moment] {
	switch m.stage {
	case choosing:
		return odds.Step[moment]{Next: m.choose(p.chooseCast(t, m))}
	case attempting:
		return p.afterAttempt(m, p.attempt(t, m))
	case contesting:
		return p.afterContest(m, p.contest(t, m))
	}
	return p.land(t, m)
}

// land strikes one victim, and after the last gives the caster its part.
func (p *plan) land(t table.Table, m moment) odds.Step[moment] {
	c := &p.casts[m.cast]
	b := c.spell.strike(t, p.Side, m.spent, c.victim)
	if c.spell.has(func(e effect.Effect) bool { return e.LacksDice() && !codex.OnTarget(e) }) {
		m.total += c.spell.carried(b)
	}
	if m.struck++; m.struck < c.victims {
		return odds.Step[moment]{Next: m, Gain: p.tally(event{blow: b})}
	}
	own := c.spell.rebound(t, m.total, c.self)
	b.healed, b.suffered = b.healed+own.healed, own.wounds
	return p.nextCast(m, p.tally(event{blow: b}))
}

// merge forgets any drain beyond what the casters still to come hold.
func (p *plan) merge(m moment) moment {
	if m.drained == 0 || m.stage == attempting {
		return m
	}
	most := 0
	for i := range p.casts {
		if m.awaits(i) {
			most = max(most, p.casts[i].caster.leadership)
		}
	}
	m.drained = min(most, m.drained)
	return m
}

// chooseCast offers only the first of any casts that the rules cannot tell apart.
func (p *plan) chooseCast(t table.Table, m moment) int {
	var options []table.Option
	var offered []cast
	var numbers []int
	for i, c := range p.casts {
		if c.unit = (table.Option{}); m.awaits(i) && !slices.Contains(offered, c) {
			options, offered, numbers = append(options, p.casts[i].unit), append(offered, c), append(numbers, i)
		}
	}
	if !p.anyOrder && m.begun != 0 {
		return numbers[0]
	}
	return numbers[t.Choose(table.Choice{Key: "caster", Side: p.Side, Label: "Who Smites next?", Options: options})]
}

func (m moment) holding(a attempt) moment {
	m.stage, m.total, m.spent = contesting, a.total, a.spent
	return m
}

func (p *plan) attempt(t table.Table, m moment) attempt {
	by := p.casts[m.cast].caster
	by.leadership = m.undrained(by.leadership)
	return p.manifest(t, by, p.casts[m.cast].spell)
}

func (p *plan) afterAttempt(m moment, a attempt) odds.Step[moment] {
	gain := p.tally(event{attempt: a, first: m.cast == 0})
	m.drained += a.peril.drain
	if p.drainsBothSides {
		for i := range p.deniers {
			m.leadership[i] = max(0, m.leadership[i]-a.peril.drain)
		}
	}
	if a.stands {
		return odds.Step[moment]{Next: m.holding(a), Gain: gain}
	}
	return p.nextCast(m, gain)
}

// contest lets one enemy leader try to Deny.
func (p *plan) contest(t table.Table, m moment) contest {
	chosen := p.chooseDenier(t, m)
	if chosen == 0 {
		return contest{takesEffect: true}
	}
	d := p.deniers[chosen-1]
	denied := deny(t.Naming("denier", d.name), d.against(&p.casts[m.cast], m))
	if denied && m.spent > 0 {
		t.Tell("psyker-leaders", "The %d leadership spent on {power} is lost.", m.spent)
	}
	return contest{chosen, !denied}
}

func (d denier) against(c *cast, m moment) denial {
	return denial{c.caster.side.Other(), d.sagacity, d.bonus, m.total}
}

func (p *plan) chooseDenier(t table.Table, m moment) int {
	// Advice asks this at every state, so the lists are made once, and nothing is worded for it.
	c, numbers := &p.casts[m.cast], make([]int, 1, 1+codex.MostLeaders)
	options := append(make([]table.Option, 0, 1+len(p.deniers)), table.Option{ID: battle.No, Label: "Do not Deny"})
	for i, d := range p.deniers {
		switch need := d.against(c, m).need(); {
		case c.hidden[i]:
		case (m.leadership[i] == 0 || need > 12) && !t.Telling():
		case m.leadership[i] == 0:
			t.Tell("deny-the-witch", "%s has no leadership to Deny with.", d.name)
		case need > 12:
			t.Tell("deny-the-witch", "%s cannot reach %d to Deny.", d.name, m.total)
		default:
			option := table.Option{ID: d.id}
			if t.Telling() {
				option.Label = fmt.Sprintf("%s: needs %d+, has %d leadership", d.name, need, m.leadership[i])
			}
			options, numbers = append(options, option), append(numbers, i+1)
		}
	}
	question := table.Choice{Key: denyKey, Side: c.caster.side.Other(), Options: options, RuledOut: p.casualties}
	question.Label = "Deny {power}, with a leader that can see {psyker}?"
	return numbers[t.Choose(question)]
}

func (p *plan) afterContest(m moment, c contest) odds.Step[moment] {
	if c.denier > 0 {
		m.leadership[c.denier-1]--
	}
	gain := p.tally(event{contest: c, first: m.cast == 0})
	if !c.takesEffect {
		return p.nextCast(m, gain)
	}
	m.stage, m.total = landing, 0
	return odds.Step[moment]{Next: m, Gain: gain}
}

func (p *plan) nextCast(m moment, gain odds.Tally) odds.Step[moment] {
	next := moment{begun: m.begun, drained: m.drained, leadership: m.leadership}
	return odds.Step[moment]{Next: next, Gain: gain, Last: bits.OnesCount16(m.begun) == len(p.casts)}
}

func (p *plan) tally(e event) (gain odds.Tally) {
	for i, m := range p.measures {
		gain[i] = m.of(e)
	}
	return gain
}
