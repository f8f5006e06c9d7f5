package rosters

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/words"
)

var chariotRule = convert.Words(`^chariots?`)

// findOthers gives a role to each line that is left.
func (b *builder) findOthers() {
	for _, l := range b.lines {
		if l.part != nil {
			continue
		}
		role := b.roleOf(l)
		if b.isSpare(l, role) {
			continue
		}
		described := l.describe(role)
		i := slices.IndexFunc(b.parts, func(p *part) bool {
			return p.Stats == l.stats && words.Key(p.Name) == words.Key(described.Name)
		})
		if i >= 0 && (role != convert.Champion || l.at == b.root) {
			b.repeat(b.parts[i], l)
			continue
		}
		l.part = &part{FantasyPart: described, role: role, line: l}
		l.part.Models = l.number(b.root)
		switch {
		case role == convert.Champion:
			l.part.Models = 1
		case role == convert.Mount && !b.character && b.lead.role == convert.Trooper &&
			(l.at.number == 1 || l.at == b.lead.line.at):
			l.part.Models = max(l.part.Models, b.troopers())
		case role != convert.Attached && b.lead.Models > 1 && l.part.Models < b.lead.Models && l.at.cost == 0:
			l.part.Models *= b.lead.Models / max(1, b.lead.pack)
		}
		b.parts = append(b.parts, l.part)
		b.own(l, role)
	}
}

func (n *node) isNamedFor(l *line) bool {
	return strings.HasPrefix(words.Key(n.name), words.Key(l.profile.Name))
}

func (b *builder) troopers() (models int) {
	for _, p := range b.parts {
		if p.role == convert.Trooper {
			models += p.Models
		}
	}
	return models
}

// isSpare knows a line that is shown beside another and is no further model:
// a champion that was not bought, a second form of a character, or a second profile of one gun.
func (b *builder) isSpare(l *line, role convert.Role) bool {
	lead := b.lead.line
	switch {
	case lead == nil:
		return false
	case role == convert.Machine:
		return b.lead.role == role && l.at == lead.at
	case role != convert.Crew || b.lead.role != convert.Trooper || isCrew(l.profile.Name):
		return false
	case b.character:
		name := func(l *line) string { return words.Key(strings.Split(l.profile.Name, "(")[0]) }
		if name(l) == name(lead) && l.stats != lead.stats {
			b.assume("%s has a second stat line, as %s, which is left out.", b.lead.Name, l.profile.Name)
		}
		return name(l) == name(lead)
	}
	hasOption := slices.ContainsFunc(b.root.children, func(n *node) bool { return n.cost == 0 && n.isNamedFor(l) })
	return l.at == b.root && b.lead.Models > 1 && !hasOption &&
		l.stats.M == lead.stats.M && l.stats.T == lead.stats.T && l.stats.W == lead.stats.W
}

// repeat counts a line that the unit already has, such as that of an extra crewman.
func (b *builder) repeat(p *part, l *line) {
	l.part = p
	if b.owners[l.at] == nil {
		b.owners[l.at] = p
	}
	price := p.Points * float64(p.Models)
	switch {
	case p.role != convert.Crew && p.role != convert.Mount || l.at == p.line.at:
		return
	case p.line.at == b.root:
		p.Models, p.line = l.at.number, l
	default:
		p.Models += l.at.number
	}
	p.Points = price / float64(p.Models)
}

// own gives a part the node that holds its line, and the priced wrapper that some files put round a mount.
func (b *builder) own(l *line, role convert.Role) {
	for _, n := range b.root.children {
		isTheirs := l.at == b.root && role == convert.Crew && n.cost == 0 && n.isNamedFor(l)
		if isTheirs && b.owners[n] == nil && !n.holdsLine() {
			b.owners[n] = l.part
		}
	}
	if b.owners[l.at] != nil || l.at == b.root {
		return
	}
	b.owners[l.at] = l.part
	if role == convert.Champion || role == convert.Crew || role == convert.Attached {
		return
	}
	priced, wrapper := l.at, l.at.parent
	wraps := wrapper != b.root && (wrapper.under(mountGroup) || likeness(wrapper.name, l.at.name) > 0.5)
	if wraps && l.at.cost == 0 && b.owners[wrapper] == nil {
		priced, b.owners[wrapper] = wrapper, l.part
	}
	if priced.cost > 0 && !extraName.In(priced.name) {
		l.part.Points, b.priced[priced] = priced.cost/float64(l.part.Models), true
	}
}

