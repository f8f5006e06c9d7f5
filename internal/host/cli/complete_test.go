package cli

import (
	"io"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/store"
)

func TestTabCompletesAMove(t *testing.T) {
	a := newProgram(t.Context(), nil, io.Discard, io.Discard)
	a.owner = app.New(store.InMemory())
	s := &session{program: a, say: a.out}
	for _, step := range []struct{ play, typed, completed, choices string }{
		{play: "start bigfaq army=sorcerers", typed: "Ca", completed: "cast "},
		{typed: "add", completed: "add-"},
		{typed: "add-p", completed: "add-p", choices: "add-power add-psyker"},
		{typed: "cast mag", completed: "cast magister-oreth "},
		{typed: "cast oreth s", completed: "cast oreth s", choices: "smite stolen-hour"},
		{typed: "show res", completed: "show reserves "},
		{typed: "help tid", completed: "help tide-of-traitors "},
		{typed: "nothing s", completed: "nothing s"},
		{typed: "cast psyker=oreth psyker=oreth sm", completed: "cast psyker=oreth psyker=oreth sm"},
		{typed: `cast "half a`, completed: `cast "half a`},
		{play: "cast oreth smite", typed: "r", completed: "roll "},
		{typed: "ca", completed: "ca"},
	} {
		if step.play != "" {
			if err := s.runLine(strings.Fields(step.play)); err != nil {
				t.Fatal(err)
			}
		}
		if completed, choices := s.completeLine(step.typed); completed != step.completed ||
			strings.Join(choices, " ") != step.choices {
			t.Errorf("%q gives %q and %q, want %q and %q", step.typed, completed, choices, step.completed, step.choices)
		}
	}
}
