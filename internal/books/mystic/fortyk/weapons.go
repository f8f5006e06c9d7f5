package fortyk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/words"
)

// This file words a list's weapons as a 5th-edition codex would. Each comes with what is left to the players.

var (
	gunRules = []string{
		army.Template, army.Blast, army.LargeBlast, army.Barrage, army.Pinning, army.Melta, army.TwinLinked,
		army.Rending, army.IgnoresCover,
	}
	// Later editions' types, and those that stand in for them.
	laterKinds = map[arms.Kind]arms.Kind{arms.Salvo: arms.Heavy, arms.Primary: arms.Ordnance}
)

// gun gives no profile for a weapon that cannot be rolled for.
func gun(w army.Weapon) (profile string, left []string) {
	parts, left := understood(w, gunRules)
	if w.Has(army.Sniper) {
		parts = append(parts, "Poisoned (4+)", army.Rending, army.Pinning)
		w.Strength, left = battle.Amount{Plus: 3}, battle.Where(left, func(rule string) bool {
			return rule != army.Sniper
		})
	}
	if w.Has(army.Destroyer) {
		w.Strength = battle.Amount{Plus: 10}
	}
	head := fmt.Sprintf("%s %v", cmp.Or(laterKinds[w.Kind], w.Kind), w.Shots)
	if w.Shots == (battle.Amount{Plus: 1}) && (w.Kind == arms.RapidFire || w.Kind == arms.Pistol) {
		head = string(w.Kind)
	}
	head = fmt.Sprintf("AP%s %s", strings.Replace(w.AP.String(), "0", "-", 1), head)
	if w.Times == 0 && !w.Strength.IsZero() {
		head = fmt.Sprintf("S%v %s", w.Strength, head)
	}
	if w.Range > 0 {
		head = fmt.Sprintf(`%d" %s`, w.Range, head)
	}
	if profile = strings.Join(append([]string{head}, distinct(parts)...), ", "); !troops.IsGun(profile) {
		return "", []string{"its profile, which has no plain numbers"}
	}
	return profile, left
}

// understood splits a weapon's rules into poison and those that are known, and the rest.
func understood(w army.Weapon, known []string) (parts, left []string) {
	for _, rule := range w.With {
		switch need := army.Poison(rule); {
		case need > 0:
			parts = append(parts, fmt.Sprintf("Poisoned (%d+)", need))
		case slices.Contains(known, rule):
			parts = append(parts, rule)
		default:
			left = append(left, rule)
		}
	}
	return parts, left
}

func distinct(parts []string) (kept []string) {
	for _, like := range battle.Alike(parts, func(part string) string { return strings.Fields(part)[0] }) {
		kept = append(kept, like[0])
	}
	return kept
}

// piercing is the worst AP at which a later edition's close combat weapon counts as a power weapon.
const piercing = 3

// melee words a close combat weapon in the hands of a model of some Strength.
func melee(w army.Weapon, strength int) (profile string, left []string) {
	parts, left := understood(w, []string{army.Rending, army.TwoHanded})
	if w.Has(army.Fleshbane) {
		parts = append(parts, "Poisoned (2+)")
	}
	switch {
	case w.Times > 1 && w.Has(army.Unwieldy):
		parts = append(parts, "power fist")
	case w.Times != 1:
		parts = append(parts, fmt.Sprint("S", min(10, w.Times*strength+w.Strength.Plus)))
	case w.Strength.Plus > 0:
		parts = append(parts, fmt.Sprintf("+%d S", w.Strength.Plus))
	}
	if 0 < w.AP.Plus && w.AP.Plus <= piercing && !slices.Contains(parts, "power fist") {
		parts = append(parts, "power weapon")
	}
	left = battle.Where(left, func(rule string) bool {
		return rule != army.Fleshbane && (rule != army.Unwieldy || !slices.Contains(parts, "power fist"))
	})
	return cmp.Or(strings.Join(append(parts, inProse(w, strength)...), ", "), "normal"), left
}

var (
	// A sentence that opens with a condition says nothing of the weapon as it usually is.
	conditional = words.Pattern(`^(if|on any|when|whilst|in addition|additionally|furthermore)\b`)
	powerFist   = words.Pattern(`power fist|power klaw|thunder hammer`)
	powered     = words.Pattern(`power weapon|force weapon|lightning claw|relic blade|diresword|` +
		`ignores? armour|no (armour )?saves? (may|are)|dreadnought close combat weapon`)
	doubled       = words.Pattern(`doubles the walker|^a \w+ \w+ is treated as a dreadnought`)
	addedStrength = words.Pattern(`(?:adds|confers|with a) \+(\d) ?(?:s\b|strength|to its strength)`)
	setStrength   = words.Pattern(`(?:resolved at strength |confers s)(\d+)\b`)
	addedAttacks  = words.Pattern(`(?:^|has |confer |grants |adds )\+(\d) ?(?:a\b|attack)`)
	poisoned      = words.Pattern(`poisoned \(?([2-6])\+|wounds on a roll of ([2-6])\+`)
	twoHanded     = words.Pattern(`two-handed|two hands|both hands`)
)

// inProse reads what a 5th-edition list says of a close combat weapon.
func inProse(w army.Weapon, strength int) (parts []string) {
	if w.Text == "" {
		return nil
	}
	text := strings.Join(battle.Where(strings.Split(words.Fold(w.Text), ". "), func(sentence string) bool {
		return !conditional.MatchString(sentence)
	}), ". ")
	say := func(pattern words.Regexp, format string) bool {
		found := pattern.FindStringSubmatch(text)
		if found != nil {
			parts = append(parts, strings.ReplaceAll(format, "#", strings.Join(found[1:], "")))
		}
		return found != nil
	}
	if !say(powerFist, "power fist") {
		say(powered, "power weapon")
		_ = say(doubled, fmt.Sprint("S", min(10, 2*strength))) || say(setStrength, "S#") || say(addedStrength, "+# S")
	}
	say(addedAttacks, "+# A")
	say(poisoned, "poisoned (#+)")
	say(twoHanded, "two-handed")
	if strings.Contains(text, "rending") {
		parts = append(parts, "rending")
	}
	return parts
}
