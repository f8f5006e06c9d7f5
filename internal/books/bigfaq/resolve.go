package bigfaq

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// This file does what a manifested power does.

// manifestation is a power that works.
type manifestation struct {
	*State
	caster *Unit
	effect.Rule
	// total is its Psychic test.
	total int
}

// does gives a power's effects. One from a game that was saved without them is looked up now.
func (s *State) does(power Power) effect.Rule {
	if power.Does != nil {
		return *power.Does
	}
	return s.lore().Power(power.Name, power.Text, power.Charge, power.Range)
}

// targets lists the units that a power may be cast on. Files leave keywords out, so if none fits, any may be picked.
func (s *State) targets(caster *Unit, r effect.Rule) []*Unit {
	reached := s.Where((*Unit).present, func(u *Unit) bool {
		friend := u.Side == caster.Side
		return !s.immune(u) && (friend || r.Target != effect.Friend) &&
			(!friend || r.Target != effect.Enemy && r.Target != effect.EnemyUnits) &&
			!slices.ContainsFunc(r.Except, u.Keywords.Has)
	})
	fitting := battle.Where(reached, func(u *Unit) bool {
		return u.Doubtful || effect.HasAll(u.Keywords.Has, r.Keywords)
	})
	if fitting == nil {
		return reached
	}
	return fitting
}

// askTarget is what the page sends as a power's target, to be asked for it once the power works.
// With none given, the targets stay on offer, and play goes on.
const askTarget = "ask"

func (m manifestation) resolve(t table.Table, target string) {
	t = t.Naming("power", m.Name)
	t.Tell(psychicTests, "{power} is manifested. %s", cmp.Or(m.Text, effect.Summary(m.Effects)))
	if named := m.Unit(target); m.Target == "" {
		m.affect(t, m.caster)
		return
	} else if named != nil {
		m.affect(t, named)
	}
	several := m.Target == effect.Units || m.Target == effect.EnemyUnits
	question := table.Choice{Key: "target", Side: m.caster.Side, Label: "What is the target of {power}?", Fact: true}
	question.Options = []table.Option{{ID: battle.None, Label: "No listed unit"}}
	if question.Optional = target != askTarget; several {
		question.Label, question.Options[0] = "Pick each unit that {power} reaches",
			table.Option{ID: battle.Done, Label: "No more units"}
	}
	for picked := []*Unit{m.Unit(target)}; several || m.Unit(target) == nil; {
		left := battle.Where(m.targets(m.caster, m.Rule), func(u *Unit) bool { return !slices.Contains(picked, u) })
		u, _ := m.Choose(t, question, left)
		if u != nil {
			m.affect(t, u)
		}
		if picked = append(picked, u); u == nil || !several {
			return
		}
	}
}

// affect resolves the power against one unit.
func (m manifestation) affect(t table.Table, u *Unit) {
	if m.Trial == nil {
		m.apply(t, u, 0)
		return
	}
	parties := effect.Parties{Theirs: m.askStat(t, u), Models: u.standing(), Total: m.total}
	if m.Trial.Contest {
		parties.Own = m.askStat(t, m.caster)
	}
	roll := table.Roll{Key: "trial", Side: m.caster.Side, Label: "{power}, against " + u.Name, Clause: powerEffects}
	// A trial that a file makes sure to pass still ends, as it must take a wound each time.
	for range mostAttacks {
		before, result := u.WoundsLost(), m.Trial.Result(t, roll, parties)
		if m.Trial.Against != "" && m.Trial.Count == "" {
			t.Tell(powerEffects, "Against %s %d, the margin is %d.",
				m.Trial.Against.Term().Long, parties.Theirs, result)
		}
		if m.apply(t, u, result); !m.Trial.Again || !u.Alive() || u.WoundsLost() == before {
			return
		}
		parties.Theirs += m.Trial.Harder
	}
}

// askStat gives the characteristic that the trial is against, and asks for it if the list has none.
func (m manifestation) askStat(t table.Table, u *Unit) int {
	against := m.Trial.Against
	if known := m.stat(u, against); against == "" || known > 0 {
		return known
	}
	label := fmt.Sprintf("What is the %s of %s?", against.Term().Long, u.Name)
	return t.Choose(table.Choice{Key: "stat", Side: u.Side, Label: label, Least: 1, Most: 20, Fact: true})
}

