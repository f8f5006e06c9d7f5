package rosters

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/words"
)

// part is a stat line with its role.
type part struct {
	convert.FantasyPart
	role convert.Role
	line *line
	// pack is how many of it are bought at once, or 0.
	pack int
}

// builder makes one unit from a tree of choices.
type builder struct {
	root      *node
	unit      convert.FantasyUnit
	spells    []convert.FantasySpell
	character bool
	// marksSpecials is as in book.
	marksSpecials bool
	lines         []*line
	parts         []*part
	lead          *part
	// priced are the nodes whose cost is already in a part, and owners the nodes whose gear belongs to one.
	priced map[*node]bool
	owners map[*node]*part
}

var (
	subUnitName   = convert.Words(`detachments?|weapon teams?`)
	subUnitRule   = convert.Words(`^detachment|^attached unit`)
	limitPrefix   = words.Pattern(`^0\s*[-–]\s*\d\s+`)
	extraName     = convert.Words(`extra|additional`)
	packName      = convert.Words(`(?:each|per) pack`)
	naturalArmour = convert.Words(`scaly|natural armou?r`)
	lightArmour   = convert.Words(`light armou?r`)
	shieldName    = convert.Words(`shields?`)
	armourName    = convert.Words(`armou?r|shields?|barding`)
	saveInName    = words.Pattern(`[2-6]\+`)
)

