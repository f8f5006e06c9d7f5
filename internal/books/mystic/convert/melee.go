package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

var (
	combatRange  = Words(`combat|cc|melee`)
	twoHandsText = Words(`(?:two|2|both)[ -]hand(?:s|ed)`)
	strengthCell = words.Pattern(`\+\s*(\d)`)
	plainBonus   = words.Pattern(`^'?\+ ?\d ?(?:s|strength)?$`)
	strengthText = words.Pattern(`\+(\d) ?(?:to )?(?:his |the |wielder's |bearer's )*(?:strength|str|s)\b`)
	attacksText  = words.Pattern(`\+(\d) ?(?:attacks?|a)\b`)
	hitText      = words.Pattern(`\+(\d) (?:bonus )?to hit`)
	modifierText = words.Pattern(`-(\d) (?:to |on |modifier to )?(?:enemy |their |the )?armou?r sav|` +
		`armou?r save modifier of -(\d)`)
	noArmourText = words.Pattern(`(?:no|ignores?|ignoring|without)(?: all| any)? armo+u?r\b|` +
		`armou?r saves? (?:cannot|may not|are not)`)
	multiWoundText = words.Pattern(`multiple wounds ?\(? ?(` + diceWords + `)|\b(\d?d[36]) wounds`)
	// laterWound is a sentence about a wound that comes after the blow.
	laterWound   = words.Pattern(`[^.]*suffers? (?:\w+ more|an? (?:further|additional)) wound[^.]*`)
	flamingText  = Words(`flam+ing`)
	piercingText = Words(`armou?r[ -]piercing`)
	killingText  = Words(`killing blow`)
)

func isWeapon(gear Gear) bool { return isMelee(gear) || isRanged(gear) }

func isMelee(gear Gear) bool {
	name, names := bareName(gear.Name), &Known().Names
	switch {
	case names.Unwielded.MatchString(name):
		return false
	case combatRange.In(gear.Range):
		return true
	case isRanged(gear):
		return strings.Contains(name, "brace of pistols")
	case gear.Kind == KindWeapon:
		return true
	}
	kinds := []Pattern{names.Lance, names.Spear, names.Pair, names.TwoHanded, names.OneHanded}
	return gear.Kind == "" && slices.ContainsFunc(kinds, func(kind Pattern) bool { return kind.MatchString(name) })
}

func (c *conversion) arm() {
	for _, p := range c.parts {
		// A character's weapon that was paid for keeps its line, even if it converts to no more than another.
		paidFor := map[string]bool{}
		for _, gear := range p.gear {
			if isMelee(gear) {
				p.Melee = append(p.Melee, c.meleeWeapon(p, gear))
				paidFor[weaponName(gear)] = gear.Points > 0 && gear.Text != "" && c.character
			}
		}
		if len(p.Melee) == 0 && p.Stats.WS > 0 && p.Stats.S > 0 {
			p.Melee = []MeleeWeapon{c.meleeWeapon(p, Gear{Name: unarmed})}
		}
		slices.SortStableFunc(p.Melee, func(a, b MeleeWeapon) int {
			return cmp.Or(b.worth()-a.worth(), cmp.Compare(a.Name, b.Name))
		})
		p.Melee = slices.CompactFunc(p.Melee, func(a, b MeleeWeapon) bool {
			return a.Profile == b.Profile && (a.Name == b.Name || !paidFor[a.Name] && !paidFor[b.Name])
		})
		c.armAtRange(p)
	}
}

// unarmed names the attacks of a model that lists no weapon.
const unarmed = "Basic attacks"

// worth orders weapons. A magic weapon comes first, as its bearer would use it.
func (w MeleeWeapon) worth() int {
	worth := 4*w.Strength + 3*w.ExtraAttacks + 2*w.ChargeStrength + w.InitiativeBonus
	if w.Magical {
		worth += 100
	}
	return worth
}

