package psykers

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file rolls what a power that takes effect comes to.

// spell is all that the rules read of a power. Casts of one spell are alike if they share its pointer.
type spell struct {
	difficulty int
	value      codex.Value
	resolve    codex.Resolve
	test       codex.GritTest
	does       []effect.Effect
}

func spellOf(power codex.Power) *spell {
	return &spell{power.Difficulty, power.Value(), power.Resolve, power.GritTest, power.Does()}
}

// victim is all that the rules read of a model, or of a unit that is taken as one.
type victim struct {
	side table.Side
	// left and lost are its wounds.
	left, lost, grit, leadership int
}

// unlimited stands for a number that is not known, and so never runs out.
const unlimited = 1 << 20

var unknownVictim = victim{left: unlimited, lost: unlimited, leadership: unlimited}

// room is the most that an effect can do to it.
func (v victim) room(e effect.Effect) int {
	switch {
	case e.Wounds():
		return v.left
	case e.Do == effect.Heal:
		return v.lost
	case draining(e):
		return v.leadership
	}
	return unlimited
}

// blow is what a power came to on one victim.
type blow struct {
	// rolled has the size of each effect, in the spell's order.
	rolled [1 + codex.MostEffects]int
	// value is what the bracketed number really did, and the rest what all the effects did.
	value, wounds, healed, drained int
	// suffered is the wounds that the power cost its caster.
	suffered int
	negated  bool
}

// strike rolls {victim}'s Grit test, and the effects that are for it.
func (s *spell) strike(t table.Table, side table.Side, spent int, v victim) (b blow) {
	passed := s.test != "" && testGrit(t, v.side, "Grit test for {victim}", "disciplines", v.grit) <= v.grit
	switch {
	case passed && s.test == codex.Negates:
		t.Tell("disciplines", "{victim} passes its Grit test, and is untouched.")
		return blow{negated: true}
	case passed:
		t.Tell("disciplines", "{victim} passes its Grit test, which halves {power}.")
	case s.test != "":
		t.Tell("disciplines", "{victim} fails its Grit test.")
	}
	if s.resolve == codex.Shown {
		b.value = s.value.Bracket + spent
	}
	for i, e := range s.does {
		if !codex.OnTarget(e) {
			continue
		}
		first := i == 0 && s.resolve != codex.Shown
		switch {
		case v.left == 0 || v.room(e) == 0:
		case first:
			b.rolled[i] = rollAmount(t, s.value.Boosted(spent), table.Roll{
				Key: "value", Side: side, Label: "{power}'s " + valueName[s.resolve], Clause: "manifesting",
			})
		default:
			b.rolled[i] = size(t, side, e, s.carried(b), v)
		}
		// What follows from the value is halved already.
		if passed && (first || !e.LacksDice()) {
			b.rolled[i] = (b.rolled[i] + 1) / 2
		}
		if done := b.count(e, b.rolled[i], &v); first {
			b.value = done
		}
	}
	return b
}

// carried is how many wounds an effect with no dice is for.
func (s *spell) carried(b blow) int {
	if s.resolve == codex.Shown {
		return b.wounds
	}
	return b.value
}

// rebound rolls the effects that are for the caster, once the value has come to some total on all the victims.
func (s *spell) rebound(t table.Table, total int, self victim) (b blow) {
	for i, e := range s.does {
		if !codex.OnTarget(e) && self.left > 0 && self.room(e) > 0 {
			b.rolled[i] = size(t, self.side, e, total, self)
			b.count(e, b.rolled[i], &self)
		}
	}
	return b
}

func (s *spell) has(is func(effect.Effect) bool) bool { return slices.ContainsFunc(s.does, is) }

// size is how many wounds or points a further effect is for.
func size(t table.Table, side table.Side, e effect.Effect, value int, v victim) int {
	switch {
	case e.LacksDice():
		return value
	case e.Do == effect.Slay && v.left > codex.MostWounds:
		return 1 // Its wounds are not known, so only the one that it must have is counted.
	case e.Do == effect.Slay:
		return v.left
	case e.Dice.IsZero():
		return max(e.By, -e.By)
	}
	roll := table.Roll{Key: "effect", Side: side, Clause: "disciplines"}
	if t.Telling() {
		roll.Label = "{power}: " + deedOf(e)
	}
	return rollAmount(t, e.Dice, roll)
}

// count adds an effect to the blow's totals, as far as the victim has room for it, and gives how far that is.
func (b *blow) count(e effect.Effect, rolled int, v *victim) (done int) {
	switch done = min(rolled, v.room(e)); {
	case e.Wounds():
		b.wounds, v.left, v.lost = b.wounds+done, v.left-done, v.lost+done
	case e.Do == effect.Heal:
		b.healed, v.left, v.lost = b.healed+done, v.left+done, v.lost-done
	case draining(e):
		b.drained, v.leadership = b.drained+done, v.leadership-done
	}
	return done
}

func draining(e effect.Effect) bool { return e.To == effect.Leadership && e.By < 0 }

func testGrit(t table.Table, side table.Side, label, clause string, grit int) int {
	return t.Roll(battle.Under(grit, table.Roll{Key: "grit", Side: side, Label: label, Clause: clause})).Value
}

var valueName = map[codex.Resolve]string{
	codex.Wounds: "wounds", codex.Heal: "healing", codex.Raise: "bonus", codex.Lower: "penalty",
	codex.Shown: "bracketed number",
}
