package armyfiles_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/testkit/property"

	examples "github.com/perils-referee/perils/examples/mystic"
	"github.com/perils-referee/perils/internal/books/mystic/armyfiles"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// failer is what testing and rapid have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func read(t failer, file textfile.File) armyfiles.Content {
	t.Helper()
	content, err := armyfiles.Read(file)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return content
}

func text(content string) textfile.File { return textfile.File{Name: "army", Data: []byte(content)} }

func converted(t failer, army convert.FantasyArmy) convert.Army {
	t.Helper()
	result, err := convert.Convert(army, nil)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return result
}

func asJSON(t failer, value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(data)
}

// checkSavedCopies fails unless the army converts the same after a trip through YAML, and through a sheet.
func checkSavedCopies(t failer, army convert.FantasyArmy) {
	t.Helper()
	saved, err := armyfiles.ArmyFormat.Write(army)
	if err != nil {
		t.Fatalf("%v", err)
	}
	fromSheet := *read(t, text(string(sheet.CSV(armyfiles.ArmyRows(army))))).Army
	if len(army.Spells) > 0 {
		fromSheet.Spells = read(t, text(string(sheet.CSV(armyfiles.SpellRows(army.Spells))))).Facts.Spells
	}
	want := converted(t, army)
	for form, again := range map[string]convert.FantasyArmy{
		"YAML": *read(t, text(string(saved))).Army, "sheet": fromSheet,
	} {
		got := converted(t, again)
		for i, u := range got.Units {
			if asJSON(t, u) != asJSON(t, want.Units[i]) {
				t.Fatalf("%s:\n got %s\nwant %s", form, asJSON(t, u), asJSON(t, want.Units[i]))
			}
		}
		if asJSON(t, got) != asJSON(t, want) {
			t.Fatalf("%s: got %q with %v, want %q with %v", form, got.Name, got.Findings, want.Name, want.Findings)
		}
	}
}

func TestExamples(t *testing.T) {
	host := *read(t, examples.RiverHost()).Army
	// 117 + 63 + 35 + 153 + 54 + 82 + 114 + 135 + 37 + 29 + 110 + 12.
	if army := converted(t, host); army.FantasyPoints != 2000 || army.Points != 941 || !army.Legal {
		t.Errorf("got %v and %d points, with %v", army.FantasyPoints, army.Points, army.Findings)
	}
	host = read(t, examples.Facts()).Facts.With(*read(t, examples.Spells()).Facts).Apply(host)
	checkSavedCopies(t, host)
	if army := converted(t, *read(t, examples.Template()).Army); army.Points != 45+90+40 || !army.Legal {
		t.Errorf("the template gives %d points, with %v", army.Points, army.Findings)
	}
}

