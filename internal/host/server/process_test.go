//go:build unix

package server_test

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	stdsync "sync"
	"syscall"
	"testing"
	"time"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/events"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/app/sync"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/host/cli"
	"github.com/perils-referee/perils/internal/host/sqlite"
)

// These tests run perils serve as a process of its own: this test binary, told by its environment to be perils.
const (
	bePerils  = "PERILS_TEST_BE_PERILS"
	fileLimit = "PERILS_TEST_FILE_LIMIT"
)

func TestMain(m *testing.M) {
	if os.Getenv(bePerils) == "" {
		os.Exit(m.Run())
	}
	var limit syscall.Rlimit
	if _, err := fmt.Sscan(os.Getenv(fileLimit), &limit.Cur); err == nil {
		limit.Max = limit.Cur
		check(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	}
	os.Exit(cli.Main())
}

type process struct {
	device
	command   *exec.Cmd
	ownerLink access.Token
	// log may be read once the process has ended.
	log *bytes.Buffer
}

// serve starts a shared server on a free port of loopback.
func serve(tb testing.TB, path string, flags ...string) process {
	command := exec.Command(must(os.Executable()),
		append([]string{"serve", "--json", "--share", "--addr", "127.0.0.1:0", "--db", path}, flags...)...)
	p := process{command: command, log: &bytes.Buffer{}}
	command.Env, command.Stderr = append(os.Environ(), bePerils+"=yes"), p.log
	printed := must(command.StdoutPipe())
	check(command.Start())
	tb.Cleanup(func() { _ = p.end(syscall.SIGKILL) })
	var said map[string]string
	if err := json.NewDecoder(printed).Decode(&said); err != nil {
		tb.Fatalf("it did not start (%v): %s", p.end(syscall.SIGKILL), p.log)
	}
	_, p.ownerLink.Token, _ = strings.Cut(said["owner_link"], "#/join/")
	p.device = device{&http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 1000}}, said["url"], ""}
	return p
}

func (p process) end(signal syscall.Signal) error {
	return errors.Join(p.command.Process.Signal(signal), p.command.Wait())
}

func entriesOf(d device, id string) (ids []string) {
	for _, entry := range must(game.ReadExport(d.export(id))).Entries {
		ids = append(ids, entry.ID)
	}
	return ids
}

func checkSound(t *testing.T, path string) {
	db := must(sqlite.Open(t.Context(), path))
	if err := errors.Join(db.Check(t.Context()), db.Close()); err != nil {
		t.Error(err)
	}
}

// writer adds entries to a game, and keeps the id of each that was acknowledged, by its position.
type writer struct {
	name, game   string
	acknowledged map[int]string
	// phone is set for a writer who plays offline, and hands in.
	phone  *access.Caller
	unsent []parcel
	// known means that the server has the game, so only new entries need be sent.
	known bool
	moves int
}

// parcel is a request that hands in an entry, with that entry's id and position.
type parcel struct {
	operation string
	input     any
	head      string
	position  int
}

// move corrects Will to the next of 1, 2 and 3, which the rules always allow.
func (w *writer) move() play.MoveRequest {
	w.moves++
	input := form.Input{Values: map[string]string{"will": fmt.Sprint(1 + w.moves%3)}}
	return play.MoveRequest{
		GameID: access.GameID{Game: w.game}, Move: game.Move{Kind: game.Begin, Action: "correct", Input: &input},
	}
}

func (w *writer) play(t testing.TB) game.View { return must(play.Move(t.Context(), w.phone, w.move())) }

// playAhead makes a move on the phone, and packs what a later write will hand in.
func (w *writer) playAhead(t testing.TB, event string) {
	view, id := w.play(t), access.GameID{Game: w.game}
	next := parcel{"game-append", must(sync.ReadTail(t.Context(), w.phone,
		sync.TailRequest{GameID: id, From: view.Length - 1})), view.Head, view.Length - 1}
	if !w.known {
		next.operation, next.input = "game-sync", sync.ImportRequest{
			File: must(play.Export(t.Context(), w.phone, play.ExportRequest{GameID: id})), Event: event,
		}
	}
	w.unsent, w.known = append(w.unsent, next), true
}

