package rosters

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/words"
)

var (
	magicGroup   = pattern(`magic(?:al)? (?:items?|weapons?|armou?r|standards?|banners?|selection)|(?:arcane|enchanted) items?|talismans?|runic|runes`)
	magicProfile = pattern(`talismans?|arcane|enchanted|magic`)
	bannerWords  = pattern(`standards?|banners?`)
	bearerName   = pattern(`bearer|battle standard`)
	commandName  = pattern(`bearer|musician|bellower|champion|boss|command`)
	loreName     = pattern(`lores?`)
	oneLore      = pattern(`lore of`)
	anyLore      = pattern(`lore of magic`)
	notGeneral   = pattern(`(?:cannot|may never|may not|can never) be (?:the|your) army(?:'s)? general`)
	runeName     = regexp.MustCompile(`^rune of|^(?:ab - )?rune `)
	seeTheCell   = regexp.MustCompile(`^magic resistance \((?:\*|x|1-3)\)`)
	wizardProse  = regexp.MustCompile(`^[^.]{0,60}\b(?:is|are|to be) an? (?:level|lvl) ([1-5]) wizard`)
	commonPrefix = regexp.MustCompile(`^brb ?-`)
	armyPrefix   = regexp.MustCompile(`^ab ?-`)
)

func ruleNamed(name *regexp.Regexp) func(battlescribe.Rule) bool {
	return func(rule battlescribe.Rule) bool { return matches(name, rule.Name) }
}

// kit is where a part, or the whole unit, keeps its gear and rules.
type kit struct {
	equipment, options *[]convert.Gear
	rules              *[]string
	models             int
}

// kitFor finds whose gear a node is. A character's own is not its mount's, and a chariot's is shared with its crew.
func (b *builder) kitFor(n *node) kit {
	for n != b.root && b.owners[n] == nil {
		n = n.parent
	}
	owner := b.owners[n]
	if n == b.root && b.character {
		owner = b.lead
	} else if n == b.root || !b.character && owner == b.lead && owner.role != convert.Trooper {
		models := 0
		for _, p := range b.parts {
			if p.role == b.lead.role {
				models += p.Models
			}
		}
		return kit{&b.unit.Equipment, &b.unit.Options, &b.unit.Rules, models}
	}
	return kit{&owner.Equipment, &owner.Options, &owner.Rules, owner.Models}
}

