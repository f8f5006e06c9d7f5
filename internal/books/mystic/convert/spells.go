package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

var (
	amountCell    = words.Pattern(`^(?:[1-9]\d?|[1-9]?d[36](?:\+\d{1,2})?|artillery di(?:c?e))?$`)
	signatureName = Words(`signature`)
	areas         = map[string]Area{
		"": "", "template": Template, "blast": Blast, "smallblast": Blast, "largeblast": LargeBlast,
	}
)

// CheckSpells refuses a spell that cannot be converted.
func CheckSpells(spells []FantasySpell) error {
	for _, spell := range spells {
		name := words.Shorten(spell.Name)
		if _, ok := areas[words.Key(spell.Area)]; !ok {
			return fault.New("The spell %q has the area %q", name, words.Shorten(spell.Area)).
				Fix("Use template, blast or large blast")
		}
		if !slices.Contains([]string{"", ForATurn, InPlay}, words.Fold(spell.Lasts)) {
			return fault.New("The spell %q lasts %q", name, words.Shorten(spell.Lasts)).Fix("Use turn or in play")
		}
		for _, level := range spell.levels() {
			for _, amount := range []string{level.Hits, spell.Wounds} {
				if !amountCell.MatchString(strings.ReplaceAll(words.Fold(amount), " + ", "+")) {
					return fault.New("The spell %q has %q hits or wounds", name, words.Shorten(amount)).
						Fix("Write a number or dice, such as 3 or 2D6")
				}
			}
			switch {
			case strings.TrimSpace(name) == "":
				return fault.New("A spell has no name").Fix("Give it one")
			case level.CastingValue < 1 || level.CastingValue > 40:
				return fault.New("The spell %q has the casting value %d", name, level.CastingValue).
					Fix("Use one from 1 to 40")
			case level.Strength < 0 || level.Strength > 10 || level.Range < 0:
				return fault.New("The spell %q has an impossible Strength or range", name).
					Fix("Use a Strength up to 10, and a range in inches")
			}
		}
	}
	return nil
}

// levels are all the ways to cast a spell, easiest first, each one filled in.
func (s FantasySpell) levels() []BoostedSpell {
	base := BoostedSpell{CastingValue: s.CastingValue, Range: s.Range, Hits: s.Hits, Strength: s.Strength}
	if s.Strength > 0 && s.Area == "" {
		base.Hits = cmp.Or(s.Hits, "1")
	}
	levels := []BoostedSpell{base}
	for _, boost := range s.Boosted {
		boost.Range, boost.Hits = cmp.Or(boost.Range, base.Range), cmp.Or(boost.Hits, base.Hits)
		boost.Strength = cmp.Or(boost.Strength, base.Strength)
		levels = append(levels, boost)
	}
	slices.SortStableFunc(levels, func(a, b BoostedSpell) int { return a.CastingValue - b.CastingValue })
	return levels
}

func (c *conversion) wizardLevel() int {
	level := c.source.WizardLevel
	for _, p := range c.members() {
		if i := slices.IndexFunc(p.rules, func(r fantasyRule) bool { return r.meaning == levelSet }); i >= 0 {
			return p.rules[i].number()
		}
		level = slices.Max(append(p.numbers(wizard), level))
	}
	if level > 0 {
		level += c.total(levelBonus)
	}
	return level
}

func levelOf(unit FantasyUnit) int {
	c := new(setting).begin(unit.InParts(), false)
	c.equip()
	return c.wizardLevel()
}

// IsWizard reports whether a unit has a magic level, by its own word or from any option or rule.
func IsWizard(unit FantasyUnit) bool { return levelOf(unit) > 0 }

func (c *conversion) becomePsyker() {
	level := c.wizardLevel()
	if level == 0 {
		return
	}
	c.lead.give(Trait{Rule: IsPsyker})
	psyker := &Psyker{Level: level, Ld: c.leadership(c.lead), Spells: []Spell{}}
	psyker.CastBonus = c.total(castBonus, c.helpsLore)
	powers := words.Count(level, "psychic power")
	c.step("magic-level", "A level %d wizard has %s, and may cast each in its Shooting phase.", level, powers)
	for _, spell := range c.chooseSpells(level) {
		psyker.Spells = append(psyker.Spells, c.convertSpell(spell, psyker.Ld))
	}
	psyker.Lore = c.lore()
	for _, spell := range c.loreSpells() {
		psyker.LoreSpells = append(psyker.LoreSpells, c.convertSpell(spell, psyker.Ld))
	}
	c.out.Psyker = psyker
}

// helpsLore is false of a bonus to cast that is for another lore than the wizard's.
func (c *conversion) helpsLore(bonus fantasyRule) bool {
	switch lore := loreKey(strings.TrimLeft(bonus.value, "0123456789")); {
	case lore == "":
	case c.source.Lore == "":
		c.assume("No lore is given, so %s is taken to help all its spells.", bonus.name)
	case lore != loreKey(c.source.Lore):
		c.warn("%s does not help its own lore, and is not counted.", bonus.name)
		return false
	}
	return true
}

// lore is the wizard's own, or else that of a spell that it names, or else the first that it may pick.
func (c *conversion) lore() string {
	lore := c.source.Lore
	for _, name := range c.source.Spells {
		lore = cmp.Or(lore, battle.First(c.spells, func(s FantasySpell) bool { return sameName(s.Name, name) }).Lore)
	}
	if len(c.source.Spells) > 0 {
		return lore
	}
	return cmp.Or(lore, cmp.Or(c.source.Lores...))
}

func (c *conversion) loreSpells() []FantasySpell {
	lore := loreKey(c.lore())
	return battle.Where(c.spells, func(spell FantasySpell) bool { return lore != "" && loreKey(spell.Lore) == lore })
}

