package effect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/words"
)

// Term is a Number, as a card shows it and a sentence words it.
type Term struct {
	Number      Number
	Short, Long string
	// A Stat has a value on a profile. A Skill is one of those that is better when it is lower.
	Stat, Skill bool
}

// Terms are all the numbers that an effect can change.
var Terms = []Term{
	{Cast, "To cast", "Psychic tests", false, false},
	{Deny, "To Deny", "Deny the Witch tests", false, true},
	{Casts, "Casts", "casts a turn", false, false},
	{Denies, "Denies", "Denies a turn", false, false},
	{SmiteRange, "Smite's range", "Smite's range", false, false},
	{Mastery, "Mastery", "Mastery Level", false, false},
	{WarpCharge, "Warp Charge", "Warp Charge", false, false},
	{Harness, "Harnesses on", "harnessing Warp Charge", false, true},
	{Move, "M", "Move", true, false},
	{WeaponSkill, "WS", "Weapon Skill", true, true},
	{BallisticSkill, "BS", "Ballistic Skill", true, true},
	{Strength, "S", "Strength", true, false},
	{Toughness, "T", "Toughness", true, false},
	{"initiative", "I", "Initiative", true, false},
	{Attacks, "A", "Attacks", true, false},
	{Leadership, "Ld", "Leadership", true, false},
	{Save, "Save", "saving throws", true, true},
	{Invulnerable, "Invulnerable", "invulnerable save", true, true},
	{Hit, "To hit", "hit rolls", false, false},
	{Wound, "To wound", "wound rolls", false, false},
	{HitAgainst, "To hit it", "hit rolls against it", false, false},
	{WoundAgainst, "To wound it", "wound rolls against it", false, false},
	{"advance", "Advance", "Advance rolls", false, false},
	{Charge, "Charge", "charge rolls", false, false},
	{Damage, "Damage taken", "the Damage of attacks against it", false, false},
	{AP, "AP", "AP", false, false},
	{WeaponDamage, "Damage", "Damage", false, false},
	{Cover, "Cover", "the bonus for cover", false, false},
	{Morale, "Morale", "Morale tests", false, false},
	{Shots, "Shots", "shots", false, false},
	{Hits, "Hits", "hits", false, false},
	{Overwatch, "Overwatch", "to hit in Overwatch", false, true},
	{HitRolls, "Hit rolls", "hit rolls for each attack", false, false},
	{MostAttacks, "Most attacks", "attacks at most", false, false},
	{LeastDamage, "Least damage", "Damage at least", false, false},
	{Reserves, "Reserves", "reserve rolls", false, true},
	{Sagacity, "Sagacity", "Sagacity", true, false},
	{Grit, "Grit", "Grit", true, false},
}

// BodilyTerms are those that are not of the Psychic phase, for which a psyker's card has stats of its own.
var BodilyTerms = Terms[8:]

// Term words the number. It is zero for one that is not known.
func (n Number) Term() Term { return battle.First(Terms, func(t Term) bool { return t.Number == n }) }

var occasions = map[Only]string{
	Smite: "for Smite", FirstTest: "on its first test of the phase", Mortal: "against mortal wounds",
	Psychic: "against psychic powers", Perils: "against Perils", Slain: "if that slays a model",
	Harmed: "if that wounds", Passed: "after a passed test", Shooting: "in shooting", Fight: "in close combat",
}

var rerolls = map[Which]string{
	Ones: "re-rolls 1s in", Failed: "re-rolls failed", Whole: "may re-roll", AnyDice: "may re-roll any dice of",
}

// Deed words what the effect does, and on what occasion, as in "+1 to hit rolls in shooting".
func (e Effect) Deed() string {
	if e.Do == Immune && e.Only == Perils {
		return "never suffers Perils"
	}
	return strings.TrimSpace(e.verb() + " " + occasions[e.Only])
}

func (e Effect) verb() string {
	number := e.To.Term().Long
	switch e.Do {
	case Modify:
		if !e.Dice.IsZero() {
			return fmt.Sprintf("%c%v to %s", fmt.Sprintf("%+d", e.By)[0], e.Dice, number)
		}
		if e.Need > 0 {
			return fmt.Sprintf("%+d to %s on a %s", e.By, number, battle.OrMore(e.Need))
		}
		return fmt.Sprintf("%+d to %s", e.By, number)
	case Set:
		return e.setting()
	case Halve:
		return "halves " + number
	case Double:
		return "doubles " + number
	case Contain:
		return "no blast when Perils slays it"
	case Reroll:
		return rerolls[e.Which] + " " + number
	case OneDie:
		return "one D6 for " + number
	case Ignore:
		if e.Spend > 0 {
			return fmt.Sprintf("may spend %d Warp Charge to ignore a wound", e.Spend)
		}
		return "ignores a lost wound on " + battle.OrMore(e.Need)
	case Imperil:
		return fmt.Sprintf("Perils on a test of %d or more", e.Need)
	case Backfire:
		return "Perils if its test fails"
	case Immune:
		return "immune to psychic powers"
	case Deal:
		if e.With != nil {
			return e.wounds("wound") + " (" + strings.Join(e.With, ", ") + ")"
		}
		return e.wounds("mortal wound")
	case Heal:
		return "heals " + e.wounds("wound")
	case Slay:
		if e.Who == Bearer {
			return "slays the bearer"
		}
		return "slays a model"
	case Attack:
		return e.attack()
	case Summon:
		return "summons " + words.Or(e.With)
	case Take:
		return "loses " + e.Text
	case Know:
		return "knows " + e.Text
	}
	return e.Text
}

