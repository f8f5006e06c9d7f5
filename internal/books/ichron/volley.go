package ichron

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// This file takes some like attacks, shot or struck, from their hits to the wounds that they cause.

// volley is like attacks on their way to a unit.
type volley struct {
	shot
	by, at              standing
	clause              string
	strength, ap, cover int
	// toughness, if it is set, is the target's when the attack began.
	toughness int
	// weapon is zero for a psychic power. Its bearers are the models that attack, and have the same numbers.
	weapon  army.Weapon
	bearers []*army.Model
	// snap marks Snap Shots, and melee blows.
	snap, melee bool
	*sight
}

// sight is what the players say of an attack. Each thing is asked once, when it first matters.
type sight struct {
	// facing is one more than an attack.Facing, or the armour itself if that is not known.
	facing      int
	close, told bool
	// foreseen is set while the odds are worked out, when nothing may be asked.
	foreseen bool
}

func (v volley) occasion() effect.Only {
	if v.melee {
		return effect.Fight
	}
	return effect.Shooting
}

// witchfire resolves a psyker's attack.
func (s *State) witchfire(t table.Table, by standing, target *Unit, a effect.Effect) {
	t = t.Naming("attacker", by.Name).Naming("target", target.Name)
	v := volley{shot: shot{a, true}, by: by, at: s.standing(target), clause: shooting, sight: &sight{}}
	if v.bearers = append(by.casters(), by.Models[0])[:1]; v.has(markers...) && target.airborne() {
		t.Tell(shooting, "{target} is in the air, where no blast, template or beam can hit it.")
		return
	}
	if v.heedsCover() {
		v.cover = s.askCover(t, v.at)
	}
	v.snap = by.now < by.SnapsUntil || v.hardToHit()
	v.settle(t)
	s.land(t, v, v.count(t))
}

func (v volley) heedsCover() bool {
	return !v.melee && !v.has(army.IgnoresCover, army.Template, nova) && !v.by.has(army.IgnoresCover)
}

// hardToHit reports whether only Snap Shots can be fired at the target.
func (v volley) hardToHit() bool {
	return v.at.has(invisible) || v.at.airborne() && !v.has(army.Skyfire) && !v.by.airborne()
}

// settle rolls whatever is random in the profile.
func (v *volley) settle(t table.Table) {
	roll := table.Roll{Key: "strength", Side: v.by.Side, Label: "Strength", Clause: v.clause}
	v.strength = v.Strength.Roll(t, roll)
	roll.Key, roll.Label = "ap", "AP"
	v.ap = v.AP.Roll(t, roll)
}

// land takes some attacks all the way to the target's losses.
func (s *State) land(t table.Table, v volley, attacks int) {
	hits, overheated := v.hits(t, attacks)
	switch {
	case hits == 0:
		t.Tell(v.clause, "Nothing hits {target}.")
	case v.at.Type.HasHull():
		s.batter(t, v, hits)
	default:
		v.wound(t, hits)
	}
	if v.foreseen {
		return
	}
	v.overheat(t, overheated)
	if left := leftToPlayers(v.With); left != nil {
		t.Tell(v.clause, "For the players: %s.", words.And(left))
	}
}

// askCover keeps terrain and Jinking on offer, and gives the unit's best cover save.
func (s *State) askCover(t table.Table, u standing) int {
	saves, offer := []int{u.cover(inTheOpen)}, table.Choice{
		Key: "cover", Side: u.Side, Label: "Has {target} any cover?", Optional: true, Fact: true,
		Options: []table.Option{{ID: "open", Label: "It is in the open"}},
	}
	for save := 5; save >= 3; save-- {
		saves = append(saves, u.cover(save))
		offer.Options = append(offer.Options,
			table.Option{ID: "cover-" + strconv.Itoa(save), Label: "It is in " + battle.OrMore(save) + " cover"})
	}
	if u.jinkSave() > 0 && !u.jinking() {
		saves, offer.Options = append(saves, u.jinkSave()),
			append(offer.Options, table.Option{ID: "jink", Label: "Jink"})
	}
	chosen := t.Choose(offer)
	if offer.Options[chosen].ID == "jink" {
		s.jink(u.Unit)
		tellJink(t, u.jinkSave())
	}
	return battle.BestSave(saves[chosen], u.ownCover())
}