func (w *writer) write(t testing.TB, d device, event string) error {
	if w.phone == nil {
		view, err := call[game.View](d.as(w.name), "game-move", w.move())
		if err == nil {
			w.acknowledged[view.Length-1] = view.Head
		}
		return err
	}
	if len(w.unsent) == 0 {
		w.playAhead(t, event)
	}
	next := w.unsent[0]
	w.unsent = w.unsent[1:]
	synced, err := call[sync.Synced](d.as(w.name), next.operation, next.input)
	if err == nil && (synced.Diverged || synced.Adopt != nil) {
		t.Errorf("%s's game has gone two ways", w.name)
	}
	if w.known = err == nil; w.known {
		w.acknowledged[next.position] = next.head
	}
	return err
}

func (w *writer) check(t testing.TB, d device) {
	// Reading an export checks that each entry follows its parent, and is there once.
	stored := entriesOf(d.as(w.name), w.game)
	for position, id := range w.acknowledged {
		if position >= len(stored) || stored[position] != id {
			t.Errorf("%s's entry %d was acknowledged, and is lost", w.name, position)
		}
	}
}

func onlineWriter(d device, name, event string) *writer {
	return &writer{name: name, game: d.start("game-new", "phenomena", event, nil).ID, acknowledged: map[int]string{}}
}

func offlineWriter(t testing.TB, name string) *writer {
	phone := app.New(store.InMemory())
	id := must(play.New(t.Context(), phone, play.NewGame{Setup: play.Setup{Rulebook: "phenomena"}})).ID
	return &writer{name: name, game: id, acknowledged: map[int]string{}, phone: phone}
}

func TestEveryAcknowledgedEntrySurvivesAHundredKills(t *testing.T) {
	kills, path, random := 100, newPath(t), rand.New(rand.NewPCG(8, 0))
	if testing.Short() {
		kills = 5
	}
	p := serve(t, path)
	event := p.as("team").start("event-new", "phenomena", "", nil).ID
	link := p.as("team").invite(event, game.Player)
	var online, all []*writer
	for _, name := range []string{"first", "second"} {
		online = append(online, onlineWriter(p.as(name).join(link), name, event))
	}
	p.as("offline").join(link)

	// A new character is handed in at each start, so that some kills fall in a game's first sync.
	for range kills {
		all = append(all, offlineWriter(t, "offline"))
		var writing stdsync.WaitGroup
		acknowledged := make(chan bool, 1000)
		for _, w := range append(online, all[len(all)-1]) {
			writing.Go(func() {
				err := w.write(t, p.device, event)
				for ; err == nil; err = w.write(t, p.device, event) {
					acknowledged <- true
				}
				if errors.As(err, new(refusal)) {
					t.Errorf("%s: %v", w.name, err)
				}
				acknowledged <- false
			})
		}
		<-acknowledged
		time.Sleep(time.Duration(random.IntN(20_000)) * time.Microsecond)
		_ = p.end(syscall.SIGKILL) // The error says that it was killed.
		writing.Wait()
		p = serve(t, path)
	}

	count := 0
	for _, w := range slices.Concat(online, all) {
		if count += len(w.acknowledged); len(w.acknowledged) > 0 {
			w.check(t, p.device)
		}
		if err := w.write(t, p.device, event); err != nil {
			t.Errorf("%s cannot play on: %v", w.name, err)
		}
	}
	if board := must(call[events.EventBoard](p.as("team"), "event-board",
		object{"game": event})); len(board.Players) != kills+len(online) {
		t.Errorf("%d players are on the board", len(board.Players))
	}
	check(p.end(syscall.SIGTERM))
	checkSound(t, path)
	t.Logf("%d kills, %d entries acknowledged", kills, count)
}

