package ichron

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// This file takes a shooting attack from its hits to the wounds that it causes.

// shot is an attack, and its special rules.
type shot struct {
	effect.Effect
	psychic bool
}

// The special rules of an attack that the referee acts on. Any other is a reminder.
const (
	automatic    = "Automatic"
	armourbane   = "Armourbane"
	destroyer    = "Destroyer"
	fleshbane    = "Fleshbane"
	focussed     = "Focussed"
	haywire      = "Haywire"
	ignoresCover = "Ignores Cover"
	instantDeath = "Instant Death"
	melta        = "Melta"
	noSaves      = "No saves"
	nova         = "Nova"
	rending      = "Rending"
	shred        = "Shred"
	skyfire      = "Skyfire"
	templated    = "Template"
	twinLinked   = "Twin-linked"
)

var (
	markers = []string{"Blast", "Large Blast", "Apocalyptic Blast", "Beam", templated}
	applied = append([]string{
		automatic, armourbane, destroyer, fleshbane, focussed, haywire, ignoresCover, instantDeath, melta, noSaves,
		nova, rending, shred, skyfire, twinLinked,
	}, markers...)
	poisonedRule = words.Pattern(`(?i)^poison(?:ed)?(?: ?\(?([2-6])\+\)?)?$`)
)

func (a shot) has(rules ...string) bool {
	return slices.ContainsFunc(a.With, func(own string) bool { return isAmong(own, rules) })
}

func isAmong(rule string, rules []string) bool {
	return slices.ContainsFunc(rules, func(other string) bool { return words.Same(rule, other) })
}

// poison is the roll that wounds whatever the Toughness, or 0.
func (a shot) poison() (need int) {
	for _, rule := range a.With {
		if found := poisonedRule().FindStringSubmatch(rule); found != nil {
			need, _ = strconv.Atoi(cmp.Or(found[1], "4"))
		}
	}
	return battle.BestSave(need, 2*odds.OneIf(a.has(fleshbane)))
}

// volley is a shot whose Strength and AP are settled, on its way to a unit.
type volley struct {
	shot
	by, at              standing
	clause              string
	strength, ap, cover int
}

// shoot resolves one model's attack.
func (s *State) shoot(t table.Table, by standing, target *Unit, a shot) {
	t = t.Naming("attacker", by.Name).Naming("target", target.Name)
	v := volley{shot: a, by: by, at: s.standing(target), clause: shooting}
	if a.has(markers...) && target.airborne() {
		t.Tell(shooting, "{target} is in the air, where no blast, template or beam can hit it.")
		return
	}
	if !a.has(ignoresCover, templated, nova) && !by.has(ignoresCover) {
		v.cover = s.askCover(t, v.at)
	}
	v.strength = a.Strength.Roll(t, table.Roll{Key: "strength", Side: by.Side, Label: "Strength", Clause: shooting})
	v.ap = a.AP.Roll(t, table.Roll{Key: "ap", Side: by.Side, Label: "AP", Clause: shooting})
	if hits := v.hits(t); hits == 0 {
		t.Tell(shooting, "Nothing hits {target}.")
	} else if target.Type.HasHull() {
		s.batter(t, v, hits)
	} else {
		v.wound(t, hits)
	}
	left := battle.Where(a.With, func(rule string) bool {
		return !isAmong(rule, applied) && !poisonedRule().MatchString(rule)
	})
	if left != nil {
		t.Tell(shooting, "For the players: %s.", words.And(left))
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
	return battle.BestSave(saves[chosen], u.jinkSave()*odds.OneIf(u.jinking()),
		u.cover(shieldedCover)*odds.OneIf(u.has(shielded)))
}

func (v volley) hits(t table.Table) int {
	shots := cmp.Or(v.Dice, battle.Amount{Plus: 1}).
		Roll(t, table.Roll{Key: "shots", Side: v.by.Side, Label: "Number of attacks", Clause: shooting})
	switch {
	case v.has(markers...):
		return t.Choose(table.Choice{
			Key: "hits", Side: v.by.Side, Label: "How many models of {target} are hit?", Most: shots * v.at.Standing(),
			Fact: true,
		})
	case v.has(automatic, nova):
		return shots
	}
	firer, needs := cmp.Or(append(v.by.casters(), v.by.Models[0])...), attack.Needs{Side: v.by.Side}
	skill := v.by.characteristic(firer, effect.BallisticSkill, firer.BallisticSkill)
	if v.at.has(invisible) || v.at.airborne() && !v.has(skyfire) && !v.by.swooping() || v.by.now < v.by.SnapsUntil {
		skill = 1
		t.Tell(shooting, "These are Snap Shots.")
	} else if skill == 0 {
		skill = t.Choose(table.Choice{
			Key: "skill", Side: v.by.Side, Label: "The Ballistic Skill of {attacker}?", Least: 1, Most: 10, Fact: true,
		})
	}
	needs.Hit = attack.Shooting(skill,
		v.has(twinLinked) || rerollsFailures(v.by.bearing(firer, effect.Shooting).To(effect.Hit)))
	return needs.Hits(t, shots)
}

func rerollsFailures(on ledger.Bearings) bool { return on.Rerolls().Always&^ledger.Ones != 0 }

// strike resolves hits that ignore armour and cover.
func (s *State) strike(t table.Table, u standing, clause string, hits, strength int) {
	foe := standing{Unit: &Unit{}}
	foe.Side = u.Side
	t = t.Naming("attacker", fmt.Sprintf("Strength %d", strength)).Naming("target", u.Name)
	volley{by: foe, at: s.standing(u.Unit), clause: clause, strength: strength, ap: 1}.wound(t, hits)
}

// toughness is that of most of the unit, or 0 if it is not known.
func (u standing) toughness() (toughness int) {
	models := map[int]int{}
	for _, m := range u.Living() {
		own := u.characteristic(m, effect.Toughness, m.Toughness)
		models[own]++
		if more := models[own] - models[toughness]; more > 0 || more == 0 && own > toughness {
			toughness = own
		}
	}
	return toughness
}

// crushing is the Strength at which a hit wounds or penetrates without a roll.
const crushing = 11

func (v volley) wound(t table.Table, hits int) {
	if v.has(destroyer) {
		v.destroy(t, hits)
		return
	}
	toughness := v.at.toughness()
	if toughness == 0 {
		toughness = t.Choose(table.Choice{
			Key: "toughness", Side: v.at.Side, Label: "The unit's Toughness?", Least: 1, Most: 10, Fact: true,
		})
	}
	again := v.has(shred) || v.has(templated) && v.has(twinLinked) ||
		v.poison() > 0 && !v.has(fleshbane) && v.strength > toughness ||
		rerollsFailures(v.by.on.During(effect.Shooting).To(effect.Wound)) ||
		rerollsFailures(v.at.on.To(effect.WoundAgainst))
	needs := attack.Needs{Side: v.by.Side, Wound: attack.Needing(v.woundNeed(toughness), again)}
	if v.has(rending) || v.at.has(illFated) {
		needs.Rend(attack.Saves{})
	}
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

func (v volley) woundNeed(toughness int) int {
	need := v.poison()
	switch {
	case v.strength >= crushing:
		return battle.Automatic
	case need > 0 && !v.has(fleshbane) && v.at.isVast():
		need = 6
	}
	if v.strength > 0 {
		need = battle.BestSave(need, battle.WoundNeed(v.strength, toughness))
	}
	return cmp.Or(need, battle.Impossible)
}
