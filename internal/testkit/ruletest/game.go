package ruletest

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/script"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// World is a game's outside world with seeded dice, counted ids and a stopped clock.
func World(seed uint64) game.World {
	ids := 0
	return game.World{
		Dice: rand.New(rand.NewPCG(seed, 0)), Engine: "test",
		Now: func() time.Time { return time.Date(2018, 4, 16, 19, 0, 0, 0, time.UTC) },
		NewID: func() string {
			ids++
			return fmt.Sprintf("id-%d-%d", seed, ids)
		},
	}
}

// Game is a game under test, whose rulebook keeps a state S.
type Game[S any] struct {
	*game.Game
	// Seat makes the moves. It starts as the host.
	Seat game.Seat

	t    testing.TB
	book *rulebook.Book
	// seen is the latest view, which holds until the log or the Seat changes.
	seen game.View
}

// Play starts a game from a set-up such as "army=testdata/list.ros", under rulings written as "name=value".
//
// When the test ends it checks that no action was left open, that every clause cited exists, that the game survives an
// export, and that undoing everything gives back the first state.
func Play[S any](t testing.TB, book *rulebook.Book, setup string, rulings ...string) *Game[S] {
	t.Helper()
	return start[S](t, book, setup, rulings, 1)
}

func start[S any](t testing.TB, book *rulebook.Book, setup string, rulings []string, seed uint64) *Game[S] {
	t.Helper()
	input, err := script.Fill(split(t, setup), form.Fixed(book.Game.Offer().Setup), textfile.Open)
	check(t, err)
	started, err := book.NewGame(input, switches(rulings), nil, World(seed))
	check(t, err)
	return audited[S](t, book, started)
}

// Resume opens an exported game where it left off. It is checked when the test ends, as Play's is.
func Resume[S any](t testing.TB, book *rulebook.Book, path string) *Game[S] {
	t.Helper()
	file, err := textfile.Open(path)
	check(t, err)
	export, record := readExport(t, file)
	resumed, err := game.Resume(record, game.InMemory(export.Entries), book.Game, World(math.MaxUint64))
	check(t, err)
	return audited[S](t, book, resumed)
}

func readExport(t testing.TB, file textfile.File) (game.Export, game.Record) {
	t.Helper()
	export, err := game.ReadExport(file)
	check(t, err)
	record, err := export.Record()
	check(t, err)
	return export, record
}

func audited[S any](t testing.TB, book *rulebook.Book, played *game.Game) *Game[S] {
	g := &Game[S]{Game: played, Seat: game.Host, t: t, book: book}
	t.Cleanup(g.audit)
	return g
}

// Do plays lines such as "cast ahriman smite", "3 4" and "undo", and fails if one is refused.
func (g *Game[S]) Do(lines ...string) {
	g.t.Helper()
	for _, line := range lines {
		if err := g.try(line); err != nil {
			g.t.Fatalf("%s: %v", line, err)
		}
	}
}

// Refused fails unless the line is refused with a message that holds the given words or clause.
func (g *Game[S]) Refused(line, because string) {
	g.t.Helper()
	if err := g.try(line); err == nil || !strings.Contains(err.Error(), because) {
		g.t.Fatalf("%s: got %v, want a refusal with %q", line, err, because)
	}
}

func (g *Game[S]) try(line string) error {
	g.t.Helper()
	move, err := script.Reader{Form: g.Form, Open: textfile.Open}.Move(split(g.t, line), g.View())
	if err != nil {
		return err
	}
	return g.Play(g.Seat, move)
}

// State is a copy of the state as it stands.
func (g *Game[S]) State() *S {
	g.t.Helper()
	state, err := g.book.Game.(*game.Rules[S]).Read(game.Stored{State: g.Snapshot.State, Rulings: g.Setup.Rulings})
	check(g.t, err)
	return state
}

// View is what the Seat sees.
func (g *Game[S]) View() game.View {
	g.t.Helper()
	if g.seen.Head != g.Snapshot.Head || g.seen.Seat != g.Seat {
		var err error
		g.seen, err = g.Game.View(g.Seat)
		check(g.t, err)
	}
	return g.seen
}

// Prompt is what the open action is waiting for.
func (g *Game[S]) Prompt() table.Prompt {
	g.t.Helper()
	waiting := g.View().Waiting
	if waiting == nil || waiting.Prompt == nil {
		g.t.Fatal("nothing is waiting for an answer")
	}
	return *waiting.Prompt
}

