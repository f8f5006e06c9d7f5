package rosters

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/words"
)

// This file finds spells, which files keep as profiles or as rules, and the lores that hold them.

var (
	spellNumber = words.Pattern(`^\s*([0-6])\s*[.)-]\s*`)
	loreWrapper = words.Pattern(`(?i)^(?:show )?(?:spells? (?:rules )?(?:from|of) )(?:the )?|^spells rules \(|\)$`)
	plainGroup  = convert.Words(`^(?:show )?spells?(?: lore| rules)?$|^magic$|^lores?$|signature`)
)

type lore struct {
	name   string
	spells []convert.FantasySpell
}

// spellsIn reads a node's spells. One that has both a profile and a rule takes its cells from one and its text from
// whichever says more.
func spellsIn(n *node) (spells []convert.FantasySpell) {
	add := func(name string, cells convert.SpellCells) {
		number := 0
		for _, numbered := range []string{n.name, name} {
			match := spellNumber.FindStringSubmatch(numbered)
			if match != nil && spellName(numbered) == spellName(name) {
				number = convert.StatValue(match[1])
			}
		}
		if spell, ok := convert.ReadSpell(spellName(name), cells); ok {
			spell.Number = number
			spells = withSpells(spells, []convert.FantasySpell{spell})
		}
	}
	for _, p := range n.profiles {
		if cast := cell(p, "cast", "castingvalue", "castson", "dificultad"); cast != "" {
			add(p.Name, convert.SpellCells{
				Cast: cast, Range: cell(p, "range"), Kind: cell(p, "type"),
				Text: cell(p, "details", "effect", "description"),
			})
		}
	}
	for _, rule := range n.rules {
		add(rule.Name, convert.SpellCells{Text: rule.Description})
	}
	return spells
}

// isSpell is true of a free option that is one numbered spell, wherever it is offered.
func (n *node) isSpell() bool {
	return n.cost == 0 && spellNumber.MatchString(n.name) && len(spellsIn(n)) == 1
}

// loreAround names the lore in which a single spell is offered, or gives "".
func (n *node) loreAround() string {
	for _, group := range slices.Backward(n.groups) {
		if !plainGroup.In(group) && !n.under(magicGroup) {
			return tidyLore(group)
		}
	}
	return ""
}

func spellName(name string) string {
	return convert.CleanName(spellNumber.ReplaceAllString(name, ""))
}

// withSpells adds those that are not there already.
func withSpells(known, more []convert.FantasySpell) []convert.FantasySpell {
	for _, spell := range more {
		if !slices.ContainsFunc(known, func(k convert.FantasySpell) bool { return words.Same(k.Name, spell.Name) }) {
			known = append(known, spell)
		}
	}
	return known
}

// withLores is like withSpells, but keeps a spell once for each lore that has it.
func withLores(known, more []convert.FantasySpell) []convert.FantasySpell {
	for _, spell := range more {
		if !slices.ContainsFunc(known, func(k convert.FantasySpell) bool {
			return words.Same(k.Name, spell.Name) && (spell.Lore == "" || words.Same(k.Lore, spell.Lore))
		}) {
			known = append(known, spell)
		}
	}
	return known
}

// fewestInALore keeps a wizard's one or two spells of its own from being taken for a lore.
const fewestInALore = 3

// loresIn finds the entries and groups, at any depth, that hold spells or whose options each do.
func loresIn(options []*battlescribe.Node) (lores []lore) {
	opened := map[string]bool{}
	for options = slices.Clone(options); len(options) > 0; options = options[1:] {
		holder := options[0]
		if opened[holder.Entry.ID] || !holder.MayShow() || magicGroup.In(holder.Entry.Name) {
			continue
		}
		opened[holder.Entry.ID] = true
		l := lore{name: loreName(holder)}
		for _, option := range holder.Options() {
			if own := spellsIn(newNode(option.Current(), nil)); len(own) == 1 {
				l.spells = withSpells(l.spells, own)
			} else {
				options = append(options, option)
			}
		}
		l.spells = withSpells(l.spells, spellsIn(newNode(holder.Current(), nil)))
		known := slices.ContainsFunc(lores, func(other lore) bool {
			return len(withSpells(slices.Clone(other.spells), l.spells)) == len(other.spells)
		})
		if len(l.spells) < fewestInALore || known {
			continue
		}
		for i := range l.spells {
			l.spells[i].Lore = l.name
		}
		slices.SortStableFunc(l.spells, func(a, b convert.FantasySpell) int {
			return cmp.Or(cmp.Compare(cmp.Or(a.Number, 9), cmp.Or(b.Number, 9)), a.CastingValue-b.CastingValue)
		})
		lores = append(lores, l)
	}
	return lores
}

func loreName(holder *battlescribe.Node) string {
	if name := holder.Entry.Name; !plainGroup.In(name) && !wizardLevelTag.In(name) || holder.Parent.Parent == nil {
		return tidyLore(name)
	}
	return "Spells of " + convert.CleanName(holder.Parent.Entry.Name)
}

func tidyLore(name string) string { return loreWrapper.ReplaceAllString(convert.CleanName(name), "") }
