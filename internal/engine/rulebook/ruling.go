package rulebook

import (
	"maps"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Ruling is a close call that a group can switch.
type Ruling struct {
	Name string `json:"name"`
	// Clause is the id of the clause that it reads.
	Clause string `json:"clause"`
	// Question is what it settles, worded so that each value answers it.
	Question string `json:"question"`
	// Values are its settings, the default first.
	Values []string `json:"values"`
	// Why gives the reason for the default.
	Why string `json:"why"`
}

// Rulings are the switches as a game, event or conversion has set them, by name. A missing one is at its default.
type Rulings = map[string]string

// In is the ruling's value in a set of switches.
func (r Ruling) In(set Rulings) string {
	if value, ok := set[r.Name]; ok {
		return value
	}
	return r.Values[0]
}

// Settle checks the switches that a user set against the known rulings, and gives the value of every one.
func Settle(known []Ruling, set Rulings) (Rulings, error) {
	settled := Rulings{}
	for _, ruling := range known {
		settled[ruling.Name] = ruling.Values[0]
	}
	for _, name := range slices.Sorted(maps.Keys(set)) {
		ruling, fix := words.Find(known, name, func(r Ruling) string { return r.Name })
		if fix != "" {
			return nil, fault.New("No ruling is named %q here", words.Shorten(name)).Fix("%s", fix)
		}
		value, err := ruling.read(set[name])
		if err != nil {
			return nil, err
		}
		settled[ruling.Name] = value
	}
	return settled, nil
}

func (r Ruling) read(value string) (string, error) {
	if yes, err := words.YesNo(value); err == nil && slices.Contains(r.Values, "yes") {
		if yes {
			return "yes", nil
		}
		return "no", nil
	}
	if known, fix := words.Find(r.Values, value, strings.Clone); fix == "" {
		return known, nil
	}
	return "", fault.New("The ruling %s cannot be %q", r.Name, words.Shorten(value)).Fix("Use %s", words.Or(r.Values))
}