// apply does whichever effects the test, the trial's result and the unit call for.
func (m manifestation) apply(t table.Table, u *Unit, result int) {
	models, acted := u.standing(), false
	lasting := map[*Unit][]effect.Effect{}
	if m.Effects == nil {
		lasting[u], acted = []effect.Effect{{Do: effect.Remind, Text: cmp.Or(m.Text, "left to the players")}}, true
	}
	for _, e := range m.Effects {
		if !effect.Allows(e.On, result) || !effect.Allows(e.Total, m.total) ||
			!e.IsAura() && !e.Fits(u.Keywords.Has, models) || e.Only == effect.Slain && u.standing() == models {
			continue
		}
		on := u
		if acted = true; e.Who == effect.Caster {
			on, e.Who = m.caster, ""
		}
		switch {
		case e.Do == effect.Deal || e.Do == effect.Heal || e.Do == effect.Slay:
			m.wound(t, on, e, result)
		case m.Until == "":
			t.Tell(powerEffects, "For the players: %v.", e.Deed())
		default:
			lasting[on] = append(lasting[on], m.settled(t, e))
		}
	}
	if !acted {
		t.Tell(powerEffects, "{power} does nothing to %s.", u.Name)
	}
	for _, on := range slices.Compact([]*Unit{u, m.caster}) {
		m.linger(t, on, m.Rule, lasting[on])
	}
}

// settled is an effect as it lasts: its dice rolled, and without the conditions that it has met.
func (m manifestation) settled(t table.Table, e effect.Effect) effect.Effect {
	if e.Do == effect.Modify && !e.Dice.IsZero() {
		e.By *= e.Dice.Roll(t, table.Roll{
			Key: "modifier", Side: m.caster.Side, Label: "{power}: how much", Clause: powerEffects,
		})
	}
	if e.Dice, e.On, e.Total = (battle.Amount{}), (table.Span{}), (table.Span{}); !e.IsAura() {
		e.Keywords, e.Except, e.Models = nil, nil, table.Span{}
	}
	return e
}

func (m manifestation) wound(t table.Table, u *Unit, e effect.Effect, result int) {
	amount := cmp.Or(e.Dice, battle.Amount{Plus: max(0, result)})
	switch {
	case !u.Alive():
	case e.Do == effect.Slay:
		tellLoss(t, powerEffects, u, u.Hurt(u.NextToFall()))
	case e.Do == effect.Heal:
		roll := table.Roll{Key: "healing", Side: m.caster.Side, Label: "Wounds healed", Clause: powerEffects}
		healed := u.mend(amount.Roll(t, roll))
		t.Tell(powerEffects, "%s regains %s, and has %d left.", u.Name, words.Count(healed, "wound"), u.WoundsLeft())
	default:
		m.deal(t, u, blow{Key: "damage", Side: m.caster.Side, Damage: amount})
	}
}

// deal rolls some mortal wounds from the Warp, and takes them off a unit, which is nil if it is not listed.
func (s *State) deal(t table.Table, victim *Unit, b blow) {
	b.Victim, b.Room, b.Rerolls = b.Side, unlimited, s.rerolls()
	t, b = s.aimAt(t, victim, b)
	end := strike(t, b)
	s.payForRerolls(end.Rerolls)
	takeMortalWounds(t, victim, end.Lost)
}

// mend gives wounds back to the one model that is hurt. It raises no dead.
func (u *Unit) mend(wounds int) (healed int) {
	for _, m := range u.Living() {
		given := min(wounds-healed, m.Lost%m.Wounds)
		m.Lost, healed = m.Lost-given, healed+given
	}
	if u.isPsyker() {
		u.Psyker.Hurt = max(0, u.Psyker.Hurt-healed)
	}
	return healed
}

// linger leaves a rule's effects on a unit, in place of any from the same rule.
func (s *State) linger(t table.Table, u *Unit, r effect.Rule, effects []effect.Effect) {
	if effects == nil || !u.Alive() {
		return
	}
	lasting := effect.Lasting{Name: r.Name, Effects: effects, Ends: r.Until.End(s.Turn)}
	u.Lasting = append(slices.DeleteFunc(u.Lasting, func(old effect.Lasting) bool { return old.Name == r.Name }),
		lasting)
	t.Tell(powerEffects, "%s has %s", u.Name, s.describe(lasting))
}

// describe words something that lasts, with its end.
func (s *State) describe(l effect.Lasting) string {
	end := "for the rest of the battle"
	if l.Ends == s.Elapsed()+1 {
		end = "until this turn ends"
	} else if turn := s.After(l.Ends); l.Ends > 0 {
		end = fmt.Sprintf("until the Psychic phase of %s in round %d", s.NameOf(turn.Active), turn.Round)
	}
	return fmt.Sprintf("%s, %s. %s", l.Name, end, effect.Summary(l.Effects))
}

// expire ends what has run out.
func (s *State) expire(t table.Table) {
	for _, u := range s.Units {
		u.Lasting = slices.DeleteFunc(u.Lasting, func(l effect.Lasting) bool {
			over := l.Ends != 0 && l.Ends <= s.Elapsed()
			if over && u.Alive() {
				t.Tell(powerEffects, "%s ends on %s.", l.Name, u.Name)
			}
			return over
		})
	}
}
