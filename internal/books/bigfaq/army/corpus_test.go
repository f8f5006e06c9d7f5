package army

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/testkit/corpus"
)

type expectedPsyker struct {
	Unit        string
	Cast, Deny  int
	Powers      map[string]int
	Brotherhood string
}

func readCorpus(t *testing.T, name string) *Army {
	t.Helper()
	army, err := Read(corpus.File(t, "40k/"+name), nil)
	if err != nil {
		t.Fatal(err)
	}
	return army
}

func TestRealRostersGiveTheirTotalsAndPsykers(t *testing.T) {
	var expected struct {
		Rosters map[string]struct {
			Points, PL, Units int
			Warlord           []string
			Psykers           []expectedPsyker
		}
	}
	if err := json.Unmarshal(corpus.File(t, "40k/expected.json").Data, &expected); err != nil {
		t.Fatal(err)
	}
	for name, want := range expected.Rosters {
		army := readCorpus(t, name)
		if army.Points != want.Points || army.Power != want.PL || len(army.Units()) != want.Units ||
			len(army.Warlords()) != len(want.Warlord) {
			t.Errorf("%s: %d points, %d Power, %d units, %d Warlords; want %+v",
				name, army.Points, army.Power, len(army.Units()), len(army.Warlords()), want)
		}
		var got []expectedPsyker
		for _, u := range army.Units() {
			if p := u.Psyker; p != nil {
				powers := map[string]int{}
				for _, power := range p.Powers {
					powers[power.Name] = power.WarpCharge
				}
				got = append(got, expectedPsyker{u.Name, p.Casts, p.Denies, powers, p.BrotherhoodFrom})
			}
		}
		for _, psyker := range want.Psykers {
			maps.DeleteFunc(psyker.Powers, func(power string, _ int) bool { return strings.HasPrefix(power, "Smite") })
		}
		if len(got)+len(want.Psykers) > 0 && !reflect.DeepEqual(got, want.Psykers) {
			t.Errorf("%s: psykers\n got %v\nwant %v", name, got, want.Psykers)
		}
	}
}

func unitNamed(t *testing.T, army *Army, name string) *Unit {
	t.Helper()
	at := slices.IndexFunc(army.Units(), func(u *Unit) bool { return strings.HasPrefix(u.Name, name) })
	if at < 0 {
		t.Fatalf("no %s", name)
	}
	return army.Units()[at]
}

func TestRealPsykersHaveTheirOwnSmites(t *testing.T) {
	const sons, knights = "8th/36-thousand-sons.rosz", "8th/30-grey-knights.rosz"
	for _, c := range []struct {
		file, unit string
		smite      Smite
	}{
		{sons, "Ahriman", Smite{24, "D3", "D6", 11, ""}},
		{sons, "Magnus", Smite{24, "D6", "2D6", 12, ""}},
		{sons, "Rubric", Smite{24, "1", "D3", 11, ""}},
		{sons, "Scarab", Smite{24, "1", "D3", 11, ""}},
		{knights, "Strike Squad", Smite{12, "1", "", 0, "3"}},
		{knights, "Brother-Captain", Smite{12, "1", "", 0, "3"}},
		{knights, "Purifier", Smite{3, "D6", "", 0, ""}},
		{"8th/27-chaos-space-marines+daemons.rosz", "Kairos", Smite{36, "D3", "D6", 11, ""}},
		{"8th/05-space-wolves.rosz", "Njal", StandardSmite},
		{"8th/21-drukhari+harlequins.rosz", "Yvraine", StandardSmite},
	} {
		p := unitNamed(t, readCorpus(t, c.file), c.unit).Psyker
		if p.Smite != c.smite {
			t.Errorf("%s: %+v, want %+v", c.unit, p.Smite, c)
		}
	}
	magnus := unitNamed(t, readCorpus(t, sons), "Magnus")
	if want := []Bracket{{10, 2}, {5, 1}, {1, 0}}; !slices.Equal(magnus.Psyker.Degrading, want) {
		t.Errorf("Magnus: %+v", magnus.Psyker)
	}
}

func TestRealUnitsHaveTheirWounds(t *testing.T) {
	for _, c := range []struct {
		file, unit string
		wounds     int
	}{
		{"36-thousand-sons.rosz", "Magnus", 18},
		{"25-craftworlds+drukhari.rosz", "Farseer", 5},
		{"20-death-guard+thousand-sons.rosz", "Lord of Contagion", 6},
		{"05-space-wolves.rosz", "Bjorn", 8},
		{"29-genestealer-cults+tyranids.rosz", "Magus", 4},
		{"21-drukhari+harlequins.rosz", "The Yncarne", 9},
		{"09-tau-empire+space-marines.rosz", "Strike Team", 1},
		{"01-tau-empire+space-marines.rosz", "TX4 Piranha", 6},
		{"01-tau-empire+space-marines.rosz", "Aun'Shi", 5},
		{"14-space-marines.rosz", "Chaplain Grimaldus", 4},
	} {
		if u := unitNamed(t, readCorpus(t, "8th/"+c.file), c.unit); u.Wounds != c.wounds {
			t.Errorf("%s: %d wounds, want %d", c.unit, u.Wounds, c.wounds)
		}
	}
}

func TestModelsAreCountedHoweverTheirProfilesAreNamed(t *testing.T) {
	marines := readCorpus(t, "8th/14-space-marines.rosz")
	for unit, want := range map[string]int{"Assault Squad": 5, "Vanguard Veteran": 5, "Cenobyte": 3, "Chaplain": 1} {
		if got := unitNamed(t, marines, unit).Models; got != want {
			t.Errorf("%s has %d models, want %d", unit, got, want)
		}
	}
}

func TestOtherGamesAreRefusedByName(t *testing.T) {
	for pattern, want := range map[string]string{
		"40k/7th/*": "ichron", "40k/9th/01*": "9th edition", "40k/10th/*": "10th edition",
		"40k/other/kill*": "Kill Team",
		"40k/other/age*":  "Age of Sigmar", "40k/other/horus*": "Horus Heresy", "40k/other/apoc*": "Apocalypse",
		"fantasy/*/6th-kineater.ros": "perils convert", "40k/data-2018/aeldari-ynnari.catz": "not an army list",
	} {
		for _, file := range corpus.Files(t, pattern) {
			if _, err := Read(file, nil); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: %v, want %q", file.Name, err, want)
			}
		}
	}
}
