//go:build linux

package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/net/websocket"
)

// This file drives Firefox, by WebDriver BiDi, and WebKit, by WebDriver.

func find(t *testing.T, what string, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	missing(t, what)
	return ""
}

// startGroup starts a program with a home of its own, and ends it with all that it started when the test is over.
func startGroup(t *testing.T, command *exec.Cmd, env ...string) {
	home, err := os.MkdirTemp("", "perils-browser")
	must(t, err)
	command.Env = append(append(os.Environ(), "HOME="+home, "TMPDIR="+home), env...)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, command.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGTERM) // One that has already gone is as good.
		_ = command.Wait()
		_ = os.RemoveAll(home) // Its children may still be writing there.
	})
}

// pointerAt is a tap, in the form that both protocols take.
func pointerAt(x, y float64) []object {
	return []object{{"type": "pointer", "id": "finger", "actions": []object{
		{"type": "pointerMove", "x": int(x), "y": int(y)},
		{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}
}

type firefox struct {
	socket *websocket.Conn
	calls  int
	tab    string
}

// quiet keeps Firefox from calling anyone but the test's own servers.
const quiet = `user_pref("network.proxy.type", 0);
user_pref("network.dns.forceResolve", "127.0.0.1");
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
`

func launchFirefox(t *testing.T, base string) *browser {
	t.Helper()
	const origin = "http://localhost"
	path := find(t, "Firefox on the PATH", "firefox-esr", "firefox")
	profile, err := os.MkdirTemp("", "perils-firefox")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(profile) })
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(quiet), 0o600))
	command := exec.Command(path, "--headless", "--no-remote", "--profile", profile,
		"--remote-debugging-port", "0", "--remote-allow-origins", origin)
	said, err := command.StderrPipe()
	must(t, err)
	startGroup(t, command)
	var address string
	for lines := bufio.NewScanner(said); address == "" && lines.Scan(); {
		_, address, _ = strings.Cut(lines.Text(), "WebDriver BiDi listening on ")
	}
	go io.Copy(io.Discard, said) //nolint:errcheck // it ends with the browser

	f := &firefox{}
	f.socket, err = websocket.Dial(address+"/session", "", origin)
	must(t, err)
	var tab struct{ Context string }
	must(t, f.call("session.new", object{"capabilities": object{}}, nil))
	must(t, f.call("browsingContext.create", object{"type": "tab"}, &tab))
	f.tab = tab.Context
	must(t, f.call("browsingContext.setViewport",
		object{"context": f.tab, "viewport": object{"width": 390, "height": 844}}, nil))
	return &browser{t: t, remote: f, base: base}
}

func (f *firefox) call(method string, params object, result any) error {
	f.calls++
	err := errors.Join(f.socket.SetDeadline(time.Now().Add(2*patience)),
		websocket.JSON.Send(f.socket, object{"id": f.calls, "method": method, "params": params}))
	reply := struct {
		ID             int
		Error, Message string
		Result         any
	}{Result: result}
	for err == nil && reply.ID != f.calls {
		err = websocket.JSON.Receive(f.socket, &reply)
	}
	if reply.Error != "" {
		return fmt.Errorf("%s: %s", method, reply.Message)
	}
	return err
}

func (f *firefox) evaluate(script string) (string, error) {
	var outcome struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.call("script.evaluate",
		object{"expression": script, "target": object{"context": f.tab}, "awaitPromise": true}, &outcome)
	if outcome.ExceptionDetails != nil {
		err = errors.New(outcome.ExceptionDetails.Text)
	}
	return outcome.Result.Value, err
}

