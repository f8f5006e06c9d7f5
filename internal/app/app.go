// Package app is the table of operations: all that the CLI, the HTTP server and WebAssembly call. The packages below it
// hold the operations by subject.
package app

import (
	"cmp"
	"context"
	cryptorand "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/events"
	"github.com/perils-referee/perils/internal/app/lab"
	"github.com/perils-referee/perils/internal/app/library"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/app/sync"
	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/operation"
)

// Operations drives HTTP, WebAssembly and the page's types. Names and JSON keys are promised for good.
var Operations = slices.Concat(
	slow, weighing(operation.Loading, loading...), weighing(operation.Quick, quick...),
	weighing(operation.Advising, operation.Define("game-advice", "Weigh the choices that are open now", play.Advise)),
	shelf.Operations,
)

func weighing(weight operation.Weight, operations ...operation.Operation) (weighed []operation.Operation) {
	for _, o := range operations {
		weighed = append(weighed, o.Weighing(weight))
	}
	return weighed
}

var slow = []operation.Operation{
	operation.Cancellable("tool", "Run one of a rulebook's tools", library.UseTool),
	operation.Function("form-open", "Give a table or a codex as forms", library.OpenForm),
	operation.Cancellable("form-write", "Make a table or a codex from its forms, and check it", library.WriteForm),
	operation.Define("recognise", "Find the rulebooks that can start a game from a file", library.Recognise),
	operation.Define("odds", "Give the exact odds of an expression or a rulebook's question", remembering(lab.Ask)),
	operation.Define("odds-lab", "Chart a query's odds, compare two versions, or sweep its numbers",
		remembering(lab.Run)),
	operation.Define("odds-export", "Save an experiment as CSV or Markdown", remembering(lab.Export)),
}

// remembering lets a rulebook's question see what the caller has told that rulebook.
func remembering[In interface{ Book() string }, Out any](
	ask func(context.Context, In) (Out, error),
) func(context.Context, *access.Caller, In) (Out, error) {
	return func(ctx context.Context, c *access.Caller, in In) (none Out, err error) {
		if ctx, err = library.Remembering(ctx, c, in.Book()); err != nil {
			return none, err
		}
		return ask(ctx, in)
	}
}

var loading = []operation.Operation{
	operation.Define("library-keep", "Add a file to the caller's library", library.Keep),
	operation.Define("library-data", "Give the library's catalogues that a file draws on", library.DataFor),
	operation.Define("library-open", "Give the file of something in the library", library.Open),
	operation.Define("game-import", "Take in a saved game", sync.Import),
	operation.Define("game-sync", "Hand in the entries that a device made offline", sync.HandIn).Relayed(),
	operation.Define("game-adopt", "Take the history that a server has for a game", sync.Adopt).Relayed(),
	operation.Define("game-choose", "Choose between two histories", sync.Choose),
}

// quick operations wait their turn all the same if they meet a file, a large game or a long log.
var quick = []operation.Operation{
	operation.Function("rulebooks", "List the rulebooks, with their set-ups, questions and tools",
		func(operation.None) (library.Shelf, error) { return library.Rulebooks(Version()), nil }),
	operation.Function("rules", "Look up clauses and rulings", library.FindRules),
	operation.Function("example", "Give the content of a built-in example file", library.Example),
	operation.Define("notes", "Read what has been remembered under a topic", library.ReadNotes),
	operation.Define("remember", "Remember or forget notes under a topic", library.Remember),
	operation.Define("library", "List the caller's armies, catalogues, tables, codexes and decks", library.List),
	operation.Define("library-rename", "Rename something in the library", library.Rename),
	operation.Define("library-delete", "Delete something from the library", library.Delete),
	operation.Function("odds-form", "List what a question needs, given its lists", library.QuestionForm),
	operation.Define("roll", "Roll a dice expression", lab.Roll),

	operation.Define("games", "List the caller's games", play.List),
	operation.Define("game-new", "Start a game", play.New),
	operation.Define("game-view", "Show a game", play.View),
	operation.Define("game-form", "List what an action needs", play.Fields),
	operation.Define("game-move", "Make a move", play.Move),
	operation.Define("game-history", "Tell a whole game", play.Steps),
	operation.Define("game-export", "Save a game as a file, or as a battle report", play.Export),
	operation.Define("game-delete", "Delete a game, or an event with its players' games", play.Delete),

	operation.Define("game-tail", "Give the entries that follow those a server has", sync.ReadTail),
	operation.Define("game-append", "Hand in only the entries that follow a game's head", sync.Append).Relayed(),
	operation.Define("game-forks", "List the histories that part from a game's own", sync.ListForks),

	operation.Define("event-new", "Start an event", events.New),
	operation.Define("event-orders", "Give an event's orders", events.ReadOrders),
	operation.Define("game-follow", "Carry out an event's orders in a player's game", events.Follow).Relayed(),
	operation.Define("event-board", "Show the organisers every player, and the alerts", events.Board),
	operation.Define("event-hide", "Take a player off the board until they next play", events.Hide),
	operation.Define("event-acknowledge", "Take an alert off the board", events.Acknowledge),

	operation.Define("server", "Say whether games can be shared from here", access.Server),
	operation.Define("invite", "Make a link to a seat in a game", access.Invite),
	operation.Define("invites", "List a game's links", access.Invites),
	operation.Define("revoke", "End a link, and unseat the devices that used it", access.Revoke),
	operation.Define("join", "Take the seat that a link offers", access.Join),
}

// New gives the owner of a store, with real dice and a real clock.
func New(games store.Store) *access.Caller {
	return &access.Caller{Store: games, World: game.World{
		Dice: rand.New(trueRandom{}), Engine: Version(),
		Now:   func() time.Time { return time.Now().UTC().Truncate(time.Millisecond) },
		NewID: func() string { return strings.ToLower(cryptorand.Text()[:16]) },
	}}
}

type trueRandom struct{}

func (trueRandom) Uint64() uint64 {
	var random [8]byte
	cryptorand.Read(random[:]) //nolint:errcheck // it is documented never to fail
	return binary.LittleEndian.Uint64(random[:])
}

// release is set by the linker in release builds.
var release string

func Version() string {
	if build, ok := debug.ReadBuildInfo(); release == "" && ok && strings.HasPrefix(build.Main.Version, "v") {
		return build.Main.Version
	}
	return cmp.Or(release, "dev")
}
