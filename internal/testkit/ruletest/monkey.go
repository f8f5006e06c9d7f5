package ruletest

import (
	"maps"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// Monkey plays a few seeded games by pressing the board's buttons at random, and calls holds after every action.
// A button that is offered must work, unless it opens a form, and no action may refuse once its dice are rolling.
func Monkey[S any](t *testing.T, book *rulebook.Book, setup string, holds func(testing.TB, *S), rulings ...string) {
	for seed := range uint64(3) {
		t.Run("seed "+strconv.FormatUint(seed, 10), func(t *testing.T) {
			g := start[S](t, book, setup, rulings, seed)
			random := rand.New(rand.NewPCG(seed, 1))
			for range 60 {
				g.press(random)
				g.finish(random)
				holds(t, g.State())
			}
		})
	}
}

// buttons lists the wanted buttons that are not barred.
func (g *Game[S]) buttons(wanted func(board.Button) bool) (buttons []board.Button) {
	for button := range g.View().Board.AllButtons() {
		if button.Barred == "" && wanted(button) {
			buttons = append(buttons, button)
		}
	}
	return buttons
}

func (g *Game[S]) press(random *rand.Rand) {
	buttons := g.buttons(func(board.Button) bool { return true })
	if len(buttons) == 0 {
		g.t.Fatal("the board offers nothing to do")
	}
	if g.View().CanUndo && random.IntN(12) == 0 {
		g.Do("undo")
		return
	}
	// The better of two picks favours play over the many buttons that only correct things.
	button := buttons[random.IntN(len(buttons))]
	if button.Style == board.Quiet {
		button = buttons[random.IntN(len(buttons))]
	}
	g.pressButton(button, random)
}

func (g *Game[S]) pressButton(button board.Button, random *rand.Rand) {
	input := form.Given()
	maps.Copy(input.Values, button.Args)
	if button.Form {
		g.fill(button.Action, input, random)
	}
	err := g.Play(game.Host, game.Move{Kind: game.Begin, Action: button.Action, Input: &input})
	if err != nil && (!button.Form || fault.KindOf(err) != fault.Invalid) {
		g.t.Fatalf("the button %q (%s %v) is offered, but: %v", button.Label, button.Action, input.Values, err)
	}
}

func (g *Game[S]) fill(action string, input form.Input, random *rand.Rand) {
	var fields []form.Field
	fieldsGiven, err := g.Form(action)
	check(g.t, err)
	for i, filled := 0, -1; ; i++ {
		if filled < len(input.Values) {
			fields, filled = fieldsGiven(input), len(input.Values)
		}
		if i >= len(fields) {
			return
		}
		field := fields[i]
		if _, given := input.Values[field.Name]; given ||
			(field.Default != "" || field.Optional) && random.IntN(3) > 0 {
			continue
		}
		switch {
		case field.Kind == form.NumberKind:
			input.Values[field.Name] = strconv.Itoa(field.Least + random.IntN(min(field.Most-field.Least, 12)+1))
		case field.Kind == form.YesNoKind:
			input.Values[field.Name] = strconv.Itoa(random.IntN(2))
		case len(field.Options) > 0:
			input.Values[field.Name] = field.Options[random.IntN(len(field.Options))].ID
		case field.Kind == form.TextKind:
			input.Values[field.Name] = "100% <b>" + strings.Repeat("é", random.IntN(4))
		}
	}
}

func (g *Game[S]) finish(random *rand.Rand) {
	for view := g.View(); view.Waiting != nil || len(view.Offers) > 0 && random.IntN(3) == 0; view = g.View() {
		var prompt table.Prompt
		if view.Waiting == nil || len(view.Offers) > 0 && random.IntN(3) == 0 {
			prompt = view.Offers[0]
		} else {
			prompt = g.Prompt()
		}
		move := game.Move{Kind: game.Roll}
		if !prompt.ByChance() {
			options := prompt.Choices()
			move = game.Move{
				Kind:   game.Answer,
				Answer: &table.Answer{Key: prompt.Key, Option: options[random.IntN(len(options))].ID},
			}
		}
		if err := g.Play(game.Host, move); err != nil {
			g.t.Fatalf("answering %q: %v", prompt.Label, err)
		}
	}
}
