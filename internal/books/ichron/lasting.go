package ichron

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/board"
)

// What the almanac's powers grant that the referee acts on, besides army.Rules.
const (
	mired      = "All terrain is difficult"
	hobbled    = "No Run, Turbo-boost or Flat Out"
	shielded   = "4+ cover save"
	restrained = "No Run"
	invisible  = "Hit only by Snap Shots, and on 6s in close combat"
	illFated   = "Attacks against it are Rending"

	shieldedCover = 4
)

// bearing keeps what holds for one model, always or on some occasion.
func (u standing) bearing(m *army.Model, during ...effect.Only) ledger.Bearings {
	return u.on.During(during...).Where(func(b ledger.Bearing) bool {
		return b.Who != effect.Caster || slices.Contains(u.casters(), m)
	})
}

// reachedBy reports whether a rule is given to, or taken from, every model in the unit.
func (u standing) reachedBy(verb effect.Verb, rule string) bool {
	return slices.ContainsFunc(u.on, func(b ledger.Bearing) bool {
		return b.Do == verb && b.Text == rule && b.Holds() && b.Only == "" &&
			(b.Who != effect.Caster || len(u.casters()) == u.Standing())
	})
}

// characteristic gives one as powers leave it. An unknown one stays 0.
func (u standing) characteristic(m *army.Model, which effect.Number, printed int) int {
	if printed == 0 {
		return 0
	}
	return min(10, max(1, printed+u.bearing(m).To(which).Bonus()))
}

// warded is an invulnerable save as powers leave it. A bonus to none gives 6+, and no penalty takes a save away.
func warded(on ledger.Bearings, save int) int {
	if save = on.Best(save); save == 0 && on.Bonus() <= 0 {
		return 0
	}
	return min(6, max(2, cmp.Or(save, battle.Impossible)-on.Bonus()))
}

// changedStats gives the characteristics that a card shows only while a power changes them.
func (u standing) changedStats() (stats []board.Stat) {
	for i, which := range []effect.Number{
		"weapon-skill", "ballistic-skill", "strength", effect.Toughness, "initiative", "attacks",
	} {
		var now, usual []string
		for _, m := range u.Living() {
			printed := [...]int{m.WeaponSkill, m.BallisticSkill, m.Strength, m.Toughness, m.Initiative, m.Attacks}[i]
			if printed > 0 {
				now = append(now, strconv.Itoa(u.characteristic(m, which, printed)))
				usual = append(usual, strconv.Itoa(printed))
			} else if bonus := u.bearing(m).To(which).Bonus(); bonus != 0 && !u.Type.HasHull() {
				now, usual = append(now, fmt.Sprintf("%+d", bonus)), append(usual, "as printed")
			}
		}
		if stat := weathered(which.Term().Short, distinct(now), distinct(usual)); stat.Note != "" {
			stats = append(stats, stat)
		}
	}
	return stats
}
