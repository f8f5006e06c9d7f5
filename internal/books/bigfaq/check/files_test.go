package check

import (
	"archive/zip"
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	examples "github.com/perils-referee/perils/examples/bigfaq"
	"github.com/perils-referee/perils/internal/files/textfile"
)

func zipped(t testing.TB, name string, files ...textfile.File) textfile.File {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, file := range files {
		member, err := archive.Create(file.Name)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := member.Write(file.Data); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return textfile.File{Name: name, Data: data.Bytes()}
}

func edited(file textfile.File, old, replacement string) textfile.File {
	return textfile.File{Name: file.Name, Data: bytes.Replace(file.Data, []byte(old), []byte(replacement), 1)}
}

func TestListFileIsToldByItsContent(t *testing.T) {
	checker, plain := New(nil, Event{}), examples.Sorcerers()
	if want, got := checker.File(plain), checker.File(zipped(t, plain.Name, plain)); !reflect.DeepEqual(want, got) {
		t.Errorf("zipped, it gives %+v", got)
	}
}

func TestListFileMustAddUpToItsOwnTotal(t *testing.T) {
	upgrade := `<selections><selection name="Relic"><costs><cost name="pts" ` +
		`value="100"/></costs></selection></selections><categories>`
	file := edited(roster(marinePatrol("")), "<categories>", upgrade)
	expect(t, New(nil, Event{}).File(edited(file, "<forces>", `<costs><cost name="pts" value="120"/></costs><forces>`)),
		Legal, "")
	expect(t, New(nil, Event{}).File(edited(file, "<forces>", `<costs><cost name="pts" value="110"/></costs><forces>`)),
		Review, listFile, "110 points", "add up to 120")
}

func TestEmptyAndAbsentContainersAreTheSame(t *testing.T) {
	file := roster(marinePatrol(""))
	if want, got := New(nil, Event{}).File(file), New(nil, Event{}).
		File(edited(file, "<categories>", "<profiles/><selections/><categories>")); !reflect.DeepEqual(want, got) {
		t.Errorf("got %+v", got)
	}
}

func TestANestedForceIsPartOfItsParent(t *testing.T) {
	const legion = "Chaos, Heretic Astartes"
	list := checked(force("Battalion", "", unit("Lord", "HQ", legion),
		strings.Repeat(unit("Cultists", "Troops", legion), 3), force("Battalion", "", unit("Ahriman", "HQ", legion))))
	if list.Verdict != Legal || list.Points != 50 || list.Units != 5 || list.CommandPoints != 8 {
		t.Errorf("got %+v", list)
	}
}

func TestABadFileInAZipStopsNothing(t *testing.T) {
	cut := examples.Wardens()
	files := append(examples.Entries(), textfile.File{Name: "scan.pdf", Data: []byte("%PDF-1.4\x00\x01")},
		textfile.File{Name: "cut.ros", Data: cut.Data[:900]}, textfile.File{Name: "empty.ros"})
	report, err := New(nil, Event{}).All(t.Context(), Unzip(zipped(t, "round1.zip", files...)), nil)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, list := range report.WorstFirst() {
		got = append(got, string(list.Verdict)+" "+strings.TrimPrefix(list.File, "round1.zip/"))
	}
	want := []string{
		"illegal mixed-company.ros", "unreadable scan.pdf", "unreadable cut.ros", "unreadable empty.ros",
		"review pasted.txt", "legal sorcerers.ros", "legal wardens.ros", "legal reborn.ros",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestEventLimits(t *testing.T) {
	file := roster(filled("Vanguard", [9]int{1, 3, 3}), marinePatrol(""))
	expect(t, New(nil, Event{Points: 90, Detachments: 2, DatasheetCopies: 3}).File(file), Legal, "")
	list := New(nil, Event{Points: 89, Detachments: 1, DatasheetCopies: 2}).File(file)
	for _, phrase := range []string{
		"90 points, and the event allows 89. Cut it by 1", "2 detachments", "3 units of Elites choice",
	} {
		expect(t, list, Illegal, eventLimits, phrase)
	}
	if len(list.Problems()) != 3 {
		t.Errorf("Troops are exempt, but got\n%s", list.Message)
	}
}

func TestCorrectionsAndWaiversPersist(t *testing.T) {
	gap := roster(force("Patrol", "", unit("Captain", "HQ", marines), unit("Infiltrators", "Troops", "")))
	mixed := roster(force("Patrol", "", unit("Captain", "HQ", marines), unit("Conscripts", "Troops", guard)))
	saved, err := (&Event{
		Keywords: []Correction{{Unit: "infiltrator", Add: []string{"adeptus astartes"}}},
		Waivers: []Waiver{
			{List: "Ann", Finding: New(nil, Event{}).File(mixed).Findings[0].ID, Reason: "Agreed: a story list."},
		},
	}).Write()
	if err != nil {
		t.Fatal(err)
	}
	event, err := ReadEvent(textfile.File{Data: saved}, Rulings)
	if err != nil {
		t.Fatal(err)
	}
	checker := New(nil, event)
	expect(t, checker.File(gap), Legal, "")
	expect(t, checker.File(mixed), Legal, battleBrothers, "Waived: Agreed")
	expect(t, checker.File(edited(mixed, "Conscripts", "Ogryns")), Illegal, battleBrothers)
	expect(t, checker.File(textfile.File{Name: "joann.ros", Data: mixed.Data}), Illegal, battleBrothers)
	if warnings := checker.Report([]List{
		checker.File(gap), checker.File(examples.Wardens()),
	}).Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], "waiver") {
		t.Errorf("warnings %q", warnings)
	}
}

func TestEventFilesOfVersionOneOpen(t *testing.T) {
	file, err := textfile.Open("testdata/v1/event.yaml")
	if err != nil {
		t.Fatal(err)
	}
	e, err := ReadEvent(file, Rulings)
	if err != nil || e.Points != 2000 || e.Rulings["battle-brothers"] != "rulebook" ||
		e.Keywords[0].Add[0] != "Asuryani" || e.Waivers[0].List != "ann" {
		t.Errorf("%+v, %v", e, err)
	}
	if e, err = ReadEvent(examples.Event(), Rulings); err != nil {
		t.Fatal(err)
	}
	expect(t, New(nil, e).File(examples.Entries()[4]), Legal, "")
}

func TestEventMistakesAreGivenByLine(t *testing.T) {
	_, err := ReadEvent(textfile.File{
		Name: "e.yaml", Data: []byte("points: -5\nrulings:\n  battle-brothers: maybe\nkeywords:\n  - unit: " +
			"Farseer\nwaivers:\n  - finding: brothers\n"),
	}, Rulings)
	for _, line := range []string{"line 1:", "line 2:", "line 5:", "line 7:"} {
		if err == nil || !strings.Contains(err.Error(), "e.yaml, "+line) {
			t.Errorf("no %s in %v", line, err)
		}
	}
}

func TestAResubmissionShowsWhatChanged(t *testing.T) {
	checker := New(nil, Event{})
	report := checker.Report([]List{checked(marinePatrol(""))})
	report.Compare([]List{checked(force("Patrol", "Imperium - Space Marines", unit("Captain", "HQ", marines)))})
	want := []string{
		"Verdict: was illegal, now passes.", "Points: was 10, now 20.", "Added Scouts (10 points).",
		"Settled: Patrol (Space Marines): Too few units (Troops: 0, needs 1-3).",
	}
	if got := report.Lists[0].Changes; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestDroppedFilesAreToldApart(t *testing.T) {
	catalogue := textfile.File{Name: "orks.cat", Data: []byte(`<?xml version="1.0"?><catalogue name="Orks"/>`)}
	for want, files := range map[Kind][]textfile.File{
		ListKind: append(examples.Entries(), textfile.File{Name: "scan.pdf", Data: []byte("%PDF\x00")}),
		DataKind: {catalogue, zipped(t, "orks.catz", catalogue)},
		EventKind: {
			examples.Event(), {Name: "settings.txt", Data: examples.Event().Data},
			{Name: "ours.YML", Data: []byte("points: 500")},
		},
	} {
		for _, file := range files {
			if got := KindOf(file); got != want {
				t.Errorf("%s is %s, want %s", file.Name, got, want)
			}
		}
	}
}
