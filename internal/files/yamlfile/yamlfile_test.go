package yamlfile_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/testkit/filetest"
	"github.com/perils-referee/perils/internal/testkit/property"
)

type unit struct {
	Name    string   `yaml:"name,required"`
	Save    int      `yaml:"armour-save,omitempty"`
	Points  float64  `yaml:"points,omitempty"`
	Psyker  bool     `yaml:"psyker,omitempty"`
	Rules   []string `yaml:"rules,omitempty"`
	Members []unit   `yaml:"members,omitempty"`
}

type army struct {
	Units []unit            `yaml:"units"`
	Notes map[string]string `yaml:"notes,omitempty"`
}

var format = yamlfile.Format{Name: "test-army", Version: 2}

func read(text string) (got army, err error) {
	err = format.Read(textfile.File{Name: "a.yaml", Data: []byte(text)}, &got)
	return got, err
}

const clean = `format: test-army
units:
  - name: "Noé: the Bold"
    armour-save: 4
    points: 4.5
    psyker: yes
    rules: ["Null", "007"]
    members:
      - name: Dog
        points: 1
`

func TestEveryWayOfWritingReadsTheSame(t *testing.T) {
	want := army{Units: []unit{
		{"Noé: the Bold", 4, 4.5, true, []string{"Null", "007"}, []unit{{Name: "Dog", Points: 1}}}},
	}
	forms := filetest.Savings(clean)
	for name, changes := range map[string][]string{
		"a tab for two spaces":  {"  ", "\t"},
		"a tab for four":        {"    ", "\t"},
		"a tab for eight":       {"        ", "\t"},
		"a tab, then alignment": {"\n  ", "\n\t"},
		"tabs after dashes":     {"      - ", "\t\t-\t", "        ", "\t\t\t", "  - ", "-\t", "    ", "\t"},
		"tabs after colons":     {"s: ", "s:\t"},
		"no-break spaces":       {" ", "\u00a0"},
		"a word processor": {`"Noé: the Bold"`, "“Noé: the Bold”", `"Null"`, "‘Null’", `"007"`, "„007“", "- ",
			"– "},
		"other spellings": {"armour-save: 4", "Armour Save: 4+", "4.5", "4,5", "yes", "TRUE", "units", "UNITS",
			"test-army", "Test Army"},
		"bare words":             {`["Null", "007"]`, "[Null, 007]"},
		"a spreadsheet's number": {"save: 4", "save: 4E+00"},
		"a merge":                {"- name: Dog", "- <<: &dog {name: Dog, points: 9}"},
		"document markers":       {"format", "%YAML 1.2\n---\nformat", "points: 1\n", "points: 1 # each\n...\n"},
		"a chat": {"format", "Here: my list!\n```yaml\nformat", "points: 1\n",
			"points: 1\n```\nGood luck."},
	} {
		forms[name] = strings.NewReplacer(changes...).Replace(clean)
	}
	for name, text := range forms {
		if got, err := read(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v, %v", name, got, err)
		}
	}
}

func TestProseIsKeptAsItIs(t *testing.T) {
	got, err := read("notes:\n  a: He said, “run”, and ran\n  b: |\n    “Quoted”: [a\n    – dash\n" +
		"  c: '" + strings.Repeat("[", 100) + "'")
	want := map[string]string{
		"a": "He said, “run”, and ran", "b": "“Quoted”: [a\n– dash", "c": strings.Repeat("[", 100),
	}
	if !reflect.DeepEqual(got.Notes, want) {
		t.Errorf("got %q, %v", got.Notes, err)
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"units:\n- name: A\n  pionts: 3", `line 3: "pionts" is not a key that belongs here. Did you mean "points"?`},
		{"Hello\n```\nunits:\n- points: 3\n```", `line 4: "name" is missing`},
		{"```yaml\nunits:\n- name: A\n  Name: B\n```", `line 4: "Name" is given twice, first on line 3`},
		{"units:\n\t- name: A\n\t\tarmour-save: good", `line 3: "good" is not a whole number`},
		{"units:\n- name: [A, B]", "line 2: A single value belongs here"},
		{"units:\n- name: *Bold", `line 2: No anchor is named "Bold"`},
		{"units:\n- name: A\n  <<: B", "line 3: Only \"key: value\" lines can be merged"},
		{"units:\n- name: 'A", "line 2: This is not valid YAML"},
		{"units:\n\t- name: A\n\t\t\t\tpoints: 1", "line 2: This line is indented with a tab"},
		{
			"units:\n  - name: A\n    members:\n      - name: B\n\tpoints: 1",
			"line 5: What the file means depends on how wide a tab is",
		},
		{"format: deck", `line 1: This is a "deck" file`},
		{"version: 3", "line 1: The file is version 3"},
		{"units: []\n---\nunits: []", "line 3: Another document starts here"},
		{"# nothing", "only comments"},
		{"some words", "not a test-army file"},
	} {
		_, err := read(c.text)
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.HasPrefix(err.Error(), "a.yaml") {
			t.Errorf("%q gives %v, want %s", c.text, err, c.want)
		}
	}
}

