package battlescribe_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/testkit/filetest"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func mustParse(t *testing.T, data string) *battlescribe.Document {
	t.Helper()
	document, err := battlescribe.Parse("a.rosz", []byte(data))
	if err != nil {
		t.Fatal(err)
	}
	return document
}

// outline is what every schema says of an entry.
func outline(entry *battlescribe.Entry) string {
	role, _ := entry.Primary()
	points, _ := entry.Costs.Get("pts")
	text := fmt.Sprintf("%s %dx%s %v", role.Name, entry.Number, entry.Name, points)
	for _, profile := range entry.Profiles {
		text += fmt.Sprintf(" %s:W%s", profile.Type, profile.Get("w"))
	}
	for _, rule := range entry.Rules {
		text += fmt.Sprintf(" %s:%s", rule.Name, rule.Description)
	}
	for _, limit := range entry.Constraints {
		text += fmt.Sprintf(" %s %v in %s", limit.Type, limit.Value, limit.Scope)
	}
	for _, child := range entry.Children {
		text += " (" + outline(child) + ")"
	}
	return strings.TrimSpace(text)
}

func inForce(content string) string {
	return `<roster><forces><force name="Patrol">` + content + `</force></forces></roster>`
}

func TestEveryRosterSchemaGivesTheSameTree(t *testing.T) {
	want := []string{
		`Patrol of Watchmen: HQ 1xCaptain Noé 100 Unit:W4 Wakeful:Never sleeps & sees 6". (1xLamp 10)`,
		`Patrol of Watchmen: Troops 5xGuards 50`,
	}
	for _, version := range []string{"1.15", "2.01", "2.03"} {
		roster := mustParse(t, sample(t, "roster-"+version+".ros"))
		var got []string
		for force, unit := range roster.Selections() {
			got = append(got, force.Name+" of "+force.CatalogueName+": "+outline(unit))
		}
		declared, _ := roster.Costs.Get("pts")
		limit, _ := roster.CostLimits.Get("PTS")
		if !reflect.DeepEqual(got, want) || roster.Version != version || roster.Kind != battlescribe.Roster ||
			declared != 160 || limit != 500 {
			t.Errorf("%s gives %q, %v of %v points", version, got, declared, limit)
		}
	}
}

func TestEveryCatalogueSchemaResolvesTheSame(t *testing.T) {
	const want = "HQ 0xCaptain 100 Unit:W4 Wakeful:Never sleeps. max 1 in roster (0xLamp 10)"
	for _, version := range []string{"1.15", "2.03"} {
		catalogue := mustParse(t, sample(t, "catalogue-"+version+".cat"))
		library := battlescribe.NewLibrary(mustParse(t, sample(t, "system.gst")), catalogue)
		if got := outline(library.Resolve("c", catalogue.Entries[0])); got != want {
			t.Errorf("%s gives %s", version, got)
		}
		if lamp := library.Entry("c", "to-captain::lamp"); lamp == nil || lamp.Name != "Lamp" {
			t.Errorf("%s: a selection's entry id finds %+v", version, lamp)
		}
		if !reflect.DeepEqual(catalogue, mustParse(t, sample(t, "catalogue-"+version+".cat"))) {
			t.Errorf("%s: resolving changed the catalogue", version)
		}
	}
}

func TestCyclicAndDanglingLinksResolveOneStep(t *testing.T) {
	catalogue := mustParse(t, `<catalogue id="c">
		<entryLinks><entryLink id="a" targetId="b"/><entryLink id="b" targetId="a"/>
		<entryLink id="lost" targetId="nothing"/></entryLinks>
		<sharedSelectionEntries><selectionEntry id="doll" name="Doll">
		<entryLinks><entryLink id="inner" targetId="doll"/></entryLinks></selectionEntry>
		</sharedSelectionEntries></catalogue>`)
	library := battlescribe.NewLibrary(catalogue)
	for _, link := range catalogue.Entries {
		if library.Resolve("c", link).Kind != battlescribe.Link {
			t.Errorf("%s leads somewhere", link.ID)
		}
	}
	inner := library.Resolve("c", catalogue.Shared[0].Children[0])
	if inner.Name != "Doll" || inner.Children[0].Kind != battlescribe.Link {
		t.Errorf("got %+v", inner)
	}
}

