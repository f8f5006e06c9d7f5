package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	examples "github.com/perils-referee/perils/examples/bigfaq"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/corpus"
)

// runCheck runs perils check, and fails unless it exits with the status and prints each of the phrases.
func runCheck(t *testing.T, stdin string, args []string, status int, phrases ...string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	got := Run(t.Context(), append([]string{"check"}, args...), strings.NewReader(stdin), &stdout, &stderr)
	for _, phrase := range phrases {
		if !strings.Contains(stdout.String()+stderr.String(), phrase) {
			t.Errorf("%v does not print %q:\n%s%s", args, phrase, &stdout, &stderr)
		}
	}
	if got != status {
		t.Errorf("%v exits with %d, want %d:\n%s%s", args, got, status, &stdout, &stderr)
	}
	return stdout.String()
}

func folderOfLists(t *testing.T, files ...textfile.File) string {
	t.Helper()
	folder := t.TempDir()
	for _, file := range files {
		if err := os.WriteFile(filepath.Join(folder, file.Name), file.Data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestCheckExitsByTheWorstVerdict(t *testing.T) {
	folder := folderOfLists(t,
		append(examples.Entries(), examples.Event(), textfile.File{Name: ".DS_Store", Data: []byte{0}})...)
	in := func(name string) string { return filepath.Join(folder, name) }
	runCheck(t, "", []string{in("sorcerers.ros"), "--units"}, 0, "Passes", "8 Command Points", "Thousand Sons",
		"Not checked")
	runCheck(t, "", []string{in("pasted.txt")}, 0, "Needs review")
	runCheck(t, "", []string{folder, "--event", in("event.yaml")}, 1, "Spring Skirmish",
		"5 lists: 1 illegal, 4 passing")
	runCheck(t, "", []string{in("wardens.ros"), in("missing.ros")}, 2, "Passes", "no such file")
	runCheck(t, "", []string{t.TempDir()}, 2, "no lists")
	runCheck(t, "", []string{folder, "--data", folder}, 2, "no BattleScribe catalogues")
	runCheck(t, "", []string{folder, "--ruling", "battle-brothers=maybe"}, 2, "beta")
	runCheck(t, "", []string{in("pasted.txt"), "-o", in("pasted.txt")}, 2, "saved over a list")
}

func TestCheckPrintsThePromisedJSON(t *testing.T) {
	var got struct {
		Lists []map[string]any `json:"lists"`
	}
	printed := runCheck(t, string(examples.Entries()[3].Data),
		[]string{"-", "--json", "--ruling", "Battle Brothers=rulebook"}, 1)
	if err := json.Unmarshal([]byte(printed), &got); err != nil {
		t.Fatal(err)
	}
	for key, want := range map[string]any{"file": "standard input", "verdict": "illegal", "points": 400.0,
		"power": 23.0, "units": 5.0, "command_points": 8.0} {
		if got.Lists[0][key] != want {
			t.Errorf("%s is %v, want %v", key, got.Lists[0][key], want)
		}
	}
	for _, want := range []string{`"type": "Battalion"`, `"battle_brothers": "pass"`, `"psykers": []`,
		`"clause": "detachment-slots"`, `"severity": "error"`} {
		if !strings.Contains(printed, want) {
			t.Errorf("no %s in %s", want, printed)
		}
	}
}

func TestCheckSavesReportsInWhichNamesStayText(t *testing.T) {
	list := examples.Sorcerers()
	list.Data = bytes.Replace(list.Data, []byte("The Ninth Lantern"), []byte("=1+1 &lt;script>"), 1)
	folder := folderOfLists(t, list)
	args := []string{folder}
	saved := map[string]string{"r.csv": `'=1+1 <script>`, "r.html": "&lt;script&gt;", "r.txt": "passes our checks",
		"r.json": `"verdict": "legal"`}
	for name := range saved {
		args = append(args, "-o", filepath.Join(folder, name))
	}
	runCheck(t, "", args, 0)
	runCheck(t, "", args, 0)
	for name, want := range saved {
		if data, err := os.ReadFile(filepath.Join(folder, name)); err != nil || !bytes.Contains(data, []byte(want)) {
			t.Errorf("%s lacks %q: %s, %v", name, want, data, err)
		}
	}
	list.Data = bytes.Replace(list.Data, []byte(`name="Lantern Thralls"`), []byte(`name="Lantern Hounds"`), 1)
	runCheck(t, "", []string{folderOfLists(t, list), "--since", filepath.Join(folder, "r.json")}, 0,
		"Removed Lantern Thralls", "Added Lantern Hounds")
}

func TestCheckTakesKeywordsFromCatalogues(t *testing.T) {
	list := corpus.Path(t, "40k/8th/02-tyranids.rosz")
	runCheck(t, "", []string{list}, 0, "Needs review")
	runCheck(t, "", []string{list, "--data", corpus.Path(t, "40k/data-2018/tyranids.catz")}, 0,
		"passes on <Hive Fleet>")
}

func TestCheckNamesPlayersInEveryReport(t *testing.T) {
	first, second := examples.Entries()[3], examples.Sorcerers()
	first.Name, second.Name = "b-ann-lee.ros", "a LeeAnn final.ros"
	folder := folderOfLists(t, first, second,
		textfile.File{Name: "players.csv", Data: []byte("Club;Name\nNorth;Ann Lee\nSouth;=Bo <b>\n")})
	in := func(name string) string { return filepath.Join(folder, name) }
	if err := os.Chtimes(in(first.Name), time.Time{}, time.Now().Add(-time.Hour)); err != nil {
		t.Fatal(err)
	}
	args := []string{folder, "--entrants", in("players.csv")}
	saved := map[string][]string{
		"r.csv":  {",Ann Lee," + in(first.Name) + ",", ",,missing,,,,,,,,,,'=Bo <b>,,"},
		"r.html": {"<b>Ann Lee</b>", "<b>=Bo &lt;b&gt;</b>", "replaces:"},
		"r.txt":  {"Ann Lee,\n\nYour list", "=Bo <b>,\n\nWe have no list from you yet."},
		"r.json": {`"player": "Ann Lee"`, `"missing"`, `"replaced_by"`},
	}
	for name := range saved {
		args = append(args, "-o", in(name))
	}
	// The illegal list has been replaced, so it has no say in the exit status.
	runCheck(t, "", args, 0, "Passes  Ann Lee", "replaces:", "Verdict: was illegal, now passes",
		"No list yet from =Bo <b>.")
	for name, wants := range saved {
		data, err := os.ReadFile(in(name))
		for _, want := range wants {
			if err != nil || !bytes.Contains(data, []byte(want)) {
				t.Errorf("%s lacks %q: %s, %v", name, want, data, err)
			}
		}
	}
}
