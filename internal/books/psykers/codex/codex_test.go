package codex

import (
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/property"
)

// fixture opens a version 1 file, with one piece of it rewritten.
func fixture(t *testing.T, name, old, replacement string) textfile.File {
	t.Helper()
	data, err := os.ReadFile("testdata/v1/" + name)
	if err != nil || !strings.Contains(string(data), old) {
		t.Fatalf("%s does not hold %q (%v)", name, old, err)
	}
	return textfile.File{Name: name, Data: []byte(strings.Replace(string(data), old, replacement, 1))}
}

func sampleCodex(t *testing.T) Codex {
	t.Helper()
	codex, err := Read(fixture(t, "codex.yaml", "", ""))
	if err != nil {
		t.Fatal(err)
	}
	return codex
}

func TestVersion1Files(t *testing.T) {
	codex := sampleCodex(t)
	if lance := codex.Powers()[0]; lance.Value() != (Value{Bracket: 1, Rest: battle.Amount{Faces: 6}}) ||
		lance.Target != Enemy ||
		lance.Difficulty != 16 {
		t.Errorf("Cinder Lance is %+v", lance)
	}
	perils, err := ReadPerils(fixture(t, "perils.yaml", "", ""))
	if err != nil || perils.On(3).Always.Drain != battle.D3 || perils.On(6).Passed.Invulnerable != 4 {
		t.Errorf("the table is %+v (%v)", perils, err)
	}
	army, err := ReadArmy(fixture(t, "army.yaml", "[Ember, Gloam]", "ember, GLOAM"), codex)
	if err != nil {
		t.Fatal(err)
	}
	cantor, driver := army.Units[1].Profiles()[1], army.Units[2].Profiles()[1]
	if army.Units[0].Disciplines[1] != "Gloam" || !cantor.IsPsyker() || *cantor.Grit != 6 || *cantor.Sagacity != 7 ||
		driver.IsPsyker() {
		t.Errorf("the army is %+v", army)
	}
}

