package convert

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/words"
)

// This file reads what a rule or an item says in prose. It takes only what is plainly given, with no condition.

var (
	sentenceEnd = words.Pattern(`[.;\n]\s*`)
	someFoes    = Words(`against|vs|versus`)
	// conditional marks a sentence whose effect holds only sometimes, or for someone else.
	conditional = Words(`against|vs|versus|if|when|whenever|while|unless|until|once|one use|as soon as|after losing|` +
		`first (?:time|wound|round|turn|hit)|(?:one|single) (?:hit|attack)|enemy|enemies|opponents?|` +
		`not|no|never|cannot|loses?|immune|ignores?|` +
		`re-?rolls?|within|on models|bound spell|instead|negates?`)
	// qualifier starts a clause that limits those before it.
	qualifier = words.Pattern(`^(?:but|only|except|against|vs|versus|if|when|while|unless|until|once|one use)\b`)
	// ofOthers starts a clause that picks out some other models.
	ofOthers    = Words(`(?:that|which|who) (?:is|are) \w+`)
	wardCell    = words.Pattern(`^[2-6]\+ ?ward`)
	saveInProse = words.Pattern(`([1-6])\+ armou?r save|armou?r save of ([1-6])\+`)
)

// plainSentences are the sentences that have no condition attached, and the items of a list before its first condition.
func plainSentences(text string) (plain []string) {
	for _, sentence := range sentenceEnd.Split(strings.ReplaceAll(words.Fold(text), "cannot be improved", ""), -1) {
		clauses := strings.Split(sentence, ", ")
		hedged := slices.IndexFunc(clauses, conditional.MatchString)
		isProse := func(clause string) bool { return len(strings.Fields(clause)) > 4 }
		switch {
		case hedged < 0:
			plain = append(plain, sentence)
		case !qualifier.MatchString(clauses[hedged]) && !slices.ContainsFunc(clauses[:hedged], isProse):
			plain = append(plain, clauses[:hedged]...)
		}
	}
	return plain
}

// effectsInProse finds the rules that a text plainly gives. It passes over any with a condition attached.
func effectsInProse(text string) []string {
	var effects []string
	for _, sentence := range plainSentences(text) {
		for rule, wording := range Known().Prose {
			if said := wording.Expand(sentence, rule); said != "" {
				effects = append(effects, said)
			}
		}
	}
	folded := ofOthers.ReplaceAllString(words.Fold(text), "")
	for rule, wording := range Known().AnyProse {
		if wording.MatchString(folded) {
			effects = append(effects, rule)
		}
	}
	return sortedSet(effects)
}

// learnDescribed converts a rule that is not known by its name, as far as its text allows.
// Its text stays as a reminder.
func (c *conversion) learnDescribed(rule Gear, parts []*part) {
	name, before := CleanName(rule.Name), len(c.out.Translations)
	if loreName.In(name) {
		// Its text may be all that the file has of the lore's spells.
		c.out.Reminders = append(c.out.Reminders, Entry{name, rule.Text})
	}
	if Known().Names.Needless.MatchString(bareName(name)) || IsGear(name) {
		return
	}
	if !c.learnKnown(name, parts, false) {
		for _, effect := range c.effectsOfRule(rule) {
			given, _ := readRule(effect)
			given.name = name + ": " + effect
			c.apply(given, parts)
		}
	}
	if suit, isSuit := suitInProse(rule); isSuit {
		for _, p := range battle.Where(parts, func(p *part) bool { return p.Role.IsSoldier() }) {
			p.gear = append(p.gear, suit)
		}
	} else if weapon, isWeapon := weaponInProse(rule); isWeapon {
		parts[0].gear = append(parts[0].gear, weapon)
	} else if len(c.out.Translations) == before {
		c.out.Unconverted = append(c.out.Unconverted, name)
	}
	c.out.Reminders = append(c.out.Reminders, Entry{name, rule.Text})
}

var (
	// someOfSeveral marks a text that lists things to roll for, or to choose among.
	someOfSeveral = Words(`table|chart|roll (?:a|an|one|2)? ?d[36]|d6 result|one of the following|choose`)
	loreName      = Words(`^(?:the )?lore of`)
	// laterCondition starts a sentence on which all that follows may depend.
	laterCondition = words.Pattern(`(?:^|\. )(?:if|when|once|should|at the start)\b`)
)