// chooseSpells takes the spells that the unit names, or else the first of its lore.
func (c *conversion) chooseSpells(level int) (chosen []FantasySpell) {
	known := slices.Concat(c.spells, Known().NamedSpells, Known().SampleSpells)
	for _, name := range c.source.Spells {
		spell := battle.First(known, func(s FantasySpell) bool { return loreKey(s.Name) == loreKey(name) })
		if spell.CastingValue > 0 {
			chosen = append(chosen, spell)
		} else {
			c.warn("The spell %s has no casting value. Add it to your spells, with its numbers.", name)
		}
	}
	switch lore := c.loreSpells(); {
	case len(chosen) > level:
		c.warn("It has %d spells, but a level %d wizard may have %d.", len(chosen), level, level)
	case len(chosen) == 1 && level > 1 && signatureName.In(chosen[0].Name) && len(lore) > 1:
		c.assume("Only its signature spell is chosen, so it also has the first of %s.", c.lore())
		others := battle.Where(lore, func(s FantasySpell) bool { return s.Name != chosen[0].Name })
		return append(chosen, others[:min(level-1, len(others))]...)
	case len(c.source.Spells) > 0:
	case lore == nil:
		c.warn("It has no spells yet. Give its catalogue and game system, or type its spells in.")
	default:
		c.assume("Its spells are not chosen, so it has the first of %s. It may pick or roll others.", c.lore())
		return lore[:min(level, len(lore))]
	}
	return chosen
}

// AnyWizardsSpells are those that the rules name, and the samples, as a psyker with some Ld would cast them.
func AnyWizardsSpells(ld int, rulings rulebook.Rulings) (spells []Spell) {
	for _, spell := range slices.Concat(Known().NamedSpells, Known().SampleSpells) {
		if spell.CastingValue > 0 {
			spells = append(spells, (&setting{rulings: rulings}).convertSpell(spell, ld))
		}
	}
	return spells
}

func loreKey(lore string) string {
	return strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(words.Key(lore), "the"), "loreof"), "the")
}

func (s *setting) convertSpell(source FantasySpell, ld int) Spell {
	spell := Spell{
		Name: source.Name, MagicMissile: source.MagicMissile, Area: areas[words.Key(source.Area)],
		Flaming: source.Flaming, Wounds: readAmount(source.Wounds), Panic: source.Panic, Effect: source.Effect,
		GroundsFlyers: source.GroundsFlyers, EndsMagicPhase: source.EndsMagicPhase, Sample: source.Sample,
		Number: source.Number, Lasts: words.Fold(source.Lasts),
	}
	if hits := readAmount(source.Hits); spell.Area != "" && hits != "1" {
		// Each model under the marker takes that many.
		spell.Wounds = cmp.Or(spell.Wounds, hits)
	}
	for _, name := range source.Grants {
		if rule, ok := readRule(name); ok && len(rule.meaning.becomes) > 0 {
			spell.Grants = append(spell.Grants, rule.meaning.becomes...)
		} else {
			spell.Effect = strings.TrimSpace(spell.Effect + " Gives " + name + ".")
		}
	}
	if source.HalvesSpeed {
		spell.Grants = append(spell.Grants, DifficultTerrain)
	}
	switch key := words.Key(source.Name); {
	case strings.HasSuffix(key, "steedofshadows"):
		spell.Grants = []Rule{MovesAsJumpInfantry}
		spell.Effect = "For one normal-sized infantry model."
	case strings.HasSuffix(key, "huntersspear"):
		spell.Area = Blast
	}
	for _, level := range source.levels() {
		value := level.CastingValue
		converted := SpellLevel{CastingValue: value, LdModifier: LdModifier(value), Range: level.Range}
		if spell.Area == "" {
			converted.Hits = readAmount(level.Hits)
		}
		if level.Hits != "" || level.Strength > 0 {
			converted.Strength, converted.OwnStrength = MagicStrength(level.Strength, ld, 0), level.Strength
			if source.Flaming {
				converted.AP = PiercingAP(converted.Strength, PiercingRule.In(s.rulings))
				converted.IgnoresCover, converted.Melta = Flames(converted.Strength, spell.Area)
			}
			if source.IgnoresArmour {
				converted.AP = 2
			}
		}
		converted.Profile = spell.describe(converted)
		spell.Levels = append(spell.Levels, converted)
	}
	return spell
}

func (s Spell) describe(level SpellLevel) string {
	n := notes{fmt.Sprintf("Ld %+d (was %d+)", level.LdModifier, level.CastingValue)}
	if level.LdModifier == 0 {
		n[0] = fmt.Sprintf("Full Ld (was %d+)", level.CastingValue)
	}
	n.add(level.Range > 0, `%d"`, level.Range)
	n.add(s.MagicMissile, "roll to hit")
	n.add(level.Hits != "", "%s hits", level.Hits)
	n.add(s.Area != "", "%s", s.Area)
	n.add(level.Strength > 0, "S%d, AP %s", level.Strength, numberText(level.AP))
	n.add(s.Flaming, "flaming")
	n.add(level.IgnoresCover, "ignores cover")
	n.add(level.Melta, "Melta")
	n.add(s.Wounds != "", "each hit becomes %s", s.Wounds)
	for _, rule := range s.Grants {
		n.add(true, "gives %s", rule)
	}
	n.add(s.Lasts == ForATurn, "lasts a turn")
	n.add(s.Lasts == InPlay, "remains in play")
	n.add(s.Panic, "causes a Morale test")
	n.add(s.GroundsFlyers, "grounds flyers")
	n.add(s.EndsMagicPhase, "ends the magic phase")
	return strings.Join(n, ", ")
}
