package weather

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/testkit/property"

	examples "github.com/perils-referee/perils/examples/ichron"
	"github.com/perils-referee/perils/internal/files/textfile"
)

func read(text string) (Table, error) {
	return Read(textfile.File{Name: "week.yaml", Data: []byte(text)})
}

func TestMistakesNameTheirLine(t *testing.T) {
	const first = "name: Week\nweather:\n  - {roll: 1-3, name: Calm}\n"
	for second, want := range map[string]string{
		"roll: 5+":                             "week.yaml, line 4: There is a gap: no weather comes on 4",
		"roll: 4":                              "line 4: There is a gap: no weather comes on 5-6",
		"roll: 3-6":                            "line 4: Gale overlaps Calm, on line 3: both come on a 3",
		"roll: 4-7":                            "line 4: Gale is on 4-7, but D6 gives 1 to 6",
		"roll: 6-4":                            "line 4: \"6-4\" runs backwards",
		"roll: 4+, storms: {hits-on: 7}":       "line 4: A D6 cannot show 7",
		"roll: 4+, storms: {affects: Flyers}":  "line 4: Nothing is set under \"storms\"",
		"roll: 4+, storms: {affects: Flyres}":  `Did you mean "Flyers"?`,
		"roll: 4+, miasma: {gains: [Stelth]}":  `Did you mean "Stealth"?`,
		"roll: 4+, surge: {harness-on: 9}":     "line 4: \"harness-on\" cannot be 9",
		"roll: 4+, surge: {warp-charge: lots}": "line 4: \"lots\" is not a number or some dice",
		"roll: 4+, surge: {warp-charge: 3}":    "line 4: \"3\" is not a roll",
		"roll: 4+, quake: {slows-by: 3}":       `Did you mean "quakes"?`,
		"roll: 4+, storms: ":                   "line 4: Nothing is set under \"storms\"",
	} {
		if _, err := read(first + "  - {name: Gale, " + second + "}\n"); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", second, err, want)
		}
	}
}

func TestATableIsTakenOnlyIfEachResultHasOneRow(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		text, rows := "name: Week\ndice: D4\nweather:\n", [5]int{}
		for range rapid.IntRange(1, 3).Draw(t, "rows") {
			from := rapid.IntRange(1, 4).Draw(t, "from")
			to := rapid.IntRange(from, 4).Draw(t, "to")
			text += fmt.Sprintf("  - {name: Calm, roll: %d-%d}\n", from, to)
			for result := from; result <= to; result++ {
				rows[result]++
			}
		}
		if _, err := read(text); (err == nil) != (rows == [5]int{0, 1, 1, 1, 1}) {
			t.Fatalf("%s gives %v", text, err)
		}
	})
}

func TestAStoredTableMeansTheSame(t *testing.T) {
	for _, data := range [][]byte{examples.Weather, examples.WeekSeven} {
		written, err := read(string(data))
		stored, _ := json.Marshal(written)
		var back Table
		if err != nil || json.Unmarshal(stored, &back) != nil {
			t.Fatal(err, string(stored))
		}
		for result := written.Dice.Dice; result <= written.Dice.Dice*written.Dice.Faces; result++ {
			if got, want := back.On(result).Parts(), written.On(result).Parts(); !reflect.DeepEqual(got, want) {
				t.Errorf("on %d: got %v, want %v", result, got, want)
			}
		}
	}
}

// The faces were worked out with Python's hashlib. They must never change.
func TestASharedCodeIsStable(t *testing.T) {
	for _, code := range []string{"redmoon", " Red  Moon! ", "RÉD-MOON"} {
		var results []int
		for turn := 1; turn <= 8; turn++ {
			result := Table{Dice: Dice{Amount: battle.D6}}.Shared(code, turn, 0)
			results = append(results, result)
		}
		if got := fmt.Sprint(results); got != "[2 2 2 5 4 1 3 2]" {
			t.Errorf("%q gives %s", code, got)
		}
	}
}

func TestQuakesNeverLengthenAMove(t *testing.T) {
	for inches, want := range map[int]int{12: 9, 7: 4, 6: 3, 4: 3, 3: 3, 2: 2, 0: 0} {
		if got := (Quakes{SlowsBy: 3, DownTo: 3}).Shorten(inches); got != want {
			t.Errorf("%d becomes %d, want %d", inches, got, want)
		}
	}
}
