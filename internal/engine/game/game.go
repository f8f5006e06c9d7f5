package game

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// World is all that a game takes from outside.
type World struct {
	// Dice rolls and draws. No seed or deck order is ever stored.
	Dice  table.Source
	NewID func() string
	Now   func() time.Time
	// Engine is the version of perils, which is written into each entry.
	Engine string
}

// Game is a loaded record, and the entries that moves have added to it since.
type Game struct {
	Record
	Added []Entry
	// LostOrder is set if an undo has left the game where an order that it had could not be carried out again.
	LostOrder bool
	// HostPlays, if set, is the seat that is left to the host, who has given the others to other phones.
	HostPlays Seat

	referee Referee
	world   World
	stored  Reader
	// ran is the open action as it stood at the head ranAt, so that one move does not run it again and again.
	ran   outcome
	ranAt string
}

// New sets a game up.
func New(rulebook string, referee Referee, from Start, world World) (*Game, error) {
	state, title, err := referee.start(from)
	if err != nil {
		return nil, err
	}
	setup := Setup{
		Version: plainFormat, ID: world.NewID(), Rulebook: rulebook, Title: title, Created: world.Now(),
		Engine: world.Engine, Rulings: from.Rulings, StateVersion: referee.version(), State: state,
	}
	return Resume(Record{setup, setup.first()}, InMemory(nil), referee, world)
}

// Resume takes up a stored game.
func Resume(record Record, stored Reader, referee Referee, world World) (*Game, error) {
	if record.Setup.Version > FormatVersion || record.Setup.StateVersion > referee.version() {
		return nil, newer()
	}
	return &Game{Record: record, referee: referee, world: world, stored: stored}, nil
}

func (g *Game) stateOf(s Snapshot) Stored { return Stored{s.State, g.Setup.Rulings} }

// read reads entries whether they are stored yet or not.
func (g *Game) read(span Span) ([]Entry, error) {
	stored := g.Snapshot.Length - len(g.Added)
	added, err := InMemory(g.Added)(Span{max(0, span.From-stored), max(0, span.To-stored)})
	if err != nil || span.From >= stored {
		return added, err
	}
	earlier, err := g.stored(Span{span.From, min(span.To, stored)})
	return slices.Concat(earlier, added), err
}

// Log reads every entry.
func (g *Game) Log() ([]Entry, error) { return g.read(Span{0, g.Snapshot.Length}) }

// Notes are what the rulebook wants kept for later games.
func (g *Game) Notes() (map[string]json.RawMessage, error) {
	return g.referee.remember(g.stateOf(g.Snapshot))
}

// NotesSince gives the Notes that have changed since an earlier snapshot. One that is gone is null.
func (g *Game) NotesSince(earlier Snapshot) (map[string]json.RawMessage, error) {
	if !g.referee.renotes(earlier.State, g.Snapshot.State) {
		return nil, nil
	}
	before, err := g.referee.remember(g.stateOf(earlier))
	if err != nil {
		return nil, err
	}
	after, err := g.Notes()
	changed := map[string]json.RawMessage{}
	for key := range before {
		changed[key] = nil
	}
	maps.Copy(changed, after)
	maps.DeleteFunc(changed, func(key string, note json.RawMessage) bool { return bytes.Equal(note, before[key]) })
	return changed, err
}

// Form gives the fields that an action needs, as a function of whatever has been filled in.
func (g *Game) Form(action string) (form.Lister, error) {
	return g.referee.form(g.stateOf(g.Snapshot), action)
}

// Move is one thing that a player does.
type Move struct {
	Kind Kind `json:"kind" enum:"begin,answer,roll,back,undo"`
	// Action and Input go with Begin, and Answer with Answer.
	Action string        `json:"action,omitempty"`
	Input  *form.Input   `json:"input,omitempty"`
	Answer *table.Answer `json:"answer,omitempty"`
}

// Play makes a move. It adds one entry, and one more for each card that the app then draws. A refusal adds none.
func (g *Game) Play(seat Seat, move Move) error {
	if seat = g.seated(seat); !seat.Holds(table.Anyone) {
		return fault.Forbidden.New("You can watch this game, but not play in it")
	}
	if err := g.checkAwaited(seat, move); err != nil {
		return err
	}
	return g.atomically(func() error {
		switch open := g.Snapshot.Open != nil; {
		case move.Kind == Undo && !open:
			return g.undoOwn(seat)
		case move.Kind == Begin && open && g.referee.interrupts(move.Action):
			return g.interrupt(seat, move)
		}
		return g.play(seat, move, Entry{})
	})
}

