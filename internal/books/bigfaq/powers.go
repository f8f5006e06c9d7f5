package bigfaq

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// This file says who may try what, and on what number.

const (
	smiteID       = "smite"
	phoenixID     = "word-of-the-phoenix"
	phoenixCharge = 8
)

// powers lists what a psyker knows, Smite first, with each warp charge as it stands now.
func (s *State) powers(u *Unit) []Power {
	charge := smiteCharge(s.countedSmites(), u.Psyker.Brotherhood != "")
	powers := append([]Power{{ID: smiteID, Name: "Smite", Charge: charge, Range: u.Psyker.Smite.Range}},
		u.Psyker.Powers...)
	for i := range powers {
		if powers[i].ID == phoenixID {
			powers[i].Charge = phoenixCharge
		}
	}
	return powers
}

// countedSmites is how many of this phase's Smites raise the warp charge.
func (s *State) countedSmites() int {
	count := s.Used.OtherSmites
	for _, try := range s.Used.Tries {
		count += odds.OneIf(try.Power == smiteID && raisesCharge(try.Brotherhood, s.Rulings))
	}
	return max(0, count)
}

// raisesCharge reports whether a psyker's try at Smite makes the next one harder.
func raisesCharge(brotherhood bool, rulings game.Rulings) bool {
	return !brotherhood || brotherhoodSmitesCount.In(rulings) == "yes"
}

// casts and denies are a unit's tries in this turn, with those that its rules give.
func (s *State) casts(u *Unit) int {
	return max(0, u.own().Casts+s.On(u).To(effect.Casts).Bonus())
}

func (s *State) denies(u *Unit) int {
	return max(0, u.own().Denies+s.On(u).To(effect.Denies).Bonus())
}

// own is the unit's numbers as a psyker, which are all 0 if it is none.
func (u *Unit) own() *Psyker { return cmp.Or(u.Psyker, &Psyker{}) }

// canResist is false once the unit is off the table, or has lost the psyker who Denied for it.
func (u *Unit) canResist() bool { return u.canChannel() || u.Present() && !u.isPsyker() }

func (s *State) castsLeft(u *Unit) int {
	used := battle.Where(s.Used.Tries, func(try Try) bool { return try.Unit == u.ID })
	return max(0, s.casts(u)-len(used))
}

func (s *State) deniesLeft(u *Unit) int {
	used := battle.Where(s.Used.Denies, func(id string) bool { return id == u.ID })
	return max(0, s.denies(u)-len(used))
}

// deniers lists the units of a side who can still try to Deny.
func (s *State) deniers(side table.Side) []*Unit {
	return s.Of(side, func(u *Unit) bool { return u.canResist() && s.deniesLeft(u) > 0 })
}

// barToCasting is why a psyker may not try a power now, or nil if it may.
func (s *State) barToCasting(u *Unit, power Power) *fault.Error {
	tried := func(by func(Try) bool) bool {
		return slices.ContainsFunc(s.Used.Tries, func(try Try) bool { return try.Power == power.ID && by(try) })
	}
	switch {
	case u.Alive() && u.away():
		return fault.New("Not on the table").Fix("Bring %s on first", u.Name)
	case !u.canChannel():
		return fault.New("Slain").Fix("Correct %s if that is wrong", u.Name)
	case u.Side != s.Active:
		return fault.New("Not this army's turn").Under(psychicTests).Fix("End the turn first")
	case tried(func(try Try) bool { return try.Unit == u.ID }):
		return fault.New("Already tried this turn").Under(psychicTests)
	case power.ID != smiteID && tried(func(Try) bool { return true }):
		return fault.New("Another psyker has tried it this turn").Under(psychicFocus)
	case s.castsLeft(u) == 0:
		return fault.New("No casts left").Under(psychicTests).Fix("Correct %s if it has more", u.Name)
	case power.Charge == 0:
		return fault.New("The list gives no warp charge").Fix("Add the power again, with its warp charge")
	}
	return nil
}

// attemptBy projects a psyker onto the rule's small state. The enemy and the re-rolls are left to the caller.
func (s *State) attemptBy(u *Unit, power Power) attempt {
	smite := power.ID == smiteID
	on := s.onTest(u, smite)
	ignore, _ := bestIgnore(s.ignores(u), effect.Perils)
	a := attempt{
		Side: u.Side, Charge: power.Charge, Bonus: u.Psyker.CastBonus + u.degradingBonus() + on.Bonus(),
		Wounds: min(beyondPerils, u.perilsWounds()), Ignore: ignore.Roll,
		Halved: on.Doing(effect.Halve) != nil, Free: on.Rerolls(),
	}
	a.OneDie = u.Psyker.OneDie == allTests || u.Psyker.OneDie == smiteTest && smite || on.Doing(effect.OneDie) != nil
	for _, b := range on.Doing(effect.Imperil) {
		a.PerilsAt = min(b.Need, cmp.Or(a.PerilsAt, b.Need))
	}
	if smite {
		a.StrongerAt = u.Psyker.Smite.StrongerAt
	}
	return a
}

// asDenier projects a unit onto a try at Deny the Witch against a caster, who may be nil.
func (s *State) asDenier(u, caster *Unit) denier {
	on := s.Against(u, caster.id()).To(effect.Deny)
	d := denier{bonus: u.own().DenyBonus + u.degradingBonus() + on.Bonus(), free: on.Rerolls()}
	d.oneDie = u.own().OneDie == allTests || on.Doing(effect.OneDie) != nil
	for i, b := range doubts(on) {
		d.doubts[i] = int8(b.By)
	}
	return d
}

// doubts are the modifiers to a Deny that the players have yet to confirm.
func doubts(all ledger.Bearings) ledger.Bearings {
	open := battle.Where(all, func(b ledger.Bearing) bool { return b.Open && b.Do == effect.Modify })
	return open[:min(len(open), mostDoubts)]
}

// damage is what this Smite deals.
func (s Smite) damage(stronger, daemon bool) battle.Amount {
	switch {
	case daemon && !s.AgainstDaemons.IsZero():
		return s.AgainstDaemons
	case stronger:
		return s.Stronger
	}
	return s.Damage
}
