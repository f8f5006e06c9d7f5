package convert

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/words"
)

// Facts are what a player has supplied because files leave it out. They go by name, so they serve every later list.
type Facts struct {
	Units  []UnitFacts         `json:"units,omitempty" yaml:"units,omitempty"`
	Grants map[string][]string `json:"grants,omitempty" yaml:"grants,omitempty"`
	Spells []FantasySpell      `json:"spells,omitempty" yaml:"spells,omitempty"`
}

// UnitFacts replace what a file says, or fails to say, about every unit of one name. Each field is as in FantasyUnit.
type UnitFacts struct {
	Name     string       `json:"name" yaml:"name,required"`
	Category string       `json:"category,omitempty" yaml:"category,omitempty"`
	Type     string       `json:"type,omitempty" yaml:"type,omitempty"`
	Size     string       `json:"size,omitempty" yaml:"size,omitempty"`
	Stats    FantasyStats `json:"stats,omitzero" yaml:"stats,omitempty,flow"`
	Save     string       `json:"save,omitempty" yaml:"save,omitempty"`
	Ward     string       `json:"ward,omitempty" yaml:"ward,omitempty"`
	// Rules are added to the unit's own.
	Rules []string `json:"rules,omitempty" yaml:"rules,omitempty"`

	SpecialCharacter *bool  `json:"special_character,omitempty" yaml:"special_character,omitempty"`
	CannotBeGeneral  *bool  `json:"cannot_be_general,omitempty" yaml:"cannot_be_general,omitempty"`
	Limited          *bool  `json:"limited,omitempty" yaml:"limited,omitempty"`
	TwoSlots         *bool  `json:"two_slots,omitempty" yaml:"two_slots,omitempty"`
	BodyguardOf      string `json:"bodyguard_of,omitempty" yaml:"bodyguard_of,omitempty"`

	WizardLevel *int     `json:"wizard_level,omitempty" yaml:"wizard_level,omitempty"`
	Lore        string   `json:"lore,omitempty" yaml:"lore,omitempty"`
	Spells      []string `json:"spells,omitempty" yaml:"spells,omitempty"`
}

// With adds newer facts, which win wherever both speak.
func (f Facts) With(newer Facts) Facts {
	units := slices.Clone(f.Units)
	for _, n := range newer.Units {
		if i := slices.IndexFunc(units, func(old UnitFacts) bool { return sameName(old.Name, n.Name) }); i >= 0 {
			units[i] = units[i].with(n)
		} else {
			units = append(units, n)
		}
	}
	return Facts{units, mergeGrants(f.Grants, newer.Grants), mergeSpells(f.Spells, newer.Spells)}
}

func (f UnitFacts) with(n UnitFacts) UnitFacts {
	return UnitFacts{
		Name: n.Name, Category: cmp.Or(n.Category, f.Category), Type: cmp.Or(n.Type, f.Type),
		Size: cmp.Or(n.Size, f.Size), Stats: f.Stats.with(n.Stats), Rules: orElse(n.Rules, f.Rules),
		Save: cmp.Or(n.Save, f.Save), Ward: cmp.Or(n.Ward, f.Ward),
		SpecialCharacter: cmp.Or(n.SpecialCharacter, f.SpecialCharacter), Limited: cmp.Or(n.Limited, f.Limited),
		CannotBeGeneral: cmp.Or(n.CannotBeGeneral, f.CannotBeGeneral), TwoSlots: cmp.Or(n.TwoSlots, f.TwoSlots),
		BodyguardOf: cmp.Or(n.BodyguardOf, f.BodyguardOf),
		WizardLevel: cmp.Or(n.WizardLevel, f.WizardLevel), Spells: orElse(n.Spells, f.Spells),
		Lore: cmp.Or(n.Lore, f.Lore),
	}
}

func orElse(newer, old []string) []string {
	if newer == nil {
		return old
	}
	return newer
}

func mergeGrants(old, newer map[string][]string) map[string][]string {
	if len(newer) == 0 {
		return old
	}
	merged := maps.Clone(newer)
	replaced := map[string]bool{}
	for name := range newer {
		replaced[words.Key(name)] = true
	}
	for name, rules := range old {
		if !replaced[words.Key(name)] {
			merged[name] = rules
		}
	}
	return merged
}

func mergeSpells(old, newer []FantasySpell) []FantasySpell {
	kept := slices.DeleteFunc(slices.Clone(old), func(spell FantasySpell) bool {
		return slices.ContainsFunc(newer, func(n FantasySpell) bool { return sameName(n.Name, spell.Name) })
	})
	return append(kept, newer...)
}

