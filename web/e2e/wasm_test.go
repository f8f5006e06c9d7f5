package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/host/cli"
	"github.com/perils-referee/perils/internal/host/site"
	"github.com/perils-referee/perils/web"
)

var engineFolder string

var compileEngine = sync.OnceValue(func() error {
	return site.CompileEngine(context.Background(), engineFolder, "dev")
})

func TestMain(m *testing.M) {
	engineFolder, _ = os.MkdirTemp("", "perils-engine")
	defer os.RemoveAll(engineFolder)
	m.Run()
}

// offlineApp compiles the WebAssembly once for all the tests, and assembles the site.
func offlineApp(t *testing.T) site.Site {
	t.Helper()
	must(t, compileEngine())
	built, err := site.Assemble(web.Page(), os.DirFS(engineFolder))
	must(t, err)
	return built
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheOfflineAppIsSmallEnough(t *testing.T) {
	built := offlineApp(t)
	core := len(built[site.CoreModule])
	t.Logf("the core module is %.2f MB gzipped, and the site %.2f MB", float64(core)/1e6, float64(built.Size())/1e6)
	if core > 7_500_000 {
		t.Error("the core module is past 7.5 MB: see that TestStartTime still gives under 3 seconds")
	}
}

type request struct {
	Name  string `json:"name"`
	Input any    `json:"input"`
}

type object = map[string]any

// inWebAssembly runs operations through cmd/perils-wasm, under Node.
func inWebAssembly(t *testing.T, requests []request) []string {
	t.Helper()
	if _, err := exec.LookPath("node"); err != nil {
		missing(t, "Node, to run WebAssembly")
	}
	must(t, compileEngine())
	input, err := json.Marshal(requests)
	must(t, err)
	node := exec.CommandContext(t.Context(), "node", "run-wasm.js", engineFolder)
	node.Stdin, node.Stderr = bytes.NewReader(input), os.Stderr
	output, err := node.Output()
	must(t, err)
	var replies []string
	must(t, json.Unmarshal(output, &replies))
	return replies
}

func natively(t *testing.T, requests []request) (replies []string) {
	t.Helper()
	service := app.New(store.InMemory())
	for _, r := range requests {
		input, err := json.Marshal(r.Input)
		must(t, err)
		op := app.Operations[slices.IndexFunc(app.Operations, func(o operation.Operation) bool {
			return o.Name == r.Name
		})]
		output, err := op.Call(t.Context(), service, input)
		must(t, err)
		reply, err := json.Marshal(object{"output": output})
		must(t, err)
		replies = append(replies, string(reply))
	}
	return replies
}

// scriptedGame plays a rulebook's example script, and gives the requests that make the same moves again.
func scriptedGame(t *testing.T, book string) []request {
	db := filepath.Join(t.TempDir(), "perils.db")
	var saved bytes.Buffer
	script := filepath.Join("..", "..", "examples", book, "game.play")
	if cli.Run(t.Context(), []string{"play", "--db", db, "--seed", "1", "--script", script}, nil, io.Discard,
		&saved) != 0 {
		t.Fatal(saved.String())
	}
	saved.Reset()
	cli.Run(t.Context(), []string{"play", "export", "--db", db}, nil, &saved, io.Discard)
	export, err := game.ReadExport(textfile.File{Data: saved.Bytes()})
	must(t, err)
	id := object{"game": export.Setup.ID}

	if slices.ContainsFunc(export.Entries, func(e game.Entry) bool {
		return e.Answer != nil && e.Answer.Drawn && e.Answer.Option != ""
	}) {
		// Cards that the app drew cannot be typed in. A sync runs each entry again, and flags any that differs.
		return []request{
			{"game-sync", object{"file": textfile.File{Data: saved.Bytes()}}}, {"game-view", id}, {"game-history", id},
			{"game-advice", id},
		}
	}
	unplayed := export
	unplayed.Entries = nil
	start, err := json.Marshal(unplayed)
	must(t, err)
	requests := []request{{"game-import", object{"file": textfile.File{Data: start}}}}
	for _, e := range export.Entries {
		move := game.Move{Kind: e.Kind, Action: e.Action, Input: e.Input, Answer: e.Answer}
		requests = append(requests, request{"game-move", object{"game": export.Setup.ID, "move": move}})
	}
	return append(requests, request{"game-history", id})
}

var idsAndTimes = regexp.MustCompile(`"(head|at)":"[^"]*"`)

func TestWebAssemblyGivesWhatNativeGoGives(t *testing.T) {
	requests := []request{{"roll", object{"expression": "10d6!", "seed": 7}}}
	for _, expression := range []string{"20d6kh3", "(d6)d6", "30d6!", "2d6>2d6"} {
		requests = append(requests, request{"odds", object{"expression": expression, "exact": true}})
	}
	for _, question := range []string{
		"bigfaq smite psykers=4 denies=2 deny=best ignore=5 reroll=yes", "bigfaq phase list=wardens denies=2",
		"ichron cast dice=4 charge=2 weather=surge", "psykers survival wounds=2 grit=8 turns=5",
		"phenomena scene majors=3 redraws=2",
		"mystic volley attacks=40 hit=3 wound=4 save=3 rending=yes models=5 wounds=2",
	} {
		words, values := strings.Fields(question), object{}
		for _, pair := range words[2:] {
			name, value, _ := strings.Cut(pair, "=")
			values[name] = value
		}
		requests = append(requests, request{
			"odds", object{
				"rulebook": words[0], "question": words[1], "input": object{"values": values}, "exact": true,
			},
		})
	}
	for _, book := range shelf.Books {
		requests = append(requests, scriptedGame(t, book.ID)...)
	}

	got := inWebAssembly(t, requests)
	for i, want := range natively(t, requests) {
		if idsAndTimes.ReplaceAllString(got[i], "") != idsAndTimes.ReplaceAllString(want, "") ||
			strings.Contains(want, `"flag":`) {
			t.Fatalf("%.300v gives\n%.2000s\nin WebAssembly, and natively\n%.2000s", requests[i], got[i], want)
		}
	}
	if all := strings.Join(got, ""); !strings.Contains(all, "reaches warp charge") {
		t.Error("no power was cast")
	}
}
