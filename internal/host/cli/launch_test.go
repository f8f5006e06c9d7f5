//go:build linux

package cli

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// launched starts perils as a double-click does, and gives the address that it hands to a stand-in for the browser.
func launched(t *testing.T, addr string) string {
	t.Helper()
	folder := t.TempDir()
	opened := filepath.Join(folder, "opened")
	if err := os.WriteFile(filepath.Join(folder, "xdg-open"), []byte("#!/bin/sh\necho \"$1\" > '"+opened+"'\n"),
		0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
	ctx, stop := context.WithCancel(t.Context())
	a := newProgram(ctx, nil, io.Discard, io.Discard)
	a.db = filepath.Join(folder, "perils.db")
	ended := make(chan error)
	go func() { ended <- errors.Join(a.launch(addr), a.closeGames()) }()
	t.Cleanup(func() {
		stop()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if url, _ := os.ReadFile(opened); strings.HasSuffix(string(url), "\n") {
			return strings.TrimSpace(string(url))
		}
	}
	t.Fatal("no browser was opened")
	return ""
}

func TestASecondDoubleClickOpensTheAppThatIsRunning(t *testing.T) {
	first := launched(t, "127.0.0.1:0")
	if second := launched(t, strings.TrimPrefix(first, "http://")); second != first {
		t.Errorf("it opens %s, and then %s", first, second)
	}
}

func TestADoubleClickFindsAnotherPortIfItsOwnIsTaken(t *testing.T) {
	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	if url := launched(t, other.Listener.Addr().String()); url == other.URL || !isRunningAt(url) {
		t.Errorf("it opens %s, where perils is not running", url)
	}
}
