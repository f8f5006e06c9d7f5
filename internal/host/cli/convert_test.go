package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const riverHost = "../../../examples/mystic/river-host.yaml"

// converter gives a way to run perils convert with a database of its own, which fails unless it exits with the status.
func converter(t *testing.T) func(status int, stdin string, args ...string) string {
	db := filepath.Join(t.TempDir(), "perils.db")
	return func(status int, stdin string, args ...string) string {
		t.Helper()
		var stdout, stderr bytes.Buffer
		if got := Run(t.Context(), append([]string{"convert", "--db", db}, args...), strings.NewReader(stdin), &stdout,
			&stderr); got != status {
			t.Fatalf("%v exits with %d, want %d:\n%s%s", args, got, status, &stdout, &stderr)
		}
		if status != 0 {
			return stderr.String()
		}
		return stdout.String()
	}
}

func TestConvertPrintsThePromisedJSON(t *testing.T) {
	const sheet = "Unit;Category;Models;Points;Size;M;T;W;Equipment;Options;Rules\n" +
		"Guards;Core;20;6;10+;4;3;1;Light armour;Champion 10, Musician 10, Standard bearer 10;Drilled\n" +
		"Ghost;Rare;1;50\n"
	var army struct {
		FantasyPoints int `json:"fantasy_points"`
		Points        int
		Units         []map[string]json.RawMessage
	}
	if err := json.Unmarshal([]byte(converter(t)(0, sheet, "-", "--json")), &army); err != nil ||
		army.FantasyPoints != 200 || army.Points != 95 {
		t.Fatalf("got %+v, %v", army, err)
	}
	for key, want := range map[string]string{
		"name": `"Guards"`, "models": "20", "fantasy_points": "150", "points": "95", "divisor": "2", "slot": `"Troops"`,
		"types":      `["Infantry"]`,
		"min_models": "10", "max_models": "30", "armour_save": "6", "invulnerable_save": "null",
		"rules": `["Musician","Standard"]`, "unconverted": `["Drilled"]`,
	} {
		if got := strings.Join(strings.Fields(string(army.Units[0][key])), ""); got != want {
			t.Errorf("%s: got %s, want %s", key, got, want)
		}
	}
	if ghost := army.Units[1]; string(ghost["points"]) != "null" ||
		!bytes.Contains(ghost["problem"], []byte("no stat line")) {
		t.Errorf("got %s and %s", ghost["points"], ghost["problem"])
	}
}

func TestConvertSavesFilesThatConvertTheSame(t *testing.T) {
	run, folder := converter(t), t.TempDir()
	want := run(0, "", riverHost, "--json")
	for _, name := range []string{"army.xlsx", "army.yaml"} {
		path := filepath.Join(folder, name)
		if run(0, "", riverHost, "-o", path); run(0, "", path, "--json") != want {
			t.Errorf("%s converts differently", name)
		}
		if printed := run(2, "", path, "-o", path); !strings.Contains(printed, "overwrite") {
			t.Errorf("got %s", printed)
		}
	}
	for name, phrase := range map[string]string{
		"cards.pdf": "612.00 792.00", "army.csv": "Margravine Éloïse,HQ,1,350,3,117", "army.json": `"points": 941`,
	} {
		run(0, "", riverHost, "--paper", "letter", "-o", filepath.Join(folder, name))
		if data, err := os.ReadFile(filepath.Join(folder, name)); err != nil || !bytes.Contains(data, []byte(phrase)) {
			t.Errorf("%s lacks %q: %v", name, phrase, err)
		}
	}
}

func TestConvertRemembersFactsUntilToldToForget(t *testing.T) {
	run := converter(t)
	run(0, "", "--facts", "../../../examples/mystic/facts.yaml", "--remember")
	if !strings.Contains(run(0, "", riverHost), "bodyguard of Ferry Captain") {
		t.Error("the bodyguard was not remembered")
	}
	if strings.Contains(run(0, "", riverHost, "--forget"), "bodyguard") {
		t.Error("the bodyguard was not forgotten")
	}
}

func TestConvertSplitsAUnitThatIsTooLarge(t *testing.T) {
	run, sheet := converter(t), "Unit,Category,Models,Points,Size,M,T,W\nRats,Core,40,6,10+,5,3,1"
	if printed := run(0, sheet, "-"); !strings.Contains(printed, "Split it into units of 20 and 20") {
		t.Errorf("got %s", printed)
	}
	if printed := run(0, sheet, "-", "--split"); strings.Count(printed, "20 models (10-30)") != 2 {
		t.Errorf("got %s", printed)
	}
}
