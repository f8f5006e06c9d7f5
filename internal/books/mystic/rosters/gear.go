package rosters

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/words"
)

var (
	magicGroup = convert.Words(`magic(?:al)? (?:items?|weapons?|armou?r|standards?|banners?|selection)|` +
		`(?:arcane|enchanted) items?|talismans?|runic|runes`)
	magicProfile = convert.Words(`talismans?|arcane|enchanted|magic`)
	bannerWords  = convert.Words(`standards?|banners?`)
	bearerName   = convert.Words(`bearer|battle standard`)
	commandName  = convert.Words(`bearer|musician|bellower|champion|boss|command`)
	loreWord     = convert.Words(`lores?`)
	oneLore      = convert.Words(`lore of`)
	anyLore      = convert.Words(`lore of magic`)
	magicWeapon  = convert.Words(`magic weapons?`)
	weaponsRule  = convert.Words(`^flaming|^killing blow|^armou?r piercing`)
	noSaves      = convert.Words(`no|none|ignores?`)
	ownLore      = words.Pattern(`^(?:the )?lore of `)
	itemMark     = words.Pattern(`\((?:magic|runic|enchanted|arcane|talisman)`)
	runeName     = words.Pattern(`^(?:ab - )?rune `)
	seeTheCell   = words.Pattern(`^magic resistance \((?:\*|x|1-3)\)`)
	commonPrefix = words.Pattern(`^brb ?-`)
	woundDice    = words.Pattern(`^1?[dD][36]$`)
	armyPrefix   = words.Pattern(`^ab ?-`)
)

// kitFor finds whose gear a node is, and how many models that is for.
// A character's own is not its mount's, and a chariot's is shared with its crew.
func (b *builder) kitFor(n *node) (kit *convert.Kit, models int) {
	for n != b.root && b.owners[n] == nil {
		n = n.parent
	}
	switch owner := b.owners[n]; {
	case n == b.root && b.character:
		return &b.lead.Kit, b.lead.Models
	case n != b.root && (b.character || owner != b.lead || owner.role == convert.Trooper):
		return &owner.Kit, owner.Models
	}
	for _, p := range b.parts {
		if p.role == b.lead.role {
			models += p.Models
		}
	}
	return &b.unit.Kit, models
}

func (b *builder) addGear() {
	for n := range b.root.walk() {
		kit, models := b.kitFor(n)
		if b.takeSpells(n) {
			continue
		}
		isPower := len(n.rules) > 0 && !oneLore.In(n.name) && !loreWord.In(n.groups...)
		if n != b.root && n.under(loreWord) && n.cost == 0 && !convert.Understands(n.name) && len(n.profiles) == 0 &&
			!isPower {
			b.addLore(n)
			continue
		}
		b.addBand(n)
		gear := b.gearOf(n)
		if magic := b.magicOf(n); magic != "" {
			gear = b.asItem(n, gear, magic)
			if leader := b.owners[b.root]; kit == &b.unit.Kit && leader != nil && leader != b.lead &&
				leader.role == convert.Trooper && gear[0].Kind != convert.KindBanner {
				kit, models = &leader.Kit, leader.Models
			}
		} else {
			b.addRules(n, kit)
			gear = b.withName(n, gear)
		}
		if n.cost != 0 && !b.priced[n] {
			kit.Options = append(kit.Options, b.withPrice(gear[0], n, models))
			gear = gear[1:]
		}
		for _, g := range gear {
			if g.Magic != "" || !slices.Contains(kit.Equipment, g) {
				kit.Equipment = append(kit.Equipment, g)
			}
		}
	}
}

// addLore takes a wizard's choice of a lore, or of a spell from a group that is named for one.
func (b *builder) addLore(n *node) {
	if len(n.children) > 0 {
		return
	}
	lore := n.name
	if group := n.group(); oneLore.In(group) && !anyLore.In(group) && !loreWord.In(n.name) {
		lore, b.unit.Spells = group, append(b.unit.Spells, spellName(n.name))
	}
	b.unit.Lore = cmp.Or(b.unit.Lore, tidyLore(lore))
}

// withName adds the node's own name to its gear, where that carries a price or says more than its profiles.
func (b *builder) withName(n *node, gear []convert.Gear) []convert.Gear {
	if b.priced[n] {
		return gear
	}
	named := convert.Gear{Name: n.name, Named: b.isNamedChampion(n)}
	holdsLine := b.anyLine(func(l *line) bool { return l.at.within(n) })
	bare := len(n.children)+len(n.rules)+len(n.profiles) == 0 && !n.isModel &&
		!isCrew(n.name) && !extraSlotName.In(n.name) && !magicGroup.In(n.name)
	switch {
	case n.cost != 0 && (len(gear) == 0 || holdsLine), n != b.root && (bare || convert.Understands(n.name)),
		n != b.root && len(gear) == 0 && convert.IsGear(n.name):
		return slices.Insert(gear, 0, named)
	case n != b.root && len(gear) == 1 && strings.Contains(words.Fold(n.name), " and "):
		// "Spears and Shield" often has a profile for only one of them.
		return append(gear, named)
	}
	return gear
}

