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

// This file works out what each of a unit's models fires.

// orders are what the player has said of a unit's shooting.
type orders struct {
	// weapon is a slug, or "" for whichever are best. models is how many fire, or 0 for all.
	weapon string
	models int
	// distance is 0 if it is not known. Every gun is then in range, and beyond half of it.
	distance int
	// A vehicle that has cruised has moved over 6".
	moved, cruised   bool
	overwatch, again bool
}

const unlimited = 1000

// shots lists the volleys that a unit fires at a target.
func (o orders) shots(by, at standing) (all []volley) {
	seen, room := &sight{}, cmp.Or(o.models, unlimited)
	for _, like := range battle.Alike(by.Living(), o.firesAs) {
		like = like[:min(room, len(like))]
		if len(like) == 0 {
			break
		}
		chosen := o.chosen(volley{by: by, at: at, clause: shooting, bearers: like, sight: seen})
		if all = append(all, chosen...); chosen != nil {
			room -= len(chosen[0].bearers)
		}
		if chosen != nil && chosen[0].weapon.IsGrenade() {
			break
		}
	}
	return gather(all)
}

// firesAs is all that decides what a model fires.
func (o orders) firesAs(m *army.Model) [4]int {
	return [4]int{m.Kit, m.BallisticSkill, m.Strength, m.Fired * odds.OneIf(!o.overwatch && !o.again)}
}

// chosen are the guns that some like models fire: the most promising, as many as each may.
func (o orders) chosen(blank volley) (guns []volley) {
	by, m := blank.by, blank.bearers[0]
	for _, arm := range by.Arms(m) {
		var modes []volley
		for _, w := range battle.Where(arm.Modes, func(w army.Weapon) bool { return o.offers(by, w) }) {
			if v, can := o.load(blank, w); can {
				modes = append(modes, v)
			}
		}
		if modes != nil {
			guns = append(guns, slices.Repeat([]volley{slices.MinFunc(modes, morePromising)}, arm.Copies)...)
		}
	}
	slices.SortStableFunc(guns, morePromising)
	free := by.gunsAllowed(guns) - m.Fired*odds.OneIf(!o.overwatch && !o.again)
	guns = guns[:max(0, min(len(guns), free))]
	// Ordnance shakes a vehicle's aim with all else.
	isOrdnance := func(v volley) bool { return v.weapon.Kind == arms.Ordnance }
	shaken := by.Type.HasHull() && !by.isVast() && slices.ContainsFunc(guns, isOrdnance)
	var firing []volley
	for i, v := range guns {
		if v.snap = v.snap || shaken && !isOrdnance(v) || i >= o.steadyGuns(by)-m.Fired; !v.snap || !v.has(markers...) {
			firing = append(firing, v)
		}
	}
	return firing
}

func morePromising(a, b volley) int { return cmp.Compare(b.promise(), a.promise()) }

// offers reports whether a gun is one to choose from. Grenades and what fires once are used only when named.
func (o orders) offers(by standing, w army.Weapon) bool {
	switch {
	case w.Kind == "" || w.Kind == arms.Melee || slices.Contains(by.Spent, w.Name):
		return false
	case by.gunsAllowed(nil) > 1 && slices.Contains(by.Fired, w.Name) && !o.overwatch && !o.again:
		return false
	case o.weapon != "":
		return words.Slug(w.Name) == o.weapon
	}
	return !w.IsGrenade() && !w.Has(army.OneUse)
}

// load readies one gun in each bearer's hands, if it can be fired.
func (o orders) load(v volley, w army.Weapon) (loaded volley, can bool) {
	v.wield(w)
	hurried, reach, shots := o.moved && !v.by.isSteady(), w.Range, w.Shots
	switch near := 0 < o.distance && 2*o.distance <= reach; {
	case w.Kind == arms.RapidFire && (near || o.overwatch):
		shots = shots.Times(2)
	case w.Kind == arms.Salvo && hurried:
		shots, reach = battle.Amount{Plus: w.Hurried}, reach/2
	}
	if w.IsGrenade() {
		v.bearers = v.bearers[:1]
	}
	v.snap = o.overwatch && !v.by.has(steadyWatch) || hurried && w.Kind == arms.Heavy || v.cannotAim()
	// A template meets a charge with D3 hits.
	if o.overwatch && w.Has(army.Template) {
		v.With = append(battle.Where(v.With, func(rule string) bool { return rule != army.Template }), automatic,
			army.IgnoresCover)
		shots, v.snap = battle.D3, false
	}
	v.Dice = shots.Times(len(v.bearers))
	barred := hurried && w.Kind == arms.Ordnance || v.has(markers...) && (v.snap || v.at.airborne())
	return v, (reach == 0 || o.distance <= reach) && v.canHarm() && !barred
}

