package check

import (
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/files/textfile"
)

func TestWhoseAListIs(t *testing.T) {
	event := Event{
		Entrants: []string{"Ann", "Ann Lee", "Zoë O'Neil", "Will Black", "Sam Hart", "Sam Ward"},
		Players:  map[string]string{"odd": "sam ward"},
	}
	for _, c := range [][4]string{
		{"in/ann-lee-v2.rosz", "", "", "Ann Lee"},
		{"LeeAnn.rosz", "", "", "Ann Lee"},
		{"annlee_2000.txt", "", "", "Ann Lee"},
		{"ann.txt", "", "", "Ann"},
		{`zip\Zoe ONeil\list.ros`, "", "", "Zoë O'Neil"},
		{"Zoë O'Neil orks.ros", "", "", "Zoë O'Neil"},
		{"list.ros", "", "Will Black, Death Guard", "Will Black"},
		{"hart final (2).ros", "", "", "Sam Hart"},
		{"ann.txt", "BLACK, Will", "", "Will Black"},
		{"ann.txt", "Somebody Else", "", "Somebody Else"},
		{"in/odd.ros", "Ann", "", "Sam Ward"},
		// Each of these could be more than one person's, or nobody's.
		{"sam.ros", "", "", ""},
		{"black-legion.ros", "", "", ""},
		{"joanna.ros", "", "", ""},
		{"will black vs sam hart.ros", "", "", ""},
	} {
		if got := event.playerOf(c[0], c[1], c[2]); got != c[3] {
			t.Errorf("%q is %q's", c[:3], got)
		}
	}
}

func TestALaterListReplacesItsPlayersLast(t *testing.T) {
	named := func(name string, file textfile.File) Source {
		return Loaded(textfile.File{Name: name, Data: file.Data})
	}
	short := roster(force("Patrol", "Imperium - Space Marines", unit("Captain", "HQ", marines)))
	event := Event{
		Entrants: []string{"Ann Lee", "Bo", "Cy"}, Players: map[string]string{"x": "Ann Lee", "y": "Anne Lee"},
	}
	report, err := New(nil, event).All(t.Context(), []Source{
		named("ann lee.ros", short), named("bo.ros", short), named("x.ros", roster(marinePatrol(""))),
		named("bo.pdf", textfile.File{Data: []byte("%PDF")}), named("y.ros", short), named("z.ros", short),
	}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if again := report.Lists[2]; again.Replaces != "ann lee.ros" || report.Lists[0].ReplacedBy != "x.ros" ||
		!slices.Contains(again.Changes, "Added Scouts (10 points).") {
		t.Errorf("the second list is %+v", again)
	}
	if got := report.Summary(); got != "5 lists: 3 illegal, 1 unreadable, 1 passing." {
		t.Error(got)
	}
	want := []string{
		"y.ros is from Anne Lee, who is not among the entrants. Is that Ann Lee?", "No entrant is named for z.ros.",
	}
	if !slices.Equal(report.Missing, []string{"Cy"}) || !slices.Equal(report.Warnings, want) {
		t.Errorf("%q are missing, with %q", report.Missing, report.Warnings)
	}
}

func TestAnEarlierReportIsMatchedByPlayerBeforeFile(t *testing.T) {
	now, own, other := checked(marinePatrol("")), checked(marinePatrol("")), checked(marinePatrol(""))
	now.Player, own.Player, own.File, own.Points, other.Player, other.Points = "Ann", "ann", "old.ros", 5, "Bo", 7
	report := Report{Lists: []List{now}}
	if report.Compare([]List{other, own}); !slices.Equal(report.Lists[0].Changes, []string{"Points: was 5, now 20."}) {
		t.Errorf("got %q", report.Lists[0].Changes)
	}
}

func TestEntrantsComeAsLinesOrASheet(t *testing.T) {
	for _, text := range []string{
		"Ann Lee\r\n\r\n  Bo   Ward \r\n", "Name\nAnn Lee\nBo Ward", "Paid,Player name\nyes,Ann Lee\nno,Bo Ward",
		"Surname\tFirst name\nLee\tAnn\nWard\tBo",
	} {
		names, _, err := ReadEntrants(textfile.File{Data: []byte(text)})
		event := Event{Entrants: names}
		if err != nil || event.Settle(Rulings) != nil || !slices.Equal(event.Entrants, []string{"Ann Lee", "Bo Ward"}) {
			t.Errorf("%q gives %q, %v", text, event.Entrants, err)
		}
	}
	_, _, err := ReadEntrants(textfile.File{Data: []byte("Who,Club,Paid\nAnn Lee,North,yes\nBo Ward,South,no")})
	if err == nil || !strings.Contains(err.Error(), "headed Player or Name") {
		t.Errorf("a sheet with no such column gives %v", err)
	}
	if err := (&Event{Entrants: []string{"Ann", "ANN"}}).Settle(Rulings); err == nil {
		t.Error("one name was taken twice")
	}
}

func TestAKeywordThatSettlesNothingSaysWhy(t *testing.T) {
	file := roster(force("Patrol", "", unit("Captain", "HQ", marines), unit("Infiltrators", "Troops", ""),
		unit("Incursors", "Troops", "")))
	for _, c := range []struct {
		Correction
		remark string
	}{
		{Correction{Unit: "Infiltrators", Add: []string{"Adeptus Astrates"}}, "Did you mean Adeptus Astartes?"},
		{Correction{Unit: "Infiltrators", Add: []string{"Imperium"}}, "does not accept Imperium"},
		{Correction{Unit: "Infiltrators", Add: []string{"infantry"}}, "is not a Faction keyword, so"},
		{Correction{Unit: "Infiltrators", Add: []string{"adeptus astartes"}}, "still not on Incursors"},
		{Correction{Unit: "Captain", Add: []string{"Adeptus Astartes"}}, "had Adeptus Astartes already"},
		{Correction{Unit: "Captain", Remove: []string{"Ork"}}, "no Ork to lose"},
	} {
		list := New(nil, Event{Keywords: []Correction{c.Correction}}).File(file)
		if list.Verdict != Review || len(list.Corrections) != 1 ||
			!strings.Contains(list.Corrections[0].Remark, c.remark) {
			t.Errorf("%s gives %s with %+v", c.Correction, list.Verdict, list.Corrections)
		}
	}
}

func TestAWaiverFollowsItsPlayerAndIsNamedOnceItLapses(t *testing.T) {
	file := roster(marinePatrol(""))
	fault := New(nil, Event{Points: 19}).File(file).Findings[0]
	event := Event{
		Points: 19, Players: map[string]string{"ann": "Ann Lee"},
		Waivers: []Waiver{{List: "Ann Lee", Finding: fault.ID, About: fault.Message, Reason: "Agreed."}},
	}
	expect(t, New(nil, event).File(file), Legal, eventLimits, "Waived")
	event.Points = 15
	for about, want := range map[string]string{
		fault.Message: "allows 19.\" (Agreed)", "": "under Event limits (Agreed)",
	} {
		event.Waivers[0].About = about
		checker := New(nil, event)
		got := checker.Report([]List{checker.File(file)}).Warnings
		if len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("got %q", got)
		}
	}
}