func (b *builder) isNamedChampion(n *node) bool {
	owner := b.owners[n]
	return owner != nil && owner.role == convert.Champion &&
		(n.onePerArmy() || specialTag.In(n.categories...) || specialTag.In(cell(owner.line.profile, "type")))
}

func (b *builder) withPrice(gear convert.Gear, n *node, models int) convert.Gear {
	number := max(1, n.number)
	// Rosters often price an option for the whole unit as one choice.
	if each := n.cost / float64(models); number == 1 && gear.Magic == "" && n.parent == b.root &&
		(n.limits == nil || n.listed) && b.owners[n] == nil && !commandName.In(n.name) && math.Mod(each, 0.5) == 0 {
		number = models
	}
	if n == b.root {
		gear.Name = "Base price"
	}
	gear.Points = n.cost / float64(number)
	if gear.Each = number > 1 && number == models && gear.Magic == ""; number > 1 && !gear.Each {
		gear.Count = number
	}
	return gear
}

// addRules keeps the text of any rule that is not known by its name, for the converter to read.
func (b *builder) addRules(n *node, kit *convert.Kit) {
	for _, rule := range n.rules {
		name := english(convert.CleanName(rule.Name))
		known, text := convert.Understands(name), sentences([]string{strings.Trim(rule.Description, ". ")})
		isGear := slices.ContainsFunc(n.profiles, func(p battlescribe.Profile) bool {
			return !isStatLine(p) && !b.isStray(p, n) && words.Key(p.Name) == words.Key(name)
		})
		cellHasIt := seeTheCell.MatchString(words.Fold(name)) &&
			b.anyLine(func(l *line) bool { return convert.StatValue(cell(l.profile, "mr")) > 0 })
		if ownLore.MatchString(words.Fold(name)) && !anyLore.In(name) {
			b.unit.Lore = cmp.Or(b.unit.Lore, name)
		}
		described := convert.Gear{Name: name, Kind: convert.KindRule, Text: text}
		switch {
		case isGear && !known || cellHasIt || n != b.root && b.owners[n] == nil && n.weaponHas(name) ||
			slices.Contains(kit.Rules, name) ||
			slices.Contains(kit.Equipment, described):
		case known || text == "":
			kit.Rules = append(kit.Rules, name)
		default:
			kit.Equipment = append(kit.Equipment, described)
		}
	}
}

// weaponHas is true of a rule that is only a weapon's own, and that its profile gives too.
func (n *node) weaponHas(rule string) bool {
	return weaponsRule.In(rule) && slices.ContainsFunc(n.profiles, func(p battlescribe.Profile) bool {
		gear := gearIn(p)
		return gear.Kind == convert.KindWeapon && strings.Contains(words.Key(gear.Text), words.Key(rule))
	})
}

// gearOf reads a node's weapon, armour and item profiles.
func (b *builder) gearOf(n *node) (gear []convert.Gear) {
	for _, profile := range n.profiles {
		// What a mount adds to a save is counted from the mount itself.
		if isStatLine(profile) || words.Key(profile.Type) == "spell" || bareSteed.In(profile.Name) ||
			cell(profile, "trooptype", "unitsize") != "" || b.isStray(profile, n) {
			continue
		}
		g := gearIn(profile)
		// Special characters list their own items with their other gear.
		if b.character && (magicProfile.In(profile.Type) || strings.HasPrefix(words.Fold(g.Text), "magic weapon")) {
			g.Magic = convert.ArmyItem
		}
		gear = append(gear, g)
	}
	return gear
}

func gearIn(profile battlescribe.Profile) convert.Gear {
	g := convert.Gear{Name: english(profile.Name)}
	var text []string
	for _, c := range profile.Characteristics {
		switch key := words.Key(c.Name); {
		case key == "range" || key == "r":
			g.Range = c.Value
		case key == "strength" || key == "s" || key == "str":
			g.Strength = c.Value
		case key == "damage" && woundDice.MatchString(c.Value) && convert.StatValue(cell(profile, "strength")) >= 6:
			// On weaker weapons, files use this cell for the number of shots or hits.
			text = append(text, "Multiple Wounds ("+c.Value+")")
		case key == "saves" && words.Key(profile.Type) == "weapon" && !strings.Contains(c.Value, "+"):
			text = append(text, map[bool]string{true: "No armour saves"}[noSaves.In(c.Value)])
		case strings.HasPrefix(key, "sav") || key == "sv" || key == "armoursave":
			g.Save = c.Value
		case words.Key(c.Value) != "" && words.Key(c.Value) != "none":
			text = append(text, c.Value)
		}
	}
	g.Text = sentences(text)
	switch kind := words.Fold(profile.Type); {
	case strings.Contains(kind, "weapon"):
		g.Kind = convert.KindWeapon
	case strings.Contains(kind, "armo"):
		g.Kind = convert.KindArmour
	case bannerWords.In(kind):
		g.Kind = convert.KindBanner
	}
	return g
}

