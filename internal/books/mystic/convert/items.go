package convert

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/words"
)

// warBanner is the one magic banner that every standard bearer may buy.
const warBanner = "War Banner"

const magicWeapon = "a magic weapon, with Ld as Strength"

var bannerName = Words(`banner|standard|icon|totem|flag|pennant`)

// withCommonFacts fills in what a list leaves out about a magic item. What the list does say stands.
func withCommonFacts(gear Gear) Gear {
	gear.Kind, gear.Magic = words.Fold(gear.Kind), words.Fold(gear.Magic)
	if no, err := words.YesNo(gear.Magic); err == nil && !no {
		gear.Magic = ""
	}
	if known, ok := Known().itemsByKey[strings.TrimSuffix(words.Key(bareName(gear.Name)), "s")]; ok {
		gear.Magic, gear.Kind, gear.Save = CommonItem, cmp.Or(known.Kind, gear.Kind), cmp.Or(known.Save, gear.Save)
		if len(effectsInProse(gear.Text)) == 0 {
			gear.Text = strings.TrimSuffix(known.Text+". "+gear.Text, ". ")
		}
	}
	if wardCell.MatchString(words.Fold(gear.Save)) {
		gear.Save, gear.Text = "", gear.Save+". "+gear.Text
	}
	if gear.Magic != "" && gear.Kind == "" && bannerName.MatchString(bareName(gear.Name)) {
		gear.Kind = KindBanner
	}
	return gear
}

// carry gives a magic item to its bearer: a character, a champion, or for a banner the whole unit.
func (c *conversion) carry(gear Gear, parts []*part) {
	champion := slices.IndexFunc(parts, func(p *part) bool { return p.Role == Champion })
	if champion >= 0 && gear.Kind != KindBanner {
		parts = parts[champion : champion+1]
	}
	item := Item{
		Name: CleanName(gear.Name), Bearer: parts[0].Name, Text: strings.Trim(gear.Text, ". "),
		Common: gear.Magic == CommonItem, Banner: gear.Kind == KindBanner,
	}
	item.Unique = !item.Common && !gear.Repeatable
	if item.Banner {
		parts = c.parts
	}
	for _, p := range parts {
		p.gear = append(p.gear, gear)
	}

	before := len(c.out.Translations)
	if !c.learnKnown(gear.Name, parts, true) {
		for _, effect := range effectsInProse(gear.Text) {
			rule, _ := readRule(effect)
			// A weapon's flames and wounds are its own, not its bearer's.
			if gear.Kind == KindWeapon && (rule.meaning == flaming || slices.Contains(rule.meaning.becomes, Rending)) {
				continue
			}
			rule.name, rule.magical = item.Name+": "+effect, true
			c.apply(rule, parts)
		}
	}
	for _, translation := range c.out.Translations[before:] {
		item.Effects = append(item.Effects, translation.To)
	}
	switch {
	case isWeapon(gear):
		item.Effects = append(item.Effects, magicWeapon)
	case len(armourIn(gear)) > 0:
		item.Effects = append(item.Effects, "part of the armour save")
	case len(item.Effects) == 0:
		c.out.Unconverted = append(c.out.Unconverted, item.Name)
	}
	for range min(max(1, gear.Count), 10) {
		c.out.Items = append(c.out.Items, item)
	}
}

var (
	sentenceEnd = regexp.MustCompile(`[.;\n]\s*`)
	someFoes    = Words(`against|vs|versus`)
	// conditional marks a sentence whose effect holds only sometimes, or for someone else.
	conditional = Words(`against|vs|versus|if|when|whenever|while|unless|until|once|one use|` +
		`first (?:time|wound|round|turn|hit)|enemy|enemies|opponents?|not|no|never|cannot|loses?|immune|ignores?|` +
		`re-?rolls?|within|bound spell|instead|negates?`)
	// qualifier starts a clause that limits those before it.
	qualifier   = regexp.MustCompile(`^(?:but|only|except|against|vs|versus|if|when|while|unless|until|once|one use)\b`)
	wardCell    = regexp.MustCompile(`^[2-6]\+ ?ward`)
	saveInProse = regexp.MustCompile(`([1-6])\+ armou?r save|armou?r save of ([1-6])\+`)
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
			if match := wording.FindStringSubmatchIndex(sentence); match != nil {
				effects = append(effects, string(wording.ExpandString(nil, rule, sentence, match)))
			}
		}
	}
	folded := words.Fold(text)
	for rule, wording := range Known().AnyProse {
		if wording.MatchString(folded) {
			effects = append(effects, rule)
		}
	}
	return sortedSet(effects)
}

// MentionsChallenges reports whether a rule's text speaks of issuing challenges, which lets its owner issue them.
func MentionsChallenges(text string) bool {
	return Known().AnyProse["Challenges"].MatchString(words.Fold(text))
}

// enchant totals what magic does for the unit.
func (c *conversion) enchant() {
	out := &c.out
	out.PowerDice, out.CombatBonus = c.total(powerDice), c.total(combatBonus)
	out.OutnumberBonus = c.total(rankBonus)
	slices.SortStableFunc(out.Items, func(a, b Item) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Bearer, b.Bearer))
	})
	for _, item := range out.Items {
		if slices.Contains(item.Effects, dispelScroll.outcome) {
			out.DispelScrolls++
		}
	}
	if c.has(dispelScroll) {
		out.DispelScrolls = max(1, out.DispelScrolls)
	}
	champion := c.first(Champion)
	out.MayTakeItems = c.character || champion != nil && slices.ContainsFunc(champion.gear, isWeapon)
	out.MayTakeBanner = c.anyPart(func(p *part) bool { return p.Has(Standard) })
	c.becomePsyker()
}

// total adds up a rule's values over the unit, counting each source once, and only if it passes the tests.
func (c *conversion) total(m *meaning, tests ...func(fantasyRule) bool) int {
	total, seen := 0, map[string]bool{}
	for _, p := range c.parts {
		sources := battle.Where(p.rules, func(rule fantasyRule) bool { return rule.meaning == m })
		for _, rule := range battle.Where(sources, tests...) {
			if !seen[rule.name] {
				total, seen[rule.name] = total+max(1, rule.number()), true
			}
		}
	}
	return total
}