func (g *Game) atomically(change func() error) error {
	before, added := g.Snapshot, len(g.Added)
	err := change()
	if err != nil {
		g.Snapshot, g.Added = before, g.Added[:added]
	}
	return err
}

// play gives the move's entry the marks of another.
func (g *Game) play(seat Seat, move Move, marks Entry) error {
	entry, result, err := g.judge(seat, move)
	for ; err == nil; marks = (Entry{}) {
		if err = g.put(seat, entry, marks); err != nil || result.Prompt == nil {
			break
		}
		if g.ran, g.ranAt = result, g.Snapshot.Head; !result.Prompt.Automatic() {
			break
		}
		entry, result, err = g.answer(Host, g.draw(result))
	}
	return err
}

// put adds an entry that was made here.
func (g *Game) put(seat Seat, entry, marks Entry) error {
	entry.ID, entry.Parent, entry.Seat = g.world.NewID(), g.Snapshot.Head, seat
	entry.Engine, entry.Revision, entry.At = g.world.Engine, len(g.referee.revisions()), g.world.Now()
	entry.Order, entry.Shifted = marks.Order, marks.Shifted
	return g.add(entry)
}

func (g *Game) add(entry Entry) error {
	next := g.Snapshot.clone()
	if err := next.apply(entry, g.read); err != nil {
		return err
	}
	if title, renamed := g.referee.retitle(entry, next.State); renamed {
		next.Title = title
	}
	g.Snapshot, g.Added = next, append(g.Added, entry)
	return nil
}

// judge works out the entry for a move, without adding it.
func (g *Game) judge(seat Seat, move Move) (Entry, outcome, error) {
	switch {
	case move.Kind == Begin:
		return g.begin(seat, move)
	case move.Kind == Answer && move.Answer != nil:
		typed := *move.Answer
		typed.Drawn, typed.Again, typed.For = false, false, table.Anyone
		return g.answer(seat, typed)
	case move.Kind == Roll:
		return g.roll(seat)
	case move.Kind == Back:
		entry, err := g.back(seat)
		return entry, outcome{}, err
	case move.Kind == Undo:
		entry, err := g.undo(seat)
		return entry, outcome{}, err
	}
	return Entry{}, outcome{}, fault.New("That is not a whole move").
		Fix("Use begin with an action, answer with an answer, roll, back or undo")
}

func (g *Game) begin(seat Seat, move Move) (Entry, outcome, error) {
	if g.Snapshot.Open != nil {
		return Entry{}, outcome{}, fault.Conflict.New("Another action is waiting for an answer").
			Fix("Answer it, or undo it")
	}
	entry := Entry{Kind: Begin, Seat: seat, Action: move.Action, Input: move.Input}
	next := g.Snapshot
	next.Open = opened(entry, next.Length)
	entry, result, err := g.advance(entry, next)
	entry.Input = &result.input
	return entry, result, err
}

// advance runs a snapshot's open action, and makes the entry close it if it ends.
func (g *Game) advance(entry Entry, s Snapshot) (Entry, outcome, error) {
	result, err := g.referee.run(g.stateOf(s), s.Open)
	if err != nil || result.Prompt != nil {
		return entry, result, err
	}
	entry.Closes = &Closing{
		Title: result.title, Lines: result.Weighed(), Patches: result.patches, Upgrade: result.upgrade,
		Offers: result.Offers, Previous: s.Last,
	}
	return entry, result, nil
}

// waiting runs the action that can take an answer: the open one, or the last if it left an offer.
// It gives the snapshot in which that action is open.
func (g *Game) waiting() (Snapshot, outcome, error) {
	s := g.Snapshot.clone()
	if s.Open != nil && g.ranAt == s.Head {
		return s, g.ran, nil
	}
	if s.Open == nil {
		if len(s.Offers) == 0 {
			return s, outcome{}, fault.Conflict.New("Nothing is waiting for an answer").Fix("Start an action")
		}
		if err := s.reopen(g.read); err != nil {
			return s, outcome{}, err
		}
	}
	result, err := g.referee.run(g.stateOf(s), s.Open)
	if err != nil || result.Prompt == nil && g.Snapshot.Open != nil {
		return s, result, errRulesChanged
	}
	g.ran, g.ranAt = result, s.Head
	return s, result, nil
}

var errRulesChanged = fault.Conflict.
	New("This action was begun under another version of perils, whose rules ask for something else").
	Fix("Undo it and start it again; nothing before it has changed")

func errNotYours() error { return fault.Forbidden.New("That is for the other player to answer") }

