package ichron

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/words"
)

// This file projects a game onto a plan for the rest of its Psychic phase.

// castable lists the powers that the player in hand may still try.
func (s *State) castable() (powers []army.Power) {
	for _, u := range battle.Where(s.psykers(s.Active), s.InHand) {
		powers = append(powers, battle.Where(u.Distinct(), func(power army.Power) bool {
			return s.mayCast(u, power) == nil
		})...)
	}
	return powers
}

// takeCaster takes in hand the first player who can still cast, and the richest of the enemy. It reports if any can.
func (s *State) takeCaster() bool {
	s.Take(s.Active.Other(), s.richest(s.Active.Other()))
	for ally := range s.Team(s.Active) {
		if s.Take(s.Active, ally); s.castable() != nil {
			return true
		}
	}
	return false
}

// between is the phase as it stands between casts.
func (s *State) between() moment {
	m := moment{pools: pools{s.Army(s.Active).Pool, s.Army(s.Active.Other()).Pool}}
	for _, power := range s.castable() {
		m.untried[power.Charge] = int8(min(int(m.untried[power.Charge])+1, m.pool, mostPool))
	}
	return m
}

// keep takes on the pools that a plan has come to.
func (s *State) keep(left pools) {
	s.Army(s.Active).Pool, s.Army(s.Active.Other()).Pool = left.pool, left.enemyPool
}

// planCasting starts with a cast at the table. If the phase is too large to weigh whole, it has that cast alone.
func (s *State) planCasting(under underWay) *plan {
	m := s.between()
	if m.underWay = under; m.work() > battle.MostWork {
		m.untried = powerCounts{}
	}
	return newPlan(s.climate(), s.Active, m)
}

// suggestPower weighs which power to try next. Powers of one cost are alike to a plan, so they share an option.
func suggestPower(ctx context.Context, s *State, aim odds.Aim) (*odds.Advice, error) {
	s.takeCaster()
	if s.Phase != battle.Psychic || s.between().work() > battle.MostWork {
		return nil, nil
	}
	advice, err := newPlan(s.climate(), s.Active, s.between()).Suggest(ctx, aim)
	if advice == nil {
		return nil, err
	}
	names := map[string][]string{}
	for _, power := range s.castable() {
		if id := strconv.Itoa(power.Charge); !slices.Contains(names[id], power.Name) {
			names[id] = append(names[id], power.Name)
		}
	}
	for i, option := range advice.Options {
		advice.Options[i].Label = cmp.Or(words.Or(names[option.ID]), option.Label)
	}
	return advice, err
}
