package e2e

import (
	"bytes"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// spy keeps every database connection and worker that the app makes, and lets a test hurry the clock and hide the page.
// With dieAt set to a method of the store, the worker that makes the next move dies as it calls that.
const spy = `
	window.handles = new Set();
	const transaction = IDBDatabase.prototype.transaction;
	IDBDatabase.prototype.transaction = function (...args) {
		handles.add(this);
		return transaction.apply(this, args);
	};
	window.workers = [];
	window.Worker = class extends Worker {
		constructor(url) {
			super(url);
			workers.push(this);
			this.addEventListener("message", ({ data }) => {
				if (this.operation !== "game-move" || !window.dieAt || data.method !== window.dieAt) return;
				window.dieAt = undefined;
				this.terminate();
			});
		}
		postMessage(message) {
			if (message.kind === "call") this.operation = message.operation;
			super.postMessage(message);
		}
	};
	const later = setTimeout;
	window.setTimeout = (act, delay) => later(act, window.hurry && delay >= 10_000 ? 1000 : delay);
	window.show = (shown) => {
		Object.defineProperty(document, "hidden", { value: !shown, configurable: true });
		document.dispatchEvent(new Event("visibilitychange"));
	};`

// spiedPsyker is the offline app, with one card owed.
func spiedPsyker(t *testing.T) *browser {
	b := launchOffline(t)
	b.BeforeEachPage(spy)
	b.Go("new/phenomena")
	b.Tap("Try an example", "Major power")
	b.See("Draw 1 card")
	return b
}

func TestADeadDatabaseConnectionIsOpenedAgain(t *testing.T) {
	b := spiedPsyker(t)
	// A handle that is closed from outside fires no event, and throws at every request, as on an iPhone.
	const kill = "handles.forEach((db) => db.close())"
	b.Eval(kill)
	b.Tap("Major power")
	b.See("Draw 2 cards")
	b.SeeNo("Not saved")

	b.Eval(`(window.open = IDBFactory.prototype.open, ` + kill +
		`, IDBFactory.prototype.open = () => { throw new DOMException("lost", "UnknownError") }, show(true))`)
	b.See("storage cannot be read")
	b.Eval("IDBFactory.prototype.open = window.open")
	b.Tap("Try again", "Major power")
	b.Reload()
	b.See("Draw 3 cards")
}

func TestAWorkerThatHasDiedIsReplaced(t *testing.T) {
	b := spiedPsyker(t)
	b.Eval("workers.forEach((worker) => worker.terminate())")
	b.Tap("Major power")
	b.See("Draw 2 cards")

	// A move that has stored nothing is made again, and one that has is not.
	dieAt := func(method string) {
		b.Eval(`window.dieAt = "` + method + `"`)
		b.Tap("Major power")
		b.Await("!window.dieAt")
	}
	dieAt("load")
	b.See("Draw 3 cards")
	dieAt("write")
	b.See("Nothing earlier was lost", "Draw 4 cards")
	b.Tap("Major power")
	b.See("Draw 5 cards")
}

func TestAStreamThatGoesSilentIsOpenedAgain(t *testing.T) {
	var streams atomic.Int32
	halfOpen := func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path != "/api/changes" || streams.Add(1) != 2 {
				next.ServeHTTP(w, r)
				return
			}
			_ = http.NewResponseController(w).Flush() // It fails only if the phone has gone.
			<-r.Context().Done()
		})
	}
	b := launch(t, serveThrough(t, halfOpen), "")
	b.BeforeEachPage(spy)
	b.Go("new/phenomena")
	b.Tap("Try an example")
	b.See("Nothing to draw")
	b.Eval("(window.hurry = true, dispatchEvent(new Event('online')))")
	b.Eval(`fetch("api/game-move", { method: "POST", body: JSON.stringify(` +
		`{ game: location.hash.split("/")[2], move: { kind: "begin", action: "major" } }) })`)
	b.See("Draw 1 card")
	// A slow view may bring the news before the stream is opened again.
	for deadline := time.Now().Add(patience); streams.Load() < 3; time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("the news came with only %d streams", streams.Load())
		}
	}
}

