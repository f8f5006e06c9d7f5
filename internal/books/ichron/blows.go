package ichron

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/words"
)

// This file works out what each of a unit's models strikes with, how often, and when.

// fighter is a unit in a round of close combat.
type fighter struct {
	standing
	// weapon is a slug, or "" for whichever are best. reach is how many of its models strike, or 0 for all.
	weapon string
	reach  int
	// A charge may be disordered, which gives no bonus, or slowed by terrain. A unit that is met has been charged.
	charged, disordered, slowed, met bool
}

const (
	firstStep = 10
	// anyStep asks for the blows of every Initiative.
	anyStep = 0
)

var bareHands = army.Weapon{Profile: arms.Profile{Name: "Close combat weapon", Kind: arms.Melee, Times: 1}}

// isParked is true of a vehicle that cannot fight.
func (u *Unit) isParked() bool { return u.Type.HasHull() && u.Type != army.Walker }

// blows lists what the fighter strikes at one step of Initiative. The last to fall stand at the front.
func (f fighter) blows(at standing, step int) (all []volley) {
	models := battle.Where(f.Living(), func(m *army.Model) bool { return m.WeaponSkill > 0 && m.Strength > 0 })
	models = models[:min(len(models), cmp.Or(f.reach, unlimited))]
	for _, like := range battle.Alike(models, (*army.Model).Armed) {
		blank := volley{by: f.standing, at: at, clause: closeCombat, bearers: like, melee: true, sight: &sight{}}
		if f.charged && f.hasHammer() && (step == firstStep || step == anyStep) {
			all = append(all, blank.hammer())
		}
		if v, can := f.strikes(blank); can && (step == f.initiative(v) || step == anyStep) {
			all = append(all, v)
		}
	}
	return gather(all)
}

func (u standing) hasHammer() bool {
	return u.has(hammerOfWrath) || u.isMonstrous() ||
		u.Type.Is(army.Bike, army.Jetbike, army.EldarJetbike, army.Cavalry, army.Walker)
}

// hammer is one sure hit for each model, at its Strength as printed.
func (v volley) hammer() volley {
	v.wield(army.Weapon{
		Profile: arms.Profile{
			Name: hammerOfWrath, Kind: arms.Melee, Strength: battle.Amount{Plus: v.bearers[0].Strength},
		},
	})
	v.Dice, v.With = battle.Amount{Plus: len(v.bearers)}, []string{automatic}
	return v
}

// strikes readies the named weapon of some like models, or else their most promising.
func (f fighter) strikes(blank volley) (best volley, can bool) {
	var held, choices []army.Weapon
	for _, arm := range f.Arms(blank.bearers[0]) {
		for _, w := range arm.Modes {
			switch {
			case w.Kind == arms.Melee && w.IsGrenade():
				if blank.at.Type.HasHull() || blank.at.isMonstrous() {
					choices = append(choices, w)
				}
			case w.Kind == arms.Melee:
				held, choices = append(held, slices.Repeat([]army.Weapon{w}, arm.Copies)...), append(choices, w)
			case w.Kind == arms.Pistol:
				held = append(held, slices.Repeat([]army.Weapon{bareHands}, arm.Copies)...)
			}
		}
	}
	named := battle.Where(choices, func(w army.Weapon) bool { return words.Slug(w.Name) == f.weapon })
	if named != nil {
		choices = named
	} else if !slices.ContainsFunc(choices, func(w army.Weapon) bool { return !w.IsGrenade() }) {
		choices = append(choices, bareHands)
	}
	var ready []volley
	for _, w := range choices {
		ready = append(ready, f.swing(blank, w, held))
	}
	best = slices.MinFunc(ready, morePromising)
	return best, !best.Dice.IsZero() && best.canHarm()
}

// swing gives a volley a weapon's numbers, with every bonus. The model holds some weapons in all.
func (f fighter) swing(v volley, w army.Weapon, held []army.Weapon) volley {
	if v.wield(w); w.IsGrenade() {
		v.Dice = battle.Amount{Plus: len(v.bearers)}
		return v
	}
	m, eager := v.bearers[0], f.charged && !f.disordered
	attacks := f.characteristic(m, effect.Attacks, m.Attacks) + odds.OneIf(isPaired(w, held)) +
		odds.OneIf(eager) + odds.OneIf(eager && f.has(rage)) +
		odds.OneIf(f.met && f.has(counterAttack) && !f.has(unwary))
	if m.Immobilised {
		attacks = max(1, attacks-1)
	}
	v.Dice = battle.Amount{Plus: attacks * len(v.bearers)}
	if eager && f.has(furious) && w.Times > 0 {
		v.Strength.Plus = min(10, v.Strength.Plus+1)
	}
	if f.now < f.EmpoweredUntil && slices.Contains(f.casters(), m) {
		v.With = append(v.With, army.Fleshbane, army.Armourbane, smash)
	}
	if (v.has(smash) || f.has(smash)) && v.AP.Plus != 1 {
		v.AP = battle.Amount{Plus: 2}
	}
	return v
}

// isPaired reports whether a model has a second weapon that gives it an Attack. A Specialist Weapon needs another.
func isPaired(w army.Weapon, held []army.Weapon) bool {
	return !w.Has(army.TwoHanded) && len(battle.Where(held, func(other army.Weapon) bool {
		return !other.Has(army.TwoHanded) && (other.Has(army.Specialist) || !w.Has(army.Specialist))
	})) > 1
}

func (f fighter) initiative(v volley) int {
	if f.charged && f.slowed || v.has(army.Unwieldy) && !f.isMonstrous() && f.Type != army.Walker {
		return 1
	}
	return max(1, f.characteristic(v.bearers[0], "initiative", v.bearers[0].Initiative))
}
