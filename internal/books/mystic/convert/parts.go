package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// part is a stat line while it is being converted.
type part struct {
	Part
	source FantasyPart
	troop  TroopType
	// paid is how many the list pays for, champion included.
	paid int
	// counted is a model of the unit, where mounts, crew and champions come with or stand for one.
	counted bool
	gear    []Gear
	rules   []fantasyRule
}

var roleOrder = []Role{Trooper, Chariot, Machine, Attached, Champion, Crew, Mount}

func (c *conversion) readParts() {
	for _, source := range c.source.Parts {
		p := &part{source: source, troop: ReadTroopType(source.Type)}
		byType := map[TroopType]Role{TroopChariot: Chariot, TroopWarMachine: Machine}[p.troop]
		p.Part = Part{
			Name: source.Name, Role: cmp.Or(ReadRole(source.Role), byType, Trooper),
			Count: source.Models, Stats: readStats(source.Stats), Fantasy: source.Stats,
		}
		if byType != "" && (p.Role == Trooper || p.Role == Mount) {
			p.Role = byType
		}
		c.parts = append(c.parts, p)
	}
	slices.SortStableFunc(c.parts, func(a, b *part) int {
		return cmp.Or(slices.Index(roleOrder, a.Role)-slices.Index(roleOrder, b.Role),
			b.Count-a.Count, b.Stats.W-a.Stats.W, cmp.Compare(a.Name, b.Name))
	})
	c.lead = c.parts[0]
	for _, p := range c.parts {
		if p.counted = p.Role == c.lead.Role || p.Role == Machine && !c.character; p.counted {
			p.Count = cmp.Or(p.Count, 1)
			c.out.Models += p.Count
		}
	}
	for _, p := range c.parts {
		if p.Role == Mount || p.Role == Crew {
			p.Count = cmp.Or(p.Count, c.lead.Count)
		}
		p.Count = cmp.Or(p.Count, 1)
		p.paid = p.Count
	}
}

func readStats(f FantasyStats) Stats {
	stats := Stats{
		WS: StatValue(f.WS), BS: StatValue(f.BS), S: StatValue(f.S), T: StatValue(f.T), W: StatValue(f.W),
		I: StatValue(f.I), A: StatValue(f.A), Ld: StatValue(f.Ld), RandomAttacks: readDice(f.A),
	}
	stats.SpecialAttacks = stats.A == 0 && stats.RandomAttacks == "" && strings.Trim(words.Plain(f.A), "-0 ") != ""
	return stats
}

// missingFact names what stops the unit from being converted, if anything does.
func (c *conversion) missingFact() string {
	pieces := len(c.parts) + len(c.source.AllGear()) + len(c.source.Rules)
	hasStats, hasBody := false, false
	for _, p := range c.parts {
		pieces += len(p.source.AllGear()) + len(p.source.Rules)
		hasStats = hasStats || p.Fantasy != FantasyStats{}
		hasBody = hasBody || p.Stats.HasBody()
		if problem := p.misread(); problem != "" {
			return problem
		}
	}
	const sayCategory = "Say whether it is a Lord, Hero, Core, Special or Rare."
	_, _, sized := readSize(c.source.Size)
	switch {
	case pieces > maxPieces:
		return fmt.Sprintf("It has more than the limit of %d parts, options and rules.", maxPieces)
	case !hasStats:
		return "It has no stat line. Give at least its Move, Toughness and Wounds."
	case !hasBody:
		return "Its stat line has no Toughness and Wounds. Give both."
	case c.source.Category == "":
		return "It has no category. " + sayCategory
	case c.out.Category == "":
		return fmt.Sprintf("Its category %q is not known. %s", words.Shorten(c.source.Category), sayCategory)
	case c.out.FantasyPoints <= 0:
		return "It has no price. Give its Fantasy points for each model."
	case c.out.FantasyPoints > maxPoints:
		return fmt.Sprintf("It costs more than the limit of %d points.", maxPoints)
	case c.source.Size != "" && !sized:
		return fmt.Sprintf("Its size %q is not understood. Write it like 10+, 5-20 or 1. "+
			"A 0-1 limit goes among its rules.", words.Shorten(c.source.Size))
	case c.source.WizardLevel < 0 || c.source.WizardLevel > 9:
		return "Its wizard level must be from 1 to 9."
	}
	return ""
}