func TestAnAppThatStaysOpenUpdatesItselfOnceItIsPutAway(t *testing.T) {
	findChromium(t)
	built := offlineApp(t)
	_, base, folder := publish(t, built)
	b := launch(t, base, "")
	b.BeforeEachPage(spy)
	b.Go("")
	b.See("Ready offline")
	b.Tap("Warp Phenomena", "Try an example", "Major power")
	must(t, newerBuild(built).Save(folder))

	b.Eval("show(true)")
	b.Tap("perils: home")
	b.See("A new version is ready")
	// Leaving the page would close the app, and the browser may then switch by itself.
	b.Reload()
	b.See("A new version is ready")
	b.Tap("Sample psyker", "Game menu")
	b.until("sheetOpen")
	b.Eval("(show(false), show(true))")
	b.Tap("Close", "Major power")
	b.See("Draw 2 cards")
	if b.Eval("window.newer") == "true" {
		t.Error("the page was replaced under an open sheet")
	}
	b.Eval("show(false)")
	b.Await("window.newer")
	b.See("Draw 2 cards")
}

func TestAServedPageFollowsItsServersUpdateButNotInMidMove(t *testing.T) {
	var updated atomic.Bool
	var moves sync.RWMutex
	b := launch(t, serveThrough(t, func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/api/game-move" {
				moves.RLock()
				defer moves.RUnlock()
			}
			reply := httptest.NewRecorder()
			if !updated.Load() || r.URL.Path != "/healthz" && r.URL.Path != "/app.js" {
				next.ServeHTTP(w, r)
				return
			}
			next.ServeHTTP(reply, r)
			maps.Copy(w.Header(), reply.Header())
			w.Header().Del("Content-Length")
			body := strings.Replace(reply.Body.String(), `"version":"`, `"version":"newer`, 1)
			if r.URL.Path == "/app.js" {
				body += ";window.newer = true"
			}
			_, _ = w.Write([]byte(body)) // It fails only if the phone has gone.
		})
	}), "")
	b.BeforeEachPage(spy)
	b.Go("new/phenomena")
	b.Tap("Try an example")
	b.See("Nothing to draw")
	updated.Store(true)
	func() {
		moves.Lock()
		defer moves.Unlock()
		b.Tap("Major power")
		b.Eval("(show(true), show(false))")
		time.Sleep(500 * time.Millisecond) // Time for a reload that must not come.
		b.Eval("show(true)")
	}()
	b.See("Draw 1 card")
	if b.Eval("window.newer") == "true" {
		t.Error("the page was replaced with a move on its way")
	}
	b.Eval("show(false)")
	b.Await("window.newer")
	b.See("Draw 1 card")
}

func TestStorageThatMayBeClearedIsSaidSoAndOfferedAsAFile(t *testing.T) {
	const warning = "may clear its games by itself"
	b := launchOffline(t)
	b.BeforeEachPage(`if (navigator.storage) navigator.storage.persist = navigator.storage.persisted = async () => !!localStorage.kept`)
	b.Go("")
	b.See(warning)
	b.Tap("Warp Phenomena", "Try an example", "Major power")
	b.See(warning)
	if _, saved := b.Download("Keep a copy as a file"); !bytes.Contains(saved, []byte(`"action":"major"`)) {
		t.Errorf("the file lacks the move: %s", saved)
	}
	b.Look("not-persistent")
	b.Tap("Understood")
	b.SeeNo(warning)
	b.Eval("localStorage.kept = true")
	b.Go("")
	b.See("Sample psyker")
	b.SeeNo(warning)
}

func TestABrowserThatCannotRunTheAppIsToldWhy(t *testing.T) {
	for lacks, told := range map[string]string{
		"delete window.DecompressionStream": "It needs Safari 16.4", "CSS.supports = () => false": "Firefox 121",
		"delete window.WebAssembly": "WebAssembly turned off",
	} {
		b := launchOffline(t)
		b.BeforeEachPage(lacks)
		b.Go("")
		if shown := b.Eval("document.body.innerText"); !strings.Contains(shown, told) || len(shown) > 200 {
			t.Errorf("after %s, the page says %q", lacks, shown)
		}
		b.shoot("unfit")
		b.quit()
	}
}