func TestAFullDiskRefusesMovesClearlyAndLosesNothing(t *testing.T) {
	path := newPath(t)
	t.Setenv(fileLimit, "600000")
	p := serve(t, path)
	w := onlineWriter(p.as("player"), "player", "")
	var err error
	for err == nil && len(w.acknowledged) < 200 {
		err = w.write(t, p.device, "")
	}
	if refused, _ := errors.AsType[refusal](err); refused.status != http.StatusInsufficientStorage ||
		!strings.Contains(refused.reply, "disk is full") {
		t.Fatalf("after %d entries: %v", len(w.acknowledged), err)
	}
	if stored := entriesOf(p.as("player"), w.game); len(stored) != len(w.acknowledged) || len(stored) == 0 {
		t.Errorf("while the disk is full, %d entries are read of %d", len(stored), len(w.acknowledged))
	}
	_ = p.end(syscall.SIGKILL)
	if !strings.Contains(p.log.String(), "level=ERROR") {
		t.Errorf("the log does not tell of it:\n%s", p.log)
	}

	checkSound(t, path)
	t.Setenv(fileLimit, "")
	p = serve(t, path)
	check(w.write(t, p.device, ""))
	w.check(t, p.device)
}

func TestOverTLSItKeepsNoSecretAndStopsCleanlyWithStreamsOpen(t *testing.T) {
	// The standard library's test server lends its certificate, which is good for 127.0.0.1.
	lender := httptest.NewUnstartedServer(nil)
	lender.EnableHTTP2 = true
	lender.StartTLS()
	defer lender.Close()
	pemFile := func(kind string, content []byte) string {
		path := filepath.Join(t.TempDir(), "file.pem")
		check(os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: content}), 0o600))
		return path
	}
	path := newPath(t)
	p := serve(t, path, "--tls-cert", pemFile("CERTIFICATE", lender.Certificate().Raw),
		"--tls-key", pemFile("PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey))))
	p.client = lender.Client()
	old := p.client.Transport.(*http.Transport).TLSClientConfig.Clone()
	old.MinVersion, old.MaxVersion = tls.VersionTLS10, tls.VersionTLS11
	if connection, err := tls.Dial("tcp", strings.TrimPrefix(p.url, "https://"), old); err == nil {
		t.Error("TLS 1.1 is accepted", connection.Close())
	}

	id := p.as("owner").join(p.ownerLink).start("game-new", "phenomena", "", nil).ID
	link := p.as("owner").invite(id, game.Watcher)
	streams := []stream{p.as("owner").listen(id), p.as("watcher").join(link).listen(id)}
	_, _, _ = p.as("watcher").post("join", object{link.Token: "a token in the wrong place"})
	began := time.Now()
	if err := p.end(syscall.SIGTERM); err != nil || time.Since(began) > 9*time.Second {
		t.Errorf("it stops only when its ten seconds are up, or with %v:\n%s", err, p.log)
	}
	for _, news := range streams {
		if first, second := news.next(), news.next(); first == "" || second != "" || news.lines.Err() != nil {
			t.Errorf("a stream gives %q and %q, and ends with %v", first, second, news.lines.Err())
		}
	}
	if files := must(os.ReadDir(filepath.Dir(path))); len(files) != 1 {
		t.Errorf("the database was not closed: it is in %v", files)
	}

	database, log := string(must(os.ReadFile(path))), p.log.String()
	for _, secret := range []string{keyFor("owner"), keyFor("watcher"), link.Token, p.ownerLink.Token} {
		if len(secret) < 26 || strings.Contains(database+log, secret) ||
			!strings.Contains(database, access.Hash(secret)) {
			t.Errorf("%q is short, or is kept other than as its hash", secret)
		}
	}
	if !strings.Contains(log, "operation=join status=200") {
		t.Errorf("requests are not logged:\n%s", log)
	}
}
