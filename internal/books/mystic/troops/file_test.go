package troops

import (
	"reflect"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/files/textfile"
)

func TestVersion1StillOpens(t *testing.T) {
	file, err := textfile.Open("testdata/v1/units.yaml")
	if err != nil {
		t.Fatal(err)
	}
	f, err := ReadCodex(file)
	if err != nil || !IsCodex(file) {
		t.Fatal(err)
	}
	guards, wagon := f.Units[0], f.Units[1]
	guard, captain, mortar := guards.Models[0], guards.Models[1], wagon.Models[0].Ranged[0]
	for what, pair := range map[string][2]any{
		"the guards":  {[]int{guards.ModelsLeft(), guards.Ld(), guards.Points, guards.Casts}, []int{5, 9, 120, 2}},
		"their rules": {guards.Has(convert.PsychicHood) && guards.Flies(), true},
		"a guard":     {guard.Stats, convert.Stats{WS: 4, BS: 4, S: 4, T: 4, I: 4, A: 1, Ld: 8}},
		"his wounds":  {guard.Wounds, 1},
		"two weapons": {guard.Melee[0].ExtraAttacks, 1},
		"the captain": {[]int{captain.Armour, captain.Invulnerable, captain.Melee[0].Strength}, []int{3, 5, 8}},
		"his fist":    {captain.Melee[0].StrikesLast && captain.Melee[0].Special, true},
		"the power":   {guards.Psyker.Spells[0].Levels[0].Hits, "D6"},
		"the hull":    {*wagon.Hull, fight.Hull{Armour: [3]int{12, 11, 10}, OpenTopped: true, Weapons: 1}},
		"the mortar": {
			[]any{mortar.MinRange, mortar.Range, mortar.Area, mortar.Barrage}, []any{12, 48, convert.LargeBlast, true},
		},
		"what it is too": {wagon.CountsAs(), "chariot"},
	} {
		if !reflect.DeepEqual(pair[0], pair[1]) {
			t.Errorf("%s: got %+v, want %+v", what, pair[0], pair[1])
		}
	}
}

func TestAProfileReadsHoweverItIsTyped(t *testing.T) {
	want := convert.RangedWeapon{Range: 24, Strength: 4, AP: 5, Type: convert.Assault, Shots: 2}
	for _, text := range []string{
		`24" S4 AP5 Assault 2`, "24” s 4, ap 5, assault2", `Range: 24" Str: 4 AP: 5 Assault 2`,
		"Assault 2; 24in; S4; AP5", "range 24 strength 4 ap5 assault 2",
	} {
		gun, err := readGun("", text)
		if gun.Profile = ""; err != nil || gun.RangedWeapon != want {
			t.Errorf("%s: got %+v, %v", text, gun, err)
		}
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	const line = "stats: 4 4 4 4 1 4 1 8"
	for unit, want := range map[string]string{
		"profiles: [{stats: 4 4 4}]":                                   "not understood",
		"profiles: [{stats: WS4 S4}]":                                  "lacks Toughness",
		"profiles: [{stats: 4 4 44 4 1 4 1 8}]":                        "above 10",
		"profiles: [{" + line + ", save: good}]":                       "not a save",
		"profiles: [{" + line + ", models: -1}]":                       "cannot have -1",
		"profiles: [{" + line + ", guns: {Gun: S4 AP5}}]":              "needs a type",
		"profiles: [{" + line + ", guns: {Gun: S4 Heavy 1 Gets Hot}}]": `"gets hot" is not understood`,
		"profiles: [{" + line + ", melee: {Claw: sharp}}]":             `"sharp" is not understood`,
		"profiles: [{" + line + "}], rules: [Feerless]":                "Fearless",
		"profiles: [{" + line + "}], types: [Walker]":                  "three armour values",
		"profiles: [{" + line + "}], powers: {Zap: SD6 Assault 1}":     "A power can have only",
		"profiles: [{stats: BS4, models: 3}], armour: 10 10 10":        "one model",
		"profiles: [{" + line + "}], points: -5":                       "less than nothing",
		"profiles: [" + strings.Repeat("{"+line+"}, ", 9) + "]":        "from 1 to 8",
	} {
		_, err := ReadCodex(textfile.File{
			Name: "mine.yaml", Data: []byte("name: Mine\nunits:\n  - {name: Squad, " + unit + "}\n"),
		})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "mine.yaml, line 3") {
			t.Errorf("%s: got %v, want %q on line 3", unit, err, want)
		}
	}
}
