package mystic

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// takeEffect does what a spell that works does.
func (c casting) takeEffect(t table.Table, level convert.SpellLevel) {
	spell, targets := c.spell, []*Unit{c.target}
	if c.target == nil {
		targets = c.Where(func(foe *Unit) bool {
			return spell.GroundsFlyers && foe.Side != c.caster.Side && foe.Alive() && foe.Flies()
		})
	}
	for _, target := range targets {
		if counts := target.CountsAs(); counts != "" {
			t.Tell("magic-equivalents", "To magic, %s counts as a %s.", target.Name, counts)
		}
		if _, immune := convert.ResistanceSave(target.Resistance()); immune && target.Side != c.caster.Side {
			t.Tell("magic-resistance", "%s: Magic Resistance %d is immunity to this.", target.Name, target.Resistance())
			continue
		}
		if isAttack(spell) {
			c.strike(t, level)
		}
		if target.Alive() {
			c.enchant(t, target)
		}
	}
	if spell.Effect != "" {
		t.Tell("", "%s", spell.Effect)
	}
	if spell.EndsMagicPhase {
		c.endMagic(t)
	}
}

func (c casting) strike(t table.Table, level convert.SpellLevel) {
	attack := c.attack(c.caster, c.spell, level)
	if level.CastingValue > 0 {
		t.Tell("magic-strength", "It strikes at S%d, the better of its own Strength and the caster's Ld.",
			attack.Strength)
	}
	var hits int
	if c.spell.Area != "" {
		hits = underMarker(t, c.caster.Side, c.spell.Area, max(1, troops.Amount(level.Hits).Plus)*c.target.ModelsLeft())
	} else {
		hits = troops.Amount(level.Hits).Roll(t, spellHits(c.caster.Side))
	}
	if attack.Hit.Need != battle.Automatic {
		t.Tell("magic-missiles", "It rolls to hit on the caster's BS %d.", c.caster.Master().Stats.BS)
	}
	c.target.suffer(t, c.target.Squad().Shoot(t, c.target.Health(), attack, hits))
}

func (c casting) enchant(t table.Table, target *Unit) {
	spell := c.spell
	effect := troops.Effect{Name: spell.Name, Rules: spell.Grants, Grounds: spell.GroundsFlyers, Until: c.caster.Side}
	if spell.Lasts == convert.InPlay {
		effect.Until = table.Anyone
		t.Tell("magic-level", "It remains on %s until it is lifted, under that unit's Magic.", target.Name)
	}
	if len(spell.Grants) > 0 || spell.GroundsFlyers || spell.Lasts != "" {
		target.Effects = append(target.Effects, effect)
	}
	switch {
	case slices.Contains(spell.Grants, convert.MovesAsJumpInfantry):
		t.Tell("named-spells", "One model of %s may move as jump infantry.", target.Name)
	case len(spell.Grants) > 0:
		t.Tell("", "%s: gains %s.", target.Name, ruleList(spell.Grants))
	}
	if spell.GroundsFlyers && target.Flies() {
		t.Tell("fly", "%s. %s", target.Name, target.Movement())
	}
	if spell.Panic && !target.FallingBack {
		c.testMorale(t, target, "{unit}: Panic, as a Morale test", "psychology")
	}
}

func ruleList(rules []convert.Rule) string {
	list := make([]string, len(rules))
	for i, rule := range rules {
		list[i] = string(rule)
	}
	return words.And(list)
}

func (s *State) endMagic(t table.Table) {
	s.MagicEnded = true
	t.Tell("ends-the-magic-phase", "The magic phase ends: no more psychic tests this turn.")
}

var endMagicAction = plainAction("end-magic", "End the magic phase", func(p *play, u *Unit) error {
	if !u.onTable() || !u.Has(convert.EndsMagicPhase) {
		return bar("It has no rule or item on the table that does", "ends-the-magic-phase").
			Prefaced("%s cannot end the magic phase", u.Name)
	}
	p.Title = u.Name + " ends the magic phase"
	p.State.endMagic(p.Table)
	return nil
})