// effectsOfRule is stricter than for an item, as a rule's text often speaks of other rules that it does not give.
func (c *conversion) effectsOfRule(rule Gear) (effects []string) {
	text, opening := words.Fold(rule.Text), words.Fold(rule.Text)
	if at := laterCondition.FindStringIndex(text); at != nil {
		opening = text[:at[0]]
	}
	if !someOfSeveral.MatchString(opening) && !spellInProse.In(rule.Name) {
		effects = slices.DeleteFunc(effectsInProse(opening), func(effect string) bool {
			return slices.Contains(Known().ItemsOnly, effect)
		})
	}
	for effect, wording := range Known().RuleProse {
		// A rule for a whole army may speak of who cannot be the general without being about its bearer.
		isAboutIt := c.character && !Known().Names.ArmyWide.In(rule.Name) || effect != "Cannot be general"
		if isAboutIt && wording.MatchString(text) {
			effects = append(effects, effect)
		}
	}
	return sortedSet(effects)
}

var (
	rangeInProse = words.Pattern(
		`range(?: of|:| is)? (?:up to )?(\d+) ?(?:"|''|inches)|(\d+) ?" range|up to (\d+) ?"`)
	strengthInProse = words.Pattern(`\b(?:strength|str|s)(?: of|:)? ?(\d+)\b`)
	firedInProse    = Words(`shoot(?:s|ing)?|shots?|fired?|fires|missile weapon|spouts?|^range`)
	breathInProse   = words.Pattern(`\b(?:is|as|has|with) an? (?:[\w-]+ ){0,3}breath weapon|^breath weapon`)
	spellInProse    = Words(`spells?|cast|one use`)
)

// weaponInProse reads a ranged weapon that a rule describes, with its range and Strength.
func weaponInProse(rule Gear) (Gear, bool) {
	text := words.Fold(rule.Text)
	weapon := Gear{Name: rule.Name, Kind: KindWeapon, Text: rule.Text}
	strength, reach := strengthInProse.FindStringSubmatch(text), rangeInProse.FindStringSubmatch(text)
	switch {
	case strength == nil || spellInProse.MatchString(text):
		return weapon, false
	case breathInProse.MatchString(text):
		weapon.Range = "Breath weapon"
	case reach != nil && firedInProse.MatchString(text):
		weapon.Range = strings.Join(reach[1:], "") + `"`
	default:
		return weapon, false
	}
	weapon.Strength = strength[1]
	return weapon, true
}

var (
	suitName = Words(`^(?:the )?armou?r of|armou?r$`)
	suitSave = words.Pattern(`\ban? ([1-6])\+ (?:armou?r )?save`)
)

// suitInProse reads a suit of armour that a file has only as a rule, with its save.
func suitInProse(rule Gear) (Gear, bool) {
	save := suitSave.FindStringSubmatch(strings.Join(plainSentences(rule.Text), ". "))
	if save == nil || !suitName.MatchString(bareName(rule.Name)) || Understands(rule.Name) {
		return Gear{}, false
	}
	return Gear{Name: rule.Name, Kind: KindArmour, Save: save[1] + "+"}, true
}

// IsGear reports whether a name is that of a common weapon or piece of armour.
func IsGear(name string) bool {
	bare, names := bareName(name), &Known().Names
	whole := func(p Pattern) bool { return p.FindString(bare) == bare && bare != "" }
	for _, known := range Known().Armour {
		if whole(known.Names) {
			return true
		}
	}
	kinds := []Pattern{names.Lance, names.Spear, names.Pair, names.TwoHanded, names.OneHanded}
	return IsGun(name) || slices.ContainsFunc(kinds, whole)
}

// IsGun reports whether a name is that of a common ranged weapon that one model carries.
func IsGun(name string) bool {
	bare := bareName(name)
	return bare != "" && slices.ContainsFunc(Known().Guns, func(gun listedGun) bool {
		return !gun.Varies && gun.Names.FindString(bare) == bare
	})
}
