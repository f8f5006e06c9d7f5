package convert

import (
	"slices"
)

// This file settles a unit's Fantasy troop type, and from that and its Move, its 40k types.

var cavalryName = Words(`horsemen|cavalry`)

func (c *conversion) troopType() TroopType {
	body := c.body
	rides := c.steed != nil && body != c.steed && body.Role == Trooper
	switch {
	case body.Role == Chariot:
		return TroopChariot
	case body.Role == Machine || !c.character && c.first(Machine) != nil:
		return TroopWarMachine
	case rides && c.steed.Stats.W >= 3:
		return TroopMonstrousCavalry
	case rides:
		return TroopCavalry
	case body.troop != "":
		return body.troop
	case body.has(swarm):
		return TroopSwarm
	}
	return c.guessTroopType()
}

func (c *conversion) guessTroopType() TroopType {
	body, guess := c.body, TroopInfantry
	switch character := c.character && body == c.lead; {
	case Known().Names.Swarm.In(c.source.Name) && body.Stats.W >= 3 && !character:
		guess = TroopSwarm
	case character && c.anyPart(func(p *part) bool { return p.troop == TroopWarMachine }):
		// His Wounds are those of what he stands at, such as an anvil.
	case c.has(largeTarget) || body.Stats.W >= 5 || body.Stats.W == 4 && !character:
		guess = TroopMonster
	case body.Stats.W == 3 && !character, body.Stats.W == 4 && body.Has(FuriousCharge):
		guess = TroopMonstrousInfantry
	}
	if guess == TroopInfantry && !c.character && cavalryName.In(c.source.Name) && c.move() < 7 {
		c.warn("Its name is that of cavalry, but the file gives it no mount, so it is on foot.")
	}
	// Below 3 Wounds the type changes nothing, so the guess is not worth a line.
	if body.Stats.W >= 4 || guess == TroopSwarm {
		c.assume("No troop type is given, so it is taken to be %s.", guess)
	}
	return guess
}

// move is the unit's Fantasy Move, and 0 if it has none that can be used.
func (c *conversion) move() int {
	for _, p := range []*part{c.steed, c.body, c.lead, c.first(Crew)} {
		if p == nil || p.Role == Crew && c.body.Role == Chariot {
			continue
		}
		if dice := readDice(p.Fantasy.M); dice != "" {
			c.step("movement", "Its Move of %s averages %d.", dice, meanOf(dice))
			return meanOf(dice)
		}
		if move := StatValue(p.Fantasy.M); move > 0 {
			return move
		}
	}
	return 0
}

func (c *conversion) chooseTypes() {
	out, body := &c.out, c.body
	ordinary := []TroopType{TroopInfantry, TroopCavalry, TroopMonstrousCavalry, TroopSwarm, TroopWarMachine}
	switch {
	case c.has(largeTarget):
		out.Types = append(out.Types, MonstrousCreature)
		c.step("monstrous-creatures", "A large target is a monstrous creature.")
	case body.Stats.W >= 4 && !slices.Contains(ordinary, out.TroopType):
		out.Types = append(out.Types, MonstrousCreature)
		c.step("monstrous-creatures",
			"With %d Wounds, and neither man-sized nor cavalry, it is a monstrous creature.", body.Stats.W)
	}
	switch {
	case out.TroopType == TroopWarMachine:
		out.Types = append(out.Types, Artillery)
		c.step("war-machines", "A war machine and its crew are Artillery. The gun keeps its Toughness and Wounds.")
	case c.has(flies):
		out.Types = append(out.Types, JumpInfantry)
		c.step("fly", "It flies, so it is Jump Infantry and can Deep Strike, whatever its Move.")
	default:
		c.chooseMoveBand()
	}
	if body.Role == Chariot && !c.anyPart(func(p *part) bool { return p.Has(FuriousCharge) }) {
		c.giveAll(FuriousCharge)
		c.step("impact-hits", "Every chariot has impact hits, so it has Furious Charge.")
	}
	if len(out.Types) == 0 {
		out.Types = []UnitType{Infantry}
	}
	switch {
	case c.character && c.guarded:
		c.step("independent-characters", "It has a bodyguard, so it is not an independent character.")
	case c.character:
		c.lead.give(Trait{Rule: IndependentCharacter})
	}
}

func (c *conversion) chooseMoveBand() {
	move := c.move()
	if move >= 7 || c.has(fastCavalry) {
		c.out.Types = append(c.out.Types, BeastsAndCavalry)
	}
	switch {
	case move >= 9:
		c.giveAll(Scout)
		c.step("movement", "Move %d is Beasts & Cavalry with Scout.", move)
	case move >= 7:
		c.step("movement", "Move %d is Beasts & Cavalry.", move)
	case c.has(fastCavalry):
		c.step("renamed-rules", "Fast Cavalry is cavalry with Scout.")
	case move >= 5:
		c.giveAll(Fleet)
		c.step("movement", "Move %d is Fleet.", move)
	case move == 4:
		c.step("movement", "Move 4 is normal.")
	case move > 0:
		c.giveAll(SlowAndPurposeful)
		c.step("movement", "Move %d is Slow & Purposeful.", move)
	default:
		c.warn("It has no usable Move, so it moves normally. Agree how it should.")
	}
}
