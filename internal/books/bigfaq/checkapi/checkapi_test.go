package checkapi

import (
	"slices"
	"strings"
	"testing"

	examples "github.com/perils-referee/perils/examples/bigfaq"
	"github.com/perils-referee/perils/internal/files/textfile"
)

func TestAnEventIsSortedCheckedAndSummedUp(t *testing.T) {
	orks := textfile.File{Name: "orks.cat", Data: []byte(`<catalogue id="c" name="Orks"><selectionEntries>` +
		`<selectionEntry id="b" name="Scrap Bikers">` +
		`<categoryLinks><categoryLink name="Faction: Ork"/></categoryLinks></selectionEntry>` +
		`</selectionEntries></catalogue>`)}
	broken := textfile.File{Name: "broken.yaml", Data: []byte("pionts: 5")}
	sorted, err := Sort(Dropped{Example: true, Files: []textfile.File{orks, broken, examples.Event()}})
	if err != nil || len(sorted.Lists) != 5 || len(sorted.Data) != 1 || sorted.Event == nil ||
		len(sorted.Problems) != 1 {
		t.Fatalf("%d lists, %d catalogues, %+v, %q, %v", len(sorted.Lists), len(sorted.Data), sorted.Event,
			sorted.Problems, err)
	}
	event := *sorted.Event
	event.Keywords = slices.Delete(event.Keywords, 1, 2)
	for _, c := range []struct {
		data []textfile.File
		want string
	}{{nil, "1 to review, 3 passing"}, {sorted.Data, "1 illegal, 4 passing"}, {sorted.Data, "1 illegal, 4 passing"}} {
		report, err := Check(t.Context(), Request{Lists: sorted.Lists, Data: c.data, Event: event})
		if err != nil {
			t.Fatal(err)
		}
		summary, err := Summarise(Checked{Lists: report.Lists, Event: event})
		if err != nil || !strings.Contains(summary.Summary, c.want) || summary.Order[0] != "mixed-company.ros" ||
			strings.Count(string(summary.CSV.Data), "\n") != 6 {
			t.Errorf("%s %q, %v; want %s", summary.Summary, summary.Order, err, c.want)
		}
		if again, err := ReadEvent(&summary.Settings, nil); err != nil || again.Points != 1250 ||
			len(again.Keywords) != 2 {
			t.Errorf("the saved settings read as %+v, %v", again, err)
		}
	}
}
