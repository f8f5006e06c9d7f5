package army

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
)

// settlePsyker runs once all of a unit has been read. A psyker knows a power for each level, and up to two more.
func (u *Unit) settlePsyker() {
	u.AskMastery = u.AskMastery && u.Mastery == 0
	if u.Mastery > 0 {
		u.GainFocus()
	}
	if len(u.Generated()) > u.Mastery+2 {
		u.note("The roster lists %d powers. Mark any that it does not know as lost.", len(u.Powers))
	}
}

func (u *Unit) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(u.Notes, note) {
		u.Notes = append(u.Notes, note)
	}
}

func (u *Unit) absorb(part Unit) {
	for _, model := range part.Models {
		model.Kit = u.kitOf(part.Arms(model))
		u.Enlist(*model, 1)
	}
	for _, power := range part.Powers {
		u.add(power)
	}
	for _, note := range part.Notes {
		u.note("%s", note)
	}
	u.Gain(part.Rules...)
	u.study(part.Disciplines...)
	u.print(part.Printed...)
	u.Mastery, u.AskMastery = max(u.Mastery, part.Mastery), u.AskMastery || part.AskMastery
}

func (u *Unit) readAbilities(entry *battlescribe.Entry) {
	u.readPowers(entry)
	names := []string{entry.Name}
	for _, rule := range entry.Rules {
		if !rule.Hidden {
			names = append(names, rule.Name)
		}
	}
	for _, profile := range entry.Profiles {
		if leadingNumber(profile.Get("Warp Charge")) > 0 {
			continue
		}
		level := profile.Get("Mastery Level")
		names = append(names, profile.Name, level, "Mastery "+level)
	}
	for _, name := range names {
		// Fast and Heavy are also the names of slots and weapons, so they are read from the type line alone.
		if rule, known := ReadRule(name); known && rule != Fast && rule != Heavy && !isGlossary(entry) {
			u.Gain(rule)
		}
		u.Mastery = max(u.Mastery, readMastery(name))
		u.AskMastery = u.AskMastery || psykerRule.MatchString(spaced(name)) || u.Powers != nil || isGlossary(entry)
	}
}

var (
	mount = words.Pattern(`^(\w+ ){0,2}(jump packs?|jet ?packs?|jet ?bikes?|(war)?bikes?)$`)
	wings = words.Pattern(`^(\w+ )?(wings|flight)$`)
)

// readMount asks about a model that has bought a pack, a bike or wings, unless the roster says what it becomes.
func (u *Unit) readMount(entry *battlescribe.Entry) {
	if entry.Type != "upgrade" {
		return
	}
	u.readNewType(entry)
	name := spaced(entry.Name)
	if u.Type == Infantry && mount.MatchString(name) || u.Type == Monster && wings.MatchString(name) {
		u.note("The roster calls it %s, but gives it %q.", u.Type.Title(), entry.Name)
		u.Type = ""
	}
}

func (u *Unit) readProfile(written battlescribe.Profile) Model {
	profile := NewModel(written.Name)
	profile.Toughness = min(10, leadingNumber(written.Get("T")))
	profile.WeaponSkill, profile.BallisticSkill = leadingNumber(written.Get("WS")), leadingNumber(written.Get("BS"))
	profile.Strength, profile.Initiative = leadingNumber(written.Get("S")), leadingNumber(written.Get("I"))
	profile.Attacks = leadingNumber(written.Get("A"))
	for i, facing := range facings {
		profile.Facings[i] = min(MostArmour, leadingNumber(written.Get(facing)))
	}
	if wounds := leadingNumber(cmp.Or(written.Get("W"), written.Get("HP"), written.Get("Hull Points"))); wounds > 0 {
		profile.Wounds = min(MostWounds, wounds)
	} else {
		u.note("The roster gives %s no Wounds or Hull Points, so it has 1.", written.Name)
	}
	ld := written.Get("Ld")
	if leadership, err := strconv.Atoi(ld); err == nil && leadership > 0 {
		profile.Leadership = min(10, leadership)
	} else if strings.Trim(words.Fold(ld), "-") != "" {
		u.note("The Leadership of %s is %q, so it is asked for when a test needs it.", written.Name, words.Shorten(ld))
	}
	save := cmp.Or(written.Get("Save"), written.Get("Sv"))
	var ok bool
	if profile.Armour, profile.Invulnerable, ok = ReadSave(save); !ok {
		u.note("The save of %s is %q, which could not be read, so it has none.", written.Name, words.Shorten(save))
	}
	return profile
}

func leadingNumber(text string) int {
	number, _ := strconv.Atoi(firstNumber.FindString(text))
	return number
}