func (g *Game) answer(seat Seat, answer table.Answer) (Entry, outcome, error) {
	s, before, err := g.waiting()
	if err != nil {
		return Entry{}, before, err
	}
	prompt := before.Prompt
	if i := slices.IndexFunc(before.Offers, func(offer table.Prompt) bool { return offer.Key == answer.Key }); i >= 0 {
		prompt = &before.Offers[i]
	}
	switch {
	case prompt == nil:
		return Entry{}, before, fault.Conflict.New("Nothing is waiting for that answer").Fix("Start an action")
	case !seat.Holds(prompt.Side):
		return Entry{}, before, errNotYours()
	case prompt.Automatic() && !answer.Drawn:
		return Entry{}, before, fault.Forbidden.New("The app draws this card")
	}
	entry := Entry{Kind: Answer, Seat: seat, Answer: &answer}
	s.Open.push(entry)
	return g.advance(entry, s)
}

func (g *Game) roll(seat Seat) (Entry, outcome, error) {
	_, result, err := g.waiting()
	if err == nil && (result.Prompt == nil || !result.Prompt.ByChance()) {
		err = fault.Conflict.New("No dice are waiting to be rolled").Fix("Answer the question, or start an action")
	}
	if err == nil && !seat.Holds(result.Prompt.Side) {
		err = errNotYours()
	}
	if err != nil {
		return Entry{}, result, err
	}
	return g.answer(seat, g.draw(result))
}

// draw answers an action's prompt. What the app gave before an undo comes first, so undoing never buys a second try.
func (g *Game) draw(waiting outcome) table.Answer {
	prompt := waiting.Prompt
	side := cmp.Or(prompt.Side, waiting.owner)
	for _, held := range g.Snapshot.Held {
		// A card or a roll that is neither side's may be reached by several actions, as a turn's weather is.
		sameAction := held.Action == waiting.action || held.Action == "" || prompt.Side == table.Anyone
		if sameAction && (held.For == side || held.For == table.Anyone) && prompt.Check(held.Answer) == nil {
			held.Again = true
			return held.Answer
		}
	}
	answer := prompt.Random(g.world.Dice)
	answer.For = side
	return answer
}

func (g *Game) back(seat Seat) (Entry, error) {
	if !g.canGoBack(seat) {
		return Entry{}, fault.Conflict.New("There is no answer of yours to take back").
			Fix("Undo takes back the whole action")
	}
	s := g.Snapshot.clone()
	s.Open.pop()
	// If the answer took up an offer, the action is whole without it, and closes again.
	if entry, _, err := g.advance(Entry{Kind: Back}, s); err == nil {
		return entry, nil
	}
	return Entry{Kind: Back}, nil
}

// canGoBack is false after a card that the app drew, which would only be drawn again at once.
func (g *Game) canGoBack(seat Seat) bool {
	open := g.Snapshot.Open
	if open == nil || len(open.Answers) == 0 {
		return false
	}
	last := len(open.Answers) - 1
	return g.made(seat, open.Seats[last]) && (!open.Answers[last].Drawn || open.Answers[last].Option == "")
}

// canUndo reports whether there is an action to take back, and the seat began it or is the Host.
func (g *Game) canUndo(seat Seat) (bool, error) {
	switch s := g.Snapshot; {
	case s.Open != nil:
		return g.made(seat, s.Open.Seat), nil
	case s.Last == Span{} || seat == Host:
		return s.Last != Span{}, nil
	default:
		began, err := g.read(Span{s.Last.From, s.Last.From + 1})
		return err == nil && g.made(seat, began[0].Seat), err
	}
}

var errNothingToUndo = fault.Conflict.New("There is nothing to undo")

func (g *Game) undo(seat Seat) (Entry, error) {
	s := g.Snapshot
	switch allowed, err := g.canUndo(seat); {
	case err != nil:
		return Entry{}, err
	case s.Open == nil && s.Last == Span{}:
		return Entry{}, errNothingToUndo
	case !allowed:
		return Entry{}, fault.Forbidden.New("The latest action is not yours").Fix("Ask its player to undo it")
	case s.Open != nil:
		// It is undone even if it no longer replays: that is the way out of an action from another version.
		result, _ := g.referee.run(g.stateOf(s), s.Open)
		return Entry{Kind: Undo, Undoes: &Undoing{Title: cmp.Or(result.title, s.Open.Action), Lines: result.Lines}}, nil
	}
	closed, err := g.read(Span{s.Last.To - 1, s.Last.To})
	if err != nil {
		return Entry{}, err
	}
	return Entry{Kind: Undo, Undoes: &Undoing{Title: closed[0].Closes.Title, Closed: s.Last.To}}, nil
}
