package mystic

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// learnable are the spells of a wizard's own lore, and then those that any wizard may be given.
func (s *State) learnable(u *Unit) (spells []convert.Spell) {
	if u.Psyker == nil || u.Psyker.Level == 0 {
		return nil
	}
	common := convert.AnyWizardsSpells(u.Psyker.Ld, s.Rulings)
	for _, spell := range slices.Concat(u.Psyker.LoreSpells, u.spells(), common) {
		if !slices.ContainsFunc(spells, func(known convert.Spell) bool { return spellID(known) == spellID(spell) }) {
			spells = append(spells, spell)
		}
	}
	return spells
}

var learnAction = unitAction("pick-spells", "Pick spells", func(f *form.Form, s *State, u *Unit) deed {
	offered := s.learnable(u)
	picked := form.Choices("spells", "Its spells", form.Options(offered, func(spell convert.Spell) form.Option {
		name := words.Marked(spell.Name, spell.Sample)
		return form.Labelled(spellID(spell), fmt.Sprintf("%s (%d+)", name, spell.Levels[0].CastingValue))
	})...).Ask(f)
	return func(p *play) error {
		if offered == nil {
			return fault.New("%s is not a wizard", u.Name)
		}
		if len(picked) == 0 || len(picked) > u.Psyker.Level {
			return bar(fmt.Sprintf("A level %d wizard has up to %[1]d", u.Psyker.Level), "magic-level").
				Prefaced("%s cannot have %s", u.Name, words.Count(len(picked), "spell"))
		}
		p.Title = u.Name + " picks its spells"
		u.learn(p.Table, battle.Where(offered, func(spell convert.Spell) bool {
			return slices.Contains(picked, spellID(spell))
		}))
		return nil
	}
})

// rollable are the spells of its lore that a die can come up as.
func (u *Unit) rollable() []convert.Spell {
	if u.Psyker == nil {
		return nil
	}
	const faces = 6
	lore := u.Psyker.LoreSpells
	if numbered := battle.Where(lore, func(spell convert.Spell) bool { return spell.Number > 0 }); numbered != nil {
		lore = numbered
	}
	if len(lore) != faces {
		return nil
	}
	return lore
}

var rollSpellsAction = plainAction("roll-spells", "Roll for spells", func(p *play, u *Unit) error {
	lore := u.rollable()
	if lore == nil {
		return fault.New("%s has no lore of six spells to roll on", u.Name).Fix("Pick its spells")
	}
	p.Title = u.Name + " rolls on " + u.Psyker.Lore
	var rolled []convert.Spell
	for len(rolled) < min(u.Psyker.Level, len(lore)) {
		spell := lore[p.Roll(table.Roll{Key: "spell", Side: u.Side, Label: "Which spell", Dice: 1}).Value-1]
		if slices.ContainsFunc(rolled, func(had convert.Spell) bool { return had.Name == spell.Name }) {
			p.Tell("magic-level", "It has %s already, so it rolls again.", spell.Name)
		} else {
			rolled = append(rolled, spell)
		}
	}
	u.learn(p.Table, rolled)
	return nil
})

func (u *Unit) learn(t table.Table, spells []convert.Spell) {
	u.Psyker.Spells, u.Casts = spells, u.Psyker.Level
	for _, spell := range spells {
		t.Tell("magic-level", "%s has %s: %s.", u.Name, spell.Name, spell.Levels[0].Profile)
	}
}

// learnButtons stand out only for a wizard that has no spell.
func (s *State) learnButtons(u *Unit) (buttons []board.Button) {
	if u.Psyker == nil || u.Psyker.Level == 0 || len(u.spells()) > 0 && s.Round > 1 {
		return nil
	}
	pick := learnAction.FormButton(learnAction.Title, u.self())
	if len(u.spells()) > 0 {
		pick = pick.In(board.Quiet)
	}
	if u.rollable() == nil {
		return []board.Button{pick}
	}
	return []board.Button{pick, u.button(rollSpellsAction).In(pick.Style)}
}