func (b *builder) addGear() {
	for n := range b.root.walk() {
		k := b.kitFor(n)
		if n != b.root && n.under(loreName) && n.cost == 0 && !convert.Understands(n.name) && len(n.profiles) == 0 {
			b.addLore(n)
			continue
		}
		gear := b.gearOf(n)
		magic := b.magicOf(n)
		if magic != "" {
			gear = b.asItem(n, gear, magic)
		} else {
			b.addRules(n, k)
			gear = b.withName(n, gear)
		}
		if n.cost != 0 && !b.priced[n] {
			*k.options = append(*k.options, b.withPrice(gear[0], n, k))
			gear = gear[1:]
		}
		for _, g := range gear {
			if g.Magic != "" || !slices.Contains(*k.equipment, g) {
				*k.equipment = append(*k.equipment, g)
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
	if last := len(n.groups) - 1; last >= 0 && matches(oneLore, n.groups[last]) && !matches(anyLore, n.groups[last]) && !matches(loreName, n.name) {
		lore, b.unit.Spells = n.groups[last], append(b.unit.Spells, convert.CleanName(n.name))
	}
	b.unit.Lore = cmp.Or(b.unit.Lore, convert.CleanName(lore))
}

// withName adds the node's own name to its gear, where that carries a price or says something that its profiles do not.
func (b *builder) withName(n *node, gear []convert.Gear) []convert.Gear {
	if b.priced[n] {
		return gear
	}
	named := convert.Gear{Name: n.name, Named: b.owners[n] != nil && b.owners[n].role == convert.Champion && b.isNamed(n)}
	holdsLine := slices.ContainsFunc(b.lines, func(l *line) bool { return l.at.within(n) })
	bare := len(n.children)+len(n.rules)+len(n.profiles) == 0 && !n.isModel &&
		!matches(crewName, n.name) && !matches(extraSlotName, n.name) && !matches(magicGroup, n.name)
	switch {
	case n.cost != 0 && (len(gear) == 0 || holdsLine), n != b.root && (bare || convert.Understands(n.name)):
		return slices.Insert(gear, 0, named)
	case n != b.root && len(gear) == 1 && strings.Contains(words.Fold(n.name), " and "):
		// "Spears and Shield" often has a profile for only one of them.
		return append(gear, named)
	}
	return gear
}

func (b *builder) isNamed(n *node) bool {
	return n.onePerArmy() || matches(specialTag, n.categories...) || matches(specialTag, cell(b.owners[n].line.profile, "type"))
}

func (b *builder) withPrice(gear convert.Gear, n *node, k kit) convert.Gear {
	number := max(1, n.number)
	// Rosters often price an option for the whole unit as one choice.
	if each := n.cost / float64(k.models); number == 1 && n.limits == nil && gear.Magic == "" && n.parent == b.root &&
		b.owners[n] == nil && !matches(commandName, n.name) && math.Mod(each, 0.5) == 0 {
		number = k.models
	}
	if n == b.root {
		gear.Name = "Base price"
	}
	gear.Points = n.cost / float64(number)
	if gear.Each = number > 1 && number == k.models && gear.Magic == ""; number > 1 && !gear.Each {
		gear.Count = number
	}
	return gear
}

func (b *builder) addRules(n *node, k kit) {
	for _, rule := range n.rules {
		name := convert.CleanName(rule.Name)
		known := convert.Understands(name)
		isGear := slices.ContainsFunc(n.profiles, func(p battlescribe.Profile) bool { return !isStatLine(p) && words.Key(p.Name) == words.Key(name) })
		cellHasIt := matches(seeTheCell, name) && slices.ContainsFunc(b.lines, func(l *line) bool { return convert.StatValue(cell(l.profile, "mr")) > 0 })
		if (known || !isGear) && !cellHasIt && !slices.Contains(*k.rules, name) {
			*k.rules = append(*k.rules, name)
		}
		if level := wizardProse.FindStringSubmatch(words.Fold(rule.Description)); level != nil && !known {
			*k.rules = append(*k.rules, "Wizard Level "+level[1])
		}
		// The Undead rule speaks of who cannot be the general without being about its bearer.
		if b.character && !known && matches(notGeneral, rule.Description) && !strings.Contains(words.Fold(name), "undead") {
			*k.rules = append(*k.rules, "Cannot be general")
		}
		if !known && convert.MentionsChallenges(rule.Description) {
			*k.rules = append(*k.rules, "Challenges")
		}
	}
}

// gearOf reads a node's weapon, armour and item profiles, and takes its spells.
func (b *builder) gearOf(n *node) (gear []convert.Gear) {
	for _, profile := range n.profiles {
		if isStatLine(profile) || b.addSpell(profile) {
			continue
		}
		g := convert.Gear{Name: profile.Name}
		var text []string
		for _, c := range profile.Characteristics {
			switch key := words.Key(c.Name); {
			case key == "range" || key == "r":
				g.Range = c.Value
			case key == "strength" || key == "s" || key == "str":
				g.Strength = c.Value
			case strings.HasPrefix(key, "sav") || key == "sv" || key == "armoursave":
				g.Save = c.Value
			case words.Key(c.Value) != "" && words.Key(c.Value) != "none":
				text = append(text, c.Value)
			}
		}
		g.Text = strings.Join(strings.Fields(strings.Join(text, ". ")), " ")
		switch kind := words.Fold(profile.Type); {
		case strings.Contains(kind, "weapon"):
			g.Kind = convert.KindWeapon
		case strings.Contains(kind, "armo"):
			g.Kind = convert.KindArmour
		case matches(bannerWords, kind):
			g.Kind = convert.KindBanner
		}
		// Special characters list their own items with their other gear.
		if b.character && (matches(magicProfile, profile.Type) || strings.HasPrefix(words.Fold(g.Text), "magic weapon")) {
			g.Magic = convert.ArmyItem
		}
		gear = append(gear, g)
	}
	return gear
}

func (b *builder) addSpell(profile battlescribe.Profile) bool {
	value := convert.StatValue(cell(profile, "cast", "castingvalue", "castson"))
	if value < 1 || value > 40 {
		return words.Key(profile.Type) == "spell"
	}
	effect := cell(profile, "details", "effect", "description")
	b.spells = append(b.spells, convert.FantasySpell{
		Name: profile.Name, Lore: b.unit.Name, CastingValue: value, Range: convert.StatValue(cell(profile, "range")),
		Effect: effect, MagicMissile: strings.Contains(words.Fold(effect), "magic missile"),
	})
	b.unit.Spells = append(b.unit.Spells, profile.Name)
	return true
}

// magicOf says which kind of magic item a node is, or "".
func (b *builder) magicOf(n *node) string {
	owner := b.owners[n]
	if n == b.root || owner != nil || len(n.children) > 0 && n.cost == 0 && len(n.profiles) == 0 {
		return ""
	}
	inGroup := matches(magicGroup, n.groups...) || n.parent.under(magicGroup) && b.owners[n.parent] == nil
	marked := matches(magicGroup, n.name) && (n.cost > 0 || len(n.profiles) > 0) || slices.ContainsFunc(n.rules, ruleNamed(magicGroup))
	switch {
	case matches(commonPrefix, n.name):
		return convert.CommonItem
	case matches(armyPrefix, n.name), inGroup, marked && b.character, n.cost > 0 && matches(bearerName, n.parent.name) && matches(bannerWords, n.name):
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
		} else {
			text = append(text, strings.Trim(rule.Description, ". "))
		}
	}
	item.Text = strings.Join(strings.Fields(strings.Join(slices.DeleteFunc(text, func(s string) bool { return s == "" }), ". ")), " ")
	item.Repeatable = magic == convert.ArmyItem && (n.limits != nil && n.limits.inArmy != 1 && n.cost > 0 || matches(runeName, n.name))
	hints := strings.Join(slices.Concat(n.groups[max(0, len(n.groups)-1):], []string{n.name, item.Text[:min(20, len(item.Text))]}), " ")
	for _, rule := range n.rules {
		hints += " " + rule.Name
	}
	switch {
	case matches(pattern(`magic weapons?`), hints):
		item.Kind = cmp.Or(item.Kind, convert.KindWeapon)
	case matches(bearerName, n.parent.name):
		item.Kind = cmp.Or(item.Kind, convert.KindBanner)
	}
	for i := range gear[1:] {
		gear[i+1].Magic = ""
	}
	return gear
}