func TestARosterReadsTheSameHoweverItIsSaved(t *testing.T) {
	text := sample(t, "roster-2.03.ros")
	forms := filetest.Savings(text)
	forms["zipped"] = filetest.Zip("a.ros", text)
	forms["zipped on a Mac"] = filetest.Zip("lists/", "", "lists/a.ros", text, "__MACOSX/lists/._a.ros", "x")
	forms["zipped twice"] = filetest.Zip("a.rosz", forms["zipped"])
	forms["after blank lines"] = "\n\n" + text
	forms["with a comment"] = strings.Replace(text, "<forces>", "<!-- <forces> --><forces>", 1)
	forms["with CDATA"] = strings.Replace(text, `Never sleeps &amp; sees 6".`, `<![CDATA[Never sleeps & sees 6".]]>`, 1)
	for name, data := range forms {
		got, err := battlescribe.Parse("a.rosz", []byte(data))
		if err != nil || !reflect.DeepEqual(got, mustParse(t, text)) {
			t.Errorf("%s differs: %v", name, err)
		}
	}
}

func TestUnitsInAChildForceAreCountedOnceUnderTheirParent(t *testing.T) {
	roster := mustParse(t, inForce(`<forces><force name="Guests"><selections><selection name="Seer">
		<costs><cost name="pts" value="100"/></costs>
		<selections><selection name="Staff"><costs><cost name="pts" value="10"/></costs></selection></selections>
		</selection></selections></force></forces>`))
	if len(roster.Forces) != 1 || roster.Forces[0].Forces[0].Selections[0].Name != "Seer" ||
		roster.Total("pts") != 110 {
		t.Errorf("got %d forces and %v points", len(roster.Forces), roster.Total("pts"))
	}
}

func TestAStaleTotalIsGivenAsDeclaredBesideTheSum(t *testing.T) {
	roster := mustParse(t, strings.Replace(sample(t, "roster-2.03.ros"), `value="50.0"`, `value="60.0"`, 1))
	if declared, _ := roster.Costs.Get("pts"); declared != 160 || roster.Total("pts") != 170 {
		t.Errorf("declared %v, sum %v", declared, roster.Total("pts"))
	}
}

func TestEmptyAndAbsentContainersAreAlike(t *testing.T) {
	units := mustParse(t, inForce(`<selections><selection name="A"/>
		<selection name="A"><profiles/><selections></selections></selection></selections>`)).Forces[0].Selections
	if !reflect.DeepEqual(units[0], units[1]) {
		t.Errorf("%+v is not %+v", units[0], units[1])
	}
}

func TestEachModelKeepsItsOwnWeaponAndAnUpgradeItsRole(t *testing.T) {
	squad := mustParse(t, inForce(`<selections><selection name="Squad" number="1" type="upgrade">
		<categories><category name="Orks"/><category name="Heavy Support" primary="true"/></categories>
		<selections><selection name="Gunner" number="1">
		<selections><selection name="Launcher" number="1"/></selections></selection>
		<selection name="Trooper" number="4"><selections><selection name="Rifle" number="4"/></selections>
		</selection></selections></selection></selections>`)).Forces[0].Selections[0]
	if got := outline(squad); got != "Heavy Support 1xSquad 0 (1xGunner 0 (1xLauncher 0)) (4xTrooper 0 (4xRifle 0))" {
		t.Error(got)
	}
}

