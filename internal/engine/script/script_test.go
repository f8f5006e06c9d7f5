package script_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/script"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/filetest"
)

var (
	reader = script.Reader{
		Form: func(string) (form.Lister, error) {
			return form.Fixed([]form.Field{
				form.Text("psyker", "Psyker").Field, form.File("list", "List", form.Named("sample")...).Field,
				form.YesNo("no-deny", "No Deny").Field,
			}), nil
		},
		Open: func(name string) (textfile.File, error) {
			if name != "my list.ros" {
				return textfile.File{}, fault.NotFound.New("There is no such file")
			}
			return textfile.File{Name: name}, nil
		},
	}
	idle    = game.View{Offers: []table.Prompt{{Key: "offer", Options: []table.Option{{ID: "keep"}, {ID: "re-roll"}}}}}
	rolling = waitingFor(table.Prompt{
		Kind: table.ForRoll, Key: "k",
		Dice: &table.Dice{Count: 2, Faces: 6, Reading: []table.ReadingPart{{Name: "value", Label: "Total"}}},
	})
	choosing = waitingFor(table.Prompt{
		Kind: table.ForChoice, Key: "k",
		Options: []table.Option{{ID: "allow", Label: "Let it be"}, {ID: "deny", Label: "Deny on 8"}},
	})
)

func waitingFor(prompt table.Prompt) game.View {
	return game.View{Waiting: &game.Waiting{Prompt: &prompt}}
}

// move gives a line's move as JSON, or its error.
func move(line string, view game.View) string {
	tokens, err := script.Split(line)
	if err != nil {
		return err.Error()
	} else if len(tokens) == 0 {
		return "nothing"
	}
	made, err := reader.Move(tokens, view)
	if err != nil {
		return err.Error()
	}
	text, _ := json.Marshal(made)
	return string(text)
}

func TestSplit(t *testing.T) {
	for line, want := range map[string][]string{
		"  cast\tseer\u00a0smite # a note": {"cast", "seer", "smite"},
		`add "Old Noé" name='a # b' ""`:    {"add", "Old Noé", "name=a # b", ""},
		"add “Old Noé” ‘Noé’s dog’":        {"add", "Old Noé", "Noé's dog"},
		`move 6" Noé's squad#2`:            {"move", `6"`, "Noé's", "squad#2"},
		"# only a note":                    nil,
	} {
		if got, err := script.Split(line); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gives %q, %v", line, got, err)
		}
	}
}

func TestLinesBecomeMoves(t *testing.T) {
	for _, c := range []struct {
		view       game.View
		line, want string
	}{
		{idle, "UNDO", `{"kind":"undo"}`},
		{idle, "Re roll", `"key":"offer","option":"re-roll"`},
		{idle, "Cast seer sample", `"action":"cast","input":{"values":{"list":"sample","psyker":"seer"}}`},
		{
			idle, "cast No_Deny Psyker=seer 'my list.ros'",
			`{"values":{"no-deny":"yes","psyker":"seer"},"files":{"list":{"name":"my list.ros"`,
		},
		{idle, "cast seer other.ros", "There is no such file"},
		{idle, "cast a sample yes b", `"b" is one value too many`},
		{idle, "cast psyker=a psyker=b", `"psyker" is given twice`},
		{idle, "cast no-deny=no no-deny", `"no-deny" is given twice`},
		{idle, `cast "seer`, "A quote is not closed"},
		{idle, "3 4", "No dice are waiting"},
		{rolling, "3 4", `"faces":[3,4]`},
		{rolling, "3, 4", `"faces":[3,4]`},
		{rolling, "３４", `"faces":[3,4]`},
		{rolling, "= 8 sixes=1 Double", `"reading":{"value":8,"sixes":1,"double":true}`},
		{rolling, "12", "Type the 2 faces with spaces between, or =N for total"},
		{rolling, "1 2 3", "does not answer"},
		{rolling, "=", "does not answer"},
		{rolling, "roll", `{"kind":"roll"}`},
		{choosing, "let it", `"option":"allow"`},
		{choosing, "8", `"option":"8"`},
	} {
		if got := move(c.line, c.view); !strings.Contains(got, c.want) {
			t.Errorf("%q gives %s, want %s", c.line, got, c.want)
		}
	}
}

func lines(text string) ([]string, error) {
	return script.Lines(textfile.File{Name: "a.play", Data: []byte(text)})
}

func TestAScriptReadsTheSameHoweverItIsSaved(t *testing.T) {
	for name, text := range filetest.Savings("cast Noé\n3 4\n") {
		if got, err := lines(text); err != nil || !slices.Equal(got[len(got)-2:], []string{"cast Noé", "3 4"}) {
			t.Errorf("%s gives %q, %v", name, got, err)
		}
	}
}

func TestLimitsFromBothSides(t *testing.T) {
	for piece, most := range map[string]int{"roll\n": script.MaxLines, "a": script.MaxLineLength} {
		if _, err := lines(strings.Repeat(piece, most)); err != nil {
			t.Error(err)
		}
		if _, err := lines(strings.Repeat(piece, most+1)); fault.KindOf(err) != fault.TooLarge {
			t.Errorf("%d of %q give %v", most+1, piece, err)
		}
	}
}

func FuzzMove(f *testing.F) {
	for _, seed := range []string{"cast “a b” list=sample no-deny # c", "3,4", "=8 sixes=1 double", `""`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		for _, view := range []game.View{idle, rolling, choosing} {
			if got := move(line, view); strings.Contains(got, "\x1b") {
				t.Fatalf("the reply %q can drive a terminal", got)
			}
		}
	})
}
