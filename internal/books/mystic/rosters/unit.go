package rosters

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/words"
)

// part is a stat line with its role.
type part struct {
	convert.FantasyPart
	role convert.Role
	line *line
}

// builder makes one unit from a tree of choices.
type builder struct {
	root      *node
	unit      convert.FantasyUnit
	spells    []convert.FantasySpell
	character bool
	lines     []*line
	parts     []*part
	lead      *part
	// priced are the nodes whose cost is already in a part, and owners the nodes whose gear belongs to one.
	priced map[*node]bool
	owners map[*node]*part
}

var (
	subUnitName    = convert.Words(`detachments?|weapon teams?`)
	subUnitRule    = convert.Words(`^detachment|^attached unit`)
	specialTag     = convert.Words(`special char\w*|named char\w*`)
	mercenaryTag   = convert.Words(`renown|mercenar\w+`)
	extraSlotName  = convert.Words(`(?:extra|additional|takes? up) .*(?:choices?|slots?)`)
	limitPrefix    = regexp.MustCompile(`^0\s*[-–]\s*\d\s+`)
	extraName      = convert.Words(`extra|additional`)
	naturalArmour  = convert.Words(`scaly|natural armou?r`)
	saveInName     = regexp.MustCompile(`[2-6]\+`)
	wizardLevelTag = convert.Words(`(?:level|lvl) ?\d`)
)

// build turns a top-level choice into units: itself, then any detachments. It gives none for a mere setting.
func build(root *node, inherited string) (units []convert.FantasyUnit, spells []convert.FantasySpell) {
	subUnits := detach(root)
	b := &builder{root: root, lines: statLines(root), priced: map[*node]bool{}, owners: map[*node]*part{}}
	b.unit.Name = convert.CleanName(root.name)
	if limit := limitPrefix.FindString(b.unit.Name); limit != "" {
		b.unit.Name, b.unit.Limited = b.unit.Name[len(limit):], true
	}
	b.categorise(inherited)
	if len(b.lines) == 0 && root.total() == 0 && convert.ReadCategory(cmp.Or(root.categories...)) == "" {
		return nil, nil
	}
	b.findModels()
	b.findOthers()
	b.addGear()
	b.finish()
	units, spells = []convert.FantasyUnit{b.unit}, b.spells
	for _, sub := range subUnits {
		more, moreSpells := build(sub, b.unit.Category)
		units, spells = append(units, more...), append(spells, moreSpells...)
	}
	return units, spells
}

// detach takes out the whole units that some lists nest inside another.
func detach(root *node) (subUnits []*node) {
	for n := range root.walk() {
		n.children = slices.DeleteFunc(n.children, func(child *node) bool {
			nested := subUnitName.In(slices.Concat(child.groups, child.categories, []string{child.name})...)
			// BattleScribe's rosters drop the names of groups, but the nested unit's models keep their rule.
			nested = nested || n == root &&
				slices.ContainsFunc(child.children, func(models *node) bool { return models.hasRule(subUnitRule) })
			ownModels := child.isModel && n == root && len(child.groups) == 0
			if !nested || ownModels || child.total() == 0 || len(statLines(child)) == 0 {
				return false
			}
			child.parent, subUnits = nil, append(subUnits, child)
			return true
		})
	}
	return subUnits
}

func (b *builder) anyLine(test func(*line) bool) bool { return slices.ContainsFunc(b.lines, test) }

func (b *builder) assume(format string, args ...any) {
	b.unit.Assumed = append(b.unit.Assumed, fmt.Sprintf(format, args...))
}

