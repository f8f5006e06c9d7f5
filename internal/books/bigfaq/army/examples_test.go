package army

import (
	"slices"
	"testing"

	examples "github.com/perils-referee/perils/examples/bigfaq"
	"github.com/perils-referee/perils/internal/files/textfile"
)

func mustRead(t *testing.T, file textfile.File) *Army {
	t.Helper()
	army, err := Read(file, nil)
	if err != nil {
		t.Fatal(err)
	}
	return army
}

func TestBrotherhoodComesFromTheDetachmentAndLeavesAlliesOut(t *testing.T) {
	sorcerers, wardens := mustRead(t, examples.Sorcerers()), mustRead(t, examples.Wardens())
	for _, c := range []struct {
		army        *Army
		unit        string
		brotherhood Brotherhood
		smite       Smite
	}{
		{sorcerers, "Magister Oreth", Sorcerers, Smite{24, "D3", "D6", 11, ""}},
		{sorcerers, "Ashen Guard", Sorcerers, Smite{24, "1", "D3", 11, ""}},
		{sorcerers, "Herald of Riddles", NoBrotherhood, StandardSmite},
		{wardens, "Vigil Squad", Psykers, Smite{12, "1", "", 0, "3"}},
		{wardens, "Sanctioned Seer", NoBrotherhood, StandardSmite},
	} {
		p := unitNamed(t, c.army, c.unit).Psyker
		if p.Brotherhood != c.brotherhood || p.Smite != c.smite {
			t.Errorf("%s: %+v", c.unit, p)
		}
	}
}

func TestArmyOfTheRebornChangesKeywordsAndAbilities(t *testing.T) {
	army := mustRead(t, examples.Reborn())
	for name, gained := range map[string]Names{
		"Citizen Levy": {"Ynnari", StrengthFromDeath}, "Wind Riders": {"Ynnari", StrengthFromDeath},
		"Crescent Tank": {"Ynnari"}, "Yvraine": nil,
	} {
		u := unitNamed(t, army, name)
		if !slices.Equal(u.Gained, gained) || !u.Has("Ynnari") || u.Abilities.HasAny("Battle Focus", "Ancient Doom") {
			t.Errorf("%s: %+v", name, u)
		}
	}
}

func TestSmiteIsReadFromItsWording(t *testing.T) {
	for text, want := range map[string]Smite{
		`its smite has a range of 9" and deals a single mortal wound`: {
			9, "1", "", 0, "",
		},
		`d6 mortal wounds, or 2d6 mortal wounds if the test was more than 11`: {
			18, "D6", "2D6", 12, "",
		},
		`1 mortal wound in place of d3, and d3 mortal wounds in place of d6 on a total of 10 or more`: {
			18, "1", "D3", 11, "",
		},
		`raise the range of its smite power from 18" to 30"`: {
			30, "D3", "D6", 11, "",
		},
	} {
		if got := StandardSmite; !got.read(text, 1) || got != want {
			t.Errorf("%s: %+v, want %+v", text, got, want)
		}
	}
}
