package ichron

import (
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// plan is the rest of a Psychic phase. It counts Perils without following it, and supposes that later powers are
// cast and denied with no rule but the weather.
type plan struct {
	battle.Plan[moment]
	currents
	// later is how the weather leaves each of those.
	later underWay
}

// moment is where a plan has got to. A cast is cut into stages, so that the many ways of reaching each one merge.
type moment struct {
	pools
	// untried counts the powers still to try, by Warp Charge.
	untried powerCounts
	stage   stage
	underWay
	// These describe its dice, as far as its stage needs.
	dice, harnessed int
	left            pickedUp
}

// underWay is the cast under way. The asked one is the cast at the table.
type underWay struct {
	charge, denyOn int
	denyRerolls    ledger.Rerolls
	gifts          gifts
	asked          bool
}

// pools are the dice left to the side that is casting, and to its enemy.
type pools struct{ pool, enemyPool int }

type powerCounts [army.MostCharge + 1]int8

type stage int

const (
	choosing stage = iota
	throwing
	rethrowing
	denying
)

// The measures of a plan.
const (
	chargeCast = iota
	askedWorks
	perilsSuffered
)

func newPlan(sky climate, side table.Side, now moment) *plan {
	p := &plan{currents: currentsUnder(sky.Surge), later: underWay{gifts: sky.gifts()}}
	sky.second = !sky.second
	p.later.denyOn, p.later.denyRerolls = sky.denying(0)
	p.Now = now
	p.Process = odds.Process[moment]{Side: side, Step: p.step, Merge: moment.merge, Measures: []odds.Measure{
		chargeCast:     {Name: "charge", Label: "Warp Charge cast this phase"},
		askedWorks:     {Name: "works", Label: "This power works", YesNo: true},
		perilsSuffered: {Name: "perils", Label: "Perils this phase", Risk: true},
	}}
	switch {
	case !now.asked:
		p.Report = []int{chargeCast, perilsSuffered}
	case now.untried == powerCounts{}:
		p.Measures[chargeCast].Label = "Warp Charge cast, by this power alone"
		p.Measures[perilsSuffered].Label, p.Measures[perilsSuffered].YesNo = "Perils", true
	}
	return p
}

func (p *plan) step(t table.Table, m moment) odds.Step[moment] {
	switch m.stage {
	case throwing:
		first := firstThrow(t, p.attempt(m))
		if m.left = first.left; m.left.dice > 0 {
			m.stage = rethrowing
			return odds.Step[moment]{Next: m}
		}
		return m.tested(first.thrown)
	case rethrowing:
		return m.tested(p.attempt(m).rethrow(t, m.left))
	case denying:
		return m.answered(p.deny(t, m))
	}
	options := []table.Option{{ID: "0", Label: "Cast no more"}}
	for charge, count := range m.untried {
		if id := strconv.Itoa(charge); count > 0 && charge <= m.pool {
			options = append(options, table.Option{ID: id, Label: "A Warp Charge " + id + " power"})
		}
	}
	chosen := t.Choose(table.Choice{Key: "next", Side: p.Side, Label: "What next?", Options: options})
	if chosen == 0 {
		return odds.Step[moment]{Next: m, Last: true}
	}
	m.underWay = p.later
	m.charge, _ = strconv.Atoi(options[chosen].ID)
	m.untried[m.charge]--
	return m.committed(p.chooseDice(t, m))
}

// chooseDice never offers fewer dice than the power costs, as they could not pass.
func (p *plan) chooseDice(t table.Table, m moment) int {
	return t.Choose(table.Choice{
		Key: "dice", Side: p.Side, Label: "How many dice for {power}?", Least: m.charge, Most: m.pool,
	})
}

func (m moment) committed(dice int) odds.Step[moment] {
	m.stage, m.dice, m.pool = throwing, dice, m.pool-dice
	return odds.Step[moment]{Next: m}
}

func (p *plan) attempt(m moment) attempt {
	return attempt{currents: p.currents, side: p.Side, dice: m.dice, charge: m.charge, gifts: m.gifts}
}

func (p *plan) manifest(t table.Table, m moment) thrown { return manifest(t, p.attempt(m)) }

func (m moment) tested(test thrown) odds.Step[moment] {
	gain := odds.Tally{perilsSuffered: odds.OneIf(test.perils)}
	if !test.passed {
		return m.over(gain)
	}
	m.stage, m.dice, m.left, m.harnessed = denying, 0, pickedUp{}, test.harnessed
	return odds.Step[moment]{Next: m, Gain: gain}
}

var recordedDeny = table.Recorded(deny)

func (p *plan) deny(t table.Table, m moment) denied {
	return recordedDeny(t, denial{p.Side.Other(), m.enemyPool, m.harnessed, m.denyOn, p.rerollDeny, m.denyRerolls})
}

func (m moment) answered(reply denied) odds.Step[moment] {
	if m.enemyPool -= reply.spent; reply.stopped {
		return m.over(odds.Tally{})
	}
	return m.over(odds.Tally{chargeCast: m.charge, askedWorks: odds.OneIf(m.asked)})
}

// over ends the cast under way.
func (m moment) over(gain odds.Tally) odds.Step[moment] {
	return odds.Step[moment]{Next: moment{pools: m.pools, untried: m.untried}, Gain: gain, Last: m.pool == 0}
}

// merge forgets the powers that the pool cannot pay for, dice that no power needs, and how far past Denying a test was.
func (m moment) merge() moment {
	for charge := 1; charge < len(m.untried); charge++ {
		if int(m.untried[charge])*charge > m.pool {
			m.untried[charge] = int8(m.pool / charge)
		}
	}
	if m.untried == (powerCounts{}) {
		m.pool = 0
	}
	m.harnessed = min(m.harnessed, m.enemyPool+1)
	return m
}

// work estimates how many branches the solver would follow.
func (m moment) work() int {
	work := m.pool * m.pool * m.pool * (m.enemyPool + 1)
	for charge := 1; charge < len(m.untried); charge++ {
		work *= 1 + min(int(m.untried[charge]), m.pool/charge)
	}
	return work
}