// ownCover is the cover save that the unit has even in the open.
func (u standing) ownCover() int {
	return battle.BestSave(u.cover(inTheOpen), u.jinkSave()*odds.OneIf(u.jinking()),
		u.cover(shieldedCover)*odds.OneIf(u.has(shielded)))
}

// count gives the number of attacks, or for a marker, of the models under it.
func (v volley) count(t table.Table) int {
	attacks := cmp.Or(v.Dice, battle.Amount{Plus: 1}).
		Roll(t, table.Roll{Key: "shots", Side: v.by.Side, Label: "Number of attacks", Clause: v.clause})
	switch {
	case !v.has(markers...):
		return attacks
	case v.foreseen && v.has(army.Blast):
		return attacks * min(underBlast, v.at.Standing())
	case v.foreseen:
		return attacks * min(underLarger, v.at.Standing())
	}
	return t.Choose(table.Choice{
		Key: "hits", Side: v.by.Side, Label: "How many models of {target} are hit?", Most: attacks * v.at.Standing(),
		Fact: true,
	})
}

// hits also gives how many dice Got Hot.
func (v volley) hits(t table.Table, attacks int) (hits, overheated int) {
	if v.has(automatic, nova) || v.has(markers...) {
		return attacks, 0
	}
	needs := attack.Needs{Side: v.by.Side, Hit: v.toHit(t), Overheats: odds.OneIf(v.getsHot())}
	if v.has(army.Tesla) && !v.snap {
		needs.Surge = attack.Surge{From: 6, Hits: 2}
	}
	if v.snap {
		t.Tell(shooting, "These are Snap Shots.")
	}
	if t.Telling() && !v.psychic {
		t.Tell(v.clause, "{attacker}: %s, hitting on %v.", words.Count(attacks, "attack"), needs.Hit)
	}
	return needs.HitsAndHeat(t, attacks)
}

func (v volley) toHit(t table.Table) attack.Die {
	m := v.bearers[0]
	again := v.has(army.TwinLinked) || rerollsFailures(v.by.bearing(m, v.occasion()).To(effect.Hit))
	skill := v.by.characteristic(m, effect.BallisticSkill, m.BallisticSkill)
	switch {
	case v.melee && v.at.has(invisible):
		return attack.Needing(6, again)
	case v.melee:
		own := v.by.characteristic(m, effect.WeaponSkill, m.WeaponSkill)
		return attack.Needing(attack.MeleeNeed(own, v.at.weaponSkill()), again)
	case v.snap:
		skill = 1
	case skill == 0:
		skill = t.Choose(table.Choice{
			Key: "skill", Side: v.by.Side, Label: "The Ballistic Skill of {attacker}?", Least: 1, Most: 10, Fact: true,
		})
	}
	return attack.Shooting(skill, again)
}

func (v volley) getsHot() bool {
	return !v.melee && !v.psychic && !v.foreseen && (v.has(army.GetsHot) || v.by.has(hotGuns))
}

// overheat wounds a different bearer for each die that Got Hot. A marker rolls for that apart.
func (v volley) overheat(t table.Table, dice int) {
	roll := table.Roll{Key: "gets-hot", Side: v.by.Side, Label: "Gets Hot", Clause: shooting, Dice: len(v.bearers)}
	if v.getsHot() && v.has(markers...) {
		dice = mishaps(t, roll, table.Span{From: 1, To: 1})
	}
	if dice == 0 {
		return
	}
	t.Tell(shooting, "{attacker} Gets Hot on %s.", words.Plural(dice, "die", "dice"))
	save := battle.BestSave(v.by.armour(v.bearers[0]), v.by.invulnerable(v.bearers[0]))
	if v.by.Type.HasHull() {
		save = 4
	}
	for i := range unsaved(t, v.by.Side, shooting, dice, save) {
		if m := v.bearers[i%len(v.bearers)]; m.Left() > 0 {
			v.by.hurt(t, shooting, m, 1)
		}
	}
}