// build turns a top-level choice into units: itself, then any detachments. It gives none for a mere setting.
func build(root *node, inherited string, marksSpecials bool) ([]convert.FantasyUnit, []convert.FantasySpell) {
	subUnits := detach(root)
	b := &builder{root: root, lines: statLines(root), priced: map[*node]bool{}, owners: map[*node]*part{}}
	b.marksSpecials = marksSpecials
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
	b.findTroopType()
	b.addGear()
	b.finish()
	units, spells := []convert.FantasyUnit{b.unit}, b.spells
	for _, sub := range subUnits {
		more, moreSpells := build(sub, b.unit.Category, marksSpecials)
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

// regiments are the nodes that buy the unit's models, as against its upgrades.
func (b *builder) regiments() (found []*node) {
	for n := range b.root.walk() {
		if !b.character && n.isPaidMember() {
			found = append(found, n)
		}
		if n == b.root || n.cost <= 0 || n.isUpgrade() || slices.ContainsFunc(found, n.within) {
			continue
		}
		if b.buysModels(n, len(found) == 0) {
			found = append(found, n)
		}
	}
	return found
}

func (b *builder) buysModels(n *node, isFirst bool) bool {
	hasLine := b.anyLine(func(l *line) bool { return l.at.within(n) && l.hasBody() })
	switch {
	case b.character:
		return b.root.cost == 0 && isFirst && (hasLine || n.isModel) && !n.hasDearerCompanion()
	case n.limits == nil || n.listed && hasModelNode(b.root):
		return n.isModel || b.root.cost == 0 && !hasModelNode(b.root) &&
			(likeness(n.name, b.root.name) > 0.9 || hasLine && n.number > 1)
	default:
		return n.limits.most != 1 && (hasLine || n.isModel) ||
			n.limits.least > 0 && (b.root.cost == 0 && !hasModelNode(b.root) || hasLine) && !n.collective ||
			n.limits.least > 1 && b.anyLine(func(l *line) bool { return likeness(l.profile.Name, n.name) > 0.9 })
	}
}

func (n *node) isUpgrade() bool {
	return n.under(commandGroup) || n.under(mountGroup) || n.under(magicGroup) || n.isSteedOption() ||
		isCrew(n.name) || extraName.In(n.name) || bandName.In(n.name) ||
		(convert.Known().Names.Hidden.In(n.name) || convert.IsGear(n.name)) && likeness(n.name, n.parent.name) < 0.5
}

// hasDearerCompanion is true of the lesser of two characters who are bought as one.
func (n *node) hasDearerCompanion() bool {
	return n.isModel && slices.ContainsFunc(n.parent.children, func(o *node) bool {
		return o.isModel && o.number == 1 && o.cost > n.cost && !o.isUpgrade() &&
			slices.ContainsFunc(statLines(o), func(l *line) bool { return !l.couldBeRidden() && l.engine() == "" })
	})
}

// isSteedOption is a mount by its own rule, such as Daemonic Mount, that is taken beside the unit's models.
func (n *node) isSteedOption() bool {
	return !n.isModel && n.parent != nil && n.hasRule(mountRule) &&
		slices.ContainsFunc(n.parent.children, func(o *node) bool { return o != n && o.cost > 0 && o.number > 1 })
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
	add(l.at.under(commandGroup) && (l.at != n || !n.isPaidMember()) || l.at.under(mountGroup), -12)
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
	least, most, counted := 0, 0, map[*battlescribe.Node]bool{}
	for _, n := range regiments {
		l := b.bestLine(n)
		pack := b.packSize(n, l)
		b.addModels(n, l, n.number*pack)
		b.owners[n].pack = pack
		if n.limits == nil {
			least = -convert.MaxModels
			continue
		}
		if n.limits.group != nil && counted[n.limits.group] {
			continue
		}
		counted[n.limits.group] = true
		if least += max(n.limits.least, min(1, pack-1)) * pack; n.limits.most == unlimited || most == unlimited {
			most = unlimited
		} else {
			most += n.limits.most * pack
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
	added := b.enlistCommand()
	if least += added; most != unlimited {
		most += added
	}
	switch {
	case least < 0 || b.root.limits == nil:
		b.unit.Size = b.root.about("unitsize")
	case most == unlimited:
		b.unit.Size = fmt.Sprintf("%d+", max(1, least))
	case most <= least:
		b.unit.Size = fmt.Sprint(least)
	default:
		b.unit.Size = fmt.Sprintf("%d-%d", max(1, least), most)
	}
}

// packSize is how many models each of a node buys, which a free option may say, as in "6 Giant Rats each pack".
func (b *builder) packSize(n *node, l *line) int {
	for note := range b.root.walk() {
		if l != nil && note != n && note.cost == 0 && packName.In(note.name) &&
			likeness(note.name, l.profile.Name) > 0.5 {
			return max(1, written(note.name))
		}
	}
	return 1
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
	b.findRank()
	for _, p := range b.parts {
		b.settleSave(p)
		p.Role = string(p.role)
		b.unit.Parts = append(b.unit.Parts, p.FantasyPart)
	}
	b.findMagic()
	if b.anyLine(func(l *line) bool { return l.metric }) {
		b.assume("Its Move is taken to be in centimetres, and is given here in inches.")
	}
}

// hasFixedArmour is true of a regiment that cannot parry and has no choice of armour, so that its cell can be trusted.
func (b *builder) hasFixedArmour(gear []convert.Gear) bool {
	mounted := slices.ContainsFunc(b.parts, func(p *part) bool { return p.role == convert.Mount })
	parries := !mounted && slices.ContainsFunc(gear, func(g convert.Gear) bool { return shieldName.In(g.Name) })
	for n := range b.root.walk() {
		if n.listed || armourName.In(n.untaken...) {
			return false
		}
	}
	return !parries && !b.character
}

// settleSave decides what a save cell means. It is natural armour, unless the model comes with armour that explains it.
func (b *builder) settleSave(p *part) {
	sixthEdition := p.line != nil && p.line.troop == "" && cell(p.line.profile, "sv") != ""
	if p.Skin == "" || !p.role.IsSoldier() && (p.role != convert.Crew || !sixthEdition) {
		return
	}
	gear := slices.Concat(p.Equipment, b.unit.Equipment, b.lead.Equipment)
	rules := slices.Concat(p.Rules, b.unit.Rules, b.lead.Rules)
	if sixthEdition {
		gear = slices.Concat(gear, p.Options, b.unit.Options, b.lead.Options)
	}
	armoured := slices.ContainsFunc(gear, convert.IsArmour)
	// A cell that is better than the natural armour which a rule states has the worn armour in it.
	worseSkin := func(rule string) bool { return naturalArmour.In(rule) && saveInName.FindString(rule) > p.Skin }
	switch {
	case armoured && sixthEdition && b.hasFixedArmour(gear):
		p.Save, p.Skin = p.Skin, ""
	case !armoured && sixthEdition && p.Skin <= "4+" && lightArmour.In(b.root.untaken...):
		b.assume("%s is listed with a %s save, but has bought no armour, so it has none.", p.Name, p.Skin)
		p.Skin = ""
	case armoured && sixthEdition:
		// These cells count parrying, or are left from another choice of armour.
		p.Skin = ""
	case sixthEdition && !naturalArmour.In(rules...):
		// The cell counts the mount too.
		p.Save, p.Skin = p.Skin, ""
	case armoured && (!naturalArmour.In(rules...) || slices.ContainsFunc(rules, worseSkin)):
		p.Save, p.Skin = p.Skin, ""
	}
}