// Offered are the ids of the open prompt's options.
func (g *Game[S]) Offered() string {
	g.t.Helper()
	var ids []string
	for _, option := range g.Prompt().Options {
		ids = append(ids, option.ID)
	}
	return strings.Join(ids, " ")
}

// Advice is what the Seat is advised now.
func (g *Game[S]) Advice(aim odds.Aim) []odds.Advice {
	g.t.Helper()
	advice, err := g.Advise(g.t.Context(), g.Seat, aim)
	check(g.t, err)
	return advice
}

// Told fails unless the open action, or else the latest, told a line that holds the given words or cites the given
// clause.
func (g *Game[S]) Told(text string) {
	g.t.Helper()
	var lines []table.Line
	if view := g.View(); view.Waiting != nil {
		lines = view.Waiting.Lines
	} else if len(view.Recent) > 0 {
		lines = view.Recent[len(view.Recent)-1].Lines
	}
	if !slices.ContainsFunc(lines, func(line table.Line) bool { return strings.Contains(line.String(), text) }) {
		g.t.Errorf("nothing told holds %q: %q", text, lines)
	}
}

// Card is the first card on the board with an id.
func (g *Game[S]) Card(id string) board.Card {
	g.t.Helper()
	for _, tab := range g.View().Board.Tabs {
		for _, group := range tab.Groups {
			if i := slices.IndexFunc(group.Cards, func(card board.Card) bool { return card.ID == id }); i >= 0 {
				return group.Cards[i]
			}
		}
	}
	g.t.Fatalf("the board has no card %q", id)
	return board.Card{}
}

// Shows fails unless some text on the board holds the given words.
func (g *Game[S]) Shows(text string) {
	g.t.Helper()
	if shown := fmt.Sprintf("%+v", g.View().Board); !strings.Contains(shown, text) {
		g.t.Errorf("the board does not show %q: %s", text, shown)
	}
}

func (g *Game[S]) audit() {
	if g.t.Failed() || g.t.Skipped() {
		return
	}
	if waiting := g.View().Waiting; waiting != nil {
		g.t.Fatalf("the test ended with %q still waiting for %+v", waiting.Title, waiting.Prompt)
	}
	export, err := g.Export()
	check(g.t, err)
	for _, step := range game.History(export.Entries) {
		for _, line := range step.Lines {
			g.auditLine(line)
		}
	}
	saved, err := json.Marshal(export)
	check(g.t, err)
	_, record := readExport(g.t, textfile.File{Name: "export", Data: saved})
	sameJSON(g.t, "an export", record.Snapshot.State, g.Snapshot.State)

	for g.Snapshot.Last != (game.Span{}) {
		check(g.t, g.Play(game.Host, game.Move{Kind: game.Undo}))
	}
	sameJSON(g.t, "undoing everything", g.Snapshot.State, g.Setup.State)
}

func (g *Game[S]) auditLine(line table.Line) {
	isClause := func(c rulebook.Clause) bool { return c.ID == line.Clause }
	isRuling := func(r rulebook.Ruling) bool { return r.Name == line.Ruling }
	switch {
	case line.Clause != "" && !slices.ContainsFunc(g.book.Clauses(), isClause),
		line.Ruling != "" && !slices.ContainsFunc(g.book.Rulings, isRuling):
		g.t.Errorf("%q cites a clause or ruling that %s does not have", line, g.book.ID)
	case strings.Contains(line.Text, "%!") || strings.Contains(line.Text, "{"):
		g.t.Errorf("%q is not filled in", line)
	}
}

func sameJSON(t testing.TB, what string, got, want []byte) {
	var a, b any
	check(t, json.Unmarshal(got, &a))
	check(t, json.Unmarshal(want, &b))
	if !reflect.DeepEqual(a, b) {
		t.Errorf("%s gives the state\n%s\nand not\n%s", what, got, want)
	}
}

// Throw fails unless the dice that are waiting are as given, as in "10D6 3+", and then answers.
func (g *Game[S]) Throw(want, answer string) {
	g.t.Helper()
	if dice := g.Prompt().Dice; dice == nil || strings.TrimSpace(dice.Notation+" "+dice.Need) != want {
		g.t.Fatalf("%s asks for %+v, want %s", g.Prompt().Label, dice, want)
	}
	g.Do(answer)
}