// cannotAim reports whether the firer or its target allows only Snap Shots. Skyfire is no good against the ground.
func (v volley) cannotAim() bool {
	grounded := !v.at.Type.Winged() && !v.at.Type.Is(army.Flyer, army.Skimmer)
	return v.by.now < v.by.SnapsUntil || v.hardToHit() || v.has(army.Skyfire) && grounded
}

// wield gives a volley a weapon's numbers.
func (v *volley) wield(w army.Weapon) {
	m := v.bearers[0]
	v.weapon, v.Effect = w, effect.Effect{Strength: w.Strength, AP: w.AP, With: slices.Clip(w.With)}
	if v.Strength.Plus += w.Times * v.by.characteristic(m, effect.Strength, m.Strength); w.Times > 0 {
		v.Strength.Plus = min(10, v.Strength.Plus)
	}
	if w.Has(army.Sniper) && v.at.Type.HasHull() {
		v.Strength = battle.Amount{Plus: 4}
	}
	if v.has("Force") && v.by.has(forceful) {
		v.With = append(v.With, army.InstantDeath)
	}
}

func (v volley) canHarm() bool {
	return !v.Strength.IsZero() || v.poison() > 0 || v.has(army.Destroyer, army.Graviton, army.Haywire)
}

// isSteady is true of what fires on the move as if it stood still.
func (u standing) isSteady() bool {
	return u.Type.HasHull() || u.isMonstrous() || u.has(relentless) || u.has(army.SlowAndPurposeful) ||
		u.Type.Is(army.Bike, army.Jetbike, army.EldarJetbike, army.JetPackInfantry, army.JetPackCavalry)
}

// isBraced reports whether the unit has fired a gun that rules out a charge.
func (u standing) isBraced() bool {
	return u.Fired != nil && !u.isSteady() && slices.ContainsFunc(u.Armoury(), func(w army.Weapon) bool {
		return slices.Contains(u.Fired, w.Name) && w.Kind != arms.Assault && w.Kind != arms.Pistol
	})
}

func (u *Unit) isMonstrous() bool {
	return u.Type.Winged() || u.Type.Is(army.Monster, army.JumpMonster, army.JetPackMonster, army.Gargantuan)
}

// gunsAllowed is how many of its guns one model may fire in a phase.
func (u standing) gunsAllowed(guns []volley) int {
	pistols := len(guns) > 1 && guns[0].weapon.Kind == arms.Pistol && guns[1].weapon.Kind == arms.Pistol
	if u.Type.HasHull() || u.isVast() {
		return unlimited
	}
	return 1 + odds.OneIf(u.isMonstrous() || u.has(twoGuns) || pistols)
}

// steadyGuns is how many of a vehicle's guns fire at its full Ballistic Skill, at the speed that it has moved.
func (o orders) steadyGuns(u standing) int {
	switch {
	case !u.Type.HasHull() || u.Type == army.Walker || u.isVast() || u.has(army.Heavy) || !o.moved && !o.cruised:
		return unlimited
	case u.airborne():
		return 4
	case u.has(army.Fast) && !o.cruised:
		return unlimited
	case u.has(army.Fast):
		return 2
	}
	return odds.OneIf(!o.cruised)
}

// gather puts volleys that need the same dice into one handful.
func gather(all []volley) (gathered []volley) {
	type dice struct {
		weapon             string
		strength, ap       battle.Amount
		skill, accuracy    int
		snap, psyker, sure bool
	}
	for _, like := range battle.Alike(all, func(v volley) dice {
		m := v.bearers[0]
		return dice{
			v.weapon.Name, v.Strength, v.AP, m.WeaponSkill * odds.OneIf(v.melee),
			m.BallisticSkill * odds.OneIf(!v.melee),
			v.snap, m.Psyker && len(v.by.Lasting) > 0, v.has(automatic),
		}
	}) {
		v := like[0]
		for _, more := range like[1:] {
			v.Dice.Dice, v.Dice.Plus = v.Dice.Dice+more.Dice.Dice, v.Dice.Plus+more.Dice.Plus
			v.bearers = slices.Concat(v.bearers, more.bearers)
		}
		gathered = append(gathered, v)
	}
	return gathered
}

// reaches are the distances at which the attack changes.
func (o orders) reaches(by, at standing) (inches []int) {
	for _, v := range o.shots(by, at) {
		inches = append(inches, v.weapon.Range)
		if v.weapon.Kind == arms.RapidFire || v.weapon.Kind == arms.Salvo && o.moved && !by.isSteady() {
			inches = append(inches, v.weapon.Range/2)
		}
	}
	return inches
}
