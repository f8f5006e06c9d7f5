package convert

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// Datasheet words a unit for people, so that the page, the terminal and paper all say the same.
type Datasheet struct {
	// Kind is the unit's size and types, and Was is what it was in Fantasy.
	Kind    string  `json:"kind"`
	Was     string  `json:"was"`
	Lines   []Line  `json:"lines"`
	Weapons []Entry `json:"weapons"`
	Powers  []Entry `json:"powers"`
	Items   []Entry `json:"items"`
	// Rules are the unit's, and then what else a player must remember.
	Rules []string `json:"rules"`
	// Explained has each of them with a reminder, and then the rules that were not converted.
	Explained []Entry `json:"explained"`
	// Translations and Working are the unit's, as plain phrases.
	Translations []string `json:"translations"`
	Working      []string `json:"working"`
}

// Line is one part's stats before and after, under FantasyHeadings and Headings.
type Line struct {
	Name    string   `json:"name"`
	Fantasy []string `json:"fantasy"`
	Cells   []string `json:"cells"`
}

// Entry is a weapon, power or item, and what it does.
type Entry struct {
	Name    string `json:"name"`
	Profile string `json:"profile"`
}

// The headings of a Line.
var (
	FantasyHeadings = append(slices.Clone(StatNames), "Sv")
	Headings        = append(slices.Clone(StatNames[1:]), "Sv", "Inv")
)

// Cells words the stats in the order WS, BS, S, T, W, I, A, Ld.
func (s Stats) Cells() []string {
	var cells []string
	for _, value := range []int{s.WS, s.BS, s.S, s.T, s.W, s.I, s.A, s.Ld} {
		cells = append(cells, numberText(value))
	}
	const attacks = 6
	switch {
	case s.SpecialAttacks:
		cells[attacks] = "*"
	case s.RandomAttacks != "" && s.A > 0:
		cells[attacks] = s.RandomAttacks + "+" + strconv.Itoa(s.A)
	case s.RandomAttacks != "":
		cells[attacks] = s.RandomAttacks
	}
	return cells
}

// Weapons lists each weapon once. It names the bearers of one that the first part lacks or uses differently.
func (u Unit) Weapons() []Entry {
	entries := []Entry{}
	var bearers [][]string
	add := func(p Part, name, profile string) {
		i := slices.Index(entries, Entry{name, profile})
		if i < 0 {
			i, entries, bearers = len(entries), append(entries, Entry{name, profile}), append(bearers, nil)
		}
		bearers[i] = append(bearers[i], p.Name)
	}
	for _, p := range u.Parts {
		for _, w := range p.Ranged {
			add(p, w.Name, w.Profile)
		}
		for _, w := range p.Melee {
			// A plain weapon says nothing that the stat line does not.
			if w.Profile != fmt.Sprintf("S%d", p.Stats.S) || w.Name != unarmed && len(p.Melee) == 1 && p.Role != Mount {
				add(p, w.Name, w.Profile)
			}
		}
	}
	for i, names := range bearers {
		if !slices.Contains(names, u.Parts[0].Name) {
			entries[i].Name += " (" + strings.Join(names, ", ") + ")"
		}
	}
	return entries
}

// Datasheet words the unit.
func (u Unit) Datasheet() Datasheet {
	sheet := Datasheet{
		Kind: u.kind(), Was: strings.Trim(string(u.Category)+", "+strings.ToLower(string(u.TroopType)), ", "),
		Lines: []Line{}, Weapons: u.Weapons(), Powers: []Entry{}, Items: []Entry{}, Rules: u.reminders(),
		Translations: []string{}, Working: []string{}, Explained: u.explained(),
	}
	for _, t := range u.Translations {
		if t.From != t.To && !isCommand(t.From) {
			sheet.Translations = append(sheet.Translations, t.From+" → "+t.To)
		}
	}
	for _, step := range u.Working {
		if at := strings.LastIndex(step, " ["); at >= 0 {
			step = step[:at]
		}
		sheet.Working = append(sheet.Working, step)
	}
	for _, p := range u.Parts {
		line := Line{Name: p.Name, Cells: append(p.Stats.Cells(), SaveText(p.ArmourSave), SaveText(p.InvulnerableSave))}
		if p.Count > 1 {
			line.Name = fmt.Sprintf("%d × %s", p.Count, p.Name)
		}
		for _, cell := range p.Fantasy.Cells() {
			if *cell == "" || *cell == "-" {
				*cell = "–"
			}
			line.Fantasy = append(line.Fantasy, *cell)
		}
		line.Fantasy = append(line.Fantasy, SaveText(p.FantasySave))
		sheet.Lines = append(sheet.Lines, line)
	}
	if u.Psyker != nil {
		for _, spell := range u.Psyker.Spells {
			name, effect := words.Marked(spell.Name, spell.Sample), spell.Effect
			if spell.Levels[0].Strength > 0 && strings.Contains(effect, "Strength") {
				effect = "In Fantasy: " + effect
			}
			for _, level := range spell.Levels {
				sheet.Powers = append(sheet.Powers, Entry{name, strings.TrimSuffix(level.Profile+". "+effect, ". ")})
				name, effect = "… boosted", ""
			}
		}
	}
	for _, item := range u.Items {
		profile := strings.Join(item.Effects, "; ")
		if profile == magicWeapon {
			continue // It is among the weapons.
		}
		if profile == "" {
			profile = strings.TrimSuffix("Not converted: "+item.Text, ": ")
		}
		sheet.Items = append(sheet.Items, Entry{item.Name, profile})
	}
	return sheet
}

func (u Unit) kind() string {
	kind := notes{words.Count(u.Models, "model")}
	if u.MaxModels != nil && *u.MaxModels > *u.MinModels {
		kind[0] += fmt.Sprintf(" (%d-%d)", *u.MinModels, *u.MaxModels)
	}
	for _, unitType := range u.Types {
		kind.add(true, "%s", unitType)
	}
	kind.add(u.Unique, "Unique")
	kind.add(u.BodyguardOf != "", "bodyguard of %s", u.BodyguardOf)
	return strings.Join(kind, " · ")
}

func (u Unit) reminders() []string {
	rules := notes{}
	for _, rule := range u.Rules {
		if rule == string(IsPsyker) && u.Psyker != nil {
			rule += " (" + words.Count(u.Psyker.Level, "power") + ")"
		}
		rules = append(rules, strings.Replace(rule, string(ExtraAttack), string(ExtraAttack)+" (included)", 1))
	}
	if body := slices.IndexFunc(u.Parts, func(p Part) bool { return p.TakesHits }); body > 0 {
		rules.add(u.Parts[body].Role == Chariot, "Shots hit the %s", u.Parts[body].Name)
		rules.add(u.Parts[body].Role == Mount, "All hits go to the %s", u.Parts[body].Name)
	}
	rules.add(u.MagicResistance > 0, "%s", ResistanceText(u.MagicResistance))
	if u.Psyker != nil {
		rules.add(u.Psyker.CastBonus > 0, "%+d Ld in psychic tests", u.Psyker.CastBonus)
	}
	rules.add(u.PowerDice > 0, "%s in psychic tests", words.Plural(u.PowerDice, "extra die", "extra dice"))
	rules.add(u.CombatBonus > 0, "%+d to combat results", u.CombatBonus)
	rules.add(u.OutnumberBonus > 0, "%+d to combat results while it outnumbers its foe", u.OutnumberBonus)
	return rules
}
