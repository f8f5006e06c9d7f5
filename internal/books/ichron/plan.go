package ichron

import (
	"context"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/books/ichron/army"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// plan is what is left of a Psychic phase, as advice sees it. It counts Perils without following it, and supposes that
// later powers are denied without modifiers. A cast is cut into stages, so that the many ways of reaching each one merge.
type plan struct {
	stage           stage
	pool, enemyPool int
	// untried counts the powers still to try, by Warp Charge.
	untried [army.MostCharge + 1]int8

	// These describe the cast under way, as far as its stage needs. The asked one is the cast that advice is wanted on.
	charge, dice, harnessed, denyOn int
	asked                           bool
}

type stage int

const (
	choosing stage = iota
	throwing
	rethrowing
	denying
)

// The places of a plan's measures in a tally.
const (
	tallyCharge = iota
	tallyWorks
	tallyPerils
)

// planner is the process of a Psychic phase.
type planner struct {
	currents
	side table.Side
}

func (p planner) process(start plan) odds.Process[plan] {
	charge, perils := "Warp Charge cast this phase", "Perils this phase"
	alone := start.asked && start.untried == plan{}.untried
	if alone {
		charge, perils = "Warp Charge cast, by this power alone", "Perils"
	}
	return odds.Process[plan]{Side: p.side, Step: p.step, Measures: []odds.Measure{
		tallyCharge: {Name: "charge", Label: charge},
		tallyWorks:  {Name: "works", Label: "This power works", YesNo: true},
		tallyPerils: {Name: "perils", Label: perils, Risk: true, YesNo: alone},
	}}
}

var recordedDeny = table.Recorded(deny)

func (p planner) step(t table.Table, s plan) odds.Step[plan] {
	switch s.stage {
	case throwing:
		first := p.attempt(s).throw(t, "test", "Psychic test")
		if p.attempt(s).rerolls(t, first) {
			s.stage = rethrowing
			return odds.Step[plan]{Next: s}
		}
		return s.tested(first)
	case rethrowing:
		return s.tested(p.attempt(s).rethrow(t))
	case denying:
		return s.answered(recordedDeny(t, p.denial(s)))
	}
	options := []table.Option{{ID: "0", Label: "Cast no more"}}
	for charge, count := range s.untried {
		if count > 0 && charge <= s.pool {
			options = append(options, table.Option{ID: strconv.Itoa(charge), Label: "A Warp Charge " + strconv.Itoa(charge) + " power"})
		}
	}
	s.charge, _ = strconv.Atoi(options[t.Choose(table.Choice{Key: "next", Side: p.side, Label: "What next?", Options: options})].ID)
	if s.charge == 0 {
		return odds.Step[plan]{Last: true}
	}
	s.untried[s.charge]--
	s.denyOn = unaidedDeny
	return s.committed(chooseDice(t, p.side, s.charge, s.pool))
}

func (p planner) attempt(s plan) attempt {
	return attempt{currents: p.currents, side: p.side, dice: s.dice, charge: s.charge}
}

func (p planner) denial(s plan) denial {
	return denial{side: p.side.Other(), pool: s.enemyPool, harnessed: s.harnessed, on: s.denyOn, reroll: p.rerollDeny}
}

func (s plan) committed(dice int) odds.Step[plan] {
	s.stage, s.dice, s.pool = throwing, dice, s.pool-dice
	for charge := 1; charge < len(s.untried); charge++ {
		s.untried[charge] = int8(min(int(s.untried[charge]), s.pool/charge))
	}
	if s.untried == (plan{}).untried {
		s.pool = 0
	}
	return odds.Step[plan]{Next: s}
}

func (s plan) tested(test thrown) odds.Step[plan] {
	gain := odds.Tally{tallyPerils: odds.OneIf(test.perils)}
	if !test.passed {
		return s.over(gain)
	}
	s.stage, s.dice, s.harnessed = denying, 0, min(test.harnessed, s.enemyPool+1)
	return odds.Step[plan]{Next: s, Gain: gain}
}

func (s plan) answered(reply denied) odds.Step[plan] {
	s.enemyPool -= reply.spent
	if reply.stopped {
		return s.over(odds.Tally{})
	}
	return s.over(odds.Tally{tallyCharge: s.charge, tallyWorks: odds.OneIf(s.asked)})
}

// over ends the cast under way.
func (s plan) over(gain odds.Tally) odds.Step[plan] {
	return odds.Step[plan]{Next: plan{pool: s.pool, enemyPool: s.enemyPool, untried: s.untried}, Gain: gain, Last: s.pool == 0}
}

// work estimates how many branches the solver would follow.
func (s plan) work() int {
	work := s.pool * s.pool * s.pool * (s.enemyPool + 1)
	for charge := 1; charge < len(s.untried); charge++ {
		work *= 1 + min(int(s.untried[charge]), s.pool/charge)
	}
	return work
}

// mostWork keeps advice within a second or so.
const mostWork = 400_000

// bounded drops the later powers from a phase that is too large to weigh whole. The measures' labels then say so.
func (s plan) bounded() plan {
	if s.work() > mostWork {
		s.untried = plan{}.untried
	}
	return s
}

// suggestPower weighs which power to try next. Powers of one cost are alike to a plan, so they share an option.
func suggestPower(ctx context.Context, s *State, _ game.Rulings, aim odds.Aim) (advice *odds.Advice, err error) {
	start := s.plan()
	if s.Phase != Psychic || start.work() > mostWork {
		return nil, nil
	}
	process := planner{currentsUnder(s.sky().Surge), s.Active}.process(start)
	if err = process.With(ctx, aim, func(solver *odds.Solver[plan]) { advice = solver.Opening(start) }); advice == nil {
		return nil, err
	}
	names := map[string][]string{}
	for _, u := range s.psykers(s.Active) {
		for _, power := range u.Powers {
			if id := strconv.Itoa(power.Charge); s.mayCast(u, power) == nil && !slices.Contains(names[id], power.Name) {
				names[id] = append(names[id], power.Name)
			}
		}
	}
	for i := range advice.Options {
		option := &advice.Options[i]
		option.Means = slices.Delete(option.Means, tallyWorks, tallyWorks+1)
		if names[option.ID] != nil {
			option.Label = words.Or(names[option.ID])
		}
	}
	return advice, err
}