func TestMistakesAreRefusedByLine(t *testing.T) {
	codex := sampleCodex(t)
	read := map[string]func(textfile.File) error{
		"codex.yaml":  func(f textfile.File) error { _, err := Read(f); return err },
		"perils.yaml": func(f textfile.File) error { _, err := ReadPerils(f); return err },
		"army.yaml":   func(f textfile.File) error { _, err := ReadArmy(f, codex); return err },
	}
	tests := []struct{ file, old, replacement, want string }{
		{"codex.yaml", "(1)D6 wounds", "D6 wounds", "line 11: The effect of Cinder Lance has 0 numbers in brackets"},
		{"codex.yaml", "(1)D6 wounds", "(1)D6 wounds (2)", "line 11: The effect of Cinder Lance has 2 numbers"},
		{"codex.yaml", "(1)D6 wounds", "(1)D6+D3 wounds", "line 11: The value of Cinder Lance is a sum"},
		{"codex.yaml", "(1)D6 wounds", "(1)D0 wounds", "line 11: Cinder Lance cannot roll"},
		{"codex.yaml", "difficulty: 16", "difficulty: 160", `line 10: "difficulty" cannot be 160`},
		{
			"codex.yaml", "resolve: wounds", "resolve: wonds",
			`line 12: "resolve" cannot be "wonds". Did you mean "wounds"?`,
		},
		{"codex.yaml", "resolve: wounds", "resolve: lower", "line 12: Cinder Lance does not say what to lower"},
		{
			"codex.yaml", "Smoke Wall", "cinder lance",
			"line 13: There is already a power named \"cinder lance\", on line 9",
		},
		{"codex.yaml", "Smoke Wall", "Smite", "line 13: Every psyker knows Smite already"},
		{"perils.yaml", "roll: 2", "roll: 1", "line 12: A roll of 1 is already Dragged into the Warp, on line 9"},
		{"perils.yaml", "die: D6", "die: D8", "line 8: No result covers a roll of 7 or 8"},
		{"perils.yaml", "roll: 6", "roll: 6-7", "line 24: A D6 cannot roll 6-7"},
		{"perils.yaml", "die: D6", "die: 2D6", "line 6: The table cannot be rolled on 2D6"},
		{"perils.yaml", "drain: D3", "drain: lots", `line 17: "lots" is not a number or some dice`},
		{"perils.yaml", "invulnerable: 4", "invulnerable: 7", `line 27: "invulnerable" cannot be 7`},
		{"army.yaml", "psyker: 2", "psyker: 3", "line 10: Magister is Psyker 3, but knows 2 disciplines"},
		{
			"army.yaml", "Gloam]", "Gloom]",
			`line 11: The Lantern Codex (sample) has no discipline named "Gloom" [disciplines]. Did you mean "Gloam"?`,
		},
		{"army.yaml", "Gloam]", "Ember]", "line 11: Magister has Ember twice"},
		{"army.yaml", "    sagacity: 8\n", "", "line 10: Magister is a psyker, so it needs both"},
		{"army.yaml", "    wounds: 4\n", "", "line 7: Magister needs either wounds or hull-points"},
		{"army.yaml", "leadership: 4", "leadership:", `line 9: "leadership" has no number`},
		{"army.yaml", "models: 3", "models: 0", `line 16: "models" cannot be 0`},
		{
			"army.yaml", "        sagacity: 7", "        disciplines: Gloam",
			"line 25: Choristers and Cantor are one coven",
		},
		{
			"army.yaml", "hull-points: 5", "wounds: 5",
			"line 35: Bell Engine driver is crew, but Bell Engine is not a vehicle",
		},
		{"army.yaml", "models: 3", "models: 13\n    leadership: 1", "line 6: The army has 14 psyker leaders"},
		{"army.yaml", "psykers-army", "psykers-codex", "line 1: This is a \"psykers-codex\" file"},
	}
	for _, test := range tests {
		if err := read[test.file](fixture(t, test.file, test.old, test.replacement)); err == nil ||
			!strings.Contains(err.Error(), test.file+", "+test.want) {
			t.Errorf("with %q: got %v, want %s", test.replacement, err, test.want)
		}
	}
}

func TestARangeIsNeverDealtAsWounds(t *testing.T) {
	for _, area := range []string{`(6)" of it a wound`, "(1)D6 inches of it a wound"} {
		codex, err := Read(fixture(t, "codex.yaml", "(1)D6 wounds", "all within "+area))
		if err != nil || codex.Powers()[0].Resolve != Shown {
			t.Errorf("%s gives %+v (%v)", area, codex, err)
		}
	}
}

func TestBoostedEffects(t *testing.T) {
	for effect, want := range map[string]string{
		"Deals (1)D3 wounds":                "Deals 3D3 wounds",
		"Deals ( 2 ) d6 + 1 wounds":         "Deals 4D6+1 wounds",
		"Deals (1)D6–1 wounds":              "Deals 3D6-1 wounds",
		`Moves (6)" (but not through foes)`: `Moves 8" (but not through foes)`,
		"Adds (0) dice":                     "Adds 2 dice",
	} {
		if got := (Power{Effect: effect}).Boosted(2); got != want {
			t.Errorf("%q with 2 leadership is %q, want %q", effect, got, want)
		}
	}
}

func TestAmountsReadBackAsWritten(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		want := battle.Amount{
			Dice: rapid.IntRange(0, battle.MostDice).Draw(t, "dice"), Plus: rapid.IntRange(0, MostStat).Draw(t, "plus"),
		}
		if want.Dice > 0 {
			want.Faces = rapid.IntRange(2, battle.MostFaces).Draw(t, "faces")
		}
		var got battle.Amount
		if err := got.UnmarshalText([]byte(want.String())); err != nil || got != want {
			t.Fatalf("%v reads back as %v (%v)", want, got, err)
		}
	})
}
