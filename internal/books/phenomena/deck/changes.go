package deck

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// The two numbers that every character has.
const (
	Will      = "Will"
	Endurance = "Endurance"
)

// MostCount bounds a counter, and any one change.
const MostCount = 999

// Change moves Will, Endurance or a counter, which it names.
type Change struct {
	Of string `json:"of"`
	By int    `json:"by"`
}

// Changes are what a card does to whoever keeps it, or what a Rote costs.
type Changes []Change

// String words them as a card's, in a form that reads back the same.
func (c Changes) String() string { return c.spell("lose ") }

// Cost words them as a price.
func (c Changes) Cost() string { return c.spell("") }

func (c Changes) spell(lose string) string {
	parts := make([]string, len(c))
	for i, change := range c {
		parts[i] = fmt.Sprintf("gain %d %s", change.By, change.Of)
		if change.By < 0 {
			parts[i] = fmt.Sprintf("%s%d %s", lose, -change.By, change.Of)
		}
	}
	return strings.Join(parts, ", ")
}

const verbs = `[-+−–]|lose|spend|pay|gain|regain`

var (
	andAnother  = words.Pattern(`(?i)\s+and\s+((?:` + verbs + `)?\s*\d)`)
	amountFirst = words.Pattern(`(?i)^(` + verbs + `)?\s*(\d{1,9})\s*(\pL.*?)\.?$`)
	nameFirst   = words.Pattern(`^(\pL.*?)[\s:]*([-+−–]?)\s*(\d{1,9})$`)
)

// readChanges reads "lose 1 Will, +2 Corruption" and its like. In a cost, a bare number is lost.
func (d *Deck) readChanges(texts []string, isCost bool) (changes Changes, problem *fault.Error) {
	text := andAnother.ReplaceAllString(words.Plain(strings.Join(texts, ",")), ",$1")
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;\n", r) }) {
		var verb, amount, name string
		if part = oneLine(part); part == "" {
			continue
		} else if found := amountFirst.FindStringSubmatch(part); found != nil {
			verb, amount, name = found[1], found[2], found[3]
		} else if found := nameFirst.FindStringSubmatch(part); found != nil {
			name, verb, amount = found[1], found[2], found[3]
		}
		by, _ := strconv.Atoi(amount)
		if amount == "" || by > MostCount || verb == "" && !isCost {
			return nil, fault.New("%q is not a gain or a loss of up to %d", words.Shorten(part), MostCount).
				Fix(`Write it as "lose 1 Will" or "gain 2 Endurance"`)
		}
		of, known := d.numberNamed(name)
		if !known {
			return nil, fault.New("There is no %q to gain or lose", words.Shorten(name)).
				Fix("Use %s, or add a counter of that name", words.Or(d.numbers()))
		}
		if verb != "+" && !strings.HasSuffix(strings.ToLower(verb), "gain") {
			by = -by
		}
		if by != 0 {
			changes = append(changes, Change{of, by})
		}
	}
	return changes, nil
}

// numbers names all that a card or a Rote may change.
func (d *Deck) numbers() []string {
	names := []string{Will, Endurance}
	for _, counter := range d.Counters {
		names = append(names, counter.Name)
	}
	return names
}

func (d *Deck) numberNamed(typed string) (string, bool) {
	for _, name := range d.numbers() {
		if words.Key(name) == words.Key(typed) {
			return name, true
		}
	}
	return "", false
}
