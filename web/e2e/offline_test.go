package e2e

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/perils-referee/perils/internal/host/site"
	"github.com/perils-referee/perils/internal/testkit/filetest"
	"github.com/perils-referee/perils/web"
)

// publish puts the offline app on a plain file server, under a sub-path, as a web host would.
func publish(t *testing.T, built site.Site) (host *httptest.Server, base, folder string) {
	t.Helper()
	folder = t.TempDir()
	must(t, built.Save(folder))
	host = httptest.NewServer(http.StripPrefix("/our/club/", http.FileServer(http.Dir(folder))))
	t.Cleanup(host.Close)
	return host, host.URL + "/our/club/", folder
}

// launchOffline gives a browser that has yet to open the offline app.
func launchOffline(t *testing.T) *browser {
	t.Helper()
	findChromium(t)
	_, base, _ := publish(t, offlineApp(t))
	return launch(t, base, "")
}

func visitOffline(t *testing.T, route string) *browser {
	t.Helper()
	b := launchOffline(t)
	b.Go(route)
	return b
}

// newerBuild is a later version of the app, which sets window.newer.
func newerBuild(built site.Site) site.Site {
	built["app.js"] = append(built["app.js"], ";window.newer = true"...)
	built["sw.js"] = bytes.Replace(built["sw.js"], []byte(`"digest":"`), []byte(`"digest":"newer`), 1)
	return built
}

// BeforeEachPage runs a script ahead of the app's own.
func (b *browser) BeforeEachPage(script string) {
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument,
		page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	must(b.t, err)
}

func TestTheAppWorksWithNoServerAfterARestart(t *testing.T) {
	findChromium(t)
	host, base, _ := publish(t, offlineApp(t))
	profile := t.TempDir()
	b := launch(t, base, profile)
	b.Go("")
	b.See("Ready offline")
	b.Tap("Warp Phenomena", "Try an example", "Major power", "2 Majors")
	b.See("Draw 3 cards")
	b.quit()
	host.Close()

	b = launch(t, base, profile)
	b.Go("")
	b.See("Ready offline")
	b.Look("offline-home")
	b.Tap("Sample psyker", "End the scene")
	b.See("Your hand")
	dealt := b.Eval(cardsShown)
	b.Reload()
	b.See("Your hand")
	reloaded := b.Eval(cardsShown)
	b.Tap("Undo")
	b.SeeNo("Your hand")
	b.Tap("End the scene")
	b.See("Your hand")
	if redealt := b.Eval(cardsShown); reloaded != dealt || redealt != dealt {
		t.Errorf("%s became %s after a reload, and %s after an undo", dealt, reloaded, redealt)
	}
	b.Tap("Redraw", "Redraw", "Redraw", "Yes")
	b.See("Ran out of Will")

	b.Go("check")
	b.Upload(0, "../../examples/bigfaq/entries/mixed-company.ros")
	b.See("1 illegal", "Move Colonel Brandt")
	b.Go("convert")
	b.Tap("Try an example")
	b.See("It fits the force organisation chart")
	b.Go("tool/phenomena/print")
	b.Fill("Deck: samples", "Sample deck")
	if _, pdf := b.Download("Save the PDF"); !bytes.HasPrefix(pdf, []byte("%PDF")) {
		t.Errorf("the deck prints as %.20q", pdf)
	}
	b.Go("poster")
	b.See("Scan this")
	b.Look("poster")
}

func TestAWorkbookIsReadWithNoServer(t *testing.T) {
	findChromium(t)
	host, base, _ := publish(t, offlineApp(t))
	b := launch(t, base, "")
	b.Go("")
	b.See("Ready offline")
	host.Close()

	broken := filepath.Join(t.TempDir(), "broken.xlsx")
	must(t, os.WriteFile(broken, []byte(filetest.Zip("xl/workbook.xml", "<workbook>")), 0o600))
	b.Go("convert")
	b.Upload(0, broken)
	b.See("broken.xlsx: The workbook is damaged. Open it and save it again.")
	b.Upload(0, "../../internal/books/mystic/armyfiles/testdata/v1/army.xlsx")
	b.See("Ferry Captain")
}

