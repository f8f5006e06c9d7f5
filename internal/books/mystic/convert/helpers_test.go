package convert_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic/armyfiles"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// Stat lines, in the order M WS BS S T W I A Ld.
const (
	man     = "stats: 4 3 3 3 3 1 3 1 7"
	hero    = "stats: 4 5 5 4 4 2 5 3 8"
	lord    = "stats: 4 6 5 4 4 3 6 4 9"
	ogre    = "stats: 6 3 2 4 4 3 2 3 7"
	monster = "stats: 6 3 0 6 5 5 3 4 7"
	horse   = "{name: Horse, role: mount, stats: 8 3 0 3 3 1 3 1 5}"
)

func fantasy(t *testing.T, units ...string) convert.FantasyArmy {
	t.Helper()
	text := "units:\n"
	for i, unit := range units {
		if !strings.HasPrefix(unit, "name:") {
			unit = fmt.Sprintf("name: Unit %d, %s", i, unit)
		}
		text += "  - {" + unit + "}\n"
	}
	army, err := armyfiles.ReadArmy(textfile.File{Name: "army.yaml", Data: []byte(text)})
	if err != nil {
		t.Fatal(err)
	}
	return army
}

func converted(t *testing.T, army convert.FantasyArmy, rulings rulebook.Rulings) convert.Army {
	t.Helper()
	result, err := convert.Convert(army, rulings)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func army(t *testing.T, units ...string) convert.Army {
	t.Helper()
	return converted(t, fantasy(t, units...), nil)
}

// unit converts one unit, written as the inside of a YAML mapping, under an optional NAME=VALUE.
func unit(t *testing.T, text string, ruling ...string) convert.Unit {
	t.Helper()
	rulings := rulebook.Rulings{}
	for _, set := range ruling {
		name, value, _ := strings.Cut(set, "=")
		rulings[name] = value
	}
	u := converted(t, fantasy(t, text), rulings).Units[0]
	if u.Problem != "" {
		t.Fatalf("%s: %s", text, u.Problem)
	}
	return u
}

// soldiers are ten Core men with something added.
func soldiers(t *testing.T, extra string, ruling ...string) convert.Unit {
	t.Helper()
	return unit(t, "category: Core, models: 10, points: 10, "+man+", "+extra, ruling...)
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func mentions(t *testing.T, lines []string, phrase string) {
	t.Helper()
	if !slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, phrase) }) {
		t.Errorf("nothing says %q in %q", phrase, lines)
	}
}

func findings(army convert.Army, clause string) (messages []string) {
	for _, finding := range army.Findings {
		if finding.Clause == clause {
			messages = append(messages, finding.Message)
		}
	}
	return messages
}
