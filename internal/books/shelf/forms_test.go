package shelf

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/ichron"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/books/psykers"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/outline"
	"github.com/perils-referee/perils/internal/files/textfile"
)

type editable struct {
	format  outline.Format
	read    func(textfile.File) (any, error)
	samples []string
}

func reading[T any](read func(textfile.File) (T, error)) func(textfile.File) (any, error) {
	return func(file textfile.File) (any, error) { return read(file) }
}

var editables = []editable{
	{ichron.Book.Formats[0], reading(weather.Read), []string{"ichron/weather", "ichron/week-7", "ichron/long-night"}},
	{psykers.Book.Formats[0], reading(codex.Read), []string{"psykers/codex", "psykers/tempest"}},
	{psykers.Book.Formats[1], reading(codex.ReadPerils), []string{"psykers/perils"}},
}

func (e editable) meaning(t *testing.T, file textfile.File) string {
	t.Helper()
	read, err := e.read(file)
	if err != nil {
		t.Fatalf("%v, in:\n%s", err, file.Data)
	}
	stored, _ := json.Marshal(read)
	return string(stored)
}

func (e editable) rewritten(t *testing.T, file textfile.File, change func(outline.Entry)) outline.Written {
	t.Helper()
	opened, err := e.format.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	change(opened.Entry)
	written, err := e.format.Write(t.Context(), file.Name, opened.Entry)
	if err != nil {
		t.Fatal(err)
	}
	return written
}

func sampleFile(t *testing.T, name string) textfile.File {
	t.Helper()
	file, err := textfile.Open("../../../examples/" + name + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAFileMeansTheSameAfterItsForms(t *testing.T) {
	for _, e := range editables {
		for _, name := range e.samples {
			file := sampleFile(t, name)
			got, want := e.meaning(t, e.rewritten(t, file, func(outline.Entry) {}).File), e.meaning(t, file)
			if got != want {
				t.Errorf("%s became\n%s\nfrom\n%s", name, got, want)
			}
		}
	}
}

func TestTheFormsHaveEveryKeyOfTheirFiles(t *testing.T) {
	var covers func(outline.Shape, reflect.Type)
	covers = func(shape outline.Shape, of reflect.Type) {
		for field := range of.Fields() {
			key, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
			part := slices.IndexFunc(shape.Parts, func(s outline.Shape) bool { return s.Key == key })
			inner := field.Type
			if inner.Kind() == reflect.Slice || inner.Kind() == reflect.Pointer {
				inner = inner.Elem()
			}
			switch {
			case part >= 0 && key != "effects":
				covers(shape.Parts[part], inner)
			case part < 0 && key != "-" &&
				!slices.ContainsFunc(shape.Slots, func(s outline.Slot) bool { return s.Field.Name == key }):
				t.Errorf("the form for a %s lacks %q", shape.Label, key)
			}
		}
	}
	for _, e := range editables {
		read, _ := e.read(sampleFile(t, e.samples[0]))
		covers(e.format.Shape(), reflect.TypeOf(read))
	}
}

func TestAnyTextTypedInAFormStaysThatText(t *testing.T) {
	for _, text := range []string{
		"007", "yes", "null", "a: b # c", "- x", "“Curly”", "*star", "[x]", "two\nlines", `6" 'ere`, "1e3", "-5",
		"é\x07",
	} {
		written := editables[0].rewritten(t, sampleFile(t, "ichron/weather"), func(e outline.Entry) {
			e.Values["text"] = text
		})
		if read, err := weather.Read(written.File); err != nil || read.Text != text {
			t.Errorf("%q became %q, and %v", text, read.Text, err)
		}
	}
}

func TestAFormsMistakesAndFiguresStandByTheirParts(t *testing.T) {
	remarks := func(change func(outline.Entry)) (all []string) {
		for _, r := range editables[1].rewritten(t, sampleFile(t, "psykers/tempest"), change).Remarks {
			if r.Stats != nil {
				r.Mistake = r.Stats[0].Value
			}
			all = append(all, r.Path+" "+r.Mistake)
		}
		return all
	}
	rust := func(e outline.Entry) outline.Entry { return e.Parts["disciplines"][0].Parts["powers"][2] }
	for _, c := range []struct {
		change func(outline.Entry)
		want   string
	}{
		{func(e outline.Entry) { rust(e).Values["difficulty"] = "17" }, "disciplines/0/powers/2 16.7%"},
		{func(e outline.Entry) { rust(e).Values["difficulty"] = "1x" }, `disciplines/0/powers/2 "1x" is not`},
		{func(e outline.Entry) { rust(e).Values["name"] = "" }, `disciplines/0/powers/2 Fill in “Name”`},
		{
			func(e outline.Entry) { rust(e).Parts["effects"][0].Values["text"] = "" },
			`disciplines/0/powers/2/effects/0 Fill in “The rule”`,
		},
	} {
		got := remarks(c.change)
		if !slices.ContainsFunc(got, func(remark string) bool { return strings.HasPrefix(remark, c.want) }) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestTheFormsRefuseAFileThatTheyWouldLosePartOf(t *testing.T) {
	for _, row := range []string{"colour: red", "name: [a, b]", "boost: 3", "lasts: 2, Lasts!: 3", "boost: [{}, {}]"} {
		file := textfile.File{Name: "t.yaml", Data: []byte("name: T\nweather:\n- {roll: 1-6, " + row + "}\n")}
		if _, err := editables[0].format.Open(file); err == nil || !strings.Contains(err.Error(), "t.yaml, line 3") {
			t.Errorf("%s gives %v", row, err)
		}
	}
}
