package e2e

import (
	"context"
	_ "embed"
	"encoding/json"
	"flag"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/lab"
	"github.com/perils-referee/perils/internal/host/server"
	"github.com/perils-referee/perils/internal/host/sqlite"
	"github.com/perils-referee/perils/web"
)

//go:embed driver.js
var driver string

var patience, lag time.Duration

func init() {
	flag.DurationVar(&patience, "patience", 30*time.Second, "how long to wait for a page")
	flag.DurationVar(&lag, "lag", 0, "hold each API call for up to this long, to find a test that reads a page early")
}

// remote is what a walk-through needs of any browser.
type remote interface {
	// evaluate runs an expression that gives a string, or a promise of one.
	evaluate(script string) (string, error)
	navigate(url string) error
	reload() error
	click(x, y float64) error
	screenshot() ([]byte, error)
}

type chromium struct{ ctx context.Context }

func (c chromium) evaluate(script string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
}

func (c chromium) navigate(url string) error { return chromedp.Do(c.ctx, chromedp.Navigate(url)) }
func (c chromium) reload() error             { return chromedp.Do(c.ctx, chromedp.Reload()) }
func (c chromium) click(x, y float64) error  { return chromedp.Do(c.ctx, chromedp.MouseClickXY(x, y)) }
func (c chromium) screenshot() ([]byte, error) {
	return chromedp.Run(c.ctx, chromedp.CaptureScreenshot())
}

// browser is one browser with one tab, on a 390 px screen.
type browser struct {
	remote
	t *testing.T
	// ctx is set only for Chromium.
	ctx  context.Context
	base string
	quit func()
	// Taps counts the taps so far.
	Taps int
}

// serve starts a server with a fresh database and seeded dice, and gives its address.
func serve(t *testing.T, changes ...func(*server.Config)) string {
	t.Helper()
	return serveThrough(t, func(next http.Handler) http.Handler { return next }, changes...)
}

func serveThrough(t *testing.T, network func(http.Handler) http.Handler, changes ...func(*server.Config)) string {
	t.Helper()
	db, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "perils.db"))
	if err != nil {
		t.Fatal(err)
	}
	config := server.Config{Owner: app.New(db), Page: web.Page(), Log: slog.New(slog.DiscardHandler)}
	config.Owner.World.Dice = lab.Seeded(1)
	running := httptest.NewUnstartedServer(nil)
	config.Owner.Hosting.URL = "http://" + running.Listener.Addr().String() + "/"
	for _, change := range changes {
		change(&config)
	}
	running.Config.Handler = network(lagging(server.New(config)))
	running.Start()
	t.Cleanup(func() {
		running.CloseClientConnections()
		running.Close()
		db.Close()
	})
	return running.URL + "/"
}

func lagging(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if lag > 0 && strings.HasPrefix(r.URL.Path, "/api/") {
			time.Sleep(rand.N(lag))
		}
		next.ServeHTTP(w, r)
	})
}

// visit opens the app, freshly served, at a route such as "new/bigfaq".
func visit(t *testing.T, route string) *browser {
	t.Helper()
	b := launch(t, serve(t), "")
	b.Go(route)
	return b
}

// missing skips a test for want of a program, except in CI.
func missing(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal("needs " + what)
	}
	t.Skip("needs " + what)
}

