package game

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// This file holds the stored formats. Their JSON keys are permanent.

// The format of set-ups, entries and snapshots. FormatVersion adds entries that upgrade the state. A game with none is
// still written in plainFormat, so that every release can open it.
const (
	plainFormat   = 1
	FormatVersion = 2
)

// Seat is who is playing on a device.
type Seat string

// The seats. The Host plays for both sides, as when one phone is passed across the table.
const (
	Host  Seat = "host"
	SeatA Seat = "a"
	SeatB Seat = "b"
	// In a team game, "a1" to "b3" are each one player of a side: see SeatOf.
	// A Watcher sees a game and plays no part. A Player belongs to an event, and sees only its orders.
	Watcher Seat = "watcher"
	Player  Seat = "player"
)

// Side is the side that the seat is limited to, or Anyone for the Host.
func (s Seat) Side() table.Side {
	if s.Player() > 0 {
		s = s[:1]
	}
	return map[Seat]table.Side{SeatA: table.A, SeatB: table.B}[s]
}

// MostPlayers is how many may share a side.
const MostPlayers = 3

// SeatOf is that of one player of a side, counting from 1, or with 0, of the whole side.
func SeatOf(side table.Side, player int) Seat {
	return [...]Seat{Host, SeatA, SeatB}[side] + Seat(strings.TrimPrefix(strconv.Itoa(player), "0"))
}

// Player is which of its side's players the seat is limited to, or 0 if it is not.
func (s Seat) Player() int {
	if len(s) != 2 || s[:1] != SeatA && s[:1] != SeatB || s[1] < '1' || s[1] > '0'+MostPlayers {
		return 0
	}
	return int(s[1] - '0')
}

// Holds reports whether the seat may act for a side.
func (s Seat) Holds(side table.Side) bool {
	return s == Host || s.Side() != table.Anyone && (side == table.Anyone || side == s.Side())
}

// Setup is how a game began. It never changes.
type Setup struct {
	Version  int       `json:"version"`
	ID       string    `json:"id"`
	Rulebook string    `json:"rulebook"`
	Title    string    `json:"title"`
	Created  time.Time `json:"created"`
	Engine   string    `json:"engine"`
	Rulings  Rulings   `json:"rulings"`
	// Event marks the organisers' orders for an event, as against a game that is played.
	Event bool `json:"event,omitempty"`
	// State is the rulebook's first state, in its StateVersion.
	StateVersion int             `json:"state_version"`
	State        json.RawMessage `json:"state"`
}

// Kind is what a move or an entry does.
type Kind string

// The kinds of move. A Roll is logged as the Answer that it gave.
const (
	Begin  Kind = "begin"  // start an action
	Answer Kind = "answer" // answer its prompt, or take up an offer
	Roll   Kind = "roll"   // have the app roll or draw the answer
	Back   Kind = "back"   // take back the open action's last answer
	Undo   Kind = "undo"   // take back the open action, or else the latest that stands
)

// Entry is one step in the log.
type Entry struct {
	// ID is random. Parent is the ID before it, or the game's for the first, so a fork is visible.
	ID     string    `json:"id"`
	Parent string    `json:"parent"`
	Seat   Seat      `json:"seat"`
	Engine string    `json:"engine"`
	At     time.Time `json:"at"`
	Kind   Kind      `json:"kind"`
	// Revision is how many of its rulebook's Revisions the perils that made it knew.
	Revision int `json:"revision,omitempty"`

	Action string        `json:"action,omitempty"`
	Input  *form.Input   `json:"input,omitempty"`
	Answer *table.Answer `json:"answer,omitempty"`
	// Closes is set on the entry that ends its action.
	Closes *Closing `json:"closes,omitempty"`
	// Undoes is set on an Undo.
	Undoes *Undoing `json:"undoes,omitempty"`
	// Flag says why an entry handed in from another device is doubted.
	Flag string `json:"flag,omitempty"`
	// Order marks the start of an action that an event ordered. Shifted marks an entry that only makes way for
	// another, or puts back what made way. An older perils ignores both, and reads the same game.
	Order   bool `json:"order,omitempty"`
	Shifted bool `json:"shifted,omitempty"`
}

// Closing is all that an action did. It is never worked out again, so a corrected rule cannot change an old game.
type Closing struct {
	Title   string       `json:"title"`
	Lines   []table.Line `json:"lines,omitempty"`
	Patches []Patch      `json:"patches,omitempty"`
	// Upgrade is set if the first Patches migrate the state, and is the version that they bring it to.
	Upgrade int `json:"upgrade,omitempty"`
	// Offers can still be taken up, which reopens the action.
	Offers []table.Prompt `json:"offers,omitempty"`
	// Previous is the standing action before this one, which makes the log its own undo stack.
	Previous Span `json:"previous"`
}

// Undoing says what an Undo took back.
type Undoing struct {
	Title string `json:"title"`
	// Closed is where the action's Span ends. An action that was still open has its Lines here instead.
	Closed int          `json:"closed,omitempty"`
	Lines  []table.Line `json:"lines,omitempty"`
}

// Span is a run of entries by position: From is the first, and To is one past the last. The zero Span is none.
type Span struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Snapshot is a game as it stands after some entries. It is stored with each append, so no move reads the whole log.
type Snapshot struct {
	Head    string          `json:"head"`
	Length  int             `json:"length"`
	Updated time.Time       `json:"updated"`
	State   json.RawMessage `json:"state"`
	Open    *Open           `json:"open,omitempty"`
	// Last is the latest action that stands, and Offers are those that it left.
	Last   Span           `json:"last"`
	Offers []table.Prompt `json:"offers,omitempty"`
	// Held are dice and cards that the app gave and a player took back. It gives them again before any new ones.
	Held []Held `json:"held,omitempty"`
	// Flagged counts the entries that have a Flag.
	Flagged int `json:"flagged,omitempty"`
	// Ordered is one past the position of the latest Order.
	Ordered int `json:"ordered,omitempty"`
	// Title is the game's name, if that has been corrected.
	Title string `json:"title,omitempty"`
	// Recent is the end of the history.
	Recent []Step `json:"recent,omitempty"`
}

// Held is an undone answer, and the name of the action that it was drawn for.
type Held struct {
	table.Answer
	Action string `json:"action,omitempty"`
}

// Open is an action that has begun and not closed.
type Open struct {
	Began   int            `json:"began"`
	Seat    Seat           `json:"seat"`
	Action  string         `json:"action"`
	Input   form.Input     `json:"input"`
	Answers []table.Answer `json:"answers,omitempty"`
	// Seats gave the Answers, one each.
	Seats []Seat `json:"seats,omitempty"`
}

// Record is all that a host loads for a move.
type Record struct {
	Setup    Setup    `json:"setup"`
	Snapshot Snapshot `json:"snapshot"`
}

// Title is the game's name as it stands.
func (r Record) Title() string { return cmp.Or(r.Snapshot.Title, r.Setup.Title) }

// Reader reads entries from the stored log.
type Reader func(Span) ([]Entry, error)

// InMemory reads from a whole log.
func InMemory(log []Entry) Reader {
	return func(span Span) ([]Entry, error) {
		if span.From < 0 || span.From > span.To || span.To > len(log) {
			return nil, damaged(nil)
		}
		return log[span.From:span.To], nil
	}
}

func damaged(cause error) *fault.Error {
	return fault.New("The stored game is damaged").Fix("Restore it from a backup or an export").Because(cause)
}