func TestEveryRulebookAndTheLabPlayInTheOfflineApp(t *testing.T) {
	b := visitOffline(t, "new/bigfaq")
	b.Tap("Try an example", "Magister Oreth > Smite")
	b.Throw(3, 4)
	b.See("7 + 1 = 8 reaches warp charge 5", "✦ Best")

	b.Go("new/psykers")
	b.Tap("Try an example", "Magister > Smite", "Captain")
	b.See("Spent on boosts")
	b.Tap("Spend 2 for 3D3")
	b.Throw(4, 5)
	b.Tap("Lamplighter: needs 9+")
	b.Throw(2, 3, 1, 2, 1)
	b.See("Captain loses 4 wounds, leaving 1")

	b.Go("new/ichron")
	b.Tap("Try an example", "Roll turn 1's weather")
	b.Throw(1)
	b.Tap("Psychic phase")
	b.Throw(3)
	b.Tap("Ash Choir > Dirge", "No listed unit", "Any other target")
	b.See("This power works")
	b.Tap("2")
	b.Throw(4, 5)
	b.Tap("Let it through")
	b.See("Ash Choir manifests Dirge")

	b.Go("new/mystic")
	b.Tap("Try an example", "To the Assault phase", "Halberdiers")
	b.See("Attacker wins")
	b.Tap("Conscripts", "Fight")
	b.See("to hit")

	b.Go("odds")
	b.Fill("Dice", "4d6kh3")
	b.See("12.24 on average")
}

func TestTwoTabsOnOneCharacterNeitherLoseNorDoubleAnEntry(t *testing.T) {
	first := visitOffline(t, "new/phenomena")
	first.Tap("Try an example", "Major power")
	first.See("Draw 1 card")
	second := first.NewTab()
	second.Go(strings.TrimPrefix(first.Eval("location.hash"), "#/"))
	second.Tap("Major power")
	second.See("Draw 2 cards")
	first.See("Draw 2 cards")

	// Both tap at the same instant, each on the game as it last saw it.
	// A tap counts unless its tab says that it did not.
	const tapOnSignal = `void (window.signal = Object.assign(new BroadcastChannel("test"), { onmessage() {
		[...document.querySelectorAll("button")]
			.find((button) => button.innerText.toLowerCase().startsWith("major power")).click();
		window.tapped = true;
	} }))`
	first.Eval(tapOnSignal)
	second.Eval(tapOnSignal)
	first.Eval(`new BroadcastChannel("test").postMessage("now")`)
	owed := 2
	for _, tab := range []*browser{first, second} {
		tab.Eval("new Promise((done) => setTimeout(done, 300))")
		tab.until("idle")
		if tab.Eval("window.tapped && !document.body.innerText.includes('was not entered')") == "true" {
			owed++
		}
	}
	if owed == 2 {
		t.Fatal("neither tap counted")
	}
	first.See("Draw " + strconv.Itoa(owed) + " cards")
	second.Reload()
	second.See("Draw " + strconv.Itoa(owed) + " cards")
}

func TestFullStorageWarnsAndOffersTheGameUntilThereIsRoom(t *testing.T) {
	b := visitOffline(t, "new/phenomena")
	b.Tap("Try an example", "Major power")
	b.See("Draw 1 card")
	b.Eval(`(window.put = IDBObjectStore.prototype.put, ` +
		`IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError") })`)
	b.Tap("Major power")
	b.See("Not saved", "Draw 2 cards")
	b.Look("not-saved")
	if _, saved := b.Download("Save Sample psyker as a file"); bytes.Count(saved, []byte(`"action":"major"`)) != 2 {
		t.Errorf("the file lacks a move: %s", saved)
	}
	b.Eval("IDBObjectStore.prototype.put = window.put")
	b.Tap("Major power")
	b.SeeNo("Not saved")
	b.Reload()
	b.See("Draw 3 cards")
}

func TestBlockedStorageWarnsFromTheStart(t *testing.T) {
	b := launchOffline(t)
	b.BeforeEachPage(`IDBFactory.prototype.open = () => { throw new DOMException("blocked", "SecurityError") }`)
	b.Go("")
	b.See("Not saved")
	b.Tap("Warp Phenomena", "Try an example", "Major power")
	b.See("Draw 1 card", "Save Sample psyker as a file")
}