// misread names a value of the part that means nothing.
func (p *part) misread() string {
	for _, save := range []string{p.source.Save, p.source.Skin, p.source.Ward} {
		if _, ok := ReadSave(save); !ok {
			return fmt.Sprintf("The save %q is not understood. Write it like 4+.", words.Shorten(save))
		}
	}
	switch {
	case p.Count < 0 || p.Count > MaxModels:
		return fmt.Sprintf("It must have from 1 to %d models.", MaxModels)
	case p.source.Points < 0:
		return "A model's price cannot be less than nothing."
	case p.source.Role != "" && ReadRole(p.source.Role) == "":
		return fmt.Sprintf("The role %q is not known. "+
			"Use model, champion, mount, crew, chariot, war machine or attached.",
			words.Shorten(p.source.Role))
	case words.Key(p.source.Type) != "" && p.troop == "":
		return fmt.Sprintf("The troop type %q is not known. ", words.Shorten(p.source.Type)) +
			"Use one such as Infantry, Cavalry, Monster, Chariot, Swarm or War Machine."
	}
	return ""
}

// first is the first part with a role.
func (c *conversion) first(role Role) *part {
	for _, p := range c.parts {
		if p.Role == role {
			return p
		}
	}
	return nil
}

// findBody settles which part takes the hits, and the unit's troop type.
func (c *conversion) findBody() {
	c.body = c.lead
	for _, p := range c.parts {
		if p.Role == Mount && p != c.lead && (c.steed == nil || p.Stats.W > c.steed.Stats.W) {
			c.steed = p
		}
	}
	switch chariot := c.first(Chariot); {
	case chariot != nil && chariot.Stats.W > 0:
		c.body = chariot
		c.step("chariots", "Shots hit the %s. In close combat the attacker chooses between it and those aboard.",
			chariot.Name)
	case c.steed != nil && c.steed.Stats.W >= 4 && c.lead.Role == Trooper:
		c.body = c.steed
		c.step("ridden-monsters", "The %s has %d Wounds, so it takes every hit. Its rider attacks as well.",
			c.steed.Name, c.steed.Stats.W)
	case c.steed != nil && c.lead.Role == Trooper:
		c.mountRiders()
	}
	if !c.body.Stats.HasBody() {
		c.body = c.parts[slices.IndexFunc(c.parts, func(p *part) bool { return p.Stats.HasBody() })]
	}
	for _, p := range c.parts {
		onFoot := p.counted || p.Role == Champion || p.Role == Crew && c.first(Machine) != nil
		p.TakesHits = p == c.body || c.body == c.lead && onFoot && p.Stats.HasBody()
	}
	c.out.TroopType = c.troopType()
}

// mountRiders gives cavalry the better Wounds of rider and mount, and monstrous cavalry the better Toughness too.
func (c *conversion) mountRiders() {
	mount := c.steed.Stats
	for _, p := range c.parts {
		if !p.Role.IsSoldier() {
			continue
		}
		before := p.Stats
		p.Stats.W = max(p.Stats.W, mount.W)
		if mount.W >= 3 || p.Stats.T == 0 {
			p.Stats.T = max(p.Stats.T, mount.T)
		}
		if p.Stats != before {
			c.step("ridden-monsters", "%s and mount are one model, with T%d and W%d, the better of the two.",
				p.Name, p.Stats.T, p.Stats.W)
		}
	}
}

func (c *conversion) giveAll(rule Rule) {
	for _, p := range c.parts {
		p.give(Trait{Rule: rule})
	}
}

func (p *part) give(trait Trait) {
	for i, had := range p.Traits {
		if had.String() == trait.String() {
			p.Traits[i].Magical = had.Magical || trait.Magical
			return
		}
	}
	p.Traits = append(p.Traits, trait)
	if trait.Rule == ExtraAttack && (p.Stats.A > 0 || p.Stats.RandomAttacks != "") {
		p.Stats.A++
	}
}

func (p *part) has(m *meaning) bool {
	return slices.ContainsFunc(p.rules, func(r fantasyRule) bool { return r.meaning == m })
}

func (c *conversion) anyPart(test func(*part) bool) bool { return slices.ContainsFunc(c.parts, test) }

func (c *conversion) has(m *meaning) bool {
	return slices.ContainsFunc(c.members(), func(p *part) bool { return p.has(m) })
}

// numbers are the values that a part has for a rule.
func (p *part) numbers(m *meaning) (numbers []int) {
	for _, rule := range p.rules {
		if rule.meaning == m && rule.number() > 0 {
			numbers = append(numbers, rule.number())
		}
	}
	return numbers
}
