package rosters

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
)

// This file reads what a unit is in its army: its category, and whether it is limited, named, the general or a wizard.

var (
	specialTag     = convert.Words(`special char\w*|named char\w*|personajes? especial(?:es)?`)
	characterTag   = convert.Words(`^(?:characters?|personajes?)$`)
	mercenaryTag   = convert.Words(`renown|mercenar\w+`)
	renownTag      = convert.Words(`renown`)
	generalTag     = convert.Words(`^(?:army )?general$`)
	wizardTag      = convert.Words(`^(?:wizards?|hechiceros?)$`)
	wizardLevelTag = convert.Words(`(?:level|lvl|nivel) ?\d`)
	extraSlotName  = convert.Words(`(?:extra|additional|takes? up) .*(?:choices?|slots?)`)
)

// slots lists the categories that the unit fills, with its own first. A character's own is Lord or Hero.
func (b *builder) slots(tagged bool) (slots []convert.Category) {
	for _, name := range b.root.categories {
		if slot := convert.ReadCategory(name); slot != "" && !slices.Contains(slots, slot) {
			slots = append(slots, slot)
		}
	}
	isMachine := func(name string) bool { return convert.ReadTroopType(name) == convert.TroopWarMachine }
	isCharacter := characterTag.In(b.root.categories...) && !slices.ContainsFunc(b.root.categories, isMachine)
	if (tagged || isCharacter) && len(slots) > 1 && convert.ReadCategory(b.root.categories[0]) == "" {
		slices.SortFunc(slots, func(x, y convert.Category) int {
			return slices.Index(convert.Categories, x) - slices.Index(convert.Categories, y)
		})
	}
	return slots
}

func (b *builder) categorise(inherited string) {
	root := b.root
	tagged := specialTag.In(root.categories...) || b.anyLine(func(l *line) bool {
		return specialTag.In(cell(l.profile, "type")) && !l.at.under(commandGroup) && !l.at.under(mountGroup)
	})
	slots := b.slots(tagged)
	category := cmp.Or(slots...)
	switch {
	case inherited != "":
		category = convert.Category(inherited)
		b.assume("It is attached to another unit in Fantasy, and is taken to be a %s unit of its own.", category)
	case category == "" && len(root.categories) > 0 && root.categories[0] == "":
		// The category is named in a game system that is not at hand.
		return
	case category == "":
		switch category = convert.Core; {
		case tagged:
			category = convert.Lord
		case characterTag.In(root.categories...):
			category = convert.Hero
		case mercenaryTag.In(root.categories...):
			category = convert.Rare
		}
		b.assume("The file gives no Lord, Hero, Core, Special or Rare category, so it is taken to be %s.", category)
	}
	b.unit.Category, b.character = string(category), category.IsCharacter()
	b.unit.TwoSlots = b.character && len(slots) > 1
	renowned := renownTag.In(root.categories...) && !convert.Known().Names.Unnamed.In(root.name)
	b.unit.SpecialCharacter = b.character && (tagged || renowned || b.seemsNamed())
	if b.unit.SpecialCharacter && !tagged && b.seemsNamed() {
		b.assume("An army may have only one, and it picks no magic items, so it is taken to be a special character.")
	}
	// Every Rare unit is capped at 2, so there the cap says nothing.
	capped := root.limits != nil && (root.limits.inArmy == 1 || root.limits.inArmy == 2)
	if capped && !b.character && category != convert.Rare {
		b.unit.Limited = true
		b.assume("An army may have only %d, so it is taken to be a 0-%[1]d unit.", root.limits.inArmy)
	}
}

// seemsNamed tells a special character in a catalogue that does not mark them. A limit of one is not enough.
func (b *builder) seemsNamed() bool {
	const ownItems = 8
	return !b.marksSpecials && b.root.onePerArmy() && !battleStandard.In(b.root.name) && b.root.items <= ownItems
}

func (b *builder) findRank() {
	b.unit.CannotBeGeneral = b.character && battleStandard.In(b.root.name)
	for n := range b.root.walk() {
		b.unit.TwoSlots = b.unit.TwoSlots || extraSlotName.In(n.name)
		if b.character && generalTag.In(n.categories...) && !generalTag.In(n.name) {
			b.unit.Rules = append(b.unit.Rules, "General")
		}
	}
}

// findMagic reads a wizard's level from an option or a rule, or else its casting dice, its category or its name.
// Dispel dice that no magic level explains are a bonus to dispel.
func (b *builder) findMagic() {
	casting, dispelling, stated := 0, 0, false
	for n := range b.root.walk() {
		stated = stated || wizardLevelTag.In(n.name)
		// The general carries the dice that every army has, and an assistant's make no wizard of his master.
		isServant := b.character && b.owners[n] != nil && b.owners[n] != b.lead
		if b.magicOf(n) == "" && !generalTag.In(n.name) && !isServant {
			casting, dispelling = casting+n.castingDice, dispelling+n.dispelDice
		}
	}
	usual := map[bool]int{false: 1, true: 3}[b.unit.Category == string(convert.Lord)]
	level, known := convert.Known().LevelOf(b.root.name)
	switch {
	case known && !stated && level == 0:
	case known && !stated:
		b.unit.WizardLevel = level
		b.assume("The file gives no magic level, so from its name it is taken to be a level %d wizard.", level)
	case convert.IsWizard(b.unit):
	case casting > 0 && (b.character || b.spells != nil):
		b.unit.WizardLevel = min(casting, 5)
	case wizardTag.In(b.root.categories...):
		b.unit.WizardLevel = usual
		b.assume("The file gives no magic level, so it is taken to be a level %d wizard.", usual)
	case b.character && convert.Known().Names.Wizard.In(b.root.name) && !wizardLevelTag.In(b.root.untaken...):
		b.unit.WizardLevel = usual
		b.assume("The file gives no magic level, so from its name it is taken to be a level %d wizard.", usual)
	case dispelling > 0:
		b.unit.Rules = append(b.unit.Rules, "+1 dispel die")
	}
	if b.spells != nil && !convert.IsWizard(b.unit) {
		b.keepSpellsAsRules()
	}
}

// keepSpellsAsRules keeps the prayers and runes of a unit that is no wizard, which it could not cast.
func (b *builder) keepSpellsAsRules() {
	for _, spell := range b.spells {
		if slices.Contains(b.unit.Spells, spell.Name) {
			rule := convert.Gear{Name: spell.Name + " (spell)", Kind: convert.KindRule, Text: spell.Effect}
			b.unit.Equipment = append(b.unit.Equipment, rule)
		}
	}
}