func TestARosterCutAnywhereIsRefused(t *testing.T) {
	text := strings.TrimSpace(sample(t, "roster-2.03.ros"))
	for _, whole := range []string{text, filetest.Zip("a.ros", text)} {
		for length := range len(whole) {
			if _, err := battlescribe.Parse("a.rosz", []byte(whole[:length])); err == nil {
				t.Fatalf("the first %d of %d bytes pass for a roster", length, len(whole))
			}
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	zipped := filetest.Zip("a.ros", inForce(""))
	for _, c := range []struct {
		data, want string
		is         error
	}{
		{"", "a.rosz: The file is empty", nil},
		{"\n\n<roster>\n<forces>", "a.rosz, line 4: The file is cut short", nil},
		{"<roster></forces>", "</forces> closes nothing", nil},
		{inForce(`<selections><selection number="NaN"/></selections>`), `The number of <selection> is "NaN"`, nil},
		{`<!DOCTYPE r [<!ENTITY a "b">]><roster name="&a;"/>`, "The XML is damaged", nil},
		{"%PDF-1.7", "This is a PDF", nil},
		{"<svg/>", "not a BattleScribe roster", battlescribe.ErrUnknownFormat},
		{filetest.Zip("a.ros", "x", "b.ros", "y"), "holds 2 files", battlescribe.ErrUnknownFormat},
		{filetest.Zip("a", filetest.Zip("b", zipped)), "zip archive", nil},
		{filetest.Claiming(10, zipped), "damaged", nil},
		{filetest.Claiming(1<<30, zipped), "limit of 32 MB", battlescribe.ErrTooLarge},
		{inForce(strings.Repeat("<a>", 198)), "limit of 200", battlescribe.ErrTooLarge},
		{inForce(strings.Repeat("<a/>", 500_000)), "limit of 500000 tags", battlescribe.ErrTooLarge},
		{inForce("<rules>" + strings.Repeat("<rule/>", 200_000) + "</rules>"), "limit of 200000 entries",
			battlescribe.ErrTooLarge},
		{inForce("<selections>" + strings.Repeat("<selection/>", 20_001) + "</selections>"),
			"limit of 20000 selections", battlescribe.ErrTooLarge},
		{"++ Patrol ++\nGuard\nCategories: " + strings.Repeat("a,b,", 2000), `"Guard" has more than the limit of 2000`,
			battlescribe.ErrTooLarge},
		{"<html>" + strings.Repeat("a", 4<<20), "limit of 4 MB", battlescribe.ErrTooLarge},
		{"++ Patrol ++\n" + strings.Repeat("Guard\n", 50_000), "limit of 256 KB", battlescribe.ErrTooLarge},
	} {
		_, err := battlescribe.Parse("a.rosz", []byte(c.data))
		problem, ok := errors.AsType[*battlescribe.Error](err)
		if !ok || !strings.Contains(err.Error(), c.want) || problem.File != "a.rosz" || problem.Remedy == "" ||
			c.is != nil && !errors.Is(err, c.is) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
	if _, err := battlescribe.ReadFile("testdata/missing.ros"); !errors.Is(err, fs.ErrNotExist) ||
		errors.Is(err, battlescribe.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestFilesAtTheLimitsAreRead(t *testing.T) {
	mustParse(t, inForce(strings.Repeat("<a>", 197)+strings.Repeat("</a>", 197)))
	roster := mustParse(t, inForce("<selections>"+strings.Repeat("<selection/>", 20_000)+"</selections>"))
	if len(roster.Forces[0].Selections) != 20_000 {
		t.Errorf("got %d selections", len(roster.Forces[0].Selections))
	}
}

func FuzzParse(f *testing.F) {
	for _, name := range []string{
		"roster-1.15.ros", "roster-2.01.ros", "roster-2.03.ros", "catalogue-1.15.cat", "catalogue-2.03.cat",
		"system.gst",
	} {
		f.Add(sample(f, name))
	}
	f.Add(filetest.Zip("a.ros", inForce("")))
	f.Add("+++ A (B) [5 PL, 110pts] +++\n++ Patrol (C) [110pts] ++\n+ HQ +\n" +
		"Captain [5 PL, 110pts]: Lamp [10pts],\n. 2x Dog\nCategories: D\n++ Total: [110pts] ++")
	f.Add("++ Patrol (C) [110pts] ++ + HQ + Captain [5 PL, 60pts]: Lamp, Warlord" +
		"Guard [2 PL, 50pts] . Dog ++ Total: [110pts] ++")
	f.Add(`<html><h1>A [1pts]</h1><li class="force"><h2>B</h2><ul><li><h3>C</h3>` +
		`<ul><li><h4>2x D [1pts]</h4><p>Rules: E</p><table><tr><th>F<tr><td>G</table></html>`)
	f.Fuzz(func(t *testing.T, data string) {
		document, err := battlescribe.Parse("a", []byte(data))
		if err != nil {
			problem, ok := errors.AsType[*battlescribe.Error](err)
			if !ok || problem.File != "a" || problem.Remedy == "" {
				t.Fatalf("an unhelpful error: %v", err)
			}
			return
		}
		library := battlescribe.NewLibrary(document)
		for _, top := range document.Entries {
			for entry := range top.Walk() {
				library.Resolve(document.ID, entry)
			}
		}
		if total := document.Total("pts"); total-total != 0 {
			t.Fatalf("the total is %v", total)
		}
	})
}