func TestAnUpdateWaitsToBeAskedFor(t *testing.T) {
	findChromium(t)
	built := offlineApp(t)
	_, base, folder := publish(t, built)
	b := launch(t, base, "")
	b.Go("")
	b.See("Ready offline")
	b.Reload()
	b.Tap("Warp Phenomena", "Try an example", "Major power")
	b.See("Draw 1 card")

	must(t, newerBuild(built).Save(folder))
	b.Eval("navigator.serviceWorker.ready.then((registration) => registration.update())")
	b.Tap("Major power")
	b.See("Draw 2 cards")
	b.Tap("perils: home")
	b.See("A new version is ready")
	if b.Eval("window.newer") == "true" {
		t.Error("the page was replaced unasked")
	}
	b.Tap("A new version is ready")
	b.SeeNo("A new version is ready")
	b.Tap("Sample psyker")
	b.See("Draw 2 cards")
	if b.Eval("window.newer") != "true" {
		t.Error("the new version is not running")
	}
}

func TestTheSingleFileWorksFromADisk(t *testing.T) {
	findChromium(t)
	single, err := offlineApp(t).SingleFile(web.Page())
	must(t, err)
	path := filepath.Join(t.TempDir(), "perils.html")
	must(t, os.WriteFile(path, single, 0o600))
	b := launch(t, "file://"+filepath.ToSlash(path), "")
	b.Go("")
	b.See("Ready offline")
	b.Tap("Try an example", "Magister Oreth > Smite")
	b.Throw(1, 2)
	b.See("falls short")
	b.Reload()
	b.See("falls short")
}

// visitWithStorage opens the offline app in a browser that holds some storage.
func visitWithStorage(t *testing.T, storage []byte) *browser {
	t.Helper()
	findChromium(t)
	// The storage is written from a page where the app is not running.
	built := offlineApp(t)
	built["blank.html"] = []byte(`<link rel="icon" href="icon.svg">`)
	_, base, _ := publish(t, built)
	b := launch(t, base, "")
	b.do(chromedp.Navigate(b.base + "blank.html"))
	b.Eval("(" + strings.TrimRight(driver, ";\n") + ").restoreStorage(" + string(storage) + ")")
	b.Go("")
	return b
}

// In the event, Ilse has an alert that stands, one that was acknowledged, and two histories. Tancred is hidden.
// The first release kept these as notes, and the second fixture is the same storage with them in tables.
func TestAnEventInBrowserStorageOpensWhole(t *testing.T) {
	for _, path := range []string{"testdata/v1/event.json", "testdata/v2/event.json"} {
		t.Run(path, func(t *testing.T) {
			fixture, err := os.ReadFile(path)
			must(t, err)
			b := visitWithStorage(t, fixture)
			b.Tap("Winter Vigil")
			b.See("Ilse has run out of Will", "Two histories", "2 joined, 1 hidden")
			b.SeeNo("Tancred")
			b.Tap("Acknowledge")
			b.SeeNo("Acknowledge")
			b.Reload()
			b.See("Two histories")
			b.SeeNo("Acknowledge")
			b.Tap("Ilse > Last played", "Compare them", "Carry on from the second")
			b.See("Hit by a Null call")
			b.Tap("Game menu", "Compare them", "Carry on from the second")
			b.See("Ran out of Will")
			b.Go("")
			b.Tap("Winter Vigil", "Hidden players", "Tancred > Show again")
			b.SeeNo("1 hidden")
			b.SeeNo("Two histories")
		})
	}
}

func TestBrowserStorageFromANewerVersionIsRefused(t *testing.T) {
	b := visitWithStorage(t, []byte(`{"version": 99, "stores": {"games": []}}`))
	b.See("saved by a newer perils")
	if version := b.Eval("indexedDB.databases().then(([db]) => db.version)"); version != "99" {
		t.Errorf("the storage is now at version %s", version)
	}
}

// The fixture is everything that version 1 kept in a browser, with a character in mid-draw.
func TestBrowserStorageOfVersion1Opens(t *testing.T) {
	fixture, err := os.ReadFile("testdata/v1/browser.json")
	must(t, err)
	b := visitWithStorage(t, fixture)
	b.Tap("Sample psyker")
	b.See("Your hand", "2/3")
	if theme := b.Eval("document.documentElement.dataset.theme"); theme != "dark" {
		t.Errorf("the theme that was chosen is lost: it is %s", theme)
	}
	b.Tap("Undo")
	b.See("3/3")
}