func rerollsFailures(on ledger.Bearings) bool { return on.Rerolls().Always&^ledger.Ones != 0 }

// strike resolves hits that ignore armour and cover.
func (s *State) strike(t table.Table, u standing, clause string, hits, strength int) {
	foe := nobody()
	foe.Side = u.Side
	t = t.Naming("attacker", fmt.Sprintf("Strength %d", strength)).Naming("target", u.Name)
	volley{by: foe, at: s.standing(u.Unit), clause: clause, strength: strength, ap: 1, sight: &sight{}}.wound(t, hits)
}

// mostly gives the value that most of the unit's models have. Between as many, it is the higher.
func (u standing) mostly(of func(*army.Model) int) (value int) {
	models := map[int]int{}
	for _, like := range alike(u.Living()) {
		own := of(like[0])
		models[own] += len(like)
		if more := models[own] - models[value]; more > 0 || more == 0 && own > value {
			value = own
		}
	}
	return value
}

// toughness is 0 if it is not known.
func (u standing) toughness() int {
	return u.mostly(func(m *army.Model) int { return u.characteristic(m, effect.Toughness, m.Toughness) })
}

// weaponSkill is what blows are aimed against. A vehicle that is no Walker has 1 if it can move, and otherwise none.
func (u standing) weaponSkill() int {
	if u.isParked() {
		return odds.OneIf(len(u.mobile()) > 0 && u.Type != army.Building)
	}
	return u.mostly(func(m *army.Model) int { return max(1, u.characteristic(m, effect.WeaponSkill, m.WeaponSkill)) })
}

// crushing is the Strength at which a hit wounds or penetrates without a roll.
const crushing = 11

func (v volley) wound(t table.Table, hits int) {
	if v.has(army.Destroyer) {
		v.destroy(t, hits)
		return
	}
	toughness := cmp.Or(v.toughness, v.at.toughness())
	if toughness == 0 {
		toughness = t.Choose(table.Choice{
			Key: "toughness", Side: v.at.Side, Label: "The unit's Toughness?", Least: 1, Most: 10, Fact: true,
		})
	}
	needs := v.toWound(toughness)
	if !needs.CanWound() {
		t.Tell(v.clause, "Strength %d cannot wound Toughness %d.", v.strength, toughness)
		return
	}
	t.Tell(v.clause, "%s on Toughness %d, wounding on %s.",
		words.Count(hits, "hit"), toughness, battle.OrMore(min(6, max(1, needs.Wound.Need))))
	wounds := needs.Wounds(t, hits)
	v.allocate(t, wounds[0], false)
	v.allocate(t, wounds[1], true)
}

func (v volley) toWound(toughness int) attack.Needs {
	again := v.has(army.Shred) || v.has(army.Template) && v.has(army.TwinLinked) ||
		army.Poison(v.With...) > 0 && v.strength > toughness ||
		rerollsFailures(v.by.on.During(v.occasion()).To(effect.Wound)) ||
		rerollsFailures(v.at.on.To(effect.WoundAgainst))
	needs := attack.Needs{Side: v.by.Side, Wound: attack.Needing(v.woundNeed(toughness), again)}
	if v.has(army.Rending, army.Bladestorm, army.Sniper) || v.at.has(illFated) {
		needs.Rend(attack.Saves{})
	}
	return needs
}

func (v volley) woundNeed(toughness int) int {
	need := v.poison()
	switch {
	case v.strength >= crushing:
		return battle.Automatic
	case v.has(army.Graviton):
		return cmp.Or(v.at.mostly(v.at.armour), 6)
	case need > 0 && !v.has(army.Fleshbane) && v.at.isVast():
		need = 6
	}
	if v.strength > 0 {
		need = battle.BestSave(need, battle.WoundNeed(v.strength, toughness))
	}
	return cmp.Or(battle.BestSave(need, 6*odds.OneIf(v.has(army.Gauss))), battle.Impossible)
}
