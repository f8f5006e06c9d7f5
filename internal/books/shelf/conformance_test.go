package shelf_test

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

var (
	// corrections open with things as they stand.
	corrections = []string{"correct", "correct-turn", "correct-model", "profile"}
	// shared actions are either player's.
	// Any other belongs to the side that its form names, or else to the one in play.
	shared = []string{"bigfaq target", "confirm", "correct-turn"}
	// agreed actions may be begun for the other side, which is then asked.
	agreed = append([]string{"ichron wound", "ichron type", "ichron mastery", "add-weapon", "score", "end-game"},
		corrections...)
	// naming are the fields that can name a side, a unit or a model.
	naming = []string{"unit", "psyker", "model", "side"}
)

// Every action of every rulebook is tried at many points of its sample transcripts, until all of it has been seen to
// work.
func TestEveryActionConforms(t *testing.T) {
	for _, book := range shelf.Books {
		t.Run(book.ID, func(t *testing.T) {
			t.Parallel()
			c := &conformance{book: book.ID, accepted: map[string]int{}, mattered: map[string]bool{}}
			paths, err := filepath.Glob("testdata/transcripts/" + book.ID + "-*.txt")
			check(t, err)
			for _, path := range slices.DeleteFunc(paths, func(path string) bool {
				return strings.Contains(path, "-real")
			}) {
				c.follow(t, path)
			}
			for _, action := range book.Game.Offer().Actions {
				if c.accepted[action.ID] == 0 {
					t.Errorf("%s was never accepted", action.ID)
				}
			}
			for _, field := range slices.Sorted(maps.Keys(c.mattered)) {
				if !c.mattered[field] {
					t.Errorf("%s never changed anything", field)
				}
			}
		})
	}
}

type conformance struct {
	player
	book string
	// dice varies how a trial's dice fall.
	dice uint64
	// accepted counts the trials of each action, and mattered says which "action field" has made a difference.
	accepted map[string]int
	mattered map[string]bool
}

func (c *conformance) follow(t *testing.T, path string) {
	text, err := os.ReadFile(path)
	check(t, err)
	lines := strings.Split(string(text), "\n")
	c.player = newPlayer(start(t, lines[0]), 1)
	for _, line := range lines {
		move, isMove := strings.CutPrefix(line, "> ")
		if !isMove {
			continue
		}
		if next, err := c.read(move); err == nil && next.Kind == game.Begin {
			c.probe(next.Action, next.Input.Values)
			if button := c.press(); c.accepted[button.Action] == 0 {
				c.probe(button.Action, c.fill(board.Button{Action: button.Action, Args: button.Args, Form: true}))
			}
		}
		_ = c.try(move) // A transcript has refusals too.
	}
}

// trial is an action played to its end on a copy of the game, with the same dice and choices every time.
type trial struct {
	*match
	err error
	// seen is all that was asked, told and changed.
	seen string
}

func (c *conformance) trial(seat game.Seat, action string, values map[string]string) trial {
	log, err := c.Log()
	check(c.t, err)
	book, err := shelf.Find(c.book)
	check(c.t, err)
	copied, err := game.Resume(c.Record, game.InMemory(log), book.Game, ruletest.World(2))
	check(c.t, err)
	tried := trial{match: &match{Game: copied, t: c.t, seat: game.Host}}
	tried.err = copied.Play(seat, game.Move{Kind: game.Begin, Action: action, Input: &form.Input{Values: values}})
	for p := newPlayer(tried.match, uint64(len(log))+c.dice); tried.err == nil && copied.Snapshot.Open != nil; {
		prompt := *p.view().Waiting.Prompt
		tried.seen += describePrompt(prompt)
		tried.err = p.try(p.answer(prompt))
	}
	if tried.err == nil {
		tried.seen += fmt.Sprintf("%s %v %s", tried.closing().Title, tried.closing().Lines, copied.Snapshot.State)
	}
	return tried
}

func (t trial) closing() *game.Closing { return t.Added[len(t.Added)-1].Closes }

func (c *conformance) probe(action string, given map[string]string) {
	const enough = 4
	values := map[string]string{}
	for _, field := range c.fields(action, given) {
		// A correction is tried as it opens, so only what it is about is filled in.
		value, has := given[field.Name]
		value = cmp.Or(value, field.Default)
		if c.isSubject(action, field) || has && !slices.Contains(corrections, action) {
			values[field.Name] = value
		}
	}
	fields := slices.DeleteFunc(c.fields(action, values), func(f form.Field) bool {
		return c.isSubject(action, f) || c.mattered[c.key(action, f)] && c.accepted[action] >= enough
	})
	if len(fields) == 0 && c.accepted[action] >= enough {
		return
	}
	plain := c.trial(game.Host, action, values)
	if plain.err != nil {
		return
	}
	if c.accepted[action]++; c.accepted[action] <= enough {
		c.checkUnchanged(action, values, plain)
		c.checkSeats(action, values)
	}
	for _, field := range fields {
		c.checkField(action, values, field, plain)
		// Some fields matter only beside another, or only when the dice fall well.
		for dice := uint64(1); dice <= 3 && !c.mattered[c.key(action, field)] && given[field.Name] != ""; dice++ {
			c.dice = dice
			without := maps.Clone(given)
			delete(without, field.Name)
			c.mattered[c.key(action, field)] = c.trial(game.Host, action, given).seen != c.trial(game.Host, action,
				without).seen
			c.dice = 0
		}
	}
}

