package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	examples "github.com/perils-referee/perils/examples/bigfaq"
)

const (
	sorcerersList = "../../examples/bigfaq/sorcerers.ros"
	mixedList     = "../../examples/bigfaq/entries/mixed-company.ros"
)

// written saves a file under a folder, as if it had come some hours ago.
func written(t *testing.T, folder, name string, data []byte, hoursAgo int) string {
	t.Helper()
	path := filepath.Join(folder, name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, data, 0o600))
	must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Duration(hoursAgo)*time.Hour)))
	return path
}

// dragIn drops a file or a folder from the disk on the first drop zone, as a file manager does.
func (b *browser) dragIn(path string) {
	b.t.Helper()
	b.until("idle")
	var x, y float64
	_, err := fmt.Sscan(b.Eval(`(({x, y}) => (x + 20) + " " + (y + 20))(
		document.querySelector(".drop").getBoundingClientRect())`), &x, &y)
	must(b.t, err)
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		step := input.DispatchDragEventParams{Type: kind, X: x, Y: y, Data: data}
		_, err := chromedp.Call(b.ctx, input.DispatchDragEvent, step)
		must(b.t, err)
	}
}

func TestADraggedFolderIsMatchedToTheEntrants(t *testing.T) {
	folder, mixed := t.TempDir(), examples.Entries()[3].Data
	written(t, folder, "Ann Lee/list.ros", mixed, 5)
	written(t, folder, "Bo Ward/list.ros", examples.Wardens().Data, 4)
	written(t, folder, "Ann Lee/late/ann lee again.ros", examples.Sorcerers().Data, 1)
	written(t, folder, ".DS_Store", []byte{0}, 0)
	// A browser gives a folder's files a hundred at a time.
	for n := range 104 {
		written(t, folder, fmt.Sprintf("notes/.%d", n), []byte{0}, 0)
	}
	written(t, folder, "notes/unnamed.ros", mixed, 3)
	b := visit(t, "check")
	b.Tap("Event settings", "Entrants")
	b.Fill("Names", "Ann Lee\nBo Ward\n\nCy <i>Hart</i>\nDee\n")
	b.Look("check-entrants")
	b.Tap("Save the entrants", "Event settings")
	b.dragIn(folder)
	b.See("3 lists: 1 illegal, 2 passing", "No list yet from 2: Cy <i>Hart</i>, Dee", "Replaces Ann Lee/list.ros",
		"Verdict: was illegal, now passes", "No entrant is named for notes/unnamed.ros")

	b.Tap("A Mixed Company > Name the player")
	b.Fill("Player", "dee")
	b.Tap("Save the name")
	b.See("No list yet from 1")
	b.Look("check-players")
	b.Tap("Dee > Replace")
	b.Upload(0, written(t, t.TempDir(), "untitled.ros", examples.Wardens().Data, 0))
	b.See("3 lists: 3 passing", "Since it was last sent", "No list yet from 1")
	if _, csv := b.Download("Save CSV"); !bytes.Contains(csv, []byte("untitled.ros")) ||
		!bytes.Contains(csv, []byte(",Dee,")) || !bytes.Contains(csv, []byte("missing")) {
		t.Errorf("the CSV is %s", csv)
	}
}

func TestCataloguesAreNotedUntilTheyAreTheLaw(t *testing.T) {
	folder := t.TempDir()
	b := visit(t, "check")
	b.Upload(0, sorcerersList, written(t, folder, "cheap.txt", []byte(`++ Super-Heavy Auxiliary Detachment (Watch) ++
+ Lord of War +
Bastion [20 PL, 10pts]`), 0), written(t, folder, "watch.cat", []byte(`<catalogue id="c" name="Watch">
<categoryEntries><categoryEntry id="w" name="Faction: Watch"/></categoryEntries>
<selectionEntries><selectionEntry id="b" name="Bastion" type="model">
<categoryLinks><categoryLink targetId="w"/></categoryLinks>
<costs><cost name="pts" typeId="points" value="400"/></costs></selectionEntry></selectionEntries></catalogue>`), 0))
	b.See("2 passing", "by the catalogue it costs at least 400")
	b.Tap("Event settings", "The catalogues are the law")
	b.See("1 illegal, 1 to review")
	b.Look("check-law")
}

func TestOldVerdictsCannotBeSavedDuringARecheck(t *testing.T) {
	var gate sync.RWMutex
	base := serveThrough(t, func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			gate.RLock()
			defer gate.RUnlock()
			next.ServeHTTP(w, r)
		})
	})
	b := launch(t, base, "")
	b.Go("check")
	b.Upload(0, sorcerersList)
	b.See("1 passing")
	b.Tap("Event settings")
	gate.Lock()
	b.Fill("Points", "100")
	enabled := b.Eval(`[...document.querySelectorAll("button:enabled")].map((button) => button.innerText)`)
	gate.Unlock()
	if strings.Contains(enabled, "Save") || strings.Contains(enabled, "Print") {
		t.Errorf("these can be tapped: %s", enabled)
	}
	if _, csv := b.Download("Save CSV"); !bytes.Contains(csv, []byte("illegal")) {
		t.Errorf("the CSV is %s", csv)
	}
}

func TestTwoTabsShareOneDesk(t *testing.T) {
	first := visit(t, "check")
	first.See("Try sample lists")
	second := first.NewTab()
	second.Go("check")
	second.Upload(0, sorcerersList)
	second.Tap("Event settings")
	second.Fill("Event name", "Two Tabs Open")
	second.See("1 list")
	first.Upload(0, mixedList)
	for _, tab := range []*browser{first, second} {
		tab.See("2 lists: 1 illegal, 1 passing", "Two Tabs Open")
	}
}

func TestAMistypedKeywordIsShownAndTakenBack(t *testing.T) {
	b := visit(t, "check")
	b.Upload(0, written(t, t.TempDir(), "list.txt", []byte(`++ Patrol Detachment (Orks) [8 PL, 150pts] ++
+ HQ +
Big Boss [4 PL, 80pts]
Categories: HQ, Faction: Ork
+ Troops +
Lads [4 PL, 70pts]`), 0))
	b.Tap("Add a keyword")
	b.Fill("Faction keyword", "Orc")
	b.Tap("Add it")
	b.See("1 to review", "Lads: Orc", "Did you mean Ork?")
	b.Look("check-mistyped")
	b.Tap("Withdraw Lads: Orc")
	b.SeeNo("Orc")
	b.Tap("Add a keyword", "Add it")
	b.See("1 passing", "Lads: Ork")
}

func TestAWaiverMovesNoCardAndIsNamedOnceItLapses(t *testing.T) {
	b := visit(t, "check")
	b.Upload(0, sorcerersList, "../../examples/bigfaq/wardens.ros")
	b.Tap("Event settings")
	b.Fill("Points", "100")
	b.See("2 illegal")
	const order = `[...document.querySelectorAll("article")].map((card) => card.ariaLabel)`
	before := b.Eval(order)
	title, _, _ := strings.Cut(before, ",")
	b.Tap(title+" > Waive", "Let it pass")
	b.See("1 illegal, 1 passing", "Withdraw the waiver")
	if after := b.Eval(order); after != before {
		t.Errorf("the cards were %s, and are %s", before, after)
	}
	b.Fill("Points", "90")
	b.See("2 illegal", `The waiver of "The list has`, `allows 100." matches nothing`)
}
