package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

// unpack lists an archive, each file as its mode, year, name and content.
func unpack(t *testing.T, archive file) (listing []string) {
	t.Helper()
	add := func(name string, info fs.FileInfo, content io.Reader) {
		data, err := io.ReadAll(content)
		if err != nil {
			t.Fatal(err)
		}
		listing = append(listing, fmt.Sprintf("%v %d %s %s", info.Mode(), info.ModTime().Year(), name, data))
	}
	if zipped, err := zip.NewReader(bytes.NewReader(archive.data), int64(len(archive.data))); err == nil {
		for _, entry := range zipped.File {
			content, err := entry.Open()
			if err != nil {
				t.Fatal(err)
			}
			add(entry.Name, entry.FileInfo(), content)
		}
		return listing
	}
	plain, err := gzip.NewReader(bytes.NewReader(archive.data))
	if err != nil {
		t.Fatal(err)
	}
	tarred := tar.NewReader(plain)
	for header, err := tarred.Next(); err == nil; header, err = tarred.Next() {
		add(header.Name, header.FileInfo(), tarred)
	}
	return listing
}

func TestAnArchiveUnpacksToOneFolderWithAProgramThatCanRun(t *testing.T) {
	files := []file{
		{name: "perils", data: []byte("program"), executable: true}, {name: "docs/a.md", data: []byte("page")},
	}
	for platform, name := range map[target][2]string{
		{"linux", "arm64"}:   {"perils_v1.2.3_linux_arm64", ".tar.gz"},
		{"darwin", "arm64"}:  {"perils_v1.2.3_macos_arm64", ".zip"},
		{"windows", "amd64"}: {"perils_v1.2.3_windows_amd64", ".zip"},
	} {
		archive, err := pack(platform, "v1.2.3", files)
		if err != nil || archive.name != name[0]+name[1] {
			t.Fatalf("%v gives %s, %v", platform, archive.name, err)
		}
		want := []string{
			"-rwxr-xr-x 2000 " + name[0] + "/perils program", "-rw-r--r-- 2000 " + name[0] + "/docs/a.md page",
		}
		if got := unpack(t, archive); !slices.Equal(got, want) {
			t.Errorf("%s holds %q, want %q", archive.name, got, want)
		}
	}
}

func TestEverythingThatIsShippedHasItsLicence(t *testing.T) {
	t.Chdir("../..")
	notices, err := licences(t.Context(), target{"windows", "amd64"})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"\nGo\n==\n", "preact", "Bigelow & Holmes", "github.com/spf13/cobra", "github.com/inconshreveable/mousetrap",
		"Apache License",
	} {
		if !bytes.Contains(notices.data, []byte(want)) {
			t.Errorf("the licences lack %q", want)
		}
	}
	if bytes.Contains(notices.data, []byte("chromedp")) {
		t.Error("the licences include one that only the tests use")
	}
}

func TestTheManualIsShippedWithoutTheSource(t *testing.T) {
	t.Chdir("../..")
	if _, err := os.Stat(".git"); err != nil {
		t.Skip("needs a git clone")
	}
	files, err := manual(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]bool{
		"LICENSE": true, "docs/install.md": true, "examples/bigfaq/game.play": true,
		"examples/bigfaq/examples.go": false,
	} {
		if slices.ContainsFunc(files, func(f file) bool { return f.name == name && len(f.data) > 0 }) != want {
			t.Errorf("%s is shipped: want %v", name, want)
		}
	}
}

func TestMistakesAreRefusedBeforeAnythingIsCompiled(t *testing.T) {
	for want, err := range map[string]error{
		"linux/amd64":     release("v1", t.TempDir(), "linux/386"),
		"not a version":   release("../v1 beta", t.TempDir(), ""),
		"root of a clone": release("v1", t.TempDir(), ""),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
