package server_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/host/server"
	"github.com/perils-referee/perils/internal/host/site"
	"github.com/perils-referee/perils/internal/host/sqlite"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

type object = map[string]any

// device calls a server with a key, which may be "".
type device struct {
	client   *http.Client
	url, key string
}

func keyFor(name string) string { return name + strings.Repeat("-key", 7) }

func (d device) as(name string) device { return device{d.client, d.url, keyFor(name)} }

func (d device) request(method, path string, body io.Reader) (*http.Response, error) {
	request := must(http.NewRequest(method, d.url+path, body))
	if d.key != "" {
		request.Header.Set("Authorization", "Bearer "+d.key)
	}
	return d.client.Do(request)
}

// post fails only if no whole reply comes.
func (d device) post(operation string, input any) (status int, reply []byte, err error) {
	return d.send(operation, must(json.Marshal(input)))
}

func (d device) send(operation string, body []byte) (status int, reply []byte, err error) {
	response, err := d.request(http.MethodPost, "/api/"+operation, bytes.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	reply, err = io.ReadAll(response.Body)
	return response.StatusCode, reply, err
}

// refusal is a reply other than 200.
type refusal struct {
	status int
	reply  string
}

func (r refusal) Error() string { return fmt.Sprint(r.status, " ", r.reply) }

func call[Out any](d device, operation string, input any) (output Out, err error) {
	status, reply, err := d.post(operation, input)
	switch {
	case err != nil:
		return output, err
	case status != http.StatusOK:
		return output, refusal{status, string(reply)}
	}
	err = json.Unmarshal(reply, &output)
	return output, err
}

func (d device) start(operation, rulebook, event string, values object) game.View {
	input := object{"rulebook": rulebook, "input": object{"values": values}}
	if event != "" {
		input["event"] = event
	}
	return must(call[game.View](d, operation, input))
}

func (d device) invite(to string, seat game.Seat) access.Token {
	return must(call[access.Token](d, "invite", object{"game": to, "seat": seat}))
}

func (d device) join(link access.Token) device {
	must(call[object](d, "join", link))
	return d
}

func (d device) export(id string) textfile.File {
	return must(call[textfile.File](d, "game-export", object{"game": id}))
}

func begin(id, action string, values object) object {
	return object{"game": id, "move": object{"kind": "begin", "action": action, "input": object{"values": values}}}
}

// stream is a device's news of one game.
type stream struct {
	status int
	lines  *bufio.Scanner
	io.Closer
}

func (d device) listen(id string) stream {
	response := must(d.request(http.MethodGet, "/api/changes?game="+id, nil)) //nolint:bodyclose // the stream closes it
	return stream{response.StatusCode, bufio.NewScanner(response.Body), response.Body}
}

// next waits for news, and gives "" if the stream ends first.
func (s stream) next() string {
	for s.lines.Scan() {
		if line := s.lines.Text(); line != "" && line[0] != ':' {
			return line
		}
	}
	return ""
}

const (
	publicURL   = "https://perils.test/"
	allowedSite = "https://app.test"
)

// hosted is a server in this process.
type hosted struct {
	device
	handler http.Handler
	path    string
	stop    func()
}

func newPath(tb testing.TB) string { return filepath.Join(tb.TempDir(), "perils.db") }

// host starts a server whose owner has the key for "owner".
func host(t *testing.T, path string, shared bool) hosted {
	db := must(sqlite.Open(t.Context(), path))
	config := server.Config{
		Owner: app.New(db), Log: slog.New(slog.DiscardHandler),
		Page:    fstest.MapFS{"index.html": {Data: []byte("the page")}},
		Offline: site.Site{"index.html": []byte("the offline app")},
	}
	if shared {
		config.Owner.Hosting, config.Origins = access.Hosting{Shared: true, URL: publicURL}, []string{allowedSite}
	}
	if len(must(db.GrantsIn(t.Context(), ""))) == 0 {
		check(db.AddGrant(t.Context(), store.Grant{ID: "owner", Hash: access.Hash(keyFor("owner")), Seat: game.Host}))
	}
	handler := server.New(config)
	running := httptest.NewServer(handler)
	stop := func() {
		running.CloseClientConnections()
		running.Close()
		check(db.Close())
	}
	t.Cleanup(stop)
	return hosted{device{running.Client(), running.URL, ""}, handler, path, stop}
}