func (f *firefox) navigate(url string) error {
	return f.call("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "complete"}, nil)
}

func (f *firefox) reload() error {
	return f.call("browsingContext.reload", object{"context": f.tab, "wait": "complete"}, nil)
}

func (f *firefox) click(x, y float64) error {
	return f.call("input.performActions", object{"context": f.tab, "actions": pointerAt(x, y)}, nil)
}

func (f *firefox) screenshot() ([]byte, error) {
	var shot struct{ Data []byte }
	err := f.call("browsingContext.captureScreenshot", object{"context": f.tab}, &shot)
	return shot.Data, err
}

// webKit is the address of a WebDriver session.
type webKit string

func launchWebKit(t *testing.T, base string) *browser {
	t.Helper()
	const needs = "WebKitGTK: install webkit2gtk-driver, xvfb, xauth and dbus-x11"
	browsers, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser") // The pattern is sound.
	binary := find(t, needs, browsers...)
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	address := free.Addr().(*net.TCPAddr)
	must(t, free.Close())
	startGroup(t, exec.Command(find(t, needs, "xvfb-run"), "-a", find(t, needs, "dbus-run-session"),
		find(t, needs, "WebKitWebDriver"), fmt.Sprint("--port=", address.Port), "--host=127.0.0.1"))

	w := webKit("http://" + address.String() + "/session")
	options := object{"webkitgtk:browserOptions": object{"binary": binary, "args": []string{"--automation"}}}
	var session struct{ SessionID string }
	for deadline := time.Now().Add(patience); ; time.Sleep(100 * time.Millisecond) {
		err = w.call(http.MethodPost, "", object{"capabilities": object{"alwaysMatch": options}}, &session)
		if !errors.Is(err, syscall.ECONNREFUSED) || time.Now().After(deadline) {
			break
		}
	}
	must(t, err)
	w += webKit("/" + session.SessionID)
	t.Cleanup(func() { _ = w.call(http.MethodDelete, "", nil, nil) })
	must(t, w.call(http.MethodPost, "/window/rect", object{"width": 390, "height": 900}, nil))
	return &browser{t: t, remote: w, base: base}
}

func (w webKit) call(method, path string, input object, result any) error {
	var body []byte
	if input != nil {
		body, _ = json.Marshal(input)
	}
	request, err := http.NewRequest(method, string(w)+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: 2 * patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		body, _ = io.ReadAll(response.Body)
		return fmt.Errorf("%s: %s", path, body)
	}
	return json.NewDecoder(response.Body).Decode(&struct{ Value any }{result})
}

func (w webKit) evaluate(script string) (result string, err error) {
	err = w.call(http.MethodPost, "/execute/sync", object{"script": "return " + script, "args": []any{}}, &result)
	return result, err
}

func (w webKit) navigate(url string) error {
	return w.call(http.MethodPost, "/url", object{"url": url}, nil)
}

func (w webKit) reload() error { return w.call(http.MethodPost, "/refresh", object{}, nil) }

func (w webKit) click(x, y float64) error {
	return w.call(http.MethodPost, "/actions", object{"actions": pointerAt(x, y)}, nil)
}

func (w webKit) screenshot() (picture []byte, err error) {
	err = w.call(http.MethodGet, "/screenshot", nil, &picture)
	return picture, err
}

func TestFirefoxAndWebKit(t *testing.T) {
	for name, launch := range map[string]func(*testing.T, string) *browser{
		"Firefox": launchFirefox, "WebKit": launchWebKit,
	} {
		t.Run(name, func(t *testing.T) {
			b := launch(t, serve(t, shared))
			b.Go("new/bigfaq")
			b.Tap("Try an example", "Magister Oreth > Smite")
			b.Throw(3, 4)
			b.See("7 + 1 = 8 reaches warp charge 5", "✦ Best")
			b.shoot(name + "-served")
			b.Go("odds")
			b.Fill("Dice", "4d6kh3")
			b.See("12.24 on average")
			b.Go("new/phenomena")
			playAScene(b)

			host, base, _ := publish(t, offlineApp(t))
			b.base = base
			b.Go("")
			b.See("Ready offline")
			host.Close()
			leaveInMidRead(b)
			b.Go("")
			b.Tap("Warp Phenomena")
			playAScene(b)
			b.shoot(name + "-offline")
			b.Go("new/bigfaq")
			b.Tap("Try an example", "Magister Oreth > Smite")
			b.Throw(3, 4)
			b.See("7 + 1 = 8 reaches warp charge 5", "✦ Best")
			b.Go("tool/phenomena/print")
			b.Fill("Deck: samples", "Sample deck")
			if _, pdf := b.Download("Save the PDF"); !bytes.HasPrefix(pdf, []byte("%PDF")) {
				t.Errorf("the deck prints as %.20q", pdf)
			}
		})
	}
}

// leaveInMidRead makes the page's next read of its storage last for ever, as Safari does when it freezes the page.
func leaveInMidRead(b *browser) {
	b.t.Helper()
	b.Eval(`(get => {
		IDBObjectStore.prototype.get = function (key) {
			const again = () => (get.call(this, key).onsuccess = again);
			window.reading = again();
			return get.call(this, key);
		};
		location.hash = "#/library";
	})(IDBObjectStore.prototype.get)`)
	b.Await("window.reading")
}

// playAScene starts from the set-up page, and ends out of Will after a reload.
func playAScene(b *browser) {
	b.t.Helper()
	b.Tap("Try an example", "Major power", "2 Majors", "End the scene")
	b.See("Your hand")
	dealt := b.Eval(cardsShown)
	b.Reload()
	b.See("Your hand")
	if again := b.Eval(cardsShown); again != dealt {
		b.t.Errorf("a reload changed %s into %s", dealt, again)
	}
	b.Tap("Redraw", "Redraw", "Redraw", "Yes")
	b.See("Tell the Game Team: Ran out of Will")
}
