package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/words"
)

// armour is one piece's share of a save, in steps better than none. Of two pieces in one place, the better counts.
type armour struct {
	Name  string `yaml:"name"`
	Place string `yaml:"place"`
	Steps int    `yaml:"steps"`
}

const (
	onBody  = "body"
	onSteed = "barding"
	onSkin  = "skin"
)

var (
	suitCell  = words.Pattern(`^'?([1-6])\s*(?:\+|$)`)
	bonusCell = words.Pattern(`^'?[+-]\s*([1-3])\b`)
	helmName  = Words(`helm|helmet|cloak|crown|mask|pelt`)
)

// armourIn reads gear as armour, by its own save if it has one and otherwise by its name.
func armourIn(gear Gear) []armour {
	name, cell := bareName(gear.Name), words.Fold(gear.Save)
	if strings.Contains(cell, "-") && (gear.Kind == KindWeapon || gear.Range != "") {
		// On a weapon, the cell is what it takes off the enemy's save.
		cell = ""
	}
	if strings.HasSuffix(cell, "*") && someFoes.In(gear.Text) {
		return nil
	}
	var named []armour
	for _, known := range Known().Armour {
		if known.Names.MatchString(name) {
			named = append(named, known.Piece)
		}
	}
	piece := armour{Name: CleanName(gear.Name), Place: name}
	if suit := suitCell.FindStringSubmatch(cell); suit != nil {
		piece.Steps = 7 - firstNumber(suit[1])
		if !helmName.MatchString(name) {
			piece.Place = onBody
		}
	} else if bonus := bonusCell.FindStringSubmatch(cell); bonus != nil {
		piece.Steps = firstNumber(bonus[1])
	}
	switch {
	case piece.Steps == 0 && gear.Magic != "" && len(named) == 0:
		return armourInProse(gear)
	case piece.Steps == 0 || len(named) > 1:
		return named
	case len(named) == 1:
		piece.Place = named[0].Place
	case scalySkin.pattern.MatchString(name):
		piece.Place = onSkin
	}
	return []armour{piece}
}

// armourInProse finds what a magic suit counts as.
func armourInProse(gear Gear) []armour {
	if gear.Kind == KindWeapon || gear.Kind == KindBanner {
		return nil
	}
	for _, sentence := range plainSentences(gear.Text) {
		if match := saveInProse.FindStringSubmatch(sentence); match != nil {
			return armourIn(Gear{Name: gear.Name, Save: match[1] + match[2] + "+"})
		}
		for _, known := range Known().Armour {
			if known.Piece.Place != onSteed && known.Names.MatchString(sentence) {
				return []armour{{CleanName(gear.Name), known.Piece.Place, known.Piece.Steps}}
			}
		}
	}
	return nil
}

// IsArmour reports whether gear is listed as armour, or is a suit of it.
func IsArmour(gear Gear) bool {
	isSuit := func(a armour) bool { return a.Place == onBody }
	return gear.Kind == KindArmour || slices.ContainsFunc(armourIn(gear), isSuit)
}

func (c *conversion) buildSaves() {
	for _, p := range c.parts {
		c.buildSave(p)
	}
	c.out.ArmourSave, c.out.InvulnerableSave = orNil(c.body.ArmourSave), orNil(c.body.InvulnerableSave)
	if c.body.Role == Chariot && c.body.FantasySave == 0 {
		c.assume("No armour save is given for the chariot, so it has none.")
	}
	c.out.MagicResistance = c.body.MagicResistance
}

// worn is the armour that counts for a part.
func (c *conversion) worn(p *part, source FantasyPart) []armour {
	// A horse's hide and tack are in its rider's save, and it has none of its own.
	if p.Role == Mount && p != c.body && p.Stats.W <= 1 {
		return nil
	}
	var pieces []armour
	for _, gear := range p.gear {
		pieces = append(pieces, armourIn(gear)...)
	}
	isBarding := func(a armour) bool { return a.Place == onSteed }
	if c.rides(p) && c.steed != nil {
		for _, gear := range c.steed.gear {
			pieces = append(pieces, battle.Where(armourIn(gear), isBarding)...)
		}
		// A mount that is listed as giving 2 has its barding counted in that.
		if name := bareName(c.steed.Name); strings.Contains(name, "barded") && c.steed.source.RiderBonus < 2 {
			pieces = append(pieces, armour{"barding", onSteed, 1})
		}
	} else if p.Role == Mount {
		pieces = slices.DeleteFunc(pieces, isBarding)
	}
	skin, _ := ReadSave(source.Skin)
	for _, save := range append(p.numbers(scalySkin), skin) {
		if save > 0 && save < 7 {
			pieces = append(pieces, armour{"natural armour", onSkin, 7 - save})
		}
	}
	for _, rule := range p.rules {
		if rule.meaning == saveBonus {
			pieces = append(pieces, armour{rule.name, rule.name, rule.number()})
		}
	}
	slices.SortStableFunc(pieces, func(a, b armour) int {
		return cmp.Or(cmp.Compare(a.Place, b.Place), b.Steps-a.Steps, cmp.Compare(a.Name, b.Name))
	})
	pieces = slices.CompactFunc(pieces, func(a, b armour) bool { return a.Place == b.Place })
	slices.SortStableFunc(pieces, func(a, b armour) int { return b.Steps - a.Steps })
	return pieces
}