func (c *conversion) meleeWeapon(p *part, gear Gear) MeleeWeapon {
	name, text := bareName(gear.Name), words.Fold(gear.Text)
	w := MeleeWeapon{Name: weaponName(gear), Magical: gear.Magic != "" || p.has(magicalUnit)}
	// A magic weapon's name is poetry, so only its text says what kind it is.
	kind := name
	if gear.Magic != "" {
		kind = text
	}
	paired := strings.Contains(text, "extra attack") || strings.Contains(text, "paired weapon")
	switch names := &Known().Names; {
	case names.Lance.MatchString(kind) || gear.Magic != "" && names.Lance.MatchString(name):
		w.ChargeStrength, w.ChargeInitiative = 1, 2
	case names.Spear.MatchString(kind):
		w.TwoHanded, w.InitiativeBonus = true, 1
	case names.Pair.MatchString(kind) || paired:
		w.ExtraAttacks = 1
	case names.TwoHanded.MatchString(kind) || twoHandsText.MatchString(text):
		w.TwoHanded, w.StrengthBonus = true, 1
	case !names.OneHanded.MatchString(kind):
		// The rules have no kind for it, so its own bonus stands.
		w.StrengthBonus = firstNumber(plainBonus.FindString(words.Fold(gear.Strength)))
	}
	if gear.Magic != "" {
		w.enchant(gear)
	}
	w.IgnoresArmour = noArmourText.MatchString(laterWound.ReplaceAllString(text, "")) &&
		!strings.Contains(text, "nominat")
	w.Flaming = p.has(flaming) || flamingText.MatchString(text)
	w.Rending = p.Has(Rending) || killingText.MatchString(text)
	// A war machine's Multiple Wounds are its gun's.
	if w.Hits = multipleWounds(gear.Text); c.lead.Role != Machine {
		w.Hits = cmp.Or(w.Hits, p.multipleWounds())
	}

	strength := max(p.Stats.S, 1)
	if fixed := StatValue(gear.Strength); fixed > 0 && gear.Magic != "" {
		strength = fixed
	}
	w.Strength = min(10, strength+w.StrengthBonus)
	if w.Magical {
		ld := c.leadership(p)
		w.Strength = MagicStrength(strength, ld, w.StrengthBonus)
		if w.Strength > strength+w.StrengthBonus {
			c.step("magic-strength", "%s's magical attacks use Ld %d as Strength, before any bonus.", p.Name, ld)
		}
	}
	w.Profile = w.describe()
	return w
}

// enchant reads a magic weapon's bonuses.
func (w *MeleeWeapon) enchant(gear Gear) {
	text := strings.Join(plainSentences(gear.Text), ". ")
	find := func(in words.Regexp, text string) int { return firstNumber(in.FindString(text)) }
	if cell := words.Fold(gear.Strength); w.ChargeStrength == 0 && !w.TwoHanded && !strings.Contains(cell, "charg") {
		w.StrengthBonus = max(find(strengthCell, cell), find(strengthText, text))
	}
	w.ExtraAttacks = max(w.ExtraAttacks, find(attacksText, text))
	w.HitBonus = find(hitText, text)
	if w.SaveModifier = find(modifierText, words.Fold(gear.Text)); piercingText.MatchString(text) {
		w.SaveModifier = max(w.SaveModifier, 1)
	}
}

// leadership is a part's Ld, or the unit's where it has none.
func (c *conversion) leadership(p *part) int {
	best := 0
	for _, other := range c.members() {
		best = max(best, other.Stats.Ld)
	}
	return min(10, cmp.Or(p.Stats.Ld, best))
}

// multipleWounds finds what a weapon's wounds are multiplied into, unless that is only against some foes.
func multipleWounds(text string) string {
	for _, sentence := range sentenceEnd.Split(words.Fold(text), -1) {
		if found := multiWoundText.FindString(sentence); found != "" && !someFoes.MatchString(sentence) {
			return readAmount(found)
		}
	}
	return ""
}

func (p *part) multipleWounds() string {
	for _, rule := range p.rules {
		if amount := readAmount(rule.value); rule.meaning == multipleWound && amount != "" {
			return amount
		}
	}
	return ""
}

func weaponName(gear Gear) string {
	name := strings.TrimSuffix(brackets.ReplaceAllString(CleanName(gear.Name), ""), ")")
	return cmp.Or(strings.Replace(name, "Two/Additional", "Two", 1), gear.Name)
}

func (w MeleeWeapon) describe() string {
	n := notes{fmt.Sprintf("S%d", w.Strength)}
	n.add(w.TwoHanded, "two-handed")
	n.add(w.StrengthBonus != 0, "%+d S included", w.StrengthBonus)
	n.add(w.InitiativeBonus != 0, "%+d I", w.InitiativeBonus)
	n.add(w.ChargeStrength != 0, "%+d I and %+d S on the charge", w.ChargeInitiative, w.ChargeStrength)
	n.add(w.ExtraAttacks != 0, "%+d A", w.ExtraAttacks)
	n.add(w.HitBonus != 0, "%+d to hit", w.HitBonus)
	n.add(w.SaveModifier != 0, "-%d to armour saves", w.SaveModifier)
	n.add(w.IgnoresArmour, "no armour saves")
	n.add(w.Rending, "Rending")
	n.add(w.Flaming, "flaming")
	n.add(w.Hits != "", "each hit becomes %s", w.Hits)
	n.add(w.Magical, "magical")
	return strings.Join(n, ", ")
}
