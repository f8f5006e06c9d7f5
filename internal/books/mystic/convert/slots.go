package convert

import (
	"slices"
)

func (c *conversion) placeInChart() {
	out := &c.out
	slot, why := c.chooseSlot()
	out.Slot, out.BodyguardOf = slot, c.source.BodyguardOf
	out.SharesSlot = slot == HQ && out.Category == Hero && out.BodyguardOf == ""
	out.Unique = c.source.TwoSlots || c.source.SpecialCharacter
	c.step("force-organisation", "%s: %s.", slot, why)
	if c.source.TwoSlots {
		c.step("force-organisation", "It took two choices in Fantasy, so it takes one and is Unique.")
	}
	c.setSize()
}

func (c *conversion) chooseSlot() (slot Slot, why string) {
	category := c.out.Category
	bearsBattleStandard := slices.ContainsFunc(c.lead.rules, func(r fantasyRule) bool { return battleBanner.MatchString(bareName(r.name)) })
	switch {
	case c.source.BodyguardOf != "":
		return HQ, "it is the bodyguard of " + c.source.BodyguardOf + ", and takes no slot"
	case category.IsCharacter() && (c.source.CannotBeGeneral || c.has(notGeneral)):
		return Elites, "it is a character that cannot be the general"
	case category.IsCharacter() && bearsBattleStandard:
		return Elites, "a battle standard bearer cannot be the general"
	case category == Hero:
		return HQ, "it is a Hero, and may share its choice with another"
	case category == Lord:
		return HQ, "it is a Lord"
	case c.out.TroopType == TroopWarMachine:
		return HeavySupport, "it is a war machine"
	case c.has(largeTarget):
		return HeavySupport, "it is a large target"
	case category == Rare:
		return Elites, "it is Rare"
	case c.source.Limited || c.has(limited):
		return Elites, "it was a limited choice, and the limit is lifted"
	case category == Core:
		return Troops, "it is Core"
	case c.has(flies):
		return FastAttack, "it is Special and flies"
	case c.move() >= 7:
		return FastAttack, "it is Special with Move 7 or more"
	}
	return Elites, "it is Special, and neither fast nor heavy"
}

func (c *conversion) setSize() {
	out := &c.out
	least, most, known := ReadSize(c.source.Size)
	lone := out.Category.IsCharacter() || out.Slot == HeavySupport
	switch {
	case !known && lone:
		least, most = out.Models, out.Models
	case !known:
		c.assume("No unit size is given, so its size is not checked.")
		return
	case most == 0:
		most = 3 * least
		c.step("squad-size", "A size of %d+ becomes %d to %d.", least, least, most)
	}
	out.MinModels, out.MaxModels = &least, &most
	if out.Models > most {
		out.Split = split(out.Models, least, most)
	}
}
