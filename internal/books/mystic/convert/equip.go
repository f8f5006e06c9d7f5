package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/words"
)

// This file hands a unit's gear and rules to the parts that have them.

var (
	championName = Words(`^(?:unit )?(?:champion|boss|sergeant|leader)$`)
	commandName  = Words(`^full command(?: group)?$`)
	weaponRule   = Words(`^(?:breath weapons?|giant bow)$`)
	countsAs     = words.Pattern(`(?i)\(counts? as (?:an? )?([^)]+)\)`)
	battleBanner = Words(`^(?:battle|army) standard|^bsb$`)
)

func sortedGear(kit Kit) []Gear {
	gear := kit.AllGear()
	for i := range gear {
		gear[i] = withCommonFacts(gear[i])
	}
	slices.SortStableFunc(gear, func(a, b Gear) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(b.Text+b.Range+b.Save, a.Text+a.Range+a.Save))
	})
	return gear
}

func (c *conversion) equip() {
	shared := sortedGear(c.source.Kit)
	c.promoteChampion(shared)
	for _, name := range sortedSet(c.source.Rules) {
		c.learn(name, c.members())
	}
	for _, p := range c.parts {
		for _, name := range sortedSet(p.source.Rules) {
			c.learn(name, c.withChampions(p))
		}
	}
	for _, p := range c.parts {
		for _, gear := range sortedGear(p.source.Kit) {
			// A champion's own gun is in place of his men's.
			c.hand(gear, slices.DeleteFunc(c.withChampions(p), func(other *part) bool {
				return other != p && isRanged(gear) && slices.ContainsFunc(other.source.AllGear(), isRanged)
			}))
		}
	}
	for _, gear := range shared {
		c.hand(gear, c.wielders(gear))
	}
	for _, p := range c.parts {
		if ranks := c.rankAndFile(); p.Role == Champion && p != ranks {
			ranks.Count = max(0, ranks.Count-p.Count)
		}
		if p.Stats.SpecialAttacks {
			c.warn("%s has special attacks, which its own rules must settle.", p.Name)
		}
		if max(p.Stats.WS, p.Stats.BS, p.Stats.S, p.Stats.T, p.Stats.I, p.Stats.Ld) > 10 {
			c.warn("%s has a stat above 10, which may be a mistake in the file.", p.Name)
		}
	}
}

// rankAndFile is the part from which a champion is promoted.
func (c *conversion) rankAndFile() *part {
	if crew := c.first(Crew); crew != nil && c.lead.Role != Trooper {
		return crew
	}
	return c.lead
}

// promoteChampion adds the stat line of a champion that was bought by name only.
func (c *conversion) promoteChampion(gear []Gear) {
	for _, p := range c.parts {
		gear = slices.Concat(gear, p.source.AllGear())
	}
	bought := slices.ContainsFunc(gear, func(g Gear) bool {
		return championName.MatchString(bareName(g.Name)) || commandName.MatchString(bareName(g.Name))
	})
	// A regiment's one named leader is the champion that it lists.
	led := c.anyPart(func(p *part) bool { return p != c.lead && p.Role == Trooper && p.Count == 1 })
	paidFor := slices.ContainsFunc(gear, func(g Gear) bool { return g.Points != 0 && championName.In(g.Name) })
	if !bought || c.first(Champion) != nil || led && !paidFor {
		return
	}
	ranks := c.rankAndFile()
	champion := Part{Name: "Champion", Role: Champion, Count: 1, Stats: ranks.Stats, Fantasy: ranks.Fantasy}
	c.parts = slices.Insert(c.parts, slices.Index(c.parts, ranks)+1, &part{Part: champion, troop: ranks.troop})
	c.assume("The champion has no stat line, so it has the unit's.")
}

// withChampions adds the champions promoted from a part, since files seldom repeat what they share.
func (c *conversion) withChampions(p *part) []*part {
	parts := []*part{p}
	for _, other := range c.parts {
		if other.Role == Champion && other != p && p == c.rankAndFile() {
			parts = append(parts, other)
		}
	}
	return parts
}

// members are the parts that share the unit's rules.
func (c *conversion) members() []*part {
	return battle.Where(c.parts, func(p *part) bool { return p.Role != Attached || p == c.lead })
}

// wielders are the parts that use gear which the whole unit has.
func (c *conversion) wielders(gear Gear) []*part {
	if rule, _ := readRule(gear.Name); rule.meaning == scalySkin && c.lead.Role == Trooper {
		return battle.Where(c.members(), func(p *part) bool { return p.Role != Crew })
	}
	if gear.Magic == "" && Understands(gear.Name) || gear.Kind == KindRule {
		return c.members()
	}
	for _, p := range c.parts {
		if c.character && p.Role == Crew && strings.HasSuffix(bareName(gear.Name), " of "+bareName(p.Name)) {
			return []*part{p}
		}
	}
	if machine := c.first(Machine); machine != nil && (isArtillery(gear) || gear.Magic != "" && !c.character) {
		return []*part{machine}
	}
	chariotArmour := gear.Save != "" && strings.Contains(bareName(gear.Name), "chariot")
	if c.lead.Role == Chariot && (chariotArmour || isArtillery(gear)) {
		return []*part{c.lead}
	}
	parts := c.withChampions(c.rankAndFile())
	for _, p := range c.parts {
		if p.Role == Trooper && !slices.Contains(parts, p) {
			parts = append(parts, p)
		}
	}
	return parts
}

