// Package api is the typed operations of perils: the only thing that the CLI, the HTTP server and WebAssembly call.
package api

import (
	"bytes"
	"context"
	cryptorand "crypto/rand"
	"encoding/binary"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"runtime/debug"
	"strings"
	"time"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/game"
)

// Operations drives HTTP, WebAssembly and the page's types. Names and JSON keys are promised for good.
var Operations = []Operation{
	Define("rulebooks", "List the rulebooks, with their set-ups, questions and tools", (*Service).Rulebooks),
	Define("rules", "Look up clauses and rulings", (*Service).Rules),
	Define("roll", "Roll a dice expression", (*Service).Roll),
	Define("odds", "Give the exact odds of an expression or a rulebook's question", (*Service).Odds),
	Define("odds-lab", "Chart a query's odds, compare two versions, or sweep a number", (*Service).OddsLab),
	Define("odds-export", "Save an experiment as CSV or Markdown", (*Service).ExportOdds),
	Define("tool", "Run one of a rulebook's tools", (*Service).Tool),
	Define("example", "Give the content of a built-in example file", (*Service).Example),
	Define("recognise", "Find the rulebooks that can start a game from a file", (*Service).Recognise),
	Define("notes", "Read what has been remembered under a topic", (*Service).Notes),
	Define("remember", "Remember or forget notes under a topic", (*Service).Remember),

	Define("check", "Check 8th-edition army lists under The Big FAQ 1", (*Service).Check),
	Define("check-sort", "Unpack archives, and tell lists from catalogues and event settings", (*Service).CheckSort),
	Define("check-summary", "Sum up checked lists, with their CSV, messages and settings", (*Service).CheckSummarise),
	Define("convert-guide", "List the Fantasy converter's choices and sample files", (*Service).GuideConversion),
	Define("convert-read", "Read a Fantasy roster, catalogue, sheet, army file or file of facts", (*Service).ReadFantasy),
	Define("convert-pick", "Pick a unit and its options from a Fantasy catalogue", (*Service).PickFantasy),
	Define("convert-split", "Split a Fantasy unit", (*Service).SplitFantasy),
	Define("convert-facts", "Read or change the remembered facts about Fantasy units", (*Service).FantasyFacts),
	Define("convert", "Convert a Fantasy army to 40k", (*Service).Convert),
	Define("convert-export", "Save a conversion as JSON, CSV or YAML", (*Service).ExportConversion),

	Define("games", "List the caller's games", (*Service).Games),
	Define("game-new", "Start a game", (*Service).NewGame),
	Define("game-view", "Show a game", (*Service).View),
	Define("game-form", "List what an action needs", (*Service).Form),
	Define("game-move", "Make a move", (*Service).Move),
	Define("game-advice", "Weigh the choices that are open now", (*Service).Advice),
	Define("game-history", "Tell a whole game", (*Service).History),
	Define("game-export", "Save a game as a file, or as a battle report", (*Service).Export),
	Define("game-import", "Take in a saved game", (*Service).Import),
	Define("game-delete", "Delete a game, or an event with its players' games", (*Service).Delete),
	Define("game-sync", "Hand in the entries that a device made offline", (*Service).Sync),
	Define("game-adopt", "Take the history that a server has for a game", (*Service).Adopt),
	Define("game-forks", "List the histories that part from a game's own", (*Service).Forks),
	Define("game-choose", "Choose between two histories", (*Service).Choose),
	Define("game-follow", "Carry out an event's orders in a player's game", (*Service).Follow),

	Define("event-new", "Start an event", (*Service).NewEvent),
	Define("event-orders", "Give an event's orders", (*Service).Orders),
	Define("event-board", "Show the organisers every player, and the alerts", (*Service).EventBoard),
	Define("event-acknowledge", "Take an alert off the board", (*Service).Acknowledge),

	Define("server", "Say whether games can be shared from here", (*Service).Server),
	Define("invite", "Make a link to a seat in a game", (*Service).Invite),
	Define("invites", "List a game's links", (*Service).Invites),
	Define("revoke", "End a link, and unseat the devices that used it", (*Service).Revoke),
	Define("join", "Take the seat that a link offers", (*Service).Join),
}

// Service runs operations for one caller. It is cheap to copy.
type Service struct {
	Store Store
	World game.World

	// The rest is for servers. Changed is told the Topics that have news.
	Hosting Hosting
	Keyring Keyring
	Changed func(topic string)
	// guest is nil for the owner, who may do anything.
	guest *guest
}

func (s *Service) changed(topic string) {
	if s.Changed != nil {
		s.Changed(topic)
	}
}

// New makes a Service with real dice and a real clock.
func New(store Store) *Service {
	keyring, _ := store.(Keyring)
	return &Service{Store: store, Keyring: keyring, World: game.World{
		Dice: rand.New(trueRandom{}), Engine: Version(),
		Now:   func() time.Time { return time.Now().UTC().Truncate(time.Millisecond) },
		NewID: func() string { return strings.ToLower(cryptorand.Text()[:16]) },
	}}
}

// Seeded gives dice that fall the same way every time, on every platform.
func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

type trueRandom struct{}

func (trueRandom) Uint64() uint64 {
	var random [8]byte
	cryptorand.Read(random[:]) //nolint:errcheck // it is documented never to fail
	return binary.LittleEndian.Uint64(random[:])
}

// release is set by the linker in release builds.
var release string

// Version is the version of perils.
func Version() string {
	if build, ok := debug.ReadBuildInfo(); release == "" && ok && strings.HasPrefix(build.Main.Version, "v") {
		return build.Main.Version
	}
	if release == "" {
		return "dev"
	}
	return release
}

// None is the input or output of an operation that has none.
type None struct{}

// Operation is one entry of a table of operations.
type Operation struct {
	Name, Summary string
	In, Out       reflect.Type
	// Call takes the input as JSON.
	Call func(ctx context.Context, s *Service, input []byte) (any, error)
}

// Define makes an operation of a method.
func Define[In, Out any](name, summary string, run func(*Service, context.Context, In) (Out, error)) Operation {
	call := func(ctx context.Context, s *Service, input []byte) (output any, err error) {
		defer func() {
			if bug := recover(); bug != nil {
				err = fault.Internal.New("perils has a fault here, and nothing was changed (%v)", bug).Fix("Please report it")
			}
		}()
		var in In
		decoder := json.NewDecoder(bytes.NewReader(input))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&in); err != nil && len(bytes.TrimSpace(input)) > 0 {
			return nil, fault.New("The input to %s is not right: %v", name, err).Fix("See /api/openapi.json")
		}
		return run(s, ctx, in)
	}
	return Operation{name, summary, reflect.TypeFor[In](), reflect.TypeFor[Out](), call}
}

// Problem is an error as hosts send it.
type Problem struct {
	Kind    fault.Kind `json:"kind" enum:"invalid,too-large,not-found,conflict,forbidden,busy,storage,internal"`
	Message string     `json:"message"`
	File    string     `json:"file,omitempty"`
	Line    int        `json:"line,omitempty"`
}

// ProblemOf describes any error.
func ProblemOf(err error) Problem {
	problem := Problem{Kind: fault.KindOf(err), Message: err.Error()}
	if known, ok := errors.AsType[*fault.Error](err); ok {
		problem.File, problem.Line = known.File, known.Line
	}
	return problem
}
