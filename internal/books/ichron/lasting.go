package ichron

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/ichron/army"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
)

// What the almanac's powers grant that the referee acts on, besides army.Rules.
const (
	mired    = "All terrain is difficult"
	hobbled  = "No Run, Turbo-boost or Flat Out"
	shielded = "4+ cover save"

	shieldedCover = 4
)

// inForce lists the powers on the unit. Each ends as the Psychic phase of a later player turn begins.
func (u standing) inForce() []effect.Lasting {
	return battle.Where(u.Lasting, func(l effect.Lasting) bool {
		return u.now < 1+l.Ends*phasesInTurn+slices.Index(phases, battle.Psychic)
	})
}

func (s *State) until(l effect.Lasting) string {
	side := s.First
	if l.Ends%2 == 1 {
		side = side.Other()
	}
	return fmt.Sprintf("until the turn %d Psychic phase of %s", 1+l.Ends/2, s.NameOf(side))
}

// bearing lists the effects that always hold for a model. Those for one occasion are left to the players.
func (u standing) bearing(m *army.Model) (effects []effect.Effect) {
	for _, l := range u.inForce() {
		effects = append(effects, battle.Where(l.Effects, func(e effect.Effect) bool {
			return e.Only == "" && (e.Who != effect.Caster || slices.Contains(u.casters(), m))
		})...)
	}
	return effects
}

// granted reports whether a power gives a rule to every model in the unit.
func (u standing) granted(rule string) bool {
	grants := func(e effect.Effect) bool { return e.Do == effect.Grant && e.Text == rule }
	return len(u.Lasting) > 0 && u.Alive() && !slices.ContainsFunc(u.Living(), func(m *army.Model) bool {
		return !slices.ContainsFunc(u.bearing(m), grants)
	})
}

// bonus is what powers add to one of a model's numbers.
func (u standing) bonus(m *army.Model, to effect.Number) (sum int) {
	for _, e := range u.bearing(m) {
		if e.Do == effect.Modify && e.To == to {
			sum += e.By
		}
	}
	return sum
}

// characteristic gives one as powers leave it. An unknown one stays 0.
func (u standing) characteristic(m *army.Model, which effect.Number, printed int) int {
	if printed == 0 {
		return 0
	}
	return min(10, max(1, printed+u.bonus(m, which)))
}

// warded is an invulnerable save as powers leave it. A bonus to none gives 6+, and no penalty takes a save away.
func (u standing) warded(m *army.Model, save int) int {
	for _, e := range u.bearing(m) {
		if e.Do == effect.Set && e.To == effect.Invulnerable {
			save = battle.BestSave(save, e.Need)
		}
	}
	bonus := u.bonus(m, effect.Invulnerable)
	if save == 0 && bonus <= 0 {
		return 0
	} else if save == 0 {
		save = battle.Impossible
	}
	return min(6, max(2, save-bonus))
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
			} else if bonus := u.bonus(m, which); bonus != 0 && !u.Type.HasHull() {
				now, usual = append(now, fmt.Sprintf("%+d", bonus)), append(usual, "as printed")
			}
		}
		if stat := weathered(which.Term().Short, distinct(now), distinct(usual)); stat.Note != "" {
			stats = append(stats, stat)
		}
	}
	return stats
}

// showPowers puts each power that is in force on the unit's card.
func (s *State) showPowers(u standing, card *board.Card) {
	for _, l := range u.inForce() {
		card.Tags = append(card.Tags, board.Tag{Text: l.Name, Tone: board.Warp})
		card.Text = append(card.Text, fmt.Sprintf("%s, %s: %s", l.Name, s.until(l), effect.Summary(l.Effects)))
	}
}

// editPowersInForce lets a player end a power early.
func (u standing) editPowersInForce(f *form.Form) {
	var names []string
	for _, l := range u.inForce() {
		names = append(names, l.Name)
	}
	if names == nil {
		return
	}
	form.Choices("in-force", "Powers in force", form.Named(names...)...).Fold().EditBy(f, names, func(kept []string) {
		u.Lasting = battle.Where(u.Lasting, func(l effect.Lasting) bool { return slices.Contains(kept, l.Name) })
	})
}
