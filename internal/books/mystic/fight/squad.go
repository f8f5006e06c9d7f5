package fight

import (
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// MaxBodies is how many kinds of model with wounds of their own one unit may have.
const MaxBodies = 8

// Kind is how a unit's models are put together, which decides who is hit.
type Kind string

// The kinds. The zero Kind is models that stand side by side.
const (
	Ridden    Kind = "ridden monster"
	Chariot   Kind = "chariot"
	Artillery Kind = "artillery"
)

// Squad is a unit as these rules see it. It never changes: what it has lost is in its Health.
type Squad struct {
	ID, Name string
	Side     table.Side
	Kind     Kind
	// Bodies are in the order in which they are removed.
	Bodies []Body
	// Hull is set for a vehicle, which has one Body with one wound.
	Hull *Hull

	// The rest matters only in close combat.
	Strikers []Striker
	// Reach is how many of its models are close enough to strike, or 0 for all.
	Reach int
	// Character is an independent character, who fights a challenge with its mount.
	Character bool
	// An Instrument stops an enemy musician from winning a draw, as a Standard does.
	Standard, Musician, Instrument bool
	// Bonus is added to the combat result, and OutnumberBonus too while its side has more models.
	Bonus, OutnumberBonus int
}

// Body is one kind of model that has wounds.
type Body struct {
	Name string
	// Models is how many there were at full strength, and Wounds how many each has.
	Models, Wounds int
	WS             int
	Defence
	// Carrier is the monster, chariot or gun. A body that Survives fights on when its carrier is lost.
	Carrier, Survives bool
	// A Leader may answer a challenge, and a Challenger may issue one.
	Leader, Challenger bool
}

// Health is what is left of a squad. Whole models are removed first, so one number serves each body.
type Health struct {
	Wounds [MaxBodies]int16
	Damage Damage
}

// Total is all the wounds that are left.
func (h Health) Total() int {
	total := 0
	for _, wounds := range h.Wounds {
		total += int(wounds)
	}
	return total
}

// Bodies is a set of a squad's bodies, one bit each.
type Bodies uint8

// Everyone is all of them.
const Everyone = ^Bodies(0)

func (b Bodies) has(i int) bool { return b>>i&1 == 1 }

// Unhurt is the squad at full strength.
func (s *Squad) Unhurt() (h Health) {
	for i, body := range s.Bodies {
		h.Wounds[i] = int16(body.Models * body.Wounds)
	}
	return h
}

// Standing is how many models of a body are left.
func (s *Squad) Standing(h Health, body int) int {
	return ceilDiv(int(h.Wounds[body]), s.Bodies[body].Wounds)
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// census counts the carriers or the others, now and at full strength.
func (s *Squad) census(h Health, carriers bool) (now, full int, who Bodies) {
	for i := range s.Bodies {
		if body := &s.Bodies[i]; body.Carrier == carriers {
			now, full = now+s.Standing(h, i), full+body.Models
			if h.Wounds[i] > 0 {
				who |= 1 << i
			}
		}
	}
	return now, full, who
}

// Settled removes those who cannot go on alone: a chariot or gun with no crew, and the crew of a chariot that is lost.
func (s *Squad) Settled(h Health) Health {
	if s.Kind == "" {
		return h
	}
	carriers, allCarriers, _ := s.census(h, true)
	crew, allCrew, _ := s.census(h, false)
	if s.Kind != Ridden && crew == 0 && allCrew > 0 {
		return Health{}
	}
	for i, body := range s.Bodies {
		if !body.Carrier && !body.Survives && allCarriers > 0 {
			h.Wounds[i] = min(h.Wounds[i], int16(ceilDiv(body.Models*carriers, allCarriers)*body.Wounds))
		}
	}
	return h
}

// Models is how many models are on the table. A monster or chariot is one with those that it carries.
func (s *Squad) Models(h Health) int {
	h = s.Settled(h)
	carriers, _, _ := s.census(h, true)
	others, _, _ := s.census(h, false)
	if s.Kind != Artillery && carriers > 0 {
		return carriers
	}
	return carriers + others
}

// Following is how many are left of a part that has no wounds of its own, such as the horses of cavalry.
func (s *Squad) Following(h Health, full int) int {
	now, all, _ := s.census(s.Settled(h), s.Kind != "")
	return ceilDiv(full*now, max(1, all))
}

// exposed is who is hit. Shots hit a monster or chariot, and so do blows, except those aimed at a chariot's crew.
func (s *Squad) exposed(h Health, atCrew bool) Bodies {
	h = s.Settled(h)
	_, _, carriers := s.census(h, true)
	_, _, others := s.census(h, false)
	if carriers == 0 || atCrew && others != 0 && s.Kind != Ridden {
		return others
	}
	return carriers
}

// Shoot resolves shots or a spell's hits against the squad.
func (s *Squad) Shoot(t table.Table, h Health, a Attack, shots int) Health {
	_, _, crew := s.census(h, false)
	switch {
	case s.Kind == Artillery && crew != 0:
		hits := a.hitting().Hits(t, shots)
		onCrew := t.Roll(table.Roll{
			Key: "crew-hit", Side: a.Side, Label: "Which hits strike the crew and not the gun", Clause: "war-machines",
			Dice: hits, Read: table.AtLeast(5),
		}).Value
		a.Hit, a.Becomes = attack.Die{}, battle.Amount{}
		h = s.suffer(t, h, a, hits-onCrew, s.exposed(h, false))
		return s.Settled(s.suffer(t, h, a, onCrew, crew))
	case s.exposed(h, false) == crew:
	case s.Kind == Chariot:
		t.Tell("chariots", "Shots hit the chariot, not those aboard.")
	case s.Kind == Ridden:
		t.Tell("ridden-monsters", "Shots hit the monster, not its rider.")
	}
	return s.Settled(s.suffer(t, h, a, shots, s.exposed(h, false)))
}

// first is the next of some bodies to be removed, or -1 if none is left.
func (s *Squad) first(h Health, among Bodies) int {
	for i := range s.Bodies {
		if among.has(i) && h.Wounds[i] > 0 {
			return i
		}
	}
	return -1
}

// volley is attacks on some of a squad's bodies.
type volley struct {
	squad   *Squad
	health  Health
	attack  Attack
	attacks int
	among   Bodies
}

func (s *Squad) suffer(t table.Table, h Health, a Attack, attacks int, among Bodies) Health {
	if attacks == 0 || s.first(h, among) < 0 {
		return h
	}
	return resolveVolley(t, volley{s, h, a, attacks, among})
}

var resolveVolley = table.Recorded(func(t table.Table, v volley) Health {
	if v.squad.Hull != nil {
		return v.squad.Hull.suffer(t.Naming("target", v.squad.Name), v.health, v.attack, v.attacks)
	}
	body := &v.squad.Bodies[v.squad.first(v.health, v.among)]
	if t.Telling() {
		t = t.Naming("target", v.squad.nameOf(v.among))
		v.attack.explain(t, body.Defence)
	}
	unsaved := new(v.attack.Against(body.Defence)).Unsaved(t, v.attacks)
	return v.squad.wound(t, v.health, v.attack, unsaved, v.among)
})

// nameOf names the squad, or the one body of several that is singled out.
func (s *Squad) nameOf(among Bodies) string {
	for i, body := range s.Bodies {
		if among == 1<<i && len(s.Bodies) > 1 && (s.Kind != "" || body.Leader) {
			return body.Name
		}
	}
	return s.Name
}

// wound takes unsaved wounds off. Instant Death takes an unwounded model where there is one.
func (s *Squad) wound(t table.Table, before Health, a Attack, unsaved int, among Bodies) Health {
	h, slain := before, 0
	for i := range s.Bodies {
		body, each := &s.Bodies[i], 1
		if !among.has(i) || unsaved == 0 {
			continue
		}
		if body.Wounds > 1 && h.Wounds[i] > 0 && a.Slays(body.Defence) {
			each = body.Wounds
			t.Tell("instant-death", "S%d is double T%d, so each wound kills a model outright.",
				a.Strength, body.Toughness)
		}
		taken := min(unsaved, ceilDiv(int(h.Wounds[i]), each))
		h.Wounds[i] = int16(max(0, int(h.Wounds[i])-taken*each))
		unsaved -= taken
		slain += s.Standing(before, i) - s.Standing(h, i)
	}
	if t.Telling() {
		tellLosses(t, before.Total()-h.Total(), slain)
	}
	return h
}

func tellLosses(t table.Table, wounds, slain int) {
	switch {
	case wounds == 0:
		t.Tell("", "{target}: no harm done.")
	case slain == wounds:
		t.Tell("", "{target}: %s removed.", words.Count(slain, "model"))
	case slain == 0:
		t.Tell("", "{target}: %s lost.", words.Count(wounds, "wound"))
	default:
		t.Tell("", "{target}: %s lost, and %s removed.", words.Count(wounds, "wound"), words.Count(slain, "model"))
	}
}

// Regenerate rolls for each wound that a body's living models have lost.
func (s *Squad) Regenerate(t table.Table, h Health, body int) Health {
	lost := s.Standing(h, body)*s.Bodies[body].Wounds - int(h.Wounds[body])
	healed := t.Roll(table.Roll{
		Key: "regenerate", Side: s.Side, Label: "{unit}: regeneration", Clause: "regeneration", Dice: lost,
		Read: table.AtLeast(6),
	}).Value
	if healed > 0 {
		t.Tell("regeneration", "{unit}: %s restored.", words.Count(healed, "wound"))
	}
	h.Wounds[body] += int16(healed)
	return h
}
