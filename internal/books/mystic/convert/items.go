package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/words"
)

// warBanner is the one magic banner that every standard bearer may buy.
const warBanner = "War Banner"

const magicWeapon = "a magic weapon, with Ld as Strength"

var (
	bannerName = Words(`banner|standard|icon|totem|flag|pennant`)
	runeName   = Words(`runes?`)
)

// withCommonFacts fills in what a list leaves out about a magic item. What the list does say stands.
func withCommonFacts(gear Gear) Gear {
	if gear.Kind, gear.Magic = words.Fold(gear.Kind), words.Fold(gear.Magic); gear.Kind == KindRule {
		return gear
	}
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
