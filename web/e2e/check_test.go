package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnOrganiserChecksRulesOnAndKeepsAnEvent(t *testing.T) {
	b := visit(t, "check")
	b.Look("check-empty")
	b.Tap("Try sample lists")
	b.See("5 lists: 1 illegal, 1 to review, 3 passing", "Move Colonel Brandt and Line Infantry", "Not checked")
	b.Look("check-lists")

	b.Tap("Pasted from a Chat > Add a keyword")
	b.Fill("Faction keyword", "Ork")
	b.Look("check-keyword")
	b.Tap("Add it")
	b.See("1 illegal, 4 passing")

	b.Tap("Event settings")
	b.Fill("Points", "1,150")
	b.See("2 illegal", "the event allows 1150")
	b.Tap("The Ninth Lantern > Waive")
	b.Fill("Reason", "Agreed <b>beforehand</b>")
	b.Tap("Let it pass")
	b.See("1 illegal", "Agreed <b>beforehand</b>")
	b.Tap("The Ninth Lantern > Detachments")
	b.Look("check-ruled")

	b.Reload()
	b.See("5 lists: 1 illegal, 4 passing")
	if name, csv := b.Download("Save CSV"); name != "lists.csv" ||
		!strings.Contains(string(csv), "mixed-company.ros,A Mixed Company (sample),illegal,400") {
		t.Errorf("%s holds %s", name, csv)
	}
	b.Upload(0, "../../examples/bigfaq/event.yaml")
	b.See("Spring Skirmish")
	b.Tap("Event settings")
	if _, settings := b.Download("Save the settings"); !bytes.Contains(settings, []byte("points: 1250")) ||
		!bytes.Contains(settings, []byte("beforehand")) {
		t.Errorf("the settings are %s", settings)
	}
}

func TestAListSentAgainShowsWhatChangedAndABadFileStopsNothing(t *testing.T) {
	const sample = "../../examples/bigfaq/entries/mixed-company.ros"
	list, err := os.ReadFile(sample)
	if err != nil {
		t.Fatal(err)
	}
	again, scan := filepath.Join(t.TempDir(), "mixed-company.ros"), filepath.Join(t.TempDir(), "scan.pdf")
	for path, data := range map[string][]byte{
		again: bytes.Replace(list, []byte("Battalion Detachment +3CP"), []byte("Patrol Detachment"), 1),
		scan:  []byte("%PDF\x00"),
	} {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	b := visit(t, "check")
	b.Upload(0, sample, "../../examples/bigfaq/event.yaml")
	b.See("Spring Skirmish", "Troops 2, needs 3–6", "Battle Brothers: fails")
	b.Look("check-one")
	b.Upload(0, again, scan)
	b.See("2 lists: 1 illegal, 1 unreadable", "Command Points: was 8, now 3")
	b.Tap("Keep both")
	b.See("3 lists", "mixed-company (2).ros")
	b.Tap("Clear", "Yes")
	b.See("Try sample lists")
}
