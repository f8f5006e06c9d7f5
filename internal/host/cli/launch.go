package cli

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// launch is what a double-click does: it runs the app, or finds it already running, and opens it in the browser.
func (a *program) launch(ctx context.Context, addr string) error {
	usual := "http://" + addr
	err := a.serve(ctx, serveFlags{addr: addr, started: openBrowser})
	if _, portTaken := errors.AsType[*net.OpError](err); !portTaken {
		return err
	}
	if !isRunningAt(usual) {
		return a.serve(ctx, serveFlags{addr: "127.0.0.1:0", started: openBrowser})
	}
	a.out.line(plain("perils is already running at " + usual))
	openBrowser(usual)
	return nil
}

func isRunningAt(url string) bool {
	response, err := (&http.Client{Timeout: 2 * time.Second}).Get(url + "/api/openapi.json")
	if err != nil {
		return false
	}
	defer response.Body.Close()
	description, _ := io.ReadAll(io.LimitReader(response.Body, 1<<20))
	return strings.Contains(string(description), `"title":"perils"`)
}

// openBrowser may fail unseen, as the address has been printed.
func openBrowser(url string) {
	command := exec.Command("xdg-open", url)
	switch runtime.GOOS {
	case "darwin":
		command = exec.Command("open", url)
	case "windows":
		command = exec.Command("rundll32", "url.dll,FileProtocolHandler", url)
	}
	go command.Run() //nolint:errcheck // see above
}