// isStray knows a profile that is no gear of the node's: what a mount adds to its rider's save,
// or a gun's that is linked by mistake to some other common weapon.
func (b *builder) isStray(profile battlescribe.Profile, n *node) bool {
	isMounts := func(p *part) bool { return p.role == convert.Mount && words.Same(p.Name, profile.Name) }
	return slices.ContainsFunc(b.parts, isMounts) && cell(profile, "range") == "" ||
		len(n.profiles) == 1 && convert.IsGear(n.name) && !convert.IsGun(n.name) && convert.IsGun(profile.Name)
}

// takeSpells gives the unit a node's spells, and reports whether the node is nothing more.
func (b *builder) takeSpells(n *node) (isAll bool) {
	if b.magicOf(n) != "" {
		return false
	}
	spells := spellsIn(n)
	isLore := len(spells) >= fewestInALore && n != b.root && !wizardLevelTag.In(n.name)
	for _, spell := range spells {
		if len(spells) == 1 {
			spell.Lore = n.loreAround()
		} else if isLore {
			spell.Lore = tidyLore(n.name)
		}
		b.unit.Lore, b.spells = cmp.Or(b.unit.Lore, spell.Lore), withSpells(b.spells, []convert.FantasySpell{spell})
		// A whole lore is there to pick from.
		if !isLore && !slices.Contains(b.unit.Spells, spell.Name) {
			b.unit.Spells = append(b.unit.Spells, spell.Name)
		}
	}
	n.rules = slices.DeleteFunc(n.rules, func(r battlescribe.Rule) bool {
		_, isSpell := convert.ReadSpell(r.Name, convert.SpellCells{Text: r.Description})
		return isSpell || slices.ContainsFunc(b.spells, func(s convert.FantasySpell) bool {
			return s.Name == spellName(r.Name)
		})
	})
	return spells != nil && n != b.root && n.cost == 0 && !convert.Understands(n.name)
}

// magicOf says which kind of magic item a node is, or "".
func (b *builder) magicOf(n *node) string {
	if n == b.root || b.owners[n] != nil || len(n.children) > 0 && n.cost == 0 && len(n.profiles) == 0 {
		return ""
	}
	if n.isSpell() || wizardLevelTag.In(n.name) && convert.Understands(n.name) ||
		convert.Known().Names.Unwielded.In(n.name) {
		return ""
	}
	inGroup := magicGroup.In(n.groups...) || n.parent.under(magicGroup) && b.owners[n.parent] == nil
	marked := magicGroup.In(n.name) && (n.cost > 0 || len(n.profiles) > 0) || n.hasRule(magicGroup)
	banner := n.cost > 0 && bearerName.In(n.parent.name) && bannerWords.In(n.name)
	switch name := words.Fold(n.name); {
	case commonPrefix.MatchString(name):
		return convert.CommonItem
	case armyPrefix.MatchString(name), inGroup, marked && (b.character || itemMark.MatchString(name)), banner:
		return convert.ArmyItem
	}
	return ""
}

// asItem makes one magic item of a node, with the text of its rules. Further profiles stay as plain weapons.
func (b *builder) asItem(n *node, gear []convert.Gear, magic string) []convert.Gear {
	if len(gear) == 0 {
		gear = []convert.Gear{{}}
	}
	item := &gear[0]
	item.Name, item.Magic = n.name, magic
	text := []string{item.Text}
	for _, rule := range n.rules {
		if convert.Understands(rule.Name) {
			text = append(text, rule.Name)
		} else if !b.isOthersRule(rule, n) {
			text = append(text, strings.Trim(rule.Description, ". "))
		}
	}
	item.Text = sentences(text)
	item.Repeatable = magic == convert.ArmyItem &&
		(n.limits != nil && n.limits.inArmy != 1 && n.cost > 0 || runeName.MatchString(words.Fold(n.name)))
	hints := n.group() + " " + n.name + " " + item.Text[:min(20, len(item.Text))]
	for _, rule := range n.rules {
		hints += " " + rule.Name
	}
	switch {
	case magicWeapon.In(hints):
		item.Kind = cmp.Or(item.Kind, convert.KindWeapon)
	case bearerName.In(n.parent.name):
		item.Kind = cmp.Or(item.Kind, convert.KindBanner)
	}
	for i := range gear[1:] {
		gear[i+1].Magic = ""
	}
	return gear
}

// isOthersRule is true of a rule that one item repeats from another of the unit's, for which it is named.
// A banner's rules would reach every model, so it has only those that bear its own name.
func (b *builder) isOthersRule(rule battlescribe.Rule, item *node) bool {
	isOwn := func(r battlescribe.Rule) bool { return likeness(item.name, r.Name) > 0.5 }
	if bannerWords.In(item.name) && slices.ContainsFunc(item.rules, isOwn) {
		return !isOwn(rule)
	}
	for n := range b.root.walk() {
		if n != b.root && !n.within(item) && likeness(item.name, rule.Name) < 0.5 && likeness(n.name, rule.Name) > 0.9 {
			return true
		}
	}
	return false
}

// sentences joins the texts that are not empty into one line.
func sentences(texts []string) string {
	texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" })
	return strings.Join(strings.Fields(strings.Join(texts, ". ")), " ")
}