func (c *conformance) isSubject(action string, field form.Field) bool {
	return slices.Contains(naming, field.Name) && field.Kind == form.ChoiceKind && action != "correct-turn"
}

// key gives one name to the fields that are named after a unit or a part of one.
func (c *conformance) key(action string, field form.Field) string {
	for _, ending := range []string{"-left", "-hates", "-striking"} {
		if strings.HasSuffix(field.Name, ending) {
			return action + " " + ending
		}
	}
	return action + " " + field.Name
}

func (c *conformance) defaults(m *match, action string, values map[string]string) map[string]string {
	all := map[string]string{}
	for _, field := range m.fields(action, values) {
		all[field.Name] = field.Default
	}
	maps.Copy(all, values)
	return all
}

func (c *conformance) checkUnchanged(action string, values map[string]string, plain trial) {
	sent := c.trial(game.Host, action, c.defaults(c.match, action, values))
	switch {
	case sent.err != nil || sent.seen != plain.seen:
		c.t.Errorf("%s: its form, sent back as it opens, is not the same as leaving it out (%v)",
			spell(action, values), sent.err)
	case slices.Contains(corrections, action) && len(sent.closing().Patches)+len(sent.closing().Lines) > 0:
		c.t.Errorf("%s, sent back as it opens, tells %v and changes %s",
			spell(action, values), sent.closing().Lines, sent.closing().Patches)
	}
}

// oneOffs are the switches of a correction that do something once, and so always open turned off.
var oneOffs = []string{"afresh", "again", "disengage", "checked", "alone"}

func (c *conformance) checkField(action string, values map[string]string, field form.Field, plain trial) {
	key, before := c.key(action, field), c.defaults(c.match, action, values)
	changed := maps.Clone(values)
	field.Default = before[field.Name]
	if changed[field.Name] = c.value(field); changed[field.Name] == before[field.Name] {
		return
	}
	tried := c.trial(game.Host, action, changed)
	c.mattered[key] = c.mattered[key] || tried.seen != plain.seen
	if tried.err != nil || !slices.Contains(corrections, action) || slices.Contains(oneOffs, field.Name) {
		return
	}
	after, still := c.defaults(tried.match, action, values)[field.Name]
	// A model cannot lose more than it has.
	if sent := tried.Added[0].Input.Values[field.Name]; still && after != sent && key != "correct-model lost" {
		c.t.Errorf("after %s, the form has %s=%s", spell(action, changed), field.Name, after)
	}
	if len(tried.closing().Lines) == 0 && after != before[field.Name] {
		c.t.Errorf("%s is not in the log", spell(action, changed))
	}
}

func (c *conformance) checkSeats(action string, values map[string]string) {
	owner := c.owner(action, values)
	byConsent := slices.Contains(agreed, action) || slices.Contains(agreed, c.book+" "+action)
	for _, seat := range []game.Seat{game.SeatA, game.SeatB, game.Watcher} {
		tried := c.trial(seat, action, values)
		if fault.KindOf(tried.err) == fault.Conflict {
			continue // It must first let the other side answer an offer.
		}
		refused := tried.err != nil && fault.KindOf(tried.err) == fault.Forbidden
		if byConsent && seat != game.Watcher {
			refused = strings.HasPrefix(tried.seen, "consent")
		}
		if refused == seat.Holds(owner) {
			c.t.Errorf("%s belongs to %q, and seat %s gets: %v %.40s", spell(action, values), owner.ID(), seat,
				tried.err, tried.seen)
		}
	}
}

// owner is worked out from the board, and not from the action's own declaration.
func (c *conformance) owner(action string, values map[string]string) table.Side {
	shown, all := c.view().Board, c.defaults(c.match, action, values)
	if len(shown.Sides) == 0 || slices.Contains(shared, action) || slices.Contains(shared, c.book+" "+action) {
		return table.Anyone
	}
	for _, name := range naming {
		if side := sideOf(shown, all[name]); side != table.Anyone && (action != "fight" || c.book == "bigfaq") {
			return side
		}
	}
	turn := c.defaults(c.match, "correct-turn", nil)
	return sideOf(shown, turn["side"]+turn["active"])
}

func sideOf(shown board.Board, id string) table.Side {
	for _, side := range table.Sides {
		if id == side.ID() {
			return side
		}
	}
	for _, tab := range shown.Tabs {
		for _, group := range tab.Groups {
			isIt := func(card board.Card) bool { return card.ID == id && !strings.Contains(card.Title, " against ") }
			if group.Side != table.Anyone && slices.ContainsFunc(group.Cards, isIt) {
				return group.Side
			}
		}
	}
	return table.Anyone
}
