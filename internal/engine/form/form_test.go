package form_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/files/textfile"
)

var (
	units  = []form.Option{{ID: "seer", Label: "Old Noé"}, {ID: "guard", Label: "Gate Guard"}, {ID: "guard-2", Label: "Wall Guard"}}
	fields = []form.Field{
		form.Choice("unit", "Unit", units...),
		form.Number("warp-charge", "Cost", 1, 12).Or(5),
		form.YesNo("deny", "Deny"),
		form.Choices("targets", "Targets", units...).Or("seer"),
		form.Text("note", "Note").Or(""),
		form.File("army", "Army", form.Option{ID: "sample", Label: "A sample", Example: []byte("list")}).Or(""),
	}
)

func read(namesAndValues ...string) (form.Values, error) {
	input := form.Input{Values: map[string]string{"unit": "seer"}}
	for pair := range slices.Chunk(namesAndValues, 2) {
		input.Values[pair[0]] = pair[1]
	}
	return form.Read(fields, input)
}

func TestAnswersAreStoredInOneSpelling(t *testing.T) {
	for _, c := range [][3]string{
		{"unit", "GUARD", "guard"}, {"unit", "old noe", "seer"}, {"unit", "wal", "guard-2"}, {"unit", "Guard 2", "guard-2"},
		{"warp-charge", "", "5"}, {"warp-charge", " 7+ ", "7"}, {"warp-charge", "12,0", "12"}, {"deny", "TRUE", "yes"},
		{"targets", "wall; seer,,wall", "guard-2,seer"}, {"targets", "", ""}, {"targets", "None", ""},
		{"note", " two\n words ", "two words"}, {"note", strings.Repeat("é", 500), strings.Repeat("é", 500)},
	} {
		if values, err := read(c[0], c[1]); err != nil || values.Text(c[0]) != c[2] {
			t.Errorf("%s=%q gives %q, %v", c[0], c[1], values.Text(c[0]), err)
		}
	}
}

func TestWhatIsLeftOutTakesItsDefault(t *testing.T) {
	values, err := read()
	if err != nil || values.Int("warp-charge") != 5 || values.Bool("deny") || !slices.Equal(values.List("targets"), []string{"seer"}) || values.Has("army") {
		t.Errorf("got %v, %v", values.Input(), err)
	}
}

func TestMistakesSayWhatWouldDo(t *testing.T) {
	for _, c := range [][3]string{
		{"unit", "", "Unit is needed. Use seer, guard or guard-2."},
		{"unit", "gu", "more than one thing"},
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
	if values, err := read("army", "Sample"); err != nil || string(values.File("army").Data) != "list" {
		t.Errorf("the example gives %v, %v", values.Input(), err)
	}
	own := textfile.File{Name: "mine"}
	if values, err := form.Read(fields[5:], form.Input{Files: map[string]textfile.File{"army": own}}); err != nil || values.File("army").Name != "mine" {
		t.Errorf("a file gives %v, %v", values.Input(), err)
	}
	if _, err := form.Read(fields[:1], form.Input{Files: map[string]textfile.File{"unit": own}}); err == nil {
		t.Error("a file passes for a choice")
	}
}

func TestSettleFollowsFieldsThatDependOnOthers(t *testing.T) {
	got := form.Settle(func(known form.Values) []form.Field {
		if known.Text("unit") == "seer" {
			return fields[:2]
		}
		return fields[:1]
	}, form.Input{Values: map[string]string{"unit": "Old"}})
	if len(got) != 2 {
		t.Errorf("got %v", got)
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
		if again, err := form.Read(fields, values.Input()); err != nil || !maps.Equal(again.Input().Values, values.Input().Values) {
			t.Fatalf("%v reads back as %v, %v", values.Input(), again.Input(), err)
		}
	})
}
