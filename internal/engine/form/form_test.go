package form_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/files/textfile"
)

var units = []form.Option{
	{ID: "seer", Label: "Old Noé"}, {ID: "guard", Label: "Gate Guard"}, {ID: "guard-2", Label: "Wall Guard"},
	{ID: "wall", Label: "The Wall", Barred: "is destroyed"},
}

type answers struct {
	unit, note string
	charge     int
	deny       bool
	targets    []string
	army       *textfile.File
}

func ask(f *form.Form) answers {
	return answers{
		unit:    form.Choice("unit", "Unit", units...).Ask(f),
		charge:  form.Number("warp-charge", "Cost", 1, 12).Or(5).Also("cost").Ask(f),
		deny:    form.YesNo("deny", "Deny").Ask(f),
		targets: form.Choices("targets", "Targets", units[:3]...).Or([]string{"seer"}).Ask(f),
		note:    form.Text("note", "Note").OrNone().Ask(f),
		army: form.File("army", "Army", form.Option{
			ID: "sample", Label: "A sample", Example: []byte("list"),
		}).Maybe(f),
	}
}

var fields = form.Fields(ask)

func given(namesAndValues ...string) form.Input {
	input := form.Input{Values: map[string]string{"unit": "seer"}}
	for pair := range slices.Chunk(namesAndValues, 2) {
		input.Values[pair[0]] = pair[1]
	}
	return input
}

func read(namesAndValues ...string) (form.Input, error) {
	return form.Read(fields, given(namesAndValues...))
}

func TestAnswersAreStoredInOneSpelling(t *testing.T) {
	for _, c := range [][3]string{
		{"unit", "GUARD", "guard"}, {"unit", "old noe", "seer"}, {"unit", "wal", "guard-2"},
		{"unit", "Guard 2", "guard-2"},
		{"warp-charge", "", "5"}, {"warp-charge", " 7+ ", "7"}, {"warp-charge", "12,0", "12"}, {"deny", "TRUE", "yes"},
		{"targets", "wall; seer,,wall", "guard-2,seer"}, {"targets", "", ""}, {"targets", "None", ""},
		{"note", " two\n words ", "two words"}, {"note", strings.Repeat("é", 500), strings.Repeat("é", 500)},
	} {
		if values, err := read(c[0], c[1]); err != nil || values.Values[c[0]] != c[2] {
			t.Errorf("%s=%q gives %q, %v", c[0], c[1], values.Values[c[0]], err)
		}
	}
}

func TestAnswersAreTypedAndWhatIsLeftOutTakesItsDefault(t *testing.T) {
	if got := ask(form.New(given())); !reflect.DeepEqual(got, answers{
		unit: "seer", charge: 5, targets: []string{"seer"},
	}) {
		t.Errorf("left out: got %+v", got)
	}
	got := ask(form.New(given("cost", "7", "deny", "y", "targets", "gate, seer")))
	if !reflect.DeepEqual(got, answers{unit: "seer", charge: 7, deny: true, targets: []string{"guard", "seer"}}) {
		t.Errorf("filled in: got %+v", got)
	}
	if _, err := read("cost", "7", "warp-charge", "8"); err == nil || !strings.Contains(err.Error(), "given twice") {
		t.Errorf("both of a field's names give %v", err)
	}
}

func TestMistakesSayWhatWouldDo(t *testing.T) {
	for _, c := range [][3]string{
		{"unit", "", "Unit is needed. Use Old Noé, Gate Guard or Wall Guard."},
		{"unit", "gu", "more than one thing"},
		{"unit", "wall", "Unit cannot be The Wall, which is destroyed. Use Old Noé, Gate Guard or Wall Guard."},
		{"unit", "sear", `Did you mean "seer"?`},
		{"warp-charge", "13", `Cost (warp-charge) cannot be "13". Give a whole number from 1 to 12.`},
		{"deny", "maybe", "Write yes or no"},
		{"note", strings.Repeat("a", 501), "up to 500 characters"},
		{"targets", strings.Repeat("seer,", 3000), "Targets cannot be"},
		{"army", "other", "or an example: sample"},
		{"warp-chrage", "3", `Did you mean "warp-charge"?`},
	} {
		if _, err := read(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s gives %v, want %s", c[0], err, c[2])
		}
	}
}

func TestAFileFieldTakesAFileOrAnExample(t *testing.T) {
	if values, err := read("army", "Sample"); err != nil || string(values.Files["army"].Data) != "list" {
		t.Errorf("the example gives %v, %v", values, err)
	}
	own := textfile.File{Name: "mine"}
	if values, err := form.Read(fields[5:], form.Input{Files: map[string]textfile.File{"army": own}}); err != nil ||
		values.Files["army"].Name != "mine" {
		t.Errorf("a file gives %v, %v", values, err)
	}
	if _, err := form.Read(fields[:1], form.Input{Files: map[string]textfile.File{"unit": own}}); err == nil {
		t.Error("a file passes for a choice")
	}
}

func TestAnEditIsMadeOnlyIfTheAnswerDiffers(t *testing.T) {
	charge, targets := 20, []string{"guard", "seer"}
	edit := func(input form.Input) []form.Edit {
		f := form.New(input)
		form.Number("warp-charge", "Cost", 1, 12).Logged("Warp charge").Edit(f, &charge)
		form.Choices("targets", "Targets", units...).Edit(f, &targets)
		if err := f.Err(); err != nil {
			t.Fatal(err)
		}
		return f.Edits
	}
	// A value that is already out of bounds may stay so, and a list may come back in another order.
	if edits := edit(form.Input{
		Values: map[string]string{"warp-charge": "20", "targets": "seer,guard"},
	}); edits != nil {
		t.Errorf("nothing was changed, yet: %+v", edits)
	}
	var told []string
	for _, e := range edit(form.Input{Values: map[string]string{"warp-charge": "3", "targets": ""}}) {
		told = append(told, e.What+": "+e.From+" to "+e.To)
		e.Apply()
	}
	want := []string{"Warp charge: 20 to 3", "Targets: Old Noé, Gate Guard to nothing"}
	if !slices.Equal(told, want) || charge != 3 || len(targets) > 0 {
		t.Errorf("got %q, leaving %d and %q", told, charge, targets)
	}
}

// Games store the checked values, and read them again on replay.
func FuzzStoredValuesReadBackTheSame(f *testing.F) {
	f.Add("wall", "7+", "y", "seer; gate", " a  b ")
	f.Fuzz(func(t *testing.T, unit, charge, deny, targets, note string) {
		values, err := read("unit", unit, "warp-charge", charge, "deny", deny, "targets", targets, "note", note)
		if err != nil {
			return
		}
		if again, err := form.Read(fields, values); err != nil || !maps.Equal(again.Values, values.Values) {
			t.Fatalf("%v reads back as %v, %v", values, again, err)
		}
	})
}
