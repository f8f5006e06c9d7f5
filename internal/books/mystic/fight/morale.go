package fight

import (
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/engine/table"
)

// NoRetreat wounds a Fearless loser once for each point of the margin.
func (s *Squad) NoRetreat(t table.Table, h Health, margin int) Health {
	among := s.exposed(h, s.Kind == Artillery)
	first := s.first(h, among)
	if margin == 0 || first < 0 {
		return h
	}
	t = t.Naming("target", s.Name)
	t.Tell("morale", "{target}: Fearless, so No Retreat turns the margin of %d into wounds.", margin)
	d := s.Bodies[first].Defence
	saves := attack.Saves{Save: battle.BestSave(d.Armour, d.Invulnerable)}
	if d.FeelNoPain {
		saves.FeelNoPain = feelNoPain
	}
	return s.Settled(s.wound(t, h, Attack{}, saves.Failed(t, s.Side, margin, false), among))
}

// CanHurt reports whether any foe that still stands could wound any model of a squad.
func (c *Combat) CanHurt(squad int) bool {
	own := c.Squads[squad]
	for i, foe := range c.Squads {
		for _, striker := range foe.Strikers {
			if foe.Side == own.Side || foe.striking(c.Start[i], &striker) == 0 {
				continue
			}
			for j, body := range own.Bodies {
				if own.Standing(c.Start[squad], j) > 0 && striker.Blow.Against(body.Defence).CanWound() {
					return true
				}
			}
		}
	}
	return false
}