func TestAllMistakesAreGivenAtOnce(t *testing.T) {
	if _, err := read("units:\n- points: a\n- name: B\n  psyker: maybe"); err == nil ||
		strings.Count(err.Error(), "a.yaml, line") != 3 {
		t.Errorf("got %v", err)
	}
}

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i+1, i)
	}
	return text.String()
}

func TestLimitsFromBothSides(t *testing.T) {
	for name, c := range map[string]struct {
		text         func(n int) string
		within, past int
	}{
		"size": {func(n int) string {
			return "units: []\n" + strings.Repeat("\n", n-10)
		}, yamlfile.MaxSize, yamlfile.MaxSize + 1},
		"values": {func(n int) string {
			return "units: {name: a, rules: [" + strings.Repeat("a,", n) + "a]}"
		}, yamlfile.MaxValues - 10, yamlfile.MaxValues},
		"keys": {func(n int) string {
			return "notes:\n" + numbered("  k%d: %d\n", n)
		}, yamlfile.MaxKeys, yamlfile.MaxKeys + 1},
		"keys in braces": {func(n int) string {
			return "notes: {" + numbered("k%d: %d, ", n) + "}"
		}, yamlfile.MaxKeys, yamlfile.MaxKeys + 1},
		"a key": {func(n int) string {
			return "notes:\n  " + strings.Repeat("k", n) + ": a"
		}, yamlfile.MaxKeyLength, yamlfile.MaxKeyLength + 1},
		"nesting": {func(n int) string {
			return "units: " + strings.Repeat(`[{name: "]}", members: `, n) + "[]" + strings.Repeat("}]", n)
		}, yamlfile.MaxDepth/2 - 1, yamlfile.MaxDepth / 2},
		"aliases": {func(n int) string {
			return "units:\n- &u0 {name: a}\n" + numbered("- &u%d {name: a, members: [*u%[2]d, *u%[2]d, *u%[2]d]}\n", n)
		}, 5, 15},
		"aliased text": {func(n int) string {
			return "units:\n  name: &a " + strings.Repeat("x", 10_000) + "\n  rules: [" +
				strings.Repeat("*a,", n) + "b]"
		}, 200, 220},
		"an alias in itself": {func(n int) string {
			return "units: &a\n- name: a\n" + strings.Repeat("  members: *a\n", n)
		}, 0, 1},
		"tags": {func(n int) string { return "notes:\n  a: " + strings.Repeat("!a ", n) + "b" }, 1, 1000},
	} {
		if _, err := read(c.text(c.within)); err != nil {
			t.Errorf("%s, within: %v", name, err)
		}
		if _, err := read(c.text(c.past)); fault.KindOf(err) != fault.TooLarge {
			t.Errorf("%s, past: %v", name, err)
		}
	}
}

func roundTrip(t interface{ Fatalf(string, ...any) }, name string) {
	want := army{Units: []unit{{Name: name, Rules: []string{name}}}}
	data, err := format.Write(want)
	if got, readErr := read(string(data)); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("%q was written as\n%s\nand read as %+v, %v, %v", name, data, got, err, readErr)
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for _, name := range []string{
		"null", "Null", "no", "007", "- a", "a: b", "a #b", "=1+1", "<script>", "'; DROP", "\x1b[2J", "“a”",
		"a, “b”, c", "a\n```\nb", "a:\u00a0b",
	} {
		roundTrip(t, name)
	}
	property.Check(t, func(t *rapid.T) {
		const pattern = `[a-c"'“‘–•*&!|>#:,\[{\\-]([a"'“”‘’:,# \n\t\x{a0}\\]{0,8}[a"'”’:\]])?`
		roundTrip(t, rapid.StringMatching(pattern).Draw(t, "name"))
		roundTrip(t, rapid.StringMatching(`a[a '()+./_-]{0,6}[a'().-]`).Draw(t, "plain name"))
	})
}

func TestWhatIsWrittenIsTidy(t *testing.T) {
	const want = `format: test-army
version: 2
units:
  - name: Dog
    points: 1.1250
  - name: "Cat\x1b"
    points: 3
`
	data, err := format.Write(army{Units: []unit{{Name: "Dog", Points: 1.125}, {Name: "Cat\x1b", Points: 3}}})
	if string(data) != want {
		t.Errorf("got %s, %v", data, err)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		clean, "units: &a\n\t- <<: [*a]\n\t\tname: !!str “b”\nnotes: {a: b, ? c}", "notes:\n  a: >-\n    b\n---\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, err := read(text)
		if err != nil && (fault.KindOf(err) == fault.Internal || !strings.HasPrefix(err.Error(), "a.yaml")) {
			t.Fatalf("an unhelpful error: %v", err)
		}
	})
}