func (b *builder) roleOf(l *line) convert.Role {
	switch {
	case l.engine() != "" && !l.at.under(commandGroup):
		return l.engine()
	case b.isRegimentsSteed(l):
		return convert.Mount
	case b.isChampion(l):
		return convert.Champion
	case b.isMount(l):
		return convert.Mount
	case b.isAttached(l):
		return convert.Attached
	}
	return convert.Crew
}

// isRegimentsSteed knows a mount by its name or rule where its stats are too like its riders' to tell it by.
func (b *builder) isRegimentsSteed(l *line) bool {
	name := l.profile.Name
	return !b.character && l.at != b.root && !l.at.under(commandGroup) && !isRider(name) && !isCrew(name) &&
		(l.at.isSteedOption() || isSteed(name) && convert.StatValue(l.stats.BS) == 0)
}

// isAttached knows an oddity that is bought with a regiment and is not of it, such as a Fanatic.
func (b *builder) isAttached(l *line) bool {
	optional := l.at.limits == nil || l.at.limits.least == 0
	return !b.character && b.lead.role == convert.Trooper && l.at != b.root && l.at.cost > 0 && optional &&
		!isCrew(l.profile.Name, l.at.name) && !extraName.In(l.at.name)
}

// isChampion knows a champion by its option group, or as a single upgrade much like the unit's own models.
func (b *builder) isChampion(l *line) bool {
	if b.character || l.at == b.root || l.at.under(mountGroup) {
		return false
	}
	lead := b.lead.line
	alike := l.stats.M == lead.stats.M && convert.StatValue(l.stats.W) >= convert.StatValue(lead.stats.W)
	return l.at.under(commandGroup) ||
		b.lead.role == convert.Trooper && l.at.number == 1 && alike && !isCrew(l.profile.Name) &&
			!convert.Known().Names.Hidden.In(l.profile.Name)
}

func (b *builder) isMount(l *line) bool {
	switch {
	case isCrew(l.profile.Name, l.at.name) && !l.couldBeRidden(), b.lead.role == convert.Machine:
		return false
	case l.at.under(mountGroup):
		return l.move() > 0 || l.hasBody()
	case b.lead.role == convert.Chariot:
		return l.couldBeRidden() || l.move() > 0 && !l.hasBody() && l.at.cost == 0 && l.stats.M != b.lead.Stats.M
	case l.at != b.root && l.at.cost > 0 && (!b.character || l.at.number > 1):
		// Fanatics and hunting beasts are bought like mounts, but nobody rides them.
		return !b.character && isSteed(l.profile.Name)
	}
	faster := l.move() > b.lead.line.move() && b.lead.line.move() > 0 && l.troop != convert.TroopInfantry
	rides := b.character || isRider(b.lead.Name)
	return l.couldBeRidden() || faster || rides && isSteed(l.profile.Name) && !isRider(l.profile.Name)
}

// findTroopType takes the type that a category or a profile gives to the unit as a whole, where its line has none.
func (b *builder) findTroopType() {
	troop := convert.ReadTroopType(b.root.about("trooptype"))
	for _, name := range b.root.categories {
		if kind := convert.ReadTroopType(name); kind == convert.TroopWarMachine && !b.character {
			troop = cmp.Or(troop, kind)
		}
	}
	// Some files count anything on wheels as a war machine. One that is drawn, or that has no gun, is not.
	moves := slices.ContainsFunc(b.parts, func(p *part) bool { return p.role == convert.Mount }) ||
		b.lead.role == convert.Chariot && (!b.root.hasGun() || b.root.hasRule(chariotRule))
	if troop == "" || b.lead.Type != "" || troop == convert.TroopWarMachine && moves ||
		troop != convert.TroopWarMachine && b.lead.role != convert.Trooper {
		return
	}
	if b.lead.Type = string(troop); troop == convert.TroopWarMachine {
		b.lead.role = convert.Machine
	}
}
