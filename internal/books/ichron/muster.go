package ichron

import (
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/seventh/almanac"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/table"
)

// muster adds a unit, with its rules. A flying creature starts the battle Gliding.
func (s *State) muster(side table.Side, unit army.Unit) *Unit {
	u, lore := s.Enlist(side, &Unit{Unit: unit, Low: unit.Type.Winged()}), s.Lore(almanac.Abilities())
	armoury := unit.Armoury()
	for _, named := range unit.Named {
		r := ledger.Rule{Rule: lore.Ability(named.Name, named.Text), Settled: named.Settled}
		w := battle.First(armoury, func(w army.Weapon) bool { return isCalled(w, named.Name) })
		if w.Kind != "" {
			r.Settled = r.Settled || useOf(w) == effect.Applied
		}
		if !r.Taught {
			// The reader has given each save to the models that bear it, and left any doubtful one to the players.
			r.Effects = battle.Where(r.Effects, func(e effect.Effect) bool {
				return e.To != effect.Invulnerable && (!named.Settled || e.To != effect.Mastery)
			})
		}
		s.Enter(u, r)
	}
	s.endow(u)
	return u
}

// isCalled reports whether a weapon is the one of a printed profile.
func isCalled(w army.Weapon, name string) bool {
	return w.Name == name || w.Name == army.TwinLinked+" "+name
}

// endow gives a unit the Mastery Level and the powers that its rules say it has.
func (s *State) endow(u *Unit) {
	own := s.On(u)
	if levels := own.To(effect.Mastery).Doing(effect.Set); levels != nil && (u.AskMastery || u.Mastery == 0) {
		u.Mastery, u.AskMastery = min(army.MostMastery, effect.Mastery.Changed(0, levels.Held())), false
	}
	s.givePowers(u)
}

func (s *State) givePowers(u *Unit) {
	for _, b := range s.On(u).Doing(effect.Know) {
		for _, power := range append(almanac.Table(b.Text), almanac.Power(b.Text)) {
			if u.isPsyker() && power.Name != "" && !u.Has(power) {
				u.Give(power)
				u.LoseFocus()
			}
		}
	}
}

// PowersOf implements ledger.Teacher.
func (s *State) PowersOf(u *Unit) (powers []effect.Rule) {
	for _, power := range u.Powers {
		powers = append(powers, s.does(power))
	}
	return powers
}

// does gives a power's effects.
func (s *State) does(power army.Power) effect.Rule { return s.AsTaught(power.Rule()) }

// Askable implements ledger.Asker.
func (s *State) Askable(u *Unit) ledger.Bearings {
	if !u.Present() {
		return nil
	}
	return s.On(u).Facts()
}
