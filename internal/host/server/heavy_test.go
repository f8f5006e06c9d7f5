package server_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/app/sync"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/filetest"
)

// bloated is a saved character with a card of some size, who loses and regains Endurance again and again.
func bloated(tb testing.TB, entries, cardSize int) textfile.File {
	phone := app.New(store.InMemory())
	id := must(play.New(tb.Context(), phone, play.NewGame{Setup: play.Setup{Rulebook: "phenomena"}})).ID
	export := game.Export{Format: "perils-game", Version: 1, Setup: must(phone.Store.Load(tb.Context(), id)).Setup}
	export.Setup.State = []byte(strings.Replace(string(export.Setup.State),
		`"text":"`, `"text":"`+strings.Repeat("x", cardSize), 1))
	for i, parent := 0, id; i < entries; i, parent = i+1, fmt.Sprint("e", i) {
		change := game.Patch{Path: []string{"endurance", "now"}, Old: []byte{"32"[i%2]}, New: []byte{"23"[i%2]}}
		export.Entries = append(export.Entries, game.Entry{
			ID: fmt.Sprint("e", i), Parent: parent, Seat: game.Host, Kind: game.Begin,
			Action: []string{"hurt", "recover"}[i%2],
			Closes: &game.Closing{Patches: []game.Patch{change}, Previous: game.Span{From: max(0, i-1), To: i}},
		})
	}
	return textfile.File{Name: "bloated.json", Data: must(json.Marshal(export))}
}

// paddedRoster is 30 KB, and unzips to 30 MB.
func paddedRoster() textfile.File {
	roster := string(must(os.ReadFile("../../../examples/bigfaq/sorcerers.ros")))
	padded := strings.Replace(roster, "</roster>", "<!--"+strings.Repeat("x", 30<<20)+"--></roster>", 1)
	return textfile.File{Name: "padded.rosz", Data: []byte(filetest.Zip("a.ros", padded))}
}

func TestAHugeSyncCheckOrListingIsRefusedWithItsLimit(t *testing.T) {
	guest := host(t, newPath(t), true).as("guest")
	huge := bloated(t, 4000, 500_000)
	export := must(game.ParseExport(huge))
	entries := export.Entries
	export.Entries = nil
	must(call[object](guest, "game-sync", object{"file": textfile.File{Data: must(json.Marshal(export))}}))
	for _, c := range []struct {
		operation string
		input     object
		phrase    string
	}{
		{"game-sync", object{"file": huge}, "limit of 1 GB"},
		{"game-import", object{"file": bloated(t, 4000, 500_000)}, "limit of 1 GB"},
		{"game-append", object{"game": export.Setup.ID, "entries": entries}, "limit of 1 GB"},
		{"game-adopt", object{"file": huge, "head": export.Setup.ID}, "limit of 1 GB"},
		{"check", object{"lists": slices.Repeat([]textfile.File{paddedRoster()}, 3)}, "64 MB in one request"},
		{"odds", object{"expression": "100d10000"}, "at most 100000 can be listed"},
	} {
		status, reply, err := guest.post(c.operation, c.input)
		if status != http.StatusRequestEntityTooLarge || !strings.Contains(string(reply), c.phrase) {
			t.Errorf("%s gives %d %.200s (%v)", c.operation, status, reply, err)
		}
	}
	// Each of these turns out heavier than it looked, and is run again in its turn.
	must(call[object](guest, "game-append", object{"game": export.Setup.ID, "entries": entries[:2]}))
	view := must(call[game.View](guest, "game-import", object{"file": bloated(t, 1200, 10_000)}))
	steps := must(call[play.History](guest, "game-history", object{"game": view.ID})).Steps
	if len(steps) != 1200 || steps[1199].Flag != "" {
		t.Errorf("a long game has %d steps, and ends %+v", len(steps), view.Recent)
	}
}

// leaving is a caller who goes away after being asked some number of times whether they are still there.
type leaving struct {
	context.Context
	asked int
}

func (l *leaving) Err() error {
	if l.asked++; l.asked > 5 {
		return context.Canceled
	}
	return nil
}

func TestASyncStopsWhenItsCallerLeaves(t *testing.T) {
	owner, caller := app.New(store.InMemory()), &leaving{Context: t.Context()}
	file := bloated(t, 1000, 500_000)
	_, err := sync.HandIn(caller, owner, sync.ImportRequest{File: file})
	_, loading := owner.Store.Load(t.Context(), must(game.ParseExport(file)).Setup.ID)
	if !errors.Is(err, context.Canceled) || caller.asked != 6 || fault.KindOf(loading) != fault.NotFound {
		t.Errorf("it ends with %v after %d entries, and loading gives %v", err, caller.asked, loading)
	}
}

// hurried is a context whose time is up as soon as anything that is made from it is asked.
type hurried struct{ context.Context }

func (hurried) Err() error { return context.DeadlineExceeded }

func (hurried) Done() <-chan struct{} {
	done := make(chan struct{})
	close(done)
	return done
}

func TestAdviceThatIsNotBriefAsksToBeQueued(t *testing.T) {
	owner := app.New(store.InMemory())
	setup := play.Setup{Rulebook: "bigfaq", Input: form.Given(form.Value{Name: "army", Text: "sorcerers"},
		form.Value{Name: "enemy", Text: "wardens"})}
	id := must(play.New(t.Context(), owner, play.NewGame{Setup: setup})).ID
	ask := play.AdviceRequest{GameID: access.GameID{Game: id}}
	_, err := play.Advise(operation.Allowing(hurried{t.Context()}, operation.Advising), owner, ask)
	if !errors.Is(err, operation.Heavier{Weight: operation.Solving}) {
		t.Errorf("got %v", err)
	}
	if len(must(play.Advise(operation.Allowing(t.Context(), operation.Solving), owner, ask)).Advice) == 0 {
		t.Error("there is no advice in its turn")
	}
}