func (s FantasyStats) with(newer FantasyStats) FantasyStats {
	for i, cell := range s.Cells() {
		*cell = cmp.Or(*newer.Cells()[i], *cell)
	}
	return s
}

// Apply gives the army with the facts written into it.
func (f Facts) Apply(army FantasyArmy) FantasyArmy {
	army.Grants, army.Spells = mergeGrants(army.Grants, f.Grants), mergeSpells(army.Spells, f.Spells)
	army.Units = slices.Clone(army.Units)
	for i, unit := range army.Units {
		for _, at := range f.about(unit) {
			army.Units[i] = f.Units[at].apply(army.Units[i])
		}
	}
	return army
}

// about finds a unit's facts. Those for "Halberdiers" also fit "Old Guard (Halberdiers)", whose own come last and win.
func (f Facts) about(unit FantasyUnit) (found []int) {
	for _, name := range slices.Compact([]string{lastBracket(unit.Name), unit.Name}) {
		for at, facts := range f.Units {
			if sameName(facts.Name, name) {
				found = append(found, at)
			}
		}
	}
	return found
}

// YieldingTo drops the facts that would undo a player's change to a unit.
func (f Facts) YieldingTo(changed FantasyUnit) Facts {
	f.Units = slices.Clone(f.Units)
	own := changed.InParts().Parts[0]
	for _, at := range f.about(changed) {
		facts := &f.Units[at]
		now := map[*string]string{
			&facts.Category: changed.Category, &facts.Size: changed.Size,
			&facts.Type: own.Type, &facts.Save: own.Save, &facts.Ward: own.Ward,
		}
		for i, cell := range facts.Stats.Cells() {
			now[cell] = *own.Stats.Cells()[i]
		}
		for fact, value := range now {
			if *fact != value {
				*fact = ""
			}
		}
		facts.Rules = battle.Where(facts.Rules, func(rule string) bool { return slices.Contains(changed.Rules, rule) })
	}
	return f
}

func (f UnitFacts) apply(unit FantasyUnit) FantasyUnit {
	unit = unit.InParts()
	// A reader's assumption is dropped once the fact is known.
	unit.Assumed = slices.DeleteFunc(slices.Clone(unit.Assumed), func(assumed string) bool {
		return f.Category != "" && strings.Contains(assumed, "category") ||
			f.SpecialCharacter != nil && strings.Contains(assumed, "special character") ||
			f.Limited != nil && strings.Contains(assumed, "a 0-") ||
			f.WizardLevel != nil && strings.Contains(assumed, "magic level")
	})
	unit.Category, unit.Size = cmp.Or(f.Category, unit.Category), cmp.Or(f.Size, unit.Size)
	unit.BodyguardOf, unit.Spells = cmp.Or(f.BodyguardOf, unit.BodyguardOf), orElse(f.Spells, unit.Spells)
	unit.SpecialCharacter = *cmp.Or(f.SpecialCharacter, &unit.SpecialCharacter)
	unit.CannotBeGeneral = *cmp.Or(f.CannotBeGeneral, &unit.CannotBeGeneral)
	unit.Limited, unit.TwoSlots = *cmp.Or(f.Limited, &unit.Limited), *cmp.Or(f.TwoSlots, &unit.TwoSlots)
	unit.WizardLevel = *cmp.Or(f.WizardLevel, &unit.WizardLevel)
	lacking := battle.Where(f.Rules, func(rule string) bool { return !slices.Contains(unit.Rules, rule) })
	unit.Rules, unit.Lore = slices.Concat(unit.Rules, lacking), cmp.Or(f.Lore, unit.Lore)
	if f.WizardLevel != nil {
		// An option or a rule may give a higher level.
		const set = "Magic level set to "
		unit.Rules = slices.DeleteFunc(unit.Rules, func(rule string) bool { return strings.HasPrefix(rule, set) })
		if levelOf(unit) != *f.WizardLevel {
			unit.Rules = append(unit.Rules, set+strconv.Itoa(*f.WizardLevel))
		}
	}
	if f.Lore != "" && f.Spells == nil {
		unit.Spells = nil
	}

	own := &unit.Parts[0]
	own.Stats, own.Save, own.Ward = own.Stats.with(f.Stats), cmp.Or(f.Save, own.Save), cmp.Or(f.Ward, own.Ward)
	if f.Type != "" {
		// The role was guessed from the type, which is now known.
		own.Type, own.Role = f.Type, ""
	}
	return unit
}