func (e Effect) setting() string {
	switch term := e.To.Term(); {
	case e.To == Wound:
		return "wounds on " + battle.OrMore(e.Need)
	case e.To == MostAttacks:
		return e.Dice.Of("attack") + " at most"
	case e.To == AP:
		return fmt.Sprintf("AP %d", -e.Need)
	case !term.Stat && !e.Dice.IsZero():
		return fmt.Sprintf("%v %s", e.Dice, term.Long)
	case e.Need == 0:
		return "no " + term.Long
	case e.PerModel:
		return fmt.Sprintf("%d %s for each model", e.Need, term.Long)
	case term.Skill:
		return battle.OrMore(e.Need) + " " + term.Long
	default:
		return fmt.Sprintf("%s %d", term.Long, e.Need)
	}
}

func (e Effect) attack() string {
	text := cmp.Or(e.Dice, battle.Amount{Plus: 1}).Of("attack")
	if !e.Strength.IsZero() {
		text += fmt.Sprintf(" at Strength %v", e.Strength)
	}
	if !e.AP.IsZero() {
		text += fmt.Sprintf(", AP %v", e.AP)
	}
	if e.With != nil {
		text += " (" + strings.Join(e.With, ", ") + ")"
	}
	return text
}

func (e Effect) wounds(noun string) string {
	if e.Dice.IsZero() {
		return "that many " + noun + "s"
	}
	return e.Dice.Of(noun)
}

// String words the whole effect.
func (e Effect) String() string {
	parts := []string{e.Deed()}
	add := func(applies bool, format string, args ...any) {
		if applies {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	add(e.Who == Caster, "for the caster")
	add(e.Who == Bearer && e.Do != Slay, "for the bearer")
	add(e.Instead, "instead")
	natural := map[bool]string{true: "an unmodified", false: "a"}[e.Natural]
	add(e.OnHit.From > 0, "on %s %v to hit", natural, e.OnHit)
	add(e.OnWound.From > 0, "on %s %v to wound", natural, e.OnWound)
	add(e.Against != nil, "against %s", words.Or(e.Against))
	add(e.Unless != nil, "except against %s", words.Or(e.Unless))
	add(e.While != "", "%s", circumstances[e.While])
	add(e.IsAura(), `for %s within %d"`, e.Who, e.Within)
	add(e.Keywords != nil, "if %s", strings.Join(e.Keywords, " "))
	add(e.Except != nil, "unless %s", words.Or(e.Except))
	add(e.Models.From > 0, "with %v models", e.Models)
	add(e.Total.From > 0, "on a test of %v", e.Total)
	add(e.On.From > 0, "on a result of %v", e.On)
	add(e.If != "" && e.Most == 0, "if %s", e.If)
	add(e.Most > 0, "for each %s", e.If)
	add(e.Once != "", "once a %s", e.Once)
	return strings.Join(parts, ", ")
}

// Summary words a rule's effects as one sentence. It is empty if there are none.
func Summary(effects []Effect) string {
	var parts []string
	for _, e := range effects {
		parts = append(parts, e.String())
	}
	if parts == nil {
		return ""
	}
	return words.Capital(strings.Join(slices.Compact(parts), "; ")) + "."
}

// bestInvulnerable is as far as a bonus can improve an invulnerable save. A model with none gains firstInvulnerable.
const bestInvulnerable, firstInvulnerable = 3, 5

// Changed gives a stat as some effects leave it. A save of 0 is none.
func (n Number) Changed(printed int, effects []Effect) int {
	now, skill := printed, n.Term().Skill
	// A number is set or halved before anything is added to it, and a save that is taken away stays away.
	for _, e := range battle.Where(effects, func(e Effect) bool { return e.To == n }) {
		switch {
		case e.Do == Set && e.Need == 0:
			return 0
		case e.Do == Set && skill:
			now = battle.BestSave(now, e.Need)
		case e.Do == Set:
			now = max(now, e.Need)
		case e.Do == Halve:
			now = (now + 1) / 2
		case e.Do == Double:
			now *= 2
		}
	}
	for _, e := range battle.Where(effects, func(e Effect) bool { return e.To == n && e.Do == Modify }) {
		switch {
		case n == Invulnerable && now == 0:
			now = firstInvulnerable
		case n == Invulnerable:
			now = max(min(now, bestInvulnerable), now-e.By)
		case skill:
			now = max(2, now-e.By)
		default:
			now = max(1, now+e.By)
		}
	}
	return now
}

// Occasion words it, as in "against Perils". It is empty for always.
func (o Only) Occasion() string { return occasions[o] }
