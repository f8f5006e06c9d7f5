package effect

import (
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// Lore is where a named rule gets its effects: from the player, or else the almanac, or else the stock phrases.
type Lore struct{ Taught, Known Almanac }

// listed is what list builders put before a name, such as "3) " or "Warlord Trait: ".
var listed = words.Pattern(`(?i)^(?:warlord trait[^:]*:\s*)?(?:\d[\d.]*\s*[.):-]?\s+)?`)

// Bare is a name without its number in a table.
func Bare(name string) string { return listed.ReplaceAllString(strings.TrimSpace(name), "") }

// Named lists the rules of a name, however it is spelt.
func Named(rules []Rule, name string) (found []Rule) {
	name = Bare(name)
	isIt := func(own string) bool { return words.Same(own, name) }
	for _, r := range rules {
		if isIt(r.Name) || slices.ContainsFunc(r.Also, isIt) {
			found = append(found, r)
		}
	}
	return found
}

// Ability gives a unit's rule its effects. It has none if nothing is known of it.
func (l Lore) Ability(name, text string) Rule {
	if taught := Named(l.Taught.Abilities, name); taught != nil {
		return Rule{Name: name, Text: text, Effects: taught[0].Effects, Taught: true}
	}
	if known, ok := agreeing(Named(l.Known.Abilities, name), text); ok {
		return Rule{Name: name, Text: text, Effects: known.Effects}
	}
	return Rule{Name: name, Text: text, Effects: ReadPhrases(text)}
}

// Power gives a power its effects. The list's warp charge and range stand, unless they are 0.
func (l Lore) Power(name, text string, charge, reach int) Rule {
	namesakes := Named(l.Known.Powers, name)
	if same := slices.IndexFunc(namesakes, func(r Rule) bool { return r.Cost == charge }); same > 0 {
		namesakes[0], namesakes[same] = namesakes[same], namesakes[0]
	}
	r, ok := agreeing(namesakes, text)
	if taught := Named(l.Taught.Powers, name); taught != nil {
		r = taught[0]
		r.Taught = true
	} else if !ok {
		r = Reminding(text)
	}
	r.Name, r.Text, r.Also = Bare(name), text, nil
	if charge > 0 {
		r.Cost = charge
	}
	if reach > 0 {
		r.Range = reach
	}
	return r
}

// agreeing finds an almanac's entry whose numbers are all in a list's text. Rules changed from book to book, and
// where the two differ, the list wins.
func agreeing(entries []Rule, text string) (Rule, bool) {
	if entries == nil {
		return Rule{}, false
	}
	text = words.Fold(text)
	for _, r := range entries {
		if text == "" || !slices.ContainsFunc(r.Effects, func(e Effect) bool { return !e.agrees(text) }) {
			return r, true
		}
	}
	return Rule{}, false
}

var (
	numerals = words.Pattern(`\b\d*d\d+|\d+`)
	spelt    = strings.NewReplacer("two", "2", "three", "3")
)

func (e Effect) agrees(text string) bool {
	given := numerals.FindAllString(spelt.Replace(text), -1)
	// A 1 is as often "a", "one" or "additional".
	has := func(n int) bool { return n <= 1 || slices.Contains(given, strconv.Itoa(n)) }
	dice := words.Fold(e.rolled())
	return has(max(e.By, -e.By)) && has(e.Within) && has(e.Dice.Plus) && (e.Only == Perils || has(e.Need)) &&
		(dice == "" || slices.Contains(given, dice))
}

func (e Effect) rolled() string {
	if e.Dice.Plus = 0; e.Dice.IsZero() {
		return ""
	}
	return e.Dice.String()
}
