// Package app is the typed operations of perils: the only thing that the CLI, the HTTP server and WebAssembly call.
package app

import (
	cryptorand "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"time"

	"github.com/perils-referee/perils/internal/app/operation"
	"github.com/perils-referee/perils/internal/engine/game"
)

// Operations drives HTTP, WebAssembly and the page's types. Names and JSON keys are promised for good.
var Operations = []operation.Operation{
	operation.Define("rulebooks", "List the rulebooks, with their set-ups, questions and tools", (*Service).Rulebooks),
	operation.Define("rules", "Look up clauses and rulings", (*Service).Rules),
	operation.Define("roll", "Roll a dice expression", (*Service).Roll),
	operation.Define("odds", "Give the exact odds of an expression or a rulebook's question", (*Service).Odds),
	operation.Define("odds-lab", "Chart a query's odds, compare two versions, or sweep a number", (*Service).OddsLab),
	operation.Define("odds-export", "Save an experiment as CSV or Markdown", (*Service).ExportOdds),
	operation.Define("tool", "Run one of a rulebook's tools", (*Service).Tool),
	operation.Define("example", "Give the content of a built-in example file", (*Service).Example),
	operation.Define("recognise", "Find the rulebooks that can start a game from a file", (*Service).Recognise),
	operation.Define("notes", "Read what has been remembered under a topic", (*Service).Notes),
	operation.Define("remember", "Remember or forget notes under a topic", (*Service).Remember),

	operation.Define("check", "Check 8th-edition army lists under The Big FAQ 1", (*Service).Check),
	operation.Define("check-sort", "Unpack archives, and tell lists from catalogues and event settings", (*Service).CheckSort),
	operation.Define("check-summary", "Sum up checked lists, with their CSV, messages and settings", (*Service).CheckSummarise),
	operation.Define("convert-guide", "List the Fantasy converter's choices and sample files", (*Service).GuideConversion),
	operation.Define("convert-read", "Read a Fantasy roster, catalogue, sheet, army file or file of facts", (*Service).ReadFantasy),
	operation.Define("convert-pick", "Pick a unit and its options from a Fantasy catalogue", (*Service).PickFantasy),
	operation.Define("convert-split", "Split a Fantasy unit", (*Service).SplitFantasy),
	operation.Define("convert-facts", "Read or change the remembered facts about Fantasy units", (*Service).FantasyFacts),
	operation.Define("convert", "Convert a Fantasy army to 40k", (*Service).Convert),
	operation.Define("convert-sheets", "Lay a conversion out as sheets, for document-workbook", (*Service).ConversionSheets),
	operation.Define("convert-template", "Lay the army template out as sheets, for document-workbook", (*Service).TemplateSheets),
	operation.Define("convert-export", "Save a conversion as JSON, CSV or YAML", (*Service).ExportConversion),

	operation.Define("games", "List the caller's games", (*Service).Games),
	operation.Define("game-new", "Start a game", (*Service).NewGame),
	operation.Define("game-view", "Show a game", (*Service).View),
	operation.Define("game-form", "List what an action needs", (*Service).Form),
	operation.Define("game-move", "Make a move", (*Service).Move),
	operation.Define("game-advice", "Weigh the choices that are open now", (*Service).Advice),
	operation.Define("game-history", "Tell a whole game", (*Service).History),
	operation.Define("game-export", "Save a game as a file, or as a battle report", (*Service).Export),
	operation.Define("game-import", "Take in a saved game", (*Service).Import),
	operation.Define("game-delete", "Delete a game, or an event with its players' games", (*Service).Delete),
	operation.Define("game-sync", "Hand in the entries that a device made offline", (*Service).Sync),
	operation.Define("game-tail", "Give the entries that follow those a server has", (*Service).Tail),
	operation.Define("game-append", "Hand in only the entries that follow a game's head", (*Service).Append),
	operation.Define("game-adopt", "Take the history that a server has for a game", (*Service).Adopt),
	operation.Define("game-forks", "List the histories that part from a game's own", (*Service).Forks),
	operation.Define("game-choose", "Choose between two histories", (*Service).Choose),
	operation.Define("game-follow", "Carry out an event's orders in a player's game", (*Service).Follow),

	operation.Define("event-new", "Start an event", (*Service).NewEvent),
	operation.Define("event-orders", "Give an event's orders", (*Service).Orders),
	operation.Define("event-board", "Show the organisers every player, and the alerts", (*Service).EventBoard),
	operation.Define("event-hide", "Take a player off the board until they next play", (*Service).Hide),
	operation.Define("event-acknowledge", "Take an alert off the board", (*Service).Acknowledge),

	operation.Define("server", "Say whether games can be shared from here", (*Service).Server),
	operation.Define("invite", "Make a link to a seat in a game", (*Service).Invite),
	operation.Define("invites", "List a game's links", (*Service).Invites),
	operation.Define("revoke", "End a link, and unseat the devices that used it", (*Service).Revoke),
	operation.Define("join", "Take the seat that a link offers", (*Service).Join),
}

// Service runs operations for one caller. It is cheap to copy.
type Service struct {
	Store Store
	World game.World

	// The rest is for servers. Changed is told the Topics that have news.
	Hosting Hosting
	Keyring Keyring
	Changed func(topic string)
	// cards is shared by the copies of a Service.
	cards *cards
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
	return &Service{Store: store, Keyring: keyring, cards: &cards{}, World: game.World{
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