// learn gives a named rule to parts. A name that means nothing stays visible as unconverted.
func (c *conversion) learn(name string, parts []*part) {
	switch clean := CleanName(name); {
	case c.learnKnown(name, parts, false):
	case weaponRule.MatchString(bareName(name)):
		parts[0].gear = append(parts[0].gear, Gear{Name: name, Strength: digits.FindString(clean)})
	case clean != "" && !Known().Names.Needless.MatchString(bareName(name)) && !IsGear(name):
		c.out.Unconverted = append(c.out.Unconverted, clean)
	}
}

// learnKnown gives a named rule to parts, with whatever the name grants, and reports whether it meant anything.
func (c *conversion) learnKnown(name string, parts []*part, magical bool) bool {
	key := words.Key(bareName(name))
	granted, supplied := c.grants[key]
	if !supplied {
		if granted = Known().Grants[key]; granted != nil {
			c.assume("%s is taken to give %s.", CleanName(name), words.And(granted))
		}
	}
	rule, known := readRule(name)
	if known {
		rule.magical = rule.magical || magical
		c.apply(rule, parts)
	}
	for _, grant := range granted {
		if rule, ok := readRule(grant); ok {
			rule.name, rule.magical = CleanName(name)+": "+rule.name, rule.magical || magical
			c.apply(rule, parts)
		} else {
			c.out.Unconverted = append(c.out.Unconverted, CleanName(name)+": "+grant)
		}
	}
	return known || len(granted) > 0
}

func (c *conversion) apply(rule fantasyRule, parts []*part) {
	fits := func(p *part) bool { return p.Role == rule.only || p.Role == Champion && rule.only != Mount }
	if rule.only != "" && c.anyPart(fits) {
		parts = slices.DeleteFunc(slices.Clone(c.parts), func(p *part) bool { return !fits(p) })
	}
	if rule.meaning == scalySkin && len(parts) > 1 {
		// A beast's hide is not its handlers'.
		parts = slices.DeleteFunc(slices.Clone(parts), func(p *part) bool {
			return p.Role == Crew && c.lead.Role == Trooper
		})
	}
	for _, p := range parts {
		if !slices.Contains(p.rules, rule) {
			p.rules = append(p.rules, rule)
		}
		for _, trait := range rule.traits() {
			p.give(trait)
		}
	}
	c.out.Translations = append(c.out.Translations, Translation{rule.name, rule.outcome(), rule.meaning.clause})
}

func (c *conversion) hand(gear Gear, parts []*part) {
	if like := countsAs.FindStringSubmatch(gear.Name); like != nil && gear.Magic == "" && IsGear(like[1]) {
		gear.Name = like[1]
	}
	switch name := bareName(gear.Name); {
	case gear.Kind == KindRule:
		c.learnDescribed(gear, parts)
	case gear.Magic != "":
		c.carry(gear, parts)
	case commandName.MatchString(name):
		c.learn("Musician", parts)
		c.learn("Standard Bearer", parts)
	case battleBanner.MatchString(name):
		c.learn("Battle Standard Bearer", parts)
	case !c.learnKnown(gear.Name, parts, false) || gear.Range+gear.Save != "":
		c.handPlain(gear, parts)
	}
}

// handPlain gives out gear that is no item or rule. What is no weapon or armour either stays visible as unconverted.
func (c *conversion) handPlain(gear Gear, parts []*part) {
	name := bareName(gear.Name)
	for _, p := range parts {
		p.gear = append(p.gear, gear)
	}
	isPart := c.anyPart(func(p *part) bool {
		other := bareName(p.Name)
		return other != "" && (strings.Contains(name, other) || strings.Contains(other, name))
	})
	used := gear.Kind == KindArmour && c.learnWard(gear, parts) || isWeapon(gear) || len(armourIn(gear)) > 0
	if !used && !isPart && !gear.Named && !championName.MatchString(name) && !Known().Names.Needless.MatchString(name) {
		c.out.Unconverted = append(c.out.Unconverted, CleanName(gear.Name))
		if gear.Text != "" {
			c.out.Reminders = append(c.out.Reminders, Entry{CleanName(gear.Name), gear.Text})
		}
	}
}

// learnWard gives the ward save of armour that is not a magic item, and reports whether it has one.
func (c *conversion) learnWard(gear Gear, parts []*part) (warded bool) {
	for _, effect := range effectsInProse(gear.Text) {
		if rule, _ := readRule(effect); rule.meaning == wardSave {
			rule.name, warded = CleanName(gear.Name)+": "+effect, true
			c.apply(rule, parts)
		}
	}
	return warded
}
