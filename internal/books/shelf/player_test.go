package shelf_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/script"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/corpus"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

// match is a game of any rulebook, played by typed lines.
type match struct {
	*game.Game
	t    *testing.T
	seat game.Seat
	// real is true if its armies come from the corpus.
	real bool
}

// start takes a line such as "bigfaq army=sorcerers enemy=40k/8th/30-grey-knights.rosz".
func start(t *testing.T, setup string) *match {
	m := &match{t: t, seat: game.Host}
	tokens, err := script.Split(setup)
	check(t, err)
	book, err := shelf.Find(tokens[0])
	check(t, err)
	input, err := script.Fill(tokens[1:], form.Fixed(book.Game.Offer().Setup), m.open)
	check(t, err)
	m.Game, err = book.NewGame(input, nil, nil, ruletest.World(1))
	check(t, err)
	return m
}

func (m *match) open(name string) (textfile.File, error) {
	if !strings.HasPrefix(name, "40k/") && !strings.HasPrefix(name, "fantasy/") {
		return textfile.Open(name)
	}
	m.real = true
	return corpus.File(m.t, name), nil
}

func (m *match) view() game.View {
	view, err := m.View(m.seat)
	check(m.t, err)
	return view
}

func (m *match) fields(action string, values map[string]string) []form.Field {
	fields, err := m.Form(action)
	check(m.t, err)
	return fields(form.Input{Values: values})
}

func (m *match) read(line string) (game.Move, error) {
	tokens, err := script.Split(line)
	check(m.t, err)
	return script.Reader{Form: m.Form, Open: m.open}.Move(tokens, m.view())
}

func (m *match) try(line string) error {
	move, err := m.read(line)
	if err != nil {
		return err
	}
	return m.Play(m.seat, move)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// player presses buttons at random, and rolls its own dice.
type player struct {
	*match
	*rand.Rand
}

func newPlayer(m *match, seed uint64) player { return player{m, rand.New(rand.NewPCG(seed, 0))} }

func pick[T any](p player, among []T) T { return among[p.IntN(len(among))] }

// act types the lines of one whole action.
func (p player) act(play func(line string)) {
	if p.view().CanUndo && p.IntN(20) == 0 {
		play("undo")
		return
	}
	button := p.press()
	play(spell(button.Action, p.fill(button)))
	for view := p.view(); ; view = p.view() {
		switch {
		case len(view.Offers) > 0 && p.IntN(4) == 0:
			play(pick(p, view.Offers[0].Options[1:]).ID)
		case view.Waiting != nil:
			play(p.answer(*view.Waiting.Prompt))
		default:
			return
		}
	}
}

// press picks an action first, so that one with many buttons does not crowd out the rest. Most are a turn's real work.
func (p player) press() board.Button {
	byAction, weighted := map[string][]board.Button{}, []string{}
	for button := range p.view().Board.AllButtons() {
		if button.Barred != "" {
			continue
		}
		if byAction[button.Action] == nil {
			weight := map[board.Style]int{
				board.Quiet: 1, "": 2, board.Primary: 6, board.Big: 6, board.Row: 12,
			}[button.Style]
			weighted = append(weighted, slices.Repeat([]string{button.Action}, weight)...)
		}
		byAction[button.Action] = append(byAction[button.Action], button)
	}
	return pick(p, byAction[pick(p, weighted)])
}

// fill gives a form what it needs, and then changes one more field.
func (p player) fill(button board.Button) map[string]string {
	values := map[string]string{}
	maps.Copy(values, button.Args)
	for button.Form {
		blank := slices.DeleteFunc(p.fields(button.Action, values), func(f form.Field) bool {
			_, given := values[f.Name]
			return given
		})
		if i := slices.IndexFunc(blank, func(f form.Field) bool { return f.Default == "" && !f.Optional }); i >= 0 {
			values[blank[i].Name] = p.value(blank[i])
			continue
		}
		if len(blank) > 0 {
			field := pick(p, blank)
			values[field.Name] = p.value(field)
		}
		break
	}
	return values
}

// typed are texts for the fields that take only some.
var typed = map[string][]string{
	"damage": {"2", "D3", "D6", "1, 3"}, "smite": {"1", "D6"}, "stronger": {"3", "2D6"}, "against-daemons": {"3"},
	"stats": {"4 4 4 4 1 4 1 8", "5 3 5 5 3 3 2 9"}, "save": {"3+", "5+"}, "invulnerable": {"4+"},
	"armour": {"11 11 10"},
	"gun":    {"24in S4 AP5 Rapid Fire"}, "power": {"18in S5 AP3 Assault 2"}, "melee": {"power fist"},
	"keywords": {"Character, Infantry", "Daemon", "Transport", "Ynnari, Infantry"},
}

func (p player) value(field form.Field) string {
	switch {
	case field.Kind == form.NumberKind:
		usual, _ := strconv.Atoi(field.Default)
		return strconv.Itoa(min(field.Most, max(field.Least+p.IntN(2), usual-2+p.IntN(5))))
	case field.Kind == form.YesNoKind:
		return map[string]string{"yes": "no", "no": "yes"}[field.Default]
	case len(field.Options) > 0:
		return pick(p, field.Options).ID
	case field.Kind != form.TextKind:
		return ""
	case typed[field.Name] != nil:
		return pick(p, typed[field.Name])
	}
	return pick(p, []string{"Ash", "Briar", "Cinder", "Dusk Rider"})
}

func (p player) answer(prompt table.Prompt) string {
	if prompt.Kind != table.ForRoll {
		return pick(p, prompt.Choices()).ID
	}
	return strings.Trim(fmt.Sprint(prompt.Random(p).Faces), "[]")
}

func spell(action string, values map[string]string) string {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if value := values[name]; strings.Contains(value, " ") {
			action += ` ` + name + `="` + value + `"`
		} else {
			action += " " + name + "=" + value
		}
	}
	return action
}
