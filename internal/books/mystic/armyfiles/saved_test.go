package armyfiles_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/perils-referee/perils/internal/books/mystic/armyfiles"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/files/textfile"
)

func saved(t *testing.T, name string) textfile.File {
	t.Helper()
	file, err := textfile.Open("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func muster(army *convert.FantasyArmy) string {
	var units []string
	for _, u := range army.Units {
		units = append(units, fmt.Sprint(u.Models, " ", u.Name, " ", u.Points))
	}
	return strings.Join(units, ", ")
}

func TestFilesAsTheirProgramsSavedThem(t *testing.T) {
	const three = "1 Captain 65, 20 Spearmen 5, 10 Bowmen 7"
	for name, want := range map[string]struct{ units, note string }{
		"hidden-tab.xlsx":    {three, `"Old" is hidden`},
		"two-tabs.xlsx":      {three, `"Heroes" and "Core"`},
		"merged-models.xlsx": {"1 Captain 65, 20 Spearmen 5, 20 Bowmen 7", ""},
		"quote-army.tsv":     {three, ""},
		"anchor-twice.yaml":  {"10 A 5, 10 B 5, 10 C 50, 10 D 50", ""},
	} {
		army := read(t, saved(t, name)).Army
		notes := strings.Join(army.Notes, " ")
		if muster(army) != want.units || !strings.Contains(notes, want.note) || want.note == "" && notes != "" {
			t.Errorf("%s gives %s, with the notes %q", name, muster(army), notes)
		}
	}
	if total := converted(t, *read(t, saved(t, "hidden-tab.xlsx")).Army).Points; total != 137 {
		t.Errorf("the visible army costs %v", total)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for name, want := range map[string]string{
		"formula-no-value.xlsx": "line 3: Under Models, cell C3 holds the formula =4*5",
		"plain.ods":             "(.ods), not an Excel workbook. Save the table as .xlsx",
	} {
		if _, err := armyfiles.Read(saved(t, name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestFactsAreKnownWhateverTheirSpaces(t *testing.T) {
	plain := strings.ReplaceAll(string(saved(t, "facts-nbsp.yaml").Data), "\u00a0", " ")
	want := asJSON(t, read(t, text(plain)).Facts)
	for _, space := range []string{"\u00a0", "\u202f", "\u2009", "\u3000"} {
		odd := strings.NewReplacer(": ", ":"+space, "  ", space+space).Replace(plain)
		if got := read(t, text(odd)).Facts; got == nil || len(got.Units) != 2 || asJSON(t, got) != want {
			t.Errorf("with %q: %+v", space, got)
		}
	}
}

func TestCellsMergedOverAUnitsPartsAreStillTheUnits(t *testing.T) {
	book := excelize.NewFile()
	err := errors.Join(
		book.SetSheetRow("Sheet1", "A1", &[]any{"Unit", "Category", "Role", "Part", "Points", "M", "T", "W"}),
		book.SetSheetRow("Sheet1", "A2", &[]any{"Knights", "Core", nil, nil, 20, 4, 3, 1}),
		book.SetSheetRow("Sheet1", "A3", &[]any{nil, nil, "mount", "Horse", nil, 8}),
		book.SetSheetRow("Sheet1", "A4", &[]any{"Bowmen", nil, nil, nil, 7, 4, 3, 1}),
		book.MergeCell("Sheet1", "A2", "A3"), book.MergeCell("Sheet1", "B2", "B4"),
		book.MergeCell("Sheet1", "E2", "E3"))
	data, writeErr := book.WriteToBuffer()
	if err := errors.Join(err, writeErr); err != nil {
		t.Fatal(err)
	}
	army := read(t, text(data.String())).Army
	if muster(army) != "0 Knights 20, 0 Bowmen 7" || len(army.Units[0].Parts) != 1 ||
		army.Units[0].Parts[0].Points != 0 || army.Units[1].Category != "Core" {
		t.Errorf("got %s", asJSON(t, army))
	}
}

func TestHeadingsGiveCategoriesAndOnlyNeededCellsMustHaveValues(t *testing.T) {
	army := read(t, text("Unit,Models,Points,Total,M,T,W\nCore\nSpearmen,20,5,#REF!,4,3,1\n"+
		"Rare\nTotal Ruin,1,90,,4,5,3\n,21,,190\nTotal,,#REF!\nTotal:,21,95,,8,8,4")).Army
	if muster(army) != "20 Spearmen 5, 1 Total Ruin 90" || army.Units[0].Category != "Core" ||
		army.Units[1].Category != "Rare" || !slices.Equal(army.Notes,
		[]string{
			"Line 6 names no unit, so it is left out.", "Line 7 is taken for a total, and is not a unit.",
			"Line 8 is taken for a total, and is not a unit.",
		}) {
		t.Errorf("got %s", asJSON(t, army))
	}
}