func findChromium(t *testing.T) string {
	t.Helper()
	for _, name := range []string{os.Getenv("PERILS_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	missing(t, "Chromium: put it on the PATH, or name it in PERILS_CHROMIUM")
	return ""
}

// launch starts Chromium. Giving the same profile folder again is a restart of the same browser.
func launch(t *testing.T, base, profile string, more ...chromedp.ExecAllocatorOption) *browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.WSURLReadTimeout(patience))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	if profile != "" {
		options = append(options, chromedp.UserDataDir(profile))
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	ctx, _ := chromedp.NewContext(allocator)
	b := attach(t, ctx, base)
	b.quit = sync.OnceFunc(func() {
		_ = chromedp.Cancel(ctx) // A browser that has already gone is as good.
		release()
	})
	t.Cleanup(b.quit)
	return b
}

// NewTab opens a second tab in the same browser.
func (b *browser) NewTab() *browser {
	ctx, cancel := chromedp.NewContext(b.ctx)
	b.t.Cleanup(cancel)
	return attach(b.t, ctx, b.base)
}

// attach also fails the test on anything in the console, apart from the browser's own note of a refused operation.
func attach(t *testing.T, ctx context.Context, base string) *browser {
	t.Helper()
	b := &browser{remote: chromium{ctx}, t: t, ctx: ctx, base: base}
	b.do(chromedp.EmulateViewport(390, 844))
	var complaints sync.Map
	console := chromedp.Console(ctx)
	go func() {
		for message, err := range console {
			refusal := strings.Contains(message.Text, "Failed to load resource") &&
				strings.Contains(message.URL, "/api/")
			if err == nil && !refusal && message.Type != "debug" {
				complaints.Store(message.Text+" "+message.URL, true)
			}
		}
	}()
	t.Cleanup(func() {
		for text := range complaints.Range {
			t.Errorf("the console says: %s", text)
		}
	})
	return b
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// Eval runs JavaScript, waits for it, and gives the result as text.
func (b *browser) Eval(script string) string {
	b.t.Helper()
	result, err := b.evaluate("(async () => String(await (" + script + ")))()")
	if err != nil {
		b.t.Fatalf("%.200s: %v", script, err)
	}
	return result
}

// Await runs JavaScript until it gives something. Eval looks once, which is too early for news from another phone.
func (b *browser) Await(script string) string {
	b.t.Helper()
	return b.poll(script, script)
}

// until calls a function of driver.js until it gives something.
func (b *browser) until(function string, args ...any) string {
	b.t.Helper()
	encoded, _ := json.Marshal(args)
	call := fmt.Sprintf("(%s).%s(...(%s ?? []))", strings.TrimRight(driver, ";\n"), function, encoded)
	return b.poll(fmt.Sprintf("%s %s", function, encoded), call)
}

// poll fails with the screen's text if the script never gives anything.
func (b *browser) poll(what, script string) string {
	b.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(25 * time.Millisecond) {
		// An error is a page that is still loading.
		if result, _ := b.evaluate("String((" + script + ") || '')"); result != "" {
			return result
		}
	}
	b.shoot("failed-" + strings.ReplaceAll(b.t.Name(), "/", "-"))
	b.t.Fatalf("gave up on %s. The screen says:\n%s", what, b.Eval("document.body.innerText"))
	return ""
}

// Go loads a route afresh.
func (b *browser) Go(route string) {
	b.t.Helper()
	must(b.t, b.navigate("about:blank"))
	must(b.t, b.navigate(b.base+"#/"+route))
}

// Reload reloads the page, once it has no work in hand.
func (b *browser) Reload() {
	b.t.Helper()
	b.until("idle")
	must(b.t, b.reload())
}

// See waits for each text to be on the screen, in any letter case.
func (b *browser) See(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		b.until("see", text, true)
	}
}

// SeeNo waits for a text to be off the screen.
func (b *browser) SeeNo(text string) {
	b.t.Helper()
	b.until("see", text, false)
}

// Tap taps each button, link, chip or fold in turn, by the start of its words.
// "Ahriman > Smite" is Smite on Ahriman's card.
func (b *browser) Tap(labels ...string) {
	b.t.Helper()
	for _, label := range labels {
		for landed := "no"; landed == "no"; landed = b.until("landed") {
			var x, y float64
			_, err := fmt.Sscan(b.until("aim", label), &x, &y)
			must(b.t, err)
			must(b.t, b.click(x, y))
		}
		b.Taps++
	}
}

// Throw taps in the faces of real dice.
func (b *browser) Throw(faces ...int) {
	b.t.Helper()
	for _, face := range faces {
		b.Tap(fmt.Sprintf("Die showing %d", face))
	}
}

// Fill types into the field with a label, or picks from its drop-down list.
func (b *browser) Fill(label, value string) {
	b.t.Helper()
	b.until("fill", label, value)
}

// Upload gives files to the nth file input on the screen, counting from 0.
func (b *browser) Upload(nth int, paths ...string) {
	b.t.Helper()
	for i, path := range paths {
		paths[i], _ = filepath.Abs(path)
	}
	b.do(chromedp.SetUploadFiles(chromedp.CSS(b.until("fileInput", nth)), paths))
}

// Download taps something that saves a file, and gives the file's name and content.
func (b *browser) Download(label string) (name string, data []byte) {
	b.t.Helper()
	b.until("catchDownloads")
	b.Tap(label)
	var file struct {
		Name string
		Data []byte
	}
	if err := json.Unmarshal([]byte(b.until("downloaded")), &file); err != nil {
		b.t.Fatal(err)
	}
	return file.Name, file.Data
}

// Link waits for a link that is offered for copying, and gives it.
func (b *browser) Link() string {
	b.t.Helper()
	b.until("idle")
	return b.Await("document.querySelector('.copyable textarea')?.value")
}

// Keep is Download to a file, whose path it gives.
func (b *browser) Keep(label string) string {
	b.t.Helper()
	name, data := b.Download(label)
	path := filepath.Join(b.t.TempDir(), name)
	must(b.t, os.WriteFile(path, data, 0o600))
	return path
}

// Look checks the screen as it stands: no sideways scroll at 360 px, and nothing serious from axe-core in any theme.
func (b *browser) Look(name string) {
	b.t.Helper()
	b.until("idle")
	b.shoot(name + "-phone")
	b.do(chromedp.EmulateViewport(360, 740))
	if over := b.Eval("document.documentElement.scrollWidth - 360"); over != "0" {
		b.t.Errorf("%s scrolls sideways by %s px", name, over)
	}
	b.shootThemes(name)
	b.do(chromedp.EmulateViewport(1280, 800))
	b.shoot(name + "-desktop")
	b.do(chromedp.EmulateViewport(390, 844))

	axe, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
	if err != nil {
		if os.Getenv("CI") != "" {
			b.t.Fatal(err)
		}
		b.t.Log("accessibility is not checked: run npm ci in web")
		return
	}
	if b.Eval("typeof axe") == "undefined" {
		b.Eval("{ toString() {" + string(axe) + "\nreturn '' } }")
	}
	if found := b.Eval("(" + strings.TrimRight(driver, ";\n") + ").audit()"); found != "" {
		b.t.Errorf("axe-core on %s:\n%s", name, found)
	}
}

func (b *browser) shootThemes(name string) {
	if os.Getenv("PERILS_SHOTS") == "" {
		return
	}
	was := b.Eval("document.documentElement.dataset.theme")
	for _, theme := range []string{"light", "night"} {
		b.Eval(fmt.Sprintf("document.documentElement.dataset.theme = %q", theme))
		b.shoot(name + "-" + theme)
	}
	b.Eval(fmt.Sprintf("document.documentElement.dataset.theme = %q", was))
}

func (b *browser) shoot(name string) {
	folder := os.Getenv("PERILS_SHOTS")
	if folder == "" {
		return
	}
	picture, err := b.screenshot()
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o644)
	}
	if err != nil {
		b.t.Error(err)
	}
}
