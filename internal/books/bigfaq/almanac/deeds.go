package almanac

import (
	"cmp"
	"strconv"
	"strings"
	"sync"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
)

// This file lists the phrases that say what a rule does to an attack, a charge or Morale.

type (
	does  = effect.Effect
	found = []string
)

func number(text string) int {
	spelt := map[string]int{"a": 1, "a single": 1, "one": 1, "two": 2, "three": 3}
	n, _ := strconv.Atoi(text)
	return cmp.Or(n, spelt[text])
}

func amount(text string) battle.Amount {
	dice, _ := battle.ReadAmount(text)
	return cmp.Or(dice, battle.Amount{Plus: number(text)})
}

func bonus(to effect.Number, text string) does {
	if dice := amount(text); dice.Dice > 0 {
		return does{Do: effect.Modify, To: to, By: 1, Dice: dice}
	}
	return does{Do: effect.Modify, To: to, By: number(text)}
}

func set(to effect.Number, text string) does { return does{Do: effect.Set, To: to, Dice: amount(text)} }

func need(to effect.Number, text string) does {
	return does{Do: effect.Set, To: to, Need: number(text)}
}

// named are the rolls and characteristics that a list of them may name.
var named = map[string]effect.Number{
	"hit": effect.Hit, "wound": effect.Wound, "charge": effect.Charge, "advance": "advance", "morale": effect.Morale,
	"saving": effect.Save, "invulnerable": effect.Invulnerable, "strength": effect.Strength, "attacks": effect.Attacks,
	"toughness": effect.Toughness, "leadership": effect.Leadership, "damage": effect.WeaponDamage,
}

// toEach gives an effect once for each number that some words name.
func toEach(list string, e does) (all []does) {
	list = strings.NewReplacer(",", " ", "invulnerable saving", "invulnerable").Replace(list)
	for word := range strings.FieldsSeq(list) {
		if e.To = named[word]; e.To != "" {
			all = append(all, e)
		}
	}
	return all
}

func signed(verb, by string) does {
	if e := bonus("", by); verb == "add" || verb == "increase" {
		return e
	}
	return does{Do: effect.Modify, By: -number(by)}
}

// deeds are tried in order, and each strikes out the words that it has read.
var deeds = sync.OnceValue(func() (all []phrase[[]does]) {
	add := func(pattern string, read func(found) []does) { all = append(all, newPhrase(pattern, read)) }
	one := func(pattern string, read func(found) does) {
		add(pattern, func(f found) []does { return []does{read(f)} })
	}
	grant := func(text, pattern string) {
		one(pattern, func(found) does { return does{Do: effect.Grant, Text: text} })
	}
	addWounding(add, one)
	addAttacks(add, one)
	addTraits(grant)
	one(`add (\d) (?:instead of 1 |rather than 1 )?to (?:its )?saving throws(.*?)(?:the benefits? `+
		`of|in|benefiting from) cover`+
		`(?:, instead of 1)?`, func(f found) does {
		return does{Do: effect.Modify, To: effect.Cover, By: number(f[1]) - 1}
	})
	add(`re-?roll (?:all |any |and |the )*(failed )?(ROLLS)( of 1)?`, func(f found) []does {
		e := does{Do: effect.Reroll, Which: effect.Whole}
		if f[3] != "" {
			e.Which = effect.Ones
		} else if f[1] != "" {
			e.Which = effect.Failed
		}
		return toEach(f[2], e)
	})
	add(`(add|subt?ract) (N) (?:to|from) (?:all |any |the |their |thier |your |its |to |this weapon's )*(ROLLS)`+
		`( and 1 to the wound roll)?`,
		func(f found) []does { return toEach(f[3]+f[4], signed(f[1], f[2])) })
	add(`(add|subtract) (N) (?:to|from) (?:the |their |its )?(?:[\w' ]+?'s )?(STATS)`,
		func(f found) []does { return toEach(f[3], signed(f[1], f[2])) })
	add(`(increase) (?:the|their|his|its) (STATS) by (N)`,
		func(f found) []does { return toEach(f[2], signed(f[1], f[3])) })
	add(`(?:has|have|gains) an? ([2-6])\+ invulnerable save(?:, which is increased to a ([2-6])\+ `+
		`invulnerable save in `+
		`the fight phase)?`, func(f found) []does {
		saves := []does{need(effect.Invulnerable, f[1]), need(effect.Invulnerable, f[2])}
		saves[1].Only = effect.Fight
		return saves[:1+len(f[2])]
	})
	one(`improve [\w' ]+ invulnerable save by 1(?: \(to a maximum of 3\+\))?`,
		func(found) does { return bonus(effect.Invulnerable, "1") })
	one(`all damage suffered by [\w ]+ is halved(?: \(rounding up\))?`,
		func(found) does { return does{Do: effect.Halve, To: effect.Damage} })
	one(`reduce all damage suffered by [\w ]+ by 1(?: \(to a minimum of 1\))?`,
		func(found) does { return does{Do: effect.Modify, To: effect.Damage, By: -1} })
	one(`fires overwatch, it hits successfully on a roll of (\d) or 6, instead of only 6`,
		func(f found) does { return need(effect.Overwatch, f[1]) })
	one(`(?:can|may) use (?:his|her|[\w' ]+'s) leadership(?: characteristic)? instead of their own`+
		`(?: when taking morale tests)?`, func(found) does { return need(effect.Leadership, "") })
	return all
})

