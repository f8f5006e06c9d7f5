package cli

import (
	"bytes"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/host/server"
	"github.com/perils-referee/perils/internal/host/site"
)

// boundTo is a listener in name only.
type boundTo struct {
	net.Listener
	ip string
}

func (b boundTo) Addr() net.Addr { return &net.TCPAddr{IP: net.ParseIP(b.ip), Port: 8040} }

func TestAServerThatOthersCanReachIsAlwaysShared(t *testing.T) {
	const loopback, own = "127.0.0.1", "http://127.0.0.1:8040/"
	for _, c := range []struct {
		ip      string
		flags   serveFlags
		want    access.Hosting
		origins []string
	}{
		{loopback, serveFlags{}, access.Hosting{URL: own, OfflineURL: own + "offline/"}, nil},
		{"192.0.2.7", serveFlags{}, access.Hosting{Shared: true, URL: "http://192.0.2.7:8040/"}, nil},
		{"192.0.2.7", serveFlags{certFile: "c"}, access.Hosting{Shared: true, URL: "https://192.0.2.7:8040/",
			OfflineURL: "https://192.0.2.7:8040/offline/"}, nil},
		{loopback, serveFlags{url: "https://club.test/perils"}, access.Hosting{Shared: true,
			URL: "https://club.test/perils/", OfflineURL: "https://club.test/perils/offline/"}, nil},
		{loopback, serveFlags{sites: []string{"https://App.test/x/index.html"}},
			access.Hosting{Shared: true, URL: own, OfflineURL: "https://App.test/x/"}, []string{"https://app.test"}},
	} {
		config := server.Config{Owner: app.New(store.InMemory()), Offline: site.Site{}}
		if err := c.flags.setHosting(boundTo{ip: c.ip}, &config); err != nil || config.Owner.Hosting != c.want ||
			!slices.Equal(config.Origins, c.origins) {
			t.Errorf("%s with %+v gives %+v and %v (%v)", c.ip, c.flags, config.Owner.Hosting, config.Origins, err)
		}
	}
}

func TestServeBackupAndRestoreSayWhatTheyDid(t *testing.T) {
	saved, err := filepath.Abs("../../app/testdata/v1/perils.sqlite")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		command string
		status  int
		phrase  string
	}{
		{"backup first.db", exitRefused, "no database to back up"},
		{"restore missing.db", exitRefused, "missing.db: There is no backup"},
		{"restore " + saved, exitDone, "What was there before is in"},
		{"backup first.db", exitDone, "Backed up to first.db"},
		{"backup first.db", exitRefused, "already a file"},
		{"serve --addr 127.0.0.1:0 --url club.test", exitRefused, "not a web address"},
		{"serve --addr 127.0.0.1:0 --tls-cert missing.pem", exitRefused, "--tls-key"},
	} {
		var printed bytes.Buffer
		name, rest, _ := strings.Cut(c.command, " ")
		args := []string{rest}
		if name == "serve" {
			args = strings.Fields(rest)
		}
		status := Run(t.Context(), append([]string{name, "--db", "games.db"}, args...), nil, &printed, &printed)
		if status != c.status || !strings.Contains(printed.String(), c.phrase) {
			t.Errorf("%s exits with %d, want %d and %q:\n%s", c.command, status, c.status, c.phrase, &printed)
		}
	}
	if backup, err := os.ReadFile("first.db"); !bytes.Contains(backup, []byte("Ysolde")) {
		t.Errorf("the backup lacks the restored games (%v)", err)
	}
}
