package cli

import (
	"bytes"
	"compress/zlib"
	"encoding/csv"
	"encoding/json"
	"html"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/perils-referee/perils/internal/files/textfile"
)

// hostileNames each come with the part that must still be there for a reader to see.
var hostileNames = map[string]struct{ name, visible string }{
	"markup":   {"<script>x</script>", "script"},
	"formula":  {"=1+1", "=1+1"},
	"SQL":      {"'; DROP TABLE games;--", "'; DROP TABLE"},
	"PDF":      {`Zed) Tj /JS (\`, "Zed) Tj /JS ("},
	"terminal": {"\x1b]0;x\a\x1b[8m\u009b2J\u202eZed", "Zed"},
}

// In namedFiles, {name} is the name as it is, and {quoted} is the name in YAML's quotes.
var namedFiles = map[string]string{
	"list.txt": "{name}\n++ Patrol Detachment (Orks) ++\n+ HQ +\n{name} [5 PL, 100pts]: Warlord\n" +
		"Categories: Faction: Ork, Psyker\n" +
		"+ Troops +\nMob [3 PL, 60pts]\nCategories: Faction: Ork\n",
	"fantasy.yaml": "name: {quoted}\nunits:\n" +
		"- {name: {quoted}, category: Hero, points: 60, stats: M4 WS3 BS3 S3 T3 W2 I3 A1 Ld7, rules: [{quoted}]}",
	"psykers.yaml": "name: {quoted}\nunits:\n- {name: {quoted}, wounds: 4, leadership: 4}",
	"ichron.yaml": "name: {quoted}\nunits:\n" +
		"- {name: {quoted}, type: Infantry, wounds: 2, toughness: 4, leadership: 9}",
	"weather.yaml": "name: {quoted}\ndice: D6\nweather:\n- {roll: 1-6, name: {quoted}}",
	"deck.yaml": "name: {quoted}\ncards:\n- {name: {quoted}, kind: clear}\n" +
		"- {name: B, kind: phenomenon, copies: 2, text: {quoted}}\n" +
		"- {name: C, kind: perils, text: Ouch}",
}

// namedJobs are command lines. What each prints or saves must show the name, as text.
var namedJobs = map[string][]string{
	"check": {
		"check list.txt --units -o a.csv -o a.html -o a.json -o a.txt", "check list.txt --messages",
		"check list.txt --json",
	},
	"convert": {"convert fantasy.yaml", "convert fantasy.yaml -o a.csv", "convert fantasy.yaml -o a.xlsx",
		"convert fantasy.yaml -o a.pdf"},
	"bigfaq":  played("bigfaq list.txt"),
	"mystic":  played("mystic fantasy.yaml"),
	"psykers": append(played("psykers psykers.yaml"), "psykers check-army psykers.yaml"),
	"ichron": append(played("ichron ichron.yaml"), "ichron handout weather.yaml -o a.pdf",
		"ichron handout weather.yaml -o a.txt", "ichron handout weather.yaml -o a.md",
		"ichron handout weather.yaml -o a.html"),
	"phenomena": append(played("phenomena --name {name} --json"), "phenomena check deck.yaml -o a.yaml",
		"phenomena print deck.yaml -o a.pdf"),
}

// played starts a game, and then has the database give it back in each way.
func played(start string) []string {
	return []string{"play " + start, "play list", "play export -o a.json", "play export --report -o a.md"}
}

func TestNamesStayText(t *testing.T) {
	// Without this, output that is not to a terminal would lose its escapes anyway.
	t.Setenv("CLICOLOR_FORCE", "1")
	t.Setenv("NO_COLOR", "")
	for job, commands := range namedJobs {
		for kind, hostile := range hostileNames {
			t.Run(job+"/"+kind, func(t *testing.T) {
				t.Chdir(t.TempDir())
				t.Setenv("PERILS_DB", "games.db")
				fill := strings.NewReplacer("{name}", hostile.name, "{quoted}", strconv.Quote(hostile.name))
				for name, content := range namedFiles {
					if err := os.WriteFile(name, []byte(fill.Replace(content)), 0o600); err != nil {
						t.Fatal(err)
					}
				}
				for _, command := range commands {
					for output, text := range outputsOf(t, command, fill) {
						if !strings.Contains(text, hostile.visible) || strings.ContainsFunc(text, drivesATerminal) {
							t.Errorf("%s: %s lacks the name, or has its control characters:\n%q", command, output, text)
						}
					}
				}
			})
		}
	}
}

func drivesATerminal(letter rune) bool {
	return !unicode.IsSpace(letter) && (unicode.IsControl(letter) || unicode.Is(unicode.Bidi_Control, letter))
}

// ownStyles are the escapes for weight, underlining and colour, but not for the hidden text that the name asks for.
var ownStyles = regexp.MustCompile(`\x1b\[(?:[0-4]|[39]\d|;)*m`)

// outputsOf runs a command, and gives the text of each file that it saves, or else of what it prints.
func outputsOf(t *testing.T, command string, fill *strings.Replacer) map[string]string {
	t.Helper()
	args := strings.Fields(command)
	for i, arg := range args {
		args[i] = fill.Replace(arg)
	}
	var printed bytes.Buffer
	if status := Run(t.Context(), args, strings.NewReader(""), &printed, &printed); status != exitDone {
		t.Fatalf("%s exits with %d:\n%s", command, status, &printed)
	}
	terminal, outputs := ownStyles.ReplaceAllString(printed.String(), ""), map[string]string{}
	for i, arg := range args[1:] {
		if args[i] == "-o" {
			data, err := os.ReadFile(arg)
			if err != nil {
				t.Fatal(err)
			}
			outputs[arg] = textIn(t, filepath.Ext(arg), data)
		}
	}
	if len(outputs) == 0 || strings.ContainsFunc(terminal, drivesATerminal) {
		outputs["the terminal"] = terminal
	}
	return outputs
}

var (
	pdfStream = regexp.MustCompile(`(?s)stream\n(.*?)\nendstream`)
	pdfShown  = regexp.MustCompile(`(?s)Td \(((?:\\.|[^\\()])*)\) ?Tj`)
	escapedBy = regexp.MustCompile(`(?s)\\(.)`)
	formula   = regexp.MustCompile(`^\s*[=+@]`)
)

// textIn reads a file as its program would, and fails if that would run anything.
func textIn(t *testing.T, format string, data []byte) (text string) {
	t.Helper()
	forbid := func(text string, live ...string) {
		for _, piece := range live {
			if strings.Contains(text, piece) {
				t.Errorf("the %s file holds a live %s", format, piece)
			}
		}
	}
	switch format {
	case ".csv":
		rows, _ := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff")))).ReadAll()
		for _, row := range rows {
			for _, cell := range row {
				if text += cell + "\n"; formula.MatchString(cell) {
					t.Errorf("the cell %q would run", cell)
				}
			}
		}
	case ".xlsx":
		members, _ := textfile.File{Data: data}.Members()
		for _, member := range members {
			part, _ := member.Unpack()
			forbid(string(part.Data), "<f>", "<f ", "<script")
			text += html.UnescapeString(string(part.Data))
		}
	case ".pdf":
		forbid(pdfStream.ReplaceAllString(string(data), ""), "/JS")
		for _, stream := range pdfStream.FindAllSubmatch(data, -1) {
			if unzipped, err := zlib.NewReader(bytes.NewReader(stream[1])); err == nil {
				page, _ := io.ReadAll(unzipped)
				for _, shown := range pdfShown.FindAllSubmatch(page, -1) {
					text += latin(escapedBy.ReplaceAll(shown[1], []byte("$1"))) + " "
				}
			}
		}
	case ".html", ".md":
		forbid(string(data), "<script>x")
		text = html.UnescapeString(string(data))
	case ".json":
		if text = string(data); !json.Valid(data) {
			t.Errorf("this is not JSON: %s", data)
		}
	default:
		text = string(data)
	}
	return text
}

// latin keeps the ASCII of big-endian UTF-16.
func latin(wide []byte) (text string) {
	for i := 0; i+1 < len(wide); i += 2 {
		if wide[i] == 0 && wide[i+1] < 0x80 {
			text += string(rune(wide[i+1]))
		}
	}
	return text
}