func TestVersionOneFilesStillOpen(t *testing.T) {
	open := func(name string) armyfiles.Content {
		file, err := textfile.Open("testdata/v1/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return read(t, file)
	}
	for _, name := range []string{"army.yaml", "army.xlsx"} {
		army := converted(t, open("facts.yaml").Facts.Apply(*open(name).Army))
		if army.FantasyPoints != 2000 || army.Units[3].BodyguardOf != "Ferry Captain" ||
			army.Units[1].Psyker.Spells[0].Name != "Undertow" {
			t.Errorf("%s: got %s", name, asJSON(t, army))
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for name, content := range map[string]string{
		"commas": "Unit,Category,Models,Points,M,T,W,Options\nRats,Core,20,6.5,5,3,1,\"Spears 0.5 each, " +
			"Musician 4\"",
		"semicolons": "My list;;\r\n\r\nNAME;CATEGORY;QTY;PTS;MV;T;W;UPGRADES\r\nCore\r\nRats;CORE;20;6,5;5;3;1;Spears 0,5 each, Musician (4 pts)\r\nTotal;;20;144;5",
		"pasted": "unit\tw\tt\tm\tcategory\tmodels\ttotal points\toptions\nRats\t1\t3\t5\tcore " +
			"units\t20\t144\t14\n",
		"YAML": "Units:\n- Name: Rats\n  CATEGORY: core\n  Models: 20\n  Points: 6,5\n  Stats: " +
			"m5 t3 w1\n  Options:\n  - Spears 0,5 each\n  - Musician = 4\n",
	} {
		army := converted(t, *read(t, text(content)).Army)
		if len(army.Units) != 1 || army.FantasyPoints != 144 || army.Points != 72 || !army.Units[0].Has(convert.Fleet) {
			t.Errorf("%s: got %s", name, asJSON(t, army))
		}
	}
}

func TestEveryRowCanBePricedByItsTotal(t *testing.T) {
	const knights = "Unit,Role,Category,Models,Points each,Total,M,T,W\nKnights,,Core,5,,100,4,3,1\n"
	for rows, assumed := range map[string]bool{
		"Horses,mount,,,,40,8,3,1\nLances,option,,each,,10\nMusician,option,,,,8": false,
		"Horses,mount,,,8,,8,3,1\nLances,option,,5,,10\nMusician,option,,,8,8":    true,
	} {
		army := converted(t, *read(t, text(knights+rows)).Army)
		if said := strings.Contains(asJSON(t, army), "Total is taken to leave out Horses"); army.FantasyPoints != 158 ||
			said != assumed {
			t.Errorf("%s: got %s", rows, asJSON(t, army))
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for content, want := range map[string]string{
		"Unit,Category,Points\nRats,Core,many":            `line 2: Under Points each, "many"`,
		"Unit,Category,Points,Size\nRats,Core,4,43971":    "turned the size into a date",
		"Unit,Role,Points\nHorse,mount,4":                 "line 2: The row names no unit",
		"Unit,Category,M\nRats,Core,4":                    "no Fantasy points",
		"units:\n- name: Rats\n  stats: 4 3 3":            "line 3: The stat line has 3 values",
		"units:\n- name: Rats\n  pionts: 4":               `Did you mean "points"?`,
		"spells:\n- {name: A, casting value: 5, hits: x}": "number or dice",
		"Dear diary": "not a Fantasy roster",
	} {
		if _, err := armyfiles.Read(text(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", content, err, want)
		}
	}
}

func someOf(t *rapid.T, label string, from ...string) []string {
	return rapid.SliceOfNDistinct(rapid.SampledFrom(from), 0, 4, rapid.ID).Draw(t, label)
}

var anyUnit = rapid.Custom(func(t *rapid.T) convert.FantasyUnit {
	stat := func(name string, most int) string { return fmt.Sprint(rapid.IntRange(1, most).Draw(t, name)) }
	halves := func(most int) float64 { return float64(rapid.IntRange(1, 2*most).Draw(t, "price")) / 2 }
	u := convert.FantasyUnit{
		Name:     rapid.SampledFrom([]string{"Rats", "=1+1", "Éloïse, the \"Bold\"", "007", "no"}).Draw(t, "name"),
		Category: string(rapid.SampledFrom(convert.Categories).Draw(t, "category")),
		Type:     string(rapid.SampledFrom(convert.TroopTypes).Draw(t, "type")),
		Models:   rapid.IntRange(1, 40).Draw(t, "models"), Points: halves(30), Size: "5+",
		SpecialCharacter: rapid.Bool().Draw(t, "special"),
		Stats: convert.FantasyStats{
			M: stat("M", 10), WS: "3", S: "3", T: stat("T", 5), W: stat("W", 5), A: "1", Ld: "7",
		},
		Kit: convert.Kit{
			Rules: someOf(t, "rules", "Frenzy", "Fly", "Scouts", "Ethereal", "Large Target", "A Killer, Not A Leader",
				"Scaly Skin (5+)", "Odd; very"),
		},
	}
	for _, name := range someOf(t, "options", "Shield", "Heavy armour", "Light armour", "Lance", "Halberd", "Bow",
		"Champion", "Sword of Might", "Wizard level 2") {
		u.Options = append(u.Options, convert.Gear{Name: name, Points: halves(5), Each: rapid.Bool().Draw(t, "each")})
	}
	if rapid.Bool().Draw(t, "mounted") {
		u.Parts = []convert.FantasyPart{
			{Name: "Steed", Role: "mount", Stats: convert.FantasyStats{M: "8", T: "3", W: stat("mount's W", 5)}},
		}
	}
	return u
})

func anyArmy(t *rapid.T) convert.FantasyArmy {
	return convert.FantasyArmy{Name: "Host", Units: rapid.SliceOfN(anyUnit, 1, 5).Draw(t, "units")}
}

func TestNoModelCostsLessThanItsMinimum(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		for _, u := range converted(t, anyArmy(t)).Units {
			least := 3
			if body := u.Parts[slices.IndexFunc(u.Parts,
				func(p convert.Part) bool { return p.TakesHits })]; u.ArmourSave != nil || body.Stats.T >= 4 {
				least = 4
			}
			if *u.Points < least*u.Models {
				t.Fatalf("%d models cost %d", u.Models, *u.Points)
			}
		}
	})
}

func TestOrderChangesNothing(t *testing.T) {
	summary := func(t *rapid.T, list convert.FantasyArmy) string {
		army := converted(t, list)
		var units []string
		for _, u := range army.Units {
			u.ID = ""
			units = append(units, asJSON(t, u))
		}
		slices.Sort(units)
		army.Units = nil
		return asJSON(t, army) + strings.Join(units, "\n")
	}
	property.Check(t, func(t *rapid.T) {
		army := anyArmy(t)
		shuffled := convert.FantasyArmy{Name: army.Name, Units: rapid.Permutation(army.Units).Draw(t, "order")}
		for i, u := range shuffled.Units {
			shuffled.Units[i].Options, shuffled.Units[i].Rules = rapid.Permutation(u.Options).
				Draw(t, "options"), rapid.Permutation(u.Rules).Draw(t, "rules")
		}
		if got, want := summary(t, shuffled), summary(t, army); got != want {
			t.Fatalf("got  %s\nwant %s", got, want)
		}
	})
}

func TestASavedArmyConvertsTheSame(t *testing.T) {
	property.Check(t, func(t *rapid.T) { checkSavedCopies(t, anyArmy(t)) })
}