// rides is true of cavalry even if the list gives their mounts no stat line.
func (c *conversion) rides(p *part) bool {
	mounted := c.steed != nil || c.out.TroopType == TroopCavalry || c.out.TroopType == TroopMonstrousCavalry
	return mounted && c.body.Role != Chariot && c.lead.Role == Trooper && p.Role.IsSoldier()
}

func (c *conversion) buildSave(p *part) {
	source := p.source
	if ranks := c.rankAndFile().source; p.Role == Champion {
		source.Save, source.Skin = cmp.Or(source.Save, ranks.Save), cmp.Or(source.Skin, ranks.Skin)
		source.Ward = cmp.Or(source.Ward, ranks.Ward)
	}
	steps, lost := 0, 0
	var terms []string
	for _, piece := range c.worn(p, source) {
		steps += piece.Steps
		terms = append(terms, fmt.Sprintf("%s %d", strings.ToLower(piece.Name), piece.Steps))
	}
	if c.rides(p) {
		mount := cmp.Or(c.steed, p)
		bonus := max(1, mount.source.RiderBonus)
		if mount.has(thickSkinned) {
			bonus = max(2, bonus)
		}
		steps, lost = steps+bonus, 1
		terms = append(terms, fmt.Sprintf("mount %d", bonus))
	}
	if stated, _ := ReadSave(source.Save); stated > 0 && 7-stated >= steps {
		steps, terms = 7-stated, []string{"as listed"}
	} else if stated > 0 && p.Role != Champion {
		c.assume("%s is listed with a %s save, but its equipment gives better, and that is used.",
			p.Name, SaveText(stated))
	}
	p.FantasySave, p.ArmourSave = saveOf(steps), saveOf(steps-lost)

	// A champion's or a horse's save is seldom worth a line.
	tell := p == c.body || p.counted || p.Role == Champion && p.ArmourSave != c.rankAndFile().ArmourSave
	if tell && steps > 0 {
		change := "and the same in 40k"
		if lost > 0 {
			change = "and with 1 less for the mount, " + strings.Replace(SaveText(p.ArmourSave), "–", "none", 1)
		}
		c.step("mounted-saves", "%s has a %s save in Fantasy (%s), %s.",
			p.Name, SaveText(p.FantasySave), strings.Join(terms, " + "), change)
	}
	c.buildSpecialSaves(p, source, tell)
}

func (c *conversion) buildSpecialSaves(p *part, source FantasyPart, tell bool) {
	ward, _ := ReadSave(source.Ward)
	if ward > 0 && tell {
		c.step("renamed-rules", "%s's %s ward save is an invulnerable save.", p.Name, SaveText(ward))
	}
	for _, save := range append(p.numbers(wardSave), ward) {
		if save > 0 {
			p.InvulnerableSave = battle.BestSave(p.InvulnerableSave, max(2, save))
		}
	}
	if p.ArmourSave == 1 {
		p.ArmourSave, p.InvulnerableSave = 2, battle.BestSave(p.InvulnerableSave, 5)
		c.step("one-plus-save", "A 1+ save becomes 2+ with a 5+ invulnerable save.")
	}
	if p.has(ethereal) {
		p.ArmourSave, p.InvulnerableSave = 0, battle.BestSave(p.InvulnerableSave, 3)
		c.step("ethereal", "Being ethereal, it has a 3+ invulnerable save in place of armour.")
	}
	p.MagicResistance = slices.Max(append(p.numbers(resistance), 0))
	if p == c.body && p.has(wardSave) && p.InvulnerableSave == 0 {
		c.warn("It has a ward save, but the file does not say how good. Supply it.")
	}
}

func saveOf(steps int) int {
	if steps <= 0 {
		return 0
	}
	return max(1, 7-steps)
}
