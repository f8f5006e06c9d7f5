package army

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/seventh/almanac"
	"github.com/perils-referee/perils/internal/words"
)

// described lists an entry's rules and wargear with their texts. An upgrade that has none is known by its name.
func described(entry *battlescribe.Entry) []battlescribe.Rule {
	found := battle.Where(entry.Rules, func(rule battlescribe.Rule) bool { return !rule.Hidden })
	for _, profile := range entry.Profiles {
		if text := profile.Get("Description"); text != "" && !profile.Hidden {
			found = append(found, battlescribe.Rule{Name: profile.Name, Description: text})
		}
	}
	if len(found) == 0 && entry.Type == "upgrade" {
		found = append(found, battlescribe.Rule{Name: entry.Name})
	}
	return found
}

var (
	confers = words.Pattern(`(?i)^([^,.]+?) (?:confers|grants|has) (an? \d\+)`)
	newType = words.Pattern(`^(?:if an? (.+?) has this \w+, )?its unit type (?:is|becomes) ([a-z ]+)\.?$`)
)

// ward is the invulnerable save that an entry always gives a model, or 0.
func ward(entry *battlescribe.Entry, model string) (save int) {
	if isGlossary(entry) {
		return 0
	}
	for _, rule := range described(entry) {
		// This edition's books name the item or its bearer, where the stock phrases say "This model".
		text := strings.TrimSpace(rule.Description)
		if found := confers.FindStringSubmatch(text); found != nil {
			subject := words.Key(strings.TrimPrefix(strings.TrimPrefix(spaced(found[1]), "the "), "a "))
			if strings.Contains(words.Key(rule.Name), subject) || strings.Contains(words.Key(model), subject) {
				text = "This model has " + found[2] + text[len(found[0]):]
			}
		}
		if text != "" && !strings.Contains(words.Fold(text), "invulnerable") {
			continue
		}
		for _, e := range (effect.Lore{Known: almanac.Abilities()}).Ability(rule.Name, text).Effects {
			if e.Do == effect.Set && e.To == effect.Invulnerable && e.Only == "" && e.If == "" && !e.IsAura() {
				save = battle.BestSave(save, e.Need)
			}
		}
	}
	return save
}

// equip gives the models of one profile the saves of their rules and wargear. An item that fewer were bought of goes
// to that many, and one under an entry with several profiles to nobody, as its bearer is not known.
func (s *selection) equip(holder *battlescribe.Entry, models []*Model) {
	for _, entry := range s.entries {
		bearers := len(models)
		switch {
		case entry == holder, entry == s.root && len(modelProfiles(entry)) == 0:
		case s.owner(entry) == holder && len(modelProfiles(holder)) == 1:
			bearers = number(entry)
		default:
			continue
		}
		save := ward(entry, models[0].Name)
		for _, m := range models {
			if better := battle.BestSave(m.Invulnerable, save); bearers > 0 && better != m.Invulnerable {
				m.Invulnerable, bearers = better, bearers-1
			}
		}
	}
}

// readNewType follows an upgrade that says what its bearer's type becomes, as catalogues may not change the profile.
func (u *Unit) readNewType(entry *battlescribe.Entry) {
	for _, rule := range described(entry) {
		found := newType.FindStringSubmatch(words.Fold(rule.Description))
		if found != nil && ReadType(found[2]) != "" && (found[1] == "" || ReadType(found[1]) == u.Type) {
			u.Type = ReadType(found[2])
		}
	}
}

// isGlossary reports whether an entry lists powers, so that its rules only explain what those may give.
func isGlossary(entry *battlescribe.Entry) bool {
	return len(modelProfiles(entry)) == 0 && slices.ContainsFunc(entry.Profiles, func(p battlescribe.Profile) bool {
		return p.Get("Warp Charge") != ""
	})
}