func (b *builder) categorise(inherited string) {
	root := b.root
	var category convert.Category
	for _, name := range root.categories {
		category = cmp.Or(category, convert.ReadCategory(name))
	}
	tagged := specialTag.In(root.categories...) || b.anyLine(func(l *line) bool {
		return specialTag.In(cell(l.profile, "type")) && !l.at.under(commandGroup) && !l.at.under(mountGroup)
	})
	switch {
	case inherited != "":
		category = convert.Category(inherited)
		b.assume("It is attached to another unit in Fantasy, and is taken to be a %s unit of its own.", category)
	case category == "" && len(root.categories) > 0 && root.categories[0] == "":
		// The category is named in a game system that is not at hand.
		return
	case category == "":
		category = convert.Core
		if tagged {
			category = convert.Lord
		} else if mercenaryTag.In(root.categories...) {
			category = convert.Rare
		}
		b.assume("The file gives no Lord, Hero, Core, Special or Rare category, so it is taken to be %s.", category)
	}
	b.unit.Category, b.character = string(category), category.IsCharacter()
	b.unit.SpecialCharacter = b.character && (tagged || root.onePerArmy() && !battleStandard.In(root.name))
	if b.unit.SpecialCharacter && !tagged {
		b.assume("An army may have only one, so it is taken to be a special character.")
	}
	// Every Rare unit is capped at 2, so there the cap says nothing.
	capped := root.limits != nil && (root.limits.inArmy == 1 || root.limits.inArmy == 2)
	if capped && !b.character && category != convert.Rare {
		b.unit.Limited = true
		b.assume("An army may have only %d, so it is taken to be a 0-%[1]d unit.", root.limits.inArmy)
	}
}

// regiments are the nodes that buy the unit's models, as against its upgrades.
func (b *builder) regiments() (found []*node) {
	for n := range b.root.walk() {
		if n == b.root || n.cost <= 0 || n.isUpgrade() || slices.ContainsFunc(found, n.within) {
			continue
		}
		hasLine := b.anyLine(func(l *line) bool { return l.at.within(n) && l.hasBody() })
		var buysModels bool
		switch {
		case b.character:
			buysModels = b.root.cost == 0 && len(found) == 0 && (hasLine || n.isModel)
		case n.limits == nil:
			buysModels = n.isModel || b.root.cost == 0 && !hasModelNode(b.root) &&
				(likeness(n.name, b.root.name) > 0.9 || hasLine && n.number > 1)
		default:
			buysModels = n.limits.most != 1 && (hasLine || n.isModel) ||
				n.limits.least > 0 && (b.root.cost == 0 || hasLine) && !n.collective
		}
		if buysModels {
			found = append(found, n)
		}
	}
	return found
}

func (n *node) isUpgrade() bool {
	return n.under(commandGroup) || n.under(mountGroup) || n.under(magicGroup) ||
		isCrew(n.name) || extraName.In(n.name) || bandName.In(n.name)
}

func hasModelNode(root *node) bool {
	return slices.ContainsFunc(root.children, func(n *node) bool { return n.isModel && n.cost > 0 && !n.isUpgrade() })
}

// fit scores a line as the one for the models that a node buys.
func (b *builder) fit(l *line, n *node) float64 {
	name := l.profile.Name
	score := 3*max(likeness(name, n.name), 0.8*likeness(name, b.root.name)) - 0.1*float64(l.at.depth())
	add := func(applies bool, points float64) {
		if applies {
			score += points
		}
	}
	hasRider := b.anyLine(func(other *line) bool {
		return other.hasBody() && !other.couldBeRidden() && other.engine() == "" &&
			!isCrew(other.profile.Name) && !other.at.under(commandGroup)
	})
	add(l.at == n, 3)
	add(l.at == n && n != b.root && !b.anyLine(func(o *line) bool { return o != l && o.at == n }), 6)
	add(l.at.within(n), 2)
	add(l.part != nil && l.at != n, -3)
	add(!l.hasBody(), -20)
	add(l.engine() != "" && !b.character, 8)
	add(l.engine() != "" && b.character, -8)
	add(isCrew(name), -7)
	add(l.at.under(commandGroup) || l.at.under(mountGroup), -12)
	add(l.at != n && l.at != b.root && l.at.cost > 0, -4)
	add(l.couldBeRidden() && hasRider && (l.troop != "" || isSteed(name)), -5)
	add(strings.HasPrefix(words.Key(b.root.name), words.Key(name)), 0.5)
	return score
}

func (b *builder) bestLine(n *node) *line {
	if len(b.lines) == 0 {
		return nil
	}
	return slices.MaxFunc(b.lines, func(x, y *line) int { return cmp.Compare(b.fit(x, n), b.fit(y, n)) })
}

