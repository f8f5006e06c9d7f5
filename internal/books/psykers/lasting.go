package psykers

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/words"
)

// Lasting is a power that is in force on a model: what it Does, and any Text that is left to the players.
type Lasting struct {
	ID   string          `json:"id"`
	Name string          `json:"name"`
	Does []effect.Effect `json:"does,omitempty"`
	Text string          `json:"text,omitempty"`
	// Ends is how many turns will have elapsed when it ends, or 0 if it never does.
	Ends int `json:"ends,omitempty"`
}

// bearing lists the effects of a model's passives, and of the powers that last on it.
func (s *State) bearing(f figure) (all []effect.Effect) {
	if f.Psyker {
		for _, d := range s.disciplines(f.unit) {
			all = append(all, d.Bonuses()...)
		}
	}
	return append(all, f.lasting()...)
}

func (m *Model) lasting() (all []effect.Effect) {
	for _, l := range m.Effects {
		all = append(all, l.Does...)
	}
	return all
}

// bonus is what some effects add to a number.
func bonus(effects []effect.Effect, to effect.Number) (total int) {
	for _, e := range effects {
		if e.Do == effect.Modify && e.To == to {
			total += e.By
		}
	}
	return total
}

// under is a psyker as some effects leave it.
func (c caster) under(effects []effect.Effect) caster {
	c.sagacity, c.grit = max(0, c.sagacity+bonus(effects, effect.Sagacity)), max(0, c.grit+bonus(effects, effect.Grit))
	return c
}

// saves gives a model's two as they now stand, with 0 for none. No save counts as 7+ when something is added to it.
func (m *Model) saves() (armour, invulnerable int) {
	now := func(n effect.Number, printed int) int {
		for _, e := range m.lasting() {
			if e.Do == effect.Set && e.To == n {
				printed = battle.BestSave(printed, e.Need)
			}
		}
		if printed == 0 {
			printed = battle.Impossible
		}
		return battle.BestSave(max(2, printed-bonus(m.lasting(), n)))
	}
	return now(effect.Save, m.Save), now(effect.Invulnerable, m.Invulnerable)
}

// linger leaves the power on some models, in place of any earlier effect of the same power.
func (c *casting) linger(name string, on []figure, l Lasting) {
	l.ID, l.Name = c.power.ID(), c.power.Name
	switch c.power.Lasts {
	case codex.ThisTurn:
		l.Ends = c.Elapsed() + 1
	case codex.UntilNextTurn:
		l.Ends = c.Elapsed() + 2
	}
	for _, f := range on {
		f.Effects = append(slices.DeleteFunc(f.Effects, func(old Lasting) bool { return old.ID == l.ID }), l)
	}
	if l.Does == nil {
		c.Tell(c.clause(), "It lasts %s.", c.span(l))
	} else {
		c.Tell(c.clause(), "%s has %s %s.", name, l.changes(), c.span(l))
	}
}

func (l Lasting) changes() string {
	var all []string
	for _, e := range l.Does {
		all = append(all, deedOf(e))
	}
	return words.And(all)
}

func (l Lasting) describe() string {
	if l.Does == nil {
		return l.Text
	}
	return strings.TrimSpace(l.changes() + ". " + l.Text)
}

// deedOf words an effect as the chapter would, where wounds are not mortal and leadership is points.
func deedOf(e effect.Effect) string {
	switch term := e.To.Term(); {
	case e.Do == effect.Deal && e.Dice.IsZero():
		return "deals that many wounds"
	case e.Do == effect.Deal:
		return "deals " + e.Dice.Of("wound")
	case e.Do == effect.Take:
		return "no " + e.Text
	case e.Do != effect.Modify || !term.Stat || term.Skill:
		return e.Deed()
	case e.Dice.IsZero():
		return fmt.Sprintf("%+d %s", e.By, term.Long)
	default:
		return fmt.Sprintf("%.1s%s %s", fmt.Sprintf("%+d", e.By), e.Dice, term.Long)
	}
}

func (s *State) span(l Lasting) string {
	if l.Ends == 0 {
		return "for the rest of the game"
	}
	return "until " + s.turnName(l.Ends)
}
