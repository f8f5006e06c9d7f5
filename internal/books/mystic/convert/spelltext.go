package convert

import (
	"cmp"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// This file reads a spell out of a list's own words.

// How long a spell lasts.
const (
	ForATurn = "turn"
	InPlay   = "in play"
)

// SpellCells are what a file says of a spell. A rule has only its Text.
type SpellCells struct{ Cast, Range, Kind, Text string }

// castOn allows for a dropped letter or space, since these texts are typed by volunteers.
const castOn = `\bca?s?t(?:ing value|s? ?on)`

var (
	castingText = words.Pattern(
		`^.{0,60}?(?:` + castOn + `(?: an?| of)?:? ?(\d+) ?\+|\(?(\d+)\+ to cast)`)
	castingLine = words.Pattern(`(?i)^[^.]{0,40}?` + castOn + `(?: an?)?:? ?[\d+/ ]+[\s,.]*`)
	spellRange  = words.Pattern(`(?:range of|within|range:?) (?:up to )?(\d+) ?"`)
	spellHits   = words.Pattern(
		`(?:^|caus\w+ |inflict\w* |takes |suffers )(\d?d[36](?:\+\d)?|\d) (?:strength|s) ?(\d+)\b`)
	spellBreath = words.Pattern(`^(?:strength|s) ?(\d+) breath weapon`)
	// otherTargets are signs that its hits do not simply fall on one unit.
	otherTargets = Words(`each|every|all (?:enemy )?(?:units|models)|single model|template|remains in play`)
	noSaveText   = Words(`no armou?r saves?|ignor\w+ armou?r`)
	flamesText   = Words(`flaming|fire attack`)
	panicText    = words.Pattern(`^panic test|immediately takes? a panic test`)
	turnText     = Words(
		`until (?:the )?(?:end|start|beginning|next)|lasts? (?:for )?one turn|next turn|duration of the`)
)

// castingValue looks only at the opening of a text, since every rule of a game system is asked.
func (c SpellCells) castingValue() int {
	if c.Cast != "" {
		return firstNumber(c.Cast)
	}
	if opening := c.Text[:min(len(c.Text), 120)]; strings.ContainsAny(opening, "+＋") {
		if match := castingText.FindStringSubmatch(words.Fold(opening)); match != nil {
			return firstNumber(match[1] + match[2])
		}
	}
	return 0
}

// ReadSpell reads a spell's numbers as far as they are plain, and keeps its text. It is false of anything that has no
// casting value, and of a bound spell.
func ReadSpell(name string, cells SpellCells) (FantasySpell, bool) {
	value := cells.castingValue()
	if value < 1 || value > 40 {
		return FantasySpell{}, false
	}
	for _, named := range Known().NamedSpells {
		if loreKey(bareName(name)) == loreKey(named.Name) {
			name = named.Name
		}
	}
	spell := FantasySpell{Name: name, CastingValue: value, Range: StatValue(cells.Range)}
	spell.Effect = castingLine.ReplaceAllString(strings.Join(strings.Fields(cells.Text), " "), "")
	text := words.Fold(spell.Effect)
	all := words.Fold(cells.Kind) + ". " + text
	if strings.Contains(words.Fold(name)+all, "bound spell") {
		return spell, false
	}
	if reach := spellRange.FindStringSubmatch(text); reach != nil {
		spell.Range = cmp.Or(spell.Range, firstNumber(reach[1]))
	}
	missile := strings.Contains(all, "magic missile") && !strings.Contains(all, "not a magic missile")
	hits, breath := spellHits.FindStringSubmatchIndex(text), spellBreath.FindStringSubmatch(text)
	switch {
	case breath != nil:
		spell.Area, spell.Strength = "template", min(10, firstNumber(breath[1]))
	case hits != nil && !otherTargets.MatchString(all[:len(all)-len(text)+hits[1]]):
		spell.Hits, spell.Strength = readAmount(text[hits[2]:hits[3]]), min(10, firstNumber(text[hits[4]:hits[5]]))
		spell.MagicMissile, spell.IgnoresArmour = missile, noSaveText.MatchString(text)
		spell.Flaming = flamesText.MatchString(text)
	case strings.Contains(all, "remains in play"):
		spell.Lasts = InPlay
	case panicText.MatchString(text):
		spell.Panic = true
	case turnText.MatchString(all):
		spell.Lasts = ForATurn
	}
	return spell, true
}