// findModels pairs each price with its stat line, and reads the unit's size.
func (b *builder) findModels() {
	regiments := b.regiments()
	least, most := 0, 0
	for _, n := range regiments {
		b.addModels(n, b.bestLine(n), n.number)
		if n.limits == nil {
			least = -convert.MaxModels
		} else if least += n.limits.least; n.limits.most == unlimited || most == unlimited {
			most = unlimited
		} else {
			most += n.limits.most
		}
	}
	own := b.bestLine(b.root)
	unused := own != nil && own.part == nil && own.hasBody() && !own.couldBeRidden()
	if len(regiments) == 0 || unused && b.root.cost > 0 && own.at.cost == b.root.cost {
		number := b.root.number
		if own != nil && !b.character {
			number = max(number, own.at.number)
		}
		b.addModels(b.root, own, number)
		if least += number; most != unlimited {
			most += number
		}
	}
	b.lead = slices.MaxFunc(b.parts, func(x, y *part) int { return x.Models - y.Models })
	switch {
	case least < 0 || b.root.limits == nil:
	case most == unlimited:
		b.unit.Size = fmt.Sprintf("%d+", max(1, least))
	case most <= least:
		b.unit.Size = fmt.Sprint(least)
	default:
		b.unit.Size = fmt.Sprintf("%d-%d", max(1, least), most)
	}
}

func (b *builder) addModels(n *node, l *line, number int) {
	number = max(1, number)
	each := n.cost / float64(number)
	b.priced[n] = true
	if l != nil && l.part != nil && l.part.Points == each {
		l.part.Models += number
		b.owners[n] = l.part
		return
	}
	p := &part{FantasyPart: convert.FantasyPart{Name: convert.CleanName(n.name)}, role: convert.Trooper, line: l}
	if l != nil {
		p.role = cmp.Or(l.engine(), convert.Trooper)
		p.FantasyPart = l.describe(p.role)
		if l.part != nil {
			p.Name = convert.CleanName(n.name)
			b.assume("%s has no stat line of its own, so it has that of %s.", p.Name, l.profile.Name)
		} else {
			l.part = p
			b.owners[l.at] = p
		}
	}
	p.Models, p.Points = number, each
	b.owners[n], b.parts = p, append(b.parts, p)
}

func (b *builder) finish() {
	isWizard := false
	b.unit.CannotBeGeneral = b.character && battleStandard.In(b.root.name)
	for n := range b.root.walk() {
		b.unit.TwoSlots = b.unit.TwoSlots || extraSlotName.In(n.name)
		isWizard = isWizard || wizardLevelTag.In(n.name) || n.hasRule(wizardLevelTag)
	}
	if b.character && !isWizard && b.root.limits == nil && convert.Known().Names.Wizard.In(b.root.name) {
		level := map[convert.Category]int{convert.Hero: 1, convert.Lord: 3}[convert.Category(b.unit.Category)]
		b.unit.WizardLevel = level
		b.assume("The file gives no magic level, so from its name it is taken to be a level %d wizard.", level)
	}
	for _, p := range b.parts {
		b.settleSave(p)
		p.Role = string(p.role)
		b.unit.Parts = append(b.unit.Parts, p.FantasyPart)
	}
}

// settleSave decides what a save cell means. It is natural armour, unless the model comes with armour that explains it.
func (b *builder) settleSave(p *part) {
	if p.Skin == "" || !p.role.IsSoldier() {
		return
	}
	gear := slices.Concat(p.Equipment, b.unit.Equipment, b.lead.Equipment)
	rules := slices.Concat(p.Rules, b.unit.Rules, b.lead.Rules)
	sixthEdition := p.line.troop == "" && cell(p.line.profile, "sv") != ""
	if sixthEdition {
		gear = slices.Concat(gear, p.Options, b.unit.Options, b.lead.Options)
	}
	armoured := slices.ContainsFunc(gear, convert.IsArmour)
	// A cell that is better than the natural armour which a rule states has the worn armour in it.
	worseSkin := func(rule string) bool { return naturalArmour.In(rule) && saveInName.FindString(rule) > p.Skin }
	switch {
	case armoured && sixthEdition:
		// These cells count parrying, or are left from another choice of armour.
		p.Skin = ""
	case armoured && (!naturalArmour.In(rules...) || slices.ContainsFunc(rules, worseSkin)):
		p.Save, p.Skin = p.Skin, ""
	}
}
