package textfile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/filetest"
)

func file(data string) textfile.File { return textfile.File{Name: "a.txt", Data: []byte(data)} }

func TestEveryWayOfSavingGivesTheSameText(t *testing.T) {
	const want = "Noé’s “list” – 5 €\nsecond line\n"
	forms := filetest.Savings(want)
	forms["doubled line ends"] = "Noé’s “list” – 5 €\r\r\nsecond line\n"
	for name, data := range forms {
		if got, err := file(data).Text(); err != nil || strings.TrimPrefix(got, "\n") != want {
			t.Errorf("%s gives %q, %v", name, got, err)
		}
	}
}

func TestOnlyAFenceAroundTheWholeIsTakenOff(t *testing.T) {
	for data, want := range map[string]string{
		"\n```csv\na,b\n```":       "\n\na,b\n",
		"```a,b\n1,2```":           "```a,b\n1,2```",
		"```\na\n```\n```\nb\n```": "```\na\n```\n```\nb\n```",
	} {
		if got, _ := file(data).Text(); got != want {
			t.Errorf("%q gives %q", data, got)
		}
	}
}

func TestAnAccentIsReadWhereverItComes(t *testing.T) {
	for _, before := range []int{0, 1022, 1023, 1024, 5000} {
		padding := strings.Repeat("a", before)
		for _, want := range []string{
			padding + "é", padding + "€", padding + "é and more", "é" + padding + "€", padding + "Größe, Þórður ××××",
		} {
			windows, _ := charmap.Windows1252.NewEncoder().String(want)
			for _, data := range []string{want, windows} {
				if got, err := file(data).Text(); got != want {
					t.Errorf("after %d letters, %q gives %q, %v", before, data[before:], strings.Trim(got, "a"), err)
				}
			}
		}
	}
}

func TestAStrayByteInUTF8IsMarked(t *testing.T) {
	start := "Noé" + strings.Repeat(" ", 2000)
	if got, err := file(start + "No\xe9").Text(); got != start+"No\ufffd" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestUTF16WithNoByteOrderMarkIsRefused(t *testing.T) {
	const want = "UTF-16 with no byte-order mark. Check that it is the right file, or save it as UTF-8"
	for _, data := range []string{"N\x00o\x00\xe9\x00", "\x00N\x00o\x00\xe9"} {
		if _, err := file(data).Text(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", data, err)
		}
	}
}

func TestWhatIsNotTextIsNamed(t *testing.T) {
	for data, want := range map[string]string{
		"": "empty", "\ufeff \r\n": "empty", "```\n```": "empty", "%PDF-1.4": "a PDF", "\xff\xd8\xff\xe0": "a picture",
		`{\rtf1`: "rich-text", filetest.Zip("a", "b"): "a zip archive", "one\x00two and more": "not a text file",
	} {
		if _, err := file(data).Text(); err == nil || !strings.HasPrefix(err.Error(), "a.txt: ") ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", data, err, want)
		}
	}
}

func TestOpenNamesTheCauseAndKeepsToTheLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.txt")
	if _, err := textfile.Open(path); !errors.Is(err, fs.ErrNotExist) || fault.KindOf(err) != fault.NotFound {
		t.Errorf("a missing file gives %v", err)
	}
	if _, err := textfile.Open(filepath.Dir(path)); err == nil || !strings.Contains(err.Error(), "This is a folder") {
		t.Errorf("a folder gives %v", err)
	}
	for size, refused := range map[int64]bool{textfile.MaxSize: false, textfile.MaxSize + 1: true} {
		if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, size)); err != nil {
			t.Fatal(err)
		}
		if _, err := textfile.Open(path); (err != nil) != refused || refused && fault.KindOf(err) != fault.TooLarge {
			t.Errorf("%d bytes give %v", size, err)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestAnEndlessStreamIsRefused(t *testing.T) {
	if _, err := textfile.Read("a pipe", endless{}); fault.KindOf(err) != fault.TooLarge {
		t.Errorf("got %v", err)
	}
}

func TestMembersLeaveOutFoldersAndClutter(t *testing.T) {
	members, err := file(filetest.Zip("x/", "", "x/No\xe9.ros", "list", "x/.DS_Store", "", "__MACOSX/x/._a", "",
		"Thumbs.db", "")).Members()
	if err != nil || len(members) != 1 {
		t.Fatalf("got %v, %v", members, err)
	}
	if got, err := members[0].Unpack(); err != nil || got.Name != "x/Noé.ros" || string(got.Data) != "list" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTheLimitOnMembers(t *testing.T) {
	for count, refused := range map[int]bool{
		textfile.MaxMembers: false, textfile.MaxMembers + 1: true, 5 * textfile.MaxMembers: true,
	} {
		_, err := file(filetest.Zip(slices.Repeat([]string{"a", ""}, count)...)).Members()
		if (err != nil) != refused || refused && fault.KindOf(err) != fault.TooLarge {
			t.Errorf("%d members give %v", count, err)
		}
	}
}

func TestAMemberThatLiesAboutItsSizeIsRefused(t *testing.T) {
	for claimed, want := range map[uint32]string{
		10: "damaged", 5000: "damaged", textfile.MaxSize + 1: "limit of 32 MB",
	} {
		members, _ := file(filetest.Claiming(claimed, filetest.Zip("a", strings.Repeat("x", 1000)))).Members()
		if _, err := members[0].Unpack(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("a claim of %d gives %v", claimed, err)
		}
	}
}

func TestZipsInsideAZipCountTowardsWhatItUnzipsTo(t *testing.T) {
	inner := filetest.Claiming(30<<20, filetest.Zip("a.ros", "x"))
	for count, refused := range map[int]bool{17: false, 18: true} {
		members, _ := file(filetest.Zip(slices.Repeat([]string{"a.rosz", inner}, count)...)).Members()
		sizes, err := textfile.UnpackedSizes(members)
		if refused && fault.KindOf(err) != fault.TooLarge ||
			!refused && (err != nil || sizes[0] != uint64(30<<20+len(inner))) {
			t.Errorf("%d lists of 30 MB give %v, %v", count, sizes, err)
		}
	}
}

func FuzzFile(f *testing.F) {
	for _, data := range filetest.Savings("Noé\n") {
		f.Add(data)
	}
	f.Add(filetest.Zip("a", filetest.Zip("b", "c")))
	f.Fuzz(func(t *testing.T, data string) {
		if text, _ := file(data).Text(); !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00") {
			t.Fatalf("got %q", text)
		}
		members, _ := file(data).Members()
		for _, member := range members {
			if got, err := member.Unpack(); err == nil && uint64(len(got.Data)) != member.Size() {
				t.Fatalf("%d bytes, where %d were declared", len(got.Data), member.Size())
			}
		}
	})
}
