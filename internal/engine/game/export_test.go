package game

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/property"
)

func saved(export Export) textfile.File {
	data, _ := json.Marshal(export)
	return textfile.File{Name: "toy.json", Data: data}
}

func (g toy) export() Export {
	export, err := g.Export()
	if err != nil {
		g.t.Fatal(err)
	}
	return stored(export)
}

func TestAnExportIsTheSameGameHoweverItWasSaved(t *testing.T) {
	g := newToy(t, 3).do(Host, "add throw roll undo duel 2")
	text, _ := json.MarshalIndent(g.export(), "", "\t")
	for _, data := range []string{
		string(saved(g.export()).Data), "\ufeff" + strings.ReplaceAll(string(text), "\n", "\r\n"),
	} {
		file := textfile.File{Data: []byte(data)}
		export, err := ReadExport(file)
		if record, _ := export.Record(); err != nil || !IsExport(file) || !Same(record, g.Record) {
			t.Errorf("read as %+v (%v)", record, err)
		}
	}
}

func TestADamagedOrNewerExportIsRefusedByName(t *testing.T) {
	// The entries are: add, throw, its die, duel, undo.
	good := newToy(t).do(Host, "add throw 2 duel undo").export()
	for name, c := range map[string]struct {
		edit func(*Export)
		want string
	}{
		"newer":               {func(e *Export) { e.Version = FormatVersion + 1 }, "newer perils"},
		"another format":      {func(e *Export) { e.Format = "other" }, "not a saved game"},
		"no state":            {func(e *Export) { e.Setup = Setup{} }, "damaged"},
		"a path for an id":    {func(e *Export) { e.Setup.ID, e.Entries = "../x", nil }, "damaged"},
		"an entry missing":    {func(e *Export) { e.Entries = slices.Delete(e.Entries, 1, 2) }, "entry 2"},
		"an id used twice":    {func(e *Export) { e.Entries[4].ID = e.Entries[0].ID }, "entry 5"},
		"the game's id again": {func(e *Export) { e.Entries[4].ID = e.Setup.ID }, "entry 5"},
		"an edited value":     {func(e *Export) { e.Entries[0].Closes.Patches[0].New = []byte("7") }, "entry 3"},
		"an unknown kind":     {func(e *Export) { e.Entries[3].Kind = "cheat" }, "entry 4"},
		"an answer too late": {func(e *Export) {
			e.Entries = append(e.Entries, Entry{
				ID: "late", Parent: e.Entries[4].ID, Kind: Answer, Answer: e.Entries[2].Answer,
			})
		}, "entry 6"},
	} {
		export := stored(good)
		c.edit(&export)
		if _, err := ReadExport(saved(export)); fault.KindOf(err) != fault.Invalid ||
			!strings.Contains(err.Error(), c.want) || !strings.HasPrefix(err.Error(), "toy.json") {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
	cut := saved(good)
	cut.Data = cut.Data[:len(cut.Data)/2]
	if _, err := ReadExport(cut); err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("half a file: got %v", err)
	}
}

func TestANewerStateIsNotResumed(t *testing.T) {
	record := newToy(t).Record
	record.Setup.StateVersion++
	if _, err := Resume(record, InMemory(nil), toyRules(), World{}); err == nil ||
		!strings.Contains(err.Error(), "newer perils") {
		t.Errorf("got %v", err)
	}
}

func TestAShuffledLogIsPlayableOrRefused(t *testing.T) {
	good := newToy(t).do(Host, "throw 1 again=yes back duel 2 back undo add undo").export()
	property.Check(t, func(r *rapid.T) {
		export, parent := good, good.Setup.ID
		export.Entries = nil
		for i, entry := range rapid.SliceOfN(rapid.SampledFrom(good.Entries), 40, 40).Draw(r, "entries") {
			entry.ID, entry.Parent = strings.Repeat("x", i+1), parent
			export.Entries = append(export.Entries, entry)
			if _, err := export.Record(); err != nil {
				export.Entries = export.Entries[:len(export.Entries)-1]
				continue
			}
			parent = entry.ID
		}
		g, _ := Resume(FromStart(export.Setup), InMemory(nil), toyRules(), toyWorld(nil))
		for _, entry := range export.Entries {
			if err := g.adopt(entry, true); err != nil {
				r.Fatalf("the file was read, but %+v is refused: %v", entry, err)
			}
		}
	})
}

func TestAnEntryThatReplaysDifferentlyIsKeptAndFlagged(t *testing.T) {
	for name, c := range map[string]struct {
		edit    func([]Entry)
		judged  bool
		score   int
		history string
	}{
		"honest":         {func([]Entry) {}, true, 2, "Throw"},
		"another result": {func(log []Entry) { log[1].Closes.Patches[0].New = []byte("9") }, true, 9, "Throw?"},
		"not judged":     {func(log []Entry) { log[1].Closes.Patches[0].New = []byte("9") }, false, 9, "Throw"},
		"a die of seven": {func(log []Entry) { log[1].Answer.Faces[0] = 7 }, true, 2, "Throw?"},
		"the wrong seat": {func(log []Entry) { log[0].Seat = SeatB }, true, 2, "A doubtful entry?, Throw?"},
	} {
		t.Run(name, func(t *testing.T) {
			log, g := newToy(t).do(SeatA, "throw 2").export().Entries, newToy(t)
			c.edit(log)
			for _, entry := range log {
				if err := g.adopt(entry, c.judged); err != nil {
					t.Fatal(err)
				}
			}
			g.holds(tally{Score: c.score})
			g.tells(c.history)
			if g.Snapshot.Flagged != strings.Count(c.history, "?") {
				t.Errorf("%d are counted as flagged", g.Snapshot.Flagged)
			}
		})
	}
}

func TestAStateThatCannotBeDrawnIsRefused(t *testing.T) {
	for _, state := range []string{`{"score":-1}`, `{"score":"many"}`} {
		g := newToy(t)
		if g.Snapshot.State = []byte(state); g.checkState() == nil {
			t.Errorf("%s passes", state)
		}
	}
}

func TestTheReportStrikesOutWhatWasUndone(t *testing.T) {
	g := newToy(t).do(Host, "add undo throw 4")
	report, err := g.Report("Toy rules")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`# Toy \*game\*`, "16 April 2018", "~~Add~~", "*Undone: Add*", "## Throw", "- Die: 4",
	} {
		if !strings.Contains(report, want) {
			t.Errorf("no %q in\n%s", want, report)
		}
	}
}