type (
	adder    = func(string, func(found) []does)
	oneAdder = func(string, func(found) does)
)

func addWounding(add adder, one oneAdder) {
	add(`(?:always )?wounds on (?:a roll of |a )([2-6])\+,? unless it is targeting an? (KINDS),? in `+
		`which case it wounds `+
		`on a ([2-6])\+`, func(f found) []does {
		usual, otherwise := need(effect.Wound, f[1]), need(effect.Wound, f[3])
		usual.Unless, otherwise.Against = kinds(f[2]), kinds(f[2])
		return []does{usual, otherwise}
	})
	one(`(?:always )?wounds (?:targets )?(?:\(other than (KINDS)\) )?on (?:a roll of |a )([2-6])\+`,
		func(f found) does {
			e := need(effect.Wound, f[2])
			e.Unless = kinds(f[1])
			return e
		})
	one(`(?:that hit is resolved with |has )an (?:ap|armour penetration characteristic) of -(\d)(?: instead of -?\d)?`,
		func(f found) does { return need(effect.AP, f[1]) })
	one(`(?:has a|and) damage(?: characteristic)? of (DICE)|damage of this weapon is increased to (\d)`,
		func(f found) does { return set(effect.WeaponDamage, f[1]+f[2]) })
	one(`causes? (N) additional damage`, func(f found) does { return bonus(effect.WeaponDamage, f[1]) })
	one(`damage rolls of 1 or 2 [\w ]*count as (\d) instead`, func(f found) does {
		return set(effect.LeastDamage, f[1])
	})
	one(`has strength x ?2|are made with a strength characteristic of x2 instead of \+\d`,
		func(found) does { return does{Do: effect.Double, To: effect.Strength} })
	const after = `(?: after all (?:of )?(?:this|the) weapon's shots have been resolved)?`
	one(`the bearer is slain`+after, func(found) does { return does{Do: effect.Slay, Who: effect.Bearer} })
	one(`the bearer suffers (DICE) mortal wounds?`+after,
		func(f found) does { return does{Do: effect.Deal, Dice: amount(f[1]), Who: effect.Bearer} })
	one(`(?:(?:the target(?: unit)?|that unit) suffers|(?:it )?inflicts?) (DICE) mort?al wounds?(?: on the target)?`+
		`(?: in addition to [\w' ]*?damage|( instead)(?: of 1| of the normal damage)?)`,
		func(f found) does { return does{Do: effect.Deal, Dice: amount(f[1]), Instead: f[2] != ""} })
}

