// Package corpus gives tests the real rosters and catalogues, which are other people's work and not in this repository.
package corpus

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/perils-referee/perils/internal/files/textfile"
)

// Path is a path inside the corpus. It skips the test if PERILS_CORPUS is not set.
func Path(t testing.TB, name string) string {
	t.Helper()
	root := os.Getenv("PERILS_CORPUS")
	if root == "" {
		t.Skip("needs real rosters: set PERILS_CORPUS to the folder that holds 40k/ and fantasy/")
	}
	return filepath.Join(root, filepath.FromSlash(name))
}

// File reads one file of the corpus.
func File(t testing.TB, name string) textfile.File {
	t.Helper()
	return open(t, Path(t, name))
}

// Files reads every file that matches a pattern such as "40k/8th/*", and fails if none does.
func Files(t testing.TB, pattern string) []textfile.File {
	t.Helper()
	paths, err := filepath.Glob(Path(t, pattern))
	if err != nil || len(paths) == 0 {
		t.Fatalf("nothing in the corpus matches %s: %v", pattern, err)
	}
	files := make([]textfile.File, len(paths))
	for i, path := range paths {
		files[i] = open(t, path)
	}
	return files
}

func open(t testing.TB, path string) textfile.File {
	t.Helper()
	file, err := textfile.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	file.Name = filepath.Base(path)
	return file
}
