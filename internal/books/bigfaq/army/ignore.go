package army

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
)

// IgnoreWounds is an ability that may stop a model from losing a wound.
type IgnoreWounds struct {
	Name string
	// Roll is the least result of a D6 that succeeds.
	Roll int
	Only Harm
}

// Harm is the kind of wound that an ability is limited to.
type Harm string

// The kinds of harm. Wounds from Perils of the Warp are mortal wounds too.
const (
	AnyWound    Harm = ""
	MortalWound Harm = "mortal"
	PerilsWound Harm = "perils"
)

// namedIgnores are known by name, for exports that give no text.
var namedIgnores = []IgnoreWounds{
	{"Disgustingly Resilient", 5, AnyWound},
	{"Tenacious Survivor", 6, AnyWound},
	{"The Flesh is Weak", 6, AnyWound},
	{"Power from Pain", 6, AnyWound},
	{"Black Rage", 6, AnyWound},
}

// ignoreText is slow to compile, and many lists never need it.
var ignoreText = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:loses? a wound|suffers? an? (?:mortal |unsaved )?wound).{0,160}?` +
		`\bon an? (?:roll of (?:an? )?)?([2-6])\b[^.]{0,40}?(?:not lost|not lose|is ignored)`)
})

var (
	// Auras, litanies and one-off saves depend on the table, so the players add them when they apply.
	conditional = regexp.MustCompile(`friendly|within \d|litany|invocation|once per|drone|(?:that|affected) unit`)
	perilsBonus = regexp.MustCompile(`adding (\d) to the roll[^.]*perils`)
)

func readIgnoreWounds(selection *battlescribe.Entry, abilities []ability) []IgnoreWounds {
	var found []IgnoreWounds
	has := func(name string) bool {
		return slices.ContainsFunc(found, func(i IgnoreWounds) bool { return Same(i.Name, name) })
	}
	var names Names
	for _, a := range abilities {
		if !a.attendant && !has(a.name) {
			names = append(names, a.name)
			found = append(found, ignoresIn(a)...)
		}
	}
	for _, child := range selection.Children {
		names = append(names, strings.TrimLeft(strings.TrimPrefix(child.Name, "Warlord Trait:"), "123456.) "))
	}
	for _, known := range namedIgnores {
		if names.Has(known.Name) && !has(known.Name) {
			found = append(found, known)
		}
	}
	return found
}

func ignoresIn(a ability) []IgnoreWounds {
	if !containsAny(a.text, "not los", "is ignored") {
		return nil
	}
	text := words.Fold(a.text)
	at := ignoreText().FindStringSubmatchIndex(text)
	if at == nil {
		return nil
	}
	passage := text[strings.LastIndex(text[:at[0]], ". ")+1 : at[1]]
	if conditional.MatchString(words.Fold(a.name) + ". " + passage) {
		return nil
	}
	roll := int(text[at[2]] - '0')
	switch bonus := perilsBonus.FindStringSubmatch(passage); {
	case bonus != nil:
		return []IgnoreWounds{{a.name, roll, MortalWound}, {a.name, max(2, roll-number(bonus[1])), PerilsWound}}
	case strings.Contains(passage, "perils"):
		return []IgnoreWounds{{a.name, roll, PerilsWound}}
	case strings.Contains(passage, "mortal") && !containsAny(passage, "wound or", "or mortal", "or a mortal"):
		return []IgnoreWounds{{a.name, roll, MortalWound}}
	}
	return []IgnoreWounds{{a.name, roll, AnyWound}}
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