func addAttacks(add adder, one oneAdder) {
	only := func(attacks string) []does {
		return []does{bonus(effect.Attacks, attacks), set(effect.MostAttacks, attacks)}
	}
	add(`(?:it can )?make one \(and only one\) attack with this weapon`, func(found) []does { return only("1") })
	add(`makes (\d) additional attacks with this weapon and no more than \d attacks can be made`,
		func(f found) []does { return only(f[1]) })
	add(`make (N) (?:additional )?attacks?,? using this weapon profile`, func(f found) []does { return only(f[1]) })
	one(`make (\d) additional attacks with them instead`, func(f found) does {
		return does{Do: effect.Modify, To: effect.Attacks, By: number(f[1]), Instead: true}
	})
	one(`make (DICE) additional attacks?|(?:immediately )?make (an extra|another close combat) `+
		`attack(?: against the same `+
		`unit)? using the same weapon`, func(f found) does { return bonus(effect.Attacks, cmp.Or(f[1], "1")) })
	one(`make a maximum of (N) (?:combat )?attacks? with|only be used to make (N) attack`,
		func(f found) does { return set(effect.MostAttacks, f[1]+f[2]) })
	one(`make (DICE) hit rolls [\w ]+?,? instead of (?:only )?(?:1|one)`,
		func(f found) does { return set(effect.HitRolls, f[1]) })
	one(`(?:causes|scores) (\d) hits instead of 1`,
		func(f found) does { return does{Do: effect.Modify, To: effect.Hits, By: number(f[1]) - 1} })
	one(`scores (N) additional hits?`, func(f found) does { return bonus(effect.Hits, f[1]) })
	one(`change this weapon's type to \w+ (DICE)`, func(f found) does { return set(effect.Shots, f[1]) })
}

func addTraits(grant func(text, pattern string)) {
	const penalty = `(?:do(?:es)? not suffer|ignore|without suffering) the (?:penalty|-1 to hit modifier)`
	grant(WoundsAutomatically, `automatically hits and results in a wound \(.*?\)|`+
		`do not make a wound roll for that attack - it is automatically successful`)
	grant(HitsAutomatically, `automatically hits its target|hits its target automatically`)
	grant(IgnoresCover, `(?:enemy )?(?:units? |the target )?(?:attacked by this weapon )?(?:do(?:es)? not|never) `+
		`(?:gain|receive) (?:any bonus(?:es)?|the benefit)(?: of cover)? to (?:their|its) saving throws?`+
		`(?: for being in cover)?`)
	grant(IgnoresInvulnerable, `invulnerable sav(?:es|ing throws) cannot be made against wounds caused`)
	grant(IgnoresModifiers, `ignore hit roll modifiers and ballistic skill modifiers`)
	grant(PicksCharacters,
		`target (?:an enemy |a )character ?(?:unit)? even if (?:it is|it it|they are) not the closest `+
			`enemy unit`)
	grant("needs no line of sight", `(?:target|be fired at) units? that are not visible to the (?:bearer|firing model)`)
	grant("fires into close combat",
		`be fired (?:even if there are enemy units )?within 1" of (?:an enemy unit|the bearer),`+
			` and [\w ]+ enemy units within 1" of friendly units`)
	grant(BestDamageOfTwo, `roll two dice when inflicting damage with (?:it|this weapon) and discard the lowest result`)
	grant(SpillsDamage, `excess damage from this weapon is not lost.*`)
	grant(FiresOnce, `only (?:be fired|use this weapon|fire each of its [\w -]+?) once per battle`)
	grant(MovesAndFires, penalty+`[\w ]* for moving and (?:firing|shooting) (?:this )?heavy weapons?|`+
		`move and (?:fire|shoot) heavy weapons `+penalty+`[\w ]*|`+
		`the -1 modifier to hit rolls for moving and shooting with a heavy weapon does not apply`)
	grant(AdvancesAndFires, `(?:`+penalty+`[\w ]*|, or) for advancing and firing assault weapons`)
	grant(AssaultOnVehicles, `change the weapon's type from heavy to assault if it is equipped on a vehicle`)
	grant(EscapesOverwatch, `enemy units cannot fire overwatch at`)
	grant(PassesOnSix, `if you roll a 6 when taking a morale test for this unit, the test is automatically passed`)
	grant(Fearless, `automatically pass(?:es)? morale tests|never ha(?:s|ve) to take morale tests`)
	grant(LosesOneAtMost, `never lose more than one model as the result of any single failed morale test`)
}
