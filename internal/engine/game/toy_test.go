package game

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// This file is a small game with one of everything: a roll, an offer, the other side's choice, and a card.

type tally struct {
	Base
	Score int      `json:"score"`
	Cards []string `json:"cards,omitempty"`
}

func toyRules() *Rules[tally] {
	die := table.Roll{Key: "die", Side: table.A, Label: "Die", Dice: 1}
	return &Rules[tally]{
		Setup:  func(*form.Form) Begins[tally] { return func(Start) (*tally, error) { return &tally{}, nil } },
		Active: func(*tally) table.Side { return table.A },
		Title:  func(*tally) string { return "Toy *game*" },
		Board: func(s *tally) board.Board {
			return board.Board{Headline: strings.Repeat("|", s.Score)}
		},
		Actions: []Action[tally]{
			{Name: "add", Title: "Add", Run: func(p *Play[tally]) error {
				p.State.Score++
				return nil
			}},
			{Name: "throw", Title: "Throw", By: ActiveSide, Run: func(p *Play[tally]) error {
				thrown := p.Roll(die).Value
				if p.Choose(table.Choice{
					Key: "again", Side: table.A, Options: []table.Option{{ID: "no"}, {ID: "yes"}}, Optional: true,
				}) == 1 {
					thrown = p.Roll(die).Value
				}
				p.State.Score += thrown
				return nil
			}},
			{Name: "duel", Title: "Duel", Run: func(p *Play[tally]) error {
				if thrown := p.Roll(die).Value; !p.Ask("block", table.B, "Block?") {
					p.State.Score += thrown + p.Roll(die).Value
				}
				return nil
			}},
			{Name: "draw", Title: "Draw", Run: func(p *Play[tally]) error {
				pile := []table.Stack{{ID: "sun", Count: 1}, {ID: "moon", Count: 1}}
				p.State.Cards = append(p.State.Cards, pile[p.Draw(table.Draw{Key: "card", Pile: pile})].ID)
				return nil
			}},
		},
	}
}

// loaded dice show the given faces, and card 1 is the top one.
type loaded struct{ faces []int }

func (l *loaded) IntN(int) int {
	face := l.faces[0]
	l.faces = l.faces[1:]
	return face - 1
}

type toy struct {
	*Game
	t *testing.T
}

func toyWorld(dice table.Source) World {
	ids := 0
	return World{
		Dice: dice, Engine: "v9", Now: func() time.Time { return time.Date(2018, 4, 16, 19, 0, 0, 0, time.UTC) },
		NewID: func() string { ids++; return fmt.Sprint("id-", ids) },
	}
}

// newToy fails the test if any of the faces is left unrolled.
func newToy(t *testing.T, faces ...int) toy {
	t.Helper()
	dice := &loaded{faces}
	t.Cleanup(func() {
		if len(dice.faces) > 0 {
			t.Errorf("dice left over: %v", dice.faces)
		}
	})
	g, err := New("toy", toyRules(), Start{}, toyWorld(dice))
	if err != nil {
		t.Fatal(err)
	}
	return toy{g, t}
}

// toyMove reads "roll", "back", "undo", a face, "key=option", or an action's name.
func toyMove(text string) Move {
	key, option, isChoice := strings.Cut(text, "=")
	switch kind := Kind(text); {
	case kind == Roll || kind == Back || kind == Undo:
		return Move{Kind: kind}
	case isChoice:
		return Move{Kind: Answer, Answer: &table.Answer{Key: key, Option: option}}
	case len(text) == 1:
		return Move{Kind: Answer, Answer: &table.Answer{Key: "die", Faces: []int{int(text[0] - '0')}}}
	}
	return Move{Kind: Begin, Action: text}
}

func (g toy) do(seat Seat, moves string) toy {
	g.t.Helper()
	for text := range strings.FieldsSeq(moves) {
		if err := g.Play(seat, toyMove(text)); err != nil {
			g.t.Fatalf("%s: %v", text, err)
		}
	}
	return g
}

func (g toy) refuses(seat Seat, move string, kind fault.Kind) {
	g.t.Helper()
	before := g.Snapshot
	if err := g.Play(seat, toyMove(move)); fault.KindOf(err) != kind || !Same(before, g.Snapshot) ||
		len(g.Added) != before.Length {
		g.t.Errorf("%s by %s gives %v, want it refused as %s with nothing changed", move, seat, err, kind)
	}
}

func (g toy) holds(want tally) {
	g.t.Helper()
	if !Same(g.Snapshot.State, want) {
		g.t.Errorf("the state is %s, want %+v", g.Snapshot.State, want)
	}
}

func (g toy) view(seat Seat) View {
	g.t.Helper()
	view, err := g.View(seat)
	if err != nil {
		g.t.Fatal(err)
	}
	return view
}

// tells checks the history's titles, with "~" before those undone and "?" after those flagged.
func (g toy) tells(want string) {
	g.t.Helper()
	var titles []string
	for _, step := range History(g.Added) {
		if step.Undone {
			step.Title = "~" + step.Title
		}
		if step.Flag != "" {
			step.Title += "?"
		}
		titles = append(titles, step.Title)
	}
	if got := strings.Join(titles, ", "); got != want {
		g.t.Errorf("the history is %q, want %q", got, want)
	}
}

// stored is a value after it has been saved and read again.
func stored[T any](value T) (again T) {
	encoded, _ := json.Marshal(value)
	_ = json.Unmarshal(encoded, &again)
	return again
}
